#include "ui/packs/lv-pack-actions.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/xml/lv-pack-xml.h"
#include "core/io/lv-file.h"
#include "core/packs/lv-pack-stamp.h"
#include "ui/common/lv-dialogs.h"
#include "ui/packs/lv-pack-editor.h"

static const LvPack *
get_list_pack (LvDocument *document)
{
  const LvReport *report = document != NULL ? lv_document_get_report (document) : NULL;

  return report != NULL ? report->pack : NULL;
}

void
lv_pack_switch_document (LvDocument *document, const LvPack *pack)
{
  const LvPack *old_pack = get_list_pack (document);

  if (old_pack != NULL && g_str_equal (old_pack->id, pack->id))
    return;
  if (old_pack != NULL)
    lv_pack_store_keep (lv_document_get_packs (document), old_pack, NULL);
  lv_document_edit (document, lv_roster_switch_pack (lv_document_get_roster (document), pack));
}

static void
on_first_saved (LvPackEditor *editor, const LvPack *pack, LvDocument *document)
{
  /* The user may well choose another pack for the list while the editor is still open. */
  g_signal_handlers_disconnect_by_func (editor, on_first_saved, document);
  lv_pack_switch_document (document, pack);
}

void
lv_pack_edit_for_session (LvSession *session, const LvPack *pack)
{
  LvDocument *document = lv_session_get_document (session);
  LvPackEditor *editor = lv_pack_editor_present (GTK_WINDOW (lv_session_get_window (session)),
                                                 lv_session_get_packs (session), pack);

  if (get_list_pack (document) == pack)
    g_signal_connect_object (editor, "saved", G_CALLBACK (on_first_saved), document, 0);
}

static gboolean
has_own_copy (LvPackStore *store, const LvPack *shipped)
{
  g_autoptr (GPtrArray) packs = lv_pack_store_list (store);

  for (guint i = 0; i < packs->len; i++)
    if (packs->pdata[i] != shipped
        && g_str_equal (((LvPack *) packs->pdata[i])->game, shipped->game))
      return TRUE;
  return FALSE;
}

static void
activate_edit_rules (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LvSession *session = data;
  const LvPack *pack = get_list_pack (lv_session_get_document (session));

  /* Someone who has put the rulebook in already wants that pack, not a second copy to fill. */
  if (pack == NULL
      || (lv_pack_is_shipped (pack) && has_own_copy (lv_session_get_packs (session), pack)))
    lv_pack_chooser_present (session);
  else
    lv_pack_edit_for_session (session, pack);
}

static void
activate_choose_pack (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  lv_pack_chooser_present (session);
}

void
lv_pack_actions_install (LvSession *session)
{
  static const GActionEntry entries[] = {
    { "edit-rules", activate_edit_rules },
    { "choose-pack", activate_choose_pack },
  };

  lv_session_add_actions (session, LV_NEEDS_NOTHING, entries, G_N_ELEMENTS (entries));
}

/* Installing */

typedef struct
{
  LvSession *session;
  LvPackInstall *install;
} Offer;

static Offer *
offer_new (LvSession *session, LvPackInstall *install)
{
  Offer *offer = g_new (Offer, 1);

  *offer = (Offer){ g_object_ref (session), lv_pack_install_ref (install) };
  return offer;
}

static void
offer_free (gpointer data)
{
  Offer *offer = data;

  g_object_unref (offer->session);
  lv_pack_install_unref (offer->install);
  g_free (offer);
}

static void
use_for_list (GtkWidget *parent, gpointer data)
{
  const Offer *offer = data;
  LvDocument *document = lv_session_get_document (offer->session);

  if (document != NULL)
    lv_pack_switch_document (document, offer->install->pack);
}

/* Installs the pack, says so, and offers it to an open list of its game. */
static void
install_pack (GtkWidget *parent, gpointer data)
{
  const Offer *offer = data;
  const LvPack *pack = offer->install->pack;
  g_autoptr (GError) error = NULL;

  if (!lv_pack_install_apply (offer->install, &error))
    {
      lv_dialog_tell_error (parent, _ ("The Pack Was Not Installed"), NULL, error);
      return;
    }

  const LvPack *in_use = get_list_pack (lv_session_get_document (offer->session));
  g_autofree char *message =
      g_strdup_printf (offer->install->kind == LV_INSTALL_NOTHING ? _ ("“%s” is already installed.")
                                                                  : _ ("“%s” is installed."),
                       lv_pack_text (pack, pack->name));

  if (in_use != NULL && g_str_equal (in_use->game, pack->game)
      && !g_str_equal (in_use->id, pack->id))
    lv_dialog_confirm (parent, _ ("Use It for This List?"), message, _ ("_Use It"),
                       ADW_RESPONSE_SUGGESTED, use_for_list,
                       offer_new (offer->session, offer->install), offer_free);
  else
    lv_dialog_toast (parent, message);
}

void
lv_pack_offer_install (LvSession *session, GtkWidget *parent, LvPackInstall *install)
{
  gboolean replaces = install->kind == LV_INSTALL_REPLACE;

  if (install->kind == LV_INSTALL_NOTHING)
    {
      install_pack (parent, &(Offer){ session, install });
      return;
    }

  g_autofree char *body = lv_pack_install_describe (install);

  lv_dialog_confirm (parent,
                     replaces ? _ ("Replace the Installed Pack?") : _ ("Install This Rule Pack?"),
                     body, replaces ? _ ("_Replace") : _ ("_Install"),
                     replaces ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED, install_pack,
                     offer_new (session, install), offer_free);
}

void
lv_pack_open_path (LvSession *session, const char *path)
{
  GtkWidget *parent = lv_session_get_window (session);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) file = lv_file_read (path, LV_MAX_PACK_BYTES, &error);
  g_autoptr (LvPackInstall) install =
      file != NULL ? lv_pack_install_new (lv_session_get_packs (session), file, &error) : NULL;

  if (install != NULL)
    lv_pack_offer_install (session, parent, install);
  else
    lv_dialog_tell_error (parent, _ ("The Pack Cannot Be Installed"), path, error);
}

static void
open_chosen (GtkWidget *parent, const char *const *paths, gpointer session)
{
  lv_pack_open_path (session, paths[0]);
}

void
lv_pack_choose_file (LvSession *session)
{
  lv_dialog_choose (lv_session_get_window (session), LV_CHOOSE_FILE, _ ("Open Rule Pack"), NULL,
                    open_chosen, g_object_ref (session), g_object_unref);
}

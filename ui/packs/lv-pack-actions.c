#include "ui/packs/lv-pack-actions.h"

#include "core/engine/base/lv-i18n.h"
#include "core/packs/lv-pack-copy.h"
#include "core/packs/lv-pack-diff.h"
#include "core/packs/lv-pack-stamp.h"
#include "core/packs/lv-pack-validate.h"
#include "core/packs/lv-pack-words.h"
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
lv_pack_edit_for_window (LvWindow *window, const LvPack *pack)
{
  LvDocument *document = lv_window_get_document (window);
  LvPackEditor *editor =
      lv_pack_editor_present (GTK_WINDOW (window), lv_window_get_packs (window), pack);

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
  LvWindow *window = data;
  const LvPack *pack = get_list_pack (lv_window_get_document (window));

  /* Someone who has put the rulebook in already wants that pack, not a second copy to fill. */
  if (pack == NULL
      || (lv_pack_is_shipped (pack) && has_own_copy (lv_window_get_packs (window), pack)))
    lv_pack_chooser_present (window);
  else
    lv_pack_edit_for_window (window, pack);
}

static void
activate_choose_pack (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  lv_pack_chooser_present (window);
}

void
lv_pack_actions_install (LvWindow *window)
{
  static const GActionEntry entries[] = {
    { "edit-rules", activate_edit_rules },
    { "choose-pack", activate_choose_pack },
  };

  lv_window_add_actions (window, LV_NEEDS_NOTHING, entries, G_N_ELEMENTS (entries));
}

static void
use_for_list (GtkWidget *window, gpointer pack)
{
  LvDocument *document = lv_window_get_document (LV_WINDOW (window));

  if (document != NULL)
    lv_pack_switch_document (document, pack);
}

/* Says that @pack is installed, and offers it to an open list of its game. */
static void
announce (LvWindow *window, const LvPack *pack, const char *message)
{
  LvDocument *document = lv_window_get_document (window);
  const LvPack *in_use = get_list_pack (document);

  if (in_use != NULL && g_str_equal (in_use->game, pack->game)
      && !g_str_equal (in_use->id, pack->id))
    lv_dialog_confirm (GTK_WIDGET (window), _ ("Use It for This List?"), message, _ ("_Use It"),
                       ADW_RESPONSE_SUGGESTED, use_for_list, lv_pack_ref (pack),
                       (GDestroyNotify) lv_pack_unref);
  else
    lv_window_toast (window, message);
}

static void
install (GtkWidget *widget, gpointer data)
{
  LvWindow *window = LV_WINDOW (widget);
  const LvPack *pack = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *message =
      g_strdup_printf (_ ("“%s” is installed."), lv_pack_text (pack, pack->name));

  if (lv_pack_store_install (lv_window_get_packs (window), pack, &error))
    announce (window, pack, message);
  else
    lv_dialog_tell_error (widget, _ ("The Pack Was Not Installed"), NULL, error);
}

static char *
describe_install (const LvPack *pack, const LvPack *installed)
{
  const LvPack *other = installed != NULL ? installed : lv_pack_get_shipped (pack->game);
  g_autofree char *description = lv_pack_describe (pack);
  g_autofree char *other_description = other != NULL ? lv_pack_describe (other) : NULL;
  g_autofree char *changes = other != NULL ? lv_pack_diff_summarise (other, pack, 6) : NULL;

  if (installed != NULL)
    return g_strdup_printf (_ ("%s will replace %s, in every list that uses it.\n\n%s"),
                            description, other_description, changes);
  if (other != NULL)
    return g_strdup_printf (
        _ ("%s will be added beside the shipped pack, which stays as it is.\n\n%s"), description,
        changes);
  return g_strdup_printf (_ ("%s will be added to your rule packs."), description);
}

void
lv_pack_open_path (LvWindow *window, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LvPack) in_file = lv_pack_read (path, &error);
  g_autoptr (LvPack) pack = in_file != NULL ? lv_pack_with_own_id (in_file) : NULL;
  g_autoptr (LvPack) installed =
      pack != NULL ? lv_pack_store_dup (lv_window_get_packs (window), pack->id, NULL) : NULL;
  g_autofree char *message = NULL;

  if (pack == NULL)
    lv_dialog_tell_error (GTK_WIDGET (window), _ ("The Pack Cannot Be Installed"), path, error);
  else if (installed != NULL && lv_pack_equal (installed, pack))
    announce (window, installed,
              message = g_strdup_printf (_ ("“%s” is already installed."),
                                         lv_pack_text (pack, pack->name)));
  else
    {
      message = describe_install (pack, installed);
      lv_dialog_confirm (GTK_WIDGET (window),
                         installed != NULL ? _ ("Replace the Installed Pack?")
                                           : _ ("Install This Rule Pack?"),
                         message, installed != NULL ? _ ("_Replace") : _ ("_Install"),
                         installed != NULL ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED,
                         install, lv_pack_ref (pack), (GDestroyNotify) lv_pack_unref);
    }
}

static void
open_chosen (GtkWidget *window, const char *const *paths, gpointer data)
{
  lv_pack_open_path (LV_WINDOW (window), paths[0]);
}

void
lv_pack_choose_file (LvWindow *window)
{
  lv_dialog_choose (GTK_WIDGET (window), LV_CHOOSE_FILE, _ ("Open Rule Pack"), NULL, open_chosen,
                    NULL, NULL);
}

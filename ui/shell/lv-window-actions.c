#include "core/engine/base/lv-i18n.h"
#include "ui/army/lv-army-view.h"
#include "ui/collection/lv-collection-window.h"
#include "ui/common/lv-dialogs.h"
#include "ui/desk/lv-desk-actions.h"
#include "ui/exchange/lv-exchange-actions.h"
#include "ui/packs/lv-pack-actions.h"
#include "ui/repair/lv-repair-actions.h"
#include "ui/sheet/lv-sheet-actions.h"
#include "ui/shell/lv-pages.h"
#include "ui/shell/lv-window-private.h"
#include "ui/verdict/lv-verdict-panel.h"

static LvWindow *
get_window (LvSession *session)
{
  return LV_WINDOW (lv_session_get_window (session));
}

static void
new_list (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  lv_session_show_document (session, NULL);
}

static void
open_chosen (GtkWidget *window, const char *const *paths, gpointer data)
{
  lv_window_open_path (LV_WINDOW (window), paths[0]);
}

static void
open_file (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  lv_dialog_choose (lv_session_get_window (session), LV_CHOOSE_FILE,
                    _ ("Open a List, Event or Rule Pack"), NULL, open_chosen, NULL, NULL);
}

static void
open_path (GSimpleAction *action, GVariant *path, gpointer session)
{
  lv_window_open_path (get_window (session), g_variant_get_bytestring (path));
}

static void
close_window (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  gtk_window_close (GTK_WINDOW (get_window (session)));
}

static void
toggle_library (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  AdwFlap *flap = get_window (session)->flap;

  adw_flap_set_reveal_flap (flap, !adw_flap_get_reveal_flap (flap));
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/livret/Livret/shell/shortcuts.ui");
  GtkWindow *shortcuts = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (shortcuts, GTK_WINDOW (get_window (session)));
  gtk_window_present (shortcuts);
}

static void
show_view (GSimpleAction *action, GVariant *group, gpointer session)
{
  for (guint i = 0; i < lv_window_n_pages; i++)
    if (g_str_equal (lv_window_pages[i].group, g_variant_get_string (group, NULL))
        && lv_window_show_page (get_window (session), lv_window_pages[i].name) != NULL)
      break;
  lv_window_focus_page (get_window (session));
}

static void
go_to_add_division (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  lv_army_view_reveal (LV_ARMY_VIEW (lv_window_show_page (get_window (session), "army")),
                       LV_ROW_END, NULL);
}

static void
go_to_details (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  lv_army_view_reveal (LV_ARMY_VIEW (lv_window_show_page (get_window (session), "army")),
                       LV_ROW_DETAILS, NULL);
}

/* In the open list, or else in the library. */
static void
find (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  LvWindow *window = get_window (session);

  if (lv_session_get_document (session) != NULL)
    lv_army_view_find (LV_ARMY_VIEW (lv_window_show_page (window, "army")));
  else
    {
      adw_flap_set_reveal_flap (window->flap, TRUE);
      gtk_widget_grab_focus (adw_bin_get_child (window->sidebar));
    }
}

static void
go_to_verdict (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  adw_flap_set_reveal_flap (get_window (session)->editor, TRUE);
  lv_verdict_panel_take_focus (LV_VERDICT_PANEL (adw_bin_get_child (get_window (session)->panel)));
}

void
lv_window_install_actions (LvWindow *self)
{
  static const GActionEntry always[] = {
    { "new", new_list },       { "open", open_file },           { "open-path", open_path, "ay" },
    { "close", close_window }, { "shortcuts", show_shortcuts }, { "show-library", toggle_library },
    { "find", find },
  };
  static const GActionEntry with_document[] = {
    { "show-view", show_view, "s" },
    { "go-to-add-division", go_to_add_division },
    { "go-to-details", go_to_details },
    { "go-to-verdict", go_to_verdict },
  };

  lv_session_add_actions (self->session, LV_NEEDS_NOTHING, always, G_N_ELEMENTS (always));
  lv_session_add_actions (self->session, LV_NEEDS_DOCUMENT, with_document,
                          G_N_ELEMENTS (with_document));

  lv_sheet_actions_install (self->session);
  lv_repair_actions_install (self->session);
  lv_collection_actions_install (self->session);
  lv_pack_actions_install (self->session);
  lv_exchange_actions_install (self->session);
  lv_desk_actions_install (self->session);
}

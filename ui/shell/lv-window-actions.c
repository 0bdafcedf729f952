#include "core/engine/base/lv-i18n.h"
#include "ui/army/lv-army-view.h"
#include "ui/common/lv-dialogs.h"
#include "ui/shell/lv-features.h"
#include "ui/shell/lv-window-private.h"
#include "ui/verdict/lv-verdict-panel.h"

typedef struct
{
  GSimpleAction *action; /* lent by the window */
  LvNeeds needs;
} Need;

static void
new_list (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  lv_window_show_document (window, NULL);
}

static void
open_chosen (GtkWidget *window, const char *const *paths, gpointer data)
{
  lv_window_open_path (LV_WINDOW (window), paths[0]);
}

static void
open_file (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  lv_dialog_choose (window, LV_CHOOSE_FILE, _ ("Open a List, Event or Rule Pack"), NULL,
                    open_chosen, NULL, NULL);
}

static void
open_path (GSimpleAction *action, GVariant *path, gpointer window)
{
  lv_window_open_path (window, g_variant_get_bytestring (path));
}

static void
close_window (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  lv_window_close_safely (window);
}

static void
toggle_library (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AdwFlap *flap = LV_WINDOW (window)->flap;

  adw_flap_set_reveal_flap (flap, !adw_flap_get_reveal_flap (flap));
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/livret/Livret/shell/shortcuts.ui");
  GtkWindow *shortcuts = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (shortcuts, window);
  gtk_window_present (shortcuts);
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  lv_window_save (window);
}

static void
save_as (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  lv_window_save_as (window);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  lv_document_undo (lv_window_get_document (window));
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  lv_document_redo (lv_window_get_document (window));
}

static void
show_view (GSimpleAction *action, GVariant *name, gpointer window)
{
  const char *wanted = g_variant_get_string (name, NULL);

  if (g_str_equal (wanted, "sheet"))
    lv_window_show_view (window, LV_VIEW_SHEET);
  else if (!g_str_equal (wanted, "battle"))
    lv_window_show_view (window, LV_VIEW_ARMY);
  else if (lv_window_show_view (window, LV_VIEW_RESERVES) == NULL)
    lv_window_show_view (window, LV_VIEW_ACTIVATION);
  lv_window_focus_view (window);
}

static void
go_to_add_division (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  lv_army_view_reveal (LV_ARMY_VIEW (lv_window_show_view (window, LV_VIEW_ARMY)), LV_ROW_END, NULL);
}

static void
go_to_details (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  lv_army_view_reveal (LV_ARMY_VIEW (lv_window_show_view (window, LV_VIEW_ARMY)), LV_ROW_DETAILS,
                       NULL);
}

static void
go_to_verdict (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  lv_verdict_panel_take_focus (LV_VERDICT_PANEL (adw_bin_get_child (LV_WINDOW (window)->panel)));
}

static gboolean
is_met (LvDocument *document, LvNeeds needs)
{
  const LvReport *report = document != NULL ? lv_document_get_report (document) : NULL;

  switch (needs)
    {
    case LV_NEEDS_NOTHING:
      return TRUE;
    case LV_NEEDS_DOCUMENT:
      return document != NULL;
    case LV_NEEDS_REPORT:
      return report != NULL;
    case LV_NEEDS_ERRORS:
      return report != NULL && report->verdict == LV_VERDICT_ILLEGAL;
    case LV_NEEDS_POINTS:
      return report != NULL && report->pack->has_points;
    case LV_NEEDS_UNDO:
      return document != NULL && lv_document_can_undo (document);
    case LV_NEEDS_REDO:
      return document != NULL && lv_document_can_redo (document);
    }
  g_return_val_if_reached (FALSE);
}

void
lv_window_update_actions (LvWindow *self)
{
  for (guint i = 0; i < self->needs->len; i++)
    {
      const Need *need = &g_array_index (self->needs, Need, i);

      g_simple_action_set_enabled (need->action, is_met (self->document, need->needs));
    }
}

void
lv_window_add_actions (LvWindow *self, LvNeeds needs, const GActionEntry *entries, guint n_entries)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, (int) n_entries, self);

  /* An action that needs nothing is left to its owner to enable and disable. */
  for (guint i = 0; needs != LV_NEEDS_NOTHING && i < n_entries; i++)
    {
      Need need = {
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), entries[i].name)), needs
      };

      g_array_append_val (self->needs, need);
      g_simple_action_set_enabled (need.action, is_met (self->document, needs));
    }
}

void
lv_window_install_actions (LvWindow *self)
{
  static const GActionEntry always[] = {
    { "new", new_list },       { "open", open_file },           { "open-path", open_path, "ay" },
    { "close", close_window }, { "shortcuts", show_shortcuts }, { "show-library", toggle_library },
  };
  static const GActionEntry with_document[] = {
    { "save", save },
    { "save-as", save_as },
    { "show-view", show_view, "s" },
    { "go-to-add-division", go_to_add_division },
    { "go-to-details", go_to_details },
    { "go-to-verdict", go_to_verdict },
  };

  self->needs = g_array_new (FALSE, FALSE, sizeof (Need));
  lv_window_add_actions (self, LV_NEEDS_NOTHING, always, G_N_ELEMENTS (always));
  lv_window_add_actions (self, LV_NEEDS_DOCUMENT, with_document, G_N_ELEMENTS (with_document));
  lv_window_add_actions (self, LV_NEEDS_UNDO, &(GActionEntry){ "undo", undo }, 1);
  lv_window_add_actions (self, LV_NEEDS_REDO, &(GActionEntry){ "redo", redo }, 1);

  lv_sheet_actions_install (self);
  lv_repair_actions_install (self);
  lv_pack_actions_install (self);
  lv_exchange_actions_install (self);
  lv_desk_actions_install (self);
}

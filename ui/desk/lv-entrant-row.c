#include "ui/desk/lv-entrant-row.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "ui/common/lv-widgets.h"
#include "ui/desk/lv-desk-dialogs.h"
#include "ui/desk/lv-entrant-editor.h"

struct _LvEntrantRow
{
  AdwActionRow parent_instance;

  LvDesk *desk;
  int id; /* 0 while the row is being filled */

  /* Template children */
  GtkWidget *state;
  GtkCheckButton *replied;
  GtkCheckButton *paid;
  GtkCheckButton *checked_in;
};

G_DEFINE_FINAL_TYPE (LvEntrantRow, lv_entrant_row, ADW_TYPE_ACTION_ROW)

static char *
dup_subtitle (const LvPlayer *player)
{
  g_autofree char *table =
      player->table != 0 ? g_strdup_printf (_ ("Table %d"), player->table) : NULL;
  const char *const parts[] = { player->dropped ? _ ("Dropped") : NULL,
                                player->spare ? _ ("Spare") : NULL,
                                player->club,
                                player->drawn_side,
                                table,
                                player->mail };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      g_autofree char *part = lv_text_isolate (parts[i]);

      if (part != NULL)
        g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", part);
    }
  return g_string_free (text, FALSE);
}

void
lv_entrant_row_show (LvEntrantRow *self, LvDesk *desk, const LvEntrant *entrant)
{
  g_autofree char *subtitle = dup_subtitle (entrant->player);
  LvListState state = lv_entrant_get_list_state (entrant);
  LvSubmission *latest = lv_entrant_get_latest (entrant);

  self->desk = desk;
  self->id = 0;
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), entrant->name);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), subtitle);
  lv_widget_set_css_class (GTK_WIDGET (self), "dim-label", entrant->player->dropped);
  gtk_label_set_text (GTK_LABEL (self->state), _ (lv_list_states[state].label));
  lv_widget_set_css_class (self->state, "dim-label", state == LV_LIST_STATE_MISSING);
  lv_widget_set_css_class (self->state, "warning",
                           state == LV_LIST_STATE_OPEN || state == LV_LIST_STATE_LATE);
  lv_widget_set_css_class (self->state, "error", state == LV_LIST_STATE_ILLEGAL);
  lv_widget_set_css_class (self->state, "success", state == LV_LIST_STATE_LEGAL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->replied), latest != NULL);
  gtk_check_button_set_active (self->replied, latest != NULL && latest->replied);
  gtk_check_button_set_active (self->paid, entrant->player->paid);
  gtk_check_button_set_active (self->checked_in, entrant->player->checked_in);
  self->id = entrant->player->id;
}

static gboolean
store (LvEntrantRow *self, GtkCheckButton *button, GError **error)
{
  gboolean active = gtk_check_button_get_active (button);

  if (button == self->replied)
    return lv_desk_set_replied (self->desk,
                                lv_entrant_get_latest (lv_desk_get_entrant (self->desk, self->id)),
                                active, error);

  g_autoptr (LvDeskEdit) edit = lv_desk_begin (self->desk, error);
  LvPlayer *player = edit != NULL ? lv_tournament_get_player (edit->tournament, self->id) : NULL;

  if (player != NULL)
    *(button == self->paid ? &player->paid : &player->checked_in) = active;
  return edit != NULL && lv_desk_commit (edit, error);
}

static void
on_toggled (LvEntrantRow *self, GtkCheckButton *button)
{
  g_autoptr (GError) error = NULL;

  if (self->id == 0 || store (self, button, &error))
    return;
  lv_entrant_row_show (self, self->desk, lv_desk_get_entrant (self->desk, self->id));
  lv_desk_tell_failure (GTK_WIDGET (self), self->desk, error);
}

static void
edit (LvEntrantRow *self)
{
  lv_entrant_editor_present (GTK_WIDGET (self), self->desk, self->id);
}

static void
lv_entrant_row_class_init (LvEntrantRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/desk/lv-entrant-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LvEntrantRow, state);
  gtk_widget_class_bind_template_child (widget_class, LvEntrantRow, replied);
  gtk_widget_class_bind_template_child (widget_class, LvEntrantRow, paid);
  gtk_widget_class_bind_template_child (widget_class, LvEntrantRow, checked_in);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
  gtk_widget_class_bind_template_callback (widget_class, edit);
}

static void
lv_entrant_row_init (LvEntrantRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

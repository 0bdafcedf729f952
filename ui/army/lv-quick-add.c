#include "ui/army/lv-quick-add.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/text/lv-text-read.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-widgets.h"

struct _LvQuickAdd
{
  GtkEntry parent_instance;

  char *division; /* the id of the one that its text is for */
};

G_DEFINE_FINAL_TYPE (LvQuickAdd, lv_quick_add, GTK_TYPE_ENTRY)

/* Enter on an empty line goes on to naming the Division. */
static void
on_activated (LvQuickAdd *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self));
  LvRowState state;

  if (!lv_army_row_get_state (gtk_widget_get_parent (GTK_WIDGET (self)), &state))
    return;
  if (lv_text_is_blank (text))
    {
      lv_army_view_reveal (state.view, LV_ROW_DIVISION, self->division);
      return;
    }

  g_autoptr (GError) error = NULL;
  LvRoster *roster = lv_read_units_into (state.report, state.place.division, text, &error);

  if (roster == NULL)
    {
      gtk_widget_add_css_class (GTK_WIDGET (self), "error");
      lv_dialog_toast (GTK_WIDGET (self), error->message);
      return;
    }

  const LvDivision *division = state.roster->divisions[state.place.division];
  guint n_stock = lv_army_view_has_only_stock (state.view, division) ? division->n_units : 0;

  for (guint i = 0; i < n_stock; i++)
    {
      g_autoptr (LvRoster) before = roster;

      roster = lv_roster_remove_unit (before, (LvPlace){ state.place.division, 0 });
    }
  gtk_editable_set_text (GTK_EDITABLE (self), "");
  lv_row_state_edit (&state, roster);
}

static void
on_changed (GtkWidget *self)
{
  gtk_widget_remove_css_class (self, "error");
}

void
lv_quick_add_show (LvQuickAdd *self, const LvReport *report, guint division)
{
  const char *id = report->roster->divisions[division]->id;
  LvArmyView *view = lv_army_row_get_view (gtk_widget_get_parent (GTK_WIDGET (self)));
  gboolean replaces = report->roster->divisions[division]->n_units > 0
                      && lv_army_view_has_only_stock (view, report->roster->divisions[division]);

  gtk_entry_set_placeholder_text (GTK_ENTRY (self),
                                  replaces ? _ ("Or type units in place of these, and press Enter")
                                           : _ ("Or type units to add, and press Enter"));
  gtk_widget_set_visible (GTK_WIDGET (self), report->divisions[division].is.division != NULL);
  if (g_strcmp0 (self->division, id) == 0)
    return;
  g_free (self->division);
  self->division = g_strdup (id);
  lv_editable_show_text (GTK_EDITABLE (self), NULL);
}

static void
lv_quick_add_finalize (GObject *object)
{
  g_free (LV_QUICK_ADD (object)->division);

  G_OBJECT_CLASS (lv_quick_add_parent_class)->finalize (object);
}

static void
lv_quick_add_class_init (LvQuickAddClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lv_quick_add_finalize;
}

static void
lv_quick_add_init (LvQuickAdd *self)
{
  gtk_editable_set_enable_undo (GTK_EDITABLE (self), FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "inline");
  lv_widget_set_accessible_name (GTK_WIDGET (self), _ ("Units to add"));
  g_signal_connect (self, "activate", G_CALLBACK (on_activated), NULL);
  g_signal_connect (self, "changed", G_CALLBACK (on_changed), NULL);
}

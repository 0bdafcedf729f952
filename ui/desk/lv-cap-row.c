#include "ui/desk/lv-cap-row.h"

#include "core/engine/base/lv-i18n.h"
#include "ui/common/lv-number-field.h"
#include "ui/common/lv-widgets.h"

struct _LvCapRow
{
  GtkListBoxRow parent_instance;

  GStringChunk *ids;
  GArray *choices; /* LvCap, in the order of `what` after its first line */

  /* Template children */
  GtkDropDown *what;
  GtkSpinButton *max;
  GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE (LvCapRow, lv_cap_row, GTK_TYPE_LIST_BOX_ROW)

static void
add_choice (LvCapRow *self, LvCapKind kind, const char *army, const char *id)
{
  LvCap cap = { kind, g_string_chunk_insert_const (self->ids, id),
                army != NULL ? g_string_chunk_insert_const (self->ids, army) : NULL };

  g_array_append_val (self->choices, cap);
}

static void
add_choices (LvCapRow *self, LvCapKind kind, const char *army, const GPtrArray *entries)
{
  for (guint i = 0; i < entries->len; i++)
    add_choice (self, kind, army, ((const LvEntry *) entries->pdata[i])->id);
}

/* An event's file may hold a cap that is not among the usual choices, such as one army's grade. */
static guint
find_or_add (LvCapRow *self, const LvCap *cap)
{
  for (guint i = 0; i < self->choices->len; i++)
    {
      const LvCap *choice = &g_array_index (self->choices, LvCap, i);

      if (choice->kind == cap->kind && g_str_equal (choice->id, cap->id)
          && g_strcmp0 (choice->army, cap->army) == 0)
        return i;
    }
  add_choice (self, cap->kind, cap->army, cap->id);
  return self->choices->len - 1;
}

GtkWidget *
lv_cap_row_new (const LvPack *pack, const LvCap *cap)
{
  LvCapRow *self = g_object_new (LV_TYPE_CAP_ROW, NULL);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint selected;

  add_choices (self, LV_CAP_GRADE, NULL, pack->grades);
  add_choices (self, LV_CAP_UNIT_TYPE, NULL, pack->types);
  for (guint i = 0; i < pack->armies->len; i++)
    {
      const LvArmy *army = pack->armies->pdata[i];

      add_choices (self, LV_CAP_DIVISION, army->entry.id, army->divisions);
    }
  selected = cap != NULL ? find_or_add (self, cap) + 1 : 0;

  gtk_string_list_append (names, _ ("Choose a grade, unit or Division…"));
  for (guint i = 0; i < self->choices->len; i++)
    gtk_string_list_take (names, lv_cap_dup_name (&g_array_index (self->choices, LvCap, i), pack));
  gtk_drop_down_set_model (self->what, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->what, selected);
  gtk_spin_button_set_value (self->max, cap != NULL ? cap->max : 0);
  return GTK_WIDGET (self);
}

void
lv_cap_row_append_to (LvCapRow *self, GArray *caps)
{
  guint selected = gtk_drop_down_get_selected (self->what);
  LvCap cap;

  if (selected == 0)
    return;
  cap = g_array_index (self->choices, LvCap, selected - 1);
  gtk_spin_button_update (self->max);
  cap.max = gtk_spin_button_get_value_as_int (self->max);
  g_array_append_val (caps, cap);
}

static void
remove_row (GtkWidget *self)
{
  gtk_list_box_remove (GTK_LIST_BOX (gtk_widget_get_parent (self)), self);
}

static void
lv_cap_row_finalize (GObject *object)
{
  LvCapRow *self = LV_CAP_ROW (object);

  g_string_chunk_free (self->ids);
  g_array_unref (self->choices);
  G_OBJECT_CLASS (lv_cap_row_parent_class)->finalize (object);
}

static void
lv_cap_row_class_init (LvCapRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_cap_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/desk/lv-cap-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LvCapRow, what);
  gtk_widget_class_bind_template_child (widget_class, LvCapRow, max);
  gtk_widget_class_bind_template_child (widget_class, LvCapRow, remove);
  gtk_widget_class_bind_template_callback (widget_class, remove_row);
}

static void
lv_cap_row_init (LvCapRow *self)
{
  self->ids = g_string_chunk_new (256);
  self->choices = g_array_new (FALSE, FALSE, sizeof (LvCap));
  gtk_widget_init_template (GTK_WIDGET (self));
  lv_number_field_set_up (self->max);
  gtk_spin_button_set_range (self->max, 0, LV_MAX_UNITS);
  gtk_spin_button_set_increments (self->max, 1, 5);
  lv_widget_set_name_and_tip (self->remove, _ ("Remove This Ban or Cap"));
}

#include "ui/desk/lv-cap-row.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "ui/common/lv-number-field.h"
#include "ui/common/lv-widgets.h"
#include "ui/desk/lv-desk-dialogs.h"

/* As `bound` lists them. */
typedef enum
{
  BOUND_BAN,
  BOUND_MOST,
  BOUND_LEAST,
  BOUND_MOST_SHARE,
  BOUND_LEAST_SHARE,
} Bound;

/* What a line of `what` has room for. */
#define MAX_NAME_CHARS 52

struct _LvCapRow
{
  GtkListBoxRow parent_instance;

  GStringChunk *ids;
  GArray *choices; /* LvCap, in the order of `what` after its first line */

  /* Template children */
  GtkDropDown *what;
  GtkDropDown *bound;
  GtkSpinButton *figure;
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
add_choices (LvCapRow *self, LvCapKind kind, const LvPack *pack, const char *army)
{
  g_autoptr (GPtrArray) ids = lv_cap_list_ids (kind, pack, army);

  for (guint i = 0; i < ids->len; i++)
    if (kind != LV_CAP_TRAIT || lv_trait_is_group (ids->pdata[i], pack))
      add_choice (self, kind, army, ids->pdata[i]);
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

static void
show_bound (LvCapRow *self)
{
  Bound bound = gtk_drop_down_get_selected (self->bound);

  gtk_widget_set_visible (GTK_WIDGET (self->figure), bound != BOUND_BAN);
  gtk_spin_button_set_range (self->figure, 1, bound >= BOUND_MOST_SHARE ? 100 : LV_MAX_UNITS);
}

static void
fill_bound (LvCapRow *self, const LvPack *pack, const LvCap *cap)
{
  const char *const labels[] = { _ ("Banned"), _ ("At most"), _ ("At least"),
                                 /* Translators: of the points limit. */
                                 pack->has_points ? _ ("At most, in %") : NULL,
                                 _ ("At least, in %"), NULL };
  g_autoptr (GtkStringList) bounds = gtk_string_list_new (labels);

  gtk_drop_down_set_model (self->bound, G_LIST_MODEL (bounds));
  if (cap != NULL && cap->max != 0)
    {
      gtk_drop_down_set_selected (self->bound, (cap->is_share ? BOUND_MOST_SHARE : BOUND_MOST)
                                                   + lv_cap_is_minimum (cap));
      gtk_spin_button_set_value (self->figure, lv_cap_is_minimum (cap) ? cap->min : cap->max);
    }
  show_bound (self);
}

GtkWidget *
lv_cap_row_new (const LvPack *pack, const LvCap *cap)
{
  LvCapRow *self = g_object_new (LV_TYPE_CAP_ROW, NULL);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint selected;

  for (LvCapKind kind = LV_CAP_GRADE; kind < LV_N_CAP_KINDS; kind++)
    add_choices (self, kind, pack, NULL);
  add_choices (self, LV_CAP_DIVISION, pack, NULL);
  for (guint i = 0; pack->armies->len > 1 && i < pack->armies->len; i++)
    add_choices (self, LV_CAP_DIVISION, pack, ((const LvEntry *) pack->armies->pdata[i])->id);
  selected = cap != NULL ? find_or_add (self, cap) + 1 : 0;

  gtk_string_list_append (names, _ ("Choose a grade, unit or Division…"));
  for (guint i = 0; i < self->choices->len; i++)
    {
      g_autofree char *name = lv_cap_dup_name (&g_array_index (self->choices, LvCap, i), pack);

      gtk_string_list_take (names, lv_text_cut (name, MAX_NAME_CHARS));
    }
  gtk_drop_down_set_model (self->what, G_LIST_MODEL (names));
  lv_drop_down_enable_search (self->what);
  gtk_drop_down_set_selected (self->what, selected);
  fill_bound (self, pack, cap);
  return GTK_WIDGET (self);
}

void
lv_cap_row_append_to (LvCapRow *self, GArray *caps)
{
  guint selected = gtk_drop_down_get_selected (self->what);
  Bound bound = gtk_drop_down_get_selected (self->bound);
  gboolean is_minimum = bound == BOUND_LEAST || bound == BOUND_LEAST_SHARE;
  int figure;
  LvCap cap;

  if (selected == 0)
    return;
  gtk_spin_button_update (self->figure);
  figure = bound != BOUND_BAN ? gtk_spin_button_get_value_as_int (self->figure) : 0;
  cap = g_array_index (self->choices, LvCap, selected - 1);
  cap.max = is_minimum ? LV_UNLIMITED : figure;
  cap.min = is_minimum ? figure : 0;
  cap.is_share = bound >= BOUND_MOST_SHARE;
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
  gtk_widget_class_bind_template_child (widget_class, LvCapRow, bound);
  gtk_widget_class_bind_template_child (widget_class, LvCapRow, figure);
  gtk_widget_class_bind_template_child (widget_class, LvCapRow, remove);
  gtk_widget_class_bind_template_callback (widget_class, remove_row);
  gtk_widget_class_bind_template_callback (widget_class, show_bound);
}

static void
lv_cap_row_init (LvCapRow *self)
{
  self->ids = g_string_chunk_new (256);
  self->choices = g_array_new (FALSE, FALSE, sizeof (LvCap));
  gtk_widget_init_template (GTK_WIDGET (self));
  lv_number_field_set_up (self->figure);
  gtk_spin_button_set_adjustment (self->figure, gtk_adjustment_new (1, 1, LV_MAX_UNITS, 1, 5, 0));
  lv_widget_set_name_and_tip (self->remove, _ ("Remove This Ban or Cap"));
}

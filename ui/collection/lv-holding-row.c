#include "ui/collection/lv-holding-row.h"

#include "core/engine/base/lv-i18n.h"
#include "ui/common/lv-number-field.h"
#include "ui/common/lv-widgets.h"

struct _LvHoldingRow
{
  GtkBox parent_instance;

  GtkEditable *name;
  GtkDropDown *type;
  GtkDropDown *army;
  GtkSpinButton *count;
  GtkSpinButton *bases;
  GtkCheckButton *painted;

  const LvPack *pack;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (LvHoldingRow, lv_holding_row, GTK_TYPE_BOX)

static guint edited_signal;
static guint removed_signal;

static void
on_edited (LvHoldingRow *self)
{
  if (!self->showing)
    g_signal_emit (self, edited_signal, 0);
}

static void
on_remove_clicked (LvHoldingRow *self)
{
  g_signal_emit (self, removed_signal, 0);
}

/* A list of choices has the pack's @entries after the first @skip. An id that the pack lacks, which
 * another pack of the game may have, is one more at the end. */
static void
show_entry (GtkDropDown *choices, const GPtrArray *entries, guint skip, const char *id)
{
  GtkStringList *names = GTK_STRING_LIST (gtk_drop_down_get_model (choices));
  guint known = skip + entries->len;
  guint index = 0;
  gboolean found = g_ptr_array_find ((GPtrArray *) entries, lv_entries_find (entries, id), &index);

  gtk_string_list_splice (names, known, g_list_model_get_n_items (G_LIST_MODEL (names)) - known,
                          found ? NULL : (const char *[]){ id, NULL });
  gtk_drop_down_set_selected (choices, id == NULL ? 0 : found ? skip + index : known);
}

static const char *
read_entry (GtkDropDown *choices, const GPtrArray *entries, guint skip)
{
  guint index = gtk_drop_down_get_selected (choices);

  if (index < skip)
    return NULL;
  if (index - skip < entries->len)
    return ((const LvEntry *) entries->pdata[index - skip])->id;
  return gtk_string_list_get_string (GTK_STRING_LIST (gtk_drop_down_get_model (choices)), index);
}

void
lv_holding_row_show (LvHoldingRow *self, const LvHolding *holding)
{
  self->showing = TRUE;
  lv_editable_show_text (self->name, holding->name);
  show_entry (self->type, self->pack->types, 0, holding->type);
  show_entry (self->army, self->pack->armies, 1, holding->army);
  gtk_spin_button_set_value (self->count, holding->count);
  gtk_spin_button_set_value (self->bases, holding->bases);
  gtk_check_button_set_active (self->painted, holding->painted);
  self->showing = FALSE;
}

void
lv_holding_row_read (LvHoldingRow *self, LvHolding *holding)
{
  holding->name = gtk_editable_get_text (self->name);
  holding->type = read_entry (self->type, self->pack->types, 0);
  holding->army = read_entry (self->army, self->pack->armies, 1);
  lv_number_field_peek (self->count, &holding->count);
  lv_number_field_peek (self->bases, &holding->bases);
  holding->painted = gtk_check_button_get_active (self->painted);
}

static void
lv_holding_row_class_init (LvHoldingRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  edited_signal = g_signal_new ("edited", LV_TYPE_HOLDING_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  removed_signal = g_signal_new ("removed", LV_TYPE_HOLDING_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/collection/lv-holding-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LvHoldingRow, name);
  gtk_widget_class_bind_template_child (widget_class, LvHoldingRow, type);
  gtk_widget_class_bind_template_child (widget_class, LvHoldingRow, army);
  gtk_widget_class_bind_template_child (widget_class, LvHoldingRow, count);
  gtk_widget_class_bind_template_child (widget_class, LvHoldingRow, bases);
  gtk_widget_class_bind_template_child (widget_class, LvHoldingRow, painted);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_clicked);
}

static void
lv_holding_row_init (LvHoldingRow *self)
{
  self->showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->count, 0, LV_MAX_HOLDING_COUNT);
  gtk_spin_button_set_range (self->bases, 0, LV_MAX_HOLDING_BASES);
  lv_number_field_set_up (self->count);
  lv_number_field_set_up (self->bases);
  lv_number_field_name_zero (self->bases, C_ ("bases", "Any"));
}

static void
offer_entries (GtkDropDown *choices, const char *first, const LvPack *pack,
               const GPtrArray *entries)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new ((const char *[]){ first, NULL });

  for (guint i = 0; i < entries->len; i++)
    gtk_string_list_append (names, lv_pack_name (pack, entries->pdata[i]));
  gtk_drop_down_set_model (choices, G_LIST_MODEL (names));
}

GtkWidget *
lv_holding_row_new (const LvPack *pack, GtkSizeGroup *const *columns)
{
  LvHoldingRow *self = g_object_new (LV_TYPE_HOLDING_ROW, NULL);

  self->pack = pack;
  offer_entries (self->type, NULL, pack, pack->types);
  offer_entries (self->army, C_ ("army", "Any"), pack, pack->armies);
  for (GtkWidget *cell = gtk_widget_get_first_child (GTK_WIDGET (self)); cell != NULL;
       cell = gtk_widget_get_next_sibling (cell))
    gtk_size_group_add_widget (*columns++, cell);
  return GTK_WIDGET (self);
}

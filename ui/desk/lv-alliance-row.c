#include "ui/desk/lv-alliance-row.h"

#include "core/engine/base/lv-i18n.h"
#include "ui/common/lv-number-field.h"

struct _LvAllianceRow
{
  GtkListBoxRow parent_instance;

  /* Template children */
  GtkDropDown *army;
  GtkSpinButton *max;
  GtkDropDown *ally;
};

G_DEFINE_FINAL_TYPE (LvAllianceRow, lv_alliance_row, GTK_TYPE_LIST_BOX_ROW)

static void
offer_armies (GtkDropDown *drop_down, const LvPack *pack, const char *first, const char *chosen)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new ((const char *const[]){ first, NULL });
  guint index;

  for (guint i = 0; i < pack->armies->len; i++)
    gtk_string_list_append (names, lv_pack_name (pack, pack->armies->pdata[i]));
  gtk_drop_down_set_model (drop_down, G_LIST_MODEL (names));
  if (chosen != NULL
      && g_ptr_array_find (pack->armies, lv_entries_find (pack->armies, chosen), &index))
    gtk_drop_down_set_selected (drop_down, index + 1);
}

GtkWidget *
lv_alliance_row_new (const LvPack *pack, const LvAlliance *alliance)
{
  LvAllianceRow *self = g_object_new (LV_TYPE_ALLIANCE_ROW, NULL);

  offer_armies (self->army, pack, _ ("Any army"), alliance->army);
  offer_armies (self->ally, pack, _ ("each army of its side"), alliance->ally);
  gtk_spin_button_set_value (self->max, alliance->max);
  return GTK_WIDGET (self);
}

static const char *
read_army (GtkDropDown *drop_down, const LvPack *pack)
{
  guint selected = gtk_drop_down_get_selected (drop_down);

  return selected > 0 ? ((const LvEntry *) pack->armies->pdata[selected - 1])->id : NULL;
}

LvAlliance
lv_alliance_row_read (LvAllianceRow *self, const LvPack *pack)
{
  gtk_spin_button_update (self->max);
  return (LvAlliance){ read_army (self->army, pack), read_army (self->ally, pack),
                       gtk_spin_button_get_value_as_int (self->max) };
}

static void
remove_row (GtkWidget *self)
{
  gtk_list_box_remove (GTK_LIST_BOX (gtk_widget_get_parent (self)), self);
}

static void
lv_alliance_row_class_init (LvAllianceRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/desk/lv-alliance-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LvAllianceRow, army);
  gtk_widget_class_bind_template_child (widget_class, LvAllianceRow, max);
  gtk_widget_class_bind_template_child (widget_class, LvAllianceRow, ally);
  gtk_widget_class_bind_template_callback (widget_class, remove_row);
}

static void
lv_alliance_row_init (LvAllianceRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lv_number_field_set_up (self->max);
  gtk_spin_button_set_adjustment (self->max, gtk_adjustment_new (1, 0, LV_MAX_DIVISIONS, 1, 5, 0));
}

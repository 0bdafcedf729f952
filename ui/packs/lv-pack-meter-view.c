#include "core/engine/base/lv-i18n.h"
#include "core/packs/lv-pack-edit.h"
#include "core/packs/lv-pack-meter.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-widgets.h"
#include "ui/packs/lv-pack-controls.h"
#include "ui/packs/lv-pack-pages.h"

#define LV_TYPE_PACK_METER_VIEW (lv_pack_meter_view_get_type ())
G_DECLARE_FINAL_TYPE (LvPackMeterView, lv_pack_meter_view, LV, PACK_METER_VIEW, GtkBox)

struct _LvPackMeterView
{
  GtkBox parent_instance;

  const LvBinding *binding;
  char *army; /* NULL for all */

  /* Template */
  GtkDropDown *army_choice;
  GtkProgressBar *bar;
  GtkLabel *count;
  GtkMenuButton *rest;
};

G_DEFINE_FINAL_TYPE (LvPackMeterView, lv_pack_meter_view, GTK_TYPE_BOX)

static GArray *
list_values (LvPackMeterView *self, guint *total)
{
  return lv_pack_list_provisional (lv_binding_get_pack (self->binding), self->army, total);
}

static void
show_count (LvPackMeterView *self)
{
  guint total;
  g_autoptr (GArray) values = list_values (self, &total);
  g_autofree char *text = g_strdup_printf (
      LV_N ("%u of %u values is provisional", "%u of %u values are provisional", values->len),
      values->len, total);

  gtk_label_set_text (self->count, values->len > 0 ? text : _ ("Nothing is provisional"));
  gtk_progress_bar_set_fraction (self->bar, 1.0 - (double) values->len / MAX (total, 1));
  gtk_widget_set_sensitive (GTK_WIDGET (self->rest), values->len > 0);
}

static void
refresh (const LvBinding *binding, const LvPack *pack)
{
  LvPackMeterView *self = binding->widget;

  self->binding = binding;
  if (self->army != NULL && lv_entries_find (pack->armies, self->army) == NULL)
    g_clear_pointer (&self->army, g_free);
  lv_drop_down_show_entries (self->army_choice, pack, pack->armies, _ ("All armies"), self->army);
  show_count (self);
}

static void
on_army_chosen (LvPackMeterView *self)
{
  const LvBinding *binding = self->binding;
  const GPtrArray *armies = lv_binding_get_pack (binding)->armies;
  guint index = gtk_drop_down_get_selected (self->army_choice) - 1;

  if (binding->refreshing)
    return;
  g_free (self->army);
  self->army = index < armies->len ? g_strdup (((LvEntry *) armies->pdata[index])->id) : NULL;
  show_count (self);
}

static void
on_place_clicked (GtkWidget *button, const LvBinding *place)
{
  LvPackMeterView *self =
      LV_PACK_METER_VIEW (gtk_widget_get_ancestor (button, LV_TYPE_PACK_METER_VIEW));

  gtk_menu_button_popdown (self->rest);
  lv_pack_editor_reveal (self, place->path);
}

static void
confirm_all (GtkWidget *widget, gpointer data)
{
  const LvBinding *binding = LV_PACK_METER_VIEW (widget)->binding;
  g_autoptr (LvPack) pack = lv_binding_begin (binding);

  lv_pack_edit_confirm_all (pack, LV_PACK_METER_VIEW (widget)->army);
  lv_binding_commit (binding, pack);
}

static void
on_confirm_all (LvPackMeterView *self)
{
  gtk_menu_button_popdown (self->rest);
  lv_dialog_confirm (
      GTK_WIDGET (self), _ ("Confirm All That Is Left?"),
      _ ("These values are our guesses. Confirm them only if you have checked each against your "
         "rulebook: lists will no longer say that they are provisional."),
      _ ("Con_firm All"), ADW_RESPONSE_SUGGESTED, confirm_all, NULL, NULL);
}

/* The unit type, Division type or the like that a value belongs to. */
static LvPackPath
get_place (LvPackPath path)
{
  return lv_pack_path_cut (path, lv_pack_path_is_in_overview (path) ? 2 : 1);
}

static GtkWidget *
place_button_new (LvPackMeterView *self, LvPackPath first, guint count)
{
  const LvBinding *binding = self->binding;
  g_autofree char *place = lv_pack_path_describe (get_place (first), lv_binding_get_pack (binding));
  g_autofree char *text = g_strdup_printf ("%s (%u)", place, count);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                    PANGO_ELLIPSIZE_MIDDLE, "width-chars", 32, "max-width-chars", 48, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, "has-frame", FALSE, NULL);

  lv_widget_set_accessible_name (button, text);
  g_signal_connect (button, "clicked", G_CALLBACK (on_place_clicked),
                    lv_bind (button, &(LvBinding){ binding->form, first }));
  return button;
}

static void
create_list (GtkMenuButton *button, gpointer data)
{
  LvPackMeterView *self = data;
  g_autoptr (GArray) values = list_values (self, NULL);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *all = gtk_button_new_with_label (_ ("Confirm All of These…"));

  g_signal_connect_swapped (all, "clicked", G_CALLBACK (on_confirm_all), self);
  gtk_widget_set_margin_bottom (all, 6);
  gtk_box_append (box, all);
  for (guint start = 0, end = 0; start < values->len; start = end)
    {
      LvPackPath first = g_array_index (values, LvPackValue, start).path;

      while (end < values->len
             && lv_pack_path_equal (get_place (first),
                                    get_place (g_array_index (values, LvPackValue, end).path)))
        end++;
      gtk_box_append (box, place_button_new (self, first, end - start));
    }
  gtk_menu_button_set_popover (button, lv_scrolling_popover_new (GTK_WIDGET (box)));
}

GtkWidget *
lv_pack_meter_view_new (LvPackForm *form)
{
  LvPackMeterView *self = g_object_new (LV_TYPE_PACK_METER_VIEW, NULL);

  lv_bind (self, &(LvBinding){ form, LV_PACK_ROOT, .refresh = refresh });
  g_signal_connect_object (self->army_choice, "notify::selected", G_CALLBACK (on_army_chosen), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
lv_pack_meter_view_finalize (GObject *object)
{
  g_free (LV_PACK_METER_VIEW (object)->army);

  G_OBJECT_CLASS (lv_pack_meter_view_parent_class)->finalize (object);
}

static void
lv_pack_meter_view_class_init (LvPackMeterViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_pack_meter_view_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/packs/lv-pack-meter-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LvPackMeterView, army_choice);
  gtk_widget_class_bind_template_child (widget_class, LvPackMeterView, bar);
  gtk_widget_class_bind_template_child (widget_class, LvPackMeterView, count);
  gtk_widget_class_bind_template_child (widget_class, LvPackMeterView, rest);
}

static void
lv_pack_meter_view_init (LvPackMeterView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->rest, create_list, self, NULL);
}

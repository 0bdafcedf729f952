#include "core/engine/base/lv-i18n.h"
#include "core/packs/lv-division-types.h"
#include "core/packs/lv-pack-describe.h"
#include "ui/common/lv-widgets.h"
#include "ui/packs/lv-pack-controls.h"
#include "ui/packs/lv-pack-pages.h"

/* The columns of a Division's table that show a slot's fields. */
static const char *const columns[] = { "min", "max", "types", "grades" };

/* What the pack's rulings add to the slot as it is written. */
static void
refresh_rulings (const LvBinding *binding, const LvPack *pack)
{
  const LvSlot *slot = lv_binding_get_item (binding);
  g_autoptr (GString) text = g_string_new (NULL);

  if (lv_pack_holds (pack, slot->optional_if))
    g_string_append_printf (text, "%s ", _ ("By a ruling, this slot may be left empty."));
  if (slot->extra_grades != NULL && lv_pack_holds (pack, slot->extra_if))
    {
      g_autofree char *grades = lv_field_describe (
          pack, binding->path, lv_pack_path_get_field (binding->path, "extra-grades"));

      g_string_append_printf (text, _ ("Also open, by a ruling: %s."), grades);
    }
  gtk_label_set_text (binding->widget, text->str);
  gtk_widget_set_visible (binding->widget, text->len > 0);
}

static void
attach_slot (GtkGrid *grid, LvPackForm *form, LvPackPath slot)
{
  GtkWidget *rulings = lv_label_new ("", "caption");
  int row = 1 + 2 * (int) lv_pack_path_get_index (slot);
  int column;

  for (column = 0; column < (int) G_N_ELEMENTS (columns); column++)
    {
      GtkWidget *control = lv_pack_control_new (form, slot, columns[column]);

      gtk_widget_set_hexpand (control, GTK_IS_MENU_BUTTON (control));
      gtk_grid_attach (grid, control, column, row, 1, 1);
    }
  gtk_grid_attach (grid, lv_pack_tick_new (form, slot, FALSE), column, row, 1, 1);
  gtk_grid_attach (grid, lv_record_menu_new (form, slot), column + 1, row, 1, 1);

  lv_bind (rulings, &(LvBinding){ form, slot, .refresh = refresh_rulings });
  gtk_grid_attach (grid, rulings, 2, row + 1, column, 1);
}

static void
refresh_kind (const LvBinding *binding, const LvPack *pack)
{
  g_autoptr (GPtrArray) kinds = lv_pack_list_division_kinds (pack);
  const LvEntry *kind = NULL;

  for (guint i = 0; i < kinds->len; i++)
    if (lv_division_type_counts_as (lv_binding_get_item (binding), kinds->pdata[i]))
      kind = kinds->pdata[i];

  lv_drop_down_show_entries (binding->widget, pack, kinds, _ ("An ordinary Division"),
                             kind != NULL ? kind->id : NULL);
  gtk_widget_set_visible (gtk_widget_get_parent (binding->widget), kinds->len > 0);
}

static void
on_kind_chosen (GtkDropDown *drop_down, GParamSpec *property, const LvBinding *binding)
{
  guint index = gtk_drop_down_get_selected (drop_down) - 1;

  if (binding->refreshing)
    return;

  g_autoptr (LvPack) pack = lv_binding_begin (binding);
  g_autoptr (GPtrArray) kinds = lv_pack_list_division_kinds (lv_binding_get_pack (binding));

  lv_pack_edit_count_as (pack, binding->path, index < kinds->len ? kinds->pdata[index] : NULL);
  lv_binding_commit (binding, pack);
}

static void
refresh_effects (const LvBinding *binding, const LvPack *pack)
{
  g_autofree char *effects = lv_division_type_dup_effects (pack, binding->path);

  gtk_label_set_text (binding->widget, effects != NULL ? effects : "");
}

/* What the Division counts as, and what that does. */
static void
bind_kind (GtkBuilder *builder, LvPackForm *form, LvPackPath path)
{
  GObject *kind = gtk_builder_get_object (builder, "kind");

  g_signal_connect (
      kind, "notify::selected", G_CALLBACK (on_kind_chosen),
      lv_bind (kind, &(LvBinding){ form, path, .key = "kind", .refresh = refresh_kind }));
  lv_bind (gtk_builder_get_object (builder, "effects"),
           &(LvBinding){ form, path, .refresh = refresh_effects });
}

static GtkWidget *
division_card_new (LvPackForm *form, LvPackPath path)
{
  const LvDivisionType *division = lv_pack_path_resolve (path, lv_pack_form_get_pack (form));
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/livret/Livret/packs/lv-division-type-card.ui");
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *name = lv_pack_control_new (form, path, "name");
  GtkBox *heading;
  GtkGrid *slots;

  gtk_box_append (GTK_BOX (card), GTK_WIDGET (gtk_builder_get_object (builder, "card")));
  heading = GTK_BOX (gtk_builder_get_object (builder, "heading"));
  slots = GTK_GRID (gtk_builder_get_object (builder, "slots"));

  gtk_widget_add_css_class (name, "heading");
  gtk_box_prepend (heading, name);
  gtk_box_append (heading, lv_pack_control_new (form, path, "max"));
  gtk_box_append (heading, lv_pack_tick_new (form, path, TRUE));
  gtk_box_append (heading, lv_record_menu_new (form, path));

  bind_kind (builder, form, path);

  gtk_widget_set_visible (GTK_WIDGET (slots), division->slots->len > 0);
  for (guint i = 0; i < division->slots->len; i++)
    attach_slot (slots, form, lv_pack_path_child (path, "slot", i));
  gtk_box_append (GTK_BOX (gtk_builder_get_object (builder, "card")),
                  lv_record_add_button_new (form, path, "slot"));
  return card;
}

GtkWidget *
lv_army_rules_page_new (LvPackForm *form, LvPackPath path)
{
  const LvArmy *army = lv_pack_path_resolve (path, lv_pack_form_get_pack (form));
  GtkBox *page = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));
  GtkBox *whole = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkWidget *hint = lv_label_new (_ ("Change what differs from your rulebook, and tick what "
                                     "agrees: a slot, a Division or the whole army."),
                                  "dim-label");

  gtk_widget_set_hexpand (hint, TRUE);
  gtk_box_append (whole, hint);
  gtk_box_append (whole, gtk_label_new (_ ("Whole army")));
  gtk_box_append (whole, lv_pack_tick_new (form, path, TRUE));
  gtk_box_append (page, GTK_WIDGET (whole));

  for (guint i = 0; i < army->divisions->len; i++)
    gtk_box_append (page, division_card_new (form, lv_pack_path_child (path, "division-type", i)));
  gtk_box_append (page, lv_record_add_button_new (form, path, "division-type"));
  gtk_box_append (page, lv_record_list_new (form, path, "ally"));
  gtk_box_append (page, lv_record_form_new (form, path));
  return GTK_WIDGET (page);
}

#include "core/engine/base/lv-i18n.h"
#include "core/engine/model/lv-roster.h"
#include "core/packs/lv-price-grid.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-symbol-icon.h"
#include "ui/common/lv-widgets.h"
#include "ui/packs/lv-pack-controls.h"
#include "ui/packs/lv-pack-pages.h"

#define LV_TYPE_PRICE_PAGE (lv_price_page_get_type ())
G_DECLARE_FINAL_TYPE (LvPricePage, lv_price_page, LV, PRICE_PAGE, GtkBox)

struct _LvPricePage
{
  GtkBox parent_instance;

  /* Owned */
  LvPackForm *form;
  char *army;       /* NULL for all */
  char *size;       /* NULL for the default */
  GPtrArray *cells; /* LvBinding, lent: the units' row by row, and then the single prices */

  guint n_unit_cells;
  guint n_columns;

  /* Template */
  GtkDropDown *army_choice;
  GtkDropDown *size_choice;
  GtkBox *pricing;
  GtkGrid *units;
  GtkGrid *items;
  GtkWidget *empty_hint;
};

G_DEFINE_FINAL_TYPE (LvPricePage, lv_price_page, GTK_TYPE_BOX)

/* NULL for a cell that the page has discarded. */
static LvPricePage *
get_page (gpointer entry)
{
  return LV_PRICE_PAGE (gtk_widget_get_ancestor (entry, LV_TYPE_PRICE_PAGE));
}

static LvPriceCell
get_cell (const LvBinding *binding)
{
  LvPricePage *page = get_page (binding->widget);

  return (LvPriceCell){ binding->path, page->army, binding->key, binding->key ? page->size : NULL };
}

static void
refresh_cell (const LvBinding *binding, const LvPack *pack)
{
  GtkEntry *entry = binding->widget;
  g_autofree char *points = NULL;
  g_autofree char *standing = NULL;
  const char *icon = NULL;
  LvPriceCell cell;
  LvCellState state;
  LvFigure price;

  if (get_page (entry) == NULL)
    return;
  cell = get_cell (binding);
  state = lv_price_cell_get (pack, &cell, &price);
  if (state == LV_CELL_OWN || state == LV_CELL_DERIVED)
    {
      points = g_strdup_printf (state == LV_CELL_OWN ? "%d" : "= %d", price.value);
      standing = lv_pack_dup_standing_label (pack, price.standing);
      icon = price.standing < LV_STANDING_HOUSE    ? "checkbox-symbolic"
             : price.standing == LV_STANDING_HOUSE ? "go-home-symbolic"
                                                   : "object-select-symbolic";
    }

  lv_editable_show_text (GTK_EDITABLE (entry), state == LV_CELL_OWN ? points : NULL);
  lv_entry_show_placeholder (entry, state == LV_CELL_DERIVED  ? points
                                    : state == LV_CELL_CLOSED ? ""
                                                              : "–");
  gtk_entry_set_icon_from_icon_name (entry, GTK_ENTRY_ICON_SECONDARY, icon);
  if (icon != NULL)
    gtk_entry_set_icon_tooltip_text (entry, GTK_ENTRY_ICON_SECONDARY, standing);
  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  standing != NULL ? standing : "", -1);
  lv_widget_set_css_class (GTK_WIDGET (entry), "confirmed",
                           icon != NULL && !lv_standing_needs_notice (price.standing));
  gtk_widget_set_sensitive (GTK_WIDGET (entry), state != LV_CELL_CLOSED);
}

static gboolean
apply_cell (const LvBinding *binding, LvPack *pack, const char *text, GError **error)
{
  LvPriceCell cell = get_cell (binding);
  int points;

  return lv_price_parse (text, &points, error) && lv_price_cell_set (pack, &cell, points, error);
}

/* The cell that follows @index in its column, or else heads the next column. */
static guint
step_down (LvPricePage *self, guint index)
{
  if (index + 1 >= self->n_unit_cells)
    return index + 1;
  return index + self->n_columns < self->n_unit_cells ? index + self->n_columns
                                                      : index % self->n_columns + 1;
}

static guint
step_up (LvPricePage *self, guint index)
{
  return index >= self->n_unit_cells ? index - 1 : index - self->n_columns;
}

static void
move_focus (const LvBinding *binding, guint (*step) (LvPricePage *, guint))
{
  LvPricePage *self = get_page (binding->widget);

  /* A step back from the top wraps round to a number past the end. */
  for (guint i = step (self, binding->index); i < self->cells->len; i = step (self, i))
    if (gtk_widget_grab_focus (((const LvBinding *) self->cells->pdata[i])->widget))
      return;
}

static void
move_down (const LvBinding *binding)
{
  move_focus (binding, step_down);
}

static void
confirm_cell (const LvBinding *binding, gboolean toggle)
{
  g_autoptr (LvPack) pack = lv_binding_begin (binding);
  LvPriceCell cell = get_cell (binding);

  if (!toggle || !lv_price_cell_unconfirm (pack, &cell))
    lv_price_cell_confirm (pack, &cell);
  lv_binding_commit (binding, pack);
}

static void
on_box_clicked (const LvBinding *binding)
{
  /* What has just been typed is confirmed by that, and the click must not undo it. */
  confirm_cell (binding, !binding->typed);
}

static gboolean
on_cell_key (LvBinding *binding, guint key, guint code, GdkModifierType modifiers)
{
  gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;

  if (is_enter && (modifiers & GDK_CONTROL_MASK))
    confirm_cell (binding, FALSE);
  if (key == GDK_KEY_Up || (is_enter && (modifiers & GDK_SHIFT_MASK)))
    move_focus (binding, step_up);
  else if (key == GDK_KEY_Down || (is_enter && (modifiers & GDK_CONTROL_MASK)))
    move_focus (binding, step_down);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  const LvBinding *binding = data;
  g_autoptr (GtkWidget) entry = binding->widget; /* on_paste() took the reference */
  g_autofree char *block = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (LvPack) pack = NULL;
  LvPriceCell corner;

  if (block == NULL || gtk_widget_get_root (entry) == NULL)
    return;
  pack = lv_binding_begin (binding);
  corner = get_cell (binding);
  if (lv_price_grid_paste (pack, &corner, block, &error))
    lv_binding_commit (binding, pack);
  else
    lv_dialog_tell_error (entry, _ ("Nothing Was Pasted"), NULL, error);
}

static void
on_paste (GtkText *text, LvBinding *binding)
{
  GtkWidget *entry = g_object_ref (binding->widget);

  g_signal_stop_emission_by_name (text, "paste-clipboard");
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (entry), NULL, on_clipboard_read,
                                 binding);
}

static void
attach_cell (LvPricePage *self, GtkGrid *grid, int column, int row, LvPackPath owner,
             const char *grade)
{
  GtkWidget *entry = lv_figure_entry_new (4, 1.0f);
  GtkEventController *keys = gtk_event_controller_key_new ();
  g_autofree char *name = NULL;
  LvBinding *binding;
  LvPriceCell cell;

  g_object_set (entry, "width-request", 88, "input-purpose", GTK_INPUT_PURPOSE_DIGITS, NULL);
  gtk_grid_attach (grid, entry, column, row, 1, 1);
  binding = lv_bind (entry, &(LvBinding){ self->form, owner, NULL, grade, self->cells->len,
                                          refresh_cell, apply_cell, move_down });
  cell = get_cell (binding);
  g_ptr_array_add (self->cells, binding);
  name = lv_price_cell_describe (lv_pack_form_get_pack (self->form), &cell);
  lv_widget_set_name_and_tip (entry, name);

  g_signal_connect_swapped (entry, "icon-release", G_CALLBACK (on_box_clicked), binding);
  g_signal_connect (gtk_editable_get_delegate (GTK_EDITABLE (entry)), "paste-clipboard",
                    G_CALLBACK (on_paste), binding);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_cell_key), binding);
  gtk_widget_add_controller (entry, keys);
}

static GtkWidget *
row_label_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                       PANGO_ELLIPSIZE_END, "width-chars", 14, "max-width-chars", 28, NULL);
}

static void
fill_units (LvPricePage *self, const LvPack *pack)
{
  self->n_columns = pack->grades->len;
  for (guint g = 0; g < pack->grades->len; g++)
    {
      GtkWidget *heading = gtk_label_new (lv_pack_name (pack, pack->grades->pdata[g]));

      gtk_widget_add_css_class (heading, "heading");
      gtk_grid_attach (self->units, heading, 2 + (int) g, 0, 1, 1);
    }
  for (guint t = 0; t < pack->types->len; t++)
    {
      const LvUnitType *type = pack->types->pdata[t];

      gtk_grid_attach (self->units, lv_symbol_icon_new (type->symbol), 0, 1 + (int) t, 1, 1);
      gtk_grid_attach (self->units, row_label_new (lv_pack_name (pack, type)), 1, 1 + (int) t, 1,
                       1);
      for (guint g = 0; g < pack->grades->len; g++)
        attach_cell (self, self->units, 2 + (int) g, 1 + (int) t,
                     lv_pack_path_child (LV_PACK_ROOT, "unit-type", t),
                     ((LvEntry *) pack->grades->pdata[g])->id);
    }
  self->n_unit_cells = self->cells->len;
  gtk_widget_set_visible (self->empty_hint, self->n_unit_cells == 0);
}

static void
fill_items (LvPricePage *self, const LvPack *pack)
{
  g_autoptr (GArray) items = lv_pack_list_priced_items (pack);

  for (guint i = 0; i < items->len; i++)
    {
      LvPackPath owner = g_array_index (items, LvPackPath, i);
      g_autofree char *name = lv_pack_path_dup_name (owner, pack);

      gtk_grid_attach (self->items, row_label_new (name), 0, (int) i, 1, 1);
      attach_cell (self, self->items, 1, (int) i, owner, NULL);
    }
}

static void
refresh_amount (const LvBinding *binding, const LvPack *pack)
{
  const LvSize *size = lv_binding_get_item (binding);

  gtk_widget_set_visible (binding->widget, size->pricing != LV_PRICING_CELLS);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (binding->widget)),
                      size->pricing == LV_PRICING_PERCENT
                          ? _ ("per cent of the standard price")
                          : _ ("points added to the standard price"));
}

static void
fill_pricing (LvPricePage *self, const LvPack *pack)
{
  LvPackPath size = lv_pack_path_find (LV_PACK_ROOT, pack, "size", self->size);
  GtkBox *amount = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  gtk_box_append (amount, lv_pack_control_new (self->form, size, "amount"));
  gtk_box_append (amount, gtk_label_new (NULL));
  lv_bind (amount, &(LvBinding){ self->form, size, .refresh = refresh_amount });
  gtk_box_append (self->pricing, lv_pack_control_new (self->form, size, "pricing"));
  gtk_box_append (self->pricing, GTK_WIDGET (amount));
}

static void
fill (LvPricePage *self)
{
  const LvPack *pack = lv_pack_form_get_pack (self->form);

  g_ptr_array_set_size (self->cells, 0);
  lv_widget_remove_children (GTK_WIDGET (self->pricing));
  lv_widget_remove_children (GTK_WIDGET (self->units));
  lv_widget_remove_children (GTK_WIDGET (self->items));

  gtk_widget_set_visible (GTK_WIDGET (self->pricing), self->size != NULL);
  if (self->size != NULL)
    fill_pricing (self, pack);
  fill_units (self, pack);
  fill_items (self, pack);
}

static void
on_view_chosen (LvPricePage *self)
{
  const LvPack *pack;
  guint army = gtk_drop_down_get_selected (self->army_choice);
  const LvEntry *size;

  lv_pack_form_flush (self->form);
  pack = lv_pack_form_get_pack (self->form);
  size = pack->sizes->pdata[gtk_drop_down_get_selected (self->size_choice)];
  g_free (self->army);
  self->army = army > 0 ? g_strdup (((LvEntry *) pack->armies->pdata[army - 1])->id) : NULL;
  g_free (self->size);
  self->size = g_str_equal (size->id, LV_DEFAULT_SIZE) ? NULL : g_strdup (size->id);
  fill (self);
}

static void
on_confirm_grid (LvPricePage *self)
{
  g_autoptr (LvPack) pack = NULL;

  lv_pack_form_flush (self->form);
  pack = lv_pack_draft_begin (lv_pack_form_get_draft (self->form));
  lv_price_grid_confirm (pack, self->army, self->size);
  lv_pack_draft_commit (lv_pack_form_get_draft (self->form), pack);
}

GtkWidget *
lv_price_page_new (LvPackForm *form, const char *army, const char *size)
{
  const LvPack *pack = lv_pack_form_get_pack (form);
  LvPricePage *self;

  if (!pack->has_points)
    return g_object_new (
        ADW_TYPE_STATUS_PAGE, "title", _ ("This Game Has No Points"), "description",
        _ ("To give it some, switch on “Units cost points” under About."), "vexpand", TRUE, NULL);

  self = g_object_new (LV_TYPE_PRICE_PAGE, NULL);
  self->form = lv_pack_form_ref (form);
  lv_drop_down_show_entries (self->army_choice, pack, pack->armies, _ ("All armies"), army);
  lv_drop_down_show_entries (self->size_choice, pack, pack->sizes, NULL,
                             size != NULL ? size : LV_DEFAULT_SIZE);
  g_signal_connect_object (self->army_choice, "notify::selected", G_CALLBACK (on_view_chosen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->size_choice, "notify::selected", G_CALLBACK (on_view_chosen), self,
                           G_CONNECT_SWAPPED);
  on_view_chosen (self);
  return GTK_WIDGET (self);
}

static void
lv_price_page_finalize (GObject *object)
{
  LvPricePage *self = LV_PRICE_PAGE (object);

  g_clear_pointer (&self->form, lv_pack_form_unref);
  g_free (self->army);
  g_free (self->size);
  g_ptr_array_unref (self->cells);

  G_OBJECT_CLASS (lv_price_page_parent_class)->finalize (object);
}

static void
lv_price_page_class_init (LvPricePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_price_page_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/packs/lv-price-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LvPricePage, army_choice);
  gtk_widget_class_bind_template_child (widget_class, LvPricePage, size_choice);
  gtk_widget_class_bind_template_child (widget_class, LvPricePage, pricing);
  gtk_widget_class_bind_template_child (widget_class, LvPricePage, units);
  gtk_widget_class_bind_template_child (widget_class, LvPricePage, items);
  gtk_widget_class_bind_template_child (widget_class, LvPricePage, empty_hint);
  gtk_widget_class_bind_template_callback (widget_class, on_confirm_grid);
}

static void
lv_price_page_init (LvPricePage *self)
{
  self->cells = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

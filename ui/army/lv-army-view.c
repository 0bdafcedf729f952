#include "ui/army/lv-army-view.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-check.h"
#include "ui/army/lv-army-rows.h"
#include "ui/common/lv-widgets.h"

/* A row that is scrolled to may take a frame or two to be made. */
#define FRAMES_TO_REVEAL 10

/* A list makes 200 rows at once. The first frame gets only a screenful, and the rest follow it. */
#define FIRST_ROWS 14

struct _LvArmyView
{
  AdwBin parent_instance;

  GtkListView *list;
  GtkSearchBar *search_bar;
  GtkEditable *search;
  GtkLabel *found;

  LvDocument *document;
  LvContext *context;
  LvReport *report;
  GListStore *items;
  LvArmyFilter filter;
  gboolean stale; /* the list has changed while another page was shown */

  GHashTable *rows;  /* each bound LvArmyItem, to its LvArmyRow; lent */
  GHashTable *stock; /* the id of each Division that was added here, to the LvDivision as it came */

  gboolean holding;
  double held_scroll;

  LvArmyItem *revealing;
  gboolean focused; /* its row has had the focus, and it only remains to scroll */
  guint reveal_frames;
  guint reveal_tick;
};

G_DEFINE_FINAL_TYPE (LvArmyView, lv_army_view, ADW_TYPE_BIN)

static GType
get_row_type (LvRowKind kind)
{
  switch (kind)
    {
    case LV_ROW_DETAILS:
      return LV_TYPE_DETAILS_ROW;
    case LV_ROW_DIVISION:
      return LV_TYPE_DIVISION_ROW;
    case LV_ROW_UNIT:
      return LV_TYPE_UNIT_ROW;
    case LV_ROW_SLOTS:
      return LV_TYPE_SLOTS_ROW;
    case LV_ROW_END:
      return LV_TYPE_END_ROW;
    }
  g_return_val_if_reached (G_TYPE_INVALID);
}

static void
on_bind (LvArmyView *self, GtkListItem *list_item)
{
  LvArmyItem *item = gtk_list_item_get_item (list_item);
  GtkWidget *row = gtk_list_item_get_child (list_item);

  if (row == NULL || G_OBJECT_TYPE (row) != get_row_type (item->kind))
    {
      row = g_object_new (get_row_type (item->kind), NULL);
      gtk_list_item_set_activatable (list_item, FALSE);

      /* From GTK 4.12 an item takes the focus itself, ahead of its row, unless told not to. */
      if (g_object_class_find_property (G_OBJECT_GET_CLASS (list_item), "focusable") != NULL)
        g_object_set (list_item, "focusable", FALSE, NULL);
      gtk_list_item_set_child (list_item, row);
    }
  g_hash_table_insert (self->rows, item, row);
  lv_army_row_bind (LV_ARMY_ROW (row), self, item);
}

static void
on_unbind (LvArmyView *self, GtkListItem *list_item)
{
  LvArmyRow *row = LV_ARMY_ROW (gtk_list_item_get_child (list_item));

  if (g_hash_table_lookup (self->rows, lv_army_row_get_item (row)) == row)
    g_hash_table_remove (self->rows, lv_army_row_get_item (row));
  lv_army_row_bind (row, NULL, NULL);
}

static LvReport *
dup_report (LvDocument *document)
{
  const LvRoster *roster = lv_document_get_roster (document);

  if (lv_document_get_report (document) != NULL)
    return lv_report_ref (lv_document_get_report (document));

  g_autoptr (LvPack) empty = lv_pack_new (roster->game, roster->game, roster->game);
  lv_pack_seal (empty);
  return lv_check (empty, NULL, roster);
}

static GtkAdjustment *
get_scroll (LvArmyView *self)
{
  return gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list));
}

static void
restore_scroll (LvArmyView *self, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, restore_scroll, self);
  self->holding = FALSE;
  if (self->list != NULL)
    gtk_adjustment_set_value (get_scroll (self), self->held_scroll);
}

/* A list keeps its focused row still, so a row that is moved would drag the whole view along. This
 * puts the view back after the next layout, before it is drawn. */
static void
hold_scroll (LvArmyView *self)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));

  if (clock == NULL || self->holding)
    return;
  self->holding = TRUE;
  self->held_scroll = gtk_adjustment_get_value (get_scroll (self));
  g_signal_connect_object (clock, "layout", G_CALLBACK (restore_scroll), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
}

static void
show_items (LvArmyView *self)
{
  GHashTableIter iter;
  gpointer row = NULL;

  lv_army_items_update (self->items, self->report->roster, &self->filter);
  g_hash_table_iter_init (&iter, self->rows);
  while (g_hash_table_iter_next (&iter, NULL, &row))
    lv_army_row_refresh (row);
}

static void
refresh (LvArmyView *self)
{
  g_autoptr (LvReport) old = g_steal_pointer (&self->report);

  self->stale = FALSE;
  self->report = dup_report (self->document);

  /* Nothing was added or removed, so any change to the items is a move. */
  if (old != NULL
      && lv_roster_count_units (old->roster) == lv_roster_count_units (self->report->roster))
    hold_scroll (self);
  show_items (self);
}

static void
on_document_changed (LvArmyView *self)
{
  self->stale = TRUE;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    refresh (self);
}

void
lv_army_view_note_stock (LvArmyView *self, LvDivision *division)
{
  g_hash_table_replace (self->stock, (char *) division->id, lv_division_ref (division));
}

gboolean
lv_army_view_has_only_stock (LvArmyView *self, const LvDivision *division)
{
  const LvDivision *stock = g_hash_table_lookup (self->stock, division->id);
  gboolean same = stock != NULL && stock->n_units == division->n_units;

  for (guint i = 0; same && i < division->n_units; i++)
    same = lv_unit_equal (stock->units[i], division->units[i]);
  return same;
}

/* Folds and the search */

void
lv_army_view_set_folded (LvArmyView *self, const char *division, gboolean folded)
{
  const LvRoster *roster = self->report->roster;

  for (guint i = 0; i < roster->n_divisions; i++)
    {
      const char *id = roster->divisions[i]->id;

      if (division != NULL && !g_str_equal (division, id))
        continue;
      if (folded)
        g_hash_table_add (self->filter.folded, g_strdup (id));
      else
        g_hash_table_remove (self->filter.folded, id);
    }
  hold_scroll (self);
  show_items (self);
}

gboolean
lv_army_view_is_folded (LvArmyView *self, const char *division)
{
  return lv_army_filter_folds (&self->filter, division);
}

static void
on_search_changed (LvArmyView *self)
{
  guint n =
      lv_army_filter_search (&self->filter, self->report, gtk_editable_get_text (self->search));
  g_autofree char *found = g_strdup_printf (LV_N ("%u found", "%u found", n), n);

  gtk_label_set_text (self->found, self->filter.unmatched != NULL ? found : "");
  show_items (self);
}

/* Goes to the first that was found. */
static void
on_search_activated (LvArmyView *self)
{
  g_autoptr (LvArmyItem) head = g_list_model_get_item (G_LIST_MODEL (self->items), 0);
  g_autoptr (LvArmyItem) next = g_list_model_get_item (G_LIST_MODEL (self->items), 1);

  if (self->filter.unmatched == NULL || next == NULL)
    return;

  const LvArmyItem *first = next->kind == LV_ROW_UNIT ? next : head;

  gtk_search_bar_set_search_mode (self->search_bar, FALSE);
  lv_army_view_reveal (self, first->kind, first->id);
}

void
lv_army_view_find (LvArmyView *self)
{
  gtk_search_bar_set_search_mode (self->search_bar, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

/* Revealing a line */

/* The row takes the focus as soon as there is one, since the next key may come before the next
 * frame. */
static void
go_to_revealed (LvArmyView *self)
{
  guint position = 0;

  if (!self->holding && g_list_store_find (self->items, self->revealing, &position))
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", position);

  LvArmyRow *row = g_hash_table_lookup (self->rows, self->revealing);

  if (row != NULL && !self->focused && gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      self->focused = TRUE;
      lv_army_row_take_focus (row);
    }
}

static gboolean
finish_revealing (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LvArmyView *self = LV_ARMY_VIEW (widget);
  GtkWidget *row = g_hash_table_lookup (self->rows, self->revealing);
  gboolean laid_out = row != NULL && gtk_widget_get_height (row) > 0;

  if (self->holding)
    return G_SOURCE_CONTINUE;
  if (row == NULL || !self->focused || lv_widget_holds_focus (row))
    go_to_revealed (self);
  if (!laid_out && self->reveal_frames-- > 0)
    return G_SOURCE_CONTINUE;
  g_clear_object (&self->revealing);
  self->reveal_tick = 0;
  return G_SOURCE_REMOVE;
}

static void
reveal_item (LvArmyView *self, LvArmyItem *item)
{
  g_set_object (&self->revealing, item);
  self->focused = FALSE;
  self->reveal_frames = FRAMES_TO_REVEAL;
  if (self->reveal_tick == 0)
    self->reveal_tick =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), finish_revealing, NULL, NULL);
  go_to_revealed (self);
}

static gboolean
reveal_if_listed (LvArmyView *self, LvRowKind kind, const char *id)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->items)); i++)
    {
      g_autoptr (LvArmyItem) item = g_list_model_get_item (G_LIST_MODEL (self->items), i);

      if (item->kind == kind && (id == NULL || g_str_equal (item->id, id)))
        {
          reveal_item (self, item);
          return TRUE;
        }
    }
  return FALSE;
}

void
lv_army_view_reveal (LvArmyView *self, LvRowKind kind, const char *id)
{
  const LvRoster *roster = self->report->roster;
  LvPlace place;

  if (reveal_if_listed (self, kind, id))
    return;
  gtk_search_bar_set_search_mode (self->search_bar, FALSE);
  if (kind == LV_ROW_UNIT && lv_roster_find_unit (roster, id, &place))
    g_hash_table_remove (self->filter.folded, roster->divisions[place.division]->id);
  else if (kind == LV_ROW_SLOTS)
    g_hash_table_remove (self->filter.folded, id);
  show_items (self);
  reveal_if_listed (self, kind, id);
}

void
lv_army_view_reveal_next_name (LvArmyView *self, LvArmyItem *item)
{
  guint position = 0;

  g_list_store_find (self->items, item, &position);
  while (++position < g_list_model_get_n_items (G_LIST_MODEL (self->items)))
    {
      g_autoptr (LvArmyItem) next = g_list_model_get_item (G_LIST_MODEL (self->items), position);

      if (next->kind != LV_ROW_SLOTS)
        {
          reveal_item (self, next);
          return;
        }
    }
}

/* The first unit that an allowance limits, which is as near as it has to a cause. */
static const LvUnit *
find_limited_unit (const LvReport *report, const LvFinding *finding)
{
  const LvAllowance *rule = finding->tag == LV_TAG_ALLOWANCE
                                ? lv_entries_find (report->pack->allowances, finding->rule)
                                : NULL;

  for (guint i = 0;
       rule != NULL && rule->counts == LV_COUNT_UNITS && i < report->roster->n_divisions; i++)
    for (guint j = 0; j < report->roster->divisions[i]->n_units; j++)
      if (lv_subject_matches (&report->divisions[i].units[j].is, report->pack, rule->which))
        return report->divisions[i].units[j].unit;
  return NULL;
}

void
lv_army_view_reveal_finding (LvArmyView *self, const LvFinding *finding)
{
  const LvDivision *division =
      finding->division != LV_NOWHERE ? self->report->roster->divisions[finding->division] : NULL;
  const LvUnit *unit = division != NULL && finding->unit != LV_NOWHERE
                           ? division->units[finding->unit]
                           : find_limited_unit (self->report, finding);

  if (unit != NULL)
    lv_army_view_reveal (self, LV_ROW_UNIT, unit->id);
  else if (division != NULL)
    lv_army_view_reveal (self, finding->slot != LV_NOWHERE ? LV_ROW_SLOTS : LV_ROW_DIVISION,
                         division->id);
  else
    lv_army_view_reveal (self, finding->tag == LV_TAG_NO_DIVISIONS ? LV_ROW_END : LV_ROW_DETAILS,
                         NULL);
}

static void
show_all_rows (LvArmyView *self, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, show_all_rows, self);

  /* Not a wider slice, which would take each insertion for a change to every row below it. */
  if (self->list != NULL)
    gtk_no_selection_set_model (GTK_NO_SELECTION (gtk_list_view_get_model (self->list)),
                                G_LIST_MODEL (self->items));
}

static void
lv_army_view_map (GtkWidget *widget)
{
  if (LV_ARMY_VIEW (widget)->stale)
    refresh (LV_ARMY_VIEW (widget));
  GTK_WIDGET_CLASS (lv_army_view_parent_class)->map (widget);

  g_signal_connect_object (gtk_widget_get_frame_clock (widget), "after-paint",
                           G_CALLBACK (show_all_rows), widget, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
lv_army_view_dispose (GObject *object)
{
  LvArmyView *self = LV_ARMY_VIEW (object);

  /* Unbinds the rows while they can still reach the view. */
  if (self->list != NULL)
    gtk_list_view_set_model (self->list, NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), LV_TYPE_ARMY_VIEW);

  G_OBJECT_CLASS (lv_army_view_parent_class)->dispose (object);
}

static void
lv_army_view_finalize (GObject *object)
{
  LvArmyView *self = LV_ARMY_VIEW (object);

  g_clear_object (&self->document);
  g_clear_object (&self->context);
  g_clear_pointer (&self->filter.folded, g_hash_table_unref);
  g_clear_pointer (&self->filter.unmatched, g_hash_table_unref);
  g_clear_object (&self->items);
  g_clear_object (&self->revealing);
  g_clear_pointer (&self->report, lv_report_unref);
  g_clear_pointer (&self->rows, g_hash_table_unref);
  g_clear_pointer (&self->stock, g_hash_table_unref);

  G_OBJECT_CLASS (lv_army_view_parent_class)->finalize (object);
}

static void
lv_army_view_class_init (LvArmyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lv_army_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = lv_army_view_finalize;
  widget_class->map = lv_army_view_map;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/army/lv-army-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LvArmyView, list);
  gtk_widget_class_bind_template_child (widget_class, LvArmyView, search_bar);
  gtk_widget_class_bind_template_child (widget_class, LvArmyView, search);
  gtk_widget_class_bind_template_child (widget_class, LvArmyView, found);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
}

static void
lv_army_view_init (LvArmyView *self)
{
  self->items = g_list_store_new (LV_TYPE_ARMY_ITEM);
  self->filter.folded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->rows = g_hash_table_new (NULL, NULL);
  self->stock =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) lv_division_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_search_bar_connect_entry (self->search_bar, self->search);
}

GtkWidget *
lv_army_view_new (LvSession *session)
{
  LvDocument *document = lv_session_get_document (session);
  LvArmyView *self = g_object_new (LV_TYPE_ARMY_VIEW, NULL);
  GtkSliceListModel *first =
      gtk_slice_list_model_new (g_object_ref (G_LIST_MODEL (self->items)), 0, FIRST_ROWS);
  g_autoptr (GtkNoSelection) model = gtk_no_selection_new (G_LIST_MODEL (first));

  self->document = g_object_ref (document);
  self->context = g_object_ref (lv_session_get_context (session));
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  refresh (self);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (model));
  return GTK_WIDGET (self);
}

LvDocument *
lv_army_view_get_document (LvArmyView *self)
{
  return self->document;
}

const LvReport *
lv_army_view_get_report (LvArmyView *self)
{
  return self->report;
}

LvContext *
lv_army_view_get_context (LvArmyView *self)
{
  return self->context;
}

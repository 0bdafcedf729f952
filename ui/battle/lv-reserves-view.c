#include "ui/battle/lv-battle-views.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/model/lv-edit.h"
#include "ui/battle/lv-post-row.h"
#include "ui/battle/lv-reserve-bar.h"
#include "ui/common/lv-widgets.h"

/* A long list's rows are made over several frames, so that the view opens at once. */
#define NEW_ROWS_PER_PASS 20

#define FIRST_SUGGESTIONS 5
#define MORE_SUGGESTIONS 15
#define NAMES_IN_SUGGESTION 6

#define LV_TYPE_RESERVES_VIEW (lv_reserves_view_get_type ())
G_DECLARE_FINAL_TYPE (LvReservesView, lv_reserves_view, LV, RESERVES_VIEW, AdwBin)

struct _LvReservesView
{
  AdwBin parent_instance;

  /* The template's */
  GtkStack *stack;
  GtkWidget *battles;
  GtkImage *state_icon;
  GtkLabel *state;
  LvReserveBar *bar;
  GtkLabel *arithmetic;
  GtkListBox *divisions;
  GtkLabel *count;
  GtkDropDown *ranking;
  GtkListBox *suggestions;
  GtkWidget *more;

  /* Owned */
  LvSession *session;
  LvDocument *document;
  LvPack *pack;          /* that the battles' buttons were made for */
  GHashTable *pinned;    /* a set of keys; see dup_pin_key() */
  GPtrArray *setups;     /* LvSetup, one for each suggestion */
  GPtrArray *use_labels; /* one lent by each of their rows */
  guint more_rows_id;

  guint battle;
  guint n_suggestions;
};

G_DEFINE_FINAL_TYPE (LvReservesView, lv_reserves_view, ADW_TYPE_BIN)

static void refresh (LvReservesView *self);

static const LvReport *
get_report (LvReservesView *self)
{
  return lv_document_get_report (self->document);
}

static const LvBattleReport *
get_battle (LvReservesView *self)
{
  return &get_report (self)->battles[self->battle];
}

/* A pin belongs to one battle, and holds its Division on whichever side the plan has it. */
static char *
dup_pin_key (LvReservesView *self, guint division)
{
  return g_strdup_printf ("%u %s", self->battle,
                          get_report (self)->roster->divisions[division]->id);
}

static LvPin *
dup_pins (LvReservesView *self)
{
  const LvRoster *roster = get_report (self)->roster;
  LvPin *pins = g_new0 (LvPin, roster->n_divisions);

  for (guint i = 0; i < roster->n_divisions; i++)
    {
      g_autofree char *key = dup_pin_key (self, i);
      LvPost post = lv_plan_get_post (get_battle (self)->plan, roster->divisions[i]);

      if (g_hash_table_contains (self->pinned, key))
        pins[i] = post == LV_POST_TABLE ? LV_PIN_TABLE : LV_PIN_RESERVE;
    }
  return pins;
}

static void
on_battle_toggled (LvReservesView *self, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button))
    return;

  self->battle = 0;
  for (GtkWidget *each = GTK_WIDGET (button); (each = gtk_widget_get_prev_sibling (each)) != NULL;)
    self->battle++;
  self->n_suggestions = FIRST_SUGGESTIONS;
  refresh (self);
}

static void
make_battle_buttons (LvReservesView *self, const LvReport *report)
{
  GtkToggleButton *group = NULL;

  g_clear_pointer (&self->pack, lv_pack_unref);
  self->pack = lv_pack_ref (report->pack);
  self->battle = MIN (self->battle, report->n_battles - 1);

  lv_widget_remove_children (self->battles);
  for (guint i = 0; i < report->n_battles; i++)
    {
      g_autofree char *title = lv_plan_dup_battle (report, &report->battles[i]);
      GtkWidget *button = gtk_toggle_button_new_with_label (title);
      GtkLabel *label = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button)));

      gtk_label_set_wrap (label, TRUE);
      gtk_label_set_wrap_mode (label, PANGO_WRAP_WORD_CHAR);
      gtk_label_set_justify (label, GTK_JUSTIFY_CENTER);
      gtk_toggle_button_set_group (GTK_TOGGLE_BUTTON (button), group);
      group = GTK_TOGGLE_BUTTON (button);
      gtk_toggle_button_set_active (group, i == self->battle);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_battle_toggled), self);
      gtk_box_append (GTK_BOX (self->battles), button);
    }
}

static void
show_state (LvReservesView *self, const LvReport *report, const LvBattleReport *battle)
{
  gboolean planned = battle->plan != NULL;
  gboolean legal = battle->plan_is_legal && battle->plan_units < report->reserve_units;
  g_autofree char *state = planned ? lv_plan_dup_state (report, battle) : NULL;
  g_autofree char *bounds = lv_plan_dup_arithmetic (report, battle);
  g_autofree char *cost = lv_plan_dup_cost (report, battle);
  g_autofree char *arithmetic = g_strjoin ("\n", bounds, cost, NULL);

  lv_label_show_text (self->state, planned ? state : _ ("No plan for this battle yet"));
  gtk_image_set_from_icon_name (self->state_icon,
                                legal ? lv_verdict_get_icon_name (LV_VERDICT_LEGAL)
                                      : lv_severity_get_icon_name (LV_SEVERITY_WARNING));
  gtk_widget_set_visible (GTK_WIDGET (self->state_icon), planned);
  lv_widget_set_css_class (GTK_WIDGET (self->state_icon), "success", legal);
  lv_widget_set_css_class (GTK_WIDGET (self->state_icon), "warning", !legal);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "reserves.clear", planned);

  lv_reserve_bar_show (self->bar, report, battle);
  lv_label_show_text (self->arithmetic, arithmetic);
}

static void
keep_rows (GtkListBox *list, guint n_rows)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, (int) n_rows)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

/* Whether every Division now has its row. */
static gboolean
show_divisions (LvReservesView *self)
{
  const LvReport *report = get_report (self);
  g_autofree LvPin *pins = dup_pins (self);
  guint made = 0;

  keep_rows (self->divisions, report->roster->n_divisions);
  for (guint i = 0; i < report->roster->n_divisions; i++)
    {
      gpointer row = gtk_list_box_get_row_at_index (self->divisions, (int) i);

      if (row == NULL && made++ == NEW_ROWS_PER_PASS)
        return FALSE;
      if (row == NULL)
        gtk_list_box_append (self->divisions, row = g_object_new (LV_TYPE_POST_ROW, NULL));
      lv_post_row_show (row, report, i,
                        lv_plan_get_post (get_battle (self)->plan, report->roster->divisions[i]),
                        pins[i] != LV_PIN_NONE);
    }
  return TRUE;
}

static gboolean
on_more_rows (gpointer data)
{
  LvReservesView *self = data;

  if (!show_divisions (self))
    return G_SOURCE_CONTINUE;
  self->more_rows_id = 0;
  return G_SOURCE_REMOVE;
}

/* Rows are kept and reworded, so that the one just pressed keeps the keyboard's focus. */
static void
show_suggestion (LvReservesView *self, guint index)
{
  const LvReport *report = get_report (self);
  const LvSetup *setup = g_ptr_array_index (self->setups, index);
  gboolean in_use = lv_plan_follows (report, get_battle (self), setup);
  g_autofree char *names = lv_setup_dup_names (setup, report, NAMES_IN_SUGGESTION);
  g_autofree char *held = lv_plan_dup_strength (report, setup->units, setup->points);
  g_autofree char *left = lv_plan_dup_strength (report, report->reserve_units - setup->units,
                                                report->points.value - setup->points);
  /* Translators: each %s is like “7 units, 310 points”. */
  g_autofree char *details = g_strdup_printf (_ ("In reserve: %s · On the table: %s"), held, left);
  gpointer row = gtk_list_box_get_row_at_index (self->suggestions, (int) index);

  if (row == NULL)
    {
      GtkWidget *label = gtk_label_new (NULL);

      row = lv_row_new ("", NULL);
      gtk_list_box_row_set_activatable (row, TRUE);
      adw_action_row_add_suffix (row, label);
      g_ptr_array_add (self->use_labels, label);
      gtk_list_box_append (self->suggestions, row);
    }

  GtkWidget *use = self->use_labels->pdata[index];
  adw_preferences_row_set_title (row, names);
  adw_action_row_set_subtitle (row, details);
  lv_label_show_text (GTK_LABEL (use), in_use ? C_ ("set-up", "✓ In use") : C_ ("set-up", "Use"));
  lv_widget_set_css_class (use, "accent", !in_use);
}

static void
show_suggestions (LvReservesView *self, const LvReport *report, const LvBattleReport *battle)
{
  g_autofree LvPin *pins = dup_pins (self);
  guint64 count = lv_reserves_count (report, battle, pins);
  g_autofree char *heading = lv_plan_dup_count (count);
  gboolean any_pinned = FALSE;

  for (guint i = 0; i < report->roster->n_divisions; i++)
    any_pinned |= pins[i] != LV_PIN_NONE;

  /* Translators: %s is “20 legal set-ups”. */
  g_autofree char *with_pins = g_strdup_printf (_ ("%s with these pins"), heading);
  lv_label_show_text (self->count, any_pinned ? with_pins : heading);

  g_clear_pointer (&self->setups, g_ptr_array_unref);
  self->setups = lv_reserves_rank (report, battle, pins, gtk_drop_down_get_selected (self->ranking),
                                   self->n_suggestions);
  keep_rows (self->suggestions, self->setups->len);
  g_ptr_array_set_size (self->use_labels, (int) MIN (self->use_labels->len, self->setups->len));
  for (guint i = 0; i < self->setups->len; i++)
    show_suggestion (self, i);
  gtk_widget_set_visible (GTK_WIDGET (self->suggestions), count > 0);
  gtk_widget_set_visible (self->more, count > self->setups->len);
}

/* Out of sight the view does nothing, and so costs an edit nothing. */
static void
refresh (LvReservesView *self)
{
  g_clear_handle_id (&self->more_rows_id, g_source_remove);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const LvReport *report = get_report (self);
  gboolean possible = report != NULL && report->n_battles > 0 && report->roster->n_divisions > 0;

  gtk_stack_set_visible_child_name (self->stack, possible ? "plan" : "empty");
  lv_session_set_shown_battle (self->session, NULL);
  if (!possible)
    return;

  if (report->pack != self->pack)
    make_battle_buttons (self, report);
  lv_session_set_shown_battle (self->session, get_battle (self)->rule->entry.id);
  show_state (self, report, get_battle (self));
  show_suggestions (self, report, get_battle (self));
  if (!show_divisions (self))
    self->more_rows_id = g_idle_add (on_more_rows, self);
}

static void
on_unmap (LvReservesView *self)
{
  lv_session_set_shown_battle (self->session, NULL);
}

static void
on_suggestion_activated (LvReservesView *self, GtkListBoxRow *row)
{
  const LvSetup *setup = g_ptr_array_index (self->setups, gtk_list_box_row_get_index (row));

  lv_document_edit (self->document, lv_plan_adopt (get_report (self), get_battle (self), setup));
}

static void
on_more_clicked (LvReservesView *self)
{
  guint shown = self->setups->len;

  self->n_suggestions += MORE_SUGGESTIONS;
  refresh (self);

  GtkListBoxRow *first_new = gtk_list_box_get_row_at_index (self->suggestions, (int) shown);

  if (first_new != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (first_new));
}

static void
post_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LvReservesView *self = LV_RESERVES_VIEW (widget);
  int division;
  int post;

  g_variant_get (parameter, "(ii)", &division, &post);
  lv_document_edit (self->document,
                    lv_plan_post (get_report (self), get_battle (self), division, post));
}

static void
pin_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LvReservesView *self = LV_RESERVES_VIEW (widget);
  int division;
  gboolean pinned;

  g_variant_get (parameter, "(ib)", &division, &pinned);

  g_autofree char *key = dup_pin_key (self, division);
  if (pinned)
    g_hash_table_add (self->pinned, g_steal_pointer (&key));
  else
    g_hash_table_remove (self->pinned, key);
  refresh (self);
}

static void
clear_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LvReservesView *self = LV_RESERVES_VIEW (widget);

  /* The button is about to be disabled. */
  lv_widget_focus_inside (GTK_WIDGET (self->divisions));
  lv_document_edit (self->document, lv_roster_set_plan (get_report (self)->roster,
                                                        get_battle (self)->rule->entry.id, NULL));
}

static void
lv_reserves_view_dispose (GObject *object)
{
  LvReservesView *self = LV_RESERVES_VIEW (object);

  g_clear_handle_id (&self->more_rows_id, g_source_remove);
  g_clear_pointer (&self->setups, g_ptr_array_unref);
  g_clear_pointer (&self->use_labels, g_ptr_array_unref);
  g_clear_pointer (&self->pinned, g_hash_table_unref);
  g_clear_pointer (&self->pack, lv_pack_unref);
  g_clear_object (&self->document);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (lv_reserves_view_parent_class)->dispose (object);
}

static void
lv_reserves_view_class_init (LvReservesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lv_reserves_view_dispose;
  gtk_widget_class_install_action (widget_class, "reserves.post", "(ii)", post_action);
  gtk_widget_class_install_action (widget_class, "reserves.pin", "(ib)", pin_action);
  gtk_widget_class_install_action (widget_class, "reserves.clear", NULL, clear_action);

  g_type_ensure (LV_TYPE_RESERVE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/battle/lv-reserves-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LvReservesView, stack);
  gtk_widget_class_bind_template_child (widget_class, LvReservesView, battles);
  gtk_widget_class_bind_template_child (widget_class, LvReservesView, state_icon);
  gtk_widget_class_bind_template_child (widget_class, LvReservesView, state);
  gtk_widget_class_bind_template_child (widget_class, LvReservesView, bar);
  gtk_widget_class_bind_template_child (widget_class, LvReservesView, arithmetic);
  gtk_widget_class_bind_template_child (widget_class, LvReservesView, divisions);
  gtk_widget_class_bind_template_child (widget_class, LvReservesView, count);
  gtk_widget_class_bind_template_child (widget_class, LvReservesView, ranking);
  gtk_widget_class_bind_template_child (widget_class, LvReservesView, suggestions);
  gtk_widget_class_bind_template_child (widget_class, LvReservesView, more);
  gtk_widget_class_bind_template_callback (widget_class, on_unmap);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_suggestion_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_more_clicked);
}

static void
lv_reserves_view_init (LvReservesView *self)
{
  self->use_labels = g_ptr_array_new ();
  self->pinned = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->n_suggestions = FIRST_SUGGESTIONS;
  gtk_widget_init_template (GTK_WIDGET (self));
  lv_widget_set_accessible_name (GTK_WIDGET (self->ranking), _ ("Order of the set-ups"));
}

GtkWidget *
lv_reserves_view_new (LvSession *session)
{
  LvDocument *document = lv_session_get_document (session);
  LvReservesView *self = g_object_new (LV_TYPE_RESERVES_VIEW, NULL);

  self->session = g_object_ref (session);
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

gboolean
lv_reserves_view_is_available (const LvReport *report)
{
  return report != NULL && report->n_battles > 0;
}

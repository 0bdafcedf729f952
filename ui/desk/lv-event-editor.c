#include "ui/desk/lv-event-editor.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/event/lv-event-labels.h"
#include "core/packs/lv-pack-meter.h"
#include "ui/common/lv-number-field.h"
#include "ui/common/lv-widgets.h"
#include "ui/desk/lv-alliance-row.h"
#include "ui/desk/lv-cap-row.h"
#include "ui/desk/lv-date-row.h"
#include "ui/desk/lv-scoring-group.h"
#include "ui/packs/lv-pack-editor.h"

/* Where the form starts; no rule rests on it. */
#define USUAL_LIMIT 1000

struct _LvEventEditor
{
  AdwWindow parent_instance;

  LvPackStore *store;
  GPtrArray *packs;    /* LvPack, in the order of the `pack` row */
  const LvPack *shown; /* the one of them that the rows below it are for */

  /* Template children */
  GtkButton *done;
  GtkLabel *problem;
  GtkEditable *name;
  GtkEditable *date;
  GtkEditable *deadline;
  AdwComboRow *pack;
  AdwPreferencesRow *provisional;
  GtkWidget *limit_row;
  GtkSpinButton *limit;
  GtkSpinButton *lists;
  GtkListBox *armies;
  GtkListBox *caps;
  GtkWidget *options_group;
  GtkListBox *options;
  GtkWidget *alliances_group;
  GtkListBox *alliances;
  LvScoringGroup *scoring;
  GtkEditable *venue;
  GtkEditable *contact;
  GtkTextView *timetable;
  GtkTextView *notes;
};

G_DEFINE_FINAL_TYPE (LvEventEditor, lv_event_editor, ADW_TYPE_WINDOW)

static guint done_signal;

/* Reading the form */

/* The ids, lent, of those of @entries whose switches are on. */
static GPtrArray *
read_switches (GtkListBox *rows, const GPtrArray *entries)
{
  GPtrArray *ids = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (guint i = 0; i < entries->len; i++)
    {
      AdwActionRow *row = ADW_ACTION_ROW (gtk_list_box_get_row_at_index (rows, (int) i));

      if (gtk_switch_get_active (GTK_SWITCH (adw_action_row_get_activatable_widget (row))))
        g_ptr_array_add (ids, ((const LvEntry *) entries->pdata[i])->id);
    }
  return ids;
}

/* What is typed in a spin button counts before the focus has left it. */
static int
read_number (GtkSpinButton *button)
{
  gtk_spin_button_update (button);
  return gtk_spin_button_get_value_as_int (button);
}

static LvTerms *
read_terms (LvEventEditor *self)
{
  g_autoptr (GPtrArray) armies = read_switches (self->armies, self->shown->armies);
  g_autoptr (GPtrArray) options = read_switches (self->options, self->shown->options);
  g_autoptr (GArray) caps = g_array_new (FALSE, FALSE, sizeof (LvCap));
  g_autoptr (GArray) alliances = g_array_new (FALSE, FALSE, sizeof (LvAlliance));
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->caps, i)) != NULL; i++)
    lv_cap_row_append_to (LV_CAP_ROW (row), caps);
  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->alliances, i)) != NULL; i++)
    {
      LvAlliance alliance = lv_alliance_row_read (LV_ALLIANCE_ROW (row), self->shown);

      g_array_append_val (alliances, alliance);
    }

  return lv_terms_new (&(LvTerms){
      .event_name = gtk_editable_get_text (self->name),
      .limit = self->shown->has_points ? read_number (self->limit) : 0,
      .armies = armies->len < self->shown->armies->len ? (const char *const *) armies->pdata : NULL,
      .options = (const char *const *) options->pdata,
      .caps = (const LvCap *) caps->data,
      .n_caps = caps->len,
      .alliances = (const LvAlliance *) alliances->data,
      .n_alliances = alliances->len,
  });
}

static LvEvent *
read_event (LvEventEditor *self, GError **error)
{
  g_autoptr (GPtrArray) armies = read_switches (self->armies, self->shown->armies);
  g_autoptr (LvTerms) terms = read_terms (self);
  g_autofree char *timetable = NULL;
  g_autofree char *notes = NULL;
  LvScoring scoring;

  if (armies->len == 0)
    {
      lv_fail (error, LV_ERROR_INVALID, 0, _ ("Allow at least one army."));
      return NULL;
    }
  if (!lv_scoring_group_read (self->scoring, &scoring, error))
    return NULL;
  g_object_get (gtk_text_view_get_buffer (self->timetable), "text", &timetable, NULL);
  g_object_get (gtk_text_view_get_buffer (self->notes), "text", &notes, NULL);

  return lv_event_new (
      &(LvEvent){
          .date = gtk_editable_get_text (self->date),
          .deadline = gtk_editable_get_text (self->deadline),
          .lists_per_entrant = read_number (self->lists),
          .details = { [LV_DETAIL_VENUE] = gtk_editable_get_text (self->venue),
                       [LV_DETAIL_TIMETABLE] = timetable,
                       [LV_DETAIL_CONTACT] = gtk_editable_get_text (self->contact),
                       [LV_DETAIL_NOTES] = notes },
          .scoring = &scoring,
          .pack = (LvPack *) self->shown,
          .terms = terms,
      },
      error);
}

/* Says what is wrong, and goes to the line that has it if it is one of those typed. */
static void
show_problem (LvEventEditor *self, const GError *error)
{
  GtkEditable *const entries[] = { self->name, self->date, self->deadline };

  gtk_label_set_text (self->problem, error->message);
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      g_autofree char *text = lv_text_fold (gtk_editable_get_text (entries[i]));
      g_autoptr (GDateTime) time = lv_date_parse (text, NULL, NULL);

      if (entries[i] == self->name ? *text == '\0' : *text != '\0' && time == NULL)
        {
          gtk_widget_grab_focus (GTK_WIDGET (entries[i]));
          return;
        }
    }
}

static void
finish (LvEventEditor *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LvEvent) event = read_event (self, &error);

  gtk_widget_set_visible (GTK_WIDGET (self->problem), event == NULL);
  if (event != NULL)
    g_signal_emit (self, done_signal, 0, event);
  else
    show_problem (self, error);
}

static void
hide_problem (LvEventEditor *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->problem), FALSE);
}

/* Filling it */

static void
fill_switches (LvEventEditor *self, GtkListBox *rows, const GPtrArray *entries,
               const LvTerms *terms, gboolean (*is_on) (const LvTerms *terms, const char *id))
{
  lv_widget_remove_children (GTK_WIDGET (rows));
  for (guint i = 0; i < entries->len; i++)
    {
      const LvEntry *entry = entries->pdata[i];
      const char *name = lv_pack_name (self->shown, entry);
      AdwActionRow *row = lv_row_new (name, lv_pack_text (self->shown, entry->note));
      GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "active", is_on (terms, entry->id),
                                        "valign", GTK_ALIGN_CENTER, NULL);

      lv_widget_set_accessible_name (toggle, name);
      adw_action_row_add_suffix (row, toggle);
      adw_action_row_set_activatable_widget (row, toggle);
      gtk_list_box_append (rows, GTK_WIDGET (row));
    }
}

/* Shows the rows that @pack calls for, keeping as much of @terms (or NULL) as it has entries for.
 */
static void
show_pack (LvEventEditor *self, const LvPack *pack, const LvTerms *terms)
{
  g_autofree char *warning = lv_event_label_dup_provisional (pack);
  GtkListBoxRow *row;

  self->shown = pack;
  gtk_widget_set_visible (GTK_WIDGET (self->provisional), warning != NULL);
  adw_preferences_row_set_title (self->provisional, warning != NULL ? warning : "");
  gtk_widget_set_visible (self->limit_row, pack->has_points);
  gtk_widget_set_visible (self->options_group, pack->options->len > 0);
  fill_switches (self, self->armies, pack->armies, terms, lv_terms_allows_army);
  fill_switches (self, self->options, pack->options, terms, lv_terms_has_option);

  while ((row = gtk_list_box_get_row_at_index (self->caps, 0)) != NULL)
    gtk_list_box_remove (self->caps, GTK_WIDGET (row));
  for (guint i = 0; terms != NULL && i < terms->n_caps; i++)
    if (lv_cap_check (&terms->caps[i], pack, 0, NULL))
      gtk_list_box_append (self->caps, lv_cap_row_new (pack, &terms->caps[i]));

  gtk_widget_set_visible (self->alliances_group, pack->armies->len > 1);
  while ((row = gtk_list_box_get_row_at_index (self->alliances, 0)) != NULL)
    gtk_list_box_remove (self->alliances, GTK_WIDGET (row));
  for (guint i = 0; terms != NULL && i < terms->n_alliances; i++)
    if (lv_alliance_check (&terms->alliances[i], pack, 0, NULL))
      gtk_list_box_append (self->alliances, lv_alliance_row_new (pack, &terms->alliances[i]));
}

static void
on_pack_chosen (LvEventEditor *self)
{
  guint index = adw_combo_row_get_selected (self->pack);
  const LvPack *pack = index < self->packs->len ? self->packs->pdata[index] : self->shown;
  g_autoptr (LvTerms) terms = NULL;

  if (pack == self->shown)
    return;
  terms = g_str_equal (pack->game, self->shown->game) ? read_terms (self) : NULL;
  show_pack (self, pack, terms);
}

static void
offer_pack (LvEventEditor *self, const LvPack *pack, const char *label)
{
  g_ptr_array_add (self->packs, lv_pack_ref (pack));
  gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (self->pack)), label);
}

static void
on_rules_saved (LvEventEditor *self, const LvPack *pack)
{
  g_autofree char *title = lv_pack_dup_title (pack);
  g_autofree char *label = g_strdup_printf (_ ("%s, as just saved"), title);

  offer_pack (self, pack, label);
  adw_combo_row_set_selected (self->pack, self->packs->len - 1);
}

void
lv_event_editor_edit_rules (LvEventEditor *self)
{
  LvPackEditor *editor = lv_pack_editor_present (GTK_WINDOW (self), self->store, self->shown);

  g_signal_handlers_disconnect_by_func (editor, on_rules_saved, self);
  g_signal_connect_object (editor, "saved", G_CALLBACK (on_rules_saved), self, G_CONNECT_SWAPPED);
}

/* The page can scroll to a row only once the row has a place on it. */
static gboolean
focus_when_placed (GtkWidget *row, GdkFrameClock *clock, gpointer data)
{
  if (gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;
  gtk_widget_child_focus (row, GTK_DIR_TAB_FORWARD);
  return G_SOURCE_REMOVE;
}

static void
add_cap (LvEventEditor *self)
{
  GtkWidget *row = lv_cap_row_new (self->shown, NULL);

  gtk_list_box_append (self->caps, row);
  gtk_widget_add_tick_callback (row, focus_when_placed, NULL, NULL);
}

static void
add_alliance (LvEventEditor *self)
{
  GtkWidget *row = lv_alliance_row_new (self->shown, &(LvAlliance){ .max = 1 });

  gtk_list_box_append (self->alliances, row);
  gtk_widget_add_tick_callback (row, focus_when_placed, NULL, NULL);
}

static void
show_paragraphs (GtkTextView *view, const char *text)
{
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (view), text != NULL ? text : "", -1);
}

static void
fill (LvEventEditor *self, const LvEvent *event)
{
  g_autofree char *title = lv_pack_dup_title (event->pack);
  g_autofree char *label = g_strdup_printf (_ ("%s, as the event has it"), title);

  gtk_window_set_title (GTK_WINDOW (self), _ ("Amend Event"));
  gtk_button_set_label (self->done, _ ("_Save"));
  gtk_editable_set_text (self->name, event->terms->event_name);
  gtk_editable_set_text (self->date, event->date != NULL ? event->date : "");
  gtk_editable_set_text (self->deadline, event->deadline != NULL ? event->deadline : "");
  if (event->terms->limit != 0)
    gtk_spin_button_set_value (self->limit, event->terms->limit);
  gtk_spin_button_set_value (self->lists, event->lists_per_entrant);
  lv_scoring_group_show (self->scoring, event->scoring);
  lv_editable_show_text (self->venue, event->details[LV_DETAIL_VENUE]);
  lv_editable_show_text (self->contact, event->details[LV_DETAIL_CONTACT]);
  show_paragraphs (self->timetable, event->details[LV_DETAIL_TIMETABLE]);
  show_paragraphs (self->notes, event->details[LV_DETAIL_NOTES]);
  offer_pack (self, event->pack, label);
}

LvEventEditor *
lv_event_editor_new (GtkWindow *parent, LvPackStore *packs, const LvEvent *event)
{
  LvEventEditor *self = g_object_new (LV_TYPE_EVENT_EDITOR, "transient-for", parent, NULL);
  g_autoptr (GPtrArray) installed = lv_pack_store_list (packs);
  guint chosen = event != NULL ? 0 : lv_packs_find_best (installed);

  self->store = g_object_ref (packs);
  if (event != NULL)
    fill (self, event);
  for (guint i = 0; i < installed->len; i++)
    {
      g_autofree char *title = lv_packs_dup_distinct_title (installed, i);

      offer_pack (self, installed->pdata[i], title);
    }
  adw_combo_row_set_selected (self->pack, chosen);
  show_pack (self, self->packs->pdata[chosen], event != NULL ? event->terms : NULL);
  g_signal_connect_swapped (self->pack, "notify::selected", G_CALLBACK (on_pack_chosen), self);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  return self;
}

static void
lv_event_editor_finalize (GObject *object)
{
  LvEventEditor *self = LV_EVENT_EDITOR (object);

  g_clear_object (&self->store);
  g_ptr_array_unref (self->packs);
  G_OBJECT_CLASS (lv_event_editor_parent_class)->finalize (object);
}

static void
lv_event_editor_class_init (LvEventEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_event_editor_finalize;
  done_signal = g_signal_new ("done", LV_TYPE_EVENT_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  g_type_ensure (LV_TYPE_DATE_ROW);
  g_type_ensure (LV_TYPE_SCORING_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/desk/lv-event-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, LvEventEditor, done);
  gtk_widget_class_bind_template_child (widget_class, LvEventEditor, problem);
  gtk_widget_class_bind_template_child (widget_class, LvEventEditor, name);
  gtk_widget_class_bind_template_child (widget_class, LvEventEditor, date);
  gtk_widget_class_bind_template_child (widget_class, LvEventEditor, deadline);
  gtk_widget_class_bind_template_child (widget_class, LvEventEditor, pack);
  gtk_widget_class_bind_template_child (widget_class, LvEventEditor, provisional);
  gtk_widget_class_bind_template_child (widget_class, LvEventEditor, limit_row);
  gtk_widget_class_bind_template_child (widget_class, LvEventEditor, limit);
  gtk_widget_class_bind_template_child (widget_class, LvEventEditor, lists);
  gtk_widget_class_bind_template_child (widget_class, LvEventEditor, armies);
  gtk_widget_class_bind_template_child (widget_class, LvEventEditor, caps);
  gtk_widget_class_bind_template_child (widget_class, LvEventEditor, options_group);
  gtk_widget_class_bind_template_child (widget_class, LvEventEditor, options);
  gtk_widget_class_bind_template_child (widget_class, LvEventEditor, alliances_group);
  gtk_widget_class_bind_template_child (widget_class, LvEventEditor, alliances);
  gtk_widget_class_bind_template_child (widget_class, LvEventEditor, scoring);
  gtk_widget_class_bind_template_child (widget_class, LvEventEditor, venue);
  gtk_widget_class_bind_template_child (widget_class, LvEventEditor, contact);
  gtk_widget_class_bind_template_child (widget_class, LvEventEditor, timetable);
  gtk_widget_class_bind_template_child (widget_class, LvEventEditor, notes);
  gtk_widget_class_bind_template_callback (widget_class, add_alliance);
  gtk_widget_class_bind_template_callback (widget_class, add_cap);
  gtk_widget_class_bind_template_callback (widget_class, finish);
  gtk_widget_class_bind_template_callback (widget_class, hide_problem);
  gtk_widget_class_bind_template_callback (widget_class, lv_event_editor_edit_rules);
}

static void
lv_event_editor_init (LvEventEditor *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  self->packs = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_pack_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
  lv_number_field_set_up (self->limit);
  lv_number_field_set_up (self->lists);
  lv_combo_row_show_long_choices (self->pack);
  adw_combo_row_set_model (self->pack, G_LIST_MODEL (names));
  gtk_spin_button_set_adjustment (self->limit,
                                  gtk_adjustment_new (USUAL_LIMIT, 1, LV_MAX_LIMIT, 50, 250, 0));
  gtk_spin_button_set_adjustment (self->lists,
                                  gtk_adjustment_new (1, 1, LV_MAX_LISTS_PER_ENTRANT, 1, 1, 0));
}

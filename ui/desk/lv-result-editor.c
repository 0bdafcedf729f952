#include "ui/desk/lv-result-editor.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "ui/common/lv-number-field.h"
#include "ui/desk/lv-desk-dialogs.h"

typedef struct
{
  int id;
  GArray *strengths; /* LvStrength, as `list` offers them */

  AdwPreferencesGroup *group;
  AdwComboRow *list;
  AdwActionRow *lost_row;
  GtkSpinButton *lost;
  GtkEditable *points;
} Seat;

struct _LvResultEditor
{
  AdwWindow parent_instance;

  LvDesk *desk; /* NULL until the form is filled */
  guint round;
  Seat seats[2];

  /* Template children, with those in `seats` */
  GtkLabel *problem;
  GtkCheckButton *endings[LV_N_ENDINGS];
  GtkLabel *score;
  GtkWidget *clear;
};

G_DEFINE_FINAL_TYPE (LvResultEditor, lv_result_editor, ADW_TYPE_WINDOW)

/* All but the points, which may not be numbers. */
static LvResult
read_form (LvResultEditor *self)
{
  LvResult result = { LV_ENDING_NONE };

  for (LvEnding ending = LV_ENDING_FIRST_WON; ending < LV_N_ENDINGS; ending++)
    if (gtk_check_button_get_active (self->endings[ending]))
      result.ending = ending;
  for (guint i = 0; i < 2 && result.ending != LV_ENDING_POINTS; i++)
    {
      const Seat *seat = &self->seats[i];
      guint chosen = adw_combo_row_get_selected (seat->list);

      result.lost[i] = gtk_spin_button_get_value_as_int (seat->lost);
      if (chosen < seat->strengths->len)
        result.armies[i] = g_array_index (seat->strengths, LvStrength, chosen);
    }
  return result;
}

static void
show_form (LvResultEditor *self)
{
  if (self->desk == NULL)
    return;

  LvResult result = read_form (self);
  gboolean by_points = result.ending == LV_ENDING_POINTS;
  g_autofree char *score =
      by_points ? NULL : lv_result_dup_text (&result, lv_desk_get_event (self->desk)->scoring);
  g_autofree char *text = score != NULL ? g_strdup_printf (_ ("Score: %s"), score) : g_strdup ("");

  gtk_widget_set_visible (GTK_WIDGET (self->problem), FALSE);
  gtk_label_set_text (self->score, text);
  for (guint i = 0; i < 2; i++)
    {
      const Seat *seat = &self->seats[i];
      g_autofree char *bounds = g_strdup_printf (_ ("Loses at %d of %d units"),
                                                 result.armies[i].loses_at, result.armies[i].units);

      adw_action_row_set_subtitle (seat->lost_row,
                                   result.armies[i].units > 0 ? bounds : _ ("No list yet"));
      gtk_widget_set_visible (GTK_WIDGET (seat->list), !by_points && seat->strengths->len > 1);
      gtk_widget_set_visible (GTK_WIDGET (seat->lost_row), !by_points);
      gtk_widget_set_visible (GTK_WIDGET (seat->points), by_points);
    }
}

static gboolean
store (LvResultEditor *self, const LvResult *result, GError **error)
{
  g_autoptr (LvDeskEdit) edit = lv_desk_begin (self->desk, error);

  return edit != NULL
         && lv_tournament_set_result (edit->tournament, edit->scoring, self->round,
                                      self->seats[0].id, self->seats[1].id, result, error)
         && lv_desk_commit (edit, error);
}

static void
save (LvResultEditor *self)
{
  g_autoptr (GError) error = NULL;
  LvResult result;
  int lost;

  for (guint i = 0; i < 2 && error == NULL; i++)
    if (lv_number_field_peek (self->seats[i].lost, &lost))
      gtk_spin_button_update (self->seats[i].lost);
    else
      lv_fail (&error, LV_ERROR_INVALID, 0, _ ("Give a whole number from %d to %d."), 0,
               LV_MAX_UNITS);
  result = read_form (self);
  if (error == NULL && result.ending == LV_ENDING_NONE)
    lv_fail (&error, LV_ERROR_INVALID, 0, _ ("Say how the game ended."));
  for (guint i = 0; i < 2 && error == NULL && result.ending == LV_ENDING_POINTS; i++)
    lv_score_parse (gtk_editable_get_text (self->seats[i].points), &result.points[i], &error);
  if (error == NULL)
    store (self, &result, &error);
  lv_desk_close_form (self->problem, error);
}

static void
clear_result (LvResultEditor *self)
{
  g_autoptr (GError) error = NULL;

  store (self, &(LvResult){ LV_ENDING_NONE }, &error);
  lv_desk_close_form (self->problem, error);
}

/* A result that is corrected starts from the army as it was played, whatever has been sent since.
 */
static void
offer_lists (Seat *seat, const LvEntrant *entrant, LvStrength played)
{
  g_autoptr (GPtrArray) lists = lv_entrant_list_current (entrant);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint chosen = played.units > 0 ? lists->len : 0;

  for (guint i = 0; i < lists->len; i++)
    {
      LvSubmission *list = lists->pdata[i];
      const LvReport *report = lv_submission_get_report (list);
      LvStrength strength = lv_report_get_strength (report);

      g_array_append_val (seat->strengths, strength);
      gtk_string_list_take (names, g_strjoin (" · ", list->code, report->roster->name, NULL));
      if (strength.units == played.units && strength.loses_at == played.loses_at)
        chosen = i;
    }
  if (played.units > 0 && chosen == lists->len)
    {
      g_array_append_val (seat->strengths, played);
      gtk_string_list_append (names, _ ("An earlier list"));
    }
  adw_combo_row_set_model (seat->list, G_LIST_MODEL (names));
  adw_combo_row_set_selected (seat->list, chosen);
}

static void
fill_seat (LvResultEditor *self, guint index, const LvEntrant *entrant, const LvResult *result)
{
  Seat *seat = &self->seats[index];
  g_autofree char *title = g_markup_escape_text (entrant->name, -1);
  g_autofree char *won = g_strdup_printf (_ ("%s won"), entrant->name);
  g_autofree char *points = lv_score_dup_text (result->points[index]);

  seat->id = entrant->player->id;
  adw_preferences_group_set_title (seat->group, title);
  gtk_check_button_set_label (self->endings[LV_ENDING_FIRST_WON + index], won);
  offer_lists (seat, entrant, result->armies[index]);
  gtk_spin_button_set_value (seat->lost, result->lost[index]);
  if (result->ending == LV_ENDING_POINTS)
    gtk_editable_set_text (seat->points, points);
}

void
lv_result_editor_present (GtkWidget *parent, LvDesk *desk, guint round, const LvPairing *pairing)
{
  g_autofree char *title = g_strdup_printf (_ ("Round %u, Table %d"), round, pairing->table);
  LvResultEditor *self = g_object_new (LV_TYPE_RESULT_EDITOR, "transient-for",
                                       gtk_widget_get_root (parent), "title", title, NULL);

  for (guint i = 0; i < 2; i++)
    fill_seat (self, i, lv_desk_get_entrant (desk, pairing->players[i]), &pairing->result);
  if (pairing->result.ending != LV_ENDING_NONE)
    gtk_check_button_set_active (self->endings[pairing->result.ending], TRUE);
  gtk_widget_set_visible (self->clear, pairing->result.ending != LV_ENDING_NONE);
  self->desk = g_object_ref (desk);
  self->round = round;
  show_form (self);
  gtk_widget_grab_focus (
      GTK_WIDGET (self->endings[MAX (pairing->result.ending, LV_ENDING_FIRST_WON)]));
  gtk_window_present (GTK_WINDOW (self));
}

static void
lv_result_editor_dispose (GObject *object)
{
  LvResultEditor *self = LV_RESULT_EDITOR (object);

  g_clear_object (&self->desk);
  for (guint i = 0; i < 2; i++)
    g_clear_pointer (&self->seats[i].strengths, g_array_unref);
  G_OBJECT_CLASS (lv_result_editor_parent_class)->dispose (object);
}

#define BIND(name, member)                                                                         \
  gtk_widget_class_bind_template_child_full (widget_class, name, FALSE,                            \
                                             G_STRUCT_OFFSET (LvResultEditor, member))

static void
lv_result_editor_class_init (LvResultEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lv_result_editor_dispose;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/desk/lv-result-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, LvResultEditor, problem);
  gtk_widget_class_bind_template_child (widget_class, LvResultEditor, score);
  gtk_widget_class_bind_template_child (widget_class, LvResultEditor, clear);
  BIND ("first_won", endings[LV_ENDING_FIRST_WON]);
  BIND ("second_won", endings[LV_ENDING_SECOND_WON]);
  BIND ("drawn", endings[LV_ENDING_DRAW]);
  BIND ("by_points", endings[LV_ENDING_POINTS]);
  BIND ("group_0", seats[0].group);
  BIND ("list_0", seats[0].list);
  BIND ("lost_row_0", seats[0].lost_row);
  BIND ("lost_0", seats[0].lost);
  BIND ("points_0", seats[0].points);
  BIND ("group_1", seats[1].group);
  BIND ("list_1", seats[1].list);
  BIND ("lost_row_1", seats[1].lost_row);
  BIND ("lost_1", seats[1].lost);
  BIND ("points_1", seats[1].points);
  gtk_widget_class_bind_template_callback (widget_class, save);
  gtk_widget_class_bind_template_callback (widget_class, clear_result);
  gtk_widget_class_bind_template_callback (widget_class, show_form);
}

static void
lv_result_editor_init (LvResultEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < 2; i++)
    {
      self->seats[i].strengths = g_array_new (FALSE, FALSE, sizeof (LvStrength));
      lv_number_field_set_up (self->seats[i].lost);
      gtk_spin_button_set_adjustment (self->seats[i].lost,
                                      gtk_adjustment_new (0, 0, LV_MAX_UNITS, 1, 5, 0));
    }
}

#include "ui/desk/lv-scoring-group.h"

#include "core/engine/base/lv-i18n.h"

struct _LvScoringGroup
{
  AdwPreferencesGroup parent_instance;

  AdwComboRow *tie_breaks[LV_N_TIE_BREAKS]; /* each offers "None" last */

  /* Template children */
  AdwComboRow *system;
  GtkSwitch *sides_first;
  AdwComboRow *scheme;
  GtkEditable *points;
  GtkEditable *bye;
};

G_DEFINE_FINAL_TYPE (LvScoringGroup, lv_scoring_group, ADW_TYPE_PREFERENCES_GROUP)

static guint
get_chosen (AdwComboRow *row)
{
  guint chosen = adw_combo_row_get_selected (row);

  return chosen != GTK_INVALID_LIST_POSITION ? chosen : 0;
}

static void
show_choices (LvScoringGroup *self)
{
  gboolean asks = TRUE;

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->system),
                               _ (lv_systems[get_chosen (self->system)].explanation));
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->scheme),
                               _ (lv_schemes[get_chosen (self->scheme)].explanation));
  gtk_widget_set_visible (
      gtk_widget_get_ancestor (GTK_WIDGET (self->sides_first), ADW_TYPE_ACTION_ROW),
      get_chosen (self->system) == LV_SYSTEM_SWISS);
  gtk_widget_set_visible (GTK_WIDGET (self->points),
                          get_chosen (self->scheme) == LV_SCHEME_WIN_DRAW_LOSS);
  for (guint i = 0; i < LV_N_TIE_BREAKS && self->tie_breaks[i] != NULL; i++)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->tie_breaks[i]), asks);
      asks &= get_chosen (self->tie_breaks[i]) < LV_N_TIE_BREAKS;
    }
}

static void
on_scheme_chosen (LvScoringGroup *self)
{
  g_autofree char *bye = lv_score_dup_text (lv_scoring_get_usual (get_chosen (self->scheme)).bye);

  gtk_editable_set_text (self->bye, bye);
  show_choices (self);
}

void
lv_scoring_group_show (LvScoringGroup *self, const LvScoring *scoring)
{
  g_auto (LvScoringTexts) texts = { 0 };

  lv_scoring_write (scoring, &texts);
  adw_combo_row_set_selected (self->system, scoring->system);
  gtk_switch_set_active (self->sides_first, scoring->sides_first);
  adw_combo_row_set_selected (self->scheme, scoring->scheme);
  gtk_editable_set_text (self->points, texts.points);
  gtk_editable_set_text (self->bye, texts.bye);
  for (guint i = 0; i < LV_N_TIE_BREAKS; i++)
    adw_combo_row_set_selected (
        self->tie_breaks[i], i < scoring->n_tie_breaks ? scoring->tie_breaks[i] : LV_N_TIE_BREAKS);
  show_choices (self);
}

gboolean
lv_scoring_group_read (LvScoringGroup *self, LvScoring *out, GError **error)
{
  g_autoptr (GString) tie_breaks = g_string_new (NULL);

  for (guint i = 0; i < LV_N_TIE_BREAKS && get_chosen (self->tie_breaks[i]) < LV_N_TIE_BREAKS; i++)
    g_string_append_printf (tie_breaks, "%s ", lv_tie_breaks[get_chosen (self->tie_breaks[i])].key);
  if (!lv_scoring_parse (
          &(LvScoringTexts){ .scheme = (char *) lv_schemes[get_chosen (self->scheme)].key,
                             .points = gtk_widget_get_visible (GTK_WIDGET (self->points))
                                           ? (char *) gtk_editable_get_text (self->points)
                                           : NULL,
                             .bye = (char *) gtk_editable_get_text (self->bye),
                             .tie_breaks = tie_breaks->str },
          out, error))
    return FALSE;
  out->system = get_chosen (self->system);
  out->sides_first = gtk_switch_get_active (self->sides_first);
  return TRUE;
}

static void
lv_scoring_group_class_init (LvScoringGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/desk/lv-scoring-group.ui");
  gtk_widget_class_bind_template_child (widget_class, LvScoringGroup, system);
  gtk_widget_class_bind_template_child (widget_class, LvScoringGroup, sides_first);
  gtk_widget_class_bind_template_child (widget_class, LvScoringGroup, scheme);
  gtk_widget_class_bind_template_child (widget_class, LvScoringGroup, points);
  gtk_widget_class_bind_template_child (widget_class, LvScoringGroup, bye);
  gtk_widget_class_bind_template_callback (widget_class, show_choices);
  gtk_widget_class_bind_template_callback (widget_class, on_scheme_chosen);
}

/* @last may be NULL. */
static void
offer (AdwComboRow *row, const LvSettingChoice *choices, const char *last)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  for (; choices->key != NULL; choices++)
    gtk_string_list_append (labels, _ (choices->label));
  if (last != NULL)
    gtk_string_list_append (labels, last);
  adw_combo_row_set_model (row, G_LIST_MODEL (labels));
}

static void
lv_scoring_group_init (LvScoringGroup *self)
{
  LvScoring usual = lv_scoring_get_usual (LV_SCHEME_WIN_DRAW_LOSS);

  gtk_widget_init_template (GTK_WIDGET (self));
  offer (self->system, lv_systems, NULL);
  offer (self->scheme, lv_schemes, NULL);
  for (guint i = 0; i < LV_N_TIE_BREAKS; i++)
    {
      g_autofree char *title = g_strdup_printf (_ ("Tie-break %u"), i + 1);

      self->tie_breaks[i] = g_object_new (ADW_TYPE_COMBO_ROW, "title", title, NULL);
      offer (self->tie_breaks[i], lv_tie_breaks, _ ("None"));
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (self->tie_breaks[i]));
      g_signal_connect_swapped (self->tie_breaks[i], "notify::selected", G_CALLBACK (show_choices),
                                self);
    }
  lv_scoring_group_show (self, &usual);
}

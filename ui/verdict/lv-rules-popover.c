#include "ui/verdict/lv-rules-popover.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "ui/common/lv-widgets.h"

#define WIDTH_CHARS 38

static void
add_name (GPtrArray *names, const char *name)
{
  if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
    g_ptr_array_add (names, (gpointer) name);
}

static void
add_counters (GPtrArray *names, const LvReport *report, const LvCounter *counters, guint n_counters,
              LvStanding standing)
{
  for (guint i = 0; i < n_counters; i++)
    if (counters[i].figure.standing == standing)
      add_name (names, lv_label_get_counter_name (report, &counters[i]));
}

/* The names of the figures that have @standing; NULL if none has. */
static char *
dup_figures (const LvReport *report, LvStanding standing)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  if (report->pack->has_points && report->points.standing == standing)
    add_name (names, _ ("Points"));
  add_counters (names, report, report->counters, report->n_counters, standing);
  for (guint i = 0; i < report->roster->n_divisions; i++)
    add_counters (names, report, report->divisions[i].counters, report->divisions[i].n_counters,
                  standing);
  for (guint i = 0; i < report->n_battles; i++)
    if (report->battles[i].standing == standing)
      add_name (names, _ ("Reserves"));
  return names->len > 0 ? g_strjoinv (" · ", (GStrv) names->pdata) : NULL;
}

static void
add_text (GtkBox *box, const char *text, const char *css_class)
{
  GtkWidget *label = lv_label_new (text, css_class);

  gtk_label_set_max_width_chars (GTK_LABEL (label), WIDTH_CHARS);
  gtk_box_append (box, label);
}

static void
add_figures (GtkBox *box, const LvReport *report, LvStanding standing, const char *heading)
{
  g_autofree char *figures = dup_figures (report, standing);

  if (figures == NULL)
    return;
  add_text (box, heading, "caption-heading");
  add_text (box, figures, "caption");
}

static void
add_button (GtkBox *box, GtkWidget *popover, const char *label, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action, NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (gtk_popover_popdown), popover);
  gtk_box_append (box, button);
}

GtkWidget *
lv_rules_popover_new (const LvReport *report)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", box, NULL);
  g_autofree char *title = lv_pack_dup_title (report->pack);

  gtk_widget_add_css_class (GTK_WIDGET (box), "rules");
  add_text (box, title, "heading");
  if (report->provisional)
    add_text (box, lv_label_get_provisional_notice (report), NULL);
  add_figures (box, report, LV_STANDING_PROVISIONAL, _ ("Figures that rest on our guesses"));
  add_figures (box, report, LV_STANDING_RULING,
               _ ("Figures that rest on our rulings, where the rules are silent"));
  add_figures (box, report, LV_STANDING_HOUSE, _ ("Figures that rest on house rules"));

  /* A game without points has no prices to copy from a rulebook. */
  if (report->provisional && report->pack->has_points)
    add_button (box, popover, _ ("Enter the Rulebook’s Values…"), "win.edit-rules");
  add_button (box, popover, _ ("Choose Rule Pack…"), "win.choose-pack");
  return popover;
}

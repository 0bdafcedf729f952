#include "ui/verdict/lv-verdict-panel.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/battle/lv-plan.h"
#include "core/engine/rules/lv-arms.h"
#include "core/engine/rules/lv-labels.h"
#include "ui/collection/lv-shortfall-card.h"
#include "ui/common/lv-widgets.h"
#include "ui/verdict/lv-finding-card.h"
#include "ui/verdict/lv-number-row.h"
#include "ui/verdict/lv-rules-popover.h"

/* Findings are shown this many at a time, so that a badly broken list still edits quickly. */
#define PAGE 6

struct _LvVerdictPanel
{
  AdwBin parent_instance;

  GtkWidget *heading;
  GtkImage *icon;
  GtkLabel *verdict;
  GtkMenuButton *mark;
  GtkLabel *mark_label;
  GtkWidget *points_box;
  GtkLabel *points;
  GtkLabel *balance;
  GtkProgressBar *bar;
  GtkLabel *problem;
  GtkWidget *make_legal;
  GtkWidget *spend;
  GtkBox *findings;
  GtkButton *more;
  GtkListBox *numbers;
  GtkListBox *arms;
  GtkLabel *pack;

  LvDocument *document;
  guint most_findings;
};

G_DEFINE_FINAL_TYPE (LvVerdictPanel, lv_verdict_panel, ADW_TYPE_BIN)

static guint finding_chosen_signal;

static void
on_finding_chosen (LvVerdictPanel *self, const LvFinding *finding)
{
  g_signal_emit (self, finding_chosen_signal, 0, finding);
}

static GtkWidget *
get_card_after (LvVerdictPanel *self, GtkWidget *card)
{
  return card != NULL ? gtk_widget_get_next_sibling (card)
                      : gtk_widget_get_first_child (GTK_WIDGET (self->findings));
}

/* Puts a card for @finding after @previous: one of those further down, if it has the same fault. */
static GtkWidget *
place_card (LvVerdictPanel *self, GtkWidget *previous, const LvFinding *finding)
{
  GtkWidget *card = get_card_after (self, previous);

  while (card != NULL && !lv_finding_card_follow (LV_FINDING_CARD (card), finding))
    card = gtk_widget_get_next_sibling (card);

  if (card == NULL)
    {
      card = lv_finding_card_new (self->document, finding);
      g_signal_connect_swapped (card, "chosen", G_CALLBACK (on_finding_chosen), self);
      gtk_box_insert_child_after (self->findings, card, previous);
    }
  else if (gtk_widget_get_prev_sibling (card) != previous)
    gtk_box_reorder_child_after (self->findings, card, previous);
  return card;
}

/* That a list has no Divisions is no news before it is begun. */
static guint
count_findings (const LvReport *report)
{
  if (report == NULL
      || (!lv_report_is_begun (report)
          && report->findings->len == lv_report_count_findings (report, LV_SEVERITY_ERROR)))
    return 0;
  return report->findings->len;
}

static void
show_findings (LvVerdictPanel *self, const LvReport *report)
{
  guint all = count_findings (report);
  guint shown = MIN (all, self->most_findings);
  g_autofree char *more =
      g_strdup_printf (LV_N ("%u More Finding", "%u More Findings", all - shown), all - shown);
  GtkWidget *last = NULL;

  for (guint i = 0; i < shown; i++)
    {
      last = place_card (self, last, report->findings->pdata[i]);
      lv_finding_card_set_alone (LV_FINDING_CARD (last),
                                 lv_report_count_findings (report, LV_SEVERITY_ERROR) == 1);
    }
  for (GtkWidget *spare; (spare = get_card_after (self, last)) != NULL;)
    gtk_box_remove (self->findings, spare);
  gtk_widget_set_visible (GTK_WIDGET (self->findings), all > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->more), all > shown);
  if (all > shown)
    gtk_button_set_label (self->more, more);
}

static void
on_more (LvVerdictPanel *self)
{
  guint shown = self->most_findings;

  lv_widget_release_focus (GTK_WIDGET (self));
  self->most_findings *= 4;
  show_findings (self, lv_document_get_report (self->document));

  GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (self->findings));

  for (guint i = 0; i < shown; i++)
    card = gtk_widget_get_next_sibling (card);
  lv_finding_card_take_focus (LV_FINDING_CARD (card));
}

/* Makes the row if need be. */
static LvNumberRow *
get_number_row (GtkListBox *list, int index)
{
  if (gtk_list_box_get_row_at_index (list, index) == NULL)
    gtk_list_box_append (list, g_object_new (LV_TYPE_NUMBER_ROW, NULL));
  return LV_NUMBER_ROW (gtk_list_box_get_row_at_index (list, index));
}

static void
keep_rows (GtkListBox *list, int rows)
{
  for (GtkListBoxRow *spare; (spare = gtk_list_box_get_row_at_index (list, rows)) != NULL;)
    gtk_list_box_remove (list, GTK_WIDGET (spare));
}

static void
show_numbers (LvVerdictPanel *self, const LvReport *report)
{
  for (guint i = 0; i < report->n_counters; i++)
    {
      const LvCounter *counter = &report->counters[i];
      g_autofree char *value = lv_label_dup_counter_value (counter);

      lv_number_row_show (get_number_row (self->numbers, (int) i),
                          lv_label_get_counter_name (report, counter), value,
                          lv_label_get_counter_note (report, counter));
    }
  keep_rows (self->numbers, (int) report->n_counters);
}

static void
show_arms (LvVerdictPanel *self, const LvReport *report)
{
  LvArmTotal totals[LV_N_ARMS];
  int rows = 0;

  lv_report_total_arms (report, totals);
  for (LvArm arm = 0; arm < LV_N_ARMS; arm++)
    {
      LvArmTotal total = totals[arm];
      g_autofree char *value =
          total.units > 0
              ? lv_plan_dup_strength (report, total.units, total.points)
              : g_strdup_printf (LV_N ("%d point", "%d points", total.points), total.points);

      if (total.units > 0 || total.points > 0)
        lv_number_row_show (get_number_row (self->arms, rows++), lv_arm_get_label (arm), value,
                            NULL);
    }
  keep_rows (self->arms, rows);
}

static void
show_points (LvVerdictPanel *self, const LvReport *report)
{
  int left = report->limit - report->points.value;
  g_autofree char *points = lv_label_dup_points (report);
  g_autofree char *balance = left >= 0
                                 ? g_strdup_printf (LV_N ("%d left", "%d left", left), left)
                                 : g_strdup_printf (LV_N ("%d over", "%d over", -left), -left);

  lv_label_show_text (self->points, points);
  lv_label_show_text (self->balance, balance);
  gtk_widget_set_visible (GTK_WIDGET (self->balance), report->limit > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), report->limit > 0);
  gtk_progress_bar_set_fraction (
      self->bar, CLAMP ((double) report->points.value / MAX (report->limit, 1), 0, 1));
  lv_widget_set_css_class (self->points_box, "over", left < 0);
}

static void
show_rules (LvVerdictPanel *self, const LvReport *report)
{
  g_autofree char *title = lv_pack_dup_title (report->pack);
  g_autofree char *code = lv_report_dup_check_code (report);
  g_autofree char *text = g_strdup_printf (_ ("Checked with %s. Check code %s."), title, code);

  lv_label_show_text (self->pack, text);
  lv_label_show_text (self->mark_label, report->provisional
                                            ? lv_standing_get_label (LV_STANDING_PROVISIONAL)
                                            : _ ("Rules"));
  lv_widget_set_css_class (GTK_WIDGET (self->mark), "provisional", report->provisional);
}

static void
create_rules_popover (GtkMenuButton *button, gpointer self)
{
  gtk_menu_button_set_popover (
      button, lv_rules_popover_new (lv_document_get_report (LV_VERDICT_PANEL (self)->document)));
}

static void
show_report (LvVerdictPanel *self)
{
  const LvReport *report = lv_document_get_report (self->document);
  LvVerdict verdict = report != NULL ? report->verdict : LV_VERDICT_UNREADABLE;
  gboolean has_points = report != NULL && report->pack->has_points;
  gboolean begun = report != NULL && lv_report_is_begun (report);

  gtk_image_set_from_icon_name (self->icon, report != NULL ? lv_report_get_icon_name (report)
                                                           : lv_verdict_get_icon_name (verdict));
  lv_label_show_text (self->verdict,
                      report != NULL ? lv_label_get_verdict (report) : _ ("Not checked"));
  for (LvVerdict each = LV_VERDICT_LEGAL; each <= LV_VERDICT_UNREADABLE; each++)
    lv_widget_set_css_class (self->heading, lv_verdict_get_css_class (each),
                             each == verdict && (report == NULL || (begun && !report->scenario)));

  gtk_widget_set_visible (self->points_box, has_points);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), report == NULL);
  gtk_widget_set_visible (self->make_legal, begun && verdict == LV_VERDICT_ILLEGAL
                                                && report->roster->n_divisions > 0);
  gtk_widget_set_visible (self->spend, has_points && verdict == LV_VERDICT_LEGAL
                                           && report->points.value < report->limit);
  gtk_widget_set_visible (GTK_WIDGET (self->numbers), begun);
  gtk_widget_set_visible (GTK_WIDGET (self->arms), begun);
  gtk_widget_set_visible (GTK_WIDGET (self->mark), report != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->pack), begun);
  show_findings (self, report);

  if (report == NULL)
    {
      lv_label_show_text (self->problem, lv_document_get_problem (self->document)->message);
      return;
    }
  if (has_points)
    show_points (self, report);
  show_numbers (self, report);
  show_arms (self, report);
  show_rules (self, report);
}

void
lv_verdict_panel_take_focus (LvVerdictPanel *self)
{
  GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (self->findings));

  if (card != NULL)
    lv_finding_card_take_focus (LV_FINDING_CARD (card));
  else if (gtk_widget_get_visible (self->spend))
    gtk_widget_grab_focus (self->spend);
  else if (!gtk_widget_grab_focus (GTK_WIDGET (self->mark)))
    lv_widget_focus_inside (GTK_WIDGET (self));
}

static void
refresh (LvVerdictPanel *self)
{
  gboolean had_focus = lv_widget_release_focus (GTK_WIDGET (self));

  show_report (self);
  if (had_focus)
    lv_verdict_panel_take_focus (self);
}

static void
lv_verdict_panel_finalize (GObject *object)
{
  g_clear_object (&LV_VERDICT_PANEL (object)->document);

  G_OBJECT_CLASS (lv_verdict_panel_parent_class)->finalize (object);
}

static void
lv_verdict_panel_class_init (LvVerdictPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_verdict_panel_finalize;

  finding_chosen_signal = g_signal_new ("finding-chosen", LV_TYPE_VERDICT_PANEL, G_SIGNAL_RUN_LAST,
                                        0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/verdict/lv-verdict-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, LvVerdictPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, LvVerdictPanel, icon);
  gtk_widget_class_bind_template_child (widget_class, LvVerdictPanel, verdict);
  gtk_widget_class_bind_template_child (widget_class, LvVerdictPanel, points_box);
  gtk_widget_class_bind_template_child (widget_class, LvVerdictPanel, points);
  gtk_widget_class_bind_template_child (widget_class, LvVerdictPanel, balance);
  gtk_widget_class_bind_template_child (widget_class, LvVerdictPanel, bar);
  gtk_widget_class_bind_template_child (widget_class, LvVerdictPanel, problem);
  gtk_widget_class_bind_template_child (widget_class, LvVerdictPanel, make_legal);
  gtk_widget_class_bind_template_child (widget_class, LvVerdictPanel, spend);
  gtk_widget_class_bind_template_child (widget_class, LvVerdictPanel, findings);
  gtk_widget_class_bind_template_child (widget_class, LvVerdictPanel, more);
  gtk_widget_class_bind_template_child (widget_class, LvVerdictPanel, numbers);
  gtk_widget_class_bind_template_child (widget_class, LvVerdictPanel, arms);
  gtk_widget_class_bind_template_child (widget_class, LvVerdictPanel, mark);
  gtk_widget_class_bind_template_child (widget_class, LvVerdictPanel, mark_label);
  gtk_widget_class_bind_template_child (widget_class, LvVerdictPanel, pack);
  gtk_widget_class_bind_template_callback (widget_class, on_more);
}

static void
lv_verdict_panel_init (LvVerdictPanel *self)
{
  self->most_findings = PAGE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->mark, create_rules_popover, self, NULL);
}

GtkWidget *
lv_verdict_panel_new (LvSession *session)
{
  LvDocument *document = lv_session_get_document (session);
  LvVerdictPanel *self = g_object_new (LV_TYPE_VERDICT_PANEL, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->more))),
                              lv_shortfall_card_new (session), GTK_WIDGET (self->more));
  refresh (self);
  return GTK_WIDGET (self);
}

#include "ui/desk/lv-rounds-page.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/event/tournament/lv-draw.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-widgets.h"
#include "ui/desk/lv-desk-exports.h"
#include "ui/desk/lv-pairing-row.h"
#include "ui/desk/lv-projector.h"

struct _LvRoundsPage
{
  LvDeskPage parent_instance;

  guint wanted; /* the round to show; 0 for the last */

  /* Template children */
  GtkWidget *bar;
  GtkLabel *title;
  GtkLabel *summary;
  AdwSplitButton *draw;
  GtkWidget *notice;
  GtkLabel *notice_label;
  GtkWidget *scroller;
  GtkListBox *rows;
  GtkWidget *empty;
};

G_DEFINE_FINAL_TYPE (LvRoundsPage, lv_rounds_page, LV_TYPE_DESK_PAGE)

static guint
get_number (LvRoundsPage *self)
{
  guint last = lv_desk_get_tournament (lv_desk_page_get_desk (self))->rounds->len;

  return self->wanted != 0 ? MIN (self->wanted, last) : last;
}

static void
add_names (GString *text, const char *heading, const GPtrArray *names)
{
  g_autofree char *joined =
      names->len > 0 ? lv_text_join_and ((const char *const *) names->pdata) : NULL;

  if (joined != NULL)
    g_string_append_printf (text, "%s%s %s", text->len > 0 ? "\n" : "", heading, joined);
}

/* An organiser who checks nobody in is not nagged about it. @round may be NULL. */
static void
show_absent (LvRoundsPage *self, const GPtrArray *players, const LvRound *round)
{
  g_autoptr (GPtrArray) undrawn = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autoptr (GPtrArray) unchecked = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean checks_in = FALSE;

  for (guint i = 0; i < players->len; i++)
    {
      const LvPlayer *player = players->pdata[i];

      checks_in |= player->checked_in;
      if (player->dropped || player->spare)
        continue;
      if (round != NULL && lv_round_find (round, player->id, NULL) == NULL)
        g_ptr_array_add (undrawn, (gpointer) player->name);
      if (!player->checked_in)
        g_ptr_array_add (unchecked, (gpointer) player->name);
    }
  add_names (text, _ ("Not in this round:"), undrawn);
  if (checks_in
      && (round == NULL || (get_number (self) == 1 && lv_round_count_results (round) == 0)))
    add_names (text, _ ("Not checked in:"), unchecked);
  gtk_label_set_text (self->notice_label, text->str);
  gtk_widget_set_visible (self->notice, text->len > 0);
}

static void
show_round (LvRoundsPage *self, const LvRound *round, guint number, guint last)
{
  GtkWidget *widget = GTK_WIDGET (self);
  guint n_results = lv_round_count_results (round);
  g_autofree char *title = g_strdup_printf (_ ("Round %u"), number);
  g_autofree char *summary =
      g_strdup_printf (_ ("Results: %u of %u"), n_results, lv_round_count_games (round));
  g_autofree char *next = g_strdup_printf (_ ("_Draw Round %u"), last + 1);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->summary, summary);
  adw_split_button_set_label (self->draw, next);
  lv_widget_set_css_class (GTK_WIDGET (self->draw), "suggested-action",
                           number == last && n_results == lv_round_count_games (round));
  gtk_widget_action_set_enabled (widget, "rounds.previous", number > 1);
  gtk_widget_action_set_enabled (widget, "rounds.next", number < last);
  gtk_widget_action_set_enabled (widget, "rounds.redo", number == last);
  gtk_widget_action_set_enabled (widget, "rounds.remove", number == last);
}

static void
show (LvDeskPage *page, LvDesk *desk)
{
  LvRoundsPage *self = LV_ROUNDS_PAGE (page);
  const LvTournament *tournament = lv_desk_get_tournament (desk);
  guint number = get_number (self);
  const LvRound *round = lv_tournament_get_round (tournament, number, NULL);
  guint n_rows = round != NULL ? round->pairings->len : 0;

  gtk_widget_set_visible (self->empty, round == NULL);
  gtk_widget_set_visible (self->bar, round != NULL);
  gtk_widget_set_visible (self->scroller, round != NULL);

  /* Sides come from the lists, so a draw waits until they have been checked. */
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "rounds.draw",
                                 lv_desk_get_progress (desk) == NULL);
  show_absent (self, tournament->players, round);
  if (round != NULL)
    show_round (self, round, number, tournament->rounds->len);
  lv_list_box_set_row_count (self->rows, LV_TYPE_PAIRING_ROW, n_rows);
  for (guint i = 0; i < n_rows; i++)
    lv_pairing_row_show (LV_PAIRING_ROW (gtk_list_box_get_row_at_index (self->rows, (int) i)), desk,
                         number);
}

/* Actions */

typedef enum
{
  CHANGE_REMOVE = 1 << 0,
  CHANGE_DRAW = 1 << 1,
} Change;

static void
change_rounds (LvRoundsPage *self, Change change, guint32 seed)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LvDeskEdit) edit = lv_desk_begin (lv_desk_page_get_desk (self), &error);

  self->wanted = 0;
  if (edit == NULL
      || ((change & CHANGE_REMOVE) && !lv_tournament_remove_round (edit->tournament, &error))
      || ((change & CHANGE_DRAW)
          && !lv_tournament_draw (edit->tournament, edit->scoring, seed, &error))
      || !lv_desk_commit (edit, &error))
    {
      lv_desk_page_refresh (self);
      lv_dialog_tell_error (GTK_WIDGET (self), _ ("The Rounds Are Unchanged"), NULL, error);
    }
}

static void
draw (LvRoundsPage *self)
{
  change_rounds (self, CHANGE_DRAW, lv_desk_get_seed (lv_desk_page_get_desk (self)));
}

static void
redo (LvRoundsPage *self)
{
  const LvTournament *tournament = lv_desk_get_tournament (lv_desk_page_get_desk (self));
  const LvRound *round = lv_tournament_get_round (tournament, tournament->rounds->len, NULL);

  change_rounds (self, CHANGE_REMOVE | CHANGE_DRAW, round != NULL ? round->seed + 1 : 0);
}

static void
remove_round (LvRoundsPage *self)
{
  change_rounds (self, CHANGE_REMOVE, 0);
}

static void
go_back (LvRoundsPage *self)
{
  self->wanted = get_number (self) - 1;
  lv_desk_page_refresh (self);
}

static void
go_on (LvRoundsPage *self)
{
  self->wanted = get_number (self) + 1;
  lv_desk_page_refresh (self);
}

static void
project (LvRoundsPage *self)
{
  lv_projector_present (GTK_WIDGET (self), lv_desk_page_get_desk (self), LV_PAPERS_DRAW);
}

static void
on_print (GtkWidget *widget, const char *name, GVariant *parameter)
{
  lv_desk_export_papers (widget, g_variant_get_string (parameter, NULL),
                         get_number (LV_ROUNDS_PAGE (widget)));
}

static const struct
{
  const char *name;
  void (*run) (LvRoundsPage *self);
} actions[] = {
  { "rounds.draw", draw },        { "rounds.redo", redo },  { "rounds.remove", remove_round },
  { "rounds.previous", go_back }, { "rounds.next", go_on }, { "rounds.project", project },
};

static void
on_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, name))
      actions[i].run (LV_ROUNDS_PAGE (widget));
}

static void
lv_rounds_page_class_init (LvRoundsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LV_DESK_PAGE_CLASS (klass)->show = show;
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, on_action);
  gtk_widget_class_install_action (widget_class, "rounds.print", "s", on_print);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/desk/lv-rounds-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LvRoundsPage, bar);
  gtk_widget_class_bind_template_child (widget_class, LvRoundsPage, title);
  gtk_widget_class_bind_template_child (widget_class, LvRoundsPage, summary);
  gtk_widget_class_bind_template_child (widget_class, LvRoundsPage, draw);
  gtk_widget_class_bind_template_child (widget_class, LvRoundsPage, notice);
  gtk_widget_class_bind_template_child (widget_class, LvRoundsPage, notice_label);
  gtk_widget_class_bind_template_child (widget_class, LvRoundsPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, LvRoundsPage, rows);
  gtk_widget_class_bind_template_child (widget_class, LvRoundsPage, empty);
}

static void
lv_rounds_page_init (LvRoundsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "ui/desk/lv-pairing-row.h"

#include "core/engine/base/lv-i18n.h"
#include "core/event/papers/lv-papers.h"
#include "core/event/tournament/lv-clashes.h"
#include "ui/common/lv-widgets.h"
#include "ui/desk/lv-desk-dialogs.h"
#include "ui/desk/lv-result-editor.h"

struct _LvPairingRow
{
  GtkListBoxRow parent_instance;

  LvDesk *desk;
  guint round;
  LvPairing pairing;

  /* Template children */
  GtkLabel *table;
  GtkWidget *first;
  GtkLabel *first_name;
  GtkLabel *first_details;
  GtkLabel *second_name;
  GtkLabel *second_details;
  GtkLabel *clashes;
  GtkButton *result;
};

G_DEFINE_FINAL_TYPE (LvPairingRow, lv_pairing_row, GTK_TYPE_LIST_BOX_ROW)

static void
show_optional (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static void
show_player (LvPairingRow *self, guint seat, GtkLabel *name, GtkLabel *details)
{
  const LvPlayer *player =
      lv_tournament_get_player (lv_desk_get_tournament (self->desk), self->pairing.players[seat]);
  g_autofree char *armies = player != NULL ? lv_papers_dup_armies (self->desk, player->id) : NULL;
  const char *club = player == NULL ? NULL : player->dropped ? _ ("Dropped") : player->club;
  g_autofree char *both = armies != NULL ? g_strjoin (" · ", armies, club, NULL) : g_strdup (club);

  gtk_label_set_text (name, player != NULL ? player->name : _ ("Bye"));
  lv_widget_set_css_class (GTK_WIDGET (name), "dim-label", player == NULL);
  show_optional (details, both);
}

void
lv_pairing_row_show (LvPairingRow *self, LvDesk *desk, guint round)
{
  const LvTournament *tournament = lv_desk_get_tournament (desk);
  const LvScoring *scoring = lv_desk_get_event (desk)->scoring;
  const LvPairing *pairing =
      lv_round_get_pairing (lv_tournament_get_round (tournament, round, NULL),
                            gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (self)));
  gboolean is_bye = lv_pairing_is_bye (pairing);
  g_autofree char *table = g_strdup_printf ("%d", pairing->table);
  g_autofree char *clashes = lv_clashes_dup_text (tournament, scoring, round, pairing);
  g_autofree char *result =
      is_bye ? lv_score_dup_text (scoring->bye) : lv_result_dup_text (&pairing->result, scoring);

  self->desk = desk;
  self->round = round;
  self->pairing = *pairing;
  gtk_label_set_text (self->table, is_bye ? "–" : table);
  show_player (self, 0, self->first_name, self->first_details);
  show_player (self, 1, self->second_name, self->second_details);
  show_optional (self->clashes, clashes);
  gtk_button_set_label (self->result, result != NULL ? result : _ ("Enter Result…"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->result), !is_bye);
  lv_widget_set_css_class (GTK_WIDGET (self->result), "flat", result != NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->result),
                               result != NULL && !is_bye ? _ ("Correct the result") : NULL);
}

static void
enter_result (LvPairingRow *self)
{
  lv_result_editor_present (GTK_WIDGET (self), self->desk, self->round, &self->pairing);
}

static void
swap (LvPairingRow *self, GtkWidget *button)
{
  lv_desk_ask_swap (GTK_WIDGET (self), self->desk, self->round,
                    gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (self)), button != self->first);
}

static void
lv_pairing_row_class_init (LvPairingRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/desk/lv-pairing-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LvPairingRow, table);
  gtk_widget_class_bind_template_child (widget_class, LvPairingRow, first);
  gtk_widget_class_bind_template_child (widget_class, LvPairingRow, first_name);
  gtk_widget_class_bind_template_child (widget_class, LvPairingRow, first_details);
  gtk_widget_class_bind_template_child (widget_class, LvPairingRow, second_name);
  gtk_widget_class_bind_template_child (widget_class, LvPairingRow, second_details);
  gtk_widget_class_bind_template_child (widget_class, LvPairingRow, clashes);
  gtk_widget_class_bind_template_child (widget_class, LvPairingRow, result);
  gtk_widget_class_bind_template_callback (widget_class, swap);
  gtk_widget_class_bind_template_callback (widget_class, enter_result);
}

static void
lv_pairing_row_init (LvPairingRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

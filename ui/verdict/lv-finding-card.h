#pragma once

#include "core/document/lv-document.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A finding in the verdict panel, with its repairs. A card lasts as long as its fault does. Each
 * function that takes a finding takes one of the document's current report.
 *
 * Signal "chosen" (const LvFinding *): the player wants to see its cause. */

#define LV_TYPE_FINDING_CARD (lv_finding_card_get_type ())
G_DECLARE_FINAL_TYPE (LvFindingCard, lv_finding_card, LV, FINDING_CARD, GtkBox)

GtkWidget *lv_finding_card_new (LvDocument *document, const LvFinding *finding);

/* If @finding is the card's fault as it now stands, shows it and returns TRUE. */
gboolean lv_finding_card_follow (LvFindingCard *self, const LvFinding *finding);

/* The repairs of a list's only error are open. Those of several are closed, to keep them all in
 * sight. */
void lv_finding_card_set_alone (LvFindingCard *self, gboolean alone);

void lv_finding_card_take_focus (LvFindingCard *self);

G_END_DECLS

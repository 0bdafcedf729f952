#pragma once

#include "ui/army/lv-army-item.h"
#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* The editor: the list's details, then each Division with its units and slots. */

#define LV_TYPE_ARMY_VIEW (lv_army_view_get_type ())
G_DECLARE_FINAL_TYPE (LvArmyView, lv_army_view, LV, ARMY_VIEW, AdwBin)

GtkWidget *lv_army_view_new (LvSession *session);

LvDocument *lv_army_view_get_document (LvArmyView *self);

/* The document's report. For a list that cannot be checked, one by an empty pack, which gives ids
 * for names and whose findings mean nothing. */
const LvReport *lv_army_view_get_report (LvArmyView *self);

/* Scrolls to a line and gives it the focus. @id is NULL for the first and last. */
void lv_army_view_reveal (LvArmyView *self, LvRowKind kind, const char *id);
void lv_army_view_reveal_finding (LvArmyView *self, const LvFinding *finding);

G_END_DECLS

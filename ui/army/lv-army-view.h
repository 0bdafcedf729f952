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

LvContext *lv_army_view_get_context (LvArmyView *self);

/* Opens the search bar. */
void lv_army_view_find (LvArmyView *self);

/* A NULL @division means all of them. */
void lv_army_view_set_folded (LvArmyView *self, const char *division, gboolean folded);
gboolean lv_army_view_is_folded (LvArmyView *self, const char *division);

/* Gives the focus to the first line after @item that has a name to type. */
void lv_army_view_reveal_next_name (LvArmyView *self, LvArmyItem *item);

/* Scrolls to a line, unfolding it if need be, and gives it the focus. @id is NULL for the first and
 * last. */
void lv_army_view_reveal (LvArmyView *self, LvRowKind kind, const char *id);
void lv_army_view_reveal_finding (LvArmyView *self, const LvFinding *finding);

/* A new Division's stock units stand in until the player changes them or types others. */
void lv_army_view_note_stock (LvArmyView *self, LvDivision *division);
gboolean lv_army_view_has_only_stock (LvArmyView *self, const LvDivision *division);

G_END_DECLS

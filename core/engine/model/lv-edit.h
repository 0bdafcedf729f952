#pragma once

#include "core/engine/model/lv-roster.h"

G_BEGIN_DECLS

/* Edits. Each leaves its argument alone and returns a new value that shares what did not change. */

/* A unit's position in a roster. */
typedef struct
{
  guint division;
  guint unit;
} LvPlace;

/* A random id, so that two people's additions never collide. */
char *lv_id_new (void);

/* The same choices and names under new ids. */
LvUnit *lv_unit_duplicate (const LvUnit *unit);
LvDivision *lv_division_duplicate (const LvDivision *division);

LvUnit *lv_unit_set_upgrade (const LvUnit *unit, const char *upgrade, gboolean taken);

/* Gives an id to the list and to each unit that lacks one. */
LvRoster *lv_roster_mint_ids (const LvRoster *roster);

LvRoster *lv_roster_insert_division (const LvRoster *roster, guint index,
                                     const LvDivision *division);
LvRoster *lv_roster_replace_division (const LvRoster *roster, guint index,
                                      const LvDivision *division);

/* Also takes the Division out of every plan. */
LvRoster *lv_roster_remove_division (const LvRoster *roster, guint index);

/* @to is the index that the Division has afterwards. */
LvRoster *lv_roster_move_division (const LvRoster *roster, guint from, guint to);

gboolean lv_roster_find_unit (const LvRoster *roster, const char *id, LvPlace *place);
const LvUnit *lv_roster_get_unit (const LvRoster *roster, LvPlace place);
LvRoster *lv_roster_insert_unit (const LvRoster *roster, LvPlace place, const LvUnit *unit);
LvRoster *lv_roster_replace_unit (const LvRoster *roster, LvPlace place, const LvUnit *unit);
LvRoster *lv_roster_remove_unit (const LvRoster *roster, LvPlace place);

/* @to is the place that the unit has afterwards. */
LvRoster *lv_roster_move_unit (const LvRoster *roster, LvPlace from, LvPlace to);

/* Replaces the plan for @battle with @plan, or removes it if @plan is NULL. */
LvRoster *lv_roster_set_plan (const LvRoster *roster, const char *battle, const LvPlan *plan);

LvRoster *lv_roster_unlock (const LvRoster *roster);

/* What an opponent may see: no notes, plans or other programs' markup. */
LvRoster *lv_roster_for_opponent (const LvRoster *roster);

/* How many units, or Divisions, have each name. The names are lent by @roster. */
GHashTable *lv_roster_count_unit_names (const LvRoster *roster);
GHashTable *lv_roster_count_division_names (const LvRoster *roster);

/* The count of @name, which may be NULL, in such a table; and the same after adding one. */
guint lv_name_counts_get (GHashTable *counts, const char *name);
guint lv_name_counts_add (GHashTable *counts, const char *name);

G_END_DECLS

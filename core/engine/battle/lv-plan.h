#pragma once

#include "core/engine/battle/lv-reserves.h"

G_BEGIN_DECLS

/* Editing the saved plan for a battle, and formatting its figures. */

typedef enum
{
  LV_POST_TABLE,
  LV_POST_RESERVE,
  LV_POST_FLANK,
} LvPost;

/* @plan may be NULL, which leaves everything on the table. */
LvPost lv_plan_get_post (const LvPlan *plan, const LvDivision *division);

/* The list with one Division posted anew in @battle's plan, which is made if there is none. */
LvRoster *lv_plan_post (const LvReport *report, const LvBattleReport *battle, guint division,
                        LvPost post);

/* The list with @setup as @battle's plan. A Division that is still held back keeps its flank march,
 * if the rules count that as part of the reserve. */
LvRoster *lv_plan_adopt (const LvReport *report, const LvBattleReport *battle,
                         const LvSetup *setup);

/* Whether the saved plan holds back just what @setup does. */
gboolean lv_plan_follows (const LvReport *report, const LvBattleReport *battle,
                          const LvSetup *setup);

/* The modifier of a Division's flank march; NULL if the game has none. */
const LvCounter *lv_plan_get_flank_number (const LvReport *report, guint division);

/* "Encounter battle (roll 3–4)" */
char *lv_plan_dup_battle (const LvReport *report, const LvBattleReport *battle);

/* Of a saved plan: "7 units in reserve: legal", "5 units in reserve: 2 too few". */
char *lv_plan_dup_state (const LvReport *report, const LvBattleReport *battle);

/* Whether the battle would start with too few or too many units held back, or with all of them.
 * Without a saved plan, none are. */
gboolean lv_plan_needs_warning (const LvReport *report, const LvBattleReport *battle);

/* "At least 1/3 of 19 units: 7 to 19 in reserve.", and its standing if that needs a notice. */
char *lv_plan_dup_bounds (const LvReport *report, const LvBattleReport *battle);

/* The same without its standing. */
char *lv_plan_dup_arithmetic (const LvReport *report, const LvBattleReport *battle);

/* What the Divisions' sizes cost: "This battle needs 7 units in reserve; your smallest legal choice
 * is 9." NULL if they cost nothing. */
char *lv_plan_dup_cost (const LvReport *report, const LvBattleReport *battle);

/* "20 legal set-ups", for a result of lv_reserves_count(). */
char *lv_plan_dup_count (guint64 count);

/* "7 units, 310 points", or in a game without points "7 units". */
char *lv_plan_dup_strength (const LvReport *report, int units, int points);

/* "26th Division and Guard", naming at most @max_names of them; "Nothing in reserve". */
char *lv_setup_dup_names (const LvSetup *self, const LvReport *report, guint max_names);

G_END_DECLS

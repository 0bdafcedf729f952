#pragma once

#include "core/engine/rules/lv-report.h"

G_BEGIN_DECLS

/* Which Divisions can be held back in a battle. Answers are exact, and take time in proportion to
 * Divisions times units, however many set-ups there are. */

/* A choice of Divisions to hold back. */
typedef struct
{
  GArray *divisions; /* guint indices, ascending */
  int units;
  int points;
} LvSetup;

/* Where the player wants a Division. @pins below has one for each Division, or is NULL. */
typedef enum
{
  LV_PIN_NONE,
  LV_PIN_TABLE,
  LV_PIN_RESERVE,
} LvPin;

typedef enum
{
  LV_RANK_FEWEST_UNITS, /* held back; then the fewest points */
  LV_RANK_MOST_POINTS,  /* on the table; then the fewest units held back */
  LV_RANK_MOST_HELD,    /* the most units held back; then the most points */
} LvRanking;

/* The greatest count that is given exactly, because JSON's readers can hold it. */
#define LV_MAX_CHOICES (G_GUINT64_CONSTANT (1) << 53)

/* The legal set-up with the fewest units, then the fewest points; NULL if none is legal. */
LvSetup *lv_reserves_suggest (const LvReport *report, const LvBattleReport *battle);

/* The best @max legal set-ups (LvSetup), best first. */
GPtrArray *lv_reserves_rank (const LvReport *report, const LvBattleReport *battle,
                             const LvPin *pins, LvRanking ranking, guint max);

/* How many set-ups are legal; LV_MAX_CHOICES + 1 stands for any greater number. */
guint64 lv_reserves_count (const LvReport *report, const LvBattleReport *battle, const LvPin *pins);

gboolean lv_setup_holds (const LvSetup *self, guint division);
void lv_setup_free (LvSetup *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvSetup, lv_setup_free)

G_END_DECLS

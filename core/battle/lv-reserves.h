#pragma once

#include "core/rules/lv-report.h"

G_BEGIN_DECLS

/* A choice of Divisions to hold back. */
typedef struct
{
  GArray *divisions; /* guint indices, ascending */
  int units;
  int points;
} LvSetup;

/* The legal set-up with the fewest units, then the fewest points; NULL if none is legal. */
LvSetup *lv_reserves_suggest (const LvReport *report, const LvBattleReport *battle);

void lv_setup_free (LvSetup *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvSetup, lv_setup_free)

G_END_DECLS

#pragma once

#include "core/engine/rules/lv-check.h"

G_BEGIN_DECLS

/* The stages of lv_check(), in order. Each fills its part of the report and adds its findings. */
void lv_check_division (LvReport *report, guint index);
void lv_check_army (LvReport *report);
void lv_check_numbers (LvReport *report);

/* Adds a finding about a unit, a Division (@unit is LV_NOWHERE) or the list (both are). */
LvFinding *lv_check_add (LvReport *report, LvTag tag, LvStanding standing, int division, int unit,
                         const char *format, ...) G_GNUC_PRINTF (6, 7);

/* Adds LV_TAG_UNKNOWN_ENTRY: @sentence, which it takes, and the likeliest of @entries for @id. */
void lv_check_add_unknown (LvReport *report, int division, int unit, char *sentence,
                           const GPtrArray *entries, const char *id);

/* Notes that the list uses a value of @standing. */
static inline void
lv_check_use (LvReport *report, LvStanding standing)
{
  if (standing == LV_STANDING_PROVISIONAL)
    report->provisional = TRUE;
}

static inline void
lv_figure_add (LvFigure *sum, LvFigure part)
{
  sum->value += part.value;
  sum->standing = lv_standing_weakest (sum->standing, part.standing);
}

G_END_DECLS

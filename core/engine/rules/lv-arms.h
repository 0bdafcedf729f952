#pragma once

#include "core/engine/rules/lv-report.h"

G_BEGIN_DECLS

/* A list's totals by arm. A unit's arm follows from its type's symbol. */

typedef enum
{
  LV_ARM_INFANTRY,
  LV_ARM_CAVALRY,
  LV_ARM_ARTILLERY,
  LV_ARM_OTHER,
  LV_ARM_COMMAND, /* has points, but no units */
  LV_N_ARMS,
} LvArm;

typedef struct
{
  int units;
  int points;
} LvArmTotal;

/* The points of all the arms add up to the list's. */
void lv_report_total_arms (const LvReport *report, LvArmTotal totals[LV_N_ARMS]);

/* @type may be NULL. */
LvArm lv_unit_type_get_arm (const LvUnitType *type);

const char *lv_arm_get_label (LvArm arm);

G_END_DECLS

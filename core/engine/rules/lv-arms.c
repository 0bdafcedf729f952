#include "core/engine/rules/lv-arms.h"

#include "core/engine/base/lv-i18n.h"

LvArm
lv_unit_type_get_arm (const LvUnitType *type)
{
  switch (type != NULL ? type->symbol : LV_SYMBOL_OTHER)
    {
    case LV_SYMBOL_INFANTRY:
    case LV_SYMBOL_LIGHT_INFANTRY:
    case LV_SYMBOL_SKIRMISHERS:
      return LV_ARM_INFANTRY;
    case LV_SYMBOL_CAVALRY:
    case LV_SYMBOL_LIGHT_CAVALRY:
    case LV_SYMBOL_HEAVY_CAVALRY:
    case LV_SYMBOL_IRREGULAR_CAVALRY:
      return LV_ARM_CAVALRY;
    case LV_SYMBOL_ARTILLERY:
    case LV_SYMBOL_HEAVY_ARTILLERY:
    case LV_SYMBOL_HORSE_ARTILLERY:
      return LV_ARM_ARTILLERY;
    default:
      return LV_ARM_OTHER;
    }
}

void
lv_report_total_arms (const LvReport *report, LvArmTotal totals[LV_N_ARMS])
{
  memset (totals, 0, LV_N_ARMS * sizeof *totals);
  totals[LV_ARM_COMMAND].points = report->commander_points.value;
  for (guint i = 0; i < report->roster->n_divisions; i++)
    {
      const LvDivisionReport *division = &report->divisions[i];

      totals[LV_ARM_COMMAND].points += division->general_points.value;
      for (guint j = 0; j < division->division->n_units; j++)
        {
          LvArmTotal *total = &totals[lv_unit_type_get_arm (division->units[j].is.type)];

          total->units++;
          total->points += division->units[j].points.value;
        }
    }
}

const char *
lv_arm_get_label (LvArm arm)
{
  static const char *const labels[] = { N_ ("Infantry"), N_ ("Cavalry"), N_ ("Artillery"),
                                        N_ ("Other troops"), N_ ("Commanders") };

  return _ (labels[arm]);
}

#include "core/solve/lv-plan-repair.h"

#include "core/engine/battle/lv-plan.h"
#include "core/engine/rules/lv-check.h"
#include "core/solve/lv-program.h"
#include "core/solve/lv-steps.h"

/* Column i says whether Division i changes sides. */

static gboolean
is_held (const LvReport *report, const LvBattleReport *battle, guint index)
{
  LvPost post = lv_plan_get_post (battle->plan, report->roster->divisions[index]);

  return post == LV_POST_RESERVE
         || (post == LV_POST_FLANK
             && lv_pack_holds (report->pack, report->pack->reserves->flank_if));
}

/* The list with the solution's changes, which it then rules out as a whole. */
static LvReport *
take_solution (LvProgram *program, const LvReport *report, const LvBattleReport *battle)
{
  LvReport *after = lv_report_ref (report);
  guint same = lv_program_add_row (program, LV_NO_MIN, LV_NO_MAX);

  for (guint i = 0; i < report->roster->n_divisions; i++)
    if (lv_program_get_column (program, i) > 0)
      {
        g_autoptr (LvReport) before = after;
        g_autoptr (LvRoster) roster =
            lv_plan_post (before, lv_report_get_battle (before, battle->rule->entry.id), i,
                          is_held (report, battle, i) ? LV_POST_TABLE : LV_POST_RESERVE);

        after = lv_check_again (before, roster);
        lv_program_add (program, same, i, 1);
      }
  lv_program_bound_row (program, same, LV_NO_MIN, lv_program_get_row (program, same) - 1);
  return after;
}

void
lv_plan_find_repairs (const LvReport *report, const LvBattleReport *battle, GPtrArray *repairs)
{
  g_autoptr (LvProgram) program = lv_program_new (NULL);
  guint reserve = lv_program_add_row (program, battle->min_units - battle->plan_units,
                                      battle->max_units - battle->plan_units);
  guint changes = lv_program_add_row (program, LV_NO_MIN, LV_NO_MAX);
  guint moved = lv_program_add_row (program, LV_NO_MIN, LV_NO_MAX);

  for (guint i = 0; i < report->roster->n_divisions; i++)
    {
      int units = report->divisions[i].reserve_units;
      int change = is_held (report, battle, i) ? -units : units;

      lv_program_add_column (program, 1, LV_RANK_USUAL, change);
      lv_program_add (program, reserve, i, change);
      lv_program_add (program, changes, i, 1);
      lv_program_add (program, moved, i, units);
    }

  while (repairs->len < LV_MAX_REPAIRS
         && lv_program_minimise (program, changes, LV_EFFORT_PROOF) == LV_OUTCOME_BEST)
    {
      lv_program_minimise (program, moved, LV_EFFORT_BRIEF);

      g_autoptr (LvReport) after = take_solution (program, report, battle);
      if (!lv_report_get_battle (after, battle->rule->entry.id)->plan_is_legal)
        return;
      g_ptr_array_add (repairs, lv_repair_new_for_plan (report, after, battle->rule->entry.id));
      lv_program_release (program);
    }
}

#include "core/solve/lv-mend.h"

/* A player adds at the end, so what stands earlier has been in the list longer. */
static guint
add_seniority (LvModel *model)
{
  guint row = lv_program_add_row (model->program, LV_NO_MIN, LV_NO_MAX);
  int last = (int) model->origin->roster->n_divisions - 1;

  for (guint i = 0; i < model->variables->len; i++)
    {
      const LvVariable *variable = lv_model_get_variable (model, i);

      if (variable->harm > 0 && variable->move.division != LV_NOWHERE)
        lv_program_add (model->program, row, variable->column, last - variable->move.division);
    }
  return row;
}

LvOutcome
lv_mend (LvModel *model)
{
  const LvReport *origin = model->origin;

  lv_program_release (model->program);

  LvOutcome outcome = lv_program_minimise (model->program, model->harm, LV_EFFORT_PROOF);
  if (!lv_outcome_is_solved (outcome))
    return outcome;

  lv_program_minimise (model->program, add_seniority (model), LV_EFFORT_BRIEF);
  if (origin->limit > 0 && origin->points.value > origin->limit)
    {
      if (lv_goal_get_leeway (model->goal, (LvFault){ LV_TAG_OVER_LIMIT, LV_NOWHERE }) > 0)
        lv_program_minimise (model->program, model->points, LV_EFFORT_BRIEF);
      else
        lv_program_maximise (model->program, model->points, LV_EFFORT_BRIEF);
    }
  return outcome;
}

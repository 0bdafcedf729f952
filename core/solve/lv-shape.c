#include "core/solve/lv-shape.h"

#include "core/engine/rules/lv-arms.h"

#define ONE_IN_FOR_BACKBONE 2
#define ONE_IN_FOR_ARM 10

enum
{
  HARM_PER_UNIT_OUT_OF_PROPORTION = 3,
  HARM_PER_UNIT_OFF_CENTRE = 2,
  HARM_SECOND_CHOICE = 1,
  HARM_REPEATED_DIVISION = 2,
};

static gboolean
is_backbone (const LvModel *model, const LvHome *home)
{
  const GPtrArray *types = model->origin->army->divisions;

  return types->len > 0 && home->listed->report->is.division == types->pdata[0];
}

/* A row that should be at least 0, and a column of @weight that makes up for it where it is not. */
static guint
add_soft_row (LvModel *model, int min, int weight, int harm, guint *column)
{
  guint row = lv_program_add_row (model->program, min, LV_NO_MAX);
  guint slack = lv_program_add_column (model->program, LV_MAX_UNITS, LV_RANK_USUAL, 0);

  lv_program_add (model->program, row, slack, weight);
  lv_program_add (model->program, model->harm, slack, harm);
  if (column != NULL)
    *column = slack;
  return row;
}

guint
lv_shape_add_proportions (LvModel *model)
{
  guint total = lv_program_add_row (model->program, LV_NO_MIN, LV_NO_MAX);

  /* The backbone takes the turn of the units that are of no arm. */
  for (LvArm arm = 0; arm <= LV_ARM_OTHER; arm++)
    {
      int one_in = arm == LV_ARM_OTHER ? ONE_IN_FOR_BACKBONE : ONE_IN_FOR_ARM;
      g_autofree gboolean *members = g_new0 (gboolean, model->variables->len);
      gboolean possible = FALSE;
      guint slack;

      for (guint i = 0; i < model->variables->len; i++)
        {
          const LvVariable *each = lv_model_get_variable (model, i);

          members[i] =
              each->unit != NULL
              && (arm == LV_ARM_OTHER ? is_backbone (model, each->home)
                                      : lv_unit_type_get_arm (each->unit->report->is.type) == arm);
          possible |= members[i] && each->max > 0;
        }
      if (!possible)
        continue;

      guint row = add_soft_row (model, 0, one_in, HARM_PER_UNIT_OUT_OF_PROPORTION, &slack);
      lv_program_add (model->program, total, slack, 1);
      for (guint i = 0; i < model->variables->len; i++)
        if (lv_model_get_variable (model, i)->unit != NULL)
          lv_program_add (model->program, row, lv_model_get_variable (model, i)->column,
                          one_in * members[i] - 1);
    }
  return total;
}

/* A Division's first slot is its main body, which may as well be full. */
static void
centre_slot (LvModel *model, const LvHome *home, int index)
{
  const LvSlotReport *slot = &home->listed->report->slots[index];
  int twice = slot->min + (slot->max != LV_UNLIMITED ? slot->max : 3 * MAX (slot->min, 1));
  guint few = add_soft_row (model, 0, 1, HARM_PER_UNIT_OFF_CENTRE, NULL);
  guint many = add_soft_row (model, 0, 1, HARM_PER_UNIT_OFF_CENTRE, NULL);

  lv_program_add (model->program, few, home->column, -(twice / 2));
  lv_program_add (model->program, many, home->column,
                  index == 0 ? twice - slot->min : (twice + 1) / 2);
  for (guint i = 0; i < home->members->len; i++)
    {
      const LvVariable *member =
          lv_model_get_variable (model, g_array_index (home->members, guint, i));

      if (member->slot != index)
        continue;
      lv_program_add (model->program, few, member->column, 1);
      lv_program_add (model->program, many, member->column, -1);
      if (member->role == LV_ROLE_ADD && !g_str_equal (member->kind->type, slot->slot->types[0]))
        lv_program_add (model->program, model->harm, member->column, HARM_SECOND_CHOICE);
    }
}

void
lv_shape_add_divisions (LvModel *model)
{
  g_autoptr (GHashTable) repeats = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < model->homes->len; i++)
    {
      const LvHome *home = model->homes->pdata[i];
      gpointer row;

      for (guint slot = 0; slot < home->listed->report->n_slots; slot++)
        centre_slot (model, home, (int) slot);

      if (is_backbone (model, home))
        continue;
      if (!g_hash_table_lookup_extended (repeats, home->listed, NULL, &row))
        {
          row = GUINT_TO_POINTER (add_soft_row (model, -1, 1, HARM_REPEATED_DIVISION, NULL));
          g_hash_table_insert (repeats, (gpointer) home->listed, row);
        }
      lv_program_add (model->program, GPOINTER_TO_UINT (row), home->column, -1);
    }
}

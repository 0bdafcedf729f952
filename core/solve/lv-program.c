#include "core/solve/lv-program-private.h"

static void
row_clear (gpointer data)
{
  g_array_unref (((Row *) data)->summands);
}

LvProgram *
lv_program_new (GCancellable *cancellable)
{
  LvProgram *self = g_new0 (LvProgram, 1);

  self->columns = g_array_new (FALSE, FALSE, sizeof (Column));
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  g_array_set_clear_func (self->rows, row_clear);
  g_set_object (&self->cancellable, cancellable);
  return self;
}

void
lv_program_free (LvProgram *self)
{
  g_array_unref (self->columns);
  g_array_unref (self->rows);
  g_clear_object (&self->cancellable);
  g_free (self);
}

guint
lv_program_add_column (LvProgram *self, int max, LvColumnRank rank, int likeness)
{
  g_array_append_vals (self->columns, &(Column){ max, rank, likeness }, 1);
  return self->columns->len - 1;
}

guint
lv_program_add_row (LvProgram *self, int min, int max)
{
  Row row = { { min, max }, { min, max }, g_array_new (FALSE, FALSE, sizeof (Summand)), -1 };

  g_array_append_val (self->rows, row);
  return self->rows->len - 1;
}

void
lv_program_add (LvProgram *self, guint row, guint column, int factor)
{
  if (factor != 0)
    g_array_append_vals (ROW (self, row)->summands, &(Summand){ column, factor }, 1);
}

void
lv_program_bound_row (LvProgram *self, guint row, int min, int max)
{
  ROW (self, row)->given = ROW (self, row)->held = (Range){ min, max };
}

void
lv_program_release (LvProgram *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    ROW (self, i)->held = ROW (self, i)->given;
  for (guint i = 0; i < self->columns->len; i++)
    COLUMN (self, i)->dropped = FALSE;
}

void
lv_program_bound_column (LvProgram *self, guint column, int max)
{
  COLUMN (self, column)->max = max;
}

guint
lv_program_count_columns (const LvProgram *self)
{
  return self->columns->len;
}

void
lv_program_start_with (LvProgram *self, guint row, guint column)
{
  if (ROW (self, row)->start < 0)
    ROW (self, row)->start = (int) column;
}

int
lv_program_get_column (const LvProgram *self, guint column)
{
  return COLUMN (self, column)->value;
}

int
lv_program_get_row (const LvProgram *self, guint row)
{
  const Row *terms = ROW (self, row);
  gint64 sum = 0;

  for (guint i = 0; i < terms->summands->len; i++)
    sum += (gint64) SUMMAND (terms, i)->factor * COLUMN (self, SUMMAND (terms, i)->column)->value;
  return (int) CLAMP (sum, LV_NO_MIN, LV_NO_MAX);
}

int
lv_program_get_max (const LvProgram *self, guint column)
{
  return COLUMN (self, column)->dropped ? 0 : COLUMN (self, column)->max;
}

gboolean
lv_program_solution_fits (const LvProgram *self)
{
  for (guint i = 0; i < self->columns->len; i++)
    if (COLUMN (self, i)->value > lv_program_get_max (self, i))
      return FALSE;
  for (guint i = 0; i < self->rows->len; i++)
    {
      int sum = lv_program_get_row (self, i);

      if (sum < ROW (self, i)->held.min || sum > ROW (self, i)->held.max)
        return FALSE;
    }
  return TRUE;
}

int
lv_gcd (int a, int b)
{
  return b == 0 ? ABS (a) : lv_gcd (b, a % b);
}

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* An integer program, solved by GLPK. Columns are whole numbers from 0 up. Rows are sums of them,
 * and each may be bounded, optimised or both. The last solution is kept, and is where the next
 * search starts if it still fits. A program belongs to one thread. */

typedef struct LvProgram LvProgram;

#define LV_NO_MIN (-G_MAXINT)
#define LV_NO_MAX G_MAXINT

/* Columns of a higher rank are made whole first. */
typedef enum
{
  LV_RANK_FOLLOWS,
  LV_RANK_USUAL,
  LV_RANK_LEADS,
} LvColumnRank;

/* Effort is counted in work done and not in seconds, so that answers are the same on any machine.
 * Only one that is many times slower than usual meets the limit on time that backs this up. */
typedef enum
{
  LV_EFFORT_PROOF, /* until the best is proved, for about a second on an ordinary list */
  LV_EFFORT_BRIEF, /* for matters of taste */
} LvEffort;

typedef enum
{
  LV_OUTCOME_BEST,
  LV_OUTCOME_FOUND, /* the search was cut short, with a solution */
  LV_OUTCOME_IMPOSSIBLE,
  LV_OUTCOME_GAVE_UP, /* cut short or cancelled, with none */
} LvOutcome;

#define lv_outcome_is_solved(outcome) ((outcome) <= LV_OUTCOME_FOUND)

/* @cancellable may be NULL. */
LvProgram *lv_program_new (GCancellable *cancellable);
void lv_program_free (LvProgram *self);

/* Columns of one @likeness and one cost are nearly interchangeable. The search settles how many of
 * them it wants before it settles which, and so does not try every choice among equals. */
guint lv_program_add_column (LvProgram *self, int max, LvColumnRank rank, int likeness);
guint lv_program_add_row (LvProgram *self, int min, int max);
void lv_program_add (LvProgram *self, guint row, guint column, int factor);

void lv_program_bound_row (LvProgram *self, guint row, int min, int max);
void lv_program_bound_column (LvProgram *self, guint column, int max);
guint lv_program_count_columns (const LvProgram *self);

/* The greatest common divisor. */
int lv_gcd (int a, int b);

/* A hint: the search starts with @column, which must cost nothing, making up all of @row. */
void lv_program_start_with (LvProgram *self, guint row, guint column);

/* What one of these achieves is held, so each further one only chooses among equals. */
LvOutcome lv_program_minimise (LvProgram *self, guint row, LvEffort effort);
LvOutcome lv_program_maximise (LvProgram *self, guint row, LvEffort effort);

/* Lets go of all that is held. */
void lv_program_release (LvProgram *self);

/* In the last solution. */
int lv_program_get_column (const LvProgram *self, guint column);
int lv_program_get_row (const LvProgram *self, guint row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvProgram, lv_program_free)

G_END_DECLS

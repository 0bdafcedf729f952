#pragma once

#include "core/solve/lv-program.h"

G_BEGIN_DECLS

typedef struct
{
  int max;
  LvColumnRank rank;
  int likeness;
  int value;
  gboolean dropped; /* it cannot be used while what was achieved is held */
} Column;

typedef struct
{
  guint column;
  int factor;
} Summand;

typedef struct
{
  int min;
  int max;
} Range;

typedef struct
{
  Range given;
  Range held;
  GArray *summands;
  int start; /* a column, or -1 */
} Row;

struct LvProgram
{
  GArray *columns;
  GArray *rows;
  gboolean has_solution;
  GCancellable *cancellable;
};

#define COLUMN(self, index) (&g_array_index ((self)->columns, Column, index))
#define ROW(self, index) (&g_array_index ((self)->rows, Row, index))
#define SUMMAND(row, index) (&g_array_index ((row)->summands, Summand, index))

/* 0 for a column that is dropped. */
int lv_program_get_max (const LvProgram *self, guint column);

gboolean lv_program_solution_fits (const LvProgram *self);

G_END_DECLS

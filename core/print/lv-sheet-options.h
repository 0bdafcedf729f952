#pragma once

#include "core/print/lv-paper.h"

G_BEGIN_DECLS

/* All zero is the roster, on the usual paper, with nothing left out. */
typedef struct
{
  const char *battle; /* the id of a battle type, for its battle sheet (PDF and XML only) */
  LvPaper paper;
  gboolean for_opponent; /* leaves out notes and reserve plans, from the embedded list too */
} LvSheetOptions;

G_END_DECLS

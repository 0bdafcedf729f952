#pragma once

#include "core/collection/lv-collection.h"
#include "core/print/lv-paper.h"

G_BEGIN_DECLS

/* All but the first come only as pages. */
typedef enum
{
  LV_SHEET_SINGLE,     /* the roster, or one battle's sheet */
  LV_SHEET_TOURNAMENT, /* the roster, each battle's sheet, the opponent's copy and the reminders */
  LV_SHEET_LABELS,     /* to stick on bases */
  LV_SHEET_CARDS,
  LV_SHEET_PACKING, /* which figures to take */
} LvSheetKind;

/* Of a label or card, in millimetres. */
typedef struct
{
  int width;
  int height;
} LvCutSize;

/* All zero is the roster, on the usual paper, with nothing left out. */
typedef struct
{
  const char *battle; /* the id of a battle type, for its battle sheet (PDF and XML only) */
  LvPaper paper;
  gboolean for_opponent; /* leaves out notes and reserve plans, from the embedded list too */
  gboolean large_print;  /* not for labels and cards */
  LvSheetKind kind;
  LvCutSize size;                 /* zero for the usual one */
  const LvCollection *collection; /* for the packing list; lent, or NULL */
} LvSheetOptions;

typedef struct
{
  LvCutSize least;
  LvCutSize usual;
  LvCutSize most;
} LvCutSizes;

/* "Roster", "Base labels" */
const char *lv_sheet_kind_get_label (LvSheetKind kind);

/* NULL unless @kind is cut up. */
const LvCutSizes *lv_sheet_kind_get_sizes (LvSheetKind kind);

G_END_DECLS

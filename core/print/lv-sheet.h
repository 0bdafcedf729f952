#pragma once

#include "core/engine/battle/lv-plan.h"
#include "core/engine/rules/lv-report.h"
#include "core/print/lv-sheet-options.h"

G_BEGIN_DECLS

/* What a sheet says, in the user's language and before any layout: the pages and the XML export are
 * both made from it. Its texts are lent, and those that a list has no use for are NULL. */

/* A row of boxes to tick. */
typedef struct
{
  int count;
  int shaded_from; /* the first box that is shaded, from 1; or 0 */
} LvBoxes;

typedef struct
{
  const char *key; /* untranslated */
  const char *label;
  const char *text;
  LvFigure figure;
  LvBoxes losses;
} LvSheetFigure;

typedef struct
{
  const char *title; /* or NULL */
  const char *text;
} LvSheetNote;

typedef enum
{
  LV_COLUMN_NAME,
  LV_COLUMN_BRIGADE,
  LV_COLUMN_NOTE,
  LV_COLUMN_TYPE,
  LV_COLUMN_GRADE,
  LV_COLUMN_STAT,
  LV_COLUMN_BASES,
  LV_COLUMN_DISORDER, /* a box for each base; its text is what they lead to */
  LV_COLUMN_TRACK,    /* boxes by one of the pack's tracks, and no text */
  LV_COLUMN_POINTS,
} LvColumnKind;

typedef struct
{
  LvColumnKind kind;
  const char *key; /* untranslated */
  const char *title;
  const LvStat *stat;
} LvColumn;

typedef struct
{
  const LvDivisionReport *report;
  const char *title;
  const char *details; /* its type and General, a line each */
  const char *numbers; /* "Breaks at 3", "Flank march −3", a line each */
  const char *points;
  LvBoxes losses;
  const char **cells; /* see lv_sheet_get_cell() */
} LvSheetDivision;

typedef enum
{
  LV_SETUP_SAVED,
  LV_SETUP_SUGGESTED,
  LV_SETUP_NONE,     /* no choice of Divisions is legal */
  LV_SETUP_WITHHELD, /* from the opponent */
} LvSetupSource;

/* Where the Divisions start one type of battle. */
typedef struct
{
  const LvBattleReport *battle;
  LvSetupSource source;
  gboolean legal;
  LvPost *posts; /* one for each Division */
  int units;     /* that count as held back */
  const char *title;
  const char *bounds;  /* "Die 3–4 · hold back 7–19 units" */
  const char *summary; /* "Saved plan: 9 units held back" */
} LvSheetSetup;

typedef struct
{
  LvReport *report;
  LvRoster *roster;       /* as it is handed over: naming its pack, and without what is left out */
  LvSheetOptions options; /* with no defaults left open; see `battle` for that */

  const char *title;
  const char *byline;
  const char *rules;
  const char *event;
  const char *verdict;
  const char *points;
  const char *check_code;
  const char *notice; /* says once what is provisional or rests on a ruling */
  const char *commander;
  const char *commander_points;

  GArray *figures;     /* LvSheetFigure: the army's numbers */
  GPtrArray *findings; /* LvFinding */
  GArray *columns;     /* LvColumn */
  LvSheetDivision *divisions;
  guint n_divisions;
  GArray *setups;             /* LvSheetSetup: on a battle sheet, just its own */
  const LvSheetSetup *battle; /* NULL unless it is a battle sheet */
  GArray *reminders;          /* LvSheetNote */
  GArray *key;                /* LvSheetNote: what its terms mean */
  GArray *small_print;        /* LvSheetNote: its pack and credit */

  /* Private. */
  GPtrArray *owned;
  guint standings; /* a bit for each that something on it has */
} LvSheet;

#define LV_SEPARATOR " · "

/* The boxes of a battle sheet's turn track. It is a length of paper, not a limit of the game. */
#define LV_TURN_TRACK_LENGTH 16

/* A row that would have more boxes is left out. */
#define LV_MAX_TICK_BOXES 40

/* @options may be NULL. Fails if they name a battle that the game does not have, or a size that is
 * out of range. */
LvSheet *lv_sheet_new (const LvReport *report, const LvSheetOptions *options, GError **error);
void lv_sheet_free (LvSheet *self);

const char *lv_sheet_get_cell (const LvSheet *self, guint division, guint unit, guint column);

/* The Divisions that @setup has at @post: "26th Division, Cossacks". NULL if there are none. */
char *lv_sheet_dup_placed (const LvSheet *self, const LvSheetSetup *setup, LvPost post);

/* "In reserve". Where nothing is told of the set-up, the table is "Order of battle". */
const char *lv_sheet_setup_get_heading (const LvSheetSetup *setup, LvPost post);

/* Several @lines, or NULL, run together as one. */
char *lv_sheet_dup_on_one_line (const char *lines);

/* None unless @column is one of boxes. */
LvBoxes lv_sheet_get_boxes (const LvSheet *self, const LvUnitReport *unit, const LvColumn *column);

/* "Error", "Accepted" or "Warning". */
const char *lv_sheet_get_finding_label (const LvFinding *finding);

/* @report without the notes and reserve plans, nor the findings that would give those away. */
LvReport *lv_report_dup_for_opponent (const LvReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvSheet, lv_sheet_free)

G_END_DECLS

#pragma once

#include "core/engine/rules/lv-report.h"

G_BEGIN_DECLS

/* A list as it was read, in the rows that the review screen, the desk and a reply show. Like units
 * from one line share a row. */

typedef enum
{
  LV_LIST_ROW_HEADING, /* the Commander, or a Division with its General */
  LV_LIST_ROW_UNITS,
} LvListRowKind;

typedef struct
{
  LvListRowKind kind;
  char *title;  /* "3 × Regular Line Infantry" */
  char *names;  /* those that the player gave, or NULL */
  char *points; /* or NULL */
  guint line;   /* or 0 */
  gboolean faulty;
} LvListRow;

/* The rows (LvListRow), in the list's order. */
GPtrArray *lv_list_rows_new (const LvReport *report);

G_END_DECLS

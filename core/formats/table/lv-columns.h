#pragma once

#include "core/formats/text/lv-keywords.h"
#include "core/io/lv-table.h"

G_BEGIN_DECLS

/* What the columns of a list's table hold, by their heads. Starts zeroed. */

#define LV_MAX_HEADS 40

typedef struct
{
  gboolean found;
  int places[LV_N_KEYWORDS]; /* where each stands, or -1 */
  LvKeyword kinds[LV_MAX_HEADS];
  char *const *heads;
  int n_heads;
} LvColumns;

/* A row of heads names the unit and something else about it. */
gboolean lv_columns_are_heads (char *const *cells);

/* Reads row @index of @rows (LvTableRow), which must outlive @self. */
gboolean lv_columns_read (LvColumns *self, const GPtrArray *rows, guint index, GError **error);

/* LV_KEYWORD_NONE for a column of remarks, or of anything that has no keyword. */
LvKeyword lv_columns_get_kind (const LvColumns *self, int column);

G_END_DECLS

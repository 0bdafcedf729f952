#pragma once

#include "core/formats/text/lv-lines.h"

G_BEGIN_DECLS

/* Whether @text is a table: it has a row of column heads. */
gboolean lv_text_is_table (const char *text);

/* A table's rows as lines for the list reader, each Division's together. */
LvLines *lv_table_to_lines (const char *text, GError **error);

G_END_DECLS

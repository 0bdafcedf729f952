#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Reads rows straight from a database's pages (sqlite.org/fileformat.html), so that a damaged page
 * costs only the rows on it. SQLite itself stops at the first damage, and the library that
 * distributions ship does not include its recovery extension. WITHOUT ROWID tables are not read. */

/* The bytes of the database at @path, with what has been committed to its log. */
GBytes *lv_sql_pages_read (const char *path, GError **error);

typedef struct
{
  guint32 application_id;
  guint32 version;
} LvSqlHeader;

/* Zeros if @pages are too short to have one. */
LvSqlHeader lv_sql_pages_get_header (GBytes *pages);

typedef struct
{
  int type; /* SQLITE_NULL, SQLITE_INTEGER and so on */
  gint64 integer;
  double real;
  const char *data; /* of a text or a blob; not terminated */
  gsize size;
} LvSqlValue;

typedef struct
{
  const char *table; /* NULL if the pages that would tell are damaged */
  gint64 rowid;
  const LvSqlValue *values;
  guint n_values;
} LvSqlRow;

typedef void (*LvSqlRowFunc) (const LvSqlRow *row, gpointer data);

/* Calls @func for each row that can be read, and last for those that are not where their table
 * expects them. A row whose bytes have changed may be among them. */
void lv_sql_pages_foreach_row (GBytes *pages, LvSqlRowFunc func, gpointer data);

G_END_DECLS

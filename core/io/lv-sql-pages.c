#include "core/io/lv-sql-pages.h"

#include "core/io/lv-file.h"
#include "core/io/lv-sql-private.h"

#define PAGE LV_SQL_PAGE_SIZE
#define MAX_DATABASE_BYTES (2000 * LV_MIB)
#define MAX_TREE_DEPTH 20

/* The database's header, at the start of page 1. */
enum
{
  FREE_LIST_AT = 32,
  VERSION_AT = 60,
  APPLICATION_ID_AT = 68,
  HEADER_SIZE = 100,
};

/* A table's pages. */
enum
{
  INTERIOR_PAGE = 5,
  LEAF_PAGE = 13,
  N_CELLS_AT = 3,
  LAST_CHILD_AT = 8,
  LEAF_CELLS_AT = 8,
  INTERIOR_CELLS_AT = 12,
  MAX_LOCAL = PAGE - 35, /* of a row's bytes on its leaf; the rest are on overflow pages */
  MIN_LOCAL = (PAGE - 12) * 32 / 255 - 23,
};

/* The log. */
enum
{
  LOG_SALT_AT = 16,
  LOG_SUM_AT = 24,
  LOG_HEADER_SIZE = 32,
  FRAME_COMMIT_AT = 4,
  FRAME_SALT_AT = 8,
  FRAME_SUM_AT = 16,
  FRAME_HEADER_SIZE = 24,
  FRAME_SIZE = FRAME_HEADER_SIZE + PAGE,
};

static guint64
read_number (const guint8 *bytes, guint size)
{
  guint64 number = 0;

  for (guint i = 0; i < size; i++)
    number = number << 8 | bytes[i];
  return number;
}

/* The log */

static void
add_to_sum (guint32 sum[2], const guint8 *bytes, gsize size, gboolean big_endian)
{
  for (gsize i = 0; i < size / 4; i++)
    {
      guint32 word = read_number (bytes + 4 * i, 4);

      sum[i % 2] += (big_endian ? word : GUINT32_SWAP_LE_BE (word)) + sum[1 - i % 2];
    }
}

/* Where the last transaction ends that was written whole. */
static gsize
find_last_commit (const guint8 *log, gsize size)
{
  guint32 sum[2] = { 0, 0 };
  gsize end = 0;

  if (size < LOG_HEADER_SIZE)
    return 0;

  gboolean big_endian = log[3] & 1;

  add_to_sum (sum, log, LOG_SUM_AT, big_endian);
  for (gsize at = LOG_HEADER_SIZE; at + FRAME_SIZE <= size; at += FRAME_SIZE)
    {
      const guint8 *frame = log + at;

      add_to_sum (sum, frame, FRAME_SALT_AT, big_endian);
      add_to_sum (sum, frame + FRAME_HEADER_SIZE, PAGE, big_endian);
      if (memcmp (frame + FRAME_SALT_AT, log + LOG_SALT_AT, 8) != 0
          || read_number (frame + FRAME_SUM_AT, 8) != ((guint64) sum[0] << 32 | sum[1]))
        break;
      if (read_number (frame + FRAME_COMMIT_AT, 4) != 0)
        end = at + FRAME_SIZE;
    }
  return end;
}

static void
apply_log (GArray *image, GBytes *log)
{
  gsize size;
  const guint8 *bytes = g_bytes_get_data (log, &size);
  gsize end = find_last_commit (bytes, size);

  if (end == 0)
    return;

  gsize n_pages = read_number (bytes + end - FRAME_SIZE + FRAME_COMMIT_AT, 4);

  g_array_set_size (image, MIN (n_pages, MAX_DATABASE_BYTES / PAGE) * PAGE);
  for (gsize at = LOG_HEADER_SIZE; at < end; at += FRAME_SIZE)
    {
      gsize number = read_number (bytes + at, 4);

      if (number >= 1 && number <= image->len / PAGE)
        memcpy (image->data + (number - 1) * PAGE, bytes + at + FRAME_HEADER_SIZE, PAGE);
    }
}

GBytes *
lv_sql_pages_read (const char *path, GError **error)
{
  /* SQLite keeps the log beside the file that a link leads to. */
  g_autofree char *target = lv_file_follow_links (path);
  g_autofree char *log_path = g_strconcat (target, "-wal", NULL);
  g_autoptr (GBytes) log = lv_file_read (log_path, MAX_DATABASE_BYTES, NULL);
  g_autoptr (GBytes) file = lv_file_read (path, MAX_DATABASE_BYTES, error);

  if (file == NULL || log == NULL)
    return g_steal_pointer (&file);

  GArray *image = g_array_new (FALSE, TRUE, 1);

  g_array_append_vals (image, g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  apply_log (image, log);

  gsize size = image->len;

  return g_bytes_new_take (g_array_free (image, FALSE), size);
}

LvSqlHeader
lv_sql_pages_get_header (GBytes *pages)
{
  gsize size;
  const guint8 *bytes = g_bytes_get_data (pages, &size);

  if (size < HEADER_SIZE)
    return (LvSqlHeader){ 0 };
  return (LvSqlHeader){ read_number (bytes + APPLICATION_ID_AT, 4),
                        read_number (bytes + VERSION_AT, 4) };
}

/* Rows */

/* What the pages above a page say of it. */
typedef struct
{
  const char *table; /* its name, or `free_page`; NULL if no page leads here */
  gint64 after;      /* its rowids are above this */
  gint64 last;       /* and at most this */
} Claim;

typedef struct
{
  const guint8 *bytes;
  guint n_pages;
  Claim *claims; /* by page number */
  GStringChunk *names;
} Scan;

typedef enum
{
  ROWS_IN_PLACE = 1 << 0,
  ROWS_ASTRAY = 1 << 1, /* their page is not claimed, or not for their rowid */
} Rows;

static const char free_page[] = "";
static const char schema_table[] = "sqlite_master";

/* NULL if the file has no such page. */
static const guint8 *
get_page (const Scan *scan, guint64 number)
{
  return number >= 1 && number <= scan->n_pages ? scan->bytes + (number - 1) * PAGE : NULL;
}

static const guint8 *
get_page_header (const Scan *scan, guint64 number)
{
  return get_page (scan, number) + (number == 1 ? HEADER_SIZE : 0);
}

/* Where a page's @index-th cell begins; NULL after the last, and the page's end for a bad one. */
static const guint8 *
get_cell (const Scan *scan, guint64 number, guint index)
{
  const guint8 *page = get_page (scan, number);
  const guint8 *header = get_page_header (scan, number);
  gsize at = header - page + (*header == INTERIOR_PAGE ? INTERIOR_CELLS_AT : LEAF_CELLS_AT)
             + 2 * (gsize) index;

  if (index >= read_number (header + N_CELLS_AT, 2) || at + 2 > PAGE)
    return NULL;
  return page + MIN (read_number (page + at, 2), PAGE);
}

static gboolean
read_varint (const guint8 **at, const guint8 *end, guint64 *number)
{
  *number = 0;
  for (guint i = 0; *at < end; i++)
    {
      guint8 byte = *(*at)++;

      *number = i < 8 ? *number << 7 | (byte & 0x7f) : *number << 8 | byte;
      if (i == 8 || byte < 0x80)
        return TRUE;
    }
  return FALSE;
}

/* Gathers a row's @size bytes, from @at on its leaf and then from its overflow pages. */
static GByteArray *
read_payload (const Scan *scan, const guint8 *at, const guint8 *end, guint64 size)
{
  g_autoptr (GByteArray) payload = g_byte_array_new ();
  guint64 local = size <= MAX_LOCAL ? size : MIN_LOCAL + (size - MIN_LOCAL) % (PAGE - 4);
  guint64 next;

  if (local > MAX_LOCAL)
    local = MIN_LOCAL;
  if (size == 0 || size > (guint64) scan->n_pages * PAGE
      || local + (local < size ? 4 : 0) > (gsize) (end - at))
    return NULL;

  g_byte_array_append (payload, at, local);
  next = local < size ? read_number (at + local, 4) : 0;
  while (payload->len < size)
    {
      const guint8 *page = get_page (scan, next);

      if (page == NULL)
        return NULL;
      g_byte_array_append (payload, page + 4, MIN (size - payload->len, PAGE - 4));
      next = read_number (page, 4);
    }
  return next == 0 ? g_steal_pointer (&payload) : NULL;
}

/* Reads a value of SQLite's serial @type, and moves @at past it. */
static gboolean
read_value (guint64 type, const guint8 **at, const guint8 *end, LvSqlValue *value)
{
  static const guint sizes[] = { 0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0 };
  guint64 size = type < G_N_ELEMENTS (sizes) ? sizes[type] : (type - 12) / 2;

  if (type == 10 || type == 11 || size > (gsize) (end - *at))
    return FALSE;

  *value = (LvSqlValue){ SQLITE_INTEGER, .data = (const char *) *at, .size = size };
  if (type == 0)
    value->type = SQLITE_NULL;
  else if (type >= 12)
    value->type = type % 2 == 0 ? SQLITE_BLOB : SQLITE_TEXT;
  else if (type >= 8)
    value->integer = type == 9;
  else
    {
      guint64 sign = (guint64) 1 << (8 * size - 1);

      value->integer = (gint64) ((read_number (*at, size) ^ sign) - sign);
    }
  if (type == 7)
    {
      value->type = SQLITE_FLOAT;
      memcpy (&value->real, &value->integer, sizeof value->real);
    }
  *at += size;
  return TRUE;
}

/* NULL unless the values fill @payload exactly. */
static GArray *
read_values (const GByteArray *payload)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (LvSqlValue));
  const guint8 *types = payload->data, *end = payload->data + payload->len;
  const guint8 *body, *at;
  guint64 header_size, type;
  LvSqlValue value;

  if (!read_varint (&types, end, &header_size) || header_size > payload->len)
    return NULL;

  at = body = payload->data + header_size;
  while (types < body)
    {
      if (!read_varint (&types, body, &type) || !read_value (type, &at, end, &value))
        return NULL;
      g_array_append_val (values, value);
    }
  return at == end && values->len > 0 ? g_steal_pointer (&values) : NULL;
}

static void
read_leaf (const Scan *scan, guint number, Rows wanted, LvSqlRowFunc func, gpointer data)
{
  const Claim *claim = &scan->claims[number];
  const guint8 *end = get_page (scan, number) + PAGE;
  const guint8 *at;

  for (guint i = 0; (at = get_cell (scan, number, i)) != NULL; i++)
    {
      g_autoptr (GByteArray) payload = NULL;
      g_autoptr (GArray) values = NULL;
      guint64 size, rowid;

      if (!read_varint (&at, end, &size) || !read_varint (&at, end, &rowid))
        continue;

      gboolean in_place = (gint64) rowid > claim->after && (gint64) rowid <= claim->last;

      if ((wanted & (in_place ? ROWS_IN_PLACE : ROWS_ASTRAY)) != 0
          && (payload = read_payload (scan, at, end, size)) != NULL
          && (values = read_values (payload)) != NULL)
        func (&(LvSqlRow){ claim->table, (gint64) rowid, &g_array_index (values, LvSqlValue, 0),
                           values->len },
              data);
    }
}

/* Which table each page belongs to */

static void
claim_tree (Scan *scan, guint64 number, Claim claim, guint depth)
{
  const guint8 *page = get_page (scan, number);
  const guint8 *cell;

  if (page == NULL || scan->claims[number].table != NULL || depth > MAX_TREE_DEPTH)
    return;

  scan->claims[number] = claim;
  if (*get_page_header (scan, number) != INTERIOR_PAGE || claim.table == free_page)
    return;

  /* A cell is a child's number, and the last rowid under that. */
  for (guint i = 0; (cell = get_cell (scan, number, i)) != NULL; i++)
    {
      const guint8 *key = cell + MIN (4, page + PAGE - cell);
      guint64 last;

      if (!read_varint (&key, page + PAGE, &last))
        continue;
      claim_tree (scan, read_number (cell, 4), (Claim){ claim.table, claim.after, (gint64) last },
                  depth + 1);
      claim.after = (gint64) last;
    }
  claim_tree (scan, read_number (get_page_header (scan, number) + LAST_CHILD_AT, 4), claim,
              depth + 1);
}

static void
claim_root (Scan *scan, guint64 number, const char *table)
{
  claim_tree (scan, number, (Claim){ table, G_MININT64, G_MAXINT64 }, 0);
}

/* A @row of the schema is a kind, a name, a table's name, a root page and a script. */
static void
claim_table (const LvSqlRow *row, gpointer data)
{
  Scan *scan = data;
  const LvSqlValue *values = row->values;

  if (row->n_values == 5 && values[1].type == SQLITE_TEXT && values[3].type == SQLITE_INTEGER)
    claim_root (scan, values[3].integer,
                g_string_chunk_insert_len (scan->names, values[1].data, values[1].size));
}

/* Free pages may still hold rows that were deleted. */
static void
claim_free_pages (Scan *scan)
{
  guint64 trunk = read_number (scan->bytes + FREE_LIST_AT, 4);
  const guint8 *page;

  while ((page = get_page (scan, trunk)) != NULL && scan->claims[trunk].table == NULL)
    {
      guint64 n = read_number (page + 4, 4);

      if (n > PAGE / 4 - 2)
        return;
      scan->claims[trunk].table = free_page;
      for (gsize i = 0; i < n; i++)
        claim_root (scan, read_number (page + 8 + 4 * i, 4), free_page);
      trunk = read_number (page, 4);
    }
}

/* A page that a table leads to is read even if the byte that gives its kind is damaged. */
static gboolean
is_leaf (const Scan *scan, guint number)
{
  guint8 kind = *get_page_header (scan, number);

  if (scan->claims[number].table == NULL)
    return kind == LEAF_PAGE;
  return scan->claims[number].table != free_page && kind != INTERIOR_PAGE;
}

void
lv_sql_pages_foreach_row (GBytes *pages, LvSqlRowFunc func, gpointer data)
{
  guint n_pages = g_bytes_get_size (pages) / PAGE;
  g_autofree Claim *claims = g_new0 (Claim, n_pages + 1);
  g_autoptr (GStringChunk) names = g_string_chunk_new (PAGE);
  Scan scan = { g_bytes_get_data (pages, NULL), n_pages, claims, names };

  if (n_pages == 0)
    return;

  claim_root (&scan, 1, schema_table);
  for (guint number = 1; number <= n_pages; number++)
    if (claims[number].table == schema_table && is_leaf (&scan, number))
      read_leaf (&scan, number, ROWS_IN_PLACE | ROWS_ASTRAY, claim_table, &scan);
  claim_free_pages (&scan);

  for (Rows rows = ROWS_IN_PLACE; rows <= ROWS_ASTRAY; rows++)
    for (guint number = 1; number <= n_pages; number++)
      if (is_leaf (&scan, number))
        read_leaf (&scan, number, rows, func, data);
}

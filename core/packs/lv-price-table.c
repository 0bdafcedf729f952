#include "core/packs/lv-price-table.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/model/lv-roster.h"
#include "core/io/lv-table.h"

#include "core/packs/lv-price-grid.h"

typedef enum
{
  COLUMN_TYPE,
  COLUMN_GRADE,
  COLUMN_SIZE,
  COLUMN_POINTS,
  COLUMN_ARMY, /* the first that a table may lack */
  COLUMN_CONFIRMED,
  N_COLUMNS,
} Column;

static const char *const column_names[N_COLUMNS] = { "type",   "grade", "size",
                                                     "points", "army",  "confirmed" };

/* An officer has no id, and goes by the name of its element. */
static const char *
get_owner_key (const LvPack *pack, LvPackPath owner)
{
  if (lv_record_is_entry (lv_pack_path_get_record (owner)))
    return ((const LvEntry *) lv_pack_path_resolve (owner, pack))->id;
  return owner.steps[0].field->name;
}

typedef struct
{
  const LvPack *pack;
  GString *csv;
} Writer;

static void
write_price (LvPackPath path, gpointer item, gpointer data)
{
  const Writer *writer = data;
  const LvPrice *price = lv_pack_path_get_price (path, writer->pack);
  g_autofree char *points = NULL;

  if (price == NULL || !writer->pack->has_points)
    return;

  /* A price for a size that the type does not come in has no effect, and could not be imported. */
  LvPriceCell cell = { lv_pack_path_parent (path), price->army, price->grade, price->size };

  if (price->size != NULL
      && lv_price_cell_get (writer->pack, &cell, &(LvFigure){ 0 }) == LV_CELL_CLOSED)
    return;
  points = g_strdup_printf ("%d", price->points);
  lv_table_append_row (writer->csv,
                       (const char *[N_COLUMNS]){
                           [COLUMN_TYPE] = get_owner_key (writer->pack, cell.owner),
                           [COLUMN_GRADE] = price->grade,
                           [COLUMN_SIZE] = price->size == NULL && price->grade != NULL
                                               ? LV_DEFAULT_SIZE
                                               : price->size,
                           [COLUMN_POINTS] = points,
                           [COLUMN_ARMY] = price->army,
                           [COLUMN_CONFIRMED] = price->standing == LV_STANDING_USER ? "yes" : NULL,
                       },
                       N_COLUMNS);
}

GBytes *
lv_price_table_write (const LvPack *pack)
{
  Writer writer = { pack, g_string_new (NULL) };

  lv_table_append_row (writer.csv, column_names, N_COLUMNS);
  lv_pack_walk (pack, LV_PACK_ROOT, write_price, &writer);
  /* Excel reads UTF-8 only after a byte order mark, which scripts would rather not meet. */
  if (!g_str_is_ascii (writer.csv->str))
    g_string_prepend (writer.csv, "\xef\xbb\xbf");
  return g_string_free_to_bytes (writer.csv);
}

typedef struct
{
  const LvTableRow *row;
  LvPriceCell cell;
  int points;
  gboolean confirmed;
} Line;

typedef struct
{
  const LvPack *pack;
  int columns[N_COLUMNS]; /* where each is in the table, or -1 */
  GArray *lines;
  GHashTable *seen; /* a cell's key to its index in `lines` */
} Reader;

static const char *
get_text (const Reader *reader, const Line *line, Column column)
{
  return lv_table_row_get (line->row, reader->columns[column]);
}

/* Puts the place before the cause that @error has. Returns FALSE. */
static gboolean
locate (const Reader *reader, const Line *line, Column column, GError **error)
{
  g_prefix_error (error, _ ("Row %u, column %d (%s): "), line->row->number,
                  reader->columns[column] + 1, column_names[column]);
  return FALSE;
}

G_GNUC_PRINTF (5, 6)
static gboolean
refuse (const Reader *reader, const Line *line, Column column, GError **error, const char *format,
        ...)
{
  g_autofree char *cause = NULL;
  va_list args;

  va_start (args, format);
  cause = g_strdup_vprintf (format, args);
  va_end (args);
  lv_fail (error, LV_ERROR_INVALID, 0, "%s", cause);
  return locate (reader, line, column, error);
}

/* Leaves @id NULL for a blank cell. */
static gboolean
read_entry (const Reader *reader, const Line *line, Column column, const GPtrArray *entries,
            const char **id, GError **error)
{
  const char *text = get_text (reader, line, column);
  const LvEntry *entry = *text != '\0' ? lv_pack_find_named (reader->pack, entries, text) : NULL;

  if (*text != '\0' && entry == NULL)
    return refuse (reader, line, column, error, _ ("“%s” is not in this pack."), text);
  *id = entry != NULL ? entry->id : NULL;
  return TRUE;
}

typedef enum
{
  MATCH_KEY_EXACTLY,
  MATCH_NAME,
  MATCH_KEY,
  N_MATCHES,
} Match;

static gboolean
find_item (const LvPack *pack, const char *text, LvPackPath *out)
{
  g_autoptr (GArray) items = lv_pack_list_priced_items (pack);

  for (Match match = 0; match < N_MATCHES; match++)
    for (guint i = 0; i < items->len; i++)
      {
        LvPackPath path = g_array_index (items, LvPackPath, i);
        g_autofree char *name = match == MATCH_NAME ? lv_pack_path_dup_name (path, pack)
                                                    : g_strdup (get_owner_key (pack, path));

        if (match == MATCH_KEY_EXACTLY ? g_str_equal (text, name)
                                       : lv_pack_names_match (text, name))
          {
            *out = path;
            return TRUE;
          }
      }
  return FALSE;
}

static gboolean
read_cell (const Reader *reader, Line *line, GError **error)
{
  const LvPack *pack = reader->pack;
  const char *text = get_text (reader, line, COLUMN_TYPE);
  const LvUnitType *type = lv_pack_find_named (pack, pack->types, text);
  LvPriceCell *cell = &line->cell;

  if (!read_entry (reader, line, COLUMN_GRADE, pack->grades, &cell->grade, error)
      || !read_entry (reader, line, COLUMN_SIZE, pack->sizes, &cell->size, error)
      || !read_entry (reader, line, COLUMN_ARMY, pack->armies, &cell->army, error))
    return FALSE;
  if (g_strcmp0 (cell->size, LV_DEFAULT_SIZE) == 0)
    cell->size = NULL;

  if (type != NULL && cell->grade != NULL)
    cell->owner = lv_pack_path_find (LV_PACK_ROOT, pack, "unit-type", type->entry.id);
  else if (find_item (pack, text, &cell->owner))
    return (cell->grade == NULL && cell->size == NULL)
           || refuse (reader, line, cell->grade != NULL ? COLUMN_GRADE : COLUMN_SIZE, error,
                      _ ("“%s” has one price, with no grade or size."), text);
  else if (type != NULL)
    return refuse (reader, line, COLUMN_GRADE, error, _ ("A unit’s price needs a grade."));
  else if (*text == '\0')
    return refuse (reader, line, COLUMN_TYPE, error, _ ("This cannot be left empty."));
  else
    return refuse (reader, line, COLUMN_TYPE, error, _ ("“%s” is not in this pack."), text);
  return TRUE;
}

static gboolean
read_confirmed (const Reader *reader, Line *line, GError **error)
{
  /* Spreadsheets write a ticked box in their own language. */
  static const char *const yes[] = { "yes", "y",         "x",   "1",    "1.0", "1,0",  "true", "✓",
                                     "✔",   "confirmed", "oui", "vrai", "ja",  "wahr", NULL };
  static const char *const no[] = { "",      "no",  "n",    "-",    "0",      "0.0", "0,0",
                                    "false", "non", "faux", "nein", "falsch", NULL };
  const char *text = get_text (reader, line, COLUMN_CONFIRMED);
  g_autofree char *word = g_ascii_strdown (text, -1);

  line->confirmed = g_strv_contains (yes, word);
  return line->confirmed || g_strv_contains (no, word)
         || refuse (reader, line, COLUMN_CONFIRMED, error,
                    _ ("“%s” is unclear. Write “yes”, or leave it empty."), text);
}

static gboolean
read_line (Reader *reader, const LvTableRow *row, GError **error)
{
  Line line = { row };
  const char *points = get_text (reader, &line, COLUMN_POINTS);
  g_autofree char *key = NULL;
  gpointer index;

  if (!read_cell (reader, &line, error) || !read_confirmed (reader, &line, error))
    return FALSE;
  if (*points == '\0')
    return refuse (reader, &line, COLUMN_POINTS, error,
                   _ ("It is empty. Write a price, or “-” to remove the price."));
  if (!lv_price_parse (points, &line.points, error))
    return locate (reader, &line, COLUMN_POINTS, error);

  key = g_strdup_printf ("%p %p %p %p", lv_pack_path_resolve (line.cell.owner, reader->pack),
                         (gconstpointer) line.cell.grade, (gconstpointer) line.cell.size,
                         (gconstpointer) line.cell.army);
  if (g_hash_table_lookup_extended (reader->seen, key, NULL, &index))
    {
      Line *earlier = &g_array_index (reader->lines, Line, GPOINTER_TO_UINT (index));

      earlier->confirmed |= line.confirmed;
      return earlier->points == line.points
             || refuse (reader, &line, COLUMN_POINTS, error,
                        _ ("Row %u gives another price for the same thing."), earlier->row->number);
    }
  g_hash_table_insert (reader->seen, g_steal_pointer (&key), GUINT_TO_POINTER (reader->lines->len));
  g_array_append_val (reader->lines, line);
  return TRUE;
}

static gboolean
read_header (Reader *reader, const LvTableRow *row)
{
  int columns[N_COLUMNS];

  for (Column column = 0; column < N_COLUMNS; column++)
    if ((columns[column] = lv_table_row_find (row, column_names[column])) < 0
        && column < COLUMN_ARMY)
      return FALSE;
  memcpy (reader->columns, columns, sizeof columns);
  return TRUE;
}

static gboolean
read_rows (Reader *reader, const GPtrArray *rows, GError **error)
{
  const LvTableRow *header = NULL;

  /* A workbook's other worksheets may hold anything. */
  for (guint i = 0; i < rows->len; i++)
    {
      const LvTableRow *row = rows->pdata[i];

      if (read_header (reader, row))
        header = row;
      else if (header != NULL && header->worksheet == row->worksheet
               && !read_line (reader, row, error))
        return FALSE;
    }

  if (header == NULL)
    return lv_fail (error, LV_ERROR_WRONG_KIND, 0,
                    _ ("It is not a price table: no row has the headings “type”, “grade”, “size” "
                       "and “points”."));
  return reader->lines->len > 0
         || lv_fail (error, LV_ERROR_EMPTY, 0, _ ("The table has no prices."));
}

/* A price is set before those that may be worked out from it, so that a row which merely repeats
 * the result leaves its cell following. */
static int
compare_lines (gconstpointer a, gconstpointer b)
{
  const LvPriceCell *first = &((const Line *) a)->cell, *second = &((const Line *) b)->cell;

  return 2 * ((first->size != NULL) - (second->size != NULL)) + (first->army != NULL)
         - (second->army != NULL);
}

static gboolean
apply_line (const Reader *reader, const Line *line, LvPack *pack, GError **error)
{
  LvFigure shown = { 0 };
  LvCellState state = lv_price_cell_get (pack, &line->cell, &shown);
  gboolean same = (state == LV_CELL_OWN || state == LV_CELL_DERIVED) && shown.value == line->points;

  if (same && !line->confirmed)
    return TRUE;
  if (!lv_price_cell_set (pack, &line->cell, line->points, error))
    return locate (reader, line, COLUMN_SIZE, error);
  if (line->points == LV_NO_PRICE
      && lv_price_cell_get (pack, &line->cell, &shown) == LV_CELL_DERIVED && state != LV_CELL_OWN)
    return refuse (reader, line, COLUMN_POINTS, error,
                   _ ("This price is worked out from another, so it cannot be removed by itself."));
  return TRUE;
}

LvPack *
lv_price_table_apply (const LvPack *pack, const GPtrArray *rows, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (Line));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (LvPack) copy = NULL;
  Reader reader = { .pack = pack, .lines = lines, .seen = seen };

  if (!pack->has_points)
    {
      lv_fail (error, LV_ERROR_WRONG_KIND, 0, _ ("“%s” is played without points."),
               lv_pack_text (pack, pack->name));
      return NULL;
    }
  if (!read_rows (&reader, rows, error))
    return NULL;

  copy = lv_pack_copy (pack);
  g_array_sort (lines, compare_lines);
  for (guint i = 0; i < lines->len; i++)
    if (!apply_line (&reader, &g_array_index (lines, Line, i), copy, error))
      return NULL;
  lv_pack_seal (copy);
  return g_steal_pointer (&copy);
}

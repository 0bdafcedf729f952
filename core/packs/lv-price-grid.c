#include "core/packs/lv-price-grid.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/model/lv-roster.h"
#include "core/engine/rules/lv-prices.h"
#include "core/io/lv-table.h"
#include "core/packs/lv-pack-edit.h"

static GPtrArray *
get_rows (const LvPack *pack, const LvPriceCell *cell)
{
  return lv_pack_path_get_siblings (lv_pack_path_child (cell->owner, "price", 0), pack);
}

static LvPrice *
find_own_row (const LvPack *pack, const LvPriceCell *cell)
{
  const LvPrice *row = lv_prices_find (get_rows (pack, cell), cell->army, cell->grade, cell->size);

  return row != NULL && g_strcmp0 (row->army, cell->army) == 0 ? (LvPrice *) row : NULL;
}

static LvSize *
get_size (const LvPack *pack, const LvPriceCell *cell)
{
  return lv_entries_find (pack->sizes, cell->size != NULL ? cell->size : LV_DEFAULT_SIZE);
}

static gboolean
is_unit_cell (const LvPriceCell *cell)
{
  return (lv_pack_path_get_record (cell->owner)->flags & LV_RECORD_GRADED_PRICES) != 0;
}

LvCellState
lv_price_cell_get (const LvPack *pack, const LvPriceCell *cell, LvFigure *out)
{
  gconstpointer owner = lv_pack_path_resolve (cell->owner, pack);
  const LvPrice *row;

  if (owner == NULL || !pack->has_points)
    return LV_CELL_CLOSED;
  if (is_unit_cell (cell))
    {
      const LvUnitType *type = owner;
      const LvGrade *grade = lv_entries_find (pack->grades, cell->grade);
      const LvSize *size = get_size (pack, cell);

      if (grade == NULL || size == NULL || (type->bases != 0 && cell->size != NULL))
        return LV_CELL_CLOSED;
      if (find_own_row (pack, cell) == NULL)
        return lv_price_unit (pack, cell->army, type, grade, size, out) ? LV_CELL_DERIVED
                                                                        : LV_CELL_EMPTY;
    }

  row = lv_prices_find (get_rows (pack, cell), cell->army, cell->grade, cell->size);
  if (row == NULL)
    return LV_CELL_EMPTY;
  *out = (LvFigure){ row->points, row->standing };
  return row == find_own_row (pack, cell) ? LV_CELL_OWN : LV_CELL_DERIVED;
}

char *
lv_price_cell_describe (const LvPack *pack, const LvPriceCell *cell)
{
  g_autofree char *owner = lv_pack_path_dup_name (cell->owner, pack);

  if (cell->grade == NULL)
    return g_steal_pointer (&owner);
  return g_strjoin (", ", owner, lv_pack_get_entry_name (pack, pack->grades, cell->grade),
                    lv_pack_get_entry_name (pack, pack->sizes, cell->size), NULL);
}

/* "50" or "50 pts". */
static gboolean
parse_points (const char *text, int *points)
{
  static const char *const units[] = { "point", "points", "pt",  "pts",
                                       "punkt", "punkte", "pkt", NULL };
  gsize length = strspn (text, "0123456789");
  g_autofree char *unit = lv_text_fold (text + length);
  g_autofree char *figure = g_strndup (text, length);

  return lv_table_parse_int (
      g_strv_contains (units, g_strstrip (g_strdelimit (unit, ".", ' '))) ? figure : text, points);
}

gboolean
lv_price_parse (const char *text, int *points, GError **error)
{
  static const char *const blanks[] = { "", "-", "–", "—", "−", "n/a", "N/A", NULL };
  g_autofree char *clean = lv_text_clean_line (text);

  if (clean == NULL || g_strv_contains (blanks, g_strstrip (clean)))
    *points = LV_NO_PRICE;
  else if (!parse_points (clean, points))
    return lv_fail (error, LV_ERROR_INVALID, 0, _ ("“%s” is not a whole number of points."), clean);
  else if (*points < 0 || *points > LV_MAX_PACK_NUMBER)
    return lv_fail (error, LV_ERROR_INVALID, 0, _ ("The price is %s, but it must be from 0 to %d."),
                    clean, LV_MAX_PACK_NUMBER);
  return TRUE;
}

gboolean
lv_price_cell_set (LvPack *pack, const LvPriceCell *cell, int points, GError **error)
{
  GPtrArray *rows = get_rows (pack, cell);
  LvPrice *row = find_own_row (pack, cell);
  LvFigure shown;
  guint index;

  if (points == LV_NO_PRICE)
    {
      if (g_ptr_array_find (rows, row, &index))
        lv_records_remove (&lv_price_record, rows, index);
      return TRUE;
    }
  if (lv_price_cell_get (pack, cell, &shown) == LV_CELL_CLOSED)
    {
      g_autofree char *name = lv_pack_path_dup_name (cell->owner, pack);

      return lv_fail (error, LV_ERROR_INVALID, 0, _ ("“%s” comes in one size only."), name);
    }

  if (row == NULL)
    {
      row = lv_record_new (&lv_price_record);
      row->army = g_strdup (cell->army);
      row->grade = g_strdup (cell->grade);
      row->size = g_strdup (cell->size);
      g_ptr_array_add (rows, row);
    }
  row->standing = lv_standing_confirm (row->standing, row->points != points);
  row->points = points;
  return TRUE;
}

void
lv_price_cell_confirm (LvPack *pack, const LvPriceCell *cell)
{
  GPtrArray *rows = get_rows (pack, cell);
  LvPrice *row = (LvPrice *) lv_prices_find (rows, cell->army, cell->grade, cell->size);
  LvFigure shown;
  LvCellState state = lv_price_cell_get (pack, cell, &shown);

  if (state == LV_CELL_CLOSED || state == LV_CELL_EMPTY)
    return;
  if (row == NULL)
    {
      LvSize *size = get_size (pack, cell);

      size->price_standing = lv_standing_confirm (size->price_standing, FALSE);
      row = (LvPrice *) lv_prices_find (rows, cell->army, cell->grade, NULL);
    }
  row->standing = lv_standing_confirm (row->standing, FALSE);
}

gboolean
lv_price_cell_unconfirm (LvPack *pack, const LvPriceCell *cell)
{
  LvPrice *row = find_own_row (pack, cell);

  if (row == NULL || (row->standing != LV_STANDING_USER && row->standing != LV_STANDING_HOUSE))
    return FALSE;
  row->standing = LV_STANDING_PROVISIONAL;
  return TRUE;
}

GArray *
lv_pack_list_priced_items (const LvPack *pack)
{
  GArray *paths = g_array_new (FALSE, FALSE, sizeof (LvPackPath));
  const LvPackPath officers[] = {
    lv_pack_path_child (LV_PACK_ROOT, "general", 0),
    lv_pack_path_child (LV_PACK_ROOT, "commander", 0),
  };

  g_array_append_vals (paths, officers, G_N_ELEMENTS (officers));
  for (guint i = 0; i < pack->upgrades->len; i++)
    {
      LvPackPath path = lv_pack_path_child (LV_PACK_ROOT, "upgrade", i);

      g_array_append_val (paths, path);
    }
  return paths;
}

static const char *
get_grade_id (const LvPack *pack, guint index)
{
  return ((const LvEntry *) pack->grades->pdata[index])->id;
}

void
lv_price_grid_confirm (LvPack *pack, const char *army, const char *size)
{
  g_autoptr (GArray) items = lv_pack_list_priced_items (pack);

  for (guint t = 0; t < pack->types->len; t++)
    {
      LvPriceCell cell = { lv_pack_path_child (LV_PACK_ROOT, "unit-type", t), army, NULL, size };

      lv_pack_edit_confirm (pack, cell.owner, FALSE, TRUE);
      for (guint g = 0; g < pack->grades->len; g++)
        {
          cell.grade = get_grade_id (pack, g);
          lv_price_cell_confirm (pack, &cell);
        }
    }
  for (guint i = 0; i < items->len; i++)
    {
      LvPriceCell cell = { g_array_index (items, LvPackPath, i), army };

      lv_pack_edit_confirm (pack, cell.owner, FALSE, TRUE);
      lv_price_cell_confirm (pack, &cell);
    }
  lv_pack_edit_confirm (
      pack, lv_pack_path_find (LV_PACK_ROOT, pack, "size", size != NULL ? size : LV_DEFAULT_SIZE),
      FALSE, TRUE);
}

gboolean
lv_pack_names_match (const char *a, const char *b)
{
  g_autofree char *first = lv_pack_make_id (a);
  g_autofree char *second = lv_pack_make_id (b);

  return *first != '\0' && g_str_equal (first, second);
}

gpointer
lv_pack_find_named (const LvPack *pack, const GPtrArray *entries, const char *text)
{
  gpointer found = lv_entries_find (entries, text);

  if (found != NULL)
    return found;
  /* Names come before ids, which a renamed entry has kept from its old name. */
  for (guint i = 0; i < entries->len; i++)
    {
      LvEntry *entry = entries->pdata[i];

      if (lv_pack_names_match (text, entry->name)
          || lv_pack_names_match (text, lv_pack_name (pack, entry)))
        return entry;
      if (found == NULL && lv_pack_names_match (text, entry->id))
        found = entry;
    }
  return found;
}

typedef struct
{
  LvPack *pack;
  const LvPriceCell *corner;
  GArray *owners;    /* LvPackPath: the grid's rows */
  guint next_owner;  /* the row that the next line fills, unless it names one */
  GPtrArray *grades; /* ids: the columns that the block's prices go to */
} Paste;

/* A spreadsheet separates cells with tabs. A row copied from a PDF has only spaces, and may begin
 * with a name of several words. */
static GStrv
split_line (const char *line, gboolean tabbed)
{
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();
  g_autoptr (GString) name = g_string_new (NULL);
  g_auto (GStrv) words = NULL;
  GStrv word;
  int points;

  if (tabbed)
    return g_strsplit (*line != '\0' ? line : " ", "\t", -1);
  words = lv_text_split_words (line);
  for (word = words; word != NULL && *word != NULL && !g_ascii_isdigit (**word)
                     && !lv_price_parse (*word, &points, NULL);
       word++)
    g_string_append_printf (name, "%s%s", name->len > 0 ? " " : "", *word);
  if (name->len > 0 || word == NULL || *word == NULL)
    g_strv_builder_add (cells, name->str);
  if (word != NULL)
    g_strv_builder_addv (cells, (const char **) word);
  return g_strv_builder_end (cells);
}

static gboolean
read_heading (Paste *paste, const char *line)
{
  g_auto (GStrv) cells =
      strchr (line, '\t') != NULL ? g_strsplit (line, "\t", -1) : lv_text_split_words (line);
  g_autoptr (GPtrArray) grades = g_ptr_array_new ();

  for (guint i = 0; cells[i] != NULL; i++)
    {
      const LvEntry *grade =
          lv_pack_find_named (paste->pack, paste->pack->grades, g_strstrip (cells[i]));

      if (grade != NULL)
        g_ptr_array_add (grades, grade->id);
      else if (i > 0) /* the first may head the column of names */
        return FALSE;
    }
  if (grades->len == 0)
    return FALSE;
  g_ptr_array_set_size (paste->grades, 0);
  g_ptr_array_extend (paste->grades, grades, NULL, NULL);
  return TRUE;
}

/* Whether @text names one of the grid's rows, which then comes next. */
static gboolean
read_row_name (Paste *paste, const char *text)
{
  for (guint i = 0; i < paste->owners->len; i++)
    {
      LvPackPath owner = g_array_index (paste->owners, LvPackPath, i);
      g_autofree char *name = lv_pack_path_dup_name (owner, paste->pack);

      if (lv_pack_names_match (text, name)
          || lv_pack_path_resolve (owner, paste->pack)
                 == lv_entries_find (paste->pack->types, text))
        {
          paste->next_owner = i;
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
paste_cell (Paste *paste, guint column, const char *text, GError **error)
{
  LvPriceCell cell = *paste->corner;
  int points;

  if (!lv_price_parse (text, &points, error))
    return FALSE;
  if (paste->next_owner >= paste->owners->len || column >= paste->grades->len)
    return points == LV_NO_PRICE
           || lv_fail (error, LV_ERROR_INVALID, 0, _ ("It falls outside the grid."));
  cell.owner = g_array_index (paste->owners, LvPackPath, paste->next_owner);
  cell.grade = paste->grades->pdata[column];
  return lv_price_cell_set (paste->pack, &cell, points, error);
}

static gboolean
paste_line (Paste *paste, guint number, GStrv cells, GError **error)
{
  int points;
  guint first =
      !lv_price_parse (cells[0], &points, NULL) && read_row_name (paste, cells[0]) ? 1 : 0;

  for (guint i = first; cells[i] != NULL; i++)
    if (!paste_cell (paste, i - first, cells[i], error))
      {
        g_prefix_error (error, _ ("Row %u, column %u of the pasted block: "), number, i + 1);
        return FALSE;
      }
  paste->next_owner++;
  return TRUE;
}

static GArray *
list_types (const LvPack *pack)
{
  GArray *paths = g_array_new (FALSE, FALSE, sizeof (LvPackPath));

  for (guint i = 0; i < pack->types->len; i++)
    {
      LvPackPath path = lv_pack_path_child (LV_PACK_ROOT, "unit-type", i);

      g_array_append_val (paths, path);
    }
  return paths;
}

gboolean
lv_price_grid_paste (LvPack *pack, const LvPriceCell *corner, const char *block, GError **error)
{
  g_autoptr (GArray) owners =
      is_unit_cell (corner) ? list_types (pack) : lv_pack_list_priced_items (pack);
  g_autoptr (GPtrArray) grades = g_ptr_array_new ();
  g_auto (GStrv) lines = g_regex_split_simple ("\r\n|\r|\n", block, 0, 0);
  Paste paste = { pack, corner, owners, 0, grades };
  guint n_lines = g_strv_length (lines);

  while (
      paste.next_owner < owners->len
      && !lv_pack_path_equal (g_array_index (owners, LvPackPath, paste.next_owner), corner->owner))
    paste.next_owner++;
  if (is_unit_cell (corner))
    for (guint g = lv_pack_path_get_index (
             lv_pack_path_find (LV_PACK_ROOT, pack, "grade", corner->grade));
         g < pack->grades->len; g++)
      g_ptr_array_add (grades, (gpointer) get_grade_id (pack, g));
  else
    g_ptr_array_add (grades, NULL);

  /* The break that ends the last row starts no new one. */
  while (n_lines > 0 && *lines[n_lines - 1] == '\0')
    n_lines--;
  for (guint i = 0; i < n_lines; i++)
    {
      g_auto (GStrv) cells = split_line (lines[i], strchr (block, '\t') != NULL);

      if (!(i == 0 && is_unit_cell (corner) && read_heading (&paste, lines[i]))
          && !paste_line (&paste, i + 1, cells, error))
        return FALSE;
    }
  return TRUE;
}

#include "core/collection/lv-collection-table.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/io/lv-table.h"

/* By this mark, spreadsheets know UTF-8. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef enum
{
  COLUMN_NAME,
  COLUMN_TYPE,
  COLUMN_ARMY,
  COLUMN_COUNT,
  COLUMN_BASES,
  COLUMN_PAINTED,
  N_COLUMNS,
} Column;

/* Every language's words are read in any locale. The first is the one that is written. */
static const char *const heads[N_COLUMNS][8] = {
  [COLUMN_NAME] = { "name", "regiment", "nom" },
  [COLUMN_TYPE] = { "type", "unit type", "typ", "truppengattung" },
  [COLUMN_ARMY] = { "army", "nation", "armee" },
  [COLUMN_COUNT] = { "count", "quantity", "qty", "units", "nombre", "quantite", "anzahl" },
  [COLUMN_BASES] = { "bases", "stands", "socles", "basen" },
  [COLUMN_PAINTED] = { "painted", "peint", "bemalt" },
};
#define TOTAL "total, totals, total:, sum, summe, gesamt"
#define YES "yes, y, x, 1, true, oui, vrai, ja, wahr"
#define NO "no, n, -, 0, false, non, faux, nein, falsch"

static gboolean
find_columns (const LvTableRow *row, int *columns)
{
  for (Column column = 0; column < N_COLUMNS; column++)
    {
      columns[column] = -1;
      for (guint i = 0; columns[column] < 0 && heads[column][i] != NULL; i++)
        columns[column] = lv_table_row_find (row, heads[column][i]);
    }
  return columns[COLUMN_TYPE] >= 0 && columns[COLUMN_COUNT] >= 0;
}

/* Whether @cell is one of the @forms, which have commas between them and may be NULL. */
static gboolean
is_among (const char *cell, const char *forms)
{
  g_autofree char *wanted = lv_text_fold (cell);
  g_auto (GStrv) each = g_strsplit (forms != NULL ? forms : "", ",", -1);

  for (guint i = 0; each[i] != NULL; i++)
    {
      g_autofree char *form = lv_text_fold (g_strstrip (each[i]));

      if (g_str_equal (form, wanted))
        return TRUE;
    }
  return FALSE;
}

static gboolean
goes_by (const LvEntry *entry, const LvPack *pack, const char *cell)
{
  if (is_among (cell, entry->id) || is_among (cell, entry->name) || is_among (cell, entry->aliases))
    return TRUE;

  for (guint i = 0; i < pack->translations->len; i++)
    {
      const GPtrArray *phrases = ((const LvTranslation *) pack->translations->pdata[i])->phrases;

      for (guint j = 0; j < phrases->len; j++)
        {
          const LvPhrase *phrase = phrases->pdata[j];

          if (g_strcmp0 (phrase->source, entry->name) == 0 && is_among (cell, phrase->text))
            return TRUE;
        }
    }
  return FALSE;
}

/* The id in @entries, the pack's types or armies, that @cell means; or NULL. A period word counts
 * if it can mean only one, as "Hussars" and "Russian" do. */
static const char *
look_up (const LvPack *pack, const GPtrArray *entries, const char *cell)
{
  const char *found = NULL;

  if (lv_entries_find (entries, cell) != NULL)
    return cell;
  for (guint i = 0; i < entries->len; i++)
    if (goes_by (entries->pdata[i], pack, cell))
      return ((const LvEntry *) entries->pdata[i])->id;

  for (guint i = 0; i < pack->words->len; i++)
    {
      const LvWord *word = pack->words->pdata[i];
      const char *const army[] = { word->army, NULL };
      const char *const *ids = entries == pack->armies ? army : (const char *const *) word->types;

      if (ids == NULL || ids[0] == NULL || !is_among (cell, word->text))
        continue;
      if (ids[1] != NULL || (found != NULL && !g_str_equal (found, ids[0])))
        return NULL;
      found = ids[0];
    }
  return found;
}

static gboolean
read_entry (const LvPack *pack, const GPtrArray *entries, const char **id, guint row,
            GError **error)
{
  const char *found = look_up (pack, entries, *id);

  if (found != NULL)
    {
      *id = found;
      return TRUE;
    }

  g_autofree const char **ids = g_new0 (const char *, entries->len + 1);
  for (guint i = 0; i < entries->len; i++)
    ids[i] = ((const LvEntry *) entries->pdata[i])->id;

  const char *nearest = lv_text_find_nearest (*id, ids);
  g_autofree char *shown = lv_text_abridge (*id);
  g_autofree char *choices = nearest != NULL ? g_strdup (nearest) : lv_text_join_or (ids);

  return lv_fail (error, LV_ERROR_INVALID, row,
                  entries == pack->armies ? _ ("The rule pack has no army “%s”. Write %s.")
                                          : _ ("The rule pack has no unit type “%s”. Write %s."),
                  shown, choices);
}

static gboolean
read_number (const LvTableRow *row, const int *columns, Column column, int min, int max, int *out,
             GError **error)
{
  const char *cell = lv_table_row_get (row, columns[column]);
  g_autofree char *shown = lv_text_abridge (cell);

  return (lv_table_parse_int (cell, out) && *out >= min && *out <= max)
         || lv_fail (error, LV_ERROR_INVALID, row->number,
                     _ ("“%s” must be a whole number from %d to %d, not “%s”."), heads[column][0],
                     min, max, shown);
}

static gboolean
read_holding (const LvTableRow *row, const int *columns, const LvPack *pack, LvHolding *holding,
              GError **error)
{
  const char *army = lv_table_row_get (row, columns[COLUMN_ARMY]);
  const char *painted = lv_table_row_get (row, columns[COLUMN_PAINTED]);

  *holding = (LvHolding){
    .name = lv_table_row_get (row, columns[COLUMN_NAME]),
    .type = lv_table_row_get (row, columns[COLUMN_TYPE]),
    .army = lv_text_is_blank (army) ? NULL : army,
    .painted = columns[COLUMN_PAINTED] < 0 || is_among (painted, YES),
  };

  if (lv_text_is_blank (holding->type))
    return lv_fail (error, LV_ERROR_INVALID, row->number, _ ("This row has no unit type."));
  if (!holding->painted && *painted != '\0' && !is_among (painted, NO))
    {
      g_autofree char *shown = lv_text_abridge (painted);

      return lv_fail (error, LV_ERROR_INVALID, row->number,
                      _ ("“%s” must be “yes” or “no”, not “%s”."), heads[COLUMN_PAINTED][0], shown);
    }
  if (pack != NULL
      && (!read_entry (pack, pack->types, &holding->type, row->number, error)
          || (holding->army != NULL
              && !read_entry (pack, pack->armies, &holding->army, row->number, error))))
    return FALSE;

  return read_number (row, columns, COLUMN_COUNT, 0, LV_MAX_HOLDING_COUNT, &holding->count, error)
         && (*lv_table_row_get (row, columns[COLUMN_BASES]) == '\0'
             || read_number (row, columns, COLUMN_BASES, 1, LV_MAX_HOLDING_BASES, &holding->bases,
                             error));
}

/* A heading has no type and no count, and a total says so. */
static gboolean
is_decoration (const LvTableRow *row, const int *columns)
{
  const char *type = lv_table_row_get (row, columns[COLUMN_TYPE]);

  if (*type != '\0')
    return is_among (type, TOTAL);
  return *lv_table_row_get (row, columns[COLUMN_COUNT]) == '\0' || is_among (row->cells[0], TOTAL);
}

LvCollection *
lv_collection_read_table (const GPtrArray *rows, const LvPack *pack, GError **error)
{
  g_autoptr (GArray) holdings = g_array_new (FALSE, FALSE, sizeof (LvHolding));
  const LvTableRow *head = NULL;
  gboolean found = FALSE;
  int columns[N_COLUMNS];

  /* Each worksheet has its own heads, or is about something else. */
  for (guint i = 0; i < rows->len; i++)
    {
      const LvTableRow *row = rows->pdata[i];
      LvHolding holding;

      if (head == NULL || head->worksheet != row->worksheet)
        {
          head = find_columns (row, columns) ? row : NULL;
          found |= head != NULL;
          continue;
        }
      if (is_decoration (row, columns))
        continue;
      if (holdings->len == LV_MAX_HOLDINGS)
        {
          lv_fail (error, LV_ERROR_TOO_LARGE, row->number,
                   _ ("A collection can have at most %d rows."), LV_MAX_HOLDINGS);
          return NULL;
        }
      if (!read_holding (row, columns, pack, &holding, error))
        return NULL;
      g_array_append_val (holdings, holding);
    }

  if (found)
    return lv_collection_new ((const LvHolding *) (gpointer) holdings->data, holdings->len);
  lv_fail (error, LV_ERROR_WRONG_KIND, 0,
           _ ("A collection needs a row of column heads, with “type” and “count” among them."));
  return NULL;
}

GBytes *
lv_collection_write_table (const LvCollection *self)
{
  GString *csv = g_string_new (BYTE_ORDER_MARK);
  const char *cells[N_COLUMNS];

  for (Column column = 0; column < N_COLUMNS; column++)
    cells[column] = heads[column][0];
  lv_table_append_row (csv, cells, N_COLUMNS);

  for (guint i = 0; i < self->n_holdings; i++)
    {
      const LvHolding *holding = &self->holdings[i];
      g_autofree char *count = g_strdup_printf ("%d", holding->count);
      g_autofree char *bases = holding->bases > 0 ? g_strdup_printf ("%d", holding->bases) : NULL;

      cells[COLUMN_NAME] = holding->name;
      cells[COLUMN_TYPE] = holding->type;
      cells[COLUMN_ARMY] = holding->army;
      cells[COLUMN_COUNT] = count;
      cells[COLUMN_BASES] = bases;
      cells[COLUMN_PAINTED] = holding->painted ? "yes" : "no";
      lv_table_append_row (csv, cells, N_COLUMNS);
    }
  return g_string_free_to_bytes (csv);
}

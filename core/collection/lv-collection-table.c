#include "core/collection/lv-collection-table.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/io/lv-table.h"

/* By this mark, spreadsheets know UTF-8. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

#define MAX_FAULTS_SHOWN 20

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

/* Every language's words are read in any locale, and an earlier one is preferred. The first is the
 * one that is written. */
static const char *const heads[N_COLUMNS][20] = {
  [COLUMN_NAME] = { "name", "unit name", "regiment name", "regiment", "regiment or batch", "unit",
                    "nom" },
  [COLUMN_TYPE] = { "type", "unit type", "troop type", "type of unit", "typ", "truppengattung" },
  [COLUMN_ARMY] = { "army", "nation", "nationality", "country", "armee", "pays", "land" },
  [COLUMN_COUNT] = { "count", "quantity", "qty", "units", "unit count", "number of units",
                     "no of units", "how many", "nombre", "quantite", "unites", "anzahl",
                     "einheiten" },
  [COLUMN_BASES] = { "bases", "bases each", "bases per unit", "bases/unit", "stands", "stands each",
                     "stands per unit", "socles", "socles par unite", "basen", "basen je einheit",
                     "basen pro einheit" },
  [COLUMN_PAINTED] = { "painted", "painted y/n", "painted yes/no", "is painted", "paint",
                       "painting", "paint status", "painting status", "peint", "peinte", "peints",
                       "peintes", "bemalt" },
};
#define TOTAL "total, totals, total:, subtotal, grand total, sum, summe, gesamt"
#define OFFICERS "general, generals, commander, commanders, command, staff, generaux, generale"
#define ANY "any, libre, beliebig"
#define YES "yes, painted, done, ✓, ✔, y, x, 1, true, oui, vrai, ja, wahr"
#define NO "no, unpainted, not painted, not yet, n, -, 0, false, non, faux, nein, falsch"

typedef struct
{
  const LvPack *pack; /* or NULL */
  int columns[N_COLUMNS];
  GPtrArray *faults; /* GError */
  GPtrArray *unread; /* the heads of the columns that are passed over, in quotes */
  gboolean has_officers;
} Reader;

/* Only the letters and digits count: "Painted?" is "painted". */
static char *
dup_head_key (const char *head)
{
  g_autofree char *folded = lv_text_fold (head);
  GString *key = g_string_new (NULL);

  for (const char *p = folded; p != NULL && *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_isalnum (g_utf8_get_char (p)))
      g_string_append_unichar (key, g_utf8_get_char (p));
  return g_string_free (key, FALSE);
}

static gboolean
find_columns (const LvTableRow *row, int *columns)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; row->cells[i] != NULL; i++)
    g_ptr_array_add (keys, dup_head_key (row->cells[i]));
  for (Column column = 0; column < N_COLUMNS; column++)
    {
      columns[column] = -1;
      for (guint i = 0; columns[column] < 0 && heads[column][i] != NULL; i++)
        {
          g_autofree char *key = dup_head_key (heads[column][i]);
          guint index;

          if (g_ptr_array_find_with_equal_func (keys, key, g_str_equal, &index))
            columns[column] = (int) index;
        }
    }
  return columns[COLUMN_TYPE] >= 0 && columns[COLUMN_COUNT] >= 0;
}

static void
note_unread_columns (Reader *self, const LvTableRow *head)
{
  for (int i = 0; head->cells[i] != NULL && self->unread->len < MAX_FAULTS_SHOWN; i++)
    {
      gboolean is_read = FALSE;

      for (Column column = 0; column < N_COLUMNS; column++)
        is_read |= self->columns[column] == i;
      if (is_read || lv_text_is_blank (head->cells[i]))
        continue;

      g_autofree char *shown = lv_text_abridge (head->cells[i]);
      g_autofree char *quoted = g_strdup_printf (C_ ("column head", "“%s”"), shown);
      if (!g_ptr_array_find_with_equal_func (self->unread, quoted, g_str_equal, NULL))
        g_ptr_array_add (self->unread, g_steal_pointer (&quoted));
    }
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

/* Those of @entries, the pack's types or armies, that @cell may mean. A period word may mean one,
 * as "Hussars" and "Russian" do, or several. */
static GPtrArray *
look_up (const LvPack *pack, const GPtrArray *entries, const char *cell)
{
  GPtrArray *found = g_ptr_array_new ();
  const LvEntry *named = lv_entries_find (entries, cell);

  for (guint i = 0; named == NULL && i < entries->len; i++)
    if (goes_by (entries->pdata[i], pack, cell))
      named = entries->pdata[i];
  if (named != NULL)
    g_ptr_array_add (found, (gpointer) named);

  for (guint i = 0; named == NULL && i < pack->words->len; i++)
    {
      const LvWord *word = pack->words->pdata[i];
      const char *const army[] = { word->army, NULL };
      const char *const *ids = entries == pack->armies ? army : (const char *const *) word->types;

      if (ids == NULL || ids[0] == NULL || !is_among (cell, word->text))
        continue;
      for (; *ids != NULL; ids++)
        {
          const LvEntry *entry = lv_entries_find (entries, *ids);

          if (entry != NULL && !g_ptr_array_find (found, entry, NULL))
            g_ptr_array_add (found, (gpointer) entry);
        }
    }
  return found;
}

static gboolean
read_entry (const LvPack *pack, const GPtrArray *entries, const char **id, guint row,
            GError **error)
{
  g_autoptr (GPtrArray) found = look_up (pack, entries, *id);

  if (found->len == 1)
    {
      *id = ((const LvEntry *) found->pdata[0])->id;
      return TRUE;
    }

  const GPtrArray *offered = found->len > 0 ? found : entries;
  g_autofree const char **ids = g_new0 (const char *, offered->len + 1);
  for (guint i = 0; i < offered->len; i++)
    ids[i] = ((const LvEntry *) offered->pdata[i])->id;

  const char *nearest = found->len == 0 ? lv_text_find_nearest (*id, ids) : NULL;
  g_autofree char *shown = lv_text_abridge (*id);
  g_autofree char *choices = nearest != NULL ? g_strdup (nearest) : lv_text_join_or (ids);

  if (found->len > 0)
    return lv_fail (error, LV_ERROR_INVALID, row,
                    _ ("“%s” may be %s. Write the one that you mean."), shown, choices);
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

static void
read_holding (Reader *self, const LvTableRow *row, LvHolding *holding)
{
  const LvPack *pack = self->pack;
  const int *columns = self->columns;
  const char *army = lv_table_row_get (row, columns[COLUMN_ARMY]);
  const char *bases = lv_table_row_get (row, columns[COLUMN_BASES]);
  const char *painted = lv_table_row_get (row, columns[COLUMN_PAINTED]);
  GError *faults[N_COLUMNS] = { NULL };

  *holding = (LvHolding){
    .name = lv_table_row_get (row, columns[COLUMN_NAME]),
    .type = lv_table_row_get (row, columns[COLUMN_TYPE]),
    .army = lv_text_is_blank (army) ? NULL : army,
    .painted = columns[COLUMN_PAINTED] < 0 || is_among (painted, YES),
  };

  if (lv_text_is_blank (holding->type))
    lv_fail (&faults[COLUMN_TYPE], LV_ERROR_INVALID, row->number, _ ("This row has no unit type."));
  else if (pack != NULL)
    read_entry (pack, pack->types, &holding->type, row->number, &faults[COLUMN_TYPE]);
  if (pack != NULL && holding->army != NULL)
    read_entry (pack, pack->armies, &holding->army, row->number, &faults[COLUMN_ARMY]);
  read_number (row, columns, COLUMN_COUNT, 0, LV_MAX_HOLDING_COUNT, &holding->count,
               &faults[COLUMN_COUNT]);
  if (*bases != '\0' && !is_among (bases, ANY))
    read_number (row, columns, COLUMN_BASES, 0, LV_MAX_HOLDING_BASES, &holding->bases,
                 &faults[COLUMN_BASES]);
  if (!holding->painted && *painted != '\0' && !is_among (painted, NO))
    {
      g_autofree char *shown = lv_text_abridge (painted);

      lv_fail (&faults[COLUMN_PAINTED], LV_ERROR_INVALID, row->number,
               _ ("“%s” must be “yes” or “no”, not “%s”."), heads[COLUMN_PAINTED][0], shown);
    }

  for (Column column = 0; column < N_COLUMNS; column++)
    if (faults[column] != NULL)
      g_ptr_array_add (self->faults, faults[column]);
}

/* A heading has no type and no count, and a total says so. */
static gboolean
is_decoration (const LvTableRow *row, const int *columns)
{
  const char *type = lv_table_row_get (row, columns[COLUMN_TYPE]);

  if (*type != '\0')
    return is_among (type, TOTAL);
  for (guint i = 0; row->cells[i] != NULL; i++)
    if (is_among (row->cells[i], TOTAL))
      return TRUE;
  return *lv_table_row_get (row, columns[COLUMN_COUNT]) == '\0';
}

/* Unless the pack has them as a type of unit. */
static gboolean
is_of_officers (const Reader *self, const LvTableRow *row)
{
  const char *type = lv_table_row_get (row, self->columns[COLUMN_TYPE]);

  if (self->pack == NULL || !is_among (type, OFFICERS))
    return FALSE;

  g_autoptr (GPtrArray) types = look_up (self->pack, self->pack->types, type);
  return types->len == 0;
}

/* One error at the first fault's row, with a line for each of the others. */
static void
fail_with_all (const GPtrArray *faults, GError **error)
{
  const GError *first = faults->pdata[0];
  g_autoptr (GString) text = g_string_new (first->message);

  for (guint i = 1; i < MIN (faults->len, MAX_FAULTS_SHOWN); i++)
    {
      g_autofree char *line = lv_error_describe (faults->pdata[i], NULL);

      g_string_append_printf (text, "\n%s", line);
    }
  if (faults->len > MAX_FAULTS_SHOWN)
    g_string_append_printf (g_string_append_c (text, '\n'), _ ("Further faults: %u."),
                            faults->len - MAX_FAULTS_SHOWN);
  lv_fail (error, first->code, lv_error_get_line (first), "%s", text->str);
}

static char *
dup_remarks (const Reader *self)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  if (self->unread->len > 0)
    {
      g_autofree char *names = lv_text_join_and ((const char *const *) self->unread->pdata);

      g_ptr_array_add (
          lines, g_strdup_printf (_ ("Columns that were passed over: %s. Livret reads “name”, "
                                     "“type”, “army”, “count”, “bases” and “painted”."),
                                  names));
    }
  if (self->has_officers)
    g_ptr_array_add (lines,
                     g_strdup (_ ("Generals were passed over: a collection holds only units.")));
  return lines->len > 0 ? g_strjoinv ("\n", (GStrv) lines->pdata) : NULL;
}

LvCollection *
lv_collection_read_table (const GPtrArray *rows, const LvPack *pack, char **remarks, GError **error)
{
  g_autoptr (GArray) holdings = g_array_new (FALSE, FALSE, sizeof (LvHolding));
  g_autoptr (GPtrArray) faults = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  g_autoptr (GPtrArray) unread = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  Reader reader = { pack, .faults = faults, .unread = unread };
  const LvTableRow *head = NULL;
  gboolean found = FALSE;

  /* Each worksheet has its own heads, or is about something else. */
  for (guint i = 0; i < rows->len; i++)
    {
      const LvTableRow *row = rows->pdata[i];
      LvHolding holding;

      if (head == NULL || head->worksheet != row->worksheet)
        {
          head = find_columns (row, reader.columns) ? row : NULL;
          found |= head != NULL;
          if (head != NULL)
            note_unread_columns (&reader, head);
          continue;
        }
      if (is_decoration (row, reader.columns))
        continue;
      if (is_of_officers (&reader, row))
        {
          reader.has_officers = TRUE;
          continue;
        }
      if (holdings->len == LV_MAX_HOLDINGS)
        {
          lv_fail (error, LV_ERROR_TOO_LARGE, row->number,
                   _ ("A collection can have at most %d rows."), LV_MAX_HOLDINGS);
          return NULL;
        }
      read_holding (&reader, row, &holding);
      g_array_append_val (holdings, holding);
    }

  if (!found)
    {
      lv_fail (
          error, LV_ERROR_WRONG_KIND, 0,
          _ ("A collection needs a row of column heads, with “type” and “count” among them. "
             "The count is the number of units, such as battalions, not of figures or bases."));
      return NULL;
    }
  if (faults->len > 0)
    {
      fail_with_all (faults, error);
      return NULL;
    }
  if (remarks != NULL)
    *remarks = dup_remarks (&reader);
  return lv_collection_new ((const LvHolding *) (gpointer) holdings->data, holdings->len);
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

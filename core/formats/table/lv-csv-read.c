#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/text/lv-assembly.h"
#include "core/formats/text/lv-phrase.h"
#include "core/formats/text/lv-pieces.h"
#include "core/io/lv-table.h"

#include <string.h>

#define SEPARATORS ",;\t"
#define MAX_HEAD_BYTES 2048
#define MAX_CELLS_IN_HEAD 40
#define MAX_ROWS_ABOVE_HEAD 5000
#define MAX_ROWS 20000

/* What a Division's rows have said of it, so that later rows can be told to belong to it. */
typedef struct
{
  char *label;
  LvDivision *head;
} Known;

typedef struct
{
  GPtrArray *rows; /* LvTableRow */
  guint head_row;
  guint end_row;              /* where the remarks under the table begin */
  int columns[LV_N_KEYWORDS]; /* where each stands, or -1 */
  LvReading *reading;
  LvAssembly *assembly;
  const LvLexicon *lexicon;
  const LvArmy *army;
  GArray *divisions;    /* Known */
  guint current;        /* the Division of the row above, or G_MAXUINT */
  gboolean filled_down; /* that row said which Division it is in */
} Reader;

static void
known_clear (gpointer data)
{
  Known *known = data;
  g_free (known->label);
  lv_division_unref (known->head);
}

/* A row of heads names the unit and something else about it. */
static gboolean
is_head_row (char *const *cells)
{
  gboolean has[LV_N_KEYWORDS] = { FALSE };

  for (guint i = 0; cells[i] != NULL && i < MAX_CELLS_IN_HEAD; i++)
    has[lv_keyword_from_text (cells[i])] = TRUE;
  return (has[LV_KEYWORD_UNIT_TYPE] || has[LV_KEYWORD_UNIT])
         && (has[LV_KEYWORD_GRADE] || has[LV_KEYWORD_DIVISION] || has[LV_KEYWORD_DIVISION_TYPE]);
}

/* What follows "Format" on a line that says "Format: Livret 1" or "Format,Livret 1"; otherwise 0.
 */
static char
find_format_mark (const char *line)
{
  const char *mark = strpbrk (line, ":" SEPARATORS);
  g_autofree char *lower = mark ? g_ascii_strdown (line, -1) : NULL;
  g_autofree char *key = mark && strstr (lower, "livret") ? lv_key_new (line) : NULL;

  return key != NULL && g_str_has_prefix (key, "format livret ") ? *mark : 0;
}

gboolean
lv_text_is_table (const char *text)
{
  gboolean has_heads = FALSE, says_text = FALSE, says_table = FALSE;
  guint n_tried = 0;

  for (const char *start = text; *start != '\0'; start += *start == '\n')
    {
      gsize length = strcspn (start, "\n");
      g_autofree char *line = length > strlen ("Unit,Grade") - 1 && length < MAX_HEAD_BYTES
                                  ? g_strndup (start, length)
                                  : NULL;
      char mark = line != NULL && length < LV_EXCERPT_LETTERS ? find_format_mark (line) : 0;

      if (line != NULL && !has_heads && strpbrk (line, SEPARATORS "|") != NULL
          && n_tried++ < MAX_ROWS_ABOVE_HEAD)
        {
          g_auto (GStrv) cells = g_strsplit_set (line, SEPARATORS "|", MAX_CELLS_IN_HEAD);
          has_heads = is_head_row (cells);
        }
      says_text |= mark == ':';
      says_table |= mark != 0 && mark != ':';
      start += length;
    }
  /* The notes of a list in text may hold what looks like a row of heads. */
  return has_heads && (says_table || !says_text);
}

static const char *
get_cell (const Reader *self, const LvTableRow *row, LvKeyword column)
{
  return lv_table_row_get (row, self->columns[column]);
}

static void
pass_over_row (Reader *self, guint index)
{
  const LvTableRow *row = self->rows->pdata[index];
  g_autofree char *text = g_strjoinv (" ", row->cells);
  lv_assembly_pass_over (self->assembly, g_strstrip (text), row->number, index);
}

/* Whether @column has numbers that do not merely number the rows. */
static gboolean
holds_counts (const Reader *self, int column)
{
  gboolean is_numbering = TRUE;
  int above = 0;

  for (guint i = self->head_row + 1; i < self->rows->len; i++)
    {
      int number;

      if (!lv_table_parse_int (lv_table_row_get (self->rows->pdata[i], column), &number))
        continue;
      is_numbering &= number == above + 1;
      above = number;
    }
  return !is_numbering;
}

/* "No." and its like head counts as often as they number the rows, and "Units" as often as types.
 */
static LvKeyword
get_column_keyword (const Reader *self, const LvTableRow *row, int column)
{
  static const char *const unclear[] = { "#",  "n",   "no",     "no.",    "nr",    "nr.",
                                         "nb", "num", "number", "amount", "units", NULL };
  g_autofree char *head = g_ascii_strdown (row->cells[column], -1);
  LvKeyword keyword = lv_keyword_from_text (row->cells[column]);

  if (!g_strv_contains (unclear, head))
    return keyword == LV_KEYWORD_NAME ? LV_KEYWORD_UNIT_NAME : keyword;
  for (guint i = 0; row->cells[i] != NULL; i++)
    if (lv_keyword_from_text (row->cells[i]) == LV_KEYWORD_COUNT)
      return keyword;
  return holds_counts (self, column) ? LV_KEYWORD_COUNT : keyword;
}

static gboolean
read_head (Reader *self, const LvTableRow *row, int column, GError **error)
{
  const char *head = row->cells[column];
  LvKeyword keyword = get_column_keyword (self, row, column);
  LvKeyword near =
      keyword == LV_KEYWORD_NONE ? lv_keyword_find_near_column (head) : LV_KEYWORD_NONE;
  g_autofree char *shown = lv_excerpt_new (head, LV_EXCERPT_LETTERS);

  if (near != LV_KEYWORD_NONE && lv_table_row_find (row, lv_keyword_get_label (near)) < 0)
    return lv_fail (error, LV_ERROR_INVALID, row->number,
                    _ ("There is no column called “%s”. The nearest is “%s”."), shown,
                    lv_keyword_get_label (near));
  if (keyword != LV_KEYWORD_NONE && keyword != LV_KEYWORD_POINTS && self->columns[keyword] >= 0)
    return lv_fail (error, LV_ERROR_INVALID, row->number, _ ("There are two columns for “%s”."),
                    lv_keyword_get_label (keyword));

  if (keyword != LV_KEYWORD_NONE)
    self->columns[keyword] = column;
  else if (*head != '\0')
    lv_reading_remark (self->reading, LV_TAG_PASSED_OVER, row->number,
                       g_strdup_printf (_ ("The column “%s” was passed over."), shown));
  return TRUE;
}

static gboolean
read_heads (Reader *self, GError **error)
{
  const LvTableRow *row;

  while (self->head_row < self->rows->len
         && !is_head_row (((const LvTableRow *) self->rows->pdata[self->head_row])->cells))
    self->head_row++;
  if (self->head_row == self->rows->len)
    return lv_fail (error, LV_ERROR_WRONG_KIND, 0,
                    _ ("The table has no row of column heads, such as “%s” and “%s”."),
                    lv_keyword_get_label (LV_KEYWORD_UNIT_TYPE),
                    lv_keyword_get_label (LV_KEYWORD_GRADE));

  row = self->rows->pdata[self->head_row];
  for (LvKeyword keyword = 0; keyword < LV_N_KEYWORDS; keyword++)
    self->columns[keyword] = -1;
  for (int i = 0; row->cells[i] != NULL; i++)
    if (!read_head (self, row, i, error))
      return FALSE;

  /* "Unit" is its type, unless another column is. */
  if (self->columns[LV_KEYWORD_UNIT_TYPE] < 0)
    self->columns[LV_KEYWORD_UNIT_TYPE] = self->columns[LV_KEYWORD_UNIT];
  else if (self->columns[LV_KEYWORD_UNIT_NAME] < 0)
    self->columns[LV_KEYWORD_UNIT_NAME] = self->columns[LV_KEYWORD_UNIT];

  /* A table of prices has a type and a grade too. */
  if (self->columns[LV_KEYWORD_DIVISION] < 0 && self->columns[LV_KEYWORD_DIVISION_TYPE] < 0)
    return lv_fail (error, LV_ERROR_WRONG_KIND, row->number,
                    _ ("This table is not an army list: it has no column “%s”."),
                    lv_keyword_get_label (LV_KEYWORD_DIVISION_TYPE));
  return TRUE;
}

static int
find_filled (const LvTableRow *row, int from)
{
  while (row->cells[from] != NULL && *row->cells[from] == '\0')
    from++;
  return from;
}

static LvKeyword
get_field_of_cell (const char *cell)
{
  g_autofree char *key = g_strndup (cell, strcspn (cell, ":"));
  LvKeyword keyword = lv_keyword_from_text (key);

  return lv_keyword_is_field (keyword) ? keyword : LV_KEYWORD_NONE;
}

/* Among the units' rows, a Division may be called "Reserve" or "Total", and is still a Division. */
static gboolean
is_entry_despite_name (const Reader *self, const LvTableRow *row, LvKeyword field, int value)
{
  if (field == LV_KEYWORD_RESERVE)
    return strchr (lv_table_row_get (row, value), '(') == NULL;
  return row->cells[value] != NULL && row->cells[value + 1] != NULL
         && *get_cell (self, row, LV_KEYWORD_GRADE) != '\0';
}

/* The field of a row such as "Player, Anna" or "Player: Anna". */
static LvKeyword
find_field (const Reader *self, guint index, char **value)
{
  const LvTableRow *row = self->rows->pdata[index];
  int key = find_filled (row, 0);
  int other = find_filled (row, key + 1);
  LvKeyword field = get_field_of_cell (row->cells[key]);
  const char *colon;

  if (field != LV_KEYWORD_NONE && index > self->head_row
      && is_entry_despite_name (self, row, field, other))
    return LV_KEYWORD_NONE;

  /* Moving the table's columns moves the fields above it too. */
  for (int i = other; field == LV_KEYWORD_NONE && index < self->head_row && row->cells[i] != NULL
                      && i < MAX_CELLS_IN_HEAD;
       i = find_filled (row, i + 1))
    if ((field = get_field_of_cell (row->cells[i])) != LV_KEYWORD_NONE)
      key = i;
  if (field == LV_KEYWORD_NONE)
    return LV_KEYWORD_NONE;

  /* An officer's price or count is not his name. */
  other = find_filled (row, 0);
  while (row->cells[other] != NULL
         && (other == key
             || ((other == self->columns[LV_KEYWORD_POINTS]
                  || other == self->columns[LV_KEYWORD_COUNT])
                 && (field == LV_KEYWORD_COMMANDER || field == LV_KEYWORD_GENERAL)
                 && g_ascii_isdigit (*row->cells[other]))))
    other = find_filled (row, other + 1);
  colon = strchr (row->cells[key], ':');
  *value = colon != NULL && colon[1] != '\0' ? g_strstrip (g_strdup (colon + 1))
                                             : g_strdup (lv_table_row_get (row, other));
  return field;
}

/* The list's fields may also be columns, filled in once or on every row. */
static void
set_column_fields (Reader *self)
{
  static const LvKeyword fields[] = { LV_KEYWORD_LIST,      LV_KEYWORD_PLAYER, LV_KEYWORD_GAME,
                                      LV_KEYWORD_PACK,      LV_KEYWORD_ARMY,   LV_KEYWORD_LIMIT,
                                      LV_KEYWORD_COMMANDER, LV_KEYWORD_NOTES,  LV_KEYWORD_FORMAT };

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      const char *above = "";

      for (guint j = self->head_row + 1; j < self->rows->len && self->columns[fields[i]] >= 0; j++)
        {
          const LvTableRow *row = self->rows->pdata[j];
          const char *cell = get_cell (self, row, fields[i]);

          if (*cell == '\0' || g_str_equal (cell, above)
              || *get_cell (self, row, LV_KEYWORD_UNIT_TYPE) == '\0' || is_head_row (row->cells))
            continue;
          lv_assembly_set_field (self->assembly, fields[i], cell, row->number);
          above = cell;
        }
    }
}

static void
set_fields (Reader *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    {
      const LvTableRow *row = self->rows->pdata[i];
      g_autofree char *value = NULL;
      LvKeyword field = is_head_row (row->cells) ? LV_KEYWORD_NONE : find_field (self, i, &value);

      if (field != LV_KEYWORD_NONE && field != LV_KEYWORD_GENERAL)
        lv_assembly_set_field (self->assembly, field, value, row->number);
    }
  set_column_fields (self);
}

static char *
join_cells (const char *first, const char *second, const char *third, const char *fourth)
{
  const char *cells[] = { first, second, third, fourth };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    if (*cells[i] != '\0')
      g_string_append (text->len > 0 ? g_string_append (text, ", ") : text, cells[i]);
  return g_string_free (text, FALSE);
}

static gboolean
agree (const char *given, const char *known)
{
  return given == NULL || g_strcmp0 (given, known) == 0;
}

static gboolean
is_same_division (const LvDivision *given, const LvDivision *known)
{
  return g_str_equal (given->type, known->type) && agree (given->army, known->army)
         && agree (given->name, known->name);
}

static guint
find_label (const Reader *self, const char *label)
{
  for (guint i = 0; i < self->divisions->len; i++)
    if (g_strcmp0 (g_array_index (self->divisions, Known, i).label, label) == 0)
      return i;
  return G_MAXUINT;
}

static char *
dup_label_key (const char *label)
{
  int number;
  return lv_table_parse_int (label, &number) ? g_strdup_printf ("%d", number)
                                             : lv_text_fold (label);
}

/* Makes the Division that @head describes the current one. Without a label, a type begins a new
 * Division, unless it is merely repeated on every unit's row. */
static gboolean
enter_division (Reader *self, const char *label, const LvDivision *head, gboolean has_unit,
                GError **error)
{
  guint index = label                           ? find_label (self, label)
                : has_unit && self->filled_down ? self->current
                                                : G_MAXUINT;
  const LvDivision *known =
      index != G_MAXUINT ? g_array_index (self->divisions, Known, index).head : NULL;
  Known added;

  if (known != NULL && is_same_division (head, known)
      && (label != NULL || agree (head->general, known->general)))
    {
      self->current = index;
      return TRUE;
    }
  if (known != NULL && label != NULL)
    return lv_fail (error, LV_ERROR_INVALID, head->line,
                    _ ("This Division has another type or name on line %u. Give each Division a "
                       "number of its own."),
                    known->line);
  if (!lv_assembly_add_division (self->assembly, head, error))
    return FALSE;

  added = (Known){ g_strdup (label), lv_division_ref (head) };
  self->current = self->divisions->len;
  g_array_append_val (self->divisions, added);
  return TRUE;
}

static gboolean
read_division (Reader *self, const LvTableRow *row, gboolean has_unit, GError **error)
{
  const char *label = get_cell (self, row, LV_KEYWORD_DIVISION);
  const char *type = get_cell (self, row, LV_KEYWORD_DIVISION_TYPE);
  const char *name = get_cell (self, row, LV_KEYWORD_DIVISION_NAME);
  g_autofree char *key = *label != '\0'  ? dup_label_key (label)
                         : *name != '\0' ? dup_label_key (name)
                                         : NULL;
  g_autofree char *text =
      join_cells (*type != '\0' ? type : label, get_cell (self, row, LV_KEYWORD_ALLY), "", "");
  g_autoptr (LvDivision) read = NULL;
  g_autoptr (LvDivision) head = NULL;
  LvDivision draft;
  int number;

  if (*type == '\0' && key == NULL)
    return TRUE;
  if (*type == '\0' && find_label (self, key) != G_MAXUINT)
    {
      self->current = find_label (self, key);
      return TRUE;
    }
  if ((read = lv_phrase_read_division (self->lexicon, self->army, text, row->number)) == NULL)
    return lv_phrase_fail_division (self->lexicon, self->army, *text != '\0' ? text : name,
                                    row->number, error);

  draft = *read;
  draft.general = get_cell (self, row, LV_KEYWORD_GENERAL);
  if (*name != '\0')
    draft.name = name;
  else if (*type != '\0' && *label != '\0' && !lv_table_parse_int (label, &number))
    draft.name = label;
  head = lv_division_new (&draft);

  /* A label that is just the type may be shared by several Divisions. */
  if (*type == '\0' && head->name == NULL && strpbrk (label, "0123456789") == NULL)
    g_clear_pointer (&key, g_free);
  else if (*type == '\0' && *name != '\0')
    {
      g_free (key);
      key = dup_label_key (name);
    }
  return enter_division (self, key, head, has_unit, error);
}

static gboolean
read_unit (Reader *self, const LvTableRow *row, const char *text, GError **error)
{
  const char *count_cell = get_cell (self, row, LV_KEYWORD_COUNT);
  const char *name = get_cell (self, row, LV_KEYWORD_UNIT_NAME);
  const char *brigade = get_cell (self, row, LV_KEYWORD_BRIGADE);
  g_autofree char *figure = g_strdelimit (g_strdup (count_cell), "xX", ' ');
  guint count = 0;
  g_autoptr (LvUnit) read =
      lv_phrase_read_unit (self->lexicon, self->army, text, row->number, &count);
  g_autoptr (LvUnit) unit = NULL;
  int number = MAX (count, 1);
  LvUnit draft;

  if (read == NULL)
    return lv_phrase_fail_unit (self->lexicon, self->army, text, row->number, error);
  if (*count_cell != '\0'
      && (!lv_table_parse_int (figure, &number) || number < 0
          || (count > 0 && number != (int) count)))
    {
      g_autofree char *shown = lv_excerpt_new (count_cell, LV_EXCERPT_LETTERS);
      return lv_fail (error, LV_ERROR_INVALID, row->number,
                      _ ("“%s” is not the number of these units. Write one whole number."), shown);
    }
  draft = *read;
  draft.name = *name != '\0' ? name : read->name;
  draft.brigade = *brigade != '\0' ? brigade : read->brigade;
  unit = lv_unit_new (&draft);
  return lv_assembly_add_units (self->assembly, self->current, unit, number, error);
}

/* A remark under the table, such as "Good luck!", stands alone in its row and is unlike any entry.
 */
static gboolean
is_footnote (const Reader *self, guint index)
{
  const LvTableRow *row = self->rows->pdata[index];
  const LvTableRow *above = self->rows->pdata[index - 1];
  g_autofree char *value = NULL;

  if (find_field (self, index, &value) != LV_KEYWORD_NONE)
    return TRUE;
  if (self->columns[LV_KEYWORD_UNIT_TYPE] == 0 && row->number == above->number + 1)
    return FALSE;
  return row->cells[1] == NULL
         && lv_phrase_get_likeness (self->lexicon, row->cells[0]) != LV_LIKE_ENTRY
         && !lv_phrase_mentions_division (row->cells[0]);
}

/* As under the heads of a table in a forum. */
static gboolean
is_rule (const LvTableRow *row)
{
  for (guint i = 0; row->cells[i] != NULL; i++)
    if (row->cells[i][strspn (row->cells[i], "-=:")] != '\0')
      return FALSE;
  return TRUE;
}

static gboolean
read_row (Reader *self, guint index, GError **error)
{
  const LvTableRow *row = self->rows->pdata[index];
  const char *general = get_cell (self, row, LV_KEYWORD_GENERAL);
  g_autofree char *value = NULL;
  g_autofree char *unit = NULL;
  LvKeyword field;
  gboolean has_unit, has_division;

  if (is_head_row (row->cells) || is_rule (row))
    return TRUE;
  if ((field = find_field (self, index, &value)) != LV_KEYWORD_NONE)
    return field != LV_KEYWORD_GENERAL
           || lv_assembly_set_general (self->assembly, self->current, value, row->number, error);

  unit = join_cells (get_cell (self, row, LV_KEYWORD_UNIT_TYPE),
                     get_cell (self, row, LV_KEYWORD_GRADE), get_cell (self, row, LV_KEYWORD_SIZE),
                     get_cell (self, row, LV_KEYWORD_UPGRADES));
  has_unit = *unit != '\0' || *get_cell (self, row, LV_KEYWORD_UNIT_NAME) != '\0';
  has_division = *get_cell (self, row, LV_KEYWORD_DIVISION) != '\0'
                 || *get_cell (self, row, LV_KEYWORD_DIVISION_TYPE) != '\0'
                 || *get_cell (self, row, LV_KEYWORD_DIVISION_NAME) != '\0';
  if (index < self->head_row || index >= self->end_row
      || !(has_unit || has_division || *general != '\0'))
    {
      if (index < self->head_row && row->cells[1] != NULL && has_unit
          && lv_phrase_get_likeness (self->lexicon, unit) == LV_LIKE_ENTRY)
        return lv_fail (error, LV_ERROR_INVALID, row->number,
                        _ ("This unit stands above the column heads. Move it below them."));
      pass_over_row (self, index);
      return TRUE;
    }

  if (!read_division (self, row, has_unit, error))
    return FALSE;
  self->filled_down = has_division;
  if (*general != '\0'
      && !lv_assembly_set_general (self->assembly, self->current, general, row->number, error))
    return FALSE;
  if (lv_keyword_from_text (unit) == LV_KEYWORD_GENERAL)
    return lv_assembly_set_general (self->assembly, self->current,
                                    get_cell (self, row, LV_KEYWORD_UNIT_NAME), row->number, error);
  return !has_unit
         || read_unit (self, row, *unit != '\0' ? unit : get_cell (self, row, LV_KEYWORD_UNIT_NAME),
                       error);
}

gboolean
lv_read_table (GBytes *bytes, const LvImportContext *context, LvReading *reading, GError **error)
{
  g_autoptr (GPtrArray) rows = lv_table_read (bytes, error);
  g_autoptr (LvAssembly) assembly = lv_assembly_new (context, reading);
  g_autoptr (GArray) divisions = g_array_new (FALSE, FALSE, sizeof (Known));
  Reader reader = { .rows = rows,
                    .reading = reading,
                    .assembly = assembly,
                    .divisions = divisions,
                    .current = G_MAXUINT };

  g_array_set_clear_func (divisions, known_clear);
  if (rows == NULL)
    return FALSE;
  if (rows->len > MAX_ROWS)
    return lv_fail (error, LV_ERROR_TOO_LARGE, 0,
                    _ ("The table has more than %d rows, the most that a list may have."),
                    MAX_ROWS);
  if (!read_heads (&reader, error))
    return FALSE;
  set_fields (&reader);
  if ((reader.lexicon = lv_assembly_choose_pack (assembly, error)) == NULL
      || !lv_assembly_choose_army (assembly, &reader.army, error))
    return FALSE;

  reader.end_row = rows->len;
  while (reader.end_row > reader.head_row + 1 && is_footnote (&reader, reader.end_row - 1))
    reader.end_row--;
  for (guint i = 0; i < rows->len; i++)
    if (!read_row (&reader, i, error))
      return FALSE;
  return lv_assembly_finish (assembly, error);
}

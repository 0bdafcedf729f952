#include "core/formats/table/lv-columns.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/formats/table/lv-table-lines.h"
#include "core/formats/text/lv-quoting.h"

#include <string.h>

#define SEPARATORS ",;\t"
#define MAX_HEAD_BYTES 2048
#define MAX_ROWS_ABOVE_HEAD 5000
#define MAX_HEAD_WORDS 4

/* "Points each" and "Unit cost (pts)" are prices. */
static LvKeyword
read_head (const char *head)
{
  LvKeyword keyword = lv_keyword_from_text (head);
  g_auto (GStrv) words =
      keyword == LV_KEYWORD_NONE && strlen (head) < LV_EXCERPT_LETTERS ? lv_key_split (head) : NULL;

  for (guint i = 0; words != NULL && words[i] != NULL && g_strv_length (words) <= MAX_HEAD_WORDS
                    && strpbrk (head, "0123456789") == NULL;
       i++)
    {
      LvKeyword own = lv_keyword_from_key (words[i]);

      if (own == LV_KEYWORD_POINTS || own == LV_KEYWORD_TOTAL)
        return LV_KEYWORD_POINTS;
      if (strpbrk (head, "/(") != NULL && keyword == LV_KEYWORD_NONE && own >= LV_KEYWORD_DIVISION
          && own <= LV_KEYWORD_BRIGADE)
        keyword = own;
    }
  switch (keyword)
    {
    case LV_KEYWORD_TOTAL:
    case LV_KEYWORD_SUBTOTAL:
      return LV_KEYWORD_POINTS;
    case LV_KEYWORD_NAME:
      return LV_KEYWORD_UNIT_NAME;
    case LV_KEYWORD_COMMANDER:
      return LV_KEYWORD_GENERAL;
    default:
      return keyword == LV_KEYWORD_NOTES || keyword > LV_KEYWORD_BRIGADE ? LV_KEYWORD_NONE
                                                                         : keyword;
    }
}

gboolean
lv_columns_are_heads (char *const *cells)
{
  gboolean has[LV_N_KEYWORDS] = { FALSE };

  for (guint i = 0; cells[i] != NULL && i < LV_MAX_HEADS; i++)
    {
      if (g_ascii_isdigit (cells[i][strspn (cells[i], " ")]))
        return FALSE;
      has[read_head (cells[i])] = TRUE;
    }
  return (has[LV_KEYWORD_UNIT_TYPE] || has[LV_KEYWORD_UNIT])
         && (has[LV_KEYWORD_GRADE] || has[LV_KEYWORD_DIVISION] || has[LV_KEYWORD_DIVISION_TYPE]
             || has[LV_KEYWORD_COUNT] || has[LV_KEYWORD_POINTS]);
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
          g_auto (GStrv) cells = g_strsplit_set (line, SEPARATORS "|", LV_MAX_HEADS);
          for (guint i = 0; cells[i] != NULL; i++)
            g_strdelimit (cells[i], "\"", ' ');
          has_heads = lv_columns_are_heads (cells);
        }
      says_text |= mark == ':';
      says_table |= mark != 0 && mark != ':';
      start += length;
    }
  /* The notes of a list in text may hold what looks like a row of heads. */
  return has_heads && (says_table || !says_text);
}

/* Whether @column has numbers that do not merely number the rows, of the table or of each Division.
 */
static gboolean
holds_counts (const GPtrArray *rows, guint head, int column)
{
  int above = 0, highest = 0;

  for (guint i = head + 1; i < rows->len; i++)
    {
      int number;

      if (!lv_table_parse_int (lv_table_row_get (rows->pdata[i], column), &number))
        continue;
      if (number != above + 1 && (number != 1 || above < 2))
        return TRUE;
      above = number;
      highest = MAX (highest, number);
    }
  return highest < 3 && above > 0 && highest != above;
}

/* "No." and its like head counts as often as they number the rows, and "Units" as often as types.
 */
static LvKeyword
find_kind (const GPtrArray *rows, guint head, int column)
{
  static const char *const unclear[] = { "#",      "n",     "no",     "no.",       "nr",  "nr.",
                                         "nb",     "nb.",   "nbr",    "n°",        "num", "number",
                                         "amount", "units", "unités", "einheiten", "x",   NULL };
  const LvTableRow *row = rows->pdata[head];
  g_autofree char *lower = g_utf8_strdown (row->cells[column], -1);
  LvKeyword keyword = read_head (row->cells[column]);

  if (!g_strv_contains (unclear, lower))
    return keyword;
  for (guint i = 0; row->cells[i] != NULL; i++)
    if (lv_keyword_from_text (row->cells[i]) == LV_KEYWORD_COUNT)
      return keyword == LV_KEYWORD_NONE ? LV_KEYWORD_NOTHING : keyword;
  return holds_counts (rows, head, column) ? LV_KEYWORD_COUNT
         : keyword == LV_KEYWORD_NONE      ? LV_KEYWORD_NOTHING
                                           : keyword;
}

gboolean
lv_columns_read (LvColumns *self, const GPtrArray *rows, guint index, GError **error)
{
  const LvTableRow *row = rows->pdata[index];
  int *places = self->places;

  /* Heads that are repeated for each Division mean what they did. */
  if (self->found
      && g_strv_equal ((const char *const *) self->heads, (const char *const *) row->cells))
    return TRUE;
  *self = (LvColumns){ .found = TRUE,
                       .heads = row->cells,
                       .n_heads = MIN (g_strv_length (row->cells), LV_MAX_HEADS) };
  for (LvKeyword keyword = 0; keyword < LV_N_KEYWORDS; keyword++)
    places[keyword] = -1;
  for (int i = 0; i < self->n_heads; i++)
    {
      LvKeyword kind = find_kind (rows, index, i);

      if (kind == LV_KEYWORD_NONE)
        kind = lv_keyword_find_near_column (row->cells[i]);

      /* In "Division, Type, Unit, Type", the first type is the Division's. */
      if (kind == LV_KEYWORD_UNIT_TYPE && places[kind] >= 0 && places[LV_KEYWORD_DIVISION_TYPE] < 0
          && places[kind] == places[LV_KEYWORD_DIVISION] + 1)
        self->kinds[places[LV_KEYWORD_DIVISION_TYPE] = places[kind]] = LV_KEYWORD_DIVISION_TYPE;
      else if (kind == LV_KEYWORD_DIVISION && places[kind] >= 0)
        return lv_fail (error, LV_ERROR_INVALID, row->number, _ ("There are two columns for “%s”."),
                        lv_keyword_get_label (kind));
      else if (kind != LV_KEYWORD_POINTS && kind != LV_KEYWORD_NOTHING && places[kind] >= 0)
        kind = LV_KEYWORD_NONE;
      self->kinds[i] = kind;
      places[kind] = i;
    }

  /* "Unit" is its type, unless another column is. */
  if (places[LV_KEYWORD_UNIT_TYPE] < 0)
    places[LV_KEYWORD_UNIT_TYPE] = places[LV_KEYWORD_UNIT];
  else if (places[LV_KEYWORD_UNIT_NAME] < 0)
    places[LV_KEYWORD_UNIT_NAME] = places[LV_KEYWORD_UNIT];
  else if (places[LV_KEYWORD_UNIT] >= 0)
    self->kinds[places[LV_KEYWORD_UNIT]] = LV_KEYWORD_NONE;

  /* Where there are no Divisions, the brigades are. */
  if (places[LV_KEYWORD_DIVISION] < 0 && places[LV_KEYWORD_DIVISION_TYPE] < 0)
    {
      places[LV_KEYWORD_DIVISION] =
          places[LV_KEYWORD_BRIGADE] >= 0 ? places[LV_KEYWORD_BRIGADE] : places[LV_KEYWORD_GENERAL];
      places[LV_KEYWORD_BRIGADE] = -1;
    }
  return TRUE;
}

LvKeyword
lv_columns_get_kind (const LvColumns *self, int column)
{
  return column < self->n_heads ? self->kinds[column] : LV_KEYWORD_NONE;
}

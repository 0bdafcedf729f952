#include "core/formats/table/lv-table-lines.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/lv-reading.h"
#include "core/formats/table/lv-columns.h"
#include "core/formats/text/lv-quoting.h"

#include <string.h>

#define MAX_ROWS 20000
#define DIGITS "0123456789"

/* What a Division's rows have said of it, so that later rows can be told to belong to it. */
typedef struct
{
  char *label;
  char *type;
  LvLine *heading;
  LvLines *rows;
} Section;

typedef struct
{
  LvLines *lines;
  LvColumns columns;
  GPtrArray *sections; /* Section; the first has what stands before any Division */
  Section *current;
  gboolean filled_down; /* the row above said which Division it is in */
  gboolean after_gap;
  const char *above[LV_N_KEYWORDS]; /* the last value of each field that is a column */
} Reader;

static void
section_free (gpointer data)
{
  Section *section = data;

  g_free (section->label);
  g_free (section->type);
  lv_lines_free (section->rows);
  g_free (section);
}

static void
add_section (Reader *self)
{
  self->current = g_new0 (Section, 1);
  self->current->rows = lv_lines_new ();
  self->current->rows->exported = self->lines->exported;
  g_ptr_array_add (self->sections, self->current);
}

static const char *
get_cell (const Reader *self, const LvTableRow *row, LvKeyword column)
{
  return lv_table_row_get (row, self->columns.places[column]);
}

static char *
dup_filled (const char *cell)
{
  return *cell != '\0' ? g_strdup (cell) : NULL;
}

static void
append_cell (GString *text, const char *cell)
{
  if (*cell != '\0')
    g_string_append (text->len > 0 ? g_string_append_c (text, '\t') : text, cell);
}

static LvLine *
add_line (Reader *self, const LvTableRow *row, const char *text, LvLineKind kind)
{
  g_autofree char *flat = g_strdelimit (g_strdup (text), "\n", ',');
  LvLine *line = lv_lines_add (self->current->rows, row->number, flat);

  if (line == NULL)
    return NULL;
  line->kind = kind;
  line->field = kind == LV_LINE_TYPED ? line->field : LV_KEYWORD_NONE;
  line->after_gap = self->after_gap;
  self->after_gap = FALSE;
  return line;
}

static void
add_field (Reader *self, const LvTableRow *row, LvKeyword field, const char *value)
{
  g_autofree char *text = g_strconcat (lv_keyword_get_label (field), ": ", value, NULL);
  LvLine *line = add_line (self, row, text, LV_LINE_TYPED);

  line->name = g_strdup (value);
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

static gboolean
is_officer (LvKeyword field)
{
  return field == LV_KEYWORD_COMMANDER || field == LV_KEYWORD_GENERAL;
}

/* Among the units' rows, a Division may be called "Reserve" or "Total", and is still a Division. */
static gboolean
is_entry_despite_name (const Reader *self, const LvTableRow *row, LvKeyword field, int key)
{
  const char *value = lv_table_row_get (row, find_filled (row, key + 1));

  if (field == LV_KEYWORD_RESERVE)
    return strchr (value, '(') == NULL;
  if (key != self->columns.places[LV_KEYWORD_UNIT_TYPE]
      && *get_cell (self, row, LV_KEYWORD_UNIT_TYPE) != '\0'
      && *get_cell (self, row, LV_KEYWORD_GRADE) != '\0')
    return TRUE;
  return is_officer (field) && key == self->columns.places[LV_KEYWORD_UNIT_TYPE];
}

/* Adds the fields of a row such as "Player, Anna, Army, Russia", if that is what it is. */
static gboolean
read_fields (Reader *self, const LvTableRow *row)
{
  int key = find_filled (row, 0), other = find_filled (row, key + 1);
  LvKeyword field = get_field_of_cell (row->cells[key]);

  /* Moving the table's columns moves the fields above it too. */
  if (field == LV_KEYWORD_NONE && !self->columns.found && row->cells[other] != NULL
      && row->cells[find_filled (row, other + 1)] == NULL && strchr (row->cells[other], ':') == NULL
      && (field = get_field_of_cell (row->cells[other])) != LV_KEYWORD_NONE)
    {
      add_field (self, row, field, row->cells[key]);
      return TRUE;
    }
  if (field == LV_KEYWORD_NONE
      || (self->columns.found && is_entry_despite_name (self, row, field, key)))
    return FALSE;

  while (row->cells[key] != NULL)
    {
      const char *colon = strchr (row->cells[key], ':');
      g_autofree char *own = colon ? lv_text_trim (colon + 1) : g_strdup ("");
      const char *value = own;
      int number;

      field = get_field_of_cell (row->cells[key]);
      other = find_filled (row, key + 1);
      if (field == LV_KEYWORD_NONE)
        value = row->cells[key];
      else if (*value == '\0' && row->cells[other] != NULL)
        {
          /* An officer's price or count is not his name, and the last figure is the total. */
          gboolean is_figure = lv_table_parse_int (row->cells[other], &number);

          while (
              field == LV_KEYWORD_TOTAL && is_figure
              && lv_table_parse_int (lv_table_row_get (row, find_filled (row, other + 1)), &number))
            other = find_filled (row, other + 1);
          value = is_officer (field) && is_figure && (other > key + 1 || !self->lines->exported)
                      ? ""
                      : row->cells[other];
          other = find_filled (row, other + 1);
        }
      if (field != LV_KEYWORD_NONE)
        add_field (self, row, field, value);
      else if (!lv_table_parse_int (value, &number))
        add_line (self, row, value, LV_LINE_TYPED);
      key = other;
    }
  return TRUE;
}

/* The list's fields may also be columns, filled in once or on every row. */
static void
read_column_fields (Reader *self, const LvTableRow *row)
{
  static const LvKeyword fields[] = { LV_KEYWORD_LIST,  LV_KEYWORD_PLAYER, LV_KEYWORD_GAME,
                                      LV_KEYWORD_PACK,  LV_KEYWORD_ARMY,   LV_KEYWORD_LIMIT,
                                      LV_KEYWORD_FORMAT };

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      const char *cell = get_cell (self, row, fields[i]);

      if (*cell != '\0' && g_strcmp0 (cell, self->above[fields[i]]) != 0)
        add_field (self, row, fields[i], self->above[fields[i]] = cell);
    }
}

static void
read_plain_row (Reader *self, const LvTableRow *row)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; row->cells[i] != NULL; i++)
    append_cell (text, row->cells[i]);
  add_line (self, row, text->str, LV_LINE_TYPED);
}

static char *
dup_label_key (const char *label)
{
  int number;

  return lv_table_parse_int (label, &number) ? g_strdup_printf ("%d", number)
                                             : lv_text_fold (label);
}

static gboolean
agree (const char *given, const char *known)
{
  g_autofree char *a = lv_text_fold (given), *b = lv_text_fold (known);

  return *given == '\0' || g_str_equal (a, b);
}

/* The Division that the row goes on with. A label that is a number or has one ties rows together
 * wherever they stand; any other only while it is repeated. */
static Section *
find_section (const Reader *self, const LvTableRow *row, const char *label, gboolean has_unit)
{
  const char *type = get_cell (self, row, LV_KEYWORD_DIVISION_TYPE);
  const Section *current = self->current;
  gboolean ties = strpbrk (label, DIGITS) != NULL
                  || (*label != '\0' && self->columns.places[LV_KEYWORD_DIVISION_TYPE] >= 0);

  for (guint i = 1; ties && i < self->sections->len; i++)
    if (g_str_equal (((const Section *) self->sections->pdata[i])->label, label))
      return self->sections->pdata[i];
  return !ties && has_unit && self->filled_down && current->heading != NULL
                 && g_str_equal (current->label, label) && agree (type, current->type)
                 && (current->heading->general == NULL
                     || agree (get_cell (self, row, LV_KEYWORD_GENERAL), current->heading->general))
             ? self->current
             : NULL;
}

static gboolean
read_division (Reader *self, const LvTableRow *row, gboolean has_unit, GError **error)
{
  const char *label = get_cell (self, row, LV_KEYWORD_DIVISION);
  const char *type = get_cell (self, row, LV_KEYWORD_DIVISION_TYPE);
  const char *name = get_cell (self, row, LV_KEYWORD_DIVISION_NAME);
  const char *ally = get_cell (self, row, LV_KEYWORD_ALLY);
  g_autofree char *key = dup_label_key (
      *label != '\0' && (*name == '\0' || strpbrk (label, DIGITS) != NULL) ? label : name);
  g_autoptr (GString) text = g_string_new (*type != '\0' ? type : *label != '\0' ? label : name);
  Section *section = find_section (self, row, key, has_unit);
  int number;

  if (section != NULL && *section->type != '\0' && !agree (type, section->type))
    return lv_fail (error, LV_ERROR_INVALID, row->number,
                    _ ("This Division has another type or name on line %u. Give each Division a "
                       "number of its own."),
                    section->heading->number);
  if (section != NULL)
    {
      self->current = section;
      return TRUE;
    }
  if (self->sections->len > LV_MAX_DIVISIONS)
    return lv_headcount_add_division (&(LvHeadcount){ LV_MAX_DIVISIONS }, row->number, error);

  add_section (self);
  self->current->label = g_steal_pointer (&key);
  self->current->type = g_strdup (type);
  if (*ally != '\0')
    g_string_append_printf (text, " (%s: %s)", lv_keyword_get_label (LV_KEYWORD_ALLY), ally);
  if (lv_table_parse_int (text->str, &number)
      || (self->current->heading = add_line (self, row, text->str, LV_LINE_HEADING)) == NULL)
    {
      g_string_prepend (text, "Division ");
      self->current->heading = add_line (self, row, text->str, LV_LINE_HEADING);
    }
  self->current->heading->name =
      dup_filled (*name != '\0'                                           ? name
                  : *type != '\0' && !lv_table_parse_int (label, &number) ? label
                                                                          : "");
  return TRUE;
}

static gboolean
is_yes (const char *cell)
{
  static const char *const words[] = { "y",  "yes", "x",    "true", "oui", "o", "vrai",
                                       "ja", "j",   "wahr", "✓",    "✔",   NULL };
  g_autofree char *folded = lv_text_fold (cell);

  return g_strv_contains (words, folded);
}

static gboolean
is_no (const char *cell)
{
  static const char *const words[] = { "",     "n",   "no",  "-",    "–",    "—",      "0", "false",
                                       "none", "n/a", "non", "faux", "nein", "falsch", NULL };
  g_autofree char *folded = lv_text_fold (cell);

  return g_strv_contains (words, folded);
}

/* "Green" under such a head is no grade. */
static gboolean
is_about_figures (const char *head)
{
  static const char *const words[] = { "colour",  "colours",   "color", "colors",  "facings",
                                       "uniform", "coat",      "flag",  "painted", "manufacturer",
                                       "maker",   "box",       "scale", "couleur", "uniforme",
                                       "peint",   "fabricant", "farbe", "bemalt",  "hersteller",
                                       NULL };
  g_autofree char *folded = lv_text_fold (head);

  return g_strv_contains (words, folded);
}

/* A cell of any other column goes to the reader too, with its head where it needs that. */
static void
append_other (GString *text, const char *head, const char *cell)
{
  int number;

  if (is_no (cell) || is_about_figures (head))
    return;
  if (lv_table_parse_int (cell, &number))
    g_string_append_printf (text, " (%s %s)", head, cell);
  else
    g_string_append_printf (text, " (%s)", is_yes (cell) ? head : cell);
}

static char *
dup_unit (const Reader *self, const LvTableRow *row)
{
  static const LvKeyword details[] = { LV_KEYWORD_GRADE, LV_KEYWORD_SIZE, LV_KEYWORD_UPGRADES };
  const char *type = get_cell (self, row, LV_KEYWORD_UNIT_TYPE);
  const char *name = get_cell (self, row, LV_KEYWORD_UNIT_NAME);
  const char *count = get_cell (self, row, LV_KEYWORD_COUNT);
  GString *text = g_string_new (*type != '\0' ? type : name);
  int number;

  /* "Uhlans" in the column of names says more, unless there is one for the upgrades. */
  if (*type != '\0' && *name != '\0' && !self->lines->exported
      && (self->columns.places[LV_KEYWORD_UPGRADES] < 0
          || self->columns.places[LV_KEYWORD_UNIT] >= 0))
    g_string_append_printf (text, " (%s)", name);
  for (guint i = 0; i < G_N_ELEMENTS (details); i++)
    {
      const char *cell = get_cell (self, row, details[i]);

      if (lv_table_parse_int (cell, &number) && details[i] != LV_KEYWORD_UPGRADES)
        g_string_append_printf (text, "\t%s %s",
                                details[i] == LV_KEYWORD_SIZE
                                    ? "bases"
                                    : self->columns.heads[self->columns.places[details[i]]],
                                cell);
      else if (!is_no (cell))
        append_cell (text, cell);
    }
  for (int i = 0; row->cells[i] != NULL && text->len > 0; i++)
    if (lv_columns_get_kind (&self->columns, i) == LV_KEYWORD_POINTS && *row->cells[i] != '\0')
      g_string_append_printf (text, "\t= %s", row->cells[i]);
    else if (lv_columns_get_kind (&self->columns, i) == LV_KEYWORD_NONE && !self->lines->exported)
      append_other (text, i < self->columns.n_heads ? self->columns.heads[i] : "", row->cells[i]);
  count += strspn (count, "xX× ");
  if (*count != '\0' && text->len > 0)
    g_string_append_printf (text, g_ascii_isdigit (*count) ? "\t×%s" : "\tqty %s", count);

  /* "2+1" and "2-3" are asked about. */
  if (text->len > 0 && !lv_table_parse_int (count, &number)
      && strpbrk (count + strspn (count, DIGITS), DIGITS) != NULL)
    g_string_append_c (text, '?');
  return g_string_free (text, FALSE);
}

static char *
dup_unit_cells (const Reader *self, const LvTableRow *row)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; row->cells[i] != NULL; i++)
    {
      LvKeyword kind = lv_columns_get_kind (&self->columns, i);

      if (*row->cells[i] != '\0' && !lv_keyword_is_field (kind) && kind != LV_KEYWORD_DIVISION
          && kind != LV_KEYWORD_DIVISION_TYPE && kind != LV_KEYWORD_DIVISION_NAME)
        g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", row->cells[i]);
    }
  return lv_text_clean_line (text->str);
}

static gboolean
read_row (Reader *self, const LvTableRow *row, GError **error)
{
  const char *general = get_cell (self, row, LV_KEYWORD_GENERAL);
  g_autofree char *unit = dup_unit (self, row);
  gboolean has_division = *get_cell (self, row, LV_KEYWORD_DIVISION) != '\0'
                          || *get_cell (self, row, LV_KEYWORD_DIVISION_TYPE) != '\0'
                          || *get_cell (self, row, LV_KEYWORD_DIVISION_NAME) != '\0';
  gboolean has_details = *get_cell (self, row, LV_KEYWORD_GRADE) != '\0'
                         || *get_cell (self, row, LV_KEYWORD_COUNT) != '\0' || has_division;
  LvLine *line;

  read_column_fields (self, row);

  /* By itself, a cell may be a heading, a total or a remark. */
  if (*unit == '\0' && *general == '\0' && *get_cell (self, row, LV_KEYWORD_DIVISION_TYPE) == '\0'
      && !self->lines->exported && *get_cell (self, row, LV_KEYWORD_DIVISION_NAME) == '\0'
      && (!has_division || !g_ascii_isdigit (*get_cell (self, row, LV_KEYWORD_DIVISION))))
    {
      read_plain_row (self, row);
      self->filled_down = FALSE;
      return TRUE;
    }
  if (has_division && !read_division (self, row, *unit != '\0', error))
    return FALSE;
  self->filled_down = has_division;
  if (*general != '\0' && self->current->heading != NULL && self->current->heading->general == NULL)
    self->current->heading->general = g_strdup (general);
  if ((line = add_line (self, row, unit, has_details ? LV_LINE_UNIT : LV_LINE_TYPED)) != NULL
      && has_details)
    {
      line->row = dup_unit_cells (self, row);
      line->name = dup_filled (get_cell (self, row, LV_KEYWORD_UNIT_NAME));
      line->brigade = dup_filled (get_cell (self, row, LV_KEYWORD_BRIGADE));
    }
  return TRUE;
}

/* As under the heads of a table in a forum. */
static gboolean
is_rule (const LvTableRow *row)
{
  for (guint i = 0; row->cells[i] != NULL; i++)
    if (row->cells[i][strspn (row->cells[i], "-=:\f")] != '\0')
      return FALSE;
  return TRUE;
}

static gboolean
is_exported (const GPtrArray *rows)
{
  for (guint i = 0; i < rows->len; i++)
    {
      const LvTableRow *row = rows->pdata[i];

      if (get_field_of_cell (lv_table_row_get (row, 0)) == LV_KEYWORD_CHECK_CODE)
        return TRUE;
    }
  return FALSE;
}

static gboolean
read_rows (Reader *self, const GPtrArray *rows, GError **error)
{
  for (guint i = 0; i < rows->len; i++)
    {
      const LvTableRow *row = rows->pdata[i];

      self->after_gap =
          i == 0 || row->number > ((const LvTableRow *) rows->pdata[i - 1])->number + 1;
      if (lv_columns_are_heads (row->cells))
        {
          if (!lv_columns_read (&self->columns, rows, i, error))
            return FALSE;
        }
      else if (is_rule (row) || read_fields (self, row))
        continue;
      else if (!self->columns.found)
        read_plain_row (self, row);
      else if (!read_row (self, row, error))
        return FALSE;
    }
  return TRUE;
}

/* A table of prices has a type and a grade too. */
static gboolean
is_list (const Reader *self)
{
  const int *places = self->columns.places;

  for (guint i = 0; i < self->lines->lines->len; i++)
    {
      const LvLine *line = self->lines->lines->pdata[i];

      if (line->kind != LV_LINE_UNIT
          && !(line->field == LV_KEYWORD_ARMY && places[LV_KEYWORD_ARMY] >= 0))
        return TRUE;
    }
  return !self->columns.found || places[LV_KEYWORD_COUNT] >= 0;
}

LvLines *
lv_table_to_lines (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GPtrArray) rows = lv_table_read (bytes, error);
  g_autoptr (LvLines) lines = lv_lines_new ();
  g_autoptr (GPtrArray) sections = g_ptr_array_new_with_free_func (section_free);
  Reader reader = { .lines = lines, .sections = sections };

  if (rows == NULL)
    return NULL;
  if (rows->len > MAX_ROWS)
    {
      lv_fail (error, LV_ERROR_TOO_LARGE, 0,
               _ ("The table has more than %d rows, the most that a list may have."), MAX_ROWS);
      return NULL;
    }
  lines->exported = is_exported (rows);
  add_section (&reader);
  if (!read_rows (&reader, rows, error))
    return NULL;
  for (guint i = 0; i < sections->len; i++)
    {
      GPtrArray *own = ((Section *) sections->pdata[i])->rows->lines;

      g_ptr_array_extend (lines->lines, own, NULL, NULL);
      g_ptr_array_set_free_func (own, NULL);
    }
  if (!is_list (&reader))
    {
      lv_fail (error, LV_ERROR_WRONG_KIND, ((const LvTableRow *) rows->pdata[0])->number,
               _ ("This table is not an army list: it has no column “%s”."),
               lv_keyword_get_label (LV_KEYWORD_DIVISION));
      return NULL;
    }
  return g_steal_pointer (&lines);
}

/* Excel's workbooks: ECMA-376, part 1, section 18. */

#include "core/engine/base/lv-text.h"
#include "core/formats/office/lv-office.h"

#include <string.h>

#define MAX_WORKSHEETS 256
#define MAX_COLUMN_LETTERS 3

/* Dates are stored as days since the end of 1899, or on old Macs since 1904. These are those days
 * as GDate counts. */
#define JULIAN_1900 693594
#define JULIAN_1904 695056
#define MAX_DAYS 2900000
#define MINUTES_A_DAY (24 * 60)

typedef struct
{
  gboolean struck;
  gboolean is_date;
} CellStyle;

typedef struct
{
  char *text;
  int struck; /* LV_STYLE_UNSET to follow the cell */
} Run;

typedef struct
{
  GPtrArray *files; /* LvZipEntry */
  LvPlainText *text;
  GPtrArray *strings; /* a GArray of Run for each shared string */
  GArray *styles;     /* CellStyle */
  guint first_day;
} Reader;

static gboolean
is_struck (const xmlNode *font)
{
  const xmlNode *strike = lv_markup_get_child (font, "strike");

  return strike != NULL && !lv_markup_has (strike, "val", "0|false");
}

/* Strings */

static void
run_clear (gpointer data)
{
  g_free (((Run *) data)->text);
}

/* A character that XML cannot hold is written as "_x000D_". */
static char *
unescape (const char *text)
{
  GString *plain = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at++)
    if (at[0] == '_' && at[1] == 'x' && strspn (at + 2, "0123456789ABCDEFabcdef") == 4
        && at[6] == '_')
      {
        g_string_append_unichar (plain, MAX (g_ascii_strtoull (at + 2, NULL, 16), 1));
        at += 6;
      }
    else
      g_string_append_c (plain, *at);
  return g_string_free (plain, FALSE);
}

static GArray *
parse_string (const xmlNode *string)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (Run));

  g_array_set_clear_func (runs, run_clear);
  for (const xmlNode *node = lv_markup_get_child (string, "t|r"); node != NULL;
       node = lv_markup_get_next (node, "t|r"))
    {
      const xmlNode *font = lv_markup_get_child (node, "rPr");
      const char *text =
          lv_markup_get_text (lv_markup_is (node, "t") ? node : lv_markup_get_child (node, "t"));

      if (*text != '\0')
        g_array_append_vals (
            runs, &(Run){ unescape (text), font != NULL ? is_struck (font) : LV_STYLE_UNSET }, 1);
    }
  return runs;
}

static void
add_string (Reader *self, const GArray *runs, gboolean struck)
{
  for (guint i = 0; i < runs->len && lv_plain_text_count (self->text, 0); i++)
    {
      const Run *run = &g_array_index (runs, Run, i);

      lv_plain_text_add (self->text, run->text,
                         run->struck != LV_STYLE_UNSET ? run->struck : struck);
    }
}

static void
read_strings (Reader *self, const xmlNode *root)
{
  for (const xmlNode *string = lv_markup_get_child (root, "si"); string != NULL;
       string = lv_markup_get_next (string, "si"))
    g_ptr_array_add (self->strings, parse_string (string));
}

/* Styles */

/* Whether a format has a letter of a date or time outside its "text" and [conditions]. */
static gboolean
is_date_format (const char *format)
{
  char closing = '\0';

  for (const char *at = format; at != NULL && *at != '\0'; at++)
    if (closing != '\0')
      closing = *at == closing ? '\0' : closing;
    else if (*at == '"' || *at == '[')
      closing = *at == '"' ? '"' : ']';
    else if (strchr ("\\_*", *at) != NULL && at[1] != '\0')
      at++;
    else if (strchr ("dmyh", g_ascii_tolower (*at)) != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
is_built_in_date_format (int id)
{
  return (id >= 14 && id <= 22) || (id >= 45 && id <= 47);
}

static void
read_styles (Reader *self, const xmlNode *root)
{
  g_autoptr (GHashTable) struck_fonts = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) date_formats = g_hash_table_new (NULL, NULL);
  const xmlNode *node;
  int index = 0;

  for (node = lv_markup_get_child (lv_markup_get_child (root, "fonts"), "font|AlternateContent");
       node != NULL; node = lv_markup_get_next (node, "font|AlternateContent"), index++)
    if (is_struck (node))
      g_hash_table_add (struck_fonts, GINT_TO_POINTER (index));
  for (node = lv_markup_get_child (lv_markup_get_child (root, "numFmts"), "numFmt"); node != NULL;
       node = lv_markup_get_next (node, "numFmt"))
    if (is_date_format (lv_markup_get (node, "formatCode")))
      g_hash_table_add (date_formats,
                        GINT_TO_POINTER (lv_markup_get_number (node, "numFmtId", -1)));

  for (node = lv_markup_get_child (lv_markup_get_child (root, "cellXfs"), "xf"); node != NULL;
       node = lv_markup_get_next (node, "xf"))
    {
      int font = lv_markup_get_number (node, "fontId", 0);
      int format = lv_markup_get_number (node, "numFmtId", 0);
      CellStyle style = { g_hash_table_contains (struck_fonts, GINT_TO_POINTER (font)),
                          is_built_in_date_format (format)
                              || g_hash_table_contains (date_formats, GINT_TO_POINTER (format)) };

      g_array_append_val (self->styles, style);
    }
}

/* Worksheets */

/* So that a date is not taken for a count or a price. */
static void
add_date (Reader *self, const char *number, gboolean struck)
{
  double days = g_ascii_strtod (number, NULL);
  g_autofree char *shown = NULL;
  GDate date = { 0 };

  if (days >= 1 && days < MAX_DAYS)
    {
      g_date_set_julian (&date, self->first_day + (guint) days);
      shown = g_strdup_printf ("%04d-%02d-%02d", g_date_get_year (&date), g_date_get_month (&date),
                               g_date_get_day (&date));
    }
  else if (days >= 0 && days < 1)
    {
      int minutes = (int) (days * MINUTES_A_DAY + 0.01);

      shown = g_strdup_printf ("%02d:%02d", minutes / 60, minutes % 60);
    }
  lv_plain_text_add (self->text, shown != NULL ? shown : number, struck);
}

/* A formula gives the value that was saved with it. */
static gboolean
read_cell (Reader *self, const xmlNode *cell, GError **error)
{
  const char *value = lv_markup_get_text (lv_markup_get_child (cell, "v"));
  const xmlNode *string = lv_markup_get_child (cell, "is");
  guint style_index = lv_markup_get_number (cell, "s", 0);
  CellStyle style = style_index < self->styles->len
                        ? g_array_index (self->styles, CellStyle, style_index)
                        : (CellStyle){ 0 };
  int index;

  if (string != NULL)
    {
      g_autoptr (GArray) runs = parse_string (string);

      add_string (self, runs, style.struck);
    }
  else if (*value == '\0')
    return TRUE;
  else if (lv_markup_has (cell, "t", "s"))
    {
      if (!lv_text_to_int (value, 0, G_MAXINT, &index) || (guint) index >= self->strings->len)
        return lv_office_fail_damaged (error);
      add_string (self, self->strings->pdata[index], style.struck);
    }
  else if (lv_markup_has (cell, "t", "b"))
    lv_plain_text_add (self->text, strchr ("0f", *value) != NULL ? "FALSE" : "TRUE", style.struck);
  else if (lv_markup_has (cell, "t", "str|inlineStr|e|d"))
    lv_plain_text_add (self->text, value, style.struck);
  else if (style.is_date)
    add_date (self, value, style.struck);
  else
    lv_office_add_number (self->text, value, style.struck);
  return TRUE;
}

/* From a reference such as "AB12". */
static guint
get_column (const xmlNode *cell, guint fallback)
{
  const char *reference = lv_markup_get (cell, "r");
  guint column = 0;

  for (guint i = 0; reference != NULL && i < MAX_COLUMN_LETTERS && g_ascii_isalpha (reference[i]);
       i++)
    column = column * 26 + (g_ascii_toupper (reference[i]) - 'A' + 1);
  return column > 0 ? column - 1 : fallback;
}

static gboolean
read_worksheet (Reader *self, const LvZipEntry *file, GError **error)
{
  g_autoptr (xmlDoc) doc = lv_office_parse (file, error);
  const xmlNode *data = lv_markup_get_child (xmlDocGetRootElement (doc), "sheetData");
  int next = 1;

  if (doc == NULL)
    return FALSE;
  /* A workbook may name one file for all its worksheets. */
  lv_plain_text_count (self->text, g_bytes_get_size (file->contents) / 4);
  lv_plain_text_begin_worksheet (self->text);
  for (const xmlNode *row = lv_markup_get_child (data, "row"); row != NULL;
       row = lv_markup_get_next (row, "row"))
    {
      int number = MAX (lv_markup_get_number (row, "r", next), next);
      guint column = 0;

      lv_plain_text_end_rows (self->text, number - next);
      for (const xmlNode *cell = lv_markup_get_child (row, "c"); cell != NULL;
           cell = lv_markup_get_next (cell, "c"), column++)
        {
          column = get_column (cell, column);
          lv_plain_text_begin_cell (self->text, column);
          if (!read_cell (self, cell, error))
            return FALSE;
        }
      lv_plain_text_end_rows (self->text, 1);
      next = number + 1;
    }
  return lv_plain_text_count (self->text, 0) || lv_plain_text_fail_too_large (error);
}

/* The workbook */

/* NULL if there is none. */
static const LvZipEntry *
find_related (const Reader *self, const xmlNode *relationships, const char *id)
{
  for (const xmlNode *node = lv_markup_get_child (relationships, "Relationship");
       node != NULL && id != NULL; node = lv_markup_get_next (node, "Relationship"))
    {
      const char *target = lv_markup_get (node, "Target");

      if (target != NULL && g_strcmp0 (lv_markup_get (node, "Id"), id) == 0)
        {
          g_autofree char *name =
              *target == '/' ? g_strdup (target + 1) : g_strconcat ("xl/", target, NULL);

          return lv_office_find (self->files, name);
        }
    }
  return NULL;
}

static gboolean
read_worksheets (Reader *self, GError **error)
{
  g_autoptr (xmlDoc) workbook =
      lv_office_parse (lv_office_find (self->files, "xl/workbook.xml"), error);
  g_autoptr (xmlDoc) relationships =
      workbook ? lv_office_parse (lv_office_find (self->files, "xl/_rels/workbook.xml.rels"), error)
               : NULL;
  const xmlNode *root = xmlDocGetRootElement (workbook);
  guint n_worksheets = 0;

  if (relationships == NULL)
    return FALSE;
  if (lv_markup_has (lv_markup_get_child (root, "workbookPr"), "date1904", "1|true"))
    self->first_day = JULIAN_1904;
  for (const xmlNode *worksheet =
           lv_markup_get_child (lv_markup_get_child (root, "sheets"), "sheet");
       worksheet != NULL; worksheet = lv_markup_get_next (worksheet, "sheet"))
    if (++n_worksheets > MAX_WORKSHEETS)
      return lv_plain_text_fail_too_large (error);
    else if (!lv_markup_has (worksheet, "state", "hidden|veryHidden")
             && !read_worksheet (self,
                                 find_related (self, xmlDocGetRootElement (relationships),
                                               lv_markup_get (worksheet, "id")),
                                 error))
      return FALSE;
  return TRUE;
}

/* Comments and text boxes. */
static void
read_notes (Reader *self, const xmlNode *parent)
{
  for (const xmlNode *node = parent->children; node != NULL; node = node->next)
    {
      if (lv_markup_is (node, "t"))
        lv_plain_text_add (self->text, lv_markup_get_text (node), FALSE);
      else if (node->type == XML_ELEMENT_NODE && !lv_markup_is (node, "Fallback|rPh"))
        read_notes (self, node);
      if (lv_markup_is (node, "comment|p|br"))
        lv_plain_text_end_line (self->text);
    }
}

/* @pattern is in lower case. */
static gboolean
read_files (Reader *self, const char *pattern, void (*read) (Reader *, const xmlNode *),
            GError **error)
{
  for (guint i = 0; i < self->files->len; i++)
    {
      const LvZipEntry *file = self->files->pdata[i];
      g_autofree char *name = g_ascii_strdown (file->name, -1);
      g_autoptr (xmlDoc) doc = NULL;

      if (!g_pattern_match_simple (pattern, name))
        continue;
      if ((doc = lv_office_parse (file, error)) == NULL)
        return FALSE;
      read (self, xmlDocGetRootElement (doc));
    }
  return TRUE;
}

static gboolean
is_wanted (const char *name)
{
  return (g_str_has_suffix (name, ".xml") || g_str_has_suffix (name, ".rels"))
         && !g_str_has_prefix (name, "xl/theme/") && !g_str_has_prefix (name, "xl/pivot")
         && !g_str_has_prefix (name, "xl/calcChain");
}

char *
lv_xlsx_extract (GBytes *bytes, GError **error)
{
  g_autoptr (GPtrArray) files = lv_office_unzip (bytes, is_wanted, error);
  g_autoptr (LvPlainText) text = lv_plain_text_new ();
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GArray) styles = g_array_new (FALSE, FALSE, sizeof (CellStyle));
  Reader reader = { files, text, strings, styles, JULIAN_1900 };

  if (files == NULL || !read_files (&reader, "xl/sharedstrings*.xml", read_strings, error)
      || !read_files (&reader, "xl/styles.xml", read_styles, error)
      || !read_worksheets (&reader, error))
    return NULL;
  lv_plain_text_begin_worksheet (text);
  if (!read_files (&reader, "xl/comments*.xml", read_notes, error)
      || !read_files (&reader, "xl/drawings/drawing*.xml", read_notes, error))
    return NULL;
  return lv_plain_text_finish (text, error);
}

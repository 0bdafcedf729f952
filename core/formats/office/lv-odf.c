/* OpenDocument texts and spreadsheets, which have the same paragraphs and tables. */

#include "core/formats/office/lv-office.h"

/* The columns whose own style is remembered. */
#define MAX_STYLED_COLUMNS 256

/* A repeated cell is read once for each time, so each element counts towards the limit. */
#define ELEMENT_COST 4

#define CELL "table-cell|covered-table-cell"

typedef struct
{
  LvPlainText *text;
  GHashTable *styles;
  GPtrArray *notes; /* the elements of comments and footnotes, kept for the end */
  gboolean is_spreadsheet;
  guint list_depth;
  guint n_columns;
  gboolean struck_columns[MAX_STYLED_COLUMNS];
} Reader;

static void read_children (Reader *self, const xmlNode *parent, gboolean struck);

static int
get_switch (const xmlNode *node, const char *attribute, const char *off)
{
  return lv_markup_get (node, attribute) != NULL ? !lv_markup_has (node, attribute, off)
                                                 : LV_STYLE_UNSET;
}

/* LibreOffice may give either without the other. */
static int
get_strike (const xmlNode *properties)
{
  int style = get_switch (properties, "text-line-through-style", "none");

  return style != LV_STYLE_UNSET ? style
                                 : get_switch (properties, "text-line-through-type", "none");
}

static void
read_styles (Reader *self, const xmlNode *root)
{
  for (const xmlNode *group = lv_markup_get_child (root, "styles|automatic-styles"); group != NULL;
       group = lv_markup_get_next (group, "styles|automatic-styles"))
    for (const xmlNode *style = lv_markup_get_child (group, "style"); style != NULL;
         style = lv_markup_get_next (style, "style"))
      {
        const xmlNode *text = lv_markup_get_child (style, "text-properties");
        const xmlNode *shown = lv_markup_get_child (style, "table-properties");

        lv_styles_add (self->styles, lv_markup_get (style, "name"),
                       lv_markup_get (style, "parent-style-name"),
                       (int[]){ get_strike (text),
                                get_switch (shown != NULL ? shown : text, "display", "true"),
                                LV_STYLE_UNSET });
      }
}

static gboolean
is_struck (const Reader *self, const xmlNode *node, const char *attribute, gboolean fallback)
{
  return lv_styles_get (self->styles, lv_markup_get (node, attribute), LV_STYLE_STRUCK, fallback);
}

static guint
get_repeats (const xmlNode *node, const char *attribute)
{
  return MAX (lv_markup_get_number (node, attribute, 1), 1);
}

static void
read_column (Reader *self, const xmlNode *column)
{
  gboolean struck = is_struck (self, column, "default-cell-style-name", FALSE);

  for (guint n = get_repeats (column, "number-columns-repeated");
       n > 0 && self->n_columns < MAX_STYLED_COLUMNS; n--)
    self->struck_columns[self->n_columns++] = struck;
}

/* Returns whether it has anything to see. */
static gboolean
read_cell (Reader *self, const xmlNode *cell, guint column)
{
  gsize before = lv_plain_text_get_length (self->text);
  const char *number =
      lv_markup_has (cell, "value-type", "float|currency") ? lv_markup_get (cell, "value") : NULL;
  gboolean struck = lv_markup_get (cell, "style-name") != NULL
                        ? is_struck (self, cell, "style-name", FALSE)
                        : column < self->n_columns && self->struck_columns[column];
  const xmlNode *comment = lv_markup_get_child (cell, "annotation");

  lv_plain_text_begin_cell (self->text, column);
  if (number != NULL && self->is_spreadsheet)
    {
      lv_office_add_number (self->text, number, struck);
      if (comment != NULL)
        g_ptr_array_add (self->notes, (gpointer) comment);
    }
  else
    read_children (self, cell, struck);
  return lv_plain_text_get_length (self->text) > before;
}

static void
read_cells (Reader *self, const xmlNode *row)
{
  guint column = 0;

  for (const xmlNode *cell = row->children; cell != NULL; cell = cell->next)
    {
      guint repeats = lv_markup_is (cell, CELL) ? get_repeats (cell, "number-columns-repeated") : 0;

      for (guint i = 0; lv_plain_text_count (self->text, ELEMENT_COST) && i < repeats; i++)
        if (!lv_markup_is (cell, "table-cell") || !read_cell (self, cell, column + i))
          break;
      column += repeats;
    }
}

/* In a text, a row of one cell, or with a table in it, only lays out the page. */
static gboolean
is_layout (const xmlNode *row)
{
  const xmlNode *cell = lv_markup_get_child (row, "table-cell");

  return (cell == lv_markup_get_child (row, CELL) && lv_markup_get_next (cell, "table-cell") == NULL
          && get_repeats (cell, "number-columns-repeated") == 1)
         || lv_markup_find (row, "table-row") != NULL;
}

static void
read_row (Reader *self, const xmlNode *row)
{
  if (!self->is_spreadsheet && is_layout (row))
    {
      read_children (self, row, FALSE);
      return;
    }
  for (guint left = get_repeats (row, "number-rows-repeated"); left > 0; left--)
    {
      gsize before = lv_plain_text_get_length (self->text);
      gboolean is_empty;

      read_cells (self, row);
      is_empty = lv_plain_text_get_length (self->text) == before;
      lv_plain_text_end_rows (self->text, is_empty ? left : 1);
      if (is_empty)
        break;
    }
}

static void
read_table (Reader *self, const xmlNode *table)
{
  if (lv_markup_is (table->parent, "spreadsheet"))
    lv_plain_text_begin_worksheet (self->text);
  self->n_columns = 0;
  read_children (self, table, FALSE);
}

static void
read_item (Reader *self, const xmlNode *item)
{
  lv_plain_text_begin_item (self->text, self->list_depth++);
  read_children (self, item, FALSE);
  self->list_depth--;
  lv_plain_text_end_item (self->text);
}

static void
read_paragraph (Reader *self, const xmlNode *paragraph, gboolean struck)
{
  /* The paragraphs of a frame lie inside another. */
  lv_plain_text_end_line (self->text);
  read_children (self, paragraph, struck);
  lv_plain_text_add (self->text, "\n", FALSE);
}

static void
read_element (Reader *self, const xmlNode *node, gboolean struck)
{
  if (lv_markup_is (node, "annotation|note")
      || (self->is_spreadsheet && lv_markup_is (node, "shapes|frame|custom-shape")))
    g_ptr_array_add (self->notes, (gpointer) node);
  else if (lv_markup_is (node, "s"))
    for (guint n = get_repeats (node, "c"); n > 0 && lv_plain_text_count (self->text, 0); n--)
      lv_plain_text_add (self->text, " ", FALSE);
  else if (lv_markup_is (node, "tab"))
    lv_plain_text_add (self->text, "\t", FALSE);
  else if (lv_markup_is (node, "line-break"))
    lv_plain_text_add (self->text, "\n", FALSE);
  else if (lv_markup_is (node, "p|h"))
    read_paragraph (self, node, struck);
  else if (lv_markup_is (node, "list-item"))
    read_item (self, node);
  else if (lv_markup_is (node, "table"))
    read_table (self, node);
  else if (lv_markup_is (node, "table-column"))
    read_column (self, node);
  else if (lv_markup_is (node, "table-row"))
    read_row (self, node);
  else
    read_children (self, node, struck);
}

static gboolean
is_left_out (const Reader *self, const xmlNode *node)
{
  return lv_markup_is (node, "tracked-changes|content-validations|covered-table-cell|object|image|"
                             "dde-links|page-number|page-count")
         || lv_styles_get (self->styles, lv_markup_get (node, "style-name"), LV_STYLE_HIDDEN,
                           FALSE);
}

/* Text outside these describes the document, and is not shown in it. */
static gboolean
holds_text (const xmlNode *node)
{
  for (; node != NULL; node = node->parent)
    if (lv_markup_is (node, "p|h|frame|annotation|note|custom-shape"))
      return lv_markup_is (node, "p|h");
  return FALSE;
}

static void
read_children (Reader *self, const xmlNode *parent, gboolean struck)
{
  for (const xmlNode *node = parent->children;
       node != NULL && lv_plain_text_count (self->text, ELEMENT_COST); node = node->next)
    if (node->type == XML_TEXT_NODE && holds_text (parent))
      lv_plain_text_add_words (self->text, (const char *) node->content, struck);
    else if (node->type == XML_ELEMENT_NODE && !is_left_out (self, node))
      read_element (self, node, is_struck (self, node, "style-name", struck));
}

/* A spreadsheet's are only the worksheet's name and the page's number. */
static void
read_margins (Reader *self, const xmlNode *root, const char *names)
{
  const xmlNode *pages = self->is_spreadsheet ? NULL : lv_markup_get_child (root, "master-styles");

  for (const xmlNode *page = lv_markup_get_child (pages, "master-page"); page != NULL;
       page = lv_markup_get_next (page, "master-page"))
    for (const xmlNode *margin = lv_markup_get_child (page, names); margin != NULL;
         margin = lv_markup_get_next (margin, names))
      read_children (self, margin, FALSE);
}

/* A flat file is its own @styles_root. */
static char *
extract (const xmlNode *root, const xmlNode *styles_root, GError **error)
{
  const xmlNode *body =
      lv_markup_get_child (lv_markup_get_child (root, "body"), "text|spreadsheet");
  g_autoptr (LvPlainText) text = lv_plain_text_new ();
  g_autoptr (GHashTable) styles = lv_styles_new ();
  g_autoptr (GPtrArray) notes = g_ptr_array_new ();
  Reader reader = { text, styles, notes, lv_markup_is (body, "spreadsheet") };

  if (body == NULL)
    {
      lv_office_fail_damaged (error);
      return NULL;
    }
  read_styles (&reader, styles_root);
  read_styles (&reader, root);
  read_margins (&reader, styles_root, "header|header-first");
  read_children (&reader, body, FALSE);
  if (reader.is_spreadsheet)
    lv_plain_text_begin_worksheet (text);
  for (guint i = 0; i < notes->len; i++)
    read_children (&reader, notes->pdata[i], FALSE);
  read_margins (&reader, styles_root, "footer|footer-first");
  return lv_plain_text_finish (text, error);
}

static gboolean
is_wanted (const char *name)
{
  return g_str_equal (name, "content.xml") || g_str_equal (name, "styles.xml");
}

char *
lv_odf_extract (GBytes *bytes, GError **error)
{
  g_autoptr (GPtrArray) files = NULL;
  g_autoptr (xmlDoc) content = NULL;
  g_autoptr (xmlDoc) styles = NULL;
  const LvZipEntry *styles_file;

  if (!lv_zip_sniff (bytes))
    {
      content = lv_office_parse (&(LvZipEntry){ .contents = bytes }, error);
      return content != NULL
                 ? extract (xmlDocGetRootElement (content), xmlDocGetRootElement (content), error)
                 : NULL;
    }
  if ((files = lv_office_unzip (bytes, is_wanted, error)) == NULL
      || (content = lv_office_parse (lv_office_find (files, "content.xml"), error)) == NULL)
    return NULL;
  styles_file = lv_office_find (files, "styles.xml");
  if (styles_file != NULL && (styles = lv_office_parse (styles_file, error)) == NULL)
    return NULL;
  return extract (xmlDocGetRootElement (content), xmlDocGetRootElement (styles), error);
}

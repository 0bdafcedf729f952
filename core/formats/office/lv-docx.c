/* Word's documents: ECMA-376, part 1, section 17. */

#include "core/formats/office/lv-office.h"

#include <string.h>

#define STYLES_FILE "word/styles.xml"

/* The outline level of what is no heading. */
#define BODY_TEXT 9

/* The files that hold text, in the order in which it is given. */
static const char *const text_files[] = {
  "word/header*.xml",  "word/document*.xml", "word/footnotes.xml",
  "word/endnotes.xml", "word/comments.xml",  "word/footer*.xml",
};

typedef struct
{
  LvPlainText *text;
  GHashTable *styles;
} Reader;

/* What a paragraph hands down to its runs, and a run to its text. */
typedef struct
{
  gboolean struck;
  gboolean hidden;
} Look;

static void read_children (Reader *self, const xmlNode *parent, Look look);

static const char *
get_value (const xmlNode *properties, const char *name)
{
  return lv_markup_get (lv_markup_get_child (properties, name), "val");
}

/* A switch is on by being there, unless it says otherwise. */
static int
get_switch (const xmlNode *properties, const char *names, int fallback)
{
  const xmlNode *node = lv_markup_get_child (properties, names);

  if (node == NULL)
    return fallback;
  while (lv_markup_has (node, "val", "0|false|off"))
    node = lv_markup_get_next (node, names);
  return node != NULL;
}

static int
get_list_depth (const xmlNode *properties, int fallback)
{
  const xmlNode *numbering = lv_markup_get_child (properties, "numPr");

  /* Headings have a numbering even where none is shown. */
  if (lv_markup_get_number (lv_markup_get_child (properties, "outlineLvl"), "val", BODY_TEXT)
      < BODY_TEXT)
    return 0;
  if (numbering == NULL)
    return fallback;
  if (g_strcmp0 (get_value (numbering, "numId"), "0") == 0)
    return 0;
  return 1 + lv_markup_get_number (lv_markup_get_child (numbering, "ilvl"), "val", 0);
}

/* Word's own "List Bullet 2" is the first level of a list of its own, further indented. */
static int
get_style_list_depth (const xmlNode *style)
{
  const char *name = get_value (style, "name");
  int depth = get_list_depth (lv_markup_get_child (style, "pPr"), LV_STYLE_UNSET);

  if (depth == 1 && name != NULL && g_pattern_match_simple ("List * ?", name))
    return MAX (g_ascii_digit_value (name[strlen (name) - 1]), 1);
  return depth;
}

static gboolean
read_styles (Reader *self, const LvZipEntry *file, GError **error)
{
  g_autoptr (xmlDoc) doc = lv_office_parse (file, error);

  for (const xmlNode *style = lv_markup_get_child (xmlDocGetRootElement (doc), "style");
       style != NULL; style = lv_markup_get_next (style, "style"))
    {
      const xmlNode *run = lv_markup_get_child (style, "rPr");

      lv_styles_add (self->styles, lv_markup_get (style, "styleId"), get_value (style, "basedOn"),
                     (int[]){ get_switch (run, "strike|dstrike", LV_STYLE_UNSET),
                              get_switch (run, "vanish", LV_STYLE_UNSET),
                              get_style_list_depth (style) });
    }
  return doc != NULL;
}

static Look
apply_style (const Reader *self, const char *style, Look look)
{
  return (Look){ lv_styles_get (self->styles, style, LV_STYLE_STRUCK, look.struck),
                 lv_styles_get (self->styles, style, LV_STYLE_HIDDEN, look.hidden) };
}

static void
read_run (Reader *self, const xmlNode *run, Look look)
{
  const xmlNode *properties = lv_markup_get_child (run, "rPr");

  look = apply_style (self, get_value (properties, "rStyle"), look);
  look.struck = get_switch (properties, "strike|dstrike", look.struck);
  if (!get_switch (properties, "vanish", look.hidden))
    read_children (self, run, look);
}

static void
read_paragraph (Reader *self, const xmlNode *paragraph)
{
  const xmlNode *properties = lv_markup_get_child (paragraph, "pPr");
  const char *style = get_value (properties, "pStyle");
  int depth =
      get_list_depth (properties, lv_styles_get (self->styles, style, LV_STYLE_LIST_DEPTH, 0));

  /* The paragraphs of a text box lie inside another. */
  lv_plain_text_end_line (self->text);
  if (depth > 0)
    lv_plain_text_begin_item (self->text, depth - 1);
  read_children (self, paragraph, apply_style (self, style, (Look){ 0 }));
  lv_plain_text_add (self->text, "\n", FALSE);
  lv_plain_text_end_item (self->text);
}

/* Properties, deleted text, a second copy for older programs, and an empty field's prompt. */
static gboolean
is_left_out (const xmlNode *node)
{
  return lv_markup_is (node, "pPr|rPr|del|moveFrom|Fallback")
         || (lv_markup_is (node, "sdt")
             && get_switch (lv_markup_get_child (node, "sdtPr"), "showingPlcHdr", FALSE));
}

static guint
get_columns (const xmlNode *node, const char *properties, const char *name, int fallback)
{
  return lv_markup_get_number (lv_markup_get_child (lv_markup_get_child (node, properties), name),
                               "val", fallback);
}

/* A form's field may be wrapped round a cell. */
#define CELL "tc|sdt|customXml"

/* A row of one cell, or with a table in it, only lays out the page. */
static void
read_row (Reader *self, const xmlNode *row)
{
  const xmlNode *cell = lv_markup_get_child (row, CELL);
  guint column = get_columns (row, "trPr", "gridBefore", 0);

  if (lv_markup_get_child (lv_markup_get_child (row, "trPr"), "del") != NULL)
    return;
  if ((column == 0 && lv_markup_get_next (cell, CELL) == NULL) || lv_markup_find (row, "tr"))
    {
      read_children (self, row, (Look){ 0 });
      return;
    }
  for (; cell != NULL; cell = lv_markup_get_next (cell, CELL))
    {
      lv_plain_text_begin_cell (self->text, column);
      if (!is_left_out (cell))
        read_children (self, cell, (Look){ 0 });
      column += get_columns (lv_markup_is (cell, "tc") ? cell : lv_markup_find (cell, "tc"), "tcPr",
                             "gridSpan", 1);
    }
  lv_plain_text_end_rows (self->text, 1);
}

static void
read_children (Reader *self, const xmlNode *parent, Look look)
{
  for (const xmlNode *node = parent->children; node != NULL; node = node->next)
    if (node->type != XML_ELEMENT_NODE || is_left_out (node))
      continue;
    else if (lv_markup_is (node, "t"))
      lv_plain_text_add (self->text, lv_markup_get_text (node), look.struck);
    else if (lv_markup_is (node, "tab|ptab"))
      lv_plain_text_add (self->text, "\t", FALSE);
    else if (lv_markup_is (node, "br|cr"))
      lv_plain_text_add (self->text, "\n", FALSE);
    else if (lv_markup_is (node, "noBreakHyphen"))
      lv_plain_text_add (self->text, "-", look.struck);
    else if (lv_markup_is (node, "sym"))
      lv_plain_text_add (self->text, " ", FALSE);
    else if (lv_markup_is (node, "r"))
      read_run (self, node, look);
    else if (lv_markup_is (node, "p"))
      read_paragraph (self, node);
    else if (lv_markup_is (node, "tr"))
      read_row (self, node);
    else
      read_children (self, node, look);
}

static gboolean
read_files (Reader *self, const GPtrArray *files, const char *pattern, GError **error)
{
  for (guint i = 0; i < files->len; i++)
    if (g_pattern_match_simple (pattern, ((const LvZipEntry *) files->pdata[i])->name))
      {
        g_autoptr (xmlDoc) doc = lv_office_parse (files->pdata[i], error);

        if (doc == NULL)
          return FALSE;
        if (lv_markup_find (xmlDocGetRootElement (doc), "t") != NULL)
          read_children (self, xmlDocGetRootElement (doc), (Look){ 0 });
      }
  return TRUE;
}

static gboolean
is_wanted (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (text_files); i++)
    if (g_pattern_match_simple (text_files[i], name))
      return TRUE;
  return g_ascii_strcasecmp (name, STYLES_FILE) == 0;
}

char *
lv_docx_extract (GBytes *bytes, GError **error)
{
  g_autoptr (GPtrArray) files = lv_office_unzip (bytes, is_wanted, error);
  g_autoptr (LvPlainText) text = lv_plain_text_new ();
  g_autoptr (GHashTable) styles = lv_styles_new ();
  Reader reader = { text, styles };
  const LvZipEntry *styles_file;

  if (files == NULL)
    return NULL;
  styles_file = lv_office_find (files, STYLES_FILE);
  if (styles_file != NULL && !read_styles (&reader, styles_file, error))
    return NULL;
  for (guint i = 0; i < G_N_ELEMENTS (text_files); i++)
    if (!read_files (&reader, files, text_files[i], error))
      return NULL;
  return lv_plain_text_finish (text, error);
}

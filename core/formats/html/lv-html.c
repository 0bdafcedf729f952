#include "core/formats/html/lv-html.h"

#include "core/formats/lv-format.h"
#include "core/formats/lv-markup.h"
#include "core/formats/lv-plain-text.h"
#include "core/io/lv-decode.h"
#include "core/io/lv-metered-stream.h"

#include <libxml/HTMLparser.h>
#include <string.h>

/* libxml2 2.9 takes time with the square of an element's attributes, and drops the rest of a page
 * that goes a little deeper than this. */
#define ALLOWANCE (300 * G_TIME_SPAN_MILLISECOND)
#define MAX_DEPTH 250

#define MAX_TAGS 200000
#define MAX_COLUMNS 256
#define HEAD_BYTES 4096

#define SPACE " \t\r\n"
#define NAME_LETTERS G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-_"

#define BLOCKS                                                                                     \
  "p|div|h1|h2|h3|h4|h5|h6|table|caption|td|th|ul|ol|dl|dt|dd|pre|hr|blockquote|center|address|"   \
  "section|article|header|footer|main|aside|nav|figure|figcaption|details|summary|form|fieldset|"  \
  "legend|textarea"

/* What an element hands down. */
typedef struct
{
  GHashTable *struck_classes;
  gboolean struck;
  gboolean keeps_space;
  guint list_depth;
  guint *rows_covered; /* in each column of the table, by a cell above; or NULL */
} Look;

static void read_children (LvPlainText *text, const xmlNode *parent, Look look);

/* The value that the element's own style gives @property, in lower case; or "". */
static char *
dup_style (const xmlNode *node, const char *property)
{
  const char *style = lv_markup_get (node, "style");
  g_autofree char *lower = g_ascii_strdown (style != NULL ? style : "", -1);
  gsize length = strlen (property);

  for (const char *at = lower; *at != '\0'; at += strcspn (at, ";"))
    {
      at += strspn (at, "; \t\r\n");
      if (strncmp (at, property, length) == 0 && at[length + strspn (at + length, " ")] == ':')
        return g_strndup (at + length, strcspn (at + length, ";"));
    }
  return g_strdup ("");
}

static gboolean
has_style (const xmlNode *node, const char *property, const char *word)
{
  g_autofree char *value = lv_markup_get (node, "style") ? dup_style (node, property) : NULL;

  return value != NULL && strstr (value, word) != NULL;
}

/* Word and Outlook write a list as paragraphs, and give each a bullet of its own to ignore. */
static guint
get_word_list_depth (const xmlNode *node)
{
  g_autofree char *value = lv_markup_is (node, "p") ? dup_style (node, "mso-list") : NULL;
  const char *level = value != NULL ? strstr (value, "level") : NULL;

  return level != NULL ? MAX (g_ascii_digit_value (level[strlen ("level")]), 1) : 0;
}

static gboolean
is_left_out (const xmlNode *node)
{
  return lv_markup_is (node, "script|style|title|template|xml|svg")
         || lv_markup_get (node, "hidden") != NULL || has_style (node, "display", "none")
         || has_style (node, "mso-list", "ignore");
}

/* Gmail indents with a quotation that has no bar beside it. */
static gboolean
is_quotation (const xmlNode *node)
{
  return lv_markup_is (node, "blockquote")
         && (!has_style (node, "border", "none") || has_style (node, "border-left", "solid"));
}

/* Excel and Google Docs strike out by a class, in rules such as "td.c1, .c2 { … }". */
static void
add_struck_classes (GHashTable *classes, const char *style_sheet)
{
  for (const char *rule = style_sheet, *end; *rule != '\0'; rule = end + (*end != '\0'))
    {
      const char *block = rule + strcspn (rule, "{}");

      end = block + strcspn (block, "}");
      if (g_strstr_len (block, end - block, "line-through") == NULL)
        continue;
      for (const char *at = rule; at < block; at++)
        {
          gsize length = *at == '.' ? strspn (at + 1, NAME_LETTERS) : 0;

          if (length > 0 && strchr (",{", at[1 + length + strspn (at + 1 + length, SPACE)]) != NULL)
            g_hash_table_add (classes, g_strndup (at + 1, length));
        }
    }
}

static void
find_struck_classes (GHashTable *classes, const xmlNode *first)
{
  for (const xmlNode *node = first; node != NULL; node = node->next)
    if (lv_markup_is (node, "style") && node->children != NULL && node->children->content != NULL)
      add_struck_classes (classes, (const char *) node->children->content);
    else if (node->type == XML_ELEMENT_NODE)
      find_struck_classes (classes, node->children);
}

static gboolean
has_class (const xmlNode *node, GHashTable *classes)
{
  const char *at = g_hash_table_size (classes) > 0 ? lv_markup_get (node, "class") : NULL;

  for (; at != NULL && *at != '\0'; at += strspn (at, SPACE))
    {
      g_autofree char *name = g_strndup (at, strcspn (at, SPACE));

      if (g_hash_table_contains (classes, name))
        return TRUE;
      at += strlen (name);
    }
  return FALSE;
}

static Look
get_look (const xmlNode *node, Look look)
{
  look.struck |= lv_markup_is (node, "s|strike|del") || has_class (node, look.struck_classes)
                 || has_style (node, "text-decoration", "line-through")
                 || has_style (node, "text-decoration-line", "line-through");
  look.keeps_space |= lv_markup_is (node, "pre|textarea") || has_style (node, "white-space", "pre");
  look.list_depth += lv_markup_is (node, "ul|ol");
  return look;
}

static guint
skip_covered (const guint *rows_covered, guint column)
{
  while (column < MAX_COLUMNS && rows_covered[column] > 0)
    column++;
  return column;
}

/* A row of one cell, or with a table in it, only lays out the page. */
static void
read_row (LvPlainText *text, const xmlNode *row, Look look)
{
  const xmlNode *cell = lv_markup_get_child (row, "td|th");
  guint *covered = look.rows_covered;
  guint column = skip_covered (covered, 0);
  gboolean is_layout =
      (column == 0 && lv_markup_get_next (cell, "td|th") == NULL) || lv_markup_find (row, "tr");

  if (is_layout)
    read_children (text, row, look);
  for (; cell != NULL; cell = lv_markup_get_next (cell, "td|th"))
    {
      guint end = column + CLAMP (lv_markup_get_number (cell, "colspan", 1), 1, MAX_COLUMNS);
      guint n_rows = lv_markup_get_number (cell, "rowspan", 1);

      if (!is_layout && !is_left_out (cell))
        {
          lv_plain_text_begin_cell (text, column);
          read_children (text, cell, get_look (cell, look));
        }
      for (; column < MIN (end, MAX_COLUMNS); column++)
        covered[column] = n_rows;
      column = skip_covered (covered, end);
    }
  for (guint i = 0; i < MAX_COLUMNS; i++)
    covered[i] -= covered[i] > 0;
  if (!is_layout)
    lv_plain_text_end_rows (text, 1);
}

static void
read_element (LvPlainText *text, const xmlNode *node, Look look)
{
  g_autofree guint *rows_covered = NULL;
  guint depth = lv_markup_is (node, "li") ? MAX (look.list_depth, 1) : get_word_list_depth (node);
  gboolean is_block = lv_markup_is (node, BLOCKS);

  if (lv_markup_is (node, "table") || (lv_markup_is (node, "tr") && look.rows_covered == NULL))
    look.rows_covered = rows_covered = g_new0 (guint, MAX_COLUMNS);
  if (is_block)
    lv_plain_text_end_line (text);

  if (lv_markup_is (node, "br"))
    lv_plain_text_add (text, "\n", FALSE);
  else if (lv_markup_is (node, "tr"))
    read_row (text, node, look);
  else if (depth > 0)
    {
      lv_plain_text_begin_item (text, depth - 1);
      read_children (text, node, look);
      lv_plain_text_end_item (text);
    }
  else if (is_quotation (node))
    {
      lv_plain_text_begin_quote (text);
      read_children (text, node, look);
      lv_plain_text_end_quote (text);
    }
  else
    read_children (text, node, look);

  if (is_block)
    lv_plain_text_end_line (text);
}

static void
read_nodes (LvPlainText *text, const xmlNode *first, Look look)
{
  for (const xmlNode *node = first; node != NULL; node = node->next)
    if (node->type == XML_TEXT_NODE && node->content != NULL)
      (look.keeps_space ? lv_plain_text_add : lv_plain_text_add_words) (
          text, (const char *) node->content, look.struck);
    else if (node->type == XML_ELEMENT_NODE && !is_left_out (node))
      read_element (text, node, get_look (node, look));
}

static void
read_children (LvPlainText *text, const xmlNode *parent, Look look)
{
  read_nodes (text, parent->children, look);
}

static gboolean
is_too_deep (const xmlNode *first, guint depth)
{
  for (const xmlNode *node = first; node != NULL; node = node->next)
    if (node->type == XML_ELEMENT_NODE
        && (depth >= MAX_DEPTH || is_too_deep (node->children, depth + 1)))
      return TRUE;
  return FALSE;
}

static gboolean
has_too_many_tags (const char *html)
{
  guint n_tags = 0;

  for (const char *at = html; n_tags <= MAX_TAGS && (at = strchr (at, '<')) != NULL; at++)
    n_tags++;
  return n_tags > MAX_TAGS;
}

static int
read_stream (void *stream, char *buffer, int length)
{
  return (int) g_input_stream_read (stream, buffer, length, NULL, NULL);
}

/* libxml2 2.9 shows Word's "<![if …]>" as text, and may stop at a premature end of the page. */
static GBytes *
remove_stray_tags (const char *html)
{
  g_autoptr (GRegex) regex = g_regex_new ("<!\\[(?:end)?if[^<>]{0,80}>|</(?:body|html)>",
                                          G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  char *rest = g_regex_replace_literal (regex, html, -1, 0, "", 0, NULL);

  return g_bytes_new_take (rest, rest != NULL ? strlen (rest) : 0);
}

char *
lv_html_to_text (const char *html, GError **error)
{
  g_autoptr (GBytes) bytes = remove_stray_tags (html);
  g_autoptr (LvMeteredStream) stream = lv_metered_stream_new (bytes, ALLOWANCE);
  g_autoptr (LvPlainText) text = lv_plain_text_new ();
  g_autoptr (GHashTable) struck_classes =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (xmlDoc) doc = NULL;

  if (has_too_many_tags (html))
    {
      lv_plain_text_fail_too_large (error);
      return NULL;
    }
  lv_xml_init ();
  doc = htmlReadIO (read_stream, NULL, stream, NULL, "UTF-8",
                    HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING
                        | HTML_PARSE_IGNORE_ENC | HTML_PARSE_COMPACT);
  if (lv_metered_stream_ran_out (stream) || (doc != NULL && is_too_deep (doc->children, 0)))
    {
      lv_plain_text_fail_too_large (error);
      return NULL;
    }
  if (doc != NULL)
    {
      find_struck_classes (struck_classes, doc->children);
      read_nodes (text, doc->children, (Look){ struck_classes });
    }
  return lv_plain_text_finish (text, error);
}

/* The charset that the page names, or NULL. */
static char *
dup_charset (GBytes *bytes)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("<(?:meta|\\?xml)[^<>]*(?:charset|encoding)=[\"']?([\\w-]+)",
                   G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (size == 0
      || !g_regex_match_full (regex, data, (gssize) MIN (size, HEAD_BYTES), 0, 0, &match, NULL))
    return NULL;
  return g_match_info_fetch (match, 1);
}

char *
lv_html_extract (GBytes *bytes, GError **error)
{
  g_autofree char *charset = dup_charset (bytes);
  g_autofree char *html =
      lv_format_check_size (bytes, error) ? lv_decode_text_from (bytes, charset, error) : NULL;

  return html != NULL ? lv_html_to_text (html, error) : NULL;
}

gboolean
lv_sample_is_html (const LvSample *sample, const char *unused)
{
  static const char *const roots[] = { "html", "head", "meta", "title", "style",  "body", "div",
                                       "p",    "h1",   "h2",   "h3",    "table",  "ul",   "ol",
                                       "pre",  "span", "font", "b",     "strong", "br",   NULL };
  g_autofree char *root = sample->root != NULL ? g_ascii_strdown (sample->root, -1) : NULL;

  if (root != NULL)
    return g_strv_contains (roots, root);
  return lv_sample_is_markup (sample, NULL)
         && lv_sample_head_matches (sample, "<!doctype html|<html");
}

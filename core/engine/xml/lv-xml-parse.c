#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/xml/lv-xml.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>

#define SNIFF_BYTES ((gsize) 64 * 1024)

/* libxml2 2.9 takes time with the square of an element's attributes, and 120 bytes for each node.
 */
#define MAX_ATTRIBUTES 500
#define MAX_ELEMENTS 200000

/* It searches those in scope for each name, and each copied element repeats its own. */
#define MAX_NAMESPACES 64
#define MAX_NAMESPACE_BYTES 256

#if LIBXML_VERSION >= 21200
typedef const xmlError ParserError;
#else
typedef xmlError ParserError;
#endif

typedef struct
{
  guint n_elements;
  guint skipped_lines;
  gboolean ends_in_tag;
  GError *error; /* the first */
} Parse;

static Parse *
get_parse (void *context)
{
  return ((xmlParserCtxt *) context)->_private;
}

static guint
get_current_line (void *context)
{
  return (guint) xmlSAX2GetLineNumber (context) + get_parse (context)->skipped_lines;
}

static void
on_doctype (void *context, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  Parse *parse = get_parse (context);

  if (parse->error == NULL)
    lv_fail (&parse->error, LV_ERROR_INVALID, get_current_line (context),
             _ ("The file has a DOCTYPE, which Livret does not accept. Remove it."));
  xmlStopParser (context);
}

/* @declared is pairs of a prefix and a name, on an element inside @parent. */
static gboolean
namespaces_fit (const xmlNode *parent, int n_declared, const xmlChar **declared)
{
  int count = n_declared;

  for (int i = 0; i < 2 * n_declared; i++)
    if (xmlStrlen (declared[i]) > MAX_NAMESPACE_BYTES)
      return FALSE;
  for (; n_declared > 0 && parent != NULL && parent->type == XML_ELEMENT_NODE;
       parent = parent->parent)
    for (const xmlNs *ns = parent->nsDef; ns != NULL; ns = ns->next)
      count++;
  return count <= MAX_NAMESPACES;
}

static void
on_element (void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
            int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
            const xmlChar **attributes)
{
  Parse *parse = get_parse (context);
  xmlParserCtxt *parser = context;
  guint line = get_current_line (context);

  if (parse->error == NULL && parse->n_elements++ >= MAX_ELEMENTS)
    lv_fail (&parse->error, LV_ERROR_TOO_LARGE, line, _ ("The file has more than %d XML elements."),
             MAX_ELEMENTS);
  if (parse->error == NULL && !namespaces_fit (parser->node, n_namespaces, namespaces))
    lv_fail (&parse->error, LV_ERROR_TOO_LARGE, line,
             _ ("The file has too many XML namespaces, or one with too long a name."));
  if (parse->error != NULL)
    {
      xmlStopParser (context);
      return;
    }
  xmlSAX2StartElementNs (context, name, prefix, uri, n_namespaces, namespaces, n_attributes,
                         n_defaulted, attributes);

  /* libxml2's own line numbers stop at 65535. */
  if (parser->node != NULL)
    parser->node->_private = GUINT_TO_POINTER (line);
}

static void
on_error (void *context, ParserError *error)
{
  Parse *parse = get_parse (context);

  if (parse == NULL || parse->error != NULL || error->level < XML_ERR_ERROR)
    return;

  guint line = (guint) MAX (error->line, 1) + parse->skipped_lines;
  g_autofree char *detail = lv_text_clean_line (error->message);

  if (error->code == XML_ERR_DOCUMENT_EMPTY)
    lv_fail (&parse->error, LV_ERROR_MALFORMED, line, _ ("The file is cut short, or is not XML."));
  else if (error->code == XML_ERR_TAG_NOT_FINISHED
           || (!parse->ends_in_tag && error->code != XML_ERR_DOCUMENT_END))
    lv_fail (&parse->error, LV_ERROR_MALFORMED, line,
             _ ("The file is cut short. Ask for it again, or restore it from a copy."));
  else if (error->code == XML_ERR_NAME_REQUIRED || error->code == XML_ERR_ENTITYREF_SEMICOL_MISSING
           || error->code == XML_ERR_LT_IN_ATTRIBUTE)
    lv_fail (&parse->error, LV_ERROR_MALFORMED, line,
             _ ("The XML is damaged here. In a name, write & as &amp; and < as &lt;."));
  else
    lv_fail (&parse->error, LV_ERROR_MALFORMED, line, _ ("The XML is damaged here: %s"),
             detail != NULL ? g_strstrip (detail) : "");
}

static gboolean
has_crowded_tag (const char *data, gsize size)
{
  gboolean in_tag = FALSE;
  char quote = 0;
  guint count = 0;

  for (gsize i = 0; size > SNIFF_BYTES && i < size && count <= MAX_ATTRIBUTES; i++)
    {
      char c = data[i];

      if (c == '<')
        {
          in_tag = TRUE;
          quote = 0;
          count = 0;
        }
      else if (quote != 0)
        {
          if (c == quote)
            quote = 0;
        }
      else if (in_tag && (c == '"' || c == '\''))
        {
          quote = c;
          count++;
        }
      else if (c == '>')
        in_tag = FALSE;
    }
  return count > MAX_ATTRIBUTES;
}

void
lv_xml_init (void)
{
  static gsize done = 0;

  if (g_once_init_enter (&done))
    {
      xmlInitParser ();
      g_once_init_leave (&done, 1);
    }
}

/* @bytes as libxml2 should see them. Editors save as UTF-16 and leave "UTF-8" in the declaration,
 * so the byte-order mark decides; and text pasted from a mail may have blank lines round it. */
typedef struct
{
  char *converted;
  const char *data;
  gsize size;
  gboolean is_utf8;
  guint skipped_lines;
} Text;

static void
text_clear (Text *text)
{
  g_free (text->converted);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Text, text_clear)

static Text
get_text (GBytes *bytes, gsize most)
{
  Text text = { NULL };
  gsize converted_size = 0;

  text.data = g_bytes_get_data (bytes, &text.size);
  text.size = MIN (text.size, most);
  if (text.size >= 2
      && (memcmp (text.data, "\xff\xfe", 2) == 0 || memcmp (text.data, "\xfe\xff", 2) == 0))
    text.converted = g_convert (text.data, (gssize) text.size, "UTF-8", "UTF-16", &(gsize){ 0 },
                                &converted_size, NULL);
  if (text.converted != NULL)
    text = (Text){ text.converted, text.converted, converted_size, TRUE };
  else if (text.size >= 3 && memcmp (text.data, "\xef\xbb\xbf", 3) == 0)
    text = (Text){ NULL, text.data + 3, text.size - 3, TRUE };

  for (; text.size > 0 && g_ascii_isspace (*text.data); text.data++, text.size--)
    text.skipped_lines += *text.data == '\n';
  while (text.size > 0 && g_ascii_isspace (text.data[text.size - 1]))
    text.size--;
  return text;
}

/* The encoding that the declaration names, or NULL. */
static char *
dup_declared_encoding (const Text *text)
{
  const char *end = text->size > 5 && memcmp (text->data, "<?xml", 5) == 0
                        ? g_strstr_len (text->data, (gssize) text->size, "?>")
                        : NULL;
  const char *name = end != NULL ? g_strstr_len (text->data, end - text->data, "encoding") : NULL;

  if (name == NULL)
    return NULL;
  name += strlen ("encoding");
  name += strspn (name, " \t\r\n=\"'");
  return g_strndup (name, strspn (name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "._-"));
}

/* Left to itself, libxml2 reports a bad conversion on standard error, and reads tags in encodings
 * that has_crowded_tag() cannot. */
static gboolean
convert_to_utf8 (Text *text, GError **error)
{
  gboolean is_wide = text->size > 1 && text->data[1] == '\0';
  g_autofree char *encoding = text->is_utf8 ? NULL
                              : is_wide     ? g_strdup ("UTF-16LE")
                                            : dup_declared_encoding (text);

  /* A declaration that could be read byte by byte is not in UTF-16, whatever it says. */
  if (encoding == NULL || *encoding == '\0' || g_ascii_strcasecmp (encoding, "UTF-8") == 0
      || g_ascii_strcasecmp (encoding, "UTF-16") == 0)
    return TRUE;

  text->data = text->converted =
      g_convert (text->data, (gssize) text->size, "UTF-8", encoding, NULL, &text->size, NULL);
  if (text->converted != NULL && *text->data == '<')
    return TRUE;

  g_autofree char *shown = lv_text_abridge (encoding);

  return lv_fail (error, LV_ERROR_MALFORMED, text->skipped_lines + 1,
                  _ ("The file cannot be read in its encoding, “%s”. Save it as UTF-8."), shown);
}

xmlDoc *
lv_xml_parse (GBytes *bytes, GError **error)
{
  g_auto (Text) text = get_text (bytes, G_MAXINT);

  if (text.size == 0)
    {
      lv_fail (error, LV_ERROR_EMPTY, 0, _ ("The file is empty."));
      return NULL;
    }
  if (*text.data == '<' && !convert_to_utf8 (&text, error))
    return NULL;
  if (*text.data != '<' || (text.size > 1 && text.data[1] == '\0'))
    {
      lv_fail (error, LV_ERROR_WRONG_KIND, text.skipped_lines + 1, _ ("The file is not XML."));
      return NULL;
    }
  if (has_crowded_tag (text.data, text.size))
    {
      lv_fail (error, LV_ERROR_TOO_LARGE, 0, _ ("An XML element has more than %d attributes."),
               MAX_ATTRIBUTES);
      return NULL;
    }

  lv_xml_init ();

  Parse parse = { .skipped_lines = text.skipped_lines,
                  .ends_in_tag = text.data[text.size - 1] == '>' };
  xmlParserCtxt *context = xmlNewParserCtxt ();

  context->_private = &parse;
  context->sax->internalSubset = on_doctype;
  context->sax->startElementNs = on_element;
  context->sax->serror = on_error;

  g_autoptr (xmlDoc) doc = xmlCtxtReadMemory (context, text.data, (int) text.size, NULL, NULL,
                                              XML_PARSE_NONET | XML_PARSE_NOCDATA
                                                  | XML_PARSE_COMPACT | XML_PARSE_IGNORE_ENC);
  xmlFreeParserCtxt (context);

  if (parse.error == NULL && xmlDocGetRootElement (doc) == NULL)
    lv_fail (&parse.error, LV_ERROR_MALFORMED, 0, _ ("The file is cut short, or is not XML."));
  if (parse.error != NULL)
    {
      g_propagate_error (error, parse.error);
      return NULL;
    }
  return g_steal_pointer (&doc);
}

char *
lv_xml_sniff_root (GBytes *bytes)
{
  g_auto (Text) text = get_text (bytes, SNIFF_BYTES);

  if (text.size == 0)
    return NULL;

  const char *end = text.data + text.size;
  const char *p = text.data;

  /* Past the declaration, comments and processing instructions. A DOCTYPE names the root. */
  while (p != NULL && end - p > 4
         && (g_ascii_isspace (*p) || memcmp (p, "<?", 2) == 0 || memcmp (p, "<!--", 4) == 0))
    {
      const char *close = p[1] == '?' ? "?>" : "-->";

      if (g_ascii_isspace (*p))
        p++;
      else if ((p = g_strstr_len (p, end - p, close)) != NULL)
        p += strlen (close);
    }
  if (p == NULL || p == end || *p++ != '<')
    return NULL;
  if (end - p > 9 && memcmp (p, "!DOCTYPE", 8) == 0)
    for (p += 8; p < end && g_ascii_isspace (*p);)
      p++;

  const char *name = p;
  for (; p < end && (g_ascii_isalnum (*p) || *p == '-' || *p == '_' || *p == '.' || *p == ':'); p++)
    if (*p == ':')
      name = p + 1;
  return p > name ? g_strndup (name, p - name) : NULL;
}

#include "core/engine/xml/lv-xml.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"

/* lv_xml_parse() leaves the line in `_private`, which libxml2 keeps for the application. */
guint
lv_xml_get_line (const xmlNode *element)
{
  return GPOINTER_TO_UINT (element->_private);
}

gboolean
lv_xml_is (const xmlNode *node, const char *name)
{
  return node->type == XML_ELEMENT_NODE && node->ns == NULL
         && (name == NULL || g_str_equal (node->name, name));
}

const char *
lv_xml_get (const xmlNode *element, const char *name)
{
  /* Without a DOCTYPE there are no entities, so a value is a single text node. */
  for (const xmlAttr *attribute = element->properties; attribute != NULL;
       attribute = attribute->next)
    if (attribute->ns == NULL && *attribute->name == (xmlChar) *name
        && g_str_equal (attribute->name, name))
      return attribute->children != NULL && attribute->children->content != NULL
                 ? (const char *) attribute->children->content
                 : "";
  return NULL;
}

const char *
lv_xml_require (const xmlNode *element, const char *name, GError **error)
{
  const char *value = lv_xml_get (element, name);

  if (value != NULL && !lv_text_is_blank (value))
    return value;
  lv_fail (error, LV_ERROR_INVALID, lv_xml_get_line (element), _ ("<%s> needs the attribute “%s”."),
           element->name, name);
  return NULL;
}

gboolean
lv_xml_read_int (const xmlNode *element, const char *name, int min, int max, int *out,
                 GError **error)
{
  const char *text = lv_xml_get (element, name);

  if (text == NULL || lv_text_to_int (text, min, max, out))
    return TRUE;
  return lv_fail (error, LV_ERROR_INVALID, lv_xml_get_line (element),
                  _ ("“%s” must be a whole number from %d to %d, not “%s”."), name, min, max, text);
}

char *
lv_xml_dup_text (const xmlNode *element)
{
  GString *text = g_string_new (NULL);

  for (const xmlNode *child = element->children; child != NULL; child = child->next)
    if (child->type == XML_TEXT_NODE)
      g_string_append (text, (const char *) child->content);
  return g_string_free (text, FALSE);
}

gboolean
lv_xml_check_root (const xmlNode *root, const char *name, int newest, GError **error)
{
  guint line = lv_xml_get_line (root);
  int format = 0;

  if (root->ns != NULL)
    return lv_fail (error, LV_ERROR_WRONG_KIND, line,
                    _ ("This is another program’s XML: its <%s> is in the namespace “%s”."),
                    root->name, root->ns->href);
  if (!lv_xml_is (root, name))
    return lv_fail (error, LV_ERROR_WRONG_KIND, line,
                    _ ("This is another kind of XML: it begins with <%s>, not <%s>."), root->name,
                    name);

  const char *text = lv_xml_require (root, "format", error);

  if (text == NULL)
    return FALSE;
  if (!lv_text_to_int (text, 1, G_MAXINT, &format))
    return lv_fail (error, LV_ERROR_INVALID, line,
                    _ ("The format “%s” is not a whole number from 1 up."), text);
  if (format > newest)
    return lv_fail (error, LV_ERROR_NEWER_FORMAT, line,
                    _ ("The file is in format %d, and this Livret reads up to format %d. Open it "
                       "with a newer Livret."),
                    format, newest);
  return TRUE;
}

/* Takes @sentence. */
static gboolean
refuse_name (const xmlNode *element, char *sentence, const xmlChar *name, const char *const *known,
             GError **error)
{
  g_autofree char *fault = sentence;
  const char *nearest = lv_text_find_nearest ((const char *) name, known);
  g_autofree char *advice =
      nearest != NULL ? g_strdup_printf (_ ("Did you mean “%s”?"), nearest) : NULL;
  g_autofree char *message = g_strjoin (" ", fault, advice, NULL);

  return lv_fail (error, LV_ERROR_INVALID, lv_xml_get_line (element), "%s", message);
}

static gboolean
check_attribute (const xmlNode *element, const char *name, const char *const *known, GError **error)
{
  return lv_strv_has ((GStrv) known, name)
         || refuse_name (
             element,
             g_strdup_printf (_ ("<%s> has an unknown attribute “%s”."), element->name, name),
             BAD_CAST name, known, error);
}

gboolean
lv_xml_check_names (const xmlNode *element, const char *const *attributes,
                    const char *const *children, GError **error)
{
  for (const xmlAttr *attribute = element->properties; attribute != NULL;
       attribute = attribute->next)
    if (attribute->ns == NULL
        && !check_attribute (element, (const char *) attribute->name, attributes, error))
      return FALSE;

  for (const xmlNode *child = element->children; child != NULL; child = child->next)
    {
      if (lv_xml_is (child, NULL) && !lv_strv_has ((GStrv) children, (const char *) child->name))
        return refuse_name (child,
                            g_strdup_printf (_ ("The element <%s> is unknown inside <%s>."),
                                             child->name, element->name),
                            child->name, children, error);

      if (child->type == XML_TEXT_NODE && !xmlIsBlankNode (child)
          && !lv_text_is_blank ((const char *) child->content)
          && !lv_strv_has ((GStrv) children, LV_XML_TEXT))
        {
          g_autofree char *text = g_strstrip (g_strdup ((const char *) child->content));
          g_autofree char *start = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), 40));

          const xmlNode *before = xmlPreviousElementSibling ((xmlNode *) child);

          /* Text has no line of its own, so the nearest element's stands for it. */
          return lv_fail (error, LV_ERROR_INVALID,
                          lv_xml_get_line (before != NULL ? before : element),
                          _ ("<%s> holds stray text: “%s”."), element->name, start);
        }
    }
  return TRUE;
}

xmlDoc *
lv_xml_new (const char *root_name)
{
  lv_xml_init ();

  xmlDoc *doc = xmlNewDoc (BAD_CAST "1.0");
  xmlDocSetRootElement (doc, xmlNewDocNode (doc, NULL, BAD_CAST root_name, NULL));
  return doc;
}

xmlNode *
lv_xml_add (xmlNode *parent, const char *name, const char *text)
{
  return xmlNewTextChild (parent, NULL, BAD_CAST name, BAD_CAST text);
}

void
lv_xml_set (xmlNode *element, const char *name, const char *value)
{
  if (value != NULL)
    xmlSetProp (element, BAD_CAST name, BAD_CAST value);
}

void
lv_xml_set_int (xmlNode *element, const char *name, gint64 value)
{
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, value);

  lv_xml_set (element, name, text);
}

GBytes *
lv_xml_write (xmlDoc *doc)
{
  xmlChar *data = NULL;
  int size = 0;

  xmlDocDumpFormatMemoryEnc (doc, &data, &size, "UTF-8", 1);
  return g_bytes_new_with_free_func (data, size, xmlFree, data);
}

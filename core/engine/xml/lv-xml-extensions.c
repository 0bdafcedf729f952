#include "core/engine/xml/lv-xml-extensions.h"

#include "core/engine/base/lv-text.h"

/* What tells one leaf from another of the same name: <upgrade type="…">. */
#define LEAF_KEY "type"

/* How many leaves with the same name and key come before it, if any do. */
#define LEAF_REPEAT "repeat"

static gboolean
is_extension (const xmlNode *node)
{
  return node->type == XML_COMMENT_NODE || (node->type == XML_ELEMENT_NODE && node->ns != NULL);
}

static gboolean
is_leaf (const xmlNode *node, const char *const *leaves)
{
  return lv_xml_is (node, NULL) && lv_strv_has ((GStrv) leaves, (const char *) node->name);
}

static gboolean
has_extensions (const xmlNode *element, const char *const *leaves)
{
  for (const xmlAttr *attribute = element->properties; attribute != NULL;
       attribute = attribute->next)
    if (attribute->ns != NULL)
      return TRUE;
  for (const xmlNode *child = element->children; child != NULL; child = child->next)
    if (is_extension (child) || (is_leaf (child, leaves) && has_extensions (child, NULL)))
      return TRUE;
  return FALSE;
}

static void
copy_extensions (const xmlNode *source, xmlNode *target)
{
  for (const xmlAttr *attribute = source->properties; attribute != NULL;
       attribute = attribute->next)
    {
      if (attribute->ns == NULL)
        continue;

      xmlNs *ns = xmlSearchNs (target->doc, target, attribute->ns->prefix);

      if (ns == NULL || !xmlStrEqual (ns->href, attribute->ns->href))
        ns = xmlNewNs (target, attribute->ns->href, attribute->ns->prefix);
      if (ns != NULL)
        xmlSetNsProp (target, ns, attribute->name,
                      attribute->children != NULL ? attribute->children->content : NULL);
    }

  for (xmlNode *child = source->children; child != NULL; child = child->next)
    {
      if (!is_extension (child))
        continue;

      xmlNode *copy = xmlAddChild (target, xmlDocCopyNode (child, target->doc, 1));

      /* libxml2 does not indent what holds text, so an empty text keeps the inside as it was. */
      if (copy != NULL && copy->type == XML_ELEMENT_NODE && copy->children != NULL)
        xmlAddChild (copy, xmlNewDocText (target->doc, BAD_CAST ""));
    }
}

static void
carry_leaves (const xmlNode *element, const char *name, xmlNode *carrier)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const xmlNode *child = element->children; child != NULL; child = child->next)
    {
      if (!lv_xml_is (child, name))
        continue;

      /* As the model will write it. */
      char *key = lv_text_clean_line (lv_xml_get (child, LEAF_KEY));
      guint repeat = key != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (counts, key)) : 0;

      if (has_extensions (child, NULL))
        {
          xmlNode *leaf = lv_xml_add (carrier, name, NULL);

          lv_xml_set (leaf, LEAF_KEY, key);
          if (repeat > 0)
            lv_xml_set_int (leaf, LEAF_REPEAT, repeat);
          copy_extensions (child, leaf);
        }
      if (key != NULL)
        g_hash_table_insert (counts, key, GUINT_TO_POINTER (repeat + 1));
    }
}

char *
lv_xml_dup_extensions (const xmlNode *element, const char *const *leaves)
{
  if (!has_extensions (element, leaves))
    return NULL;

  g_autoptr (xmlDoc) doc = lv_xml_new ("extensions");
  xmlNode *carrier = xmlDocGetRootElement (doc);

  copy_extensions (element, carrier);
  for (guint i = 0; leaves != NULL && leaves[i] != NULL; i++)
    carry_leaves (element, leaves[i], carrier);

  g_autoptr (GBytes) bytes = lv_xml_write (doc);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

/* A keyed leaf that has gone takes its extensions with it; any other is put back empty. */
static xmlNode *
get_leaf (xmlNode *element, const xmlNode *carried)
{
  const char *name = (const char *) carried->name;
  const char *key = lv_xml_get (carried, LEAF_KEY);
  int repeat = 0;

  lv_text_to_int (lv_xml_get (carried, LEAF_REPEAT), 0, G_MAXINT, &repeat);
  for (xmlNode *child = element->children; child != NULL; child = child->next)
    if (lv_xml_is (child, name) && g_strcmp0 (lv_xml_get (child, LEAF_KEY), key) == 0
        && repeat-- == 0)
      return child;
  return key == NULL ? lv_xml_add (element, name, "") : NULL;
}

void
lv_xml_restore_extensions (xmlNode *element, const char *extensions)
{
  if (extensions == NULL)
    return;

  g_autoptr (GBytes) bytes = g_bytes_new_static (extensions, strlen (extensions));
  g_autoptr (xmlDoc) doc = lv_xml_parse (bytes, NULL);

  g_return_if_fail (doc != NULL);

  const xmlNode *carrier = xmlDocGetRootElement (doc);

  copy_extensions (carrier, element);
  for (const xmlNode *child = carrier->children; child != NULL; child = child->next)
    {
      xmlNode *leaf = lv_xml_is (child, NULL) ? get_leaf (element, child) : NULL;

      if (leaf != NULL)
        copy_extensions (child, leaf);
    }
}

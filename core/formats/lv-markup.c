#include "core/formats/lv-markup.h"

#include "core/engine/base/lv-text.h"

#include <string.h>

static gboolean
is_among (const char *word, const char *words)
{
  for (const char *at = words; *at != '\0'; at += *at == '|')
    {
      gsize length = strcspn (at, "|");

      if (strncmp (at, word, length) == 0 && word[length] == '\0')
        return TRUE;
      at += length;
    }
  return FALSE;
}

gboolean
lv_markup_is (const xmlNode *node, const char *names)
{
  return node != NULL && node->type == XML_ELEMENT_NODE
         && is_among ((const char *) node->name, names);
}

static const xmlNode *
seek (const xmlNode *node, const char *names)
{
  while (node != NULL && !lv_markup_is (node, names))
    node = node->next;
  return node;
}

const xmlNode *
lv_markup_get_child (const xmlNode *node, const char *names)
{
  return node != NULL ? seek (node->children, names) : NULL;
}

const xmlNode *
lv_markup_get_next (const xmlNode *node, const char *names)
{
  return node != NULL ? seek (node->next, names) : NULL;
}

const xmlNode *
lv_markup_find (const xmlNode *node, const char *names)
{
  const xmlNode *found = NULL;

  if (node == NULL || node->type != XML_ELEMENT_NODE)
    return NULL;
  for (const xmlNode *child = node->children; child != NULL && found == NULL; child = child->next)
    found = lv_markup_is (child, names) ? child : lv_markup_find (child, names);
  return found;
}

static const char *
get_content (const xmlNode *node)
{
  return node != NULL && node->type == XML_TEXT_NODE && node->content != NULL
             ? (const char *) node->content
             : "";
}

const char *
lv_markup_get (const xmlNode *node, const char *attribute)
{
  if (node == NULL || node->type != XML_ELEMENT_NODE)
    return NULL;
  for (const xmlAttr *each = node->properties; each != NULL; each = each->next)
    if (g_str_equal (each->name, attribute))
      return get_content (each->children);
  return NULL;
}

gboolean
lv_markup_has (const xmlNode *node, const char *attribute, const char *values)
{
  const char *value = lv_markup_get (node, attribute);

  return value != NULL && is_among (value, values);
}

int
lv_markup_get_number (const xmlNode *node, const char *attribute, int fallback)
{
  const char *value = lv_markup_get (node, attribute);
  int number;

  return value != NULL && lv_text_to_int (value, 0, LV_MAX_MARKUP_NUMBER, &number) ? number
                                                                                   : fallback;
}

const char *
lv_markup_get_text (const xmlNode *node)
{
  return get_content (node != NULL ? node->children : NULL);
}

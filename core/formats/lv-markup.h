#pragma once

#include "core/engine/xml/lv-xml.h"

G_BEGIN_DECLS

/* Looks into another program's XML or HTML by local names alone, since each format has several
 * generations of namespaces. Any @node may be NULL. */

/* @names has "|" between alternatives. */
gboolean lv_markup_is (const xmlNode *node, const char *names);

/* The first child, next sibling or first descendant that has one of @names; or NULL. */
const xmlNode *lv_markup_get_child (const xmlNode *node, const char *names);
const xmlNode *lv_markup_get_next (const xmlNode *node, const char *names);
const xmlNode *lv_markup_find (const xmlNode *node, const char *names);

/* An attribute's value, or NULL. */
const char *lv_markup_get (const xmlNode *node, const char *attribute);
gboolean lv_markup_has (const xmlNode *node, const char *attribute, const char *values);

/* @fallback unless the attribute is a whole number from 0 to LV_MAX_MARKUP_NUMBER. */
#define LV_MAX_MARKUP_NUMBER (1 << 24)
int lv_markup_get_number (const xmlNode *node, const char *attribute, int fallback);

/* The text that @node begins with, or "". */
const char *lv_markup_get_text (const xmlNode *node);

G_END_DECLS

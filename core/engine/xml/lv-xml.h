#pragma once

#include <glib.h>
#include <libxml/tree.h>

G_BEGIN_DECLS

/* The one place where libxml2's parser is set up, and what every XML format needs of its tree. */

/* Readies libxml2 for use from any thread. The functions here that make a document call it. */
void lv_xml_init (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)

/* Parses from memory, with no network and no DOCTYPE, and reports the first error. The document has
 * a root. Safe to call from several threads. */
xmlDoc *lv_xml_parse (GBytes *bytes, GError **error);

/* The local name of the root element, from the first bytes alone; NULL if they are not XML. */
char *lv_xml_sniff_root (GBytes *bytes);

/* Exact, however long the file. */
guint lv_xml_get_line (const xmlNode *element);

/* Whether @node is an element in no namespace, with @name unless that is NULL. */
gboolean lv_xml_is (const xmlNode *node, const char *name);

/* An attribute in no namespace, lent by the document; NULL if absent. */
const char *lv_xml_get (const xmlNode *element, const char *name);

/* The same, failing if it is absent or blank. */
const char *lv_xml_require (const xmlNode *element, const char *name, GError **error);

/* Reads a whole number; leaves @out alone if there is no such attribute. */
gboolean lv_xml_read_int (const xmlNode *element, const char *name, int min, int max, int *out,
                          GError **error);

/* The text directly inside @element. */
char *lv_xml_dup_text (const xmlNode *element);

/* Fails unless @root is @name with a `format` from 1 to @newest. */
gboolean lv_xml_check_root (const xmlNode *root, const char *name, int newest, GError **error);

/* Fails on an attribute or child element, in no namespace, that is not listed, and names the
 * nearest that is. Either list may be NULL. Text is refused too, unless @children has LV_XML_TEXT.
 */
#define LV_XML_TEXT "#text"
gboolean lv_xml_check_names (const xmlNode *element, const char *const *attributes,
                             const char *const *children, GError **error);

/* A document with an empty root. */
xmlDoc *lv_xml_new (const char *root_name);

/* A new last child, holding @text unless that is NULL. */
xmlNode *lv_xml_add (xmlNode *parent, const char *name, const char *text);

/* Sets an attribute, unless @value is NULL. */
void lv_xml_set (xmlNode *element, const char *name, const char *value);
void lv_xml_set_int (xmlNode *element, const char *name, gint64 value);

/* Indented UTF-8; the same bytes for the same tree. */
GBytes *lv_xml_write (xmlDoc *doc);

G_END_DECLS

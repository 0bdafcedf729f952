#pragma once

#include "core/engine/xml/lv-xml.h"

G_BEGIN_DECLS

/* Carries what a reader ignores, comments and markup in other namespaces, from reading to writing.
 */

/* All of that on and in @element, and in those of its children that are @leaves (which may be
 * NULL): elements with no value of their own in the model. NULL if there is none. */
char *lv_xml_dup_extensions (const xmlNode *element, const char *const *leaves);

/* Puts it back, after @element's own attributes and children. @extensions may be NULL. */
void lv_xml_restore_extensions (xmlNode *element, const char *extensions);

G_END_DECLS

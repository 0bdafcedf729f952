#pragma once

#include "core/engine/rules/lv-terms.h"
#include "core/engine/xml/lv-xml.h"

G_BEGIN_DECLS

/* An event's terms as XML: the attributes `name` and `limit` of an element, and these children. */

#define LV_TERMS_ELEMENTS "army", "option", "cap", "allies", "accepted"

/* Passes over all else. With a @pack, it also fails on an id that the pack lacks. */
LvTerms *lv_terms_xml_read (const xmlNode *element, const LvPack *pack, GError **error);
void lv_terms_xml_fill (const LvTerms *terms, xmlNode *element);

/* Whether the event file's format 1 can hold them. */
gboolean lv_terms_fit_format_1 (const LvTerms *terms);

/* A list that was built for an event carries the terms, though not what the organiser accepted.
 * They are among its extensions, which older releases keep and pass over. NULL @terms removes them.
 */
LvRoster *lv_roster_with_terms (const LvRoster *roster, const LvTerms *terms);

/* What to judge @roster by: @given unless that is NULL, or else the terms that it carries, or NULL.
 */
LvTerms *lv_roster_dup_terms (const LvRoster *roster, const LvTerms *given);

G_END_DECLS

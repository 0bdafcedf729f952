#pragma once

#include "core/engine/model/lv-roster.h"
#include "core/engine/xml/lv-xml.h"

G_BEGIN_DECLS

/* The roster file (*.livret); data/schemas/roster.xsd is its schema. */

/* The newest. A list with no lock and nothing of a scenario is still written in format 1. */
#define LV_ROSTER_FORMAT 2
#define LV_ROSTER_EXTENSION ".livret"

LvRoster *lv_roster_xml_read (GBytes *bytes, GError **error);
GBytes *lv_roster_xml_write (const LvRoster *roster);

/* The total that a file gives for its own list. `line` stays 0 if it gives none. */
typedef struct
{
  int points;
  guint line;
} LvStatedTotal;

LvRoster *lv_roster_xml_read_with_total (GBytes *bytes, LvStatedTotal *total, GError **error);

/* Fails if @bytes are too many to be read as a roster. Ask before storing what was written. */
gboolean lv_roster_xml_check_size (GBytes *bytes, GError **error);

/* The same for a <roster> element, which may stand inside another document. */
LvRoster *lv_roster_xml_read_element (const xmlNode *element, GError **error);
void lv_roster_xml_fill_element (const LvRoster *roster, xmlNode *element);

G_END_DECLS

#pragma once

#include "core/engine/rules/lv-pack.h"
#include "core/engine/xml/lv-xml.h"

G_BEGIN_DECLS

/* The pack file (*.livret-pack); data/schemas/pack.xsd is its schema.
 *
 * Reading checks form alone, and gives a sealed pack that lv_check() can use without harm. Whether
 * its values are consistent is checked in core/packs. */

#define LV_PACK_FORMAT 1
#define LV_PACK_EXTENSION ".livret-pack"

LvPack *lv_pack_xml_read (GBytes *bytes, GError **error);
GBytes *lv_pack_xml_write (const LvPack *pack);

/* The same for a <pack> element, which may stand inside another document. */
LvPack *lv_pack_xml_read_element (const xmlNode *element, GError **error);
void lv_pack_xml_fill_element (const LvPack *pack, xmlNode *element);

G_END_DECLS

#pragma once

#include "core/formats/lv-reading.h"
#include "core/formats/text/lv-lexicon.h"
#include "core/formats/text/lv-lines.h"

G_BEGIN_DECLS

/* The Division that @text gives in an export of @army's; NULL unless it is one, with nothing
 * assumed.
 */
LvDivision *lv_read_division (const LvLexicon *lexicon, const LvArmy *army, const char *text);

/* @report's list with the units of @text, such as "4 vet jägers, 2 guns", at the end of Division
 * @index, whose type must be known. What would be a doubt in a list is LV_ERROR_DOUBT here. */
LvRoster *lv_read_units_into (const LvReport *report, guint index, const char *text,
                              GError **error);

G_END_DECLS

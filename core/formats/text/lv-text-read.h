#pragma once

#include "core/formats/lv-reading.h"
#include "core/formats/text/lv-lexicon.h"
#include "core/formats/text/lv-lines.h"

G_BEGIN_DECLS

/* The Division that @text gives in an export of @army's; NULL unless it is one, with nothing
 * assumed.
 */
LvDivision *lv_read_division (const LvLexicon *lexicon, const LvArmy *army, const char *text);

G_END_DECLS

#pragma once

#include "core/document/lv-document.h"
#include "core/formats/lv-export.h"

G_BEGIN_DECLS

/* What is chosen in the Sheet view. It is kept with the document, so that Print and Export give
 * what the preview shows. */

/* A battle that the list's pack does not have, or no longer has, is left out. The battle's id is
 * lent by the document's report. */
LvSheetOptions lv_sheet_choices_get (LvDocument *document);

void lv_sheet_choices_set (LvDocument *document, const LvSheetOptions *options);

G_END_DECLS

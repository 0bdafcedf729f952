#pragma once

#include "core/print/lv-page.h"
#include "core/print/lv-sheet.h"

G_BEGIN_DECLS

/* Lays @sheet out as pages (LvPage): on one, if a slightly smaller size will do it. The pages do
 * not need the sheet. Sheets that share a @typesetter are laid out faster. */
GPtrArray *lv_layout_sheet (const LvSheet *sheet, LvTypesetter *typesetter);

G_END_DECLS

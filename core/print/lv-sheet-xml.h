#pragma once

#include "core/print/lv-sheet.h"

G_BEGIN_DECLS

/* The sheet's roster as a roster file, with the sheet itself and the stylesheets that print it in
 * <computed>. Fails if that makes it too large to be opened again. */
GBytes *lv_sheet_xml_write (const LvSheet *sheet, GError **error);

G_END_DECLS

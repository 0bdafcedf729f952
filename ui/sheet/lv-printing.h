#pragma once

#include "core/formats/lv-export.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Prints @report's sheet, on whichever paper is then chosen in the print dialog. */
GtkPrintOperation *lv_print_operation_new (const LvReport *report, const LvSheetOptions *options,
                                           GError **error);

G_END_DECLS

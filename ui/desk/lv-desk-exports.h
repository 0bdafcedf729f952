#pragma once

#include "core/event/desk/lv-desk.h"
#include "core/print/lv-paper.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* What the organiser takes away from the desk. Slow work runs in the background, with progress and
 * Cancel. @parent is any widget in the desk's window. */

void lv_desk_export_summary (GtkWidget *parent, LvDesk *desk);
void lv_desk_export_replies (GtkWidget *parent, LvDesk *desk);
void lv_desk_export_booklet (GtkWidget *parent, LvDesk *desk, LvPaper paper,
                             gboolean for_opponents);

/* Puts the reply to @submission on the clipboard, and shows it. */
void lv_desk_copy_reply (GtkWidget *parent, LvDesk *desk, LvSubmission *submission);

G_END_DECLS

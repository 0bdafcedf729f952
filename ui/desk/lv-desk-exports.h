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

/* The event's file for the players, and the whole desk for another computer. */
void lv_desk_export_event (GtkWidget *parent, LvDesk *desk);
void lv_desk_export_whole (GtkWidget *parent, LvDesk *desk);

/* @what is the key of an LvPapersKind and, unless it is to be a PDF, of a form: "standings csv". */
void lv_desk_export_papers (GtkWidget *parent, const char *what, guint round);

/* Shows the reply to @submission, to copy or to open as a draft. */
void lv_desk_reply (GtkWidget *parent, LvDesk *desk, LvSubmission *submission);

G_END_DECLS

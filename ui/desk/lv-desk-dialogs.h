#pragma once

#include "core/event/desk/lv-desk.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* What the desk asks the organiser. @parent is any widget in the desk's window. */

void lv_desk_ask_entrant (GtkWidget *parent, LvDesk *desk, LvSubmission *submission);
void lv_desk_ask_arrival (GtkWidget *parent, LvDesk *desk, LvSubmission *submission);
void lv_desk_ask_removal (GtkWidget *parent, LvDesk *desk, LvSubmission *submission);

/* @finding is an index into the findings of @submission's report. */
void lv_desk_ask_acceptance (GtkWidget *parent, LvDesk *desk, LvSubmission *submission,
                             guint finding);

/* Says that a change was not stored, unless @error is NULL. If another program has written the
 * event's file, it offers to take that version. */
void lv_desk_tell_failure (GtkWidget *parent, LvDesk *desk, const GError *error);

G_END_DECLS

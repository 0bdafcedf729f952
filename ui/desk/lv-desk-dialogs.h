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

/* Asks who is to have the @seat of the pairing at @index. */
void lv_desk_ask_swap (GtkWidget *parent, LvDesk *desk, guint number, guint index, guint seat);

/* Closes the window that the label @problem is in, or shows @error in that label if there is one.
 */
void lv_desk_close_form (GtkLabel *problem, const GError *error);

/* Hands a "mailto:" address to the user's mail program. FALSE, having said why, if it cannot. */
gboolean lv_desk_open_draft (GtkWidget *parent, const char *uri);

/* Lets the user find a line of @drop_down, which lists strings, by any part of it. */
void lv_drop_down_enable_search (GtkDropDown *drop_down);

G_END_DECLS

#pragma once

#include "core/event/desk/lv-desk.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* Opens the review screen on @submission, which must have been checked. From there the organiser
 * goes on to each other list that needs a look. Every change is stored as it is made. */
void lv_desk_review (GtkWidget *parent, LvDesk *desk, LvSubmission *submission);

G_END_DECLS

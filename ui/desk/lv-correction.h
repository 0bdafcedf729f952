#pragma once

#include "core/event/desk/lv-desk.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* Lets the organiser mend the @text of a typed @submission, which is checked as they type. */
void lv_correction_present (GtkWidget *parent, LvDesk *desk, LvSubmission *submission,
                            const char *text);

G_END_DECLS

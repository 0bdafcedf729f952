#pragma once

#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* Opens the print dialog, and prints the open list's sheet on whichever paper is chosen there. */
void lv_print (LvSession *session);

G_END_DECLS

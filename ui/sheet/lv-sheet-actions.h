#pragma once

#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* win.print, win.export, win.export-as, win.copy-text and win.copy-markdown */
void lv_sheet_actions_install (LvSession *session);

G_END_DECLS

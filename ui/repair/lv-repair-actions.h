#pragma once

#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* win.make-legal, win.finish-to-the-limit and win.build-for-me */
void lv_repair_actions_install (LvSession *session);

G_END_DECLS

#pragma once

#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* win.make-legal and win.spend-the-rest */
void lv_repair_actions_install (LvSession *session);

G_END_DECLS

#pragma once

#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* win.paste-list, win.save-csv-template and win.export-battlescribe */
void lv_exchange_actions_install (LvSession *session);

G_END_DECLS

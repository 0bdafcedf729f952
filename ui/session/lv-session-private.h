#pragma once

#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* Emits "flush", after entering a number that is still being typed. */
void lv_session_flush (LvSession *self);

void lv_session_add_save_actions (LvSession *self);

G_END_DECLS

#pragma once

#include "core/context/lv-context.h"
#include "core/event/desk/lv-desk.h"

G_BEGIN_DECLS

/* Makes @desk take the amendments that an exchange with the club writes to its event's file. */
void lv_desk_follow_club (LvDesk *desk, LvContext *context);

G_END_DECLS

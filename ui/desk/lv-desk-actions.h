#pragma once

#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* win.new-event */
void lv_desk_actions_install (LvSession *session);

/* Shows the event in the file at @path, and asks what to do with it. */
void lv_desk_open_path (LvSession *session, const char *path);

/* Makes the desk file at @path this computer's desk for its event, and opens it. */
void lv_desk_open_desk_file (LvSession *session, const char *path);

G_END_DECLS

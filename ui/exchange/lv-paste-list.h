#pragma once

#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* Typed lists on their way to becoming the open one, through the review screen if need be. */

/* Opens the list on the clipboard. */
void lv_paste_list (LvSession *session);

/* For a file that could not be opened. FALSE, having done nothing, unless it holds a typed list
 * with doubts. */
gboolean lv_review_file (LvSession *session, const char *path);

G_END_DECLS

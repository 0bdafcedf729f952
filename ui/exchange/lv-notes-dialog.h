#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A message with a list of @notes (strings) that scrolls. No text is markup. The caller adds the
 * responses and presents it. */
AdwMessageDialog *lv_notes_dialog_new (GtkWindow *parent, const char *heading, const char *body,
                                       const GPtrArray *notes);

G_END_DECLS

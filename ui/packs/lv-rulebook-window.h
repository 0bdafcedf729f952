#pragma once

#include "core/packs/lv-pack-draft.h"
#include <adwaita.h>

G_BEGIN_DECLS

/* The review screen for a rulebook's Division lists and prices. Importing them is one step of
 * @draft. @army is the id of the army that is meant where the text names none, or NULL. */
void lv_rulebook_window_present (GtkWindow *parent, LvPackDraft *draft, const char *army);

G_END_DECLS

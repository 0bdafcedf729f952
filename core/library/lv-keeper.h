#pragma once

#include "core/document/lv-document.h"
#include "core/library/lv-library.h"

G_BEGIN_DECLS

/* Keeps an open document and a list in the library the same: it saves edits shortly after they are
 * made, and brings in what arrives from elsewhere as a step that can be undone.
 *
 * Signals: "arrived", when it has changed the document; "failed" (GError), when saving stops
 * working. The document then stays modified, and saving is tried again until it works. */

#define LV_TYPE_KEEPER (lv_keeper_get_type ())
G_DECLARE_FINAL_TYPE (LvKeeper, lv_keeper, LV, KEEPER, GObject)

/* @document must now hold what @base does. */
LvKeeper *lv_keeper_new (LvLibrary *library, LvDocument *document, const LvRevision *base);

LvDocument *lv_keeper_get_document (LvKeeper *self);

/* The list's id in the library. */
const char *lv_keeper_get_id (LvKeeper *self);

/* Saves now, and ends the run of quick edits. FALSE if something is still unsaved. */
gboolean lv_keeper_flush (LvKeeper *self);

G_END_DECLS

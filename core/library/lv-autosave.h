#pragma once

#include "core/document/lv-document.h"
#include "core/library/lv-library.h"

G_BEGIN_DECLS

/* Keeps an open document and a list in the library the same: it saves edits shortly after they are
 * made, marks what is exported or printed, and brings in what arrives from elsewhere. Undo leaves
 * such arrivals alone. It does not wait for a library that is locked, but tries again.
 *
 * Signals: "arrived", when it has changed the document; "failed" (GError), when saving stops
 * working; "delayed", when the library has been locked for a while. The document then stays
 * modified, and saving is tried again until it works. */

#define LV_TYPE_AUTOSAVE (lv_autosave_get_type ())
G_DECLARE_FINAL_TYPE (LvAutosave, lv_autosave, LV, AUTOSAVE, GObject)

/* @document must now hold what @base does. */
LvAutosave *lv_autosave_new (LvLibrary *library, LvDocument *document, const LvRevision *base);

LvDocument *lv_autosave_get_document (LvAutosave *self);

/* The revision that the document's unsaved edits follow on from. */
const LvRevision *lv_autosave_get_base (LvAutosave *self);

/* The list's id in the library. */
const char *lv_autosave_get_id (LvAutosave *self);

/* While it is held, edits stay in the document and do not reach the library. */
void lv_autosave_set_held (LvAutosave *self, gboolean held);

/* Saves now, and ends the run of quick edits. FALSE if something is still unsaved. */
gboolean lv_autosave_flush (LvAutosave *self);

G_END_DECLS

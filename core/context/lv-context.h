#pragma once

#include "core/document/lv-document.h"
#include "core/library/lv-club-watch.h"
#include "core/library/lv-library-collection.h"
#include "core/library/lv-rescue.h"
#include "core/print/lv-paper.h"

G_BEGIN_DECLS

/* What all windows share: the pack store, the settings, and the library with its club watch.
 *
 * Signals: "library-changed", when the library is another or anything in it is; "synced", when the
 * club watch has a new report; "new-window" (LvDocument), from lv_context_show_in_new_window(). */

#define LV_TYPE_CONTEXT (lv_context_get_type ())
G_DECLARE_FINAL_TYPE (LvContext, lv_context, LV, CONTEXT, GObject)

/* @program is argv[0], by which the settings' schema and the manual are found. */
LvContext *lv_context_new (const char *program);

LvPackStore *lv_context_get_packs (LvContext *self);
GSettings *lv_context_get_settings (LvContext *self);

/* The user's choice, or else the usual one here; never LV_PAPER_DEFAULT. */
LvPaper lv_context_get_paper (LvContext *self);

/* The manual's first page, an HTML file. */
char *lv_context_dup_manual_path (LvContext *self);

/* Asks the application for another window, with @document in it. */
void lv_context_show_in_new_window (LvContext *self, LvDocument *document);

/* The library is open while anyone holds it. Meanwhile it is backed up every hour, and repaired if
 * it turns out to be damaged. The last release sends the club what is still to be sent and makes a
 * backup, and waits for both. */
void lv_context_hold_library (LvContext *self);
void lv_context_release_library (LvContext *self);

/* Both NULL if the library is not held, or cannot be used; only then is there an error. */
LvLibrary *lv_context_get_library (LvContext *self);
LvClubWatch *lv_context_get_club_watch (LvContext *self);
const GError *lv_context_get_library_error (LvContext *self);

/* The library's collection for @game, lent for as long as the context lives; empty if there is
 * none. NULL, with no error, while there is no library. */
const LvCollection *lv_context_get_collection (LvContext *self, const char *game, GError **error);

/* The same for @report's list. NULL unless it has figures that the list's army could use. */
const LvCollection *lv_context_get_collection_for (LvContext *self, const LvReport *report);

/* Repairs the library if @error is due to damage, and otherwise closes it. */
void lv_context_handle_library_error (LvContext *self, const GError *error);

/* Verifies the library, and repairs it if need be, also from @backup unless that is NULL. Returns
 * the library, which is NULL if it cannot be used. */
LvLibrary *lv_context_verify_library (LvContext *self, const char *backup);

/* The report of a repair that nobody has told the user of, or NULL. See "library-changed". */
LvRescueReport *lv_context_take_repair_report (LvContext *self);

/* For a library that cannot be used: tries to open it again, or does lv_library_replace(). */
void lv_context_reopen_library (LvContext *self);
char *lv_context_replace_library (LvContext *self, LvLibrary *backup, GError **error);

G_END_DECLS

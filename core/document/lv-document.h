#pragma once

#include "core/engine/rules/lv-report.h"
#include "core/packs/lv-pack-store.h"

G_BEGIN_DECLS

/* A list that is open for editing: its roster, that roster's report, its undo history and where it
 * is kept. Views redraw from it on "changed", and change it only through lv_document_edit().
 *
 * Signals: "changed", when the roster or the report is another; "saved", when
 * lv_document_is_modified() or the path may have changed without that; "output" (LvRoster,
 * LvOutput), from lv_document_note_output(). */

#define LV_TYPE_DOCUMENT (lv_document_get_type ())
G_DECLARE_FINAL_TYPE (LvDocument, lv_document, LV, DOCUMENT, GObject)

/* A document with no file, unmodified. It mints the ids that @roster lacks, and follows @packs. */
LvDocument *lv_document_new (const LvRoster *roster, LvPackStore *packs);

/* The same, with the @remarks (LvFinding, or NULL) of whatever read the list. */
LvDocument *lv_document_new_with_remarks (const LvRoster *roster, LvPackStore *packs,
                                          GPtrArray *remarks);

/* Says that a new document was read from the roster file at @path, which held @contents. */
void lv_document_set_file (LvDocument *self, const char *path, GBytes *contents);

const LvRoster *lv_document_get_roster (LvDocument *self);
LvPackStore *lv_document_get_packs (LvDocument *self);

/* NULL while the list cannot be checked, for the reason that lv_document_get_problem() gives. */
const LvReport *lv_document_get_report (LvDocument *self);
const GError *lv_document_get_problem (LvDocument *self);

/* Judges the list by an event's pack and terms from now on; NULLs return to its own pack. */
void lv_document_set_event (LvDocument *self, const LvPack *pack, const LvTerms *terms);

/* Makes @roster, which it takes, the current state, as one step of undo. An equal roster is no
 * step. Returns FALSE, and changes nothing, if @roster is past the stated limits. */
gboolean lv_document_edit (LvDocument *self, LvRoster *roster);

/* The same for typing: edits in a row with the same @field make one step. */
gboolean lv_document_edit_text (LvDocument *self, LvRoster *roster, const char *field);

/* Returns what an undo @state becomes, or NULL to drop it. */
typedef LvRoster *(*LvRebaseFunc) (const LvRoster *state, gpointer data);

/* For someone else's edit, which Undo must leave alone: @roster, which it takes, replaces the
 * current state, and @rebase brings that edit into each of the others. */
void lv_document_rebase (LvDocument *self, LvRoster *roster, LvRebaseFunc rebase, gpointer data);

gboolean lv_document_can_undo (LvDocument *self);
gboolean lv_document_can_redo (LvDocument *self);
void lv_document_undo (LvDocument *self);
void lv_document_redo (LvDocument *self);

/* The roster as it should be stored: naming the pack that it was just checked with. */
LvRoster *lv_document_dup_stamped (LvDocument *self);

/* NULL unless the list has a roster file of its own. */
const char *lv_document_get_path (LvDocument *self);

/* What that file held when it was opened or last saved; NULL if there is none. */
GBytes *lv_document_get_file_contents (LvDocument *self);

gboolean lv_document_is_modified (LvDocument *self);

typedef enum
{
  LV_SAVE_CAREFULLY, /* LV_ERROR_CHANGED if another program has written the document's file */
  LV_SAVE_OVERWRITE,
} LvSaveMode;

/* Writes the list to @path, which becomes its file. */
gboolean lv_document_save (LvDocument *self, const char *path, LvSaveMode mode, GError **error);

/* For whatever stores the list elsewhere: the current state is safe, or is not. */
void lv_document_mark_saved (LvDocument *self);
void lv_document_mark_modified (LvDocument *self);

typedef enum
{
  LV_OUTPUT_EXPORTED,
  LV_OUTPUT_PRINTED,
} LvOutput;

/* Says that @roster, a state of this list, has left the program, so that it can be kept. */
void lv_document_note_output (LvDocument *self, const LvRoster *roster, LvOutput output);

/* Whether something else, such as the library, saves the list. Saving it to a file then writes a
 * copy, and the file does not become its own. */
void lv_document_set_autosaved (LvDocument *self, gboolean autosaved);
gboolean lv_document_is_autosaved (LvDocument *self);

G_END_DECLS

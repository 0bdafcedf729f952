#pragma once

#include "core/formats/lv-checked-file.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* What the player sent, as text that can be corrected. A file with no text gets an empty one to
 * type in, beside its picture if it is one.
 *
 * Signals: "edited", when the user has changed the text; "moved", when the cursor has. */

#define LV_TYPE_ORIGINAL_VIEW (lv_original_view_get_type ())
G_DECLARE_FINAL_TYPE (LvOriginalView, lv_original_view, LV, ORIGINAL_VIEW, AdwBin)

/* @contents, the mail's @note and the @corrected text may each be NULL. */
void lv_original_view_show (LvOriginalView *self, const char *file, GBytes *contents,
                            const char *note, const char *corrected);

/* For a text that nobody sent: it has one @heading, and shows @placeholder while it is empty. */
void lv_original_view_set_labels (LvOriginalView *self, const char *heading,
                                  const char *placeholder);

gboolean lv_original_view_has_picture (LvOriginalView *self);

char *lv_original_view_dup_text (LvOriginalView *self);

/* The same, but NULL while it is what was sent. */
char *lv_original_view_dup_corrected (LvOriginalView *self);

/* Goes back to what was sent, as a step that can be undone. */
void lv_original_view_revert (LvOriginalView *self);

/* Colours the lines that @checked has a doubt or an error about. */
void lv_original_view_mark (LvOriginalView *self, const LvCheckedFile *checked);

/* Colours the lines of those @questions (LvQuestion) that are open. */
void lv_original_view_mark_questions (LvOriginalView *self, const GPtrArray *questions);

/* The cursor's line, counted from 1. */
guint lv_original_view_get_line (LvOriginalView *self);
void lv_original_view_go_to_line (LvOriginalView *self, guint line);
void lv_original_view_focus (LvOriginalView *self);

G_END_DECLS

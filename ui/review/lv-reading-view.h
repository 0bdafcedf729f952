#pragma once

#include "core/formats/lv-checked-file.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* What was made of a typed list: its verdict, the questions, the list as read, and the assumptions.
 *
 * Signal "line-chosen" (guint): the user has gone to a row about that line. */

#define LV_TYPE_READING_VIEW (lv_reading_view_get_type ())
G_DECLARE_FINAL_TYPE (LvReadingView, lv_reading_view, LV, READING_VIEW, AdwBin)

/* Call this before showing another list. */
void lv_reading_view_reset (LvReadingView *self);

/* @text is what was read. @remembered holds the ids of the questions whose "Remember this word" is
 * ticked; if it is NULL, that is not offered. */
void lv_reading_view_show (LvReadingView *self, const LvCheckedFile *checked, const char *text,
                           GHashTable *remembered);

/* Highlights the rows about @line, and if @scroll brings the first into view. */
void lv_reading_view_set_line (LvReadingView *self, guint line, gboolean scroll);

/* Gives the focus to the question with @id or, if that is NULL, to the first that is open. FALSE if
 * there is none. */
gboolean lv_reading_view_focus_question (LvReadingView *self, const char *id);

G_END_DECLS

#pragma once

#include "core/formats/lv-question.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* A doubt or an assumption, with a menu of its answers. It activates these actions of an ancestor:
 * "review.answer" (the question's id and the choice's key), "review.remember" (the id, and whether
 * to), and "review.edit-line" (a line's number). */

#define LV_TYPE_QUESTION_ROW (lv_question_row_get_type ())
G_DECLARE_FINAL_TYPE (LvQuestionRow, lv_question_row, LV, QUESTION_ROW, GtkListBoxRow)

/* @question must outlive the row. @quote is its line, or NULL. */
LvQuestionRow *lv_question_row_new (const LvQuestion *question, const char *quote);

const LvQuestion *lv_question_row_get_question (LvQuestionRow *self);

/* Shows "Remember this word", if the user's answer gave a word a meaning. */
void lv_question_row_offer_memory (LvQuestionRow *self, gboolean ticked);

/* Gives the focus to its menu. */
void lv_question_row_focus (LvQuestionRow *self);

G_END_DECLS

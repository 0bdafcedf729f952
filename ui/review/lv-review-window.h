#pragma once

#include "core/review/lv-correction.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* The review screen: what was sent, beside the list as read. The user answers the reader's
 * questions and corrects the text, and the verdict follows.
 *
 * Signal "done": the user has pressed the main button. */

#define LV_TYPE_REVIEW_WINDOW (lv_review_window_get_type ())
G_DECLARE_FINAL_TYPE (LvReviewWindow, lv_review_window, LV, REVIEW_WINDOW, AdwWindow)

typedef enum
{
  LV_REVIEW_TO_OPEN, /* it can be cancelled, and is done only once the list has a verdict */
  LV_REVIEW_AT_DESK, /* it can be left at any time, and offers to remember words */
} LvReviewMode;

typedef struct
{
  const char *title;
  const char *subtitle;
  const char *verb; /* of the main button */
  const char *file;
  GBytes *contents; /* or NULL */
  const char *note; /* of the mail that it was attached to, or NULL */
  const LvCorrection *correction;
} LvReviewItem;

/* Checks the list that is shown, with @correction. Called after every change. */
typedef LvCheckedFile *(*LvReviewFunc) (const LvCorrection *correction, gpointer data);

/* @parent is any widget in the window that this one belongs to. */
LvReviewWindow *lv_review_window_new (GtkWidget *parent, LvReviewMode mode, LvReviewFunc check,
                                      gpointer data, GDestroyNotify destroy);

/* Shows @item, in place of any other, and presents the window. */
void lv_review_window_show (LvReviewWindow *self, const LvReviewItem *item);

/* Checks any change that is waiting, and lends the outcome. */
const LvCheckedFile *lv_review_window_flush (LvReviewWindow *self);

/* The answers (LvChoice, lent until the next check) whose word is to be remembered. */
GPtrArray *lv_review_window_list_remembered (LvReviewWindow *self);

G_END_DECLS

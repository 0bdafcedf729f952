#pragma once

#include "core/event/desk/lv-desk.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* One submission in full: its verdict, what the organiser has to decide, its findings, what has
 * changed since the list that it supersedes, and the list itself. */

#define LV_TYPE_SUBMISSION_VIEW (lv_submission_view_get_type ())
G_DECLARE_FINAL_TYPE (LvSubmissionView, lv_submission_view, LV, SUBMISSION_VIEW, AdwBin)

/* @submission may be NULL. Call it again whenever @desk changes; that is cheap if nothing shown
 * has. */
void lv_submission_view_show (LvSubmissionView *self, LvDesk *desk, LvSubmission *submission);

G_END_DECLS

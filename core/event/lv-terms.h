#pragma once

#include "core/rules/lv-report.h"

G_BEGIN_DECLS

/* What an event adds to a pack's rules. Immutable and reference-counted. */

LvTerms *lv_terms_ref (const LvTerms *self);
void lv_terms_unref (LvTerms *self);

const char *lv_terms_get_event_name (const LvTerms *self);

/* The points limit, which overrides the list's own; 0 in a game without points. */
int lv_terms_get_limit (const LvTerms *self);

/* Whether the event plays the pack's optional rule @id. @self may be NULL. */
gboolean lv_terms_has_option (const LvTerms *self, const char *id);

/* For lv_check(), which calls it last, with all of @report filled but its verdict: adds the event's
 * findings, and marks those that the organiser accepted. */
void lv_terms_apply (const LvTerms *self, LvReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvTerms, lv_terms_unref)

G_END_DECLS

#pragma once

#include "core/engine/rules/lv-report.h"

G_BEGIN_DECLS

/* Judges @roster by @pack, and by an event's @terms if there are any. Never fails: an illegal or
 * half-built list has a report like any other. Safe to call from several threads. */
LvReport *lv_check (const LvPack *pack, const LvTerms *terms, const LvRoster *roster);

/* The same, with @remarks (LvFinding, or NULL) from reading the file among the findings. */
LvReport *lv_check_with_remarks (const LvPack *pack, const LvTerms *terms, const LvRoster *roster,
                                 const GPtrArray *remarks);

/* Judges another roster by the pack and terms of @report. */
LvReport *lv_check_again (const LvReport *report, const LvRoster *roster);

/* Fails if @roster lacks what a verdict needs: a limit, where @pack has points and no event sets
 * one. lv_check() would merely not hold it to any. */
gboolean lv_check_is_possible (const LvPack *pack, const LvTerms *terms, const LvRoster *roster,
                               GError **error);

G_END_DECLS

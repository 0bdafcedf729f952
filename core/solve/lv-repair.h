#pragma once

#include "core/engine/rules/lv-report.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* Ways to put a list right. Each is worked out from the pack and proved by checking its result, so
 * it holds under any pack and any event's terms. The same list always gets the same answers, apart
 * from the ids of new units. Safe to call from several threads. */

#define LV_MAX_REPAIRS 3

/* One line of a repair: "Make Ladoga Recruit". */
typedef struct
{
  char *text;
  int points;
} LvStep;

typedef struct
{
  char *sentence;   /* all the steps, with no last full stop: "Add Regular Light Infantry" */
  GPtrArray *steps; /* LvStep */
  LvFigure points;  /* the change in the list's total */
  LvRoster *roster; /* the list afterwards */
} LvRepair;

/* Up to LV_MAX_REPAIRS different repairs (LvRepair) for @finding, one of @report's, best first.
 * After each, that error is gone and there is no new one. A finding that is no error has none.
 *
 * The search is bounded; @gave_up says whether it was cut short. It and @cancellable may be NULL.
 */
GPtrArray *lv_repairs_find (const LvReport *report, const LvFinding *finding,
                            GCancellable *cancellable, gboolean *gave_up);

/* "Add Regular Light Infantry, +45"; the sentence alone if the points do not change. */
char *lv_repair_dup_text (const LvRepair *self);
char *lv_step_dup_text (const LvStep *self);

void lv_repair_free (LvRepair *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvRepair, lv_repair_free)

G_END_DECLS

#pragma once

#include "core/collection/lv-collection.h"
#include "core/solve/lv-move.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* Ways to put a list right. Each is worked out from the pack and proved by checking its result, so
 * it holds under any pack and any event's terms. The same list always gets the same answers. Locked
 * units and Divisions are left alone. Safe to call from several threads. */

#define LV_MAX_REPAIRS 3

/* What the optimiser is held to, besides the rules and the list's locks. */
typedef struct
{
  const LvCollection *collection; /* NULL for any figures */
  const LvMove *declined;         /* from the steps of earlier answers for the same list */
  guint n_declined;
} LvBounds;

/* One line of a repair: "Change Ladoga to Recruit". */
typedef struct
{
  char *text;
  int points;
  GArray *moves; /* LvMove: what to decline, to be rid of this step */
} LvStep;

typedef struct
{
  char *sentence;     /* all the steps, with no last full stop: "Add Regular Light Infantry" */
  GPtrArray *steps;   /* LvStep */
  LvFigure points;    /* the change in the list's total */
  LvRoster *roster;   /* the list afterwards */
  gboolean cut_short; /* it is the best that was found in the time, and there may be a better */
} LvRepair;

/* One of several ways to the same end. */
typedef struct
{
  const char *title; /* "Keep Units", in the user's language; static */
  LvRepair *repair;
} LvOffer;

/* An array for them, and a way to put one at @index (-1 for the end) that takes @repair. */
GPtrArray *lv_offers_new (void);
void lv_offers_insert (GPtrArray *offers, int index, const char *title, LvRepair *repair);

/* Up to LV_MAX_REPAIRS different repairs (LvRepair) for @finding, one of @report's, best first.
 * After each, that error is gone and there is no new one. Of the other findings, only a
 * reserve plan that is out of bounds has any.
 *
 * The search is bounded; @gave_up says whether it was cut short. It and @cancellable may be NULL.
 */
GPtrArray *lv_repairs_find (const LvReport *report, const LvFinding *finding,
                            GCancellable *cancellable, gboolean *gave_up);

gboolean lv_finding_is_repairable (const LvFinding *finding);

/* What to say of a repair that was cut short; otherwise NULL. */
const char *lv_repair_get_caveat (const LvRepair *self);

/* "Add Regular Light Infantry, +45"; the sentence alone if the points do not change. */
char *lv_repair_dup_text (const LvRepair *self);
char *lv_step_dup_text (const LvStep *self);

void lv_repair_free (LvRepair *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvRepair, lv_repair_free)

G_END_DECLS

#pragma once

#include "core/engine/model/lv-roster.h"
#include "core/engine/rules/lv-finding.h"
#include "core/engine/rules/lv-subject.h"

G_BEGIN_DECLS

/* Everything that follows from a pack and a roster; lv_check() makes it. Every view takes its
 * numbers from here. Immutable and reference-counted. Divisions and units are in the roster's
 * order. */

typedef struct LvTerms LvTerms;

typedef enum
{
  LV_VERDICT_LEGAL,
  LV_VERDICT_ILLEGAL,
  LV_VERDICT_UNREADABLE, /* of a file, or of a report on a list with doubts */
} LvVerdict;

typedef struct
{
  const LvUnit *unit;
  LvSubject is;    /* its entries in the pack */
  gboolean counts; /* as a unit, by the pack's organisation */
  gboolean priced; /* FALSE if the pack has no price for it; `points` is then its upgrades' alone */
  LvFigure points;
  int bases;    /* 0 if the game does not count them */
  int falls_at; /* the disordered bases from which it counts as `falls_to`, or 0 */
  const LvGrade *falls_to;
  int slot;        /* or LV_NOWHERE */
  gboolean faulty; /* an error names it */
} LvUnitReport;

typedef struct
{
  const LvSlot *slot;
  int filled;
  int min;
  int max; /* or LV_UNLIMITED */
} LvSlotReport;

/* A figure that is shown beside a list or a Division. Views walk these, with the text from
 * lv-labels.h, and need not know which kind of rule is behind each. */
typedef struct
{
  const char *id;  /* the same in every report by the pack */
  const char *key; /* of the figure in JSON, or NULL */
  LvFigure figure; /* with an allowance, the standing is that of `allowed` */
  int allowed;     /* or LV_UNLIMITED */
  const char *allowed_key;

  /* Its rule; the count of units has neither. */
  const LvAllowance *allowance;
  const LvNumber *number;
} LvCounter;

typedef struct
{
  const LvDivision *division;
  LvSubject is;
  LvFigure points; /* with its General */
  LvFigure general_points;
  gboolean general_counts; /* as a unit */
  int unit_count;          /* what counts as units */
  int reserve_units;       /* what counts towards a reserve */
  LvUnitReport *units;     /* division->n_units of them */
  LvSlotReport *slots;
  guint n_slots;
  LvCounter *counters;
  guint n_counters;
  gboolean faulty; /* an error names it or one of its units */
} LvDivisionReport;

typedef struct
{
  const LvBattle *rule;
  int min_units; /* that the reserve may have */
  int max_units;
  LvStanding standing;
  const LvPlan *plan; /* the saved one, or NULL */
  int plan_units;
  gboolean plan_is_legal;
} LvBattleReport;

typedef struct
{
  LvPack *pack;
  LvTerms *terms; /* NULL outside an event */
  LvRoster *roster;
  const LvArmy *army; /* NULL if the pack does not know it */

  LvVerdict verdict;
  gboolean scenario;    /* it is not judged, so only a doubt keeps it from LV_VERDICT_LEGAL */
  gboolean provisional; /* the list uses a value that is */
  int limit;            /* the one that decided; 0 in a game without points */
  LvFigure points;
  LvFigure commander_points;
  int unit_count;
  int reserve_units;

  LvDivisionReport *divisions; /* roster->n_divisions of them */
  LvCounter *counters;         /* the units, then the pack's allowances, then its numbers */
  guint n_counters;
  LvBattleReport *battles;
  guint n_battles;
  GPtrArray *findings; /* LvFinding: errors, warnings, then notes; each kind in the list's order */
} LvReport;

LvReport *lv_report_ref (const LvReport *self);
void lv_report_unref (LvReport *self);

guint lv_report_count_findings (const LvReport *self, LvSeverity severity);

/* FALSE while the list has no units, and nothing else is wrong with it. People are shown no verdict
 * then. */
gboolean lv_report_is_begun (const LvReport *self);

/* The one of @counters with @id, or NULL. */
const LvCounter *lv_counters_find (const LvCounter *counters, guint n_counters, const char *id);

/* NULL if the game has no such battle. */
const LvBattleReport *lv_report_get_battle (const LvReport *self, const char *id);

/* How many of a Division's units (and its General, where he counts as one) match @selector. */
int lv_report_count_units (const LvReport *self, const LvDivisionReport *division,
                           const LvSelector *selector);

/* A short hash of what decides the verdict: "7K3F-9QXM". Names, ids, order, notes and plans do
 * not change it. */
char *lv_report_dup_check_code (const LvReport *self);

/* Untranslated ("legal"), and for people ("Legal"). */
const char *lv_verdict_get_key (LvVerdict verdict);
const char *lv_verdict_get_label (LvVerdict verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvReport, lv_report_unref)

G_END_DECLS

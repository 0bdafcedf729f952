#pragma once

#include "core/engine/rules/lv-report.h"

G_BEGIN_DECLS

/* What an event adds to a pack's rules. Immutable and reference-counted, and made from a draft as
 * the values of lv-roster.h are. */

typedef enum
{
  LV_CAP_DIVISION,
  LV_CAP_GRADE,
  LV_CAP_UNIT_TYPE,
  LV_N_CAP_KINDS,
} LvCapKind;

/* The most that one list may have of something. */
typedef struct
{
  LvCapKind kind;
  const char *id;
  const char *army; /* whose Divisions and units it is about; NULL for every army's */
  int max;          /* 0 bans it */
} LvCap;

/* A finding that the organiser lets pass, in the lists that have one check code. */
typedef struct
{
  const char *code;
  const char *finding; /* see lv_finding_dup_identity() */
  const char *reason;
} LvAcceptance;

struct LvTerms
{
  const char *event_name;
  int limit;
  const char *const *armies;  /* those allowed; none means all. NULL in a draft means none */
  const char *const *options; /* likewise NULL-terminated */
  const LvCap *caps;
  guint n_caps;
  const LvAcceptance *acceptances;
  guint n_acceptances;
};

LvTerms *lv_terms_new (const LvTerms *draft);
LvTerms *lv_terms_ref (const LvTerms *self);
void lv_terms_unref (LvTerms *self);

const char *lv_terms_get_event_name (const LvTerms *self);

/* The points limit, which overrides the list's own; 0 in a game without points. */
int lv_terms_get_limit (const LvTerms *self);

/* Whether the event plays the pack's optional rule @id. @self may be NULL. */
gboolean lv_terms_has_option (const LvTerms *self, const char *id);

/* @self may be NULL. */
gboolean lv_terms_allows_army (const LvTerms *self, const char *id);

/* Whether @army may have none of @id. @self may be NULL. */
gboolean lv_terms_bans (const LvTerms *self, LvCapKind kind, const LvArmy *army, const char *id);

/* For lv_check(), which calls it last, with all of @report filled but its verdict: adds the event's
 * findings, and marks those that the organiser accepted. */
void lv_terms_apply (const LvTerms *self, LvReport *report);

/* @self with @finding of @report accepted for @reason, or no longer accepted if that is NULL. */
LvTerms *lv_terms_accept (const LvTerms *self, const LvReport *report, const LvFinding *finding,
                          const char *reason);

/* Tells @finding from the others of @report by what the check code rests on, and so by no name, id,
 * position or language. The same fault in two identical units has one identity. Event files store
 * these, so the form may not change. */
char *lv_finding_dup_identity (const LvFinding *finding, const LvReport *report);

/* The entry that @self is about, or NULL if @pack has none. */
const LvEntry *lv_cap_find_entry (const LvCap *self, const LvPack *pack);

/* Whether @self counts @unit, or with a NULL @unit its Division, which is of @army. */
gboolean lv_cap_counts (const LvCap *self, const char *army, const LvDivision *division,
                        const LvUnit *unit);

/* "Guard Division (Russia)", "Elite" */
char *lv_cap_dup_name (const LvCap *self, const LvPack *pack);

/* Untranslated: "division", "grade", "unit-type". */
const char *lv_cap_kind_get_key (LvCapKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvTerms, lv_terms_unref)

G_END_DECLS

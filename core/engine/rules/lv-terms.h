#pragma once

#include "core/engine/rules/lv-cap.h"

G_BEGIN_DECLS

/* What an event adds to a pack's rules. Immutable and reference-counted, and made from a draft as
 * the values of lv-roster.h are. */

/* Divisions of another army that a list may have, whatever the pack says. */
typedef struct
{
  const char *army; /* whose lists; NULL for every army's */
  const char *ally; /* NULL for each other army of the same side */
  int max;
} LvAlliance;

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
  const LvAlliance *alliances;
  guint n_alliances;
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

/* How many Divisions of @other a list of @army may have: by @self, which may be NULL, or else by
 * @pack. @standing may be NULL. */
int lv_terms_get_ally_max (const LvTerms *self, const LvPack *pack, const LvArmy *army,
                           const LvArmy *other, LvStanding *standing);

/* The armies (LvArmy, lent) from which @report's list may have any. */
GPtrArray *lv_report_list_allies (const LvReport *report);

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

/* Fails if @terms have no name, a limit that does not suit the game, or ids that @pack lacks. */
gboolean lv_terms_check (const LvTerms *terms, const LvPack *pack, GError **error);

/* Its parts. Each names the choices, and a NULL @id passes. */
gboolean lv_entries_check (const GPtrArray *entries, const char *id, guint line, GError **error);
gboolean lv_cap_check (const LvCap *self, const LvPack *pack, guint line, GError **error);
gboolean lv_alliance_check (const LvAlliance *self, const LvPack *pack, guint line, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvTerms, lv_terms_unref)

G_END_DECLS

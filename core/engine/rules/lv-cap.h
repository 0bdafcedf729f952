#pragma once

#include "core/engine/rules/lv-report.h"

G_BEGIN_DECLS

/* An event's ban, cap or minimum: how much of something one list may have. */

typedef enum
{
  LV_CAP_DIVISION,
  LV_CAP_GRADE,
  LV_CAP_UNIT_TYPE,
  LV_CAP_TRAIT, /* of units */
  LV_CAP_SIZE,
  LV_CAP_UPGRADE,
  LV_N_CAP_KINDS,
} LvCapKind;

typedef struct
{
  LvCapKind kind;
  const char *id;
  const char *army;  /* whose Divisions and units it is about; NULL for every army's */
  int max;           /* 0 bans it; LV_UNLIMITED makes this a minimum */
  int min;           /* of a minimum */
  gboolean is_share; /* the figure is a percentage of the points limit, and not a count */
} LvCap;

#define lv_cap_is_minimum(cap) ((cap)->max == LV_UNLIMITED)

/* The ids (lent) that a cap of @kind may have in @pack; for Divisions, in @army unless that is
 * NULL. */
GPtrArray *lv_cap_list_ids (LvCapKind kind, const LvPack *pack, const char *army);

/* Whether a cap on @trait says more than one on a single type, grade, size or upgrade could. */
gboolean lv_trait_is_group (const char *trait, const LvPack *pack);

/* What @unit counts for, or with a NULL @unit what its @division does without its units. */
int lv_cap_measure (const LvCap *self, const LvPack *pack, const LvDivisionReport *division,
                    const LvUnitReport *unit);

/* The most, or for a minimum the least, that those may add up to in @report's list. */
int lv_cap_get_bound (const LvCap *self, const LvReport *report);

/* Adds its findings, which have its id as their rule. */
void lv_cap_apply (const LvCap *self, LvReport *report);

/* "Guard Division (Russia)", "Elite" */
char *lv_cap_dup_name (const LvCap *self, const LvPack *pack);

/* "At most 2 in a list: Elite" */
char *lv_cap_dup_text (const LvCap *self, const LvPack *pack);

/* Untranslated: "division", "grade", "unit-type". */
const char *lv_cap_kind_get_key (LvCapKind kind);

G_END_DECLS

#pragma once

#include "core/engine/rules/lv-report.h"

G_BEGIN_DECLS

/* The figures that a player owns for one game. Immutable and reference-counted. */

#define LV_MAX_HOLDINGS 2000
#define LV_MAX_HOLDING_COUNT 9999
#define LV_MAX_HOLDING_BASES 99

/* A regiment, or a batch of like units. */
typedef struct
{
  const char *name; /* or NULL */
  const char *type;
  const char *army; /* NULL if it may serve in any */
  int count;        /* of units */
  int bases;        /* of each; 0 if it may be fielded at any size */
  gboolean painted;
} LvHolding;

typedef struct
{
  const LvHolding *holdings;
  guint n_holdings;
} LvCollection;

/* Copies the holdings and their texts. */
LvCollection *lv_collection_new (const LvHolding *holdings, guint n_holdings);
LvCollection *lv_collection_ref (const LvCollection *self);
void lv_collection_unref (LvCollection *self);

/* A copy with the @n_added of @added in place of the @n_removed from @position. */
LvCollection *lv_collection_splice (const LvCollection *self, guint position, guint n_removed,
                                    const LvHolding *added, guint n_added);

LvCollection *lv_collection_dup_painted (const LvCollection *self);

/* @self and the units of @report's list that it has no figures for. */
LvCollection *lv_collection_add_list (const LvCollection *self, const LvReport *report);

/* Whether the holding is of the unit's type and army, with enough bases for it. */
gboolean lv_holding_can_field (const LvHolding *self, const LvUnitReport *unit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvCollection, lv_collection_unref)

G_END_DECLS

#pragma once

#include "core/solve/lv-repair.h"

G_BEGIN_DECLS

typedef enum
{
  LV_FIX_KEEP_UNITS,  /* regrade, resize and move, and delete only as a last resort */
  LV_FIX_FEWER_EDITS, /* removes one unit instead of downgrading three */
} LvFixStyle;

#define LV_FIX_ERROR (lv_fix_error_quark ())
GQuark lv_fix_error_quark (void);

typedef enum
{
  LV_FIX_ERROR_UNKNOWN_ENTRY,
  LV_FIX_ERROR_NO_WAY,
  LV_FIX_ERROR_GAVE_UP, /* the bounded search was cut short, or cancelled */
} LvFixError;

/* The least harmful edits that make the whole list legal, without touching its points limit or
 * anything that the pack does not know. A legal list gets a repair with no steps and the very
 * same roster. Otherwise units that lacked an id have one afterwards. An error says what stands in
 * the way. @bounds may be NULL. */
LvRepair *lv_fix (const LvReport *report, LvFixStyle style, GCancellable *cancellable,
                  GError **error);
LvRepair *lv_fix_within (const LvReport *report, LvFixStyle style, const LvBounds *bounds,
                         GCancellable *cancellable, GError **error);

/* The offer (LvOffer) that keeps units, and the one with fewer edits if that is shorter. The less
 * harmful comes first. */
GPtrArray *lv_offer_fixes (const LvReport *report, const LvBounds *bounds,
                           GCancellable *cancellable, GError **error);

G_END_DECLS

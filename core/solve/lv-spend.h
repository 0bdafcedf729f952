#pragma once

#include "core/solve/lv-fix.h"

G_BEGIN_DECLS

/* Spending a list's points: exactly, or as nearly as can be. Every answer is a legal list that
 * keeps every unit. The list must have a limit. Errors are of LV_FIX_ERROR, and say what stands in
 * the way. @bounds and @cancellable may be NULL. */

#define LV_MAX_OFFERS 4

/* "Finish to the Limit": different ways (LvOffer) to spend what is left, those that spend most
 * first. None if the list is legal and nothing more fits. */
GPtrArray *lv_fill (const LvReport *report, const LvBounds *bounds, GCancellable *cancellable,
                    GError **error);

typedef enum
{
  LV_WISH_BALANCED,
  LV_WISH_MOST_UNITS,
  LV_WISH_BEST_TROOPS, /* the most grades above the usual one, less those below */
  LV_WISH_MOST_BONUS,
  LV_N_WISHES,
} LvWish;

/* "Build for Me": one way, for a list that is usually empty. Points come first, then the
 * proportions of lv-shape.h, and then the @wish. */
LvRepair *lv_build (const LvReport *report, LvWish wish, const LvBounds *bounds,
                    GCancellable *cancellable, GError **error);

/* The same as the only offer (LvOffer). */
GPtrArray *lv_offer_build (const LvReport *report, LvWish wish, const LvBounds *bounds,
                           GCancellable *cancellable, GError **error);

/* NULL-terminated and untranslated: "balanced", "units"... */
extern const char *const lv_wish_keys[LV_N_WISHES + 1];

/* "Most Units". NULL if the wish means nothing under @pack. */
const char *lv_wish_get_label (LvWish wish, const LvPack *pack);

G_END_DECLS

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* How far a value can be trusted, weakest first. Zero is the weakest, so that a value which nobody
 * has confirmed is never passed off as the author's. */
typedef enum
{
  LV_STANDING_PROVISIONAL, /* ours; the rulebook's figure was not available */
  LV_STANDING_RULING,      /* our reading where the text is silent */
  LV_STANDING_HOUSE,       /* the user's or the club's own, and not meant to be the rulebook's */
  LV_STANDING_USER,        /* entered or confirmed from the user's rulebook */
  LV_STANDING_EARLIER,     /* the author's, from an earlier edition */
  LV_STANDING_PUBLISHED,   /* the author's */
} LvStanding;

/* A number, and the weakest standing of the values that it rests on. */
typedef struct
{
  int value;
  LvStanding standing;
} LvFigure;

static inline LvStanding
lv_standing_weakest (LvStanding a, LvStanding b)
{
  return MIN (a, b);
}

/* Whether something that rests on @standing must say so wherever it is shown. */
static inline gboolean
lv_standing_needs_notice (LvStanding standing)
{
  return standing <= LV_STANDING_HOUSE;
}

/* For JSON, CSV and XML exports: published, ruling, provisional, house or user. */
const char *lv_standing_get_key (LvStanding standing);

/* For people: "provisional", "our ruling", "house rule", "from my rulebook", "published". */
const char *lv_standing_get_label (LvStanding standing);

G_END_DECLS

#pragma once

#include "core/formats/text/lv-reader.h"

G_BEGIN_DECLS

/* Lists what each mention can be. The words decide; prices and slots only choose among what they
 * leave open, so that no list is read into legality. */

/* A game with more is not searched by price. */
#define LV_MAX_OPTIONS 400

typedef enum
{
  LV_PRICES_FOREIGN,  /* they are not this pack's, and tell nothing */
  LV_PRICES_POSSIBLE, /* they can be, but seldom for what the words say */
  LV_PRICES_OWN,
} LvPrices;

typedef struct
{
  const LvReader *reader;
  const LvPack *pack;
  const LvArmy *army;
  LvPrices prices;
  int totals;          /* how many more prices are for all of a line's units than for each */
  gboolean ends_count; /* the list gives its counts after the units */
} LvLister;

typedef void (*LvMentionFunc) (LvLister *self, const LvGroup *group, LvMention *mention,
                               gpointer data);

/* Calls @func with the army of each mention's Division set in @self. */
void lv_lister_for_each (LvLister *self, LvMentionFunc func, gpointer data);

/* Fills in the options that the mention's words give, and its doubt. */
void lv_lister_list_by_words (const LvLister *self, const LvGroup *group, LvMention *mention);

/* Whether the army can have @type in @grade. */
gboolean lv_lister_has_unit (const LvLister *self, const char *type, const char *grade);

gboolean lv_lister_has_stat (const LvLister *self, const char *grade, const char *stat, int value);

/* The grade that is stated, by name or as "morale 4". */
const char *lv_lister_find_stated_grade (const LvLister *self, const LvTroops *troops);

/* NULL if the type comes in no size with @bases. */
const char *lv_lister_find_size (const LvLister *self, const char *type_id, int bases);

/* All but the grade. */
LvOption lv_lister_make_option (const LvLister *self, const LvTroops *troops, const char *type);

/* Passes over an option that is there already. */
void lv_options_add (GArray *options, const LvOption *option);

const char *lv_entries_get_id (const GPtrArray *entries, guint index);

G_END_DECLS

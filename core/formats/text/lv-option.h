#pragma once

#include "core/engine/model/lv-roster.h"
#include "core/engine/rules/lv-pack.h"

G_BEGIN_DECLS

/* One way to read some words for units. */
typedef struct
{
  int count;
  const char *type;
  const char *grade;
  const char *size;
  const char *upgrades[LV_MAX_UPGRADES + 1];
} LvOption;

#define lv_options_at(options, index) (&g_array_index (options, LvOption, index))

/* Whether two unit types have the same first trait, such as "cavalry". */
gboolean lv_types_share_arm (const LvPack *pack, const char *a, const char *b);

/* Of all the option's units; -1 if they have no price. */
int lv_option_get_price (const LvOption *self, const LvPack *pack, const LvArmy *army);

gboolean lv_option_equal (const LvOption *a, const LvOption *b);

/* "2 × Veteran Light Infantry (Rifles)" */
char *lv_option_dup_label (const LvOption *self, const LvPack *pack);

G_END_DECLS

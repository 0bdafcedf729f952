#include "core/engine/rules/lv-standing.h"

#include "core/engine/base/lv-i18n.h"

static const struct
{
  const char *key;
  const char *label;
} standings[] = {
  [LV_STANDING_PROVISIONAL] = { "provisional", N_ ("provisional") },
  [LV_STANDING_RULING] = { "ruling", N_ ("our ruling") },
  [LV_STANDING_HOUSE] = { "house", N_ ("house rule") },
  [LV_STANDING_USER] = { "user", N_ ("from my rulebook") },
  [LV_STANDING_EARLIER] = { "published", N_ ("published") },
  [LV_STANDING_PUBLISHED] = { "published", N_ ("published") },
};

const char *
lv_standing_get_key (LvStanding standing)
{
  return standings[standing].key;
}

const char *
lv_standing_get_label (LvStanding standing)
{
  return _ (standings[standing].label);
}

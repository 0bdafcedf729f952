#include "core/formats/json/lv-battle-json.h"

#include "core/engine/battle/lv-reserves.h"

/* Outside scripts depend on these keys: add to them, but never rename or remove one. */

static json_t *
describe_setup (const LvReport *report, const LvSetup *setup)
{
  json_t *object = json_object ();
  json_t *divisions = json_array ();

  for (guint i = 0; i < setup->divisions->len; i++)
    {
      guint index = g_array_index (setup->divisions, guint, i);

      json_array_append_new (divisions, lv_json_new_text (report->roster->divisions[index]->id));
    }
  json_object_set_new (object, "divisions", divisions);
  lv_json_set_int (object, "units", setup->units);
  if (report->pack->has_points)
    lv_json_set_int (object, "points", setup->points);
  return object;
}

static json_t *
describe_battle (const LvReport *report, const LvBattleReport *battle)
{
  g_autoptr (LvSetup) suggested = lv_reserves_suggest (report, battle);
  guint64 choices = lv_reserves_count (report, battle, NULL);
  json_t *object = json_object ();

  lv_json_set_int (object, "min_units", battle->min_units);
  lv_json_set_int (object, "max_units", battle->max_units);
  json_object_set_new (object, "choices",
                       choices > LV_MAX_CHOICES ? json_null ()
                                                : json_integer ((json_int_t) choices));
  json_object_set_new (object, "suggested",
                       suggested != NULL ? describe_setup (report, suggested) : json_null ());
  lv_json_set_text (object, "standing", lv_standing_get_key (battle->standing));
  lv_json_set_boolean (object, "provisional", report->provisional);
  return object;
}

json_t *
lv_reserves_to_json (const LvReport *report, const LvBattleReport *battles, guint n_battles)
{
  json_t *object = json_object ();

  for (guint i = 0; i < n_battles; i++)
    json_object_set_new (object, battles[i].rule->entry.id, describe_battle (report, &battles[i]));
  return object;
}

json_t *
lv_activation_to_json (const LvActivation *activation, const GArray *orders)
{
  json_t *object = json_object ();
  json_t *at_least = json_array ();

  lv_json_set_int (object, "pool", activation->pool);
  json_object_set_new (object, "expected", json_real (activation->expected));
  if (orders != NULL)
    lv_json_set_int (object, "activated", orders->len);
  lv_json_set_text (object, "standing", lv_standing_get_key (activation->standing));
  for (int k = 0; k <= activation->units; k++)
    json_array_append_new (at_least, json_real (activation->at_least[k]));
  json_object_set_new (object, "at_least", at_least);
  return object;
}

#include "core/formats/json/lv-pack-json.h"

#include "core/packs/lv-pack-meter.h"
#include "core/packs/lv-pack-store.h"

/* Outside scripts depend on these keys: add to them, but never rename or remove one. */

json_t *
lv_pack_to_json (const LvPack *pack)
{
  json_t *object = json_object ();

  lv_json_set_text (object, "id", pack->id);
  lv_json_set_text (object, "game", pack->game);
  lv_json_set_text (object, "name", pack->name);
  lv_json_set_text (object, "version", pack->version);
  lv_json_set_text (object, "fingerprint", pack->fingerprint);
  lv_json_set_boolean (object, "shipped", lv_pack_is_shipped (pack));
  lv_json_set_int (object, "provisional_values", lv_pack_count_provisional (pack));
  return object;
}

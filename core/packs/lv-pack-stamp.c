#include "core/packs/lv-pack-stamp.h"

#include "core/engine/model/lv-edit.h"
#include "core/packs/lv-pack-store.h"

static LvRoster
draft_with_pack (const LvRoster *roster, const LvPack *pack)
{
  LvRoster draft = *roster;

  draft.pack = pack->id;
  draft.pack_name = lv_pack_get_shipped (pack->id) == NULL ? pack->name : NULL;
  return draft;
}

LvRoster *
lv_roster_switch_pack (const LvRoster *roster, const LvPack *pack)
{
  LvRoster draft = draft_with_pack (roster, pack);

  return lv_roster_new (&draft);
}

LvRoster *
lv_roster_stamp_pack (const LvRoster *roster, const LvPack *pack)
{
  LvRoster draft = draft_with_pack (roster, pack);

  draft.pack_version = pack->version;
  draft.pack_fingerprint = pack->fingerprint;
  return lv_roster_new (&draft);
}

LvRoster *
lv_roster_new_for_army (const LvPack *pack, const LvArmy *army, int limit)
{
  g_autofree char *id = lv_id_new ();
  g_autoptr (LvRoster) roster =
      lv_roster_new (&(LvRoster){ .id = id,
                                  .game = pack->game,
                                  .army = army->entry.id,
                                  .limit = pack->has_points ? limit : 0 });

  return lv_roster_stamp_pack (roster, pack);
}

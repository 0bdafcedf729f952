#include "core/review/lv-paste.h"

#include "core/packs/lv-pack-stamp.h"

static gboolean
suits (const LvRoster *roster, const LvPack *pack)
{
  return roster->pack == NULL && g_strcmp0 (roster->game, pack->game) == 0;
}

LvCheckedFile *
lv_paste_check (GBytes *pasted, const LvCorrection *correction, LvPackStore *packs,
                const LvPack *usual_pack)
{
  /* The reader takes a shipped pack by itself, and is then free to find the list's game. */
  if (usual_pack != NULL && !lv_pack_is_shipped (usual_pack))
    {
      g_autoptr (LvCheckedFile) checked = lv_correction_check (
          correction, "", pasted, &(LvImportContext){ packs, usual_pack, .assume_limit = TRUE });
      const LvReport *list = lv_checked_file_get_list (checked);

      if (list == NULL || suits (list->roster, usual_pack))
        return g_steal_pointer (&checked);
    }
  return lv_correction_check (correction, "", pasted,
                              &(LvImportContext){ packs, .assume_limit = TRUE });
}

LvRoster *
lv_paste_dup_roster (const LvCheckedFile *checked)
{
  return lv_roster_switch_pack (checked->report->roster, checked->report->pack);
}

gboolean
lv_paste_needs_review (const LvCheckedFile *checked)
{
  if (checked->report == NULL || checked->review->questions->len > 0)
    return TRUE;
  for (guint i = 0; i < checked->report->findings->len; i++)
    {
      const LvFinding *finding = checked->report->findings->pdata[i];

      if (finding->tag == LV_TAG_PASSED_OVER || finding->tag == LV_TAG_TOTAL_DIFFERS)
        return TRUE;
    }
  return FALSE;
}

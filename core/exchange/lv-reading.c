#include "core/exchange/lv-reading.h"

void
lv_reading_clear (LvReading *self)
{
  g_clear_pointer (&self->roster, lv_roster_unref);
  g_clear_pointer (&self->remarks, g_ptr_array_unref);
  *self = (LvReading){ 0 };
}

void
lv_reading_remark (LvReading *self, LvTag tag, guint line, char *message)
{
  LvFinding *finding = lv_finding_new (tag, LV_STANDING_PUBLISHED, message);

  finding->line = line;
  if (self->remarks == NULL)
    self->remarks = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_finding_free);
  g_ptr_array_add (self->remarks, finding);
}

void
lv_reading_claim_total (LvReading *self, int total, guint line)
{
  self->claims_total = TRUE;
  self->claimed_total = total;
  self->claim_line = line;
}

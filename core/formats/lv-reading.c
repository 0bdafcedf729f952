#include "core/formats/lv-reading.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"

#include <string.h>

void
lv_reading_clear (LvReading *self)
{
  g_clear_pointer (&self->roster, lv_roster_unref);
  g_clear_pointer (&self->remarks, g_ptr_array_unref);
  g_clear_pointer (&self->questions, g_ptr_array_unref);
  g_clear_pointer (&self->prices, g_array_unref);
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
lv_reading_add_question (LvReading *self, LvQuestion *question)
{
  if (self->questions == NULL)
    self->questions = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_question_free);
  g_ptr_array_add (self->questions, question);
  lv_reading_remark (self, question->state == LV_QUESTION_OPEN ? LV_TAG_DOUBT : LV_TAG_ASSUMED,
                     question->line, lv_question_dup_text (question));
}

gboolean
lv_reading_check_answered (const LvReading *self, GError **error)
{
  g_autoptr (GString) doubts = g_string_new (NULL);
  guint line = 0;

  for (guint i = 0; self->questions != NULL && i < self->questions->len; i++)
    {
      const LvQuestion *question = self->questions->pdata[i];

      if (question->state != LV_QUESTION_OPEN)
        continue;
      if (doubts->len == 0)
        line = question->line;
      else
        g_string_append_c (doubts, '\n');
      g_string_append (doubts, question->message);
    }
  return doubts->len == 0 || lv_fail (error, LV_ERROR_DOUBT, line, "%s", doubts->str);
}

void
lv_reading_claim_total (LvReading *self, int total, guint line)
{
  self->claims_total = TRUE;
  self->claimed_total = total;
  self->claim_line = line;
}

gboolean
lv_headcount_add_division (LvHeadcount *self, guint line, GError **error)
{
  return ++self->divisions <= LV_MAX_DIVISIONS
         || lv_fail (error, LV_ERROR_TOO_LARGE, line, _ ("A list may have at most %d Divisions."),
                     LV_MAX_DIVISIONS);
}

static gsize
measure (const char *text)
{
  return text ? strlen (text) : 0;
}

gboolean
lv_headcount_add_units (LvHeadcount *self, const LvUnit *unit, guint count, GError **error)
{
  gsize size = measure (unit->name) + measure (unit->brigade) + measure (unit->type)
               + measure (unit->grade) + measure (unit->size);

  if (count > LV_MAX_UNITS - self->units)
    return lv_fail (error, LV_ERROR_TOO_LARGE, unit->line, _ ("A list may have at most %d units."),
                    LV_MAX_UNITS);
  for (guint i = 0; unit->upgrades[i] != NULL; i++)
    size += measure (unit->upgrades[i]);
  self->units += count;
  self->bytes += (guint64) size * count;
  return self->bytes <= LV_MAX_ROSTER_BYTES
         || lv_fail (error, LV_ERROR_TOO_LARGE, unit->line,
                     _ ("The units’ names are too long for a list to hold."));
}

gboolean
lv_text_holds_list (const char *text)
{
  g_autoptr (LvPackStore) packs = lv_pack_store_new (NULL);
  g_auto (LvReading) reading = { 0 };
  g_autoptr (GError) error = NULL;

  lv_read_text (text, &(LvImportContext){ .packs = packs }, &reading, &error);
  return !g_error_matches (error, LV_ERROR, LV_ERROR_WRONG_KIND);
}

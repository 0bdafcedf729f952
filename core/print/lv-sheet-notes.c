#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/rules/lv-terms.h"
#include "core/packs/lv-pack-copy.h"
#include "core/print/lv-sheet-private.h"

/* What stands below the army: reminders, the key to its terms, and the small print. */

static void
add_note (GArray *notes, const char *title, const char *text)
{
  LvSheetNote note = { title, text };

  if (text != NULL)
    g_array_append_val (notes, note);
}

static gboolean
reminder_applies (const LvReminder *reminder, const LvReport *report)
{
  if (reminder->option != NULL)
    {
      gboolean negated = reminder->option[0] == '!';

      if (lv_terms_has_option (report->terms, reminder->option + negated) == negated)
        return FALSE;
    }

  for (guint i = 0; reminder->units != NULL && i < report->roster->n_divisions; i++)
    if (lv_report_count_units (report, &report->divisions[i], reminder->units) > 0)
      return TRUE;
  return reminder->units == NULL;
}

void
lv_sheet_fill_reminders (LvSheet *self)
{
  g_autoptr (LvPack) pack = lv_pack_with_corrections (self->report->pack);

  for (guint i = 0; i < pack->reminders->len; i++)
    {
      const LvReminder *reminder = pack->reminders->pdata[i];

      if (reminder->text == NULL || !reminder_applies (reminder, self->report))
        continue;

      const char *title = lv_sheet_take (self, g_strdup (lv_pack_text (pack, reminder->title)));
      const char *text = lv_sheet_take (self, g_strdup (lv_pack_text (pack, reminder->text)));

      add_note (self->reminders, title, lv_sheet_use (self, text, reminder->standing));
    }
}

/* The pack's grades, sizes, types and upgrades that the list has. */
static GHashTable *
collect_used_entries (const LvReport *report)
{
  GHashTable *used = g_hash_table_new (NULL, NULL);

  for (guint d = 0; d < report->roster->n_divisions; d++)
    for (guint u = 0; u < report->divisions[d].division->n_units; u++)
      {
        const LvUnitReport *unit = &report->divisions[d].units[u];

        g_hash_table_add (used, (gpointer) unit->is.grade);
        g_hash_table_add (used, (gpointer) unit->is.size);
        g_hash_table_add (used, (gpointer) unit->is.type);
        for (const char *const *id = unit->unit->upgrades; *id != NULL; id++)
          g_hash_table_add (used, lv_entries_find (report->pack->upgrades, *id));
      }
  return used;
}

/* Of all @entries if @used is NULL. */
static void
explain (LvSheet *self, const GPtrArray *entries, GHashTable *used)
{
  const LvPack *pack = self->report->pack;

  for (guint i = 0; i < entries->len; i++)
    {
      const LvEntry *entry = entries->pdata[i];

      if (used == NULL || g_hash_table_contains (used, entry))
        add_note (self->key, lv_pack_name (pack, entry), lv_pack_text (pack, entry->note));
    }
}

void
lv_sheet_fill_key (LvSheet *self)
{
  const LvPack *pack = self->report->pack;
  g_autoptr (GHashTable) used = collect_used_entries (self->report);

  explain (self, pack->stats, NULL);
  explain (self, pack->grades, used);
  explain (self, pack->sizes, used);
  explain (self, pack->types, used);
  explain (self, pack->upgrades, used);
  explain (self, pack->numbers, NULL);
}

static void
fill_notice (LvSheet *self)
{
  const char *provisional = lv_label_get_provisional_notice (self->report);

  if (provisional == NULL && self->standings & (1U << LV_STANDING_PROVISIONAL))
    provisional = _ ("Provisional: some values here are Livret’s own, not the author’s.");
  self->notice = lv_sheet_join (self, provisional, " ",
                                self->standings & (1U << LV_STANDING_RULING)
                                    ? _ ("Some figures rest on our rulings.")
                                    : NULL);
  self->notice = lv_sheet_join (
      self, self->notice, " ",
      self->standings & (1U << LV_STANDING_HOUSE) ? _ ("Some figures rest on house rules.") : NULL);
}

void
lv_sheet_fill_small_print (LvSheet *self)
{
  const LvPack *pack = self->report->pack;

  const char *credit;

  fill_notice (self);

  if (pack->author != NULL)
    /* Translators: the rules' title and their author. */
    credit = lv_sheet_printf (self, _ ("%s, by %s. This sheet is unofficial."), self->rules,
                              pack->author);
  else
    credit = lv_sheet_printf (self, _ ("%s. This sheet is unofficial."), self->rules);
  add_note (self->small_print, NULL,
            pack->url != NULL ? lv_sheet_printf (self, "%s %s", credit, pack->url) : credit);

  add_note (self->small_print, NULL,
            lv_sheet_printf (
                self, _ ("Checked by Livret with rule pack “%s”, version %s, fingerprint %s."),
                pack->id, pack->version != NULL ? pack->version : "–", pack->fingerprint));
}

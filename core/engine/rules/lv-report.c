#include "core/engine/rules/lv-report.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-terms.h"

#define CODE_LENGTH 8

static void
clear (gpointer data)
{
  LvReport *self = data;

  for (guint i = 0; i < self->roster->n_divisions; i++)
    {
      g_free (self->divisions[i].units);
      g_free (self->divisions[i].slots);
      g_free (self->divisions[i].counters);
    }
  g_free (self->divisions);
  g_free (self->counters);
  g_free (self->battles);
  g_ptr_array_unref (self->findings);
  g_clear_pointer (&self->terms, lv_terms_unref);
  lv_roster_unref (self->roster);
  lv_pack_unref (self->pack);
}

LvReport *
lv_report_ref (const LvReport *self)
{
  return g_atomic_rc_box_acquire ((LvReport *) self);
}

void
lv_report_unref (LvReport *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

guint
lv_report_count_findings (const LvReport *self, LvSeverity severity)
{
  guint count = 0;

  for (guint i = 0; i < self->findings->len; i++)
    count += ((const LvFinding *) self->findings->pdata[i])->severity == severity;
  return count;
}

gboolean
lv_report_is_begun (const LvReport *self)
{
  for (guint i = 0; i < self->findings->len; i++)
    {
      const LvFinding *finding = self->findings->pdata[i];

      if (finding->severity == LV_SEVERITY_ERROR && finding->tag != LV_TAG_NO_DIVISIONS)
        return TRUE;
    }
  return self->verdict == LV_VERDICT_UNREADABLE || lv_roster_count_units (self->roster) > 0;
}

const LvCounter *
lv_counters_find (const LvCounter *counters, guint n_counters, const char *id)
{
  for (guint i = 0; i < n_counters; i++)
    if (g_strcmp0 (counters[i].id, id) == 0)
      return &counters[i];
  return NULL;
}

const LvBattleReport *
lv_report_get_battle (const LvReport *self, const char *id)
{
  for (guint i = 0; i < self->n_battles; i++)
    if (g_strcmp0 (self->battles[i].rule->entry.id, id) == 0)
      return &self->battles[i];
  return NULL;
}

int
lv_report_count_units (const LvReport *self, const LvDivisionReport *division,
                       const LvSelector *selector)
{
  LvSubject general = division->is;
  int count = 0;

  general.kind = LV_SUBJECT_GENERAL;
  if (division->general_counts)
    count += lv_subject_matches (&general, self->pack, selector);
  for (guint i = 0; i < division->division->n_units; i++)
    count += division->units[i].counts
             && lv_subject_matches (&division->units[i].is, self->pack, selector);
  return count;
}

/* A check code is printed on sheets and stored in events, so the text that is hashed must never
 * change. No id holds a control character, which makes those safe as separators. */

/* Takes @keys. */
static char *
join_sorted (const char *head, const char *separator, GStrv keys)
{
  g_auto (GStrv) owned = keys;
  GString *text = g_string_append (g_string_sized_new (255), head);

  lv_strv_sort (owned);
  for (guint i = 0; owned[i] != NULL; i++)
    g_string_append (g_string_append (text, separator), owned[i]);
  return g_string_free (text, FALSE);
}

static char *
dup_unit_key (const LvUnitReport *report)
{
  const LvUnit *unit = report->unit;
  const char *size = report->is.size != NULL ? report->is.size->entry.id : unit->size;
  g_autofree char *head = g_strjoin ("\1", unit->type, unit->grade, size, unit->army, NULL);

  return unit->upgrades[0] == NULL ? g_steal_pointer (&head)
                                   : join_sorted (head, "\1", g_strdupv ((GStrv) unit->upgrades));
}

static char *
dup_division_key (const LvDivisionReport *report)
{
  const LvDivision *division = report->division;
  g_autofree char *head =
      g_strjoin ("\1", division->type, report->is.allied ? division->army : NULL, NULL);
  GStrv units = g_new0 (char *, division->n_units + 1);

  for (guint i = 0; i < division->n_units; i++)
    units[i] = dup_unit_key (&report->units[i]);
  return join_sorted (head, "\2", units);
}

char *
lv_report_dup_check_code (const LvReport *self)
{
  /* Crockford's alphabet, which has no letters that are mistaken for digits. */
  static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  g_autofree char *head = g_strdup_printf ("%s\1%s\1%s\1%d", self->pack->fingerprint,
                                           self->roster->game, self->roster->army, self->limit);
  GStrv divisions = g_new0 (char *, self->roster->n_divisions + 1);

  for (guint i = 0; i < self->roster->n_divisions; i++)
    divisions[i] = dup_division_key (&self->divisions[i]);

  g_autofree char *key = join_sorted (head, "\3", divisions);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint8 digest[32];
  gsize size = sizeof digest;
  GString *code = g_string_new (NULL);

  g_checksum_update (checksum, (const guchar *) key, -1);
  g_checksum_get_digest (checksum, digest, &size);
  for (guint i = 0; i < CODE_LENGTH; i++)
    {
      if (i == CODE_LENGTH / 2)
        g_string_append_c (code, '-');
      g_string_append_c (code, alphabet[digest[i] % (sizeof alphabet - 1)]);
    }
  return g_string_free (code, FALSE);
}

static const struct
{
  const char *key;
  const char *label;
} verdicts[] = {
  [LV_VERDICT_LEGAL] = { "legal", N_ ("Legal") },
  [LV_VERDICT_ILLEGAL] = { "illegal", N_ ("Illegal") },
  [LV_VERDICT_UNREADABLE] = { "unreadable", N_ ("Unreadable") },
};

const char *
lv_verdict_get_key (LvVerdict verdict)
{
  return verdicts[verdict].key;
}

const char *
lv_verdict_get_label (LvVerdict verdict)
{
  return _ (verdicts[verdict].label);
}

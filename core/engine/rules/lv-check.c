#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-check-private.h"
#include "core/engine/rules/lv-prices.h"
#include "core/engine/rules/lv-terms.h"

LvFinding *
lv_check_add (LvReport *report, LvTag tag, LvStanding standing, int division, int unit,
              const char *format, ...)
{
  va_list args;
  va_start (args, format);
  LvFinding *finding = lv_finding_new (tag, standing, g_strdup_vprintf (format, args));
  va_end (args);

  finding->division = division;
  finding->unit = unit;
  if (unit != LV_NOWHERE)
    finding->line = report->roster->divisions[division]->units[unit]->line;
  else if (division != LV_NOWHERE)
    finding->line = report->roster->divisions[division]->line;
  else
    finding->line = report->roster->line;

  g_ptr_array_add (report->findings, finding);
  return finding;
}

void
lv_check_add_unknown (LvReport *report, int division, int unit, char *sentence,
                      const GPtrArray *entries, const char *id)
{
  g_autofree char *taken = sentence;
  g_autofree char *shown = lv_text_abridge (id);
  g_autoptr (GString) fault = g_string_new (taken);
  g_autoptr (GPtrArray) ids = g_ptr_array_new_null_terminated (entries->len + 1, NULL, TRUE);
  LvStanding standing = LV_STANDING_PUBLISHED;

  /* That the pack lacks something is only as sure as what it has. */
  for (guint i = 0; i < entries->len; i++)
    {
      const LvEntry *entry = entries->pdata[i];

      g_ptr_array_add (ids, entry->id);
      standing = lv_standing_weakest (standing, entry->standing);
    }

  const char *nearest = lv_text_find_nearest (id, (const char *const *) ids->pdata);
  g_autofree char *advice = nearest != NULL
                                ? g_strdup_printf (_ ("Did you mean “%s”?"), nearest)
                                : g_strdup (_ ("Change it, or use a rule pack that has it."));

  if (!g_str_equal (shown, id))
    g_string_replace (fault, id, shown, 1);
  lv_check_add (report, LV_TAG_UNKNOWN_ENTRY, standing, division, unit, "%s %s", fault->str,
                advice);
}

static int
compare_findings (gconstpointer a, gconstpointer b)
{
  const LvFinding *first = *(const LvFinding *const *) a;
  const LvFinding *second = *(const LvFinding *const *) b;

  if (first->severity != second->severity)
    return first->severity < second->severity ? -1 : 1;
  return first->division != second->division ? first->division - second->division
                                             : first->unit - second->unit;
}

static void
give_verdict (LvReport *report)
{
  /* The sort is stable, so findings about one place stay in the order of the checks. */
  g_ptr_array_sort (report->findings, compare_findings);

  for (guint i = 0; i < report->findings->len; i++)
    {
      const LvFinding *finding = report->findings->pdata[i];

      lv_check_use (report, finding->standing);
      if (finding->severity != LV_SEVERITY_ERROR)
        continue;
      report->verdict = MAX (report->verdict, finding->tag == LV_TAG_DOUBT ? LV_VERDICT_UNREADABLE
                                                                           : LV_VERDICT_ILLEGAL);
      if (finding->division != LV_NOWHERE)
        report->divisions[finding->division].faulty = TRUE;
      if (finding->unit != LV_NOWHERE)
        report->divisions[finding->division].units[finding->unit].faulty = TRUE;
    }
}

/* Another game's list has that one fault: whatever else this pack makes of it is noise. */
static void
check_game (LvReport *report)
{
  if (g_strcmp0 (report->roster->game, report->pack->game) == 0)
    return;

  g_autofree char *title = lv_pack_dup_title (report->pack);

  g_ptr_array_set_size (report->findings, 0);
  lv_check_add (
      report, LV_TAG_WRONG_GAME, LV_STANDING_PUBLISHED, LV_NOWHERE, LV_NOWHERE,
      _ ("This list is for the game “%s”, but is being judged by %s. Make a list for that game."),
      report->roster->game, title);
}

/* Only what the pack does not know is still worth a word. */
static void
waive_errors (LvReport *report)
{
  for (guint i = report->findings->len; i-- > 0;)
    {
      LvFinding *finding = report->findings->pdata[i];

      if (finding->tag == LV_TAG_UNKNOWN_ENTRY)
        finding->severity = LV_SEVERITY_WARNING;
      else if (finding->severity == LV_SEVERITY_ERROR)
        g_ptr_array_remove_index (report->findings, i);
    }
  for (guint i = 0; i < report->n_counters; i++)
    report->counters[i].allowed = LV_UNLIMITED;
  for (guint i = 0; i < report->roster->n_divisions; i++)
    for (guint j = 0; j < report->divisions[i].n_slots; j++)
      {
        report->divisions[i].slots[j].min = 0;
        report->divisions[i].slots[j].max = LV_UNLIMITED;
      }
  lv_check_add (report, LV_TAG_SCENARIO, LV_STANDING_PUBLISHED, LV_NOWHERE, LV_NOWHERE,
                _ ("A scenario has no limit and no verdict. Its points are for comparison."));
}

static gboolean
is_scenario (const LvTerms *terms, const LvRoster *roster)
{
  return roster->scenario && terms == NULL;
}

static int
get_limit (const LvPack *pack, const LvTerms *terms, const LvRoster *roster)
{
  if (!pack->has_points || is_scenario (terms, roster))
    return 0;
  return terms != NULL && lv_terms_get_limit (terms) > 0 ? lv_terms_get_limit (terms)
                                                         : roster->limit;
}

LvReport *
lv_check_with_remarks (const LvPack *pack, const LvTerms *terms, const LvRoster *roster,
                       const GPtrArray *remarks)
{
  g_return_val_if_fail (pack->fingerprint != NULL, NULL);

  LvReport *report = g_atomic_rc_box_new0 (LvReport);

  report->pack = lv_pack_ref (pack);
  report->terms = terms != NULL ? lv_terms_ref (terms) : NULL;
  report->roster = lv_roster_ref (roster);
  report->army = lv_entries_find (pack->armies, roster->army);
  report->scenario = is_scenario (terms, roster);
  report->limit = get_limit (pack, terms, roster);
  report->commander_points = lv_price_item (pack, roster->army, pack->commander->prices);
  report->points = report->commander_points;
  report->divisions = g_new0 (LvDivisionReport, roster->n_divisions);
  report->findings = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_finding_free);

  for (guint i = 0; i < roster->n_divisions; i++)
    lv_check_division (report, i);
  lv_check_army (report);
  lv_check_numbers (report);
  if (report->scenario)
    waive_errors (report);
  check_game (report);

  for (guint i = 0; remarks != NULL && i < remarks->len; i++)
    g_ptr_array_add (report->findings, lv_finding_copy (remarks->pdata[i]));
  if (terms != NULL)
    lv_terms_apply (terms, report);
  give_verdict (report);
  return report;
}

LvReport *
lv_check (const LvPack *pack, const LvTerms *terms, const LvRoster *roster)
{
  return lv_check_with_remarks (pack, terms, roster, NULL);
}

LvReport *
lv_check_again (const LvReport *report, const LvRoster *roster)
{
  return lv_check (report->pack, report->terms, roster);
}

gboolean
lv_check_is_possible (const LvPack *pack, const LvTerms *terms, const LvRoster *roster,
                      GError **error)
{
  if (!pack->has_points || is_scenario (terms, roster) || get_limit (pack, terms, roster) > 0
      || g_strcmp0 (roster->game, pack->game) != 0)
    return TRUE;
  return lv_fail (error, LV_ERROR_INVALID, roster->line,
                  _ ("The list has no points limit, which this game needs."));
}

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "core/packs/lv-pack-diff.h"
#include "core/packs/lv-pack-path.h"

/* The changes to a list's figures. Units that changed alike are named once. */
typedef struct
{
  GPtrArray *texts;
  GHashTable *counts; /* a text to how often it was given */
} Changes;

/* Takes @was and @is. */
static void
note_texts (Changes *changes, const char *name, char *was, char *is)
{
  if (!g_str_equal (was, is))
    {
      char *text = g_strdup_printf ("%s %s → %s", name, was, is);
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (changes->counts, text));

      if (count == 0)
        g_ptr_array_add (changes->texts, text);
      g_hash_table_insert (changes->counts, text, GUINT_TO_POINTER (count + 1));
    }
  g_free (was);
  g_free (is);
}

static void
note_figures (Changes *changes, const char *name, LvFigure was, LvFigure is)
{
  note_texts (changes, name, g_strdup_printf ("%d", was.value), g_strdup_printf ("%d", is.value));
}

static char *
dup_price (const LvUnitReport *unit)
{
  return unit->priced ? g_strdup_printf ("%d", unit->points.value) : g_strdup (_ ("no price"));
}

static void
note_prices (Changes *changes, const LvReport *before, const LvReport *after)
{
  g_autofree char *general =
      lv_pack_path_dup_name (lv_pack_path_child (LV_PACK_ROOT, "general", 0), after->pack);
  g_autofree char *commander =
      lv_pack_path_dup_name (lv_pack_path_child (LV_PACK_ROOT, "commander", 0), after->pack);

  for (guint d = 0; d < after->roster->n_divisions; d++)
    {
      const LvDivisionReport *was = &before->divisions[d], *is = &after->divisions[d];

      for (guint u = 0; u < is->division->n_units; u++)
        {
          /* A unit that the pack has lost still has its name in the old one. */
          g_autofree char *name = is->units[u].priced ? lv_label_dup_unit (after, &is->units[u])
                                                      : lv_label_dup_unit (before, &was->units[u]);

          note_texts (changes, name, dup_price (&was->units[u]), dup_price (&is->units[u]));
        }
      note_figures (changes, general, was->general_points, is->general_points);
    }
  note_figures (changes, commander, before->commander_points, after->commander_points);
}

static void
note_counter (Changes *changes, const char *name, const LvCounter *was, const LvCounter *is)
{
  if (was != NULL)
    note_texts (changes, name, lv_label_dup_counter_value (was), lv_label_dup_counter_value (is));
}

static void
note_counters (Changes *changes, const LvReport *before, const LvReport *after)
{
  for (guint i = 0; i < after->n_counters; i++)
    {
      const LvCounter *is = &after->counters[i];

      note_counter (changes, lv_label_get_counter_name (after, is),
                    lv_counters_find (before->counters, before->n_counters, is->id), is);
    }

  for (guint d = 0; d < after->roster->n_divisions; d++)
    for (guint i = 0; i < after->divisions[d].n_counters; i++)
      {
        const LvDivisionReport *earlier = &before->divisions[d];
        const LvCounter *is = &after->divisions[d].counters[i];
        g_autofree char *division = lv_label_dup_division (after, d);
        g_autofree char *name =
            g_strconcat (division, " › ", lv_label_get_counter_name (after, is), NULL);

        note_counter (changes, name,
                      lv_counters_find (earlier->counters, earlier->n_counters, is->id), is);
      }
}

static gboolean
has_finding (const LvReport *report, const LvFinding *finding)
{
  for (guint i = 0; i < report->findings->len; i++)
    {
      const LvFinding *each = report->findings->pdata[i];

      if (each->tag == finding->tag && each->division == finding->division
          && each->unit == finding->unit && each->slot == finding->slot
          && g_strcmp0 (each->rule, finding->rule) == 0)
        return TRUE;
    }
  return FALSE;
}

static GPtrArray *
list_new_errors (const LvReport *before, const LvReport *after)
{
  GPtrArray *texts = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; i < after->findings->len; i++)
    {
      const LvFinding *finding = after->findings->pdata[i];

      if (finding->severity == LV_SEVERITY_ERROR && !has_finding (before, finding))
        g_ptr_array_add (texts, lv_finding_dup_text (finding));
    }
  return texts;
}

static char *
join (const GPtrArray *texts, const char *separator)
{
  return texts->len > 0 ? g_strjoinv (separator, (GStrv) texts->pdata) : NULL;
}

char *
lv_pack_explain_new_errors (const LvReport *before, const LvReport *after)
{
  g_autoptr (GPtrArray) texts = list_new_errors (before, after);

  return join (texts, "\n");
}

static void
add_outcome (GPtrArray *texts, const LvReport *before, const LvReport *after)
{
  g_autoptr (GPtrArray) errors = list_new_errors (before, after);

  /* Translators: these follow a list's changed prices: "Jägers 45 → 50; now 1010 of 1000". */
  if (before->points.value != after->points.value && after->limit > 0)
    g_ptr_array_add (texts,
                     g_strdup_printf (_ ("now %d of %d"), after->points.value, after->limit));
  if (before->verdict != after->verdict)
    g_ptr_array_add (texts, g_strdup (after->verdict == LV_VERDICT_LEGAL
                                          ? _ ("the list is now legal")
                                          : _ ("the list is no longer legal")));
  else if (errors->len > 0)
    g_ptr_array_add (
        texts, g_strdup_printf (LV_N ("%u new error", "%u new errors", errors->len), errors->len));
  else if (lv_report_count_findings (after, LV_SEVERITY_ERROR)
           < lv_report_count_findings (before, LV_SEVERITY_ERROR))
    g_ptr_array_add (texts, g_strdup (_ ("the list has fewer errors")));
}

char *
lv_pack_explain_effect (const LvReport *before, const LvReport *after, guint max_named)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) changed = g_ptr_array_new ();
  g_autoptr (GPtrArray) texts = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  Changes changes = { changed, counts };
  guint rest;

  g_return_val_if_fail (
      lv_roster_count_units (before->roster) == lv_roster_count_units (after->roster), NULL);

  note_prices (&changes, before, after);
  note_counters (&changes, before, after);
  for (guint i = 0; i < MIN (changed->len, max_named); i++)
    {
      const char *text = changed->pdata[i];
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, text));

      g_ptr_array_add (texts,
                       count > 1 ? g_strdup_printf ("%u × %s", count, text) : g_strdup (text));
    }
  if ((rest = changed->len - texts->len) > 0)
    g_ptr_array_add (texts,
                     g_strdup_printf (LV_N ("%u more change", "%u more changes", rest), rest));
  add_outcome (texts, before, after);
  return join (texts, "; ");
}

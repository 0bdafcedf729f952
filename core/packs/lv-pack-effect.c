#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "core/packs/lv-pack-diff.h"
#include "core/packs/lv-pack-path.h"

/* The changes to a list's figures. Units that changed alike make one part. */
typedef struct
{
  GPtrArray *texts;
  GHashTable *counts; /* a text to how often it was given */
} Parts;

/* Takes @was and @is. */
static void
note_texts (Parts *parts, const char *name, char *was, char *is)
{
  if (!g_str_equal (was, is))
    {
      char *text = g_strdup_printf ("%s %s → %s", name, was, is);
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (parts->counts, text));

      if (count == 0)
        g_ptr_array_add (parts->texts, text);
      g_hash_table_insert (parts->counts, text, GUINT_TO_POINTER (count + 1));
    }
  g_free (was);
  g_free (is);
}

static void
note_figures (Parts *parts, const char *name, LvFigure was, LvFigure is)
{
  note_texts (parts, name, g_strdup_printf ("%d", was.value), g_strdup_printf ("%d", is.value));
}

static char *
dup_price (const LvUnitReport *unit)
{
  return unit->priced ? g_strdup_printf ("%d", unit->points.value) : g_strdup (_ ("no price"));
}

static void
note_prices (Parts *parts, const LvReport *before, const LvReport *after)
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

          note_texts (parts, name, dup_price (&was->units[u]), dup_price (&is->units[u]));
        }
      note_figures (parts, general, was->general_points, is->general_points);
    }
  note_figures (parts, commander, before->commander_points, after->commander_points);
}

static void
note_number (Parts *parts, const char *name, const LvNumberReport *is,
             const LvNumberReport *earlier, guint n_earlier)
{
  for (guint i = 0; i < n_earlier; i++)
    if (g_str_equal (earlier[i].rule->entry.id, is->rule->entry.id))
      note_texts (parts, name, lv_label_dup_number (&earlier[i]), lv_label_dup_number (is));
}

static void
note_numbers (Parts *parts, const LvReport *before, const LvReport *after)
{
  for (guint i = 0; i < after->n_numbers; i++)
    note_number (parts, lv_pack_name (after->pack, after->numbers[i].rule), &after->numbers[i],
                 before->numbers, before->n_numbers);

  for (guint d = 0; d < after->roster->n_divisions; d++)
    for (guint i = 0; i < after->divisions[d].n_numbers; i++)
      {
        const LvNumberReport *number = &after->divisions[d].numbers[i];
        g_autofree char *division = lv_label_dup_division (after, d);
        g_autofree char *name =
            g_strconcat (division, " › ", lv_pack_name (after->pack, number->rule), NULL);

        note_number (parts, name, number, before->divisions[d].numbers,
                     before->divisions[d].n_numbers);
      }

  for (guint i = 0; i < after->n_allowances; i++)
    for (guint j = 0; j < before->n_allowances; j++)
      {
        const LvAllowanceReport *was = &before->allowances[j], *is = &after->allowances[i];

        if (g_str_equal (was->rule->entry.id, is->rule->entry.id))
          note_texts (
              parts, lv_pack_name (after->pack, is->rule),
              g_strdup_printf (C_ ("count and limit", "%d of %d"), was->count, was->allowed.value),
              g_strdup_printf (C_ ("count and limit", "%d of %d"), is->count, is->allowed.value));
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
  Parts parts = { changed, counts };
  guint rest;

  g_return_val_if_fail (
      lv_roster_count_units (before->roster) == lv_roster_count_units (after->roster), NULL);

  note_prices (&parts, before, after);
  note_numbers (&parts, before, after);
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

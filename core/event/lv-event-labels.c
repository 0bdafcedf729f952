#include "core/event/lv-event-labels.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/packs/lv-pack-meter.h"
#include "core/packs/lv-pack-store.h"

char *
lv_event_label_dup_pack (const LvPack *pack)
{
  g_autofree char *title = lv_pack_dup_title (pack);

  if (lv_pack_is_shipped (pack))
    return g_strdup_printf (_ ("Rules: %s, pack “%s”, fingerprint %s"), title, pack->id,
                            pack->fingerprint);
  return g_strdup_printf (
      _ ("Rules: %s, pack “%s” (not one that comes with Livret), fingerprint %s"), title, pack->id,
      pack->fingerprint);
}

char *
lv_event_label_dup_provisional (const LvPack *pack)
{
  guint count = lv_pack_count_provisional (pack);

  if (count == 0)
    return NULL;
  return g_strdup_printf (
      LV_N ("%u value in this event’s rule pack is provisional: it is Livret’s, not the author’s.",
            "%u values in this event’s rule pack are provisional: they are Livret’s, not the "
            "author’s.",
            count),
      count);
}

char *
lv_event_label_dup_time (gint64 time)
{
  g_autoptr (GDateTime) local = g_date_time_new_from_unix_local (time);

  return local != NULL ? g_date_time_format (local, "%Y-%m-%d %H:%M") : g_strdup ("?");
}

/* NULL if there are no @ids. */
static char *
dup_names (const LvPack *pack, const GPtrArray *entries, const char *const *ids)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (guint i = 0; ids[i] != NULL; i++)
    g_ptr_array_add (names, (gpointer) lv_pack_name (pack, lv_entries_find (entries, ids[i])));
  return names->len > 0 ? lv_text_join_and ((const char *const *) names->pdata) : NULL;
}

static char *
describe_alliance (const LvAlliance *alliance, const LvPack *pack)
{
  /* Translators: the first %s is an army or “Any army”, and the second an army or “each army of its
   * side”. */
  return g_strdup_printf (
      LV_N ("Allies: %s may have %d Division from %s", "Allies: %s may have %d Divisions from %s",
            alliance->max),
      alliance->army != NULL ? lv_pack_get_entry_name (pack, pack->armies, alliance->army)
                             : _ ("Any army"),
      alliance->max,
      alliance->ally != NULL ? lv_pack_get_entry_name (pack, pack->armies, alliance->ally)
                             : _ ("each army of its side"));
}

char *
lv_event_label_dup_terms (const LvEvent *event)
{
  const LvTerms *terms = event->terms;
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *armies = dup_names (event->pack, event->pack->armies, terms->armies);
  g_autofree char *options = dup_names (event->pack, event->pack->options, terms->options);

  if (event->date != NULL)
    g_ptr_array_add (lines, g_strdup_printf (_ ("Date: %s"), event->date));
  if (event->deadline != NULL)
    g_ptr_array_add (lines, g_strdup_printf (_ ("Deadline for lists: %s"), event->deadline));
  if (terms->limit != 0)
    g_ptr_array_add (lines, g_strdup_printf (_ ("Points limit: %d"), terms->limit));
  if (event->lists_per_entrant > 1)
    g_ptr_array_add (lines,
                     g_strdup_printf (_ ("Lists per entrant: %d"), event->lists_per_entrant));
  g_ptr_array_add (lines, armies != NULL ? g_strdup_printf (_ ("Armies: %s"), armies)
                                         : g_strdup (_ ("Armies: all")));
  for (guint i = 0; i < terms->n_caps; i++)
    g_ptr_array_add (lines, lv_cap_dup_text (&terms->caps[i], event->pack));
  for (guint i = 0; i < terms->n_alliances; i++)
    g_ptr_array_add (lines, describe_alliance (&terms->alliances[i], event->pack));
  if (options != NULL)
    g_ptr_array_add (lines, g_strdup_printf (_ ("Optional rules: %s"), options));
  g_ptr_array_add (lines, lv_event_label_dup_pack (event->pack));
  return g_strjoinv ("\n", (GStrv) lines->pdata);
}

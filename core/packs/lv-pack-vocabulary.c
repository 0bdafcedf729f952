#include "core/packs/lv-pack-vocabulary.h"

#include "core/engine/rules/lv-pack-fields.h"
#include "core/packs/lv-pack-store.h"

/* Takes the ids that @entries lack out of *@ids. FALSE if there were some, and none is left. */
static gboolean
keep_known (GStrv *ids, const GPtrArray *entries)
{
  guint kept = 0;

  if (*ids == NULL)
    return TRUE;
  for (guint i = 0; (*ids)[i] != NULL; i++)
    if (lv_entries_find (entries, (*ids)[i]) != NULL)
      (*ids)[kept++] = (*ids)[i];
    else
      g_free ((*ids)[i]);
  (*ids)[kept] = NULL;
  if (kept == 0)
    g_clear_pointer (ids, g_free);
  return kept > 0;
}

/* Returns whether @word still has the meaning that it had. */
static gboolean
fit_word (LvWord *word, const LvPack *pack, const GPtrArray *divisions)
{
  gboolean divisions_fit = keep_known (&word->divisions, divisions);
  gboolean names_unit =
      word->types != NULL || word->grades != NULL || word->upgrades != NULL || word->size != NULL;

  keep_known (&word->also, pack->types);
  return keep_known (&word->armies, pack->armies) && keep_known (&word->types, pack->types)
         && keep_known (&word->grades, pack->grades) && keep_known (&word->upgrades, pack->upgrades)
         && (word->size == NULL || lv_entries_find (pack->sizes, word->size) != NULL)
         && (word->army == NULL || lv_entries_find (pack->armies, word->army) != NULL)
         && (names_unit || divisions_fit);
}

LvPack *
lv_pack_with_words (const LvPack *pack)
{
  const LvPack *shipped = pack->words->len == 0 ? lv_pack_get_shipped (pack->game) : NULL;

  if (shipped == NULL)
    return lv_pack_ref (pack);

  g_autoptr (GPtrArray) divisions = g_ptr_array_new ();
  LvPack *copy = lv_pack_copy (pack);

  for (guint i = 0; i < pack->armies->len; i++)
    g_ptr_array_extend (divisions, ((const LvArmy *) pack->armies->pdata[i])->divisions, NULL,
                        NULL);
  for (guint i = 0; i < shipped->words->len; i++)
    {
      LvWord *word = lv_record_copy (&lv_word_record, shipped->words->pdata[i]);

      if (fit_word (word, pack, divisions))
        g_ptr_array_add (copy->words, word);
      else
        lv_record_free (&lv_word_record, word);
    }
  lv_pack_seal (copy);
  return copy;
}

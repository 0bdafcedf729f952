#include "core/packs/lv-pack-vocabulary.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/packs/lv-pack-path.h"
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

void
lv_pack_prune_words (LvPack *pack)
{
  g_autoptr (GPtrArray) divisions = lv_pack_list_divisions (pack);

  for (guint i = pack->words->len; i-- > 0;)
    if (!fit_word (pack->words->pdata[i], pack, divisions))
      lv_records_remove (&lv_word_record, pack->words, i);
}

LvPack *
lv_pack_with_words (const LvPack *pack)
{
  const LvPack *shipped = pack->words->len == 0 ? lv_pack_get_shipped (pack->game) : NULL;

  if (shipped == NULL)
    return lv_pack_ref (pack);

  LvPack *copy = lv_pack_copy (pack);

  for (guint i = 0; i < shipped->words->len; i++)
    g_ptr_array_add (copy->words, lv_record_copy (&lv_word_record, shipped->words->pdata[i]));
  lv_pack_prune_words (copy);
  lv_pack_seal (copy);
  return copy;
}

/* The names of @ids, joined by @join; NULL if there are none. */
static char *
dup_names (const LvPack *pack, const GPtrArray *entries, GStrv ids,
           char *(*join) (const char *const *) )
{
  if (ids == NULL || ids[0] == NULL)
    return NULL;

  g_autofree const char **names = g_new0 (const char *, g_strv_length (ids) + 1);

  for (guint i = 0; ids[i] != NULL; i++)
    names[i] = lv_pack_get_entry_name (pack, entries, ids[i]);
  return join (names);
}

G_GNUC_PRINTF (2, 3)
static void
append_clause (GString *text, const char *format, ...)
{
  va_list args;

  if (text->len > 0)
    g_string_append (text, " · ");
  va_start (args, format);
  g_string_append_vprintf (text, format, args);
  va_end (args);
}

char *
lv_word_dup_meaning (const LvWord *word, const LvPack *pack)
{
  g_autoptr (GPtrArray) all_divisions =
      word->divisions != NULL ? lv_pack_list_divisions (pack) : NULL;
  g_autofree char *types = dup_names (pack, pack->types, word->types, lv_text_join_or);
  g_autofree char *grades = dup_names (pack, pack->grades, word->grades, lv_text_join_or);
  g_autofree char *upgrades = dup_names (pack, pack->upgrades, word->upgrades, lv_text_join_and);
  g_autofree char *also = dup_names (pack, pack->types, word->also, lv_text_join_or);
  g_autofree char *divisions = dup_names (pack, all_divisions, word->divisions, lv_text_join_or);
  g_autofree char *armies = dup_names (pack, pack->armies, word->armies, lv_text_join_and);
  const char *const names[] = {
    types,
    grades,
    lv_pack_get_entry_name (pack, pack->sizes, word->size),
    upgrades,
    lv_pack_get_entry_name (pack, pack->armies, word->army),
  };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (names[i] != NULL)
      append_clause (text, "%s", names[i]);
  if (also != NULL)
    /* Translators: part of what a word in a typed list means; %s is unit types. */
    append_clause (text, _ ("can be %s"), also);
  if (divisions != NULL)
    /* Translators: part of what a word in a typed list means; %s is Division types. */
    append_clause (text, _ ("in a heading, %s"), divisions);
  if (word->role != LV_WORD_PLAIN)
    append_clause (text, "%s",
                   _ (lv_record_find_field (&lv_word_record, "role")->choices[word->role]));
  if (text->len == 0)
    append_clause (text, "%s", _ ("Just part of a name"));
  if (armies != NULL)
    /* Translators: part of what a word in a typed list means; %s is armies. */
    append_clause (text, _ ("only for %s"), armies);
  return g_string_free (text, FALSE);
}

static gboolean
word_matches (const LvWord *word, const LvPack *pack, GStrv terms)
{
  g_autofree char *meaning = lv_word_dup_meaning (word, pack);
  g_autofree char *all = g_strjoin (" ", word->text, meaning, NULL);
  g_autofree char *folded = lv_text_fold (all);

  for (guint i = 0; terms[i] != NULL; i++)
    if (strstr (folded, terms[i]) == NULL)
      return FALSE;
  return TRUE;
}

GArray *
lv_pack_search_words (const LvPack *pack, const char *query)
{
  const LvPack *shipped = lv_pack_get_shipped (pack->game);
  g_autoptr (GHashTable) shipped_texts = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *folded = lv_text_fold (query);
  g_auto (GStrv) terms = lv_text_split_words (folded);
  GArray *found = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; shipped != NULL && i < shipped->words->len; i++)
    g_hash_table_add (shipped_texts, ((LvWord *) shipped->words->pdata[i])->text);

  for (guint i = 0; i < pack->words->len; i++)
    {
      const LvWord *word = pack->words->pdata[i];

      if (terms[0] == NULL || word_matches (word, pack, terms))
        g_array_insert_val (found,
                            g_hash_table_contains (shipped_texts, word->text) ? found->len : 0, i);
    }
  return found;
}

#include "core/formats/text/lv-lexicon.h"

#include "core/engine/base/lv-text.h"
#include "core/formats/text/lv-keywords.h"
#include "core/packs/lv-pack-vocabulary.h"

#include <string.h>

#define N_KEPT 4
#define MAX_FORMS 256 /* of one phrase with alternatives */

/* Lengths in letters. Short words differ from other words by one letter too often: "like", "line".
 */
#define SHORTEST_MENDED 4
#define SHORTEST_WITH_WRONG_LETTER 7
#define SHORTEST_WITH_TWO_SLIPS 9
#define LONGEST_MENDED 24

typedef struct
{
  LvMeaning meaning;
  const LvArmy *army; /* of a Division type */
} Entry;

struct LvLexicon
{
  LvPack *pack;
  LvPack *worded;
  GHashTable *entries;   /* key to a GArray of Entry; the earlier outranks the later */
  GHashTable *starts;    /* the keys that longer ones begin with */
  GHashTable *words;     /* the keys of single words */
  GHashTable *spellings; /* a word of the pack's, as it is spelt, to its key */
};

static GPtrArray *
list_names (const LvPack *pack, const char *name)
{
  GPtrArray *names = g_ptr_array_new ();

  if (name != NULL)
    g_ptr_array_add (names, (gpointer) name);
  for (guint i = 0; name != NULL && i < pack->translations->len; i++)
    {
      const GPtrArray *phrases = ((const LvTranslation *) pack->translations->pdata[i])->phrases;

      for (guint j = 0; j < phrases->len; j++)
        {
          const LvPhrase *phrase = phrases->pdata[j];

          if (phrase->text != NULL && g_strcmp0 (phrase->source, name) == 0)
            g_ptr_array_add (names, phrase->text);
        }
    }
  return names;
}

GPtrArray *
lv_pack_dup_keys (const LvPack *pack, const char *id, const char *name)
{
  g_autoptr (GPtrArray) names = list_names (pack, name);
  GPtrArray *keys = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (keys, lv_key_new (id));
  for (guint i = 0; i < names->len; i++)
    g_ptr_array_add (keys, lv_key_new (names->pdata[i]));
  return keys;
}

static void
add_spellings (LvLexicon *self, const char *text)
{
  g_autofree char *folded = lv_text_fold (text);
  g_auto (GStrv) words = g_strsplit_set (folded, " -", -1);

  for (guint i = 0; words[i] != NULL; i++)
    if (strlen (words[i]) >= SHORTEST_MENDED
        && words[i][strspn (words[i], "abcdefghijklmnopqrstuvwxyz")] == '\0')
      g_hash_table_insert (self->spellings, g_strdup (words[i]), lv_key_new (words[i]));
}

static gboolean
is_worth_mending (const LvMeaning *meaning)
{
  const LvWord *word = meaning->word;

  if (word == NULL)
    return meaning->ids[LV_NAME_BATTLE] == NULL
           && (meaning->cue == LV_CUE_NONE || meaning->cue == LV_CUE_DIVISION);
  return word->types != NULL || word->grades != NULL || word->size != NULL || word->upgrades != NULL
         || word->army != NULL || word->role == LV_WORD_UNIT;
}

static void
add_phrase (LvLexicon *self, const char *text, Entry entry)
{
  g_auto (GStrv) words = lv_key_split (text);
  g_autoptr (GString) key = g_string_new (NULL);
  GArray *entries;

  for (guint i = 0; words[i] != NULL; i++)
    {
      if (i > 0)
        g_hash_table_add (self->starts, g_strdup (key->str));
      g_string_append (i > 0 ? g_string_append_c (key, ' ') : key, words[i]);
      g_hash_table_add (self->words, g_strdup (words[i]));
    }
  if (key->len == 0)
    return;
  if ((entries = g_hash_table_lookup (self->entries, key->str)) == NULL)
    g_hash_table_insert (self->entries, g_strdup (key->str),
                         entries = g_array_new (FALSE, FALSE, sizeof (Entry)));
  entry.meaning.punctuated =
      strpbrk (text, "()[],;:/+&@|!?–—") != NULL || strstr (text, " - ") != NULL;
  g_array_append_val (entries, entry);
  if (is_worth_mending (&entry.meaning))
    add_spellings (self, text);
}

/* "6|9 pdr|pounder" is four phrases. */
static void
add_alternatives (LvLexicon *self, const char *form, Entry entry)
{
  g_auto (GStrv) places = lv_text_split_words (form);

  for (guint number = 0; number < MAX_FORMS; number++)
    {
      g_autoptr (GString) phrase = g_string_new (NULL);
      guint rest = number;

      for (guint i = 0; places[i] != NULL; i++)
        {
          g_auto (GStrv) words = g_strsplit (places[i], "|", -1);
          guint n_words = g_strv_length (words);

          g_string_append (g_string_append_c (phrase, ' '), words[rest % n_words]);
          rest /= n_words;
        }
      if (rest > 0)
        return;
      add_phrase (self, phrase->str, entry);
    }
}

static void
add_forms (LvLexicon *self, const char *text, Entry entry)
{
  g_auto (GStrv) forms = g_strsplit (text ? text : "", ",", -1);

  for (guint i = 0; forms[i] != NULL; i++)
    add_alternatives (self, forms[i], entry);
}

static void
add_cue (const char *forms, LvCue cue, int value, gpointer data)
{
  add_forms (data, forms, (Entry){ .meaning = { .cue = cue, .value = value } });
}

static void
add_names (LvLexicon *self, const char *name, Entry entry)
{
  g_autoptr (GPtrArray) names = list_names (self->pack, name);

  for (guint i = 0; i < names->len; i++)
    add_phrase (self, names->pdata[i], entry);
}

static void
add_division_type (LvLexicon *self, const LvArmy *army, const LvEntry *type)
{
  Entry brief = { .meaning.division = type->id, .army = army };
  g_auto (GStrv) halves = g_strsplit (type->name ? type->name : "", "Division", 2);
  g_autofree char *short_name = g_strjoinv ("", halves);

  add_names (self, type->name, (Entry){ .meaning.ids[LV_NAME_DIVISION] = type->id, .army = army });
  add_phrase (self, type->id, brief);
  add_names (self, g_strstrip (short_name), brief);
}

static LvLexicon *
build (const LvPack *pack)
{
  LvLexicon *self = g_atomic_rc_box_new0 (LvLexicon);
  const GPtrArray *lists[LV_N_NAME_KINDS] = {
    [LV_NAME_TYPE] = pack->types,  [LV_NAME_GRADE] = pack->grades,
    [LV_NAME_SIZE] = pack->sizes,  [LV_NAME_UPGRADE] = pack->upgrades,
    [LV_NAME_ARMY] = pack->armies, [LV_NAME_BATTLE] = pack->reserves->battles,
    [LV_NAME_STAT] = pack->stats,
  };

  self->pack = lv_pack_ref (pack);
  self->worded = lv_pack_with_words (pack);
  self->entries =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  self->starts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->spellings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  /* An alias gives way to any entry that really has that name. */
  for (gboolean aliases = FALSE; aliases <= TRUE; aliases++)
    for (LvNameKind kind = 0; kind < LV_N_NAME_KINDS; kind++)
      for (guint i = 0; lists[kind] != NULL && i < lists[kind]->len; i++)
        {
          const LvEntry *named = lists[kind]->pdata[i];
          Entry entry = { 0 };

          entry.meaning.ids[kind] = named->id;
          if (aliases)
            add_forms (self, named->aliases, entry);
          else
            add_names (self, named->name, entry);
          if (!aliases)
            add_phrase (self, named->id, entry);
        }
  for (guint i = 0; i < pack->armies->len; i++)
    {
      const LvArmy *army = pack->armies->pdata[i];

      for (guint j = 0; j < army->divisions->len; j++)
        add_division_type (self, army, army->divisions->pdata[j]);
    }

  /* A word that was added later outranks one that was there before. */
  for (guint i = self->worded->words->len; i-- > 0;)
    {
      const LvWord *word = self->worded->words->pdata[i];
      add_forms (self, word->text, (Entry){ .meaning.word = word });
    }
  lv_cues_foreach (add_cue, self);
  add_names (self, pack->commander->name, (Entry){ .meaning.cue = LV_CUE_COMMANDER });
  add_names (self, pack->general->name, (Entry){ .meaning.cue = LV_CUE_GENERAL });
  return self;
}

LvLexicon *
lv_lexicon_new (const LvPack *pack)
{
  static GMutex mutex;
  static LvLexicon *kept[N_KEPT];
  static guint oldest;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  for (guint i = 0; i < N_KEPT; i++)
    if (kept[i] != NULL && kept[i]->pack == pack)
      return g_atomic_rc_box_acquire (kept[i]);
  oldest = (oldest + 1) % N_KEPT;
  g_clear_pointer (&kept[oldest], lv_lexicon_unref);
  kept[oldest] = build (pack);
  return g_atomic_rc_box_acquire (kept[oldest]);
}

static void
lexicon_clear (gpointer data)
{
  LvLexicon *self = data;

  g_hash_table_unref (self->spellings);
  g_hash_table_unref (self->words);
  g_hash_table_unref (self->starts);
  g_hash_table_unref (self->entries);
  lv_pack_unref (self->worded);
  lv_pack_unref (self->pack);
}

void
lv_lexicon_unref (LvLexicon *self)
{
  g_atomic_rc_box_release_full (self, lexicon_clear);
}

const LvPack *
lv_lexicon_get_pack (const LvLexicon *self)
{
  return self->pack;
}

static gboolean
names_entry (const LvMeaning *meaning)
{
  for (LvNameKind kind = 0; kind < LV_N_NAME_KINDS; kind++)
    if (meaning->ids[kind] != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
holds_in (const Entry *entry, const LvArmy *army)
{
  const LvWord *word = entry->meaning.word;

  if (word != NULL && word->armies != NULL)
    return army != NULL && lv_strv_has (word->armies, army->entry.id);
  return entry->army == NULL || army == NULL || entry->army == army;
}

gboolean
lv_lexicon_look_up (const LvLexicon *self, const char *key, const LvArmy *army, LvMeaning *meaning)
{
  const GArray *entries = g_hash_table_lookup (self->entries, key);
  gboolean found = FALSE;

  *meaning = (LvMeaning){ 0 };
  for (guint i = 0; entries != NULL && i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);
      const LvMeaning *other = &entry->meaning;

      if (!holds_in (entry, army))
        continue;
      found = TRUE;

      /* Every export names its officers, whatever else a pack gives their name to. */
      if ((other->cue == LV_CUE_GENERAL || other->cue == LV_CUE_COMMANDER)
          && (names_entry (meaning) || meaning->division != NULL))
        *meaning = *other;
      meaning->punctuated |= other->punctuated;
      if (!names_entry (meaning))
        memcpy (meaning->ids, other->ids, sizeof meaning->ids);
      if (meaning->division == NULL)
        meaning->division = other->division;
      if (meaning->word == NULL)
        meaning->word = other->word;
      if (meaning->cue == LV_CUE_NONE && meaning->word == NULL
          && (!names_entry (meaning) || other->cue == LV_CUE_DIVISION))
        {
          meaning->cue = other->cue;
          meaning->value = other->value;
        }
    }
  return found;
}

gboolean
lv_lexicon_has_word (const LvLexicon *self, const char *key)
{
  return g_hash_table_contains (self->words, key);
}

gboolean
lv_lexicon_has_longer (const LvLexicon *self, const char *key)
{
  return g_hash_table_contains (self->starts, key);
}

static gboolean
has_one_wrong_letter (const char *a, const char *b)
{
  guint n_wrong = 0;

  for (; *a != '\0' && *b != '\0'; a++, b++)
    n_wrong += *a != *b;
  return *a == *b && n_wrong == 1;
}

/* G_MAXUINT if @typed is too far from @known to be a slip for it. */
static guint
count_slips (const char *typed, const char *known, LvSlip slip)
{
  int length = strlen (known);
  guint most = length >= SHORTEST_WITH_TWO_SLIPS
                       || (slip == LV_SLIP_LIKELY && length >= SHORTEST_WITH_WRONG_LETTER)
                   ? 2
                   : 1;
  guint edits;

  if (*typed != *known || ABS ((int) strlen (typed) - length) > (int) most
      || (slip == LV_SLIP_CERTAIN && length < SHORTEST_WITH_WRONG_LETTER
          && has_one_wrong_letter (typed, known))
      || (slip == LV_SLIP_CERTAIN && length == SHORTEST_MENDED && (int) strlen (typed) != length))
    return G_MAXUINT;
  edits = lv_text_count_edits (typed, known);
  return edits <= most ? edits : G_MAXUINT;
}

const char *
lv_lexicon_mend (const LvLexicon *self, const char *folded, LvSlip slip)
{
  gsize length = strlen (folded);
  g_autofree char *singular = g_strndup (folded, length - g_str_has_suffix (folded, "s"));
  g_autofree char *plural = g_strconcat (singular, "s", NULL);
  const char *best = NULL;
  guint fewest = G_MAXUINT;
  GHashTableIter iter;
  gpointer known, key;

  if (strlen (singular) < SHORTEST_MENDED || length > LONGEST_MENDED)
    return NULL;
  g_hash_table_iter_init (&iter, self->spellings);
  while (g_hash_table_iter_next (&iter, &known, &key))
    {
      guint slips =
          *(char *) known != *folded
              ? G_MAXUINT
              : count_slips (g_str_has_suffix (known, "s") ? plural : singular, known, slip);

      if (slips < fewest || (slips == fewest && best != NULL && strcmp (key, best) < 0))
        {
          best = key;
          fewest = slips;
        }
    }
  return best;
}

char *
lv_entries_dup_choices (const LvPack *pack, const GPtrArray *entries)
{
  g_autofree const char **names = g_new0 (const char *, entries->len + 1);

  for (guint i = 0; i < entries->len; i++)
    names[i] = lv_pack_name (pack, entries->pdata[i]);
  return lv_text_join_or (names);
}

const char *
lv_name_kind_get_attribute (LvNameKind kind)
{
  static const char *const attributes[LV_N_NAME_KINDS] = {
    [LV_NAME_TYPE] = "type",       [LV_NAME_GRADE] = "grade",       [LV_NAME_SIZE] = "size",
    [LV_NAME_UPGRADE] = "upgrade", [LV_NAME_DIVISION] = "division", [LV_NAME_ARMY] = "army",
    [LV_NAME_BATTLE] = "battle",   [LV_NAME_STAT] = "stat",
  };

  return attributes[kind];
}

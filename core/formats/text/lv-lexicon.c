#include "core/formats/text/lv-lexicon.h"

#include "core/engine/base/lv-text.h"
#include "core/formats/text/lv-keywords.h"

#include <string.h>

/* The letters that may follow an army's name to make its adjective. */
#define MAX_ENDING 2

struct LvLexicon
{
  LvPack *pack;
  GPtrArray *names;   /* LvName, in the pack's order */
  GHashTable *by_key; /* to a GPtrArray of LvName */
  GHashTable *words;  /* each word of a name, to the LvNameKinds that use it */
  guint max_words;
};

static void
name_free (gpointer data)
{
  g_free (((LvName *) data)->key);
  g_free (data);
}

GPtrArray *
lv_pack_dup_keys (const LvPack *pack, const char *id, const char *name)
{
  GPtrArray *keys = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (keys, lv_key_new (id));
  if (name == NULL)
    return keys;
  g_ptr_array_add (keys, lv_key_new (name));
  for (guint i = 0; i < pack->translations->len; i++)
    {
      const GPtrArray *phrases = ((const LvTranslation *) pack->translations->pdata[i])->phrases;

      for (guint j = 0; j < phrases->len; j++)
        {
          const LvPhrase *phrase = phrases->pdata[j];
          if (phrase->text != NULL && g_strcmp0 (phrase->source, name) == 0)
            g_ptr_array_add (keys, lv_key_new (phrase->text));
        }
    }
  return keys;
}

static void
add_name (LvLexicon *self, LvName meaning, const char *key)
{
  g_auto (GStrv) words = g_strsplit (key, " ", -1);
  GPtrArray *namesakes = g_hash_table_lookup (self->by_key, key);
  LvName *name;

  if (*key == '\0')
    return;
  name = g_new (LvName, 1);
  *name = meaning;
  name->key = g_strdup (key);
  name->n_words = g_strv_length (words);
  g_ptr_array_add (self->names, name);
  if (namesakes == NULL)
    g_hash_table_insert (self->by_key, name->key, namesakes = g_ptr_array_new ());
  g_ptr_array_add (namesakes, name);
  self->max_words = MAX (self->max_words, name->n_words);

  /* Short forms are too like other words to tell a slip by. */
  for (guint i = 0; words[i] != NULL && !name->is_alias; i++)
    {
      LvNameKinds kinds = GPOINTER_TO_UINT (g_hash_table_lookup (self->words, words[i]));
      g_hash_table_insert (self->words, g_strdup (words[i]),
                           GUINT_TO_POINTER (kinds | LV_NAMES (name->kind)));
    }
}

/* "Line Infantry", for "Division 1: Line Infantry". */
static char *
dup_without_division (const char *key)
{
  g_auto (GStrv) words = g_strsplit (key, " ", -1);
  GString *rest = g_string_new (NULL);

  for (guint i = 0; words[i] != NULL; i++)
    {
      LvKeyword keyword = lv_keyword_from_key (words[i]);
      if (keyword == LV_KEYWORD_DIVISION || (keyword == LV_KEYWORD_FILLER && rest->len == 0))
        continue;
      g_string_append_printf (rest, "%s%s", rest->len > 0 ? " " : "", words[i]);
    }
  return g_string_free (rest, FALSE);
}

static void
add_entries (LvLexicon *self, LvNameKind kind, const GPtrArray *entries, const LvArmy *army)
{
  for (guint i = 0; i < entries->len; i++)
    {
      const LvEntry *entry = entries->pdata[i];
      g_autoptr (GPtrArray) keys = lv_pack_dup_keys (self->pack, entry->id, entry->name);
      LvName meaning = { .kind = kind, .entry = entry, .army = army };

      for (guint j = 0; j < keys->len; j++)
        {
          g_autofree char *shorter =
              kind == LV_NAME_DIVISION ? dup_without_division (keys->pdata[j]) : NULL;

          add_name (self, meaning, keys->pdata[j]);
          if (shorter != NULL && !g_str_equal (shorter, keys->pdata[j]))
            add_name (self, meaning, shorter);
        }
    }
}

/* An alias gives way to any entry that really has that name. */
static void
add_aliases (LvLexicon *self, LvNameKind kind, const GPtrArray *entries)
{
  for (guint i = 0; i < entries->len; i++)
    {
      const LvEntry *entry = entries->pdata[i];
      g_auto (GStrv) aliases = g_strsplit (entry->aliases ? entry->aliases : "", ",", -1);

      for (guint j = 0; aliases[j] != NULL; j++)
        {
          g_autofree char *key = lv_key_new (aliases[j]);
          const GPtrArray *namesakes = g_hash_table_lookup (self->by_key, key);

          if (namesakes == NULL || ((const LvName *) namesakes->pdata[0])->is_alias)
            add_name (self, (LvName){ .kind = kind, .entry = entry, .is_alias = TRUE }, key);
        }
    }
}

LvLexicon *
lv_lexicon_new (const LvPack *pack)
{
  LvLexicon *self = g_new0 (LvLexicon, 1);

  self->pack = lv_pack_ref (pack);
  self->names = g_ptr_array_new_with_free_func (name_free);
  self->by_key =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
  self->words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  add_entries (self, LV_NAME_TYPE, pack->types, NULL);
  add_entries (self, LV_NAME_GRADE, pack->grades, NULL);
  add_entries (self, LV_NAME_SIZE, pack->sizes, NULL);
  add_entries (self, LV_NAME_UPGRADE, pack->upgrades, NULL);
  add_entries (self, LV_NAME_ARMY, pack->armies, NULL);
  add_entries (self, LV_NAME_BATTLE, pack->reserves->battles, NULL);
  for (guint i = 0; i < pack->armies->len; i++)
    {
      const LvArmy *army = pack->armies->pdata[i];
      add_entries (self, LV_NAME_DIVISION, army->divisions, army);
    }
  add_aliases (self, LV_NAME_TYPE, pack->types);
  add_aliases (self, LV_NAME_GRADE, pack->grades);
  add_aliases (self, LV_NAME_SIZE, pack->sizes);
  add_aliases (self, LV_NAME_UPGRADE, pack->upgrades);
  add_aliases (self, LV_NAME_ARMY, pack->armies);
  return self;
}

void
lv_lexicon_free (LvLexicon *self)
{
  g_hash_table_unref (self->words);
  g_hash_table_unref (self->by_key);
  g_ptr_array_unref (self->names);
  lv_pack_unref (self->pack);
  g_free (self);
}

const LvPack *
lv_lexicon_get_pack (const LvLexicon *self)
{
  return self->pack;
}

static gboolean
is_wanted (const LvName *name, LvNameKinds kinds, const LvArmy *army)
{
  return (kinds & LV_NAMES (name->kind)) != 0
         && (name->kind != LV_NAME_DIVISION || name->army == army);
}

static const char *
join (GString *key, const char *const *words, guint n_words)
{
  g_string_truncate (key, 0);
  for (guint i = 0; i < n_words; i++)
    g_string_append (i > 0 ? g_string_append_c (key, ' ') : key, words[i]);
  return key->str;
}

const LvName *
lv_lexicon_match (const LvLexicon *self, LvNameKinds kinds, const LvArmy *army,
                  const char *const *words, guint n_words)
{
  g_autoptr (GString) key = g_string_new (NULL);

  for (guint n = MIN (n_words, self->max_words); n > 0; n--)
    {
      const GPtrArray *namesakes = g_hash_table_lookup (self->by_key, join (key, words, n));
      const LvName *found = NULL;

      for (guint i = 0; namesakes != NULL && i < namesakes->len; i++)
        {
          const LvName *name = namesakes->pdata[i];

          if (!is_wanted (name, kinds, army))
            continue;
          if (found != NULL && found->entry != name->entry)
            return NULL;
          found = name;
        }
      if (found != NULL)
        return found;
    }
  return NULL;
}

const LvName *
lv_lexicon_find_nearest (const LvLexicon *self, LvNameKinds kinds, const LvArmy *army,
                         const char *const *words, guint n_words, guint tolerance)
{
  g_autoptr (GString) key = g_string_new (NULL);
  const LvName *best = NULL;
  guint best_difference = tolerance + 1;

  for (guint i = 0; i < self->names->len; i++)
    {
      const LvName *name = self->names->pdata[i];
      guint width = MIN (name->n_words, n_words);

      for (guint start = 0; is_wanted (name, kinds, army) && start + width <= n_words; start++)
        {
          guint difference = lv_key_difference (join (key, words + start, width), name->key);

          if (difference < best_difference
              || (difference == best_difference && best != NULL && name->n_words > best->n_words))
            {
              best = name;
              best_difference = difference;
            }
        }
    }
  return best;
}

gboolean
lv_lexicon_is_near (const LvLexicon *self, LvNameKinds kinds, const char *word)
{
  int length = strlen (word);
  GHashTableIter iter;
  gpointer known, known_kinds;

  g_hash_table_iter_init (&iter, self->words);
  while (g_hash_table_iter_next (&iter, &known, &known_kinds))
    if ((GPOINTER_TO_UINT (known_kinds) & kinds) != 0 && ABS ((int) strlen (known) - length) <= 2
        && lv_keyword_from_key (known) != LV_KEYWORD_FILLER
        && lv_key_difference (known, word) <= LV_KEY_NEAR)
      return TRUE;
  return FALSE;
}

static const LvArmy *
find_army_by_key (const LvLexicon *self, const char *key)
{
  const LvName *name = lv_lexicon_match (self, LV_NAMES (LV_NAME_ARMY), NULL, &key, 1);
  return name ? (const LvArmy *) name->entry : NULL;
}

/* The key of "1812 Russian army list 1000 pts" without all but "Russian". */
static char *
dup_army_words (const char *text)
{
  g_auto (GStrv) words = lv_key_split (text);
  GString *rest = g_string_new (NULL);

  for (guint i = 0; words[i] != NULL; i++)
    {
      LvKeyword keyword = lv_keyword_from_key (words[i]);

      if (!g_ascii_isdigit (*words[i]) && keyword != LV_KEYWORD_ARMY && keyword != LV_KEYWORD_LIST
          && keyword != LV_KEYWORD_POINTS)
        g_string_append_printf (rest, "%s%s", rest->len > 0 ? " " : "", words[i]);
    }
  return g_string_free (rest, FALSE);
}

const LvArmy *
lv_lexicon_find_army (const LvLexicon *self, const char *text)
{
  g_autofree char *key = lv_key_new (text);
  const LvArmy *army = find_army_by_key (self, key);

  if (army == NULL)
    {
      g_free (key);
      key = dup_army_words (text);
    }
  for (gsize cut = 0, length = strlen (key); army == NULL && cut <= MAX_ENDING && cut < length;
       cut++)
    {
      if (cut > 0 && !g_ascii_isalpha (key[length - cut]))
        break;
      key[length - cut] = '\0';
      army = find_army_by_key (self, key);
    }
  return army;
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
    [LV_NAME_BATTLE] = "battle",
  };

  return attributes[kind];
}

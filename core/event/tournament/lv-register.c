#include "core/event/tournament/lv-register.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/event/lv-event.h"

char *
lv_name_dup_key (const char *name)
{
  g_autofree char *folded = lv_text_fold (name);
  g_autoptr (GString) plain = g_string_new (NULL);
  g_auto (GStrv) words = NULL;

  for (const char *p = folded; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (c != '\'' && c != 0x2019)
        g_string_append_unichar (plain, g_unichar_ispunct (c) ? ' ' : c);
    }
  words = lv_text_split_words (plain->str);
  if (words[0] == NULL)
    return g_steal_pointer (&folded);
  lv_strv_sort (words);
  return g_strjoinv (" ", words);
}

GStrv
lv_name_dup_words (const char *text)
{
  g_autofree char *key = lv_name_dup_key (text);

  return g_strsplit (key, " ", -1);
}

static gboolean
becomes (const char *name, char *(*dup_form) (const char *), const char *form)
{
  g_autofree char *own = dup_form (name);

  return g_str_equal (own, form);
}

static LvPlayer *
find_exactly (const LvTournament *self, const char *name)
{
  g_autofree char *folded = lv_text_fold (name);

  for (guint i = 0; i < self->players->len; i++)
    if (becomes (((const LvPlayer *) self->players->pdata[i])->name, lv_text_fold, folded))
      return self->players->pdata[i];
  return NULL;
}

static gboolean
answers_to (const LvPlayer *player, const char *key)
{
  for (guint i = 0; player->other_names[i] != NULL; i++)
    if (becomes (player->other_names[i], lv_name_dup_key, key))
      return TRUE;
  return becomes (player->name, lv_name_dup_key, key);
}

LvPlayer *
lv_register_find (const LvTournament *self, const char *name, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *key = lv_name_dup_key (valid);
  LvPlayer *found = find_exactly (self, valid);
  const char *nearest;
  guint n_found = 0;

  if (found != NULL)
    return found;
  for (guint i = 0; i < self->players->len; i++)
    {
      LvPlayer *player = self->players->pdata[i];

      g_ptr_array_add (names, (gpointer) player->name);
      if (answers_to (player, key) && n_found++ == 0)
        found = player;
    }
  if (n_found == 1 || error == NULL)
    return n_found == 1 ? found : NULL;

  nearest =
      names->len > 0 ? lv_text_find_nearest (valid, (const char *const *) names->pdata) : NULL;
  if (found != NULL || nearest != NULL)
    lv_fail (error, LV_ERROR_INVALID, 0, _ ("No entrant is called “%s”. Did you mean “%s”?"), valid,
             found != NULL ? found->name : nearest);
  else
    lv_fail (error, LV_ERROR_INVALID, 0, _ ("No entrant is called “%s”."), valid);
  return NULL;
}

static LvPlayer *
append (LvTournament *self, LvPlayer *player)
{
  guint n = self->players->len;

  player->id = n > 0 ? ((const LvPlayer *) self->players->pdata[n - 1])->id + 1 : 1;
  g_ptr_array_add (self->players, player);
  return player;
}

static void
add_other_name (LvPlayer *player, const char *name)
{
  guint n = g_strv_length (player->other_names);
  g_autofree char *key = lv_name_dup_key (name);

  if (answers_to (player, key))
    return;
  player->other_names = g_renew (char *, player->other_names, n + 2);
  player->other_names[n] = g_strdup (name);
  player->other_names[n + 1] = NULL;
}

LvPlayer *
lv_register_put (LvTournament *self, const LvPlayer *draft, GError **error)
{
  g_autoptr (LvPlayer) player = lv_player_copy (draft);
  LvPlayer *old = lv_tournament_get_player (self, draft->id);
  const LvPlayer *namesake = player->name != NULL ? find_exactly (self, player->name) : NULL;
  guint index;

  if (player->name == NULL)
    lv_fail (error, LV_ERROR_INVALID, 0, _ ("An entrant needs a name."));
  else if (namesake != NULL && namesake != old)
    lv_fail (error, LV_ERROR_INVALID, 0,
             _ ("“%s” has entered already. Tell two people apart by an initial or a club."),
             namesake->name);
  else if (old == NULL && self->players->len >= LV_MAX_ENTRANTS)
    lv_fail (error, LV_ERROR_TOO_LARGE, 0, _ ("An event may have at most %d entrants."),
             LV_MAX_ENTRANTS);
  else if (!g_ptr_array_find (self->players, old, &index))
    return append (self, g_steal_pointer (&player));
  else
    {
      add_other_name (player, old->name);
      lv_player_free (old);
      return self->players->pdata[index] = g_steal_pointer (&player);
    }
  return NULL;
}

gboolean
lv_register_remove (LvTournament *self, int id, GError **error)
{
  LvPlayer *player = lv_tournament_get_player (self, id);

  for (guint i = 0; player != NULL && i < self->rounds->len; i++)
    if (lv_round_find (self->rounds->pdata[i], id, NULL) != NULL)
      return lv_fail (error, LV_ERROR_INVALID, 0,
                      _ ("%s is in round %u, and so can be dropped but not removed."), player->name,
                      i + 1);
  g_ptr_array_remove (self->players, player);
  return TRUE;
}

static guint
count_up (GHashTable *counts, const char *name)
{
  char *key = lv_name_dup_key (name);
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, key)) + 1;

  g_hash_table_insert (counts, key, GUINT_TO_POINTER (count));
  return count;
}

void
lv_register_add_file_names (LvTournament *self, const char *const *names)
{
  g_autoptr (GHashTable) all = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) so_far = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; names[i] != NULL; i++)
    count_up (all, names[i]);
  for (guint i = 0; names[0] != NULL && i < self->players->len; i++)
    count_up (known, ((const LvPlayer *) self->players->pdata[i])->name);

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *key = lv_name_dup_key (names[i]);
      char *name = GPOINTER_TO_UINT (g_hash_table_lookup (all, key)) > 1
                       ? g_strdup_printf ("%s (%u)", names[i], count_up (so_far, names[i]))
                       : g_strdup (names[i]);

      if (lv_text_is_blank (name)
          || g_ptr_array_find_with_equal_func (self->file_names, name, g_str_equal, NULL))
        {
          g_free (name);
          continue;
        }
      g_ptr_array_add (self->file_names, name);
      if (count_up (known, name) == 1)
        add_other_name (append (self, lv_player_copy (&(LvPlayer){ .name = name })), names[i]);
    }
}

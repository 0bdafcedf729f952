#include "core/event/desk/lv-entrants.h"

#include "core/engine/base/lv-text.h"

typedef struct
{
  GPtrArray *entrants;
  GHashTable *by_key;
  const char *const *names; /* that the event expects */
  GPtrArray *words;         /* GStrv: of each of those */
  GHashTable *expected;     /* from the key of each to the name */
  GHashTable *shared;       /* the keys of names that several entrants have */
} Roll;

static void
entrant_free (gpointer data)
{
  LvEntrant *self = data;

  g_free (self->name);
  g_ptr_array_unref (self->submissions);
  g_free (self);
}

static int
compare_words (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* The same for "Émile O'Neil" and "O’NEIL, Emile". */
static char *
dup_key (const char *name)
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
  qsort (words, g_strv_length (words), sizeof *words, compare_words);
  return g_strjoinv (" ", words);
}

static GStrv
dup_words (const char *text)
{
  g_autofree char *key = dup_key (text);

  return g_strsplit (key, " ", -1);
}

static LvEntrant *
add_entrant (Roll *roll, const char *name, gboolean expected)
{
  LvEntrant *entrant = g_new (LvEntrant, 1);

  *entrant = (LvEntrant){ .name = g_strdup (name),
                          .expected = expected,
                          .submissions = g_ptr_array_new () };
  g_ptr_array_add (roll->entrants, entrant);
  g_hash_table_insert (roll->by_key, dup_key (name), entrant);
  return entrant;
}

static void
add_expected (Roll *roll, const char *const *names)
{
  for (guint i = 0; names[i] != NULL; i++)
    if (!g_hash_table_insert (roll->expected, dup_key (names[i]), (gpointer) names[i]))
      g_hash_table_add (roll->shared, dup_key (names[i]));

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *key = dup_key (names[i]);
      g_autofree char *name = g_strdup (names[i]);

      g_ptr_array_add (roll->words, dup_words (name));
      for (guint n = 1;
           g_hash_table_contains (roll->shared, key) || g_hash_table_contains (roll->by_key, key);
           n++)
        {
          g_free (name);
          g_free (key);
          name = g_strdup_printf ("%s (%u)", names[i], n);
          key = dup_key (name);
        }
      add_entrant (roll, name, TRUE);
    }
}

static guint
count_shared_words (GStrv name, GStrv text)
{
  guint count = 0;

  for (guint i = 0; name[i] != NULL; i++)
    count += lv_strv_has (text, name[i]);
  return count;
}

static const char *
look_up_expected (const Roll *roll, const char *name)
{
  g_autofree char *key = dup_key (name);

  return g_hash_table_lookup (roll->expected, key);
}

/* The one expected name that @text holds, as "ann.lee@example.org" does; or NULL. */
static const char *
find_expected (const Roll *roll, const char *text)
{
  const char *found = text != NULL ? look_up_expected (roll, text) : NULL;
  g_auto (GStrv) words = NULL;

  if (text == NULL || found != NULL)
    return found;
  words = dup_words (text);
  for (guint i = 0; i < roll->words->len; i++)
    {
      GStrv name = roll->words->pdata[i];

      if (count_shared_words (name, words) < g_strv_length (name))
        continue;
      if (found != NULL)
        return NULL;
      found = roll->names[i];
    }
  return found;
}

/* Whether the list's @player is not just how its @sender signs: "Dave", or "Col. R. Fanshawe". */
static gboolean
is_someone_else (const Roll *roll, const char *player, const char *sender)
{
  g_auto (GStrv) player_words = dup_words (player);
  g_auto (GStrv) sender_words = dup_words (sender);

  if (look_up_expected (roll, player) != NULL)
    return TRUE;
  return g_strv_length (player_words) > 1
         && (count_shared_words (player_words, sender_words) == 0
             || look_up_expected (roll, sender) == NULL);
}

static const char *
choose_name (const Roll *roll, LvSubmission *submission)
{
  g_autofree char *file = NULL;
  const char *sender;

  if (submission->assigned != NULL)
    return submission->assigned;

  sender = find_expected (roll, submission->sender);
  if (sender == NULL)
    sender = find_expected (roll, submission->address);
  if (sender == NULL)
    sender = submission->sender;
  if (submission->player != NULL && g_strcmp0 (submission->player, submission->sender) != 0
      && (sender == NULL || is_someone_else (roll, submission->player, sender)))
    return submission->player;
  if (sender != NULL)
    return sender;

  file = g_path_get_basename (submission->file);
  return find_expected (roll, file);
}

/* Gives @submission to its entrant, as a list that counts until choose_lists() finds otherwise. */
static void
place (Roll *roll, const LvEvent *event, LvSubmission *submission)
{
  const LvReport *report = lv_submission_get_report (submission);
  const char *name = choose_name (roll, submission);
  g_autofree char *key = name != NULL ? dup_key (name) : NULL;

  submission->previous = NULL;
  submission->unexpected = FALSE;
  submission->late = lv_event_is_late (event, submission->arrived);
  submission->status = name == NULL ? LV_STATUS_NAMELESS : LV_STATUS_NAMESAKES;
  if (name != NULL && !g_hash_table_contains (roll->shared, key))
    {
      LvEntrant *entrant = g_hash_table_lookup (roll->by_key, key);

      if (entrant == NULL)
        entrant = add_entrant (roll, name, FALSE);
      g_ptr_array_add (entrant->submissions, submission);
      name = entrant->name;
      submission->unexpected = !entrant->expected && event->entrants[0] != NULL;
      submission->status = LV_STATUS_CURRENT;
    }
  g_free (submission->entrant);
  submission->entrant = g_strdup (name);

  if (submission->set_aside)
    submission->status = LV_STATUS_SET_ASIDE;
  else if (report == NULL)
    submission->status = LV_STATUS_NO_LIST;
}

static int
compare_arrivals (gconstpointer first, gconstpointer second)
{
  const LvSubmission *a = *(LvSubmission *const *) first;
  const LvSubmission *b = *(LvSubmission *const *) second;

  if (a->arrived != b->arrived)
    return a->arrived < b->arrived ? -1 : 1;
  return (a->id > b->id) - (a->id < b->id);
}

static gboolean
have_one_name (LvSubmission *a, LvSubmission *b)
{
  const char *first = a->checked->report->roster->name;
  const char *second = b->checked->report->roster->name;
  g_autofree char *first_key = first != NULL ? lv_text_fold (first) : NULL;
  g_autofree char *second_key = second != NULL ? lv_text_fold (second) : NULL;

  return first_key != NULL && g_strcmp0 (first_key, second_key) == 0;
}

static gboolean
is_clearly_later (LvSubmission *later, LvSubmission *earlier)
{
  return earlier->arrived != 0 && later->arrived - earlier->arrived > LV_UNCLEAR_SECONDS;
}

static gboolean
supersedes (LvSubmission *later, LvSubmission *earlier, const LvEvent *event)
{
  /* One list in two forms, or sent twice: either will do. */
  if (g_str_equal (later->code, earlier->code))
    return compare_arrivals (&later, &earlier) > 0;
  return is_clearly_later (later, earlier)
         && (event->lists_per_entrant == 1 || have_one_name (later, earlier));
}

/* A file with no verdict replaces no list, but is not missing either. It no longer matters once
 * later lists have filled all of the entrant's places. */
static void
count_unread (LvEntrant *entrant, const LvEvent *event, const GPtrArray *standing)
{
  for (guint i = 0; i < entrant->submissions->len; i++)
    {
      LvSubmission *submission = entrant->submissions->pdata[i];
      int n_later = 0;

      if (submission->status != LV_STATUS_NO_LIST)
        continue;
      for (guint s = 0; s < standing->len; s++)
        n_later += is_clearly_later (standing->pdata[s], submission);
      if (n_later >= event->lists_per_entrant)
        {
          submission->status = LV_STATUS_SUPERSEDED;
        }
      else if (entrant->n_missing > 0)
        {
          entrant->n_missing--;
          entrant->n_unread++;
          entrant->late |= submission->late;
        }
    }
}

/* Decides which of an entrant's lists count. */
static void
choose_lists (LvEntrant *entrant, const LvEvent *event)
{
  g_autoptr (GPtrArray) standing = g_ptr_array_new ();
  g_autoptr (GHashTable) in_time = g_hash_table_new (g_str_hash, g_str_equal);

  g_ptr_array_sort (entrant->submissions, compare_arrivals);
  for (guint i = 0; i < entrant->submissions->len; i++)
    {
      LvSubmission *submission = entrant->submissions->pdata[i];

      /* To send again a list that was in time does not make it late. */
      if (submission->code != NULL && !submission->late)
        g_hash_table_add (in_time, submission->code);
      else if (submission->code != NULL && g_hash_table_contains (in_time, submission->code))
        submission->late = FALSE;
      if (submission->status != LV_STATUS_CURRENT)
        continue;

      for (guint s = standing->len; s-- > 0;)
        {
          LvSubmission *earlier = standing->pdata[s];

          if (!supersedes (submission, earlier, event))
            continue;
          earlier->status = LV_STATUS_SUPERSEDED;
          if (submission->previous == NULL)
            submission->previous = earlier;
          g_ptr_array_remove_index (standing, s);
        }
      g_ptr_array_add (standing, submission);
    }

  for (guint i = 0; i < standing->len; i++)
    {
      LvSubmission *submission = standing->pdata[i];

      entrant->late |= submission->late;
      if ((int) standing->len > event->lists_per_entrant)
        submission->status = LV_STATUS_CONTESTED;
    }
  if (entrant->expected || standing->len > 0)
    entrant->n_missing = MAX (0, event->lists_per_entrant - (int) standing->len);
  count_unread (entrant, event, standing);
}

GPtrArray *
lv_entrants_match (const LvEvent *event, const GPtrArray *submissions)
{
  g_autoptr (GHashTable) by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) shared = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) expected = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) words = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  Roll roll = {
    g_ptr_array_new_with_free_func (entrant_free), by_key, event->entrants, words, expected, shared
  };

  add_expected (&roll, event->entrants);
  for (guint i = 0; i < submissions->len; i++)
    place (&roll, event, submissions->pdata[i]);
  for (guint i = 0; i < roll.entrants->len; i++)
    choose_lists (roll.entrants->pdata[i], event);
  return roll.entrants;
}

GPtrArray *
lv_entrants_find_rivals (const GPtrArray *entrants, const LvEvent *event, LvSubmission *submission)
{
  GPtrArray *rivals = g_ptr_array_new ();

  for (guint e = 0; submission->code != NULL && e < entrants->len; e++)
    {
      const LvEntrant *entrant = entrants->pdata[e];

      if (g_strcmp0 (entrant->name, submission->entrant) != 0)
        continue;
      for (guint i = 0; i < entrant->submissions->len; i++)
        {
          LvSubmission *other = entrant->submissions->pdata[i];

          if (other == submission || other->code == NULL)
            continue;
          if (event->lists_per_entrant == 1 ? !supersedes (submission, other, event)
                                            : supersedes (other, submission, event))
            g_ptr_array_add (rivals, other);
        }
    }
  return rivals;
}

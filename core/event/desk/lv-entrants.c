#include "core/event/desk/lv-entrants.h"

#include "core/engine/base/lv-text.h"
#include "core/event/tournament/lv-register.h"

/* One of the names by which the register knows an entrant. */
typedef struct
{
  const char *text;
  GStrv words;
  LvEntrant *entrant; /* NULL if several have it */
} Name;

typedef struct
{
  GPtrArray *entrants;
  guint n_registered;
  GHashTable *names;     /* Name, by key */
  GHashTable *strangers; /* LvEntrant, by key */
} Roll;

static void
name_free (gpointer data)
{
  g_strfreev (((Name *) data)->words);
  g_free (data);
}

static void
entrant_free (gpointer data)
{
  LvEntrant *self = data;

  g_free (self->name);
  g_ptr_array_unref (self->submissions);
  g_free (self);
}

static LvEntrant *
add_entrant (Roll *roll, const char *name, const LvPlayer *player)
{
  LvEntrant *entrant = g_new (LvEntrant, 1);

  *entrant =
      (LvEntrant){ .name = g_strdup (name), .player = player, .submissions = g_ptr_array_new () };
  g_ptr_array_add (roll->entrants, entrant);
  return entrant;
}

static Name *
look_up_expected (const Roll *roll, const char *text)
{
  g_autofree char *key = lv_name_dup_key (text);

  return g_hash_table_lookup (roll->names, key);
}

static void
add_name (Roll *roll, const char *text, LvEntrant *entrant)
{
  Name *name = look_up_expected (roll, text);

  if (name == NULL)
    g_hash_table_insert (
        roll->names, lv_name_dup_key (text),
        g_memdup2 (&(Name){ text, lv_name_dup_words (text), entrant }, sizeof (Name)));
  else if (name->entrant != entrant)
    name->entrant = NULL;
}

static void
add_player (Roll *roll, const LvPlayer *player)
{
  LvEntrant *entrant = add_entrant (roll, player->name, player);

  add_name (roll, player->name, entrant);
  for (guint i = 0; player->other_names[i] != NULL; i++)
    add_name (roll, player->other_names[i], entrant);
}

static guint
count_shared_words (GStrv name, GStrv text)
{
  guint count = 0;

  for (guint i = 0; name[i] != NULL; i++)
    count += lv_strv_has (text, name[i]);
  return count;
}

/* The one expected name that @text holds, as "ann.lee@example.org" does; or NULL. */
static const char *
find_expected (const Roll *roll, const char *text)
{
  const Name *found = text != NULL ? look_up_expected (roll, text) : NULL;
  g_auto (GStrv) words = NULL;
  GHashTableIter names;

  if (text == NULL || found != NULL)
    return found != NULL ? found->text : NULL;
  words = lv_name_dup_words (text);
  g_hash_table_iter_init (&names, roll->names);
  for (const Name *name; g_hash_table_iter_next (&names, NULL, (gpointer *) &name);)
    {
      if (count_shared_words (name->words, words) < g_strv_length (name->words))
        continue;
      if (found != NULL && found->entrant != name->entrant)
        return NULL;
      found = name;
    }
  return found != NULL ? found->text : NULL;
}

/* The name of the one entrant whose mail is @address, or NULL. */
static const char *
find_by_mail (const Roll *roll, const char *address)
{
  const char *found = NULL;

  for (guint i = 0; address != NULL && i < roll->n_registered; i++)
    {
      const LvEntrant *entrant = roll->entrants->pdata[i];

      if (entrant->player->mail == NULL || g_ascii_strcasecmp (entrant->player->mail, address) != 0)
        continue;
      if (found != NULL)
        return NULL;
      found = entrant->name;
    }
  return found;
}

/* Whether the list's @player is not just how its @sender signs: "Dave", or "Col. R. Fanshawe". */
static gboolean
is_someone_else (const Roll *roll, const char *player, const char *sender)
{
  g_auto (GStrv) player_words = lv_name_dup_words (player);
  g_auto (GStrv) sender_words = lv_name_dup_words (sender);
  const Name *name = look_up_expected (roll, player);

  /* Of namesakes, the address tells which it is. */
  if (name != NULL)
    return name->entrant != NULL
           || count_shared_words (player_words, sender_words) < g_strv_length (player_words);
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

  sender = find_by_mail (roll, submission->address);
  if (sender == NULL)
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

/* NULL if several have @name, and neither the organiser nor an address has said which is meant. */
static LvEntrant *
find_entrant (Roll *roll, const char *name, LvSubmission *submission)
{
  const Name *known = look_up_expected (roll, name);
  g_autofree char *key = lv_name_dup_key (name);

  for (guint i = 0; known != NULL && known->entrant == NULL && i < roll->n_registered; i++)
    {
      LvEntrant *entrant = roll->entrants->pdata[i];

      if (name == entrant->name || g_strcmp0 (submission->assigned, entrant->name) == 0)
        return entrant;
    }
  if (known != NULL)
    return known->entrant;
  if (!g_hash_table_contains (roll->strangers, key))
    g_hash_table_insert (roll->strangers, g_strdup (key), add_entrant (roll, name, NULL));
  return g_hash_table_lookup (roll->strangers, key);
}

/* Gives @submission to its entrant, as a list that counts until choose_lists() finds otherwise. */
static void
place (Roll *roll, const LvEvent *event, LvSubmission *submission)
{
  const LvReport *report = lv_submission_get_report (submission);
  const char *name = choose_name (roll, submission);
  LvEntrant *entrant = name != NULL ? find_entrant (roll, name, submission) : NULL;

  submission->previous = NULL;
  submission->unexpected = FALSE;
  submission->late = lv_event_is_late (event, submission->arrived);
  submission->status = name == NULL ? LV_STATUS_NAMELESS : LV_STATUS_NAMESAKES;
  if (entrant != NULL)
    {
      g_ptr_array_add (entrant->submissions, submission);
      name = entrant->name;
      submission->unexpected = entrant->player == NULL && roll->n_registered > 0;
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
follows (LvSubmission *later, LvSubmission *earlier, const LvEvent *event)
{
  /* One list in two forms, or sent twice: either will do. */
  if (g_str_equal (later->code, earlier->code))
    return compare_arrivals (&later, &earlier) > 0;
  return is_clearly_later (later, earlier)
         && (event->lists_per_entrant == 1 || have_one_name (later, earlier));
}

/* Whether it takes the organiser to put @later in the place of @earlier. */
static gboolean
is_held_by (LvSubmission *later, LvSubmission *earlier, const LvEvent *event)
{
  return follows (later, earlier, event) && !g_str_equal (later->code, earlier->code)
         && !earlier->late && earlier->verdict == LV_VERDICT_LEGAL
         && (later->late || later->verdict != LV_VERDICT_LEGAL);
}

static gboolean
supersedes (LvSubmission *later, LvSubmission *earlier, const LvEvent *event)
{
  return follows (later, earlier, event) && !is_held_by (later, earlier, event);
}

/* Takes out of @lists those that @submission supersedes. */
static void
supersede (LvSubmission *submission, GPtrArray *lists, const LvEvent *event)
{
  for (guint i = lists->len; i-- > 0;)
    {
      LvSubmission *earlier = lists->pdata[i];

      if (is_held_by (submission, earlier, event))
        {
          submission->status = LV_STATUS_HELD;
          submission->previous = earlier;
        }
      else if (follows (submission, earlier, event))
        {
          earlier->status = LV_STATUS_SUPERSEDED;
          if (submission->previous == NULL)
            submission->previous = earlier;
          g_ptr_array_remove_index (lists, i);
        }
    }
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
  g_autoptr (GPtrArray) held = g_ptr_array_new ();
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

      supersede (submission, standing, event);
      supersede (submission, held, event);
      g_ptr_array_add (submission->status == LV_STATUS_HELD ? held : standing, submission);
    }

  for (guint i = 0; i < standing->len; i++)
    {
      LvSubmission *submission = standing->pdata[i];

      entrant->late |= submission->late;
      if ((int) standing->len > event->lists_per_entrant)
        submission->status = LV_STATUS_CONTESTED;
    }
  if ((entrant->player != NULL && !entrant->player->dropped) || standing->len > 0)
    entrant->n_missing = MAX (0, event->lists_per_entrant - (int) standing->len);
  count_unread (entrant, event, standing);
}

GPtrArray *
lv_entrants_match (const LvEvent *event, const GPtrArray *players, const GPtrArray *submissions)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, name_free);
  g_autoptr (GHashTable) strangers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Roll roll = { g_ptr_array_new_with_free_func (entrant_free), players->len, names, strangers };

  for (guint i = 0; i < players->len; i++)
    add_player (&roll, players->pdata[i]);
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
          if (event->lists_per_entrant == 1
                  ? !supersedes (submission, other, event)
                  : supersedes (other, submission, event) || is_held_by (submission, other, event))
            g_ptr_array_add (rivals, other);
        }
    }
  return rivals;
}

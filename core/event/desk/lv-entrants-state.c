/* What can be said of entrants once their lists have been matched to them. */

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/event/desk/lv-entrants.h"
#include "core/event/tournament/lv-register.h"

/* How much @text is like one of @entrant's names: 2 for each word that they share, and 1 for each
 * that is misspelt, shortened or run into another. */
static guint
rate_likeness (const LvEntrant *entrant, GStrv text)
{
  g_autofree char *others = g_strjoinv (" ", entrant->player->other_names);
  g_autofree char *names = g_strjoin (" ", entrant->name, others, NULL);
  g_auto (GStrv) words = lv_name_dup_words (names);
  guint rating = 0;

  for (GStrv word = words; *word != NULL; word++)
    for (GStrv other = text; *other != NULL && strlen (*word) > 2; other++)
      if (g_str_equal (*word, *other))
        rating += 2;
      else if (strlen (*other) > 2
               && (strstr (*other, *word) != NULL || g_str_has_prefix (*word, *other)
                   || lv_text_count_edits (*word, *other) == 1))
        rating++;
  return rating;
}

const LvEntrant *
lv_entrants_suggest (const GPtrArray *entrants, LvSubmission *submission)
{
  g_autofree char *file = g_filename_display_basename (submission->file);
  const char *const clues[] = { submission->player, submission->sender, submission->address, file };
  g_autoptr (GString) all = g_string_new (NULL);
  g_auto (GStrv) words = NULL;
  const LvEntrant *best = NULL;
  guint best_rating = 0;

  for (guint i = 0; i < G_N_ELEMENTS (clues); i++)
    g_string_append_printf (all, "%s ", clues[i] != NULL ? clues[i] : "");
  words = lv_name_dup_words (all->str);
  for (guint i = 0; i < entrants->len; i++)
    {
      const LvEntrant *entrant = entrants->pdata[i];
      guint rating = entrant->player != NULL
                         ? 2 * rate_likeness (entrant, words) + (entrant->n_missing > 0)
                         : 0;

      if (rating >= best_rating)
        best = rating > best_rating ? entrant : NULL;
      best_rating = MAX (best_rating, rating);
    }
  return best;
}

GPtrArray *
lv_entrant_list_current (const LvEntrant *self)
{
  GPtrArray *current = g_ptr_array_new ();

  for (guint i = 0; i < self->submissions->len; i++)
    if (LV_SUBMISSION (self->submissions->pdata[i])->status == LV_STATUS_CURRENT)
      g_ptr_array_add (current, self->submissions->pdata[i]);
  return current;
}

LvListState
lv_entrant_get_list_state (const LvEntrant *self)
{
  gboolean has_list = FALSE, is_legal = TRUE;

  for (guint i = 0; i < self->submissions->len; i++)
    {
      LvSubmission *submission = self->submissions->pdata[i];

      if (lv_submission_needs_choice (submission))
        return LV_LIST_STATE_OPEN;
      has_list |= submission->status == LV_STATUS_CURRENT;
      is_legal &=
          submission->status != LV_STATUS_CURRENT || submission->verdict == LV_VERDICT_LEGAL;
    }
  if (self->n_unread > 0)
    return LV_LIST_STATE_OPEN;
  if (!has_list || self->n_missing > 0)
    return LV_LIST_STATE_MISSING;
  return !is_legal ? LV_LIST_STATE_ILLEGAL : self->late ? LV_LIST_STATE_LATE : LV_LIST_STATE_LEGAL;
}

LvSubmission *
lv_entrant_get_latest (const LvEntrant *self)
{
  for (guint i = self->submissions->len; i-- > 0;)
    if (lv_submission_is_in_play (self->submissions->pdata[i]))
      return self->submissions->pdata[i];
  return NULL;
}

const LvSettingChoice lv_list_states[] = {
  [LV_LIST_STATE_MISSING] = { "missing", N_ ("No list yet") },
  [LV_LIST_STATE_OPEN] = { "open", N_ ("Needs a look") },
  [LV_LIST_STATE_ILLEGAL] = { "illegal", N_ ("Illegal") },
  [LV_LIST_STATE_LATE] = { "late", N_ ("Legal, but late") },
  [LV_LIST_STATE_LEGAL] = { "legal", N_ ("Legal") },
  { NULL },
};

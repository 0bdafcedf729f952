#include "core/event/desk/lv-desk-rounds.h"

#include "core/engine/base/lv-text.h"
#include "core/event/desk/lv-desk-private.h"
#include "core/event/desk/lv-desk-store.h"
#include "core/event/tournament/lv-register.h"
#include "core/io/lv-sql-backup.h"

/* Results cannot be asked for again as lists can, so they are backed up more often. */
#define BACKUP_EVERY (10 * G_TIME_SPAN_MINUTE)

const LvTournament *
lv_desk_get_tournament (LvDesk *self)
{
  return self->tournament;
}

const LvEntrant *
lv_desk_get_entrant (LvDesk *self, int id)
{
  for (guint i = 0; i < self->entrants->len; i++)
    {
      const LvEntrant *entrant = self->entrants->pdata[i];

      if (entrant->player != NULL && entrant->player->id == id)
        return entrant;
    }
  return NULL;
}

/* Sides */

static gboolean
is_named (const LvPack *pack, const char *name, const char *aliases, const char *folded)
{
  g_autofree char *joined = g_strjoin (",", name, lv_pack_text (pack, name), aliases, NULL);
  g_auto (GStrv) names = g_strsplit (joined, ",", -1);
  gboolean found = FALSE;

  for (guint i = 0; !found && names[i] != NULL; i++)
    {
      g_autofree char *each = lv_text_fold (g_strstrip (names[i]));
      g_autofree char *plural = g_strconcat (each, "s", NULL);

      found = g_str_equal (each, folded) || g_str_equal (plural, folded);
    }
  return found;
}

/* By the words of typed lists: "Austrians". */
static gboolean
is_word_for (const LvPack *pack, const LvEntry *army, const char *folded)
{
  for (guint i = 0; i < pack->words->len; i++)
    {
      const LvWord *word = pack->words->pdata[i];

      if (g_strcmp0 (word->army, army->id) == 0 && is_named (pack, word->text, NULL, folded))
        return TRUE;
    }
  return FALSE;
}

/* What the organiser typed may be a side of the pack's, one of its armies, or a word of their own.
 */
static const char *
read_side (const LvPack *pack, const char *typed)
{
  g_autofree char *folded = lv_text_fold (typed);

  if (is_named (pack, "either", "any, both, -, ?, indifférent, les deux, beide, egal", folded))
    return NULL;
  for (guint i = 0; i < pack->armies->len; i++)
    {
      const LvEntry *army = pack->armies->pdata[i];
      const LvArmySide *side = lv_pack_find_side (pack, army->id);

      if (side != NULL
          && (is_named (pack, side->name, NULL, folded)
              || is_named (pack, army->name, army->aliases, folded)
              || is_word_for (pack, army, folded)))
        return lv_pack_text (pack, side->name);
    }
  return typed;
}

/* NULL unless all their lists are of one side. */
static const char *
find_side_of_lists (const LvPack *pack, const LvEntrant *entrant)
{
  g_autoptr (GPtrArray) lists = lv_entrant_list_current (entrant);
  const LvArmySide *found = NULL;

  for (guint i = 0; i < lists->len; i++)
    {
      const LvArmySide *side =
          lv_pack_find_side (pack, lv_submission_get_report (lists->pdata[i])->roster->army);

      if (i > 0 && side != found)
        return NULL;
      found = side;
    }
  return found != NULL ? lv_pack_text (pack, found->name) : NULL;
}

void
lv_desk_find_sides (LvDesk *self, LvTournament *tournament)
{
  for (guint i = 0; i < tournament->players->len; i++)
    {
      LvPlayer *player = tournament->players->pdata[i];
      const LvEntrant *entrant = lv_desk_get_entrant (self, player->id);

      g_free ((char *) g_steal_pointer (&player->drawn_side));
      if (player->side != NULL)
        player->drawn_side = g_strdup (read_side (self->event->pack, player->side));
      else if (entrant != NULL)
        player->drawn_side = g_strdup (find_side_of_lists (self->event->pack, entrant));
    }
}

/* Loading and editing */

LvTournament *
lv_desk_load_tournament (LvDesk *self, GError **error)
{
  LvTournament *tournament = lv_desk_store_load_tournament (self->sql, error);

  if (tournament != NULL)
    lv_register_add_file_names (tournament, self->event->entrants);
  return tournament;
}

static void
adopt (LvDesk *self, LvTournament *tournament)
{
  /* The entrants point into the old one until they are matched again. */
  LvTournament *old = self->tournament;

  self->tournament = tournament;
  lv_desk_refresh (self);
  lv_tournament_free (old);
}

void
lv_desk_notice_changes (LvDesk *self)
{
  gint64 version = lv_sql_get_data_version (self->sql);
  LvTournament *tournament =
      version != self->data_version ? lv_desk_load_tournament (self, NULL) : NULL;

  if (tournament == NULL)
    return;
  self->data_version = version;
  adopt (self, tournament);
}

LvDeskEdit *
lv_desk_begin (LvDesk *self, GError **error)
{
  g_autoptr (LvDeskEdit) edit = g_new0 (LvDeskEdit, 1);

  edit->desk = self;
  edit->scoring = self->event->scoring;
  if (!lv_desk_store_upgrade (self->sql, error)
      || (edit->transaction = lv_sql_begin (self->sql, error)) == NULL
      || (edit->tournament = lv_desk_load_tournament (self, error)) == NULL)
    return NULL;
  lv_desk_find_sides (self, edit->tournament);
  return g_steal_pointer (&edit);
}

void
lv_desk_edit_free (LvDeskEdit *edit)
{
  g_clear_pointer (&edit->transaction, lv_transaction_free);
  g_clear_pointer (&edit->tournament, lv_tournament_free);
  g_free (edit);
}

/* The new name, lent, of each submission whose entrant has been renamed. Such a list is assigned,
 * so that it stays theirs whoever takes the old name. */
static GHashTable *
list_renamed (LvDesk *self, const LvTournament *edited)
{
  GHashTable *renamed = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->entrants->len; i++)
    {
      const LvEntrant *entrant = self->entrants->pdata[i];
      const LvPlayer *player =
          entrant->player != NULL ? lv_tournament_get_player (edited, entrant->player->id) : NULL;

      for (guint s = 0; player != NULL && s < entrant->submissions->len; s++)
        if (!g_str_equal (player->name, entrant->name))
          g_hash_table_insert (renamed, entrant->submissions->pdata[s], (gpointer) player->name);
    }
  return renamed;
}

gboolean
lv_desk_commit (LvDeskEdit *edit, GError **error)
{
  LvDesk *self = edit->desk;
  g_autoptr (GHashTable) renamed = list_renamed (self, edit->tournament);
  GHashTableIter each;
  LvSubmission *submission;
  const char *name;

  g_hash_table_iter_init (&each, renamed);
  while (g_hash_table_iter_next (&each, (gpointer *) &submission, (gpointer *) &name))
    if (!lv_desk_store_set_entrant (self->sql, submission, name, error))
      return FALSE;
  if (!lv_desk_store_save_tournament (self->sql, edit->tournament, self->file, error)
      || !lv_transaction_commit (edit->transaction, error))
    return FALSE;
  g_clear_pointer (&edit->transaction, lv_transaction_free);

  g_hash_table_iter_init (&each, renamed);
  while (g_hash_table_iter_next (&each, (gpointer *) &submission, (gpointer *) &name))
    {
      g_free (submission->assigned);
      submission->assigned = g_strdup (name);
    }
  lv_desk_store_back_up (self->sql, self->event, BACKUP_EVERY, NULL);
  adopt (self, g_steal_pointer (&edit->tournament));
  return TRUE;
}

gboolean
lv_desk_store_register (LvDesk *self, GError **error)
{
  g_autoptr (LvDeskEdit) edit = lv_desk_begin (self, error);

  return edit != NULL && lv_desk_commit (edit, error);
}

GPtrArray *
lv_desk_list_strangers (LvDesk *self)
{
  GPtrArray *strangers = g_ptr_array_new ();

  for (guint i = self->tournament->players->len; i < self->entrants->len; i++)
    {
      g_autoptr (GPtrArray) lists = lv_entrant_list_current (self->entrants->pdata[i]);

      if (lists->len > 0)
        g_ptr_array_add (strangers, self->entrants->pdata[i]);
    }
  return strangers;
}

gboolean
lv_desk_enter_strangers (LvDesk *self, GError **error)
{
  g_autoptr (GPtrArray) strangers = lv_desk_list_strangers (self);
  g_autoptr (LvDeskEdit) edit = lv_desk_begin (self, error);

  for (guint i = 0; edit != NULL && i < strangers->len; i++)
    {
      const LvEntrant *entrant = strangers->pdata[i];
      LvSubmission *last = entrant->submissions->pdata[entrant->submissions->len - 1];

      if (lv_register_put (edit->tournament,
                           &(LvPlayer){ .name = entrant->name, .mail = last->address }, error)
          == NULL)
        return FALSE;
    }
  return edit != NULL && lv_desk_commit (edit, error);
}

guint32
lv_desk_get_seed (LvDesk *self)
{
  return g_str_hash (self->event->id) % 1000000;
}

LvStrength
lv_report_get_strength (const LvReport *report)
{
  for (guint i = 0; i < report->n_counters; i++)
    if (report->counters[i].number != NULL && report->counters[i].number->kind == LV_NUMBER_SHARE)
      return (LvStrength){ report->unit_count, report->counters[i].figure.value };
  return (LvStrength){ report->unit_count, report->unit_count };
}

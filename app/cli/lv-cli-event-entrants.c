#include "app/cli/lv-cli-event.h"
#include "core/engine/base/lv-i18n.h"
#include "core/event/tournament/lv-register.h"
#include "core/io/lv-file.h"

static gboolean
add_and_drop (LvTournament *tournament, GStrv added, GStrv dropped, GError **error)
{
  for (guint i = 0; added != NULL && added[i] != NULL; i++)
    if (lv_register_put (tournament, &(LvPlayer){ .name = added[i] }, error) == NULL)
      return FALSE;
  for (guint i = 0; dropped != NULL && dropped[i] != NULL; i++)
    {
      LvPlayer *player = lv_register_find (tournament, dropped[i], error);

      if (player == NULL)
        return FALSE;
      player->dropped = TRUE;
    }
  return TRUE;
}

LvExit
lv_cli_event_entrants (GStrv args)
{
  g_auto (LvDeskCall) call = { 0 };
  g_autofree char *path = NULL;
  g_auto (GStrv) added = NULL;
  g_auto (GStrv) dropped = NULL;
  const GOptionEntry entries[] = {
    { "import", 0, 0, G_OPTION_ARG_FILENAME, &path,
      N_ ("Add or update those in a table with a column “name”"), N_ ("TABLE") },
    { "add", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &added, N_ ("Enter this player"), N_ ("NAME") },
    { "drop", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &dropped, N_ ("Draw this player no more"),
      N_ ("NAME") },
    LV_DESK_FORMAT_ENTRY (call),
    G_OPTION_ENTRY_NULL,
  };
  const LvUsage usage = {
    "event entrants", _ ("EVENT"), _ ("Lists the entrants, after any changes."), entries, 1, 1
  };
  g_autoptr (LvDeskEdit) edit = NULL;
  g_autoptr (GBytes) table = NULL;
  g_auto (LvImportCount) count = { 0 };

  if (!lv_desk_call_begin (&call, &usage, args))
    return LV_EXIT_TROUBLE;
  if (path != NULL || added != NULL || dropped != NULL)
    edit = lv_desk_begin (call.desk, &call.error);
  if (edit != NULL && path != NULL
      && ((table = lv_file_read (path, LV_MAX_IMPORT_BYTES, &call.error)) == NULL
          || !lv_register_import (edit->tournament, table, &count, &call.error)))
    return lv_cli_fail_error (path, call.error);
  if (edit != NULL && add_and_drop (edit->tournament, added, dropped, &call.error))
    lv_desk_commit (edit, &call.error);
  if (call.error == NULL && (count.passed_over != NULL || count.n_updated > 0))
    {
      g_autofree char *text = lv_import_count_dup_text (&count);

      lv_cli_warn ("%s", g_strdelimit (text, "\n", ' '));
    }
  return lv_desk_call_end (&call, LV_PAPERS_ENTRANTS);
}

/* One entrant */

typedef enum
{
  OPTION_NAME,
  OPTION_OTHER_NAMES,
  OPTION_CLUB,
  OPTION_SIDE,
  OPTION_MAIL,
  OPTION_PAID,
  OPTION_CHECKED_IN,
  OPTION_DROPPED,
  OPTION_SPARE,
  OPTION_TABLE,
  OPTION_PENALTY,
  OPTION_ROUND_PENALTY,
  N_OPTIONS,
} Option;

static gboolean
parse_flag (const char *text, gboolean *out, GError **error)
{
  static const LvSettingChoice answers[] = { { "no" }, { "yes" }, { NULL } };
  guint answer = *out;

  if (!lv_setting_parse (answers, text, &answer, error))
    return FALSE;
  *out = answer == 1;
  return TRUE;
}

static gboolean
change (LvTournament *tournament, const LvPlayer *player, char **values, GError **error)
{
  g_auto (GStrv) other_names =
      values[OPTION_OTHER_NAMES] != NULL ? g_strsplit (values[OPTION_OTHER_NAMES], ";", -1) : NULL;
  LvPlayer draft = *player;

  draft.name = values[OPTION_NAME] != NULL ? values[OPTION_NAME] : draft.name;
  draft.other_names = other_names != NULL ? other_names : draft.other_names;
  draft.club = values[OPTION_CLUB] != NULL ? values[OPTION_CLUB] : draft.club;
  draft.side = values[OPTION_SIDE] != NULL ? values[OPTION_SIDE] : draft.side;
  draft.mail = values[OPTION_MAIL] != NULL ? values[OPTION_MAIL] : draft.mail;
  return parse_flag (values[OPTION_PAID], &draft.paid, error)
         && parse_flag (values[OPTION_CHECKED_IN], &draft.checked_in, error)
         && parse_flag (values[OPTION_DROPPED], &draft.dropped, error)
         && parse_flag (values[OPTION_SPARE], &draft.spare, error)
         && lv_cli_parse_number ("--table", values[OPTION_TABLE], 0, LV_MAX_TABLE, &draft.table,
                                 error)
         && (values[OPTION_PENALTY] == NULL
             || lv_score_parse (values[OPTION_PENALTY], &draft.penalty, error))
         && (values[OPTION_ROUND_PENALTY] == NULL
             || lv_score_parse (values[OPTION_ROUND_PENALTY], &draft.round_penalty, error))
         && lv_register_put (tournament, &draft, error) != NULL;
}

LvExit
lv_cli_event_entrant (GStrv args)
{
  g_auto (LvDeskCall) call = { 0 };
  g_autoptr (GPtrArray) values = g_ptr_array_new_with_free_func (g_free);
  char **value = (g_ptr_array_set_size (values, N_OPTIONS), (char **) values->pdata);
  const GOptionArg text = G_OPTION_ARG_FILENAME;
  gboolean remove = FALSE;
  const GOptionEntry entries[] = {
    { "name", 0, 0, text, &value[OPTION_NAME], N_ ("Correct the name; lists and results stay"),
      N_ ("NAME") },
    { "other-names", 0, 0, text, &value[OPTION_OTHER_NAMES], N_ ("By which lists may name them"),
      "a;b" },
    { "club", 0, 0, text, &value[OPTION_CLUB], N_ ("Club"), N_ ("TEXT") },
    { "side", 0, 0, text, &value[OPTION_SIDE], N_ ("Side, if not that of the list’s army"),
      N_ ("TEXT") },
    { "mail", 0, 0, text, &value[OPTION_MAIL], N_ ("Mail address"), N_ ("TEXT") },
    { "paid", 0, 0, text, &value[OPTION_PAID], N_ ("Paid"), "yes|no" },
    { "checked-in", 0, 0, text, &value[OPTION_CHECKED_IN], N_ ("Checked in"), "yes|no" },
    { "dropped", 0, 0, text, &value[OPTION_DROPPED], N_ ("Is drawn no more"), "yes|no" },
    { "spare", 0, 0, text, &value[OPTION_SPARE],
      N_ ("Plays only in place of a bye, and is not ranked"), "yes|no" },
    { "table", 0, 0, text, &value[OPTION_TABLE], N_ ("Always plays at this table; 0 for any"),
      "N" },
    { "penalty", 0, 0, text, &value[OPTION_PENALTY], N_ ("Points off, once"), "N" },
    { "round-penalty", 0, 0, text, &value[OPTION_ROUND_PENALTY], N_ ("Points off, each round"),
      "N" },
    { "remove", 0, 0, G_OPTION_ARG_NONE, &remove, N_ ("Remove someone who has not been drawn") },
    G_OPTION_ENTRY_NULL,
  };
  const LvUsage usage = {
    "event entrant", _ ("EVENT NAME"), _ ("Changes one entrant."), entries, 2, 2
  };
  g_autoptr (LvDeskEdit) edit = NULL;
  const LvPlayer *player;

  if (!lv_desk_call_begin (&call, &usage, args))
    return LV_EXIT_TROUBLE;
  edit = lv_desk_begin (call.desk, &call.error);
  player = edit != NULL ? lv_register_find (edit->tournament, call.operands[1], &call.error) : NULL;
  if (player != NULL
      && (remove ? lv_register_remove (edit->tournament, player->id, &call.error)
                 : change (edit->tournament, player, value, &call.error)))
    lv_desk_commit (edit, &call.error);
  return lv_desk_call_end (&call, LV_PAPERS_ENTRANTS);
}

/* Opening a desk, and getting things in and out of it. */

#include "app/cli/lv-cli-event.h"
#include "core/engine/base/lv-i18n.h"
#include "core/event/desk/lv-desk-file.h"
#include "core/event/desk/lv-desk-papers.h"

static void
wait_for_rest (LvDesk *desk)
{
  while (lv_desk_get_progress (desk) != NULL)
    g_main_context_iteration (NULL, TRUE);
}

gboolean
lv_desk_call_begin (LvDeskCall *self, const LvUsage *usage, GStrv args)
{
  g_autoptr (LvPackStore) packs = lv_pack_store_new (NULL);
  int form, round = 0;

  if ((self->operands = lv_cli_parse (usage, args)) == NULL
      || (form = lv_cli_choose ("--format", self->format, lv_papers_forms)) < 0)
    return FALSE;
  if (!lv_cli_parse_number ("--round", self->round, 1, LV_MAX_ROUNDS, &round, &self->error))
    {
      lv_cli_fail_error (NULL, self->error);
      return FALSE;
    }
  self->papers = (LvPapersOptions){ .form = form, .round = round };
  self->desk = lv_desk_open (self->operands[0], packs, &self->error);
  if (self->desk == NULL)
    {
      lv_cli_fail_error (self->operands[0], self->error);
      return FALSE;
    }
  if (lv_desk_get_old_file (self->desk) != NULL)
    lv_cli_warn (
        _ ("The desk was damaged and has been repaired. Check its lists and results. The old "
           "file is kept as %s."),
        lv_desk_get_old_file (self->desk));
  wait_for_rest (self->desk);
  return TRUE;
}

LvExit
lv_desk_call_end (LvDeskCall *self, LvPapersKind kind)
{
  g_autoptr (GBytes) bytes = NULL;

  self->papers.kind = kind;
  if (self->error == NULL)
    bytes = lv_papers_write (self->desk, &self->papers, &self->error);
  return bytes != NULL ? lv_cli_write ("-", bytes) : lv_cli_fail_error (NULL, self->error);
}

void
lv_desk_call_clear (LvDeskCall *self)
{
  g_free (self->format);
  g_free (self->round);
  g_strfreev (self->operands);
  g_clear_object (&self->desk);
  g_clear_error (&self->error);
}

static void
keep_failure (LvDeskCall *call, const GError *error)
{
  if (call->error == NULL)
    call->error = g_error_copy (error);
}

LvExit
lv_cli_event_add (GStrv args)
{
  const LvUsage usage = { "event add",
                          _ ("EVENT FILE…"),
                          _ ("Adds lists, mails, folders or zips to the event’s desk."),
                          NULL,
                          2,
                          G_MAXUINT };
  g_auto (LvDeskCall) call = { 0 };
  g_autofree char *summary = NULL;

  if (!lv_desk_call_begin (&call, &usage, args))
    return LV_EXIT_TROUBLE;
  for (guint i = 1; call.operands[i] != NULL; i++)
    if (!g_file_test (call.operands[i], G_FILE_TEST_EXISTS))
      return lv_cli_fail (_ ("There is no file “%s”."), call.operands[i]);
  g_signal_connect_swapped (call.desk, "failed", G_CALLBACK (keep_failure), &call);
  lv_desk_add_paths (call.desk, (const char *const *) call.operands + 1);
  wait_for_rest (call.desk);
  summary = lv_desk_dup_summary (call.desk);
  lv_cli_print ("%s\n", summary);
  return call.error == NULL ? LV_EXIT_OK : lv_cli_fail_error (NULL, call.error);
}

static GBytes *
write_export (LvDeskCall *call, const char *output)
{
  guint kind;

  if (g_str_equal (call->operands[1], "desk"))
    return lv_desk_file_write (call->desk, &call->error);
  if (!lv_setting_parse (lv_papers_kinds, call->operands[1], &kind, &call->error))
    return NULL;
  call->papers.kind = kind;
  call->papers.marks_encoding = !g_str_equal (output, "-");
  for (guint form = LV_PAPERS_AS_PDF + 1; call->format == NULL && form-- > 0;)
    if (g_str_has_suffix (output, lv_papers_extensions[form]))
      call->papers.form = form;
  return lv_papers_write (call->desk, &call->papers, &call->error);
}

LvExit
lv_cli_event_export (GStrv args)
{
  g_auto (LvDeskCall) call = { 0 };
  g_autofree char *output = NULL;
  const GOptionEntry entries[] = {
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &call.format,
      N_ ("By default, what the file’s extension says"), "text|json|csv|forum|html|pdf" },
    { "round", 0, 0, G_OPTION_ARG_FILENAME, &call.round, N_ ("Of this round, and not the last"),
      "N" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("Where to write it; by default, standard output"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  const LvUsage usage = {
    "event export",
    _ ("EVENT WHAT"),
    _ ("Writes one of: pack, entrants, draw, slips, tables, standings, lists, results, desk."),
    entries,
    2,
    2
  };
  g_autoptr (GBytes) bytes = NULL;

  if (!lv_desk_call_begin (&call, &usage, args))
    return LV_EXIT_TROUBLE;
  if (output == NULL)
    output = g_strdup ("-");
  bytes = write_export (&call, output);
  if (bytes == NULL)
    return lv_cli_fail_error (NULL, call.error);
  return lv_cli_write (output, bytes);
}

LvExit
lv_cli_event_import (GStrv args)
{
  g_autofree char *output = NULL;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("Where to write the event’s file"),
      N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  const LvUsage usage = {
    "event import",
    _ ("DESK"),
    _ ("Makes an exported desk this computer’s, and prints where its event’s file is. "
       "Any desk that the event had here is kept beside it."),
    entries,
    1,
    1
  };
  g_auto (GStrv) operands = lv_cli_parse (&usage, args);
  g_autoptr (GError) error = NULL;
  g_autofree char *path = NULL;

  if (operands == NULL)
    return LV_EXIT_TROUBLE;
  path = lv_desk_file_install (operands[0], output, &error);
  if (path == NULL)
    return lv_cli_fail_error (operands[0], error);
  lv_cli_print ("%s\n", path);
  return LV_EXIT_OK;
}

#include "app/cli/lv-cli-judge.h"

#include "core/engine/base/lv-i18n.h"
#include "core/event/lv-event-xml.h"

void
lv_judge_options_clear (LvJudgeOptions *self)
{
  g_clear_pointer (&self->pack, g_free);
  g_clear_pointer (&self->event, g_free);
}

gboolean
lv_judge_init (LvJudge *self, const LvJudgeOptions *options)
{
  const char *pack = options != NULL ? options->pack : NULL;
  const char *event = options != NULL ? options->event : NULL;
  g_autoptr (GError) error = NULL;

  if (pack != NULL && event != NULL)
    {
      lv_cli_fail (_ ("An event has its own rule pack, so give --pack or --event, not both."));
      return FALSE;
    }

  self->context.packs = lv_pack_store_new (NULL);
  if (pack != NULL)
    self->context.pack = self->pack = lv_pack_store_resolve (self->context.packs, pack, &error);
  if (event != NULL && (self->event = lv_event_xml_read_file (event, &error)) != NULL)
    {
      self->context.pack = self->event->pack;
      self->context.terms = self->event->terms;
    }

  if (error != NULL)
    lv_cli_fail_error (pack != NULL ? pack : event, error);
  return error == NULL;
}

void
lv_judge_clear (LvJudge *self)
{
  g_clear_object (&self->context.packs);
  g_clear_pointer (&self->pack, lv_pack_unref);
  g_clear_pointer (&self->event, lv_event_unref);
}

LvReport *
lv_cli_load (const char *path, const LvJudgeOptions *options)
{
  g_auto (LvJudge) judge = { 0 };
  g_autoptr (GError) error = NULL;
  LvReport *report;

  if (!lv_judge_init (&judge, options))
    return NULL;
  report = lv_import_check_file (path, &judge.context, &error);
  if (report == NULL)
    lv_cli_fail_error (path, error);
  return report;
}

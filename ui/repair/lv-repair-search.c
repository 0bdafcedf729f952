#include "ui/repair/lv-repair-search.h"

static void
search_free (gpointer data)
{
  LvRepairSearch *search = data;

  g_clear_pointer (&search->found, g_ptr_array_unref);
  g_clear_error (&search->error);
  lv_report_unref (search->report);
  g_free (search);
}

void
lv_repair_search_start (LvTask **task, const LvReport *report, const LvFinding *finding,
                        LvTaskRunFunc run, LvTaskNotifyFunc done, gpointer owner)
{
  const LvTaskInfo info = { run, done, search_free,
                            .order = finding == NULL ? LV_TASK_QUEUED_FIRST : LV_TASK_QUEUED };
  LvRepairSearch *search = g_new (LvRepairSearch, 1);

  *search = (LvRepairSearch){ lv_report_ref (report), finding };
  g_clear_pointer (task, lv_task_free);
  *task = lv_task_start (&info, search, owner);
}

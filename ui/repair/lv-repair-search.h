#pragma once

#include "core/engine/rules/lv-report.h"
#include "core/io/lv-task.h"

G_BEGIN_DECLS

/* The data of a task that searches for repairs or purchases. */
typedef struct
{
  LvReport *report;
  const LvFinding *finding; /* of the report, or NULL */

  /* For the task to fill. */
  GPtrArray *found;
  gboolean gave_up;
  GError *error;
} LvRepairSearch;

/* Frees the task in *@task, if any, and starts one in its place. Searches are queued, so that
 * however many errors a list has, the window keeps a core to itself. One with no @finding is for a
 * dialog, which the player is waiting for, and goes first. */
void lv_repair_search_start (LvTask **task, const LvReport *report, const LvFinding *finding,
                             LvTaskRunFunc run, LvTaskNotifyFunc done, gpointer owner);

G_END_DECLS

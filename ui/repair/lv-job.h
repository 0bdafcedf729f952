#pragma once

#include "core/engine/rules/lv-report.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* A search that runs off the main thread. Jobs take turns on one thread, so that however many
 * errors a list has, the window keeps a core to itself. A job holds no reference to its owner,
 * which cancels it on the way out. */

typedef struct LvJob LvJob;

struct LvJob
{
  LvReport *report;
  const LvFinding *finding; /* of the report, or NULL */
  GCancellable *cancellable;

  /* For the work to fill. */
  GPtrArray *results;
  gboolean gave_up;
  GError *error;
};

typedef void (*LvJobWork) (LvJob *job);
typedef void (*LvJobDone) (gpointer owner, LvJob *job);

/* Cancels the job that *@slot stands for, if any, and starts one in its place. @done is called on
 * the main thread unless the job has been cancelled by then. */
void lv_job_start (GCancellable **slot, const LvReport *report, const LvFinding *finding,
                   LvJobWork work, LvJobDone done, gpointer owner);

void lv_job_cancel (GCancellable **slot);

G_END_DECLS

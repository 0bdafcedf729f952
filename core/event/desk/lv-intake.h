#pragma once

#include "core/event/desk/lv-submission.h"
#include "core/event/lv-event.h"
#include "core/io/lv-task.h"
#include "core/packs/lv-pack-store.h"

G_BEGIN_DECLS

/* Reads and checks submissions in the background, and hands them over in batches. */

typedef struct LvIntake LvIntake;

typedef struct
{
  LvSubmission *submission; /* untouched */
  LvCheckedFile *file;
} LvChecked;

/* Gets what has been checked (LvChecked) since the last call, in order. The total is 0 while
 * folders are being listed. It may free the intake. */
typedef void (*LvIntakeFunc) (gpointer owner, const GPtrArray *batch, LvProgress progress,
                              gboolean finished);

/* Checks the @given submissions (LvSubmission), and then makes and checks one for each file under
 * @paths, other than the event's own. Either may be NULL. */
LvIntake *lv_intake_start (const LvEvent *event, LvPackStore *packs, const GPtrArray *given,
                           const char *const *paths, LvIntakeFunc callback, gpointer owner);

const LvEvent *lv_intake_get_event (const LvIntake *self);

/* Stops the work, waiting only for the files that are being read. */
void lv_intake_free (LvIntake *self);

G_END_DECLS

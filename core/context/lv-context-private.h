#pragma once

#include "core/context/lv-context.h"
#include "core/io/lv-task.h"

G_BEGIN_DECLS

struct _LvContext
{
  GObject parent_instance;

  char *prefix; /* above the program's folder: of the installation, or of the build */
  LvPackStore *packs;
  GSettings *settings;

  guint n_holds;
  LvLibrary *library;
  LvClubWatch *watch;
  GError *library_error;
  GHashTable *collections; /* from the id of a revision, or "", to its LvCollection */

  guint timer;
  guint n_ticks;
  LvTask *backup;       /* NULL unless one is being made */
  gboolean must_verify; /* another thread has met damage */
  guint n_repairs;
  LvRescueReport *repair_report;
};

void lv_context_close_library (LvContext *self);

G_END_DECLS

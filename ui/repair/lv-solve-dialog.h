#pragma once

#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* Shows what the optimiser would do to the open list, lets the player choose among the ways and
 * decline lines, and applies one as a single step of undo. */

#define LV_TYPE_SOLVE_DIALOG (lv_solve_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LvSolveDialog, lv_solve_dialog, LV, SOLVE_DIALOG, AdwWindow)

typedef enum
{
  LV_SOLVE_FIX,   /* Make Legal */
  LV_SOLVE_FILL,  /* Finish to the Limit */
  LV_SOLVE_BUILD, /* Build for Me */
} LvSolveJob;

GtkWindow *lv_solve_dialog_new (LvSession *session, LvSolveJob job);

G_END_DECLS

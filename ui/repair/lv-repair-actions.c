#include "ui/repair/lv-repair-actions.h"

#include "ui/repair/lv-solve-dialog.h"

static void
make_legal (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  gtk_window_present (lv_solve_dialog_new (session, LV_SOLVE_FIX));
}

static void
finish_to_the_limit (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  gtk_window_present (lv_solve_dialog_new (session, LV_SOLVE_FILL));
}

static void
build_for_me (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  gtk_window_present (lv_solve_dialog_new (session, LV_SOLVE_BUILD));
}

void
lv_repair_actions_install (LvSession *session)
{
  static const GActionEntry fix = { "make-legal", make_legal };
  static const GActionEntry spend[] = {
    { "finish-to-the-limit", finish_to_the_limit },
    { "build-for-me", build_for_me },
  };

  lv_session_add_actions (session, LV_NEEDS_ERRORS, &fix, 1);
  lv_session_add_actions (session, LV_NEEDS_POINTS, spend, G_N_ELEMENTS (spend));
}

#include "ui/sheet/lv-sheet-choices.h"

#define BATTLE "sheet-battle"
#define FOR_OPPONENT "sheet-for-opponent"

static GActionGroup *
get_actions (LvSession *session)
{
  return G_ACTION_GROUP (lv_session_get_actions (session));
}

static void
set_states (LvSession *session, const char *battle, gboolean for_opponent)
{
  g_action_group_change_action_state (get_actions (session), BATTLE,
                                      g_variant_new_string (battle != NULL ? battle : ""));
  g_action_group_change_action_state (get_actions (session), FOR_OPPONENT,
                                      g_variant_new_boolean (for_opponent));
}

static void
reset (LvSession *session)
{
  set_states (session, NULL, FALSE);
}

void
lv_sheet_choices_install (LvSession *session)
{
  static const GActionEntry entries[] = {
    { BATTLE, .parameter_type = "s", .state = "''" },
    { FOR_OPPONENT, .state = "false" },
  };

  lv_session_add_actions (session, LV_NEEDS_NOTHING, entries, G_N_ELEMENTS (entries));
  g_signal_connect (session, "document-changed", G_CALLBACK (reset), NULL);
}

LvSheetOptions
lv_sheet_choices_get (LvSession *session)
{
  g_autoptr (GVariant) id = g_action_group_get_action_state (get_actions (session), BATTLE);
  g_autoptr (GVariant) for_opponent =
      g_action_group_get_action_state (get_actions (session), FOR_OPPONENT);
  const char *wanted = g_variant_get_string (id, NULL);
  const LvReport *report = lv_session_get_report (session);
  const LvBattleReport *battle =
      report != NULL && *wanted != '\0' ? lv_report_get_battle (report, wanted) : NULL;

  return (LvSheetOptions){
    .battle = battle != NULL ? battle->rule->entry.id : NULL,
    .paper = lv_context_get_paper (lv_session_get_context (session)),
    .for_opponent = g_variant_get_boolean (for_opponent),
  };
}

void
lv_sheet_choices_set (LvSession *session, const LvSheetOptions *options)
{
  LvContext *context = lv_session_get_context (session);

  set_states (session, options->battle, options->for_opponent);
  if (options->paper != lv_context_get_paper (context))
    g_settings_set_enum (lv_context_get_settings (context), "paper", options->paper);
}

#include "ui/sheet/lv-sheet-choices.h"

#define BATTLE "sheet-battle"
#define KIND "sheet-kind" /* with the width and height of what is cut out */
#define FOR_OPPONENT "sheet-for-opponent"

static GActionGroup *
get_actions (LvSession *session)
{
  return G_ACTION_GROUP (lv_session_get_actions (session));
}

static void
set_states (LvSession *session, const LvSheetOptions *options)
{
  const char *battle = options->battle;

  g_action_group_change_action_state (
      get_actions (session), KIND,
      g_variant_new ("(iii)", options->kind, options->size.width, options->size.height));
  g_action_group_change_action_state (get_actions (session), BATTLE,
                                      g_variant_new_string (battle != NULL ? battle : ""));
  g_action_group_change_action_state (get_actions (session), FOR_OPPONENT,
                                      g_variant_new_boolean (options->for_opponent));
}

static void
reset (LvSession *session)
{
  set_states (session, &(LvSheetOptions){ 0 });
}

void
lv_sheet_choices_install (LvSession *session)
{
  static const GActionEntry entries[] = {
    { BATTLE, .parameter_type = "s", .state = "''" },
    { KIND, .parameter_type = "(iii)", .state = "(0, 0, 0)" },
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
  g_autoptr (GVariant) kind = g_action_group_get_action_state (get_actions (session), KIND);
  LvContext *context = lv_session_get_context (session);
  const char *shown = lv_session_get_shown_battle (session);
  const char *wanted = shown != NULL ? shown : g_variant_get_string (id, NULL);
  const LvReport *report = lv_session_get_report (session);
  const LvBattleReport *battle =
      report != NULL && *wanted != '\0' ? lv_report_get_battle (report, wanted) : NULL;
  LvSheetOptions options = {
    .battle = battle != NULL ? battle->rule->entry.id : NULL,
    .paper = lv_context_get_paper (context),
    .for_opponent = g_variant_get_boolean (for_opponent),
    .large_print = g_settings_get_boolean (lv_context_get_settings (context), "large-print"),
  };

  if (battle == NULL)
    g_variant_get (kind, "(iii)", &options.kind, &options.size.width, &options.size.height);
  if (options.kind == LV_SHEET_PACKING)
    options.collection = lv_context_get_collection_for (context, report);
  return options;
}

void
lv_sheet_choices_set (LvSession *session, const LvSheetOptions *options)
{
  LvContext *context = lv_session_get_context (session);

  set_states (session, options);
  if (options->large_print
      != g_settings_get_boolean (lv_context_get_settings (context), "large-print"))
    g_settings_set_boolean (lv_context_get_settings (context), "large-print", options->large_print);
  if (options->paper != lv_context_get_paper (context))
    g_settings_set_enum (lv_context_get_settings (context), "paper", options->paper);
}

#include "core/engine/battle/lv-plan.h"
#include "core/engine/rules/lv-choices.h"
#include "core/engine/rules/lv-defaults.h"
#include "ui/page/engine/lv-web-engine.h"

typedef struct
{
  const LvReport *report;
  const LvRoster *roster;
  const json_t *json;
  LvPlace place;
  const LvBattleReport *battle;
} Edit;

/* Leaves @text alone unless the edit has @key. */
static void
read_text (const Edit *edit, const char *key, const char **text)
{
  if (lv_json_get_text (edit->json, key) != NULL)
    *text = lv_json_get_text (edit->json, key);
}

static LvRoster *
set_list (const Edit *edit)
{
  LvRoster draft = *edit->roster;
  int limit = lv_json_get_int (edit->json, "limit");

  read_text (edit, "name", &draft.name);
  read_text (edit, "player", &draft.player);
  read_text (edit, "commander", &draft.commander);
  read_text (edit, "notes", &draft.notes);
  if (limit > 0)
    draft.limit = MIN (limit, LV_MAX_LIMIT);
  return lv_roster_new (&draft);
}

/* Under a new id, so that the desk and the library take it for another list. */
static LvRoster *
copy_list (const Edit *edit)
{
  LvRoster draft = *edit->roster;

  draft.id = NULL;
  read_text (edit, "name", &draft.name);
  return lv_roster_new (&draft);
}

static LvRoster *
add_division (const Edit *edit)
{
  const LvPack *pack = edit->report->pack;
  const LvArmy *army = lv_entries_find (pack->armies, lv_json_get_text (edit->json, "army"));
  const LvDivisionType *type =
      army ? lv_entries_find (army->divisions, lv_json_get_text (edit->json, "type")) : NULL;
  g_autoptr (LvDivision) division =
      type ? lv_division_new_default (pack, edit->roster, army, type) : NULL;

  return division ? lv_roster_insert_division (edit->roster, edit->roster->n_divisions, division)
                  : NULL;
}

static LvRoster *
set_division (const Edit *edit)
{
  LvDivision draft = *edit->roster->divisions[edit->place.division];

  read_text (edit, "name", &draft.name);
  read_text (edit, "general", &draft.general);

  g_autoptr (LvDivision) division = lv_division_new (&draft);
  return lv_roster_replace_division (edit->roster, edit->place.division, division);
}

static LvRoster *
copy_division (const Edit *edit)
{
  g_autoptr (LvDivision) copy =
      lv_division_duplicate (edit->roster->divisions[edit->place.division]);

  return lv_roster_insert_division (edit->roster, edit->place.division + 1, copy);
}

static LvRoster *
move_division (const Edit *edit)
{
  guint to = lv_json_get_int (edit->json, "to");

  return to < edit->roster->n_divisions
             ? lv_roster_move_division (edit->roster, edit->place.division, to)
             : NULL;
}

static LvRoster *
remove_division (const Edit *edit)
{
  return lv_roster_remove_division (edit->roster, edit->place.division);
}

static LvRoster *
add_unit (const Edit *edit)
{
  const LvPack *pack = edit->report->pack;
  const LvDivisionReport *division = &edit->report->divisions[edit->place.division];
  const LvUnitType *type = lv_entries_find (pack->types, lv_json_get_text (edit->json, "type"));
  guint slot = lv_json_get_int (edit->json, "slot");
  g_autoptr (LvUnit) unit =
      type != NULL && slot < division->n_slots
          ? lv_unit_new_default (pack, division->is.army, division->slots[slot].slot, type)
          : NULL;

  return unit ? lv_choices_add_unit (edit->report, edit->place.division, slot, unit) : NULL;
}

static LvRoster *
set_unit (const Edit *edit)
{
  LvUnit draft = *lv_roster_get_unit (edit->roster, edit->place);

  read_text (edit, "name", &draft.name);
  read_text (edit, "brigade", &draft.brigade);

  g_autoptr (LvUnit) unit = lv_unit_new (&draft);
  return lv_roster_replace_unit (edit->roster, edit->place, unit);
}

static LvRoster *
choose (const Edit *edit)
{
  guint aspect = lv_json_get_int (edit->json, "aspect");
  g_autoptr (GPtrArray) choices =
      aspect <= LV_ASPECT_UPGRADE ? lv_choices_list (edit->report, edit->place, aspect) : NULL;

  for (guint i = 0; choices != NULL && i < choices->len; i++)
    {
      const LvUnitChoice *choice = choices->pdata[i];

      if (g_strcmp0 (choice->id, lv_json_get_text (edit->json, "id")) == 0)
        return lv_choice_apply (edit->roster, edit->place, choice);
    }
  return NULL;
}

static LvRoster *
copy_unit (const Edit *edit)
{
  g_autoptr (LvUnit) copy = lv_unit_duplicate (lv_roster_get_unit (edit->roster, edit->place));

  return lv_roster_insert_unit (edit->roster,
                                (LvPlace){ edit->place.division, edit->place.unit + 1 }, copy);
}

/* To the end of a Division. */
static LvRoster *
move_unit (const Edit *edit)
{
  guint to = lv_json_get_int (edit->json, "to");

  if (to >= edit->roster->n_divisions || to == edit->place.division)
    return NULL;
  return lv_roster_move_unit (edit->roster, edit->place,
                              (LvPlace){ to, edit->roster->divisions[to]->n_units });
}

static LvRoster *
remove_unit (const Edit *edit)
{
  return lv_roster_remove_unit (edit->roster, edit->place);
}

static LvRoster *
post (const Edit *edit)
{
  guint to = lv_json_get_int (edit->json, "post");

  return to <= LV_POST_FLANK ? lv_plan_post (edit->report, edit->battle, edit->place.division, to)
                             : NULL;
}

static LvRoster *
suggest_plan (const Edit *edit)
{
  g_autoptr (LvSetup) setup = lv_reserves_suggest (edit->report, edit->battle);

  /* With no legal set-up, an empty plan shows how far off it is. */
  return setup != NULL ? lv_plan_adopt (edit->report, edit->battle, setup)
                       : lv_plan_post (edit->report, edit->battle, 0, LV_POST_TABLE);
}

static LvRoster *
clear_plan (const Edit *edit)
{
  return lv_roster_set_plan (edit->roster, edit->battle->rule->entry.id, NULL);
}

typedef enum
{
  NEEDS_NOTHING = 0,
  NEEDS_DIVISION = 1 << 0,
  NEEDS_UNIT = 1 << 1,
  NEEDS_BATTLE = 1 << 2,
} Needs;

static const struct
{
  const char *name;
  Needs needs;
  LvRoster *(*apply) (const Edit *edit);
} edits[] = {
  { "set-list", NEEDS_NOTHING, set_list },
  { "copy-list", NEEDS_NOTHING, copy_list },
  { "add-division", NEEDS_NOTHING, add_division },
  { "set-division", NEEDS_DIVISION, set_division },
  { "copy-division", NEEDS_DIVISION, copy_division },
  { "move-division", NEEDS_DIVISION, move_division },
  { "remove-division", NEEDS_DIVISION, remove_division },
  { "add-unit", NEEDS_DIVISION, add_unit },
  { "set-unit", NEEDS_UNIT, set_unit },
  { "choose", NEEDS_UNIT, choose },
  { "copy-unit", NEEDS_UNIT, copy_unit },
  { "move-unit", NEEDS_UNIT, move_unit },
  { "remove-unit", NEEDS_UNIT, remove_unit },
  { "post", NEEDS_BATTLE | NEEDS_DIVISION, post },
  { "suggest-plan", NEEDS_BATTLE | NEEDS_DIVISION, suggest_plan },
  { "clear-plan", NEEDS_BATTLE, clear_plan },
};

LvRoster *
lv_web_edit (const LvReport *report, const json_t *json)
{
  const char *battle = lv_json_get_text (json, "battle");
  Edit edit = { report, report->roster, json,
                .battle = battle != NULL ? lv_report_get_battle (report, battle) : NULL };
  guint missing = lv_web_read_place (edit.roster, json, &edit.place) ? 0 : NEEDS_UNIT;

  if (edit.place.division >= edit.roster->n_divisions)
    missing |= NEEDS_DIVISION;
  if (edit.battle == NULL)
    missing |= NEEDS_BATTLE;

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    if (g_strcmp0 (edits[i].name, lv_json_get_text (json, "do")) == 0)
      return (edits[i].needs & missing) == 0 ? edits[i].apply (&edit) : NULL;
  return NULL;
}

#include "core/engine/base/lv-i18n.h"
#include "core/print/lv-sheet-private.h"

/* The reserve set-ups: the player's saved plan where there is one, or else the suggestion. */

static void
follow_plan (LvSheet *self, LvSheetSetup *setup)
{
  const LvBattleReport *battle = setup->battle;
  int n = battle->plan_units;

  setup->source = LV_SETUP_SAVED;
  setup->legal = battle->plan_is_legal;
  setup->units = n;
  for (guint i = 0; i < self->n_divisions; i++)
    setup->posts[i] = lv_plan_get_post (battle->plan, self->roster->divisions[i]);

  if (setup->legal)
    setup->summary = lv_sheet_printf (
        self, LV_N ("Saved plan: %d unit held back", "Saved plan: %d units held back", n), n);
  else
    setup->summary = lv_sheet_printf (self,
                                      LV_N ("Saved plan OUT OF BOUNDS: %d unit held back",
                                            "Saved plan OUT OF BOUNDS: %d units held back", n),
                                      n);
}

static void
follow_suggestion (LvSheet *self, LvSheetSetup *setup)
{
  g_autoptr (LvSetup) suggested = lv_reserves_suggest (self->report, setup->battle);

  if (suggested == NULL)
    {
      setup->source = LV_SETUP_NONE;
      setup->summary = _ ("No choice of whole Divisions fits");
      return;
    }

  setup->source = LV_SETUP_SUGGESTED;
  setup->legal = TRUE;
  setup->units = suggested->units;
  for (guint i = 0; i < suggested->divisions->len; i++)
    setup->posts[g_array_index (suggested->divisions, guint, i)] = LV_POST_RESERVE;

  if (suggested->divisions->len == 0)
    setup->summary = _ ("Suggested: all on the table");
  else
    setup->summary = lv_sheet_printf (
        self, LV_N ("Suggested: %d unit held back", "Suggested: %d units held back", setup->units),
        setup->units);
}

static const char *
describe_bounds (LvSheet *self, const LvBattleReport *battle)
{
  const char *roll = NULL;
  const char *bounds = lv_sheet_printf (
      self, LV_N ("Reserve of %d–%d unit", "Reserve of %d–%d units", battle->max_units),
      battle->min_units, battle->max_units);

  if (battle->rule->roll != NULL)
    /* Translators: the die roll that picks a type of battle: "Die 1–2". */
    roll = lv_sheet_printf (self, _ ("Die %s"), battle->rule->roll);
  return lv_sheet_join (self, roll, LV_SEPARATOR, lv_sheet_use (self, bounds, battle->standing));
}

void
lv_sheet_add_setup (LvSheet *self, const LvBattleReport *battle, gboolean withheld)
{
  LvSheetSetup setup = {
    .battle = battle,
    .posts = lv_sheet_take (self, g_new0 (LvPost, self->n_divisions)),
    .title = lv_pack_name (self->report->pack, battle->rule),
    .bounds = describe_bounds (self, battle),
  };

  /* The suggestion is withheld too: it is what a player with no saved plan will follow. */
  if (withheld)
    setup.source = LV_SETUP_WITHHELD;
  else if (battle->plan != NULL)
    follow_plan (self, &setup);
  else
    follow_suggestion (self, &setup);
  g_array_append_val (self->setups, setup);
}

char *
lv_sheet_dup_placed (const LvSheet *self, const LvSheetSetup *setup, LvPost post)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < self->n_divisions; i++)
    if (setup->posts[i] == post)
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", self->divisions[i].title);
  return g_string_free (names, names->len == 0);
}

const char *
lv_sheet_setup_get_heading (const LvSheetSetup *setup, LvPost post)
{
  if (post == LV_POST_FLANK)
    return _ ("Flank march");
  if (post == LV_POST_RESERVE)
    return _ ("In reserve");
  if (setup->source == LV_SETUP_NONE || setup->source == LV_SETUP_WITHHELD)
    return _ ("Order of battle");
  return _ ("On the table");
}

#include "core/engine/battle/lv-plan.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/model/lv-edit.h"
#include "core/engine/rules/lv-labels.h"

LvPost
lv_plan_get_post (const LvPlan *plan, const LvDivision *division)
{
  if (plan == NULL || !g_strv_contains (plan->divisions, division->id))
    return LV_POST_TABLE;
  return g_strv_contains (plan->flank, division->id) ? LV_POST_FLANK : LV_POST_RESERVE;
}

static LvPost *
dup_posts (const LvReport *report, const LvBattleReport *battle)
{
  LvPost *posts = g_new (LvPost, report->roster->n_divisions);

  for (guint i = 0; i < report->roster->n_divisions; i++)
    posts[i] = lv_plan_get_post (battle->plan, report->roster->divisions[i]);
  return posts;
}

static LvRoster *
save_posts (const LvReport *report, const LvBattleReport *battle, const LvPost *posts)
{
  const LvRoster *roster = report->roster;
  g_autofree const char **held = g_new0 (const char *, roster->n_divisions + 1);
  g_autofree const char **flank = g_new0 (const char *, roster->n_divisions + 1);
  LvPlan draft = battle->plan != NULL ? *battle->plan : (LvPlan){ battle->rule->entry.id };
  guint n_held = 0;
  guint n_flank = 0;

  for (guint i = 0; i < roster->n_divisions; i++)
    {
      if (posts[i] != LV_POST_TABLE)
        held[n_held++] = roster->divisions[i]->id;
      if (posts[i] == LV_POST_FLANK)
        flank[n_flank++] = roster->divisions[i]->id;
    }
  draft.divisions = held;
  draft.flank = flank;

  g_autoptr (LvPlan) plan = lv_plan_new (&draft);
  return lv_roster_set_plan (roster, plan->battle, plan);
}

LvRoster *
lv_plan_post (const LvReport *report, const LvBattleReport *battle, guint division, LvPost post)
{
  g_return_val_if_fail (division < report->roster->n_divisions, NULL);

  g_autofree LvPost *posts = dup_posts (report, battle);
  posts[division] = post;
  return save_posts (report, battle, posts);
}

/* Where @setup puts a Division that is now at @post. */
static LvPost
post_under (const LvReport *report, const LvSetup *setup, guint division, LvPost post)
{
  if (!lv_setup_holds (setup, division))
    return LV_POST_TABLE;
  if (post == LV_POST_FLANK && lv_pack_holds (report->pack, report->pack->reserves->flank_if))
    return LV_POST_FLANK;
  return LV_POST_RESERVE;
}

LvRoster *
lv_plan_adopt (const LvReport *report, const LvBattleReport *battle, const LvSetup *setup)
{
  g_autofree LvPost *posts = dup_posts (report, battle);

  for (guint i = 0; i < report->roster->n_divisions; i++)
    posts[i] = post_under (report, setup, i, posts[i]);
  return save_posts (report, battle, posts);
}

gboolean
lv_plan_follows (const LvReport *report, const LvBattleReport *battle, const LvSetup *setup)
{
  for (guint i = 0; i < report->roster->n_divisions; i++)
    {
      LvPost post = lv_plan_get_post (battle->plan, report->roster->divisions[i]);

      if (post != post_under (report, setup, i, post))
        return FALSE;
    }
  return battle->plan != NULL;
}

const LvCounter *
lv_plan_get_flank_number (const LvReport *report, guint division)
{
  const LvDivisionReport *of = &report->divisions[division];

  return lv_counters_find (of->counters, of->n_counters, report->pack->reserves->flank_number);
}

static char *
dup_share (LvShare share)
{
  if (share.denominator == 0)
    return NULL;
  return g_strdup_printf ("%d/%d", share.numerator, share.denominator);
}

char *
lv_plan_dup_arithmetic (const LvReport *report, const LvBattleReport *battle)
{
  g_autofree char *least = dup_share (battle->rule->at_least);
  g_autofree char *most = dup_share (battle->rule->at_most);
  int n = report->reserve_units;
  int min = battle->min_units;
  int max = battle->max_units;

  if (least != NULL && most != NULL)
    return g_strdup_printf (LV_N ("Between %s and %s of %d unit: %d to %d in reserve.",
                                  "Between %s and %s of %d units: %d to %d in reserve.", n),
                            least, most, n, min, max);
  if (least != NULL)
    /* Translators: %s is a fraction, such as 1/3. */
    return g_strdup_printf (LV_N ("At least %s of %d unit: %d to %d in reserve.",
                                  "At least %s of %d units: %d to %d in reserve.", n),
                            least, n, min, max);
  if (most != NULL)
    return g_strdup_printf (LV_N ("At most %s of %d unit: %d to %d in reserve.",
                                  "At most %s of %d units: %d to %d in reserve.", n),
                            most, n, min, max);
  return g_strdup (_ ("Any number of units may be in reserve."));
}

char *
lv_plan_dup_bounds (const LvReport *report, const LvBattleReport *battle)
{
  g_autofree char *text = lv_plan_dup_arithmetic (report, battle);

  if (!lv_standing_needs_notice (battle->standing))
    return g_steal_pointer (&text);
  return g_strdup_printf ("%s (%s)", text, lv_standing_get_label (battle->standing));
}

char *
lv_plan_dup_battle (const LvReport *report, const LvBattleReport *battle)
{
  const char *name = lv_pack_name (report->pack, battle->rule);

  if (battle->rule->roll == NULL)
    return g_strdup (name);
  /* Translators: a type of battle, and the die roll that picks it. */
  return g_strdup_printf (_ ("%s (roll %s)"), name, battle->rule->roll);
}

char *
lv_plan_dup_state (const LvReport *report, const LvBattleReport *battle)
{
  int held = battle->plan_units;

  if (held < battle->min_units)
    return g_strdup_printf (
        LV_N ("%d unit in reserve: %d too few", "%d units in reserve: %d too few", held), held,
        battle->min_units - held);
  if (held > battle->max_units)
    return g_strdup_printf (
        LV_N ("%d unit in reserve: %d too many", "%d units in reserve: %d too many", held), held,
        held - battle->max_units);
  if (held > 0 && held == report->reserve_units)
    return g_strdup (_ ("The whole army in reserve: legal, but nothing is on the table"));
  return g_strdup_printf (LV_N ("%d unit in reserve: legal", "%d units in reserve: legal", held),
                          held);
}

gboolean
lv_plan_needs_warning (const LvReport *report, const LvBattleReport *battle)
{
  int held = battle->plan_units;

  return held < battle->min_units || held > battle->max_units
         || (held > 0 && held == report->reserve_units);
}

char *
lv_plan_dup_cost (const LvReport *report, const LvBattleReport *battle)
{
  gboolean needs_some = battle->min_units > 0;
  g_autoptr (GPtrArray) best = lv_reserves_rank (
      report, battle, NULL, needs_some ? LV_RANK_FEWEST_UNITS : LV_RANK_MOST_HELD, 1);
  int bound = needs_some ? battle->min_units : battle->max_units;

  if (best->len == 0)
    return g_strdup (_ ("No choice of whole Divisions gives a legal reserve."));

  const LvSetup *nearest = g_ptr_array_index (best, 0);
  if (nearest->units == bound)
    return NULL;
  if (needs_some)
    return g_strdup_printf (
        LV_N ("This battle needs %d unit in reserve; your smallest legal choice is %d.",
              "This battle needs %d units in reserve; your smallest legal choice is %d.", bound),
        bound, nearest->units);
  return g_strdup_printf (
      LV_N ("This battle allows %d unit in reserve; your largest legal choice is %d.",
            "This battle allows %d units in reserve; your largest legal choice is %d.", bound),
      bound, nearest->units);
}

char *
lv_plan_dup_count (guint64 count)
{
  if (count > LV_MAX_CHOICES)
    return g_strdup (_ ("Too many legal set-ups to count"));

  /* Plural rules look only at the last digits, and gettext's count may be 32 bits wide. */
  const guint64 million = 1000000;
  g_autofree char *number = g_strdup_printf ("%" G_GUINT64_FORMAT, count);
  return g_strdup_printf (LV_N ("%s legal set-up", "%s legal set-ups",
                                count > million ? count % million + million : count),
                          number);
}

char *
lv_plan_dup_strength (const LvReport *report, int units, int points)
{
  g_autofree char *in_units = g_strdup_printf (LV_N ("%d unit", "%d units", units), units);

  if (!report->pack->has_points)
    return g_steal_pointer (&in_units);
  /* Translators: %s is “7 units”. */
  return g_strdup_printf (LV_N ("%s, %d point", "%s, %d points", points), in_units, points);
}

char *
lv_setup_dup_names (const LvSetup *self, const LvReport *report, guint max_names)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  guint n = self->divisions->len;
  guint named = n > max_names ? max_names - 1 : n;

  if (n == 0)
    return g_strdup (_ ("Nothing in reserve"));

  for (guint i = 0; i < named; i++)
    g_ptr_array_add (names,
                     lv_label_dup_division (report, g_array_index (self->divisions, guint, i)));
  if (named < n)
    /* Translators: this ends a list of Divisions. */
    g_ptr_array_add (names, g_strdup_printf (LV_N ("%u other", "%u others", n - named), n - named));
  g_ptr_array_add (names, NULL);
  return lv_text_join_and ((const char *const *) names->pdata);
}

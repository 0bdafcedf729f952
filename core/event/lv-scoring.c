#include "core/event/lv-scoring.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"

const LvSettingChoice lv_systems[] = {
  [LV_SYSTEM_SWISS] = { "swiss", N_ ("Swiss"), N_ ("Like scores meet, and no pair meets twice.") },
  [LV_SYSTEM_ALL_PLAY_ALL] = { "all-play-all", N_ ("All play all"), N_ ("Every pair meets once.") },
  [LV_SYSTEM_BY_HAND] = { "by-hand", N_ ("By hand"), N_ ("The organiser chooses who meets whom.") },
  { NULL },
};

const LvSettingChoice lv_schemes[] = {
  [LV_SCHEME_WIN_DRAW_LOSS] = { "win-draw-loss", N_ ("Win, draw, loss"),
                                N_ ("Fixed points for a win, a draw and a loss.") },
  [LV_SCHEME_25_0] = { "25-0", N_ ("25–0, after Field of Glory"),
                       N_ ("Up to 10 for your share left, up to 10 for the enemy’s share lost, and "
                           "5 for winning. Shares are of the break point; the loser has lost "
                           "all.") },
  [LV_SCHEME_130] = { "130", N_ ("130, after Dadi & Piombo"),
                      N_ ("The winner has 130 less his percentage lost, and the loser that "
                          "percentage. A draw gives 20 plus the percentage destroyed. Percentages "
                          "are of the break point.") },
  { NULL },
};

const LvSettingChoice lv_tie_breaks[] = {
  [LV_TIE_BREAK_OPPONENTS] = { "opponents", N_ ("Opponents’ scores") },
  [LV_TIE_BREAK_MARGIN] = { "margin", N_ ("Margin") },
  [LV_TIE_BREAK_DESTROYED] = { "destroyed", N_ ("Units destroyed") },
  [LV_TIE_BREAK_WINS] = { "wins", N_ ("Wins") },
  { NULL },
};

static const LvSettingChoice firsts[] = { { "scores" }, { "sides" }, { NULL } };

gboolean
lv_setting_parse (const LvSettingChoice *choices, const char *key, guint *out, GError **error)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autofree char *all = NULL;

  for (guint i = 0; choices[i].key != NULL; i++)
    g_ptr_array_add (keys, (gpointer) choices[i].key);
  if (key == NULL || g_ptr_array_find_with_equal_func (keys, key, g_str_equal, out))
    return TRUE;
  all = lv_text_join_or ((const char *const *) keys->pdata);
  return lv_fail (error, LV_ERROR_INVALID, 0, _ ("There is no “%s”. Choose %s."), key, all);
}

/* Scores */

gboolean
lv_score_parse (const char *text, int *out, GError **error)
{
  gboolean is_number = g_regex_match_simple ("^\\s*-?[0-9]+([.,][0-9]0*)?\\s*$", text, 0, 0);
  g_autofree char *plain = g_strdelimit (g_strdup (text), ",", '.');
  double tenths = g_ascii_strtod (plain, NULL) * LV_POINT;

  if (!is_number || ABS (tenths) > LV_MAX_SCORE)
    return lv_fail (error, LV_ERROR_INVALID, 0,
                    _ ("“%s” is not a score. Write a number up to %d, with at most one decimal."),
                    text, LV_MAX_SCORE / LV_POINT);
  *out = (int) (tenths < 0 ? tenths - 0.5 : tenths + 0.5);
  return TRUE;
}

char *
lv_score_dup_text (int score)
{
  if (score % LV_POINT == 0)
    return g_strdup_printf ("%d", score / LV_POINT);
  return g_strdup_printf ("%s%d.%d", score < 0 ? "-" : "", ABS (score) / LV_POINT,
                          ABS (score) % LV_POINT);
}

/* Settings */

LvScoring
lv_scoring_get_usual (LvScheme scheme)
{
  static const int byes[LV_N_SCHEMES] = { 3, 20, 100 };

  return (LvScoring){ .scheme = scheme,
                      .win = 3 * LV_POINT,
                      .draw = LV_POINT,
                      .bye = byes[scheme] * LV_POINT,
                      .tie_breaks = { LV_TIE_BREAK_OPPONENTS, LV_TIE_BREAK_MARGIN },
                      .n_tie_breaks = 2 };
}

static gboolean
parse_points (const char *text, LvScoring *out, GError **error)
{
  g_auto (GStrv) points = g_strsplit (text, "/", -1);

  if (g_strv_length (points) != 3)
    return lv_fail (error, LV_ERROR_INVALID, 0,
                    _ ("Write the points for a win, a draw and a loss as 3/1/0, not “%s”."), text);
  return lv_score_parse (points[0], &out->win, error)
         && lv_score_parse (points[1], &out->draw, error)
         && lv_score_parse (points[2], &out->loss, error);
}

static gboolean
parse_tie_breaks (const char *text, LvScoring *out, GError **error)
{
  g_autofree char *spaced = g_strdelimit (g_strdup (text), ",", ' ');
  g_auto (GStrv) keys = lv_text_split_words (spaced);
  gboolean used[LV_N_TIE_BREAKS] = { FALSE };

  out->n_tie_breaks = 0;
  for (guint i = 0, kind = 0; keys[i] != NULL; i++)
    {
      if (!lv_setting_parse (lv_tie_breaks, keys[i], &kind, error))
        return FALSE;
      if (!used[kind])
        out->tie_breaks[out->n_tie_breaks++] = kind;
      used[kind] = TRUE;
    }
  return TRUE;
}

gboolean
lv_scoring_parse (const LvScoringTexts *texts, LvScoring *out, GError **error)
{
  guint system = 0, first = 0, scheme = 0;

  if (!lv_setting_parse (lv_systems, texts->system, &system, error)
      || !lv_setting_parse (firsts, texts->first, &first, error)
      || !lv_setting_parse (lv_schemes, texts->scheme, &scheme, error))
    return FALSE;
  *out = lv_scoring_get_usual (scheme);
  out->system = system;
  out->sides_first = first == 1;
  if (texts->points != NULL && !parse_points (texts->points, out, error))
    return FALSE;
  if (scheme == LV_SCHEME_WIN_DRAW_LOSS)
    out->bye = out->win;
  return (texts->bye == NULL || lv_score_parse (texts->bye, &out->bye, error))
         && (texts->tie_breaks == NULL || parse_tie_breaks (texts->tie_breaks, out, error));
}

static char *
dup_points (const LvScoring *self)
{
  g_autofree char *win = lv_score_dup_text (self->win);
  g_autofree char *draw = lv_score_dup_text (self->draw);
  g_autofree char *loss = lv_score_dup_text (self->loss);

  return g_strjoin ("/", win, draw, loss, NULL);
}

void
lv_scoring_write (const LvScoring *self, LvScoringTexts *out)
{
  const char *keys[LV_N_TIE_BREAKS + 1] = { NULL };

  for (guint i = 0; i < self->n_tie_breaks; i++)
    keys[i] = lv_tie_breaks[self->tie_breaks[i]].key;
  *out = (LvScoringTexts){
    g_strdup (lv_systems[self->system].key), g_strdup (firsts[self->sides_first].key),
    g_strdup (lv_schemes[self->scheme].key), dup_points (self),
    lv_score_dup_text (self->bye),           g_strjoinv (" ", (GStrv) keys)
  };
}

void
lv_scoring_texts_clear (LvScoringTexts *self)
{
  g_free (self->system);
  g_free (self->first);
  g_free (self->scheme);
  g_free (self->points);
  g_free (self->bye);
  g_free (self->tie_breaks);
}

gboolean
lv_scoring_is_default (const LvScoring *self)
{
  LvScoring usual = lv_scoring_get_usual (LV_SCHEME_WIN_DRAW_LOSS);

  return self->system == usual.system && !self->sides_first && self->scheme == usual.scheme
         && self->win == usual.win && self->draw == usual.draw && self->loss == usual.loss
         && self->bye == usual.bye && self->n_tie_breaks == usual.n_tie_breaks
         && memcmp (self->tie_breaks, usual.tie_breaks, usual.n_tie_breaks * sizeof (LvTieBreak))
                == 0;
}

char *
lv_scoring_dup_text (const LvScoring *self)
{
  GString *text = g_string_new (NULL);
  g_autofree char *points = dup_points (self);
  g_autofree char *bye = lv_score_dup_text (self->bye);
  const char *labels[LV_N_TIE_BREAKS + 1] = { NULL };
  g_autofree char *tie_breaks = NULL;

  g_string_printf (text, _ ("Rounds: %s. %s"), _ (lv_systems[self->system].label),
                   _ (lv_systems[self->system].explanation));
  if (self->sides_first && self->system == LV_SYSTEM_SWISS)
    g_string_append_printf (text, " %s", _ ("Opposite sides come before like scores."));
  g_string_append_c (text, '\n');
  if (self->scheme == LV_SCHEME_WIN_DRAW_LOSS)
    g_string_append_printf (text, _ ("Scoring: %s for a win, a draw and a loss."), points);
  else
    g_string_append_printf (text, _ ("Scoring: %s. %s"), _ (lv_schemes[self->scheme].label),
                            _ (lv_schemes[self->scheme].explanation));
  g_string_append_printf (g_string_append_c (text, '\n'), _ ("A bye scores %s."), bye);

  for (guint i = 0; i < self->n_tie_breaks; i++)
    labels[i] = _ (lv_tie_breaks[self->tie_breaks[i]].label);
  tie_breaks = g_strjoinv (", ", (GStrv) labels);
  if (self->n_tie_breaks > 0)
    g_string_append_printf (g_string_append_c (text, '\n'), _ ("Tie-breaks, in order: %s"),
                            tie_breaks);
  return g_string_free (text, FALSE);
}

/* Results */

gboolean
lv_result_is_win (const LvResult *self, guint seat)
{
  if (self->ending == LV_ENDING_POINTS)
    return self->points[seat] > self->points[1 - seat];
  return self->ending == (seat == 0 ? LV_ENDING_FIRST_WON : LV_ENDING_SECOND_WON);
}

static gboolean
is_broken (const LvResult *self, guint seat)
{
  return self->armies[seat].loses_at > 0 && self->lost[seat] >= self->armies[seat].loses_at;
}

gboolean
lv_result_check (const LvResult *self, const LvScoring *scoring, const char *const names[2],
                 GError **error)
{
  if (self->ending == LV_ENDING_NONE || self->ending == LV_ENDING_POINTS)
    return TRUE;
  for (guint seat = 0; seat < 2; seat++)
    {
      int units = self->armies[seat].units;

      if (units > 0 && self->lost[seat] > units)
        return lv_fail (error, LV_ERROR_INVALID, 0,
                        _ ("%s cannot have lost %d units: the list has only %d."), names[seat],
                        self->lost[seat], units);
      if (units == 0 && scoring->scheme != LV_SCHEME_WIN_DRAW_LOSS
          && !lv_result_is_win (self, 1 - seat) && self->lost[seat] > 0)
        return lv_fail (error, LV_ERROR_INVALID, 0,
                        _ ("%s has no list at the desk, so the break point is not known. Add the "
                           "list, or give the result as points."),
                        names[seat]);
      if (is_broken (self, seat) && !is_broken (self, 1 - seat)
          && !lv_result_is_win (self, 1 - seat))
        return lv_fail (error, LV_ERROR_INVALID, 0,
                        _ ("%s lost %d units and the army loses at %d, so %s has won. Check the "
                           "losses, or give the result as points."),
                        names[seat], self->lost[seat], self->armies[seat].loses_at,
                        names[1 - seat]);
    }
  return TRUE;
}

/* The losses as a percentage of the break point. A beaten army has lost all, however it was beaten.
 */
static int
get_percent_lost (const LvResult *self, guint seat)
{
  int limit = self->armies[seat].loses_at;

  if (lv_result_is_win (self, 1 - seat) || is_broken (self, seat))
    return 100;
  return limit > 0 ? (200 * self->lost[seat] + limit) / (2 * limit) : 0;
}

int
lv_result_get_score (const LvResult *self, const LvScoring *scoring, guint seat)
{
  gboolean won = lv_result_is_win (self, seat);
  gboolean lost = lv_result_is_win (self, 1 - seat);
  int own = get_percent_lost (self, seat);
  int enemy = get_percent_lost (self, 1 - seat);

  if (self->ending == LV_ENDING_NONE)
    return 0;
  if (self->ending == LV_ENDING_POINTS)
    return self->points[seat];
  if (scoring->scheme == LV_SCHEME_25_0)
    return (100 - own + enemy) * LV_POINT / 10 + (won ? 5 * LV_POINT : 0);
  if (scoring->scheme == LV_SCHEME_130)
    return (won ? 130 - own : lost ? enemy : 20 + enemy) * LV_POINT;
  return won ? scoring->win : lost ? scoring->loss : scoring->draw;
}

char *
lv_result_dup_text (const LvResult *self, const LvScoring *scoring)
{
  g_autofree char *first = lv_score_dup_text (lv_result_get_score (self, scoring, 0));
  g_autofree char *second = lv_score_dup_text (lv_result_get_score (self, scoring, 1));

  return self->ending != LV_ENDING_NONE ? g_strjoin (" – ", first, second, NULL) : NULL;
}

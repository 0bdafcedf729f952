#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* How an event's games are drawn and scored. Scores are whole numbers of tenths of a point. */

#define LV_POINT 10
#define LV_MAX_SCORE (10000 * LV_POINT)

typedef enum
{
  LV_SYSTEM_SWISS,
  LV_SYSTEM_ALL_PLAY_ALL,
  LV_SYSTEM_BY_HAND,
  LV_N_SYSTEMS,
} LvSystem;

typedef enum
{
  LV_SCHEME_WIN_DRAW_LOSS,
  LV_SCHEME_25_0,
  LV_SCHEME_130,
  LV_N_SCHEMES,
} LvScheme;

typedef enum
{
  LV_TIE_BREAK_OPPONENTS,
  LV_TIE_BREAK_MARGIN,
  LV_TIE_BREAK_DESTROYED,
  LV_TIE_BREAK_WINS,
  LV_N_TIE_BREAKS,
} LvTieBreak;

/* One value of those enumerations. */
typedef struct
{
  const char *key;   /* in files and commands; NULL ends a table */
  const char *label; /* marked with N_(), as is the next */
  const char *explanation;
} LvSettingChoice;

extern const LvSettingChoice lv_systems[], lv_schemes[], lv_tie_breaks[];

/* Leaves @out alone if @key is NULL. Fails, naming the choices, if it is none of them. */
gboolean lv_setting_parse (const LvSettingChoice *choices, const char *key, guint *out,
                           GError **error);

typedef struct
{
  LvSystem system;
  gboolean sides_first; /* opposite sides matter more than like scores */
  LvScheme scheme;
  int win; /* these three are for LV_SCHEME_WIN_DRAW_LOSS */
  int draw;
  int loss;
  int bye;
  LvTieBreak tie_breaks[LV_N_TIE_BREAKS];
  guint n_tie_breaks;
} LvScoring;

/* A Swiss event with @scheme's usual figures. */
LvScoring lv_scoring_get_usual (LvScheme scheme);

/* The settings as a file or command gives them. Each may be NULL. */
typedef struct
{
  char *system;
  char *first; /* "scores" or "sides" */
  char *scheme;
  char *points; /* "3/1/0" */
  char *bye;
  char *tie_breaks; /* with spaces or commas between */
} LvScoringTexts;

gboolean lv_scoring_parse (const LvScoringTexts *texts, LvScoring *out, GError **error);
void lv_scoring_write (const LvScoring *self, LvScoringTexts *out);
void lv_scoring_texts_clear (LvScoringTexts *self);

/* Whether @self is what an event has unless it says otherwise. */
gboolean lv_scoring_is_default (const LvScoring *self);

/* The draw, the scoring, the bye and the tie-breaks in words, a line for each. */
char *lv_scoring_dup_text (const LvScoring *self);

/* Reads "12", "12.5" or "12,5". */
gboolean lv_score_parse (const char *text, int *out, GError **error);

/* "12" or "12.5" in every language, since it also goes into files. */
char *lv_score_dup_text (int score);

typedef enum
{
  LV_ENDING_NONE, /* not played yet */
  LV_ENDING_FIRST_WON,
  LV_ENDING_SECOND_WON,
  LV_ENDING_DRAW,
  LV_ENDING_POINTS, /* all that is known is what each scored */
  LV_N_ENDINGS,
} LvEnding;

/* An army as it was played. It is kept with the result, so that a later list changes no score. */
typedef struct
{
  int units;    /* 0 if there was no list */
  int loses_at; /* the units lost that lose it the game */
} LvStrength;

typedef struct
{
  LvEnding ending;
  int points[2]; /* only with LV_ENDING_POINTS */
  int lost[2];
  LvStrength armies[2];
} LvResult;

/* Fails, saying why, if the game of the players with @names cannot have ended so. */
gboolean lv_result_check (const LvResult *self, const LvScoring *scoring,
                          const char *const names[2], GError **error);

/* What the player in @seat, 0 or 1, scores. */
int lv_result_get_score (const LvResult *self, const LvScoring *scoring, guint seat);

gboolean lv_result_is_win (const LvResult *self, guint seat);

/* "20 – 5"; NULL if the game has not been played. */
char *lv_result_dup_text (const LvResult *self, const LvScoring *scoring);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LvScoringTexts, lv_scoring_texts_clear)

G_END_DECLS

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The everyday English, French and German words that show how a list's own words hang together. The
 * game's words are in its pack. */

typedef enum
{
  LV_CUE_NONE,
  LV_CUE_FILLER,
  LV_CUE_OF,      /* a name may follow */
  LV_CUE_OF_THE,  /* after a number, some of those already listed */
  LV_CUE_ARTICLE, /* "a battery" */
  LV_CUE_AND,
  LV_CUE_PLUS,
  LV_CUE_WITH,
  LV_CUE_WITHOUT,
  LV_CUE_INCLUDING,
  LV_CUE_EXCEPT,
  LV_CUE_UNLESS,
  LV_CUE_ALL,
  LV_CUE_EVERYTHING,
  LV_CUE_REST,
  LV_CUE_EACH,
  LV_CUE_SAME,
  LV_CUE_VERB, /* "is", "has" */
  LV_CUE_CHAT, /* found in sentences, and not in lists */
  LV_CUE_NOT,
  LV_CUE_MAYBE,
  LV_CUE_CHANGE,
  LV_CUE_ADD,
  LV_CUE_REVISED,
  LV_CUE_POSTSCRIPT,
  LV_CUE_UNIT,
  LV_CUE_QUANTITY,
  LV_CUE_TIMES,
  LV_CUE_NUMBERED, /* "No. 5" */
  LV_CUE_DIVISION,
  LV_CUE_ALLY,
  LV_CUE_LED_BY,
  LV_CUE_GENERAL,
  LV_CUE_LEADER, /* of the army or of a Division, by where he stands */
  LV_CUE_COMMANDER,
  LV_CUE_POINTS,
  LV_CUE_TOTAL,
  LV_CUE_SUBTOTAL,
  LV_CUE_LIMIT,
  LV_CUE_LIST,
  LV_CUE_AGAINST, /* the army that follows is somebody else's */
  LV_CUE_GREETING,
  LV_CUE_FAREWELL,
  LV_CUE_AUTHOR, /* the player's name follows */
  LV_CUE_CLUB,
  LV_CUE_EVENT,
  LV_CUE_NUMBER,  /* "two" */
  LV_CUE_ORDINAL, /* "second" */
  LV_N_CUES,
} LvCue;

typedef guint64 LvCues;
#define LV_CUES(name) ((LvCues) 1 << LV_CUE_##name)

/* @forms has commas between them, as LvWord's text does. @value is that of a number or ordinal. */
typedef void (*LvCueFunc) (const char *forms, LvCue cue, int value, gpointer data);

void lv_cues_foreach (LvCueFunc func, gpointer data);

/* Whether @letters, straight after a number, make it an ordinal. */
gboolean lv_is_ordinal_ending (const char *letters);

G_END_DECLS

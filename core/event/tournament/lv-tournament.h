#pragma once

#include "core/event/lv-scoring.h"

G_BEGIN_DECLS

/* Who has entered an event, who meets whom, and how their games ended. It is a plain value: the
 * desk stores it, and hands out a copy to edit. */

#define LV_MAX_ROUNDS 99
#define LV_MAX_TABLE 999

typedef struct
{
  int id; /* from 1, and kept whatever else changes */
  const char *name;
  GStrv other_names; /* by which lists may name them */
  const char *club;  /* these three may be NULL */
  const char *side;
  const char *mail;
  gboolean paid;
  gboolean checked_in;
  gboolean dropped;
  gboolean spare;    /* plays only where there would be a bye, and is not ranked */
  int table;         /* always the same one; or 0 */
  int penalty;       /* taken off the score once... */
  int round_penalty; /* ...and for each round played */

  const char *drawn_side; /* not stored: `side`, or else that of their list's army; or NULL */
} LvPlayer;

/* A game, or a bye. */
typedef struct
{
  int table;      /* 0 for a bye */
  int players[2]; /* ids; the second is 0 for a bye */
  LvResult result;
} LvPairing;

typedef struct
{
  guint32 seed;
  GArray *pairings; /* LvPairing, by table and with any bye last */
} LvRound;

typedef struct
{
  GPtrArray *players; /* LvPlayer, by id */
  GPtrArray *rounds;  /* LvRound */
  GPtrArray
      *file_names; /* those in the event's file that have been entered, and may since have gone */
} LvTournament;

#define lv_round_get_pairing(round, index) (&g_array_index ((round)->pairings, LvPairing, index))
#define lv_pairing_is_bye(pairing) ((pairing)->players[1] == 0)

LvTournament *lv_tournament_new (void);
void lv_tournament_free (LvTournament *self);

/* A copy, with its texts cleaned. */
LvPlayer *lv_player_copy (const LvPlayer *draft);
void lv_player_free (LvPlayer *self);

/* NULL if there is none. */
LvPlayer *lv_tournament_get_player (const LvTournament *self, int id);

/* Rounds are numbered from 1. Fails if it has not been drawn. */
LvRound *lv_tournament_get_round (const LvTournament *self, guint number, GError **error);
LvRound *lv_tournament_add_round (LvTournament *self, guint32 seed);

/* Takes back the last round. Fails if it has a result. */
gboolean lv_tournament_remove_round (LvTournament *self, GError **error);

/* The game or bye of the player with @id, or NULL. @seat may be NULL. */
LvPairing *lv_round_find (const LvRound *self, int id, guint *seat);

guint lv_round_count_games (const LvRound *self);
guint lv_round_count_results (const LvRound *self);
void lv_round_sort (LvRound *self);

/* Sets or corrects the result of the game of @first and @second, which is given in that order.
 * LV_ENDING_NONE takes it back. Fails if they do not meet in round @number, or if it is impossible.
 */
gboolean lv_tournament_set_result (LvTournament *self, const LvScoring *scoring, guint number,
                                   int first, int second, const LvResult *result, GError **error);

/* Gives the player with @id the @seat of the pairing at @index. Whoever had that seat takes the
 * player's old one, or sits out if there was none. Fails if either game has a result. */
gboolean lv_tournament_seat (LvTournament *self, guint number, guint index, guint seat, int id,
                             GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvTournament, lv_tournament_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvPlayer, lv_player_free)

G_END_DECLS

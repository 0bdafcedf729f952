#include "core/event/tournament/lv-draw.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/event/tournament/lv-clashes.h"
#include "core/event/tournament/lv-placings.h"
#include "core/solve/lv-pairs.h"

/* Wide enough that two draws hardly ever have the same luck. */
#define MOST_LUCK 1000000

typedef enum
{
  WISH_FIRST_BYE,
  WISH_LOW_SCORE_BYE,
  WISH_NO_REMATCH,
  WISH_LIKE_SCORES,
  WISH_OTHER_CLUB,
  WISH_OTHER_SIDE,
  WISH_LOW_RANK_BYE,
  WISH_SCHEDULE,
  WISH_LUCK,
} Wish;

typedef struct
{
  const LvPlayer *player;
  int score;
  guint rank;
  int byes;
  guint place; /* in the circle of an all-play-all */
} Entry;

/* The entries are in the order of their ids. With an odd number, the index after the last stands
 * for the bye. */
typedef struct
{
  GArray *entries;
  guint n; /* even */
  GArray *wishes;
  int *meetings; /* n by n, as is the next */
  int *luck;
  guint n_places; /* even */
  guint n_earlier;
  int lowest_score;
} Draw;

static void
draw_clear (Draw *self)
{
  g_array_unref (self->entries);
  g_array_unref (self->wishes);
  g_free (self->meetings);
  g_free (self->luck);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Draw, draw_clear)

static Entry *
get_entry (const Draw *self, guint index)
{
  return index < self->entries->len ? &g_array_index (self->entries, Entry, index) : NULL;
}

/* The circle method: the last place stays, and meets whoever is opposite itself. */
static gboolean
is_scheduled (const Draw *self, guint a, guint b)
{
  guint last = self->n_places - 1;

  return (a + (b == last ? a : b)) % last == self->n_earlier % last;
}

static gint64
get_bye_cost (const Draw *self, Wish wish, const Entry *entry)
{
  switch (wish)
    {
    case WISH_FIRST_BYE:
      return entry->byes;
    case WISH_LOW_SCORE_BYE:
      return entry->score - self->lowest_score;
    case WISH_LOW_RANK_BYE:
      return G_MAXUINT16 - entry->rank;
    default:
      return 0;
    }
}

static gint64
get_cost (guint criterion, guint first, guint second, gconstpointer data)
{
  const Draw *self = data;
  Wish wish = g_array_index (self->wishes, Wish, criterion);
  const Entry *a = get_entry (self, first);
  const Entry *b = get_entry (self, second);

  if (wish == WISH_LUCK)
    return self->luck[first * self->n + second];
  if (b == NULL)
    return get_bye_cost (self, wish, a);
  switch (wish)
    {
    case WISH_NO_REMATCH:
      return self->meetings[first * self->n + second];
    case WISH_LIKE_SCORES:
      return (gint64) (a->score - b->score) * (a->score - b->score);
    case WISH_OTHER_CLUB:
      return lv_players_share_club (a->player, b->player);
    case WISH_OTHER_SIDE:
      return lv_players_share_side (a->player, b->player);
    case WISH_SCHEDULE:
      return !is_scheduled (self, a->place, b->place);
    default:
      return 0;
    }
}

#define ADD_WISHES(self, ...)                                                                      \
  g_array_append_vals ((self)->wishes, (Wish[]){ __VA_ARGS__ },                                    \
                       sizeof ((Wish[]){ __VA_ARGS__ }) / sizeof (Wish))

static void
list_wishes (Draw *self, const LvScoring *scoring)
{
  if (scoring->system == LV_SYSTEM_ALL_PLAY_ALL)
    ADD_WISHES (self, WISH_NO_REMATCH, WISH_SCHEDULE, WISH_FIRST_BYE);
  else if (self->n_earlier == 0)
    ADD_WISHES (self, WISH_OTHER_CLUB, WISH_OTHER_SIDE);
  else if (scoring->sides_first)
    ADD_WISHES (self, WISH_FIRST_BYE, WISH_LOW_SCORE_BYE, WISH_NO_REMATCH, WISH_OTHER_SIDE,
                WISH_LIKE_SCORES, WISH_OTHER_CLUB, WISH_LOW_RANK_BYE);
  else
    ADD_WISHES (self, WISH_FIRST_BYE, WISH_LOW_SCORE_BYE, WISH_NO_REMATCH, WISH_LIKE_SCORES,
                WISH_OTHER_CLUB, WISH_OTHER_SIDE, WISH_LOW_RANK_BYE);
  ADD_WISHES (self, WISH_LUCK);
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return ((const LvPlacing *) a)->player->id - ((const LvPlacing *) b)->player->id;
}

static void
list_entries (Draw *self, const LvTournament *tournament, const LvScoring *scoring)
{
  g_autoptr (GArray) placings = lv_placings_list (tournament, scoring);
  gboolean all_whole = TRUE;

  /* Those who have dropped keep their places, so that the others' schedule holds. */
  g_array_sort (placings, compare_ids);
  for (guint i = 0; i < placings->len; i++)
    {
      const LvPlacing *placing = &g_array_index (placings, LvPlacing, i);

      if (!placing->player->dropped)
        g_array_append_vals (self->entries,
                             &(Entry){ placing->player, placing->score, placing->rank, 0, i }, 1);
      all_whole &= placing->score % LV_POINT == 0;
    }
  self->n_places = placings->len + placings->len % 2;
  self->n = self->entries->len + self->entries->len % 2;
  self->lowest_score = G_MAXINT;
  for (guint i = 0; i < self->entries->len; i++)
    {
      /* Small numbers are kinder to the solver. */
      get_entry (self, i)->score /= all_whole ? LV_POINT : 1;
      self->lowest_score = MIN (self->lowest_score, get_entry (self, i)->score);
    }
}

static void
count_meetings (Draw *self, const LvTournament *tournament, const LvRound *round)
{
  for (guint a = 0; a < self->entries->len; a++)
    {
      Entry *entry = get_entry (self, a);
      guint seat;
      const LvPairing *pairing = lv_round_find (round, entry->player->id, &seat);

      if (pairing == NULL)
        continue;
      entry->byes += lv_pairing_is_bye_for (pairing, tournament, entry->player->id);
      for (guint b = 0; b < self->entries->len; b++)
        self->meetings[a * self->n + b] +=
            get_entry (self, b)->player->id == pairing->players[1 - seat];
    }
}

static void
prepare (Draw *self, const LvTournament *tournament, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed_array ((guint32[]){ seed, self->n_earlier }, 2);
  gsize size = (gsize) self->n * self->n;

  self->meetings = g_new0 (int, size);
  self->luck = g_new (int, size);
  for (gsize i = 0; i < size; i++)
    self->luck[i] = g_rand_int_range (rand, 0, MOST_LUCK);
  for (guint i = 0; i < tournament->rounds->len; i++)
    count_meetings (self, tournament, tournament->rounds->pdata[i]);
}

/* To be changed by hand: the entrants two by two. */
static guint *
pair_in_order (guint n)
{
  guint *partners = g_new (guint, n);

  for (guint i = 0; i < n; i++)
    partners[i] = i ^ 1;
  return partners;
}

static int
find_spare (const LvTournament *tournament)
{
  for (guint i = 0; i < tournament->players->len; i++)
    {
      const LvPlayer *player = tournament->players->pdata[i];

      if (player->spare && !player->dropped)
        return player->id;
    }
  return 0;
}

/* Until the tables are chosen, a game's is the sum of its players' ranks. */
static void
fill_round (const Draw *self, const guint *partners, gboolean allow_rematch, int spare,
            LvRound *round)
{
  for (guint i = 0; i < self->entries->len; i++)
    {
      const Entry *a = get_entry (self, i);
      const Entry *b = get_entry (self, partners[i]);
      LvPairing pairing = { .players = { a->player->id, b != NULL ? b->player->id : spare } };

      if (b != NULL && (b->rank < a->rank || (b->rank == a->rank && b < a)))
        continue;
      if (!lv_pairing_is_bye (&pairing))
        pairing.table = b != NULL ? (int) (a->rank + b->rank) : G_MAXUINT16;
      if (allow_rematch || self->meetings[i * self->n + partners[i]] == 0)
        g_array_append_val (round->pairings, pairing);
    }
  lv_round_sort (round);
}

static gboolean
have_all_met (const Draw *self)
{
  for (guint a = 0; a < self->entries->len; a++)
    for (guint b = 0; b < a; b++)
      if (self->meetings[a * self->n + b] == 0)
        return FALSE;
  return TRUE;
}

static gboolean
check_is_over (const LvTournament *self, const LvRound *last, GError **error)
{
  g_autoptr (GPtrArray) tables = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *numbers = NULL;
  const LvPairing *open = NULL;

  for (guint i = 0; i < lv_round_count_games (last); i++)
    if (lv_round_get_pairing (last, i)->result.ending == LV_ENDING_NONE)
      {
        open = lv_round_get_pairing (last, i);
        g_ptr_array_add (tables, g_strdup_printf ("%d", open->table));
      }
  if (open == NULL)
    return TRUE;
  if (tables->len == 1)
    return lv_fail (error, LV_ERROR_INVALID, 0,
                    _ ("Round %u is not over: table %d (%s against %s) has no result."),
                    self->rounds->len, open->table,
                    lv_tournament_get_player (self, open->players[0])->name,
                    lv_tournament_get_player (self, open->players[1])->name);
  numbers = lv_text_join_and ((const char *const *) tables->pdata);
  return lv_fail (error, LV_ERROR_INVALID, 0, _ ("Round %u is not over: tables %s have no result."),
                  self->rounds->len, numbers);
}

static gboolean
check_is_ready (const LvTournament *self, const LvScoring *scoring, guint n_entries, GError **error)
{
  const LvRound *last = lv_tournament_get_round (self, self->rounds->len, NULL);

  if (last != NULL && scoring->system == LV_SYSTEM_SWISS && !check_is_over (self, last, error))
    return FALSE;
  if (n_entries < 2)
    return lv_fail (error, LV_ERROR_INVALID, 0, _ ("A round needs at least two entrants."));
  if (n_entries > LV_MAX_DRAWN || self->rounds->len >= LV_MAX_ROUNDS)
    return lv_fail (error, LV_ERROR_TOO_LARGE, 0,
                    _ ("Livret draws at most %d players and %d rounds."), LV_MAX_DRAWN,
                    LV_MAX_ROUNDS);
  return TRUE;
}

gboolean
lv_tournament_draw (LvTournament *self, const LvScoring *scoring, guint32 seed, GError **error)
{
  g_auto (Draw) draw = { .entries = g_array_new (FALSE, FALSE, sizeof (Entry)),
                         .wishes = g_array_new (FALSE, FALSE, sizeof (Wish)),
                         .n_earlier = self->rounds->len };
  gboolean all_play_all = scoring->system == LV_SYSTEM_ALL_PLAY_ALL;
  g_autofree guint *partners = NULL;

  list_entries (&draw, self, scoring);
  if (!check_is_ready (self, scoring, draw.entries->len, error))
    return FALSE;
  prepare (&draw, self, seed);
  if (all_play_all && have_all_met (&draw))
    return lv_fail (error, LV_ERROR_INVALID, 0,
                    _ ("Everyone has been drawn against everyone else."));

  list_wishes (&draw, scoring);
  partners = scoring->system == LV_SYSTEM_BY_HAND
                 ? pair_in_order (draw.n)
                 : lv_pairs_find (draw.n, draw.wishes->len, get_cost, &draw);
  if (partners == NULL)
    return lv_fail (error, LV_ERROR_INVALID, 0,
                    _ ("The solver failed on this round. Amend the event to draw it by hand."));
  fill_round (&draw, partners, !all_play_all, find_spare (self),
              lv_tournament_add_round (self, seed));
  lv_tournament_choose_tables (self);
  return TRUE;
}

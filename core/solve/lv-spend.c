#include "core/solve/lv-spend.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/rules/lv-prices.h"
#include "core/solve/lv-proposals.h"
#include "core/solve/lv-remedies.h"
#include "core/solve/lv-search.h"
#include "core/solve/lv-steps.h"

/* In units checked; see lv-search.h. */
#define EFFORT 1000000

#define IMPROVEMENTS (LV_MOVE_REGRADE | LV_MOVE_RESIZE | LV_MOVE_TAKE_UPGRADE | LV_MOVE_SWAP)

/* A bonus is not worth more steps than this. */
#define MAX_STEPS_FOR_BONUS 4

typedef struct
{
  LvSearch *search;
  const LvAttempt *start;
  GPtrArray *offers;
} Shop;

static void
offer_free (gpointer data)
{
  LvOffer *offer = data;

  g_free (offer->gain);
  lv_repair_free (offer->repair);
  g_free (offer);
}

static int
points_left (const LvReport *report)
{
  return report->limit - report->points.value;
}

/* "Battle bonus +1", or NULL if @after has no greater bonus. */
static char *
dup_gain (const LvReport *before, const LvReport *after)
{
  for (guint i = 0; i < before->n_counters; i++)
    {
      const LvCounter *counter = &after->counters[i];
      int gain = counter->figure.value - before->counters[i].figure.value;

      if (!lv_number_is_bonus (counter->number) || gain <= 0)
        continue;

      const char *name = lv_pack_name (after->pack, counter->number);
      g_autofree char *amount = lv_label_dup_signed (gain);
      if (lv_standing_needs_notice (counter->figure.standing))
        return g_strdup_printf ("%s %s (%s)", name, amount,
                                lv_standing_get_label (counter->figure.standing));
      return g_strdup_printf ("%s %s", name, amount);
    }
  return NULL;
}

static gboolean
offers_the_same (gconstpointer first, gconstpointer second)
{
  const LvOffer *a = first;
  const LvOffer *b = second;

  return a->division == b->division && g_str_equal (a->repair->sentence, b->repair->sentence);
}

/* @kind is what the offer is unless it earns a bonus. */
static void
add_offer (Shop *shop, const LvAttempt *attempt, LvOfferKind kind, int division)
{
  const LvReport *before = shop->start->report;
  LvOffer *offer = g_new0 (LvOffer, 1);

  offer->gain = dup_gain (before, attempt->report);
  offer->kind = offer->gain != NULL ? LV_OFFER_BONUS : kind;
  offer->division = division;
  offer->repair =
      lv_repair_new (before, attempt->report, offer->gain != NULL ? LV_NOWHERE : division);

  if ((kind == LV_OFFER_BONUS
       && (offer->gain == NULL || offer->repair->steps->len > MAX_STEPS_FOR_BONUS))
      || g_ptr_array_find_with_equal_func (shop->offers, offer, offers_the_same, NULL))
    offer_free (offer);
  else
    g_ptr_array_add (shop->offers, offer);
}

static gboolean
is_worth_trying (const LvMove *move, const LvReport *report)
{
  const LvSize *usual = lv_pack_get_default_size (report->pack);
  const LvSubject *is = &move->is;
  LvFigure price;

  if (move->points > points_left (report))
    return FALSE;
  if (move->kind == LV_MOVE_ADD_UNIT)
    return is->size == usual
           || !lv_price_unit (report->pack, is->army->entry.id, is->type, is->grade, usual, &price)
           || price.value > points_left (report);
  return move->points > 0 || (move->kind & (LV_MOVE_ADD_DIVISION | LV_MOVE_TAKE_UPGRADE));
}

static void
offer_moves (Shop *shop, const GArray *moves, int division)
{
  for (guint i = 0; i < moves->len && !shop->search->gave_up; i++)
    {
      const LvMove *move = &g_array_index (moves, LvMove, i);
      g_autoptr (LvAttempt) attempt = is_worth_trying (move, shop->start->report)
                                          ? lv_search_try (shop->search, shop->start, move)
                                          : NULL;

      if (attempt != NULL && attempt->distance.next == NULL && points_left (attempt->report) >= 0)
        add_offer (shop, attempt, move->kind & IMPROVEMENTS ? LV_OFFER_UPGRADE : LV_OFFER_ADDITION,
                   division);
    }
}

static GArray *
propose_within (const LvReport *report, guint division)
{
  GArray *moves = lv_moves_new ();

  lv_propose_for_division (moves, report, division, LV_MOVE_ADD_UNIT);
  for (guint i = 0; i < report->roster->divisions[division]->n_units; i++)
    {
      LvPlace place = { division, i };

      if (lv_roster_get_unit (report->roster, place)->name != NULL
              ? lv_unit_is_known (report, place)
              : lv_unit_stands_for_its_kind (report, place))
        lv_propose_for_unit (moves, report, place, IMPROVEMENTS);
    }
  return moves;
}

static int
count_qualified (const LvReport *report, guint division, const LvNumber *rule)
{
  return lv_report_count_units (report, &report->divisions[division], rule->units);
}

static gboolean
loses_a_bonus (const LvReport *before, const LvReport *after)
{
  g_autofree char *loss = dup_gain (after, before);

  return loss != NULL;
}

static int
compare_prices (gconstpointer first, gconstpointer second)
{
  const LvMove *a = first;
  const LvMove *b = second;

  return (a->points + a->cost) - (b->points + b->cost);
}

/* @from with one more unit that counts towards @rule in @division, by the cheapest way. */
static LvAttempt *
qualify_one_more (LvSearch *search, const LvAttempt *from, guint division, const LvNumber *rule)
{
  const LvReport *report = from->report;
  g_autoptr (GArray) moves = propose_within (report, division);

  lv_propose_arrivals (moves, report, division);
  g_array_sort (moves, compare_prices);
  for (guint i = 0; i < moves->len && !search->gave_up; i++)
    {
      const LvMove *move = &g_array_index (moves, LvMove, i);
      g_autoptr (LvAttempt) next =
          move->upgrade != NULL || lv_subject_matches (&move->is, report->pack, rule->units)
              ? lv_search_try (search, from, move)
              : NULL;

      if (next != NULL && next->distance.next == NULL && !loses_a_bonus (report, next->report)
          && count_qualified (next->report, division, rule)
                 > count_qualified (report, division, rule))
        return g_steal_pointer (&next);
    }
  return NULL;
}

static void
offer_bonus (Shop *shop, guint division, const LvNumber *rule)
{
  const LvReport *report = shop->start->report;
  int missing = rule->per - count_qualified (report, division, rule);

  if (missing <= 0
      || !lv_subject_matches (&report->divisions[division].is, report->pack, rule->divisions))
    return;

  g_autoptr (LvAttempt) attempt = lv_search_start (shop->search);
  for (; missing > 0 && attempt != NULL; missing--)
    lv_attempt_replace (&attempt, qualify_one_more (shop->search, attempt, division, rule));
  if (attempt == NULL)
    return;

  /* The savings must not undo the bonus that they pay for. */
  shop->search->spared_division = report->roster->divisions[division]->id;
  if (lv_search_save_points (shop->search, &attempt, LV_MOVES_TUNING))
    add_offer (shop, attempt, LV_OFFER_BONUS, (int) division);
  shop->search->spared_division = NULL;
}

static int
compare_offers (gconstpointer first, gconstpointer second)
{
  const LvOffer *a = *(LvOffer *const *) first;
  const LvOffer *b = *(LvOffer *const *) second;

  if (a->kind != LV_OFFER_BONUS || b->kind != LV_OFFER_BONUS)
    return (b->kind == LV_OFFER_BONUS) - (a->kind == LV_OFFER_BONUS);
  return a->repair->points.value - b->repair->points.value;
}

static void
fill_shop (Shop *shop)
{
  const LvReport *report = shop->start->report;
  g_autoptr (GArray) new_divisions = lv_moves_new ();

  for (guint n = 0; n < report->n_counters; n++)
    for (guint d = 0;
         lv_number_is_bonus (report->counters[n].number) && d < report->roster->n_divisions; d++)
      offer_bonus (shop, d, report->counters[n].number);

  for (guint d = 0; d < report->roster->n_divisions && !shop->search->gave_up; d++)
    {
      g_autoptr (GArray) moves = propose_within (report, d);

      offer_moves (shop, moves, (int) d);
    }

  lv_propose_new_divisions (new_divisions, report);
  offer_moves (shop, new_divisions, LV_NOWHERE);
  g_ptr_array_sort (shop->offers, compare_offers);
}

GPtrArray *
lv_offers_find (const LvReport *report, GCancellable *cancellable, gboolean *gave_up)
{
  GPtrArray *offers = g_ptr_array_new_with_free_func (offer_free);
  g_auto (LvSearch) search = { .loss_cost = LV_LOSS_LAST_RESORT,
                               .effort = EFFORT,
                               .cancellable = cancellable };

  if (report->limit > 0 && points_left (report) >= 0)
    {
      search.origin = lv_search_prepare (report);
      search.goal = lv_goal_new_no_worse (search.origin, NULL);

      g_autoptr (LvAttempt) start = lv_search_start (&search);
      fill_shop (&(Shop){ &search, start, offers });
    }

  if (gave_up != NULL)
    *gave_up = search.gave_up;
  return offers;
}

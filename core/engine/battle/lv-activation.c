#include "core/engine/battle/lv-activation.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"

/* By Hall's theorem, k units can act just when, for every face f, the dice above f number at least
 * k - able[f]. So the chance is a walk over the faces from the highest down, counting the dice so
 * far and dropping the counts that fall short.
 *
 * The faces of n dice come up as independent Poisson counts do, given that those total n. Weighting
 * by Poisson terms therefore makes every step the same convolution, and keeps clear of factorials.
 */

/* A weight that is less than this part of the greatest cannot show in a double's sum. */
#define NEGLIGIBLE 1e-20

#define NEVER (LV_DIE_FACES + 1)

typedef struct
{
  const LvActivation *activation;
  const double *weights; /* of each count of one face, from `first` to `last` */
  int first;
  int last;
  double total; /* the weight of all rolls */
} Odds;

gboolean
lv_pack_has_activation (const LvPack *pack)
{
  return pack->activation != NULL && pack->activation->stat != NULL;
}

/* The least face that activates @unit, or NEVER. */
static int
needs_of (const LvReport *report, const LvUnitReport *unit)
{
  const char *text = lv_subject_get_stat (&unit->is, report->pack, report->pack->activation->stat);
  int needs;

  if (!unit->counts || text == NULL || !lv_text_to_int (text, G_MININT, G_MAXINT, &needs))
    return NEVER;
  return CLAMP (needs, 1, NEVER);
}

static void
weigh_counts (Odds *odds, double *weights)
{
  int pool = odds->activation->pool;
  double mean = (double) pool / LV_DIE_FACES;

  odds->first = odds->last = pool / LV_DIE_FACES;
  weights[odds->first] = 1;
  for (; odds->first > 0 && weights[odds->first] > NEGLIGIBLE; odds->first--)
    weights[odds->first - 1] = weights[odds->first] * odds->first / mean;
  for (; odds->last < pool && weights[odds->last] > NEGLIGIBLE; odds->last++)
    weights[odds->last + 1] = weights[odds->last] * mean / (odds->last + 1);
  odds->weights = weights;
}

/* The weight of the rolls that let @k units act. */
static double
weigh_rolls (const Odds *odds, int k)
{
  int pool = odds->activation->pool;
  g_autofree double *so_far = g_new0 (double, pool + 1); /* by the number of dice above the face */

  so_far[0] = 1;
  for (int face = LV_DIE_FACES; face > 0; face--)
    {
      double *next = g_new0 (double, pool + 1);

      for (int above = MAX (k - odds->activation->able[face], 0); above <= pool; above++)
        {
          /* The lowest face takes all the dice that are left. */
          int first = face == 1 ? MAX (odds->first, pool - above) : odds->first;
          int last = so_far[above] > NEGLIGIBLE ? MIN (odds->last, pool - above) : -1;

          for (int count = first; count <= last; count++)
            next[above + count] += so_far[above] * odds->weights[count];
        }
      g_free (so_far);
      so_far = next;
    }
  return so_far[pool];
}

/* Fills in the chances between two that are known. They never rise, so a level stretch is free. */
static void
fill_between (const Odds *odds, double *at_least, int low, int high)
{
  int middle = (low + high) / 2;

  if (middle == low)
    return;
  if (at_least[low] - at_least[high] < 1e-15)
    at_least[middle] = at_least[low];
  else
    {
      double chance = weigh_rolls (odds, middle) / odds->total;

      at_least[middle] = CLAMP (chance, at_least[high], at_least[low]);
    }
  fill_between (odds, at_least, low, middle);
  fill_between (odds, at_least, middle, high);
}

static void
work_out_odds (LvActivation *self)
{
  g_autofree double *weights = g_new0 (double, self->pool + 1);
  Odds odds = { self };

  weigh_counts (&odds, weights);
  odds.total = weigh_rolls (&odds, 0);

  self->at_least = g_new0 (double, self->units + 2);
  self->at_least[0] = 1;
  fill_between (&odds, self->at_least, 0, self->able[LV_DIE_FACES] + 1);
  for (int k = 1; k <= self->units; k++)
    self->expected += self->at_least[k];
}

LvActivation *
lv_activation_new (const LvReport *report)
{
  g_return_val_if_fail (lv_pack_has_activation (report->pack), NULL);

  const char *condition = report->pack->activation->commanders_if;
  LvActivation *self = g_new0 (LvActivation, 1);

  for (guint d = 0; d < report->roster->n_divisions; d++)
    for (guint u = 0; u < report->roster->divisions[d]->n_units; u++)
      {
        const LvUnitReport *unit = &report->divisions[d].units[u];

        self->units += unit->counts ? 1 : 0;
        for (int face = needs_of (report, unit); face <= LV_DIE_FACES; face++)
          self->able[face]++;
      }
  if (lv_pack_holds (report->pack, condition))
    self->commanders = (int) report->roster->n_divisions + 1;
  self->pool = self->units + self->commanders;
  self->standing = lv_pack_get_condition_standing (report->pack, condition);
  work_out_odds (self);
  return self;
}

void
lv_activation_free (LvActivation *self)
{
  if (self == NULL)
    return;
  g_free (self->at_least);
  g_free (self);
}

char *
lv_activation_dup_pool (const LvActivation *self)
{
  g_autofree char *text =
      self->commanders > 0
          ? g_strdup_printf (LV_N ("%d die: %d for units and %d for commanders",
                                   "%d dice: %d for units and %d for commanders", self->pool),
                             self->pool, self->units, self->commanders)
          : g_strdup_printf (LV_N ("%d die, one for each unit and none for commanders",
                                   "%d dice, one for each unit and none for commanders",
                                   self->pool),
                             self->pool);

  if (!lv_standing_needs_notice (self->standing))
    return g_steal_pointer (&text);
  return g_strdup_printf ("%s (%s)", text, lv_standing_get_label (self->standing));
}

char *
lv_activation_dup_mean (const LvActivation *self)
{
  return g_strdup_printf (LV_N ("On average %.2f of %d unit can act.",
                                "On average %.2f of %d units can act.", self->units),
                          self->expected, self->units);
}

char *
lv_activation_dup_chance (const LvActivation *self, int k)
{
  const double step = 0.1;
  double percent = 100 * self->at_least[k];
  const char *sign = "";

  if (k > self->able[1] && percent > 100 - step)
    {
      sign = ">";
      percent = 100 - step;
    }
  else if (k <= self->able[LV_DIE_FACES] && percent < step)
    {
      sign = "<";
      percent = step;
    }
  /* Translators: a percentage; %s is “<”, “>” or nothing. */
  return g_strdup_printf (_ ("%s%.1f%%"), sign, percent);
}

void
lv_activation_get_range (const LvActivation *self, int max_rows, int *first, int *last)
{
  *first = 1;
  *last = self->units;
  while (*last - *first >= max_rows)
    if (1 - self->at_least[*first] < self->at_least[*last] + 1e-12)
      ++*first;
    else
      --*last;
}

GArray *
lv_activation_read_dice (const LvActivation *self, const char *text, GError **error)
{
  g_autofree char *spaced = g_utf8_make_valid (text, -1);
  g_auto (GStrv) words = lv_text_split_words (g_strdelimit (spaced, ",;", ' '));
  g_autoptr (GArray) dice = g_array_new (FALSE, FALSE, sizeof (int));

  for (GStrv word = words; word != NULL && *word != NULL; word++)
    {
      int die;

      if (!lv_text_to_int (*word, 1, LV_DIE_FACES, &die))
        {
          g_autofree char *shown = lv_text_clean_line (*word);

          lv_fail (error, LV_ERROR_INVALID, 0,
                   _ ("“%s” is not a roll of a die. Give numbers from 1 to %d, with commas or "
                      "spaces between them."),
                   shown != NULL ? shown : "", LV_DIE_FACES);
          return NULL;
        }
      g_array_append_val (dice, die);
    }

  if (dice->len > (guint) self->pool)
    {
      lv_fail (error, LV_ERROR_INVALID, 0,
               LV_N ("That is %u die, but the pool has only %d.",
                     "That is %u dice, but the pool has only %d.", dice->len),
               dice->len, self->pool);
      return NULL;
    }
  return g_steal_pointer (&dice);
}

GArray *
lv_activation_assign (const LvReport *report, const GArray *dice)
{
  g_autoptr (GArray) units = g_array_new (FALSE, FALSE, sizeof (LvOrder));
  GArray *orders = g_array_new (FALSE, FALSE, sizeof (LvOrder));
  int left[LV_DIE_FACES + 1] = { 0 };

  for (guint i = 0; i < dice->len; i++)
    left[g_array_index (dice, int, i)]++;
  for (guint d = 0; d < report->roster->n_divisions; d++)
    for (guint u = 0; u < report->roster->divisions[d]->n_units; u++)
      {
        LvOrder order = { { d, u }, needs_of (report, &report->divisions[d].units[u]) };

        g_array_append_val (units, order);
      }

  /* A die that a harder unit can use is of no more use to an easier one, so this loses nothing. */
  for (int needs = LV_DIE_FACES; needs > 0; needs--)
    for (guint i = 0; i < units->len; i++)
      {
        LvOrder *order = &g_array_index (units, LvOrder, i);

        for (int face = needs; order->needs == needs && order->die == 0 && face <= LV_DIE_FACES;
             face++)
          if (left[face] > 0)
            {
              left[face]--;
              order->die = face;
            }
      }

  for (guint i = 0; i < units->len; i++)
    if (g_array_index (units, LvOrder, i).die != 0)
      g_array_append_val (orders, g_array_index (units, LvOrder, i));
  return orders;
}

GArray *
lv_activation_list_takers (const LvReport *report, int die)
{
  GArray *takers = g_array_new (FALSE, FALSE, sizeof (LvOrder));

  for (guint d = 0; d < report->roster->n_divisions; d++)
    for (guint u = 0; u < report->roster->divisions[d]->n_units; u++)
      {
        LvOrder order = { { d, u }, needs_of (report, &report->divisions[d].units[u]), die };

        if (order.needs <= die)
          g_array_append_val (takers, order);
      }
  return takers;
}

GArray *
lv_activation_deal (const LvReport *report, const GArray *dice)
{
  g_autoptr (GArray) orders = lv_activation_assign (report, dice);
  GArray *deal = g_array_new (FALSE, FALSE, sizeof (LvOrder));

  for (guint i = 0; i < dice->len; i++)
    {
      LvOrder order = { .die = g_array_index (dice, int, i) };

      for (guint j = 0; order.needs == 0 && j < orders->len; j++)
        if (g_array_index (orders, LvOrder, j).die == order.die)
          {
            order = g_array_index (orders, LvOrder, j);
            g_array_remove_index (orders, j);
          }
      g_array_append_val (deal, order);
    }
  return deal;
}

void
lv_deal_give (GArray *deal, guint index, const LvOrder *taker)
{
  LvOrder *given = &g_array_index (deal, LvOrder, index);
  LvOrder loser = *given;

  for (guint i = 0; taker != NULL && i < deal->len; i++)
    {
      LvOrder *had = &g_array_index (deal, LvOrder, i);

      if (had->needs > 0 && had->place.division == taker->place.division
          && had->place.unit == taker->place.unit)
        *had = (LvOrder){ loser.place, loser.needs <= had->die ? loser.needs : 0, had->die };
    }
  *given = taker != NULL ? *taker : (LvOrder){ .die = loser.die };
}

char *
lv_orders_dup_summary (const GArray *orders)
{
  if (orders->len == 0)
    return g_strdup (_ ("With these dice no unit can act."));
  return g_strdup_printf (
      LV_N ("With these dice %u unit can act.", "With these dice %u units can act.", orders->len),
      orders->len);
}

char *
lv_order_dup_text (const LvOrder *self, const LvReport *report)
{
  const LvDivisionReport *division = &report->divisions[self->place.division];
  g_autofree char *unit = lv_label_dup_unit (report, &division->units[self->place.unit]);
  g_autofree char *name = lv_label_dup_division (report, self->place.division);

  /* Translators: a unit, its Division, and the least roll that activates it. */
  return g_strdup_printf (_ ("%s in %s, needing %d"), unit, name, self->needs);
}

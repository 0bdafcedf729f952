#include "core/engine/base/lv-text.h"
#include "core/formats/text/lv-lister.h"

/* What the numbers beside a mention say of it: its price, its count or its size. */

#define MOST_UNITS_IN_PARTS 2

typedef enum
{
  MATCH_EACH = 1 << 0,
  MATCH_ALL = 1 << 1,
} Match;

static Match
match_price (const LvLister *self, const LvMention *mention, const LvOption *option)
{
  int price = lv_option_get_price (option, self->pack, self->army);
  Match match = 0;

  for (guint i = 0; price > 0 && i < mention->troops.n_prices; i++)
    match |= (mention->troops.prices[i] == price ? MATCH_ALL : 0)
             | (mention->troops.prices[i] == price / option->count ? MATCH_EACH : 0);
  return match;
}

/* Those of @options that have the mention's price, given as the list gives its others. */
static GArray *
filter_by_price (const LvLister *self, const LvMention *mention, const GArray *options)
{
  const Match ways[] = { MATCH_EACH | MATCH_ALL, self->totals < 0 ? MATCH_EACH : MATCH_ALL,
                         self->totals < 0 ? MATCH_ALL : MATCH_EACH };
  GArray *matching = g_array_new (FALSE, FALSE, sizeof (LvOption));

  for (guint way = 0;
       way < G_N_ELEMENTS (ways) && (matching->len == 0 || (way == 2 && self->totals == 0)); way++)
    for (guint i = 0; i < options->len; i++)
      if ((match_price (self, mention, lv_options_at (options, i)) & ways[way]) == ways[way])
        lv_options_add (matching, lv_options_at (options, i));
  return matching;
}

/* Every type and grade that the words permit. */
static GArray *
list_permitted (const LvLister *self, const LvMention *mention)
{
  GArray *options = g_array_new (FALSE, FALSE, sizeof (LvOption));
  const char *stated = lv_lister_find_stated_grade (self, &mention->troops);
  gboolean is_named =
      lv_troops_has_type_name (&mention->troops) || !lv_troops_has_type (&mention->troops);

  for (guint i = 0; i < self->pack->types->len && options->len < LV_MAX_OPTIONS; i++)
    {
      LvOption option =
          lv_lister_make_option (self, &mention->troops, lv_entries_get_id (self->pack->types, i));
      gboolean is_listed = FALSE;

      for (guint j = 0; j < mention->options->len; j++)
        is_listed |= g_str_equal (lv_options_at (mention->options, j)->type, option.type);
      for (guint j = 0; (is_listed
                         || (!is_named && lv_troops_permit (&mention->troops, option.type)
                             && lv_types_share_arm (self->pack, option.type,
                                                    lv_options_at (mention->options, 0)->type)))
                        && j < self->pack->grades->len;
           j++)
        if ((option.grade = lv_entries_get_id (self->pack->grades, j)) != NULL
            && (stated == NULL || g_str_equal (stated, option.grade))
            && lv_lister_has_unit (self, option.type, option.grade))
          lv_options_add (options, &option);
    }
  return options;
}

/* What the words would have had to add for the price to be right: a size, or a count. */
static GArray *
list_unsaid (const LvLister *self, const LvMention *mention)
{
  GArray *options = g_array_new (FALSE, FALSE, sizeof (LvOption));
  const LvTroops *troops = &mention->troops;
  LvOption option = *lv_options_at (mention->options, 0);

  for (guint i = 0; troops->size == NULL && troops->bases == 0 && i < self->pack->sizes->len; i++)
    {
      option.size = lv_entries_get_id (self->pack->sizes, i);
      lv_options_add (options, &option);
    }
  option = *lv_options_at (mention->options, 0);
  for (option.count = 2;
       troops->counting == LV_UNCOUNTED && option.count <= LV_MOST_LIKELY_COUNT / 2; option.count++)
    lv_options_add (options, &option);
  for (guint i = options->len; i-- > 0;)
    if (match_price (self, mention, lv_options_at (options, i)) == 0)
      g_array_remove_index (options, i);
  return options;
}

static gboolean
is_priced (const LvLister *self, const LvMention *mention)
{
  return mention->troops.n_prices > 0 && mention->options->len > 0 && self->pack->has_points
         && !self->reader->lines->exported;
}

static void
add_counts (GArray *options, int count)
{
  for (guint i = 0, n = options->len; i < n && count > 0; i++)
    {
      LvOption option = *lv_options_at (options, i);

      option.count = count;
      lv_options_add (options, &option);
    }
}

/* What stands @steps before @token in @item. NULL too for a token of a line beneath it. */
static const LvToken *
look_back (const LvItem *item, const LvToken *token, int steps)
{
  for (const LvToken *own = item->first->first; own < item->last->end; own++)
    if (own == token)
      return own - item->first->first >= steps ? own - steps : NULL;
  return NULL;
}

static gboolean
names_grade (const LvToken *token)
{
  return token != NULL && token->meaning.ids[LV_NAME_GRADE] != NULL;
}

/* "Line Infantry 3" may give a count, bases or morale. */
static void
weigh_figure (const LvLister *self, LvMention *mention)
{
  LvTroops *troops = &mention->troops;
  const LvToken *figure = troops->figure;
  LvOption option = *lv_options_at (mention->options, 0);
  gboolean is_counted = troops->counting != LV_UNCOUNTED;
  const LvToken *before = look_back (mention->item, figure, 1);
  gboolean follows_grade =
      names_grade (before) || names_grade (look_back (mention->item, figure, 2));
  gboolean is_bracketed = lv_token_is_mark (before, "([");
  const char *size = lv_lister_find_size (self, option.type, figure->value);

  for (guint i = 0; follows_grade && (is_bracketed || is_counted) && i < self->pack->stats->len;
       i++)
    if (lv_lister_has_stat (self, option.grade, lv_entries_get_id (self->pack->stats, i),
                            figure->value))
      return;
  if (self->reader->lines->exported
      || (is_counted && (figure->value == option.count || g_strcmp0 (size, option.size) == 0))
      || figure->value == lv_option_get_price (&option, self->pack, self->army))
    return;

  option.count = figure->value;
  if (!is_counted && figure->value >= 0
      && (self->ends_count || figure->value == 1
          || (match_price (self, mention, &option) & MATCH_ALL) != 0
          || lv_token_is_mark (before, ":")))
    {
      troops->counting = LV_COUNTED_BY_NUMBER;
      troops->count = figure->value;
      troops->loose = TRUE;
      for (guint i = 0; i < mention->options->len; i++)
        lv_options_at (mention->options, i)->count = figure->value;
      return;
    }
  mention->doubt = MAX (mention->doubt, LV_DOUBT_COUNT);
  add_counts (mention->options, figure->value);
  option = *lv_options_at (mention->options, 0);
  option.size = size ? size : option.size;
  lv_options_add (mention->options, &option);
}

static void
replace_options (LvMention *mention, const GArray *options)
{
  g_array_set_size (mention->options, 0);
  g_array_append_vals (mention->options, options->data, options->len);
  mention->grade_is_open = FALSE;
}

static void
add_in_doubt (LvMention *mention, const GArray *options)
{
  for (guint i = 0; i < options->len; i++)
    lv_options_add (mention->options, lv_options_at (options, i));
  if (options->len > 0)
    mention->doubt = MAX (mention->doubt, LV_DOUBT_PRICE);
}

static void
weigh_price (const LvLister *self, LvMention *mention)
{
  g_autoptr (GArray) said = filter_by_price (self, mention, mention->options);
  g_autoptr (GArray) permitted = said->len == 0 ? list_permitted (self, mention) : NULL;
  g_autoptr (GArray) priced = permitted ? filter_by_price (self, mention, permitted) : NULL;

  if (said->len > 0)
    {
      /* Whatever an odd word or number means, it does not show in the price. */
      if (said->len == 1 && self->prices == LV_PRICES_OWN
          && (mention->doubt != LV_DOUBT_COUNT
              || (match_price (self, mention, lv_options_at (said, 0)) & MATCH_ALL) != 0)
          && (mention->doubt != LV_DOUBT_COUNT || lv_options_at (said, 0)->count > 1
              || self->totals > 0))
        mention->doubt = LV_DOUBT_NONE;
      if (mention->doubt == LV_DOUBT_NONE)
        replace_options (mention, said);
    }
  else if (priced->len > 0 && self->prices == LV_PRICES_OWN)
    {
      replace_options (mention, priced);
      mention->troops.loose = TRUE;
      mention->doubt = mention->doubt == LV_DOUBT_WORD ? LV_DOUBT_NONE : mention->doubt;
    }
  else if (priced->len > 0)
    add_in_doubt (mention, priced);
  else if (self->prices == LV_PRICES_OWN)
    {
      g_autoptr (GArray) unsaid = list_unsaid (self, mention);

      add_in_doubt (mention, unsaid);
    }
}

/* Nothing has one base or a morale of one, so a 1 shows such figures to be counts, unless they run
 * 1, 2, 3. */
static void
begin_mention (LvLister *self, const LvGroup *group, LvMention *mention, gpointer data)
{
  const LvToken *figure = mention->troops.figure;
  int *run = data;

  lv_lister_list_by_words (self, group, mention);
  if (figure == NULL || mention->troops.counting != LV_UNCOUNTED || *run > 2)
    return;
  *run = figure->value == *run + 1 && *run >= 0 && figure == mention->item->first->first ? *run + 1
                                                                                         : -1;
  self->ends_count = *run <= 2 && (self->ends_count || figure->value == 1);
}

typedef struct
{
  guint n_priced;
  guint n_said; /* have the price of what their words say */
  guint n_possible;
} Tally;

static void
count_mention (LvLister *self, const LvGroup *group, LvMention *mention, gpointer data)
{
  Tally *tally = data;
  Match match = 0;

  if (mention->options->len > 0 && mention->troops.figure != NULL)
    weigh_figure (self, mention);

  /* "6 guns" may be one battery. */
  if (mention->troops.count > MOST_UNITS_IN_PARTS
      && lv_troops_has_role (&mention->troops, LV_WORD_PART)
      && !lv_troops_has_role (&mention->troops, LV_WORD_UNIT))
    mention->troops.other_count = 1;
  /* "15 Skirmishers" may give their price. */
  if (mention->options->len > 0 && mention->troops.other_count != 0
      && mention->troops.other_count
             != lv_option_get_price (lv_options_at (mention->options, 0), self->pack, self->army))
    {
      mention->doubt = MAX (mention->doubt, LV_DOUBT_COUNT);
      add_counts (mention->options, mention->troops.other_count);
    }
  if (!is_priced (self, mention))
    return;

  g_autoptr (GArray) permitted = list_permitted (self, mention);
  g_autoptr (GArray) possible = filter_by_price (self, mention, permitted);
  g_autoptr (GArray) unsaid = list_unsaid (self, mention);

  for (guint i = 0; i < mention->options->len; i++)
    match |= match_price (self, mention, lv_options_at (mention->options, i));
  self->totals += (match == MATCH_ALL) - (match == MATCH_EACH);
  tally->n_priced++;
  tally->n_said += match != 0;
  tally->n_possible += match != 0 || possible->len > 0 || unsaid->len > 0;
}

/* "Preobrazhensky, elite, 60" is of the one type in its Division that has that price. */
static void
find_type_by_price (const LvLister *self, const LvGroup *group, LvMention *mention)
{
  g_autoptr (GPtrArray) divisions = lv_group_list_types (group);
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (LvOption));
  g_autoptr (GArray) priced = NULL;

  for (guint i = 0; divisions->len == 1 && i < self->pack->types->len; i++)
    {
      LvOption option =
          lv_lister_make_option (self, &mention->troops, lv_entries_get_id (self->pack->types, i));

      option.grade = mention->troops.grade;
      if (lv_division_type_takes (divisions->pdata[0], self->pack, option.type, NULL))
        lv_options_add (options, &option);
    }
  priced = filter_by_price (self, mention, options);
  if (priced->len != 1)
    return;
  replace_options (mention, priced);
  mention->doubt = LV_DOUBT_NONE;
  mention->troops.loose = TRUE;
}

static void
price_mention (LvLister *self, const LvGroup *group, LvMention *mention, gpointer data)
{
  const LvTroops *troops = &mention->troops;

  if (is_priced (self, mention))
    weigh_price (self, mention);
  else if (mention->doubt == LV_DOUBT_TYPE && self->prices == LV_PRICES_OWN && troops->grade != NULL
           && troops->n_words == 0 && troops->odd == NULL && troops->figure == NULL
           && !self->reader->lines->exported)
    find_type_by_price (self, group, mention);
}

void
lv_reader_list_options (LvReader *reader)
{
  LvLister self = { reader, reader->pack };
  Tally tally = { 0 };
  int run = 0;

  lv_lister_for_each (&self, begin_mention, &run);
  lv_lister_for_each (&self, count_mention, &tally);
  if (3 * tally.n_possible < 2 * tally.n_priced && tally.n_priced > 1)
    return;
  self.prices = 3 * tally.n_said >= tally.n_priced || tally.n_possible == 0 ? LV_PRICES_OWN
                                                                            : LV_PRICES_POSSIBLE;
  lv_lister_for_each (&self, price_mention, NULL);
}

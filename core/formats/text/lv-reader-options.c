#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/rules/lv-prices.h"
#include "core/engine/rules/lv-slots.h"
#include "core/formats/text/lv-reader.h"

/* What each mention can be. The words decide; prices and slots only choose among what they leave
 * open, so that no list is read into legality. */

/* A game with more is not searched by price. */
#define MAX_OPTIONS 400

#define MOST_UNITS_IN_PARTS 2

#define option_at(options, index) (&g_array_index (options, LvOption, index))

typedef enum
{
  PRICES_FOREIGN,  /* they are not this pack's, and tell nothing */
  PRICES_POSSIBLE, /* they can be, but seldom for what the words say */
  PRICES_OWN,
} Prices;

typedef struct
{
  const LvReader *reader;
  const LvPack *pack;
  const LvArmy *army;
  Prices prices;
  int totals;          /* how many more prices are for all of a line's units than for each */
  gboolean ends_count; /* the list gives its counts after the units */
} Lister;

int
lv_option_get_price (const LvOption *self, const LvPack *pack, const LvArmy *army)
{
  const char *army_id = army ? army->entry.id : NULL;
  const LvUnitType *type = lv_entries_find (pack->types, self->type);
  const LvGrade *grade = lv_entries_find (pack->grades, self->grade);
  const LvSize *size = lv_entries_find (pack->sizes, self->size);
  LvFigure price;

  if (type == NULL || grade == NULL || size == NULL
      || !lv_price_unit (pack, army_id, type, grade, lv_unit_type_read_size (type, pack, size),
                         &price))
    return -1;
  for (guint i = 0; self->upgrades[i] != NULL; i++)
    {
      const LvUpgrade *upgrade = lv_entries_find (pack->upgrades, self->upgrades[i]);
      price.value += upgrade ? lv_price_item (pack, army_id, upgrade->prices).value : 0;
    }
  return price.value * MIN (self->count, LV_MAX_UNITS);
}

gboolean
lv_option_equal (const LvOption *a, const LvOption *b)
{
  return a->count == b->count && g_str_equal (a->type, b->type) && g_str_equal (a->grade, b->grade)
         && g_str_equal (a->size, b->size) && g_strv_equal (a->upgrades, b->upgrades);
}

gboolean
lv_division_type_takes (const LvDivisionType *division, const LvPack *pack, const char *type,
                        const char *grade)
{
  const LvGrade *entry = grade ? lv_entries_find (pack->grades, grade) : NULL;

  for (guint i = 0; division != NULL && i < division->slots->len; i++)
    if (lv_strv_has (((const LvSlot *) division->slots->pdata[i])->types, type)
        && (grade == NULL
            || (entry != NULL && lv_slot_takes_grade (division->slots->pdata[i], pack, entry))))
      return TRUE;
  return FALSE;
}

gboolean
lv_types_share_arm (const LvPack *pack, const char *a, const char *b)
{
  const LvEntry *first = lv_entries_find (pack->types, a),
                *second = lv_entries_find (pack->types, b);

  return first == NULL || second == NULL || first->traits == NULL || second->traits == NULL
         || g_str_equal (first->traits[0], second->traits[0]);
}

static void
add_option (GArray *options, const LvOption *option)
{
  for (guint i = 0; i < options->len; i++)
    if (lv_option_equal (option_at (options, i), option))
      return;
  if (options->len < MAX_OPTIONS)
    g_array_append_vals (options, option, 1);
}

static const char *
get_id (const GPtrArray *entries, guint index)
{
  return ((const LvEntry *) entries->pdata[index])->id;
}

static gboolean
exists (const Lister *self, const char *type, const char *grade)
{
  return lv_option_get_price (&(LvOption){ 1, type, grade, LV_DEFAULT_SIZE }, self->pack,
                              self->army)
         >= 0;
}

static const char *
find_usual_grade (const Lister *self, const char *type)
{
  const char *found = NULL;

  for (guint i = 0; i < self->pack->grades->len; i++)
    {
      const LvGrade *grade = self->pack->grades->pdata[i];

      if (exists (self, type, grade->entry.id) && (found == NULL || grade->usual))
        found = grade->entry.id;
    }
  return found ? found : self->pack->grades->len > 0 ? get_id (self->pack->grades, 0) : "";
}

static gboolean
has_stat (const Lister *self, const char *grade, const char *stat, int value)
{
  LvSubject subject = { .grade = lv_entries_find (self->pack->grades, grade) };
  const char *text = subject.grade ? lv_subject_get_stat (&subject, self->pack, stat) : NULL;
  int number;

  return text != NULL && lv_text_to_int (text, 0, G_MAXINT, &number) && number == value;
}

/* The grade that is stated, by name or as "morale 4". */
static const char *
find_stated_grade (const Lister *self, const LvTroops *troops)
{
  const char *found = NULL;

  for (guint i = 0; troops->grade == NULL && troops->stat != NULL && i < self->pack->grades->len;
       i++)
    if (has_stat (self, get_id (self->pack->grades, i), troops->stat, troops->stat_value)
        && (found == NULL || ((const LvGrade *) self->pack->grades->pdata[i])->usual))
      found = get_id (self->pack->grades, i);
  return found ? found : troops->grade;
}

/* NULL if the type comes in no size with @bases. */
static const char *
find_size (const Lister *self, const char *type_id, int bases)
{
  const LvUnitType *type = lv_entries_find (self->pack->types, type_id);

  if (type != NULL && type->bases != 0)
    return type->bases == bases ? LV_DEFAULT_SIZE : NULL;
  for (guint i = 0; i < self->pack->sizes->len; i++)
    if (((const LvSize *) self->pack->sizes->pdata[i])->bases == bases)
      return get_id (self->pack->sizes, i);
  return self->pack->sizes->len == 1 ? LV_DEFAULT_SIZE : NULL;
}

/* All but the grade. */
static LvOption
make_option (const Lister *self, const LvTroops *troops, const char *type)
{
  LvOption option = { troops->counting == LV_UNCOUNTED ? 1 : troops->count, type, NULL,
                      troops->size };

  if (option.size == NULL && troops->bases != 0)
    option.size = find_size (self, type, troops->bases);
  if (option.size == NULL)
    option.size = LV_DEFAULT_SIZE;
  for (guint i = 0, n = 0; i < troops->n_upgrades; i++)
    if (g_strcmp0 (troops->upgrades[i], troops->without) != 0)
      option.upgrades[n++] = troops->upgrades[i];
  return option;
}

static void
add_by_words (const Lister *self, LvMention *mention, const char *type)
{
  GStrv usual = lv_troops_get_usual_grades (&mention->troops);
  LvOption option = make_option (self, &mention->troops, type);
  const char *given = mention->default_grade != NULL && exists (self, type, mention->default_grade)
                          ? mention->default_grade
                          : NULL;
  guint n_before = mention->options->len;

  if ((option.grade = find_stated_grade (self, &mention->troops)) != NULL
      || (given != NULL && (usual == NULL || lv_strv_has (usual, given))
          && (option.grade = given) != NULL))
    {
      add_option (mention->options, &option);
      return;
    }
  for (guint i = 0; usual != NULL && usual[i] != NULL; i++)
    if (exists (self, type, option.grade = usual[i]))
      add_option (mention->options, &option);

  /* "Landwehr" is exact enough to outrank "all regular", and "Guards" is not. */
  if (given != NULL && mention->options->len != n_before + 1)
    {
      option.grade = given;
      add_option (mention->options, &option);
      mention->doubt = mention->options->len > n_before + 1 ? LV_DOUBT_KIND : mention->doubt;
    }
  if (mention->options->len > n_before)
    return;
  option.grade = find_usual_grade (self, type);
  mention->grade_is_open = TRUE;
  add_option (mention->options, &option);
}

/* Units with no word for their type are of the one that their Division is made of. */
static GPtrArray *
list_types (const LvGroup *group, const LvMention *mention)
{
  g_autoptr (GPtrArray) divisions = NULL;
  GPtrArray *types = lv_troops_list_types (&mention->troops);

  if (types->len > 0 || lv_troops_has_type (&mention->troops) || mention->troops.odd != NULL
      || (mention->item->first->n_names > 0 && mention->troops.n_words == 0)
      || mention->item->first->quotation != NULL
      || (mention->troops.counting == LV_UNCOUNTED && mention->troops.n_words == 0
          && mention->item->first->n_ordinals == 0))
    return types;
  divisions = lv_group_list_types (group);
  if (divisions->len == 1 && ((const LvDivisionType *) divisions->pdata[0])->slots->len > 0)
    for (GStrv type =
             ((const LvSlot *) ((const LvDivisionType *) divisions->pdata[0])->slots->pdata[0])
                 ->types;
         type != NULL && *type != NULL; type++)
      if (lv_troops_permit (&mention->troops, *type))
        g_ptr_array_add (types, *type);
  return types;
}

/* Whether the bases that are given are not those of @option. "A big battery" may be a heavy one, if
 * batteries come in one size. */
static gboolean
has_odd_size (const Lister *self, const LvTroops *troops, const LvOption *option)
{
  const LvUnitType *type = lv_entries_find (self->pack->types, option->type);
  const LvSize *size = lv_entries_find (self->pack->sizes, option->size);

  if (type == NULL || type->bases == 0)
    return troops->bases != 0
           && g_strcmp0 (find_size (self, option->type, troops->bases), option->size) != 0;
  return (troops->bases != 0 && troops->bases != type->bases)
         || (size != NULL && !lv_troops_has_type_name (troops)
             && lv_unit_type_read_size (type, self->pack, size)
                    != lv_pack_get_default_size (self->pack));
}

static void
list_by_words (const Lister *self, const LvGroup *group, LvMention *mention)
{
  g_autoptr (GPtrArray) types = list_types (group, mention);
  const LvTroops *troops = &mention->troops;

  for (guint i = 0; i < types->len; i++)
    add_by_words (self, mention, types->pdata[i]);
  if (types->len == 0)
    mention->doubt = LV_DOUBT_TYPE;
  else if (troops->odd != NULL)
    mention->doubt = LV_DOUBT_WORD;
  else if (has_odd_size (self, troops, option_at (mention->options, 0))
           || (troops->stat != NULL && troops->grade == NULL
               && !has_stat (self, option_at (mention->options, 0)->grade, troops->stat,
                             troops->stat_value)))
    mention->doubt = LV_DOUBT_KIND;
}

typedef enum
{
  MATCH_EACH = 1 << 0,
  MATCH_ALL = 1 << 1,
} Match;

static Match
match_price (const Lister *self, const LvMention *mention, const LvOption *option)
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
filter_by_price (const Lister *self, const LvMention *mention, const GArray *options)
{
  const Match ways[] = { MATCH_EACH | MATCH_ALL, self->totals < 0 ? MATCH_EACH : MATCH_ALL,
                         self->totals < 0 ? MATCH_ALL : MATCH_EACH };
  GArray *matching = g_array_new (FALSE, FALSE, sizeof (LvOption));

  for (guint way = 0;
       way < G_N_ELEMENTS (ways) && (matching->len == 0 || (way == 2 && self->totals == 0)); way++)
    for (guint i = 0; i < options->len; i++)
      if ((match_price (self, mention, option_at (options, i)) & ways[way]) == ways[way])
        add_option (matching, option_at (options, i));
  return matching;
}

/* Every type and grade that the words permit. */
static GArray *
list_permitted (const Lister *self, const LvMention *mention)
{
  GArray *options = g_array_new (FALSE, FALSE, sizeof (LvOption));
  const char *stated = find_stated_grade (self, &mention->troops);
  gboolean is_named =
      lv_troops_has_type_name (&mention->troops) || !lv_troops_has_type (&mention->troops);

  for (guint i = 0; i < self->pack->types->len && options->len < MAX_OPTIONS; i++)
    {
      LvOption option = make_option (self, &mention->troops, get_id (self->pack->types, i));
      gboolean is_listed = FALSE;

      for (guint j = 0; j < mention->options->len; j++)
        is_listed |= g_str_equal (option_at (mention->options, j)->type, option.type);
      for (guint j = 0; (is_listed
                         || (!is_named && lv_troops_permit (&mention->troops, option.type)
                             && lv_types_share_arm (self->pack, option.type,
                                                    option_at (mention->options, 0)->type)))
                        && j < self->pack->grades->len;
           j++)
        if ((option.grade = get_id (self->pack->grades, j)) != NULL
            && (stated == NULL || g_str_equal (stated, option.grade))
            && exists (self, option.type, option.grade))
          add_option (options, &option);
    }
  return options;
}

/* What the words would have had to add for the price to be right: a size, or a count. */
static GArray *
list_unsaid (const Lister *self, const LvMention *mention)
{
  GArray *options = g_array_new (FALSE, FALSE, sizeof (LvOption));
  const LvTroops *troops = &mention->troops;
  LvOption option = *option_at (mention->options, 0);

  for (guint i = 0; troops->size == NULL && troops->bases == 0 && i < self->pack->sizes->len; i++)
    {
      option.size = get_id (self->pack->sizes, i);
      add_option (options, &option);
    }
  option = *option_at (mention->options, 0);
  for (option.count = 2;
       troops->counting == LV_UNCOUNTED && option.count <= LV_MOST_LIKELY_COUNT / 2; option.count++)
    add_option (options, &option);
  for (guint i = options->len; i-- > 0;)
    if (match_price (self, mention, option_at (options, i)) == 0)
      g_array_remove_index (options, i);
  return options;
}

static gboolean
is_priced (const Lister *self, const LvMention *mention)
{
  return mention->troops.n_prices > 0 && mention->options->len > 0 && self->pack->has_points
         && !self->reader->lines->exported;
}

static void
add_counts (GArray *options, int count)
{
  for (guint i = 0, n = options->len; i < n && count > 0; i++)
    {
      LvOption option = *option_at (options, i);

      option.count = count;
      add_option (options, &option);
    }
}

/* "Line Infantry 3" may give a count, bases or morale. */
static void
weigh_figure (const Lister *self, LvMention *mention)
{
  LvTroops *troops = &mention->troops;
  const LvToken *figure = troops->figure;
  LvOption option = *option_at (mention->options, 0);
  gboolean is_counted = troops->counting != LV_UNCOUNTED;
  gboolean follows_grade = figure > mention->item->first->first + 1
                           && (figure[-1].meaning.ids[LV_NAME_GRADE] != NULL
                               || figure[-2].meaning.ids[LV_NAME_GRADE] != NULL);
  gboolean is_bracketed =
      figure > mention->item->first->first && lv_token_is_mark (figure - 1, "([");
  const char *size = find_size (self, option.type, figure->value);

  for (guint i = 0; follows_grade && (is_bracketed || is_counted) && i < self->pack->stats->len;
       i++)
    if (has_stat (self, option.grade, get_id (self->pack->stats, i), figure->value))
      return;
  if (self->reader->lines->exported
      || (is_counted && (figure->value == option.count || g_strcmp0 (size, option.size) == 0))
      || figure->value == lv_option_get_price (&option, self->pack, self->army))
    return;

  option.count = figure->value;
  if (!is_counted && figure->value >= 0
      && (self->ends_count || figure->value == 1
          || (match_price (self, mention, &option) & MATCH_ALL) != 0
          || (!is_bracketed && figure > mention->item->first->first
              && lv_token_is_mark (figure - 1, ":"))))
    {
      troops->counting = LV_COUNTED_BY_NUMBER;
      troops->count = figure->value;
      troops->loose = TRUE;
      for (guint i = 0; i < mention->options->len; i++)
        option_at (mention->options, i)->count = figure->value;
      return;
    }
  mention->doubt = MAX (mention->doubt, LV_DOUBT_COUNT);
  add_counts (mention->options, figure->value);
  option = *option_at (mention->options, 0);
  option.size = size ? size : option.size;
  add_option (mention->options, &option);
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
    add_option (mention->options, option_at (options, i));
  if (options->len > 0)
    mention->doubt = MAX (mention->doubt, LV_DOUBT_PRICE);
}

static void
weigh_price (const Lister *self, LvMention *mention)
{
  g_autoptr (GArray) said = filter_by_price (self, mention, mention->options);
  g_autoptr (GArray) permitted = said->len == 0 ? list_permitted (self, mention) : NULL;
  g_autoptr (GArray) priced = permitted ? filter_by_price (self, mention, permitted) : NULL;

  if (said->len > 0)
    {
      /* Whatever an odd word or number means, it does not show in the price. */
      if (said->len == 1 && self->prices == PRICES_OWN
          && (mention->doubt != LV_DOUBT_COUNT
              || (match_price (self, mention, option_at (said, 0)) & MATCH_ALL) != 0)
          && (mention->doubt != LV_DOUBT_COUNT || option_at (said, 0)->count > 1
              || self->totals > 0))
        mention->doubt = LV_DOUBT_NONE;
      if (mention->doubt == LV_DOUBT_NONE)
        replace_options (mention, said);
    }
  else if (priced->len > 0 && self->prices == PRICES_OWN)
    {
      replace_options (mention, priced);
      mention->troops.loose = TRUE;
      mention->doubt = mention->doubt == LV_DOUBT_WORD ? LV_DOUBT_NONE : mention->doubt;
    }
  else if (priced->len > 0)
    add_in_doubt (mention, priced);
  else if (self->prices == PRICES_OWN)
    {
      g_autoptr (GArray) unsaid = list_unsaid (self, mention);

      add_in_doubt (mention, unsaid);
    }
}

typedef void (*MentionFunc) (Lister *self, const LvGroup *group, LvMention *mention, gpointer data);

static void
for_each_mention (Lister *self, MentionFunc func, gpointer data)
{
  for (guint i = 0; i < self->reader->groups->len; i++)
    {
      const LvGroup *group = self->reader->groups->pdata[i];

      self->army = group->army;
      for (guint j = 0; j < group->mentions->len; j++)
        func (self, group, group->mentions->pdata[j], data);
    }
}

/* Nothing has one base or a morale of one, so a 1 shows such figures to be counts, unless they run
 * 1, 2, 3. */
static void
begin_mention (Lister *self, const LvGroup *group, LvMention *mention, gpointer data)
{
  const LvToken *figure = mention->troops.figure;
  int *run = data;

  list_by_words (self, group, mention);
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
count_mention (Lister *self, const LvGroup *group, LvMention *mention, gpointer data)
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
             != lv_option_get_price (option_at (mention->options, 0), self->pack, self->army))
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
    match |= match_price (self, mention, option_at (mention->options, i));
  self->totals += (match == MATCH_ALL) - (match == MATCH_EACH);
  tally->n_priced++;
  tally->n_said += match != 0;
  tally->n_possible += match != 0 || possible->len > 0 || unsaid->len > 0;
}

/* "Preobrazhensky, elite, 60" is of the one type in its Division that has that price. */
static void
find_type_by_price (const Lister *self, const LvGroup *group, LvMention *mention)
{
  g_autoptr (GPtrArray) divisions = lv_group_list_types (group);
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (LvOption));
  g_autoptr (GArray) priced = NULL;

  for (guint i = 0; divisions->len == 1 && i < self->pack->types->len; i++)
    {
      LvOption option = make_option (self, &mention->troops, get_id (self->pack->types, i));

      option.grade = mention->troops.grade;
      if (lv_division_type_takes (divisions->pdata[0], self->pack, option.type, NULL))
        add_option (options, &option);
    }
  priced = filter_by_price (self, mention, options);
  if (priced->len != 1)
    return;
  replace_options (mention, priced);
  mention->doubt = LV_DOUBT_NONE;
  mention->troops.loose = TRUE;
}

static void
price_mention (Lister *self, const LvGroup *group, LvMention *mention, gpointer data)
{
  const LvTroops *troops = &mention->troops;

  if (is_priced (self, mention))
    weigh_price (self, mention);
  else if (mention->doubt == LV_DOUBT_TYPE && self->prices == PRICES_OWN && troops->grade != NULL
           && troops->n_words == 0 && troops->odd == NULL && troops->figure == NULL
           && !self->reader->lines->exported)
    find_type_by_price (self, group, mention);
}

void
lv_reader_list_options (LvReader *reader)
{
  Lister self = { reader, reader->pack };
  Tally tally = { 0 };
  int run = 0;

  for_each_mention (&self, begin_mention, &run);
  for_each_mention (&self, count_mention, &tally);
  if (3 * tally.n_possible < 2 * tally.n_priced && tally.n_priced > 1)
    return;
  self.prices =
      3 * tally.n_said >= tally.n_priced || tally.n_possible == 0 ? PRICES_OWN : PRICES_POSSIBLE;
  for_each_mention (&self, price_mention, NULL);
}

/* Keeps the options that a slot takes, if there are any. */
static gboolean
keep_fitting (GArray *options, const LvDivisionType *division, const LvPack *pack,
              gboolean by_grade)
{
  g_autoptr (GArray) kept = g_array_new (FALSE, FALSE, sizeof (LvOption));

  for (guint i = 0; i < options->len; i++)
    if (lv_division_type_takes (division, pack, option_at (options, i)->type,
                                by_grade ? option_at (options, i)->grade : NULL))
      g_array_append_vals (kept, option_at (options, i), 1);
  if (kept->len > 0)
    g_array_append_vals (g_array_set_size (options, 0), kept->data, kept->len);
  return kept->len > 0;
}

/* With no grade given, a unit has the usual one where its slot allows, and else any that it does.
 */
static void
add_slot_grades (const Lister *self, const LvDivisionType *division, GArray *options)
{
  for (guint i = 0, n = options->len; i < n; i++)
    {
      LvOption option = *option_at (options, i);

      if (lv_division_type_takes (division, self->pack, option.type, option.grade))
        continue;
      for (guint j = 0; j < self->pack->grades->len; j++)
        if (lv_division_type_takes (division, self->pack, option.type,
                                    option.grade = get_id (self->pack->grades, j))
            && exists (self, option.type, option.grade))
          add_option (options, &option);
    }
}

/* Dragoons in a Heavy Cavalry Division are heavy, though it has a slot for light cavalry too. */
static void
keep_core (const LvGroup *group, LvMention *mention)
{
  const LvSlot *core =
      group->type != NULL && group->type->slots->len > 0 ? group->type->slots->pdata[0] : NULL;
  gboolean stands_for_it = FALSE, has_core = FALSE;

  for (guint i = 0; core != NULL && i < mention->troops.n_words; i++)
    stands_for_it |=
        mention->troops.words[i]->meaning.word != NULL
        && !lv_token_has_role (mention->troops.words[i], LV_WORD_QUALIFIER)
        && lv_strv_has (mention->troops.words[i]->meaning.word->divisions, group->type_id);
  for (guint i = 0; stands_for_it && i < mention->options->len; i++)
    has_core |= lv_strv_has (core->types, option_at (mention->options, i)->type);
  for (guint i = mention->options->len; has_core && i-- > 0;)
    if (!lv_strv_has (core->types, option_at (mention->options, i)->type))
      g_array_remove_index (mention->options, i);
}

static void
narrow_mention (Lister *self, const LvGroup *group, LvMention *mention, gpointer data)
{
  GArray *options = mention->options;

  if (options->len == 0)
    return;

  /* "A battery" among cavalry is foot artillery by its words, and horse artillery by its place. */
  if (!keep_fitting (options, group->type, self->pack, FALSE)
      && lv_troops_has_only (&mention->troops, LV_WORD_UNIT, LV_WORD_QUALIFIER)
      && mention->troops.n_prices == 0)
    for (guint i = 0; i < self->pack->types->len; i++)
      {
        LvOption option = *option_at (options, 0);

        option.type = get_id (self->pack->types, i);
        if (lv_troops_permit (&mention->troops, option.type)
            && lv_division_type_takes (group->type, self->pack, option.type, NULL)
            && mention->troops.n_words == 1)
          {
            add_option (options, &option);
            mention->doubt = MAX (mention->doubt, LV_DOUBT_KIND);
          }
      }
  if (mention->doubt == LV_DOUBT_NONE)
    keep_core (group, mention);
  if (mention->grade_is_open)
    add_slot_grades (self, group->type, options);
  if (mention->doubt != LV_DOUBT_KIND && mention->doubt != LV_DOUBT_PRICE)
    keep_fitting (options, group->type, self->pack, TRUE);
  if (options->len > 1)
    mention->doubt = MAX (mention->doubt, LV_DOUBT_KIND);
  mention->chosen = *option_at (options, 0);
}

void
lv_reader_narrow_options (LvReader *reader)
{
  for_each_mention (&(Lister){ reader, reader->pack }, narrow_mention, NULL);
}

#include "core/formats/text/lv-items.h"

/* Puts clauses together into units: which go on describing a unit, which give a part of it, and
 * which begin another. */

static gboolean
is_counted (const LvTroops *troops)
{
  return troops->counting != LV_UNCOUNTED;
}

static gboolean
is_listing (LvLink link)
{
  return link == LV_LINK_COMMA || link == LV_LINK_AND || link == LV_LINK_PLUS;
}

static gboolean
is_name_word (const LvToken *token)
{
  const LvWord *word = token->meaning.word;

  if (token->kind != LV_TOKEN_WORD)
    return token->kind == LV_TOKEN_ORDINAL;
  if (word == NULL)
    return !token->known && token->capital;
  for (LvNameKind kind = 0; kind < LV_N_NAME_KINDS; kind++)
    if (token->meaning.ids[kind] != NULL)
      return FALSE;
  return token->capital && word->role == LV_WORD_PLAIN
         && (word->types != NULL || !lv_token_describes_unit (token));
}

static gboolean
may_end_name (const LvToken *token)
{
  return token->kind == LV_TOKEN_WORD && token->meaning.ids[LV_NAME_GRADE] == NULL
         && token->meaning.ids[LV_NAME_SIZE] == NULL
         && (lv_token_names_type (token) || lv_token_names_formation (token)
             || lv_token_has_role (token, LV_WORD_UNIT));
}

/* "Le Marchant", "Von Kleist" */
static gboolean
is_particle (const LvToken *token)
{
  return token->capital && token->end - token->start <= 3
         && lv_token_has_cue (token, LV_CUES (FILLER) | LV_CUES (OF))
         && !g_str_equal (token->text, "the");
}

const char *
lv_clause_get_name (const LvClause *clause, GStringChunk *strings)
{
  const LvToken *first = NULL, *last = NULL;

  for (const LvToken *token = clause->first; token < clause->end; token++)
    if (is_name_word (token))
      {
        first = first ? first : token;
        last = token;
      }
  if (first == NULL)
    return NULL;
  while (first > clause->first && (may_end_name (first - 1) || is_particle (first - 1)))
    first--;
  while (
      last + 1 < clause->end
      && (may_end_name (last + 1)
          || (lv_token_has_cue (last + 1, LV_CUES (FILLER)) && last[1].end - last[1].start == 1)))
    last++;
  return g_string_chunk_insert_len (strings, first->start, last->end - first->start);
}

static void
take_name (LvItem *item, const LvClause *clause, GStringChunk *strings)
{
  const char *quoted = clause->quotation ? clause->quotation->text : NULL;
  const LvClause *before = clause > item->first && clause <= item->last ? clause - 1 : NULL;

  if ((clause->formation != NULL && (quoted != NULL || clause->end - clause->first > 1))
      || (clause->link == LV_LINK_COLON && before != NULL && before->formation != NULL))
    item->brigade = quoted ? quoted : lv_clause_get_name (clause, strings);
  else if (quoted != NULL)
    item->name = quoted;
  else if (clause->officer == NULL && clause->formation == NULL
           && (item->name == NULL
               || (clause->n_names + clause->n_ordinals > 0
                   && item->first->n_names + item->first->n_ordinals == 0
                   && item->first->quotation == NULL)))
    {
      const char *name = lv_clause_get_name (clause, strings);
      item->name = name ? name : item->name;
    }
}

/* The pack's name for a type outranks a period word beside it, unless that brings an upgrade. */
static void
drop_outranked (LvTroops *troops, const LvTroops *other)
{
  if (!lv_troops_has_type_name (other) || lv_troops_has_type_name (troops)
      || troops->n_upgrades > 0)
    return;
  troops->n_words = 0;
  troops->loose = TRUE;
}

/* "A regiment of 3 battalions" may be one unit or three, but "a battery of 6 guns" is one. */
static void
weigh_count_of_parts (const LvTroops *whole, LvTroops *parts)
{
  gboolean is_unit = lv_troops_has_role (whole, LV_WORD_UNIT);
  gboolean is_strength = (lv_troops_has_role (parts, LV_WORD_PART)
                          || (parts->n_words > 0 && g_ascii_isdigit (*parts->words[0]->start)))
                         && (is_unit || is_counted (whole) || lv_troops_has_type (whole));
  int count = is_counted (whole) ? whole->count : 1;

  if (!is_strength && !(is_unit && lv_troops_has_role (parts, LV_WORD_UNIT)))
    return;
  if (!is_strength || (!is_counted (whole) && !is_unit && parts->count <= 3))
    parts->other_count = parts->count > 1 ? MIN (count * parts->count, LV_MAX_UNITS) : 0;
  parts->counting = is_counted (whole) ? LV_UNCOUNTED : LV_COUNTED_BY_ARTICLE;
  parts->count = 1;
}

static LvItem *
merge (LvItem *item, LvSentence *sentence, LvClause *clause, GStringChunk *strings)
{
  LvTroops troops = clause->troops;

  if (!lv_troops_agree (&item->troops, &troops))
    {
      drop_outranked (&troops, &item->troops);
      drop_outranked (&item->troops, &troops);
    }
  if (is_counted (&troops) && troops.n_words > 0)
    weigh_count_of_parts (&item->troops, &troops);

  /* The name of an officer or a brigade says nothing of the unit. */
  if (clause->officer != NULL || clause->formation != NULL)
    troops = (LvTroops){ 0 };
  lv_troops_merge (&item->troops, &troops, clause->first);
  if (sentence == item->sentence)
    item->last = clause;
  item->cues |= clause->cues;
  take_name (item, clause, strings);
  return item;
}

static LvItem *
begin (GPtrArray *items, LvSentence *sentence, LvClause *clause, GStringChunk *strings)
{
  LvItem *item = lv_item_new (items, LV_ITEM_UNITS, sentence, clause);

  item->troops = clause->troops;
  take_name (item, clause, strings);
  return item;
}

/* Whether "2 Light Cavalry (Hussars, Uhlans)" names each of its units from @clause on. */
static gboolean
names_each (const LvItem *whole, const LvSentence *sentence, const LvClause *clause)
{
  int n = 0;

  if (clause->link != LV_LINK_BRACKET && clause->link != LV_LINK_COLON
      && clause->link != LV_LINK_DASH)
    return FALSE;
  for (const LvClause *other = clause;
       other < sentence->clauses + sentence->n_clauses && other->depth == clause->depth
       && (other == clause || is_listing (other->link)) && n <= whole->troops.count;
       other++)
    {
      const LvTroops *troops = &other->troops;

      if (is_counted (troops)
          || !(lv_troops_has_type (troops) ? lv_troops_agree (&whole->troops, troops)
                                           : troops->grade != NULL))
        return FALSE;
      if (lv_troops_has_type (troops) != lv_troops_has_type (&clause->troops))
        return FALSE;
      n++;
    }
  return n > 1 && n == whole->troops.count;
}

/* Whether a @clause with a type and no count says more of @item, as in "Rogers' Battery, 9pdr". */
static gboolean
restates_type (const LvItem *item, const LvSentence *sentence, const LvClause *clause)
{
  const LvTroops *known = &item->troops, *troops = &clause->troops;
  gboolean agree = lv_troops_agree (known, troops);

  if (clause->link == LV_LINK_WITH || clause->link == LV_LINK_INCLUDING)
    return agree && lv_troops_has_only (troops, LV_WORD_QUALIFIER, LV_WORD_PART);
  if (!is_listing (clause->link))
    return agree || clause->depth > 0
           || lv_troops_has_type_name (known) != lv_troops_has_type_name (troops);
  if (clause->depth > item->first->depth)
    return TRUE;
  if (!agree || clause->link != LV_LINK_COMMA
      || g_str_equal (known->words[0]->text, troops->words[0]->text))
    return FALSE;
  if (g_ascii_isdigit (*troops->words[0]->start))
    return lv_troops_has_only (troops, LV_WORD_QUALIFIER, LV_WORD_PART);
  if (sentence->n_counts > 1 || (known->grade != NULL && troops->grade != NULL))
    return FALSE;
  if (lv_troops_has_only (troops, LV_WORD_QUALIFIER, LV_WORD_QUALIFIER))
    return clause->n_ordinals == 0 || lv_troops_has_only (known, LV_WORD_UNIT, LV_WORD_UNIT);
  if (lv_troops_has_only (known, LV_WORD_UNIT, LV_WORD_UNIT)
      || lv_troops_has_only (troops, LV_WORD_UNIT, LV_WORD_UNIT))
    return item->first->n_ordinals > 0 || clause->n_ordinals > 0;
  return lv_troops_has_type_name (known) != lv_troops_has_type_name (troops);
}

static gboolean
is_only_ordinal (const LvClause *clause)
{
  return clause->n_ordinals == 1 && clause->end - clause->first == 1;
}

/* "5th and 7th Hussars" are two. */
static void
count_ordinals (LvItem *item, const LvClause *clause)
{
  LvTroops *troops = &item->troops;

  if (clause == item->first || clause->n_ordinals == 0 || !is_listing (clause->link)
      || !is_only_ordinal (clause - 1) || troops->counting > LV_COUNTED_BY_ARTICLE)
    return;
  troops->count = MAX (troops->count, 1) + 1;
  troops->counting = LV_COUNTED_BY_ARTICLE;
  troops->loose = TRUE;
}

static LvItem *
add_uncounted (GPtrArray *items, LvItem *current, LvSentence *sentence, LvClause *clause,
               GStringChunk *strings)
{
  LvItem *whole = current->whole ? current->whole : current;
  gboolean typed =
      lv_troops_has_type (&clause->troops) && clause->officer == NULL && clause->formation == NULL;
  gboolean goes_on = current->whole != NULL && current->first->troops.counting == LV_UNCOUNTED
                     && is_listing (clause->link) && clause->depth == current->first->depth;

  if ((clause->cues & LV_CUES (REST)) != 0 || goes_on
      || (current->whole == NULL && names_each (current, sentence, clause)))
    {
      LvItem *part = begin (items, sentence, clause, strings);

      part->whole = whole;
      part->troops.count = (clause->cues & LV_CUES (REST)) == 0;
      return part;
    }

  /* "…, 1 battery, 95th Rifles" */
  typed |= clause->troops.n_words > 0 && is_listing (clause->link) && clause->depth == 0
           && clause->n_ordinals > 0;
  if (typed && lv_troops_has_type (&current->troops) && !restates_type (current, sentence, clause))
    return begin (items, sentence, clause, strings);

  /* "3 Hussars (7th Hussars, Uhlans)" does not say how many there are of each. */
  if (typed && is_listing (clause->link) && clause->depth > current->first->depth
      && current->troops.odd == NULL && lv_troops_has_type (&clause[-1].troops)
      && !lv_troops_has_only (&clause->troops, LV_WORD_QUALIFIER, LV_WORD_PART)
      && (clause->troops.n_upgrades != clause[-1].troops.n_upgrades
          || !lv_troops_agree (&clause->troops, &clause[-1].troops)
          || lv_troops_get_usual_grades (&clause->troops)
                 != lv_troops_get_usual_grades (&clause[-1].troops)
          || !is_counted (&current->troops)))
    current->troops.odd = clause->first;

  /* "2 line, Bashkirs" */
  if (!typed && is_listing (clause->link) && clause->depth == 0 && clause->n_names > 0
      && clause->officer == NULL && lv_troops_has_type (&current->troops)
      && (clause->link != LV_LINK_COMMA || sentence->n_counts > 1) && clause[-1].n_names == 0)
    return begin (items, sentence, clause, strings);
  merge (current, sentence, clause, strings);
  count_ordinals (current, clause);
  return current;
}

static gboolean
states_the_same (const LvTroops *a, const LvTroops *b)
{
  return (a->grade != NULL && b->grade != NULL)
         || ((a->size != NULL || a->bases != 0) && (b->size != NULL || b->bases != 0));
}

static gboolean
shares_unit_word (const LvTroops *a, const LvTroops *b)
{
  for (guint i = 0; i < a->n_words; i++)
    for (guint j = 0; j < b->n_words; j++)
      if (a->words[i]->meaning.word == b->words[j]->meaning.word
          && lv_token_has_role (a->words[i], LV_WORD_UNIT))
        return TRUE;
  return FALSE;
}

/* Whether the count of @clause is that of @item, or of what its units are made of. */
static gboolean
counts_the_same (const LvItem *item, const LvClause *clause)
{
  const LvTroops *known = &item->troops, *troops = &clause->troops;
  gboolean only_unit_words = lv_troops_has_only (troops, LV_WORD_UNIT, LV_WORD_PART);
  gboolean agree = lv_troops_agree (known, troops);

  if (!lv_clause_counts_units (clause)
      && clause->n_names + clause->n_unknown + clause->n_epithets == 0 && !clause->partitive)
    return TRUE;
  /* "Light Infantry + Rifles x2" */
  if (!is_counted (known) && !lv_troops_has_type (troops) && clause->first->kind == LV_TOKEN_WORD
      && troops->counting == LV_COUNTED_BY_TIMES && !states_the_same (known, troops))
    return TRUE;
  if (is_counted (known) && troops->count == known->count && troops->n_words == 0
      && (clause->cues & LV_CUES (UNIT)) != 0 && !states_the_same (known, troops))
    return TRUE;
  if (!is_counted (known) && !lv_troops_has_type (known))
    return clause->link != LV_LINK_AND && clause->link != LV_LINK_PLUS;
  if (!agree || clause->link == LV_LINK_AND || clause->link == LV_LINK_PLUS || clause->partitive
      || clause->link == LV_LINK_INCLUDING)
    return FALSE;
  if (troops->n_words > 0 && lv_troops_has_only (troops, LV_WORD_QUALIFIER, LV_WORD_PART)
      && (lv_troops_has_role (troops, LV_WORD_PART) || g_ascii_isdigit (*troops->words[0]->start)))
    return (clause->link != LV_LINK_COMMA && clause->link != LV_LINK_NONE
            && clause->link != LV_LINK_WITH)
               ? !is_counted (known) || troops->count > known->count
               : troops->count > 3;
  if (is_counted (known))
    return troops->n_words > 0 && only_unit_words && lv_troops_has_role (known, LV_WORD_UNIT)
           && !lv_troops_has_details (troops) && !shares_unit_word (known, troops)
           && clause->n_names == 0
           && (clause->link == LV_LINK_COMMA || clause->link == LV_LINK_DASH
               || clause->link == LV_LINK_COLON
               || (clause->link == LV_LINK_NONE && clause > item->first)
               || (clause->depth > item->first->depth && troops->count > known->count));
  if (clause->link == LV_LINK_COMMA)
    return only_unit_words && (troops->n_words > 0 || (clause->cues & LV_CUES (UNIT)) != 0)
           && !states_the_same (known, troops);
  return lv_troops_has_type (troops) || troops->n_words > 0 || (clause->cues & LV_CUES (UNIT)) != 0;
}

static LvItem *
add_counted (GPtrArray *items, LvItem *current, LvSentence *sentence, LvClause *clause,
             GStringChunk *strings)
{
  LvItem *whole = current->whole ? current->whole : current;
  gboolean typed = lv_troops_has_type (&clause->troops);
  gboolean inside = clause->depth > whole->first->depth || clause->link == LV_LINK_COLON
                    || clause->link == LV_LINK_INCLUDING || clause->partitive
                    || (current->whole != NULL && !current->may_be_extra
                        && (!typed || lv_troops_has_type (&current->troops))
                        && clause->depth == current->first->depth && clause->link != LV_LINK_PLUS)
                    || (!typed && lv_troops_has_details (&clause->troops)
                        && (!is_listing (clause->link)
                            || (clause->link == LV_LINK_COMMA && !is_counted (&whole->troops)
                                && !states_the_same (&whole->troops, &clause->troops))));
  LvItem *item;

  if ((sentence == current->sentence || clause->troops.n_words == 0)
      && counts_the_same (current, clause))
    return merge (current, sentence, clause, strings);
  item = begin (items, sentence, clause, strings);
  if (!lv_troops_agree (&whole->troops, &clause->troops) || (clause->link == LV_LINK_PLUS && typed))
    return item;
  if (inside)
    {
      item->whole = whole;

      /* "5 battalions, including 2 Landwehr, 1 Jägers" may stop at the comma. */
      item->may_be_extra = current->whole != NULL && clause->depth == 0 && typed;
    }
  else if (!typed && lv_troops_has_details (&clause->troops) && clause->n_names == 0
           && clause->troops.n_words == 0 && lv_troops_has_type (&whole->troops)
           && is_counted (&whole->troops) && clause->link != LV_LINK_PLUS
           && !states_the_same (&whole->troops, &clause->troops))
    {
      item->whole = whole;
      item->may_be_extra = TRUE;
    }
  return item;
}

LvItem *
lv_items_add_units (GPtrArray *items, LvItem *current, LvSentence *sentence, LvClause *clause,
                    GStringChunk *strings)
{
  LvItem *item;

  /* "French, 500 points: 4 line" begins with a title. */
  if (current == NULL
      || (current->troops.n_words == 0 && current->troops.grade == NULL
          && current->troops.counting == LV_UNCOUNTED && clause->troops.n_words > 0
          && (current->last->army != NULL || current->first->army != NULL
              || current->troops.n_prices > 0)))
    return begin (items, sentence, clause, strings);

  /* After its bracket, or its parts, a clause speaks of the whole again. */
  if (current->whole != NULL && clause->depth < current->first->depth)
    current = current->whole;
  item = is_counted (&clause->troops) && clause->officer == NULL && clause->formation == NULL
             ? add_counted (items, current, sentence, clause, strings)
             : add_uncounted (items, current, sentence, clause, strings);

  /* "2 light, and skirmishers for each" */
  if (item != current && item->whole == NULL && (clause->cues & LV_CUES (EACH)) != 0
      && clause->troops.n_prices == 0 && clause->troops.bases == 0 && current->troops.count > 1)
    item->troops.other_count = MIN (current->troops.count, LV_MOST_LIKELY_COUNT)
                               * CLAMP (item->troops.count, 1, LV_MOST_LIKELY_COUNT);
  return item;
}

static LvItem *
get_units (const GPtrArray *items, guint index)
{
  LvItem *item = index < items->len ? items->pdata[index] : NULL;

  return item != NULL && item->kind == LV_ITEM_UNITS ? item : NULL;
}

/* Parts that do not add up to the whole, and may not be parts, are units of their own. If they have
 * no type, it is open which was meant. */
static void
release_extras (GPtrArray *items, guint index, int sum)
{
  LvItem *whole = items->pdata[index], *part;

  for (guint i = index + 1; (part = get_units (items, i)) != NULL; i++)
    if (part->whole == whole && part->may_be_extra
        && (sum > whole->troops.count || lv_troops_has_type (&part->troops)))
      part->whole = NULL;
    else if (part->whole == whole && part->may_be_extra
             && !g_ascii_isalpha (*part->first->first->start))
      whole->troops.other_count = whole->troops.count;
}

static int
sum_parts (const GPtrArray *items, guint index)
{
  const LvItem *part;
  int sum = 0;

  for (guint i = index + 1;
       (part = get_units (items, i)) != NULL
       && part->sentence->paragraph == ((LvItem *) items->pdata[index])->sentence->paragraph;
       i++)
    sum += part->whole == items->pdata[index] ? MIN (part->troops.count, LV_MAX_UNITS) : 0;
  return sum;
}

/* "2 Hussars" beneath "2 Light Cavalry" may be those, or two more. */
static void
release_echo (GPtrArray *items, guint index)
{
  const LvItem *whole = items->pdata[index];
  LvItem *part = get_units (items, index + 1);

  if (part == NULL || part->whole != whole || part->sentence == whole->sentence
      || part->troops.n_words == 0 || part->first->partitive || !is_counted (&whole->troops)
      || sum_parts (items, index) != part->troops.count
      || (part->troops.count != whole->troops.count
          && (lv_troops_has_details (&part->troops)
              || !lv_troops_has_only (&part->troops, LV_WORD_QUALIFIER, LV_WORD_UNIT))))
    return;
  part->whole = NULL;
  part->troops.odd = part->first->first;
}

static void
share_out (GPtrArray *items, guint index)
{
  LvItem *whole = items->pdata[index], *part;
  LvTroops *troops = &whole->troops;
  int sum;

  release_echo (items, index);
  if (sum_parts (items, index) != troops->count && is_counted (troops))
    release_extras (items, index, sum_parts (items, index));
  if ((sum = sum_parts (items, index)) == 0)
    return;
  if (is_counted (troops) && sum > troops->count && troops->odd == NULL)
    troops->odd = whole->first->first;
  troops->count = is_counted (troops) && sum <= troops->count ? troops->count - sum
                  : troops->odd                               ? MAX (troops->count, 1)
                                                              : 0;
  troops->counting = LV_COUNTED_BY_TIMES;
  troops->n_prices = 0;
  troops->loose = TRUE;
  for (guint i = index + 1; (part = get_units (items, i)) != NULL; i++)
    if (part->whole == whole)
      {
        if ((part->cues & LV_CUES (REST)) != 0 && !is_counted (&part->troops))
          {
            part->troops.count = troops->count;
            troops->count = 0;
          }
        part->troops.counting = LV_COUNTED_BY_TIMES;

        /* A price after the last part may be that of them all. */
        part->troops.n_prices *= part->troops.grade == NULL;
        part->name = part->name ? part->name : whole->name;
        lv_troops_inherit (&part->troops, troops);
      }
}

/* "3 regular and 2 veteran line", and "3 regular line, 2 veteran". */
static void
borrow_type (GPtrArray *items, guint index)
{
  LvItem *item = items->pdata[index];
  const LvItem *next = get_units (items, index + 1);
  const LvItem *before = index > 0 ? get_units (items, index - 1) : NULL;
  LvTroops type = { 0 };

  if (before != NULL && before->sentence != item->sentence)
    before = NULL;
  for (guint i = index + 1; next != NULL && !lv_troops_has_type (&next->troops) && before == NULL;)
    next = get_units (items, ++i);
  if (next != NULL
      && (next->sentence != item->sentence || !is_listing (next->first->link)
          || (before != NULL
              && (next->first->link != LV_LINK_AND || item->first->link == LV_LINK_AND
                  || !states_the_same (&item->troops, &next->troops)))))
    next = NULL;
  if (next == NULL && before == NULL)
    return;
  for (const LvTroops *source = next ? &next->troops : &before->troops;
       type.n_words < source->n_words; type.n_words++)
    type.words[type.n_words] = source->words[type.n_words];
  lv_troops_inherit (&item->troops, &type);
}

void
lv_items_finish_units (GPtrArray *items, guint first)
{
  for (guint i = first; i < items->len; i++)
    if (get_units (items, i + 1) != NULL && get_units (items, i + 1)->whole == items->pdata[i])
      share_out (items, i);
  for (guint i = first; i < items->len; i++)
    {
      const LvItem *item = get_units (items, i);

      if (item != NULL && item->whole == NULL && is_counted (&item->troops)
          && item->first->n_names == 0 && item->troops.odd == NULL
          && lv_troops_has_details (&item->troops) && item->troops.n_words == 0)
        borrow_type (items, i);
    }
}

#include "core/formats/text/lv-items.h"

#include "core/formats/text/lv-quoting.h"

/* Two spaces may be chance. */
#define LEAST_INDENT 2

typedef struct
{
  GPtrArray *items;
  GStringChunk *strings;
  LvSentence *sentence;
  guint first;     /* the sentence's first item */
  LvItem *heading; /* while it may still grow */
  LvItem *units;   /* the same */
  LvItem *officer; /* while his name may still follow */
  gboolean in_prose;
  guint unfinished; /* the first item whose parts may still follow */
} Parser;

LvItem *
lv_item_new (GPtrArray *items, LvItemKind kind, LvSentence *sentence, LvClause *clause)
{
  LvItem *item = g_new0 (LvItem, 1);

  *item = (LvItem){ kind, sentence, clause, clause, .cues = clause->cues };
  g_ptr_array_add (items, item);
  return item;
}

void
lv_item_release (LvItem *self)
{
  for (LvClause *clause = self->first; clause <= self->last; clause++)
    clause->used = FALSE;
}

const LvLine *
lv_item_get_line (const LvItem *self)
{
  return self->sentence->line;
}

char *
lv_item_dup_text (const LvItem *self)
{
  const LvSentence *sentence = self->sentence;

  if (sentence->line->row != NULL && self->first == sentence->clauses
      && self->last->end == lv_sentence_get_end (sentence))
    return lv_excerpt_new (sentence->line->row, LV_SHOWN_LETTERS);
  return lv_tokens_dup_text (self->first->first, self->last->end);
}

static LvClause *
get_end (const Parser *self)
{
  return self->sentence->clauses + self->sentence->n_clauses;
}

/* The name after a rank, without the price. A rank from the pack, such as "Marshal", is kept. */
static const char *
get_officer_name (const Parser *self, const LvClause *clause)
{
  const LvToken *first = clause->first, *end = clause->end;

  if (clause->quotation != NULL)
    return clause->quotation->text;
  while (
      first < end
      && (first->kind != LV_TOKEN_WORD
          || (first->known && first->meaning.word == NULL && !first->mended
              && first->meaning.cue != LV_CUE_NONE
              && (first <= clause->officer || !first->capital || lv_token_names_officer (first)))))
    first++;
  for (const LvToken *token = first; token < end; token++)
    if (token->kind == LV_TOKEN_NUMBER
        || (lv_token_has_cue (token, LV_CUES (VERB)) && token > first))
      end = token;
  while (end > first
         && (end[-1].kind != LV_TOKEN_WORD || lv_token_names_officer (end - 1)
             || lv_token_has_cue (end - 1, LV_CUES (POINTS) | LV_CUES (OF) | LV_CUES (FILLER))))
    end--;
  /* "…and generals obviously" names nobody. */
  return first < end
                 && (first->capital
                     || (clause->link != LV_LINK_AND && clause->link != LV_LINK_PLUS))
             ? g_string_chunk_insert_len (self->strings, first->start, end[-1].end - first->start)
             : NULL;
}

static void
extend (LvItem *item, LvClause *clause)
{
  item->last = MAX (item->last, clause);
  item->first = MIN (item->first, clause);
  item->cues |= clause->cues;
}

static void
add_to_heading (Parser *self, LvClause *clause)
{
  LvItem *heading = self->heading;
  LvTroops troops = clause->troops;

  extend (heading, clause);
  troops.odd = NULL;
  if (troops.counting == LV_COUNTED_BY_ARTICLE)
    troops.counting = LV_UNCOUNTED;
  lv_troops_merge (&heading->troops, &troops, clause->first);
  heading->same_as = MAX (heading->same_as, lv_clause_find_ordinal (clause));
  heading->army = clause->army ? clause->army : heading->army;
  for (const LvToken *token = clause->first; token < clause->end; token++)
    {
      if (token->meaning.ids[LV_NAME_DIVISION] != NULL)
        heading->division = token->meaning.ids[LV_NAME_DIVISION];
      if (lv_token_names_formation (token))
        heading->rank =
            MAX (heading->rank, lv_token_has_role (token, LV_WORD_FORMATION) ? LV_RANK_FORMATION
                                                                             : LV_RANK_DIVISION);
    }

  if (clause->quotation != NULL)
    heading->name = clause->quotation->text;
  else if (clause->n_names + clause->n_ordinals > 0 && !self->in_prose)
    {
      const char *name = lv_clause_get_name (clause, self->strings);

      /* "Division 2" is only numbered. */
      if (clause->n_names == 0 && lv_token_is (clause->end - 1, LV_TOKEN_ORDINAL))
        return;
      if (heading->name == NULL)
        {
          heading->name = name;
          heading->name_may_be_general =
              clause != heading->first && clause->formation == NULL
              && clause->n_ordinals + clause->n_epithets + clause->troops.n_words == 0;
        }
      else if (heading->general == NULL && clause->formation == NULL)
        heading->general = name;
    }
}

static void
begin_heading (Parser *self, LvClause *clause, LvRank rank)
{
  self->heading = lv_item_new (self->items, LV_ITEM_HEADING, self->sentence, clause);
  self->heading->rank = rank;
  self->units = self->officer = NULL;
}

/* Takes back the sentence's last item, if it has nothing that a heading could not have. */
static LvItem *
steal_uncounted (Parser *self)
{
  LvItem *last = self->items->len > self->first ? self->items->pdata[self->items->len - 1] : NULL;

  if (last == NULL || last != self->units || last->troops.counting != LV_UNCOUNTED
      || last->whole != NULL
      || (self->items->len > self->first + 1 && lv_troops_has_type (&last->troops)))
    return NULL;
  return g_ptr_array_steal_index (self->items, self->items->len - 1);
}

static void
read_heading (Parser *self, LvClause *clause)
{
  gboolean is_other = self->heading == NULL || clause->link == LV_LINK_AND
                      || clause->link == LV_LINK_PLUS
                      || (self->heading->rank >= LV_RANK_FORMATION && clause->depth == 0
                          && ((self->heading->troops.n_words > 0 || self->heading->division != NULL)
                              && clause->link == LV_LINK_COMMA))
                      || (self->heading->rank == LV_RANK_DIVISION && clause->depth == 0
                          && lv_token_has_role (clause->formation, LV_WORD_FORMATION)
                          && clause->link == LV_LINK_COLON);

  if (is_other)
    {
      g_autofree LvItem *before = steal_uncounted (self);
      const LvItem *officer = self->officer != NULL && !(self->officer->cues & LV_CUES (COMMANDER))
                                      && self->officer->kind == LV_ITEM_OFFICER
                                      && self->officer == self->items->pdata[self->items->len - 1]
                                      && self->items->len == self->first + 1
                                  ? self->officer
                                  : NULL;
      g_autofree LvItem *stolen =
          officer ? g_ptr_array_steal_index (self->items, self->items->len - 1) : NULL;

      begin_heading (self, clause,
                     self->sentence->line->kind == LV_LINE_HEADING ? LV_RANK_DIVISION
                                                                   : LV_RANK_NONE);
      self->heading->general = stolen ? stolen->general : NULL;
      self->heading->has_officer = stolen != NULL;

      /* "Anna, French, 1000 points, Line Division" is a title and then a heading. */
      for (LvClause *other = before ? before->first : clause; other < clause; other++)
        if (other->troops.n_prices > 0 || other->army != NULL)
          for (LvClause *title = before->first; title <= other; title++)
            title->used = FALSE;
      for (LvClause *other = before ? before->first : clause; other < clause; other++)
        if (other->used)
          add_to_heading (self, other);
    }
  self->officer = NULL;
  add_to_heading (self, clause);
}

static void
read_officer (Parser *self, LvClause *clause)
{
  LvItem *item = self->heading;

  if (item == NULL || (clause->cues & LV_CUES (COMMANDER)) != 0
      || lv_token_has_role (clause->officer, LV_WORD_COMMANDER))
    {
      g_autofree LvItem *before =
          self->units != NULL && !lv_troops_has_details (&self->units->troops)
                  && self->units->troops.n_words == 0 && self->units->first->army == NULL
                  && self->units->first == self->units->last && self->units->troops.n_prices == 0
              ? steal_uncounted (self)
              : NULL;

      item = self->officer != NULL && self->officer->kind == LV_ITEM_OFFICER
                     && self->officer->general == NULL && clause->link != LV_LINK_PLUS
                     && clause->link != LV_LINK_AND
                 ? self->officer
                 : lv_item_new (self->items, LV_ITEM_OFFICER, self->sentence, clause);
      if (before != NULL)
        {
          item->first = before->first;
          item->general = before->name;
        }
      item->troops.count = clause->troops.count;
      self->heading = NULL;
    }
  extend (item, clause);
  if (lv_token_has_role (clause->officer, LV_WORD_COMMANDER))
    item->cues |= LV_CUES (COMMANDER);
  if (item->general == NULL)
    item->general = get_officer_name (self, clause);
  item->has_officer = TRUE;
  self->officer = item;
  self->units = NULL;
}

/* Whether a clause with no count goes on with the heading, as in "2nd Division (Light Cavalry)". */
static gboolean
belongs_to_heading (const Parser *self, const LvClause *clause)
{
  const LvTroops *troops = &clause->troops;
  const LvClause *next = clause + 1 < get_end (self) ? clause + 1 : NULL;
  gboolean is_typed = self->heading->division != NULL || self->heading->troops.n_words > 0;
  gboolean names_division = FALSE;

  if (troops->counting != LV_UNCOUNTED)
    return !lv_clause_counts_units (clause) && clause->n_names + clause->n_unknown == 0;
  if (self->sentence->line->kind == LV_LINE_HEADING)
    return TRUE;
  if (troops->figure != NULL && next != NULL && next->troops.counting == LV_UNCOUNTED
      && next->troops.n_words > 0)
    return FALSE;
  if (troops->n_words == 0)
    return troops->grade == NULL || next == NULL || next->troops.counting != LV_UNCOUNTED
           || clause->depth > 0;
  for (guint i = 0; i < troops->n_words; i++)
    names_division |= troops->words[i]->meaning.division != NULL
                      || (troops->words[i]->meaning.word != NULL
                          && troops->words[i]->meaning.word->divisions != NULL);
  if (clause->depth > 0)
    return next == NULL || next->depth == 0 || !lv_troops_has_type (&next->troops);
  if (!names_division || lv_troops_has_details (troops) || troops->figure != NULL)
    return FALSE;
  if (next != NULL && next->link == LV_LINK_COLON)
    return TRUE;
  if (is_typed && !lv_troops_has_only (troops, LV_WORD_QUALIFIER, LV_WORD_QUALIFIER))
    return next == NULL && clause->link == LV_LINK_DASH;
  return next == NULL
         || (next->troops.n_words == 0 && next->troops.counting == LV_UNCOUNTED
             && !lv_troops_has_details (&next->troops))
         || (lv_clause_counts_units (next) && lv_troops_has_type (&next->troops)
             && (next->link != LV_LINK_COMMA || troops->words[0]->meaning.division != NULL));
}

/* "Picton: 4 line, 1 battery" or "Artillery - 2 foot batteries". Returns the clause after it. */
static LvClause *
find_end_of_label (const Parser *self)
{
  LvClause *first = self->sentence->clauses, *end = first + 1;
  LvTroops label = { 0 };
  guint n_counted = 0, n_typed = 0;

  while (end < get_end (self)
         && (end->depth > 0
             || (end->link != LV_LINK_COLON
                 && !(end->link == LV_LINK_DASH && lv_clause_counts_units (end)))))
    end++;
  for (const LvClause *clause = first; clause < end; clause++)
    {
      if (clause->formation != NULL || clause->troops.counting != LV_UNCOUNTED
          || lv_clause_is_comment (clause) || clause->army != NULL
          || lv_clause_numbers_unit (clause)
          || (clause->cues & (LV_CUES (COMMANDER) | LV_CUES (TOTAL) | LV_CUES (SUBTOTAL))) != 0)
        return first;
      lv_troops_merge (&label, &clause->troops, clause->first);
    }
  if (end == get_end (self))
    return self->sentence->last_mark == ':' && self->sentence->ends_line && first->officer == NULL
               ? end
               : first;
  for (const LvClause *clause = end; clause < get_end (self); clause++)
    {
      gboolean typed =
          clause->depth == 0
          && (label.n_words == 0
                  ? clause->troops.n_words > 0
                  : !lv_troops_has_only (&clause->troops, LV_WORD_UNIT, LV_WORD_PART)
                        || !lv_troops_agree (&label, &clause->troops)
                        || (lv_troops_has_only (&label, LV_WORD_QUALIFIER, LV_WORD_QUALIFIER)
                            && lv_troops_has_type (&clause->troops)));

      if (clause->formation != NULL && clause->depth == 0)
        return first;
      n_typed += typed;
      n_counted += typed && clause->troops.counting != LV_UNCOUNTED;
    }
  return n_counted > 0 || (n_typed > 1 && label.grade == NULL) ? end : first;
}

static LvClause *
read_label (Parser *self)
{
  LvClause *first = self->sentence->clauses;
  LvClause *end = self->sentence->line->kind == LV_LINE_TYPED ? find_end_of_label (self) : first;

  if (end == first)
    return first;
  begin_heading (self, first, LV_RANK_NAME);
  for (LvClause *clause = first; clause < end; clause++)
    {
      clause->used = TRUE;
      if (clause->officer != NULL)
        read_officer (self, clause);
      else
        add_to_heading (self, clause);
    }
  if (self->heading != NULL && !self->heading->has_officer
      && (self->heading->troops.n_words > 0 || lv_troops_has_details (&self->heading->troops))
      && first->n_names + first->n_ordinals == 0)
    self->heading->rank = LV_RANK_CATEGORY;
  self->heading = self->officer = NULL;
  return end;
}

/* "…, all veteran" speaks of each unit before it, unless others follow. */
static gboolean
read_default (Parser *self, LvClause *clause)
{
  LvItem *rule;

  if ((clause->cues & (LV_CUES (ALL) | LV_CUES (EVERYTHING) | LV_CUES (UNLESS))) == 0
      || clause->troops.counting != LV_UNCOUNTED || !lv_troops_has_details (&clause->troops)
      || lv_troops_has_type (&clause->troops) || self->units == NULL || self->units->whole != NULL
      || self->items->len < self->first + 2 || (clause->cues & LV_CUES (REST)) != 0)
    return FALSE;
  if (self->units->troops.count > 1
      && (clause->depth > 0 || clause->link == LV_LINK_NONE
          || clause->first->end - clause->first->start == 4))
    return FALSE;
  for (const LvClause *other = clause; other < get_end (self) && other->formation == NULL; other++)
    if (lv_clause_counts_units (other) && other->link != LV_LINK_EXCEPT)
      return FALSE;
  rule = lv_item_new (self->items, LV_ITEM_RULE, self->sentence, clause);
  rule->troops = clause->troops;
  self->units = NULL;
  return TRUE;
}

/* "The second has three line", after "two Line Divisions". */
static gboolean
is_next_division (const Parser *self, const LvClause *clause)
{
  const LvToken *ordinal = clause->first + lv_token_has_cue (clause->first, LV_CUES (FILLER));

  return ordinal < clause->end && lv_token_has_cue (ordinal, LV_CUES (ORDINAL))
         && clause->troops.n_words == 0 && clause->n_names == 0 && clause->depth == 0
         && clause + 1 < get_end (self)
         && (clause->verb != NULL || clause[1].link == LV_LINK_WITH
             || (clause->cues & LV_CUES (SAME)) != 0);
}

static gboolean
is_heading (const Parser *self, const LvClause *clause)
{
  if (self->sentence->line->kind != LV_LINE_TYPED)
    return self->sentence->line->kind == LV_LINE_HEADING && self->heading == NULL
           && self->officer == NULL && (clause->cues & LV_CUES (COMMANDER)) == 0;
  if (clause->formation == NULL
      || (clause->officer != NULL && clause->officer < clause->formation
          && clause->troops.n_words == 0 && clause->verb == NULL))
    return FALSE;
  if (self->units == NULL)
    return TRUE;
  return clause->depth == 0
         || (self->units->troops.counting == LV_UNCOUNTED
             && !lv_troops_has_type (&self->units->troops) && self->units->troops.grade == NULL);
}

/* Beside a unit, a rank may be part of its name: "Captain Mercer's troop". */
static gboolean
is_officer (const Parser *self, const LvClause *clause)
{
  gboolean is_unit_row = self->sentence->line->kind == LV_LINE_UNIT;

  if (clause->officer == NULL)
    return FALSE;
  if (self->units == NULL)
    return clause->troops.n_words == 0 || (!is_unit_row && clause->troops.counting == LV_UNCOUNTED);
  return clause->troops.n_words == 0 && !is_unit_row
         && (self->units->troops.n_words == 0
             || (clause->depth == 0 && !lv_token_has_role (clause->officer, LV_WORD_GENERAL)));
}

static gboolean
follows_officer (const Parser *self, const LvClause *clause)
{
  return self->officer != NULL && !lv_clause_counts_units (clause)
         && (clause->troops.n_words == 0
             || (self->officer->general == NULL && clause->link == LV_LINK_COLON)
             || clause->n_names > 0)
         && (self->heading == NULL
             || (self->officer->general == NULL && clause->link != LV_LINK_BRACKET));
}

static void
read_clause (Parser *self, LvClause *clause)
{
  clause->used = TRUE;
  if (is_heading (self, clause))
    read_heading (self, clause);
  else if (is_next_division (self, clause))
    {
      begin_heading (self, clause, LV_RANK_DIVISION);
      self->in_prose = TRUE;
    }
  else if (is_officer (self, clause))
    read_officer (self, clause);
  else if (follows_officer (self, clause))
    {
      extend (self->officer, clause);
      if (self->officer->general == NULL)
        self->officer->general = get_officer_name (self, clause);
    }
  else if (self->heading != NULL && belongs_to_heading (self, clause))
    add_to_heading (self, clause);
  else if (!read_default (self, clause))
    {
      self->units =
          lv_items_add_units (self->items, self->units, self->sentence, clause, self->strings);
      self->heading = self->officer = NULL;
    }
}

static gboolean
has_listed (const Parser *self)
{
  for (guint i = self->first; i < self->items->len; i++)
    {
      const LvItem *item = self->items->pdata[i];

      if (item->kind != LV_ITEM_UNITS || item->troops.n_words > 0
          || item->troops.counting != LV_UNCOUNTED)
        return TRUE;
    }
  return FALSE;
}

/* Leaves the comment at @clause, and all that it may bear on, unused. Returns the last such clause.
 */
static LvClause *
skip_comment (Parser *self, LvClause *clause)
{
  gboolean changes = (clause->cues & (LV_CUES_OF_CHANGE | LV_CUES (AGAINST))) != 0
                     || (clause->cues & LV_CUES (POSTSCRIPT)) != 0;
  LvClause *last = clause;

  if (!has_listed (self) || (clause->link == LV_LINK_NONE && clause->depth == 0))
    self->in_prose = TRUE;
  if (!changes && !(self->units != NULL && has_listed (self) && !self->in_prose))
    return clause;
  while (
      last + 1 < get_end (self) && last[1].depth >= clause->depth
      && (clause->depth > 0 || last[1].formation == NULL || (clause->cues & LV_CUES_OF_CHANGE) != 0)
      && (changes || last[1].link == LV_LINK_NONE))
    last++;
  return last;
}

static gboolean
is_total (const LvClause *clause)
{
  return (clause->cues & (LV_CUES (TOTAL) | LV_CUES (SUBTOTAL))) != 0
         && clause->troops.n_words == 0;
}

static LvClause *
skip_total (const Parser *self, LvClause *clause)
{
  while (clause + 1 < get_end (self) && !lv_clause_counts_units (clause + 1)
         && (clause[1].formation == NULL || clause[1].depth > 0 || clause[1].troops.n_prices > 0))
    clause++;
  return clause;
}

/* Whether the sentence gives options or parts of the unit on the line above, and by what link. */
static LvLink
find_link_to_above (const Parser *self, const LvItem *above)
{
  const LvSentence *sentence = self->sentence;
  const LvLine *line = sentence->line;
  const LvClause *first = sentence->clauses;
  const LvItem *whole = above->whole ? above->whole : above;
  gboolean is_beneath = line->indent >= whole->sentence->line->indent + LEAST_INDENT;
  gboolean typed = FALSE, detailed = FALSE;

  if (line->kind != LV_LINE_TYPED || (line->after_gap && sentence->starts_line)
      || sentence->last_mark == ':' || whole->troops.n_words == 0)
    return LV_LINK_NONE;
  for (const LvClause *clause = first; clause < get_end (self); clause++)
    {
      if (clause->formation != NULL || clause->officer != NULL
          || (clause->cues & LV_CUES (EVERYTHING)) != 0)
        return LV_LINK_NONE;
      typed |= lv_troops_has_type (&clause->troops) || clause->n_names + clause->n_ordinals > 0;
      detailed |= lv_troops_has_details (&clause->troops);
    }
  if (first->troops.counting != LV_UNCOUNTED)
    {
      if (first->partitive || first->link == LV_LINK_INCLUDING)
        return LV_LINK_INCLUDING;
      return (is_beneath || whole->sentence->last_mark == ':')
                     && (!typed
                         || (whole->troops.counting != LV_UNCOUNTED && whole->troops.grade == NULL))
                 ? LV_LINK_COLON
                 : LV_LINK_NONE;
    }
  if (typed || !detailed || ((sentence->cues & LV_CUES (ALL)) != 0 && !is_beneath))
    return LV_LINK_NONE;

  /* "Rifles" may be a unit. */
  return first->troops.n_words == 0 || is_beneath || first->link == LV_LINK_PLUS
                 || !lv_token_describes_unit (first->first)
                 || line->bullet > whole->sentence->line->bullet
             ? LV_LINK_DASH
             : LV_LINK_NONE;
}

static void
read_clauses (Parser *self, gboolean goes_on)
{
  for (LvClause *clause = goes_on ? self->sentence->clauses : read_label (self);
       clause < get_end (self); clause++)
    if (is_total (clause))
      clause = skip_total (self, clause);
    else if (lv_clause_numbers_unit (clause))
      clause->used = TRUE;
    else if (self->sentence->line->kind == LV_LINE_HEADING && clause == self->sentence->clauses)
      read_clause (self, clause);
    else if (lv_clause_is_comment (clause)
             && (clause->formation == NULL
                 || (clause->cues & LV_CUES_OF_COMMENT & ~LV_CUES (CHAT)) != 0))
      clause = skip_comment (self, clause);
    else if (clause->verb != NULL && clause->formation == NULL && clause->officer == NULL
             && !clause->partitive && !is_next_division (self, clause)
             && (self->units == NULL || clause->troops.n_words > 0
                 || !lv_troops_has_details (&clause->troops))
             && self->officer == NULL)
      self->in_prose = TRUE;
    else
      {
        self->in_prose |= lv_clause_is_comment (clause)
                          || (clause->verb != NULL && clause->formation != NULL)
                          || (clause->n_unknown > 1 && !has_listed (self)
                              && clause->troops.counting != LV_COUNTED_BY_TIMES);
        read_clause (self, clause);
      }
}

static void
read_sentence (Parser *self, LvSentence *sentence)
{
  LvItem *above = self->units;
  LvLink link;

  *self = (Parser){ self->items, self->strings, sentence, self->items->len,
                    .unfinished = self->unfinished };
  if (above != NULL && (link = find_link_to_above (self, above)) != LV_LINK_NONE
      && !above->in_prose)
    {
      sentence->clauses[0].link = link;
      self->units = above;
    }
  else
    {
      lv_items_finish_units (self->items, self->unfinished);
      self->unfinished = self->items->len;
      if (sentence->line->kind == LV_LINE_TYPED && lv_items_read_rules (self->items, sentence))
        return;
    }
  read_clauses (self, self->units != NULL);
  for (guint i = self->first; i < self->items->len; i++)
    {
      LvItem *item = self->items->pdata[i];

      item->in_prose = self->in_prose;
      item->may_be_extra |= item->whole != NULL && item->whole->sentence != sentence
                            && lv_troops_has_type (&item->troops);
      if (sentence->last_mark == '?' && item->kind == LV_ITEM_UNITS && item->troops.odd == NULL)
        item->troops.odd = item->first->first;
    }
}

/* "General: Platov", which in an export may have any name. */
static void
read_officer_field (Parser *self, LvSentence *sentence)
{
  LvItem *item = lv_item_new (self->items, LV_ITEM_OFFICER, sentence, sentence->clauses);

  item->general = g_string_chunk_insert (self->strings, sentence->line->general);
  item->has_officer = sentence->clauses->used = TRUE;
  self->units = NULL;
}

GPtrArray *
lv_items_read (const GPtrArray *sentences, GStringChunk *strings)
{
  Parser parser = { g_ptr_array_new_with_free_func (g_free), strings };

  for (guint i = 0; i < sentences->len; i++)
    {
      LvSentence *sentence = sentences->pdata[i];
      const LvLine *line = sentence->line;

      if (line->kind == LV_LINE_REMARK)
        continue;
      if (line->kind == LV_LINE_TYPED && line->general != NULL)
        read_officer_field (&parser, sentence);
      else if (line->field == LV_KEYWORD_NONE || line->field == LV_KEYWORD_GENERAL
               || line->field == LV_KEYWORD_COMMANDER)
        read_sentence (&parser, sentence);
    }
  lv_items_finish_units (parser.items, parser.unfinished);
  return parser.items;
}

#include "core/engine/base/lv-i18n.h"
#include "core/formats/text/lv-reader.h"

/* The parser takes each line by itself. Here its neighbours decide whether it is a unit, a heading,
 * or no part of the list. */

#define MAX_HEAD_SENTENCES 20

#define CUES_OF_TITLE                                                                              \
  (LV_CUES (LIST) | LV_CUES (EVENT) | LV_CUES (LIMIT) | LV_CUES (AUTHOR) | LV_CUES (CLUB))

typedef struct
{
  LvReader *reader;
  GPtrArray *all;
  guint index;
  LvItem *last;          /* the last heading or units that were kept */
  const LvItem *heading; /* the last heading */
  gboolean has_lines;    /* some units are given in lines, and not in prose */
  gboolean has_formations;
  guint farewell; /* the first sentence of the letter's end */
} Sifter;

static gboolean
is_counted (const LvItem *item)
{
  return item->troops.counting != LV_UNCOUNTED;
}

static gboolean
is_surely_units (const LvItem *item)
{
  return item->kind == LV_ITEM_UNITS && (item->troops.n_words > 0 || item->troops.grade != NULL)
         && (is_counted (item) || item->troops.figure != NULL
             || lv_item_get_line (item)->bullet != LV_BULLET_NONE
             || (item->troops.n_words > 0
                 && (item->troops.grade != NULL || item->troops.n_prices > 0)));
}

/* "12 High Street" */
static gboolean
may_be_address (const LvItem *item)
{
  return item->troops.counting == LV_COUNTED_BY_NUMBER && item->troops.n_words == 0
         && item->troops.grade == NULL && item->first->n_names > 1
         && lv_item_get_line (item)->bullet == LV_BULLET_NONE;
}

static gboolean
is_list_part (const LvItem *item)
{
  return lv_item_get_line (item)->number > 0 && !item->in_prose
         && (is_surely_units (item)
             || (item->kind == LV_ITEM_HEADING && item->rank == LV_RANK_DIVISION
                 && item->first->n_unknown == 0));
}

static guint
count_headings (const GPtrArray *items, guint least, guint most)
{
  guint n = 0;

  for (guint i = 0; i < items->len; i++)
    {
      const LvItem *item = items->pdata[i];

      n += item->kind == LV_ITEM_HEADING && item->rank >= LV_RANK_NAME
           && lv_item_get_line (item)->quoting >= least && lv_item_get_line (item)->quoting <= most;
    }
  return n;
}

static gboolean
says_revised (const LvReader *self, guint quoting)
{
  for (guint i = 0; i < self->sentences->len; i++)
    {
      const LvSentence *sentence = self->sentences->pdata[i];

      if (sentence->line->quoting <= quoting
          && (sentence->cues & (LV_CUES (REVISED) | LV_CUES (CHANGE))) != 0)
        return TRUE;
    }
  return FALSE;
}

/* The least quoted list is the newest. One that is quoted below it is replaced, if the new one is
 * as whole or says so. */
static void
choose_quoting (LvReader *self, const GPtrArray *items)
{
  const LvItem *old = NULL;
  guint least = G_MAXUINT, n_old = 0, n_new = 0;
  LvQuestion *question;
  const char *answer;
  gboolean replaced;

  for (guint pass = 0; pass < 2 && least == G_MAXUINT; pass++)
    for (guint i = 0; i < items->len; i++)
      if (pass == 0 ? is_list_part (items->pdata[i]) : is_surely_units (items->pdata[i]))
        least = MIN (least, lv_item_get_line (items->pdata[i])->quoting);
  self->least_quoting = self->most_quoting = least == G_MAXUINT ? 0 : least;
  for (guint i = 0; i < items->len; i++)
    if (is_list_part (items->pdata[i])
        && lv_item_get_line (items->pdata[i])->quoting > self->most_quoting)
      {
        old = old ? old : items->pdata[i];
        n_old += is_surely_units (items->pdata[i]);
      }
    else
      n_new +=
          is_surely_units (items->pdata[i]) && lv_item_get_line (items->pdata[i])->quoting == least;
  if (old == NULL)
    return;

  /* Some use ">" to indent their units. */
  if (n_new == 0 && n_old > 0 && count_headings (items, least + 1, G_MAXUINT) == 0)
    {
      self->most_quoting = lv_item_get_line (old)->quoting;
      return;
    }

  n_new = count_headings (items, least, least);
  replaced = n_new > 0 && n_old > 0 && count_headings (items, least + 1, G_MAXUINT) > 0
             && n_new >= count_headings (items, lv_item_get_line (old)->quoting,
                                         lv_item_get_line (old)->quoting)
             && (n_new > 1 || says_revised (self, least));
  question = lv_question_new (
      g_strdup ("quoted"), lv_item_get_line (old)->number,
      g_strdup (
          replaced
              ? _ ("The list that is quoted here is taken to be replaced.")
              : _ ("Units are given both in the message and in what it quotes. Which count?")));
  lv_question_offer (question, "new", _ ("Only those of the message"));
  lv_question_offer (question, "old", _ ("Only those that are quoted"));
  lv_question_offer (question, "both", _ ("Both"));
  answer = lv_reader_decide (self, question, 0, replaced ? LV_ASSUME : LV_ASK);
  self->has_old_list = TRUE;
  if (!g_str_equal (answer, "new"))
    self->most_quoting = lv_item_get_line (old)->quoting;
  if (g_str_equal (answer, "old"))
    self->least_quoting = self->most_quoting;
}

static LvItem *
peek (const Sifter *self, guint step)
{
  return self->index + step < self->all->len ? self->all->pdata[self->index + step] : NULL;
}

/* The units that come next, past any officer or rule; NULL if a heading or a remark comes first. */
static const LvItem *
find_next_units (const Sifter *self)
{
  const LvItem *before = peek (self, 0), *next;

  for (guint i = 1;
       (next = peek (self, i)) != NULL && next->sentence->index <= before->sentence->index + 1; i++)
    {
      if (next->kind == LV_ITEM_HEADING)
        return next->rank == LV_RANK_CATEGORY && i == 1 && peek (self, 2) != NULL
                       && peek (self, 2)->kind == LV_ITEM_UNITS
                   ? peek (self, 2)
                   : NULL;
      if (next->kind == LV_ITEM_UNITS
          && (next->troops.n_words > 0 || next->troops.grade != NULL
              || (is_counted (next) && !may_be_address (next))))
        return next;
      if (next->kind == LV_ITEM_UNITS)
        return lv_item_get_line (next)->bullet != LV_BULLET_NONE && !peek (self, 0)->in_prose
                   ? next
                   : NULL;
      before = next;
    }
  return NULL;
}

static gboolean
is_alone (const Sifter *self)
{
  const LvItem *item = peek (self, 0), *next = peek (self, 1);

  return item->sentence->starts_line && item->first == item->sentence->clauses
         && (next == NULL || lv_item_get_line (next) != lv_item_get_line (item)
             || next->kind == LV_ITEM_OFFICER);
}

static gboolean
follows_directly (const Sifter *self, LvItemKind kind)
{
  const LvItem *item = peek (self, 0);

  return self->last != NULL && self->last->kind == kind
         && self->last->sentence->paragraph == item->sentence->paragraph
         && self->last->sentence->index + 2 >= item->sentence->index;
}

/* Whether the layout puts @next under @item. */
static gboolean
stands_over (const LvItem *item, const LvItem *next)
{
  const LvLine *line = lv_item_get_line (item), *below = lv_item_get_line (next);

  return below->indent > line->indent + 1 || (line->emphasised && !below->emphasised)
         || item->sentence->last_mark == ':'
         || (below->bullet != LV_BULLET_NONE && line->bullet == LV_BULLET_NONE)
         || (below->bullet != LV_BULLET_NUMBER && line->bullet == LV_BULLET_NUMBER);
}

static gboolean
is_title (const LvItem *item)
{
  for (const LvClause *clause = item->first; clause <= item->last; clause++)
    if (clause->army != NULL)
      return TRUE;
  return (item->sentence->cues & CUES_OF_TITLE) != 0;
}

static gboolean
make_heading (LvItem *item, LvRank rank)
{
  item->kind = LV_ITEM_HEADING;
  item->rank = rank;
  item->troops.odd = NULL;
  return TRUE;
}

static gboolean
is_players_name (const LvReader *reader, const LvItem *item)
{
  for (guint i = 0; i < MIN (reader->sentences->len, MAX_HEAD_SENTENCES); i++)
    {
      const LvSentence *sentence = reader->sentences->pdata[i];

      if ((sentence->line->field == LV_KEYWORD_PLAYER || sentence->line->field == LV_KEYWORD_NAME)
          && sentence->n_clauses > 1)
        return g_str_equal (sentence->clauses[1].first->text, item->first->first->text);
    }
  return FALSE;
}

/* Whether a line of unknown words is kept, as a heading or as units that are in doubt. */
static gboolean
sift_name (const Sifter *self, LvItem *item)
{
  const LvItem *next = find_next_units (self);
  const LvLine *line = lv_item_get_line (item);
  gboolean among_units = follows_directly (self, LV_ITEM_UNITS);
  gboolean has_words = (item->cues & LV_CUES (SAME)) != 0;

  for (const LvClause *clause = item->first; clause <= item->last; clause++)
    has_words |= clause->n_names + clause->n_unknown + clause->n_epithets + clause->n_ordinals > 0
                 || clause->quotation != NULL;
  if (!has_words || item->in_prose || is_players_name (self->reader, item)
      || (is_title (item) && !among_units))
    return FALSE;
  if ((item->cues & LV_CUES (SAME)) != 0 && self->last != NULL
      && self->last->kind == LV_ITEM_HEADING)
    {
      self->last->cues |= LV_CUES (SAME);
      self->last->same_as = lv_clause_find_ordinal (item->last);
      return make_heading (item, LV_RANK_NONE);
    }
  if (!is_alone (self))
    return among_units && lv_item_get_line (self->last) == line;
  if (next != NULL && stands_over (item, next))
    return make_heading (item, LV_RANK_NAME);
  if (line->bullet != LV_BULLET_NONE && self->last != NULL
      && (among_units ? lv_item_get_line (self->last)->bullet != LV_BULLET_NONE : next != NULL))
    return TRUE;
  if (next == NULL)
    return (among_units
            && (!is_counted (self->last) || item->first->n_epithets > 0 || item->troops.n_prices > 0
                || item->first->n_ordinals > 0)
            && lv_item_get_line (self->last)->bullet == line->bullet)
           || (follows_directly (self, LV_ITEM_HEADING)
               && (peek (self, 1) == NULL || peek (self, 1)->kind != LV_ITEM_HEADING));
  if (among_units)
    return (self->heading != NULL && self->heading->rank != LV_RANK_NAME) || !is_counted (next)
           || make_heading (item, LV_RANK_NAME);
  if (follows_directly (self, LV_ITEM_HEADING) && !is_counted (next))
    return TRUE;
  return (next->sentence->paragraph == item->sentence->paragraph || self->last != NULL)
         && make_heading (item, LV_RANK_NAME);
}

static gboolean
can_label (const Sifter *self, const LvItem *item, const LvItem *next)
{
  const LvTroops *troops = &item->troops;

  if (troops->grade != NULL || troops->size != NULL || troops->bases != 0 || troops->figure != NULL)
    return FALSE;
  /* What ends a paragraph heads nothing. */
  if (follows_directly (self, LV_ITEM_UNITS)
      && next->sentence->paragraph != item->sentence->paragraph && item->sentence->last_mark != ':'
      && !lv_item_get_line (item)->emphasised)
    return FALSE;
  if (stands_over (item, next))
    return TRUE;
  return item->first->n_ordinals == 0 && lv_item_get_line (item)->bullet == LV_BULLET_NONE
         && (is_counted (next) || next->troops.figure != NULL
             || (next->troops.grade != NULL && troops->n_prices == 0 && item->first->n_names == 0)
             || lv_troops_has_only (troops, LV_WORD_QUALIFIER, LV_WORD_QUALIFIER))
         && (lv_troops_agree (troops, &next->troops)
             || (lv_item_get_line (item)->after_gap && !follows_directly (self, LV_ITEM_HEADING)
                 && lv_troops_find_division (troops, self->reader->army) != NULL));
}

/* "Cossacks" above "4 Cossacks" is a heading, and above "Hussars" a unit. */
static gboolean
sift_label (const Sifter *self, LvItem *item, const LvItem *next)
{
  g_autofree char *shown = lv_item_dup_text (item);
  gboolean under_heading = self->last != NULL && self->last->kind == LV_ITEM_HEADING;
  gboolean is_generic = lv_troops_has_only (&item->troops, LV_WORD_QUALIFIER, LV_WORD_QUALIFIER)
                        && item->first->n_names + item->first->n_ordinals == 0;
  gboolean begins = !under_heading && (lv_item_get_line (item)->after_gap || self->last == NULL);
  LvRank rank =
      item->first->n_names + item->first->n_ordinals > 0 ? LV_RANK_NAME : LV_RANK_CATEGORY;
  LvQuestion *question;

  if ((stands_over (item, next)
       && (begins || under_heading || lv_item_get_line (item)->emphasised
           || lv_item_get_line (next)->indent > lv_item_get_line (item)->indent))
      || (is_generic && (item->troops.n_prices == 0 || begins)))
    return make_heading (item, rank);
  if (!begins && !stands_over (item, next)
      && (rank == LV_RANK_NAME || item->troops.n_prices > 0
          || !lv_troops_has_type_name (&item->troops)))
    return TRUE;
  question = lv_question_new (
      lv_reader_dup_id ("label", item->sentence, NULL), lv_item_get_line (item)->number,
      g_strdup_printf (
          begins ? _ ("“%s” is read as a heading.") : _ ("Is “%s” a heading or a unit?"), shown));
  lv_question_offer (question, "heading", _ ("A heading"));
  lv_question_offer (question, "unit", _ ("A unit"));
  return g_str_equal (lv_reader_decide (self->reader, question, 0, begins ? LV_ASSUME : LV_ASK),
                      "unit")
         || make_heading (item, rank);
}

static gboolean
sift_uncounted (const Sifter *self, LvItem *item)
{
  const LvItem *next = find_next_units (self);
  gboolean is_outside = self->last == NULL || item->sentence->index >= self->farewell;

  if (item->troops.n_words == 0
      && (!lv_troops_has_details (&item->troops)
          || (item->troops.grade == NULL && item->name != NULL && next == NULL)))
    return sift_name (self, item);
  if (self->last == NULL && is_title (item)
      && (item->troops.grade == NULL || item->troops.n_words == 0)
      && (peek (self, 1) == NULL || peek (self, 1)->sentence != item->sentence
          || peek (self, 1)->kind != LV_ITEM_UNITS || item->first->army != NULL))
    return FALSE;
  if (is_alone (self) && next != NULL && item->troops.n_words > 0 && can_label (self, item, next))
    return sift_label (self, item, next);
  if (item->troops.n_words == 0 && item->name == NULL && item->troops.odd == NULL
      && item->troops.n_prices == 0 && self->last != NULL && self->last->kind == LV_ITEM_HEADING
      && is_alone (self))
    {
      item->kind = LV_ITEM_RULE;
      return TRUE;
    }
  if (item->troops.n_words == 0)
    return self->last != NULL && !is_outside
           && (follows_directly (self, LV_ITEM_UNITS) || follows_directly (self, LV_ITEM_HEADING)
               || next != NULL);

  /* "The Grumbling Old Guard" above a list, or below a signature. */
  return !is_outside || is_surely_units (item) || (item->name == NULL && item->troops.odd == NULL)
         || item->first->n_names + item->first->n_unknown == 0
         || (self->last == NULL && !self->has_formations && next != NULL
             && next->sentence->paragraph == item->sentence->paragraph);
}

static gboolean
has_answer (const Sifter *self, const LvItem *item, const char *key)
{
  g_autofree char *id = lv_reader_dup_id ("remark", item->sentence, NULL);

  return g_strcmp0 (lv_reader_get_answer (self->reader, id), key) == 0;
}

/* Units in a sentence count if it is one that sets out a Division. */
static gboolean
sift_prose (const Sifter *self, LvItem *item)
{
  const LvItem *last = self->last, *next = peek (self, 1);
  gboolean begins_line = item->sentence->starts_line && item->first == item->sentence->clauses;

  if (item->troops.n_words == 0 && !(is_counted (item) && lv_troops_has_details (&item->troops)))
    return last != NULL && last->sentence == item->sentence && is_counted (item)
           && item->first->n_names > 0;
  if (last != NULL
      && (last->sentence == item->sentence || (item->whole != NULL && item->whole == last)))
    return TRUE;
  if (last != NULL && last->kind == LV_ITEM_HEADING
      && (is_counted (item) || item->first->n_ordinals > 0)
      && last->sentence->index + 1 == item->sentence->index)
    return TRUE;
  if (follows_directly (self, LV_ITEM_UNITS)
      && (is_counted (item) || item->first->n_ordinals > 0
          || lv_item_get_line (item)->bullet != LV_BULLET_NONE || item->troops.grade != NULL)
      && ((begins_line && (item->troops.counting > LV_COUNTED_BY_ARTICLE || !last->in_prose))
          || (last->in_prose
              && ((item->sentence->cues & LV_CUES (ADD)) != 0
                  || item->sentence->clauses->link == LV_LINK_PLUS
                  || item->sentence->clauses->link == LV_LINK_WITH))))
    return TRUE;
  if (last == NULL && !self->has_lines && !self->has_formations && is_counted (item) && next != NULL
      && next->sentence == item->sentence && is_surely_units (next))
    return TRUE;
  item->sentence->listed |= item->troops.n_words > 0;
  return has_answer (self, item, "add");
}

static gboolean
sift_units (const Sifter *self, LvItem *item)
{
  if (lv_item_get_line (item)->kind == LV_LINE_UNIT)
    return TRUE;
  if (item->in_prose && (is_counted (item) || item->troops.n_words > 0))
    return sift_prose (self, item);
  if (!is_counted (item) && item->troops.n_words == 0 && self->last != NULL
      && find_next_units (self) == NULL
      && (item->first->depth > 0 || item->sentence->index >= self->farewell
          || (item->sentence->index > self->last->sentence->index + 1
              && !follows_directly (self, LV_ITEM_HEADING))))
    return FALSE;
  if (!is_counted (item) && (item->troops.figure == NULL || item->troops.n_words == 0))
    return sift_uncounted (self, item);
  if (item->troops.n_words > 0 || item->troops.grade != NULL || item->whole != NULL)
    return TRUE;
  if (self->last == NULL || (item->sentence->cues & CUES_OF_TITLE) != 0
      || item->troops.counting == LV_COUNTED_BY_ARTICLE
      || (item->first->n_names + item->first->n_unknown + item->first->n_epithets == 0
          && item->first->army == NULL && item->first->quotation == NULL
          && self->last->kind != LV_ITEM_HEADING))
    return FALSE;

  /* "2 Bashkirs", but not "12 High Street". */
  return item->troops.counting == LV_COUNTED_BY_TIMES
         || (self->last->sentence->index + 1 >= item->sentence->index
             && item->sentence->index < self->farewell)
         || (find_next_units (self) != NULL && item->sentence->index < self->farewell);
}

static gboolean
sift_heading (const Sifter *self, LvItem *item)
{
  const LvItem *next = find_next_units (self);
  const LvItem *last = self->last;

  /* "Division 1 type: Line", and then "Division 1 units: …" */
  if (follows_directly (self, LV_ITEM_HEADING) && last->rank == LV_RANK_DIVISION
      && item->rank == LV_RANK_DIVISION && last->division == NULL && item->division == NULL
      && item->troops.n_words == 0 && lv_item_get_line (item)->kind == LV_LINE_TYPED
      && last->troops.counting == LV_UNCOUNTED)
    item->troops = last->troops;
  if (!item->in_prose
      || ((item->cues & LV_CUES (SAME)) != 0 && self->last != NULL && next == NULL
          && item->first->n_ordinals > 0))
    return TRUE;
  if (next == NULL || (!is_counted (next) && next->in_prose))
    return FALSE;

  /* A sentence about a list that is then given in lines is no second list. */
  if (!next->in_prose || !self->has_lines || self->last != NULL)
    return TRUE;
  item->sentence->listed = TRUE;
  return has_answer (self, item, "add");
}

static gboolean
sift (const Sifter *self, LvItem *item)
{
  const LvLine *line = lv_item_get_line (item);

  if (line->number == 0 || line->quoting > self->reader->most_quoting)
    return FALSE;
  if (line->quoting < self->reader->least_quoting)
    return item->kind == LV_ITEM_RULE;
  switch (item->kind)
    {
    case LV_ITEM_UNITS:
      return sift_units (self, item);
    case LV_ITEM_HEADING:
      return sift_heading (self, item);
    case LV_ITEM_OFFICER:
      return !item->in_prose || (self->last != NULL && self->last->sentence == item->sentence)
             || (item->cues & LV_CUES (COMMANDER)) != 0;
    default:
      return TRUE;
    }
}

static void
survey (Sifter *self)
{
  const GPtrArray *sentences = self->reader->sentences;
  guint first = G_MAXUINT;

  for (guint i = 0; i < self->all->len; i++)
    {
      const LvItem *item = self->all->pdata[i];

      if (lv_item_get_line (item)->quoting > self->reader->most_quoting)
        continue;
      self->has_lines |= is_surely_units (item) && !item->in_prose;
      self->has_formations |=
          item->kind == LV_ITEM_HEADING && item->rank >= LV_RANK_FORMATION && !item->in_prose;
      if (is_surely_units (item))
        first = MIN (first, item->sentence->index);
    }
  for (self->farewell = MIN (first, sentences->len); self->farewell < sentences->len;
       self->farewell++)
    if ((((const LvSentence *) sentences->pdata[self->farewell])->clauses->cues
         & LV_CUES (FAREWELL))
        != 0)
      break;
}

void
lv_reader_sift (LvReader *self)
{
  g_autoptr (GPtrArray) all = lv_items_read (self->sentences, self->strings);
  g_autofree gboolean *kept = g_new (gboolean, all->len);
  Sifter sifter = { self, all };

  choose_quoting (self, all);
  survey (&sifter);
  for (; sifter.index < all->len; sifter.index++)
    {
      LvItem *item = all->pdata[sifter.index];

      if (!(kept[sifter.index] = sift (&sifter, item)))
        lv_item_release (item);
      else if (item->kind == LV_ITEM_HEADING && item->rank == LV_RANK_NONE)
        kept[sifter.index] = FALSE;
      else if (item->kind == LV_ITEM_HEADING)
        sifter.heading = sifter.last = item;
      else if (item->kind == LV_ITEM_UNITS)
        sifter.last = item;
    }
  self->items = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < all->len; i++)
    if (kept[i])
      {
        ((LvItem *) all->pdata[i])->whole = NULL;
        g_ptr_array_add (self->items, g_steal_pointer (&all->pdata[i]));
      }
}

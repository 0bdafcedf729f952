#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/text/lv-reader.h"

/* Parts the units into blocks, at headings and gaps, and puts the blocks together into Divisions.
 */

#define CUES_OF_AFTERTHOUGHT                                                                       \
  (LV_CUES (FAREWELL) | LV_CUES (POSTSCRIPT) | LV_CUES (CHANGE) | LV_CUES (MAYBE)                  \
   | LV_CUES (REVISED))

typedef enum
{
  JOIN, /* the Division above */
  BEGIN,
  UNCLEAR,
} Placement;

typedef struct
{
  LvReader *reader;
  LvGroup *host;  /* the last Division */
  LvGroup *block; /* being gathered */
  LvGroup *early; /* units that stand before the first Division and are to join it */
  const LvItem *last_units;
  gboolean has_divisions; /* there are headings that say "Division" */
  gboolean gaps_part;     /* its paragraphs have several units */
  gboolean afterthought;  /* of the block */
  LvHeadcount headcount;
} Grouper;

static const LvLine *
get_line (const LvItem *item)
{
  return item->sentence->line;
}

static LvRank
get_rank (const LvGroup *group)
{
  return group->heading ? group->heading->rank : LV_RANK_NONE;
}

static LvGroup *
group_new (const LvReader *reader, const LvItem *first)
{
  LvGroup *group = g_new0 (LvGroup, 1);
  const char *army = first->kind == LV_ITEM_HEADING ? first->army : NULL;
  const char *own = reader->army ? reader->army->entry.id : NULL;

  *group = (LvGroup){ first, .army = reader->army,
                      .mentions = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_mention_free),
                      .rules = g_ptr_array_new () };
  if (first->kind != LV_ITEM_HEADING)
    return group;
  group->heading = first;
  group->words = first->troops;
  group->general = get_line (first)->kind == LV_LINE_HEADING && get_line (first)->general
                       ? get_line (first)->general
                       : first->general;
  group->has_officer = first->has_officer;
  if (army != NULL && g_strcmp0 (army, own) != 0)
    {
      group->army_id = army;
      group->army = lv_entries_find (reader->pack->armies, army);
    }
  return group;
}

static void
group_free (LvGroup *group)
{
  g_ptr_array_unref (group->mentions);
  g_ptr_array_unref (group->rules);
  g_free (group);
}

static gboolean
takes (const LvReader *reader, const LvDivisionType *division, const LvMention *mention)
{
  g_autoptr (GPtrArray) types = lv_troops_list_types (&mention->troops);

  for (guint i = 0; i < types->len; i++)
    if (lv_division_type_takes (division, reader->pack, types->pdata[i], NULL))
      return TRUE;
  return types->len == 0;
}

static guint
count_misfits (const LvReader *reader, const LvDivisionType *division, const LvGroup *group)
{
  guint n = 0;

  for (guint i = 0; i < group->mentions->len; i++)
    n += !takes (reader, division, group->mentions->pdata[i]);
  return n;
}

/* Whether a Division type that suits the host takes the block's units too. */
static gboolean
fits (const Grouper *self)
{
  g_autoptr (GPtrArray) types = lv_group_list_types (self->host);
  guint fewest = G_MAXUINT;
  gboolean found = types->len == 0;

  for (guint i = 0; i < types->len; i++)
    {
      guint n = count_misfits (self->reader, types->pdata[i], self->host);

      if (n <= fewest)
        found = (found && n == fewest)
                || count_misfits (self->reader, types->pdata[i], self->block) == 0;
      fewest = MIN (fewest, n);
    }
  return found;
}

/* Whether @group could be a Division by itself. */
static gboolean
can_stand (const LvReader *reader, const LvGroup *group)
{
  gint64 n_units = 0;
  gboolean has_core = FALSE;

  for (guint i = 0; i < group->mentions->len; i++)
    {
      const LvMention *mention = group->mentions->pdata[i];
      g_autoptr (GPtrArray) types = lv_troops_list_types (&mention->troops);

      n_units +=
          MAX (mention->troops.count, mention->troops.figure ? mention->troops.figure->value : 1);
      has_core |= types->len == 0;
      for (guint j = 0; group->army != NULL && j < group->army->divisions->len; j++)
        {
          const GPtrArray *slots =
              ((const LvDivisionType *) group->army->divisions->pdata[j])->slots;

          for (guint k = 0; k < types->len && slots->len > 0; k++)
            has_core |= lv_strv_has (((const LvSlot *) slots->pdata[0])->types, types->pdata[k]);
        }
    }
  return has_core && n_units >= reader->pack->organisation->min_units;
}

static gboolean
is_deeper (const LvItem *item, const LvItem *other)
{
  return get_line (item)->indent > get_line (other)->indent + 1
         || (get_line (item)->bullet == LV_BULLET_SIGN
             && get_line (other)->bullet != LV_BULLET_SIGN)
         || get_line (item) == get_line (other);
}

static gboolean
is_inline (const LvGroup *block)
{
  return block->mentions->len > 0
         && get_line (((const LvMention *) block->mentions->pdata[0])->item)
                == get_line (block->first);
}

static gboolean
begins_alike (const LvGroup *a, const LvGroup *b)
{
  const LvMention *first = a->mentions->pdata[0], *second = b->mentions->pdata[0];
  g_autoptr (GPtrArray) types = lv_troops_list_types (&first->troops);
  g_autoptr (GPtrArray) others = lv_troops_list_types (&second->troops);

  return types->len > 0 && others->len > 0 && g_str_equal (types->pdata[0], others->pdata[0]);
}

static Placement
place_paragraph (const Grouper *self)
{
  gboolean stands = can_stand (self->reader, self->block);

  if (get_rank (self->host) < LV_RANK_NAME)
    return stands ? BEGIN : fits (self) ? JOIN : UNCLEAR;
  if (!stands)
    return JOIN;
  return !fits (self) || (begins_alike (self->host, self->block) && self->host->mentions->len > 1)
             ? UNCLEAR
             : JOIN;
}

static Placement
place_category (const Grouper *self)
{
  const LvGroup *host = self->host, *block = self->block;
  const char *own = lv_troops_find_division (&block->words, host->army);
  const char *above = host->heading && host->heading->division
                          ? host->heading->division
                          : lv_troops_find_division (&host->words, host->army);
  gboolean stands = own != NULL && can_stand (self->reader, block);
  gboolean fit = fits (self);

  if (get_rank (host) <= LV_RANK_CATEGORY)
    {
      if (!stands)
        return fit ? JOIN : own != NULL ? BEGIN : UNCLEAR;
      return !fit || g_strcmp0 (own, above) != 0 || begins_alike (host, block)
                 ? (fit && !begins_alike (host, block) ? UNCLEAR : BEGIN)
                 : JOIN;
    }
  if (!stands)
    return fit || own == NULL || !get_line (block->first)->after_gap ? JOIN : UNCLEAR;
  if (host->subheading != NULL && host->subheading->rank == LV_RANK_CATEGORY)
    return fit ? JOIN : UNCLEAR;
  if (!fit || get_line (block->first)->after_gap || (is_inline (block) && is_inline (host)))
    return fit && !begins_alike (host, block) && get_rank (host) == LV_RANK_DIVISION ? UNCLEAR
                                                                                     : BEGIN;
  return g_strcmp0 (own, above) == 0 || !begins_alike (host, block) ? JOIN : UNCLEAR;
}

/* A brigade, or the name of one, is a Division unless it stands in one. */
static Placement
place_formation (const Grouper *self)
{
  const LvGroup *host = self->host, *block = self->block;
  const LvItem *subheading = host->subheading;
  gboolean gap = get_line (block->first)->after_gap;

  if (get_rank (block) == LV_RANK_NAME && get_rank (host) > LV_RANK_NAME
      && ((is_inline (block) && block->mentions->len == 1 && !gap)
          || lv_troops_has_role (&block->words, LV_WORD_UNIT)))
    return JOIN;
  if (get_rank (host) != LV_RANK_DIVISION)
    return get_rank (block) == LV_RANK_NAME && !can_stand (self->reader, block) && fits (self)
               ? UNCLEAR
               : BEGIN;
  if (self->reader->pack->organisation->brigades)
    return JOIN;
  if (subheading != NULL && subheading->rank == LV_RANK_FORMATION)
    {
      if (is_deeper (subheading, block->first) && gap)
        return can_stand (self->reader, block) ? BEGIN : JOIN;
      return fits (self) ? JOIN : UNCLEAR;
    }
  if (!fits (self))
    return BEGIN;
  if (!can_stand (self->reader, block))
    return JOIN;
  return gap
                 && (subheading == NULL || subheading->rank != get_rank (block)
                     || subheading->sentence->last_mark != ':')
             ? BEGIN
             : UNCLEAR;
}

static Placement
place (const Grouper *self)
{
  LvRank rank = get_rank (self->block);
  Placement placement;

  if (rank == LV_RANK_DIVISION || self->block->army_id != NULL)
    return BEGIN;
  if (self->host == NULL)
    return rank == LV_RANK_NONE && self->has_divisions ? UNCLEAR : BEGIN;
  if (self->host->mentions->len == 0 && self->host->original == NULL)
    return JOIN;
  if (self->host->original != NULL || (self->afterthought && rank < LV_RANK_NAME))
    return rank >= LV_RANK_NAME ? BEGIN : UNCLEAR;
  if (rank > LV_RANK_NONE && get_rank (self->host) >= rank
      && is_deeper (self->block->first, self->host->first)
      && (get_rank (self->host) > rank
          || get_line (self->block->first) != get_line (self->host->first))
      && (get_line (self->block->first) != get_line (self->host->first)
          || self->host->subheading != NULL))
    return JOIN;
  if (rank == LV_RANK_NONE)
    return place_paragraph (self);
  placement = rank == LV_RANK_CATEGORY ? place_category (self) : place_formation (self);

  /* Units that would make the Division illegal, and could be one themselves, never join it unasked.
   */
  return placement == JOIN && !fits (self) && can_stand (self->reader, self->block) ? UNCLEAR
                                                                                    : placement;
}

/* Returns "own", "join" or "omit". */
static const char *
decide_place (Grouper *self, Placement placement)
{
  const LvItem *first = self->block->first;
  g_autofree char *shown = lv_item_dup_text (first);
  gboolean own =
      placement == BEGIN
      || (placement == UNCLEAR && can_stand (self->reader, self->block) && !self->afterthought);
  LvQuestion *question;

  if (placement != UNCLEAR
      && (self->host == NULL || self->host->mentions->len == 0
          || get_rank (self->block) == LV_RANK_DIVISION
          || (placement == JOIN
              && (get_rank (self->block) < LV_RANK_NAME
                  || !can_stand (self->reader, self->block)))))
    return own ? "own" : "join";
  question = lv_question_new (
      lv_reader_dup_id ("place", first->sentence, first->first->first), get_line (first)->number,
      g_strdup_printf (placement == UNCLEAR ? _ ("It is not clear which Division “%s” belongs to.")
                       : own                ? _ ("“%s” is taken to begin a Division.")
                             : _ ("“%s” is taken to be part of the Division above it."),
                       shown));
  lv_question_offer (question, "own", _ ("A Division of its own"));
  lv_question_offer (question, "join",
                     self->host ? _ ("The Division above") : _ ("The first Division"));
  lv_question_offer (question, "omit", _ ("Leave it out"));
  return lv_reader_decide (self->reader, question, own ? 0 : 1,
                           placement == UNCLEAR ? LV_ASK : LV_ASSUME);
}

/* A heading lends its words to units that have only general ones: "Hussars: 2 regiments". */
static void
lend_words (const LvReader *reader, const LvGroup *block)
{
  LvTroops label = block->words;
  gboolean is_category = get_rank (block) < LV_RANK_FORMATION;
  gboolean is_name = get_rank (block) == LV_RANK_NAME
                     && (lv_troops_has_role (&label, LV_WORD_UNIT)
                         || (is_inline (block) && block->mentions->len == 1));

  label.grade = NULL;
  for (guint i = 0; block->heading != NULL && i < block->mentions->len; i++)
    {
      LvMention *mention = block->mentions->pdata[i];
      LvTroops *troops = &mention->troops;
      gboolean is_general =
          lv_troops_has_only (troops, LV_WORD_UNIT, is_category ? LV_WORD_QUALIFIER : LV_WORD_PART)
          && troops->n_upgrades == 0;

      if (label.n_words > 0 && lv_troops_agree (troops, &label)
          && (is_general
              || (is_category
                  && (lv_troops_has_only (&label, LV_WORD_QUALIFIER, LV_WORD_UNIT)
                      || (block->mentions->len == 1 && lv_troops_has_type_name (troops)))))
          && (troops->n_words > 0 || mention->name == NULL || is_category))
        {
          LvTroops words = { .n_words = label.n_words, .loose = is_general };

          memcpy (words.words, label.words, sizeof words.words);
          for (guint j = 0; j < label.n_upgrades; j++)
            lv_troops_add_upgrade (&words, label.upgrades[j]);
          lv_troops_merge (troops, &words, block->first->first->first);
        }
      if (mention->default_grade == NULL)
        mention->default_grade = block->words.grade;
      if (troops->size == NULL && troops->bases == 0 && is_category)
        troops->size = label.size;
      if (is_name && mention->name == NULL)
        mention->name = block->heading->name;
      if (get_rank (block) == LV_RANK_FORMATION && reader->pack->organisation->brigades
          && mention->brigade == NULL)
        mention->brigade = block->heading->name;
    }
}

static void
join (LvGroup *host, LvGroup *block)
{
  if (host->mentions->len == 0 && block->heading != NULL && host->subheading == NULL)
    {
      host->subheading = block->heading;
      if (host->general == NULL && get_rank (block) == LV_RANK_NAME && !is_inline (block))
        host->general = block->general ? block->general : block->heading->name;
    }
  g_ptr_array_extend_and_steal (host->mentions, g_steal_pointer (&block->mentions));
  g_ptr_array_extend_and_steal (host->rules, g_steal_pointer (&block->rules));
  g_free (block);
}

static gboolean
begin_division (Grouper *self, LvGroup *group, GError **error)
{
  g_ptr_array_add (self->reader->groups, group);
  self->host = group;
  if (self->early != NULL)
    join (group, g_steal_pointer (&self->early));
  return lv_headcount_add_division (&self->headcount, get_line (group->first)->number, error);
}

/* Whether a heading with no units under it is still a Division. */
static gboolean
stands_empty (const Grouper *self, const LvItem *next)
{
  const LvItem *heading = self->block->heading;
  gboolean has_parts = next != NULL && next->kind == LV_ITEM_HEADING && next->rank < heading->rank
                       && (heading->rank == LV_RANK_DIVISION || next->rank < LV_RANK_FORMATION);

  if ((heading->cues & LV_CUES (SAME)) != 0 && self->host != NULL)
    return TRUE;

  /* "Picton's Division, 1000 points" is the title of a list that has Divisions in it. */
  if (self->host == NULL && next != NULL && heading->army != NULL
      && !(heading->cues & LV_CUES (ALLY)) && !has_parts)
    return FALSE;
  return (has_parts && heading->rank >= LV_RANK_FORMATION
          && (heading->rank == LV_RANK_DIVISION || self->host != NULL
              || next->sentence->paragraph == heading->sentence->paragraph))
         || (!heading->in_prose && heading->rank == LV_RANK_DIVISION
             && heading->troops.counting == LV_UNCOUNTED
             && (heading->division != NULL
                 || (get_line (heading)->kind == LV_LINE_HEADING && heading->troops.n_words > 0)
                 || (get_line (heading)->kind == LV_LINE_TYPED && self->host != NULL
                     && (next == NULL || next->sentence->paragraph != heading->sentence->paragraph))
                 || (next == NULL && heading->troops.n_words > 0)));
}

/* Where a spreadsheet was filled down, each row repeats its Division. */
static gboolean
repeats_host (const Grouper *self)
{
  const LvGroup *host = self->host, *block = self->block;
  g_autofree char *text =
      host && host->heading && block->heading ? lv_item_dup_text (block->heading) : NULL;
  g_autofree char *above = text ? lv_item_dup_text (host->heading) : NULL;

  return text != NULL && g_str_equal (text, above) && is_inline (host) && is_inline (block)
         && block->mentions->len == 1 && !get_line (block->first)->after_gap
         && get_line (block->first) != get_line (host->first)
         && (host->mentions->len == 1
             || ((const LvMention *) host->mentions->pdata[1])->item->sentence
                    != host->first->sentence);
}

static void
find_original (Grouper *self, LvGroup *group)
{
  const GPtrArray *groups = self->reader->groups;
  guint number = group->heading->same_as;
  LvGroup *original = number >= 1 && number <= groups->len ? groups->pdata[number - 1] : self->host;

  original = (LvGroup *) (original->original ? original->original : original);
  original->n_copies++;
  group->original = original;
}

static gboolean
end_block (Grouper *self, const LvItem *next, GError **error)
{
  LvGroup *block = self->block;
  const char *answer = "omit";

  if (block == NULL)
    return TRUE;
  lend_words (self->reader, block);
  if (block->mentions->len > 0)
    answer = repeats_host (self) ? "join" : decide_place (self, place (self));
  else if (stands_empty (self, next))
    answer = get_rank (block) == LV_RANK_FORMATION && self->host != NULL
                     && get_rank (self->host) == LV_RANK_DIVISION && self->host->mentions->len == 0
                 ? "join"
                 : "own";
  else
    lv_item_release ((LvItem *) block->heading);
  self->block = NULL;

  if (g_str_equal (answer, "own"))
    {
      if (block->mentions->len == 0 && (block->heading->cues & LV_CUES (SAME)) != 0
          && self->host != NULL)
        find_original (self, block);
      return begin_division (self, block, error);
    }
  if (g_str_equal (answer, "omit"))
    {
      g_ptr_array_extend (self->reader->rules, block->rules, NULL, NULL);
      group_free (block);
    }
  else if (self->host != NULL || self->early != NULL)
    join (self->host ? self->host : self->early, block);
  else
    self->early = block;
  return TRUE;
}

static LvItem *
get_item (const Grouper *self, guint index)
{
  return index < self->reader->items->len ? self->reader->items->pdata[index] : NULL;
}

static gboolean
has_afterthought_before (const Grouper *self, const LvItem *item)
{
  for (guint i = self->last_units ? self->last_units->sentence->index + 1 : G_MAXUINT;
       i <= item->sentence->index; i++)
    {
      const LvSentence *sentence = self->reader->sentences->pdata[i];

      if ((sentence->clauses->cues & CUES_OF_AFTERTHOUGHT) != 0 && !item->in_prose
          && sentence != item->sentence)
        return TRUE;
    }
  return FALSE;
}

static gboolean
add_units (Grouper *self, const LvItem *item, GError **error)
{
  gboolean afterthought = has_afterthought_before (self, item);
  LvGroup *block = self->block;

  /* What follows a label's own line is not under it. */
  gboolean leaves_label = block != NULL && get_rank (block) > LV_RANK_NONE
                          && get_rank (block) <= LV_RANK_NAME && is_inline (block)
                          && self->host != NULL && get_rank (self->host) > get_rank (block)
                          && get_line (item) != get_line (block->first);
  gboolean after_gap =
      self->last_units != NULL && self->gaps_part && item->sentence->starts_line
      && item->sentence != self->last_units->sentence
      && (item->sentence->paragraph != self->last_units->sentence->paragraph
          || (block != NULL && block->heading == NULL && block->mentions->len > 1
              && is_inline (block) && get_line (self->last_units) == get_line (block->first)
              && !item->in_prose));

  if (block != NULL && block->mentions->len > 0 && (afterthought || after_gap || leaves_label)
      && !end_block (self, item, error))
    return FALSE;
  if (self->block == NULL)
    {
      self->block = group_new (self->reader, item);
      self->afterthought = afterthought;
    }
  if (item->troops.counting == LV_UNCOUNTED || item->troops.count > 0 || item->troops.odd != NULL)
    g_ptr_array_add (self->block->mentions, lv_mention_new (item));
  self->last_units = item;
  return lv_headcount_add_units (
      &self->headcount,
      &(LvUnit){ .upgrades = (const char *[]){ NULL }, .line = get_line (item)->number },
      MIN (item->troops.count, 1), error);
}

/* Above the Divisions an officer commands the army, and within one he is its General. Over units
 * that have no other heading, he is the heading. */
static gboolean
add_officer (Grouper *self, guint index, GError **error)
{
  LvItem *item = get_item (self, index);
  const LvItem *next = get_item (self, index + 1);
  LvGroup *block = self->block;
  gboolean is_general = (item->cues & (LV_CUES (COMMANDER) | LV_CUES (LEADER))) == 0;
  gboolean heads_units = next != NULL && next->kind == LV_ITEM_UNITS
                         && next->sentence->index <= item->sentence->index + 1;
  gboolean is_over = next == NULL || (!heads_units && get_line (item)->after_gap);

  if ((item->cues & LV_CUES (COMMANDER)) != 0 || (block == NULL && !(is_general && heads_units))
      || (is_over && !is_general && block->mentions->len > 0))
    {
      if (self->reader->commander == NULL)
        self->reader->commander = item->general;
      return TRUE;
    }
  if (block != NULL
      && (block->mentions->len == 0 || !heads_units
          || (!block->has_officer && block->heading != NULL && !get_line (item)->after_gap)))
    {
      if (block->general == NULL && item->troops.count <= 1)
        block->general = item->general;
      block->has_officer = TRUE;
      return TRUE;
    }
  item->kind = LV_ITEM_HEADING;
  item->rank = LV_RANK_NAME;
  if (!end_block (self, item, error))
    return FALSE;
  self->block = group_new (self->reader, item);
  return TRUE;
}

static void
add_rule (Grouper *self, guint index)
{
  LvItem *rule = get_item (self, index);
  const LvItem *before = index > 0 ? get_item (self, index - 1) : NULL;
  const LvItem *next = get_item (self, index + 1);
  gboolean is_wide =
      (rule->sentence->cues & (LV_CUES (EVERYTHING) | LV_CUES (UNLESS) | LV_CUES (POSTSCRIPT)))
      != 0;
  gboolean is_near =
      self->block != NULL && before->sentence->paragraph == rule->sentence->paragraph
      && (before->kind != LV_ITEM_RULE || g_ptr_array_find (self->block->rules, before, NULL));

  if (is_near
      && (!is_wide || (self->block->mentions->len == 0 && next != NULL)
          || before->sentence == rule->sentence
          || (next != NULL && next->kind == LV_ITEM_HEADING && self->host != NULL)))
    g_ptr_array_add (self->block->rules, rule);
  else
    g_ptr_array_add (self->reader->rules, rule);
}

/* "2 x Line Division, each:" */
static gboolean
add_copies (Grouper *self, GError **error)
{
  GPtrArray *groups = self->reader->groups;

  for (guint i = groups->len; i-- > 0;)
    {
      LvGroup *group = groups->pdata[i];
      const LvItem *heading = group->heading;
      int count = heading != NULL && heading->troops.counting > LV_COUNTED_BY_ARTICLE
                      ? heading->troops.count
                      : 1;

      if (count == 1)
        continue;

      g_autofree char *shown = lv_item_dup_text (heading);
      g_autofree char *label = g_strdup_printf (
          LV_N ("%d Division with these units", "%d Divisions, each with these units", count),
          count);
      gboolean is_clear =
          count > 1
          && (heading->troops.counting == LV_COUNTED_BY_TIMES
              || ((heading->sentence->cues
                   | (group->mentions->len > 0
                          ? ((const LvMention *) group->mentions->pdata[0])->item->sentence->cues
                          : 0))
                  & (LV_CUES (EACH) | LV_CUES (SAME) | LV_CUES (ALL)))
                     != 0);
      LvQuestion *question =
          lv_question_new (lv_reader_dup_id ("copies", heading->sentence, heading->first->first),
                           get_line (heading)->number,
                           is_clear ? g_strdup_printf (_ ("“%1$s” is read as %2$s."), shown, label)
                                    : g_strdup_printf (_ ("How many Divisions is “%s”?"), shown));

      lv_question_offer (question, "each", label);
      lv_question_offer (question, "one", _ ("One Division"));
      if (g_str_equal (lv_reader_decide (self->reader, question, 0, is_clear ? LV_ASSUME : LV_ASK),
                       "one"))
        continue;
      for (LvGroup *original = (LvGroup *) (group->original ? group->original : group); count > 1;
           count--)
        {
          LvGroup *copy = group_new (self->reader, heading);

          copy->original = original;
          copy->general = NULL;
          original->n_copies++;
          g_ptr_array_insert (groups, i + 1, copy);
          if (!lv_headcount_add_division (&self->headcount, get_line (heading)->number, error))
            return FALSE;
        }
    }
  return TRUE;
}

static void
survey (Grouper *self)
{
  LvReader *reader = self->reader;
  const LvItem *last = NULL;
  guint n_units = 0, n_gaps = 0;

  reader->body_start = reader->sentences->len;
  for (guint i = 0; i < reader->items->len; i++)
    {
      const LvItem *item = reader->items->pdata[i];

      self->has_divisions |= item->kind == LV_ITEM_HEADING && item->rank == LV_RANK_DIVISION;
      if (item->kind != LV_ITEM_UNITS)
        continue;
      n_units++;
      n_gaps += last != NULL && last->sentence->paragraph != item->sentence->paragraph;
      last = item;
    }
  self->gaps_part = n_gaps + 1 < n_units || n_units <= 2;
}

static void
find_body (LvReader *reader)
{
  for (guint i = 0; i < reader->items->len; i++)
    {
      const LvItem *item = reader->items->pdata[i];

      if (item->kind != LV_ITEM_UNITS && (item->kind != LV_ITEM_HEADING || !item->first->used))
        continue;
      reader->body_start = MIN (reader->body_start, item->sentence->index);
      reader->body_end = item->sentence->index;
    }
}

gboolean
lv_reader_group (LvReader *reader, GError **error)
{
  Grouper self = { reader };
  gboolean ok = TRUE;

  survey (&self);
  for (guint i = 0; ok && i < reader->items->len; i++)
    {
      const LvItem *item = reader->items->pdata[i];

      if (item->kind == LV_ITEM_UNITS)
        ok = add_units (&self, item, error);
      else if (item->kind == LV_ITEM_OFFICER)
        ok = add_officer (&self, i, error);
      else if (item->kind == LV_ITEM_RULE)
        add_rule (&self, i);
      else if ((ok = end_block (&self, item, error)))
        {
          self.block = group_new (reader, item);
          self.afterthought = has_afterthought_before (&self, item);
        }
    }
  ok = ok && end_block (&self, NULL, error);
  if (ok && self.early != NULL)
    ok = begin_division (&self, g_steal_pointer (&self.early), error);
  g_clear_pointer (&self.block, group_free);
  g_clear_pointer (&self.early, group_free);
  find_body (reader);
  return ok && add_copies (&self, error);
}

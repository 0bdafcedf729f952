#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/text/lv-grouper.h"

/* Whether a block of units begins a Division or belongs to the one above it. */

typedef enum
{
  JOIN, /* the Division above */
  BEGIN,
  UNCLEAR,
} Placement;

LvRank
lv_group_get_rank (const LvGroup *group)
{
  return group->heading ? group->heading->rank : LV_RANK_NONE;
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
fits (const LvGrouper *self)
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
  return lv_item_get_line (item)->indent > lv_item_get_line (other)->indent + 1
         || (lv_item_get_line (item)->bullet == LV_BULLET_SIGN
             && lv_item_get_line (other)->bullet != LV_BULLET_SIGN)
         || lv_item_get_line (item) == lv_item_get_line (other);
}

gboolean
lv_group_is_inline (const LvGroup *block)
{
  return block->mentions->len > 0
         && lv_item_get_line (((const LvMention *) block->mentions->pdata[0])->item)
                == lv_item_get_line (block->first);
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
place_paragraph (const LvGrouper *self)
{
  gboolean stands = can_stand (self->reader, self->block);

  if (lv_group_get_rank (self->host) < LV_RANK_NAME)
    return stands ? BEGIN : fits (self) ? JOIN : UNCLEAR;
  if (!stands)
    return JOIN;
  return !fits (self) || (begins_alike (self->host, self->block) && self->host->mentions->len > 1)
             ? UNCLEAR
             : JOIN;
}

static Placement
place_category (const LvGrouper *self)
{
  const LvGroup *host = self->host, *block = self->block;
  const char *own = lv_troops_find_division (&block->words, host->army);
  const char *above = host->heading && host->heading->division
                          ? host->heading->division
                          : lv_troops_find_division (&host->words, host->army);
  gboolean stands = own != NULL && can_stand (self->reader, block);
  gboolean fit = fits (self);

  if (lv_group_get_rank (host) <= LV_RANK_CATEGORY)
    {
      if (!stands)
        return fit ? JOIN : own != NULL ? BEGIN : UNCLEAR;
      return !fit || g_strcmp0 (own, above) != 0 || begins_alike (host, block)
                 ? (fit && !begins_alike (host, block) ? UNCLEAR : BEGIN)
                 : JOIN;
    }
  if (!stands)
    return fit || own == NULL || !lv_item_get_line (block->first)->after_gap ? JOIN : UNCLEAR;
  if (host->subheading != NULL && host->subheading->rank == LV_RANK_CATEGORY)
    return fit ? JOIN : UNCLEAR;
  if (!fit || lv_item_get_line (block->first)->after_gap
      || (lv_group_is_inline (block) && lv_group_is_inline (host)))
    return fit && !begins_alike (host, block) && lv_group_get_rank (host) == LV_RANK_DIVISION
               ? UNCLEAR
               : BEGIN;
  return g_strcmp0 (own, above) == 0 || !begins_alike (host, block) ? JOIN : UNCLEAR;
}

/* A brigade, or the name of one, is a Division unless it stands in one. */
static Placement
place_formation (const LvGrouper *self)
{
  const LvGroup *host = self->host, *block = self->block;
  const LvItem *subheading = host->subheading;
  gboolean gap = lv_item_get_line (block->first)->after_gap;

  if (lv_group_get_rank (block) == LV_RANK_NAME && lv_group_get_rank (host) > LV_RANK_NAME
      && ((lv_group_is_inline (block) && block->mentions->len == 1 && !gap)
          || lv_troops_has_role (&block->words, LV_WORD_UNIT)))
    return JOIN;
  if (lv_group_get_rank (host) != LV_RANK_DIVISION)
    return lv_group_get_rank (block) == LV_RANK_NAME && !can_stand (self->reader, block)
                   && fits (self)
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
                 && (subheading == NULL || subheading->rank != lv_group_get_rank (block)
                     || subheading->sentence->last_mark != ':')
             ? BEGIN
             : UNCLEAR;
}

static Placement
place (const LvGrouper *self)
{
  LvRank rank = lv_group_get_rank (self->block);
  Placement placement;

  if (rank == LV_RANK_DIVISION || self->block->army_id != NULL)
    return BEGIN;
  if (self->host == NULL)
    return rank == LV_RANK_NONE && self->has_divisions ? UNCLEAR : BEGIN;
  if (self->host->mentions->len == 0 && self->host->original == NULL)
    return JOIN;
  if (self->host->original != NULL || (self->afterthought && rank < LV_RANK_NAME))
    return rank >= LV_RANK_NAME ? BEGIN : UNCLEAR;
  if (rank > LV_RANK_NONE && lv_group_get_rank (self->host) >= rank
      && is_deeper (self->block->first, self->host->first)
      && (lv_group_get_rank (self->host) > rank
          || lv_item_get_line (self->block->first) != lv_item_get_line (self->host->first))
      && (lv_item_get_line (self->block->first) != lv_item_get_line (self->host->first)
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

static LvPlace
decide_place (LvGrouper *self, Placement placement)
{
  const LvItem *first = self->block->first;
  g_autofree char *shown = lv_item_dup_text (first);
  gboolean own =
      placement == BEGIN
      || (placement == UNCLEAR && can_stand (self->reader, self->block) && !self->afterthought);
  LvQuestion *question;
  const char *answer;

  if (placement != UNCLEAR
      && (self->host == NULL || self->host->mentions->len == 0
          || lv_group_get_rank (self->block) == LV_RANK_DIVISION
          || (placement == JOIN
              && (lv_group_get_rank (self->block) < LV_RANK_NAME
                  || !can_stand (self->reader, self->block)))))
    return own ? LV_PLACE_OWN : LV_PLACE_JOIN;
  question = lv_question_new (
      lv_reader_dup_id ("place", first->sentence, first->first->first),
      lv_item_get_line (first)->number,
      g_strdup_printf (placement == UNCLEAR ? _ ("It is not clear which Division “%s” belongs to.")
                       : own                ? _ ("“%s” is taken to begin a Division.")
                             : _ ("“%s” is taken to be part of the Division above it."),
                       shown));
  lv_question_offer (question, "own", _ ("A Division of its own"));
  lv_question_offer (question, "join",
                     self->host ? _ ("The Division above") : _ ("The first Division"));
  lv_question_offer (question, "omit", _ ("Leave it out"));
  answer = lv_reader_decide (self->reader, question, own ? 0 : 1,
                             placement == UNCLEAR ? LV_ASK : LV_ASSUME);
  return g_str_equal (answer, "own")    ? LV_PLACE_OWN
         : g_str_equal (answer, "join") ? LV_PLACE_JOIN
                                        : LV_PLACE_OMIT;
}

/* Where a spreadsheet was filled down, each row repeats its Division. */
static gboolean
repeats_host (const LvGrouper *self)
{
  const LvGroup *host = self->host, *block = self->block;
  g_autofree char *text =
      host && host->heading && block->heading ? lv_item_dup_text (block->heading) : NULL;
  g_autofree char *above = text ? lv_item_dup_text (host->heading) : NULL;

  return text != NULL && g_str_equal (text, above) && lv_group_is_inline (host)
         && lv_group_is_inline (block) && block->mentions->len == 1
         && !lv_item_get_line (block->first)->after_gap
         && lv_item_get_line (block->first) != lv_item_get_line (host->first)
         && (host->mentions->len == 1
             || ((const LvMention *) host->mentions->pdata[1])->item->sentence
                    != host->first->sentence);
}

LvPlace
lv_grouper_place_block (LvGrouper *self)
{
  return repeats_host (self) ? LV_PLACE_JOIN : decide_place (self, place (self));
}

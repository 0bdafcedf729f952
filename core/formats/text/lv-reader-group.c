#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/text/lv-grouper.h"

#define CUES_OF_AFTERTHOUGHT                                                                       \
  (LV_CUES (FAREWELL) | LV_CUES (POSTSCRIPT) | LV_CUES (CHANGE) | LV_CUES (MAYBE)                  \
   | LV_CUES (REVISED))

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
  group->general =
      lv_item_get_line (first)->kind == LV_LINE_HEADING && lv_item_get_line (first)->general
          ? lv_item_get_line (first)->general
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

/* A heading lends its words to units that have only general ones: "Hussars: 2 regiments". */
static void
lend_words (const LvReader *reader, const LvGroup *block)
{
  LvTroops label = block->words;
  gboolean is_category = lv_group_get_rank (block) < LV_RANK_FORMATION;
  gboolean is_name = lv_group_get_rank (block) == LV_RANK_NAME
                     && (lv_troops_has_role (&label, LV_WORD_UNIT)
                         || (lv_group_is_inline (block) && block->mentions->len == 1));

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
      if (lv_group_get_rank (block) == LV_RANK_FORMATION && reader->pack->organisation->brigades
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
      if (host->general == NULL && lv_group_get_rank (block) == LV_RANK_NAME
          && !lv_group_is_inline (block))
        host->general = block->general ? block->general : block->heading->name;
    }
  g_ptr_array_extend_and_steal (host->mentions, g_steal_pointer (&block->mentions));
  g_ptr_array_extend_and_steal (host->rules, g_steal_pointer (&block->rules));
  g_free (block);
}

static gboolean
begin_division (LvGrouper *self, LvGroup *group, GError **error)
{
  g_ptr_array_add (self->reader->groups, group);
  self->host = group;
  if (self->early != NULL)
    join (group, g_steal_pointer (&self->early));
  return lv_headcount_add_division (&self->headcount, lv_item_get_line (group->first)->number,
                                    error);
}

/* Whether a heading with no units under it is still a Division. */
static gboolean
stands_empty (const LvGrouper *self, const LvItem *next)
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
                 || (lv_item_get_line (heading)->kind == LV_LINE_HEADING
                     && heading->troops.n_words > 0)
                 || (lv_item_get_line (heading)->kind == LV_LINE_TYPED && self->host != NULL
                     && (next == NULL || next->sentence->paragraph != heading->sentence->paragraph))
                 || (next == NULL && heading->troops.n_words > 0)));
}

static void
find_original (LvGrouper *self, LvGroup *group)
{
  const GPtrArray *groups = self->reader->groups;
  guint number = group->heading->same_as;
  LvGroup *original = number >= 1 && number <= groups->len ? groups->pdata[number - 1] : self->host;

  original = (LvGroup *) (original->original ? original->original : original);
  original->n_copies++;
  group->original = original;
}

static gboolean
end_block (LvGrouper *self, const LvItem *next, GError **error)
{
  LvGroup *block = self->block;
  LvPlace place = LV_PLACE_OMIT;

  if (block == NULL)
    return TRUE;
  lend_words (self->reader, block);
  if (block->mentions->len > 0)
    place = lv_grouper_place_block (self);
  else if (block->heading != NULL && stands_empty (self, next))
    place = lv_group_get_rank (block) == LV_RANK_FORMATION && self->host != NULL
                    && lv_group_get_rank (self->host) == LV_RANK_DIVISION
                    && self->host->mentions->len == 0
                ? LV_PLACE_JOIN
                : LV_PLACE_OWN;
  else if (block->heading != NULL)
    lv_item_release ((LvItem *) block->heading);
  self->block = NULL;

  if (place == LV_PLACE_OWN)
    {
      if (block->mentions->len == 0 && (block->heading->cues & LV_CUES (SAME)) != 0
          && self->host != NULL)
        find_original (self, block);
      return begin_division (self, block, error);
    }
  if (place == LV_PLACE_OMIT)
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
get_item (const LvGrouper *self, guint index)
{
  return index < self->reader->items->len ? self->reader->items->pdata[index] : NULL;
}

static gboolean
has_afterthought_before (const LvGrouper *self, const LvItem *item)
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
add_units (LvGrouper *self, const LvItem *item, GError **error)
{
  gboolean afterthought = has_afterthought_before (self, item);
  LvGroup *block = self->block;

  /* What follows a label's own line is not under it. */
  gboolean leaves_label = block != NULL && lv_group_get_rank (block) > LV_RANK_NONE
                          && lv_group_get_rank (block) <= LV_RANK_NAME && lv_group_is_inline (block)
                          && self->host != NULL
                          && lv_group_get_rank (self->host) > lv_group_get_rank (block)
                          && lv_item_get_line (item) != lv_item_get_line (block->first);
  gboolean after_gap =
      self->last_units != NULL && self->gaps_part && item->sentence->starts_line
      && item->sentence != self->last_units->sentence
      && (item->sentence->paragraph != self->last_units->sentence->paragraph
          || (block != NULL && block->heading == NULL && block->mentions->len > 1
              && lv_group_is_inline (block)
              && lv_item_get_line (self->last_units) == lv_item_get_line (block->first)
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
      &(LvUnit){ .upgrades = (const char *[]){ NULL }, .line = lv_item_get_line (item)->number },
      item->troops.counting == LV_UNCOUNTED ? 1 : MIN (item->troops.count, 1), error);
}

/* Above the Divisions an officer commands the army, and within one he is its General. Over units
 * that have no other heading, he is the heading. */
static gboolean
add_officer (LvGrouper *self, guint index, GError **error)
{
  LvItem *item = get_item (self, index);
  const LvItem *next = get_item (self, index + 1);
  LvGroup *block = self->block;
  gboolean is_general = (item->cues & (LV_CUES (COMMANDER) | LV_CUES (LEADER))) == 0;
  gboolean heads_units = next != NULL && next->kind == LV_ITEM_UNITS
                         && next->sentence->index <= item->sentence->index + 1;
  gboolean is_over = next == NULL || (!heads_units && lv_item_get_line (item)->after_gap);

  if ((item->cues & LV_CUES (COMMANDER)) != 0 || (block == NULL && !(is_general && heads_units))
      || (is_over && !is_general && block->mentions->len > 0))
    {
      if (self->reader->commander == NULL)
        self->reader->commander = item->general;
      return TRUE;
    }
  if (block != NULL
      && (block->mentions->len == 0 || !heads_units
          || (!block->has_officer && block->heading != NULL
              && !lv_item_get_line (item)->after_gap)))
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
add_rule (LvGrouper *self, guint index)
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
add_copies (LvGrouper *self, GError **error)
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
                           lv_item_get_line (heading)->number,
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
          if (!lv_headcount_add_division (&self->headcount, lv_item_get_line (heading)->number,
                                          error))
            return FALSE;
        }
    }
  return TRUE;
}

static void
survey (LvGrouper *self)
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
  LvGrouper self = { reader };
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

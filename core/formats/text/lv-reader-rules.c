#include "core/engine/base/lv-i18n.h"
#include "core/formats/text/lv-reader.h"

/* Applies sentences such as "All the cavalry is veteran" to the mentions that they are about. */

/* For the army, or for one Division. Any further ones are remarks. */
#define MAX_RULES 20

typedef struct
{
  LvGroup *group;
  LvMention *mention;
} Target;

static gboolean
shares_word (const LvTroops *subject, const LvTroops *troops)
{
  for (guint i = 0; i < subject->n_words; i++)
    for (guint j = 0; j < troops->n_words; j++)
      if (g_str_equal (subject->words[i]->text, troops->words[j]->text)
          && lv_token_names_type (subject->words[i])
          && !lv_token_has_role (subject->words[i], LV_WORD_UNIT))
        return TRUE;
  return FALSE;
}

static gboolean
is_of_kind (const LvTroops *subject, const LvTroops *troops)
{
  g_autoptr (GPtrArray) types = lv_troops_list_types (troops);

  return (subject->grade == NULL || g_strcmp0 (subject->grade, troops->grade) == 0)
         && (types->len == 0 ? subject->n_words == 0 : lv_troops_permit (subject, types->pdata[0]));
}

/* "The hussars" are those so called, if any are; "the cavalry" is all of it. */
static GArray *
list_targets (const LvReader *self, const LvItem *rule, const LvGroup *only)
{
  GArray *targets = g_array_new (FALSE, FALSE, sizeof (Target));
  gboolean is_general = lv_troops_has_only (&rule->subject, LV_WORD_QUALIFIER, LV_WORD_UNIT)
                        && lv_troops_get_usual_grades (&rule->subject) == NULL;

  for (guint pass = is_general && rule->subject.count == 0; pass < 2 && targets->len == 0; pass++)
    for (guint i = 0; i < self->groups->len; i++)
      for (guint j = 0; j < ((LvGroup *) self->groups->pdata[i])->mentions->len; j++)
        {
          Target target = { self->groups->pdata[i] };

          target.mention = target.group->mentions->pdata[j];
          if ((only == NULL || only == target.group)
              && is_of_kind (&rule->subject, &target.mention->troops)
              && (pass == 1 ? lv_troops_get_usual_grades (&rule->subject) == NULL
                            : shares_word (&rule->subject, &target.mention->troops)))
            g_array_append_val (targets, target);
        }

  /* "Line" may be said of guns and horse too, but by itself it is not. */
  for (guint i = targets->len; i-- > 0;)
    {
      g_autoptr (GPtrArray) named = lv_troops_list_types (&rule->subject);
      g_autoptr (GPtrArray) types =
          lv_troops_list_types (&g_array_index (targets, Target, i).mention->troops);

      if (is_general && named->len == 1 && types->len > 0
          && !lv_types_share_arm (self->pack, named->pdata[0], types->pdata[0]))
        g_array_remove_index (targets, i);
    }
  return targets;
}

static gboolean
has_own_bases (const LvReader *self, const LvMention *mention)
{
  g_autoptr (GPtrArray) types = lv_troops_list_types (&mention->troops);
  const LvUnitType *type =
      types->len > 0 ? lv_entries_find (self->pack->types, types->pdata[0]) : NULL;

  return type != NULL && type->bases != 0;
}

static gboolean
contradicts (const LvTroops *details, const LvTroops *troops)
{
  return (details->grade != NULL && troops->grade != NULL
          && !g_str_equal (details->grade, troops->grade))
         || (details->size != NULL && troops->size != NULL
             && !g_str_equal (details->size, troops->size));
}

static void
give (const LvReader *self, const LvItem *rule, LvMention *mention, gboolean overrule)
{
  const LvTroops *details = &rule->troops;
  LvTroops *troops = &mention->troops;
  gboolean is_default = rule->subject.n_words == 0 && rule->subject.count == 0;

  if (overrule
      || (!is_default && troops->grade == NULL
          && !lv_troops_has_only (&rule->subject, LV_WORD_QUALIFIER, LV_WORD_UNIT)))
    troops->grade = details->grade ? details->grade : troops->grade;
  else if (mention->default_grade == NULL)
    mention->default_grade = details->grade;
  if ((details->size != NULL || details->bases != 0)
      && (overrule
          || (troops->size == NULL && troops->bases == 0 && !has_own_bases (self, mention))))
    {
      troops->size = details->size;
      troops->bases = details->bases;
    }
  if (troops->stat == NULL && troops->grade == NULL)
    {
      troops->stat = details->stat;
      troops->stat_value = details->stat_value;
    }
  for (guint i = 0; i < details->n_upgrades; i++)
    lv_troops_add_upgrade (troops, details->upgrades[i]);
  troops->loose |= details->n_upgrades > 0
                   || (details->size != NULL && !g_str_equal (details->size, LV_DEFAULT_SIZE));
}

static int
get_count (const LvMention *mention)
{
  return mention->troops.counting == LV_UNCOUNTED ? 1 : mention->troops.count;
}

/* Gives @count of the target's units a mention of their own. */
static LvMention *
split_off (const Target *target, int count)
{
  LvMention *whole = target->mention, *part;
  guint index;

  if (get_count (whole) <= count)
    return whole;
  part = lv_mention_new (whole->item);
  part->troops = whole->troops;
  part->default_grade = whole->default_grade;
  part->part = target->group->mentions->len;
  part->troops.count = count;
  part->troops.n_prices = whole->troops.n_prices = 0;
  whole->troops.count -= count;
  g_ptr_array_find (target->group->mentions, whole, &index);
  g_ptr_array_insert (target->group->mentions, (int) index + 1, part);
  return part;
}

static void
apply (LvReader *self, const LvItem *rule, const LvGroup *only)
{
  g_autoptr (GArray) targets = list_targets (self, rule, only);
  g_autofree char *shown = lv_item_dup_text (rule);
  int count = rule->subject.count, n_units = 0;
  guint n_against = 0;
  gboolean is_clear, is_possible;
  LvQuestion *question;

  if (targets->len == 0 && only != NULL)
    {
      apply (self, rule, NULL);
      return;
    }
  for (guint i = 0; i < targets->len; i++)
    {
      const LvMention *mention = g_array_index (targets, Target, i).mention;

      n_units += MIN (get_count (mention), LV_MAX_UNITS);
      n_against += contradicts (&rule->troops, &mention->troops);
    }
  is_possible = targets->len > 0
                && (count == 0 || count == n_units || (targets->len == 1 && count < n_units))
                && lv_troops_has_details (&rule->troops);
  is_clear = is_possible && rule->troops.odd == NULL
             && (n_against == 0 || (count == 0 && n_against < targets->len)
                 || (rule->sentence->cues & LV_CUES (UNLESS)) != 0);
  /* "…except the Guard" */
  for (guint i = 0; !lv_troops_has_details (&rule->troops) && i < targets->len; i++)
    if (g_array_index (targets, Target, i).mention->default_grade == NULL)
      g_array_index (targets, Target, i).mention->default_grade = "";
  if (is_clear && count == 0)
    {
      for (guint i = 0; i < targets->len; i++)
        give (self, rule, g_array_index (targets, Target, i).mention, FALSE);
      return;
    }

  /* What cannot be applied may only describe the list, which the remarks are checked for. */
  if (!is_possible)
    {
      lv_item_release ((LvItem *) rule);

      return;
    }
  question = lv_question_new (
      lv_reader_dup_id ("rule", rule->sentence, rule->first->first), rule->sentence->line->number,
      g_strdup_printf (
          is_clear ? _ ("“%s” is applied to the list.") : _ ("“%s” may change the list."), shown));
  lv_question_offer (question, "apply", _ ("Change the units as it says"));
  lv_question_offer (question, "ignore", _ ("It changes nothing"));
  if (g_str_equal (
          lv_reader_decide (self, question, is_clear ? 0 : 1, is_clear ? LV_ASSUME : LV_ASK),
          "apply"))
    for (guint i = 0; i < targets->len; i++)
      give (self, rule,
            split_off (&g_array_index (targets, Target, i), count > 0 ? count : G_MAXINT), TRUE);
}

/* The more exact rule goes first, and so outranks the other. */
static void
apply_all (LvReader *self, const GPtrArray *rules, const LvGroup *only)
{
  for (guint pass = 0; pass < 2; pass++)
    for (guint i = 0; i < rules->len; i++)
      {
        const LvItem *rule = rules->pdata[i];

        if (i >= MAX_RULES)
          lv_item_release ((LvItem *) rule);
        else if ((rule->subject.n_words == 0 && rule->subject.count == 0) == pass)
          apply (self, rule, only);
      }
}

void
lv_reader_apply_rules (LvReader *self)
{
  for (guint i = 0; i < self->groups->len; i++)
    {
      const LvGroup *group = self->groups->pdata[i];

      apply_all (self, group->rules, group);
      for (guint j = 0; j < group->mentions->len; j++)
        {
          LvMention *mention = group->mentions->pdata[j];

          if (mention->default_grade == NULL)
            mention->default_grade = group->words.grade;
        }
    }
  apply_all (self, self->rules, NULL);
}

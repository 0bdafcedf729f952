#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-slots.h"
#include "core/formats/text/lv-reader.h"

/* The type of each Division: from its heading, and where that leaves it open, from its units. */

/* How a Division's units suit one type. */
typedef struct
{
  const LvDivisionType *type;
  guint n_units;
  guint n_strangers; /* of a type that it has no slot for */
  guint n_wrong_grade;
  guint n_votes;       /* have a word that stands for it, as "Grenadiers" does */
  gboolean lacks_core; /* its first slot is empty */
  gboolean miscounted;
  const char *first_unit; /* the type that its first slot would be given */
} Fit;

static gboolean
names_division (const LvToken *token)
{
  return token->meaning.division != NULL
         || (token->meaning.word != NULL && token->meaning.word->divisions != NULL);
}

/* A word for a type of unit stands for the Divisions that are made of it. */
static gboolean
stands_for (const LvToken *token, const LvDivisionType *division)
{
  const LvWord *word = token->meaning.word;
  const char *type = token->meaning.ids[LV_NAME_TYPE];

  if (word != NULL && word->divisions != NULL
      && (token->meaning.division == NULL || word->role == LV_WORD_QUALIFIER))
    return lv_strv_has (word->divisions, division->entry.id);
  if (token->meaning.division != NULL)
    return g_str_equal (token->meaning.division, division->entry.id);
  if (type == NULL && word != NULL && word->types != NULL && word->role == LV_WORD_PLAIN)
    type = word->types[0];
  return division->slots->len > 0
         && lv_strv_has (((const LvSlot *) division->slots->pdata[0])->types, type);
}

static GPtrArray *
list_by_words (const LvTroops *words, const LvArmy *army)
{
  GPtrArray *types = g_ptr_array_new ();
  guint most = 1;

  for (guint i = 0; army != NULL && i < army->divisions->len; i++)
    {
      const LvDivisionType *type = army->divisions->pdata[i];
      guint n = 0;

      for (guint j = 0; j < words->n_words; j++)
        n += stands_for (words->words[j], type);
      if (n > most)
        g_ptr_array_set_size (types, 0);
      if (n >= most)
        g_ptr_array_add (types, (gpointer) type);
      most = MAX (most, n);
    }
  return types;
}

const char *
lv_troops_find_division (const LvTroops *troops, const LvArmy *army)
{
  g_autoptr (GPtrArray) types = list_by_words (troops, army);

  for (guint i = 0; i < troops->n_words; i++)
    for (GStrv id = troops->words[i]->meaning.word ? troops->words[i]->meaning.word->divisions
                                                   : NULL;
         id != NULL && *id != NULL; id++)
      if (lv_entries_find (types, *id) != NULL)
        return *id;
  return types->len > 0 ? ((const LvEntry *) types->pdata[0])->id : NULL;
}

GPtrArray *
lv_group_list_types (const LvGroup *group)
{
  const char *id = group->heading ? group->heading->division : NULL;
  const LvDivisionType *named =
      id && group->army ? lv_entries_find (group->army->divisions, id) : NULL;
  GPtrArray *types = id ? g_ptr_array_new () : list_by_words (&group->words, group->army);

  if (named != NULL)
    g_ptr_array_add (types, (gpointer) named);
  if (id == NULL && types->len == 0 && group->army != NULL)
    g_ptr_array_extend (types, group->army->divisions, NULL, NULL);
  return types;
}

static LvSlotSet
find_open_slots (const LvPack *pack, const LvDivisionType *type, const LvMention *mention,
                 gboolean any_grade)
{
  LvSlotSet open = 0;

  for (guint i = 0; i < mention->options->len; i++)
    {
      const LvOption *option = &g_array_index (mention->options, LvOption, i);
      const LvGrade *grade = lv_entries_find (pack->grades, option->grade);

      for (guint j = 0; j < type->slots->len; j++)
        if (lv_strv_has (((const LvSlot *) type->slots->pdata[j])->types, option->type)
            && (any_grade
                || (grade != NULL && lv_slot_takes_grade (type->slots->pdata[j], pack, grade))))
          open |= (LvSlotSet) 1 << j;
    }
  return open;
}

static gboolean
is_miscounted (const LvPack *pack, const LvDivisionType *type, const GArray *open)
{
  g_autofree int *assigned = g_new (int, open->len + 1);
  int filled[LV_MAX_SLOTS] = { 0 };

  lv_slots_assign (type, pack, (const LvSlotSet *) open->data, open->len, assigned);
  for (guint i = 0; i < open->len; i++)
    if (assigned[i] >= 0)
      filled[assigned[i]]++;
  for (guint i = 0; i < type->slots->len; i++)
    if (filled[i] < lv_slot_get_min (type->slots->pdata[i], pack)
        || filled[i] > ((const LvSlot *) type->slots->pdata[i])->max)
      return TRUE;
  return FALSE;
}

static gboolean
has_one_type (const LvMention *mention)
{
  const LvOption *options = (const LvOption *) mention->options->data;

  return g_str_equal (options[0].type, options[mention->options->len - 1].type);
}

static Fit
measure (const LvPack *pack, const LvGroup *group, const LvDivisionType *type)
{
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (LvSlotSet));
  Fit fit = { type, .lacks_core =
                        type->slots->len > 0 && lv_slot_get_min (type->slots->pdata[0], pack) > 0 };

  for (guint i = 0; i < group->mentions->len; i++)
    {
      const LvMention *mention = group->mentions->pdata[i];
      LvSlotSet by_type = find_open_slots (pack, type, mention, TRUE);

      /* An open grade goes with the slot, except for the troops that tell what the Division is. */
      LvSlotSet slots =
          find_open_slots (pack, type, mention, mention->grade_is_open && (by_type & 1) == 0);
      guint count =
          mention->options->len > 0
              ? MIN (g_array_index (mention->options, LvOption, 0).count, LV_MOST_LIKELY_COUNT)
              : 0;

      fit.n_units += count;
      fit.n_strangers += by_type == 0 ? count : 0;
      fit.n_wrong_grade += by_type != 0 && slots == 0 ? count : 0;
      fit.lacks_core &= (by_type & 1) == 0 && count > 0;
      if ((by_type & 1) != 0 && has_one_type (mention)
          && g_strcmp0 (lv_troops_find_division (&mention->troops, group->army), type->entry.id)
                 == 0)
        fit.n_votes += count;
      for (guint j = 0; j < mention->options->len && fit.first_unit == NULL && (by_type & 1) != 0;
           j++)
        if (lv_strv_has (((const LvSlot *) type->slots->pdata[0])->types,
                         g_array_index (mention->options, LvOption, j).type))
          fit.first_unit = g_array_index (mention->options, LvOption, j).type;
      for (guint j = 0; j < count; j++)
        g_array_append_val (open, slots);
    }
  fit.miscounted = is_miscounted (pack, type, open);
  return fit;
}

static guint
get_distance (const Fit *fit)
{
  return fit->n_strangers + fit->lacks_core;
}

static gboolean
is_faultless (const Fit *fit)
{
  return get_distance (fit) == 0 && fit->n_wrong_grade == 0 && !fit->miscounted;
}

static gboolean
has_division_word (const LvGroup *group)
{
  for (guint i = 0; i < group->words.n_words; i++)
    if (names_division (group->words.words[i]))
      return TRUE;
  return FALSE;
}

/* The likeliest of @fits. It is sure unless another type is as likely, or only another is legal. */
static const Fit *
choose (const LvGroup *group, const Fit *fits, guint n_fits, LvCertainty *certainty)
{
  const Fit *usual = fits, *by_grade = NULL;
  gboolean has_rival = FALSE;

  for (const Fit *fit = fits; fit < fits + n_fits; fit++)
    if (get_distance (fit) < get_distance (usual)
        || (get_distance (fit) == get_distance (usual) && fit->n_votes > usual->n_votes))
      usual = fit;
  for (const Fit *fit = fits; fit < fits + n_fits; fit++)
    {
      if (fit == usual || get_distance (fit) > get_distance (usual))
        continue;
      if (fit->n_wrong_grade == 0
          && (by_grade == NULL || (by_grade->miscounted && !fit->miscounted)))
        by_grade = fit;
      has_rival |= is_faultless (fit)
                   && (!is_faultless (usual)
                       || (fit->n_votes == usual->n_votes
                           && g_strcmp0 (fit->first_unit, usual->first_unit) != 0));
    }
  *certainty = has_rival || usual->lacks_core || 3 * usual->n_strangers > usual->n_units
                       || usual->n_units == 0
                   ? LV_ASK
                   : LV_ASSUME;
  if (by_grade == NULL || 2 * usual->n_wrong_grade <= usual->n_units)
    return usual;
  *certainty = has_division_word (group) ? LV_ASK : LV_ASSUME;
  return by_grade;
}

/* Whether the heading has the short name of just one type, as "Guard" is. */
static gboolean
is_named (const LvGroup *group, const GPtrArray *types)
{
  for (guint i = 0; types->len == 1 && i < group->words.n_words; i++)
    if (g_strcmp0 (group->words.words[i]->meaning.division, ((const LvEntry *) types->pdata[0])->id)
        == 0)
      return TRUE;
  return FALSE;
}

static gboolean
has_mended_word (const LvGroup *group)
{
  for (const LvToken *token = group->first->first->first; token < group->first->last->end; token++)
    if (token->mended)
      return TRUE;
  return FALSE;
}

static const char *
decide_type (LvReader *self, const LvGroup *group, const GPtrArray *types)
{
  g_autofree Fit *fits = g_new (Fit, types->len);
  g_autofree char *shown = lv_item_dup_text (group->first);
  LvCertainty certainty;
  const LvDivisionType *type;
  LvQuestion *question;
  guint index;

  for (guint i = 0; i < types->len; i++)
    fits[i] = measure (self->pack, group, types->pdata[i]);
  type = choose (group, fits, types->len, &certainty)->type;
  if (is_named (group, types) || (types->len == 1 && group->mentions->len == 0))
    certainty = LV_ASSUME;
  else if (has_division_word (group)
           && lv_troops_find_division (&group->words, group->army) == NULL)
    certainty = LV_ASK;

  question = lv_question_new (
      lv_reader_dup_id ("division", group->first->sentence, group->first->first->first),
      group->first->sentence->line->number, NULL);
  if (certainty == LV_ASK)
    question->message =
        g_strdup_printf (group->heading ? _ ("Which type of Division is “%s”?")
                                        : _ ("Which type of Division begins with “%s”?"),
                         shown);
  else
    question->message = g_strdup_printf (
        group->heading ? _ ("“%1$s” is read as %2$s.")
                       : _ ("The Division that begins with “%1$s” is read as %2$s."),
        shown, lv_pack_name (self->pack, type));
  for (guint i = 0; i < group->army->divisions->len; i++)
    lv_question_offer (question, ((const LvEntry *) group->army->divisions->pdata[i])->id,
                       lv_pack_name (self->pack, group->army->divisions->pdata[i]));
  g_ptr_array_find (group->army->divisions, type, &index);
  return lv_reader_decide (self, question, MIN (index, question->choices->len - 1), certainty);
}

void
lv_reader_choose_division_types (LvReader *self)
{
  for (guint i = 0; i < self->groups->len; i++)
    {
      LvGroup *group = self->groups->pdata[i];
      g_autoptr (GPtrArray) types = lv_group_list_types (group);

      if (group->original != NULL)
        continue;
      if (group->heading != NULL && group->heading->division != NULL)
        group->type_id = group->heading->division;
      else if (types->len == 0)
        group->type_id = "?";
      else if (group->army->divisions->len == 1
               || (is_named (group, types) && group->heading->rank == LV_RANK_DIVISION
                   && !has_mended_word (group)))
        group->type_id = ((const LvEntry *) types->pdata[0])->id;
      else
        group->type_id = decide_type (self, group, types);
      group->type = group->army ? lv_entries_find (group->army->divisions, group->type_id) : NULL;
    }
}

#include "core/formats/text/lv-lister.h"

#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/rules/lv-prices.h"

void
lv_options_add (GArray *options, const LvOption *option)
{
  for (guint i = 0; i < options->len; i++)
    if (lv_option_equal (lv_options_at (options, i), option))
      return;
  if (options->len < LV_MAX_OPTIONS)
    g_array_append_vals (options, option, 1);
}

const char *
lv_entries_get_id (const GPtrArray *entries, guint index)
{
  return ((const LvEntry *) entries->pdata[index])->id;
}

gboolean
lv_lister_has_unit (const LvLister *self, const char *type, const char *grade)
{
  return lv_option_get_price (&(LvOption){ 1, type, grade, LV_DEFAULT_SIZE }, self->pack,
                              self->army)
         >= 0;
}

static const char *
find_usual_grade (const LvLister *self, const char *type)
{
  const char *found = NULL;

  for (guint i = 0; i < self->pack->grades->len; i++)
    {
      const LvGrade *grade = self->pack->grades->pdata[i];

      if (lv_lister_has_unit (self, type, grade->entry.id) && (found == NULL || grade->usual))
        found = grade->entry.id;
    }
  return found                         ? found
         : self->pack->grades->len > 0 ? lv_entries_get_id (self->pack->grades, 0)
                                       : "";
}

gboolean
lv_lister_has_stat (const LvLister *self, const char *grade, const char *stat, int value)
{
  LvSubject subject = { .grade = lv_entries_find (self->pack->grades, grade) };
  const char *text = subject.grade ? lv_subject_get_stat (&subject, self->pack, stat) : NULL;
  int number;

  return text != NULL && lv_text_to_int (text, 0, G_MAXINT, &number) && number == value;
}

const char *
lv_lister_find_stated_grade (const LvLister *self, const LvTroops *troops)
{
  const char *found = NULL;

  for (guint i = 0; troops->grade == NULL && troops->stat != NULL && i < self->pack->grades->len;
       i++)
    if (lv_lister_has_stat (self, lv_entries_get_id (self->pack->grades, i), troops->stat,
                            troops->stat_value)
        && (found == NULL || ((const LvGrade *) self->pack->grades->pdata[i])->usual))
      found = lv_entries_get_id (self->pack->grades, i);
  return found ? found : troops->grade;
}

const char *
lv_lister_find_size (const LvLister *self, const char *type_id, int bases)
{
  const LvUnitType *type = lv_entries_find (self->pack->types, type_id);

  if (type != NULL && type->bases != 0)
    return type->bases == bases ? LV_DEFAULT_SIZE : NULL;
  for (guint i = 0; i < self->pack->sizes->len; i++)
    if (((const LvSize *) self->pack->sizes->pdata[i])->bases == bases)
      return lv_entries_get_id (self->pack->sizes, i);
  return self->pack->sizes->len == 1 ? LV_DEFAULT_SIZE : NULL;
}

LvOption
lv_lister_make_option (const LvLister *self, const LvTroops *troops, const char *type)
{
  LvOption option = { troops->counting == LV_UNCOUNTED ? 1 : troops->count, type, NULL,
                      troops->size };

  if (option.size == NULL && troops->bases != 0)
    option.size = lv_lister_find_size (self, type, troops->bases);
  if (option.size == NULL)
    option.size = LV_DEFAULT_SIZE;
  for (guint i = 0, n = 0; i < troops->n_upgrades; i++)
    if (g_strcmp0 (troops->upgrades[i], troops->without) != 0)
      option.upgrades[n++] = troops->upgrades[i];
  return option;
}

static void
add_by_words (const LvLister *self, LvMention *mention, const char *type)
{
  GStrv usual = lv_troops_get_usual_grades (&mention->troops);
  LvOption option = lv_lister_make_option (self, &mention->troops, type);
  const char *given =
      mention->default_grade != NULL && lv_lister_has_unit (self, type, mention->default_grade)
          ? mention->default_grade
          : NULL;
  guint n_before = mention->options->len;

  if ((option.grade = lv_lister_find_stated_grade (self, &mention->troops)) != NULL
      || (given != NULL && (usual == NULL || lv_strv_has (usual, given))
          && (option.grade = given) != NULL))
    {
      lv_options_add (mention->options, &option);
      return;
    }
  for (guint i = 0; usual != NULL && usual[i] != NULL; i++)
    if (lv_lister_has_unit (self, type, option.grade = usual[i]))
      lv_options_add (mention->options, &option);

  /* "Landwehr" is exact enough to outrank "all regular", and "Guards" is not. */
  if (given != NULL && mention->options->len != n_before + 1)
    {
      option.grade = given;
      lv_options_add (mention->options, &option);
      mention->doubt = mention->options->len > n_before + 1 ? LV_DOUBT_KIND : mention->doubt;
    }
  if (mention->options->len > n_before)
    return;
  option.grade = find_usual_grade (self, type);
  mention->grade_is_open = TRUE;
  lv_options_add (mention->options, &option);
}

/* Units with no word for their type are of the one that their Division is made of. */
static GPtrArray *
list_types (const LvGroup *group, const LvMention *mention)
{
  g_autoptr (GPtrArray) divisions = NULL;
  GPtrArray *types = lv_troops_list_types (&mention->troops);

  if (types->len > 0 || lv_troops_has_type (&mention->troops) || mention->troops.odd != NULL
      || ((mention->item->first->n_names + mention->item->first->n_epithets > 0
           || mention->item->first->army != NULL)
          && mention->troops.n_words == 0)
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
has_odd_size (const LvLister *self, const LvTroops *troops, const LvOption *option)
{
  const LvUnitType *type = lv_entries_find (self->pack->types, option->type);
  const LvSize *size = lv_entries_find (self->pack->sizes, option->size);

  if (type == NULL || type->bases == 0)
    return troops->bases != 0
           && g_strcmp0 (lv_lister_find_size (self, option->type, troops->bases), option->size)
                  != 0;
  return (troops->bases != 0 && troops->bases != type->bases)
         || (size != NULL && !lv_troops_has_type_name (troops)
             && lv_unit_type_read_size (type, self->pack, size)
                    != lv_pack_get_default_size (self->pack));
}

void
lv_lister_list_by_words (const LvLister *self, const LvGroup *group, LvMention *mention)
{
  g_autoptr (GPtrArray) types = list_types (group, mention);
  const LvTroops *troops = &mention->troops;

  for (guint i = 0; i < types->len; i++)
    add_by_words (self, mention, types->pdata[i]);
  if (types->len == 0)
    mention->doubt = LV_DOUBT_TYPE;
  else if (troops->odd != NULL)
    mention->doubt = LV_DOUBT_WORD;
  else if (has_odd_size (self, troops, lv_options_at (mention->options, 0))
           || (troops->stat != NULL && troops->grade == NULL
               && !lv_lister_has_stat (self, lv_options_at (mention->options, 0)->grade,
                                       troops->stat, troops->stat_value)))
    mention->doubt = LV_DOUBT_KIND;
}

void
lv_lister_for_each (LvLister *self, LvMentionFunc func, gpointer data)
{
  for (guint i = 0; i < self->reader->groups->len; i++)
    {
      const LvGroup *group = self->reader->groups->pdata[i];

      self->army = group->army;
      for (guint j = 0; j < group->mentions->len; j++)
        func (self, group, group->mentions->pdata[j], data);
    }
}

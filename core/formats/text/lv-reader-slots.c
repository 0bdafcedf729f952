#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-slots.h"
#include "core/formats/text/lv-lister.h"

/* What a mention's Division says of it. */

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

/* Keeps the options that a slot takes, if there are any. */
static gboolean
keep_fitting (GArray *options, const LvDivisionType *division, const LvPack *pack,
              gboolean by_grade)
{
  g_autoptr (GArray) kept = g_array_new (FALSE, FALSE, sizeof (LvOption));

  for (guint i = 0; i < options->len; i++)
    if (lv_division_type_takes (division, pack, lv_options_at (options, i)->type,
                                by_grade ? lv_options_at (options, i)->grade : NULL))
      g_array_append_vals (kept, lv_options_at (options, i), 1);
  if (kept->len > 0)
    g_array_append_vals (g_array_set_size (options, 0), kept->data, kept->len);
  return kept->len > 0;
}

/* With no grade given, a unit has the usual one where its slot allows, and else any that it does.
 */
static void
add_slot_grades (const LvLister *self, const LvDivisionType *division, GArray *options)
{
  for (guint i = 0, n = options->len; i < n; i++)
    {
      LvOption option = *lv_options_at (options, i);

      if (lv_division_type_takes (division, self->pack, option.type, option.grade))
        continue;
      for (guint j = 0; j < self->pack->grades->len; j++)
        if (lv_division_type_takes (division, self->pack, option.type,
                                    option.grade = lv_entries_get_id (self->pack->grades, j))
            && lv_lister_has_unit (self, option.type, option.grade))
          lv_options_add (options, &option);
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
    has_core |= lv_strv_has (core->types, lv_options_at (mention->options, i)->type);
  for (guint i = mention->options->len; has_core && i-- > 0;)
    if (!lv_strv_has (core->types, lv_options_at (mention->options, i)->type))
      g_array_remove_index (mention->options, i);
}

static void
narrow_mention (LvLister *self, const LvGroup *group, LvMention *mention, gpointer data)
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
        LvOption option = *lv_options_at (options, 0);

        option.type = lv_entries_get_id (self->pack->types, i);
        if (lv_troops_permit (&mention->troops, option.type)
            && lv_division_type_takes (group->type, self->pack, option.type, NULL)
            && mention->troops.n_words == 1)
          {
            lv_options_add (options, &option);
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
  mention->chosen = *lv_options_at (options, 0);
}

void
lv_reader_narrow_options (LvReader *reader)
{
  lv_lister_for_each (&(LvLister){ reader, reader->pack }, narrow_mention, NULL);
}

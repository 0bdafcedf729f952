#include "core/engine/rules/lv-cap.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-check-private.h"
#include "core/engine/rules/lv-labels.h"

static const struct
{
  const char *key;
  LvTermKind term;
} kinds[LV_N_CAP_KINDS] = {
  { "division", LV_TERM_DIVISION }, { "grade", LV_TERM_GRADE }, { "unit-type", LV_TERM_TYPE },
  { "trait", LV_TERM_TRAIT },       { "size", LV_TERM_SIZE },   { "upgrade", LV_TERM_UPGRADE },
};

const char *
lv_cap_kind_get_key (LvCapKind kind)
{
  return kinds[kind].key;
}

/* What it is about */

/* LvEntry, lent. For a trait, those that can give one to a unit. */
static GPtrArray *
list_entries (LvCapKind kind, const LvPack *pack, const char *army)
{
  GPtrArray *const of_units[LV_N_CAP_KINDS] = { [LV_CAP_GRADE] = pack->grades,
                                                [LV_CAP_UNIT_TYPE] = pack->types,
                                                [LV_CAP_SIZE] = pack->sizes,
                                                [LV_CAP_UPGRADE] = pack->upgrades };
  GPtrArray *entries = g_ptr_array_new ();

  for (LvCapKind each = 0; each < LV_N_CAP_KINDS; each++)
    if (of_units[each] != NULL && (each == kind || kind == LV_CAP_TRAIT))
      g_ptr_array_extend (entries, of_units[each], NULL, NULL);
  for (guint i = 0; kind == LV_CAP_DIVISION && i < pack->armies->len; i++)
    {
      const LvArmy *each = pack->armies->pdata[i];

      if (army == NULL || g_str_equal (army, each->entry.id))
        g_ptr_array_extend (entries, each->divisions, NULL, NULL);
    }
  return entries;
}

static void
add_once (GPtrArray *ids, const char *id)
{
  if (!g_ptr_array_find_with_equal_func (ids, id, g_str_equal, NULL))
    g_ptr_array_add (ids, (gpointer) id);
}

GPtrArray *
lv_cap_list_ids (LvCapKind kind, const LvPack *pack, const char *army)
{
  g_autoptr (GPtrArray) entries = list_entries (kind, pack, army);
  GPtrArray *ids = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (guint i = 0; i < entries->len; i++)
    {
      const LvEntry *entry = entries->pdata[i];

      if (kind != LV_CAP_TRAIT)
        add_once (ids, entry->id);
      for (GStrv trait = entry->traits; kind == LV_CAP_TRAIT && trait != NULL && *trait != NULL;
           trait++)
        add_once (ids, *trait);
    }
  if (kind == LV_CAP_TRAIT)
    add_once (ids, LV_TRAIT_ALLIED);
  return ids;
}

gboolean
lv_trait_is_group (const char *trait, const LvPack *pack)
{
  g_autoptr (GPtrArray) entries = list_entries (LV_CAP_TRAIT, pack, NULL);
  guint count = 0;

  for (guint i = 0; i < entries->len; i++)
    count += lv_strv_has (((const LvEntry *) entries->pdata[i])->traits, trait);
  return count != 1;
}

/* A trait has no name in the user's language, but what has it does. */
static char *
dup_trait_name (const char *trait, const GPtrArray *entries, const LvPack *pack)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  if (g_str_equal (trait, LV_TRAIT_ALLIED))
    return g_strdup (_ ("Allied units"));
  for (guint i = 0; i < entries->len; i++)
    if (lv_strv_has (((const LvEntry *) entries->pdata[i])->traits, trait))
      g_ptr_array_add (names, (gpointer) lv_pack_name (pack, entries->pdata[i]));
  return names->len > 0 ? lv_text_join_or ((const char *const *) names->pdata) : g_strdup (trait);
}

char *
lv_cap_dup_name (const LvCap *self, const LvPack *pack)
{
  g_autoptr (GPtrArray) entries = list_entries (self->kind, pack, self->army);
  g_autofree char *name = self->kind == LV_CAP_TRAIT
                              ? dup_trait_name (self->id, entries, pack)
                              : g_strdup (lv_pack_get_entry_name (pack, entries, self->id));

  if (self->army == NULL)
    return g_steal_pointer (&name);
  /* Translators: something that an event caps, and the army whose it is. */
  return g_strdup_printf (C_ ("cap", "%s (%s)"), name,
                          lv_pack_get_entry_name (pack, pack->armies, self->army));
}

char *
lv_cap_dup_text (const LvCap *self, const LvPack *pack)
{
  g_autofree char *name = lv_cap_dup_name (self, pack);

  if (self->max == 0)
    return g_strdup_printf (_ ("Banned: %s"), name);
  if (lv_cap_is_minimum (self))
    return g_strdup_printf (self->is_share ? _ ("At least %d%% of the points limit: %s")
                                           : _ ("At least %d in a list: %s"),
                            self->min, name);
  return g_strdup_printf (self->is_share ? _ ("At most %d%% of the points limit: %s")
                                         : _ ("At most %d in a list: %s"),
                          self->max, name);
}

/* Counting */

static gboolean
matches (const LvCap *self, const LvPack *pack, const LvSubject *subject)
{
  LvTerm term = { kinds[self->kind].term, (char *) self->id, .ends_clause = TRUE };

  return (self->army == NULL
          || (subject->army != NULL && g_str_equal (self->army, subject->army->entry.id)))
         && lv_subject_matches (subject, pack, &(LvSelector){ .terms = &term, .n_terms = 1 });
}

int
lv_cap_measure (const LvCap *self, const LvPack *pack, const LvDivisionReport *division,
                const LvUnitReport *unit)
{
  gboolean of_divisions = self->kind == LV_CAP_DIVISION;

  if (of_divisions ? !matches (self, pack, &division->is)
                   : unit == NULL || !matches (self, pack, &unit->is))
    return 0;
  if (self->is_share && self->max != 0)
    return unit != NULL ? unit->points.value : division->general_points.value;
  return (unit == NULL) == of_divisions;
}

int
lv_cap_get_bound (const LvCap *self, const LvReport *report)
{
  int figure = lv_cap_is_minimum (self) ? self->min : self->max;

  /* No list has to have another army's troops. */
  if (lv_cap_is_minimum (self) && self->army != NULL
      && g_strcmp0 (self->army, report->roster->army) != 0)
    return 0;
  return self->is_share ? lv_share_of ((LvShare){ figure, 100 }, report->limit,
                                       lv_cap_is_minimum (self) ? LV_ROUND_UP : LV_ROUND_DOWN)
                        : figure;
}

/* Findings */

typedef struct
{
  int division;
  int unit;
} Place;

static char *
describe_ban (const LvCap *cap, const LvReport *report, Place place)
{
  g_autofree char *division = lv_label_dup_division (report, place.division);
  g_autofree char *unit = NULL;
  const LvUnitReport *about;

  if (cap->kind == LV_CAP_DIVISION)
    /* Translators: a Division's name, then its type. */
    return g_strdup_printf (_ ("%s: this event bans the %s. Remove it or choose another type."),
                            division, lv_label_get_division_type (report, place.division));

  about = &report->divisions[place.division].units[place.unit];
  unit = lv_label_dup_unit (report, about);
  if (cap->kind == LV_CAP_GRADE)
    /* Translators: a unit, its Division, and a grade. */
    return g_strdup_printf (
        _ ("%s in %s: this event bans the grade %s. Change its grade or remove it."), unit,
        division, lv_label_get_grade (report, about));
  if (cap->kind == LV_CAP_UNIT_TYPE)
    /* Translators: a unit, its Division, and a type of unit. */
    return g_strdup_printf (_ ("%s in %s: this event bans %s. Remove it."), unit, division,
                            lv_label_get_unit_type (report, about));

  g_autofree char *name = lv_cap_dup_name (cap, report->pack);

  /* Translators: a unit, its Division, and a size, an upgrade or a kind of troops. */
  return g_strdup_printf (_ ("%s in %s: this event bans “%s”. Change the unit or remove it."), unit,
                          division, name);
}

static char *
describe_excess (const LvCap *cap, const LvReport *report, Place place, int count)
{
  g_autofree char *name = lv_cap_dup_name (cap, report->pack);
  int most = lv_cap_get_bound (cap, report);
  const LvUnitReport *about;

  if (cap->is_share)
    return g_strdup_printf (_ ("%s: the list spends %d points, but this event allows %d%% of the "
                               "limit, which is %d. Cut %d."),
                            name, count, cap->max, most, count - most);
  if (cap->kind > LV_CAP_UNIT_TYPE)
    return g_strdup_printf (
        _ ("%s: the list has %d, but this event allows %d. Change or remove %d."), name, count,
        most, count - most);
  if (cap->kind == LV_CAP_DIVISION)
    return g_strdup_printf (
        LV_N ("%d Division of the type %s, but this event allows %d. Remove %d.",
              "%d Divisions of the type %s, but this event allows %d. Remove %d.", count),
        count, lv_label_get_division_type (report, place.division), cap->max, count - cap->max);

  about = &report->divisions[place.division].units[place.unit];
  if (cap->kind == LV_CAP_GRADE)
    return g_strdup_printf (
        LV_N ("%d unit of the grade %s, but this event allows %d. Regrade or remove %d.",
              "%d units of the grade %s, but this event allows %d. Regrade or remove %d.", count),
        count, lv_label_get_grade (report, about), cap->max, count - cap->max);
  return g_strdup_printf (LV_N ("%d unit of %s, but this event allows %d. Remove %d.",
                                "%d units of %s, but this event allows %d. Remove %d.", count),
                          count, lv_label_get_unit_type (report, about), cap->max,
                          count - cap->max);
}

static char *
describe_lack (const LvCap *cap, const LvReport *report, int count)
{
  g_autofree char *name = lv_cap_dup_name (cap, report->pack);
  int least = lv_cap_get_bound (cap, report);

  if (cap->is_share)
    return g_strdup_printf (_ ("%s: the list spends %d points, but this event asks for %d%% of the "
                               "limit, which is %d. Spend %d more."),
                            name, count, cap->min, least, least - count);
  return g_strdup_printf (_ ("%s: the list has %d, but this event asks for at least %d. Add %d."),
                          name, count, least, least - count);
}

/* Takes @message. It is the organiser's own word, and so needs no notice of its standing. */
static void
add_finding (const LvCap *cap, LvReport *report, LvTag tag, Place place, int excess, char *message)
{
  LvFinding *finding =
      lv_check_add (report, tag, LV_STANDING_USER, place.division, place.unit, "%s", message);

  finding->rule = cap->id;
  finding->excess = excess;
  g_free (message);
}

void
lv_cap_apply (const LvCap *self, LvReport *report)
{
  int bound = lv_cap_get_bound (self, report);
  Place first_over = { LV_NOWHERE, LV_NOWHERE };
  int total = 0;

  for (int d = 0; d < (int) report->roster->n_divisions; d++)
    for (int u = LV_NOWHERE; u < (int) report->roster->divisions[d]->n_units; u++)
      {
        const LvDivisionReport *division = &report->divisions[d];
        int amount = lv_cap_measure (self, report->pack, division,
                                     u != LV_NOWHERE ? &division->units[u] : NULL);
        Place place = { d, self->kind == LV_CAP_DIVISION ? LV_NOWHERE : u };

        if (self->max == 0 && amount > 0)
          add_finding (self, report, LV_TAG_BANNED, place, 1, describe_ban (self, report, place));
        if (total <= bound)
          first_over = place;
        total += amount;
      }

  if (lv_cap_is_minimum (self) && total < bound)
    add_finding (self, report, LV_TAG_UNDER_EVENT_MINIMUM, (Place){ LV_NOWHERE, LV_NOWHERE },
                 bound - total, describe_lack (self, report, total));
  else if (!lv_cap_is_minimum (self) && self->max > 0 && total > bound)
    add_finding (self, report, LV_TAG_OVER_EVENT_CAP, first_over, total - bound,
                 describe_excess (self, report, first_over, total));
}

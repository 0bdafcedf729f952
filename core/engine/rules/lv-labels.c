#include "core/engine/rules/lv-labels.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-slots.h"

#define HIGHEST_ROLL "6"

static const char *
name_or_id (const LvPack *pack, gconstpointer entry, const char *id)
{
  return entry != NULL ? lv_pack_name (pack, entry) : id;
}

static GPtrArray *
get_names (const LvPack *pack, const GPtrArray *entries, const char *const *ids)
{
  GPtrArray *names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; ids[i] != NULL; i++)
    g_ptr_array_add (names,
                     (gpointer) name_or_id (pack, lv_entries_find (entries, ids[i]), ids[i]));
  return names;
}

const char *
lv_label_get_list_name (const LvRoster *roster)
{
  return roster->name != NULL ? roster->name : _ ("Untitled list");
}

char *
lv_label_dup_list (const LvRoster *roster)
{
  return lv_text_abridge (lv_label_get_list_name (roster));
}

const char *
lv_label_get_army (const LvReport *report)
{
  return name_or_id (report->pack, report->army, report->roster->army);
}

const char *
lv_label_get_strict_verdict (const LvReport *report)
{
  return report->scenario && report->verdict == LV_VERDICT_LEGAL
             ? _ ("Scenario")
             : lv_verdict_get_label (report->verdict);
}

const char *
lv_label_get_verdict (const LvReport *report)
{
  return report->scenario || lv_report_is_begun (report) ? lv_label_get_strict_verdict (report)
                                                         : _ ("Not begun");
}

const char *
lv_label_get_division_type (const LvReport *report, guint division)
{
  return name_or_id (report->pack, report->divisions[division].is.division,
                     report->roster->divisions[division]->type);
}

char *
lv_label_dup_division (const LvReport *report, guint division)
{
  const char *name = report->roster->divisions[division]->name;

  if (name != NULL)
    return lv_text_abridge (name);

  g_autofree char *type = lv_text_abridge (lv_label_get_division_type (report, division));

  /* Translators: a Division without a name, by its type and its position in the list */
  return g_strdup_printf (_ ("%s (no. %u)"), type, division + 1);
}

char *
lv_label_dup_slot (const LvPack *pack, const LvDivisionType *type, guint slot)
{
  const LvSlot *rule = type->slots->pdata[slot];
  g_autofree char *name = lv_slot_dup_name (rule, pack);

  for (guint i = 0; rule->grades != NULL && i < type->slots->len; i++)
    {
      g_autofree char *other = lv_slot_dup_name (type->slots->pdata[i], pack);

      if (i != slot && g_str_equal (other, name))
        {
          g_autoptr (GPtrArray) names =
              get_names (pack, pack->grades, (const char *const *) rule->grades);
          g_autofree char *grades = lv_text_join_or ((const char *const *) names->pdata);

          return g_strdup_printf ("%s (%s)", name, grades);
        }
    }
  return g_steal_pointer (&name);
}

const char *
lv_label_get_unit_type (const LvReport *report, const LvUnitReport *unit)
{
  return name_or_id (report->pack, unit->is.type, unit->unit->type);
}

const char *
lv_label_get_grade (const LvReport *report, const LvUnitReport *unit)
{
  return name_or_id (report->pack, unit->is.grade, unit->unit->grade);
}

const char *
lv_label_get_size (const LvReport *report, const LvUnitReport *unit)
{
  return name_or_id (report->pack, unit->is.size, unit->unit->size);
}

char *
lv_label_dup_upgrades (const LvReport *report, const LvUnitReport *unit)
{
  g_autoptr (GPtrArray) names =
      get_names (report->pack, report->pack->upgrades, unit->unit->upgrades);

  return names->len > 0 ? g_strjoinv (", ", (GStrv) names->pdata) : NULL;
}

char *
lv_label_dup_unit_kind (const LvReport *report, const LvUnitReport *unit)
{
  g_autoptr (GPtrArray) extras =
      get_names (report->pack, report->pack->upgrades, unit->unit->upgrades);
  const char *grade = lv_label_get_grade (report, unit);
  const char *type = lv_label_get_unit_type (report, unit);

  if (unit->is.size != lv_pack_get_default_size (report->pack))
    g_ptr_array_insert (extras, 0, (gpointer) lv_label_get_size (report, unit));
  if (extras->len == 0)
    /* Translators: a grade and a type of unit, as in "Veteran Light Infantry" */
    return g_strdup_printf (C_ ("grade and type", "%s %s"), grade, type);

  g_autofree char *joined = g_strjoinv (", ", (GStrv) extras->pdata);
  /* Translators: as in "Veteran Light Infantry (Small, Rifles)" */
  return g_strdup_printf (C_ ("grade, type and extras", "%s %s (%s)"), grade, type, joined);
}

const char *
lv_label_get_unit_army (const LvReport *report, const LvUnitReport *unit)
{
  return unit->unit->army != NULL ? name_or_id (report->pack, unit->is.army, unit->unit->army)
                                  : NULL;
}

char *
lv_label_dup_arrival (const LvDivision *division)
{
  return division->arrival > 0 ? g_strdup_printf (_ ("Arrives on turn %d"), division->arrival)
                               : NULL;
}

char *
lv_label_dup_unit (const LvReport *report, const LvUnitReport *unit)
{
  g_autofree char *kind = unit->unit->name == NULL ? lv_label_dup_unit_kind (report, unit) : NULL;

  return lv_text_abridge (kind != NULL ? kind : unit->unit->name);
}

static const char *
get_value (gconstpointer entry, const char *stat)
{
  const GPtrArray *values = entry != NULL ? ((const LvEntry *) entry)->values : NULL;

  for (guint i = 0; values != NULL && i < values->len; i++)
    {
      const LvStatValue *value = values->pdata[i];

      if (g_strcmp0 (value->stat, stat) == 0)
        return value->value;
    }
  return NULL;
}

const char *
lv_subject_get_stat (const LvSubject *unit, const LvPack *pack, const char *stat)
{
  gconstpointer givers[] = { unit->type, unit->size, unit->grade };
  const char *value = NULL;

  for (guint i = 0; value == NULL && unit->upgrades != NULL && unit->upgrades[i] != NULL; i++)
    value = get_value (lv_entries_find (pack->upgrades, unit->upgrades[i]), stat);
  for (guint i = 0; value == NULL && i < G_N_ELEMENTS (givers); i++)
    value = get_value (givers[i], stat);
  return value;
}

char *
lv_label_dup_stat (const LvPack *pack, const LvSubject *unit, const LvStat *stat)
{
  const char *value = lv_subject_get_stat (unit, pack, stat->entry.id);

  if (value != NULL && stat->kind == LV_STAT_TARGET && !g_str_equal (value, HIGHEST_ROLL))
    return g_strconcat (value, "+", NULL);
  return g_strdup (lv_pack_text (pack, value));
}

char *
lv_label_dup_signed (int value)
{
  return g_strdup_printf ("%s%d", value < 0 ? "−" : "+", ABS (value));
}

const char *
lv_label_get_counter_name (const LvReport *report, const LvCounter *counter)
{
  if (counter->allowance != NULL)
    return lv_pack_name (report->pack, counter->allowance);
  return counter->number != NULL ? lv_pack_name (report->pack, counter->number) : _ ("Units");
}

const char *
lv_label_get_counter_note (const LvReport *report, const LvCounter *counter)
{
  return counter->number != NULL ? lv_pack_text (report->pack, counter->number->entry.note) : NULL;
}

char *
lv_label_dup_counter_value (const LvCounter *counter)
{
  if (counter->allowed != LV_UNLIMITED)
    /* Translators: how many a list has, and how many it may have. */
    return g_strdup_printf (_ ("%d of %d"), counter->figure.value, counter->allowed);
  if (counter->number != NULL && counter->number->modifier)
    return lv_label_dup_signed (counter->figure.value);
  return g_strdup_printf ("%d", counter->figure.value);
}

char *
lv_label_dup_points (const LvReport *report)
{
  if (!report->pack->has_points)
    return NULL;
  if (report->scenario)
    return g_strdup_printf (LV_N ("%d point", "%d points", report->points.value),
                            report->points.value);
  return g_strdup_printf (LV_N ("%d / %d point", "%d / %d points", report->limit),
                          report->points.value, report->limit);
}

const char *
lv_label_get_provisional_notice (const LvReport *report)
{
  if (!report->provisional)
    return NULL;
  if (report->points.standing == LV_STANDING_PROVISIONAL)
    return _ (
        "Provisional: prices and limits that this list uses are Livret’s own, not the author’s.");
  return _ ("Provisional: some rules that this list uses are Livret’s own, not the author’s.");
}

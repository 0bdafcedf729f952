#include "core/engine/base/lv-i18n.h"
#include "core/engine/battle/lv-plan.h"
#include "core/engine/rules/lv-choices.h"
#include "core/engine/rules/lv-defaults.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/rules/lv-slots.h"
#include "core/engine/rules/lv-terms.h"
#include "ui/page/engine/lv-web-engine.h"

/* A checked list, and what can be added to it, in the words that the page shows. */

static void
set_points (json_t *object, const LvReport *report, int points)
{
  json_object_set_new (object, "points",
                       report->pack->has_points ? json_integer (points) : json_null ());
}

static void
set_banned (json_t *object, const LvReport *report, LvCapKind kind, const LvArmy *army,
            const char *id)
{
  lv_json_set_boolean (object, "banned", lv_terms_bans (report->terms, kind, army, id));
}

static const char *
explain_counter (const LvReport *report, const LvCounter *counter)
{
  if (counter->number != NULL)
    return lv_label_get_counter_note (report, counter);
  return counter->allowance != NULL ? _ ("How many the list has, of how many it may have.")
                                    : _ ("The army’s size, wherever the rules count units.");
}

void
lv_web_describe_counter (json_t *json, const LvReport *report, const LvCounter *counter)
{
  LvStanding standing = counter->figure.standing;

  lv_json_set_text (json, "id", counter->id);
  lv_json_set_text (json, "name", lv_label_get_counter_name (report, counter));
  lv_web_set_taken (json, "value", lv_label_dup_counter_value (counter));
  lv_json_set_text (json, "note", explain_counter (report, counter));
  lv_json_set_text (json, "standing",
                    lv_standing_needs_notice (standing) ? lv_standing_get_label (standing) : NULL);
  lv_json_set_boolean (json, "ruled", standing == LV_STANDING_RULING);
}

static void
add_counters (json_t *object, const LvReport *report, const LvCounter *counters, guint n_counters)
{
  json_t *array = lv_web_add_array (object, "counters");

  for (guint i = 0; i < n_counters; i++)
    lv_web_describe_counter (lv_web_append (array), report, &counters[i]);
}

static void
describe_unit (json_t *unit, const LvReport *report, const LvUnitReport *checked)
{
  lv_json_set_text (unit, "id", checked->unit->id);
  lv_web_set_taken (unit, "kind", lv_label_dup_unit_kind (report, checked));
  lv_json_set_text (unit, "name", checked->unit->name);
  lv_json_set_text (unit, "brigade", checked->unit->brigade);
  lv_json_set_int (unit, "symbol", checked->is.type ? checked->is.type->symbol : LV_SYMBOL_OTHER);
  lv_json_set_boolean (unit, "faulty", checked->faulty);
  set_points (unit, report, checked->points.value);
}

GStrv
lv_web_dup_unit_titles (const LvReport *report, guint index)
{
  const LvDivisionReport *division = &report->divisions[index];
  guint n_units = division->division->n_units;
  g_auto (GStrv) labels = g_new0 (char *, n_units + 1);
  g_autoptr (GHashTable) all = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) so_far = g_hash_table_new (g_str_hash, g_str_equal);
  GStrv titles = g_new0 (char *, n_units + 1);

  for (guint u = 0; u < n_units; u++)
    {
      labels[u] = lv_label_dup_unit (report, &division->units[u]);
      lv_name_counts_add (all, labels[u]);
    }
  for (guint u = 0; u < n_units; u++)
    titles[u] = lv_name_counts_get (all, labels[u]) > 1
                    ? g_strdup_printf ("%s (%u)", labels[u], lv_name_counts_add (so_far, labels[u]))
                    : g_strdup (labels[u]);
  return titles;
}

static void
describe_slot (json_t *slot, const LvReport *report, const LvDivisionReport *division, guint index)
{
  const LvSlotReport *checked = &division->slots[index];
  g_autofree char *range = lv_slot_dup_range (checked->slot, report->pack);

  lv_web_set_taken (slot, "name", lv_label_dup_slot (report->pack, division->is.division, index));
  lv_web_set_taken (slot, "count",
                    checked->min == 0 && checked->max == LV_UNLIMITED
                        ? g_strdup (_ ("Any number"))
                        : g_strdup_printf (_ ("%d of %s"), checked->filled, range));
  lv_json_set_text (slot, "state",
                    checked->filled < checked->min || checked->filled > checked->max ? "faulty"
                    : checked->filled == checked->max                                ? "full"
                                                                                     : "open");
}

static void
describe_division (json_t *division, const LvReport *report, guint index)
{
  const LvDivisionReport *checked = &report->divisions[index];
  json_t *units = lv_web_add_array (division, "units");
  json_t *slots = lv_web_add_array (division, "slots");
  const LvCounter *flank = lv_plan_get_flank_number (report, index);

  lv_json_set_text (division, "id", checked->division->id);
  lv_web_set_taken (division, "title", lv_label_dup_division (report, index));
  lv_json_set_text (division, "type", lv_label_get_division_type (report, index));
  lv_json_set_text (division, "name", checked->division->name);
  lv_json_set_text (division, "general", checked->division->general);
  lv_web_set_taken (division, "strength",
                    lv_plan_dup_strength (report, checked->reserve_units, checked->points.value));
  lv_web_set_taken (division, "flank", flank ? lv_label_dup_counter_value (flank) : NULL);
  set_points (division, report, checked->points.value);
  add_counters (division, report, checked->counters, checked->n_counters);
  for (guint u = 0; u < checked->division->n_units; u++)
    describe_unit (lv_web_append (units), report, &checked->units[u]);
  for (guint s = 0; s < checked->n_slots; s++)
    describe_slot (lv_web_append (slots), report, checked, s);
}

static void
describe_battle (json_t *battle, const LvReport *report, const LvBattleReport *checked)
{
  json_t *posts = lv_web_add_array (battle, "posts");

  lv_json_set_text (battle, "id", checked->rule->entry.id);
  lv_web_set_taken (battle, "title", lv_plan_dup_battle (report, checked));
  lv_web_set_taken (battle, "bounds", lv_plan_dup_bounds (report, checked));
  lv_json_set_boolean (battle, "ruled", checked->standing == LV_STANDING_RULING);
  lv_json_set_boolean (battle, "planned", checked->plan != NULL);
  lv_web_set_taken (battle, "state", lv_plan_dup_state (report, checked));
  lv_json_set_boolean (battle, "warns", lv_plan_needs_warning (report, checked));
  for (guint d = 0; d < report->roster->n_divisions; d++)
    json_array_append_new (
        posts, json_integer (lv_plan_get_post (checked->plan, report->roster->divisions[d])));
}

static char *
dup_balance (const LvReport *report)
{
  int left = report->limit - report->points.value;

  if (report->limit == 0)
    return NULL;
  return left >= 0 ? g_strdup_printf (LV_N ("%d left", "%d left", left), left)
                   : g_strdup_printf (LV_N ("%d over", "%d over", -left), -left);
}

json_t *
lv_web_describe_list (const LvReport *report)
{
  const LvRoster *roster = report->roster;
  json_t *list = json_object ();
  json_t *divisions = lv_web_add_array (list, "divisions");
  json_t *findings = lv_web_add_array (list, "findings");
  json_t *battles = lv_web_add_array (list, "battles");

  lv_json_set_text (list, "name", roster->name);
  lv_json_set_text (list, "player", roster->player);
  lv_json_set_text (list, "commander", roster->commander);
  lv_json_set_text (list, "notes", roster->notes);
  lv_json_set_int (list, "limit", report->limit);
  lv_json_set_int (list, "spent", report->points.value);
  lv_web_set_taken (list, "balance", dup_balance (report));
  lv_json_set_text (list, "notice", lv_label_get_provisional_notice (report));
  lv_web_set_taken (list, "checkCode", lv_report_dup_check_code (report));
  add_counters (list, report, report->counters, report->n_counters);

  for (guint d = 0; d < roster->n_divisions; d++)
    describe_division (lv_web_append (divisions), report, d);
  for (guint b = 0; b < report->n_battles; b++)
    describe_battle (lv_web_append (battles), report, &report->battles[b]);
  for (guint f = 0; f < report->findings->len; f++)
    {
      const LvFinding *found = report->findings->pdata[f];
      json_t *finding = lv_web_append (findings);

      lv_json_set_text (finding, "tag", lv_finding_get_tag_key (found));
      lv_json_set_text (finding, "severity", lv_severity_get_key (found->severity));
      lv_json_set_text (finding, "label", lv_severity_get_label (found->severity));
      lv_web_set_taken (finding, "text", lv_finding_dup_text (found));
      lv_json_set_int (finding, "division", found->division);
    }
  return list;
}

json_t *
lv_web_describe_choices (const LvReport *report, LvPlace place)
{
  const char *const titles[] = {
    [LV_ASPECT_TYPE] = _ ("Type"),
    [LV_ASPECT_GRADE] = _ ("Grade"),
    [LV_ASPECT_SIZE] = _ ("Size"),
    [LV_ASPECT_UPGRADE] = _ ("Upgrades"),
  };
  /* Types are last, because there may be many, and they are changed least. */
  static const LvAspect order[] = { LV_ASPECT_GRADE, LV_ASPECT_SIZE, LV_ASPECT_UPGRADE,
                                    LV_ASPECT_TYPE };
  json_t *groups = json_array ();

  for (guint a = 0; a < G_N_ELEMENTS (order); a++)
    {
      LvAspect aspect = order[a];
      g_autoptr (GPtrArray) offered = lv_choices_list (report, place, aspect);

      if (offered->len < (aspect == LV_ASPECT_UPGRADE ? 1 : 2))
        continue;

      json_t *group = lv_web_append (groups);
      json_t *choices = lv_web_add_array (group, "choices");

      lv_json_set_int (group, "aspect", aspect);
      lv_json_set_text (group, "title", titles[aspect]);
      for (guint i = 0; i < offered->len; i++)
        {
          const LvUnitChoice *offer = offered->pdata[i];
          json_t *choice = lv_web_append (choices);

          lv_json_set_text (choice, "id", offer->id);
          lv_json_set_text (choice, "name", offer->name);
          lv_json_set_boolean (choice, "taken", offer->taken);
          if (aspect == LV_ASPECT_TYPE || aspect == LV_ASPECT_GRADE)
            set_banned (choice, report, aspect == LV_ASPECT_TYPE ? LV_CAP_UNIT_TYPE : LV_CAP_GRADE,
                        report->divisions[place.division].is.army, offer->id);
          lv_web_set_taken (choice, "price",
                            !offer->priced || !report->pack->has_points ? NULL
                            : aspect == LV_ASPECT_UPGRADE ? lv_label_dup_signed (offer->points)
                                                          : g_strdup_printf ("%d", offer->points));
        }
    }
  return groups;
}

json_t *
lv_web_describe_offers (const LvReport *report, guint index, guint slot)
{
  const LvPack *pack = report->pack;
  const LvDivisionReport *division = &report->divisions[index];
  json_t *offers = json_array ();

  for (guint t = 0; slot < division->n_slots && t < pack->types->len; t++)
    {
      const LvUnitType *type = pack->types->pdata[t];
      g_autoptr (LvUnit) unit =
          lv_slot_takes_type (division->slots[slot].slot, type)
              ? lv_unit_new_default (pack, division->is.army, division->slots[slot].slot, type)
              : NULL;

      if (unit == NULL)
        continue;

      json_t *offer = lv_web_append (offers);

      lv_json_set_text (offer, "type", type->entry.id);
      lv_json_set_text (offer, "name", lv_pack_name (pack, type));
      lv_json_set_text (offer, "grade",
                        lv_pack_name (pack, lv_entries_find (pack->grades, unit->grade)));
      set_banned (offer, report, LV_CAP_UNIT_TYPE, division->is.army, type->entry.id);
      set_points (offer, report, lv_choices_price_unit (report, index, unit));
    }
  return offers;
}

static void
offer_divisions (json_t *additions, const LvReport *report, const LvArmy *army)
{
  for (guint i = 0; army != NULL && i < army->divisions->len; i++)
    {
      const LvDivisionType *type = army->divisions->pdata[i];
      g_autoptr (LvDivision) division =
          lv_division_new_default (report->pack, report->roster, army, type);
      json_t *addition = lv_web_append (additions);

      lv_json_set_text (addition, "army", army->entry.id);
      lv_json_set_text (addition, "type", type->entry.id);
      lv_json_set_text (addition, "name", lv_pack_name (report->pack, type));
      lv_web_set_taken (addition, "ally",
                        army != report->army ? g_strdup_printf (_ ("Allies from %s"),
                                                                lv_pack_name (report->pack, army))
                                             : NULL);
      set_banned (addition, report, LV_CAP_DIVISION, army, type->entry.id);
      set_points (addition, report, lv_choices_price_division (report, division));
    }
}

json_t *
lv_web_describe_additions (const LvReport *report)
{
  g_autoptr (GPtrArray) allies = lv_report_list_allies (report);
  json_t *additions = json_array ();

  offer_divisions (additions, report, report->army);
  for (guint i = 0; i < allies->len; i++)
    offer_divisions (additions, report, allies->pdata[i]);
  return additions;
}

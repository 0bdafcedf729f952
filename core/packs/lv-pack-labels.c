#include "core/engine/base/lv-i18n.h"
#include "core/engine/model/lv-roster.h"
#include "core/packs/lv-pack-words.h"

/* clang-format off */

#define CHOICES(...) .choices = (const char *const[]) { __VA_ARGS__, NULL }

/* The first row that fits is taken, so those for every record come last. */
static const LvFieldWords words[] = {
  { "pack", "name", N_ ("Name"), N_ ("Shown on every sheet that is checked with this pack") },
  { "pack", "author", N_ ("Author of the rules") },
  { "pack", "url", N_ ("Where to get the rules") },
  { "pack", "edition", N_ ("Edition of the rules") },
  { "pack", "points", N_ ("Units cost points") },
  { "pack", "army", N_ ("Armies") },
  { "pack", "unit-type", N_ ("Unit Types") },
  { "pack", "grade", N_ ("Grades"), N_ ("From the worst troops to the best") },
  { "pack", "size", N_ ("Sizes") },
  { "pack", "upgrade", N_ ("Upgrades") },
  { "pack", "stat", N_ ("Profile Columns"),
    N_ ("What a sheet shows for each unit, such as its morale") },
  { "pack", "allowance", N_ ("Limits"),
    N_ ("One unit or Division for so many points, other units or other Divisions") },
  { "pack", "number", N_ ("Numbers"),
    N_ ("Figures that follow from a list, such as when a Division breaks") },
  { "pack", "setting", N_ ("Rulings"),
    N_ ("Where the rules are silent, these are our readings. Switch one off to read it the other way.") },
  { "pack", "option", N_ ("Optional Rules"), N_ ("An event may switch these on") },
  { "pack", "reminder", N_ ("Reminders"), N_ ("Lines of the printed quick reference") },

  { "setting", "on", N_ ("In force") },
  { "setting", "note", N_ ("Explanation") },

  { "stat", "kind", N_ ("Shows"),
    CHOICES (N_ ("A number"), N_ ("A die roll, such as 4+"), N_ ("Text")) },

  { "grade", "usual", N_ ("The usual grade"), N_ ("New units get it where their slot allows") },
  { "grade", "falls-to", N_ ("When disordered, counts as"), .blank = N_ ("No other grade") },
  { "grade", "falls-at", N_ ("From this share of its bases"), N_ ("A fraction, such as 1/2") },

  { "size", "bases", N_ ("Bases"), .blank = N_ ("Not counted") },
  { "size", "pricing", N_ ("Priced"),
    CHOICES (N_ ("By percentage"), N_ ("By a flat amount"), N_ ("Cell by cell")) },
  { "size", "amount", N_ ("Amount"),
    N_ ("Per cent of the standard price, or the points to add to it (less than 0 to take off)") },

  { "unit-type", "symbol", N_ ("Map symbol"),
    CHOICES (N_ ("Other"), N_ ("Infantry"), N_ ("Light infantry"), N_ ("Skirmishers"),
             N_ ("Engineers"), N_ ("Cavalry"), N_ ("Light cavalry"), N_ ("Heavy cavalry"),
             N_ ("Irregular cavalry"), N_ ("Artillery"), N_ ("Heavy artillery"),
             N_ ("Horse artillery")) },
  { "unit-type", "bases", N_ ("Fixed number of bases"), N_ ("If given, it comes in one size only"),
    N_ ("Any size") },
  { "unit-type", "same-sizes", N_ ("Sizes read as that one"), .blank = N_ ("None") },

  { "upgrade", "types", N_ ("Open to"), .blank = N_ ("No unit type") },
  { "upgrade", "armies", N_ ("In these armies"), .blank = N_ ("All armies") },

  { "army", "division-type", N_ ("Division Types") },
  { "army", "ally", N_ ("Allies"), N_ ("Other armies whose Divisions may join this one") },
  { "ally", "army", N_ ("Army") },
  { "ally", "max", N_ ("Most Divisions"), .blank = N_ ("No limit") },
  { "division-type", "max", N_ ("Most in one army"), .blank = N_ ("No limit") },
  { "division-type", "slot", N_ ("Slots") },

  { "slot", "name", N_ ("Name"), .blank = N_ ("Those of its unit types") },
  { "slot", "min", N_ ("Least") },
  { "slot", "max", N_ ("Most"), .blank = N_ ("Any") },
  { "slot", "types", N_ ("Unit types"), .blank = N_ ("No unit type") },
  { "slot", "grades", N_ ("Grades"), .blank = N_ ("Any grade") },
  { "slot", "optional-if", N_ ("May be left empty") },
  { "slot", "extra-grades", N_ ("Further grades"), .blank = N_ ("None") },
  { "slot", "extra-if", N_ ("Further grades are open") },

  { "organisation", "min-divisions", N_ ("Least Divisions in an army") },
  { "organisation", "min-units", N_ ("Least units in a Division") },
  { "organisation", "units", N_ ("What counts as a unit"), .blank = N_ ("Everything, Generals too") },
  { "organisation", "spent-if", N_ ("Count the points spent"),
    N_ ("Otherwise “one per so many points” counts the agreed limit") },
  { "organisation", "round-up-if", N_ ("Round up"), N_ ("Otherwise “one per so many” rounds down") },
  { "organisation", "brigades", N_ ("Units may name a brigade") },

  { "allowance", "note", N_ ("Advice"), N_ ("What a player who is over the limit is told to do") },
  { "allowance", "counts", N_ ("Allow one of these"), CHOICES (N_ ("Units"), N_ ("Divisions")) },
  { "allowance", "which", N_ ("Which are limited"), .blank = N_ ("All") },
  { "allowance", "per", N_ ("For every") },
  { "allowance", "of", N_ ("Of these"),
    CHOICES (N_ ("Other units"), N_ ("Other Divisions"), N_ ("Points")) },
  { "allowance", "others", N_ ("Which others count"), .blank = N_ ("All") },
  { "allowance", "one", N_ ("One is called"), N_ ("For messages, such as “small unit”") },
  { "allowance", "many", N_ ("Several are called") },

  { "number", "note", N_ ("Explanation") },
  { "number", "scope", N_ ("Worked out for"), CHOICES (N_ ("The army"), N_ ("Each Division")) },
  { "number", "kind", N_ ("Worked out as"),
    CHOICES (N_ ("A share of the units"), N_ ("One per so many points"),
             N_ ("Divisions with enough units"), N_ ("The first case that fits")) },
  { "number", "modifier", N_ ("Shown with its sign"), N_ ("As a modifier to a roll, such as +1") },
  { "number", "units", N_ ("Which units count"), .blank = N_ ("All") },
  { "number", "divisions", N_ ("Which Divisions count"), .blank = N_ ("All") },
  { "number", "share", N_ ("Share"), N_ ("A fraction, such as 1/2") },
  { "number", "rounding", N_ ("Rounding"),
    CHOICES (N_ ("Round down"), N_ ("Round up"), N_ ("The next whole number above")) },
  { "number", "per", N_ ("How many"), N_ ("The points for each one, or the units that are enough") },
  { "number", "at-least-one-if", N_ ("At least one") },
  { "number", "case", N_ ("Cases") },
  { "case", "divisions", N_ ("For these Divisions"), .blank = N_ ("All") },
  { "case", "every-unit", N_ ("If every unit is"), .blank = N_ ("Anything") },
  { "case", "value", N_ ("The number is") },

  { "reserves", "units", N_ ("Which units count"), .blank = N_ ("All") },
  { "reserves", "flank-if", N_ ("A flank march is part of the reserve") },
  { "reserves", "flank-number", N_ ("Flank marches are modified by"), .blank = N_ ("Nothing") },
  { "reserves", "battle", N_ ("Battle Types") },
  { "battle", "roll", N_ ("Die roll") },
  { "battle", "at-least", N_ ("Least in reserve"), N_ ("A share of the units, such as 1/2"),
    N_ ("No limit") },
  { "battle", "at-most", N_ ("Most in reserve"), .blank = N_ ("No limit") },

  { "activation", "stat", N_ ("A die of the pool must meet"), .blank = N_ ("No dice pool") },
  { "activation", "commanders-if", N_ ("Commanders add dice") },

  { "reminder", "title", N_ ("Title") },
  { "reminder", "units", N_ ("For lists that have"), .blank = N_ ("Anything") },
  { "reminder", "option", N_ ("Printed"), .blank = N_ ("Always") },
  { "reminder", "text", N_ ("Text") },

  { NULL, "name", N_ ("Name") },
  { NULL, "traits", N_ ("Traits"), N_ ("Labels by which limits, numbers and reminders pick it out"),
    N_ ("None") },
  { NULL, "aliases", N_ ("Also typed as"), N_ ("Other names that a typed list may use, parted by commas") },
  { NULL, "note", N_ ("Reminder text") },
  { NULL, "value", N_ ("Profile") },
};

/* clang-format on */

const LvFieldWords *
lv_field_get_words (const LvRecord *record, const LvField *field)
{
  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if ((words[i].record == NULL || g_str_equal (words[i].record, record->name))
        && g_str_equal (words[i].field, field->name))
      return &words[i];
  return NULL;
}

static gboolean
number_uses (const LvNumber *number, const char *field)
{
  if (g_str_equal (field, "share") || g_str_equal (field, "rounding"))
    return number->kind == LV_NUMBER_SHARE;
  if (g_str_equal (field, "units"))
    return number->kind == LV_NUMBER_SHARE || number->kind == LV_NUMBER_DIVISIONS;
  if (g_str_equal (field, "per"))
    return number->kind == LV_NUMBER_PER_POINTS || number->kind == LV_NUMBER_DIVISIONS;
  if (g_str_equal (field, "divisions"))
    return number->kind == LV_NUMBER_DIVISIONS;
  if (g_str_equal (field, "case"))
    return number->kind == LV_NUMBER_CASES;
  return TRUE;
}

static gboolean
size_uses (const LvPack *pack, const LvSize *size, const char *field)
{
  gboolean priced = pack->has_points && !g_str_equal (size->entry.id, LV_DEFAULT_SIZE);

  if (g_str_equal (field, "amount"))
    return priced && size->pricing != LV_PRICING_CELLS;
  return priced || !g_str_equal (field, "pricing");
}

gboolean
lv_field_applies (const LvPack *pack, LvPackPath path, const LvField *field)
{
  const LvRecord *record = lv_pack_path_get_record (path);
  gconstpointer item = lv_pack_path_resolve (path, pack);
  gboolean of_unit = record == &lv_unit_type_record || record == &lv_grade_record
                     || record == &lv_size_record || record == &lv_upgrade_record;

  if (item == NULL)
    return FALSE;
  if (field->record == &lv_stat_value_record)
    return of_unit && pack->stats->len > 0;
  if (g_str_equal (field->name, "traits"))
    return of_unit || record == &lv_division_type_record || record == &lv_army_record;
  if (g_str_equal (field->name, "falls-at"))
    return ((const LvGrade *) item)->falls_to != NULL
           || ((const LvGrade *) item)->falls_at.denominator != 0;
  if (g_str_equal (field->name, "same-sizes"))
    return ((const LvUnitType *) item)->bases != 0;
  if (g_str_equal (field->name, "others"))
    return ((const LvAllowance *) item)->of != LV_COUNT_POINTS;
  if (record == &lv_number_record)
    return number_uses (item, field->name);
  return record != &lv_size_record || size_uses (pack, item, field->name);
}

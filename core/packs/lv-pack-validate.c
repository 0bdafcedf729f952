#include "core/packs/lv-pack-validate.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/model/lv-roster.h"
#include "core/engine/rules/lv-prices.h"
#include "core/engine/rules/lv-slots.h"
#include "core/engine/rules/lv-subject.h"
#include "core/engine/xml/lv-pack-xml.h"
#include "core/io/lv-file.h"

/* Enough to mend a pack by, and a bound on the work that a bad one can cause. */
#define MAX_FAULTS 200

typedef struct
{
  const LvPack *pack;
  GPtrArray *errors;
  GPtrArray *warnings;
  GHashTable *traits;
  GPtrArray *divisions; /* of all armies */
  GHashTable *keys;     /* JSON keys that are taken */
  GHashTable *priced;   /* see get_priced_grades() */
} Audit;

static void
fault_free (gpointer data)
{
  LvPackFault *fault = data;

  g_free (fault->message);
  g_free (fault);
}

G_GNUC_PRINTF (4, 5)
static void
note (Audit *audit, LvSeverity severity, LvPackPath path, const char *format, ...)
{
  GPtrArray *faults = severity == LV_SEVERITY_ERROR ? audit->errors : audit->warnings;
  g_autofree char *place = NULL;
  g_autofree char *cause = NULL;
  LvPackFault fault = { severity, path };
  va_list args;

  if (faults->len >= MAX_FAULTS)
    return;
  va_start (args, format);
  cause = g_strdup_vprintf (format, args);
  va_end (args);
  place = lv_pack_path_describe (path, audit->pack);
  /* Translators: a place in a rule pack, and what is wrong there. */
  fault.message = g_strdup_printf (C_ ("place and fault", "%s: %s"), place, cause);
  g_ptr_array_add (faults, g_memdup2 (&fault, sizeof fault));
}

#define refuse(audit, ...) note (audit, LV_SEVERITY_ERROR, __VA_ARGS__)
#define warn(audit, ...) note (audit, LV_SEVERITY_WARNING, __VA_ARGS__)

static guint
get_most_records (const LvField *field)
{
  return field->record->most != 0 ? field->record->most : LV_MAX_PACK_ENTRIES;
}

/* Comes first and alone, because the other checks compare each record with its siblings. */
static void
check_counts (LvPackPath path, gpointer item, gpointer data)
{
  Audit *audit = data;
  const LvRecord *record = lv_pack_path_get_record (path);

  for (const LvField *field = record->fields; field->name != NULL; field++)
    if (field->kind == LV_FIELD_RECORDS
        && LV_FIELD (GPtrArray *, item, field)->len > get_most_records (field))
      refuse (audit, path, _ ("It has too many of “%s”: the most is %u."), field->name,
              get_most_records (field));
}

static void
check_reference (Audit *audit, LvPackPath path, const GPtrArray *entries, const char *id)
{
  if (id != NULL && lv_entries_find (entries, id) == NULL)
    refuse (audit, path, _ ("It refers to “%s”, which is not in this pack."), id);
}

static void
check_selector (Audit *audit, LvPackPath path, const LvSelector *selector)
{
  for (guint i = 0; selector != NULL && i < selector->n_terms; i++)
    {
      const LvTerm *term = &selector->terms[i];
      const GPtrArray *entries = lv_pack_get_term_entries (audit->pack, term->kind);

      if (entries != NULL)
        check_reference (audit, path, entries, term->name);
      else if (term->kind == LV_TERM_DIVISION)
        check_reference (audit, path, audit->divisions, term->name);
      else if (term->kind == LV_TERM_TRAIT && !g_hash_table_contains (audit->traits, term->name))
        warn (audit, path, _ ("It looks for the trait “%s”, which nothing has."), term->name);
    }
}

static void
check_field (Audit *audit, LvPackPath path, gconstpointer item, const LvField *field)
{
  gboolean is_empty = field->refers == NULL || LV_FIELD (gpointer, item, field) == NULL;
  g_autoptr (GPtrArray) entries =
      is_empty ? NULL : lv_pack_list_entries (audit->pack, field->refers);

  if (field->kind == LV_FIELD_SELECTOR)
    check_selector (audit, path, LV_FIELD (LvSelector *, item, field));
  else if (field->kind == LV_FIELD_SHARE)
    {
      LvShare share = LV_FIELD (LvShare, item, field);

      if (share.numerator > share.denominator)
        refuse (audit, path, _ ("The share %d/%d is more than the whole."), share.numerator,
                share.denominator);
    }
  else if (field->kind == LV_FIELD_CONDITION)
    {
      const char *condition = LV_FIELD (char *, item, field);

      if (condition != NULL && !g_str_equal (condition, "yes"))
        check_reference (audit, path, entries, condition + (condition[0] == '!'));
    }
  else if (entries != NULL && field->kind == LV_FIELD_ID)
    check_reference (audit, path, entries, LV_FIELD (char *, item, field));
  else if (entries != NULL)
    for (GStrv id = LV_FIELD (GStrv, item, field); id != NULL && *id != NULL; id++)
      check_reference (audit, path, entries, *id);
}

/* The keys of a unique record are all single ids. */
static gboolean
is_same (const LvRecord *record, gconstpointer a, gconstpointer b)
{
  for (const LvField *field = record->fields; field->name != NULL; field++)
    if ((field->flags & LV_FIELD_KEY)
        && g_strcmp0 (LV_FIELD (char *, a, field), LV_FIELD (char *, b, field)) != 0)
      return FALSE;
  return TRUE;
}

static void
check_unique (Audit *audit, LvPackPath path, gconstpointer item)
{
  const LvRecord *record = lv_pack_path_get_record (path);
  const GPtrArray *siblings = lv_pack_path_get_siblings (path, audit->pack);

  if (siblings == NULL || !(record->flags & LV_RECORD_UNIQUE))
    return;
  for (guint i = 0; i < lv_pack_path_get_index (path); i++)
    if (is_same (record, item, siblings->pdata[i]))
      {
        if (lv_record_is_entry (record))
          refuse (audit, path, _ ("Its id, “%s”, is already taken."), ((const LvEntry *) item)->id);
        else
          refuse (audit, path, _ ("It is given twice."));
        return;
      }
}

static void
check_derived_prices (Audit *audit, LvPackPath path, const LvPrice *base)
{
  const LvPack *pack = audit->pack;
  const LvUnitType *type = lv_pack_path_resolve (lv_pack_path_parent (path), pack);

  for (guint i = 0; type->bases == 0 && i < pack->sizes->len; i++)
    {
      const LvSize *size = pack->sizes->pdata[i];

      if (size->pricing == LV_PRICING_FLAT && base->points + size->amount < 0
          && size != lv_pack_get_default_size (pack)
          && lv_prices_find (type->prices, base->army, base->grade, size->entry.id) == NULL)
        refuse (audit, path, _ ("The size “%s” brings it to %d, but a price cannot be negative."),
                lv_pack_name (pack, size), base->points + size->amount);
    }
}

static void
check_price (Audit *audit, LvPackPath path, gconstpointer item)
{
  const LvPrice *price = item;
  gboolean of_unit =
      (lv_pack_path_get_record (lv_pack_path_parent (path))->flags & LV_RECORD_GRADED_PRICES) != 0;

  if (price->points < 0)
    refuse (audit, path, _ ("The price is %d, but a price cannot be negative."), price->points);
  if (of_unit && price->grade == NULL)
    refuse (audit, path, _ ("A unit’s price needs a grade."));
  if (!of_unit && (price->grade != NULL || price->size != NULL))
    refuse (audit, path, _ ("Only a unit’s price can have a grade or a size."));
  if (of_unit && price->size == NULL && price->points >= 0)
    check_derived_prices (audit, path, price);
}

/* The grades, as bits, that the army being checked has a price for. */
static guint
get_priced_grades (Audit *audit, const LvSubject *unit)
{
  const LvPack *pack = audit->pack;
  gpointer known;
  guint grades = 0;

  if (!pack->has_points)
    return G_MAXUINT;
  if (g_hash_table_lookup_extended (audit->priced, unit->type, NULL, &known))
    return GPOINTER_TO_UINT (known);
  for (guint i = 0; i < unit->type->prices->len; i++)
    {
      const LvPrice *price = unit->type->prices->pdata[i];
      guint grade;

      if ((price->army == NULL || g_str_equal (price->army, unit->army->entry.id))
          && (price->size == NULL || unit->type->bases == 0)
          && g_ptr_array_find (pack->grades, lv_entries_find (pack->grades, price->grade), &grade))
        grades |= 1U << grade;
    }
  g_hash_table_insert (audit->priced, (gpointer) unit->type, GUINT_TO_POINTER (grades));
  return grades;
}

typedef enum
{
  FILL_NOTHING,
  FILL_UNCOUNTED, /* only by troops that do not count as units */
  FILL_UNITS,
} Fill;

static Fill
find_fill (Audit *audit, LvSubject unit, const LvSlot *slot)
{
  const LvPack *pack = audit->pack;
  static const char *const no_upgrades[] = { NULL };
  Fill fill = FILL_NOTHING;

  unit.kind = LV_SUBJECT_UNIT;
  unit.upgrades = no_upgrades;
  for (GStrv id = slot->types; id != NULL && *id != NULL; id++)
    {
      unit.type = lv_entries_find (pack->types, *id);
      for (guint g = 0; unit.type != NULL && g < pack->grades->len; g++)
        {
          unit.grade = pack->grades->pdata[g];
          if (!(get_priced_grades (audit, &unit) & 1U << g)
              || !lv_slot_takes_grade (slot, pack, unit.grade))
            continue;
          fill = FILL_UNCOUNTED;
          for (guint s = 0; s < pack->sizes->len; s++)
            {
              unit.size = pack->sizes->pdata[s];
              if (lv_subject_matches (&unit, pack, pack->organisation->units))
                return FILL_UNITS;
            }
        }
    }
  return fill;
}

/* Returns how many units the slot can hold. */
static int
check_slot (Audit *audit, LvPackPath path, const LvSubject *division, const LvSlot *slot)
{
  Fill fill = find_fill (audit, *division, slot);

  if (slot->min > slot->max)
    refuse (audit, path, _ ("The least, %d, is above the most, %d."), slot->min, slot->max);
  if (slot->types == NULL)
    refuse (audit, path, _ ("It takes no unit type. Choose one, or remove the slot."));
  else if (fill == FILL_NOTHING && lv_slot_get_min (slot, audit->pack) > 0)
    refuse (audit, path,
            _ ("The Division can never be legal: this slot is compulsory, but none of its units "
               "has a price in a grade that it takes."));
  else if (fill == FILL_NOTHING)
    warn (audit, path, _ ("None of its units has a price in a grade that it takes."));
  return fill == FILL_UNITS ? MIN (MAX (slot->min, slot->max), LV_MAX_UNITS) : 0;
}

static void
check_division (Audit *audit, LvPackPath path, gconstpointer item)
{
  const LvDivisionType *type = item;
  const LvPack *pack = audit->pack;
  const LvSubject general = {
    .kind = LV_SUBJECT_GENERAL,
    .army = lv_pack_path_resolve (lv_pack_path_parent (path), pack),
    .division = type,
  };
  int needed = pack->organisation->min_units;
  int most = lv_subject_matches (&general, pack, pack->organisation->units) ? 1 : 0;
  int least = 0;

  for (guint i = 0; i < type->slots->len; i++)
    {
      most +=
          check_slot (audit, lv_pack_path_child (path, "slot", i), &general, type->slots->pdata[i]);
      least += lv_slot_get_min (type->slots->pdata[i], pack);
    }

  if (type->max == 0)
    refuse (audit, path, _ ("It can never be legal: an army may have none of them."));
  else if (most < needed)
    refuse (audit, path,
            LV_N ("It can never be legal: a Division needs %d unit, and its slots hold only %d.",
                  "It can never be legal: a Division needs %d units, and its slots hold only %d.",
                  needed),
            needed, most);
  else if (least > LV_MAX_UNITS)
    refuse (audit, path,
            _ ("It can never be legal: its compulsory units are more than a list can hold."));
  else if (type->slots->len == 0)
    refuse (audit, path, _ ("It has no slots, so no unit can join it."));
}

static void
check_army (Audit *audit, LvPackPath path, gconstpointer item)
{
  const LvArmy *army = item;
  int needed = audit->pack->organisation->min_divisions;
  int most = 0;

  g_hash_table_remove_all (audit->priced);
  for (guint i = 0; i < army->divisions->len; i++)
    most += MIN (((LvDivisionType *) army->divisions->pdata[i])->max, LV_MAX_DIVISIONS);
  for (guint i = 0; i < army->allies->len; i++)
    {
      const LvAlly *ally = army->allies->pdata[i];

      most += MIN (ally->max, LV_MAX_DIVISIONS);
      if (g_strcmp0 (ally->army, army->entry.id) == 0)
        refuse (audit, lv_pack_path_child (path, "ally", i), _ ("An army cannot be its own ally."));
    }

  if (army->divisions->len == 0)
    refuse (audit, path, _ ("It has no Division type. Add one, or remove the army."));
  else if (MIN (most, LV_MAX_DIVISIONS) < needed)
    refuse (audit, path,
            LV_N ("It can never be legal: an army needs %d Division, and it may have only %d.",
                  "It can never be legal: an army needs %d Divisions, and it may have only %d.",
                  needed),
            needed, MIN (most, LV_MAX_DIVISIONS));
}

static void
claim_key (Audit *audit, LvPackPath path, const char *key)
{
  if (key != NULL
      && (lv_pack_key_is_reserved (key) || !g_hash_table_add (audit->keys, (gpointer) key)))
    refuse (audit, path, _ ("Reports already use the key “%s” for something else."), key);
}

static void
check_number (Audit *audit, LvPackPath path, gconstpointer item)
{
  const LvNumber *number = item;

  claim_key (audit, path, number->entry.id);
  if (number->kind == LV_NUMBER_SHARE && number->share.denominator == 0)
    refuse (audit, path, _ ("It needs a share, such as 1/2."));
}

static void
check_battle (Audit *audit, LvPackPath path, gconstpointer item)
{
  const LvBattle *battle = item;
  LvShare least = battle->at_least, most = battle->at_most;

  if (least.denominator > 0 && most.denominator > 0
      && least.numerator * most.denominator > most.numerator * least.denominator)
    refuse (audit, path, _ ("The least, %d/%d, is above the most, %d/%d."), least.numerator,
            least.denominator, most.numerator, most.denominator);
}

static void
check_value (Audit *audit, LvPackPath path, gconstpointer item)
{
  const LvStatValue *value = item;
  const LvStat *stat = lv_entries_find (audit->pack->stats, value->stat);
  int number;

  if (stat != NULL && stat->kind != LV_STAT_TEXT
      && !lv_text_to_int (value->value, -LV_MAX_PACK_NUMBER, LV_MAX_PACK_NUMBER, &number))
    refuse (audit, path, _ ("“%s” is not a whole number."), value->value);
}

static void
check_root (Audit *audit, LvPackPath path, gconstpointer item)
{
  const LvPack *pack = audit->pack;

  if (pack->armies->len == 0)
    refuse (audit, path, _ ("It needs at least one army."));
  if (pack->types->len == 0)
    refuse (audit, path, _ ("It needs at least one unit type."));
  if (pack->grades->len == 0)
    refuse (audit, path, _ ("It needs at least one grade."));
}

/* A broken reference upsets much else, so those are named first. */
static void
check_ids (LvPackPath path, gpointer item, gpointer audit)
{
  for (const LvField *field = lv_pack_path_get_record (path)->fields; field->name; field++)
    check_field (audit, path, item, field);
  check_unique (audit, path, item);
}

static void
check_allowance (Audit *audit, LvPackPath path, gconstpointer item)
{
  const LvAllowance *allowance = item;

  claim_key (audit, path, allowance->count_key);
  claim_key (audit, path, allowance->allowed_key);
}

static void
check_grade (Audit *audit, LvPackPath path, gconstpointer item)
{
  const LvGrade *grade = item;

  if ((grade->falls_to == NULL) != (grade->falls_at.denominator == 0))
    refuse (audit, path,
            _ ("To count as another grade it needs both that grade and a share of its bases."));
}

static void
check_unit_size (Audit *audit, LvPackPath path, gconstpointer item)
{
  const LvSize *size = item;

  if (size->pricing == LV_PRICING_PERCENT && size->amount < 0)
    refuse (audit, path, _ ("The percentage is %d, but a price cannot be negative."), size->amount);
}

static void
check_upgrade (Audit *audit, LvPackPath path, gconstpointer item)
{
  const LvUpgrade *upgrade = item;

  if (upgrade->types == NULL)
    warn (audit, path, _ ("No unit type can take it."));
}

static void
check_unit_type (Audit *audit, LvPackPath path, gconstpointer item)
{
  const LvUnitType *type = item;

  if (audit->pack->has_points && type->prices->len == 0)
    warn (audit, path, _ ("It has no price, so no list can use it."));
}

/* What is checked of each kind of record, besides its ids. */
static const struct
{
  const LvRecord *record;
  void (*check) (Audit *audit, LvPackPath path, gconstpointer item);
} checks[] = {
  { &lv_pack_record, check_root },
  { &lv_price_record, check_price },
  { &lv_division_type_record, check_division },
  { &lv_army_record, check_army },
  { &lv_number_record, check_number },
  { &lv_battle_record, check_battle },
  { &lv_stat_value_record, check_value },
  { &lv_allowance_record, check_allowance },
  { &lv_grade_record, check_grade },
  { &lv_size_record, check_unit_size },
  { &lv_upgrade_record, check_upgrade },
  { &lv_unit_type_record, check_unit_type },
};

static void
check_record (LvPackPath path, gpointer item, gpointer audit)
{
  for (guint i = 0; i < G_N_ELEMENTS (checks); i++)
    if (checks[i].record == lv_pack_path_get_record (path))
      checks[i].check (audit, path, item);
}

gboolean
lv_pack_key_is_reserved (const char *key)
{
  static const char *const keys[] = {
    "file",  "name",  "player",    "verdict",    "provisional",  "points",
    "limit", "units", "divisions", "findings",   "id",           "army",
    "pack",  "type",  "standings", "check_code", "pack_version", "pack_fingerprint",
    NULL,
  };

  return g_strv_contains (keys, key);
}

GPtrArray *
lv_pack_find_faults (const LvPack *pack)
{
  g_autoptr (GPtrArray) given = lv_pack_list_traits (pack);
  g_autoptr (GHashTable) traits = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) divisions = lv_pack_list_divisions (pack);
  g_autoptr (GHashTable) keys = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) priced = g_hash_table_new (NULL, NULL);
  Audit audit = {
    pack,  g_ptr_array_new_with_free_func (fault_free), g_ptr_array_new (), traits, divisions, keys,
    priced
  };

  g_hash_table_add (traits, (gpointer) LV_TRAIT_GENERAL);
  g_hash_table_add (traits, (gpointer) LV_TRAIT_ALLIED);
  for (guint i = 0; i < given->len; i++)
    g_hash_table_add (traits, given->pdata[i]);

  lv_pack_walk (pack, LV_PACK_ROOT, check_counts, &audit);
  if (audit.errors->len == 0)
    {
      lv_pack_walk (pack, LV_PACK_ROOT, check_ids, &audit);
      lv_pack_walk (pack, LV_PACK_ROOT, check_record, &audit);
    }
  g_ptr_array_extend_and_steal (audit.errors, audit.warnings);
  return audit.errors;
}

gboolean
lv_pack_validate (const LvPack *pack, GError **error)
{
  g_autoptr (GPtrArray) faults = lv_pack_find_faults (pack);
  const LvPackFault *first = faults->len > 0 ? faults->pdata[0] : NULL;
  guint more = 0;

  if (first == NULL || first->severity != LV_SEVERITY_ERROR)
    return TRUE;
  for (guint i = 1; i < faults->len; i++)
    more += ((LvPackFault *) faults->pdata[i])->severity == LV_SEVERITY_ERROR;
  if (more == 0)
    return lv_fail (error, LV_ERROR_INVALID, 0, "%s", first->message);
  return lv_fail (error, LV_ERROR_INVALID, 0,
                  LV_N ("%s The pack has %u more fault.", "%s The pack has %u more faults.", more),
                  first->message, more);
}

LvPack *
lv_pack_read_unchecked (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = lv_file_read (path, LV_MAX_PACK_BYTES, error);

  return bytes != NULL ? lv_pack_xml_read (bytes, error) : NULL;
}

LvPack *
lv_pack_read (const char *path, GError **error)
{
  g_autoptr (LvPack) pack = lv_pack_read_unchecked (path, error);

  return pack != NULL && lv_pack_validate (pack, error) ? g_steal_pointer (&pack) : NULL;
}

#include "core/engine/rules/lv-pack-hooks.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/model/lv-roster.h"
#include "core/engine/rules/lv-prices.h"
#include "core/engine/rules/lv-slots.h"

/* Whether a field applies */

gboolean
lv_never_applies (const LvPack *pack, gconstpointer item)
{
  return FALSE;
}

gboolean
lv_pack_has_profiles (const LvPack *pack, gconstpointer item)
{
  return pack->stats->len > 0;
}

gboolean
lv_grade_falls (const LvPack *pack, gconstpointer item)
{
  const LvGrade *grade = item;

  return grade->falls_to != NULL || grade->falls_at.denominator != 0;
}

gboolean
lv_size_is_priced (const LvPack *pack, gconstpointer item)
{
  const LvSize *size = item;

  return pack->has_points && !g_str_equal (size->entry.id, LV_DEFAULT_SIZE);
}

gboolean
lv_size_has_amount (const LvPack *pack, gconstpointer item)
{
  const LvSize *size = item;

  return lv_size_is_priced (pack, size) && size->pricing != LV_PRICING_CELLS;
}

gboolean
lv_unit_type_has_one_size (const LvPack *pack, gconstpointer item)
{
  return ((const LvUnitType *) item)->bases != 0;
}

gboolean
lv_allowance_counts_others (const LvPack *pack, gconstpointer item)
{
  return ((const LvAllowance *) item)->of != LV_COUNT_POINTS;
}

gboolean
lv_number_is_share (const LvPack *pack, gconstpointer item)
{
  return ((const LvNumber *) item)->kind == LV_NUMBER_SHARE;
}

gboolean
lv_number_counts_divisions (const LvPack *pack, gconstpointer item)
{
  return ((const LvNumber *) item)->kind == LV_NUMBER_DIVISIONS;
}

gboolean
lv_number_has_cases (const LvPack *pack, gconstpointer item)
{
  return ((const LvNumber *) item)->kind == LV_NUMBER_CASES;
}

gboolean
lv_number_counts_units (const LvPack *pack, gconstpointer item)
{
  const LvNumber *number = item;

  return number->kind == LV_NUMBER_SHARE || number->kind == LV_NUMBER_DIVISIONS;
}

gboolean
lv_number_has_per (const LvPack *pack, gconstpointer item)
{
  const LvNumber *number = item;

  return number->kind == LV_NUMBER_PER_POINTS || number->kind == LV_NUMBER_DIVISIONS;
}

/* Names */

char *
lv_pack_dup_name (const LvPack *pack, gconstpointer item, guint index)
{
  return g_strdup (lv_pack_text (pack, pack->name));
}

char *
lv_price_dup_name (const LvPack *pack, gconstpointer item, guint index)
{
  const LvPrice *price = item;
  const char *names[] = {
    lv_pack_get_entry_name (pack, pack->grades, price->grade),
    lv_pack_get_entry_name (pack, pack->sizes, price->size),
    lv_pack_get_entry_name (pack, pack->armies, price->army),
  };
  GString *name = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (names[i] != NULL)
      g_string_append_printf (name, "%s%s", name->len > 0 ? ", " : "", names[i]);
  if (name->len == 0)
    g_string_append (name, _ ("Price"));
  return g_string_free (name, FALSE);
}

char *
lv_slot_dup_numbered_name (const LvPack *pack, gconstpointer item, guint index)
{
  const LvSlot *slot = item;
  g_autofree char *name = NULL;

  if (slot->name == NULL && slot->types == NULL)
    return g_strdup_printf (_ ("Slot %u"), index + 1);
  name = lv_slot_dup_name (slot, pack);
  /* Translators: a slot is one line of a Division's list: "Slot 2 (Light Infantry)". */
  return g_strdup_printf (_ ("Slot %u (%s)"), index + 1, name);
}

char *
lv_officer_dup_name (const LvPack *pack, gconstpointer item, guint index)
{
  const LvOfficer *officer = item;

  if (officer->name != NULL)
    return g_strdup (lv_pack_text (pack, officer->name));
  return g_strdup (officer == pack->commander ? _ ("Army Commander") : _ ("General"));
}

char *
lv_ally_dup_name (const LvPack *pack, gconstpointer item, guint index)
{
  const LvAlly *ally = item;

  return g_strdup_printf (_ ("Allies from %s"),
                          lv_pack_get_entry_name (pack, pack->armies, ally->army));
}

char *
lv_stat_value_dup_name (const LvPack *pack, gconstpointer item, guint index)
{
  const LvStatValue *value = item;

  return g_strdup (lv_pack_get_entry_name (pack, pack->stats, value->stat));
}

char *
lv_case_dup_name (const LvPack *pack, gconstpointer item, guint index)
{
  return g_strdup_printf (_ ("Case %u"), index + 1);
}

char *
lv_reminder_dup_name (const LvPack *pack, gconstpointer item, guint index)
{
  return g_strdup (lv_pack_text (pack, ((const LvReminder *) item)->title));
}

char *
lv_track_dup_name (const LvPack *pack, gconstpointer item, guint index)
{
  return g_strdup (lv_pack_text (pack, ((const LvTrack *) item)->title));
}

char *
lv_word_dup_name (const LvPack *pack, gconstpointer item, guint index)
{
  const LvWord *word = item;
  const char *text = word->text != NULL ? word->text : "";
  g_autofree char *first = g_strndup (text, strcspn (text, ","));

  /* Translators: a word that players type in their lists, such as “Hussars”. */
  return g_strdup_printf (_ ("Word “%s”"), first);
}

char *
lv_army_dup_summary (const LvPack *pack, gconstpointer item, guint index)
{
  guint n = ((const LvArmy *) item)->divisions->len;

  return g_strdup_printf (LV_N ("%u Division type", "%u Division types", n), n);
}

char *
lv_ally_dup_summary (const LvPack *pack, gconstpointer item, guint index)
{
  return g_strdup (_ ("The most Divisions that it may send"));
}

/* New records */

void
lv_slot_prepare (const LvPack *pack, gpointer item, const char *name)
{
  LvSlot *slot = item;

  slot->types = g_strdupv ((char *[]){ (char *) name, NULL });
  slot->max = 1;
}

void
lv_ally_prepare (const LvPack *pack, gpointer item, const char *name)
{
  LvAlly *ally = item;

  ally->army = g_strdup (name);
  ally->max = 1;
}

void
lv_reminder_prepare (const LvPack *pack, gpointer item, const char *name)
{
  ((LvReminder *) item)->title = lv_text_clean_line (name);
}

void
lv_track_prepare (const LvPack *pack, gpointer item, const char *name)
{
  ((LvTrack *) item)->title = lv_text_clean_line (name);
}

void
lv_word_prepare (const LvPack *pack, gpointer item, const char *name)
{
  ((LvWord *) item)->text = lv_text_clean_line (name);
}

void
lv_size_prepare (const LvPack *pack, gpointer item, const char *name)
{
  ((LvSize *) item)->amount = 100; /* per cent */
}

void
lv_grade_prepare (const LvPack *pack, gpointer item, const char *name)
{
  ((LvGrade *) item)->usual = pack->grades->len == 0;
}

void
lv_allowance_prepare (const LvPack *pack, gpointer item, const char *name)
{
  if (pack->has_points)
    ((LvAllowance *) item)->of = LV_COUNT_POINTS;
}

/* Whether an army uses a record */

/* @type and @grade may each be NULL, for any. */
static gboolean
has_slot_for (const LvPack *pack, const LvArmy *army, const LvUnitType *type, const LvGrade *grade)
{
  for (guint d = 0; d < army->divisions->len; d++)
    {
      const LvDivisionType *division = army->divisions->pdata[d];

      for (guint s = 0; s < division->slots->len; s++)
        if ((type == NULL || lv_slot_takes_type (division->slots->pdata[s], type))
            && (grade == NULL || lv_slot_takes_grade (division->slots->pdata[s], pack, grade)))
          return TRUE;
    }
  return FALSE;
}

gboolean
lv_army_is_used (const LvPack *pack, gconstpointer item, const LvArmy *army, const LvGrade *grade)
{
  return item == army;
}

gboolean
lv_unit_type_is_used (const LvPack *pack, gconstpointer item, const LvArmy *army,
                      const LvGrade *grade)
{
  return has_slot_for (pack, army, item, grade);
}

gboolean
lv_grade_is_used (const LvPack *pack, gconstpointer item, const LvArmy *army, const LvGrade *grade)
{
  return has_slot_for (pack, army, NULL, item);
}

gboolean
lv_upgrade_is_used (const LvPack *pack, gconstpointer item, const LvArmy *army,
                    const LvGrade *grade)
{
  for (guint i = 0; i < pack->types->len; i++)
    if (lv_upgrade_is_open (item, army->entry.id, pack->types->pdata[i])
        && has_slot_for (pack, army, pack->types->pdata[i], NULL))
      return TRUE;
  return FALSE;
}

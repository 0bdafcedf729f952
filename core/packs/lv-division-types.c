#include "core/packs/lv-division-types.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/rules/lv-slots.h"
#include "core/packs/lv-pack-edit.h"
#include "core/packs/lv-pack-store.h"

static char *
dup_key (const char *name)
{
  g_autofree char *id = lv_pack_make_id (name);
  g_auto (GStrv) words = g_strsplit (id, "-", -1);
  GString *key = g_string_new (NULL);

  for (GStrv word = words; *word != NULL; word++)
    {
      if (g_str_has_suffix (*word, "s"))
        (*word)[strlen (*word) - 1] = '\0';
      if (!g_str_equal (*word, "division"))
        g_string_append_printf (key, "%s ", *word);
    }

  return g_string_free (key, FALSE);
}

gboolean
lv_division_type_is_named (const LvDivisionType *type, const LvPack *pack, const char *name)
{
  const char *const names[] = { type->entry.name, lv_pack_name (pack, type), type->entry.id };
  g_autofree char *key = dup_key (name);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *own = dup_key (names[i]);

      if (g_str_equal (own, key))
        return TRUE;
    }

  return FALSE;
}

const LvDivisionType *
lv_pack_find_namesake (const LvPack *pack, const char *name, const LvArmy **army)
{
  const LvPack *shipped = lv_pack_get_shipped (pack->game);

  for (guint a = 0; a < pack->armies->len; a++)
    {
      *army = pack->armies->pdata[a];
      for (guint d = 0; d < (*army)->divisions->len; d++)
        if (lv_division_type_is_named ((*army)->divisions->pdata[d], pack, name))
          return (*army)->divisions->pdata[d];
    }

  return shipped != NULL && shipped != pack ? lv_pack_find_namesake (shipped, name, army) : NULL;
}

static gboolean
have_same_ids (GStrv a, GStrv b)
{
  for (GStrv id = a; id != NULL && *id != NULL; id++)
    if (!lv_strv_has (b, *id))
      return FALSE;
  for (GStrv id = b; id != NULL && *id != NULL; id++)
    if (!lv_strv_has (a, *id))
      return FALSE;

  return TRUE;
}

gboolean
lv_division_type_counts_as (const LvDivisionType *type, const LvDivisionType *kind)
{
  return have_same_ids (type->entry.traits, kind != NULL ? kind->entry.traits : NULL);
}

static void
add_kinds (GPtrArray *kinds, const LvPack *pack)
{
  for (guint a = 0; pack != NULL && a < pack->armies->len; a++)
    {
      const GPtrArray *types = ((const LvArmy *) pack->armies->pdata[a])->divisions;

      for (guint d = 0; d < types->len; d++)
        if (!lv_division_type_counts_as (types->pdata[d], NULL)
            && !g_ptr_array_find_with_equal_func (kinds, types->pdata[d],
                                                  (GEqualFunc) lv_division_type_counts_as, NULL))
          g_ptr_array_add (kinds, types->pdata[d]);
    }
}

GPtrArray *
lv_pack_list_division_kinds (const LvPack *pack)
{
  GPtrArray *kinds = g_ptr_array_new ();

  add_kinds (kinds, pack);
  add_kinds (kinds, lv_pack_get_shipped (pack->game));
  return kinds;
}

void
lv_pack_edit_count_as (LvPack *pack, LvPackPath path, const LvDivisionType *kind)
{
  g_autofree char *traits =
      kind != NULL ? lv_field_dup_text (lv_pack_path_get_field (path, "traits"), kind) : NULL;

  lv_pack_edit_set (pack, path, "traits", traits, NULL);
}

static void
append_effect (GString *text, const LvPack *pack, gconstpointer rule, const char *value)
{
  g_string_append (text, text->len > 0 ? " · " : "");
  g_string_append_printf (text, C_ ("rule and value", "%s: %s"), lv_pack_name (pack, rule), value);
}

/* The value for a Division whatever its units are; NULL if no case singles out Divisions. */
static char *
dup_usual_case (const LvNumber *number, const LvPack *pack, const LvSubject *division)
{
  const LvCase *found = NULL;
  gboolean singles_out = FALSE;

  for (guint i = 0; i < number->cases->len; i++)
    {
      const LvCase *each = number->cases->pdata[i];

      singles_out |= each->divisions != NULL;
      if (found == NULL && each->every_unit == NULL
          && lv_subject_matches (division, pack, each->divisions))
        found = each;
    }

  if (found == NULL || !singles_out)
    return NULL;
  return number->modifier ? lv_label_dup_signed (found->value)
                          : g_strdup_printf ("%d", found->value);
}

char *
lv_division_type_dup_effects (const LvPack *pack, LvPackPath path)
{
  const LvSubject division = { LV_SUBJECT_DIVISION,
                               lv_pack_path_resolve (lv_pack_path_parent (path), pack),
                               lv_pack_path_resolve (path, pack) };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < pack->numbers->len; i++)
    {
      const LvNumber *number = pack->numbers->pdata[i];
      g_autofree char *value =
          number->kind == LV_NUMBER_CASES ? dup_usual_case (number, pack, &division) : NULL;

      if (value != NULL)
        append_effect (text, pack, number, value);
      else if (number->kind == LV_NUMBER_DIVISIONS && number->divisions != NULL)
        append_effect (text, pack, number,
                       lv_subject_matches (&division, pack, number->divisions) ? _ ("can earn it")
                                                                               : _ ("earns none"));
    }

  for (guint i = 0; i < pack->allowances->len; i++)
    {
      const LvAllowance *allowance = pack->allowances->pdata[i];

      if (allowance->counts == LV_COUNT_DIVISIONS
          && lv_subject_matches (&division, pack, allowance->which))
        append_effect (text, pack, allowance, _ ("is limited"));
    }

  return g_string_free (text, text->len == 0);
}

static void
make_provisional (LvPackPath path, gpointer item, gpointer data)
{
  for (const LvField *field = lv_pack_path_get_record (path)->fields; field->name; field++)
    if (field->kind == LV_FIELD_STANDING)
      LV_FIELD (LvStanding, item, field) = LV_STANDING_PROVISIONAL;
}

/* A ruling is about one army's Division, so a copy has what it now comes to. */
static void
apply_rulings (LvSlot *slot, const LvPack *pack)
{
  g_autoptr (GStrvBuilder) grades = g_strv_builder_new ();

  for (guint i = 0; i < pack->grades->len; i++)
    if (lv_slot_takes_grade (slot, pack, pack->grades->pdata[i]))
      g_strv_builder_add (grades, ((const LvEntry *) pack->grades->pdata[i])->id);
  if (slot->grades != NULL)
    {
      g_strfreev (slot->grades);
      slot->grades = g_strv_builder_end (grades);
    }

  slot->min = lv_slot_get_min (slot, pack);
  g_clear_pointer (&slot->optional_if, g_free);
  g_clear_pointer (&slot->extra_if, g_free);
  g_clear_pointer (&slot->extra_grades, g_strfreev);
}

LvPackPath
lv_pack_edit_copy_division (LvPack *pack, LvPackPath from, LvPackPath army)
{
  LvDivisionType *copy =
      lv_record_copy (&lv_division_type_record, lv_pack_path_resolve (from, pack));
  GPtrArray *siblings = ((LvArmy *) lv_pack_path_resolve (army, pack))->divisions;
  LvPackPath path = lv_pack_path_child (army, "division-type", siblings->len);
  g_autofree char *stem = g_strdup (copy->entry.id);

  for (guint n = 2; lv_entries_find (siblings, copy->entry.id) != NULL; n++)
    {
      g_free (copy->entry.id);
      copy->entry.id = g_strdup_printf ("%s-%u", stem, n);
    }
  if (!g_str_equal (stem, copy->entry.id))
    {
      g_autofree char *name = g_steal_pointer (&copy->entry.name);

      copy->entry.name = g_strdup_printf (_ ("%s (copy)"), lv_pack_text (pack, name));
    }

  for (guint i = 0; i < copy->slots->len; i++)
    apply_rulings (copy->slots->pdata[i], pack);
  g_ptr_array_add (siblings, copy);

  /* Nobody has yet confirmed it for this army. */
  lv_pack_walk (pack, path, make_provisional, NULL);
  return path;
}

static gboolean
have_same_grades (const LvSlot *a, const LvSlot *b, const LvPack *pack)
{
  for (guint i = 0; i < pack->grades->len; i++)
    if (!lv_slot_takes_grade (a, pack, pack->grades->pdata[i])
        != !lv_slot_takes_grade (b, pack, pack->grades->pdata[i]))
      return FALSE;

  return TRUE;
}

/* A guess confirms nothing. */
static LvStanding
settle (LvStanding old, LvStanding given, gboolean differs)
{
  if (given != LV_STANDING_PROVISIONAL)
    return lv_standing_confirm (old, differs);
  return differs ? LV_STANDING_PROVISIONAL : old;
}

/* Takes out of @old the slot for the same unit types as @wanted, or makes one; and makes it say
 * what @wanted does. */
static LvSlot *
take_slot (GPtrArray *old, const LvSlot *wanted, const LvPack *pack)
{
  LvSlot *slot = NULL;

  for (guint i = 0; slot == NULL && i < old->len; i++)
    if (have_same_ids (((LvSlot *) old->pdata[i])->types, wanted->types))
      slot = g_ptr_array_steal_index (old, i);
  if (slot == NULL)
    slot = lv_record_copy (&lv_slot_record, wanted);

  gboolean numbers_differ = lv_slot_get_min (slot, pack) != wanted->min || slot->max != wanted->max;
  gboolean grades_differ = !have_same_grades (slot, wanted, pack);

  if (numbers_differ)
    {
      slot->min = wanted->min;
      slot->max = wanted->max;
      g_clear_pointer (&slot->optional_if, g_free);
    }
  if (grades_differ)
    {
      g_strfreev (slot->grades);
      slot->grades = g_strdupv (wanted->grades);
      g_clear_pointer (&slot->extra_if, g_free);
      g_clear_pointer (&slot->extra_grades, g_strfreev);
    }

  slot->standing = settle (slot->standing, wanted->standing, numbers_differ);
  slot->grades_standing = settle (slot->grades_standing, wanted->grades_standing, grades_differ);
  return slot;
}

void
lv_pack_edit_set_slots (LvPack *pack, LvPackPath path, const GPtrArray *slots)
{
  LvDivisionType *type = lv_pack_path_resolve (path, pack);
  g_autoptr (GPtrArray) old = g_steal_pointer (&type->slots);

  type->entry.standing = lv_standing_confirm (type->entry.standing, old->len != slots->len);
  type->slots = g_ptr_array_new ();
  for (guint i = 0; i < slots->len; i++)
    g_ptr_array_add (type->slots, take_slot (old, slots->pdata[i], pack));
  while (old->len > 0)
    lv_records_remove (&lv_slot_record, old, 0);
}

char *
lv_slot_dup_sentence (const LvSlot *slot, const LvPack *pack)
{
  g_autoptr (GPtrArray) types = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autoptr (GPtrArray) grades = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  int min = lv_slot_get_min (slot, pack);
  GString *text = g_string_new (NULL);

  for (GStrv id = slot->types; id != NULL && *id != NULL; id++)
    g_ptr_array_add (types, (char *) lv_pack_get_entry_name (pack, pack->types, *id));
  for (guint i = 0; i < pack->grades->len; i++)
    if (lv_slot_takes_grade (slot, pack, pack->grades->pdata[i]))
      g_ptr_array_add (grades, (char *) lv_pack_name (pack, pack->grades->pdata[i]));

  g_string_append_printf (text, "%d", min);
  if (slot->max == LV_UNLIMITED)
    g_string_append_c (text, '+');
  else if (slot->max != min)
    g_string_append_printf (text, "–%d", slot->max);

  g_autofree char *which =
      types->len > 0 ? lv_text_join_or ((const char *const *) types->pdata) : g_strdup ("?");
  g_autofree char *graded = grades->len > 0 && slot->grades != NULL
                                ? lv_text_join_or ((const char *const *) grades->pdata)
                                : NULL;

  g_string_append_printf (text, " %s (%s)", which, graded != NULL ? graded : _ ("any grade"));
  return g_string_free (text, FALSE);
}

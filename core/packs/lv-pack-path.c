#include "core/packs/lv-pack-path.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-slots.h"

static LvPackPath
step_into (LvPackPath self, const LvField *field, guint index)
{
  g_assert (self.depth < G_N_ELEMENTS (self.steps));
  self.steps[self.depth++] = (LvPackStep){ field, index };
  return self;
}

LvPackPath
lv_pack_path_child (LvPackPath self, const char *field, guint index)
{
  return step_into (self, lv_pack_path_get_field (self, field), index);
}

LvPackPath
lv_pack_path_cut (LvPackPath self, guint depth)
{
  self.depth = MIN (self.depth, depth);
  return self;
}

LvPackPath
lv_pack_path_parent (LvPackPath self)
{
  return lv_pack_path_cut (self, MAX (self.depth, 1) - 1);
}

guint
lv_pack_path_get_index (LvPackPath self)
{
  return self.depth > 0 ? self.steps[self.depth - 1].index : 0;
}

gboolean
lv_pack_path_equal (LvPackPath a, LvPackPath b)
{
  if (a.depth != b.depth)
    return FALSE;
  for (guint i = 0; i < a.depth; i++)
    if (a.steps[i].field != b.steps[i].field || a.steps[i].index != b.steps[i].index)
      return FALSE;
  return TRUE;
}

const LvRecord *
lv_pack_path_get_record (LvPackPath self)
{
  return self.depth > 0 ? self.steps[self.depth - 1].field->record : &lv_pack_record;
}

const LvField *
lv_pack_path_get_field (LvPackPath self, const char *name)
{
  const LvField *field = lv_record_find_field (lv_pack_path_get_record (self), name);

  g_assert (field != NULL);
  return field;
}

gpointer
lv_pack_path_resolve (LvPackPath self, const LvPack *pack)
{
  gpointer item = (gpointer) pack;

  for (guint i = 0; i < self.depth && item != NULL; i++)
    {
      const LvPackStep *step = &self.steps[i];

      item = LV_FIELD (gpointer, item, step->field);
      if (step->field->kind == LV_FIELD_RECORDS)
        {
          const GPtrArray *records = item;

          item = step->index < records->len ? records->pdata[step->index] : NULL;
        }
    }
  return item;
}

GPtrArray *
lv_pack_path_get_siblings (LvPackPath self, const LvPack *pack)
{
  gpointer parent = lv_pack_path_resolve (lv_pack_path_parent (self), pack);
  const LvField *field = self.depth > 0 ? self.steps[self.depth - 1].field : NULL;

  if (parent == NULL || field == NULL || field->kind != LV_FIELD_RECORDS)
    return NULL;
  return LV_FIELD (GPtrArray *, parent, field);
}

LvPackPath
lv_pack_path_find (LvPackPath parent, const LvPack *pack, const char *field, const char *id)
{
  LvPackPath path = lv_pack_path_child (parent, field, G_MAXUINT);
  GPtrArray *entries = lv_pack_path_get_siblings (path, pack);
  guint index;

  if (entries != NULL && g_ptr_array_find (entries, lv_entries_find (entries, id), &index))
    return lv_pack_path_child (parent, field, index);
  return path;
}

gboolean
lv_record_is_entry (const LvRecord *record)
{
  return record != &lv_pack_record && g_str_equal (record->fields[0].name, "id");
}

const char *
lv_pack_get_entry_name (const LvPack *pack, const GPtrArray *entries, const char *id)
{
  const LvEntry *entry = id != NULL ? lv_entries_find (entries, id) : NULL;

  return entry != NULL ? lv_pack_name (pack, entry) : id;
}

static char *
dup_price_name (const LvPrice *price, const LvPack *pack)
{
  const char *parts[] = {
    lv_pack_get_entry_name (pack, pack->grades, price->grade),
    lv_pack_get_entry_name (pack, pack->sizes, price->size),
    lv_pack_get_entry_name (pack, pack->armies, price->army),
  };
  GString *name = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf (name, "%s%s", name->len > 0 ? ", " : "", parts[i]);
  if (name->len == 0)
    g_string_append (name, _ ("Price"));
  return g_string_free (name, FALSE);
}

static char *
dup_slot_name (const LvSlot *slot, guint index, const LvPack *pack)
{
  g_autofree char *name = NULL;

  if (slot->name == NULL && slot->types == NULL)
    return g_strdup_printf (_ ("Slot %u"), index + 1);
  name = lv_slot_dup_name (slot, pack);
  /* Translators: a slot is one line of a Division's list: "Slot 2 (Light Infantry)". */
  return g_strdup_printf (_ ("Slot %u (%s)"), index + 1, name);
}

/* The records that a pack has just one of. */
static const char *
get_fixture_name (gconstpointer item, const LvPack *pack)
{
  if (item == pack->commander)
    return pack->commander->name ? lv_pack_text (pack, pack->commander->name)
                                 : _ ("Army Commander");
  if (item == pack->general)
    return pack->general->name ? lv_pack_text (pack, pack->general->name) : _ ("General");
  if (item == pack->organisation)
    return _ ("Organisation");
  if (item == pack->reserves)
    return _ ("Reserves");
  if (item == pack->activation)
    return _ ("Activation");
  if (item == pack)
    return lv_pack_text (pack, pack->name);
  return _ ("Translation");
}

char *
lv_pack_path_dup_name (LvPackPath self, const LvPack *pack)
{
  const LvRecord *record = lv_pack_path_get_record (self);
  gconstpointer item = lv_pack_path_resolve (self, pack);

  if (item == NULL)
    return g_strdup ("");
  if (lv_record_is_entry (record))
    return g_strdup (lv_pack_name (pack, item));
  if (record == &lv_price_record)
    return dup_price_name (item, pack);
  if (record == &lv_slot_record)
    return dup_slot_name (item, lv_pack_path_get_index (self), pack);
  if (record == &lv_ally_record)
    return g_strdup_printf (
        _ ("Allies from %s"),
        lv_pack_get_entry_name (pack, pack->armies, ((const LvAlly *) item)->army));
  if (record == &lv_stat_value_record)
    return g_strdup (
        lv_pack_get_entry_name (pack, pack->stats, ((const LvStatValue *) item)->stat));
  if (record == &lv_case_record)
    return g_strdup_printf (_ ("Case %u"), lv_pack_path_get_index (self) + 1);
  if (record == &lv_reminder_record)
    return g_strdup (lv_pack_text (pack, ((const LvReminder *) item)->title));
  return g_strdup (get_fixture_name (item, pack));
}

char *
lv_pack_path_describe (LvPackPath self, const LvPack *pack)
{
  g_autofree char *name = lv_pack_path_dup_name (self, pack);
  g_autofree char *before = NULL;

  if (self.depth <= 1)
    return g_steal_pointer (&name);
  before = lv_pack_path_describe (lv_pack_path_parent (self), pack);
  return g_strconcat (before, " › ", name, NULL);
}

static void
walk (LvPackPath path, gpointer item, LvPackVisitFunc visit, gpointer data)
{
  visit (path, item, data);
  for (const LvField *field = lv_pack_path_get_record (path)->fields; field->name; field++)
    if (field->kind == LV_FIELD_RECORD)
      walk (step_into (path, field, 0), LV_FIELD (gpointer, item, field), visit, data);
    else if (field->kind == LV_FIELD_RECORDS)
      {
        const GPtrArray *records = LV_FIELD (GPtrArray *, item, field);

        for (guint i = 0; i < records->len; i++)
          walk (step_into (path, field, i), records->pdata[i], visit, data);
      }
}

void
lv_pack_walk (const LvPack *pack, LvPackPath from, LvPackVisitFunc visit, gpointer data)
{
  gpointer item = lv_pack_path_resolve (from, pack);

  if (item != NULL)
    walk (from, item, visit, data);
}

GPtrArray *
lv_pack_get_referred (const LvPack *pack, const LvRecord *record, const LvField *field)
{
  /* A field's name means the same in every record that has it. */
  const struct
  {
    const char *field;
    GPtrArray *entries;
  } references[] = {
    { "army", pack->armies },   { "armies", pack->armies },        { "grade", pack->grades },
    { "grades", pack->grades }, { "extra-grades", pack->grades },  { "falls-to", pack->grades },
    { "size", pack->sizes },    { "same-sizes", pack->sizes },     { "types", pack->types },
    { "stat", pack->stats },    { "flank-number", pack->numbers },
  };

  if (field->kind == LV_FIELD_CONDITION)
    return record == &lv_reminder_record ? pack->options : pack->settings;
  if (field->kind != LV_FIELD_ID && field->kind != LV_FIELD_IDS)
    return NULL;
  for (guint i = 0; i < G_N_ELEMENTS (references); i++)
    if (g_str_equal (field->name, references[i].field))
      return references[i].entries;
  return NULL;
}

GPtrArray *
lv_pack_get_term_entries (const LvPack *pack, LvTermKind kind)
{
  switch (kind)
    {
    case LV_TERM_SETTING:
      return pack->settings;
    case LV_TERM_TYPE:
      return pack->types;
    case LV_TERM_GRADE:
      return pack->grades;
    case LV_TERM_SIZE:
      return pack->sizes;
    case LV_TERM_UPGRADE:
      return pack->upgrades;
    case LV_TERM_ARMY:
      return pack->armies;
    case LV_TERM_DIVISION:
    case LV_TERM_TRAIT:
    default:
      return NULL;
    }
}

static void
collect_traits (LvPackPath path, gpointer item, gpointer traits)
{
  if (lv_record_is_entry (lv_pack_path_get_record (path)))
    for (GStrv trait = ((LvEntry *) item)->traits; trait != NULL && *trait != NULL; trait++)
      g_hash_table_add (traits, *trait);
}

static int
compare_strings (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GPtrArray *
lv_pack_list_traits (const LvPack *pack)
{
  g_autoptr (GHashTable) traits = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *sorted = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer trait;

  lv_pack_walk (pack, LV_PACK_ROOT, collect_traits, traits);
  g_hash_table_iter_init (&iter, traits);
  while (g_hash_table_iter_next (&iter, &trait, NULL))
    g_ptr_array_add (sorted, trait);
  g_ptr_array_sort (sorted, compare_strings);
  return sorted;
}

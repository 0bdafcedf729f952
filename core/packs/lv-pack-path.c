#include "core/packs/lv-pack-path.h"

#include "core/engine/base/lv-i18n.h"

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
  return (record->flags & LV_RECORD_ENTRY) != 0;
}

const LvPrice *
lv_pack_path_get_price (LvPackPath self, const LvPack *pack)
{
  return lv_pack_path_get_record (self)->flags & LV_RECORD_PRICE ? lv_pack_path_resolve (self, pack)
                                                                 : NULL;
}

gboolean
lv_pack_path_is_in_overview (LvPackPath self)
{
  return self.depth > 1 && (self.steps[0].field->record->flags & LV_RECORD_OVERVIEW);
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
  if (record->dup_name != NULL)
    return record->dup_name (pack, item, lv_pack_path_get_index (self));
  return g_strdup (_ (record->label));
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
lv_pack_list_divisions (const LvPack *pack)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < pack->armies->len; i++)
    {
      const GPtrArray *divisions = ((const LvArmy *) pack->armies->pdata[i])->divisions;

      for (guint j = 0; j < divisions->len; j++)
        {
          LvEntry *entry = divisions->pdata[j];

          if (entry->id != NULL && g_hash_table_add (ids, entry->id))
            g_ptr_array_add (found, entry);
        }
    }
  return found;
}

GPtrArray *
lv_pack_list_entries (const LvPack *pack, const LvRecord *record)
{
  const LvField *field =
      record != NULL ? lv_record_find_field (&lv_pack_record, record->name) : NULL;

  if (field != NULL)
    return g_ptr_array_ref (LV_FIELD (GPtrArray *, pack, field));
  return record != NULL ? lv_pack_list_divisions (pack) : NULL;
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

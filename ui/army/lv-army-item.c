#include "ui/army/lv-army-item.h"

#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"

G_DEFINE_FINAL_TYPE (LvArmyItem, lv_army_item, G_TYPE_OBJECT)

static void
lv_army_item_finalize (GObject *object)
{
  g_free (LV_ARMY_ITEM (object)->id);

  G_OBJECT_CLASS (lv_army_item_parent_class)->finalize (object);
}

static void
lv_army_item_class_init (LvArmyItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lv_army_item_finalize;
}

static void
lv_army_item_init (LvArmyItem *self)
{
}

static guint
hash_item (gconstpointer item)
{
  return g_str_hash (((const LvArmyItem *) item)->id);
}

static gboolean
equal_items (gconstpointer a, gconstpointer b)
{
  const LvArmyItem *first = a;
  const LvArmyItem *second = b;

  return first->kind == second->kind && g_str_equal (first->id, second->id);
}

static void
add (GPtrArray *wanted, GHashTable *known, LvRowKind kind, const char *id, LvPlace place)
{
  LvArmyItem probe = { .kind = kind, .id = (char *) (id != NULL ? id : "") };
  LvArmyItem *item = NULL;

  if (g_hash_table_steal_extended (known, &probe, (gpointer *) &item, NULL))
    g_object_ref (item);
  else
    {
      item = g_object_new (LV_TYPE_ARMY_ITEM, NULL);
      item->kind = kind;
      item->id = g_strdup (probe.id);
    }
  item->place = place;
  item->removed = FALSE;
  g_ptr_array_add (wanted, item);
}

gboolean
lv_army_filter_folds (const LvArmyFilter *self, const char *division)
{
  return self->unmatched == NULL && g_hash_table_contains (self->folded, division);
}

static gboolean
is_unmatched (const LvArmyFilter *self, const char *id)
{
  return self->unmatched != NULL && g_hash_table_contains (self->unmatched, id);
}

static gboolean
matches (GStrv words, const char *kind, const char *name, const char *other)
{
  g_autofree char *text = g_strjoin (" ", kind, name != NULL ? name : "", other, NULL);
  g_autofree char *folded = lv_text_fold (text);

  for (GStrv word = words; *word != NULL; word++)
    if (strstr (folded, *word) == NULL)
      return FALSE;
  return TRUE;
}

guint
lv_army_filter_search (LvArmyFilter *self, const LvReport *report, const char *query)
{
  g_autofree char *folded = lv_text_fold (query);
  g_auto (GStrv) words = lv_text_split_words (folded);
  guint found = 0;

  g_clear_pointer (&self->unmatched, g_hash_table_unref);
  if (words[0] == NULL)
    return 0;

  self->unmatched = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < report->roster->n_divisions; i++)
    {
      const LvDivision *division = report->roster->divisions[i];
      guint before = found;

      for (guint j = 0; j < division->n_units; j++)
        {
          const LvUnit *unit = division->units[j];
          g_autofree char *kind = lv_label_dup_unit_kind (report, &report->divisions[i].units[j]);

          if (matches (words, kind, unit->name, unit->brigade))
            found++;
          else
            g_hash_table_add (self->unmatched, g_strdup (unit->id));
        }
      if (found == before
          && matches (words, lv_label_get_division_type (report, i), division->name,
                      division->general))
        found++;
      if (found == before)
        g_hash_table_add (self->unmatched, g_strdup (division->id));
    }
  return found;
}

void
lv_army_items_update (GListStore *items, const LvRoster *roster, const LvArmyFilter *filter)
{
  g_autoptr (GPtrArray) old = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) wanted = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GHashTable) known = g_hash_table_new (hash_item, equal_items);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (items)); i++)
    {
      g_ptr_array_add (old, g_list_model_get_item (G_LIST_MODEL (items), i));
      g_hash_table_add (known, old->pdata[i]);
      LV_ARMY_ITEM (old->pdata[i])->removed = TRUE;
    }

  if (filter->unmatched == NULL)
    add (wanted, known, LV_ROW_DETAILS, NULL, (LvPlace){ 0 });
  for (guint i = 0; i < roster->n_divisions; i++)
    {
      const LvDivision *division = roster->divisions[i];

      if (is_unmatched (filter, division->id))
        continue;
      add (wanted, known, LV_ROW_DIVISION, division->id, (LvPlace){ i, 0 });
      if (lv_army_filter_folds (filter, division->id))
        continue;
      for (guint j = 0; j < division->n_units; j++)
        if (!is_unmatched (filter, division->units[j]->id))
          add (wanted, known, LV_ROW_UNIT, division->units[j]->id, (LvPlace){ i, j });
      add (wanted, known, LV_ROW_SLOTS, division->id, (LvPlace){ i, division->n_units });
    }
  if (filter->unmatched == NULL)
    add (wanted, known, LV_ROW_END, NULL, (LvPlace){ 0 });

  guint shorter = MIN (old->len, wanted->len);
  guint head = 0;
  guint tail = 0;

  while (head < shorter && old->pdata[head] == wanted->pdata[head])
    head++;
  while (head + tail < shorter
         && old->pdata[old->len - 1 - tail] == wanted->pdata[wanted->len - 1 - tail])
    tail++;
  if (head + tail < MAX (old->len, wanted->len))
    g_list_store_splice (items, head, old->len - head - tail, wanted->pdata + head,
                         wanted->len - head - tail);
}

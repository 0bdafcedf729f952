#include "core/collection/lv-collection.h"

#include "core/collection/lv-packing.h"
#include "core/engine/base/lv-text.h"

LvCollection *
lv_collection_new (const LvHolding *holdings, guint n_holdings)
{
  LvCollection *self = g_atomic_rc_box_new (LvCollection);
  LvHolding *copies = g_new (LvHolding, n_holdings);

  for (guint i = 0; i < n_holdings; i++)
    {
      copies[i] = holdings[i];
      copies[i].name = lv_text_clean_line (holdings[i].name);
      copies[i].type = lv_text_clean_line (holdings[i].type);
      copies[i].army = lv_text_clean_line (holdings[i].army);
    }
  *self = (LvCollection){ copies, n_holdings };
  return self;
}

static void
clear (gpointer data)
{
  LvCollection *self = data;

  for (guint i = 0; i < self->n_holdings; i++)
    {
      g_free ((char *) self->holdings[i].name);
      g_free ((char *) self->holdings[i].type);
      g_free ((char *) self->holdings[i].army);
    }
  g_free ((LvHolding *) self->holdings);
}

LvCollection *
lv_collection_ref (const LvCollection *self)
{
  return g_atomic_rc_box_acquire ((LvCollection *) self);
}

void
lv_collection_unref (LvCollection *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

LvCollection *
lv_collection_splice (const LvCollection *self, guint position, guint n_removed,
                      const LvHolding *added, guint n_added)
{
  g_autoptr (GArray) holdings = g_array_new (FALSE, FALSE, sizeof (LvHolding));

  g_array_append_vals (holdings, self->holdings, self->n_holdings);
  if (n_removed > 0)
    g_array_remove_range (holdings, position, n_removed);
  g_array_insert_vals (holdings, position, added, n_added);
  return lv_collection_new ((const LvHolding *) (gpointer) holdings->data, holdings->len);
}

LvCollection *
lv_collection_dup_painted (const LvCollection *self)
{
  g_autofree LvHolding *painted = g_new (LvHolding, self->n_holdings);
  guint n = 0;

  for (guint i = 0; i < self->n_holdings; i++)
    if (self->holdings[i].painted)
      painted[n++] = self->holdings[i];
  return lv_collection_new (painted, n);
}

static void
add_unit (GArray *holdings, const LvUnitReport *unit)
{
  LvHolding added = {
    .name = unit->unit->name,
    .type = unit->unit->type,
    .army = unit->is.army != NULL ? unit->is.army->entry.id : NULL,
    .count = 1,
    .bases = MIN (unit->bases, LV_MAX_HOLDING_BASES),
    .painted = TRUE,
  };

  for (guint i = 0; i < holdings->len; i++)
    {
      LvHolding *like = &g_array_index (holdings, LvHolding, i);

      if (g_strcmp0 (like->name, added.name) == 0 && g_str_equal (like->type, added.type)
          && g_strcmp0 (like->army, added.army) == 0 && like->bases == added.bases && like->painted
          && like->count < LV_MAX_HOLDING_COUNT)
        {
          like->count++;
          return;
        }
    }
  if (holdings->len < LV_MAX_HOLDINGS)
    g_array_append_val (holdings, added);
}

LvCollection *
lv_collection_add_list (const LvCollection *self, const LvReport *report)
{
  g_autoptr (LvPacking) packing = lv_packing_new (self, report);
  g_autoptr (GArray) holdings = g_array_new (FALSE, FALSE, sizeof (LvHolding));

  g_array_append_vals (holdings, self->holdings, self->n_holdings);
  for (guint i = 0; i < packing->n_units; i++)
    if (packing->units[i].holding == NULL && packing->units[i].unit->is.type != NULL)
      add_unit (holdings, packing->units[i].unit);
  return lv_collection_new ((const LvHolding *) (gpointer) holdings->data, holdings->len);
}

gboolean
lv_holding_can_field (const LvHolding *self, const LvUnitReport *unit)
{
  return g_str_equal (self->type, unit->unit->type)
         && (self->army == NULL
             || (unit->is.army != NULL && g_str_equal (self->army, unit->is.army->entry.id)))
         && (self->bases == 0 || self->bases >= unit->bases);
}

/* The grades, sizes and upgrades that a unit is tried with. */

#include "core/solve/lv-model.h"

#include "core/engine/rules/lv-prices.h"

/* A unit with more upgrades than this to choose from is tried with one change at a time. */
#define MAX_COMBINED_UPGRADES 3
#define MAX_UPGRADE_CHOICES 31

/* Adds @base with each choice of upgrades to @kinds. */
static void
add_upgraded (const LvModel *self, GPtrArray *kinds, const LvUnit *base, const LvUnitType *type,
              const char *army)
{
  const char *choices[MAX_UPGRADE_CHOICES];
  guint32 sound = 0;
  guint n = 0;

  for (; base->upgrades[n] != NULL && n < MAX_UPGRADE_CHOICES; n++)
    {
      const LvUpgrade *upgrade = lv_entries_find (self->origin->pack->upgrades, base->upgrades[n]);

      choices[n] = base->upgrades[n];
      if (upgrade != NULL && lv_upgrade_is_open (upgrade, army, type)
          && lv_count_id (base->upgrades + n, choices[n]) == 1)
        sound |= 1U << n;
    }

  guint32 own = (1U << n) - 1;
  for (guint i = 0; self->purpose == LV_PURPOSE_SPEND && i < self->origin->pack->upgrades->len; i++)
    {
      const LvUpgrade *upgrade = self->origin->pack->upgrades->pdata[i];

      if (n < LV_MAX_UPGRADES && lv_upgrade_is_open (upgrade, army, type)
          && !g_strv_contains (base->upgrades, upgrade->entry.id))
        choices[n++] = upgrade->entry.id;
    }

  guint32 others[] = { own, sound, 0 };
  gboolean combined = n <= MAX_COMBINED_UPGRADES;
  for (guint i = 0; i < (combined ? 1U << n : n + G_N_ELEMENTS (others)); i++)
    {
      guint32 set = combined ? i : i < n ? own ^ 1U << i : others[i - n];
      const char *upgrades[MAX_UPGRADE_CHOICES + 1] = { NULL };
      LvUnit draft = *base;

      for (guint j = 0, taken = 0; j < n; j++)
        if (set >> j & 1)
          upgrades[taken++] = choices[j];
      draft.upgrades = upgrades;

      const LvUnit *kind = lv_catalogue_get_kind (self->catalogue, &draft);
      if (!g_ptr_array_find (kinds, kind, NULL))
        g_ptr_array_add (kinds, (gpointer) kind);
    }
}

GPtrArray *
lv_model_list_kinds (const LvModel *self, const LvUnitType *type, const char *army,
                     const LvUnit *was)
{
  static const char *const none[] = { NULL };
  const LvPack *pack = self->origin->pack;
  GPtrArray *kinds = g_ptr_array_new ();
  LvUnit draft = was != NULL ? *was : (LvUnit){ .upgrades = none };

  draft.type = type->entry.id;
  for (guint g = 0; g < pack->grades->len; g++)
    for (guint s = 0; s < pack->sizes->len; s++)
      {
        const LvGrade *grade = pack->grades->pdata[g];
        const LvSize *size = pack->sizes->pdata[s];
        gboolean own_size = was != NULL && g_str_equal (was->size, size->entry.id);
        gboolean own_grade = was != NULL && g_str_equal (was->grade, grade->entry.id);

        if (!own_size && lv_unit_type_read_size (type, pack, size) != size)
          continue;
        draft.grade = grade->entry.id;
        draft.size = size->entry.id;
        if (own_size || own_grade || lv_price_unit (pack, army, type, grade, size, NULL))
          add_upgraded (self, kinds, &draft, type, army);
      }
  return kinds;
}

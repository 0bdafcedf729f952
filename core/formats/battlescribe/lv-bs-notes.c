#include "core/formats/battlescribe/lv-bs-notes.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"

static gboolean
asks_about_upgrades (const LvPack *pack, const LvSelector *selector)
{
  for (guint i = 0; selector != NULL && i < selector->n_terms; i++)
    {
      const LvTerm *term = &selector->terms[i];

      if (term->kind == LV_TERM_UPGRADE
          || (term->kind == LV_TERM_TRAIT && g_str_equal (term->name, LV_TRAIT_ALLIED)))
        return TRUE;
      for (guint j = 0; term->kind == LV_TERM_TRAIT && j < pack->upgrades->len; j++)
        if (lv_strv_has (((const LvEntry *) pack->upgrades->pdata[j])->traits, term->name))
          return TRUE;
    }
  return FALSE;
}

gboolean
lv_bs_holds_allowance (const LvPack *pack, const LvAllowance *rule)
{
  return pack->has_points && rule->counts == LV_COUNT_UNITS && rule->of == LV_COUNT_POINTS
         && !asks_about_upgrades (pack, rule->which);
}

static gboolean
has_provisional_price (const GPtrArray *prices)
{
  for (guint i = 0; i < prices->len; i++)
    if (((const LvPrice *) prices->pdata[i])->standing == LV_STANDING_PROVISIONAL)
      return TRUE;
  return FALSE;
}

static gboolean
has_provisional_division (const LvArmy *army)
{
  for (guint i = 0; i < army->divisions->len; i++)
    {
      const LvDivisionType *type = army->divisions->pdata[i];

      if (type->entry.standing == LV_STANDING_PROVISIONAL)
        return TRUE;
      for (guint j = 0; j < type->slots->len; j++)
        {
          const LvSlot *slot = type->slots->pdata[j];
          if (lv_standing_weakest (slot->standing, slot->grades_standing)
              == LV_STANDING_PROVISIONAL)
            return TRUE;
        }
    }
  return FALSE;
}

static void
add_name (GPtrArray *names, gboolean wanted, const char *name)
{
  if (wanted && name != NULL)
    g_ptr_array_add (names, (gpointer) name);
}

/* Empties @names; NULL if it was empty already. */
static char *
join_names (GPtrArray *names)
{
  char *joined = names->len > 0 ? lv_text_join_and ((const char *const *) names->pdata) : NULL;

  g_ptr_array_set_size (names, 0);
  return joined;
}

static void
note_provisional (const LvPack *pack, GPtrArray *notes)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *prices = NULL;
  g_autofree char *armies = NULL;
  g_autofree char *entries = NULL;

  for (guint i = 0; i < pack->types->len; i++)
    add_name (names, has_provisional_price (((const LvUnitType *) pack->types->pdata[i])->prices),
              lv_pack_name (pack, pack->types->pdata[i]));
  for (guint i = 0; i < pack->upgrades->len; i++)
    add_name (names, has_provisional_price (((const LvUpgrade *) pack->upgrades->pdata[i])->prices),
              lv_pack_name (pack, pack->upgrades->pdata[i]));
  for (guint i = 0; i < pack->sizes->len; i++)
    add_name (names,
              pack->has_points
                  && ((const LvSize *) pack->sizes->pdata[i])->price_standing
                         == LV_STANDING_PROVISIONAL,
              lv_pack_name (pack, pack->sizes->pdata[i]));
  add_name (names, has_provisional_price (pack->general->prices),
            lv_pack_text (pack, pack->general->name));
  add_name (names, has_provisional_price (pack->commander->prices),
            lv_pack_text (pack, pack->commander->name));
  if ((prices = join_names (names)) != NULL)
    g_ptr_array_add (
        notes,
        g_strdup_printf (
            _ ("These have provisional prices, which are Livret’s and not the author’s: %s."),
            prices));

  for (guint i = 0; i < pack->armies->len; i++)
    add_name (names, has_provisional_division (pack->armies->pdata[i]),
              lv_pack_name (pack, pack->armies->pdata[i]));
  if ((armies = join_names (names)) != NULL)
    g_ptr_array_add (
        notes,
        g_strdup_printf (
            _ ("What a Division may hold is provisional, wholly or in part, in these armies: %s."),
            armies));

  const GPtrArray *kinds[] = { pack->types, pack->grades, pack->sizes, pack->upgrades,
                               pack->allowances };
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    for (guint j = 0; j < kinds[i]->len; j++)
      add_name (names, ((const LvEntry *) kinds[i]->pdata[j])->standing == LV_STANDING_PROVISIONAL,
                lv_pack_name (pack, kinds[i]->pdata[j]));
  if ((entries = join_names (names)) != NULL)
    g_ptr_array_add (
        notes, g_strdup_printf (_ ("These entries are themselves provisional: %s."), entries));
}

static void
note_left_out (const LvPack *pack, GPtrArray *notes)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *limits = NULL;
  g_autofree char *numbers = NULL;

  for (guint i = 0; i < pack->allowances->len; i++)
    add_name (names, !lv_bs_holds_allowance (pack, pack->allowances->pdata[i]),
              lv_pack_name (pack, pack->allowances->pdata[i]));
  if ((limits = join_names (names)) != NULL)
    g_ptr_array_add (
        notes,
        g_strdup_printf (_ ("The data does not hold these limits, which only Livret checks: %s."),
                         limits));

  for (guint i = 0; i < pack->numbers->len; i++)
    add_name (names, TRUE, lv_pack_name (pack, pack->numbers->pdata[i]));
  if ((numbers = join_names (names)) != NULL)
    g_ptr_array_add (notes, g_strdup_printf (_ ("The format cannot work out these numbers: %s. "
                                                "Open the list in Livret to see them."),
                                             numbers));

  if (pack->reserves->battles->len > 0)
    g_ptr_array_add (notes, g_strdup (_ ("The format cannot hold reserve plans or their bounds.")));
  if (pack->activation->stat != NULL)
    g_ptr_array_add (notes, g_strdup (_ ("The format cannot hold the pool of activation dice.")));
  if (pack->armies->len > 1)
    g_ptr_array_add (notes, g_strdup (_ ("Apps let a player mix Divisions of any armies. Only "
                                         "Livret checks which may be allies.")));
  g_ptr_array_add (notes, g_strdup (_ ("An event’s own bans and caps are not in the data. Livret’s "
                                       "verdict is the one that counts.")));
}

GPtrArray *
lv_bs_list_notes (const LvPack *pack)
{
  GPtrArray *notes = g_ptr_array_new_with_free_func (g_free);

  note_provisional (pack, notes);
  for (guint i = 0; i < pack->settings->len; i++)
    if (((const LvEntry *) pack->settings->pdata[i])->standing == LV_STANDING_RULING)
      {
        g_ptr_array_add (notes, g_strdup (_ ("Where the rules are silent, the data follows the "
                                             "rulings in the rule pack, as they are set now.")));
        break;
      }
  note_left_out (pack, notes);
  return notes;
}

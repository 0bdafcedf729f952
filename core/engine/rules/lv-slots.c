#include "core/engine/rules/lv-slots.h"

#include "core/engine/base/lv-text.h"

int
lv_slot_get_min (const LvSlot *slot, const LvPack *pack)
{
  return lv_pack_holds (pack, slot->optional_if) ? 0 : slot->min;
}

gboolean
lv_slot_takes_type (const LvSlot *slot, const LvUnitType *type)
{
  return lv_strv_has (slot->types, type->entry.id);
}

static gboolean
always_takes_grade (const LvSlot *slot, const LvGrade *grade)
{
  return slot->grades == NULL || lv_strv_has (slot->grades, grade->entry.id);
}

gboolean
lv_slot_takes_grade (const LvSlot *slot, const LvPack *pack, const LvGrade *grade)
{
  return always_takes_grade (slot, grade)
         || (lv_strv_has (slot->extra_grades, grade->entry.id)
             && lv_pack_holds (pack, slot->extra_if));
}

LvStanding
lv_slot_get_grade_standing (const LvSlot *slot, const LvPack *pack, const LvGrade *grade)
{
  if (!always_takes_grade (slot, grade) && lv_strv_has (slot->extra_grades, grade->entry.id))
    return lv_pack_get_condition_standing (pack, slot->extra_if);
  return slot->grades_standing;
}

char *
lv_slot_dup_name (const LvSlot *slot, const LvPack *pack)
{
  if (slot->name != NULL)
    return g_strdup (lv_pack_text (pack, slot->name));

  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; slot->types != NULL && slot->types[i] != NULL; i++)
    {
      const LvUnitType *type = lv_entries_find (pack->types, slot->types[i]);

      g_ptr_array_add (names,
                       (gpointer) (type != NULL ? lv_pack_name (pack, type) : slot->types[i]));
    }
  return lv_text_join_or ((const char *const *) names->pdata);
}

char *
lv_slot_dup_range (const LvSlot *slot, const LvPack *pack)
{
  int min = lv_slot_get_min (slot, pack);

  if (slot->max == LV_UNLIMITED)
    return g_strdup_printf ("%d+", min);
  return min == slot->max ? g_strdup_printf ("%d", min) : g_strdup_printf ("%d–%d", min, slot->max);
}

LvSlotSet
lv_slots_find (const LvDivisionType *division, const LvPack *pack, const LvUnitType *type,
               const LvGrade *grade)
{
  const GPtrArray *slots = division->slots;
  LvSlotSet found = 0;

  for (guint i = 0; i < MIN (slots->len, LV_MAX_SLOTS); i++)
    if (lv_slot_takes_type (slots->pdata[i], type)
        && (grade == NULL || lv_slot_takes_grade (slots->pdata[i], pack, grade)))
      found |= (LvSlotSet) 1 << i;
  return found;
}

/* Assignment is a bipartite matching between slots and kinds of unit, a kind being all the units to
 * which the same slots are open. Augmenting paths first fill the slots to their least and then to
 * their most. A path never empties a place, so the second round keeps what the first achieved. */

typedef struct
{
  LvSlotSet open;
  int waiting;
  int placed[LV_MAX_SLOTS];
} Kind;

typedef struct
{
  GArray *kinds; /* Kind, sorted by `open` */
  guint n_slots;
  int room[LV_MAX_SLOTS];
} Matching;

#define SLOT(index) ((LvSlotSet) 1 << (index))
#define KIND(matching, index) (&g_array_index ((matching)->kinds, Kind, index))

/* Places one more unit of @kind, if need be moving others out of slots not yet @tried. */
static gboolean
place (Matching *matching, Kind *kind, LvSlotSet *tried)
{
  for (guint slot = 0; slot < matching->n_slots; slot++)
    if ((kind->open & SLOT (slot)) && matching->room[slot] > 0)
      {
        matching->room[slot]--;
        kind->placed[slot]++;
        return TRUE;
      }

  for (guint slot = 0; slot < matching->n_slots; slot++)
    {
      if (!(kind->open & ~*tried & SLOT (slot)))
        continue;
      *tried |= SLOT (slot);

      for (guint i = 0; i < matching->kinds->len; i++)
        {
          Kind *other = KIND (matching, i);

          if (other != kind && other->placed[slot] > 0 && place (matching, other, tried))
            {
              other->placed[slot]--;
              kind->placed[slot]++;
              return TRUE;
            }
        }
    }
  return FALSE;
}

static void
place_all (Matching *matching)
{
  for (guint i = 0; i < matching->kinds->len; i++)
    {
      Kind *kind = KIND (matching, i);
      LvSlotSet tried = 0;

      while (kind->waiting > 0 && place (matching, kind, &tried))
        {
          kind->waiting--;
          tried = 0;
        }
    }
}

/* Adds the kind if it is new. */
static Kind *
get_kind (Matching *matching, LvSlotSet open)
{
  guint i = 0;

  while (i < matching->kinds->len && KIND (matching, i)->open < open)
    i++;
  if (i == matching->kinds->len || KIND (matching, i)->open != open)
    g_array_insert_vals (matching->kinds, i, &(Kind){ .open = open }, 1);
  return KIND (matching, i);
}

/* The first slot where @kind has a place left; failing that it overflows the first that is open. */
static int
take_place (Kind *kind, guint n_slots)
{
  int overflow = -1;

  for (guint slot = 0; slot < n_slots; slot++)
    {
      if (kind->placed[slot] > 0)
        {
          kind->placed[slot]--;
          return (int) slot;
        }
      if (overflow < 0 && (kind->open & SLOT (slot)))
        overflow = (int) slot;
    }
  return overflow;
}

void
lv_slots_assign (const LvDivisionType *type, const LvPack *pack, const LvSlotSet *open,
                 guint n_units, int *assigned)
{
  g_autoptr (GArray) kinds = g_array_sized_new (FALSE, FALSE, sizeof (Kind), 3);
  Matching matching = { .kinds = kinds, .n_slots = MIN (type->slots->len, LV_MAX_SLOTS) };

  for (guint i = 0; i < n_units; i++)
    get_kind (&matching, open[i])->waiting++;

  for (guint i = 0; i < matching.n_slots; i++)
    matching.room[i] = lv_slot_get_min (type->slots->pdata[i], pack);
  place_all (&matching);

  for (guint i = 0; i < matching.n_slots; i++)
    {
      const LvSlot *slot = type->slots->pdata[i];

      matching.room[i] += MAX (slot->max - lv_slot_get_min (slot, pack), 0);
    }
  place_all (&matching);

  for (guint i = 0; i < n_units; i++)
    assigned[i] = take_place (get_kind (&matching, open[i]), matching.n_slots);
}

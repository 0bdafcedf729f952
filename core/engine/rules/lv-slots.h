#pragma once

#include "core/engine/rules/lv-pack.h"

G_BEGIN_DECLS

/* A slot as the pack's settings leave it. */
int lv_slot_get_min (const LvSlot *slot, const LvPack *pack);
gboolean lv_slot_takes_type (const LvSlot *slot, const LvUnitType *type);
gboolean lv_slot_takes_grade (const LvSlot *slot, const LvPack *pack, const LvGrade *grade);

/* The standing of the slot's yes or no to @grade. */
LvStanding lv_slot_get_grade_standing (const LvSlot *slot, const LvPack *pack,
                                       const LvGrade *grade);

/* "Foot Artillery or Heavy Artillery", unless the slot has a name. */
char *lv_slot_dup_name (const LvSlot *slot, const LvPack *pack);

/* "2–4", "1" or "2+". */
char *lv_slot_dup_range (const LvSlot *slot, const LvPack *pack);

/* A set of a Division type's slots, by index. */
typedef guint64 LvSlotSet;

/* The slots of @division that take @type, and @grade too unless that is NULL. */
LvSlotSet lv_slots_find (const LvDivisionType *division, const LvPack *pack, const LvUnitType *type,
                         const LvGrade *grade);

/* Gives each unit one of the slots that are @open to it (-1 if none is), so that as few places
 * stay unfilled and as few slots overflow as can be. How full each slot ends does not depend on the
 * units' order. */
void lv_slots_assign (const LvDivisionType *type, const LvPack *pack, const LvSlotSet *open,
                      guint n_units, int *assigned);

G_END_DECLS

#pragma once

#include "core/engine/model/lv-edit.h"
#include "core/engine/rules/lv-report.h"

G_BEGIN_DECLS

/* What the editor offers for a unit, and at what price. */

typedef enum
{
  LV_ASPECT_TYPE,
  LV_ASPECT_GRADE,
  LV_ASPECT_SIZE,
  LV_ASPECT_UPGRADE,
} LvAspect;

typedef struct
{
  LvAspect aspect;
  char *id;
  char *grade; /* for a type: the grade that goes with it */
  char *name;
  gboolean taken;
  gboolean priced;
  int points; /* of the unit as it would be; for an upgrade, of that alone */
} LvUnitChoice;

/* The choices (LvUnitChoice) that the unit's Division allows, and what it has even if that is not.
 */
GPtrArray *lv_choices_list (const LvReport *report, LvPlace place, LvAspect aspect);

/* @roster with @choice made. Choosing an upgrade that is taken drops it. */
LvRoster *lv_choice_apply (const LvRoster *roster, LvPlace place, const LvUnitChoice *choice);

/* What @division would cost in @report's list, or @unit in its Division @index. */
int lv_choices_price_division (const LvReport *report, const LvDivision *division);
int lv_choices_price_unit (const LvReport *report, guint index, const LvUnit *unit);

/* @report's list with @unit added to Division @index, after the others of its slot and those
 * before. */
LvRoster *lv_choices_add_unit (const LvReport *report, guint index, guint slot, const LvUnit *unit);

/* @report's list without one unit of an over-full slot: the last that has no name, or else the
 * last. */
LvRoster *lv_choices_remove_unit (const LvReport *report, guint index, guint slot);

void lv_unit_choice_free (LvUnitChoice *self);

G_END_DECLS

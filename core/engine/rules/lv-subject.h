#pragma once

#include "core/engine/rules/lv-pack.h"

G_BEGIN_DECLS

typedef enum
{
  LV_SUBJECT_UNIT,
  LV_SUBJECT_GENERAL,
  LV_SUBJECT_DIVISION,
} LvSubjectKind;

/* What a selector is asked about. An entry that the pack does not know is NULL. A unit has the
 * traits of its type, grade, size and upgrades; a Division those of its type and army. */
typedef struct
{
  LvSubjectKind kind;
  const LvArmy *army;
  const LvDivisionType *division;
  gboolean allied;
  const LvUnitType *type;
  const LvGrade *grade;
  const LvSize *size;
  const char *const *upgrades;
} LvSubject;

gboolean lv_subject_matches (const LvSubject *self, const LvPack *pack, const LvSelector *selector);

/* Whether a clause of @selector is left for one of the pack's settings to decide. */
gboolean lv_subject_hangs_on_setting (const LvSubject *self, const LvPack *pack,
                                      const LvSelector *selector);

/* The weakest standing of the settings that @selector names. */
LvStanding lv_selector_get_standing (const LvSelector *selector, const LvPack *pack);

G_END_DECLS

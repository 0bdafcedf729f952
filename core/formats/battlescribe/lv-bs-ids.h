#pragma once

#include "core/engine/rules/lv-subject.h"
#include "core/engine/xml/lv-xml.h"

G_BEGIN_DECLS

/* What the BattleScribe data, the rosters that we write and the rosters that we read have in
 * common.
 *
 * An id is a kind and then the pack's own ids, joined by "_". It has no price or name in it, so
 * saved rosters outlive changes to those, and it can be read back without the pack. Ids are a
 * promise. */

#define LV_BS_VERSION "2.03"
#define LV_BS_POINTS "points"

/* The kinds of id that are read back, with the parts that follow. A unit's place is its army, its
 * Division type and its slot; a unit that has no place has "0" for its slot. */
#define LV_BS_GAME "livret"         /* game */
#define LV_BS_ARMY "army"           /* army */
#define LV_BS_COMMAND "command"     /* the force that holds the Commander */
#define LV_BS_COMMANDER "commander" /* army */
#define LV_BS_DIVISION "division"   /* army, Division type */
#define LV_BS_GENERAL "general"     /* army */
#define LV_BS_UNIT "unit"           /* place, type */
#define LV_BS_GRADE "grade"         /* place, type, grade, size */
#define LV_BS_UPGRADE "upgrade"     /* place, type, upgrade */

/* And those that rosters carry besides. */
#define LV_BS_GRADES "grades" /* place, type: the group to choose from */
#define LV_BS_SLOT "slot"     /* place: its category */
#define LV_BS_COMMANDERS "commanders"
#define LV_BS_GENERALS "generals"
#define LV_BS_MISPLACED "misplaced"

/* Categories that only count: they are no entry's primary one. */
#define LV_BS_DIVISIONS "divisions"
#define LV_BS_UNITS "units"
#define LV_BS_ALLOWANCE "allowance" /* its id */

#define LV_BS_PLACE_PARTS 3

/* Where a unit's entry stands. */
typedef struct
{
  const LvArmy *army;
  const LvDivisionType *division; /* NULL for a unit that its Division may not have */
  guint slot;
} LvBsPlace;

char *lv_bs_id_new (const char *kind, ...) G_GNUC_NULL_TERMINATED;

/* @type, @first and @second follow the place, as far as they are not NULL. */
char *lv_bs_id_new_placed (const char *kind, LvBsPlace place, const char *type, const char *first,
                           const char *second);

/* The parts after the kind, if @id (or the last id of a chain of links) is of @kind and has just
 * @n_parts of them. Otherwise NULL. */
GStrv lv_bs_id_parse (const char *id, const char *kind, guint n_parts);

/* The id and name of the category of the units at @place. */
char *lv_bs_dup_category (LvBsPlace place);
char *lv_bs_dup_category_name (const LvPack *pack, LvBsPlace place);

typedef void LvBsCategoryFunc (const char *id, const char *name, gpointer data);

/* Calls @func for each counting category that a General, or a unit's grade, is in. */
void lv_bs_foreach_counting_category (const LvPack *pack, const LvSubject *subject,
                                      LvBsCategoryFunc *func, gpointer data);

/* "Veteran", or "Veteran (Small)". */
char *lv_bs_dup_grade_name (const LvPack *pack, const LvGrade *grade, const LvSize *size);

const char *lv_bs_get_officer_name (const LvPack *pack, const LvOfficer *officer);
const char *lv_bs_get_command_name (void);
const char *lv_bs_get_points_name (void);
int lv_bs_get_revision (const LvPack *pack);

/* A document whose root is @name, in the namespace for it. */
xmlDoc *lv_bs_document_new (const char *name, const char *id, const char *title);

/* Adds an element to @parent's list of such elements, which is made if it is not the last child. */
xmlNode *lv_bs_add (xmlNode *parent, const char *list, const char *name);

/* Adds a cost, in a game that has them. */
void lv_bs_add_cost (xmlNode *parent, const LvPack *pack, int points);

G_END_DECLS

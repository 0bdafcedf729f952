#pragma once

#include "core/engine/rules/lv-report.h"

G_BEGIN_DECLS

/* The text for what a report holds, so that every view uses the same words. An entry
 * that the pack does not know goes by its id. */

/* The list's name, or "Untitled list". */
const char *lv_label_get_list_name (const LvRoster *roster);

/* The same, to show beside other text. Like the labels of Divisions and units, it has been through
 * lv_text_abridge(), and is not for storing. */
char *lv_label_dup_list (const LvRoster *roster);

const char *lv_label_get_army (const LvReport *report);

/* "Legal", "Illegal" or "Not begun". */
const char *lv_label_get_verdict (const LvReport *report);

/* The same without “Not begun”, as commands and exports give it. A scenario’s is “Scenario”. */
const char *lv_label_get_strict_verdict (const LvReport *report);

/* "Line Infantry Division" */
const char *lv_label_get_division_type (const LvReport *report, guint division);

/* Its name, or its type and position: "Line Infantry Division (no. 2)". */
char *lv_label_dup_division (const LvReport *report, guint division);

/* A slot's name, with its grades where another slot of the Division goes by the same name. */
char *lv_label_dup_slot (const LvPack *pack, const LvDivisionType *type, guint slot);

const char *lv_label_get_unit_type (const LvReport *report, const LvUnitReport *unit);
const char *lv_label_get_grade (const LvReport *report, const LvUnitReport *unit);
const char *lv_label_get_size (const LvReport *report, const LvUnitReport *unit);

/* "Rifles, Lances", or NULL. */
char *lv_label_dup_upgrades (const LvReport *report, const LvUnitReport *unit);

/* "Veteran Light Infantry", with "(Small, Rifles)" after it where that applies. */
char *lv_label_dup_unit_kind (const LvReport *report, const LvUnitReport *unit);

/* NULL unless the unit names an army of its own. */
const char *lv_label_get_unit_army (const LvReport *report, const LvUnitReport *unit);

/* "Arrives on turn 3", or NULL. */
char *lv_label_dup_arrival (const LvDivision *division);

/* Its name, or failing that its kind. */
char *lv_label_dup_unit (const LvReport *report, const LvUnitReport *unit);

/* The pack's own text for one column of a profile, or NULL. */
const char *lv_subject_get_stat (const LvSubject *unit, const LvPack *pack, const char *stat);

/* That value as shown: "3", "4+", "2D6". NULL if the unit has none. */
char *lv_label_dup_stat (const LvPack *pack, const LvSubject *unit, const LvStat *stat);

/* A counter's name; how it is worked out, or NULL; and its value: "7", "+1" or "1 of 2". */
const char *lv_label_get_counter_name (const LvReport *report, const LvCounter *counter);
const char *lv_label_get_counter_note (const LvReport *report, const LvCounter *counter);
char *lv_label_dup_counter_value (const LvCounter *counter);

/* "+1", "−3" */
char *lv_label_dup_signed (int value);

/* "985 / 1000 points"; NULL in a game without points. */
char *lv_label_dup_points (const LvReport *report);

/* What a list that uses provisional values must say wherever it is shown; NULL if it uses none. */
const char *lv_label_get_provisional_notice (const LvReport *report);

G_END_DECLS

#pragma once

#include "core/engine/rules/lv-pack-fields.h"

G_BEGIN_DECLS

/* The functions that the tables of lv-pack-fields.c point to. Call them through those tables. */

LvAppliesFunc lv_never_applies, lv_pack_has_profiles, lv_grade_falls, lv_size_is_priced,
    lv_size_has_amount, lv_unit_type_has_one_size, lv_allowance_counts_others, lv_number_is_share,
    lv_number_counts_divisions, lv_number_has_cases, lv_number_counts_units, lv_number_has_per;

LvNameFunc lv_pack_dup_name, lv_price_dup_name, lv_slot_dup_numbered_name, lv_officer_dup_name,
    lv_ally_dup_name, lv_stat_value_dup_name, lv_case_dup_name, lv_reminder_dup_name,
    lv_track_dup_name, lv_word_dup_name, lv_army_dup_summary, lv_ally_dup_summary;

LvPrepareFunc lv_slot_prepare, lv_ally_prepare, lv_reminder_prepare, lv_track_prepare,
    lv_word_prepare, lv_size_prepare, lv_grade_prepare, lv_allowance_prepare;

LvIsUsedFunc lv_army_is_used, lv_unit_type_is_used, lv_grade_is_used, lv_upgrade_is_used;

G_END_DECLS

#include "core/engine/rules/lv-pack-fields.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-pack-hooks.h"

#define REQUIRED LV_FIELD_REQUIRED
#define DECISIVE LV_FIELD_DECISIVE
#define ORDERED LV_FIELD_ORDERED
#define KEY LV_FIELD_KEY
#define ESSENTIAL LV_FIELD_ESSENTIAL
#define SOLE LV_FIELD_SOLE

/* clang-format off */

#define FIELD(Type, name, kind, member, ...) \
  { name, LV_FIELD_##kind, G_STRUCT_OFFSET (Type, member), __VA_ARGS__ }

#define FIELDS(...) .fields = (const LvField[]) { __VA_ARGS__, { NULL } }
#define NICKS(...) .nicks = (const char *const[]) { __VA_ARGS__, NULL }
#define CHOICES(...) .choices = (const char *const[]) { __VA_ARGS__, NULL }

#define ENTRY_FLAGS (LV_RECORD_ENTRY | LV_RECORD_UNIQUE)

/* Every struct with these fields begins with an LvEntry, so their offsets are the same in all.
 * The last arguments label the note. */
#define ENTRY_FIELDS(has_traits, has_profile, ...) \
  FIELD (LvEntry, "id", ID, id, REQUIRED | DECISIVE | KEY), \
  FIELD (LvEntry, "name", TEXT, name, REQUIRED, .label = N_ ("Name")), \
  FIELD (LvEntry, "standing", STANDING, standing, 0), \
  FIELD (LvEntry, "traits", IDS, traits, DECISIVE, .applies = (has_traits), \
         .label = N_ ("Traits"), .blank = N_ ("None"), \
         .hint = N_ ("Labels by which limits, numbers and reminders pick it out")), \
  FIELD (LvEntry, "note", NOTE, note, 0, __VA_ARGS__), \
  FIELD (LvEntry, "value", RECORDS, values, DECISIVE, &lv_stat_value_record, \
         .applies = (has_profile), .label = N_ ("Profile"))

/* For what describes a unit, for what groups units, and for the rest. */
#define UNIT_ENTRY_FIELDS ENTRY_FIELDS (NULL, lv_pack_has_profiles, .label = N_ ("Reminder text"))
#define GROUP_ENTRY_FIELDS ENTRY_FIELDS (NULL, lv_never_applies, .label = N_ ("Reminder text"))
#define RULE_ENTRY_FIELDS(...) ENTRY_FIELDS (lv_never_applies, lv_never_applies, __VA_ARGS__)

#define ALIASES \
  FIELD (LvEntry, "aliases", TEXT, aliases, LV_FIELD_NOT_COPIED, .label = N_ ("Also typed as"), \
         .hint = N_ ("Other names that a typed list may use, separated by commas"))

const LvRecord lv_stat_value_record = {
  "value", sizeof (LvStatValue), .flags = LV_RECORD_UNIQUE | LV_RECORD_CELL,
  .dup_name = lv_stat_value_dup_name,
  FIELDS (
    FIELD (LvStatValue, "stat", ID, stat, REQUIRED | DECISIVE | KEY | ESSENTIAL,
           .refers = &lv_stat_record),
    FIELD (LvStatValue, "is", TEXT, value, REQUIRED | DECISIVE | SOLE)),
};

const LvRecord lv_setting_record = {
  "setting", sizeof (LvSetting), .flags = ENTRY_FLAGS, .add_label = N_ ("Add Ruling"),
  .unconfirmed = LV_STANDING_RULING,
  FIELDS (
    RULE_ENTRY_FIELDS (.label = N_ ("Explanation")),
    FIELD (LvSetting, "on", BOOLEAN, on, DECISIVE | LV_FIELD_IN_ROW,
           .label = N_ ("In force"))),
};

const LvRecord lv_option_record = {
  "option", sizeof (LvEntry), .flags = ENTRY_FLAGS, .add_label = N_ ("Add Optional Rule"),
  FIELDS (
    RULE_ENTRY_FIELDS (.label = N_ ("Reminder text"))),
};

const LvRecord lv_stat_record = {
  "stat", sizeof (LvStat), .flags = ENTRY_FLAGS, .add_label = N_ ("Add Column"),
  FIELDS (
    RULE_ENTRY_FIELDS (.label = N_ ("Reminder text")),
    FIELD (LvStat, "kind", ENUM, kind, 0, NICKS ("number", "target", "text"),
           .label = N_ ("Shows"),
           CHOICES (N_ ("A number"), N_ ("A die roll, such as 4+"), N_ ("Text")))),
};

const LvRecord lv_price_record = {
  "price", sizeof (LvPrice), .flags = LV_RECORD_PRICE | LV_RECORD_UNIQUE | LV_RECORD_CELL,
  .most = LV_MAX_PACK_PRICES,
  .dup_name = lv_price_dup_name,
  FIELDS (
    FIELD (LvPrice, "army", ID, army, DECISIVE | KEY | ESSENTIAL, .refers = &lv_army_record),
    FIELD (LvPrice, "grade", ID, grade, DECISIVE | KEY | ESSENTIAL, .refers = &lv_grade_record),
    FIELD (LvPrice, "size", ID, size, DECISIVE | KEY | ESSENTIAL, .refers = &lv_size_record),
    FIELD (LvPrice, "points", INT, points, REQUIRED | DECISIVE | SOLE, .min = -LV_MAX_PACK_NUMBER),
    FIELD (LvPrice, "standing", STANDING, standing, 0)),
};

const LvRecord lv_grade_record = {
  "grade", sizeof (LvGrade), .flags = ENTRY_FLAGS, .most = LV_MAX_PACK_GRADES,
  .add_label = N_ ("Add Grade"),
  .prepare = lv_grade_prepare, .is_used = lv_grade_is_used,
  FIELDS (
    UNIT_ENTRY_FIELDS,
    ALIASES,
    FIELD (LvGrade, "usual", BOOLEAN, usual, 0,
           .label = N_ ("The usual grade"), .hint = N_ ("New units get it where their slot allows")),
    FIELD (LvGrade, "falls-to", ID, falls_to, DECISIVE,
           .refers = &lv_grade_record, .cleared_with = "falls-at",
           .label = N_ ("When disordered, counts as"), .blank = N_ ("No other grade")),
    FIELD (LvGrade, "falls-at", SHARE, falls_at, DECISIVE, .applies = lv_grade_falls,
           .label = N_ ("From this share of its bases"), .hint = N_ ("A fraction, such as 1/2"))),
};

const LvRecord lv_size_record = {
  "size", sizeof (LvSize), .flags = ENTRY_FLAGS, .most = LV_MAX_PACK_GRADES,
  .add_label = N_ ("Add Size"),
  .prepare = lv_size_prepare,
  FIELDS (
    UNIT_ENTRY_FIELDS,
    ALIASES,
    FIELD (LvSize, "bases", INT, bases, DECISIVE,
           .label = N_ ("Bases"), .blank = N_ ("Not counted")),
    FIELD (LvSize, "pricing", ENUM, pricing, DECISIVE, NICKS ("percent", "flat", "cells"),
           .standing = "price-standing", .applies = lv_size_is_priced,
           .label = N_ ("Priced"),
           CHOICES (N_ ("By percentage"), N_ ("By a flat amount"), N_ ("Cell by cell"))),
    FIELD (LvSize, "amount", INT, amount, DECISIVE, .min = -LV_MAX_PACK_NUMBER,
           .standing = "price-standing", .applies = lv_size_has_amount,
           .label = N_ ("Amount"),
           .hint = N_ ("Per cent of the standard price, or the points to add to it (less than 0 to take off)")),
    FIELD (LvSize, "price-standing", STANDING, price_standing, 0)),
};

const LvRecord lv_unit_type_record = {
  "unit-type", sizeof (LvUnitType),
  .flags = LV_RECORD_ENTRY | LV_RECORD_UNIQUE | LV_RECORD_GRADED_PRICES,
  .add_label = N_ ("Add Unit Type"), .is_used = lv_unit_type_is_used,
  FIELDS (
    UNIT_ENTRY_FIELDS,
    ALIASES,
    FIELD (LvUnitType, "symbol", ENUM, symbol, 0, NICKS ("other", "infantry", "light-infantry",
           "skirmishers", "engineers", "cavalry", "light-cavalry", "heavy-cavalry",
           "irregular-cavalry", "artillery", "heavy-artillery", "horse-artillery"),
           .label = N_ ("Map symbol"), CHOICES (N_ ("Other"), N_ ("Infantry"), N_ ("Light infantry"),
           N_ ("Skirmishers"), N_ ("Engineers"), N_ ("Cavalry"), N_ ("Light cavalry"),
           N_ ("Heavy cavalry"), N_ ("Irregular cavalry"), N_ ("Artillery"), N_ ("Heavy artillery"),
           N_ ("Horse artillery"))),
    FIELD (LvUnitType, "bases", INT, bases, DECISIVE,
           .label = N_ ("Fixed number of bases"), .hint = N_ ("If given, it comes in one size only"),
           .blank = N_ ("Any size")),
    FIELD (LvUnitType, "same-sizes", IDS, same_sizes, DECISIVE, .refers = &lv_size_record,
           .applies = lv_unit_type_has_one_size,
           .label = N_ ("Sizes read as that one"), .blank = N_ ("None")),
    FIELD (LvUnitType, "price", RECORDS, prices, DECISIVE, &lv_price_record)),
};

const LvRecord lv_upgrade_record = {
  "upgrade", sizeof (LvUpgrade), .flags = ENTRY_FLAGS, .add_label = N_ ("Add Upgrade"),
  .is_used = lv_upgrade_is_used,
  FIELDS (
    UNIT_ENTRY_FIELDS,
    ALIASES,
    FIELD (LvUpgrade, "types", IDS, types, DECISIVE | ESSENTIAL, .refers = &lv_unit_type_record,
           .label = N_ ("Open to"), .blank = N_ ("No unit type")),
    FIELD (LvUpgrade, "armies", IDS, armies, DECISIVE | ESSENTIAL, .refers = &lv_army_record,
           .label = N_ ("In these armies"), .blank = N_ ("All armies")),
    FIELD (LvUpgrade, "price", RECORDS, prices, DECISIVE, &lv_price_record)),
};

static const LvRecord officer_record = {
  "officer", sizeof (LvOfficer), .dup_name = lv_officer_dup_name,
  FIELDS (
    FIELD (LvOfficer, "name", TEXT, name, 0,
           .label = N_ ("Name")),
    FIELD (LvOfficer, "price", RECORDS, prices, DECISIVE, &lv_price_record)),
};

const LvRecord lv_slot_record = {
  "slot", sizeof (LvSlot), .flags = LV_RECORD_SHARED_KEYS, .most = LV_MAX_SLOTS,
  .most_read = LV_MAX_SLOTS, .add_label = N_ ("Add Slot"), .dup_name = lv_slot_dup_numbered_name,
  .prepare = lv_slot_prepare, .none_to_add = N_ ("Add a unit type first."),
  FIELDS (
    FIELD (LvSlot, "name", TEXT, name, 0,
           .label = N_ ("Name"), .blank = N_ ("Those of its unit types")),
    FIELD (LvSlot, "min", INT, min, DECISIVE,
           .label = N_ ("Least")),
    FIELD (LvSlot, "max", INT, max, DECISIVE, .fallback = LV_UNLIMITED,
           .label = N_ ("Most"), .blank = N_ ("Any")),
    FIELD (LvSlot, "types", IDS, types, DECISIVE | KEY | ESSENTIAL, .refers = &lv_unit_type_record,
           .label = N_ ("Unit types"), .blank = N_ ("No unit type")),
    FIELD (LvSlot, "grades", IDS, grades, DECISIVE | ESSENTIAL, .refers = &lv_grade_record,
           .standing = "grades-standing",
           .label = N_ ("Grades"), .blank = N_ ("Any grade")),
    FIELD (LvSlot, "standing", STANDING, standing, 0),
    FIELD (LvSlot, "grades-standing", STANDING, grades_standing, 0),
    FIELD (LvSlot, "optional-if", CONDITION, optional_if, DECISIVE, .refers = &lv_setting_record,
           .label = N_ ("May be left empty")),
    FIELD (LvSlot, "extra-grades", IDS, extra_grades, DECISIVE, .refers = &lv_grade_record,
           .standing = "grades-standing",
           .label = N_ ("Further grades"), .blank = N_ ("None")),
    FIELD (LvSlot, "extra-if", CONDITION, extra_if, DECISIVE, .refers = &lv_setting_record,
           .standing = "grades-standing",
           .label = N_ ("Further grades are open"))),
};

const LvRecord lv_division_type_record = {
  "division-type", sizeof (LvDivisionType), .flags = ENTRY_FLAGS,
  .add_label = N_ ("Add Division Type"),
  FIELDS (
    GROUP_ENTRY_FIELDS,
    FIELD (LvDivisionType, "max", INT, max, DECISIVE, .fallback = LV_UNLIMITED,
           .label = N_ ("Most in one army"), .blank = N_ ("No limit")),
    FIELD (LvDivisionType, "slot", RECORDS, slots, DECISIVE, &lv_slot_record,
           .label = N_ ("Slots"))),
};

const LvRecord lv_ally_record = {
  "ally", sizeof (LvAlly), .flags = LV_RECORD_UNIQUE, .add_label = N_ ("Add Ally"),
  .dup_name = lv_ally_dup_name, .dup_summary = lv_ally_dup_summary, .prepare = lv_ally_prepare,
  .none_to_add = N_ ("There is no other army."),
  FIELDS (
    FIELD (LvAlly, "army", ID, army, REQUIRED | DECISIVE | KEY | ESSENTIAL,
           .refers = &lv_army_record,
           .label = N_ ("Army")),
    FIELD (LvAlly, "max", INT, max, DECISIVE | LV_FIELD_IN_ROW, .fallback = LV_UNLIMITED,
           .label = N_ ("Most Divisions"), .blank = N_ ("No limit")),
    FIELD (LvAlly, "standing", STANDING, standing, 0)),
};

const LvRecord lv_army_record = {
  "army", sizeof (LvArmy), .flags = LV_RECORD_ENTRY | LV_RECORD_UNIQUE | LV_RECORD_OVERVIEW,
  .add_label = N_ ("Add Army"), .dup_summary = lv_army_dup_summary, .is_used = lv_army_is_used,
  FIELDS (
    GROUP_ENTRY_FIELDS,
    ALIASES,
    FIELD (LvArmy, "division-type", RECORDS, divisions, DECISIVE, &lv_division_type_record,
           .label = N_ ("Division Types")),
    FIELD (LvArmy, "ally", RECORDS, allies, DECISIVE, &lv_ally_record,
           .label = N_ ("Allies"), .hint = N_ ("Other armies whose Divisions may join this one"))),
};

static const LvRecord side_record = {
  "side", sizeof (LvArmySide), .label = N_ ("Side"),
  FIELDS (
    FIELD (LvArmySide, "name", TEXT, name, REQUIRED | KEY),
    FIELD (LvArmySide, "armies", IDS, armies, 0)),
};

static const LvRecord organisation_record = {
  "organisation", sizeof (LvOrganisation), .label = N_ ("Organisation"),
  FIELDS (
    FIELD (LvOrganisation, "min-divisions", INT, min_divisions, DECISIVE,
           .label = N_ ("Least Divisions in an army")),
    FIELD (LvOrganisation, "min-units", INT, min_units, DECISIVE,
           .label = N_ ("Least units in a Division")),
    FIELD (LvOrganisation, "standing", STANDING, standing, 0),
    FIELD (LvOrganisation, "units", SELECTOR, units, DECISIVE,
           .label = N_ ("What counts as a unit"), .blank = N_ ("Everything, Generals too")),
    FIELD (LvOrganisation, "spent-if", CONDITION, spent_if, DECISIVE, .refers = &lv_setting_record,
           .label = N_ ("Count the points spent"),
           .hint = N_ ("Otherwise “one per so many points” counts the agreed limit")),
    FIELD (LvOrganisation, "round-up-if", CONDITION, round_up_if, DECISIVE,
           .refers = &lv_setting_record,
           .label = N_ ("Round up"), .hint = N_ ("Otherwise “one per so many” rounds down")),
    FIELD (LvOrganisation, "brigades", BOOLEAN, brigades, 0,
           .label = N_ ("Units may name a brigade"))),
};

const LvRecord lv_allowance_record = {
  "allowance", sizeof (LvAllowance), .flags = ENTRY_FLAGS, .add_label = N_ ("Add Limit"),
  .id_prefix = "too-many-", .prepare = lv_allowance_prepare,
  FIELDS (
    RULE_ENTRY_FIELDS (.label = N_ ("Advice"),
                       .hint = N_ ("What a player who is over the limit is told to do")),
    FIELD (LvAllowance, "counts", ENUM, counts, DECISIVE, NICKS ("units", "divisions"),
           .label = N_ ("Allow one of these"), CHOICES (N_ ("Units"), N_ ("Divisions"))),
    FIELD (LvAllowance, "which", SELECTOR, which, DECISIVE,
           .label = N_ ("Which are limited"), .blank = N_ ("All")),
    FIELD (LvAllowance, "per", INT, per, REQUIRED | DECISIVE, .min = 1, .fallback = 1,
           .label = N_ ("For every")),
    FIELD (LvAllowance, "of", ENUM, of, DECISIVE, NICKS ("units", "divisions", "points"),
           .label = N_ ("Of these"),
           CHOICES (N_ ("Other units"), N_ ("Other Divisions"), N_ ("Points"))),
    FIELD (LvAllowance, "others", SELECTOR, others, DECISIVE, .applies = lv_allowance_counts_others,
           .label = N_ ("Which others count"), .blank = N_ ("All")),
    FIELD (LvAllowance, "one", TEXT, one, 0,
           .label = N_ ("One is called"), .hint = N_ ("For messages, such as “small unit”")),
    FIELD (LvAllowance, "many", TEXT, many, 0,
           .label = N_ ("Several are called")),
    FIELD (LvAllowance, "count-key", ID, count_key, LV_FIELD_NOT_COPIED),
    FIELD (LvAllowance, "allowed-key", ID, allowed_key, LV_FIELD_NOT_COPIED)),
};

const LvRecord lv_case_record = {
  "case", sizeof (LvCase), .add_label = N_ ("Add Case"), .dup_name = lv_case_dup_name,
  FIELDS (
    FIELD (LvCase, "divisions", SELECTOR, divisions, DECISIVE,
           .label = N_ ("For these Divisions"), .blank = N_ ("All")),
    FIELD (LvCase, "every-unit", SELECTOR, every_unit, DECISIVE,
           .label = N_ ("If every unit is"), .blank = N_ ("Anything")),
    FIELD (LvCase, "value", INT, value, REQUIRED | DECISIVE | LV_FIELD_SUMMARY,
           .min = -LV_MAX_PACK_NUMBER,
           .label = N_ ("The number is"))),
};

const LvRecord lv_number_record = {
  "number", sizeof (LvNumber),
  .flags = LV_RECORD_ENTRY | LV_RECORD_UNIQUE | LV_RECORD_ID_IS_JSON_KEY,
  .add_label = N_ ("Add Number"),
  FIELDS (
    RULE_ENTRY_FIELDS (.label = N_ ("Explanation")),
    FIELD (LvNumber, "scope", ENUM, scope, DECISIVE, NICKS ("army", "division"),
           .label = N_ ("Worked out for"), CHOICES (N_ ("The army"), N_ ("Each Division"))),
    FIELD (LvNumber, "kind", ENUM, kind, REQUIRED | DECISIVE,
           NICKS ("share", "per-points", "divisions", "cases"),
           .label = N_ ("Worked out as"), CHOICES (N_ ("A share of the units"),
           N_ ("One per so many points"), N_ ("Divisions with enough units"),
           N_ ("The first case that fits"))),
    FIELD (LvNumber, "modifier", BOOLEAN, modifier, 0,
           .label = N_ ("Shown with its sign"), .hint = N_ ("As a modifier to a roll, such as +1")),
    FIELD (LvNumber, "units", SELECTOR, units, DECISIVE, .applies = lv_number_counts_units,
           .label = N_ ("Which units count"), .blank = N_ ("All")),
    FIELD (LvNumber, "divisions", SELECTOR, divisions, DECISIVE,
           .applies = lv_number_counts_divisions,
           .label = N_ ("Which Divisions count"), .blank = N_ ("All")),
    FIELD (LvNumber, "share", SHARE, share, DECISIVE, .applies = lv_number_is_share,
           .label = N_ ("Share"), .hint = N_ ("A fraction, such as 1/2")),
    FIELD (LvNumber, "rounding", ENUM, rounding, DECISIVE, NICKS ("down", "up", "over"),
           .applies = lv_number_is_share,
           .label = N_ ("Rounding"),
           CHOICES (N_ ("Round down"), N_ ("Round up"), N_ ("The next whole number above"))),
    FIELD (LvNumber, "per", INT, per, DECISIVE, .min = 1, .fallback = 1, .applies = lv_number_has_per,
           .label = N_ ("How many"),
           .hint = N_ ("The points for each one, or the units that are enough")),
    FIELD (LvNumber, "at-least-one-if", CONDITION, at_least_one_if, DECISIVE,
           .refers = &lv_setting_record,
           .label = N_ ("At least one")),
    FIELD (LvNumber, "case", RECORDS, cases, DECISIVE | ORDERED, &lv_case_record,
           .applies = lv_number_has_cases,
           .label = N_ ("Cases"))),
};

const LvRecord lv_battle_record = {
  "battle", sizeof (LvBattle), .flags = ENTRY_FLAGS, .add_label = N_ ("Add Battle Type"),
  FIELDS (
    RULE_ENTRY_FIELDS (.label = N_ ("Reminder text")),
    FIELD (LvBattle, "roll", TEXT, roll, 0,
           .label = N_ ("Die roll")),
    FIELD (LvBattle, "at-least", SHARE, at_least, DECISIVE,
           .label = N_ ("Least in reserve"), .hint = N_ ("A share of the units, such as 1/2"),
           .blank = N_ ("No limit")),
    FIELD (LvBattle, "at-most", SHARE, at_most, DECISIVE,
           .label = N_ ("Most in reserve"), .blank = N_ ("No limit"))),
};

static const LvRecord reserves_record = {
  "reserves", sizeof (LvReserveRules), .label = N_ ("Reserves"),
  FIELDS (
    FIELD (LvReserveRules, "units", SELECTOR, units, DECISIVE,
           .label = N_ ("Which units count"), .blank = N_ ("All")),
    FIELD (LvReserveRules, "flank-if", CONDITION, flank_if, DECISIVE, .refers = &lv_setting_record,
           .label = N_ ("A flank march is part of the reserve")),
    FIELD (LvReserveRules, "flank-number", ID, flank_number, 0, .refers = &lv_number_record,
           .label = N_ ("Flank marches are modified by"), .blank = N_ ("Nothing")),
    FIELD (LvReserveRules, "battle", RECORDS, battles, DECISIVE, &lv_battle_record,
           .label = N_ ("Battle Types"))),
};

static const LvRecord activation_record = {
  "activation", sizeof (LvActivationRules), .label = N_ ("Activation"),
  FIELDS (
    FIELD (LvActivationRules, "stat", ID, stat, DECISIVE, .refers = &lv_stat_record,
           .label = N_ ("A die of the pool must meet"), .blank = N_ ("No dice pool")),
    FIELD (LvActivationRules, "commanders-if", CONDITION, commanders_if, DECISIVE,
           .refers = &lv_setting_record,
           .label = N_ ("Commanders add dice"))),
};

const LvRecord lv_reminder_record = {
  "reminder", sizeof (LvReminder), .add_label = N_ ("Add Reminder"),
  .dup_name = lv_reminder_dup_name, .prepare = lv_reminder_prepare,
  FIELDS (
    FIELD (LvReminder, "title", TEXT, title, REQUIRED | KEY,
           .label = N_ ("Title")),
    FIELD (LvReminder, "units", SELECTOR, units, 0,
           .label = N_ ("For lists that have"), .blank = N_ ("Anything")),
    FIELD (LvReminder, "option", CONDITION, option, 0, .refers = &lv_option_record,
           .label = N_ ("Printed"), .blank = N_ ("Always")),
    FIELD (LvReminder, "standing", STANDING, standing, 0),
    FIELD (LvReminder, "text", BODY, text, LV_FIELD_SUMMARY,
           .label = N_ ("Text"))),
};

static const LvRecord track_record = {
  "track", sizeof (LvTrack), .add_label = N_ ("Add Boxes"),
  .dup_name = lv_track_dup_name, .prepare = lv_track_prepare,
  FIELDS (
    FIELD (LvTrack, "title", TEXT, title, REQUIRED | KEY,
           .label = N_ ("Title")),
    FIELD (LvTrack, "stat", ID, stat, 0, .refers = &lv_stat_record,
           .label = N_ ("As many as the unit has of"), .blank = N_ ("None"))),
};

const LvRecord lv_word_record = {
  "word", sizeof (LvWord), .most = LV_MAX_PACK_WORDS, .add_label = N_ ("Add Word"),
  .dup_name = lv_word_dup_name, .prepare = lv_word_prepare,
  FIELDS (
    FIELD (LvWord, "text", TEXT, text, REQUIRED | KEY | LV_FIELD_UNTRANSLATED,
           .label = N_ ("Players type"),
           .hint = N_ ("Put commas between spellings. “6|9 pdr” stands for “6 pdr” and “9 pdr”.")),
    FIELD (LvWord, "armies", IDS, armies, KEY, .refers = &lv_army_record,
           .label = N_ ("Only in the lists of"), .blank = N_ ("All armies")),
    FIELD (LvWord, "types", IDS, types, ORDERED, .refers = &lv_unit_type_record,
           .label = N_ ("Means the unit type"),
           .hint = N_ ("Of several, the first that you tick is the usual one"), .blank = N_ ("None")),
    FIELD (LvWord, "also", IDS, also, 0, .refers = &lv_unit_type_record,
           .label = N_ ("Can also be"), .hint = N_ ("Only when another word on the line says so"),
           .blank = N_ ("None")),
    FIELD (LvWord, "grades", IDS, grades, ORDERED, .refers = &lv_grade_record,
           .label = N_ ("Means the grade"), .hint = N_ ("Unless the list gives one"),
           .blank = N_ ("None")),
    FIELD (LvWord, "size", ID, size, 0, .refers = &lv_size_record,
           .label = N_ ("Means the size"), .blank = N_ ("None")),
    FIELD (LvWord, "upgrades", IDS, upgrades, 0, .refers = &lv_upgrade_record,
           .label = N_ ("Means the upgrade"), .blank = N_ ("None")),
    FIELD (LvWord, "divisions", IDS, divisions, ORDERED, .refers = &lv_division_type_record,
           .label = N_ ("In a heading, means the Division"), .blank = N_ ("None")),
    FIELD (LvWord, "army", ID, army, 0, .refers = &lv_army_record,
           .label = N_ ("Names the army"), .blank = N_ ("None")),
    FIELD (LvWord, "role", ENUM, role, 0, NICKS ("plain", "qualifier", "unit", "part", "strength",
           "bases", "formation", "general", "commander"),
           .label = N_ ("Use in a list"), CHOICES (N_ ("Only what is set above"),
           N_ ("Narrows a type, like “heavy”"),
           N_ ("Counts units, like “battalion”"), N_ ("Part of a unit, like “squadron”"),
           N_ ("A strength, like “men”"), N_ ("A size, like “bases”"),
           N_ ("Heads a formation, like “brigade”"), N_ ("Comes before a General’s name"),
           N_ ("Comes before the commander’s name")))),
};

static const LvRecord phrase_record = {
  "phrase", sizeof (LvPhrase), .label = N_ ("Translation"), .most = G_MAXUINT,
  FIELDS (
    FIELD (LvPhrase, "for", TEXT, source, REQUIRED | KEY),
    FIELD (LvPhrase, "text", BODY, text, REQUIRED)),
};

static const LvRecord translation_record = {
  "translation", sizeof (LvTranslation), .label = N_ ("Translation"),
  FIELDS (
    FIELD (LvTranslation, "language", ID, language, REQUIRED | KEY),
    FIELD (LvTranslation, "credit", TEXT, credit, 0),
    FIELD (LvTranslation, "phrase", RECORDS, phrases, 0, &phrase_record)),
};

const LvRecord lv_pack_record = {
  "pack", sizeof (LvPack), .dup_name = lv_pack_dup_name,
  FIELDS (
    FIELD (LvPack, "id", ID, id, REQUIRED),
    FIELD (LvPack, "game", ID, game, REQUIRED | DECISIVE),
    FIELD (LvPack, "version", TEXT, version, REQUIRED),
    FIELD (LvPack, "name", TEXT, name, REQUIRED | LV_FIELD_UNTRANSLATED,
           .label = N_ ("Name"), .hint = N_ ("Shown on every sheet that is checked with this pack")),
    FIELD (LvPack, "author", TEXT, author, 0,
           .label = N_ ("Author of the rules")),
    FIELD (LvPack, "url", TEXT, url, 0,
           .label = N_ ("Where to get the rules")),
    FIELD (LvPack, "edition", TEXT, edition, 0,
           .label = N_ ("Edition of the rules")),
    FIELD (LvPack, "earlier-edition", TEXT, earlier_edition, 0),
    FIELD (LvPack, "points", BOOLEAN, has_points, DECISIVE,
           .label = N_ ("Units cost points")),
    FIELD (LvPack, "setting", RECORDS, settings, DECISIVE, &lv_setting_record,
           .label = N_ ("Rulings"),
           .hint = N_ ("Where the rules are silent, these are our readings. Switch one off to read it the other way.")),
    FIELD (LvPack, "option", RECORDS, options, 0, &lv_option_record,
           .label = N_ ("Optional Rules"), .hint = N_ ("An event may switch these on")),
    FIELD (LvPack, "stat", RECORDS, stats, DECISIVE, &lv_stat_record,
           .label = N_ ("Profile Columns"),
           .hint = N_ ("What a sheet shows for each unit, such as its morale")),
    FIELD (LvPack, "grade", RECORDS, grades, DECISIVE, &lv_grade_record,
           .label = N_ ("Grades"), .hint = N_ ("From the worst troops to the best")),
    FIELD (LvPack, "size", RECORDS, sizes, DECISIVE, &lv_size_record,
           .label = N_ ("Sizes")),
    FIELD (LvPack, "unit-type", RECORDS, types, DECISIVE, &lv_unit_type_record,
           .label = N_ ("Unit Types")),
    FIELD (LvPack, "upgrade", RECORDS, upgrades, DECISIVE, &lv_upgrade_record,
           .label = N_ ("Upgrades")),
    FIELD (LvPack, "commander", RECORD, commander, DECISIVE, &officer_record),
    FIELD (LvPack, "general", RECORD, general, DECISIVE, &officer_record),
    FIELD (LvPack, "organisation", RECORD, organisation, DECISIVE, &organisation_record),
    FIELD (LvPack, "allowance", RECORDS, allowances, DECISIVE, &lv_allowance_record,
           .label = N_ ("Limits"),
           .hint = N_ ("One unit or Division for so many points, other units or other Divisions")),
    FIELD (LvPack, "number", RECORDS, numbers, DECISIVE, &lv_number_record,
           .label = N_ ("Numbers"),
           .hint = N_ ("Figures that follow from a list, such as when a Division breaks")),
    FIELD (LvPack, "reserves", RECORD, reserves, DECISIVE, &reserves_record),
    FIELD (LvPack, "activation", RECORD, activation, DECISIVE, &activation_record),
    FIELD (LvPack, "army", RECORDS, armies, DECISIVE, &lv_army_record,
           .label = N_ ("Armies")),
    FIELD (LvPack, "side", RECORDS, sides, LV_FIELD_EXTENSION, &side_record),
    FIELD (LvPack, "reminder", RECORDS, reminders, 0, &lv_reminder_record,
           .label = N_ ("Reminders"), .hint = N_ ("Lines of the printed quick reference")),
    FIELD (LvPack, "track", RECORDS, tracks, LV_FIELD_EXTENSION, &track_record,
           .label = N_ ("Boxes to Tick"), .hint = N_ ("Printed beside each unit, such as for its hits")),
    FIELD (LvPack, "word", RECORDS, words, LV_FIELD_EXTENSION | LV_FIELD_COUNTED, &lv_word_record,
           .label = N_ ("Words")),
    FIELD (LvPack, "translation", RECORDS, translations, 0, &translation_record)),
};

/* clang-format on */

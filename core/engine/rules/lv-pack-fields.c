#include "core/engine/rules/lv-pack-fields.h"

#define REQUIRED LV_FIELD_REQUIRED
#define DECISIVE LV_FIELD_DECISIVE
#define ORDERED LV_FIELD_ORDERED

/* clang-format off */

#define FIELD(Type, name, kind, member, ...) \
  { name, LV_FIELD_##kind, G_STRUCT_OFFSET (Type, member), __VA_ARGS__ }

#define CHILDREN(Type, name, member, child, flags) \
  FIELD (Type, name, RECORDS, member, flags, &(child))

/* Every struct with these fields begins with an LvEntry, so their offsets are the same in all. */
#define ENTRY_FIELDS \
  FIELD (LvEntry, "id", ID, id, REQUIRED | DECISIVE), \
  FIELD (LvEntry, "name", TEXT, name, REQUIRED), \
  FIELD (LvEntry, "standing", STANDING, standing, 0), \
  FIELD (LvEntry, "traits", IDS, traits, DECISIVE), \
  FIELD (LvEntry, "note", NOTE, note, 0), \
  CHILDREN (LvEntry, "value", values, lv_stat_value_record, DECISIVE)

#define ALIASES FIELD (LvEntry, "aliases", TEXT, aliases, 0)

#define RECORD(Type, name, ...) \
  { name, sizeof (Type), (const LvField[]) { __VA_ARGS__, { NULL } } }

#define NICKS(...) .nicks = (const char *const[]) { __VA_ARGS__, NULL }

const LvRecord lv_stat_value_record = RECORD (LvStatValue, "value",
  FIELD (LvStatValue, "stat", ID, stat, REQUIRED | DECISIVE),
  FIELD (LvStatValue, "is", TEXT, value, REQUIRED | DECISIVE));

const LvRecord lv_setting_record = RECORD (LvSetting, "setting", ENTRY_FIELDS,
  FIELD (LvSetting, "on", BOOLEAN, on, DECISIVE));

const LvRecord lv_option_record = RECORD (LvEntry, "option", ENTRY_FIELDS);

const LvRecord lv_stat_record = RECORD (LvStat, "stat", ENTRY_FIELDS,
  FIELD (LvStat, "kind", ENUM, kind, 0, NICKS ("number", "target", "text")));

const LvRecord lv_price_record = RECORD (LvPrice, "price",
  FIELD (LvPrice, "army", ID, army, DECISIVE),
  FIELD (LvPrice, "grade", ID, grade, DECISIVE),
  FIELD (LvPrice, "size", ID, size, DECISIVE),
  FIELD (LvPrice, "points", INT, points, REQUIRED | DECISIVE, .min = -LV_MAX_PACK_NUMBER),
  FIELD (LvPrice, "standing", STANDING, standing, 0));

const LvRecord lv_grade_record = RECORD (LvGrade, "grade", ENTRY_FIELDS, ALIASES,
  FIELD (LvGrade, "usual", BOOLEAN, usual, 0),
  FIELD (LvGrade, "falls-to", ID, falls_to, DECISIVE),
  FIELD (LvGrade, "falls-at", SHARE, falls_at, DECISIVE));

const LvRecord lv_size_record = RECORD (LvSize, "size", ENTRY_FIELDS, ALIASES,
  FIELD (LvSize, "bases", INT, bases, DECISIVE),
  FIELD (LvSize, "pricing", ENUM, pricing, DECISIVE, NICKS ("percent", "flat", "cells")),
  FIELD (LvSize, "amount", INT, amount, DECISIVE, .min = -LV_MAX_PACK_NUMBER),
  FIELD (LvSize, "price-standing", STANDING, price_standing, 0));

const LvRecord lv_unit_type_record = RECORD (LvUnitType, "unit-type", ENTRY_FIELDS, ALIASES,
  FIELD (LvUnitType, "symbol", ENUM, symbol, 0,
         NICKS ("other", "infantry", "light-infantry", "skirmishers", "engineers", "cavalry",
                "light-cavalry", "heavy-cavalry", "irregular-cavalry", "artillery",
                "heavy-artillery", "horse-artillery")),
  FIELD (LvUnitType, "bases", INT, bases, DECISIVE),
  FIELD (LvUnitType, "same-sizes", IDS, same_sizes, DECISIVE),
  CHILDREN (LvUnitType, "price", prices, lv_price_record, DECISIVE));

const LvRecord lv_upgrade_record = RECORD (LvUpgrade, "upgrade", ENTRY_FIELDS, ALIASES,
  FIELD (LvUpgrade, "types", IDS, types, DECISIVE),
  FIELD (LvUpgrade, "armies", IDS, armies, DECISIVE),
  CHILDREN (LvUpgrade, "price", prices, lv_price_record, DECISIVE));

static const LvRecord officer_record = RECORD (LvOfficer, "officer",
  FIELD (LvOfficer, "name", TEXT, name, 0),
  CHILDREN (LvOfficer, "price", prices, lv_price_record, DECISIVE));

const LvRecord lv_slot_record = RECORD (LvSlot, "slot",
  FIELD (LvSlot, "name", TEXT, name, 0),
  FIELD (LvSlot, "min", INT, min, DECISIVE),
  FIELD (LvSlot, "max", INT, max, DECISIVE, .fallback = LV_UNLIMITED),
  FIELD (LvSlot, "types", IDS, types, DECISIVE),
  FIELD (LvSlot, "grades", IDS, grades, DECISIVE),
  FIELD (LvSlot, "standing", STANDING, standing, 0),
  FIELD (LvSlot, "grades-standing", STANDING, grades_standing, 0),
  FIELD (LvSlot, "optional-if", CONDITION, optional_if, DECISIVE),
  FIELD (LvSlot, "extra-grades", IDS, extra_grades, DECISIVE),
  FIELD (LvSlot, "extra-if", CONDITION, extra_if, DECISIVE));

const LvRecord lv_division_type_record = RECORD (LvDivisionType, "division-type", ENTRY_FIELDS,
  FIELD (LvDivisionType, "max", INT, max, DECISIVE, .fallback = LV_UNLIMITED),
  CHILDREN (LvDivisionType, "slot", slots, lv_slot_record, DECISIVE));

const LvRecord lv_ally_record = RECORD (LvAlly, "ally",
  FIELD (LvAlly, "army", ID, army, REQUIRED | DECISIVE),
  FIELD (LvAlly, "max", INT, max, DECISIVE, .fallback = LV_UNLIMITED),
  FIELD (LvAlly, "standing", STANDING, standing, 0));

const LvRecord lv_army_record = RECORD (LvArmy, "army", ENTRY_FIELDS, ALIASES,
  CHILDREN (LvArmy, "division-type", divisions, lv_division_type_record, DECISIVE),
  CHILDREN (LvArmy, "ally", allies, lv_ally_record, DECISIVE));

static const LvRecord organisation_record = RECORD (LvOrganisation, "organisation",
  FIELD (LvOrganisation, "min-divisions", INT, min_divisions, DECISIVE),
  FIELD (LvOrganisation, "min-units", INT, min_units, DECISIVE),
  FIELD (LvOrganisation, "standing", STANDING, standing, 0),
  FIELD (LvOrganisation, "units", SELECTOR, units, DECISIVE),
  FIELD (LvOrganisation, "spent-if", CONDITION, spent_if, DECISIVE),
  FIELD (LvOrganisation, "round-up-if", CONDITION, round_up_if, DECISIVE),
  FIELD (LvOrganisation, "brigades", BOOLEAN, brigades, 0));

const LvRecord lv_allowance_record = RECORD (LvAllowance, "allowance", ENTRY_FIELDS,
  FIELD (LvAllowance, "counts", ENUM, counts, DECISIVE, NICKS ("units", "divisions")),
  FIELD (LvAllowance, "which", SELECTOR, which, DECISIVE),
  FIELD (LvAllowance, "per", INT, per, REQUIRED | DECISIVE, .min = 1, .fallback = 1),
  FIELD (LvAllowance, "of", ENUM, of, DECISIVE, NICKS ("units", "divisions", "points")),
  FIELD (LvAllowance, "others", SELECTOR, others, DECISIVE),
  FIELD (LvAllowance, "one", TEXT, one, 0),
  FIELD (LvAllowance, "many", TEXT, many, 0),
  FIELD (LvAllowance, "count-key", ID, count_key, 0),
  FIELD (LvAllowance, "allowed-key", ID, allowed_key, 0));

const LvRecord lv_case_record = RECORD (LvCase, "case",
  FIELD (LvCase, "divisions", SELECTOR, divisions, DECISIVE),
  FIELD (LvCase, "every-unit", SELECTOR, every_unit, DECISIVE),
  FIELD (LvCase, "value", INT, value, REQUIRED | DECISIVE, .min = -LV_MAX_PACK_NUMBER));

const LvRecord lv_number_record = RECORD (LvNumber, "number", ENTRY_FIELDS,
  FIELD (LvNumber, "scope", ENUM, scope, DECISIVE, NICKS ("army", "division")),
  FIELD (LvNumber, "kind", ENUM, kind, REQUIRED | DECISIVE,
         NICKS ("share", "per-points", "divisions", "cases")),
  FIELD (LvNumber, "modifier", BOOLEAN, modifier, 0),
  FIELD (LvNumber, "units", SELECTOR, units, DECISIVE),
  FIELD (LvNumber, "divisions", SELECTOR, divisions, DECISIVE),
  FIELD (LvNumber, "share", SHARE, share, DECISIVE),
  FIELD (LvNumber, "rounding", ENUM, rounding, DECISIVE, NICKS ("down", "up", "over")),
  FIELD (LvNumber, "per", INT, per, DECISIVE, .min = 1, .fallback = 1),
  FIELD (LvNumber, "at-least-one-if", CONDITION, at_least_one_if, DECISIVE),
  CHILDREN (LvNumber, "case", cases, lv_case_record, DECISIVE | ORDERED));

const LvRecord lv_battle_record = RECORD (LvBattle, "battle", ENTRY_FIELDS,
  FIELD (LvBattle, "roll", TEXT, roll, 0),
  FIELD (LvBattle, "at-least", SHARE, at_least, DECISIVE),
  FIELD (LvBattle, "at-most", SHARE, at_most, DECISIVE));

static const LvRecord reserves_record = RECORD (LvReserveRules, "reserves",
  FIELD (LvReserveRules, "units", SELECTOR, units, DECISIVE),
  FIELD (LvReserveRules, "flank-if", CONDITION, flank_if, DECISIVE),
  FIELD (LvReserveRules, "flank-number", ID, flank_number, 0),
  CHILDREN (LvReserveRules, "battle", battles, lv_battle_record, DECISIVE));

static const LvRecord activation_record = RECORD (LvActivationRules, "activation",
  FIELD (LvActivationRules, "stat", ID, stat, DECISIVE),
  FIELD (LvActivationRules, "commanders-if", CONDITION, commanders_if, DECISIVE));

const LvRecord lv_reminder_record = RECORD (LvReminder, "reminder",
  FIELD (LvReminder, "title", TEXT, title, REQUIRED),
  FIELD (LvReminder, "units", SELECTOR, units, 0),
  FIELD (LvReminder, "option", CONDITION, option, 0),
  FIELD (LvReminder, "standing", STANDING, standing, 0),
  FIELD (LvReminder, "text", BODY, text, 0));

const LvRecord lv_word_record = RECORD (LvWord, "word",
  FIELD (LvWord, "text", TEXT, text, REQUIRED),
  FIELD (LvWord, "armies", IDS, armies, 0),
  FIELD (LvWord, "types", IDS, types, 0),
  FIELD (LvWord, "also", IDS, also, 0),
  FIELD (LvWord, "grades", IDS, grades, 0),
  FIELD (LvWord, "size", ID, size, 0),
  FIELD (LvWord, "upgrades", IDS, upgrades, 0),
  FIELD (LvWord, "divisions", IDS, divisions, 0),
  FIELD (LvWord, "army", ID, army, 0),
  FIELD (LvWord, "role", ENUM, role, 0,
         NICKS ("plain", "unit", "part", "strength", "bases", "formation", "general",
                "commander")));

static const LvRecord phrase_record = RECORD (LvPhrase, "phrase",
  FIELD (LvPhrase, "for", TEXT, source, REQUIRED),
  FIELD (LvPhrase, "text", BODY, text, REQUIRED));

static const LvRecord translation_record = RECORD (LvTranslation, "translation",
  FIELD (LvTranslation, "language", ID, language, REQUIRED),
  FIELD (LvTranslation, "credit", TEXT, credit, 0),
  CHILDREN (LvTranslation, "phrase", phrases, phrase_record, 0));

const LvRecord lv_pack_record = RECORD (LvPack, "pack",
  FIELD (LvPack, "id", ID, id, REQUIRED),
  FIELD (LvPack, "game", ID, game, REQUIRED | DECISIVE),
  FIELD (LvPack, "version", TEXT, version, REQUIRED),
  FIELD (LvPack, "name", TEXT, name, REQUIRED),
  FIELD (LvPack, "author", TEXT, author, 0),
  FIELD (LvPack, "url", TEXT, url, 0),
  FIELD (LvPack, "edition", TEXT, edition, 0),
  FIELD (LvPack, "earlier-edition", TEXT, earlier_edition, 0),
  FIELD (LvPack, "points", BOOLEAN, has_points, DECISIVE),
  CHILDREN (LvPack, "setting", settings, lv_setting_record, DECISIVE),
  CHILDREN (LvPack, "option", options, lv_option_record, 0),
  CHILDREN (LvPack, "stat", stats, lv_stat_record, DECISIVE),
  CHILDREN (LvPack, "grade", grades, lv_grade_record, DECISIVE),
  CHILDREN (LvPack, "size", sizes, lv_size_record, DECISIVE),
  CHILDREN (LvPack, "unit-type", types, lv_unit_type_record, DECISIVE),
  CHILDREN (LvPack, "upgrade", upgrades, lv_upgrade_record, DECISIVE),
  FIELD (LvPack, "commander", RECORD, commander, DECISIVE, &officer_record),
  FIELD (LvPack, "general", RECORD, general, DECISIVE, &officer_record),
  FIELD (LvPack, "organisation", RECORD, organisation, DECISIVE, &organisation_record),
  CHILDREN (LvPack, "allowance", allowances, lv_allowance_record, DECISIVE),
  CHILDREN (LvPack, "number", numbers, lv_number_record, DECISIVE),
  FIELD (LvPack, "reserves", RECORD, reserves, DECISIVE, &reserves_record),
  FIELD (LvPack, "activation", RECORD, activation, DECISIVE, &activation_record),
  CHILDREN (LvPack, "army", armies, lv_army_record, DECISIVE),
  CHILDREN (LvPack, "reminder", reminders, lv_reminder_record, 0),
  CHILDREN (LvPack, "word", words, lv_word_record, LV_FIELD_EXTENSION),
  CHILDREN (LvPack, "translation", translations, translation_record, 0));

/* clang-format on */

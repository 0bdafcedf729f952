#pragma once

#include "core/engine/rules/lv-selector.h"
#include "core/engine/rules/lv-standing.h"

G_BEGIN_DECLS

/* A game's rules as data. lv-pack-fields.h describes each struct here field by field, and from that
 * one table a pack is read, written, copied, freed and fingerprinted.
 *
 * A sealed pack is immutable and may be shared between threads. To change one, lv_pack_copy() it,
 * change the copy and lv_pack_seal() that.
 *
 * Arrays are never NULL; an empty GStrv is. Names and sentences are in the pack's own language:
 * show them through lv_pack_text(). A *condition* is NULL (never), "yes", or the id of a setting,
 * which "!" negates; ask lv_pack_holds(). */

#define LV_MAX_PACK_BYTES ((gsize) 4 * 1024 * 1024)
#define LV_MAX_PACK_NUMBER 10000 /* of any price or count; keeps the totals within an int */
#define LV_MAX_PACK_TEXT 20000   /* bytes of any one value */
#define LV_MAX_PACK_ENTRIES 500  /* in any one list: armies, unit types, an army's Divisions... */
#define LV_MAX_PACK_GRADES 30    /* and as many sizes */
#define LV_MAX_PACK_PRICES 2000  /* of one unit type or upgrade */
#define LV_MAX_PACK_WORDS 5000
#define LV_MAX_SLOTS 64 /* in one Division type */
#define LV_UNLIMITED G_MAXINT

typedef struct
{
  int numerator;
  int denominator; /* 0 where no share is given */
} LvShare;

/* What everything with an id begins with. */
typedef struct
{
  char *id;
  char *name;
  char *aliases; /* what else players type for it, separated by commas */
  LvStanding standing;
  GStrv traits;
  char *note;        /* reminder text, or a setting's explanation */
  GPtrArray *values; /* LvStatValue */
} LvEntry;

/* A ruling that the user may turn the other way. */
typedef struct
{
  LvEntry entry;
  gboolean on;
} LvSetting;

typedef enum
{
  LV_STAT_NUMBER,
  LV_STAT_TARGET, /* a die roll to meet: shown as "4+", or "6" */
  LV_STAT_TEXT,
} LvStatKind;

/* A column of a unit's profile. Upgrades, types, sizes and grades give values, in that priority. */
typedef struct
{
  LvEntry entry;
  LvStatKind kind;
} LvStat;

typedef struct
{
  char *stat;
  char *value;
} LvStatValue;

typedef struct
{
  char *army;  /* NULL for every army without a row of its own */
  char *grade; /* NULL for Generals, the Commander and upgrades */
  char *size;  /* NULL for the default size, from which the others are worked out */
  int points;
  LvStanding standing;
} LvPrice;

typedef struct
{
  LvEntry entry;
  gboolean usual;   /* a new unit gets this grade where its slot allows */
  char *falls_to;   /* the grade that it counts as... */
  LvShare falls_at; /* ...while this share of its bases is disordered */
} LvGrade;

typedef enum
{
  LV_PRICING_PERCENT, /* `amount` per cent of the default size's price, halves rounded up */
  LV_PRICING_FLAT,    /* the default size's price plus `amount` */
  LV_PRICING_CELLS,   /* only where a price names this size; such a price wins in any mode */
} LvPricing;

typedef struct
{
  LvEntry entry;
  int bases;
  LvPricing pricing;
  int amount;
  LvStanding price_standing;
} LvSize;

typedef enum
{
  LV_SYMBOL_OTHER,
  LV_SYMBOL_INFANTRY,
  LV_SYMBOL_LIGHT_INFANTRY,
  LV_SYMBOL_SKIRMISHERS,
  LV_SYMBOL_ENGINEERS,
  LV_SYMBOL_CAVALRY,
  LV_SYMBOL_LIGHT_CAVALRY,
  LV_SYMBOL_HEAVY_CAVALRY,
  LV_SYMBOL_IRREGULAR_CAVALRY,
  LV_SYMBOL_ARTILLERY,
  LV_SYMBOL_HEAVY_ARTILLERY,
  LV_SYMBOL_HORSE_ARTILLERY,
} LvSymbol;

/* In a game with points, a type has just the grades that it has prices for. */
typedef struct
{
  LvEntry entry;
  LvSymbol symbol;
  int bases;         /* if not 0, the type comes only in the default size, with these bases */
  GStrv same_sizes;  /* sizes that are then read as the default, not refused */
  GPtrArray *prices; /* LvPrice */
} LvUnitType;

typedef struct
{
  LvEntry entry;
  GStrv types;
  GStrv armies;      /* NULL for all */
  GPtrArray *prices; /* LvPrice */
} LvUpgrade;

/* Generals, or the Army Commander. */
typedef struct
{
  char *name;
  GPtrArray *prices; /* LvPrice */
} LvOfficer;

typedef struct
{
  char *name; /* NULL to go by its types' names */
  int min;
  int max; /* or LV_UNLIMITED */
  GStrv types;
  GStrv grades;        /* NULL for all */
  LvStanding standing; /* of min, max and types */
  LvStanding grades_standing;
  char *optional_if;  /* condition: min is 0 */
  GStrv extra_grades; /* open too, while... */
  char *extra_if;     /* ...this condition holds */
} LvSlot;

typedef struct
{
  LvEntry entry;
  int max;          /* in one army, or LV_UNLIMITED */
  GPtrArray *slots; /* LvSlot */
} LvDivisionType;

typedef struct
{
  char *army;
  int max; /* Divisions, or LV_UNLIMITED */
  LvStanding standing;
} LvAlly;

typedef struct
{
  LvEntry entry;
  GPtrArray *divisions; /* LvDivisionType */
  GPtrArray *allies;    /* LvAlly */
} LvArmy;

/* Armies that fought together. An event draws them against the others where it can. */
typedef struct
{
  char *name;
  GStrv armies;
} LvArmySide;

/* What an army is made of, and how the other rules count. */
typedef struct
{
  int min_divisions;
  int min_units; /* in a Division */
  LvStanding standing;
  LvSelector *units; /* what counts as a unit; Generals do unless this leaves them out */
  char *spent_if;    /* condition: "per N points" counts the points spent, not the limit */
  char *round_up_if; /* condition: "per N" rounds up */
  gboolean brigades; /* units may name a brigade */
} LvOrganisation;

typedef enum
{
  LV_COUNT_UNITS,
  LV_COUNT_DIVISIONS,
  LV_COUNT_POINTS,
} LvCounted;

/* "One of these per N of those". The entry's id is the tag of its finding, its name heads the
 * counter ("Small units"), and its note is the way out. */
typedef struct
{
  LvEntry entry;
  LvCounted counts; /* units or Divisions */
  LvSelector *which;
  int per;
  LvCounted of;
  LvSelector *others; /* which units or Divisions earn it; those limited never do */
  char *one;          /* "small unit" */
  char *many;         /* "small units" */
  char *count_key;    /* JSON keys, or NULL */
  char *allowed_key;
} LvAllowance;

typedef enum
{
  LV_NUMBER_SHARE,      /* `share` of the `units`, by `rounding` */
  LV_NUMBER_PER_POINTS, /* one per `per` points */
  LV_NUMBER_DIVISIONS,  /* how many `divisions` have at least `per` of the `units` */
  LV_NUMBER_CASES,      /* the first of `cases` that fits the Division */
} LvNumberKind;

typedef enum
{
  LV_ROUND_DOWN,
  LV_ROUND_UP,
  LV_ROUND_OVER, /* the least whole number that is more */
} LvRounding;

typedef enum
{
  LV_SCOPE_ARMY,
  LV_SCOPE_DIVISION,
} LvScope;

typedef struct
{
  LvSelector *divisions;
  LvSelector *every_unit;
  int value;
} LvCase;

/* A number that follows from a list. The entry's id is its JSON key. */
typedef struct
{
  LvEntry entry;
  LvScope scope;
  LvNumberKind kind;
  gboolean modifier; /* shown with its sign */
  LvSelector *units;
  LvSelector *divisions;
  LvShare share;
  LvRounding rounding;
  int per;
  char *at_least_one_if; /* condition */
  GPtrArray *cases;      /* LvCase */
} LvNumber;

typedef struct
{
  LvEntry entry;
  char *roll;       /* the die roll that picks it: "1–2" */
  LvShare at_least; /* of the army's units, in reserve */
  LvShare at_most;
} LvBattle;

typedef struct
{
  LvSelector *units;  /* which units count, in the reserve and in the army */
  char *flank_if;     /* condition: a flank march is part of the reserve */
  char *flank_number; /* the id of the Division number that modifies a flank march */
  GPtrArray *battles; /* LvBattle; none in a game without reserves */
} LvReserveRules;

typedef struct
{
  char *stat;          /* what a die must meet; NULL in a game without a dice pool */
  char *commanders_if; /* condition: each General and the Commander add a die */
} LvActivationRules;

/* A line of the printed quick reference. */
typedef struct
{
  char *title;
  char *text;
  LvSelector *units; /* shown only to a list with such a unit */
  char *option;      /* shown only under this optional rule; with "!", only without it */
  LvStanding standing;
} LvReminder;

/* Boxes to tick on a unit's line of a sheet: as many as its value of `stat`, and a shaded one for
 * going beyond that. */
typedef struct
{
  char *title;
  char *stat;
} LvTrack;

/* What a word does in a typed list, besides naming the pack's entries. */
typedef enum
{
  LV_WORD_PLAIN,
  LV_WORD_QUALIFIER, /* narrows a type more often than it names one: "heavy" */
  LV_WORD_UNIT,      /* counted, it gives one unit each: "battalion" */
  LV_WORD_PART,      /* a unit has several: "squadron" */
  LV_WORD_STRENGTH,  /* follows a number that changes nothing: "men" */
  LV_WORD_BASES,     /* follows a unit's size in bases */
  LV_WORD_FORMATION, /* heads a Division, or a part of one: "brigade" */
  LV_WORD_GENERAL,   /* stands before an officer's name */
  LV_WORD_COMMANDER,
} LvWordRole;

/* Words that players type, and what they mean to the list reader. The words of one unit narrow each
 * other down: "Light" and "Dragoons" have only light cavalry in common. A word with no meaning at
 * all is known to be part of a name. */
typedef struct
{
  char *text;   /* its forms, with commas between; "6|9 pdr|pounder" is four forms */
  GStrv armies; /* in whose lists it has this meaning; NULL for all */
  GStrv types;  /* the unit types that it means by itself, the usual one first */
  GStrv also;   /* further types, which it means only if another word does too */
  GStrv grades; /* where the list gives none, the usual one first */
  char *size;
  GStrv upgrades;
  GStrv divisions; /* the Division types that it means in a heading */
  char *army;      /* the army that it names */
  LvWordRole role;
} LvWord;

typedef struct
{
  char *source;
  char *text;
} LvPhrase;

typedef struct
{
  char *language;     /* "fr" */
  char *credit;       /* who translated it */
  GPtrArray *phrases; /* LvPhrase */
} LvTranslation;

typedef struct
{
  char *id;
  char *game;
  char *version;
  char *name;
  char *author;
  char *url;
  char *edition;         /* of the rules: what LV_STANDING_PUBLISHED refers to */
  char *earlier_edition; /* what LV_STANDING_EARLIER refers to */
  gboolean has_points;

  GPtrArray *settings; /* LvSetting */
  GPtrArray *options;  /* LvEntry: optional rules that an event may switch on */
  GPtrArray *stats;    /* LvStat */
  GPtrArray *grades;   /* LvGrade, worst first */
  GPtrArray *sizes;    /* LvSize; always has LV_DEFAULT_SIZE */
  GPtrArray *types;    /* LvUnitType */
  GPtrArray *upgrades; /* LvUpgrade */
  LvOfficer *commander;
  LvOfficer *general;
  LvOrganisation *organisation;
  GPtrArray *allowances; /* LvAllowance */
  GPtrArray *numbers;    /* LvNumber */
  LvReserveRules *reserves;
  LvActivationRules *activation;
  GPtrArray *armies;       /* LvArmy */
  GPtrArray *sides;        /* LvArmySide */
  GPtrArray *reminders;    /* LvReminder */
  GPtrArray *tracks;       /* LvTrack */
  GPtrArray *words;        /* LvWord; with none, see lv_pack_with_words() */
  GPtrArray *translations; /* LvTranslation */

  /* Set by lv_pack_seal(). */
  char *fingerprint;   /* of the values that decide verdicts and numbers */
  GHashTable *phrases; /* source text to the user's language */
} LvPack;

/* Both give an unsealed pack. A new one has only the default size. */
LvPack *lv_pack_new (const char *id, const char *game, const char *name);
LvPack *lv_pack_copy (const LvPack *self);
void lv_pack_seal (LvPack *self);

LvPack *lv_pack_ref (const LvPack *self);
void lv_pack_unref (LvPack *self);

/* The element with @id of an array of entries (types, grades, an army's Divisions...), or NULL. */
gpointer lv_entries_find (const GPtrArray *entries, const char *id);

/* The side of the army with the id @army, or NULL. */
const LvArmySide *lv_pack_find_side (const LvPack *self, const char *army);

const LvSize *lv_pack_get_default_size (const LvPack *self);

/* @text, one of the pack's names or sentences, in the user's language. NULL gives NULL. */
const char *lv_pack_text (const LvPack *self, const char *text);

/* The name of @entry, any struct that begins with an LvEntry, in the user's language. */
const char *lv_pack_name (const LvPack *self, gconstpointer entry);

/* The name of the entry with @id, or @id itself if there is none. */
const char *lv_pack_get_entry_name (const LvPack *self, const GPtrArray *entries, const char *id);

/* "321 Fast Play Napoleonic Rules 5.1" */
char *lv_pack_dup_title (const LvPack *self);

/* As lv_standing_get_label(), but naming the edition: "rules 5.1". */
char *lv_pack_dup_standing_label (const LvPack *self, LvStanding standing);

/* @share of @whole, in whole numbers; 0 where no share is given. */
int lv_share_of (LvShare share, int whole, LvRounding rounding);

gboolean lv_pack_holds (const LvPack *self, const char *condition);

/* The standing of the setting that @condition names, or LV_STANDING_PUBLISHED. */
LvStanding lv_pack_get_condition_standing (const LvPack *self, const char *condition);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvPack, lv_pack_unref)

G_END_DECLS

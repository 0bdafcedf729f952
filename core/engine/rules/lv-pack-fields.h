#pragma once

#include "core/engine/rules/lv-pack.h"

G_BEGIN_DECLS

/* The shape of each struct of lv-pack.h, as tables. A field's name is its XML attribute; a record's
 * name is its XML element. Labels are marked for translation, but not yet translated. */

typedef enum
{
  LV_FIELD_ID,        /* char *, one word */
  LV_FIELD_IDS,       /* GStrv */
  LV_FIELD_CONDITION, /* char * */
  LV_FIELD_TEXT,      /* char * */
  LV_FIELD_BODY,      /* char *, the element's own text */
  LV_FIELD_NOTE,      /* char *, the text of a child element */
  LV_FIELD_INT,       /* int, from `min` to LV_MAX_PACK_NUMBER; `fallback` if absent */
  LV_FIELD_BOOLEAN,
  LV_FIELD_ENUM, /* an index into `nicks` */
  LV_FIELD_STANDING,
  LV_FIELD_SHARE,
  LV_FIELD_SELECTOR,
  LV_FIELD_RECORD,  /* a pointer to a `record`, never NULL */
  LV_FIELD_RECORDS, /* a GPtrArray of them */
} LvFieldKind;

typedef enum
{
  LV_FIELD_REQUIRED = 1 << 0,
  LV_FIELD_DECISIVE = 1 << 1,   /* part of the fingerprint */
  LV_FIELD_ORDERED = 1 << 2,    /* the order of its records or ids matters */
  LV_FIELD_EXTENSION = 1 << 3,  /* its records are in a namespace, which older readers pass over */
  LV_FIELD_KEY = 1 << 4,        /* tells the record from its siblings */
  LV_FIELD_ESSENTIAL = 1 << 5,  /* the record is removed with the last entry that this refers to */
  LV_FIELD_SOLE = 1 << 6,       /* the record's only value, shown in place of the record */
  LV_FIELD_NOT_COPIED = 1 << 7, /* a duplicate of the record starts without it */
  LV_FIELD_UNTRANSLATED = 1 << 8, /* text that the pack's translations do not cover */
  LV_FIELD_COUNTED = 1 << 9,      /* changes to its records are counted, not listed */
  LV_FIELD_SUMMARY = 1 << 10,     /* shown under the record's name in a list */
  LV_FIELD_IN_ROW = 1 << 11,      /* can be changed in the record's row of a list */
} LvFieldFlags;

typedef enum
{
  LV_RECORD_ENTRY = 1 << 0,          /* its struct begins with an LvEntry */
  LV_RECORD_UNIQUE = 1 << 1,         /* siblings may not have the same key */
  LV_RECORD_SHARED_KEYS = 1 << 2,    /* siblings often do, and differ in their values */
  LV_RECORD_CELL = 1 << 3,           /* one value in a grid or in its parent's form */
  LV_RECORD_GRADED_PRICES = 1 << 4,  /* its prices are by grade and size */
  LV_RECORD_ID_IS_JSON_KEY = 1 << 5, /* of a report */
  LV_RECORD_PRICE = 1 << 6,          /* its struct is an LvPrice */
  LV_RECORD_OVERVIEW = 1 << 7,       /* its page shows, and its tick confirms, all that it holds */
} LvRecordFlags;

/* The hooks of fields and records. @item is the record's struct. */

/* Whether a field has any effect, given the record's other fields. */
typedef gboolean LvAppliesFunc (const LvPack *pack, gconstpointer item);

/* The record's name for people; @index is its position among its siblings. */
typedef char *LvNameFunc (const LvPack *pack, gconstpointer item, guint index);

/* Fills in a record that the user is adding, from the name or id that they gave. */
typedef void LvPrepareFunc (const LvPack *pack, gpointer item, const char *name);

/* Whether lists of @army can use the record; in @grade, unless that is NULL. */
typedef gboolean LvIsUsedFunc (const LvPack *pack, gconstpointer item, const LvArmy *army,
                               const LvGrade *grade);

typedef struct LvRecord LvRecord;

typedef struct
{
  const char *name; /* NULL ends a table */
  LvFieldKind kind;
  gsize offset;
  LvFieldFlags flags;
  const LvRecord *record;
  const char *const *nicks;
  int min;
  int fallback;

  const LvRecord *refers;   /* the entries whose ids it holds, or NULL */
  const char *standing;     /* the field with its standing, if not "standing" */
  const char *cleared_with; /* a field that is cleared too when the entry referred to is removed */
  LvAppliesFunc *applies;   /* NULL for always */

  const char *label;          /* NULL if it is not edited in a form */
  const char *hint;           /* or NULL */
  const char *blank;          /* what it means to leave it empty, or NULL */
  const char *const *choices; /* a label for each of `nicks` */
} LvField;

struct LvRecord
{
  const char *name;
  gsize size;
  const LvField *fields;
  LvRecordFlags flags;
  guint most;             /* siblings in a valid pack; 0 for LV_MAX_PACK_ENTRIES */
  guint most_read;        /* siblings that are read from a file; 0 for the reader's own limit */
  const char *id_prefix;  /* of a new entry's id, or NULL */
  LvStanding unconfirmed; /* its standing when the user takes a confirmation back */

  const char *label;     /* its name, if it is no entry and has no `dup_name` */
  const char *add_label; /* NULL if the user does not add it from a list */

  const char *none_to_add; /* if its key refers to entries: shown when none is left to pick */

  /* Each may be NULL. */
  LvNameFunc *dup_name;
  LvNameFunc *dup_summary; /* in place of an LV_FIELD_SUMMARY */
  LvPrepareFunc *prepare;
  LvIsUsedFunc *is_used;
};

extern const LvRecord lv_pack_record, lv_setting_record, lv_option_record, lv_stat_record,
    lv_stat_value_record, lv_price_record, lv_grade_record, lv_size_record, lv_unit_type_record,
    lv_upgrade_record, lv_slot_record, lv_division_type_record, lv_ally_record, lv_army_record,
    lv_allowance_record, lv_number_record, lv_case_record, lv_battle_record, lv_reminder_record,
    lv_word_record;

/* The member of @data that @field describes. */
#define LV_FIELD(type, data, field) G_STRUCT_MEMBER (type, data, (field)->offset)

/* A struct with every field at its default. Its parent's array takes it over; free one that has
 * no parent with lv_record_free(). */
gpointer lv_record_new (const LvRecord *record);
gpointer lv_record_copy (const LvRecord *record, gconstpointer data);
void lv_record_free (const LvRecord *record, gpointer data);

/* The same on memory that the caller owns, which must start zeroed. */
void lv_record_init (const LvRecord *record, gpointer data);
void lv_record_init_copy (const LvRecord *record, gpointer data, gconstpointer source);
void lv_record_clear (const LvRecord *record, gpointer data);

/* Removes and frees one element of an LV_FIELD_RECORDS array, which has no free function. */
void lv_records_remove (const LvRecord *record, GPtrArray *records, guint index);

const LvField *lv_record_find_field (const LvRecord *record, const char *name);

/* The first field with @flag, or NULL. */
const LvField *lv_record_find_flagged_field (const LvRecord *record, LvFieldFlags flag);

/* A field that holds no records, to and from its form in a file. NULL stands for the default. */
char *lv_field_dup_text (const LvField *field, gconstpointer data);
gboolean lv_field_set_text (const LvField *field, gpointer data, const char *text, GError **error);

/* Twelve hex digits that change with any decisive field, and with nothing else. */
char *lv_record_dup_fingerprint (const LvRecord *record, gconstpointer data);

G_END_DECLS

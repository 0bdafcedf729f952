#pragma once

#include "core/engine/rules/lv-pack.h"

G_BEGIN_DECLS

/* The shape of each struct of lv-pack.h, as tables. A field's name is its XML attribute; a record's
 * name is its XML element. */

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
  LV_FIELD_DECISIVE = 1 << 1,  /* part of the fingerprint */
  LV_FIELD_ORDERED = 1 << 2,   /* the order of its records is decisive too */
  LV_FIELD_EXTENSION = 1 << 3, /* its records are in a namespace, which older readers pass over */
} LvFieldFlags;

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
} LvField;

struct LvRecord
{
  const char *name;
  gsize size;
  const LvField *fields;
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

/* A field that holds no records, to and from its form in a file. NULL stands for the default. */
char *lv_field_dup_text (const LvField *field, gconstpointer data);
gboolean lv_field_set_text (const LvField *field, gpointer data, const char *text, GError **error);

/* Twelve hex digits that change with any decisive field, and with nothing else. */
char *lv_record_dup_fingerprint (const LvRecord *record, gconstpointer data);

G_END_DECLS

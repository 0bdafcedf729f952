#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-pack-fields.h"

/* What can be done with any of a pack's structs, given its table from lv-pack-fields.c. */

#define FINGERPRINT_LENGTH 12

static const char *const standing_nicks[] = {
  [LV_STANDING_PROVISIONAL] = "provisional",
  [LV_STANDING_RULING] = "ruling",
  [LV_STANDING_HOUSE] = "house",
  [LV_STANDING_USER] = "user",
  [LV_STANDING_EARLIER] = "earlier",
  [LV_STANDING_PUBLISHED] = "published",
  NULL,
};

static const char *const boolean_nicks[] = { "no", "yes", NULL };

static const char *const *
get_nicks (const LvField *field)
{
  if (field->kind == LV_FIELD_STANDING)
    return standing_nicks;
  return field->kind == LV_FIELD_BOOLEAN ? boolean_nicks : field->nicks;
}

/* Frees what the field holds and puts its default there. Records are left NULL. */
static void
reset_field (const LvField *field, gpointer data)
{
  switch (field->kind)
    {
    case LV_FIELD_ID:
    case LV_FIELD_CONDITION:
    case LV_FIELD_TEXT:
    case LV_FIELD_BODY:
    case LV_FIELD_NOTE:
      g_clear_pointer (&LV_FIELD (char *, data, field), g_free);
      break;
    case LV_FIELD_IDS:
      g_clear_pointer (&LV_FIELD (GStrv, data, field), g_strfreev);
      break;
    case LV_FIELD_INT:
    case LV_FIELD_BOOLEAN:
    case LV_FIELD_ENUM:
    case LV_FIELD_STANDING:
      LV_FIELD (int, data, field) = field->fallback;
      break;
    case LV_FIELD_SHARE:
      LV_FIELD (LvShare, data, field) = (LvShare){ 0, 0 };
      break;
    case LV_FIELD_SELECTOR:
      g_clear_pointer (&LV_FIELD (LvSelector *, data, field), lv_selector_unref);
      break;
    case LV_FIELD_RECORD:
      lv_record_free (field->record, g_steal_pointer (&LV_FIELD (gpointer, data, field)));
      break;
    case LV_FIELD_RECORDS:
      {
        g_autoptr (GPtrArray) records = g_steal_pointer (&LV_FIELD (GPtrArray *, data, field));

        for (guint i = 0; records != NULL && i < records->len; i++)
          lv_record_free (field->record, records->pdata[i]);
        break;
      }
    }
}

static void
copy_field (const LvField *field, gpointer data, gconstpointer source)
{
  switch (field->kind)
    {
    case LV_FIELD_ID:
    case LV_FIELD_CONDITION:
    case LV_FIELD_TEXT:
    case LV_FIELD_BODY:
    case LV_FIELD_NOTE:
      LV_FIELD (char *, data, field) = g_strdup (LV_FIELD (char *, source, field));
      break;
    case LV_FIELD_IDS:
      LV_FIELD (GStrv, data, field) = g_strdupv (LV_FIELD (GStrv, source, field));
      break;
    case LV_FIELD_INT:
    case LV_FIELD_BOOLEAN:
    case LV_FIELD_ENUM:
    case LV_FIELD_STANDING:
      LV_FIELD (int, data, field) = LV_FIELD (int, source, field);
      break;
    case LV_FIELD_SHARE:
      LV_FIELD (LvShare, data, field) = LV_FIELD (LvShare, source, field);
      break;
    case LV_FIELD_SELECTOR:
      if (LV_FIELD (LvSelector *, source, field) != NULL)
        LV_FIELD (LvSelector *, data, field) =
            lv_selector_ref (LV_FIELD (LvSelector *, source, field));
      break;
    case LV_FIELD_RECORD:
      LV_FIELD (gpointer, data, field) =
          lv_record_copy (field->record, LV_FIELD (gpointer, source, field));
      break;
    case LV_FIELD_RECORDS:
      {
        const GPtrArray *records = LV_FIELD (GPtrArray *, source, field);
        GPtrArray *copies = g_ptr_array_sized_new (records->len);

        for (guint i = 0; i < records->len; i++)
          g_ptr_array_add (copies, lv_record_copy (field->record, records->pdata[i]));
        LV_FIELD (GPtrArray *, data, field) = copies;
        break;
      }
    }
}

void
lv_record_init (const LvRecord *record, gpointer data)
{
  for (const LvField *field = record->fields; field->name != NULL; field++)
    {
      if (field->kind == LV_FIELD_RECORD)
        LV_FIELD (gpointer, data, field) = lv_record_new (field->record);
      else if (field->kind == LV_FIELD_RECORDS)
        LV_FIELD (GPtrArray *, data, field) = g_ptr_array_new ();
      else
        reset_field (field, data);
    }
}

void
lv_record_init_copy (const LvRecord *record, gpointer data, gconstpointer source)
{
  for (const LvField *field = record->fields; field->name != NULL; field++)
    copy_field (field, data, source);
}

void
lv_record_clear (const LvRecord *record, gpointer data)
{
  for (const LvField *field = record->fields; field->name != NULL; field++)
    reset_field (field, data);
}

gpointer
lv_record_new (const LvRecord *record)
{
  gpointer data = g_malloc0 (record->size);

  lv_record_init (record, data);
  return data;
}

gpointer
lv_record_copy (const LvRecord *record, gconstpointer data)
{
  gpointer copy = g_malloc0 (record->size);

  lv_record_init_copy (record, copy, data);
  return copy;
}

void
lv_record_free (const LvRecord *record, gpointer data)
{
  if (data != NULL)
    lv_record_clear (record, data);
  g_free (data);
}

void
lv_records_remove (const LvRecord *record, GPtrArray *records, guint index)
{
  lv_record_free (record, g_ptr_array_steal_index (records, index));
}

const LvField *
lv_record_find_field (const LvRecord *record, const char *name)
{
  for (const LvField *field = record->fields; field->name != NULL; field++)
    if (g_str_equal (field->name, name))
      return field;
  return NULL;
}

const LvField *
lv_record_find_flagged_field (const LvRecord *record, LvFieldFlags flag)
{
  for (const LvField *field = record->fields; field->name != NULL; field++)
    if (field->flags & flag)
      return field;
  return NULL;
}

char *
lv_field_dup_text (const LvField *field, gconstpointer data)
{
  gboolean always = (field->flags & LV_FIELD_REQUIRED) != 0 || field->kind == LV_FIELD_STANDING;

  switch (field->kind)
    {
    case LV_FIELD_ID:
    case LV_FIELD_CONDITION:
    case LV_FIELD_TEXT:
      return lv_text_clean_line (LV_FIELD (char *, data, field));
    case LV_FIELD_BODY:
    case LV_FIELD_NOTE:
      return lv_text_clean_paragraphs (LV_FIELD (char *, data, field));
    case LV_FIELD_IDS:
      {
        GStrv ids = LV_FIELD (GStrv, data, field);
        return ids != NULL && ids[0] != NULL ? g_strjoinv (" ", ids) : NULL;
      }
    case LV_FIELD_INT:
    case LV_FIELD_BOOLEAN:
    case LV_FIELD_ENUM:
    case LV_FIELD_STANDING:
      {
        int value = LV_FIELD (int, data, field);

        if (value == field->fallback && !always)
          return NULL;
        return field->kind == LV_FIELD_INT ? g_strdup_printf ("%d", value)
                                           : g_strdup (get_nicks (field)[value]);
      }
    case LV_FIELD_SHARE:
      {
        LvShare share = LV_FIELD (LvShare, data, field);
        return share.denominator != 0
                   ? g_strdup_printf ("%d/%d", share.numerator, share.denominator)
                   : NULL;
      }
    case LV_FIELD_SELECTOR:
      {
        const LvSelector *selector = LV_FIELD (LvSelector *, data, field);
        return selector != NULL ? lv_text_clean_line (selector->text) : NULL;
      }
    case LV_FIELD_RECORD:
    case LV_FIELD_RECORDS:
      break;
    }
  g_return_val_if_reached (NULL);
}

static gboolean
check_id (const char *id, GError **error)
{
  return lv_is_pack_id (id)
         || lv_fail (error, LV_ERROR_INVALID, 0,
                     _ ("“%s” cannot be an id, which is one word without any of ! | @ : ,"), id);
}

static gboolean
parse_nick (const LvField *field, const char *text, int *out, GError **error)
{
  const char *const *nicks = get_nicks (field);

  for (int i = 0; nicks[i] != NULL; i++)
    if (g_str_equal (nicks[i], text))
      {
        *out = i;
        return TRUE;
      }

  g_autofree char *choices = lv_text_join_or (nicks);
  return lv_fail (error, LV_ERROR_INVALID, 0, _ ("“%s” should be %s."), text, choices);
}

static gboolean
parse_share (const char *text, LvShare *out, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "/", 2);

  return (lv_text_to_int (parts[0], 0, LV_MAX_PACK_NUMBER, &out->numerator)
          && lv_text_to_int (parts[1], 1, LV_MAX_PACK_NUMBER, &out->denominator))
         || lv_fail (error, LV_ERROR_INVALID, 0, _ ("“%s” is not a share, such as 1/3."), text);
}

/* Room for a field of any kind that holds no records. */
typedef union
{
  char *text;
  GStrv ids;
  int number;
  LvShare share;
  LvSelector *selector;
} Value;

static gboolean
parse_value (const LvField *field, const char *text, Value *out, GError **error)
{
  switch (field->kind)
    {
    case LV_FIELD_ID:
    case LV_FIELD_CONDITION:
      out->text = g_strdup (text);
      return check_id (text + (field->kind == LV_FIELD_CONDITION && *text == '!'), error);
    case LV_FIELD_TEXT:
    case LV_FIELD_BODY:
    case LV_FIELD_NOTE:
      out->text = g_strdup (text);
      return TRUE;
    case LV_FIELD_IDS:
      out->ids = lv_text_split_words (text);
      for (guint i = 0; out->ids[i] != NULL; i++)
        if (!check_id (out->ids[i], error))
          return FALSE;
      return TRUE;
    case LV_FIELD_INT:
      return lv_text_to_int (text, field->min, LV_MAX_PACK_NUMBER, &out->number)
             || lv_fail (error, LV_ERROR_INVALID, 0,
                         _ ("“%s” is not a whole number from %d to %d."), text, field->min,
                         LV_MAX_PACK_NUMBER);
    case LV_FIELD_BOOLEAN:
    case LV_FIELD_ENUM:
    case LV_FIELD_STANDING:
      return parse_nick (field, text, &out->number, error);
    case LV_FIELD_SHARE:
      return parse_share (text, &out->share, error);
    case LV_FIELD_SELECTOR:
      out->selector = lv_selector_parse (text, error);
      return out->selector != NULL;
    case LV_FIELD_RECORD:
    case LV_FIELD_RECORDS:
      break;
    }
  g_return_val_if_reached (FALSE);
}

gboolean
lv_field_set_text (const LvField *field, gpointer data, const char *text, GError **error)
{
  gboolean long_text = field->kind == LV_FIELD_BODY || field->kind == LV_FIELD_NOTE;
  g_autofree char *clean = long_text ? lv_text_clean_paragraphs (text) : lv_text_clean_line (text);

  if (clean == NULL || *g_strstrip (clean) == '\0')
    {
      if (field->flags & LV_FIELD_REQUIRED)
        return lv_fail (error, LV_ERROR_INVALID, 0, _ ("It may not be left out."));
      reset_field (field, data);
      return TRUE;
    }

  if (strlen (clean) > LV_MAX_PACK_TEXT)
    return lv_fail (error, LV_ERROR_TOO_LARGE, 0, _ ("It is longer than the limit of %d bytes."),
                    LV_MAX_PACK_TEXT);

  /* Parse beside the field, so that a failure leaves it as it was. */
  LvField spare = *field;
  Value value = { NULL };
  gboolean parsed = parse_value (field, clean, &value, error);

  spare.offset = 0;
  if (parsed)
    {
      reset_field (field, data);
      copy_field (&spare, G_STRUCT_MEMBER_P (data, field->offset), &value);
    }
  reset_field (&spare, &value);
  return parsed;
}

static char *dup_canonical (const LvRecord *record, gconstpointer data);

static char *
dup_canonical_field (const LvField *field, gconstpointer data)
{
  if (field->kind == LV_FIELD_RECORD)
    return dup_canonical (field->record, LV_FIELD (gpointer, data, field));

  g_auto (GStrv) parts = NULL;

  if (field->kind == LV_FIELD_IDS)
    parts = g_strdupv (LV_FIELD (GStrv, data, field));
  else if (field->kind == LV_FIELD_RECORDS)
    {
      const GPtrArray *records = LV_FIELD (GPtrArray *, data, field);

      parts = g_new0 (char *, records->len + 1);
      for (guint i = 0; i < records->len; i++)
        parts[i] = dup_canonical (field->record, records->pdata[i]);
    }
  else
    return lv_field_dup_text (field, data);

  if (parts == NULL)
    return NULL;
  if ((field->flags & LV_FIELD_ORDERED) == 0)
    lv_strv_sort (parts);
  return g_strjoinv (" ", parts);
}

/* Fields at their default are left out, so that a field added later changes no old fingerprint. */
static char *
dup_canonical (const LvRecord *record, gconstpointer data)
{
  GString *text = g_string_new (NULL);

  for (const LvField *field = record->fields; field->name != NULL; field++)
    {
      g_autofree char *value =
          field->flags & LV_FIELD_DECISIVE ? dup_canonical_field (field, data) : NULL;

      if (value != NULL && *value != '\0')
        g_string_append_printf (text, "%s=%" G_GSIZE_FORMAT ":%s;", field->name, strlen (value),
                                value);
    }
  if (text->len > 0)
    g_string_append_c (text, '.');
  return g_string_free (text, FALSE);
}

char *
lv_record_dup_fingerprint (const LvRecord *record, gconstpointer data)
{
  g_autofree char *canonical = dup_canonical (record, data);
  char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, canonical, -1);

  hash[FINGERPRINT_LENGTH] = '\0';
  return hash;
}

#include "core/packs/lv-pack-house.h"

#include "core/packs/lv-pack-path.h"

typedef struct
{
  const LvPack *pack;
  GHashTable *known; /* the signatures of the pack before */
} Survey;

static gboolean
covers (const LvField *standing, const LvField *field)
{
  return (field->flags & LV_FIELD_DECISIVE)
         && g_str_equal (field->standing != NULL ? field->standing : "standing", standing->name);
}

static void
append_value (GString *text, const LvField *field, gconstpointer item)
{
  g_autofree char *value = NULL;

  /* A price has a standing of its own, but a slot that is gone has none. */
  if (field->kind == LV_FIELD_RECORDS && !(field->record->flags & LV_RECORD_PRICE))
    {
      const GPtrArray *records = LV_FIELD (GPtrArray *, item, field);

      g_string_append_printf (text, "%u", records->len);
      for (guint i = 0;
           i < records->len && lv_record_find_field (field->record, "standing") == NULL; i++)
        {
          g_autofree char *fingerprint =
              lv_record_dup_fingerprint (field->record, records->pdata[i]);

          g_string_append (text, fingerprint);
        }
    }
  else if (field->kind != LV_FIELD_RECORDS && field->kind != LV_FIELD_RECORD)
    value = lv_field_dup_text (field, item);

  g_string_append_printf (text, "%s\n", value != NULL ? value : "");
}

/* Where the record stands, by ids and not by position, and all the values that @standing is of. */
static char *
dup_signature (const LvPack *pack, LvPackPath path, const LvField *standing)
{
  gconstpointer item = lv_pack_path_resolve (path, pack);
  GString *text = g_string_new (standing->name);

  for (guint depth = 1; depth <= path.depth; depth++)
    {
      LvPackPath step = lv_pack_path_cut (path, depth);

      g_string_append_printf (text, "/%s", path.steps[depth - 1].field->name);
      for (const LvField *field = lv_pack_path_get_record (step)->fields; field->name; field++)
        if (field->flags & LV_FIELD_KEY)
          append_value (text, field, lv_pack_path_resolve (step, pack));
    }

  for (const LvField *field = lv_pack_path_get_record (path)->fields; field->name; field++)
    if (covers (standing, field))
      append_value (text, field, item);

  return g_string_free (text, FALSE);
}

static void
learn (LvPackPath path, gpointer item, gpointer data)
{
  Survey *survey = data;

  for (const LvField *field = lv_pack_path_get_record (path)->fields; field->name; field++)
    if (field->kind == LV_FIELD_STANDING)
      g_hash_table_add (survey->known, dup_signature (survey->pack, path, field));
}

static void
mark (LvPackPath path, gpointer item, gpointer data)
{
  Survey *survey = data;

  for (const LvField *field = lv_pack_path_get_record (path)->fields; field->name; field++)
    if (field->kind == LV_FIELD_STANDING && LV_FIELD (LvStanding, item, field) == LV_STANDING_USER)
      {
        g_autofree char *signature = dup_signature (survey->pack, path, field);

        if (!g_hash_table_contains (survey->known, signature))
          LV_FIELD (LvStanding, item, field) = LV_STANDING_HOUSE;
      }
}

void
lv_pack_mark_house_rules (LvPack *pack, const LvPack *before)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  lv_pack_walk (before, LV_PACK_ROOT, learn, &(Survey){ before, known });
  lv_pack_walk (pack, LV_PACK_ROOT, mark, &(Survey){ pack, known });
}

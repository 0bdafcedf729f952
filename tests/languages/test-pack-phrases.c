/* The shipped packs' translations. A phrase is found by its English text, so rewording a name or a
 * sentence would otherwise lose its translations without a sign. */

#include "core/engine/rules/lv-pack-fields.h"
#include "core/formats/text/lv-keywords.h"
#include "tests/support/lv-test.h"

typedef struct
{
  const LvPack *pack;
  const LvTranslation *translation;
  GHashTable *phrases; /* English to translated */
  GHashTable *used;    /* the English texts met so far */
} Walk;

static gboolean
is_translated (const LvField *field)
{
  static const char *const worded[] = { "name", "note", "title", "text", "one", "many", NULL };

  return g_strv_contains (worded, field->name) && !(field->flags & LV_FIELD_UNTRANSLATED);
}

static const char *
translate (Walk *walk, const char *english)
{
  const char *text = g_hash_table_lookup (walk->phrases, english);

  if (text == NULL)
    g_error ("%s has no “%s” for “%s”", walk->pack->id, walk->translation->language, english);
  g_hash_table_add (walk->used, (gpointer) english);
  return text;
}

/* A typed list gives entries by name, whatever the case and accents. */
static void
assert_names_differ (Walk *walk, const LvRecord *record, const GPtrArray *records)
{
  const LvField *name = lv_record_find_field (record, "name");
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; name != NULL && i < records->len; i++)
    {
      const char *english = LV_FIELD (const char *, records->pdata[i], name);

      if (english != NULL && !g_hash_table_add (keys, lv_key_new (translate (walk, english))))
        g_error ("Two of <%s> are called “%s”", record->name, translate (walk, english));
    }
}

static void
walk_record (Walk *walk, const LvRecord *record, gconstpointer data)
{
  for (const LvField *field = record->fields; field->name != NULL; field++)
    if (field->kind == LV_FIELD_RECORD)
      walk_record (walk, field->record, LV_FIELD (gconstpointer, data, field));
    else if (field->kind == LV_FIELD_RECORDS)
      {
        const GPtrArray *records = LV_FIELD (const GPtrArray *, data, field);

        if (records == walk->pack->translations)
          continue;
        assert_names_differ (walk, field->record, records);
        for (guint i = 0; i < records->len; i++)
          walk_record (walk, field->record, records->pdata[i]);
      }
    else if (is_translated (field) && LV_FIELD (const char *, data, field) != NULL)
      translate (walk, LV_FIELD (const char *, data, field));
}

static void
assert_complete (const LvPack *pack, const LvTranslation *translation)
{
  g_autoptr (GHashTable) phrases = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) used = g_hash_table_new (g_str_hash, g_str_equal);
  Walk walk = { pack, translation, phrases, used };

  for (guint i = 0; i < translation->phrases->len; i++)
    {
      const LvPhrase *phrase = translation->phrases->pdata[i];

      if (!g_hash_table_insert (phrases, phrase->source, phrase->text))
        g_error ("“%s” is translated twice", phrase->source);
    }
  walk_record (&walk, &lv_pack_record, pack);
  for (guint i = 0; i < translation->phrases->len; i++)
    {
      const LvPhrase *phrase = translation->phrases->pdata[i];

      if (!g_hash_table_contains (used, phrase->source))
        g_error ("%s translates “%s”, which it does not say", pack->id, phrase->source);
    }
}

static void
test_complete (gconstpointer id)
{
  static const char *const languages[] = { "fr", "de" };
  const LvPack *pack = lv_pack_get_shipped (id);

  g_assert_cmpuint (pack->translations->len, ==, G_N_ELEMENTS (languages));
  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    {
      const LvTranslation *translation = pack->translations->pdata[i];

      g_assert_cmpstr (translation->language, ==, languages[i]);
      g_assert_cmpstr (translation->credit, ==, "model-translated");
      assert_complete (pack, translation);
    }
}

static void
test_fingerprint (gconstpointer id)
{
  const LvPack *pack = lv_pack_get_shipped (id);
  g_autoptr (LvPack) bare = lv_pack_copy (pack);
  const LvField *field = lv_record_find_field (&lv_pack_record, "translation");

  g_assert_cmpuint (bare->translations->len, >, 0);
  while (bare->translations->len > 0)
    lv_records_remove (field->record, bare->translations, 0);
  lv_pack_seal (bare);
  g_assert_cmpstr (bare->fingerprint, ==, pack->fingerprint);
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_data_func ("/pack-phrases/321/complete", "321", test_complete);
  g_test_add_data_func ("/pack-phrases/321/fingerprint", "321", test_fingerprint);
  g_test_add_data_func ("/pack-phrases/faux-bar/complete", "faux-bar", test_complete);
  g_test_add_data_func ("/pack-phrases/faux-bar/fingerprint", "faux-bar", test_fingerprint);
  return g_test_run ();
}

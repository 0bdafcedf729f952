#include "core/packs/lv-pack-copy.h"
#include "core/packs/lv-pack-vocabulary.h"
#include "tests/packs/pack-helpers.h"

static LvPackPath
add_word (LvPack *pack, const char *text, const char *field, const char *value)
{
  LvPackPath path = lv_pack_edit_add (pack, LV_PACK_ROOT, "word", text);

  set_field (pack, path, field, value);
  return path;
}

static void
test_earlier_release (gconstpointer id)
{
  g_autofree char *name = g_strdup_printf ("tests/packs/%s-0.1.0.livret-pack", (const char *) id);
  g_autofree char *path = lv_test_source_path (name);
  g_autoptr (LvPack) earlier = lv_pack_read (path, NULL);
  g_autoptr (LvPack) own = lv_pack_fork (earlier);
  g_autoptr (LvPack) worded = lv_pack_with_words (own);
  g_autoptr (LvPack) to_install = lv_pack_with_own_id (earlier);
  g_autoptr (LvTestRun) diff = lv_test_cli ("pack", "diff", "--all", path, id);
  const LvPack *shipped = lv_pack_get_shipped (id);

  g_assert_cmpuint (earlier->words->len, ==, 0);
  g_assert_true (lv_pack_is_shipped (earlier));
  g_assert_true (to_install == shipped);
  g_assert_cmpuint (worded->words->len, ==, shipped->words->len);
  g_assert_cmpstr (diff->out, ==, "No value differs.\n");
}

static void
test_schema (void)
{
  static const char *const faults[][2] = {
    { "role=\"formation\"", "role=\"army\"" },
    { "text=\"Pulk\"", "" },
    { "text=\"Pulk\"", "text=\"Pulk\" type=\"cossacks\"" },
  };
  const LvField *role = lv_record_find_field (&lv_word_record, "role");
  g_autofree char *folder = lv_test_make_folder ();
  g_autoptr (LvPack) pack = copy_321 ();
  LvPackPath word = add_word (pack, "Pulk", "role", "formation");

  for (const LvField *field = lv_word_record.fields; field->name != NULL; field++)
    if (field->refers != NULL)
      {
        g_autoptr (GPtrArray) entries = lv_pack_list_entries (pack, field->refers);

        set_field (pack, word, field->name, ((LvEntry *) entries->pdata[0])->id);
      }
  for (guint i = 0; role->nicks[i] != NULL; i++)
    add_word (pack, role->nicks[i], "role", role->nicks[i]);

  g_autofree char *path = write_pack (folder, "pack", pack);
  g_autofree char *xml = lv_test_read (path);
  g_autoptr (LvPack) again = lv_test_pack (xml);

  g_assert_cmpint (validate_pack (path), ==, 0);
  g_assert_cmpuint (again->words->len, ==, pack->words->len);
  g_assert_cmpstr (again->fingerprint, ==, lv_pack_get_shipped ("321")->fingerprint);
  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GString) faulty = g_string_new (xml);

      g_assert_cmpuint (g_string_replace (faulty, faults[i][0], faults[i][1], 1), ==, 1);

      g_autofree char *faulty_path = lv_test_write (folder, "faulty", faulty->str);
      g_autoptr (LvPack) refused = lv_pack_read (faulty_path, NULL);

      g_assert_cmpint (validate_pack (faulty_path), !=, 0);
      g_assert_null (refused);
    }
}

static void
test_validation (void)
{
  g_autoptr (LvPack) pack = copy_321 ();
  g_autoptr (GError) error = NULL;

  add_word (pack, "Zouaves, Zouave", "types", "zouaves");
  lv_pack_seal (pack);
  g_assert_false (lv_pack_validate (pack, &error));
  g_assert_cmpstr (error->message, ==,
                   "Word “Zouaves”: It refers to “zouaves”, which is not in this pack.");
}

static void
test_removal (void)
{
  g_autoptr (LvPack) pack = copy_321 ();
  g_autoptr (GArray) found = NULL;

  add_word (pack, "Zq diggers", "types", "sappers");
  add_word (pack, "Zq workers", "types", "sappers line-infantry");
  lv_pack_edit_remove (pack, entry_path (pack, "unit-type", "sappers"));
  lv_pack_seal (pack);
  g_assert_true (lv_pack_validate (pack, NULL));

  found = lv_pack_search_words (pack, "zq");
  g_assert_cmpuint (found->len, ==, 1);

  g_autofree char *meaning =
      lv_word_dup_meaning (pack->words->pdata[g_array_index (found, guint, 0)], pack);

  g_assert_cmpstr (meaning, ==, "Line Infantry");
}

static void
test_search (void)
{
  g_autoptr (LvPack) pack = copy_321 ();
  guint first = lv_pack_path_get_index (add_word (pack, "Zq Éclaireurs", "types", "cossacks"));
  guint second = lv_pack_path_get_index (add_word (pack, "Zq Guides", "grades", "elite"));
  g_autoptr (GArray) all = lv_pack_search_words (pack, "");
  g_autoptr (GArray) by_spelling = lv_pack_search_words (pack, " ECLAIR zq");
  g_autoptr (GArray) by_meaning = lv_pack_search_words (pack, "zq elite");

  g_assert_cmpuint (all->len, ==, pack->words->len);
  g_assert_cmpuint (g_array_index (all, guint, 0), ==, second);
  g_assert_cmpmem (by_spelling->data, by_spelling->len * sizeof (guint), &first, sizeof first);
  g_assert_cmpmem (by_meaning->data, by_meaning->len * sizeof (guint), &second, sizeof second);
}

static void
test_diff (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autoptr (LvPack) pack = copy_321 ();
  LvPackPath changed = add_word (pack, "Zouaves", "types", "line-infantry");
  g_autofree char *before = write_pack (folder, "before", pack);

  set_field (pack, changed, "types", "light-infantry");
  add_word (pack, "Spahis", "types", "light-cavalry");

  g_autofree char *after = write_pack (folder, "after", pack);
  g_autoptr (LvTestRun) brief = lv_test_cli ("pack", "diff", before, after);
  g_autoptr (LvTestRun) all = lv_test_cli ("pack", "diff", "--all", before, after);

  g_assert_cmpstr (brief->out, ==, "No value differs. The words for typed lists have 2 changes.\n");
  g_assert_cmpstr (all->out, ==,
                   "Word “Zouaves” › Means the unit type: Line Infantry → Light Infantry\n"
                   "Word “Spahis”: added\n");
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_data_func ("/words/earlier-release/321", "321", test_earlier_release);
  g_test_add_data_func ("/words/earlier-release/faux-bar", "faux-bar", test_earlier_release);
  g_test_add_func ("/words/schema", test_schema);
  g_test_add_func ("/words/validation", test_validation);
  g_test_add_func ("/words/removal", test_removal);
  g_test_add_func ("/words/search", test_search);
  g_test_add_func ("/words/diff", test_diff);
  return g_test_run ();
}

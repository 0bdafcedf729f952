#include "core/engine/xml/lv-roster-xml.h"
#include "core/packs/lv-pack-copy.h"
#include "core/packs/lv-pack-describe.h"
#include "core/packs/lv-pack-draft.h"
#include "core/packs/lv-pack-stamp.h"
#include "tests/packs/pack-helpers.h"

#include <glib/gstdio.h>

static char *
dup_sample_path (void)
{
  return lv_test_source_path ("tests/packs/format-1.livret-pack");
}

static LvPack *
read_sample (void)
{
  g_autofree char *path = dup_sample_path ();
  g_autoptr (GError) error = NULL;
  LvPack *pack = lv_pack_read (path, &error);

  g_assert_no_error (error);
  return pack;
}

static LvPack *
sample_with_id (const char *id)
{
  g_autoptr (LvPack) sample = read_sample ();
  LvPack *pack = lv_pack_copy (sample);

  set_field (pack, LV_PACK_ROOT, "id", id);
  lv_pack_seal (pack);
  return pack;
}

static void
test_format_1 (void)
{
  g_autoptr (LvPack) pack = read_sample ();
  g_autoptr (LvRoster) roster = lv_test_roster (
      "<roster format='1' rules='pike' army='king' limit='60'><division id='a' type='tercio'>"
      "<unit type='pike' grade='trained' size='big'><upgrade type='armour'/></unit>"
      "<unit type='shot' grade='trained' size='big'/></division></roster>");
  g_autoptr (LvReport) report = lv_check (pack, NULL, roster);

  g_assert_cmpint (report->points.value, ==, 5 + (11 + 4 + 2) + 20);
  g_assert_cmpint (report->verdict, ==, LV_VERDICT_LEGAL);
  g_assert_false (report->provisional);
}

static void
test_shipped (void)
{
  g_autoptr (LvPackStore) store = lv_pack_store_new (NULL);
  g_autoptr (GPtrArray) packs = lv_pack_store_list (store);
  g_autofree char *folder = lv_test_make_folder ();

  g_assert_cmpuint (packs->len, >=, 2);
  for (guint i = 0; i < packs->len; i++)
    {
      const LvPack *pack = packs->pdata[i];
      g_autoptr (GPtrArray) faults = lv_pack_find_faults (pack);
      g_autofree char *relative = g_strconcat ("data/packs/", pack->id, LV_PACK_EXTENSION, NULL);
      g_autofree char *source = lv_test_source_path (relative);
      g_autofree char *written = write_pack (folder, pack->id, pack);

      g_assert_true (lv_pack_is_shipped (pack));
      g_assert_cmpstr (pack->id, ==, pack->game);
      g_assert_cmpstr (faults->len > 0 ? ((LvPackFault *) faults->pdata[0])->message : NULL, ==,
                       NULL);
      g_assert_cmpint (validate_pack (source), ==, 0);
      g_assert_cmpint (validate_pack (written), ==, 0);
      g_assert_false (lv_pack_store_install (store, pack, NULL));
      g_assert_false (lv_pack_store_remove (store, pack->id, NULL));
    }
}

/* Gives every field a value, and every list a record. */
static void
fill_record (LvPackPath path, gpointer item, gpointer data)
{
  for (const LvField *field = lv_pack_path_get_record (path)->fields; field->name; field++)
    if (field->kind == LV_FIELD_RECORDS)
      g_ptr_array_add (LV_FIELD (GPtrArray *, item, field), lv_record_new (field->record));
    else if (field->kind == LV_FIELD_ENUM)
      LV_FIELD (int, item, field) = (int) g_strv_length ((GStrv) field->nicks) - 1;
    else if (field->kind != LV_FIELD_RECORD)
      g_assert_true (lv_field_set_text (field, item, "7", NULL)
                     || lv_field_set_text (field, item, "1/2", NULL)
                     || lv_field_set_text (field, item, "yes", NULL)
                     || lv_field_set_text (field, item, "user", NULL));
}

static void
test_schema (void)
{
  g_autoptr (LvPack) pack = lv_pack_new ("a", "a", "A");
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *sample = dup_sample_path ();
  g_autofree char *full = NULL;
  g_autofree char *wrong =
      lv_test_write (folder, "wrong",
                     "<pack format='1' id='a' game='a' version='1' name='A'><size id='standard' "
                     "name='S' bases='-1'/></pack>");

  lv_pack_walk (pack, LV_PACK_ROOT, fill_record, NULL);
  full = write_pack (folder, "full", pack);
  g_assert_cmpint (validate_pack (full), ==, 0);
  g_assert_cmpint (validate_pack (sample), ==, 0);
  g_assert_cmpint (validate_pack (wrong), !=, 0);
}

static void
check_labels (LvPackPath path, gpointer item, gpointer pack)
{
  const LvRecord *record = lv_pack_path_get_record (path);

  for (const LvField *field = record->fields; field->name != NULL; field++)
    {
      g_autofree char *text = field->record == NULL ? lv_field_describe (pack, path, field) : NULL;
      gboolean has_own_control =
          (record->flags & LV_RECORD_CELL)
          || (field->record != NULL && (field->record->flags & LV_RECORD_PRICE));

      g_assert_true (text != NULL || field->record != NULL);
      if (field->kind == LV_FIELD_ENUM)
        g_assert_cmpuint (g_strv_length ((GStrv) field->choices), ==,
                          g_strv_length ((GStrv) field->nicks));
      if ((field->flags & LV_FIELD_DECISIVE) && field->label == NULL && !has_own_control
          && field->kind != LV_FIELD_RECORD && !g_str_equal (field->name, "id")
          && !g_str_equal (field->name, "game"))
        g_error ("The editor cannot change “%s” of <%s>", field->name, record->name);
    }
}

static void
test_every_value_is_editable (void)
{
  g_autoptr (LvPack) pack = lv_pack_new ("a", "a", "A");

  lv_pack_walk (pack, LV_PACK_ROOT, fill_record, NULL);
  lv_pack_walk (pack, LV_PACK_ROOT, check_labels, pack);
}

static void
count_call (guint *count)
{
  (*count)++;
}

static void
test_install_and_remove (void)
{
  static const char *const ids[] = { "../up", "CON", "con", "a/b\\c", "Кутузов" };
  g_autofree char *parent = lv_test_make_folder ();
  g_autofree char *folder = g_build_filename (parent, "packs", NULL);
  g_autoptr (LvPackStore) store = lv_pack_store_new (folder);
  g_autoptr (LvPackStore) later = lv_pack_store_new (folder);
  g_autoptr (GDir) dir = NULL;
  guint changes = 0;

  g_signal_connect_swapped (store, "changed", G_CALLBACK (count_call), &changes);
  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (LvPack) pack = sample_with_id (ids[i]);

      g_assert_true (lv_pack_store_install (store, pack, NULL));
    }
  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (LvPack) pack = lv_pack_store_dup (later, ids[i], NULL);
      g_autoptr (LvPack) kept = NULL;

      g_assert_cmpstr (pack->id, ==, ids[i]);
      g_assert_true (lv_pack_store_remove (store, ids[i], NULL));
      g_assert_null (lv_pack_store_dup (store, ids[i], &error));
      g_assert_error (error, LV_ERROR, LV_ERROR_PACK_MISSING);
      lv_assert_contains (error->message, ids[i]);
      g_assert_nonnull (kept = lv_pack_store_dup_kept (store, pack->fingerprint));
    }
  g_assert_cmpuint (changes, ==, 2 * G_N_ELEMENTS (ids));
  g_assert_null (lv_pack_store_dup_kept (store, "../packs/x"));

  dir = g_dir_open (parent, 0, NULL);
  g_assert_cmpstr (g_dir_read_name (dir), ==, "packs");
  g_assert_null (g_dir_read_name (dir));
}

static void
test_missing_pack_is_named (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autoptr (LvPackStore) store = lv_pack_store_new (folder);
  const LvPack *shipped = lv_pack_get_shipped ("321");
  g_autoptr (LvPack) own = lv_pack_fork (shipped);
  g_autoptr (LvRoster) made = lv_roster_new_for_army (own, own->armies->pdata[0], 1000);
  g_autoptr (GBytes) saved = lv_roster_xml_write (made);
  g_autoptr (LvRoster) received = lv_roster_xml_read (saved, NULL);
  g_autoptr (LvRoster) switched = lv_roster_switch_pack (received, shipped);
  g_autoptr (GError) error = NULL;

  g_assert_null (lv_pack_store_dup_for_roster (store, received, &error));
  g_assert_error (error, LV_ERROR, LV_ERROR_PACK_MISSING);
  lv_assert_contains (error->message, "“321 Fast Play Napoleonic Rules (my copy)”");
  lv_assert_contains (error->message, own->id);
  g_assert_null (switched->pack_name);
}

static void
test_damaged_pack_hides_no_other (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autoptr (LvPackStore) store = lv_pack_store_new (folder);
  g_autoptr (LvPackStore) later = lv_pack_store_new (folder);
  g_autoptr (LvPack) damaged = sample_with_id ("damaged");
  g_autoptr (LvPack) sound = sample_with_id ("sound");
  g_autoptr (GPtrArray) packs = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) dir = NULL;
  g_auto (GStrv) problems = NULL;
  g_autofree char *path = NULL;

  g_assert_true (lv_pack_store_install (store, damaged, NULL));
  dir = g_dir_open (folder, 0, NULL);
  path = lv_test_write (folder, g_dir_read_name (dir), "<pack format='1'");
  g_assert_true (lv_pack_store_install (store, sound, NULL));

  g_assert_null (lv_pack_store_dup (later, "damaged", &error));
  lv_assert_contains (error->message, "“damaged” cannot be read");
  packs = lv_pack_store_list_with_problems (later, &problems);
  g_assert_cmpstr (((LvPack *) packs->pdata[packs->len - 1])->id, ==, "sound");
  g_assert_cmpuint (g_strv_length (problems), ==, 1);
  lv_assert_contains (problems[0], path);
  g_assert_true (lv_pack_store_install (later, damaged, NULL));
}

static void
test_adopt (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autoptr (LvPackStore) store = lv_pack_store_new (folder);
  g_autoptr (LvPack) first = read_sample ();
  g_autoptr (LvPack) second = lv_pack_copy (first);
  g_autoptr (LvPack) installed = NULL;
  g_autoptr (LvPack) kept = NULL;

  set_price (second, "shot", "raw", 1);
  lv_pack_seal (second);
  g_assert_true (lv_pack_store_adopt (store, first, NULL));
  g_assert_true (lv_pack_store_adopt (store, second, NULL));
  g_assert_true ((installed = lv_pack_store_dup (store, first->id, NULL)) == first);
  g_assert_nonnull (kept = lv_pack_store_dup_kept (store, second->fingerprint));
}

static void
test_own_id (void)
{
  g_autoptr (LvPack) pack = copy_321 ();
  g_autoptr (LvPack) same = lv_pack_with_own_id (lv_pack_get_shipped ("321"));
  g_autoptr (LvPack) first = NULL;
  g_autoptr (LvPack) second = NULL;

  set_price (pack, "cossacks", "raw", 26);
  lv_pack_seal (pack);
  first = lv_pack_with_own_id (pack);
  second = lv_pack_with_own_id (pack);
  g_assert_true (lv_pack_is_shipped (same));
  g_assert_false (lv_pack_is_shipped (pack));
  g_assert_cmpstr (first->id, !=, "321");
  g_assert_cmpstr (first->id, ==, second->id);
  g_assert_cmpstr (first->fingerprint, ==, pack->fingerprint);
}

static void
reprice (LvPackDraft *draft, int points)
{
  g_autoptr (LvPack) pack = lv_pack_draft_begin (draft);

  set_price (pack, "shot", "raw", points);
  lv_pack_draft_commit (draft, pack);
}

static void
test_draft (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autoptr (LvPackStore) store = lv_pack_store_new (folder);
  g_autoptr (LvPack) sample = read_sample ();
  g_autoptr (LvPackDraft) draft = lv_pack_draft_new (store, sample);
  g_autoptr (LvPackDraft) rival = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (lv_pack_draft_get_pack (draft)->id, !=, sample->id);
  g_assert_cmpstr (lv_pack_draft_get_pack (draft)->game, ==, "pike");
  reprice (draft, 9);
  reprice (draft, 9);
  lv_pack_draft_undo (draft);
  g_assert_false (lv_pack_draft_is_modified (draft));
  g_assert_false (lv_pack_draft_can_undo (draft));
  lv_pack_draft_redo (draft);
  g_assert_true (lv_pack_draft_save (draft, FALSE, NULL));
  g_assert_cmpstr (lv_pack_draft_get_saved (draft)->version, ==, "1");

  rival = lv_pack_draft_new (store, lv_pack_draft_get_saved (draft));
  lv_pack_draft_undo (draft);
  g_assert_true (lv_pack_draft_save (draft, FALSE, NULL));
  g_assert_true (lv_pack_draft_save (draft, FALSE, NULL));
  g_assert_cmpstr (lv_pack_draft_get_saved (draft)->version, ==, "2");
  g_assert_cmpstr (lv_pack_draft_get_saved (draft)->fingerprint, ==, sample->fingerprint);

  reprice (rival, 7);
  g_assert_false (lv_pack_draft_save (rival, FALSE, &error));
  g_assert_error (error, LV_ERROR, LV_ERROR_CHANGED);
  g_assert_true (lv_pack_draft_is_modified (rival));
  g_assert_true (lv_pack_draft_save (rival, TRUE, NULL));
  g_assert_cmpstr (lv_pack_draft_get_saved (rival)->version, ==, "3");
}

static void
test_failed_save_keeps_edits (void)
{
  g_autofree char *parent = lv_test_make_folder ();
  g_autofree char *folder =
      lv_test_write (parent, "packs", "A file stands where the folder should.");
  g_autoptr (LvPackStore) store = lv_pack_store_new (folder);
  g_autoptr (LvPack) sample = read_sample ();
  g_autoptr (LvPackDraft) draft = lv_pack_draft_new (store, sample);

  reprice (draft, 9);
  g_assert_false (lv_pack_draft_save (draft, FALSE, NULL));
  g_assert_true (lv_pack_draft_is_modified (draft));
  g_assert_null (lv_pack_store_dup (store, lv_pack_draft_get_pack (draft)->id, NULL));
  g_remove (folder);
  g_assert_true (lv_pack_draft_save (draft, FALSE, NULL));
}

static void
test_cli_list_and_check (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *list = lv_test_source_path ("data/examples/russia-1000.livret");
  g_autoptr (LvPack) pack = copy_321 ();
  g_autoptr (LvTestRun) listed = lv_test_cli ("pack", "list");
  g_autoptr (LvTestRun) sound = lv_test_cli ("pack", "check", "faux-bar");
  g_autoptr (LvTestRun) faulty = NULL;
  g_autoptr (LvTestRun) judged = NULL;
  g_autofree char *path = NULL;

  lv_assert_contains (listed->out, lv_pack_get_shipped ("321")->fingerprint);
  g_assert_cmpint (sound->status, ==, 0);

  set_field (pack, slot_path (pack, "russia", "guard", 1), "min", "3");
  path = write_pack (folder, "faulty", pack);
  faulty = lv_test_cli ("pack", "check", path);
  g_assert_cmpint (faulty->status, ==, 2);
  lv_assert_contains (faulty->out,
                      "Russia › Guard Division › Slot 2 (Light Infantry): The least, 3,");
  judged = lv_test_cli ("reserves", "--pack", path, list);
  g_assert_cmpint (judged->status, ==, 2);
  lv_assert_contains (judged->err, "The least, 3,");
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/packs/format-1", test_format_1);
  g_test_add_func ("/packs/shipped", test_shipped);
  g_test_add_func ("/packs/schema", test_schema);
  g_test_add_func ("/packs/every-value-is-editable", test_every_value_is_editable);
  g_test_add_func ("/packs/store/install-and-remove", test_install_and_remove);
  g_test_add_func ("/packs/store/missing", test_missing_pack_is_named);
  g_test_add_func ("/packs/store/damaged", test_damaged_pack_hides_no_other);
  g_test_add_func ("/packs/store/adopt", test_adopt);
  g_test_add_func ("/packs/store/set-apart", test_own_id);
  g_test_add_func ("/packs/draft/undo-and-versions", test_draft);
  g_test_add_func ("/packs/draft/failed-save", test_failed_save_keeps_edits);
  g_test_add_func ("/packs/cli/list-and-check", test_cli_list_and_check);
  return g_test_run ();
}

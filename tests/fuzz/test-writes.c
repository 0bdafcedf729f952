/* Whichever write fails, the old data is whole, no temporary file is left, and the user is told.
 * tests/library/test-trials.c does the same for the library and a club's folder. */

#include "tests/fuzz/lv-faults.h"

#include "core/context/lv-open.h"
#include "core/document/lv-document.h"
#include "core/engine/base/lv-error.h"
#include "core/engine/model/lv-edit.h"
#include "core/event/desk/lv-desk.h"
#include "core/event/lv-event-xml.h"
#include "core/io/lv-file.h"
#include "core/packs/lv-pack-copy.h"
#include "tests/support/lv-test.h"

#define OLD "What was there"

static guint
count_files (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint count = 0;

  while (g_dir_read_name (dir) != NULL)
    count++;
  return count;
}

static void
assert_holds (const char *path, const char *expected)
{
  g_autofree char *text = lv_test_read (path);

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_told (const GError *error, LvFault fault)
{
  g_assert_error (error, LV_ERROR, LV_ERROR_IO);
  lv_assert_contains (error->message, g_strerror (lv_fault_get_code (fault)));
}

static char *
copy_into (const char *folder, const char *relative)
{
  g_autofree char *source = lv_test_source_path (relative);
  g_autofree char *text = lv_test_read (source);

  return lv_test_write (folder, "file", text);
}

/* Runs livret-cli with the words of @command, from the top of the sources, and "-o @output". */
static LvTestRun *
run_faulty (LvFault fault, int spared, const char *command, const char *output)
{
  g_autofree char *top = lv_test_source_path (".");
  g_autofree char *library = g_test_build_filename (G_TEST_BUILT, "tests/fuzz/faults.so", NULL);
  g_autofree char *script = g_strdup_printf (
      "cd \"$0\" && ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=$1 LIVRET_FAULT='%d %d' "
      "exec \"$LIVRET_CLI\" %s -o \"$2\"",
      fault, spared, command);

  return lv_test_run ("sh", "-c", script, top, library, output, NULL);
}

static void
assert_run_told (const LvTestRun *run, LvFault fault, const char *path)
{
  g_assert_cmpint (run->status, ==, 2);
  g_assert_cmpstr (run->out, ==, "");
  lv_assert_contains (run->err, path);
  lv_assert_contains (run->err, g_strerror (lv_fault_get_code (fault)));
}

static void
test_command (gconstpointer command)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = lv_test_write (folder, "out", OLD);

  for (LvFault fault = LV_FAULT_READ_ONLY; fault < LV_N_FAULTS; fault++)
    {
      g_autoptr (LvTestRun) run = run_faulty (fault, 0, command, path);

      assert_run_told (run, fault, path);
      assert_holds (path, OLD);
      g_assert_cmpuint (count_files (folder), ==, 1);
    }
}

/* It is two files, and the second fails. */
static void
test_battlescribe_data (void)
{
  const char *command = "pack export faux-bar --to battlescribe";
  g_autofree char *folder = lv_test_make_folder ();
  g_autoptr (LvTestRun) first = run_faulty (LV_FAULT_NONE, 0, command, folder);
  g_autoptr (LvTestRun) before = lv_test_run ("grep", "-r", "", folder, NULL);

  g_assert_cmpint (first->status, ==, 0);
  for (LvFault fault = LV_FAULT_READ_ONLY; fault < LV_N_FAULTS; fault++)
    {
      g_autoptr (LvTestRun) run = run_faulty (fault, 1, command, folder);
      g_autoptr (LvTestRun) after = lv_test_run ("grep", "-r", "", folder, NULL);

      assert_run_told (run, fault, folder);
      g_assert_cmpuint (count_files (folder), ==, 2);
      g_assert_cmpuint (strlen (after->out), ==, strlen (before->out));
    }
}

static void
test_save (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = copy_into (folder, "data/examples/russia-1000.livret");
  g_autofree char *other = g_build_filename (folder, "other", NULL);
  g_autofree char *old = lv_test_read (path);
  g_autoptr (LvPackStore) packs = lv_pack_store_new (NULL);
  g_autoptr (LvDocument) document = lv_document_open (path, packs, NULL);

  lv_document_edit (document, lv_roster_remove_division (lv_document_get_roster (document), 0));
  for (LvFault fault = LV_FAULT_READ_ONLY; fault < LV_N_FAULTS; fault++)
    for (guint i = 0; i < 2; i++)
      {
        g_autoptr (GError) error = NULL;

        lv_fault_set (fault, 0);
        g_assert_false (
            lv_document_save (document, i == 0 ? path : other, LV_SAVE_CAREFULLY, &error));
        lv_fault_set (LV_FAULT_NONE, 0);

        assert_told (error, fault);
        assert_holds (path, old);
        g_assert_cmpuint (count_files (folder), ==, 1);
        g_assert_true (lv_document_is_modified (document));
        g_assert_cmpstr (lv_document_get_path (document), ==, path);
      }
  g_assert_true (lv_document_save (document, path, LV_SAVE_CAREFULLY, NULL));
}

static void
assert_installed (LvPackStore *store, const LvPack *expected)
{
  g_autoptr (LvPack) pack = lv_pack_store_dup (store, expected->id, NULL);

  g_assert_nonnull (pack);
  g_assert_cmpstr (pack->fingerprint, ==, expected->fingerprint);
}

/* Returns whether @new replaced @old despite the fault. */
static gboolean
try_install (const LvPack *old, const LvPack *new, LvFault fault, int spared)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autoptr (LvPackStore) store = lv_pack_store_new (folder);
  g_autoptr (LvPackStore) after_restart = lv_pack_store_new (folder);
  g_autoptr (GError) error = NULL;

  g_assert_true (lv_pack_store_install (store, old, NULL));
  lv_fault_set (fault, spared);
  gboolean done = lv_pack_store_install (store, new, &error);
  lv_fault_set (LV_FAULT_NONE, 0);

  g_autoptr (LvTestRun) litter =
      lv_test_run ("find", folder, "-type", "f", "!", "-name", "*.livret-pack", NULL);

  if (!done)
    assert_told (error, fault);
  assert_installed (store, done ? new : old);
  assert_installed (after_restart, done ? new : old);
  g_assert_cmpstr (litter->out, ==, "");
  return done;
}

static void
test_install_pack (void)
{
  g_autoptr (LvPack) old = lv_pack_fork (lv_pack_get_shipped ("faux-bar"));
  g_autoptr (LvPack) new = lv_pack_copy (old);

  new->organisation->min_units++;
  lv_pack_seal (new);
  for (LvFault fault = LV_FAULT_READ_ONLY; fault < LV_N_FAULTS; fault++)
    {
      int spared = 0;

      while (!try_install (old, new, fault, spared))
        spared++;
      g_assert_cmpint (spared, >, 0);
    }
}

static void
test_amend_event (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = copy_into (folder, "tests/event/format-1.livret-event");
  g_autofree char *old = lv_test_read (path);
  g_autoptr (LvPackStore) packs = lv_pack_store_new (NULL);
  g_autoptr (LvDesk) desk = lv_desk_open (path, packs, NULL);
  LvEvent draft = *lv_desk_get_event (desk);

  draft.date = "2027-04-01";

  g_autoptr (LvEvent) postponed = lv_event_new (&draft, NULL);

  for (LvFault fault = LV_FAULT_READ_ONLY; fault < LV_N_FAULTS; fault++)
    {
      g_autoptr (GError) error = NULL;

      lv_fault_set (fault, 0);
      g_assert_false (lv_desk_amend (desk, postponed, &error));
      lv_fault_set (LV_FAULT_NONE, 0);

      assert_told (error, fault);
      assert_holds (path, old);
      g_assert_cmpuint (count_files (folder), ==, 1);
      g_assert_cmpstr (lv_desk_get_event (desk)->date, ==, "2027-03-13");
    }
  g_assert_true (lv_desk_amend (desk, postponed, NULL));
  g_assert_cmpstr (lv_desk_get_event (desk)->date, ==, "2027-04-01");
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/writes/save", test_save);
  g_test_add_func ("/writes/install-pack", test_install_pack);
  g_test_add_func ("/writes/amend-event", test_amend_event);
  g_test_add_data_func ("/writes/export", "export tests/cases/line-recruits.livret --to pdf",
                        test_command);
  g_test_add_data_func ("/writes/fix", "fix tests/cases/line-no-jagers.livret", test_command);
  g_test_add_data_func ("/writes/pack-export", "pack export faux-bar --to xml", test_command);
  g_test_add_data_func ("/writes/event-new", "event new --name Open --limit 500", test_command);
  g_test_add_func ("/writes/battlescribe-data", test_battlescribe_data);
  return g_test_run ();
}

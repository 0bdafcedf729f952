/* Opening a database, sharing it with other programs, and its automatic backups. */

#include "tests/library/lv-test-library.h"

#include "core/engine/base/lv-error.h"
#include "core/io/lv-file.h"
#include "core/io/lv-sql-backup.h"

#include <glib/gstdio.h>

static const LvSqlSchema plain = { 1, "", (const char *const[]){ "CREATE TABLE t (a)", NULL } };

static void
assert_refused (const char *path, LvErrorCode code)
{
  g_autoptr (GBytes) before = lv_file_read (path, LV_MIB, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (LvLibrary) library = lv_library_open (path, &error);
  g_autoptr (GBytes) after = lv_file_read (path, LV_MIB, NULL);

  g_assert_null (library);
  g_assert_error (error, LV_ERROR, (int) code);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_refusals (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *text = lv_test_write (folder, "text", CORPS);
  g_autofree char *foreign = make_path ("foreign");
  g_autofree char *newer = make_path ("newer");
  g_autofree char *cut = make_path ("cut");

  run_sql (foreign, "CREATE TABLE recipes (name)");
  g_object_unref (open_library (newer));
  g_object_unref (open_library (cut));
  run_sql (newer, "PRAGMA user_version = 99");
  run_ok ("truncate", "-s", "6000", cut);

  assert_refused (text, LV_ERROR_WRONG_KIND);
  assert_refused (foreign, LV_ERROR_WRONG_KIND);
  assert_refused (newer, LV_ERROR_NEWER_FORMAT);
  assert_refused (cut, LV_ERROR_MALFORMED);
}

static void
test_migration (void)
{
  const char *first = "CREATE TABLE t (a); INSERT INTO t VALUES (7)";
  const LvSqlSchema old = { 1, "", (const char *[]){ first, NULL } };
  const LvSqlSchema broken = { 1, "",
                               (const char *[]){ first, "DELETE FROM t", "nonsense", NULL } };
  const LvSqlSchema new = { 1, "", (const char *[]){ first, "ALTER TABLE t RENAME a TO b", NULL } };
  g_autofree char *path = make_path ("db");
  g_autofree char *backup_path = g_strconcat (path, ".v1.backup", NULL);
  g_autoptr (LvSql) sql = NULL;
  g_autoptr (LvSql) backup = NULL;
  g_autoptr (LvStatement) row = NULL;

  lv_sql_close (lv_sql_open (path, &old, NULL));
  g_assert_null (lv_sql_open (path, &broken, NULL));

  sql = lv_sql_open (path, &new, NULL);
  row = lv_sql_query (sql, "SELECT b FROM t", "");
  g_assert_true (lv_statement_next (row));
  g_assert_cmpint (lv_statement_get_int (row, 0), ==, 7);

  backup = lv_sql_open_copy (backup_path, &old, NULL);
  g_assert_true (lv_sql_run (backup, NULL, "SELECT a FROM t", ""));
}

static void
test_missing_feature (void)
{
  LvSqlSchema schema = plain;
  g_autofree char *path = make_path ("db");
  g_autoptr (GError) error = NULL;

  schema.feature = "FTS99";
  g_assert_null (lv_sql_open (path, &schema, &error));
  lv_assert_contains (error->message, "needs SQLite with FTS99");
}

/* As a file chooser does, to tell their types. */
static void
look_at_files (const char *path)
{
  static const char *const suffixes[] = { "", "-wal", "-shm" };

  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *name = g_strconcat (path, suffixes[i], NULL);

      g_bytes_unref (lv_file_read (name, LV_MIB, NULL));
    }
}

static void
test_file_chooser (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *corps = lv_test_write (folder, "corps", CORPS);
  g_autofree char *path = make_path ("library.sqlite");
  g_autofree char *log = g_strconcat (path, "-wal", NULL);
  g_autoptr (LvLibrary) first = open_library (path);
  g_autoptr (LvLibrary) library = open_library (path);
  g_autofree char *id = add_corps (first, "VII Corps");
  g_auto (GStrv) ids = NULL;

  /* The locks must also outlast the connection that took them. */
  g_clear_object (&first);
  look_at_files (path);
  run_ok (g_getenv ("LIVRET_CLI"), "library", "--db", path, "list");
  g_assert_true (g_file_test (log, G_FILE_TEST_EXISTS));

  regrade (library, id, LADOGA, "veteran");
  g_free (add_corps (library, "VIII Corps"));
  run_ok (g_getenv ("LIVRET_CLI"), "library", "--db", path, "add", corps);
  run_ok (g_getenv ("LIVRET_CLI"), "library", "--db", path, "add", corps);
  g_clear_object (&library);
  g_assert_false (g_file_test (log, G_FILE_TEST_EXISTS));

  library = open_library (path);
  ids = lv_library_find (library, &(LvQuery){ LV_ITEM_LIST }, NULL);
  g_assert_cmpuint (g_strv_length (ids), ==, 4);
  assert_state (library, id, "veteran regular regular");
}

static void
test_lock (void)
{
  g_autofree char *path = make_path ("db");
  g_autoptr (LvSql) sql = lv_sql_open (path, &plain, NULL);
  g_autoptr (LvSql) other = lv_sql_open (path, &plain, NULL);
  LvTransaction *transaction = lv_sql_begin (other, NULL);

  g_assert_true (lv_sql_is_locked (sql));
  lv_transaction_free (transaction);
  g_assert_false (lv_sql_is_locked (sql));
  g_assert_false (lv_sql_is_locked (other));
}

static void
test_rotation (void)
{
  g_autofree char *path = make_path ("db");
  g_autofree char *folder = g_strconcat (path, ".backups", NULL);
  g_autoptr (LvSql) sql = lv_sql_open (path, &plain, NULL);
  g_autoptr (LvSql) copy = lv_sql_copy (sql, NULL);
  g_autofree char *other = NULL;
  g_auto (GStrv) backups = NULL;

  g_assert_true (lv_sql_backup_is_due (path, G_TIME_SPAN_HOUR));
  g_assert_true (lv_sql_add_backup (copy, path, NULL));
  g_assert_false (lv_sql_backup_is_due (path, G_TIME_SPAN_HOUR));

  other = lv_test_write (folder, "1815.sqlite", "mine");
  for (guint day = 10; day < 20; day++)
    {
      g_autofree char *name = g_strdup_printf ("2001-06-%u.sqlite", day);

      g_free (lv_test_write (folder, name, "old"));
    }
  g_assert_true (lv_sql_add_backup (copy, path, NULL));

  backups = lv_sql_list_backups (path);
  g_assert_cmpuint (g_strv_length (backups), ==, LV_SQL_BACKUP_DAYS);
  g_assert_true (lv_sql_is_kind (backups[0], &plain));
  g_assert_true (g_str_has_suffix (backups[LV_SQL_BACKUP_DAYS - 1], "2001-06-14.sqlite"));
  g_assert_true (g_file_test (other, G_FILE_TEST_EXISTS));

  /* A database that has not changed needs no more backups. */
  g_clear_pointer (&sql, lv_sql_close);
  run_ok ("touch", "-t", "200106180000", path);
  g_assert_false (lv_sql_backup_is_due (path, 0));
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);

  g_test_add_func ("/database/refusals", test_refusals);
  g_test_add_func ("/database/migration", test_migration);
  g_test_add_func ("/database/missing-feature", test_missing_feature);
  g_test_add_func ("/database/file-chooser", test_file_chooser);
  g_test_add_func ("/database/lock", test_lock);
  g_test_add_func ("/database/rotation", test_rotation);
  return g_test_run ();
}

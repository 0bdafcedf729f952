/* What Windows does differently with files. */

#include "core/io/lv-file.h"
#include "core/io/lv-lock.h"
#include "core/io/lv-zip.h"
#include "tests/support/lv-test.h"

#include <glib/gstdio.h>

#define NAME "Бородино été 1812.livret"
#define HELD "Another program has the file open. Close it there, and try again."

static void
assert_alone (const char *path, const char *expected)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *text = lv_test_read (path);
  g_autoptr (GDir) names = g_dir_open (folder, 0, NULL);

  g_assert_cmpstr (text, ==, expected);
  g_assert_cmpstr (g_dir_read_name (names), ==, NAME);
  g_assert_null (g_dir_read_name (names));
}

static void
test_held_file_is_kept (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = lv_test_write (folder, NAME, "old");
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  g_autoptr (GError) error = NULL;
  FILE *holder = g_fopen (path, "rb");

  g_assert_false (lv_file_write (path, bytes, &error));
  g_assert_cmpstr (error->message, ==, HELD);
  fclose (holder);
  assert_alone (path, "old");
}

static gpointer
close_soon (gpointer stream)
{
  g_usleep (G_USEC_PER_SEC / 10);
  fclose (stream);
  return NULL;
}

static void
test_brief_hold_is_waited_for (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = lv_test_write (folder, NAME, "old");
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new\n", 4);
  GThread *holder = g_thread_new ("holder", close_soon, g_fopen (path, "rb"));

  g_assert_true (lv_file_write (path, bytes, NULL));
  g_thread_join (holder);
  assert_alone (path, "new\n");
}

static void
test_lock (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, NAME, NULL);
  g_autoptr (GError) error = NULL;
  LvLock *lock = lv_lock_try (path);

  g_assert_nonnull (lock);
  g_assert_null (lv_lock_try (path));
  g_assert_null (lv_file_read (path, 1, &error));
  g_assert_cmpstr (error->message, ==, HELD);
  lv_lock_free (lock);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_zip_name_is_utf8 (void)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static ("list", 4);
  g_autoptr (GBytes) zip = lv_zip_pack (NAME, bytes, NULL);
  const char *header = g_bytes_get_data (zip, NULL);

  /* The flag that says so, and the name, where the format puts them. */
  g_assert_cmpint (header[7] & 0x08, !=, 0);
  g_assert_cmpmem (header + 30, strlen (NAME), NAME, strlen (NAME));
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/windows/held-file-is-kept", test_held_file_is_kept);
  g_test_add_func ("/windows/brief-hold-is-waited-for", test_brief_hold_is_waited_for);
  g_test_add_func ("/windows/lock", test_lock);
  g_test_add_func ("/windows/zip-name-is-utf8", test_zip_name_is_utf8);
  return g_test_run ();
}

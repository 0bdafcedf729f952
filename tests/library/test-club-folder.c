/* A club's folder on a computer with several accounts, links and sync tools. */

#include "tests/library/lv-test-library.h"

#include "core/engine/base/lv-error.h"

#include <glib/gstdio.h>
#include <unistd.h>

static guint
get_mode (const char *path)
{
  GStatBuf file;

  g_assert_no_errno (g_stat (path, &file));
  return file.st_mode & 07777;
}

static void
assert_modes (const char *folder, const char *id, guint folder_mode, guint file_mode)
{
  g_autofree char *path = dup_revision_path (folder, id);
  g_autofree char *hash_folder = g_path_get_dirname (path);
  g_autofree char *subfolder = g_path_get_dirname (hash_folder);

  g_assert_cmphex (get_mode (subfolder), ==, folder_mode);
  g_assert_cmphex (get_mode (hash_folder), ==, folder_mode);
  g_assert_cmphex (get_mode (path), ==, file_mode);
}

static void
test_umask (void)
{
  /* The umask, and then the modes of the club's folder and of a revision. */
  static const guint cases[][3] = {
    { 022, 0777, 0644 }, { 022, 0775, 0644 }, { 077, 0770, 0640 }, { 077, 0700, 0600 }
  };
  g_autoptr (LvLibrary) library = new_member ("Ann");
  g_autofree char *id = add_corps (library, "VII Corps");
  g_autoptr (LvItem) item = dup_item (library, id);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *folder = lv_test_make_folder ();
      mode_t old = umask (cases[i][0]);

      g_assert_no_errno (g_chmod (folder, cases[i][1]));
      sync_all (library, folder);
      assert_modes (folder, item->current->id, cases[i][1], cases[i][2]);
      umask (old);
    }
}

static void
test_closed_subfolders_are_opened (void)
{
  g_autoptr (LvLibrary) library = new_member ("Ann");
  g_autofree char *id = add_corps (library, "VII Corps");
  g_autoptr (LvItem) item = dup_item (library, id);
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *private = lv_test_make_folder ();
  g_autofree char *link = lv_club_folder_dup_hash_folder (folder, LV_SUBFOLDER_COMMON,
                                                          item->current->id[0] == '0' ? '1' : '0');
  mode_t old = umask (022);

  deliver (item->current, folder, "", -1);
  g_assert_no_errno (symlink (private, link));
  g_assert_no_errno (g_chmod (private, 0700));
  g_assert_no_errno (g_chmod (folder, 0777));
  sync_all (library, folder);
  assert_modes (folder, item->current->id, 0777, 0644);
  g_assert_cmphex (get_mode (private), ==, 0700);
  umask (old);
}

/* Permissions do not stop root, so files stand where the hash folders should be. */
static void
test_unwritable_subfolder (void)
{
  g_autoptr (LvLibrary) ann = new_member ("Ann");
  g_autoptr (LvLibrary) bob = new_member ("Bob");
  g_autofree char *id = add_corps (ann, "VII Corps");
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *subfolder = g_build_filename (folder, LV_CLUB_SUBFOLDER, NULL);
  g_autoptr (LvSyncReport) again = NULL;

  g_assert_no_errno (g_mkdir (subfolder, 0777));
  for (const char *digit = LV_HEX_DIGITS; *digit != '\0'; digit++)
    g_free (lv_test_write (subfolder, (char[]){ *digit, '\0' }, ""));

  sync_all (ann, folder);
  again = try_sync (ann, folder, LV_SEND_ALL);
  g_assert_cmpuint (again->sent, ==, 0);
  sync_all (bob, folder);
  assert_state (bob, id, "regular regular regular");
}

static void
assert_refused (const char *folder, const char *library_path)
{
  g_autoptr (LvLibrary) library = open_library (library_path);
  g_autoptr (GError) error = NULL;

  lv_club_check_folder (folder, library, &error);
  g_assert_error (error, LV_ERROR, LV_ERROR_INVALID);
}

static void
test_links (void)
{
  g_autofree char *club = lv_test_make_folder ();
  g_autofree char *inside = g_build_filename (club, "data", "library.sqlite", NULL);
  g_autofree char *data = g_path_get_dirname (inside);
  g_autofree char *to_club = make_path ("club");
  g_autofree char *to_data = make_path ("data");
  g_autofree char *to_file = make_path ("library.sqlite");
  g_autofree char *through_data = g_build_filename (to_data, "library.sqlite", NULL);

  g_object_unref (open_library (inside));
  g_assert_no_errno (symlink (club, to_club));
  g_assert_no_errno (symlink (data, to_data));
  g_assert_no_errno (symlink (inside, to_file));

  assert_refused (to_club, inside);
  assert_refused (club, through_data);
  assert_refused (club, to_file);
}

/* Sending it again would make the sync tool see a conflict. */
static void
test_own_revision_in_the_cloud (void)
{
  g_autoptr (LvLibrary) library = new_member ("Ann");
  g_autofree char *id = add_corps (library, "VII Corps");
  g_autoptr (LvItem) item = dup_item (library, id);
  g_autofree char *folder = lv_test_make_folder ();
  g_autoptr (LvSyncReport) report = NULL;

  deliver (item->current, folder, ".nextcloud", 1);
  report = try_sync (library, folder, LV_SEND_ALL);
  g_assert_cmpuint (report->sent, ==, 0);
  g_assert_cmpuint (report->notices->len, ==, 0);
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);

  g_test_add_func ("/club-folder/umask", test_umask);
  g_test_add_func ("/club-folder/closed-subfolders-are-opened", test_closed_subfolders_are_opened);
  g_test_add_func ("/club-folder/unwritable-subfolder", test_unwritable_subfolder);
  g_test_add_func ("/club-folder/links", test_links);
  g_test_add_func ("/club-folder/own-revision-in-the-cloud", test_own_revision_in_the_cloud);
  return g_test_run ();
}

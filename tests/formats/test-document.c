#include "core/context/lv-open.h"
#include "core/document/lv-recovery.h"
#include "core/engine/base/lv-error.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/io/lv-file.h"
#include "tests/support/lv-test.h"

#include <glib/gstdio.h>
#include <grp.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define LIST "<roster format='1' rules='321' army='russia' limit='500' name='Old'/>"

typedef struct
{
  char *folder;
  char *path;
  LvPackStore *packs;
  LvDocument *document;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->folder = lv_test_make_folder ();
  f->path = lv_test_write (f->folder, "a.livret", LIST);
  f->packs = lv_pack_store_new (NULL);
  f->document = lv_document_open (f->path, f->packs, NULL);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_assert_finalize_object (f->document);
  g_object_unref (f->packs);
  g_free (f->path);
  g_free (f->folder);
}

static void
rename_to (LvDocument *document, const char *name, const char *field)
{
  LvRoster draft = *lv_document_get_roster (document);

  draft.name = name;
  g_assert_true (lv_document_edit_text (document, lv_roster_new (&draft), field));
}

static void
assert_holds (const char *path, const char *part)
{
  g_autofree char *text = lv_test_read (path);

  lv_assert_contains (text, part);
}

static void
test_undo (Fixture *f, gconstpointer data)
{
  rename_to (f->document, "Old", NULL);
  g_assert_false (lv_document_can_undo (f->document));

  rename_to (f->document, "N", "name");
  rename_to (f->document, "New", "name");
  rename_to (f->document, "Other", NULL);
  lv_document_undo (f->document);
  g_assert_cmpstr (lv_document_get_report (f->document)->roster->name, ==, "New");
  lv_document_undo (f->document);
  g_assert_false (lv_document_is_modified (f->document));

  lv_document_redo (f->document);
  rename_to (f->document, "Branch", "name");
  g_assert_false (lv_document_can_redo (f->document));
  lv_document_undo (f->document);
  g_assert_cmpstr (lv_document_get_roster (f->document)->name, ==, "New");
}

static void
test_save_keeps_link_and_permissions (Fixture *f, gconstpointer data)
{
  g_autofree char *link = g_build_filename (f->folder, "link.livret", NULL);
  GStatBuf status;

  g_assert_no_errno (symlink ("a.livret", link));
  g_assert_no_errno (g_chmod (f->path, 0660));
  rename_to (f->document, "New", NULL);
  g_assert_true (lv_document_save (f->document, link, LV_SAVE_CAREFULLY, NULL));

  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (f->path, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0660);
  assert_holds (f->path, "name=\"New\"");
  assert_holds (f->path, lv_pack_get_shipped ("321")->fingerprint);
  g_assert_false (lv_document_is_modified (f->document));
}

static void
assert_owned (const char *path, uid_t owner, gid_t group)
{
  GStatBuf status;

  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpuint (status.st_uid, ==, owner);
  g_assert_cmpuint (status.st_gid, ==, group);
}

/* Whether @user, who is in @group besides a group of their own, can write a.livret in @folder. */
static gboolean
write_as (const char *folder, uid_t user, gid_t group)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (LIST, strlen (LIST));
  pid_t child = fork ();
  int status;

  g_assert_no_errno (child);
  if (child == 0)
    {
      if (g_chdir (folder) != 0 || setgroups (1, &group) != 0 || setgid (user) != 0
          || setuid (user) != 0)
        _exit (2);
      _exit (lv_file_write ("a.livret", bytes, NULL));
    }
  g_assert_no_errno (waitpid (child, &status, 0));
  g_assert_true (WIFEXITED (status) && WEXITSTATUS (status) <= 1);
  return WEXITSTATUS (status);
}

static void
test_owner_and_group (Fixture *f, gconstpointer data)
{
  const uid_t anna = 4001, ben = 4002;
  const gid_t club = 4000;

  if (chown (f->path, anna, club) != 0)
    {
      g_test_skip ("Only the administrator can act as two accounts");
      return;
    }
  rename_to (f->document, "New", NULL);
  g_assert_true (lv_document_save (f->document, f->path, LV_SAVE_CAREFULLY, NULL));
  assert_owned (f->path, anna, club);

  g_assert_no_errno (g_chmod (f->folder, 0777));
  g_assert_no_errno (g_chmod (f->path, 0644));
  g_assert_false (write_as (f->folder, ben, club));
  assert_holds (f->path, "New");
  g_assert_true (write_as (f->folder, anna, club));
  assert_owned (f->path, anna, club);

  /* Ben cannot give the file back to Anna, but she still has it through the club. */
  g_assert_no_errno (g_chmod (f->path, 0660));
  g_assert_true (write_as (f->folder, ben, club));
  assert_owned (f->path, ben, club);
  g_assert_true (write_as (f->folder, anna, club));
}

static void
assert_save_fails (Fixture *f, const char *path, LvErrorCode code)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (lv_document_save (f->document, path, LV_SAVE_CAREFULLY, &error));
  g_assert_error (error, LV_ERROR, (int) code);
  g_assert_true (lv_document_is_modified (f->document));
  g_assert_cmpstr (lv_document_get_path (f->document), ==, f->path);
}

static void
test_failed_saves (Fixture *f, gconstpointer data)
{
  g_autofree char *nowhere = g_build_filename (f->folder, "missing", "a.livret", NULL);
  struct rlimit usual;

  rename_to (f->document, "New", NULL);
  assert_save_fails (f, nowhere, LV_ERROR_IO);
  assert_save_fails (f, f->folder, LV_ERROR_IO);

  /* The disk fills part of the way through. */
  g_autoptr (GError) error = NULL;
  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 40, usual.rlim_max }));
  lv_document_save (f->document, f->path, LV_SAVE_CAREFULLY, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
  g_assert_error (error, LV_ERROR, LV_ERROR_IO);

  g_assert_no_errno (g_chmod (f->path, 0444));
  assert_save_fails (f, f->path, LV_ERROR_IO);
  assert_holds (f->path, LIST);

  g_autoptr (GDir) folder = g_dir_open (f->folder, 0, NULL);
  g_assert_cmpstr (g_dir_read_name (folder), ==, "a.livret");
  g_assert_null (g_dir_read_name (folder));
}

static void
test_changed_elsewhere (Fixture *f, gconstpointer data)
{
  rename_to (f->document, "New", NULL);
  g_free (lv_test_write (f->folder, "a.livret",
                         "<roster format='1' rules='321' army='russia' limit='500' name='His'/>"));
  assert_save_fails (f, f->path, LV_ERROR_CHANGED);
  assert_holds (f->path, "His");

  g_assert_true (lv_document_save (f->document, f->path, LV_SAVE_OVERWRITE, NULL));
  rename_to (f->document, "Newer", NULL);
  g_assert_true (lv_document_save (f->document, f->path, LV_SAVE_CAREFULLY, NULL));
  assert_holds (f->path, "Newer");
}

static char *
list_copies (void)
{
  g_autofree char *folder = lv_file_build_data_path ("recovery");
  g_autoptr (LvTestRun) run = lv_test_run ("ls", folder, NULL);

  return g_steal_pointer (&run->out);
}

/* Another process renames the list, and is stopped once it has written its copy. */
static pid_t
edit_elsewhere (Fixture *f)
{
  pid_t child = fork ();
  int status;

  g_assert_no_errno (child);
  if (child == 0)
    {
      lv_recovery_new (f->document);
      rename_to (f->document, "Unsaved", NULL);
      while (!g_main_context_iteration (NULL, TRUE))
        continue;
      raise (SIGSTOP);
      _exit (0);
    }
  g_assert_no_errno (waitpid (child, &status, WUNTRACED));
  g_assert_true (WIFSTOPPED (status));
  return child;
}

static void
crash (pid_t child)
{
  g_assert_no_errno (kill (child, SIGKILL));
  g_assert_no_errno (waitpid (child, NULL, 0));
}

/* NULL if there is none. */
static LvRecovery *
recover (Fixture *f)
{
  g_autoptr (GPtrArray) found = lv_recovery_find_all (f->packs);

  g_assert_cmpuint (found->len, <=, 1);
  return found->len > 0 ? found->pdata[0] : NULL;
}

static void
test_recovery (Fixture *f, gconstpointer data)
{
  crash (edit_elsewhere (f));

  g_autoptr (LvRecovery) recovery = recover (f);
  LvDocument *recovered = lv_recovery_get_document (recovery);
  g_assert_cmpstr (lv_document_get_roster (recovered)->name, ==, "Unsaved");
  g_assert_cmpstr (lv_document_get_path (recovered), ==, f->path);
  g_assert_true (lv_document_is_modified (recovered));

  g_assert_true (lv_document_save (recovered, f->path, LV_SAVE_CAREFULLY, NULL));
  g_autofree char *after_saving = list_copies ();
  g_assert_cmpstr (after_saving, ==, "");
}

static void
test_recovery_spares_a_changed_file (Fixture *f, gconstpointer data)
{
  crash (edit_elsewhere (f));
  g_free (lv_test_write (f->folder, "a.livret", LIST "\n"));

  g_autoptr (LvRecovery) recovery = recover (f);
  g_assert_null (lv_document_get_path (lv_recovery_get_document (recovery)));
}

static void
test_recovery_spares_live_work (Fixture *f, gconstpointer data)
{
  pid_t child = edit_elsewhere (f);
  g_autoptr (LvRecovery) while_alive = recover (f);

  crash (child);
  g_assert_null (while_alive);

  g_autoptr (LvRecovery) first = recover (f);
  g_autoptr (LvRecovery) second = recover (f);
  g_assert_nonnull (first);
  g_assert_null (second);
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add ("/document/undo", Fixture, NULL, set_up, test_undo, tear_down);
  g_test_add ("/document/save", Fixture, NULL, set_up, test_save_keeps_link_and_permissions,
              tear_down);
  g_test_add ("/document/owner-and-group", Fixture, NULL, set_up, test_owner_and_group, tear_down);
  g_test_add ("/document/failed-saves", Fixture, NULL, set_up, test_failed_saves, tear_down);
  g_test_add ("/document/changed-elsewhere", Fixture, NULL, set_up, test_changed_elsewhere,
              tear_down);
  g_test_add ("/document/recovery", Fixture, NULL, set_up, test_recovery, tear_down);
  g_test_add ("/document/recovery-spares-a-changed-file", Fixture, NULL, set_up,
              test_recovery_spares_a_changed_file, tear_down);
  g_test_add ("/document/recovery-spares-live-work", Fixture, NULL, set_up,
              test_recovery_spares_live_work, tear_down);
  return g_test_run ();
}

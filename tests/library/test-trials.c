/* No revision is lost: not by five members and a bad sync tool, a kill, or a write that fails. */

#include "tests/library/lv-test-library.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* The simulation */

#define N_MEMBERS 5
#define N_LISTS 2

typedef struct
{
  LvLibrary *library;
  char *folder; /* this member's copy of the club's */
  LvClub *club;
} Member;

typedef struct
{
  GRand *rand;
  Member members[N_MEMBERS];
  char *ids[N_LISTS];
  GPtrArray *made; /* every revision that a member was told is saved for good */
  guint merges;
  guint conflicts;
} World;

static guint
pick (World *w, guint n)
{
  return g_rand_int_range (w->rand, 0, n);
}

static LvRoster *
random_edit (World *w, const LvRoster *roster)
{
  static const char *const grades[] = { "raw", "recruit", "regular", "veteran", "elite" };
  guint d = pick (w, roster->n_divisions);
  const LvDivision *division = roster->divisions[d];
  LvPlace place = { d, pick (w, division->n_units) };
  g_autoptr (LvDivision) twin = lv_division_duplicate (division);
  g_autoptr (LvPlan) plan =
      lv_plan_new (&(LvPlan){ "set", (const char *[]){ division->id, NULL } });
  g_autofree char *name = g_strdup_printf ("Corps %u", pick (w, 100));

  switch (pick (w, 10))
    {
    case 0:
      return lv_roster_insert_division (roster, d, twin);
    case 1:
      return roster->n_divisions > 3 ? lv_roster_remove_division (roster, d)
                                     : renamed (roster, name);
    case 2:
      return lv_roster_move_division (roster, d, pick (w, roster->n_divisions));
    case 3:
      return lv_roster_set_plan (roster, "set", plan);
    case 4:
      return division->n_units > 1 ? lv_roster_move_unit (
                 roster, place, (LvPlace){ pick (w, roster->n_divisions), 0 })
                                   : renamed (roster, name);
    default:
      return regraded (roster, place, grades[pick (w, G_N_ELEMENTS (grades))]);
    }
}

/* One edit, or a run of two quick ones. */
static void
edit_list (World *w, Member *member, const LvItem *item)
{
  g_autoptr (LvRevision) base = lv_revision_ref (item->current);
  guint n = 1 + pick (w, 2);

  for (guint i = 0; i < n && base->roster->n_divisions > 0; i++)
    {
      g_autoptr (LvRoster) roster = random_edit (w, base->roster);
      LvRevision *saved = lv_library_save (member->library, base, roster,
                                           i == 0 ? LV_SEALING_DRAFT : LV_SEALING_REDRAFT, NULL);

      g_assert_nonnull (saved);
      lv_revision_unref (base);
      base = saved;
    }
  g_assert_true (lv_library_seal (member->library, item->id, NULL));
  g_ptr_array_add (w->made, g_steal_pointer (&base));
}

static void
resolve_at_random (World *w, LvLibrary *library, const char *id)
{
  g_autoptr (GPtrArray) sides = lv_library_list_sides (library, id, NULL);

  g_assert_true (
      lv_library_resolve (library, sides, pick (w, sides->len), LV_OTHERS_TO_HISTORY, NULL));
  w->conflicts++;
}

static void
act (World *w, Member *member, const char *id)
{
  g_autoptr (LvItem) item = lv_library_dup_item (member->library, id, NULL);
  g_autoptr (LvItem) after = NULL;

  if (item == NULL)
    return;

  lv_library_set_clock (member->library, 1 + pick (w, G_MAXINT32));
  if (item->in_conflict && pick (w, 3) > 0)
    resolve_at_random (w, member->library, id);
  else if (item->in_bin)
    g_assert_true (lv_library_restore (member->library, id, NULL, NULL));
  else if (pick (w, 12) == 0)
    g_assert_true (lv_library_delete (member->library, id, NULL));
  else
    edit_list (w, member, item);

  after = dup_item (member->library, id);
  g_ptr_array_add (w->made, lv_revision_ref (after->current));
}

static guint
sync_member (Member *member)
{
  g_autoptr (LvSyncReport) report = lv_club_sync (member->club, member->library, LV_SEND_ALL);

  g_assert_no_error (report->failure);
  return report->received + report->sent;
}

/* Copies the files that @to lacks. A @careless sync tool skips, tears and renames. */
static void
carry (World *w, Member *from, Member *to, gboolean careless)
{
  for (guint l = 0; l < N_LISTS; l++)
    {
      g_autoptr (GPtrArray) history = lv_library_list_history (from->library, w->ids[l], NULL);

      for (guint i = 0; i < history->len; i++)
        {
          const LvRevision *revision = history->pdata[i];
          g_autofree char *source = dup_revision_path (from->folder, revision->id);
          g_autofree char *target = dup_revision_path (to->folder, revision->id);
          GStatBuf there;
          gsize size = g_bytes_get_size (revision->bytes);
          guint fate = careless ? pick (w, 10) : 9;

          g_assert_true (g_file_test (source, G_FILE_TEST_EXISTS));
          if (fate == 0 || (g_stat (target, &there) == 0 && (gsize) there.st_size == size))
            continue;
          deliver (revision, to->folder, fate == 1 ? ".sync-conflict-1" : "",
                   fate == 2 ? (gssize) pick (w, size) : -1);
        }
    }
}

static char *
describe_list (LvLibrary *library, const char *id)
{
  g_autoptr (LvItem) item = dup_item (library, id);
  g_autoptr (GPtrArray) history = lv_library_list_history (library, id, NULL);
  GString *text = g_string_new (item->in_conflict ? "conflict"
                                : item->in_bin    ? "bin"
                                                  : item->current->id);

  for (guint i = 0; i < history->len; i++)
    g_string_append_printf (text, " %s", ((LvRevision *) history->pdata[i])->id);
  return g_string_free (text, FALSE);
}

static void
assert_converges (World *w)
{
  /* Once round the ring brings every edit to the first member, twice to all, and a third time the
   * merges made on the way. A member who then has news to give would be breeding merges. */
  for (guint i = 0; i < 3 * N_MEMBERS; i++)
    {
      sync_member (&w->members[i % N_MEMBERS]);
      carry (w, &w->members[i % N_MEMBERS], &w->members[(i + 1) % N_MEMBERS], FALSE);
    }

  for (guint l = 0; l < N_LISTS; l++)
    {
      g_autofree char *expected = describe_list (w->members[0].library, w->ids[l]);

      for (guint m = 0; m < N_MEMBERS; m++)
        {
          g_autofree char *found = describe_list (w->members[m].library, w->ids[l]);

          g_assert_cmpstr (found, ==, expected);
          g_assert_cmpuint (sync_member (&w->members[m]), ==, 0);
        }
      for (guint i = 0; i < w->made->len; i++)
        if (g_str_equal (((LvRevision *) w->made->pdata[i])->item, w->ids[l]))
          lv_assert_contains (expected, ((LvRevision *) w->made->pdata[i])->id);
    }
}

/* Someone who gets everything at once must reach what the others reached bit by bit. */
static void
assert_newcomer_agrees (World *w)
{
  g_autoptr (LvLibrary) newcomer = new_member ("Newcomer");

  sync_all (newcomer, w->members[0].folder);
  for (guint l = 0; l < N_LISTS; l++)
    {
      g_autofree char *expected = describe_list (w->members[0].library, w->ids[l]);
      g_autofree char *found = describe_list (newcomer, w->ids[l]);
      g_autoptr (GPtrArray) history = lv_library_list_history (newcomer, w->ids[l], NULL);

      g_assert_cmpstr (found, ==, expected);
      for (guint i = 0; i < history->len; i++)
        w->merges += ((LvRevision *) history->pdata[i])->author == NULL;
    }
}

static void
simulate (World *w, guint n_steps)
{
  for (guint step = 0; step < n_steps; step++)
    {
      Member *member = &w->members[pick (w, N_MEMBERS)];
      Member *other = &w->members[pick (w, N_MEMBERS)];

      if (pick (w, 2) == 0)
        act (w, member, w->ids[pick (w, N_LISTS)]);
      else
        {
          sync_member (other);
          carry (w, other, member, TRUE);
          sync_member (member);
        }
      if (pick (w, 40) == 0)
        run_ok ("find", member->folder, "-mindepth", "1", "-delete");
    }
  assert_converges (w);
  assert_newcomer_agrees (w);

  for (guint l = 0; l < N_LISTS; l++)
    {
      g_autoptr (LvItem) item = dup_item (w->members[l].library, w->ids[l]);

      if (item->in_conflict)
        resolve_at_random (w, w->members[l].library, w->ids[l]);
    }
  assert_converges (w);
  for (guint l = 0; l < N_LISTS; l++)
    {
      g_autoptr (LvItem) item = dup_item (w->members[N_MEMBERS - 1].library, w->ids[l]);

      g_assert_false (item->in_conflict);
    }
}

static void
test_five_members (void)
{
  World w = { 0 };

  for (guint32 seed = 1; seed <= (g_test_thorough () ? 40 : 1); seed++)
    {
      g_test_message ("Seed %u", seed);
      g_random_set_seed (seed);
      w.rand = g_rand_new_with_seed (seed);
      w.made = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_revision_unref);
      for (guint m = 0; m < N_MEMBERS; m++)
        {
          w.members[m].library = new_member ((char[]){ 'A' + m, '\0' });
          w.members[m].folder = lv_test_make_folder ();
          w.members[m].club = lv_club_new (w.members[m].folder);
          lv_library_set_clock (w.members[m].library, 1);
        }
      for (guint l = 0; l < N_LISTS; l++)
        w.ids[l] = add_corps (w.members[l].library, "VII Corps");
      assert_converges (&w);

      simulate (&w, g_test_thorough () ? 200 : 100);

      for (guint m = 0; m < N_MEMBERS; m++)
        {
          g_object_unref (w.members[m].library);
          g_free (w.members[m].folder);
          lv_club_free (w.members[m].club);
        }
      for (guint l = 0; l < N_LISTS; l++)
        g_free (w.ids[l]);
      g_ptr_array_unref (w.made);
      g_rand_free (w.rand);
    }

  g_test_message ("%u merges, %u conflicts", w.merges, w.conflicts);
  g_assert_cmpuint (w.merges, >, 0);
  g_assert_cmpuint (w.conflicts, >, 0);
}

/* Faults. SQLite's writes go through its own hook, and GLib's through the two functions of the C
 * library that this program replaces. From the chosen write on, all fail. */

static int writes_left = -1; /* or -1 for no end */
static gboolean fault_kills;
static gboolean fault_met;

static gboolean
must_fail (int code)
{
  if (writes_left != 0)
    {
      writes_left -= writes_left > 0;
      return FALSE;
    }
  fault_met = TRUE;
  errno = code;
  return TRUE;
}

static ssize_t
faulty_pwrite (int fd, const void *data, size_t size, off_t offset)
{
  if (!must_fail (ENOSPC))
    return pwrite (fd, data, size, offset);
  if (fault_kills && pwrite (fd, data, size / 2, offset) >= 0)
    raise (SIGKILL);
  return -1;
}

int
rename (const char *old, const char *new)
{
  return must_fail (EACCES) ? -1 : renameat (AT_FDCWD, old, AT_FDCWD, new);
}

int
mkdir (const char *path, mode_t mode)
{
  return access (path, F_OK) != 0 && must_fail (EROFS) ? -1 : mkdirat (AT_FDCWD, path, mode);
}

static void
hook_sqlite (void)
{
  sqlite3_vfs *vfs = sqlite3_vfs_find (NULL);

  vfs->xSetSystemCall (vfs, "pwrite", (sqlite3_syscall_ptr) faulty_pwrite);
  vfs->xSetSystemCall (vfs, "pwrite64", (sqlite3_syscall_ptr) faulty_pwrite);
}

static void
assert_sound (const char *path)
{
  sqlite3 *db;
  sqlite3_stmt *check;

  g_assert_cmpint (sqlite3_open (path, &db), ==, SQLITE_OK);
  g_assert_cmpint (
      sqlite3_exec (db, "INSERT INTO search (search) VALUES ('integrity-check')", NULL, NULL, NULL),
      ==, SQLITE_OK);
  sqlite3_prepare_v2 (db, "PRAGMA integrity_check", -1, &check, NULL);
  g_assert_cmpint (sqlite3_step (check), ==, SQLITE_ROW);
  g_assert_cmpstr ((const char *) sqlite3_column_text (check, 0), ==, "ok");
  sqlite3_finalize (check);
  sqlite3_close (db);
}

/* Saves until the @writes-th write kills it, and writes each saved revision's id to @acknowledged.
 */
G_NORETURN static void
save_until_killed (const char *path, const char *id, int writes, int acknowledged)
{
  LvLibrary *library = open_library (path);
  LvRevision *revision = dup_item (library, id)->current;

  fault_kills = TRUE;
  writes_left = writes;
  for (guint i = 0; i < 100; i++)
    {
      char *name = g_strdup_printf ("After %s", revision->id);

      revision = lv_library_save (library, revision, renamed (revision->roster, name),
                                  LV_SEALING_SEALED, NULL);
      if (revision == NULL || write (acknowledged, revision->id, LV_REVISION_ID_LENGTH) < 0)
        break;

      /* Closing moves the log into the database, which is as bad a moment as any. */
      if (writes % 3 == 0)
        {
          g_object_unref (library);
          library = open_library (path);
        }
    }
  _exit (1);
}

static void
test_kills (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (LvLibrary) first = new_member ("Ann");
  g_autofree char *path = g_strdup (lv_library_get_path (first));
  g_autofree char *id = add_corps (first, "VII Corps");
  g_autoptr (GHashTable) saved = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) history = NULL;

  g_clear_object (&first);
  for (guint kill = 0; kill < 200; kill++)
    {
      int writes = g_rand_int_range (rand, 0, 60);
      char last[LV_REVISION_ID_LENGTH + 1] = "";
      g_autoptr (LvLibrary) library = NULL;
      g_autoptr (LvItem) item = NULL;
      int ends[2], status;
      pid_t child;

      g_assert_no_errno (pipe (ends));
      child = fork ();
      if (child == 0)
        save_until_killed (path, id, writes, ends[1]);
      close (ends[1]);
      while (read (ends[0], last, LV_REVISION_ID_LENGTH) == LV_REVISION_ID_LENGTH)
        g_hash_table_add (saved, g_strdup (last));
      close (ends[0]);
      g_assert_cmpint (waitpid (child, &status, 0), ==, child);
      g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);

      library = open_library (path);
      item = dup_item (library, id);
      g_assert_true (last[0] == '\0' || g_str_equal (item->current->id, last)
                     || g_strv_contains (item->current->parents, last));
      assert_sound (path);
    }

  first = open_library (path);
  history = lv_library_list_history (first, id, NULL);
  g_assert_cmpuint (g_hash_table_size (saved), >, 50);
  for (guint i = 0; i < history->len; i++)
    g_hash_table_remove (saved, ((LvRevision *) history->pdata[i])->id);
  g_assert_cmpuint (g_hash_table_size (saved), ==, 0);
}

/* Ann has an unsent edit, and Bob's awaits her in the folder. */
typedef struct
{
  LvLibrary *ann;
  char *id;
  char *folder;
  char *backup; /* of Bob's library */
} Scene;

typedef gboolean (*Job) (Scene *scene, GError **error);

static gboolean
save_job (Scene *s, GError **error)
{
  g_autoptr (LvItem) item = dup_item (s->ann, s->id);
  g_autoptr (LvRoster) roster = regraded (item->current->roster, NARVA, "recruit");
  g_autoptr (LvRevision) saved =
      lv_library_save (s->ann, item->current, roster, LV_SEALING_REDRAFT, error);

  return saved != NULL;
}

static gboolean
sync_job (Scene *s, GError **error)
{
  g_autoptr (LvSyncReport) report = try_sync (s->ann, s->folder, LV_SEND_ALL);

  *error = g_steal_pointer (&report->failure);
  return *error == NULL;
}

static gboolean
restore_and_back_up_job (Scene *s, GError **error)
{
  restore_backup (s->ann, s->backup, error);
  return *error == NULL && lv_library_back_up (s->ann, s->backup, error);
}

/* Fails the job's first write, then its second, until a run meets no fault. */
static void
test_failed_writes (gconstpointer data)
{
  Job job = (Job) data;
  g_autoptr (LvLibrary) bob = new_member ("Bob");
  g_autoptr (LvLibrary) ann = new_member ("Ann");
  g_autofree char *stage = lv_test_make_folder ();
  g_autofree char *folder = g_build_filename (stage, "club", NULL);
  g_autofree char *bobs_backup = g_build_filename (stage, "backup", NULL);
  g_autofree char *anns_file = g_build_filename (stage, "library", NULL);
  g_autofree char *id = add_corps (bob, "VII Corps");
  int failing = 0;

  g_mkdir_with_parents (folder, 0777);
  sync_all (bob, folder);
  sync_all (ann, folder);
  regrade (ann, id, LADOGA, "veteran");
  regrade (bob, id, NARVA, "recruit");
  sync_all (bob, folder);
  g_assert_true (lv_library_back_up (bob, bobs_backup, NULL));
  g_assert_true (lv_library_back_up (ann, anns_file, NULL));

  for (fault_met = TRUE; fault_met; failing++)
    {
      g_autofree char *copy = make_path ("copy");
      g_autofree char *path = g_build_filename (copy, "library", NULL);
      g_autofree char *club = g_build_filename (copy, "club", NULL);
      g_autofree char *backup = g_build_filename (copy, "backup", NULL);
      g_autoptr (LvLibrary) library = NULL;
      g_autoptr (GError) error = NULL;
      g_autofree char *state = NULL;
      Scene scene;
      gboolean done;

      run_ok ("cp", "-r", stage, copy);
      library = open_library (path);
      scene = (Scene){ library, id, club, backup };

      fault_met = FALSE;
      writes_left = failing;
      done = job (&scene, &error);
      writes_left = -1;

      g_assert_cmpint (done, ==, !fault_met);
      g_assert_cmpint (done, ==, error == NULL);
      state = dup_state (library, id);
      g_assert_true (g_str_equal (state, "veteran regular recruit")
                     || (!done && g_str_equal (state, "veteran regular regular")));
      assert_sound (path);

      g_clear_error (&error);
      g_assert_true (job (&scene, &error));
      assert_state (library, id, "veteran regular recruit");
    }
  g_assert_cmpint (failing, >, 10);
}

/* Whichever write of a repair fails, or kills the program, the next repair finds the list. */
static void
test_interrupted_repair (gconstpointer kills)
{
  g_autoptr (LvLibrary) first = new_member ("Ann");
  g_autofree char *original = g_strdup (lv_library_get_path (first));
  g_autofree char *id = add_corps (first, "VII Corps");
  gboolean done = FALSE;
  int writes = 0;

  regrade (first, id, LADOGA, "veteran");
  g_clear_object (&first);
  run_sql (original, "UPDATE revisions SET bytes = x'00' WHERE depth = 0");

  for (; !done; writes += g_test_thorough () ? 1 : 5)
    {
      g_autofree char *path = make_path ("library.sqlite");
      g_autoptr (LvRescueReport) report = NULL;
      g_autoptr (LvLibrary) library = NULL;
      int status;
      pid_t child;

      run_ok ("cp", original, path);
      child = fork ();
      if (child == 0)
        {
          fault_kills = kills != NULL;
          writes_left = writes;
          lv_library_repair (path, (LvRescueSources){ NULL }, NULL);
          _exit (fault_met);
        }
      g_assert_cmpint (waitpid (child, &status, 0), ==, child);
      done = WIFEXITED (status) && WEXITSTATUS (status) == 0;

      report = lv_library_repair (path, (LvRescueSources){ NULL }, NULL);
      g_assert_nonnull (report);
      library = open_library (path);
      assert_state (library, id, "veteran regular regular");
      assert_sound (path);
    }
  g_assert_cmpint (writes, >, 10);
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  hook_sqlite ();

  /* First, because a process that has started threads may not fork. */
  g_test_add_func ("/trials/kills", test_kills);
  g_test_add_data_func ("/trials/killed-repair", "", test_interrupted_repair);
  g_test_add_data_func ("/trials/failed-repair", NULL, test_interrupted_repair);
  g_test_add_func ("/trials/five-members", test_five_members);
  g_test_add_data_func ("/trials/failed-writes/save", save_job, test_failed_writes);
  g_test_add_data_func ("/trials/failed-writes/sync", sync_job, test_failed_writes);
  g_test_add_data_func ("/trials/failed-writes/backup", restore_and_back_up_job,
                        test_failed_writes);
  return g_test_run ();
}

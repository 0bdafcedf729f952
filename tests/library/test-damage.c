/* Damages every page of a library and of a desk in turn. Every whole list must be rescued. */

#include "tests/library/lv-test-library.h"

#include "core/event/desk/lv-desk-store.h"
#include "core/io/lv-file.h"
#include "core/io/lv-sql-backup.h"
#include "core/io/lv-sql-rescue.h"
#include "core/library/lv-templates.h"

#include <glib/gstdio.h>

#define PAGE 4096
#define VERSION_AT 60
#define N_LISTS 10
#define N_FILES 40

typedef enum
{
  ZEROS,
  NOISE,
  CUT,      /* the file ends where the page began */
  ONE_BYTE, /* this may go unnoticed, where nothing depends on the byte */
} Damage;

/* One damaged file. */
typedef struct
{
  GBytes *sound;
  Damage damage;
  gsize start, end; /* of the pages that are affected */
  gboolean has_backup;
} Trial;

typedef void (*TrialFunc) (const Trial *trial, gpointer data);

static void
write_damaged (const Trial *trial, GRand *rand, const char *path)
{
  gsize size = g_bytes_get_size (trial->sound);
  g_autofree char *bytes = g_memdup2 (g_bytes_get_data (trial->sound, NULL), size);

  if (trial->damage == ONE_BYTE)
    {
      /* Half of them hit the headers. Another format number would not look like damage. */
      gsize at = g_rand_int_range (rand, 0, g_rand_boolean (rand) ? 120 : PAGE);

      if (trial->start == 0 && at / 4 == VERSION_AT / 4)
        at += 4;
      bytes[trial->start + at] ^= (char) g_rand_int_range (rand, 1, 256);
    }
  else if (trial->damage != CUT)
    for (gsize at = trial->start; at < trial->end; at++)
      bytes[at] = (char) (trial->damage == NOISE ? g_rand_int (rand) : 0);

  /* GLib 2.74 would not shorten the old file. */
  g_assert_no_errno (g_unlink (path));
  g_assert_true (g_file_set_contents_full (path, bytes, trial->damage == CUT ? trial->start : size,
                                           G_FILE_SET_CONTENTS_NONE, 0666, NULL));
}

/* Calls @func with each damage to the closed database at @path. */
static void
sweep (const char *path, TrialFunc func, gpointer data)
{
  g_autoptr (GBytes) sound = lv_file_read (path, 10 * LV_MIB, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_test_thorough () ? g_test_rand_int () : 1);
  g_autofree char *aside = lv_sql_dup_aside_path (path);
  g_auto (GStrv) backups = lv_sql_list_backups (path);
  gsize size = g_bytes_get_size (sound);
  guint n_rounds = g_test_thorough () ? 40 : 4;

  g_assert_cmpuint (size, >, 15 * PAGE);
  for (guint round = 0; round < n_rounds; round++)
    for (gsize start = 0; start < size; start += PAGE)
      {
        Damage damage = MIN (round, ONE_BYTE);
        Trial trial = { sound, damage, start, damage == CUT ? size : start + PAGE,
                        backups[0] != NULL };

        /* With a backup it is the same rescue, so a part of the damages is enough. */
        if ((trial.has_backup && !g_test_thorough () && (start / PAGE + round) % 4 != 0)
            || (!trial.has_backup && trial.end - start == size))
          continue;
        if (g_test_verbose ())
          g_test_message ("Round %u, page %zu", round, start / PAGE + 1);
        write_damaged (&trial, rand, path);
        func (&trial, data);
        g_unlink (aside);
      }
}

/* Whether the damaged pages held @text. */
static gboolean
is_hit (const Trial *trial, const char *text)
{
  const char *bytes = g_bytes_get_data (trial->sound, NULL);
  gsize length = strlen (text);

  for (gsize at = trial->start; at + length <= trial->end; at++)
    if (bytes[at] == text[0] && memcmp (bytes + at, text, length) == 0)
      return TRUE;
  return FALSE;
}

/* A word that is in every page of the @index-th list, and in no other list's. */
static char *
dup_word (guint index)
{
  return g_strdup_printf ("<%u>", index);
}

/* Every fourth is longer than a page. */
static char *
dup_filling (guint index)
{
  g_autofree char *word = dup_word (index);
  GString *text = g_string_new (NULL);

  while (text->len < (index % 4 == 0 ? 2.5 * PAGE : 300))
    g_string_append (text, word);
  return g_string_free (text, FALSE);
}

/* A library */

typedef struct
{
  char *path;
  LvRevision *latest[N_LISTS];
  guint n_hit;
} Lists;

static gboolean
is_list_hit (const Trial *trial, const Lists *lists, guint index)
{
  g_autofree char *row = g_strconcat (lists->latest[index]->id, lists->latest[index]->item, NULL);
  g_autofree char *word = dup_word (index);
  g_autofree char *escaped = g_markup_escape_text (word, -1);

  return is_hit (trial, row) || is_hit (trial, escaped);
}

static LvLibrary *
open_repaired (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LvLibrary) library = lv_library_open (path, &error);

  if (library == NULL || !lv_library_verify (library, &error))
    {
      g_autoptr (LvRescueReport) report = NULL;

      g_assert_true (lv_sql_error_may_be_damage (error));
      g_clear_error (&error);
      report = lv_library_repair (path, (LvRescueSources){ NULL }, &error);
      g_assert_no_error (error);
      g_assert_true (g_file_test (report->old_file, G_FILE_TEST_EXISTS));

      /* A library that was open meanwhile goes on. */
      if (library == NULL)
        library = open_library (path);
      lv_library_verify (library, &error);
      g_assert_no_error (error);
    }
  return g_steal_pointer (&library);
}

static void
try_library (const Trial *trial, gpointer data)
{
  Lists *lists = data;
  g_autoptr (LvLibrary) library = open_repaired (lists->path);

  for (guint i = 0; i < N_LISTS; i++)
    {
      g_autoptr (LvItem) item = NULL;

      if (!trial->has_backup && is_list_hit (trial, lists, i))
        {
          lists->n_hit += trial->damage == ZEROS;
          continue;
        }
      item = dup_item (library, lists->latest[i]->item);
      g_assert_true (g_bytes_equal (item->current->content, lists->latest[i]->content));
      g_assert_false (item->in_conflict);
      if (trial->has_backup)
        g_assert_cmpuint (count_revisions (library, item->id), ==, 3);
    }
  g_free (add_corps (library, "Afterwards"));
}

static void
test_library (gconstpointer with_backup)
{
  g_autoptr (LvLibrary) library = new_member ("Ann");
  Lists lists = { g_strdup (lv_library_get_path (library)) };

  for (guint i = 0; i < N_LISTS; i++)
    {
      g_autofree char *id = add_corps (library, "VII Corps");
      g_autofree char *notes = dup_filling (i);
      g_autoptr (LvItem) item = NULL;
      g_autoptr (LvRoster) roster = NULL;
      LvRoster draft;

      regrade (library, id, LADOGA, "veteran");
      item = dup_item (library, id);
      g_assert_true (lv_library_keep_template (library, item->current->roster, 0, id, NULL));
      draft = *item->current->roster;
      draft.notes = notes;
      roster = lv_roster_new (&draft);
      lists.latest[i] = lv_library_save (library, item->current, roster, LV_SEALING_SEALED, NULL);
    }
  if (with_backup)
    g_assert_true (lv_library_back_up_if_due (library, 0, NULL));
  g_clear_object (&library);

  sweep (lists.path, try_library, &lists);

  /* Few lists were excused: each is on one page, or on a few if it is long. */
  g_assert_cmpuint (lists.n_hit, <, 4 * N_LISTS);
  for (guint i = 0; i < N_LISTS; i++)
    lv_revision_unref (lists.latest[i]);
  g_free (lists.path);
}

static void
test_header (void)
{
  g_autoptr (LvLibrary) library = new_member ("Ann");
  g_autofree char *path = g_strdup (lv_library_get_path (library));
  g_autofree char *id = add_corps (library, "VII Corps");
  g_autoptr (GBytes) sound = NULL;

  g_clear_object (&library);
  sound = lv_file_read (path, LV_MIB, NULL);
  for (guint at = 0; at < 100; at += g_test_thorough () || (at >= 16 && at < 24) ? 1 : 4)
    {
      gsize size = g_bytes_get_size (sound);
      char *data = g_memdup2 (g_bytes_get_data (sound, NULL), size);
      g_autoptr (GBytes) damaged = g_bytes_new_take (data, size);

      if (at / 4 == VERSION_AT / 4)
        continue;
      data[at] ^= 0x55;
      g_assert_true (lv_file_write (path, damaged, NULL));
      library = open_repaired (path);
      regrade (library, id, LADOGA, "veteran");
      g_clear_object (&library);
    }
}

/* A desk */

static const LvEvent event = { .id = "damaged" };

static LvSubmission *
find_submission (const GPtrArray *submissions, gint64 id)
{
  for (guint i = 0; i < submissions->len; i++)
    if (LV_SUBMISSION (submissions->pdata[i])->id == id)
      return submissions->pdata[i];
  return NULL;
}

static void
try_desk (const Trial *trial, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *old_file = NULL;
  g_autoptr (LvSql) sql = lv_desk_store_open (&event, &old_file, &error);
  g_autoptr (GPtrArray) submissions = sql != NULL ? lv_desk_store_load (sql, &error) : NULL;
  g_autoptr (LvSubmission) late = lv_submission_new ("late", NULL, 0);

  g_assert_no_error (error);
  for (guint i = 1; i <= N_FILES; i++)
    {
      g_autofree char *word = dup_word (i);
      g_autofree char *text = dup_filling (i);
      g_autofree char *name = g_strdup_printf ("inbox/%u/", i);
      LvSubmission *found = find_submission (submissions, i);

      /* A desk's files have no checksum, so one changed byte or one blank last page may pass. */
      if (is_hit (trial, word)
          && (!trial->has_backup || old_file == NULL || trial->damage == ONE_BYTE))
        continue;
      if (is_hit (trial, name) && trial->damage == ONE_BYTE)
        continue;

      g_assert_nonnull (found);
      g_assert_nonnull (found->bytes);
      g_assert_cmpmem (g_bytes_get_data (found->bytes, NULL), g_bytes_get_size (found->bytes), text,
                       strlen (text));
      if (trial->has_backup || !is_hit (trial, name))
        {
          g_assert_true (g_str_has_prefix (found->file, name));
          g_assert_cmpstr (found->assigned, ==, "Zoé");
        }
    }
  g_assert_true (lv_desk_store_insert (sql, late, NULL));
}

static void
test_desk (gconstpointer with_backup)
{
  g_autofree char *path = lv_desk_store_dup_path (&event);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *old_file = NULL;
  LvSql *sql = lv_desk_store_open (&event, &old_file, NULL);

  for (guint i = 1; i <= N_FILES; i++)
    {
      char *text = dup_filling (i);
      g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
      g_autofree char *name = g_strdup_printf ("inbox/%u/%0200u.txt", i, i);
      g_autoptr (LvSubmission) submission = lv_submission_new (name, bytes, i);

      /* Its rows are then of both formats. */
      if (with_backup && i == N_FILES / 2)
        g_assert_true (lv_desk_store_upgrade (sql, NULL));
      g_assert_true (lv_desk_store_insert (sql, submission, NULL));
      g_assert_true (lv_desk_store_set_entrant (sql, submission, "Zoé", NULL));
    }
  if (with_backup)
    g_assert_true (lv_desk_store_back_up (sql, &event, 0, NULL));
  lv_sql_close (sql);

  sweep (path, try_desk, NULL);
  lv_test_remove_tree (folder);
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);

  g_test_add_data_func ("/damage/library", NULL, test_library);
  g_test_add_data_func ("/damage/library-with-backup", "", test_library);
  g_test_add_func ("/damage/header", test_header);
  g_test_add_data_func ("/damage/desk", NULL, test_desk);
  g_test_add_data_func ("/damage/desk-with-backup", "", test_desk);
  return g_test_run ();
}

#include "core/event/desk/lv-desk-papers.h"
#include "core/formats/lv-sources.h"
#include "core/io/lv-file.h"
#include "tests/support/lv-test.h"

#include <stdio.h>

/* An organiser's inbox: the sample submissions, in all their forms, repeated to fill it. Each
 * figure is the best of several runs. */

#define N_FILES 64
#define N_ROUNDS 5
#define TARGET_SECONDS 1.0

static char *
make_inbox (void)
{
  g_autofree char *sent = lv_test_source_path ("tests/submissions/sent");
  g_autofree char *traps = lv_test_source_path ("tests/submissions/traps");
  g_autoptr (GPtrArray) samples = lv_sources_expand (sent);
  char *inbox = lv_test_make_folder ();

  g_ptr_array_extend_and_steal (samples, lv_sources_expand (traps));
  for (guint i = 0; i < N_FILES; i++)
    {
      const char *sample = lv_source_get_path (samples->pdata[i % samples->len]);
      g_autoptr (GBytes) bytes = lv_file_read (sample, LV_MAX_IMPORT_BYTES, NULL);
      g_autofree char *path = g_strdup_printf ("%s/%02u%s", inbox, i, strrchr (sample, '.'));

      g_assert_true (lv_file_write (path, bytes, NULL));
    }
  return inbox;
}

/* Each has a desk of its own. */
static char *
make_event (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  char *path = g_build_filename (folder, "open.livret-event", NULL);
  g_autoptr (LvTestRun) run =
      lv_test_cli ("event", "new", "--name=Open", "--limit=1000", "-o", path);

  g_assert_cmpint (run->status, ==, 0);
  return path;
}

static double
seconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
}

static double
time_check (const char *event, const char *inbox)
{
  gint64 start = g_get_monotonic_time ();
  g_autoptr (LvTestRun) run = lv_test_cli ("check", "--event", event, inbox);

  lv_assert_contains (run->out, G_STRINGIFY (N_FILES) " files: ");
  return seconds_since (start);
}

/* Until every file is read, checked, stored and matched to its entrant. */
static double
time_desk (const char *event, const char *inbox, char **summary)
{
  g_autoptr (LvPackStore) packs = lv_pack_store_new (NULL);
  g_autoptr (LvDesk) desk = lv_desk_open (event, packs, NULL);
  gint64 start = g_get_monotonic_time ();
  double seconds;

  lv_desk_add_paths (desk, (const char *const[]){ inbox, NULL });
  while (lv_desk_get_progress (desk) != NULL)
    g_main_context_iteration (NULL, TRUE);
  seconds = seconds_since (start);

  g_assert_cmpuint (lv_desk_get_submissions (desk)->len, ==, N_FILES);
  g_free (*summary);
  *summary = lv_desk_dup_summary (desk);
  return seconds;
}

static void
print_row (const char *work, double seconds)
{
  printf ("%-28s %8.1f ms, target %.0f: %s\n", work, seconds * 1000, TARGET_SECONDS * 1000,
          seconds < TARGET_SECONDS ? "met" : "MISSED");
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);

  g_autofree char *inbox = make_inbox ();
  g_autofree char *summary = NULL;
  double best_check = G_MAXDOUBLE;
  double best_desk = G_MAXDOUBLE;

  for (guint round = 0; round < N_ROUNDS; round++)
    {
      g_autofree char *event = make_event ();
      double check = time_check (event, inbox);
      double desk = time_desk (event, inbox, &summary);

      best_check = MIN (best_check, check);
      best_desk = MIN (best_desk, desk);
    }
  printf ("%u cores; %s\n", g_get_num_processors (), summary);
  print_row ("check, " G_STRINGIFY (N_FILES) " mixed files", best_check);
  print_row ("the same, on the desk", best_desk);
  return 0;
}

/* Search and start-up with 10,000 lists in the library. */

#include "tests/library/lv-test-library.h"

#include "core/library/lv-library-private.h"
#include "tests/support/lv-test-ui.h"
#include "ui/shell/lv-application.h"

#include <stdlib.h>

#define N_LISTS 10000
#define N_RUNS 21
#define START_UP "--start-up"

static int
compare_times (const void *a, const void *b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

static double
median_ms (gint64 *times)
{
  qsort (times, N_RUNS, sizeof *times, compare_times);
  return (double) times[N_RUNS >> 1] / 1000;
}

static void
fill (const char *path)
{
  static const char *const examples[] = { "russia-1000",  "russia-1500",  "france-1000",
                                          "britain-1000", "austria-1000", "prussia-1000" };
  g_autoptr (LvLibrary) library = open_library (path);
  g_autoptr (LvTransaction) transaction = lv_sql_begin (lv_library_get_sql (library), NULL);

  for (guint i = 0; i < N_LISTS; i++)
    {
      g_autoptr (LvRoster) example = lv_test_example (examples[i % G_N_ELEMENTS (examples)]);
      g_autofree char *name = g_strdup_printf ("%s no. %u", example->name, i);
      g_autoptr (LvRoster) roster = renamed (example, name);

      lv_revision_unref (lv_library_add (library, roster, NULL));
    }
  g_assert_true (lv_transaction_commit (transaction, NULL));
}

/* From the keystroke to the rows that are read, judged and filled in. */
static void
measure_search (void)
{
  static const char *const queries[] = { "n", "no", "ladoga", "JAGERS 26", "9999", "nothing here" };
  LvWindow *window = lv_test_window_new (NULL);
  GtkEditable *entry = lv_test_find (window, GTK_TYPE_SEARCH_ENTRY, "Search the library");

  for (guint q = 0; q < G_N_ELEMENTS (queries); q++)
    {
      gint64 times[N_RUNS];

      for (guint run = 0; run < N_RUNS; run++)
        {
          gint64 start;

          gtk_editable_set_text (entry, "77");
          gtk_editable_set_text (entry, "");
          lv_test_wait_idle ();
          start = g_get_monotonic_time ();
          gtk_editable_insert_text (entry, queries[q], -1, &(int){ 0 });
          times[run] = g_get_monotonic_time () - start;
        }
      g_print ("Search for %-14s %6.1f ms (target: under 50)\n", queries[q], median_ms (times));
    }
  lv_test_window_close (window);
}

static void
painted_cb (void)
{
  _Exit (0);
}

/* In a process of its own, with the data folder that it is given. */
G_NORETURN static void
start_up (const char *program)
{
  g_autoptr (LvApplication) application = lv_application_new (program);
  GtkWidget *window;

  g_application_set_flags (G_APPLICATION (application), G_APPLICATION_NON_UNIQUE);
  g_application_register (G_APPLICATION (application), NULL, NULL);
  window = GTK_WIDGET (
      lv_window_new (GTK_APPLICATION (application), lv_application_get_context (application)));
  gtk_window_present (GTK_WINDOW (window));
  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", G_CALLBACK (painted_cb),
                    NULL);
  for (;;)
    g_main_context_iteration (NULL, TRUE);
}

static gint64
time_start_up (const char *program, const char *data_folder)
{
  g_autofree char *setting = g_strconcat ("XDG_DATA_HOME=", data_folder, NULL);
  gint64 start = g_get_monotonic_time ();

  run_ok ("env", setting, program, START_UP);
  return g_get_monotonic_time () - start;
}

int
main (int argc, char **argv)
{
  g_autofree char *path = NULL;
  g_autofree char *empty_folder = NULL;
  gint64 empty[N_RUNS], full[N_RUNS];

  if (g_strcmp0 (argv[1], START_UP) == 0)
    start_up (argv[0]);

  lv_test_ui_init (&argc, &argv);
  path = lv_library_dup_default_path ();
  empty_folder = lv_test_make_folder ();
  fill (path);
  measure_search ();

  for (guint run = 0; run < N_RUNS; run++)
    {
      empty[run] = time_start_up (argv[0], empty_folder);
      full[run] = time_start_up (argv[0], g_get_user_data_dir ());
    }
  g_print ("Start-up to the first frame: %.0f ms with %d lists, %.0f ms with none: %+.1f%% "
           "(target: within 10%%)\n",
           median_ms (full), N_LISTS, median_ms (empty),
           100 * (median_ms (full) / median_ms (empty) - 1));
  return 0;
}

#include "core/engine/base/lv-i18n.h"
#include "tests/support/lv-test-ui.h"
#include "tests/window/first-frame.h"
#include "ui/army/lv-army-view.h"
#include "ui/shell/lv-application.h"

#include <time.h>

#define RUNS 15

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
median (double *times)
{
  qsort (times, RUNS, sizeof *times, compare_doubles);
  return times[RUNS / 2];
}

static double
get_wall_ms (void)
{
  return (double) g_get_monotonic_time () / 1000;
}

/* The main thread's processor time, which leaves out the waits between frames. */
static double
get_work_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1000 + (double) now.tv_nsec / 1e6;
}

/* A legal list with @per_division units, from 5 to 10, in each Division. */
static char *
make_list (guint divisions, guint per_division)
{
  static const char *const types[] = { "line-infantry",  "line-infantry",  "line-infantry",
                                       "light-infantry", "foot-artillery", "line-infantry",
                                       "line-infantry",  "light-infantry", "skirmishers",
                                       "foot-artillery" };
  GString *xml = g_string_new (
      "<roster format='1' rules='321' army='france' limit='100000' name='Benchmark'>");

  for (guint i = 0; i < divisions; i++)
    {
      g_string_append_printf (xml, "<division id='d%u' type='line' name='Division %u'>", i, i);
      for (guint j = 0; j < per_division; j++)
        g_string_append_printf (xml, "<unit type='%s' grade='regular' name='Regiment %u.%u'/>",
                                types[j], i, j);
      g_string_append (xml, "</division>");
    }
  return g_string_free (g_string_append (xml, "</roster>"), FALSE);
}

static double
time_run (const char *program, const char *argument)
{
  double start = get_wall_ms ();
  g_autoptr (LvTestRun) run = lv_test_run (program, argument, NULL);

  g_assert_cmpint (run->status, ==, 0);
  return get_wall_ms () - start;
}

static void
bench_first_frame (const char *self)
{
  g_autofree char *empty = g_test_build_filename (G_TEST_BUILT, "tests/window/empty-window", NULL);
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *xml = make_list (5, 5);
  g_autofree char *path = lv_test_write (folder, "list.livret", xml);
  double ours[RUNS];
  double baseline[RUNS];

  for (guint i = 0; i < RUNS; i++)
    {
      baseline[i] = time_run (empty, NULL);
      ours[i] = time_run (self, path);
    }
  g_print ("First frame with 25 units: %.0f ms; an empty window: %.0f ms; %.2f times (target: at "
           "most 1.5)\n",
           median (ours), median (baseline), median (ours) / median (baseline));
}

typedef enum
{
  REGRADE,
  RENAME,
  ADD_OR_REMOVE,
  N_EDITS
} Edit;

static LvRoster *
make_edit (const LvRoster *roster, Edit edit, guint run)
{
  const LvPlace place = { 0, 1 };
  LvUnit draft = *lv_roster_get_unit (roster, place);
  g_autofree char *name = g_strdup_printf ("Name %u", run);

  if (edit == REGRADE)
    draft.grade = run % 2 == 0 ? "veteran" : "regular";
  else
    draft.name = name;

  g_autoptr (LvUnit) unit =
      edit == ADD_OR_REMOVE ? lv_unit_duplicate (&draft) : lv_unit_new (&draft);

  if (edit != ADD_OR_REMOVE)
    return lv_roster_replace_unit (roster, place, unit);
  return run % 2 == 0 ? lv_roster_insert_unit (roster, place, unit)
                      : lv_roster_remove_unit (roster, place);
}

static double painting;
static double paint_start;

static void
on_layout_done (void)
{
  paint_start = get_work_ms ();
}

static void
on_painted (void)
{
  if (paint_start > 0)
    painting += get_work_ms () - paint_start;
  paint_start = 0;
}

/* Over its limit, and with a unit of a forbidden grade in each Division. */
static char *
make_illegal_list (guint divisions, guint per_division)
{
  g_autofree char *legal = make_list (divisions, per_division);
  GString *xml = g_string_new (legal);

  g_string_replace (xml, "limit='100000'", "limit='10000'", 0);
  g_string_replace (xml, "'skirmishers' grade='regular'", "'skirmishers' grade='elite'", 0);
  return g_string_free (xml, FALSE);
}

/* Takes @list. */
static void
bench_edits (char *list, const char *view)
{
  static const char *const names[] = { "Regrading a unit", "Typing a name",
                                       "Adding or removing a unit" };
  g_autofree char *xml = list;
  g_autoptr (LvRoster) roster = lv_test_roster (xml);
  LvWindow *window = lv_test_window_new (roster);
  LvDocument *document = lv_window_get_document (window);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));

  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-view", "s", view);
  lv_test_wait_idle ();
  g_signal_connect_after (clock, "layout", on_layout_done, NULL);
  g_signal_connect_after (clock, "paint", on_painted, NULL);
  for (Edit edit = 0; edit < N_EDITS; edit++)
    {
      double ours[RUNS];
      double all[RUNS];

      for (guint i = 0; i < RUNS; i++)
        {
          double start = get_work_ms ();

          painting = 0;
          lv_document_edit (document, make_edit (lv_document_get_roster (document), edit, i));
          lv_test_wait_idle ();
          all[i] = get_work_ms () - start;
          ours[i] = all[i] - painting;
        }
      g_print ("%s, %s page, 250 units, %u findings: %.1f ms to check, update and lay out (target: "
               "under "
               "16); %.1f ms with software painting\n",
               names[edit], view, lv_document_get_report (document)->findings->len, median (ours),
               median (all));
    }
  lv_test_window_close (window);
}

static void
bench_large (guint divisions)
{
  g_autofree char *xml = make_list (divisions, 10);
  double start = get_work_ms ();
  g_autoptr (LvRoster) roster = lv_test_roster (xml);
  g_autoptr (LvReport) report = lv_test_check (roster);
  double checked = get_work_ms ();
  LvWindow *window = lv_test_window_new (roster);
  double opened = get_work_ms ();
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (
      lv_test_find (lv_test_find (window, LV_TYPE_ARMY_VIEW, NULL), GTK_TYPE_LIST_VIEW, NULL));
  double steps[RUNS];

  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll) / 2);
  lv_test_wait_idle ();
  for (guint i = 0; i < RUNS; i++)
    {
      double before = get_work_ms ();

      gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll) + 100);
      lv_test_wait_idle ();
      steps[i] = get_work_ms () - before;
    }
  g_print (
      "%d units: read and checked in %.1f ms, opened in %.0f ms, scrolled 100 pixels in %.0f ms\n",
      report->unit_count, checked - start, opened - checked, median (steps));
  lv_test_window_close (window);
}

int
main (int argc, char **argv)
{
  /* With a file, this is app/livret.c up to the first frame. */
  if (argc > 1)
    {
      lv_i18n_init ();
      return run_to_first_frame (lv_application_new (argv[0]), argc, argv);
    }

  lv_test_ui_init (&argc, &argv);
  bench_first_frame (argv[0]);
  bench_edits (make_list (25, 10), "army");
  bench_edits (make_illegal_list (25, 10), "army");
  bench_edits (make_list (25, 10), "battle");
  bench_edits (make_list (25, 10), "sheet");
  bench_large (LV_MAX_DIVISIONS / 10);
  bench_large (LV_MAX_DIVISIONS);
  return 0;
}

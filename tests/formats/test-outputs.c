/* No command destroys a file by writing something else over it. */

#include "core/event/desk/lv-desk-store.h"
#include "core/event/lv-event-xml.h"
#include "core/io/lv-file.h"
#include "tests/support/lv-test.h"

/* Runs a shell line in @folder, with `cli` for livret-cli. */
static LvTestRun *
run_in (const char *folder, const char *line)
{
  g_autofree char *script =
      g_strconcat ("cd \"$0\" && cli() { \"$LIVRET_CLI\" \"$@\"; } && ", line, NULL);

  return lv_test_run ("sh", "-c", script, folder, NULL);
}

static void
succeed_in (const char *folder, const char *line)
{
  g_autoptr (LvTestRun) run = run_in (folder, line);

  if (run->status != 0)
    g_error ("%s: %s", line, run->err);
}

static char *
make_files (void)
{
  char *folder = lv_test_make_folder ();

  succeed_in (folder, "cp \"$G_TEST_SRCDIR/data/examples/russia-1000.livret\" list && cp list other"
                      " && cli event new --name Cup --limit 1000 -o event && ln -s event link"
                      " && cli pack export 321 -o pack && cli pack export 321 --to prices -o prices"
                      " && cli export list --to text -o typed && cli library add list >added"
                      " && cli library backup backup");
  return folder;
}

static void
test_refused (void)
{
  static const char *const cases[][2] = {
    { "event", "cli fix list --event event -o event" },
    { "event", "cli export list --to pdf --event event -o link" },
    { "event", "cli export list --to xml -o event" },
    { "event", "cli pack export 321 -o event" },
    { "pack", "cli fix list --pack pack -o pack" },
    { "pack", "cli event new --name Cup --limit 500 --pack pack -o pack" },
    { "pack", "cli pack export pack --to prices -o pack" },
    { "other", "cli export list --to text -o other" },
    { "other", "cli pack import-prices 321 prices -o other" },
    { "other", "cli event new --name Cup --limit 500 -o other" },
    { "other", "cli library backup other" },
    { "typed", "cli library backup typed" },
    { "typed", "cli fix typed -o typed" },
    { "prices", "cli pack import-prices 321 prices -o ./prices" },
    { "backup", "cli fix list -o backup" },
  };
  g_autofree char *folder = make_files ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_build_filename (folder, cases[i][0], NULL);
      g_autoptr (GBytes) before = lv_file_read (path, 10 * LV_MIB, NULL);
      g_autoptr (LvTestRun) run = run_in (folder, cases[i][1]);
      g_autoptr (GBytes) after = lv_file_read (path, 10 * LV_MIB, NULL);

      g_test_message ("%s", cases[i][1]);
      g_assert_cmpint (run->status, ==, 2);
      lv_assert_contains (run->err, " would ");
      g_assert_true (g_bytes_equal (before, after));
    }
}

static void
test_allowed (void)
{
  static const char *const lines[] = {
    "cli fix list -o list",
    "cli fix list -o other",
    "cli pack import-prices pack prices -o pack",
    "cli export list --to pdf -o typed && cli export list --to csv -o typed",
    "cli export list --to xml -o sheet && cli export other --to xml -o sheet",
    "cli library backup backup",
    ": >empty && cli library backup empty",
    "cli event new --name Cup --limit 500 -o /dev/stdout",
  };
  g_autofree char *folder = make_files ();

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    succeed_in (folder, lines[i]);
}

static LvEvent *
write_event (const char *path, const char *name, const char *limit, gboolean has_desk)
{
  g_autoptr (LvTestRun) run =
      lv_test_cli ("event", "new", "--name", name, "--limit", limit, "-o", path);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpint (strstr (run->err, "keeps its desk") != NULL, ==, has_desk);
  return lv_event_xml_read_file (path, NULL);
}

static void
test_event_keeps_desk (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "cup.livret-event", NULL);
  g_autoptr (LvEvent) first = write_event (path, "Spring", "500", FALSE);
  g_autoptr (LvEvent) amended = write_event (path, "Spring", "750", FALSE);
  g_autoptr (LvEvent) another = write_event (path, "Autumn", "750", FALSE);
  g_autofree char *old_file = NULL;
  g_autoptr (LvSql) desk = lv_desk_store_open (another, &old_file, NULL);
  g_autoptr (LvEvent) renamed = write_event (path, "Autumn Cup", "1000", TRUE);

  g_assert_nonnull (desk);
  g_assert_cmpstr (amended->id, ==, first->id);
  g_assert_cmpstr (another->id, !=, first->id);
  g_assert_cmpstr (renamed->id, ==, another->id);
  g_assert_cmpint (renamed->terms->limit, ==, 1000);
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/outputs/refused", test_refused);
  g_test_add_func ("/outputs/allowed", test_allowed);
  g_test_add_func ("/outputs/event-keeps-desk", test_event_keeps_desk);
  return g_test_run ();
}

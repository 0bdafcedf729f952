/* Installs the finished build under a DESTDIR, then validates and uses what is there. */

#include "config.h"
#include "tests/support/lv-test.h"

#include <glib/gstdio.h>

#define PATIENCE "60" /* seconds */

static char *destdir;

static char *
dup_output (LvTestRun *taken)
{
  g_autoptr (LvTestRun) run = taken;

  if (run->status != 0)
    g_error ("Status %d: %s%s", run->status, run->out, run->err);
  return g_strchomp (g_strconcat (run->out, run->err, NULL));
}

static void
assert_silent (LvTestRun *taken)
{
  g_autofree char *output = dup_output (taken);

  g_assert_cmpstr (output, ==, "");
}

/* The one installed file whose path ends in @tail, whatever the build's prefix. */
static char *
find_installed (const char *tail)
{
  g_autofree char *pattern = g_strconcat ("*/", tail, NULL);
  char *path = dup_output (lv_test_run ("find", destdir, "-path", pattern, NULL));

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    g_error ("%s is not installed once: “%s”", tail, path);
  return path;
}

static void
install (void)
{
  const char *build = g_test_get_dir (G_TEST_BUILT);
  g_autofree char *log = g_build_filename (build, "meson-logs", "install-log.txt", NULL);
  g_autofree char *earlier = g_file_test (log, G_FILE_TEST_EXISTS) ? lv_test_read (log) : NULL;

  g_free (dup_output (
      lv_test_run ("meson", "install", "-C", build, "--no-rebuild", "--destdir", destdir, NULL)));

  /* `ninja uninstall` goes by this log, and must still find a real installation. */
  g_remove (log);
  if (earlier != NULL)
    g_assert_true (g_file_set_contents (log, earlier, -1, NULL));
}

static void
test_files (void)
{
  g_autofree char *linguas = lv_test_source_path ("po/LINGUAS");
  g_autofree char *text = lv_test_read (linguas);
  g_auto (GStrv) languages = g_regex_split_simple ("(?:#.*|\\s)+", text, 0, 0);

  g_free (find_installed ("icons/hicolor/scalable/apps/" LV_APP_ID ".svg"));
  g_free (find_installed ("icons/hicolor/symbolic/apps/" LV_APP_ID "-symbolic.svg"));
  g_free (find_installed ("livret/schemas/roster.xsd"));
  for (guint i = 0; languages[i] != NULL; i++)
    {
      g_autofree char *catalogue =
          g_build_filename (destdir, LV_LOCALEDIR, languages[i], "LC_MESSAGES", "livret.mo", NULL);

      g_assert_true (*languages[i] == '\0' || g_file_test (catalogue, G_FILE_TEST_EXISTS));
    }
}

static void
test_desktop_file (void)
{
  g_autofree char *path = find_installed ("applications/" LV_APP_ID ".desktop");

  assert_silent (lv_test_run ("desktop-file-validate", path, NULL));
}

static void
test_metainfo (void)
{
  g_autofree char *path = find_installed ("metainfo/" LV_APP_ID ".metainfo.xml");
  g_autoptr (LvTestRun) run = lv_test_run ("appstreamcli", "validate", "--no-net", path, NULL);

  /* Newer validators than 0.16.1 want a home page, which Livret does not have. */
  if (g_regex_match_simple ("^[EW]: (?!.*url-homepage-missing)", run->out, G_REGEX_MULTILINE, 0)
      || (run->status != 0 && strstr (run->out, "url-homepage-missing") == NULL))
    g_error ("%s%s", run->out, run->err);
}

static void
test_versions (void)
{
  g_autofree char *metainfo_path = find_installed (LV_APP_ID ".metainfo.xml");
  g_autofree char *metainfo = lv_test_read (metainfo_path);
  g_autofree char *changelog_path = lv_test_source_path ("debian/changelog");
  g_autofree char *changelog = lv_test_read (changelog_path);

  lv_assert_contains (metainfo, "<release version=\"" LV_VERSION "\"");
  g_assert_true (g_str_has_prefix (changelog, "livret (" LV_VERSION ")"));
}

static void
test_man_pages (void)
{
  g_autofree char *window = find_installed ("man1/livret.1");
  g_autofree char *cli = find_installed ("man1/livret-cli.1");

  assert_silent (lv_test_run ("groff", "-man", "-Tutf8", "-ww", "-z", window, cli, NULL));
}

static void
test_completion (void)
{
  g_autofree char *path = find_installed ("bash-completion/completions/livret-cli");

  assert_silent (lv_test_run ("shellcheck", path, NULL));
}

/* By its extension, and by its content under a name that has none. */
static void
assert_opens (const char *path, const char *type)
{
  g_autofree char *desktop_path = find_installed (LV_APP_ID ".desktop");
  g_autofree char *desktop = lv_test_read (desktop_path);
  g_autofree char *text = lv_test_read (path);
  g_autofree char *by_name = g_content_type_guess (path, NULL, 0, NULL);
  g_autofree char *by_content =
      g_content_type_guess ("attachment", (const guchar *) text, strlen (text), NULL);

  g_assert_cmpstr (by_name, ==, type);
  g_assert_cmpstr (by_content, ==, type);
  lv_assert_contains (desktop, type);
}

static void
test_mime_types (void)
{
  g_autofree char *database = find_installed ("mime");
  g_autofree char *data = g_path_get_dirname (database);
  g_autofree char *variable = g_strconcat ("XDG_DATA_DIRS=", data, NULL);
  g_autofree char *cli = find_installed ("bin/livret-cli");
  g_autofree char *list = find_installed ("examples/russia-1000.livret");
  g_autofree char *pack = find_installed ("packs/321.livret-pack");

  assert_silent (lv_test_run ("env", variable, "update-mime-database", database, NULL));
  g_content_type_set_mime_dirs ((const char *[]){ database, NULL });
  g_free (dup_output (lv_test_run (cli, "event", "new", "--name", "Open", "--limit", "1000", "-o",
                                   "open.livret-event", NULL)));

  assert_opens (list, "application/x-livret-roster+xml");
  assert_opens (pack, "application/x-livret-pack+xml");
  assert_opens ("open.livret-event", "application/x-livret-event+xml");
}

static void
test_command_line (void)
{
  g_autofree char *cli = find_installed ("bin/livret-cli");
  g_autofree char *list = find_installed ("examples/russia-1000.livret");

  assert_silent (lv_test_run (cli, "export", list, "--to", "pdf", "-o", "sheet.pdf", NULL));

  g_autofree char *sheet = lv_test_pdf_text ("sheet.pdf");
  g_autofree char *verdict = dup_output (lv_test_run (cli, "check", "sheet.pdf", NULL));

  lv_assert_contains (sheet, "26th Division");
  lv_assert_contains (verdict, "sheet.pdf: Legal");
}

static void
test_window (void)
{
  g_autofree char *program = find_installed ("bin/livret");
  g_autofree char *list = find_installed ("examples/russia-1000.livret");
  g_autoptr (LvRoster) roster = lv_test_example ("russia-1000");
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *schemas = find_installed ("glib-2.0/schemas");

  /* Under a DESTDIR this is left to the package manager. */
  assert_silent (lv_test_run ("glib-compile-schemas", "--strict", schemas, NULL));

  g_autoptr (GSubprocess) window =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, &error, "env", "G_DEBUG=fatal-criticals",
                        "timeout", PATIENCE, program, list, NULL);

  g_assert_no_error (error);
  g_free (dup_output (lv_test_run ("timeout", PATIENCE, "xdotool", "search", "--sync",
                                   "--onlyvisible", "--name", roster->name, NULL)));

  g_autoptr (GDBusActionGroup) actions =
      g_dbus_action_group_get (bus, LV_APP_ID, "/org/livret/Livret");

  g_action_group_activate_action (G_ACTION_GROUP (actions), "quit", NULL);
  g_subprocess_wait_check (window, NULL, &error);
  g_assert_no_error (error);
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);

  g_autofree char *elsewhere = lv_test_make_folder ();

  destdir = lv_test_make_folder ();
  install ();
  g_assert_cmpint (g_chdir (elsewhere), ==, 0);
  g_unsetenv ("LIVRET_LOCALEDIR");

  g_test_add_func ("/install/files", test_files);
  g_test_add_func ("/install/desktop-file", test_desktop_file);
  g_test_add_func ("/install/metainfo", test_metainfo);
  g_test_add_func ("/install/versions", test_versions);
  g_test_add_func ("/install/man-pages", test_man_pages);
  g_test_add_func ("/install/completion", test_completion);
  g_test_add_func ("/install/mime-types", test_mime_types);
  g_test_add_func ("/install/command-line", test_command_line);
  g_test_add_func ("/install/window", test_window);
  return g_test_run ();
}

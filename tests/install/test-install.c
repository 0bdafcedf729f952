/* Installs the finished build under a DESTDIR, then validates and uses what is there. */

#include "config.h"
#include "core/io/lv-file.h"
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

/* Follows the links and pictures of @page, and of every page that they lead to. */
static void
browse (const char *folder, const char *page, GHashTable *seen)
{
  if (!g_hash_table_add (seen, g_strdup (page)))
    return;

  g_autofree char *path = g_build_filename (folder, page, NULL);
  g_autofree char *html = lv_test_read (path);
  g_autoptr (GRegex) link =
      g_regex_new ("<\\w[^>]* (?:href|src)=\"([^\":#]*)#?([^\":]*)\"", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (link, html, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *file = g_match_info_fetch (match, 1);
      g_autofree char *heading = g_match_info_fetch (match, 2);
      g_autofree char *id = g_strdup_printf (" id=\"%s\"", heading);
      g_autofree char *target = g_build_filename (folder, *file != '\0' ? file : page, NULL);
      g_autofree char *text = NULL;

      if (!g_file_get_contents (target, &text, NULL, NULL)
          || (*heading != '\0' && strstr (text, id) == NULL))
        g_error ("%s has a broken link to %s#%s", page, file, heading);
      if (g_str_has_suffix (file, ".html"))
        browse (folder, file, seen);
    }
}

static void
test_manual (void)
{
  g_autofree char *folder = find_installed ("doc/livret/manual");
  g_autofree char *docs = lv_test_source_path ("docs");
  g_autoptr (GDir) names = g_dir_open (docs, 0, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  browse (folder, "index.html", seen);
  for (const char *name; (name = g_dir_read_name (names)) != NULL;)
    {
      g_autoptr (GString) page = g_string_new (name);

      if (g_string_replace (page, ".md", ".html", 1) > 0 && !g_str_equal (name, "README.md")
          && !g_hash_table_contains (seen, page->str))
        g_error ("Nothing in the manual leads to %s", name);
    }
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

/* Makes Help link the page that it would show to @path. */
static void
replace_browser (const char *path)
{
  g_autofree char *command = g_strdup_printf ("ln -s %%f '%s'", path);
  g_autoptr (GAppInfo) browser = g_app_info_create_from_commandline (command, "Browser", 0, NULL);

  g_assert_true (g_app_info_set_as_default_for_type (browser, "text/html", NULL));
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
  g_autofree char *manual = find_installed ("doc/livret/manual/index.html");
  g_autofree char *shown = g_canonicalize_filename ("shown.html", NULL);
  g_autofree char *settings =
      g_build_filename (g_get_user_config_dir (), "glib-2.0/settings/keyfile", NULL);

  replace_browser (shown);

  /* Under a DESTDIR this is left to the package manager. */
  assert_silent (lv_test_run ("glib-compile-schemas", "--strict", schemas, NULL));

  g_autoptr (GSubprocess) window =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, &error, "env", "G_DEBUG=fatal-criticals",
                        "GSETTINGS_BACKEND=keyfile", "timeout", PATIENCE, program, list, NULL);

  g_assert_no_error (error);
  g_free (dup_output (lv_test_run ("timeout", PATIENCE, "xdotool", "search", "--sync",
                                   "--onlyvisible", "--name", roster->name, NULL)));

  g_autoptr (GDBusActionGroup) actions =
      g_dbus_action_group_get (bus, LV_APP_ID, "/org/livret/Livret");

  g_action_group_activate_action (G_ACTION_GROUP (actions), "help", NULL);
  assert_silent (lv_test_run ("timeout", PATIENCE, "sh", "-c",
                              "until test -e shown.html; do sleep 0.1; done", NULL));
  g_assert_true (lv_file_is_same (shown, manual));

  g_action_group_activate_action (G_ACTION_GROUP (actions), "quit", NULL);
  g_subprocess_wait_check (window, NULL, &error);
  g_assert_no_error (error);

  g_autofree char *remembered = lv_test_read (settings);
  lv_assert_contains (remembered, "window-size=");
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
  g_test_add_func ("/install/manual", test_manual);
  g_test_add_func ("/install/completion", test_completion);
  g_test_add_func ("/install/mime-types", test_mime_types);
  g_test_add_func ("/install/command-line", test_command_line);
  g_test_add_func ("/install/window", test_window);
  return g_test_run ();
}

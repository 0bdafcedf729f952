/* Runs the command-line examples in README.md and docs/. Each page gets an empty library, and the
 * files of make_folder().
 *
 * - In a console block, a line that starts with "$ livret-cli", "$ mkdir", "$ cp" or "$ echo" is
 *   run. Any lines below it must be its whole output, as output_matches() compares them.
 * - In any other block, a line that starts with "livret-cli" is run, unless it is a synopsis.
 * - A command with no output shown must end with status 0 or 1.
 *
 * When an output has changed on purpose, this writes the new one into the page:
 *
 *   LIVRET_UPDATE_MANUAL=1 meson test -C build/test install-test-manual */

#include "tests/support/lv-test.h"

#define ANYTHING "…"
#define PROMPT "$ "

/* A page's examples run in order, in a folder and with a library of their own. */
typedef struct
{
  const char *name;
  GStrv lines;
  guint at;
  const char *folder;
  int status;       /* of the last command */
  GString *updated; /* the page, with the real output wherever it shows another */
} Page;

static guint examples_run;

static gboolean
is_updating (void)
{
  return g_getenv ("LIVRET_UPDATE_MANUAL") != NULL;
}

static gboolean
is_fence (const char *line)
{
  return g_regex_match_simple ("^ *```", line, 0, 0);
}

/* ANYTHING stands for any number of lines if it is alone on one, and otherwise for part of one. */
static gboolean
output_matches (const char *shown, const char *output)
{
  g_autofree char *escaped = g_regex_escape_string (shown, -1);
  g_autoptr (GRegex) alone = g_regex_new ("^ *" ANYTHING "\n", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *lines = g_regex_replace_literal (alone, escaped, -1, 0, "(?:.*\n)*", 0, NULL);
  g_autoptr (GString) pattern = g_string_new (lines);

  g_string_replace (pattern, ANYTHING, ".*", 0);
  g_string_append (pattern, "\\z");
  return g_regex_match_simple (pattern->str, output, G_REGEX_ANCHORED, 0);
}

/* Leaves out a synopsis, and such commands as would build or install. */
static gboolean
is_example (const char *command)
{
  return g_regex_match_simple ("^(livret-cli|mkdir|cp|echo) ", command, 0, 0)
         && !g_regex_match_simple (" \\[| (COMMAND|FILE|FOLDER|ID|LIST|PACK|PATH)\\b", command, 0,
                                   0);
}

static const char *
take_line (Page *page)
{
  const char *line = page->lines[page->at++];

  g_string_append_printf (page->updated, "%s%s", line, page->lines[page->at] != NULL ? "\n" : "");
  return line;
}

static char *
take_command (Page *page)
{
  GString *command = g_string_new (take_line (page));

  while (g_str_has_suffix (command->str, "\\") && page->lines[page->at] != NULL)
    g_string_append_printf (command, "\n%s", take_line (page));
  return g_string_free (command, FALSE);
}

static char *
read_output (Page *page)
{
  GString *shown = g_string_new (NULL);

  for (const char *line; (line = page->lines[page->at]) != NULL && !is_fence (line)
                         && !g_str_has_prefix (line, PROMPT);
       page->at++)
    g_string_append_printf (shown, "%s\n", line);
  return g_string_free (shown, FALSE);
}

static char *
run_example (Page *page, const char *command)
{
  /* The last status is put back for "echo $?". */
  g_autofree char *script =
      g_strdup_printf ("cd \"$1\" && exec 2>&1\n"
                       "export PATH=\"${LIVRET_CLI%%/*}:$PATH\" XDG_DATA_HOME=\"$1/.data\"\n"
                       "(exit %d)\n%s",
                       page->status, command);
  g_autoptr (LvTestRun) run = lv_test_run ("sh", "-c", script, "sh", page->folder, NULL);

  g_assert_null (strstr (run->out, "Sanitizer"));
  g_assert_null (strstr (run->out, "runtime error"));
  page->status = run->status;
  examples_run++;
  return g_steal_pointer (&run->out);
}

static void
check_example (Page *page, gboolean console)
{
  guint line = page->at + 1;
  g_autofree char *typed = take_command (page);
  g_autofree char *shown = console ? read_output (page) : g_strdup ("");
  const char *command = g_str_has_prefix (typed, PROMPT) ? typed + strlen (PROMPT) : typed;
  g_autofree char *output = is_example (command) ? run_example (page, command) : NULL;
  gboolean right =
      output == NULL || (*shown != '\0' ? output_matches (shown, output) : page->status <= 1);

  g_string_append (page->updated, right ? shown : output);
  if (!right && !(is_updating () && page->status <= 1))
    {
      g_printerr ("%s:%u: this ended with status %d and printed:\n" PROMPT "%s\n%s\n", page->name,
                  line, page->status, command, output);
      g_test_fail ();
    }
}

/* The shipped examples, also under the names that the manual gives to the reader's own lists. */
static char *
make_folder (void)
{
  char *folder = lv_test_make_folder ();
  g_autofree char *examples = lv_test_source_path ("data/examples");
  g_autoptr (LvTestRun) run = lv_test_run (
      "sh", "-ec",
      "cp \"$2\"/* \"$1\"; mkdir \"$1/data\"; cp -R \"$2\" \"$1/data\"; cd \"$1\"; mkdir inbox;"
      "cp russia-1000.livret france-1000.livret inbox;"
      "cp russia-1000.livret corps.livret; cp russia-1000.livret my-list.livret",
      "sh", folder, examples, NULL);

  g_assert_cmpint (run->status, ==, 0);
  return folder;
}

static void
test_page (gconstpointer name)
{
  g_autofree char *path = lv_test_source_path (name);
  g_autofree char *text = lv_test_read (path);
  g_autofree char *folder = make_folder ();
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GString) updated = g_string_new (NULL);
  Page page = { .name = name, .lines = lines, .folder = folder, .updated = updated };
  const char *fence = NULL;

  for (const char *line; (line = lines[page.at]) != NULL;)
    {
      if (is_fence (line))
        fence = fence == NULL ? line : NULL;
      if (fence != NULL
          && (g_str_has_prefix (line, PROMPT) || g_str_has_prefix (line, "livret-cli ")))
        check_example (&page, g_str_has_prefix (line, PROMPT));
      else
        take_line (&page);
    }
  if (is_updating () && !g_test_failed () && !g_str_equal (text, updated->str))
    g_assert_true (g_file_set_contents (path, updated->str, -1, NULL));
}

static void
test_matching (void)
{
  g_assert_true (output_matches ("a (1.5)\n", "a (1.5)\n"));
  g_assert_true (output_matches ("a … c\n  …\nz\n", "a b c\nx\ny\nz\n"));
  g_assert_true (output_matches ("a\n…\n", "a\n"));
  g_assert_false (output_matches ("1.5\n", "125\n"));
  g_assert_false (output_matches ("a … c\n", "a b\nb c\n"));
  g_assert_false (output_matches ("a\n", "a\nb\n"));
  g_assert_false (output_matches ("b\n", "a\nb\n"));
}

static void
test_examples_are_found (void)
{
  guint before = examples_run;

  test_page ("docs/command-line.md");
  g_assert_cmpuint (examples_run - before, >=, 10);
}

static void
add_pages (const char *relative)
{
  g_autofree char *path = lv_test_source_path (relative);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *test = g_build_path ("/", "/manual/pages", relative, name, NULL);

      if (g_str_has_suffix (name, ".md"))
        g_test_add_data_func_full (test, g_build_filename (relative, name, NULL), test_page,
                                   g_free);
    }
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/manual/matching", test_matching);
  g_test_add_func ("/manual/examples-are-found", test_examples_are_found);
  add_pages ("");
  add_pages ("docs");
  return g_test_run ();
}

/* Keeps the man pages, the completion and docs/command-line.md in step with the programs. */

#include "core/engine/base/lv-error.h"
#include "tests/support/lv-test.h"

#define OPTION "--[a-z][a-z-]*"
#define EXAMPLE "\"$G_TEST_SRCDIR/data/examples/russia-1000.livret\""

typedef struct
{
  char *name;    /* "pack diff" */
  char *options; /* as dup_matches() gives them, without --help */
} Command;

static int
compare_strings (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* The distinct matches of @pattern, sorted, one a line. */
static char *
dup_matches (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *word = g_match_info_fetch (match, 0);

      if (!g_ptr_array_find_with_equal_func (found, word, g_str_equal, NULL))
        g_ptr_array_add (found, g_steal_pointer (&word));
    }
  g_ptr_array_sort (found, compare_strings);
  g_ptr_array_add (found, NULL);
  return g_strjoinv ("\n", (GStrv) found->pdata);
}

/* @arguments are split by the shell. */
static char *
dup_output (const char *arguments)
{
  g_autofree char *script = g_strconcat ("exec \"$LIVRET_CLI\" ", arguments, NULL);
  g_autoptr (LvTestRun) run = lv_test_run ("sh", "-c", script, NULL);

  g_assert_cmpint (run->status, <=, 1);
  return g_steal_pointer (&run->out);
}

static void
command_free (gpointer data)
{
  Command *command = data;

  g_free (command->name);
  g_free (command->options);
  g_free (command);
}

/* Adds the commands at and below @name that have none of their own. */
static void
discover (GPtrArray *commands, const char *name)
{
  g_autofree char *arguments = g_strconcat (name, " --help", NULL);
  g_autofree char *help = dup_output (arguments);

  if (strstr (help, "\nCommands:\n") == NULL)
    {
      Command *command = g_new (Command, 1);

      command->name = g_strdup (name);
      command->options = dup_matches ("^  (-., )?\\K(?!--help)" OPTION, help);
      g_ptr_array_add (commands, command);
      return;
    }

  g_autofree char *found = dup_matches ("^  \\K[a-z-]+", help);
  g_auto (GStrv) children = g_strsplit (found, "\n", -1);

  for (guint i = 0; children[i] != NULL; i++)
    {
      g_autofree char *child = g_strjoin (" ", name, children[i], NULL);
      discover (commands, g_strchug (child));
    }
}

static char *
read_source (const char *relative)
{
  g_autofree char *path = lv_test_source_path (relative);

  return lv_test_read (path);
}

static char *
read_man_page (const char *relative)
{
  g_autofree char *source = read_source (relative);
  GString *text = g_string_new (source);

  g_string_replace (text, "\\-", "-", 0);
  return g_string_free (text, FALSE);
}

/* Each command has one section, between @heading and @end, that names its options and no others. */
static void
check_sections (const GPtrArray *commands, const char *text, const char *heading, const char *end)
{
  g_auto (GStrv) sections = g_strsplit (text, heading, -1);

  for (guint i = 0; i < commands->len; i++)
    {
      const Command *command = commands->pdata[i];
      g_autofree char *title = g_strconcat (heading, command->name, "\n", NULL);

      lv_assert_contains (text, title);

      g_auto (GStrv) halves =
          g_regex_split_simple (end, strstr (text, title) + strlen (title), 0, 0);
      g_autofree char *options = dup_matches (OPTION, halves[0]);

      g_test_message ("%s", command->name);
      g_assert_cmpstr (options, ==, command->options);
    }
  g_assert_cmpuint (g_strv_length (sections) - 1, ==, commands->len);
}

static void
test_manual (gconstpointer commands)
{
  g_autofree char *text = read_source ("docs/command-line.md");

  check_sections (commands, text, "\n### ", "\n(#|```)");
}

static void
test_man_page (gconstpointer commands)
{
  g_autofree char *text = read_man_page ("data/man/livret-cli.1");

  check_sections (commands, text, "\n.SS ", "\n\\.S[SH] ");
}

/* What Tab offers at the end of "livret-cli @typed", which is split as Bash would split it. */
static char *
complete (const char *typed)
{
  g_autofree char *source = lv_test_source_path ("data/completion/livret-cli");
  g_autoptr (LvTestRun) run = lv_test_run (
      "bash", "-c",
      ". \"$1\"; read -ra COMP_WORDS <<<\"program ${2//=/ = }\"; COMP_WORDS[0]=$LIVRET_CLI;"
      "[[ $2 != *' ' && -n $2 ]] || COMP_WORDS+=(''); COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
      "_livret_cli livret-cli \"${COMP_WORDS[-1]%=}\" \"${COMP_WORDS[-2]}\"; echo "
      "\"${COMPREPLY[*]}\"",
      "bash", source, typed, NULL);

  g_assert_cmpstr (run->err, ==, "");
  return g_strchomp (g_steal_pointer (&run->out));
}

static void
test_completion_of_options (gconstpointer data)
{
  const GPtrArray *commands = data;

  for (guint i = 0; i < commands->len; i++)
    {
      const Command *command = commands->pdata[i];
      g_autofree char *typed = g_strconcat (command->name, " --", NULL);
      g_autofree char *offered = complete (typed);
      g_autofree char *options = dup_matches ("(?!--help)" OPTION, offered);

      g_assert_cmpstr (options, ==, command->options);
    }
}

static void
test_completion_of_words (void)
{
  static const char *const cases[][2] = {
    { "e", "export event" },
    { "--v", "--version" },
    { "pack import-p", "import-prices" },
    { "library --db my.sqlite rest", "restore restore-backup" },
    { "library --db ", "" },
    { "library list --format ", "text json" },
    { "check --format ", "text json csv" },
    { "check --format=", "text json csv" },
    { "check --format=j", "json" },
    { "check a.livret ", "" },
    { "export a.livret --to ", "pdf xml text markdown csv rosz" },
    { "export --paper l", "letter" },
    { "pack export 321 --to ", "xml prices battlescribe book" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *offered = complete (cases[i][0]);
      g_assert_cmpstr (offered, ==, cases[i][1]);
    }
}

static void
assert_documented (const char *manual, const char *word)
{
  g_autofree char *quoted = g_strdup_printf ("`%s`", word);

  if (strstr (manual, quoted) == NULL)
    g_test_fail_printf ("docs/command-line.md lacks %s", quoted);
}

static void
test_tags (void)
{
  g_autofree char *manual = read_source ("docs/command-line.md");

  for (int tag = 0; tag < LV_N_TAGS; tag++)
    if (tag != LV_TAG_ALLOWANCE)
      assert_documented (manual, lv_finding_get_tag_key (&(LvFinding){ .tag = tag }));
  for (int code = 0; code <= LV_ERROR_IO; code++)
    assert_documented (manual, lv_error_get_tag (&(GError){ .domain = LV_ERROR, .code = code }));
}

static void
test_keys (void)
{
  static const char *const calls[] = {
    "check --format json \"$G_TEST_SRCDIR/tests/cases/guard-regular-jagers.livret\"",
    ("reserves --format json " EXAMPLE),
    "activate --format json --dice 6 \"$G_TEST_SRCDIR/data/examples/faux-bar.livret\"",
    "pack list --format json",
    ("library history --format json $(\"$LIVRET_CLI\" library add " EXAMPLE ")"),
    "library list --format json",
  };
  g_autofree char *manual = read_source ("docs/command-line.md");

  for (guint i = 0; i < G_N_ELEMENTS (calls); i++)
    {
      g_autofree char *json = dup_output (calls[i]);
      g_autofree char *found = dup_matches ("\"\\K[a-z_]+(?=\" ?:)", json);
      g_auto (GStrv) keys = g_strsplit (found, "\n", -1);

      g_assert_nonnull (keys[0]);
      for (guint k = 0; keys[k] != NULL; k++)
        assert_documented (manual, keys[k]);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) commands = g_ptr_array_new_with_free_func (command_free);

  lv_test_init (&argc, &argv);
  discover (commands, "");
  g_test_add_data_func ("/reference/manual", commands, test_manual);
  g_test_add_data_func ("/reference/man-page", commands, test_man_page);
  g_test_add_data_func ("/reference/completion/options", commands, test_completion_of_options);
  g_test_add_func ("/reference/completion/words", test_completion_of_words);
  g_test_add_func ("/reference/tags", test_tags);
  g_test_add_func ("/reference/keys", test_keys);
  return g_test_run ();
}

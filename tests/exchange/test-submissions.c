#include "core/engine/base/lv-text.h"
#include "core/io/lv-decode.h"
#include "core/io/lv-file.h"
#include "tests/exchange/exchange-test.h"

/* The sample submissions: see tests/submissions/README.md. */

static GStrv
list_paths (const char *folder)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "tests", "submissions", folder, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  GStrv sorted;

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *file = g_build_filename (path, name, NULL);
      g_strv_builder_add (paths, file);
    }
  sorted = g_strv_builder_end (paths);
  lv_strv_sort (sorted);
  g_assert_nonnull (sorted[0]);
  return sorted;
}

/* NULL if the list has a doubt. */
static char *
dup_code (GBytes *bytes)
{
  LvImportContext context = context_with (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (LvReport) report = lv_import_check_bytes (bytes, &context, &error);

  if (!g_error_matches (error, LV_ERROR, LV_ERROR_DOUBT))
    g_assert_no_error (error);
  return report ? lv_report_dup_check_code (report) : NULL;
}

static char *
dup_code_of_file (const char *path)
{
  g_autoptr (GBytes) bytes = lv_file_read (path, LV_MAX_IMPORT_BYTES, NULL);

  return dup_code (bytes);
}

static void
assert_read_as_meant (const char *folder, gboolean may_ask)
{
  g_auto (GStrv) paths = list_paths (folder);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *name = g_path_get_basename (paths[i]);
      g_autofree char *file = g_strdup_printf ("%.*s.livret", (int) strcspn (name, "."), name);
      g_autofree char *path =
          g_test_build_filename (G_TEST_DIST, "tests", "submissions", "meant", file, NULL);
      g_autofree char *read = dup_code_of_file (paths[i]);
      g_autofree char *meant = dup_code_of_file (path);

      g_test_message ("%s", name);
      if (read != NULL || !may_ask)
        g_assert_cmpstr (read, ==, meant);
    }
}

static void
test_sent (void)
{
  assert_read_as_meant ("sent", FALSE);
}

static void
test_traps (void)
{
  assert_read_as_meant ("traps", TRUE);
}

static const char *
pick (GRand *rand, const char *const *words)
{
  return words[g_rand_int_range (rand, 0, (int) g_strv_length ((GStrv) words))];
}

static char *
random_troop_line (GRand *rand)
{
  static const char *const fronts[] = { "",    "",     "",      "- ", "   ",   "> ", "+ ",
                                        "PS ", "and ", "Also ", "(",  "Plus ", "• ", NULL };
  static const char *const counts[] = { "1 ", "2 ", "2x ", "3 x ", "two ", "one ", "a ", NULL };
  static const char *const grades[] = { "", "", "Regular ", "veteran ", "raw ", "large ", NULL };
  static const char *const types[] = { "Line Infantry", "line",         "Hussars",
                                       "Cossacks",      "foot battery", "Jägers",
                                       "Cuirassiers",   "Sappers",      "Landwehr",
                                       "12pdr battery", "Voltigeurs",   "Grenadiers",
                                       "Uhlans",        "battalions",   NULL };
  static const char *const ends[] = { "",      "",         "",         ".",          " (45)",
                                      " [80]", " as well", ", please", " - 100 pts", NULL };
  const char *front = pick (rand, fronts), *count = pick (rand, counts),
             *grade = pick (rand, grades), *type = pick (rand, types);

  return g_strconcat (front, count, grade, type, *front == '(' ? ")" : pick (rand, ends), NULL);
}

/* Within an old list that the message replaces, a line is that list's. */
static guint
count_own_lines (GStrv lines)
{
  guint n = 0;

  while (lines[n] != NULL && *lines[n] != '>' && !g_str_has_suffix (lines[n], "wrote:"))
    n++;
  return n;
}

static void
test_no_troops_are_passed_over (void)
{
  g_auto (GStrv) paths = list_paths ("sent");
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autoptr (GBytes) bytes = lv_file_read (paths[i], LV_MAX_IMPORT_BYTES, NULL);
      g_autofree char *text =
          g_str_has_suffix (paths[i], ".txt") || g_str_has_suffix (paths[i], ".csv")
              ? lv_decode_text (bytes, NULL)
              : NULL;
      g_auto (GStrv) lines = g_strsplit (text ? text : "", "\n", -1);
      g_autofree char *before = dup_code (bytes);

      for (guint round = 0; text != NULL && round < (g_test_thorough () ? 3000 : 60); round++)
        {
          guint place = g_rand_int_range (rand, 0, (int) count_own_lines (lines) + 1);
          g_autofree char *added = random_troop_line (rand);
          g_autoptr (GString) changed = g_string_new (NULL);

          if (*added == '>' && lines[count_own_lines (lines)] != NULL)
            continue;
          for (guint j = 0; j == 0 || lines[j - 1] != NULL; j++)
            g_string_append_printf (changed, "%s%s%s\n", j == place ? added : "",
                                    j == place ? "\n" : "", lines[j] ? lines[j] : "");

          g_autoptr (GBytes) more = bytes_of (changed->str);
          g_autofree char *after = dup_code (more);

          if (g_strcmp0 (after, before) != 0)
            continue;
          g_printerr ("%s: “%s” before line %u is passed over\n", paths[i], added, place + 1);
          g_test_fail ();
        }
    }
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/submissions/sent", test_sent);
  g_test_add_func ("/submissions/traps", test_traps);
  g_test_add_func ("/submissions/no-troops-are-passed-over", test_no_troops_are_passed_over);
  return g_test_run ();
}

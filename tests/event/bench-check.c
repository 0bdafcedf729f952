#include "tests/support/lv-test.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* `livret-cli check` beside xmllint and an empty program. Each figure is the best of several runs,
 * taken in turns, with the files in the page cache and the output thrown away. An argument
 * replaces the 10,000 lists. */

#define N_DIVISIONS 5 /* of five units */
#define N_ROUNDS 3
#define N_COLD_ROUNDS 50

extern char **environ;

typedef struct
{
  double seconds;
  double megabytes;
} Cost;

/* Grades and sizes vary, and about one list in ten is illegal. */
static char *
make_list (GRand *rand, guint number)
{
  static const char *const grades[] = { "recruit", "regular", "veteran" };
  static const char *const types[] = { "line-infantry", "line-infantry", "line-infantry",
                                       "light-infantry", "foot-artillery" };
  GString *xml = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");

  g_string_append_printf (xml,
                          "<roster format=\"1\" rules=\"321\" army=\"russia\" limit=\"%d\" "
                          "name=\"Corps %u\" player=\"Player %u\">\n"
                          "  <commander name=\"Raevsky\"/>\n",
                          number % 10 == 0 ? 1000 : 1500, number, number);
  for (guint d = 0; d < N_DIVISIONS; d++)
    {
      g_string_append_printf (
          xml, "  <division id=\"d%u\" type=\"line\" name=\"Division %u\" general=\"Paskevich\">\n",
          d, d);
      for (guint u = 0; u < G_N_ELEMENTS (types); u++)
        g_string_append_printf (
            xml, "    <unit id=\"u%08x\" type=\"%s\" grade=\"%s\"%s name=\"Regiment %u\"/>\n",
            g_rand_int (rand), types[u], u == 4 ? "regular" : grades[g_rand_int_range (rand, 0, 3)],
            d == 0 && u == 0 && g_rand_boolean (rand) ? " size=\"small\"" : "", d * 5 + u);
      g_string_append (xml, "  </division>\n");
    }
  return g_string_free (g_string_append (xml, "</roster>\n"), FALSE);
}

static char *
make_lists (guint count)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (count);
  char *folder = lv_test_make_folder ();

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *name = g_strdup_printf ("%06u.livret", i);
      g_autofree char *xml = make_list (rand, i + 1);

      g_free (lv_test_write (folder, name, xml));
    }
  return folder;
}

/* Runs @argv, and lowers @best to its time if that is better. */
static void
measure (Cost *best, const char *const *argv)
{
  posix_spawn_file_actions_t actions;
  struct rusage usage;
  gint64 start = g_get_monotonic_time ();
  double seconds;
  int status = 0;
  pid_t child;

  posix_spawn_file_actions_init (&actions);
  posix_spawn_file_actions_addopen (&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  if (posix_spawnp (&child, argv[0], &actions, NULL, (char **) argv, environ) != 0
      || wait4 (child, &status, 0, &usage) != child || !WIFEXITED (status)
      || WEXITSTATUS (status) > 1)
    g_error ("%s failed", argv[0]);
  seconds = (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
  posix_spawn_file_actions_destroy (&actions);

  best->seconds = best->seconds > 0 ? MIN (best->seconds, seconds) : seconds;
  best->megabytes = MAX (best->megabytes, (double) usage.ru_maxrss * 1024 / 1e6);
}

static void
print_row (const char *work, Cost cost, const char *baseline, Cost base, double target)
{
  double ratio = cost.seconds / base.seconds;

  printf ("%-28s %8.1f ms; %-14s %7.1f ms; ratio %5.2f", work, cost.seconds * 1000, baseline,
          base.seconds * 1000, ratio);
  if (target > 0)
    printf (", target %.1f: %s", target, ratio <= target ? "met" : "MISSED");
  printf ("\n");
}

#define CHECK(...) ((const char *const[]){ g_getenv ("LIVRET_CLI"), "check", __VA_ARGS__, NULL })

static void
bench_many (guint count)
{
  g_autofree char *folder = make_lists (count);
  g_autofree char *large_folder = make_lists (10 * count);
  g_autofree char *label = g_strdup_printf ("check, %u lists", count);
  g_autofree char *large_label = g_strdup_printf ("check, %u lists", 10 * count);
  g_autoptr (GPtrArray) xmllint = g_ptr_array_new_null_terminated (count + 2, g_free, TRUE);
  Cost parse = { 0 }, text = { 0 }, json = { 0 }, large = { 0 };

  g_ptr_array_add (xmllint, g_strdup ("xmllint"));
  g_ptr_array_add (xmllint, g_strdup ("--noout"));
  for (guint i = 0; i < count; i++)
    g_ptr_array_add (xmllint, g_strdup_printf ("%s/%06u.livret", folder, i));

  for (guint round = 0; round < N_ROUNDS; round++)
    {
      measure (&parse, (const char *const *) xmllint->pdata);
      measure (&text, CHECK (folder));
      measure (&json, CHECK ("--format", "json", folder));
      measure (&large, CHECK (large_folder));
    }
  print_row (label, text, "xmllint", parse, 1);
  print_row ("the same, as JSON", json, "xmllint", parse, 0);
  print_row (large_label, large, "a tenth of it", text, 11);
  printf ("%-28s %8.1f MB, target 100: %s\n", "its peak memory", large.megabytes,
          large.megabytes < 100 ? "met" : "MISSED");
}

static void
bench_one (void)
{
  g_autofree char *folder = make_lists (1);
  g_autofree char *list = g_build_filename (folder, "000000.livret", NULL);
  g_autofree char *empty =
      g_test_build_filename (G_TEST_BUILT, "tests", "event", "empty-program", NULL);
  Cost nothing = { 0 }, one = { 0 };

  for (guint round = 0; round < N_COLD_ROUNDS; round++)
    {
      measure (&nothing, (const char *const[]){ empty, NULL });
      measure (&one, CHECK (list));
    }
  print_row ("check, one list", one, "empty program", nothing, 1.3);
}

int
main (int argc, char **argv)
{
  guint64 count = 10000;

  lv_test_init (&argc, &argv);
  if (argc > 1 && !g_ascii_string_to_unsigned (argv[1], 10, 1, 20000, &count, NULL))
    g_error ("The number of lists must be from 1 to 20000");

  printf ("%u cores\n", g_get_num_processors ());
  bench_many ((guint) count);
  bench_one ();
  return 0;
}

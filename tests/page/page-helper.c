/* What the browser's tests need from the native side:
 *
 *   page-helper lists PACK COUNT LIMIT FOLDER   writes random lists; a LIMIT of 0 leaves theirs
 *   page-helper desk EVENT FOLDER               prints what a desk makes of the files */

#include "core/engine/xml/lv-roster-xml.h"
#include "core/event/desk/lv-desk.h"
#include "core/io/lv-file.h"
#include "tests/support/lv-test.h"

static int
parse_number (const char *text)
{
  return (int) g_ascii_strtoll (text, NULL, 10);
}

static void
write_lists (const char *path, int count, int limit, const char *folder)
{
  g_autofree char *text = lv_test_read (path);
  g_autoptr (LvPack) pack = lv_test_pack (text);
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (folder));

  g_assert_true (lv_file_make_folder (folder, NULL));
  for (int i = 0; i < count; i++)
    {
      g_autoptr (LvRoster) random = lv_test_random_roster (rand, pack, 5);
      LvRoster draft = *random;

      if (limit > 0)
        draft.limit = limit;

      g_autoptr (LvRoster) roster = lv_roster_new (&draft);
      g_autoptr (GBytes) xml = lv_roster_xml_write (roster);
      g_autofree char *name = g_strdup_printf ("%04d.livret", i);

      g_free (lv_test_write (folder, name, g_bytes_get_data (xml, NULL)));
    }
}

static void
print_desk (const char *event, const char *folder)
{
  g_autoptr (LvPackStore) packs = lv_pack_store_new (NULL);
  g_autoptr (LvDesk) desk = lv_desk_open (event, packs, NULL);
  const GPtrArray *submissions;

  lv_desk_add_paths (desk, (const char *const[]){ folder, NULL });
  while (lv_desk_get_progress (desk) != NULL)
    g_main_context_iteration (NULL, TRUE);

  submissions = lv_desk_get_submissions (desk);
  for (guint i = 0; i < submissions->len; i++)
    {
      LvSubmission *submission = submissions->pdata[i];

      g_print ("%s|%s|%s|%s\n", submission->entrant != NULL ? submission->entrant : "",
               lv_status_get_key (submission->status), lv_verdict_get_key (submission->verdict),
               submission->code != NULL ? submission->code : "");
    }
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  /* GLib's tests would print as TAP comments. */
  g_set_print_handler (NULL);

  if (argc == 6 && g_str_equal (argv[1], "lists"))
    write_lists (argv[2], parse_number (argv[3]), parse_number (argv[4]), argv[5]);
  else if (argc == 4 && g_str_equal (argv[1], "desk"))
    print_desk (argv[2], argv[3]);
  else
    return 2;
  return 0;
}

/* Replays, with every check, each harness's first seed and what is kept in finds/HARNESS. */

#include "core/io/lv-file.h"
#include "tests/fuzz/lv-fuzz.h"
#include "tests/support/lv-test.h"

static void
test_replay (gconstpointer data)
{
  const LvHarness *harness = data;
  g_autoptr (GPtrArray) inputs = lv_harness_dup_seeds (harness);
  g_autofree char *relative = g_build_filename ("tests/fuzz/finds", harness->name, NULL);
  g_autofree char *folder = lv_test_source_path (relative);
  g_autoptr (GDir) finds = g_dir_open (folder, 0, NULL);

  g_assert_cmpuint (inputs->len, >, 1);
  if (!g_test_thorough ())
    g_ptr_array_set_size (inputs, 1);
  for (guint i = 0; i < inputs->len; i++)
    harness->run (inputs->pdata[i], 0);

  for (const char *name; finds != NULL && (name = g_dir_read_name (finds)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autoptr (GBytes) find = lv_file_read (path, LV_MIB, NULL);

      g_test_message ("%s", name);
      harness->run (find, 0);
    }
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  for (guint i = 0; lv_harnesses[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat ("/finds/", lv_harnesses[i]->name, NULL);

      g_test_add_data_func (path, lv_harnesses[i], test_replay);
    }
  return g_test_run ();
}

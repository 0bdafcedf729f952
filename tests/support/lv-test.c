#include "tests/support/lv-test.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/model/lv-edit.h"
#include "core/engine/rules/lv-defaults.h"
#include "core/engine/xml/lv-pack-xml.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/formats/lv-format.h"
#include "core/io/lv-file.h"
#include "core/packs/lv-pack-stamp.h"
#include "core/packs/lv-price-table.h"

#include <glib/gstdio.h>
#include <unistd.h>

static char *scratch;
static pid_t scratch_owner;

void
lv_test_remove_tree (const char *path)
{
  if (!g_file_test (path, G_FILE_TEST_IS_SYMLINK) && g_file_test (path, G_FILE_TEST_IS_DIR))
    {
      g_chmod (path, 0700);

      g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
      for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
        {
          g_autofree char *child = g_build_filename (path, name, NULL);
          lv_test_remove_tree (child);
        }
    }
  g_remove (path);
}

static void
remove_scratch (void)
{
  if (getpid () == scratch_owner)
    lv_test_remove_tree (scratch);
}

void
lv_test_init (int *argc, char ***argv)
{
  static const char *const homes[] = { "HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME",
                                       "XDG_CACHE_HOME" };

  scratch = g_dir_make_tmp ("livret-test-XXXXXX", NULL);
  scratch_owner = getpid ();
  g_assert_nonnull (scratch);
  atexit (remove_scratch);

  for (guint i = 0; i < G_N_ELEMENTS (homes); i++)
    {
      g_autofree char *folder = lv_test_make_folder ();
      g_setenv (homes[i], folder, TRUE);
    }
  g_setenv ("LC_ALL", "C.UTF-8", TRUE);
  g_unsetenv ("LANGUAGE");
  g_test_init (argc, argv, NULL);
  lv_i18n_init ();
}

char *
lv_test_make_folder (void)
{
  char *folder = g_mkdtemp (g_build_filename (scratch, "XXXXXX", NULL));

  g_assert_nonnull (folder);
  return folder;
}

char *
lv_test_write (const char *folder, const char *name, const char *text)
{
  char *path = g_build_filename (folder, name, NULL);

  g_remove (path);
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
  return path;
}

char *
lv_test_source_path (const char *relative)
{
  return g_test_build_filename (G_TEST_DIST, relative, NULL);
}

char *
lv_test_read (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

static LvRoster *
read_roster (GBytes *taken)
{
  g_autoptr (GBytes) bytes = taken;
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (bytes);
  LvRoster *roster = lv_roster_xml_read (bytes, &error);
  g_assert_no_error (error);
  return roster;
}

LvRoster *
lv_test_roster (const char *xml)
{
  return read_roster (g_bytes_new (xml, strlen (xml)));
}

LvRoster *
lv_test_example (const char *name)
{
  g_autofree char *path = g_strconcat ("examples/", name, LV_ROSTER_EXTENSION, NULL);

  return read_roster (lv_file_read_shipped (path));
}

LvPack *
lv_test_pack (const char *xml)
{
  g_autoptr (GBytes) bytes = g_bytes_new (xml, strlen (xml));
  g_autoptr (GError) error = NULL;
  LvPack *pack = lv_pack_xml_read (bytes, &error);

  g_assert_no_error (error);
  return pack;
}

json_t *
lv_test_json (const char *text)
{
  json_error_t error;
  json_t *value = json_loads (text, JSON_REJECT_DUPLICATES, &error);

  if (value == NULL)
    g_error ("Not JSON (%s): %s", error.text, text);
  return value;
}

const char *
lv_test_json_text (const json_t *object, const char *key)
{
  g_assert_true (json_is_string (json_object_get (object, key)));
  return json_string_value (json_object_get (object, key));
}

gint64
lv_test_json_int (const json_t *object, const char *key)
{
  g_assert_true (json_is_integer (json_object_get (object, key)));
  return json_integer_value (json_object_get (object, key));
}

char *
lv_test_pdf_text (const char *path)
{
  g_autoptr (LvTestRun) run =
      lv_test_run ("pdftotext", "-layout", "-enc", "UTF-8", "-eol", "unix", path, "-", NULL);

  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpint (run->status, ==, 0);
  return g_steal_pointer (&run->out);
}

LvReport *
lv_test_check (const LvRoster *roster)
{
  const LvPack *pack = lv_pack_get_shipped (roster->game);

  g_assert_nonnull (pack);
  return lv_check (pack, NULL, roster);
}

char *
lv_test_tags (const LvReport *report, LvSeverity severity)
{
  GString *tags = g_string_new (NULL);

  for (guint i = 0; i < report->findings->len; i++)
    {
      const LvFinding *finding = report->findings->pdata[i];

      if (finding->severity == severity)
        g_string_append_printf (tags, "%s%s", tags->len > 0 ? " " : "",
                                lv_finding_get_tag_key (finding));
    }
  return g_string_free (tags, FALSE);
}

static gpointer
pick (GRand *rand, const GPtrArray *array)
{
  return array->pdata[g_rand_int_range (rand, 0, (int) array->len)];
}

static gboolean
one_in (GRand *rand, int n)
{
  return g_rand_int_range (rand, 0, n) == 0;
}

static LvUnit *
random_unit (GRand *rand, const LvPack *pack, const LvArmy *army, const LvDivisionType *division)
{
  const LvSlot *slot = pick (rand, division->slots);
  const LvUnitType *type = lv_entries_find (
      pack->types, slot->types[g_rand_int_range (rand, 0, (int) g_strv_length (slot->types))]);
  g_autoptr (LvUnit) usual = lv_unit_new_default (pack, army, slot, type);
  const char *upgrades[] = { NULL, NULL };
  LvUnit draft = *usual;

  if (one_in (rand, 25))
    draft.type = ((const LvEntry *) pick (rand, pack->types))->id;
  if (one_in (rand, 8))
    draft.grade = ((const LvEntry *) pick (rand, pack->grades))->id;
  if (one_in (rand, 5))
    draft.size = ((const LvEntry *) pick (rand, pack->sizes))->id;
  if (pack->upgrades->len > 0 && one_in (rand, 12))
    upgrades[0] = ((const LvEntry *) pick (rand, pack->upgrades))->id;
  draft.upgrades = upgrades;
  return lv_unit_new (&draft);
}

static void
replace (LvRoster **roster, LvRoster *edited)
{
  lv_roster_unref (*roster);
  *roster = edited;
}

LvRoster *
lv_test_random_roster (GRand *rand, const LvPack *pack, guint max_divisions)
{
  const LvArmy *army = pick (rand, pack->armies);
  int n_divisions = g_rand_int_range (rand, 1, (int) max_divisions + 1);
  LvRoster *roster = lv_roster_new_for_army (
      pack, army, 50 * g_rand_int_range (rand, 4 * n_divisions, 8 * n_divisions));

  for (guint i = 0; i < (guint) n_divisions; i++)
    {
      const LvDivisionType *type = pick (rand, army->divisions);
      g_autoptr (LvDivision) division = lv_division_new_default (pack, roster, army, type);

      replace (&roster, lv_roster_insert_division (roster, i, division));
      if (division->n_units > 0 && one_in (rand, 10))
        replace (&roster,
                 lv_roster_remove_unit (
                     roster, (LvPlace){ i, g_rand_int_range (rand, 0, (int) division->n_units) }));
      for (int extra = g_rand_int_range (rand, 0, 4); extra > 0; extra--)
        {
          g_autoptr (LvUnit) unit = random_unit (rand, pack, army, type);

          replace (&roster, lv_roster_insert_unit (
                                roster, (LvPlace){ i, roster->divisions[i]->n_units }, unit));
        }
    }
  return roster;
}

LvTestRun *
lv_test_run (const char *program, ...)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  va_list args;

  g_assert_nonnull (program);
  va_start (args, program);
  for (const char *arg = program; arg != NULL; arg = va_arg (args, const char *))
    g_strv_builder_add (builder, arg);
  va_end (args);

  g_auto (GStrv) argv = g_strv_builder_end (builder);
  g_autoptr (GError) error = NULL;
  LvTestRun *run = g_new0 (LvTestRun, 1);
  int status = 0;

  g_spawn_sync (NULL, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &run->out, &run->err, &status,
                &error);
  if (error != NULL)
    g_error ("%s did not start: %s", program, error->message);

  if (!g_spawn_check_wait_status (status, &error))
    run->status = error->domain == G_SPAWN_EXIT_ERROR ? error->code : -1;

  /* A sanitizer's own exit status could pass for "illegal". */
  if (run->status < 0 || strstr (run->err, "Sanitizer") != NULL
      || strstr (run->err, "runtime error") != NULL || strstr (run->err, "CRITICAL **") != NULL)
    g_error ("%s went wrong: %s", program, run->err);
  return run;
}

void
lv_test_run_free (LvTestRun *self)
{
  g_free (self->out);
  g_free (self->err);
  g_free (self);
}

LvRoster *
lv_test_corps (void)
{
  g_autofree char *path = lv_test_source_path ("tests/support/corps.livret");

  return read_roster (lv_file_read (path, LV_MAX_ROSTER_BYTES, NULL));
}

LvPack *
lv_test_apply_prices (const LvPack *pack, GBytes *table, GError **error)
{
  g_autoptr (GPtrArray) rows = lv_format_read_table (table, error);

  return rows != NULL ? lv_price_table_apply (pack, rows, error) : NULL;
}

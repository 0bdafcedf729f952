#include "core/event/lv-event-xml.h"
#include "core/io/lv-file.h"
#include "core/io/lv-table.h"
#include "tests/support/lv-test.h"

/* `livret-cli check` and `livret-cli event`, through the real program. */

#define LEGAL "data/examples/russia-1000.livret"
#define ILLEGAL "tests/cases/line-no-jagers.livret"

static char *
copy_into (const char *folder, const char *name, const char *source)
{
  g_autofree char *path = lv_test_source_path (source);
  g_autofree char *text = lv_test_read (path);

  return lv_test_write (folder, name, text);
}

static json_t *
parse_lists (const LvTestRun *run)
{
  g_autoptr (json_t) root = lv_test_json (run->out);

  return json_incref (json_object_get (root, "lists"));
}

static const char *
get_text (json_t *array, guint index, const char *key)
{
  return lv_test_json_text (json_array_get (array, index), key);
}

/* The tags, in order, of the findings with @severity whose tag begins with @prefix. */
static json_t *
list_tags (json_t *entry, const char *severity, const char *prefix)
{
  json_t *findings = json_object_get (entry, "findings");
  json_t *tags = json_array ();

  for (guint i = 0; i < json_array_size (findings); i++)
    if (g_str_equal (get_text (findings, i, "severity"), severity)
        && g_str_has_prefix (get_text (findings, i, "tag"), prefix))
      json_array_append_new (tags, json_string (get_text (findings, i, "tag")));
  return tags;
}

/* Objects in @actual may have more members than those in @expected. */
static void
assert_covers (json_t *actual, json_t *expected, const char *where)
{
  if (actual != NULL && json_is_object (expected))
    {
      const char *key;
      json_t *value;

      json_object_foreach (expected, key, value)
      {
        g_autofree char *inner = g_strconcat (where, " ", key, NULL);

        assert_covers (json_object_get (actual, key), value, inner);
      }
    }
  else if (actual != NULL && json_is_array (expected)
           && json_array_size (actual) == json_array_size (expected))
    {
      for (guint i = 0; i < json_array_size (expected); i++)
        assert_covers (json_array_get (actual, i), json_array_get (expected, i), where);
    }
  else if (actual == NULL || !json_equal (actual, expected))
    {
      g_error ("%s: %s, not %s", where,
               actual != NULL ? json_dumps (actual, JSON_ENCODE_ANY) : "absent",
               json_dumps (expected, JSON_ENCODE_ANY));
    }
}

/* @json has ' for each double quote. */
static void
assert_entry (json_t *lists, guint index, const char *json)
{
  g_autofree char *text = g_strdelimit (g_strdup (json), "'", '"');
  g_autoptr (json_t) expected = lv_test_json (text);
  g_autofree char *whole = json_dumps (json_array_get (lists, index), JSON_ENCODE_ANY);

  assert_covers (json_array_get (lists, index), expected, whole);
}

static void
test_cases (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = lv_test_source_path ("tests/cases/expected.json");
  g_autofree char *text = lv_test_read (path);
  g_autoptr (json_t) cases = lv_test_json (text);
  g_autoptr (GList) names = NULL;
  g_autoptr (LvTestRun) run = NULL;
  g_autoptr (json_t) lists = NULL;
  guint index = 0;

  for (void *at = json_object_iter (cases); at != NULL; at = json_object_iter_next (cases, at))
    names =
        g_list_insert_sorted (names, (gpointer) json_object_iter_key (at), (GCompareFunc) strcmp);
  for (const GList *name = names; name != NULL; name = name->next)
    {
      g_autofree char *source = g_build_filename ("tests/cases", name->data, NULL);

      g_free (copy_into (folder, name->data, source));
    }
  run = lv_test_cli ("check", "--format", "json", folder);
  lists = parse_lists (run);
  g_assert_cmpint (run->status, ==, 1);
  g_assert_cmpuint (json_array_size (lists), ==, json_object_size (cases));

  for (const GList *name = names; name != NULL; name = name->next, index++)
    {
      json_t *entry = json_array_get (lists, index);

      g_assert_true (g_str_has_suffix (get_text (lists, index, "file"), name->data));
      json_object_set_new (entry, "errors", list_tags (entry, "error", ""));
      json_object_set_new (entry, "reserve_warnings", list_tags (entry, "warning", "reserve-too-"));
      assert_covers (json_array_get (lists, index), json_object_get (cases, name->data),
                     name->data);
    }
}

static void
test_json (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *illegal = lv_test_source_path (ILLEGAL);
  g_autofree char *pointless = lv_test_source_path ("data/examples/faux-bar.livret");
  g_autofree char *absent = g_build_filename (folder, "absent.livret", NULL);
  g_autofree char *misspelt = lv_test_write (
      folder, "b.livret",
      "<roster format='1' rules='321' army='russia' limit='9'>\n<divison/></roster>");
  g_autofree char *foreign =
      lv_test_write (folder, "a.livret", "<roster format='1' rules='lasalle' army='x'/>");
  g_autofree char *graded = lv_test_write (
      folder, "c.livret",
      "<roster format='1' rules='321' army='russia' limit='500' name='1/95th: A&amp;B \"%s\"' "
      "player='Кутузов'>\n"
      "<division id='x' type='grenadier'>\n<unit type='line-infantry' grade='veteran'/>\n"
      "<unit id='u2' type='line-infantry' grade='raw'/></division></roster>");
  g_autoptr (LvTestRun) run =
      lv_test_cli ("check", "--format=json", illegal, misspelt, absent, foreign, graded, pointless);
  g_autoptr (json_t) lists = parse_lists (run);

  g_assert_cmpint (run->status, ==, 2);
  g_assert_cmpuint (json_array_size (lists), ==, 6);
  assert_entry (lists, 0,
                "{'verdict': 'illegal', 'provisional': true, 'pack': '321', 'army': 'russia',"
                " 'standings': {'points': 'provisional', 'small_allowed': 'ruling'},"
                " 'findings': [{'tag': 'slot-too-few', 'severity': 'error', 'standing': 'ruling', "
                "'division': 'd1'}]}");
  assert_entry (lists, 1,
                "{'verdict': 'unreadable', 'findings': [{'severity': 'error', 'line': 2}]}");
  g_assert_cmpuint (json_object_size (json_array_get (lists, 1)), ==, 3);
  g_assert_cmpstr (get_text (lists, 2, "file"), ==, absent);
  assert_entry (lists, 2, "{'verdict': 'unreadable'}");
  assert_entry (lists, 3, "{'verdict': 'unreadable'}");
  lv_assert_contains (run->out, "“lasalle”");
  assert_entry (
      lists, 4,
      "{'player': 'Кутузов', 'points': 125,"
      " 'findings': [{'tag': 'grade-not-allowed', 'division': 'x', 'unit': 'u2', 'line': 4}]}");
  g_assert_cmpstr (get_text (lists, 4, "name"), ==, "1/95th: A&B \"%s\"");
  assert_entry (lists, 5, "{'verdict': 'legal'}");
  g_assert_null (json_object_get (json_array_get (lists, 5), "points"));
  g_assert_null (json_object_get (json_array_get (lists, 5), "limit"));
}

static void
test_text (void)
{
  g_autofree char *legal = lv_test_source_path (LEGAL);
  g_autofree char *illegal = lv_test_source_path (ILLEGAL);
  g_autoptr (LvTestRun) one = lv_test_cli ("check", legal);
  g_autoptr (LvTestRun) two = lv_test_cli ("check", legal, illegal);

  g_assert_cmpint (one->status, ==, 0);
  lv_assert_contains (one->out, "russia-1000.livret: Legal (provisional)\n");
  lv_assert_contains (one->out, lv_pack_get_shipped ("321")->fingerprint);
  lv_assert_contains (one->out, "not the author’s");
  g_assert_null (strstr (one->out, "1 file"));
  g_assert_cmpint (two->status, ==, 1);
  lv_assert_contains (two->out, "210 / 1000 points");
  lv_assert_contains (two->out, "  Error, line ");
  lv_assert_contains (two->out, "2 files: 1 legal, 1 illegal, 0 unreadable\n");
}

/* More files than may wait their turn at once, and of uneven cost. */
static void
test_order (void)
{
  const guint count = 700;
  g_autofree char *folder = lv_test_make_folder ();
  g_autoptr (LvTestRun) run = NULL;
  g_auto (GStrv) lines = NULL;

  for (guint i = count; i-- > 0;)
    {
      g_autofree char *name = g_strdup_printf ("%03u.livret", i);

      g_free (i % 100 == 0 ? copy_into (folder, name, LEGAL) : lv_test_write (folder, name, ""));
    }
  run = lv_test_cli ("check", "--format", "csv", folder);
  lines = g_strsplit (run->out, "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), ==, count + 2);
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *name = g_strdup_printf (G_DIR_SEPARATOR_S "%03u.livret", i);

      lv_assert_contains (lines[i + 1], name);
      lv_assert_contains (lines[i + 1], i % 100 == 0 ? ",legal," : ",unreadable,");
    }
}

/* Threads meet in the set-up that libraries do on first use, which once spoiled 1 run in 140. */
static void
test_first_use (void)
{
  g_autofree char *list = lv_test_source_path (LEGAL);

  for (guint i = 0; i < (g_test_thorough () ? 2000 : 10); i++)
    {
      g_autoptr (LvTestRun) run = lv_test_cli ("check", list, list, list, list);

      lv_assert_contains (run->out, "4 files: 4 legal");
    }
}

static void
test_odd_names (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = lv_test_write (
      folder, "a\033[2J\n\037\302\233\377.livret",
      "<roster format='1' rules='321' army='russia' limit='500' name='=1+1' player='@SUM(A1)'/>");
  g_autoptr (LvTestRun) text = lv_test_cli ("check", folder);
  g_autoptr (LvTestRun) json = lv_test_cli ("check", "--format", "json", path);
  g_autoptr (LvTestRun) csv = lv_test_cli ("check", "--format", "csv", folder);
  g_autoptr (json_t) lists = parse_lists (json);
  g_autoptr (GBytes) table = g_bytes_new (csv->out, strlen (csv->out));
  g_autoptr (GPtrArray) rows = lv_table_read (table, NULL);
  const LvTestRun *runs[] = { text, json, csv };

  for (guint i = 0; i < G_N_ELEMENTS (runs); i++)
    {
      g_assert_cmpint (runs[i]->status, ==, 1);
      g_assert_true (g_utf8_validate (runs[i]->out, -1, NULL));
      g_assert_null (strpbrk (runs[i]->out, "\033\037"));
      g_assert_null (strstr (runs[i]->out, "\302\233"));
    }
  lv_assert_contains (get_text (lists, 0, "file"), "a\033[2J\n\037\302\233");
  g_assert_null (g_regex_match_simple ("(^|,)\"?[=@]", csv->out, G_REGEX_MULTILINE, 0) ? csv->out
                                                                                       : NULL);
  g_assert_cmpuint (rows->len, ==, 2);
  g_assert_cmpstr (lv_table_row_get (rows->pdata[1], lv_table_row_find (rows->pdata[0], "name")),
                   ==, "=1+1");
}

static void
test_event (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "open.livret-event", NULL);
  g_autofree char *schema = lv_test_source_path ("data/schemas/event.xsd");
  g_autoptr (LvTestRun) made =
      lv_test_cli ("event", "new", "--name", "Légère & Co", "--limit", "900", "--armies",
                   "russia, france", "--date=2027-3-13", "--deadline", "2027-03-06 18:00",
                   "--lists=2", "--ban", "division:russia/cossack", "--cap", "grade:veteran=1",
                   "--option", "hat-trick", "--entrant", "Кутузов", "-o", path);
  g_autoptr (LvTestRun) valid = lv_test_run ("xmllint", "--noout", "--schema", schema, path, NULL);
  g_autoptr (LvTestRun) shown = lv_test_cli ("event", "show", path);
  g_autoptr (LvTestRun) alone = lv_test_cli ("check", "--event", path, folder);
  g_autofree char *list = copy_into (folder, "a.livret", LEGAL);
  g_autoptr (LvTestRun) judged = lv_test_cli ("check", "--event", path, "--format", "json", folder);
  g_autoptr (LvTestRun) globbed =
      lv_test_cli ("check", "--event", path, "--format", "json", list, path);
  g_autoptr (LvTestRun) plain = lv_test_cli ("check", folder);
  g_autoptr (json_t) lists = parse_lists (judged);

  g_assert_cmpint (made->status, ==, 0);
  g_assert_true (
      g_regex_match_simple ("[1-9]\\d+ values .* provisional.* rules editor", made->err, 0, 0));
  g_assert_cmpint (valid->status, ==, 0);
  lv_assert_contains (
      shown->out,
      "Légère & Co\nDate: 2027-03-13\nDeadline for lists: 2027-03-06 18:00\nPoints limit: 900\n"
      "Lists per entrant: 2\nArmies: Russia and France\nBanned: Cossack Division (Russia)\n"
      "At most 1 in a list: Veteran\nOptional rules: Hat trick\n");

  g_assert_cmpint (alone->status, ==, 2);
  lv_assert_contains (alone->out, "There are no lists here.");
  lv_assert_contains (alone->out, "rule pack are provisional");

  g_assert_cmpint (judged->status, ==, 1);
  g_assert_cmpuint (json_array_size (lists), ==, 1);
  assert_entry (lists, 0,
                "{'limit': 900, 'small_allowed': 1, 'findings': [{'tag': 'over-limit'},"
                " {'tag': 'over-event-cap'}, {'tag': 'banned', 'division': 'd4'},"
                " {'tag': 'limit-differs', 'severity': 'warning'}]}");
  g_assert_cmpstr (globbed->out, ==, judged->out);
  g_assert_cmpint (plain->status, ==, 0);
}

static void
assert_refused (LvTestRun *taken, const char *cause)
{
  g_autoptr (LvTestRun) run = taken;

  g_assert_cmpint (run->status, ==, 2);
  g_assert_cmpstr (run->out, ==, "");
  lv_assert_contains (run->err, cause);
}

static void
test_wrong_calls (void)
{
  g_autofree char *list = lv_test_source_path (LEGAL);
  g_autofree char *empty = lv_test_make_folder ();
  g_autoptr (LvTestRun) nothing = lv_test_cli ("check", empty, list);

  g_assert_cmpint (nothing->status, ==, 2);
  lv_assert_contains (nothing->out, "2 files: 1 legal, 0 illegal, 1 unreadable");

  assert_refused (lv_test_cli ("check"), "Usage");
  assert_refused (lv_test_cli ("check", "--format", "xml", list), "text, json or csv");
  assert_refused (lv_test_cli ("check", "--pack", "321", "--event", list, list), "not both");
  assert_refused (lv_test_cli ("check", "--event", list, list), "russia-1000.livret");
  assert_refused (lv_test_cli ("event", "new", "--name=A", "-o", "-"), "points limit");
  assert_refused (lv_test_cli ("event", "new", "--limit=5", "-o", "-"), "needs a name");
  assert_refused (
      lv_test_cli ("event", "new", "--name=A", "--limit=5", "--armies=spain", "-o", "-"),
      "Choose russia, france");
  assert_refused (
      lv_test_cli ("event", "new", "--name=A", "--limit=5", "--cap=grade:elite", "-o", "-"),
      "KIND:ID=N");
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/check/cases", test_cases);
  g_test_add_func ("/check/json", test_json);
  g_test_add_func ("/check/text", test_text);
  g_test_add_func ("/check/order", test_order);
  g_test_add_func ("/check/first-use", test_first_use);
  g_test_add_func ("/check/odd-names", test_odd_names);
  g_test_add_func ("/check/event", test_event);
  g_test_add_func ("/check/wrong-calls", test_wrong_calls);
  return g_test_run ();
}

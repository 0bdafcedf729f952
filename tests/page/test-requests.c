/* The page's engine, built natively, so that the sanitizers see every request. */

#include "core/engine/xml/lv-roster-xml.h"
#include "tests/support/lv-test.h"
#include "ui/page/engine/lv-web-engine.h"

typedef struct
{
  json_t *carried;
  LvWebSetup setup;
  json_t *xml;
  json_t *answer;
} Fixture;

static void
set_up (Fixture *f, gconstpointer example)
{
  g_autoptr (LvRoster) roster = lv_test_example (example);
  g_autoptr (GBytes) xml = lv_roster_xml_write (roster);

  f->carried = lv_web_setup_write (lv_pack_get_shipped (roster->game), NULL);
  g_assert_true (lv_web_setup_read (&f->setup, f->carried, NULL));
  f->xml = json_stringn (g_bytes_get_data (xml, NULL), g_bytes_get_size (xml));
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  lv_web_setup_clear (&f->setup);
  json_decref (f->carried);
  json_decref (f->xml);
  json_decref (f->answer);
}

/* @text is JSON with single quotes. The value lasts until the next request; NULL for a refusal. */
static json_t *
ask (Fixture *f, const char *text)
{
  g_autofree char *quoted = g_strdelimit (g_strdup (text), "'", '"');
  g_autoptr (json_t) request = lv_test_json (quoted);

  json_object_set (request, "xml", f->xml);
  json_decref (f->answer);
  f->answer = lv_web_answer (&f->setup, request);
  return json_object_get (f->answer, "value");
}

static gboolean
edit (Fixture *f, const char *fields)
{
  g_autofree char *request = g_strdup_printf ("{'ask':'edit', 'edit':{%s}}", fields);
  json_t *xml = ask (f, request);

  if (xml == NULL)
    return FALSE;
  json_decref (f->xml);
  f->xml = json_incref (xml);
  return TRUE;
}

/* Each starts from the one before. */
static void
test_edits (Fixture *f, gconstpointer data)
{
  static const struct
  {
    const char *fields;
    int points;
    const char *part; /* of the list as text */
  } steps[] = {
    { "'do':'set-list', 'player':'Ann', 'limit':1500", 993, "Limit: 1500" },
    { "'do':'copy-list', 'name':'Second'", 993, "List: Second" },
    { "'do':'add-division', 'army':'russia', 'type':'cossack'", 1063, "5. Cossack Division" },
    { "'do':'set-division', 'division':4, 'general':'Platov'", 1063, "Platov" },
    { "'do':'add-unit', 'division':4, 'slot':1, 'type':'horse-artillery'", 1123 },
    { "'do':'copy-division', 'division':4", 1253, "6. Cossack Division" },
    { "'do':'remove-division', 'division':5", 1123 },
    { "'do':'move-division', 'division':4, 'to':0", 1123, "1. Cossack Division" },
    { "'do':'set-unit', 'division':0, 'unit':0, 'name':'Bashkirs'", 1123, "Bashkirs" },
    { "'do':'choose', 'division':1, 'unit':0, 'aspect':1, 'id':'veteran'", 1133 },
    { "'do':'copy-unit', 'division':0, 'unit':1", 1158, "2x Raw Cossacks" },
    { "'do':'move-unit', 'division':0, 'unit':0, 'to':4", 1158, "Don Cossacks\" [120]" },
    { "'do':'remove-unit', 'division':4, 'unit':3", 1133, "Don Cossacks\" [95]" },
    { "'do':'post', 'battle':'set', 'division':4, 'post':2", 1133, "Reserve: Set" },
    { "'do':'suggest-plan', 'battle':'encounter'", 1133, "Reserve: Encounter" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_test_message ("%s", steps[i].fields);
      g_assert_true (edit (f, steps[i].fields));
      g_assert_cmpint (lv_test_json_int (ask (f, "{'ask':'list'}"), "spent"), ==, steps[i].points);
      if (steps[i].part != NULL)
        lv_assert_contains (json_string_value (ask (f, "{'ask':'text'}")), steps[i].part);
    }
  g_assert_true (edit (f, "'do':'clear-plan', 'battle':'set'"));
  g_assert_null (strstr (json_string_value (ask (f, "{'ask':'text'}")), "Reserve: Set"));
}

static void
test_refusals (Fixture *f, gconstpointer data)
{
  static const char *const edits[] = {
    "",
    "'do':'remove-unit', 'division':0, 'unit':7",
    "'do':'remove-unit', 'division':-1",
    "'do':'remove-division', 'division':4",
    "'do':'move-division', 'to':4",
    "'do':'move-unit', 'to':4",
    "'do':'add-division', 'army':'russia', 'type':'none'",
    "'do':'add-unit', 'slot':9, 'type':'sappers'",
    "'do':'choose', 'aspect':9",
    "'do':'post', 'battle':'none'",
    "'do':'post', 'battle':'set', 'post':3",
  };

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    g_assert_false (edit (f, edits[i]));
  g_assert_null (ask (f, "{'ask':'choices', 'division':4}"));
  g_assert_null (ask (f, "{'ask':'offers', 'division':4}"));
  g_assert_null (ask (f, "{'ask':'create', 'army':'none'}"));
  g_assert_null (ask (f, "{'ask':'open', 'name':'a.txt', 'bytes':'QXJteQ=='}"));
  lv_assert_contains (lv_test_json_text (f->answer, "error"), "a.txt");
  lv_assert_contains (lv_test_json_text (f->answer, "error"), "end in .livret");
}

/* @path is keys and indices: "divisions/0/title". */
static json_t *
find (json_t *json, const char *path)
{
  g_auto (GStrv) steps = g_strsplit (path, "/", -1);

  for (guint i = 0; steps[i] != NULL; i++)
    json = json_is_array (json) ? json_array_get (json, g_ascii_strtoull (steps[i], NULL, 10))
                                : json_object_get (json, steps[i]);
  g_assert_nonnull (json);
  return json;
}

#define assert_text(json, path, text)                                                              \
  g_assert_cmpstr (json_string_value (find (json, path)), ==, text)

static void
test_reserve_warnings (Fixture *f, gconstpointer data)
{
  g_assert_true (edit (f, "'do':'clear-plan', 'battle':'set'"));
  g_assert_true (edit (f, "'do':'clear-plan', 'battle':'encounter'"));
  g_assert_true (json_is_false (find (ask (f, "{'ask':'list'}"), "battles/0/warns")));
  g_assert_true (json_is_true (find (f->answer, "value/battles/1/warns")));
  assert_text (f->answer, "value/battles/1/state", "0 units in reserve: 8 too few");

  g_assert_true (edit (f, "'do':'suggest-plan', 'battle':'encounter'"));
  g_assert_true (json_is_false (find (ask (f, "{'ask':'list'}"), "battles/1/warns")));
  for (int d = 0; d < 4; d++)
    {
      g_autofree char *post =
          g_strdup_printf ("'do':'post', 'battle':'encounter', 'post':1, 'division':%d", d);

      g_assert_true (edit (f, post));
    }
  g_assert_true (json_is_true (find (ask (f, "{'ask':'list'}"), "battles/1/warns")));
}

static void
test_table (Fixture *f, gconstpointer data)
{
  json_t *json =
      ask (f, "{'ask':'game', 'moves':[{'do':'next-turn'}, {'do':'lose-general'},"
              "{'do':'next-turn'}, {'do':'lose-general'}, {'do':'lose-general', 'division':1},"
              "{'do':'restore-general', 'division':1}]}");

  assert_text (json, "divisions/0/general/lost", "Lost in turn 2");
  assert_text (json, "divisions/1/general/lost", NULL);
  assert_text (json, "divisions/0/losses/count", "Losses: 0");
  assert_text (json, "losses/limit", "Army loses at\u00a08");
  lv_assert_contains (json_string_value (find (json, "objectives/note")), "From turn 5");
  assert_text (ask (f, "{'ask':'briefing'}"), "0/value", "+1");

  g_assert_true (edit (f, "'do':'add-division', 'army':'russia', 'type':'cossack'"));
  assert_text (ask (f, "{'ask':'game'}"), "divisions/4/units/1/title", "Raw Cossacks (2)");
  assert_text (ask (f, "{'ask':'sheet'}"), "divisions/4/rows/1/0/text", "Raw Cossacks (2)");

  json = find (ask (f, "{'ask':'list'}"), "counters");
  for (gsize i = 0; i < json_array_size (json); i++)
    g_assert_nonnull (lv_test_json_text (json_array_get (json, i), "note"));
}

/* Faux-Bar has no rule for a lost commander, a bonus or objectives. */
static void
test_no_borrowed_rules (Fixture *f, gconstpointer data)
{
  assert_text (ask (f, "{'ask':'game'}"), "divisions/0/general/rule", NULL);
  g_assert_true (json_is_null (find (f->answer, "value/objectives")));
  g_assert_true (json_is_null (find (ask (f, "{'ask':'briefing'}"), "0")));
}

/* A list from another pack has entries that this one does not know. */
static void
test_unknown_entries (Fixture *f, gconstpointer data)
{
  static const char *const requests[] = {
    "{'ask':'page'}",
    "{'ask':'summary'}",
    "{'ask':'list'}",
    "{'ask':'choices'}",
    "{'ask':'offers'}",
    "{'ask':'additions'}",
    "{'ask':'file'}",
    "{'ask':'text'}",
    "{'ask':'sheet'}",
    "{'ask':'roll'}",
    "{'ask':'briefing'}",
    "{'ask':'game', 'moves':[{'do':'mark'}, {'do':'lose'}, {'do':'lose', 'unit':99}]}",
  };
  static const char *const attributes[] = { " grade=\"", " type=\"", " army=\"" };

  for (guint a = 0; a <= G_N_ELEMENTS (attributes); a++)
    {
      for (guint i = 0; i < G_N_ELEMENTS (requests); i++)
        g_assert_nonnull (ask (f, requests[i]));
      g_assert_cmpint (json_is_true (json_object_get (ask (f, "{'ask':'summary'}"), "legal")), ==,
                       a == 0);
      if (a == G_N_ELEMENTS (attributes))
        break;

      g_autoptr (GString) xml = g_string_new (json_string_value (f->xml));
      g_autofree char *unknown = g_strconcat (attributes[a], "x", NULL);

      g_string_replace (xml, attributes[a], unknown, 0);
      json_string_set (f->xml, xml->str);
    }
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add ("/page/edits", Fixture, "russia-1000", set_up, test_edits, tear_down);
  g_test_add ("/page/refused-requests", Fixture, "russia-1000", set_up, test_refusals, tear_down);
  g_test_add ("/page/reserve-warnings", Fixture, "russia-1000", set_up, test_reserve_warnings,
              tear_down);
  g_test_add ("/page/table/321", Fixture, "russia-1000", set_up, test_table, tear_down);
  g_test_add ("/page/table/faux-bar", Fixture, "faux-bar", set_up, test_no_borrowed_rules,
              tear_down);
  g_test_add ("/page/unknown-entries/321", Fixture, "russia-1000", set_up, test_unknown_entries,
              tear_down);
  g_test_add ("/page/unknown-entries/faux-bar", Fixture, "faux-bar", set_up, test_unknown_entries,
              tear_down);
  return g_test_run ();
}

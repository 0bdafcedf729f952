/* What other apps need of our BattleScribe files, and what we need of theirs. */

#include "core/engine/xml/lv-xml.h"
#include "core/formats/battlescribe/lv-bs-data.h"
#include "core/formats/lv-writers.h"
#include "core/io/lv-zip.h"
#include "tests/support/lv-test.h"

#include <libxml/xpath.h>

#define ANY(name) "*[local-name()='" name "']"

/* The values of the attributes that @path selects, each followed by a space. */
static char *
query (xmlDoc *doc, const char *path)
{
  xmlXPathContext *context = xmlXPathNewContext (doc);
  xmlXPathObject *found = xmlXPathEvalExpression (BAD_CAST path, context);
  GString *values = g_string_new (NULL);

  for (int i = 0; found->nodesetval != NULL && i < found->nodesetval->nodeNr; i++)
    g_string_append_printf (values, "%s ", found->nodesetval->nodeTab[i]->children->content);
  xmlXPathFreeObject (found);
  xmlXPathFreeContext (context);
  return g_string_free (values, FALSE);
}

static void
assert_query (xmlDoc *doc, const char *path, const char *expected)
{
  g_autofree char *values = query (doc, path);

  g_assert_cmpstr (values, ==, expected);
}

static void
test_categories (void)
{
  g_autoptr (LvRoster) roster = lv_test_roster (
      "<roster format='1' rules='321' army='russia' limit='500'><division id='a' type='cossack'>"
      "<unit type='cossacks' grade='raw' size='small'/>"
      "<unit type='horse-artillery' grade='regular' size='small'/></division></roster>");
  g_autoptr (LvReport) report = lv_test_check (roster);
  g_autoptr (GBytes) rosz = lv_export_rosz (report, NULL);
  g_autoptr (GPtrArray) files = lv_zip_read (rosz, NULL, NULL, NULL);
  g_autoptr (xmlDoc) doc = lv_xml_parse (((const LvZipEntry *) files->pdata[0])->contents, NULL);

  assert_query (doc, "//*[@entryId='general_russia']/*/" ANY ("category") "/@entryId",
                "generals divisions ");
  assert_query (doc, "//*[@entryGroupId]/*/" ANY ("category") "[@primary='false']/@entryId",
                "units allowance_too-many-small-units units ");
}

static void
test_allowance (void)
{
  g_autoptr (LvBsData) data = lv_bs_data_new (lv_pack_get_shipped ("321"));
  g_autoptr (xmlDoc) doc =
      lv_xml_parse (((const LvBsFile *) data->files->pdata[0])->contents, NULL);

#define CATEGORY "//*[@id='allowance_too-many-small-units']//"
  assert_query (doc, CATEGORY ANY ("constraint") "/@value", "-1 ");
  assert_query (doc, CATEGORY ANY ("modifier") "/@type", "set increment ");
  assert_query (doc, CATEGORY ANY ("modifier") "/@value", "0 1 ");
  assert_query (doc, CATEGORY "*[@type='set']//*[@type='greaterThan'][@value=0]/@field",
                "limit::points ");
}

static json_t *
check_roster (const char *name, const char *limit)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *xml = g_strdup_printf (
      "<roster xmlns='http://www.battlescribe.net/schema/rosterSchema' gameSystemId='livret_321' "
      "name='%s'><costLimits><costLimit typeId='points' value='%s'/></costLimits><forces>"
      "<force entryId='command' catalogueId='army_russia'/></forces></roster>",
      name, limit);
  g_autofree char *path = lv_test_write (folder, "list.ros", xml);
  g_autoptr (LvTestRun) run = lv_test_cli ("check", "--format", "json", path);
  g_autoptr (json_t) verdicts = lv_test_json (run->out);

  return json_incref (json_array_get (json_object_get (verdicts, "lists"), 0));
}

static void
test_limit (void)
{
  static const char *const limits[] = { "1500", "1500.0", "1500.000", "1500.00000" };
  g_autoptr (json_t) fraction = check_roster ("A", "1500.5");

  for (guint i = 0; i < G_N_ELEMENTS (limits); i++)
    {
      g_autoptr (json_t) list = check_roster ("A", limits[i]);

      g_assert_cmpint (lv_test_json_int (list, "limit"), ==, 1500);
    }
  g_assert_cmpstr (lv_test_json_text (fraction, "verdict"), ==, "unreadable");
}

static void
test_player (void)
{
  static const char *const cases[][3] = {
    { "VII Corps, Player: Ann Smith", "VII Corps", "Ann Smith" },
    { "1812: VII Corps (player: Ann)", "1812: VII Corps", "Ann" },
    { "Garde - Joueur\u00a0: Zoé", "Garde", "Zoé" },
    { "Spieler:Jörg", NULL, "Jörg" },
    { "Borodino: VII Corps", "Borodino: VII Corps", NULL },
    { "Player:", "Player:", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (json_t) list = check_roster (cases[i][0], "1000");

      g_assert_cmpstr (json_string_value (json_object_get (list, "name")), ==, cases[i][1]);
      g_assert_cmpstr (json_string_value (json_object_get (list, "player")), ==, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/battlescribe/categories", test_categories);
  g_test_add_func ("/battlescribe/allowance", test_allowance);
  g_test_add_func ("/battlescribe/limit", test_limit);
  g_test_add_func ("/battlescribe/player", test_player);
  return g_test_run ();
}

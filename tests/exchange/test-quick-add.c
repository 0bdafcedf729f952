#include "core/engine/rules/lv-labels.h"
#include "core/formats/text/lv-text-read.h"
#include "tests/support/lv-test.h"

/* The units that @text adds to an empty Division, or the error. */
static char *
add (const char *rules, const char *army, const char *type, const char *text)
{
  g_autofree char *xml = g_strdup_printf (
      "<roster format='1' rules='%s' army='%s' limit='1000'><division id='d' type='%s'/></roster>",
      rules, army, type);
  g_autoptr (LvRoster) empty = lv_test_roster (xml);
  g_autoptr (LvReport) before = lv_test_check (empty);
  g_autoptr (GError) error = NULL;
  g_autoptr (LvRoster) roster = lv_read_units_into (before, 0, text, &error);

  if (roster == NULL)
    return g_strdup (error->message);

  g_autoptr (LvReport) report = lv_test_check (roster);
  GString *units = g_string_new (NULL);

  for (guint i = 0; i < roster->divisions[0]->n_units; i++)
    {
      const LvUnitReport *unit = &report->divisions[0].units[i];
      g_autofree char *kind = lv_label_dup_unit_kind (report, unit);

      g_string_append_printf (units, "%s%s", i > 0 ? "; " : "", kind);
      if (unit->unit->name != NULL)
        g_string_append_printf (units, " “%s”", unit->unit->name);
    }
  return g_string_free (units, FALSE);
}

static void
test_lines (void)
{
  static const char *const cases[][5] = {
    { "321", "russia", "line", "2 vet jägers", "Veteran Light Infantry; Veteran Light Infantry" },
    { "321", "russia", "line", "2 vet line, guns",
      "Veteran Line Infantry; Veteran Line Infantry; Regular Foot Artillery" },
    { "321", "russia", "line", "hussars", "Regular Light Cavalry" },
    { "321", "russia", "line", "Pskov Musketeers", "Regular Line Infantry “Pskov Musketeers”" },
    { "321", "russia", "line", "small recruit line", "Recruit Line Infantry (Small)" },
    { "321", "russia", "line", "2 elite line", "Elite Line Infantry; Elite Line Infantry" },
    { "321", "russia", "line", "2 zorps", "What type of unit is “2 zorps”?" },
    { "321", "russia", "line", "1 line and 2 zorps", "What type of unit is “2 zorps”?" },
    { "321", "russia", "line", "hello",
      "No units were read. Give a number and a type of unit, with a grade if you like." },
    { "321", "russia", "line", "2 or 3 line", "“2 or 3 line” may change the list." },
    { "321", "russia", "guard", "2 line", "Elite Line Infantry; Elite Line Infantry" },
    { "321", "russia", "heavy-cavalry", "dragoons", "Regular Heavy Cavalry" },
    { "321", "russia", "light-cavalry", "uhlans", "Regular Light Cavalry (Lances)" },
    { "321", "france", "line", "2x légère", "Regular Light Infantry; Regular Light Infantry" },
    { "faux-bar", "any", "division", "2 raw line + 1 hvy guns",
      "Raw Line Infantry; Raw Line Infantry; Regular Heavy Artillery" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *added = add (cases[i][0], cases[i][1], cases[i][2], cases[i][3]);

      g_assert_cmpstr (added, ==, cases[i][4]);
    }
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/quick-add/lines", test_lines);
  return g_test_run ();
}

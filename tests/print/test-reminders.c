/* The quick reference says what the authors' notes say. */

#include "core/engine/rules/lv-terms.h"
#include "core/packs/lv-pack-copy.h"
#include "core/packs/lv-pack-validate.h"
#include "tests/print/print-test.h"

#define COSSACKS                                                                                   \
  "<roster format='1' rules='321' army='russia' limit='500'><division id='a' type='cossack'>"      \
  "<unit type='cossacks' grade='raw'/><unit type='cossacks' grade='raw'/></division></roster>"

static char *
dup_reminders (const LvPack *pack, const char *list, const char *option)
{
  g_autoptr (LvRoster) roster = lv_test_roster (list);
  g_autoptr (LvTerms) terms =
      lv_terms_new (&(LvTerms){ "Cup", 500, .options = (const char *const[]){ option, NULL } });
  g_autoptr (LvReport) report = lv_check (pack, terms, roster);
  g_autoptr (LvSheet) sheet =
      lv_sheet_new (report, &(LvSheetOptions){ .battle = pack->has_points ? "set" : NULL }, NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < sheet->reminders->len; i++)
    {
      const LvSheetNote *note = &g_array_index (sheet->reminders, LvSheetNote, i);

      g_string_append_printf (text, "%s: %s\n", note->title, note->text);
    }
  return g_string_free (text, FALSE);
}

static void
test_cavalry (void)
{
  g_autofree char *text = dup_reminders (lv_pack_get_shipped ("321"), COSSACKS, NULL);

  lv_assert_contains (text, "and on some first draws (see page 4");
  lv_assert_contains (text, "When its last target retreats, the charger must advance");
  lv_assert_contains (text, "If charged by anything else, they must retreat 18+D6");
  lv_assert_contains (text, "Downpour: Cavalry disorders a square on 5+.");
  lv_assert_contains (text, "The target reacts normally");
  assert_lacks (text, "Squares:");
  assert_lacks (text, "must stand");
}

static void
test_hat_trick (void)
{
  g_autofree char *text = dup_reminders (lv_pack_get_shipped ("321"), COSSACKS, "hat-trick");

  lv_assert_contains (text, "(hat trick): Reroll one miss. The target must stand");
  lv_assert_contains (text, "no help from lances or obstacles");
  lv_assert_contains (text, "cavalry holds, retreats 12″, or charges on a further 12″, once");
  assert_lacks (text, "reacts normally");
}

static void
test_sketch (void)
{
  g_autofree char *text = dup_reminders (lv_pack_get_shipped ("faux-bar"),
                                         "<roster format='1' rules='faux-bar' army='any'/>", NULL);

  lv_assert_contains (text, "only a sketch of melee");
}

/* Events and users' own packs hold copies of the reminders. */
static void
test_earlier_pack (void)
{
  g_autofree char *path = lv_test_source_path ("tests/packs/321-0.1.0.livret-pack");
  g_autoptr (LvPack) earlier = lv_pack_read (path, NULL);
  g_autoptr (LvPack) own = lv_pack_fork (earlier);
  g_autofree char *expected = dup_reminders (lv_pack_get_shipped ("321"), COSSACKS, NULL);
  g_autofree char *corrected = dup_reminders (own, COSSACKS, NULL);

  g_assert_cmpstr (corrected, ==, expected);

  g_autoptr (LvPack) edited = lv_pack_copy (own);

  lv_field_set_text (lv_record_find_field (&lv_reminder_record, "text"),
                     edited->reminders->pdata[0], "A house rule.", NULL);
  lv_pack_seal (edited);

  g_autofree char *kept = dup_reminders (edited, COSSACKS, NULL);

  lv_assert_contains (kept, "Generals: A house rule.");
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/reminders/cavalry", test_cavalry);
  g_test_add_func ("/reminders/hat-trick", test_hat_trick);
  g_test_add_func ("/reminders/sketch", test_sketch);
  g_test_add_func ("/reminders/earlier-pack", test_earlier_pack);
  return g_test_run ();
}

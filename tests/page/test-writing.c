/* The file that core/web writes. */

#include "core/engine/rules/lv-terms.h"
#include "core/web/lv-web-page.h"
#include "core/web/lv-web-reference.h"
#include "tests/support/lv-test.h"

#define IDS(...) ((const char *const[]){ __VA_ARGS__, NULL })

static LvEvent *
make_event (const char *name)
{
  const LvAcceptance accepted = { "AAAA-AAAA", "over-points", "Her guns are in the post" };
  g_autoptr (LvTerms) terms = lv_terms_new (&(LvTerms){
      name, 800, .armies = IDS ("russia"), .acceptances = &accepted, .n_acceptances = 1 });

  return lv_event_new (&(LvEvent){ .entrants = IDS ("Zenobia Quill"),
                                   .pack = (LvPack *) lv_pack_get_shipped ("321"),
                                   .terms = terms },
                       NULL);
}

static char *
write_page (const LvWebPage *page)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) html = lv_web_page_write (page, &error);

  g_assert_no_error (error);
  return g_strndup (g_bytes_get_data (html, NULL), g_bytes_get_size (html));
}

static void
test_private (void)
{
  g_autoptr (LvEvent) event = make_event ("Open");
  g_autoptr (LvRoster) roster = lv_test_roster (
      "<roster format='1' rules='321' army='russia' name='Sample' player='Zenobia Quill'/>");
  g_autofree char *html = write_page (&(LvWebPage){ event->pack, event, roster });

  lv_assert_contains (html, "name=\\\"Sample\\\"");
  g_assert_null (strstr (html, "Zenobia"));
  g_assert_null (strstr (html, "in the post"));
  g_assert_null (strstr (html, event->id));
  g_assert_cmpuint (strlen (html), <, 1500000);
}

static void
test_text_stays_text (void)
{
  g_autoptr (LvEvent) event = make_event ("</script><marquee>@DATA@ & @BODY@");
  g_autofree char *html = write_page (&(LvWebPage){ event->pack, event });

  lv_assert_contains (html, "<h1>&lt;/script&gt;&lt;marquee&gt;@DATA@ &amp; @BODY@</h1>");
  g_assert_null (strstr (html, "<marquee"));
}

static void
test_reference (void)
{
  g_autoptr (LvEvent) event = make_event ("Open");
  g_autofree char *html = lv_web_dup_reference (event->pack, event);

  lv_assert_contains (html, "<li>Points limit: 800</li>");
  lv_assert_contains (
      html, "Line Infantry <small>Regular</small></th><td>24*</td><td>40*</td><td>56*</td>");
  lv_assert_contains (html, "Sappers <small>Regular</small></th><td>–</td><td>25*</td><td>–</td>");
  lv_assert_contains (html, "<td>1–2</td><td>Light Infantry<br><small>Recruit†, Regular*");
  lv_assert_contains (html, "<td>0–2*</td><td>Foot Artillery or Heavy Artillery<br>");
  lv_assert_contains (html, "* Provisional");
  g_assert_null (strstr (html, "France"));
}

static void
test_refusals (void)
{
  g_autofree char *list = lv_test_source_path ("data/examples/faux-bar.livret");
  const char *const cases[][4] = {
    { "Say what the page is for", "-o", "-" },
    { "Say where to write it", "--pack=321" },
    { "is not a mail address", "--pack=321", "--mail=a b@example.org", "--output=-" },
    { "“faux-bar”", "--pack=321", list, "--output=-" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LvTestRun) run = lv_test_cli ("page", cases[i][1], cases[i][2], cases[i][3]);

      g_assert_cmpint (run->status, ==, 2);
      g_assert_cmpstr (run->out, ==, "");
      lv_assert_contains (run->err, cases[i][0]);
    }
}

static void
test_missing (void)
{
  g_autoptr (LvTestRun) run = lv_test_cli ("page", "--pack=321", "--output=-");

  g_assert_cmpint (run->status, ==, 2);
  lv_assert_contains (run->err, "built without Emscripten");
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/page/reference", test_reference);
  if (lv_web_page_is_available (NULL))
    {
      g_test_add_func ("/page/private", test_private);
      g_test_add_func ("/page/text-stays-text", test_text_stays_text);
      g_test_add_func ("/page/refusals", test_refusals);
    }
  else
    g_test_add_func ("/page/missing", test_missing);
  return g_test_run ();
}

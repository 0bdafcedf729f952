/* A name in a right-to-left script must leave the text beside it in order. Whatever shows the name
 * is laid out, and the places of its characters are compared. */

#include "core/engine/base/lv-text.h"
#include "core/formats/lv-import.h"
#include "core/library/lv-library-labels.h"
#include "tests/print/print-test.h"
#include "tests/support/lv-test-ui.h"

/* It ends in a number and a bracket, which join whatever follows unless they are kept from it. */
#define NAME "גדוד ראשון (1)"

#define COSSACKS "<unit type='cossacks' grade='raw'/>"
#define LIST                                                                                       \
  "<roster format='1' rules='321' army='russia' limit='1000' name='" NAME "' player='" NAME "'>"   \
  "<commander name='" NAME "'/>"                                                                   \
  "<division id='d1' type='cossack' name='" NAME "' general='" NAME "'>"                           \
  "<unit type='line-infantry' grade='raw' name='" NAME "'/>" COSSACKS "</division>"                \
  "<division id='d2' type='cossack' name='" NAME "'>" COSSACKS COSSACKS COSSACKS "</division>"     \
  "<division id='d3' type='cossack'>" COSSACKS COSSACKS COSSACKS "</division>"                     \
  "<reserve battle='encounter' divisions='d1 d2' flank='d1'/></roster>"

static int
get_x (PangoLayout *layout, gsize index)
{
  PangoRectangle place;

  pango_layout_index_to_pos (layout, (int) index, &place);
  return place.x + place.width / 2;
}

/* The other characters run from left to right, and each name stands whole between its neighbours,
 * from right to left. Returns the number of names. */
static guint
assert_in_order (const char *text)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  int last = G_MININT;
  guint n_names = 0;

  g_object_unref (context);
  if (strstr (text, NAME) == NULL)
    return 0;
  pango_layout_set_text (layout, text, -1);
  for (const char *at = text; *at != '\0';)
    {
      gboolean is_name = g_str_has_prefix (at, NAME);
      const char *next = is_name ? at + strlen (NAME) : g_utf8_next_char (at);
      int left = get_x (layout, g_utf8_prev_char (next) - text);
      int right = get_x (layout, at - text);

      if (*at == '\n')
        last = G_MININT;
      else if (!g_unichar_iszerowidth (g_utf8_get_char (at)))
        {
          if (left < last || right < left)
            g_error ("“%s” is out of order at “%s”", text, at);
          last = right;
        }
      n_names += is_name;
      at = next;
    }
  return n_names;
}

static guint
assert_window_in_order (gpointer window)
{
  g_autoptr (GPtrArray) labels = lv_test_find_all (window, GTK_TYPE_LABEL, NULL);
  const char *title = gtk_window_get_title (window);
  guint n_names = title != NULL ? assert_in_order (title) : 0;

  for (guint i = 0; i < labels->len; i++)
    n_names += assert_in_order (gtk_label_get_text (labels->pdata[i]));
  return n_names;
}

static void
test_findings (void)
{
  g_autoptr (LvReport) report = check_xml (LIST);
  guint n_names = 0;

  for (guint i = 0; i < report->findings->len; i++)
    n_names += assert_in_order (((const LvFinding *) report->findings->pdata[i])->message);
  g_assert_cmpuint (n_names, >=, 3);
}

static void
test_sheet (gconstpointer battle)
{
  g_autoptr (LvReport) report = check_xml (LIST);
  g_autoptr (GPtrArray) pages = lay_out (report, (LvSheetOptions){ .battle = battle });
  const GArray *marks = ((const LvPage *) pages->pdata[0])->marks;
  guint n_names = 0;

  for (guint i = 0; i < marks->len; i++)
    {
      const LvMark *mark = &g_array_index (marks, LvMark, i);

      if (mark->kind == LV_MARK_TEXT)
        n_names += assert_in_order (pango_layout_get_text (mark->line->glyphs->layout));
    }
  g_assert_cmpuint (n_names, >=, 10);
}

static guint
assert_changes_in_order (const LvReport *before, const LvReport *after)
{
  g_autoptr (GPtrArray) changes = lv_changes_between (before, after);
  guint n_names = 0;

  for (guint i = 0; i < changes->len; i++)
    n_names += assert_in_order (((const LvChange *) changes->pdata[i])->text);
  return n_names;
}

static void
test_history (void)
{
  g_autoptr (LvReport) report = check_xml (LIST);
  g_autoptr (LvRoster) smaller = lv_roster_remove_unit (report->roster, (LvPlace){ 0, 0 });
  LvRoster draft = *smaller;

  draft.player = "2nd player";

  g_autoptr (LvRoster) edited = lv_roster_new (&draft);
  g_autoptr (LvReport) after = lv_check_again (report, edited);
  g_autofree char *byline =
      lv_revision_dup_byline (&(LvRevision){ .author = NAME, .time = 1800000000 });

  g_assert_cmpuint (assert_changes_in_order (report, after), >=, 3);
  g_assert_cmpuint (assert_changes_in_order (after, report), >=, 3);
  g_assert_cmpuint (assert_in_order (byline), ==, 1);
}

static void
test_command_line (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = lv_test_write (folder, "list.livret", LIST);
  g_autoptr (LvTestRun) text = lv_test_cli ("check", path);
  g_autoptr (LvTestRun) json = lv_test_cli ("check", "--format", "json", path);

  g_assert_cmpuint (assert_in_order (text->out), >=, 5);
  lv_assert_contains (json->out, "\"" NAME "\"");
}

/* The marks that keep a name in its place are for showing, and no part of the name. */
static void
test_names_stay_as_typed (void)
{
  g_autoptr (LvReport) report = check_xml (LIST);
  g_autofree char *latin = lv_text_isolate ("Légère Кутузов");

  g_assert_cmpstr (latin, ==, "Légère Кутузов");
  for (LvExportFormat format = 0; format < LV_N_EXPORT_FORMATS; format++)
    {
      g_autoptr (GBytes) bytes = export_bytes (report, format, (LvSheetOptions){ 0 });
      g_autoptr (LvPackStore) packs = lv_pack_store_new (NULL);
      g_autoptr (LvImport) import =
          lv_import_bytes (bytes, &(LvImportContext){ .packs = packs }, NULL);

      g_assert_cmpstr (import->roster->name, ==, NAME);
      g_assert_cmpstr (import->roster->divisions[0]->name, ==, NAME);
      g_assert_cmpstr (import->roster->divisions[0]->units[0]->name, ==, NAME);
      for (guint i = 0; import->remarks != NULL && i < import->remarks->len; i++)
        g_assert_cmpint (((const LvFinding *) import->remarks->pdata[i])->tag, !=,
                         LV_TAG_PAGE_DIFFERS);
    }
}

static void
test_window (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = lv_test_write (folder, "list.livret", LIST);
  g_autofree char *broken = lv_test_write (folder, NAME, "<roster");
  LvWindow *window = lv_test_window_new (NULL);

  lv_window_open_path (window, broken);
  lv_test_wait_idle ();
  g_assert_cmpuint (assert_window_in_order (lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG)), ==, 1);
  lv_test_click (lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG), "Close");

  lv_window_open_path (window, path);
  lv_test_wait_idle ();
  g_assert_cmpuint (assert_window_in_order (window), >=, 4);
  lv_test_screenshot (window, "right-to-left-army");

  lv_test_click (window, "Reserves");
  g_assert_cmpuint (assert_window_in_order (window), >=, 6);
  lv_test_screenshot (window, "right-to-left-reserves");

  lv_test_click (window, "Sheet");
  lv_test_screenshot (window, "right-to-left-sheet");

  lv_document_mark_modified (lv_window_get_document (window));
  gtk_window_close (GTK_WINDOW (window));
  lv_test_wait_idle ();
  g_assert_cmpuint (assert_window_in_order (lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG)), ==, 1);
  lv_test_click (lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG), "Cancel");
  lv_test_window_close (window);
}

int
main (int argc, char **argv)
{
  lv_test_ui_init (&argc, &argv);
  g_test_add_func ("/right-to-left/findings", test_findings);
  g_test_add_data_func ("/right-to-left/roster-sheet", NULL, test_sheet);
  g_test_add_data_func ("/right-to-left/battle-sheet", "encounter", test_sheet);
  g_test_add_func ("/right-to-left/history", test_history);
  g_test_add_func ("/right-to-left/command-line", test_command_line);
  g_test_add_func ("/right-to-left/names-stay-as-typed", test_names_stay_as_typed);
  g_test_add_func ("/right-to-left/window", test_window);
  return g_test_run ();
}

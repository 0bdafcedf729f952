#include "core/event/desk/lv-desk-store.h"
#include "core/event/lv-event-xml.h"
#include "core/formats/lv-export.h"
#include "core/io/lv-file.h"
#include "core/io/lv-table.h"
#include "core/io/lv-zip.h"
#include "core/packs/lv-pack-copy.h"
#include "tests/support/lv-test-ui.h"
#include "ui/common/lv-dialogs.h"
#include "ui/desk/lv-desk-window.h"
#include "ui/desk/lv-event-editor.h"
#include "ui/desk/lv-submission-view.h"
#include "ui/packs/lv-pack-editor.h"

#include <glib/gstdio.h>
#include <utime.h>

#define IDS(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define N_SUBMISSIONS 64
#define HOUR 3600

/* An inbox, and what each file in it must come to */

typedef struct
{
  char *file; /* inside the folder */
  LvVerdict verdict;
  LvStatus status;
  const char *tag; /* of one of its findings, or NULL */
} Expected;

typedef struct
{
  char *folder;
  char *event_path;
  gint64 due;
  Expected expected[N_SUBMISSIONS];
  guint n_files;
} Inbox;

static const LvExportFormat forms[] = { LV_EXPORT_XML, LV_EXPORT_TEXT, LV_EXPORT_CSV,
                                        LV_EXPORT_PDF };

static GBytes *
write_list (const char *example, const char *player, LvExportFormat form)
{
  g_autoptr (LvRoster) original = lv_test_example (example);
  LvRoster draft = *original;
  g_autoptr (LvRoster) roster = (draft.player = player, lv_roster_new (&draft));
  g_autoptr (LvReport) report = lv_test_check (roster);
  g_autoptr (GError) error = NULL;
  GBytes *bytes = lv_export (report, form, NULL, &error);

  g_assert_no_error (error);
  return bytes;
}

/* These take @bytes. */
static GBytes *
tamper (GBytes *bytes, const char *pattern, const char *replacement)
{
  g_autoptr (GBytes) taken = bytes;
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  char *text = g_regex_replace (regex, g_bytes_get_data (taken, NULL),
                                (gssize) g_bytes_get_size (taken), 0, replacement, 0, NULL);
  GBytes *tampered = g_bytes_new_take (text, strlen (text));

  g_assert_false (g_bytes_equal (tampered, taken));
  return tampered;
}

static GBytes *
halve (GBytes *bytes)
{
  g_autoptr (GBytes) taken = bytes;

  return g_bytes_new_from_bytes (taken, 0, g_bytes_get_size (taken) / 2);
}

static Expected *
deliver (Inbox *inbox, GBytes *bytes, const char *extension, int hours, LvVerdict verdict,
         LvStatus status, const char *tag)
{
  g_autoptr (GBytes) taken = bytes;
  char *file = g_strdup_printf ("%02u%s", inbox->n_files, extension);
  g_autofree char *path = g_build_filename (inbox->folder, file, NULL);
  gint64 time = inbox->due + hours * HOUR;

  g_assert_cmpuint (inbox->n_files, <, N_SUBMISSIONS);
  g_assert_true (lv_file_write (path, taken, NULL));
  g_assert_no_errno (g_utime (path, &(struct utimbuf){ time, time }));
  inbox->expected[inbox->n_files] = (Expected){ file, verdict, status, tag };
  return &inbox->expected[inbox->n_files++];
}

static char *
dup_player (guint number)
{
  static const char *const first[] = { "Anna", "Ben",  "Céline", "Dmitri",
                                       "Eva",  "Finn", "Greta",  "Hugo" };
  static const char *const last[] = { "Adler", "Brandt", "O’Connor", "Dufour",
                                      "Evans", "Falk",   "Gómez" };

  return g_strjoin (" ", first[number % G_N_ELEMENTS (first)], last[number / G_N_ELEMENTS (first)],
                    NULL);
}

/* 48 players send a list each: 40 legal, 4 too dear and 4 of an army that is not invited. */
static void
deliver_plain_lists (Inbox *inbox)
{
  static const char *const legal[] = { "russia-1000", "france-1000", "britain-1000", "austria-1000",
                                       "russia-1000" };

  for (guint i = 0; i < 48; i++)
    {
      g_autofree char *player = dup_player (i);
      LvExportFormat form = forms[i % G_N_ELEMENTS (forms)];
      const char *example = i < 40   ? legal[i % G_N_ELEMENTS (legal)]
                            : i < 44 ? "russia-1500"
                                     : "prussia-1000";

      deliver (inbox, write_list (example, player, form), lv_export_format_get_extension (form),
               -48, i < 40 ? LV_VERDICT_LEGAL : LV_VERDICT_ILLEGAL, LV_STATUS_CURRENT,
               i < 40   ? NULL
               : i < 44 ? "over-limit"
                        : "army-not-allowed");
    }
}

static void
deliver_awkward_lists (Inbox *inbox)
{
  const LvVerdict legal = LV_VERDICT_LEGAL, illegal = LV_VERDICT_ILLEGAL;
  const LvStatus current = LV_STATUS_CURRENT;
  g_autoptr (GBytes) zipped = write_list ("france-1000", "Céline Gómez", LV_EXPORT_TEXT);

  /* The same list in another form; a correction; and two lists at once. */
  deliver (inbox, write_list ("russia-1000", "Anna Adler", LV_EXPORT_PDF), ".pdf", -48, legal,
           current, NULL);
  inbox->expected[0].status = LV_STATUS_SUPERSEDED;
  deliver (inbox, write_list ("russia-1000", "FALK, Anna", LV_EXPORT_XML), ".livret", -24, legal,
           current, NULL);
  inbox->expected[40].status = LV_STATUS_SUPERSEDED;
  deliver (inbox, write_list ("austria-1000", "Ben Adler", LV_EXPORT_CSV), ".csv", -48, legal,
           LV_STATUS_CONTESTED, NULL);
  inbox->expected[1].status = LV_STATUS_CONTESTED;

  deliver (inbox,
           tamper (write_list ("russia-1500", "Anna Gómez", LV_EXPORT_XML),
                   "(<computed[^>]* points=\")\\d+", "\\g<1>995"),
           ".livret", -1, illegal, current, "total-differs");
  deliver (inbox, write_list ("faux-bar", "Ben Gómez", LV_EXPORT_XML), ".livret", -1, illegal,
           current, "wrong-game");
  deliver (inbox, lv_zip_pack ("list.txt", zipped, NULL), ".zip", -1, legal, current, NULL);
  deliver (inbox, write_list ("britain-1000", "Dmitri Gómez", LV_EXPORT_XML), ".docx", 2, legal,
           current, NULL);
  deliver (inbox, tamper (write_list ("france-1000", "Eva Gómez", LV_EXPORT_TEXT), "(?m)^", "> "),
           ".eml", -1, legal, current, NULL);
  deliver (inbox, write_list ("austria-1000", NULL, LV_EXPORT_XML), ".livret", -1, legal,
           LV_STATUS_NAMELESS, NULL);
  deliver (inbox, write_list ("russia-1000", "=1/95th: A&B <x> %s", LV_EXPORT_XML), ".livret", -1,
           legal, current, NULL);
}

static void
deliver_damaged_files (Inbox *inbox)
{
  GBytes *files[] = {
    halve (write_list ("russia-1000", "Finn Gómez", LV_EXPORT_XML)),
    halve (write_list ("russia-1000", "Finn Gómez", LV_EXPORT_PDF)),
    tamper (write_list ("russia-1000", "Finn Gómez", LV_EXPORT_XML), "format=\"1\"",
            "format=\"9\""),
    g_bytes_new_static ("", 0),
    g_bytes_new_static ("\xff\xd8\xff\xe0\0\x10JFIF\0", 11),
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    deliver (inbox, files[i], ".livret", -1, LV_VERDICT_UNREADABLE, LV_STATUS_NO_LIST, NULL);
  deliver (inbox,
           tamper (write_list ("russia-1000", "Finn Gómez", LV_EXPORT_TEXT), "Foot Artillery",
                   "Foot Dragons"),
           ".livret", -1, LV_VERDICT_UNREADABLE, LV_STATUS_NO_LIST, "doubt");
}

static void
inbox_init (Inbox *inbox)
{
  g_autoptr (LvTerms) terms = lv_terms_new (
      &(LvTerms){ "Spring Open", 1000, IDS ("russia", "france", "britain", "austria") });
  g_autoptr (GPtrArray) entrants = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autoptr (LvEvent) event = NULL;
  g_autoptr (GBytes) bytes = NULL;

  for (guint i = 0; i < 55; i++)
    g_ptr_array_add (entrants, dup_player (i));
  event = lv_event_new (&(LvEvent){ .deadline = "2027-03-06",
                                    .entrants = (const char *const *) entrants->pdata,
                                    .pack = (LvPack *) lv_pack_get_shipped ("321"),
                                    .terms = terms },
                        NULL);
  bytes = lv_event_xml_write (event);
  inbox->folder = lv_test_make_folder ();
  inbox->event_path = g_build_filename (inbox->folder, "open.livret-event", NULL);
  inbox->due = event->due;
  g_assert_true (lv_file_write (inbox->event_path, bytes, NULL));

  deliver_plain_lists (inbox);
  deliver_awkward_lists (inbox);
  deliver_damaged_files (inbox);
  g_assert_cmpuint (inbox->n_files, ==, N_SUBMISSIONS);
}

static void
inbox_clear (Inbox *inbox)
{
  for (guint i = 0; i < inbox->n_files; i++)
    g_free (inbox->expected[i].file);
  g_free (inbox->event_path);
  g_free (inbox->folder);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Inbox, inbox_clear)

static void
assert_command_line (const Inbox *inbox)
{
  g_autoptr (LvTestRun) run =
      lv_test_cli ("check", "--event", inbox->event_path, "--format", "json", inbox->folder);
  g_auto (GStrv) entries = g_regex_split_simple ("\"file\" ?:", run->out, 0, 0);

  g_assert_cmpint (run->status, ==, 2);
  g_assert_cmpuint (g_strv_length (entries), ==, 1 + N_SUBMISSIONS);
  for (guint i = 0; i < N_SUBMISSIONS; i++)
    {
      const Expected *expected = &inbox->expected[i];
      const char *entry = entries[1 + i];
      g_autofree char *file = g_strndup (entry, strcspn (entry, "\n"));
      g_autofree char *verdict =
          g_strdup_printf ("\"verdict\" ?: ?\"%s\"", lv_verdict_get_key (expected->verdict));

      lv_assert_contains (file, expected->file);
      if (!g_regex_match_simple (verdict, entry, 0, 0))
        g_error ("%s is not %s: %s", expected->file, lv_verdict_get_key (expected->verdict), entry);
      if (expected->tag != NULL)
        lv_assert_contains (strstr (entry, "\"findings\""), expected->tag);
    }
}

/* Driving the desk's window */

static void
wait_for_rest (LvDeskWindow *window)
{
  lv_test_wait_until (lv_desk_get_progress (lv_desk_window_get_desk (window)) == NULL);
  lv_test_wait_idle ();
}

static gpointer
wait_for_window (GType type)
{
  lv_test_wait_until (lv_test_get_toplevel (type) != NULL);
  lv_test_wait_idle ();
  return lv_test_get_toplevel (type);
}

static void
answer (const char *typed, const char *button)
{
  GtkWidget *dialog = wait_for_window (ADW_TYPE_MESSAGE_DIALOG);

  if (typed != NULL)
    gtk_editable_set_text (lv_test_find (dialog, GTK_TYPE_ENTRY, NULL), typed);
  lv_test_click (dialog, button);
  lv_test_wait_idle ();
}

static void
drop (LvDeskWindow *window, const char *path)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (window));
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean taken = FALSE;

  g_value_set_boxed (g_value_init (&value, GDK_TYPE_FILE_LIST), &(GSList){ file });
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &value, 0.0, 0.0, &taken);
    }
  g_assert_true (taken);
}

static guint
count_rows (LvDeskWindow *window)
{
  return g_list_model_get_n_items (
      G_LIST_MODEL (gtk_column_view_get_model (lv_test_find (window, GTK_TYPE_COLUMN_VIEW, NULL))));
}

/* Narrows the table to what matches @text, and returns the view of the first such submission. */
static GtkWidget *
search (LvDeskWindow *window, const char *text)
{
  gtk_editable_set_text (lv_test_find (window, GTK_TYPE_SEARCH_ENTRY, NULL), text);
  return lv_test_find (window, LV_TYPE_SUBMISSION_VIEW, NULL);
}

/* Goes down the table, reading what the pane beside it shows for each row. */
static void
assert_table (LvDeskWindow *window, const Inbox *inbox)
{
  GtkColumnView *table = lv_test_find (window, GTK_TYPE_COLUMN_VIEW, NULL);
  GtkSingleSelection *rows = GTK_SINGLE_SELECTION (gtk_column_view_get_model (table));
  GtkWidget *view = lv_test_find (window, LV_TYPE_SUBMISSION_VIEW, NULL);
  GPtrArray *added = (GPtrArray *) lv_desk_get_submissions (lv_desk_window_get_desk (window));

  g_assert_cmpuint (count_rows (window), ==, N_SUBMISSIONS);
  for (guint row = 0; row < N_SUBMISSIONS; row++)
    {
      LvSubmission *submission;
      const Expected *expected;
      guint index;

      gtk_single_selection_set_selected (rows, row);
      submission = gtk_single_selection_get_selected_item (rows);
      g_assert_true (g_ptr_array_find (added, submission, &index));
      expected = &inbox->expected[index];
      lv_assert_contains (submission->file, expected->file);
      lv_assert_shows (view, g_strcmp0 (expected->tag, "doubt") == 0
                                 ? "Needs a look"
                                 : lv_verdict_get_label (expected->verdict));
      g_assert_cmpstr (lv_status_get_key (submission->status), ==,
                       lv_status_get_key (expected->status));
    }
}

static char *
save_export (LvDeskWindow *window, const char *action, const char *name)
{
  g_autofree char *folder = lv_test_make_folder ();
  char *path = g_build_filename (folder, name, NULL);

  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), action, NULL));
  lv_test_wait_until (lv_dialog_get_open_chooser () != NULL);
  lv_test_choose (path);
  lv_test_wait_until (g_file_test (path, G_FILE_TEST_EXISTS));
  return path;
}

static LvDeskWindow *
open_desk (LvWindow *main_window, const char *path)
{
  LvDeskWindow *window;

  lv_window_open_path (main_window, path);
  answer (NULL, "Open the Organiser’s Desk");
  window = wait_for_window (LV_TYPE_DESK_WINDOW);
  wait_for_rest (window);
  return window;
}

static void
make_choices (LvDeskWindow *window, Inbox *inbox)
{
  GtkWidget *view = search (window, "49.livret");

  lv_assert_shows (view, "Changes from the Earlier List");
  lv_test_click (search (window, "50.csv"), "Use This List");
  inbox->expected[1].status = LV_STATUS_SET_ASIDE;
  inbox->expected[50].status = LV_STATUS_CURRENT;

  lv_test_click (search (window, "56.livret"), "Assign to Entrant…");
  answer ("Greta Gómez", "Assign");
  inbox->expected[56].status = LV_STATUS_CURRENT;

  /* Four players sent this list, and the acceptance is for its check code. */
  lv_test_click (search (window, "44.xml"), "Accept…");
  answer ("Prussians are <welcome> after all", "Accept");
  wait_for_rest (window);
  lv_assert_shows (view, "Prussians are <welcome> after all");
  for (guint i = 44; i < 48; i++)
    inbox->expected[i].verdict = LV_VERDICT_LEGAL;
}

static void
assert_papers (LvDeskWindow *window)
{
  g_autofree char *csv_path = save_export (window, "desk.summary", "summary.csv");
  g_autofree char *pdf_path = save_export (window, "desk.booklet", "booklet.pdf");
  g_autofree char *csv = lv_test_read (csv_path);
  g_autofree char *booklet = lv_test_pdf_text (pdf_path);
  g_autoptr (GBytes) table = g_bytes_new (csv, strlen (csv));
  g_autoptr (GPtrArray) rows = lv_table_read (table, NULL);
  GtkWidget *dialog;

  g_assert_cmpuint (rows->len, ==, 1 + N_SUBMISSIONS);
  lv_assert_contains (csv, "Finn Gómez,no-list");
  g_assert_false (g_regex_match_simple ("(^|,)\"?=", csv, G_REGEX_MULTILINE, 0));
  lv_assert_contains (booklet, "Greta Gómez");
  lv_assert_contains (booklet, "<welcome>");

  lv_test_click (search (window, "51.livret"), "Reply…");
  lv_test_wait_until ((dialog = lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG)) != NULL
                      && lv_test_shows (dialog, "Open as a Mail"));
  lv_assert_shows (dialog, "Dear Anna Gómez,");
  lv_assert_shows (dialog, "gives a total of 995");
  lv_test_screenshot (dialog, "desk-reply");
  answer (NULL, "Copy");
  g_assert_true (
      LV_SUBMISSION (lv_desk_get_submissions (lv_desk_window_get_desk (window))->pdata[51])
          ->replied);
}

static void
test_tournament (void)
{
  g_auto (Inbox) inbox = { 0 };
  LvWindow *main_window = lv_test_window_new (NULL);
  LvDeskWindow *window;
  GtkWidget *editor;

  inbox_init (&inbox);
  assert_command_line (&inbox);

  window = open_desk (main_window, inbox.event_path);
  lv_assert_shows (window, "rule pack are provisional");
  lv_test_screenshot (window, "desk-empty");
  drop (window, inbox.folder);
  lv_assert_shows (window, "Cancel");
  wait_for_rest (window);
  lv_assert_shows (window, "62 files: 47 legal, 9 illegal, 1 to look at, 5 unreadable");
  lv_assert_shows (window, "Missing: 1 · Late: 1");
  assert_table (window, &inbox);
  lv_assert_shows (window, "Which list?");
  lv_test_screenshot (window, "desk");

  make_choices (window, &inbox);
  assert_papers (window);
  lv_test_window_close (window);

  assert_command_line (&inbox);
  window = open_desk (main_window, inbox.event_path);
  assert_table (window, &inbox);

  /* At the table: the 1500-point list came from five players. */
  search (
      window,
      LV_SUBMISSION (lv_desk_get_submissions (lv_desk_window_get_desk (window))->pdata[41])->code);
  g_assert_cmpuint (count_rows (window), ==, 5);
  search (window, "");

  /* A new limit frees those five, and gives the four Prussian lists a new check code. */
  lv_test_click (window, "Amend Event…");
  editor = wait_for_window (LV_TYPE_EVENT_EDITOR);
  gtk_spin_button_set_value (lv_test_find (editor, GTK_TYPE_SPIN_BUTTON, NULL), 1500);
  lv_test_click (editor, "Save");
  wait_for_rest (window);
  gtk_drop_down_set_selected (lv_test_find (window, GTK_TYPE_DROP_DOWN, NULL), 7);
  lv_test_wait_idle ();
  g_assert_cmpuint (count_rows (window), ==, 9);
  lv_assert_shows (window, "Now: Illegal");
  lv_test_screenshot (window, "desk-amended");

  lv_test_window_close (window);
  lv_test_window_close (main_window);
}

/* Types into the drop-down's search, and takes the one line that is left. */
static void
choose_by_search (GtkDropDown *drop_down, const char *text)
{
  GtkListView *list;

  gtk_widget_activate (GTK_WIDGET (drop_down));
  lv_test_wait_until ((list = lv_test_find_nth (drop_down, GTK_TYPE_LIST_VIEW, NULL, 0)) != NULL);
  gtk_editable_set_text (lv_test_find (drop_down, GTK_TYPE_SEARCH_ENTRY, NULL), text);
  lv_test_wait_until (g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (list)))
                      == 1);
  gtk_selection_model_select_item (gtk_list_view_get_model (list), 0, TRUE);
  g_signal_emit_by_name (list, "activate", 0);
  lv_test_wait_idle ();
}

/* The organiser makes an event in the window, and a player builds against it. */
static void
test_new_event (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "club.livret-event", NULL);
  g_autofree char *list = g_build_filename (folder, "list.livret", NULL);
  LvWindow *window = lv_test_window_new (NULL);
  g_autoptr (LvEvent) event = NULL;
  const LvReport *report;
  GtkWidget *editor;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.new-event", NULL);
  editor = wait_for_window (LV_TYPE_EVENT_EDITOR);
  lv_assert_shows (editor, "rule pack are provisional");
  lv_test_click (editor, "Create…");
  lv_assert_shows (editor, "An event needs a name.");

  gtk_editable_set_text (lv_test_find (editor, ADW_TYPE_ENTRY_ROW, "Name of the event"),
                         "A&B <x> %s");
  gtk_editable_set_text (lv_test_find (editor, GTK_TYPE_SPIN_BUTTON, NULL), "750");
  gtk_switch_set_active (
      lv_test_find (lv_test_find (editor, ADW_TYPE_ACTION_ROW, "Russia"), GTK_TYPE_SWITCH, NULL),
      FALSE);
  lv_test_click (editor, "Add a Ban or Cap");
  lv_test_wait_until (gtk_widget_is_ancestor (gtk_root_get_focus (GTK_ROOT (editor)),
                                              lv_test_find (editor, GTK_TYPE_DROP_DOWN, NULL)));
  gtk_drop_down_set_selected (lv_test_find (editor, GTK_TYPE_DROP_DOWN, NULL), 1);
  lv_test_click (editor, "Add a Ban or Cap");
  choose_by_search (lv_test_find_nth (editor, GTK_TYPE_DROP_DOWN, NULL, 2), "uard division (pr");
  gtk_drop_down_set_selected (lv_test_find_nth (editor, GTK_TYPE_DROP_DOWN, NULL, 3), 3);
  gtk_spin_button_set_value (lv_test_find_nth (editor, GTK_TYPE_SPIN_BUTTON, NULL, 2), 25);
  lv_test_click (editor, "Allow Allies");
  adw_combo_row_set_selected (lv_test_find (editor, ADW_TYPE_COMBO_ROW, "Scoring"), LV_SCHEME_25_0);
  gtk_editable_set_text (lv_test_find (editor, ADW_TYPE_ENTRY_ROW, "Date, such as 13 March"),
                         "13th March 2027");
  gtk_text_buffer_set_text (
      gtk_text_view_get_buffer (lv_test_find (editor, GTK_TYPE_TEXT_VIEW, NULL)), "9:00 Doors\n",
      -1);
  lv_test_screenshot (editor, "event-editor");
  lv_test_click (editor, "Create…");
  lv_test_choose (path);
  lv_test_window_close (wait_for_window (LV_TYPE_DESK_WINDOW));

  event = lv_event_xml_read_file (path, NULL);
  g_assert_cmpstr (event->terms->event_name, ==, "A&B <x> %s");
  g_assert_cmpstr (event->date, ==, "2027-03-13");
  g_assert_cmpstr (event->details[LV_DETAIL_TIMETABLE], ==, "9:00 Doors");
  g_assert_cmpint (event->scoring->bye, ==, 20 * LV_POINT);
  g_assert_cmpuint (event->terms->n_alliances, ==, 1);
  g_assert_cmpuint (event->terms->n_caps, ==, 2);
  g_assert_cmpstr (event->terms->caps[1].army, ==, "prussia");
  g_assert_true (event->terms->caps[1].is_share);
  g_assert_cmpint (event->terms->caps[1].max, ==, 25);
  g_assert_cmpstr (event->terms->caps[0].id, ==, "raw");

  lv_window_open_path (window, path);
  lv_assert_shows (wait_for_window (ADW_TYPE_MESSAGE_DIALOG), "Banned: Raw");
  lv_test_screenshot (lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG), "event-invitation");
  answer (NULL, "Build a List for This Event");
  report = lv_document_get_report (lv_window_get_document (window));
  g_assert_cmpstr (report->roster->army, ==, "france");
  g_assert_cmpint (report->limit, ==, 750);

  /* The saved list remembers the terms, until it leaves the event. */
  g_assert_true (lv_document_save (lv_window_get_document (window), list, LV_SAVE_OVERWRITE, NULL));
  lv_test_window_close (window);
  window = lv_test_window_new (NULL);
  lv_window_open_path (window, list);
  g_assert_cmpuint (lv_document_get_report (lv_window_get_document (window))->terms->n_caps, ==, 2);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.leave-event", NULL);
  g_assert_null (lv_document_get_report (lv_window_get_document (window))->terms);
  lv_test_window_close (window);
}

static void
test_check_open_list (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "club.livret-event", NULL);
  g_autoptr (LvTestRun) run = lv_test_cli ("event", "new", "--name=Club", "--limit=1000",
                                           "--ban=unit-type:cossacks", "-o", path);
  g_autoptr (LvRoster) roster = lv_test_example ("russia-1000");
  LvWindow *window = lv_test_window_new (roster);

  g_assert_cmpint (run->status, ==, 0);
  lv_window_open_path (window, path);
  answer (NULL, "Check the Open List Against It");
  lv_assert_shows (window, "this event bans Cossacks");
  lv_test_window_close (window);
}

/* A list pasted from a message, and each thing that can then be done with it. */
static void
test_one_list (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "club.livret-event", NULL);
  g_autoptr (LvTestRun) run = lv_test_cli ("event", "new", "--name=Club", "--limit=900",
                                           "--deadline=2020-02-02", "-o", path);
  g_autoptr (GBytes) list = write_list ("russia-1000", "Zoé", LV_EXPORT_TEXT);
  g_autofree char *message = g_strndup (g_bytes_get_data (list, NULL), g_bytes_get_size (list));
  g_autofree char *event = lv_test_read (path);
  g_autofree char *touched = g_strconcat (event, "<!-- Another program was here. -->\n", NULL);
  LvWindow *main_window = lv_test_window_new (NULL);
  LvDeskWindow *window = open_desk (main_window, path);
  g_autofree char *replies_path = NULL;
  g_autofree char *replies = NULL;
  GtkWidget *view;
  LvWindow *copy;

  g_assert_cmpint (run->status, ==, 0);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), message);
  gtk_widget_activate_action (GTK_WIDGET (window), "desk.paste", NULL);
  lv_test_wait_until (lv_test_shows (window, "Arrived late"));
  wait_for_rest (window);
  view = lv_test_find (window, LV_TYPE_SUBMISSION_VIEW, NULL);
  gtk_widget_activate_action (view, "submission.arrival", NULL);
  answer ("2020-02-02 23:59", "Set");
  lv_assert_shows (view, "Arrived: 2020-02-02 23:59");

  g_free (lv_test_write (folder, "club.livret-event", touched));
  lv_test_click (view, "Accept…");
  answer ("Only 3 over", "Accept");
  answer (NULL, "Load");
  wait_for_rest (window);
  lv_assert_shows (view, "Illegal");
  lv_test_click (view, "Accept…");
  answer ("Only 3 over", "Accept");
  wait_for_rest (window);
  replies_path = save_export (window, "desk.replies", "replies.txt");
  replies = lv_test_read (replies_path);
  lv_assert_contains (replies, "is accepted for Club");
  lv_test_click (view, "Withdraw");
  wait_for_rest (window);
  lv_assert_shows (window, "0 legal, 1 illegal");

  gtk_widget_activate_action (view, "submission.open", NULL);
  copy = wait_for_window (LV_TYPE_WINDOW);
  g_assert_cmpint (lv_document_get_report (lv_window_get_document (copy))->limit, ==, 900);
  lv_test_window_close (copy);

  gtk_widget_activate_action (view, "submission.set-aside", NULL);
  lv_assert_shows (view, "You have set this aside.");
  gtk_widget_activate_action (view, "submission.remove", NULL);
  answer (NULL, "Remove");
  lv_assert_shows (window, "No lists yet");

  lv_test_click (window, "Edit Rules…");
  lv_test_window_close (wait_for_window (LV_TYPE_PACK_EDITOR));
  lv_test_window_close (wait_for_window (LV_TYPE_EVENT_EDITOR));
  lv_test_window_close (window);
  lv_test_window_close (main_window);
}

/* Nothing is left of the file, so the list comes from the automatic backup. */
static void
test_damaged_desk (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "cup.livret-event", NULL);
  g_autoptr (LvTestRun) run =
      lv_test_cli ("event", "new", "--name=Cup", "--limit=1000", "-o", path);
  g_autoptr (LvEvent) event = lv_event_xml_read_file (path, NULL);
  g_autofree char *database = lv_desk_store_dup_path (event);
  g_autoptr (GBytes) list = write_list ("russia-1000", "Zoé", LV_EXPORT_XML);
  LvWindow *main_window = lv_test_window_new (NULL);
  LvDeskWindow *window = open_desk (main_window, path);

  g_assert_cmpint (run->status, ==, 0);
  lv_desk_add_bytes (lv_desk_window_get_desk (window), "zoe.livret", list);
  wait_for_rest (window);
  lv_test_window_close (window);
  g_assert_true (g_file_set_contents (database, "Not a database at all.", -1, NULL));

  window = lv_desk_window_present (gtk_window_get_application (GTK_WINDOW (main_window)),
                                   lv_session_get_context (lv_window_get_session (main_window)),
                                   path, NULL);
  lv_assert_shows (lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG), "The Desk Was Repaired");
  answer (NULL, "Close");
  wait_for_rest (window);
  lv_assert_shows (window, "1 legal");
  lv_test_window_close (window);
  lv_test_window_close (main_window);
}

static void
test_new_event_takes_own_prices (void)
{
  static const char prices[] = "Type,Grade,Size,Points\nLine Infantry,Regular,Standard,77\n";
  g_autoptr (GBytes) table = g_bytes_new_static (prices, strlen (prices));
  g_autoptr (LvPack) copy = lv_pack_fork (lv_pack_get_shipped ("321"));
  g_autoptr (LvPack) own = lv_test_apply_prices (copy, table, NULL);
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "own.livret-event", NULL);
  LvWindow *window = lv_test_window_new (NULL);
  GtkWidget *editor;

  g_assert_true (lv_pack_store_install (lv_window_get_packs (window), own, NULL));
  gtk_widget_activate_action (GTK_WIDGET (window), "win.new-event", NULL);
  editor = wait_for_window (LV_TYPE_EVENT_EDITOR);
  lv_assert_shows (editor, "(my copy)");
  lv_test_screenshot (editor, "event-own-prices");
  gtk_editable_set_text (lv_test_find (editor, ADW_TYPE_ENTRY_ROW, "Name of the event"), "Own");
  lv_test_click (editor, "Create…");
  lv_test_choose (path);

  g_autoptr (LvEvent) event = lv_event_xml_read_file (path, NULL);

  g_assert_cmpstr (event->pack->fingerprint, ==, own->fingerprint);
  lv_test_window_close (wait_for_window (LV_TYPE_DESK_WINDOW));
  lv_test_window_close (window);
}

int
main (int argc, char **argv)
{
  lv_test_ui_init (&argc, &argv);
  g_test_add_func ("/desk-window/new-event", test_new_event);
  g_test_add_func ("/desk-window/check-open-list", test_check_open_list);
  g_test_add_func ("/desk-window/one-list", test_one_list);
  g_test_add_func ("/desk-window/damaged-desk", test_damaged_desk);
  g_test_add_func ("/desk-window/tournament", test_tournament);
  g_test_add_func ("/desk-window/new-event-takes-own-prices", test_new_event_takes_own_prices);
  return g_test_run ();
}

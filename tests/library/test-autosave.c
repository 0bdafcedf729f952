/* An open list, and the library that keeps it. */

#include "tests/library/lv-test-library.h"

#include "core/library/lv-autosave.h"
#include "core/library/lv-library-private.h"
#include "core/library/lv-marks.h"

typedef struct
{
  LvLibrary *library;
  LvLibrary *elsewhere; /* the same file, as another program has it open */
  LvPackStore *packs;
  char *id;
  LvDocument *document;
  LvAutosave *autosave;
} Open;

static void
open_set_up (Open *f, gconstpointer data)
{
  g_autoptr (LvItem) item = NULL;

  f->library = new_member ("Ann");
  f->elsewhere = open_library (lv_library_get_path (f->library));
  f->packs = lv_pack_store_new (NULL);
  f->id = add_corps (f->library, "VII Corps");
  item = dup_item (f->library, f->id);
  f->document = lv_document_new (item->current->roster, f->packs);
  f->autosave = lv_autosave_new (f->library, f->document, item->current);
}

static void
open_tear_down (Open *f, gconstpointer data)
{
  g_object_unref (f->autosave);
  g_object_unref (f->document);
  g_object_unref (f->packs);
  g_object_unref (f->elsewhere);
  g_object_unref (f->library);
  g_free (f->id);
}

static void
edit (Open *f, LvPlace place, const char *grade)
{
  lv_document_edit (f->document, regraded (lv_document_get_roster (f->document), place, grade));
}

static void
wait_until_saved (Open *f)
{
  while (lv_document_is_modified (f->document))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_quick_edits (Open *f, gconstpointer data)
{
  g_autofree char *folder = lv_test_make_folder ();

  g_assert_true (lv_autosave_flush (f->autosave));
  g_assert_cmpuint (count_revisions (f->library, f->id), ==, 1);

  edit (f, LADOGA, "veteran");
  wait_until_saved (f);
  lv_document_undo (f->document);
  wait_until_saved (f);
  g_assert_cmpuint (count_revisions (f->library, f->id), ==, 1);

  edit (f, LADOGA, "veteran");
  wait_until_saved (f);
  edit (f, NARVA, "recruit");
  wait_until_saved (f);
  assert_state (f->elsewhere, f->id, "veteran regular recruit");
  g_assert_cmpuint (count_revisions (f->library, f->id), ==, 2);

  /* Once the club may have a revision, it stays. */
  sync_all (f->elsewhere, folder);
  edit (f, POLTAVA, "recruit");
  g_assert_true (lv_autosave_flush (f->autosave));
  g_assert_cmpuint (count_revisions (f->library, f->id), ==, 3);
}

static void
test_arrival_while_editing (Open *f, gconstpointer data)
{
  edit (f, LADOGA, "veteran");
  regrade (f->elsewhere, f->id, NARVA, "recruit");
  lv_library_poll (f->library);
  assert_state (f->library, f->id, "veteran regular recruit");
  g_assert_cmpstr (lv_roster_get_unit (lv_document_get_roster (f->document), LADOGA)->grade, ==,
                   "veteran");
  g_assert_cmpstr (lv_roster_get_unit (lv_document_get_roster (f->document), NARVA)->grade, ==,
                   "recruit");
  g_assert_false (lv_document_is_modified (f->document));

  edit (f, LADOGA, "recruit");
  regrade (f->elsewhere, f->id, LADOGA, "elite");
  lv_library_poll (f->library);
  assert_state (f->library, f->id, "recruit regular recruit conflict");
  g_assert_cmpstr (lv_roster_get_unit (lv_document_get_roster (f->document), LADOGA)->grade, ==,
                   "recruit");
}

static void
test_edit_of_a_replaced_draft (Open *f, gconstpointer data)
{
  g_autoptr (LvItem) stale = NULL;

  edit (f, LADOGA, "veteran");
  wait_until_saved (f);
  stale = dup_item (f->elsewhere, f->id);
  edit (f, NARVA, "recruit");
  g_assert_true (lv_autosave_flush (f->autosave));

  save (f->elsewhere, stale, renamed (stale->current->roster, "Borodino"));
  assert_state (f->library, f->id, "veteran regular recruit");
  g_assert_cmpuint (count_found (f->library, "borodino", FALSE), ==, 1);
}

/* Undo */

static void
assert_open (Open *f, const char *expected)
{
  const LvRoster *roster = lv_document_get_roster (f->document);
  g_autofree char *grades = g_strjoin (" ", lv_roster_get_unit (roster, LADOGA)->grade,
                                       lv_roster_get_unit (roster, POLTAVA)->grade,
                                       lv_roster_get_unit (roster, NARVA)->grade, NULL);

  g_assert_cmpstr (grades, ==, expected);
  g_assert_true (lv_autosave_flush (f->autosave));
  assert_state (f->library, f->id, expected);
}

static void
arrive (Open *f, LvPlace place, const char *grade)
{
  g_assert_true (lv_autosave_flush (f->autosave));
  regrade (f->elsewhere, f->id, place, grade);
  lv_library_poll (f->library);
}

static void
test_undo_leaves_arrivals (Open *f, gconstpointer data)
{
  arrive (f, NARVA, "recruit");
  g_assert_false (lv_document_can_undo (f->document));

  /* Poltava is in Ladoga's Division. */
  edit (f, LADOGA, "veteran");
  arrive (f, POLTAVA, "raw");
  lv_document_undo (f->document);
  assert_open (f, "regular raw recruit");
  g_assert_false (lv_document_can_undo (f->document));

  arrive (f, NARVA, "elite");
  lv_document_redo (f->document);
  assert_open (f, "veteran raw elite");

  /* An edit that another has overwritten is passed over. */
  edit (f, NARVA, "raw");
  arrive (f, NARVA, "veteran");
  lv_document_undo (f->document);
  assert_open (f, "regular raw veteran");
}

static void
test_undo_of_units (Open *f, gconstpointer data)
{
  g_autoptr (LvItem) item = NULL;
  g_autoptr (LvRoster) smaller = NULL;
  const LvRoster *roster;

  lv_document_edit (f->document,
                    lv_roster_remove_unit (lv_document_get_roster (f->document), LADOGA));
  g_assert_true (lv_autosave_flush (f->autosave));

  /* The other moves Narva to the end of that Division, and removes the Cossacks. */
  item = dup_item (f->elsewhere, f->id);
  smaller = lv_roster_remove_division (item->current->roster, 2);
  save (f->elsewhere, item, lv_roster_move_unit (smaller, NARVA, (LvPlace){ 0, 2 }));
  lv_library_poll (f->library);

  lv_document_undo (f->document);
  roster = lv_document_get_roster (f->document);
  g_assert_cmpuint (roster->n_divisions, ==, 2);
  g_assert_cmpuint (roster->divisions[0]->n_units, ==, 4);
  g_assert_cmpstr (roster->divisions[0]->units[0]->name, ==, "Ladoga");
  g_assert_cmpstr (roster->divisions[0]->units[3]->name, ==, "Narva");
  g_assert_cmpuint (roster->divisions[1]->n_units, ==, 2);
}

static void
test_undo_of_a_restore (Open *f, gconstpointer data)
{
  g_autoptr (LvItem) first = dup_item (f->library, f->id);

  arrive (f, NARVA, "recruit");
  g_assert_true (lv_library_restore (f->library, f->id, first->current, NULL));
  assert_open (f, "regular regular regular");
  lv_document_undo (f->document);
  assert_open (f, "regular regular recruit");
}

/* Marks */

/* The grade of Ladoga and the marks in each revision, the latest first. */
static void
assert_history (LvLibrary *library, const char *id, const char *expected)
{
  g_autoptr (GPtrArray) history = lv_library_list_history (library, id, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < history->len; i++)
    {
      const LvRevision *revision = history->pdata[i];
      g_autoptr (LvMarks) marks = lv_library_dup_marks (library, revision);
      g_autofree char *words = lv_marks_dup_text (marks);

      g_string_append_printf (text, "%s(%s) ", lv_roster_get_unit (revision->roster, LADOGA)->grade,
                              words != NULL ? words : "");
    }
  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
output (Open *f, LvOutput how)
{
  lv_document_note_output (f->document, lv_document_get_roster (f->document), how);
}

static void
test_marks (Open *f, gconstpointer data)
{
  const char *expected = "raw(Leeds & back) elite(Exported) veteran(Exported · Printed) regular()";
  g_autoptr (LvLibrary) fresh = new_member ("Ann");
  g_autofree char *copy = make_path ("copy.livret");
  g_autofree char *backup = make_path ("backup");
  g_autoptr (LvTestRun) run = NULL;
  const char *path = lv_library_get_path (f->library);

  edit (f, LADOGA, "veteran");
  wait_until_saved (f);
  output (f, LV_OUTPUT_PRINTED);
  output (f, LV_OUTPUT_EXPORTED);
  edit (f, LADOGA, "elite");
  g_assert_true (lv_document_save (f->document, copy, LV_SAVE_OVERWRITE, NULL));
  edit (f, LADOGA, "raw");
  wait_until_saved (f);
  run_ok (g_getenv ("LIVRET_CLI"), "library", "--db", path, "name", f->id, "Leeds & back");
  assert_history (f->library, f->id, expected);

  g_assert_true (lv_library_back_up (f->library, backup, NULL));
  restore_backup (fresh, backup, NULL);
  assert_history (fresh, f->id, expected);

  run = lv_test_cli ("library", "--db", path, "history", f->id, "--format", "json");
  lv_assert_contains (run->out, "\"Leeds & back\"");
  run_ok (g_getenv ("LIVRET_CLI"), "library", "--db", path, "name", f->id, " ");
  restore_backup (f->library, backup, NULL);
  assert_history (f->library, f->id, "raw() elite(Exported) veteran(Exported · Printed) regular()");
}

/* A locked library */

static void
set_flag (gboolean *flag)
{
  *flag = TRUE;
}

/* Waiting for the lock could only end in "failed", since this thread holds it. */
static void
test_locked (Open *f, gconstpointer data)
{
  LvTransaction *lock = lv_sql_begin (lv_library_get_sql (f->elsewhere), NULL);
  gboolean failed = FALSE, delayed = FALSE;

  g_signal_connect_swapped (f->autosave, "failed", G_CALLBACK (set_flag), &failed);
  g_signal_connect_swapped (f->autosave, "delayed", G_CALLBACK (set_flag), &delayed);
  edit (f, LADOGA, "veteran");
  output (f, LV_OUTPUT_PRINTED);
  edit (f, LADOGA, "raw");
  while (!failed && !delayed)
    g_main_context_iteration (NULL, TRUE);
  g_assert_false (failed);
  g_assert_true (lv_document_is_modified (f->document));

  lv_transaction_free (lock);
  wait_until_saved (f);
  assert_history (f->library, f->id, "raw() veteran(Printed) regular()");
}

/* The repair gives the open revision another id. */
static void
test_edit_across_a_repair (Open *f, gconstpointer data)
{
  const char *path = lv_library_get_path (f->library);

  edit (f, LADOGA, "veteran");
  output (f, LV_OUTPUT_PRINTED);
  edit (f, LADOGA, "raw");
  run_sql (path, "UPDATE revisions SET bytes = x'00' WHERE depth = 0");
  lv_rescue_report_free (lv_library_repair (path, (LvRescueSources){ NULL }, NULL));

  assert_open (f, "raw regular regular");
  assert_history (f->library, f->id, "raw() veteran(Printed)");
}

#define add(name, test)                                                                            \
  g_test_add ("/autosave/" name, Open, NULL, open_set_up, test, open_tear_down)

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);

  add ("quick-edits", test_quick_edits);
  add ("arrival-while-editing", test_arrival_while_editing);
  add ("edit-of-a-replaced-draft", test_edit_of_a_replaced_draft);
  add ("undo-leaves-arrivals", test_undo_leaves_arrivals);
  add ("undo-of-units", test_undo_of_units);
  add ("undo-of-a-restore", test_undo_of_a_restore);
  add ("marks", test_marks);
  add ("locked", test_locked);
  add ("edit-across-a-repair", test_edit_across_a_repair);
  return g_test_run ();
}

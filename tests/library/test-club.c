/* Two or three members and a folder. */

#include "tests/library/lv-test-library.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/model/lv-matching.h"
#include "core/io/lv-file.h"

#include <glib/gstdio.h>

/* Ann and Bob, who both have one list. */
typedef struct
{
  LvLibrary *ann;
  LvLibrary *bob;
  char *folder;
  char *id;
  LvItem *first;
} Club;

static void
meet (Club *c)
{
  sync_all (c->ann, c->folder);
  sync_all (c->bob, c->folder);
  sync_all (c->ann, c->folder);
}

static void
club_set_up (Club *c, gconstpointer data)
{
  c->ann = new_member ("Ann");
  c->bob = new_member ("Bob");
  c->folder = lv_test_make_folder ();
  c->id = add_corps (c->ann, "VII Corps");
  c->first = dup_item (c->ann, c->id);
  lv_library_set_clock (c->bob, 86400);
  meet (c);
}

static void
club_tear_down (Club *c, gconstpointer data)
{
  g_object_unref (c->ann);
  g_object_unref (c->bob);
  g_free (c->folder);
  g_free (c->id);
  lv_item_free (c->first);
}

static void
assert_agreed (Club *c, const char *state)
{
  g_autoptr (LvItem) anns = dup_item (c->ann, c->id);
  g_autoptr (LvItem) bobs = dup_item (c->bob, c->id);

  assert_state (c->ann, c->id, state);
  assert_state (c->bob, c->id, state);
  g_assert_true (g_bytes_equal (anns->current->bytes, bobs->current->bytes));
}

static void
choose (LvLibrary *library, const char *id, const char *author, LvOthers others)
{
  g_autoptr (GPtrArray) sides = lv_library_list_sides (library, id, NULL);

  for (guint i = 0; i < sides->len; i++)
    if (g_str_equal (((LvConflictSide *) sides->pdata[i])->tip->author, author))
      {
        g_assert_true (lv_library_resolve (library, sides, i, others, NULL));
        return;
      }
  g_assert_not_reached ();
}

/* Merging */

static void
test_merge_is_identical (Club *c, gconstpointer data)
{
  g_autofree char *to_ann = lv_test_make_folder ();
  g_autofree char *to_bob = lv_test_make_folder ();

  /* Each merges alone, and never sees the other's merge. */
  regrade (c->ann, c->id, LADOGA, "veteran");
  regrade (c->bob, c->id, NARVA, "recruit");
  sync_all (c->ann, to_bob);
  sync_all (c->bob, to_ann);
  sync_all (c->ann, to_ann);
  sync_all (c->bob, to_bob);
  assert_agreed (c, "veteran regular recruit");

  regrade (c->ann, c->id, NARVA, "regular");
  regrade (c->bob, c->id, POLTAVA, "recruit");
  meet (c);
  assert_agreed (c, "veteran recruit regular");
}

static void
test_merge_keeps_everything (Club *c, gconstpointer data)
{
  g_autoptr (GString) anns = g_string_new (CORPS);
  g_autoptr (GString) bobs = g_string_new (CORPS);
  g_autoptr (LvRoster) bobs_roster = NULL;
  g_autoptr (LvItem) merged = NULL;
  g_autofree char *xml = NULL;
  const LvRoster *roster;

  g_string_replace (
      anns, "</roster>",
      "<division id='a' type='cossack'/><p:paint xmlns:p='urn:p' done='no'/></roster>", 1);
  g_string_replace (anns, "limit=", "pack-fingerprint='one' limit=", 1);
  g_string_replace (bobs, "</roster>",
                    "<division id='b' type='cossack'/><notes>Left flank</notes></roster>", 1);
  g_string_replace (bobs, "name='Narva'", "name='Narva' xmlns:q='urn:q' q:shelf='3'", 1);
  g_string_replace (bobs, "limit='1000'", "pack-fingerprint='two' limit='1500'", 1);
  bobs_roster = lv_test_roster (bobs->str);
  save (c->ann, c->first, lv_test_roster (anns->str));
  save (c->bob, c->first, lv_roster_move_division (bobs_roster, 2, 0));
  g_assert_true (lv_library_label (c->ann, c->id, "Ann", (const char *[]){ "1812", NULL }, NULL));
  g_assert_true (lv_library_label (c->bob, c->id, "Ann", (const char *[]){ "league", NULL }, NULL));
  meet (c);

  merged = dup_item (c->ann, c->id);
  roster = merged->current->roster;
  xml = g_strndup (g_bytes_get_data (merged->current->content, NULL),
                   g_bytes_get_size (merged->current->content));
  g_assert_false (merged->in_conflict);
  g_assert_cmpuint (roster->n_divisions, ==, 5);
  g_assert_cmpstr (roster->divisions[0]->id, ==, "d3");
  g_assert_cmpint (roster->limit, ==, 1500);
  g_assert_cmpstr (roster->notes, ==, "Left flank");
  g_assert_cmpstrv (merged->current->tags, ((const char *[]){ "1812", "league", NULL }));
  lv_assert_contains (xml, "done=\"no\"");
  lv_assert_contains (xml, "shelf=\"3\"");
}

static void
test_units_merge (Club *c, gconstpointer data)
{
  regrade (c->ann, c->id, LADOGA, "veteran");
  regrade (c->bob, c->id, POLTAVA, "recruit");
  meet (c);
  assert_agreed (c, "veteran recruit regular");

  g_autoptr (LvItem) merged = dup_item (c->ann, c->id);
  g_autofree char *byline = lv_revision_dup_byline (merged->current);

  g_assert_cmpstr (byline, ==, "Merged automatically");

  /* A unit that one removes and another changes is in dispute. */
  save (c->ann, merged, lv_roster_remove_unit (merged->current->roster, LADOGA));
  regrade (c->bob, c->id, LADOGA, "recruit");
  meet (c);
  assert_state (c->bob, c->id, "recruit recruit regular conflict");
}

static void
test_conflict (Club *c, gconstpointer data)
{
  g_auto (GStrv) copies = NULL;

  regrade (c->ann, c->id, LADOGA, "veteran");
  regrade (c->bob, c->id, LADOGA, "raw");
  regrade (c->bob, c->id, POLTAVA, "recruit");
  regrade (c->bob, c->id, NARVA, "recruit");
  meet (c);
  assert_state (c->ann, c->id, "veteran regular regular conflict");
  assert_state (c->bob, c->id, "raw recruit recruit conflict");

  /* Bob's edits of the other units outlive the choice of Ann's side. */
  choose (c->ann, c->id, "Ann", LV_OTHERS_TO_COPIES);
  meet (c);
  assert_agreed (c, "veteran recruit recruit");

  copies = lv_library_find (c->bob, &(LvQuery){ .words = "version by Bob" }, NULL);
  g_assert_cmpuint (g_strv_length (copies), ==, 1);
  assert_state (c->bob, copies[0], "raw recruit recruit");
}

static void
test_rival_resolutions (Club *c, gconstpointer data)
{
  regrade (c->ann, c->id, LADOGA, "veteran");
  regrade (c->bob, c->id, LADOGA, "recruit");
  meet (c);

  choose (c->ann, c->id, "Ann", LV_OTHERS_TO_HISTORY);
  choose (c->bob, c->id, "Bob", LV_OTHERS_TO_HISTORY);
  meet (c);
  assert_state (c->ann, c->id, "veteran regular regular conflict");
  assert_state (c->bob, c->id, "recruit regular regular conflict");

  choose (c->ann, c->id, "Bob", LV_OTHERS_TO_HISTORY);
  choose (c->bob, c->id, "Bob", LV_OTHERS_TO_HISTORY);
  regrade (c->ann, c->id, NARVA, "veteran");
  meet (c);
  assert_agreed (c, "recruit regular veteran");
}

static void
test_third_member (Club *c, gconstpointer data)
{
  g_autoptr (LvLibrary) cat = new_member ("Cat");
  g_autoptr (GPtrArray) sides = NULL;

  sync_all (cat, c->folder);
  regrade (c->ann, c->id, LADOGA, "veteran");
  regrade (c->bob, c->id, NARVA, "recruit");
  regrade (cat, c->id, LADOGA, "recruit");
  meet (c);
  sync_all (cat, c->folder);
  meet (c);

  assert_state (c->ann, c->id, "veteran regular recruit conflict");
  sides = lv_library_list_sides (cat, c->id, NULL);
  g_assert_cmpuint (sides->len, ==, 3);
  choose (cat, c->id, "Cat", LV_OTHERS_TO_HISTORY);
  sync_all (cat, c->folder);
  meet (c);
  assert_agreed (c, "recruit regular recruit");
}

static void
test_deletion (Club *c, gconstpointer data)
{
  g_assert_true (lv_library_delete (c->ann, c->id, NULL));
  meet (c);
  assert_agreed (c, "regular regular regular bin");
  g_assert_true (lv_library_restore (c->bob, c->id, NULL, NULL));
  meet (c);
  assert_agreed (c, "regular regular regular");

  g_assert_true (lv_library_delete (c->ann, c->id, NULL));
  regrade (c->bob, c->id, NARVA, "recruit");
  meet (c);
  assert_agreed (c, "regular regular recruit");

  regrade (c->ann, c->id, LADOGA, "veteran");
  regrade (c->bob, c->id, LADOGA, "recruit");
  meet (c);
  g_assert_true (lv_library_delete (c->ann, c->id, NULL));
  meet (c);
  assert_state (c->bob, c->id, "recruit regular recruit bin");
  g_assert_true (lv_library_restore (c->bob, c->id, NULL, NULL));
  assert_state (c->bob, c->id, "recruit regular recruit conflict");
}

static void
test_dangling_plan (Club *c, gconstpointer data)
{
  const LvRoster *roster = c->first->current->roster;
  g_autoptr (LvPlan) plan = lv_plan_new (&(LvPlan){ "set", (const char *[]){ "d3", NULL } });

  save (c->ann, c->first, lv_roster_remove_division (roster, 2));
  save (c->bob, c->first, lv_roster_set_plan (roster, "set", plan));
  meet (c);
  assert_state (c->ann, c->id, "regular regular regular conflict");
  choose (c->ann, c->id, "Bob", LV_OTHERS_TO_HISTORY);
  meet (c);
  assert_agreed (c, "regular regular regular");
}

static void
test_unit_in_two_places (Club *c, gconstpointer data)
{
  const LvRoster *roster = c->first->current->roster;

  save (c->ann, c->first, lv_roster_move_unit (roster, (LvPlace){ 0, 2 }, (LvPlace){ 1, 1 }));
  save (c->bob, c->first, lv_roster_move_unit (roster, (LvPlace){ 0, 2 }, (LvPlace){ 2, 0 }));
  meet (c);
  assert_state (c->ann, c->id, "regular regular regular conflict");
}

/* A list that went out as text and came back has none of its ids. */
static void
test_update_without_ids (Club *c, gconstpointer data)
{
  g_autoptr (GString) xml = g_string_new (CORPS);
  g_autoptr (LvRoster) typed = NULL;

  g_string_replace (xml, "id='d", "id='typed", 0);
  g_string_replace (xml, "'regular' name='Ladoga'", "'veteran' name='Ladoga'", 1);
  typed = lv_test_roster (xml->str);
  save (c->ann, c->first, lv_roster_adopt_ids (typed, c->first->current->roster, LV_ADOPT_ALL));
  regrade (c->bob, c->id, NARVA, "recruit");
  meet (c);
  assert_agreed (c, "veteran regular recruit");
}

/* The folder */

static void
assert_sync (LvLibrary *library, const char *folder, guint received, int notice)
{
  g_autoptr (LvSyncReport) report = try_sync (library, folder, LV_SEND_ALL);

  g_assert_no_error (report->failure);
  g_assert_cmpuint (report->received, ==, received);
  g_assert_cmpuint (report->notices->len, ==, notice >= 0);
  if (notice >= 0)
    g_assert_cmpint (((LvClubNotice *) report->notices->pdata[0])->kind, ==, notice);
}

static void
test_poor_deliveries (Club *c, gconstpointer data)
{
  g_autoptr (LvItem) parent = NULL;
  g_autoptr (LvItem) child = NULL;

  regrade (c->ann, c->id, LADOGA, "veteran");
  parent = dup_item (c->ann, c->id);
  regrade (c->ann, c->id, NARVA, "recruit");
  child = dup_item (c->ann, c->id);

  deliver (child->current, c->folder, "", 0);
  assert_sync (c->bob, c->folder, 0, LV_NOTICE_INCOMPLETE);
  deliver (child->current, c->folder, "", g_bytes_get_size (child->current->bytes) - 1);
  assert_sync (c->bob, c->folder, 0, LV_NOTICE_INCOMPLETE);
  deliver (child->current, c->folder, " (Ann’s conflicted copy 2026-05-03)", -1);
  assert_sync (c->bob, c->folder, 0, LV_NOTICE_WAITING);
  assert_state (c->bob, c->id, "regular regular regular");

  deliver (parent->current, c->folder, "", -1);
  g_free (lv_test_write (c->folder, "minutes.txt", "The club’s own."));
  assert_sync (c->bob, c->folder, 2, -1);
  assert_agreed (c, "veteran regular recruit");

  g_free (lv_test_write (c->folder, LV_CLUB_SUBFOLDER "/stray.livret", CORPS));
  assert_sync (c->bob, c->folder, 0, LV_NOTICE_STRAY);
}

/* Whatever such a file holds, it is neither read nor passed over in silence. */
static void
test_incomplete_files (Club *c, gconstpointer data)
{
  static const char *const marks[][2] = {
    { ".", ".icloud" },
    { "", ".nextcloud" },
    { "~syncthing~", ".tmp" },
    { "", ".crdownload" },
  };
  g_autoptr (LvItem) item = NULL;
  g_autofree char *text = NULL;

  regrade (c->ann, c->id, LADOGA, "veteran");
  item = dup_item (c->ann, c->id);
  text = g_strndup (g_bytes_get_data (item->current->bytes, NULL),
                    g_bytes_get_size (item->current->bytes));
  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      g_autofree char *name = g_strconcat (LV_CLUB_SUBFOLDER "/", marks[i][0], item->current->id,
                                           LV_REVISION_EXTENSION, marks[i][1], NULL);
      g_autofree char *path = lv_test_write (c->folder, name, text);

      assert_sync (c->bob, c->folder, 0, LV_NOTICE_INCOMPLETE);
      g_assert_cmpint (g_remove (path), ==, 0);
    }
}

static void
test_unreadable_revisions (Club *c, gconstpointer data)
{
  static const char *const files[] = {
    "[Livret revision]\nformat=2\n\n",
    "[Livret revision]\nformat=1\nkind=list\nitem=a\nauthor=Cat\n\n<roster",
    "[Livret revision]\nformat=1\nkind=list\nitem=a\n\n" CORPS,
    "[Livret revision]\nformat=1\nkind=list\nitem=../a\nauthor=Cat\n\n" CORPS,
    "[Livret revision]\nformat=1\nkind=pack\nitem=a\nauthor=Cat\n\n<pack/>",
    CORPS,
    "",
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *folder = lv_test_make_folder ();
      g_autoptr (GBytes) bytes = g_bytes_new_static (files[i], strlen (files[i]));
      g_autofree char *id = lv_revision_compute_id (bytes);

      deliver (&(LvRevision){ .id = id, .bytes = bytes }, folder, "", -1);
      assert_sync (c->bob, folder, 0, LV_NOTICE_UNREADABLE);
    }
}

static void
test_lost_folder (Club *c, gconstpointer data)
{
  g_autoptr (LvLibrary) cat = new_member ("Cat");
  g_autofree char *home = g_path_get_dirname (lv_library_get_path (cat));
  g_autoptr (LvSyncReport) missing = NULL;
  g_autoptr (LvSyncReport) inside = try_sync (cat, home, LV_SEND_ALL);

  g_assert_error (inside->failure, LV_ERROR, LV_ERROR_INVALID);

  lv_test_remove_tree (c->folder);
  missing = try_sync (c->bob, c->folder, LV_SEND_ALL);
  g_assert_error (missing->failure, LV_ERROR, LV_ERROR_IO);
  g_assert_false (g_file_test (c->folder, G_FILE_TEST_EXISTS));

  /* Bob, who wrote none of it, fills the folder again and mends what is torn. */
  deliver (c->first->current, c->folder, "", 40);
  assert_sync (c->bob, c->folder, 0, -1);
  assert_sync (cat, c->folder, 1, -1);
}

static guint
count_sent (Club *c, LvSend send)
{
  g_autoptr (LvSyncReport) report = try_sync (c->ann, c->folder, send);

  g_assert_no_error (report->failure);
  return report->sent;
}

static gboolean
has_drafts (Club *c)
{
  g_autoptr (LvSyncReport) report = try_sync (c->ann, c->folder, LV_SEND_QUIET);

  return report->has_drafts;
}

static void
test_only_what_is_chosen (Club *c, gconstpointer data)
{
  g_autofree char *id = add_corps (c->ann, "Secret");
  g_autoptr (LvItem) item = dup_item (c->ann, id);
  g_autoptr (LvRoster) edited = renamed (item->current->roster, "No secret");
  g_autoptr (GBytes) pack = lv_file_read_shipped ("packs/faux-bar.livret-pack");
  g_autoptr (LvItem) arrived = NULL;
  g_auto (GStrv) packs = NULL;

  lv_library_set_clock (c->ann, 1000);
  lv_revision_unref (lv_library_save (c->ann, item->current, edited, LV_SEALING_DRAFT, NULL));
  g_assert_cmpuint (count_sent (c, LV_SEND_SHARED), ==, 0);
  g_assert_false (has_drafts (c));

  g_assert_true (lv_library_set_shared (c->ann, id, TRUE, NULL));
  g_assert_cmpuint (count_sent (c, LV_SEND_QUIET), ==, 1);
  g_assert_true (has_drafts (c));
  lv_library_set_clock (c->ann, 1060);
  g_assert_cmpuint (count_sent (c, LV_SEND_QUIET), ==, 1);
  g_assert_false (has_drafts (c));

  g_assert_true (lv_library_share_file (c->ann, pack, NULL));
  g_assert_true (lv_library_share_file (c->ann, pack, NULL));
  g_assert_false (lv_library_share_file (c->ann, item->current->content, NULL));
  g_assert_cmpuint (count_sent (c, LV_SEND_SHARED), ==, 1);

  sync_all (c->bob, c->folder);
  packs = lv_library_find (c->bob, &(LvQuery){ LV_ITEM_PACK }, NULL);
  arrived = dup_item (c->bob, packs[0]);
  g_assert_true (arrived->shared);
  g_assert_true (g_bytes_equal (arrived->current->content, pack));
}

/* Real carriers */

typedef void (*Carrier) (const char *from, const char *to);

static void
edit_apart_and_carry (Club *c, const char *anns, const char *bobs, Carrier carry)
{
  regrade (c->ann, c->id, LADOGA, "veteran");
  regrade (c->bob, c->id, NARVA, "recruit");

  /* In the second round both have written the merge, as one file with the same bytes. */
  for (guint round = 0; round < 2; round++)
    {
      sync_all (c->ann, anns);
      sync_all (c->bob, bobs);
      carry (anns, bobs);
      carry (bobs, anns);
    }
  assert_sync (c->ann, anns, 0, -1);
  assert_sync (c->bob, bobs, 0, -1);
  assert_agreed (c, "veteran regular recruit");
  g_assert_cmpuint (count_revisions (c->bob, c->id), ==, 4);
}

static void
carry_by_rsync (const char *from, const char *to)
{
  g_autofree char *contents = g_strconcat (from, "/", NULL);

  run_ok ("rsync", "-a", contents, to);
}

static void
test_rsync (Club *c, gconstpointer data)
{
  g_autofree char *bobs = lv_test_make_folder ();

  edit_apart_and_carry (c, c->folder, bobs, carry_by_rsync);
}

#define git(folder, ...)                                                                           \
  run_ok ("git", "-C", folder, "-c", "user.name=Test", "-c", "user.email=test@example.org",        \
          __VA_ARGS__)

static void
commit_all (const char *folder)
{
  git (folder, "add", "-A");
  git (folder, "commit", "--allow-empty", "-m", "Lists");
}

static void
carry_by_git (const char *from, const char *to)
{
  commit_all (from);
  commit_all (to);
  git (to, "pull", "--no-rebase", "--no-edit", from);
}

static void
test_git (Club *c, gconstpointer data)
{
  g_autofree char *bobs = lv_test_make_folder ();

  git (c->folder, "init");
  commit_all (c->folder);
  /* Bob's checkout changes line ends, as on Windows. */
  git (bobs, "clone", "--config", "core.autocrlf=true", c->folder, ".");
  edit_apart_and_carry (c, c->folder, bobs, carry_by_git);
}

#define add(name, test) g_test_add ("/club/" name, Club, NULL, club_set_up, test, club_tear_down)

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);

  add ("merge-is-identical", test_merge_is_identical);
  add ("merge-keeps-everything", test_merge_keeps_everything);
  add ("units-merge", test_units_merge);
  add ("conflict", test_conflict);
  add ("rival-resolutions", test_rival_resolutions);
  add ("third-member", test_third_member);
  add ("deletion", test_deletion);
  add ("dangling-plan", test_dangling_plan);
  add ("unit-in-two-places", test_unit_in_two_places);
  add ("update-without-ids", test_update_without_ids);
  add ("poor-deliveries", test_poor_deliveries);
  add ("incomplete-files", test_incomplete_files);
  add ("unreadable-revisions", test_unreadable_revisions);
  add ("lost-folder", test_lost_folder);
  add ("only-what-is-chosen", test_only_what_is_chosen);
  add ("rsync", test_rsync);
  add ("git", test_git);
  return g_test_run ();
}

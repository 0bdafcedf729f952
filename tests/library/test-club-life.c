/* The club's rules, news, events and templates, and the bin. */

#include "tests/library/lv-test-library.h"

#include "core/event/lv-event-xml.h"
#include "core/io/lv-file.h"
#include "core/library/lv-club-events.h"
#include "core/library/lv-club-news.h"
#include "core/library/lv-club-rules.h"
#include "core/library/lv-library-labels.h"
#include "core/library/lv-templates.h"
#include "core/packs/lv-pack-copy.h"
#include "tests/packs/pack-helpers.h"

typedef struct
{
  char *folder;
  LvLibrary *ann;
  LvLibrary *bob;
  LvPackStore *packs; /* Bob's */
  char *id;           /* of a list that Ann has shared */
} Club;

static void
exchange (Club *c)
{
  for (guint i = 0; i < 4; i++)
    {
      g_autoptr (LvSyncReport) report =
          try_sync (i % 2 == 0 ? c->ann : c->bob, c->folder, LV_SEND_SHARED);

      g_assert_no_error (report->failure);
      g_assert_cmpuint (report->notices->len, ==, 0);
    }
}

static void
set_up (Club *c, gconstpointer data)
{
  g_autofree char *packs = lv_test_make_folder ();

  *c = (Club){ lv_test_make_folder (), new_member ("Ann"), new_member ("Bob"),
               lv_pack_store_new (packs) };
  c->id = add_corps (c->ann, "VII Corps");
  g_assert_true (lv_library_set_setting (c->ann, LV_SETTING_CLUB_FOLDER, c->folder, NULL));
  g_assert_true (lv_library_set_setting (c->bob, LV_SETTING_CLUB_FOLDER, c->folder, NULL));
  g_assert_true (lv_library_set_shared (c->ann, c->id, TRUE, NULL));
  exchange (c);
}

static void
tear_down (Club *c, gconstpointer data)
{
  g_free (c->folder);
  g_object_unref (c->ann);
  g_object_unref (c->bob);
  g_object_unref (c->packs);
  g_free (c->id);
}

static void
share_pack (Club *c, LvPack *pack, int line_infantry)
{
  set_price (pack, "line-infantry", "regular", line_infantry);

  g_autoptr (GBytes) file = lv_pack_xml_write (pack);

  g_assert_true (lv_library_share_file (c->ann, file, NULL));
  exchange (c);
}

static LvClubRules *
dup_rules (Club *c)
{
  g_autoptr (GPtrArray) all = lv_club_list_rules (c->bob, c->packs);

  g_assert_cmpuint (all->len, ==, 1);
  return lv_club_rules_ref (all->pdata[0]);
}

static void
test_rules (Club *c, gconstpointer data)
{
  g_autoptr (LvPack) fork = lv_pack_fork (lv_pack_get_shipped ("321"));
  g_autoptr (LvPack) pack = lv_pack_copy (fork);
  g_autofree char *own = add_corps (c->bob, "Bob’s Corps");

  share_pack (c, pack, 32);

  g_autoptr (LvClubRules) first = dup_rules (c);
  g_autoptr (LvPackInstall) found = lv_club_find_pack (c->bob, c->packs, pack->id);

  g_assert_true (first->is_news);
  g_assert_nonnull (found);
  g_assert_true (lv_club_rules_take (first, c->bob, LV_TAKE_PACK_AND_MOVE, NULL));

  g_autoptr (LvClubRules) taken = dup_rules (c);
  g_autoptr (LvItem) moved = dup_item (c->bob, own);
  g_autoptr (LvItem) anns = dup_item (c->bob, c->id);

  g_assert_false (taken->is_news);
  g_assert_cmpstr (moved->current->roster->pack, ==, pack->id);
  g_assert_cmpstr (anns->current->roster->pack, !=, pack->id);

  share_pack (c, pack, 300);

  g_autoptr (LvClubRules) changed = dup_rules (c);
  g_autoptr (GPtrArray) effects = lv_club_rules_list_effects (changed, c->bob);

  g_assert_true (changed->is_news);
  g_assert_cmpint (changed->install->kind, ==, LV_INSTALL_REPLACE);
  g_assert_cmpuint (effects->len, ==, 2);
  for (guint i = 0; i < effects->len; i++)
    g_assert_true (((LvRulesEffect *) effects->pdata[i])->breaks
                   && !((LvRulesEffect *) effects->pdata[i])->to_move);

  g_assert_true (lv_club_rules_take (changed, c->bob, LV_TAKE_NOTHING, NULL));

  g_autoptr (LvClubRules) put_off = dup_rules (c);

  g_assert_false (put_off->is_news);
  g_assert_cmpint (put_off->install->kind, ==, LV_INSTALL_REPLACE);
}

static void
test_chosen_rules (Club *c, gconstpointer data)
{
  g_autoptr (LvPack) forks_0 = lv_pack_fork (lv_pack_get_shipped ("321"));
  g_autoptr (LvPack) forks_1 = lv_pack_fork (lv_pack_get_shipped ("321"));
  g_autoptr (LvPack) early = lv_pack_copy (forks_0);
  g_autoptr (LvPack) late = lv_pack_copy (forks_1);
  g_autofree char *item = lv_revision_compute_item (LV_ITEM_PACK, late->id);

  lv_library_set_clock (c->ann, 1000);
  share_pack (c, early, 32);
  lv_library_set_clock (c->ann, 2000);
  share_pack (c, late, 33);

  g_autoptr (LvClubRules) before = dup_rules (c);

  g_assert_true (lv_club_choose_rules (c->ann, c->packs, item, NULL));
  share_pack (c, late, 34);

  g_autoptr (LvClubRules) after = dup_rules (c);

  g_assert_cmpstr (before->install->pack->id, ==, early->id);
  g_assert_cmpstr (after->install->pack->id, ==, late->id);
}

static void
assert_news (LvLibrary *library, const char *expected)
{
  g_autoptr (GPtrArray) all = lv_club_list_news (library);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < all->len; i++)
    g_string_append_printf (text, "%s%s. ", ((LvNews *) all->pdata[i])->unread ? "+" : "",
                            ((LvNews *) all->pdata[i])->text);
  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
test_news (Club *c, gconstpointer data)
{
  assert_news (c->bob, "+Ann added “VII Corps”.");
  g_assert_true (lv_club_mark_news_read (c->bob, NULL));
  g_assert_cmpuint (lv_club_count_unread_news (c->bob), ==, 0);

  regrade (c->ann, c->id, LADOGA, "veteran");
  regrade (c->ann, c->id, NARVA, "veteran");
  g_assert_true (lv_library_delete (c->ann, c->id, NULL));
  exchange (c);
  assert_news (
      c->bob,
      "+Ann moved “VII Corps” to the bin. +Ann changed “VII Corps”. Ann added “VII Corps”.");
  g_assert_cmpuint (lv_club_count_unread_news (c->bob), ==, 2);
  assert_news (c->ann, "");
}

static guint
count_whose (LvLibrary *library, LvWhose whose)
{
  g_auto (GStrv) ids = lv_library_find (library, &(LvQuery){ LV_ITEM_LIST, .whose = whose }, NULL);

  return g_strv_length (ids);
}

static void
test_owners (Club *c, gconstpointer data)
{
  g_autofree char *private = add_corps (c->bob, "Private");
  g_autofree char *shared = add_corps (c->bob, "Shared");

  g_assert_true (lv_library_set_shared (c->bob, shared, TRUE, NULL));
  g_assert_true (lv_library_set_setting (c->bob, LV_SETTING_MEMBER, "Robert", NULL));
  g_assert_true (lv_library_adopt_lists (c->bob, "Bob", NULL));
  g_assert_cmpuint (count_whose (c->bob, LV_WHOSE_ANY), ==, 3);
  g_assert_cmpuint (count_whose (c->bob, LV_WHOSE_MINE), ==, 2);
  g_assert_cmpuint (count_whose (c->bob, LV_WHOSE_CLUBS), ==, 2);

  g_autoptr (LvItem) item = dup_item (c->bob, private);
  g_autofree char *labels = lv_item_dup_labels (item);

  g_assert_cmpstr (item->current->owner, ==, "Robert");
  g_assert_cmpstr (labels, ==, "Zoë");
}

static void
write_event (const char *path, int limit)
{
  g_autoptr (LvTerms) terms = lv_terms_new (&(LvTerms){ "Spring Cup", limit });
  g_autoptr (LvEvent) event = lv_event_new (
      &(LvEvent){ .id = "spring", .pack = (LvPack *) lv_pack_get_shipped ("321"), .terms = terms },
      NULL);
  g_autoptr (GBytes) bytes = lv_event_xml_write (event);

  g_assert_true (lv_file_write (path, bytes, NULL));
}

static int
read_limit (const char *path)
{
  g_autoptr (LvEvent) event = lv_event_xml_read_file (path, NULL);

  return event->terms->limit;
}

static void
test_events (Club *c, gconstpointer data)
{
  g_autofree char *anns = make_path ("spring.livret-event");
  g_autofree char *id = lv_revision_compute_item (LV_ITEM_EVENT, "spring");

  write_event (anns, 1000);
  g_assert_true (lv_club_event_share (c->ann, anns, NULL));
  exchange (c);

  g_autofree char *bobs = lv_club_event_dup_path (c->bob, id, NULL);

  g_assert_cmpint (read_limit (bobs), ==, 1000);
  write_event (anns, 1200);
  exchange (c);
  g_assert_cmpint (read_limit (bobs), ==, 1200);
  write_event (bobs, 1300);
  exchange (c);
  g_assert_cmpint (read_limit (anns), ==, 1300);

  /* Neither of two amendments made apart is written over. */
  write_event (anns, 800);
  write_event (bobs, 900);
  exchange (c);

  g_autoptr (LvItem) item = dup_item (c->ann, id);

  g_assert_true (item->in_conflict);
  g_assert_cmpint (read_limit (anns), ==, 800);
  g_assert_cmpint (read_limit (bobs), ==, 900);

  g_assert_true (lv_club_event_share (c->ann, anns, NULL));
  exchange (c);
  g_assert_cmpint (read_limit (bobs), ==, 800);
}

static void
test_templates (Club *c, gconstpointer data)
{
  g_autoptr (LvRoster) corps = lv_test_roster (CORPS);

  g_assert_true (lv_library_keep_template (c->ann, corps, 0, "The 26th", NULL));

  g_autoptr (GPtrArray) own = lv_library_list_templates (c->ann, corps, NULL);

  g_assert_true (lv_library_share_template (c->ann, own->pdata[0], NULL));
  exchange (c);

  g_autoptr (GPtrArray) anns = lv_library_list_templates (c->ann, corps, NULL);
  g_autoptr (GPtrArray) bobs = lv_library_list_templates (c->bob, corps, NULL);

  g_assert_cmpuint (anns->len, ==, 1);
  g_assert_cmpuint (bobs->len, ==, 1);
  g_assert_cmpstr (((LvTemplate *) bobs->pdata[0])->shared_by, ==, "Ann");
  g_assert_cmpuint (count_found (c->bob, NULL, FALSE), ==, 1);

  g_assert_true (lv_library_remove_template (c->bob, ((LvTemplate *) bobs->pdata[0])->id, NULL));
  exchange (c);

  g_autoptr (GPtrArray) left = lv_library_list_templates (c->ann, corps, NULL);

  g_assert_cmpuint (left->len, ==, 0);
}

static void
test_bin (Club *c, gconstpointer data)
{
  g_autofree char *private = add_corps (c->bob, "Private");
  g_autofree char *kept = add_corps (c->bob, "Kept");

  g_assert_true (lv_library_delete (c->bob, private, NULL));
  g_assert_true (lv_library_delete (c->bob, c->id, NULL));
  g_assert_true (lv_library_empty_bin (c->bob, NULL));
  exchange (c);

  g_assert_true (lv_library_verify (c->bob, NULL));
  g_assert_cmpuint (count_found (c->bob, NULL, TRUE), ==, 0);
  g_assert_cmpuint (count_revisions (c->bob, private), ==, 0);
  g_assert_cmpuint (count_revisions (c->bob, kept), ==, 1);
  g_assert_cmpuint (count_found (c->ann, NULL, TRUE), ==, 1);

  g_assert_true (lv_library_restore (c->ann, c->id, NULL, NULL));
  exchange (c);
  assert_state (c->bob, c->id, "regular regular regular");
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add ("/club-life/rules", Club, NULL, set_up, test_rules, tear_down);
  g_test_add ("/club-life/chosen-rules", Club, NULL, set_up, test_chosen_rules, tear_down);
  g_test_add ("/club-life/news", Club, NULL, set_up, test_news, tear_down);
  g_test_add ("/club-life/owners", Club, NULL, set_up, test_owners, tear_down);
  g_test_add ("/club-life/events", Club, NULL, set_up, test_events, tear_down);
  g_test_add ("/club-life/templates", Club, NULL, set_up, test_templates, tear_down);
  g_test_add ("/club-life/bin", Club, NULL, set_up, test_bin, tear_down);
  return g_test_run ();
}

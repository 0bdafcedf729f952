#pragma once

#include "core/engine/model/lv-edit.h"
#include "core/library/lv-backup.h"
#include "core/library/lv-club.h"
#include "tests/support/lv-test.h"

#include <sqlite3.h>

/* What the library's tests share. Each helper fails the test if it cannot give its result. */

#define CORPS                                                                                      \
  "<roster format='1' rules='321' army='russia' limit='1000' name='VII Corps' player='Zoë'>"      \
  "<commander name='Кутузов'/>"                                                             \
  "<division id='d1' type='line' name='26th Division' general='Paskevich'>"                        \
  "<unit type='line-infantry' grade='regular' name='Ladoga'/>"                                     \
  "<unit type='line-infantry' grade='regular' name='Poltava'/>"                                    \
  "<unit type='light-infantry' grade='regular' name='5th Jägers'/></division>"                    \
  "<division id='d2' type='line' name='12th Division'>"                                            \
  "<unit type='line-infantry' grade='regular' name='Narva'/>"                                      \
  "<unit type='line-infantry' grade='regular' name='Smolensk'/>"                                   \
  "<unit type='light-infantry' grade='regular'/></division>"                                       \
  "<division id='d3' type='cossack'>"                                                              \
  "<unit type='cossacks' grade='raw'/><unit type='cossacks' grade='raw'/></division>"              \
  "</roster>"

static const LvPlace LADOGA = { 0, 0 }, POLTAVA = { 0, 1 }, NARVA = { 1, 0 };

static inline LvLibrary *
open_library (const char *path)
{
  g_autoptr (GError) error = NULL;
  LvLibrary *library = lv_library_open (path, &error);

  g_assert_no_error (error);
  return library;
}

static inline char *
make_path (const char *name)
{
  g_autofree char *folder = lv_test_make_folder ();

  return g_build_filename (folder, name, NULL);
}

static inline LvLibrary *
new_member (const char *name)
{
  g_autofree char *path = make_path ("library.sqlite");
  LvLibrary *library = open_library (path);

  g_assert_true (lv_library_set_setting (library, LV_SETTING_MEMBER, name, NULL));
  return library;
}

static inline LvItem *
dup_item (LvLibrary *library, const char *id)
{
  g_autoptr (GError) error = NULL;
  LvItem *item = lv_library_dup_item (library, id, &error);

  g_assert_no_error (error);
  return item;
}

static inline LvRoster *
renamed (const LvRoster *roster, const char *name)
{
  LvRoster draft = *roster;

  draft.name = name;
  return lv_roster_new (&draft);
}

static inline LvRoster *
regraded (const LvRoster *roster, LvPlace place, const char *grade)
{
  LvUnit draft = *lv_roster_get_unit (roster, place);
  g_autoptr (LvUnit) unit = NULL;

  draft.grade = grade;
  unit = lv_unit_new (&draft);
  return lv_roster_replace_unit (roster, place, unit);
}

/* Adds CORPS under @name, and returns its id. */
static inline char *
add_corps (LvLibrary *library, const char *name)
{
  g_autoptr (LvRoster) corps = lv_test_roster (CORPS);
  g_autoptr (LvRoster) roster = renamed (corps, name);
  g_autoptr (LvRevision) added = lv_library_add (library, roster, NULL);

  g_assert_nonnull (added);
  return g_strdup (added->item);
}

/* Saves @roster, which it takes, after @item's revision. */
static inline void
save (LvLibrary *library, const LvItem *item, LvRoster *roster)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LvRevision) saved =
      lv_library_save (library, item->current, roster, LV_SEALING_SEALED, &error);

  g_assert_no_error (error);
  g_assert_nonnull (saved);
  lv_roster_unref (roster);
}

static inline void
regrade (LvLibrary *library, const char *id, LvPlace place, const char *grade)
{
  g_autoptr (LvItem) item = dup_item (library, id);

  save (library, item, regraded (item->current->roster, place, grade));
}

/* The grades of Ladoga, Poltava and Narva, and then "conflict" or "bin" where that applies. */
static inline char *
dup_state (LvLibrary *library, const char *id)
{
  g_autoptr (LvItem) item = dup_item (library, id);
  const LvRoster *roster = item->current->roster;

  return g_strdup_printf ("%s %s %s%s%s", lv_roster_get_unit (roster, LADOGA)->grade,
                          lv_roster_get_unit (roster, POLTAVA)->grade,
                          lv_roster_get_unit (roster, NARVA)->grade,
                          item->in_conflict ? " conflict" : "", item->in_bin ? " bin" : "");
}

#define assert_state(library, id, expected)                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *state_ = dup_state (library, id);                                             \
    g_assert_cmpstr (state_, ==, expected);                                                        \
  }                                                                                                \
  G_STMT_END

static inline guint
count_revisions (LvLibrary *library, const char *id)
{
  g_autoptr (GPtrArray) history = lv_library_list_history (library, id, NULL);

  g_assert_nonnull (history);
  return history->len;
}

/* Returns how many items gained a revision. */
static inline guint
restore_backup (LvLibrary *library, const char *path, GError **error)
{
  g_autoptr (LvRescueReport) damage = NULL;
  g_autoptr (LvLibrary) backup = lv_library_open_backup (path, &damage, NULL);
  guint n = 0;

  g_assert_nonnull (backup);
  g_assert_null (damage);
  g_assert_true (lv_library_restore_backup (library, backup, &n, error) || error != NULL);
  return n;
}

static inline guint
count_found (LvLibrary *library, const char *words, gboolean in_bin)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) ids = lv_library_find (library, &(LvQuery){ LV_ITEM_LIST, in_bin, words }, &error);

  g_assert_no_error (error);
  return g_strv_length (ids);
}

static inline LvSyncReport *
try_sync (LvLibrary *library, const char *folder, LvSend send)
{
  g_autoptr (LvClub) club = lv_club_new (folder);

  return lv_club_sync (club, library, send);
}

static inline void
sync_all (LvLibrary *library, const char *folder)
{
  g_autoptr (LvSyncReport) report = try_sync (library, folder, LV_SEND_ALL);

  g_assert_no_error (report->failure);
}

static inline char *
dup_revision_path (const char *folder, const char *id)
{
  return g_strdup_printf ("%s/" LV_CLUB_SUBFOLDER "/%c/%s" LV_REVISION_EXTENSION, folder, id[0],
                          id);
}

/* Puts the first @size bytes of @revision, or all if that is -1, in a club's @folder. */
static inline void
deliver (const LvRevision *revision, const char *folder, const char *suffix, gssize size)
{
  g_autofree char *proper = dup_revision_path (folder, revision->id);
  g_autofree char *parent = g_path_get_dirname (proper);
  g_autofree char *path = g_strconcat (proper, suffix, NULL);

  g_assert_cmpint (g_mkdir_with_parents (parent, 0777), ==, 0);
  g_assert_true (
      g_file_set_contents_full (path, g_bytes_get_data (revision->bytes, NULL),
                                size >= 0 ? size : (gssize) g_bytes_get_size (revision->bytes),
                                G_FILE_SET_CONTENTS_NONE, 0666, NULL));
}

static inline void
run_sql (const char *path, const char *script)
{
  sqlite3 *db;

  g_assert_cmpint (sqlite3_open (path, &db), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (db, script, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (db);
}

#define run_ok(...)                                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr (LvTestRun) run_ = lv_test_run (__VA_ARGS__, NULL);                                  \
    if (run_->status != 0)                                                                         \
      g_error ("%s: %s%s", G_STRLOC, run_->out, run_->err);                                        \
  }                                                                                                \
  G_STMT_END

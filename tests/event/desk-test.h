#pragma once

#include "core/engine/base/lv-error.h"
#include "core/event/desk/lv-desk-papers.h"
#include "core/event/desk/lv-desk-store.h"
#include "core/event/desk/lv-reply.h"
#include "core/event/lv-event-xml.h"
#include "core/io/lv-file.h"
#include "tests/support/lv-test.h"

#include <glib/gstdio.h>
#include <utime.h>

/* A desk on an event of its own, with an inbox. */

#define IDS(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define HOUR 3600
#define PHOTO "\xff\xd8\xff\xe0 a photograph"

typedef struct
{
  char *inbox;
  char *path;
  gint64 due;
  LvPackStore *packs;
  LvDesk *desk;
  LvDeskNews news;
} Fixture;

static inline void
keep_news (Fixture *f, const LvDeskNews *news)
{
  f->news = *news;
}

static inline void
wait_for_rest (Fixture *f)
{
  while (lv_desk_get_progress (f->desk) != NULL)
    g_main_context_iteration (NULL, TRUE);
}

static inline void
reopen (Fixture *f)
{
  g_autoptr (GError) error = NULL;

  if (f->desk != NULL)
    g_assert_finalize_object (f->desk);
  f->desk = lv_desk_open (f->path, f->packs, &error);
  g_assert_no_error (error);
  g_signal_connect_swapped (f->desk, "finished", G_CALLBACK (keep_news), f);
  wait_for_rest (f);
}

static inline LvEvent *
make_event (int limit, int lists)
{
  g_autoptr (LvTerms) terms = lv_terms_new (&(LvTerms){ "Spring Open", limit });

  return lv_event_new (
      &(LvEvent){ .deadline = "2027-03-06",
                  .lists_per_entrant = lists,
                  .entrants = IDS ("Émile O'Neil", "Ann Lee", "Jo Smith", "Jo Smith"),
                  .pack = (LvPack *) lv_pack_get_shipped ("321"),
                  .terms = terms },
      NULL);
}

static inline void
set_up (Fixture *f, gconstpointer lists)
{
  g_autoptr (LvEvent) event = make_event (250, GPOINTER_TO_INT (lists));
  g_autoptr (GBytes) bytes = lv_event_xml_write (event);

  f->inbox = lv_test_make_folder ();
  f->path = g_build_filename (f->inbox, "open.livret-event", NULL);
  f->due = event->due;
  f->packs = lv_pack_store_new (NULL);
  g_assert_true (lv_file_write (f->path, bytes, NULL));
  g_assert_false (lv_desk_exists (event));
  reopen (f);
  g_assert_true (lv_desk_exists (event));
}

static inline void
tear_down (Fixture *f, gconstpointer data)
{
  g_assert_finalize_object (f->desk);
  g_object_unref (f->packs);
  g_free (f->path);
  g_free (f->inbox);
}

/* @time is from the deadline. */
static inline void
send_text (Fixture *f, const char *file, const char *text, gint64 time)
{
  g_autofree char *path = lv_test_write (f->inbox, file, text);

  g_assert_no_errno (g_utime (path, &(struct utimbuf){ f->due + time, f->due + time }));
}

/* Grenadiers, at 50 points and 50 more for each unit. */
static inline void
send_list (Fixture *f, const char *file, const char *player, const char *name, guint n_units,
           gint64 time)
{
  g_autoptr (GString) xml = g_string_new (NULL);

  g_string_printf (xml,
                   "<roster format='1' rules='321' army='russia' player=\"%s\" name='%s'><division "
                   "id='d' type='grenadier'>",
                   player, name);
  for (guint i = 0; i < n_units; i++)
    g_string_append (xml, "<unit type='line-infantry' grade='veteran'/>");
  g_string_append (xml, "</division></roster>");
  send_text (f, file, xml->str, time);
}

static inline void
drop_inbox (Fixture *f)
{
  lv_desk_add_paths (f->desk, IDS (f->inbox));
  wait_for_rest (f);
}

static inline LvSubmission *
get (Fixture *f, guint index)
{
  g_assert_cmpuint (index, <, lv_desk_get_submissions (f->desk)->len);
  return lv_desk_get_submissions (f->desk)->pdata[index];
}

static inline void
assert_statuses (Fixture *f, const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < lv_desk_get_submissions (f->desk)->len; i++)
    g_string_append_printf (found, "%s%s%s", i > 0 ? " " : "",
                            lv_status_get_key (get (f, i)->status),
                            get (f, i)->late ? "+late" : "");
  g_assert_cmpstr (found->str, ==, expected);
}

static inline void
assert_roll (Fixture *f, const char *expected)
{
  g_autofree char *roll = lv_desk_dup_roll (f->desk);

  g_assert_cmpstr (roll, ==, expected);
}

static inline char *
write_reply (Fixture *f, guint index)
{
  g_autoptr (LvReply) reply = lv_reply_new (f->desk, get (f, index));

  return lv_reply_write (reply, NULL);
}

static inline void
run_sql (const LvEvent *event, const char *script)
{
  g_autofree char *path = lv_desk_store_dup_path (event);
  g_autofree char *folder = g_path_get_dirname (path);
  sqlite3 *database;

  g_assert_true (lv_file_make_folder (folder, NULL));
  g_assert_cmpint (sqlite3_open (path, &database), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (database, script, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (database);
}

static inline int
read_version (const LvEvent *event)
{
  g_autofree char *path = lv_desk_store_dup_path (event);
  sqlite3 *database;
  sqlite3_stmt *row;
  int version;

  g_assert_cmpint (sqlite3_open (path, &database), ==, SQLITE_OK);
  sqlite3_prepare_v2 (database, "PRAGMA user_version", -1, &row, NULL);
  g_assert_cmpint (sqlite3_step (row), ==, SQLITE_ROW);
  version = sqlite3_column_int (row, 0);
  sqlite3_finalize (row);
  sqlite3_close (database);
  return version;
}

static inline void
correct_text (Fixture *f, guint index, const char *text)
{
  g_autoptr (LvCorrection) correction = lv_correction_with_text (get (f, index)->correction, text);
  g_autoptr (GError) error = NULL;

  lv_desk_correct (f->desk, get (f, index), correction, &error);
  g_assert_no_error (error);
}

static inline void
add (const char *path, void (*test) (Fixture *, gconstpointer), int lists_per_entrant)
{
  g_test_add (path, Fixture, GINT_TO_POINTER (lists_per_entrant), set_up, test, tear_down);
}

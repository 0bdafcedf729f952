#include "core/event/desk/lv-desk-store.h"

#include "core/engine/base/lv-i18n.h"
#include "core/io/lv-file.h"
#include "core/io/lv-sql-backup.h"
#include "core/io/lv-sql-rescue.h"

/* `modified` is the file's own time, and `arrived` that time as the organiser has corrected it. */
static const char *const migrations[] = {
  "CREATE TABLE submission ("
  "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
  "  file TEXT NOT NULL,"
  "  failure TEXT,"
  "  modified INTEGER NOT NULL,"
  "  arrived INTEGER NOT NULL,"
  "  assigned TEXT,"
  "  set_aside INTEGER NOT NULL DEFAULT 0,"
  "  verdict TEXT NOT NULL,"
  "  former_verdict TEXT NOT NULL);"
  "CREATE TABLE content ("
  "  submission INTEGER PRIMARY KEY REFERENCES submission ON DELETE CASCADE,"
  "  bytes BLOB);",

  "ALTER TABLE submission ADD COLUMN sender TEXT;"
  "ALTER TABLE submission ADD COLUMN address TEXT;"
  "ALTER TABLE submission ADD COLUMN note TEXT;"
  "ALTER TABLE submission ADD COLUMN corrected_text TEXT;"
  "CREATE TABLE answer ("
  "  submission INTEGER NOT NULL REFERENCES submission ON DELETE CASCADE,"
  "  question TEXT NOT NULL,"
  "  choice TEXT NOT NULL,"
  "  PRIMARY KEY (submission, question));",

  /* Scores are in tenths of a point. A bye has no `second`. */
  "ALTER TABLE submission ADD COLUMN replied INTEGER NOT NULL DEFAULT 0;"
  "CREATE TABLE entrant ("
  "  id INTEGER PRIMARY KEY, name TEXT NOT NULL, other_names TEXT NOT NULL,"
  "  club TEXT, side TEXT, mail TEXT,"
  "  paid INTEGER NOT NULL, checked_in INTEGER NOT NULL, dropped INTEGER NOT NULL,"
  "  spare INTEGER NOT NULL, fixed_table INTEGER NOT NULL,"
  "  penalty INTEGER NOT NULL, round_penalty INTEGER NOT NULL);"
  "CREATE TABLE file_name (name TEXT PRIMARY KEY);"
  "CREATE TABLE round (number INTEGER PRIMARY KEY, seed INTEGER NOT NULL);"
  "CREATE TABLE pairing ("
  "  round INTEGER NOT NULL REFERENCES round, position INTEGER NOT NULL, at_table INTEGER NOT NULL,"
  "  first INTEGER NOT NULL REFERENCES entrant, second INTEGER REFERENCES entrant,"
  "  ending TEXT NOT NULL,"
  "  first_points INTEGER NOT NULL, first_lost INTEGER NOT NULL,"
  "  first_units INTEGER NOT NULL, first_loses_at INTEGER NOT NULL,"
  "  second_points INTEGER NOT NULL, second_lost INTEGER NOT NULL,"
  "  second_units INTEGER NOT NULL, second_loses_at INTEGER NOT NULL,"
  "  PRIMARY KEY (round, position));"
  "CREATE TABLE event_file (id INTEGER PRIMARY KEY, bytes BLOB NOT NULL);",
  NULL,
};

const LvSqlSchema lv_desk_schema = {
  .application_id = 0x4c76446b, /* "LvDk" */
  .foreign = N_ ("This is not a Livret desk."),
  .migrations = migrations,
  .base_version = 1,
};

char *
lv_desk_store_dup_path (const LvEvent *event)
{
  /* The id comes from a file, so it is never itself part of a path. */
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, event->id, -1);
  g_autofree char *name = g_strdup_printf ("%.32s.sqlite", hash);
  g_autofree char *folder = lv_file_build_data_path ("desks");

  return g_build_filename (folder, name, NULL);
}

/* A file whose row is lost gets a new one, and a row whose file is lost says so. */
static gboolean
mend (LvSql *sql, GError **error)
{
  return lv_sql_run (sql, error,
                     "INSERT INTO submission (id, file, modified, arrived, verdict, former_verdict)"
                     " SELECT submission, ?1 || ' ' || submission, 0, 0, ?2, ?2 FROM content"
                     " WHERE submission NOT IN (SELECT id FROM submission)",
                     "ss", _ ("Rescued file"), lv_verdict_get_key (LV_VERDICT_UNREADABLE))
         && lv_sql_run (sql, error,
                        "UPDATE submission SET failure = ? WHERE failure IS NULL"
                        " AND id NOT IN (SELECT submission FROM content)",
                        "s", _ ("The desk’s copy of this file was damaged. Add the file again."));
}

static LvSql *
open_checked (const char *path, GError **error)
{
  g_autoptr (LvSql) sql = lv_sql_open (path, &lv_desk_schema, error);

  return sql != NULL && lv_sql_check (sql, &lv_desk_schema, error) ? g_steal_pointer (&sql) : NULL;
}

LvSql *
lv_desk_store_open (const LvEvent *event, char **old_file, GError **error)
{
  g_autofree char *path = lv_desk_store_dup_path (event);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) failure = NULL;
  LvSql *sql = lv_file_make_folder (folder, &failure) ? open_checked (path, &failure) : NULL;

  if (lv_sql_error_may_be_damage (failure))
    {
      g_clear_error (&failure);
      *old_file = lv_sql_repair (path, &lv_desk_schema, mend, &failure);
      sql = *old_file != NULL ? open_checked (path, &failure) : NULL;
    }
  if (sql == NULL)
    g_propagate_prefixed_error (error, g_steal_pointer (&failure), "%s: ", path);
  return sql;
}

static gboolean
is_empty (LvSql *sql)
{
  g_autoptr (LvStatement) rows = lv_sql_query (sql, "SELECT 1 FROM submission", "");
  gint64 version;

  return !lv_statement_next (rows) && lv_sql_read_version (sql, &lv_desk_schema, &version, NULL)
         && version < LV_DESK_VERSION_OF_ROUNDS;
}

gboolean
lv_desk_store_back_up (LvSql *sql, const LvEvent *event, GTimeSpan min_age, GError **error)
{
  g_autofree char *path = lv_desk_store_dup_path (event);
  g_autoptr (LvSql) copy = NULL;

  if (!lv_sql_backup_is_due (path, min_age) || is_empty (sql))
    return TRUE;
  copy = lv_sql_copy (sql, error);
  return copy != NULL && lv_sql_add_backup (copy, path, error);
}

gboolean
lv_desk_store_upgrade (LvSql *sql, GError **error)
{
  return lv_sql_upgrade (sql, &lv_desk_schema, error);
}

static LvVerdict
read_verdict (LvStatement *row, int column)
{
  const char *key = lv_statement_get_text (row, column);

  for (LvVerdict verdict = 0; verdict < LV_VERDICT_UNREADABLE; verdict++)
    if (g_strcmp0 (key, lv_verdict_get_key (verdict)) == 0)
      return verdict;
  return LV_VERDICT_UNREADABLE;
}

/* Reads what version 2 added, into a submission that nothing else has seen yet. */
static gboolean
load_mail_and_correction (LvSql *sql, LvSubmission *submission, GError **error)
{
  g_autoptr (LvStatement) row = lv_sql_query (
      sql, "SELECT sender, address, note, corrected_text FROM submission WHERE id = ?", "x",
      submission->id);
  g_autoptr (LvStatement) answer = lv_sql_query (
      sql, "SELECT question, choice FROM answer WHERE submission = ?", "x", submission->id);

  if (lv_statement_next (row))
    {
      submission->sender = g_strdup (lv_statement_get_text (row, 0));
      submission->address = g_strdup (lv_statement_get_text (row, 1));
      submission->note = g_strdup (lv_statement_get_text (row, 2));
      submission->correction->text = g_strdup (lv_statement_get_text (row, 3));
    }
  while (lv_statement_next (answer))
    g_hash_table_insert (submission->correction->answers,
                         g_strdup (lv_statement_get_text (answer, 0)),
                         g_strdup (lv_statement_get_text (answer, 1)));
  return lv_statement_finish (row, error) && lv_statement_finish (answer, error);
}

static gboolean
load_replied (LvSql *sql, const GPtrArray *submissions, GError **error)
{
  g_autoptr (LvStatement) row = lv_sql_query (sql, "SELECT id FROM submission WHERE replied", "");

  while (lv_statement_next (row))
    for (guint i = 0; i < submissions->len; i++)
      {
        LvSubmission *submission = submissions->pdata[i];

        submission->replied |= submission->id == lv_statement_get_int (row, 0);
      }
  return lv_statement_finish (row, error);
}

GPtrArray *
lv_desk_store_load (LvSql *sql, GError **error)
{
  g_autoptr (GPtrArray) submissions = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (LvStatement) row =
      lv_sql_query (sql,
                    "SELECT id, file, failure, modified, arrived, assigned, set_aside, verdict, "
                    "former_verdict, bytes"
                    " FROM submission LEFT JOIN content ON content.submission = id ORDER BY id",
                    "");
  gint64 version;

  if (!lv_sql_read_version (sql, &lv_desk_schema, &version, error))
    return NULL;
  while (lv_statement_next (row))
    {
      LvSubmission *submission =
          lv_submission_new (lv_statement_get_text (row, 1), NULL, lv_statement_get_int (row, 3));

      submission->id = lv_statement_get_int (row, 0);
      submission->failure = g_strdup (lv_statement_get_text (row, 2));
      submission->arrived = lv_statement_get_int (row, 4);
      submission->assigned = g_strdup (lv_statement_get_text (row, 5));
      submission->set_aside = lv_statement_get_int (row, 6) != 0;
      submission->verdict = read_verdict (row, 7);
      submission->former_verdict = read_verdict (row, 8);
      if (submission->failure == NULL)
        submission->bytes = lv_statement_dup_bytes (row, 9);
      g_ptr_array_add (submissions, submission);
      if (version >= 2 && !load_mail_and_correction (sql, submission, error))
        return NULL;
    }
  if (!lv_statement_finish (row, error)
      || (version >= LV_DESK_VERSION_OF_ROUNDS && !load_replied (sql, submissions, error)))
    return NULL;
  return g_steal_pointer (&submissions);
}

static gboolean
insert_row (LvSql *sql, LvSubmission *submission, GError **error)
{
  const char *verdict = lv_verdict_get_key (submission->verdict);
  g_autoptr (LvStatement) row = lv_sql_query (
      sql,
      "INSERT INTO submission (file, failure, modified, arrived, verdict, former_verdict)"
      " VALUES (?1, ?2, ?3, ?3, ?4, ?4) RETURNING id",
      "ssxs", submission->file, submission->failure, submission->modified, verdict);

  while (lv_statement_next (row))
    submission->id = lv_statement_get_int (row, 0);
  return lv_statement_finish (row, error);
}

gboolean
lv_desk_store_insert (LvSql *sql, LvSubmission *submission, GError **error)
{
  return insert_row (sql, submission, error)
         && (submission->bytes == NULL
             || lv_sql_run (sql, error, "INSERT INTO content VALUES (?, ?)", "xb", submission->id,
                            submission->bytes))
         && (!lv_submission_is_mail (submission)
             || lv_sql_run (sql, error,
                            "UPDATE submission SET sender = ?, address = ?, note = ? WHERE id = ?",
                            "sssx", submission->sender, submission->address, submission->note,
                            submission->id));
}

gboolean
lv_desk_store_set_correction (LvSql *sql, LvSubmission *submission, const LvCorrection *correction,
                              LvVerdict verdict, GError **error)
{
  g_autoptr (LvTransaction) transaction =
      lv_desk_store_upgrade (sql, error) ? lv_sql_begin (sql, error) : NULL;
  gpointer question, choice;
  GHashTableIter answers;

  if (transaction == NULL
      || !lv_sql_run (sql, error,
                      "UPDATE submission SET corrected_text = ?1, verdict = ?2, former_verdict = ?2"
                      " WHERE id = ?3",
                      "ssx", correction->text, lv_verdict_get_key (verdict), submission->id)
      || !lv_sql_run (sql, error, "DELETE FROM answer WHERE submission = ?", "x", submission->id))
    return FALSE;

  g_hash_table_iter_init (&answers, correction->answers);
  while (g_hash_table_iter_next (&answers, &question, &choice))
    if (!lv_sql_run (sql, error, "INSERT INTO answer VALUES (?, ?, ?)", "xss", submission->id,
                     question, choice))
      return FALSE;
  return lv_transaction_commit (transaction, error);
}

gboolean
lv_desk_store_set_verdicts (LvSql *sql, LvSubmission *submission, GError **error)
{
  return lv_sql_run (sql, error,
                     "UPDATE submission SET verdict = ?, former_verdict = ? WHERE id = ?", "ssx",
                     lv_verdict_get_key (submission->verdict),
                     lv_verdict_get_key (submission->former_verdict), submission->id);
}

gboolean
lv_desk_store_set_entrant (LvSql *sql, LvSubmission *submission, const char *entrant,
                           GError **error)
{
  return lv_sql_run (sql, error, "UPDATE submission SET assigned = ? WHERE id = ?", "sx", entrant,
                     submission->id);
}

gboolean
lv_desk_store_set_arrival (LvSql *sql, LvSubmission *submission, gint64 time, GError **error)
{
  return lv_sql_run (sql, error, "UPDATE submission SET arrived = ? WHERE id = ?", "xx", time,
                     submission->id);
}

gboolean
lv_desk_store_set_aside (LvSql *sql, LvSubmission *submission, gboolean aside, GError **error)
{
  return lv_sql_run (sql, error, "UPDATE submission SET set_aside = ? WHERE id = ?", "ix", aside,
                     submission->id);
}

gboolean
lv_desk_store_set_replied (LvSql *sql, LvSubmission *submission, gboolean replied, GError **error)
{
  return lv_desk_store_upgrade (sql, error)
         && lv_sql_run (sql, error, "UPDATE submission SET replied = ? WHERE id = ?", "ix", replied,
                        submission->id);
}

gboolean
lv_desk_store_delete (LvSql *sql, LvSubmission *submission, GError **error)
{
  return lv_sql_run (sql, error, "DELETE FROM submission WHERE id = ?", "x", submission->id);
}

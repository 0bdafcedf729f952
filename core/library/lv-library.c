#include "core/library/lv-library-private.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-check.h"
#include "core/engine/xml/lv-terms-xml.h"
#include "core/io/lv-file.h"

struct _LvLibrary
{
  GObject parent_instance;

  char *path;
  LvSql *sql;
  gint64 data_version;
  gint64 clock;
  char *own; /* the id of the last revision that was made through this object */
};

G_DEFINE_FINAL_TYPE (LvLibrary, lv_library, G_TYPE_OBJECT)

static guint changed_signal;

/* Once released, a script here is never changed: the next version adds another. */
static const char *const migrations[] = {
  "CREATE TABLE revisions ("
  "  id TEXT NOT NULL UNIQUE,"
  "  item TEXT NOT NULL,"
  "  parents TEXT NOT NULL,"  /* ids, joined by spaces */
  "  depth INTEGER NOT NULL," /* more than any parent's */
  "  time INTEGER NOT NULL,"
  "  automatic INTEGER NOT NULL,"
  "  drafted INTEGER," /* when, while it is a draft */
  "  bytes BLOB NOT NULL);"
  "CREATE INDEX revisions_by_item ON revisions (item, depth, id);"
  "CREATE INDEX drafts ON revisions (item) WHERE drafted IS NOT NULL;"
  "CREATE TABLE items ("
  "  number INTEGER PRIMARY KEY," /* its row in `search` */
  "  id TEXT NOT NULL UNIQUE,"
  "  kind INTEGER NOT NULL,"
  "  revision TEXT NOT NULL REFERENCES revisions (id) DEFERRABLE INITIALLY DEFERRED,"
  "  name TEXT,"
  "  sort_key TEXT NOT NULL,"
  "  in_conflict INTEGER NOT NULL,"
  "  in_bin INTEGER NOT NULL,"
  "  shared INTEGER NOT NULL DEFAULT 0);"
  "CREATE INDEX items_in_order ON items (kind, in_bin, in_conflict DESC, sort_key, id);"
  "CREATE INDEX items_by_revision ON items (revision);"
  "CREATE VIRTUAL TABLE search USING fts5 (words, tokenize = 'ascii', prefix = '1 2', detail = "
  "none);"
  "CREATE TABLE templates ("
  "  id TEXT NOT NULL UNIQUE,"
  "  roster BLOB NOT NULL);"
  "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT);",
  NULL,
};

const LvSqlSchema lv_library_schema = {
  .application_id = 0x4c564c42, /* "LVLB" */
  .foreign = N_ ("The file is a database, but not a Livret library."),
  .migrations = migrations,
  .feature = "FTS5",
};

static void
lv_library_finalize (GObject *object)
{
  LvLibrary *self = LV_LIBRARY (object);

  g_clear_pointer (&self->sql, lv_sql_close);
  g_free (self->path);
  g_free (self->own);

  G_OBJECT_CLASS (lv_library_parent_class)->finalize (object);
}

static void
lv_library_class_init (LvLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lv_library_finalize;

  changed_signal = g_signal_new ("changed", LV_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
lv_library_init (LvLibrary *self)
{
}

char *
lv_library_dup_default_path (void)
{
  return lv_file_build_data_path ("library.sqlite");
}

LvLibrary *
lv_library_open (const char *path, GError **error)
{
  g_autoptr (LvLibrary) self = g_object_new (LV_TYPE_LIBRARY, NULL);
  g_autofree char *folder = NULL;

  self->path = g_canonicalize_filename (path, NULL);
  folder = g_path_get_dirname (self->path);
  if (!lv_file_make_folder (folder, error))
    return NULL;

  self->sql = lv_sql_open (self->path, &lv_library_schema, error);
  if (self->sql == NULL)
    return NULL;

  self->data_version = lv_sql_get_data_version (self->sql);
  return g_steal_pointer (&self);
}

LvLibrary *
lv_library_new_in_memory (LvSql *sql, const char *path)
{
  LvLibrary *self = g_object_new (LV_TYPE_LIBRARY, NULL);

  self->path = g_canonicalize_filename (path, NULL);
  self->sql = sql;
  return self;
}

const char *
lv_library_get_path (LvLibrary *self)
{
  return self->path;
}

LvSql *
lv_library_get_sql (LvLibrary *self)
{
  return self->sql;
}

gboolean
lv_library_fail_damaged (LvLibrary *self, const char *message, GError **error)
{
  lv_sql_set_damaged (self->sql, TRUE);
  return lv_fail (error, LV_ERROR_MALFORMED, 0, "%s", message);
}

gboolean
lv_library_take_damage (LvLibrary *self)
{
  gboolean damaged = lv_sql_is_damaged (self->sql);

  lv_sql_set_damaged (self->sql, FALSE);
  return damaged;
}

gboolean
lv_library_is_locked (LvLibrary *self)
{
  return lv_sql_is_locked (self->sql);
}

void
lv_library_set_own (LvLibrary *self, const char *id)
{
  g_free (self->own);
  self->own = g_strdup (id);
}

gboolean
lv_library_is_own (LvLibrary *self, const LvRevision *revision)
{
  return g_strcmp0 (self->own, revision->id) == 0;
}

void
lv_library_set_clock (LvLibrary *self, gint64 time)
{
  self->clock = time;
}

gint64
lv_library_get_time (LvLibrary *self)
{
  return self->clock != 0 ? self->clock : g_get_real_time () / G_USEC_PER_SEC;
}

void
lv_library_poll (LvLibrary *self)
{
  gint64 version = lv_sql_get_data_version (self->sql);

  if (version == self->data_version)
    return;
  self->data_version = version;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
lv_library_commit (LvLibrary *self, LvTransaction *transaction, GError **error)
{
  if (!lv_transaction_commit (transaction, error))
    return FALSE;
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

GStrv
lv_library_collect (LvStatement *rows, GError **error)
{
  g_autoptr (GStrvBuilder) texts = g_strv_builder_new ();

  while (lv_statement_next (rows))
    if (lv_statement_get_text (rows, 0) != NULL)
      g_strv_builder_add (texts, lv_statement_get_text (rows, 0));
  return lv_statement_finish (rows, error) ? g_strv_builder_end (texts) : NULL;
}

/* Settings */

static const char *const setting_keys[] = {
  [LV_SETTING_MEMBER] = "member",
  [LV_SETTING_CLUB_FOLDER] = "club-folder",
};

char *
lv_library_dup_account_name (void)
{
  /* GLib gives this untranslated word for an account with no full name. */
  char *name =
      g_str_equal (g_get_real_name (), "Unknown") ? NULL : lv_text_clean_line (g_get_real_name ());

  if (name == NULL)
    name = lv_text_clean_line (g_get_user_name ());
  return name != NULL ? name : g_strdup (_ ("A member"));
}

char *
lv_library_dup_setting (LvLibrary *self, LvLibrarySetting setting)
{
  g_autoptr (LvStatement) row = lv_sql_query (self->sql, "SELECT value FROM settings WHERE key = ?",
                                              "s", setting_keys[setting]);
  const char *value = lv_statement_next (row) ? lv_statement_get_text (row, 0) : NULL;
  char *name;

  if (setting != LV_SETTING_MEMBER)
    return g_strdup (value);

  /* A revision with no author would pass for an automatic merge. */
  name = value != NULL ? lv_text_clean_line (value) : NULL;
  return name != NULL ? name : lv_library_dup_account_name ();
}

gboolean
lv_library_set_setting (LvLibrary *self, LvLibrarySetting setting, const char *value,
                        GError **error)
{
  g_autoptr (LvTransaction) transaction = lv_sql_begin (self->sql, error);

  return transaction != NULL
         && lv_sql_run (self->sql, error, "REPLACE INTO settings VALUES (?, ?)", "ss",
                        setting_keys[setting], value)
         && lv_library_commit (self, transaction, error);
}

char *
lv_library_dup_note (LvLibrary *self, const char *prefix, const char *id)
{
  g_autoptr (LvStatement) row =
      lv_sql_query (self->sql, "SELECT value FROM settings WHERE key = ? || ?", "ss", prefix, id);

  return lv_statement_next (row) ? g_strdup (lv_statement_get_text (row, 0)) : NULL;
}

gboolean
lv_library_set_note (LvLibrary *self, const char *prefix, const char *id, const char *value,
                     GError **error)
{
  return lv_sql_run (self->sql, error, "REPLACE INTO settings VALUES (? || ?, ?)", "sss", prefix,
                     id, value);
}

/* Reading */

LvRevision *
lv_library_read_row (LvLibrary *self, LvStatement *row, GError **error)
{
  const char *id = lv_statement_get_text (row, 0);
  g_autoptr (GBytes) bytes = lv_statement_dup_bytes (row, 1);
  g_autoptr (LvRevision) revision = lv_revision_read (bytes, NULL);

  if (revision != NULL && g_strcmp0 (revision->id, id) == 0)
    return g_steal_pointer (&revision);

  lv_library_fail_damaged (
      self, _ ("The library is damaged: a revision is no longer as it was saved."), error);
  return NULL;
}

/* Moves to the first row, or fails with the query's error or else with the message @absent. */
static gboolean
find_row (LvStatement *row, const char *absent, GError **error)
{
  if (lv_statement_next (row))
    return TRUE;
  return lv_statement_finish (row, error) && lv_fail (error, LV_ERROR_INVALID, 0, "%s", absent);
}

static char *
dup_no_such_revision (const char *id)
{
  g_autofree char *shown = lv_text_clean_line (id);

  return g_strdup_printf (_ ("The list has no revision “%s”."), shown != NULL ? shown : "");
}

LvRevision *
lv_library_load (LvLibrary *self, const char *id, GError **error)
{
  g_autoptr (LvStatement) row =
      lv_sql_query (self->sql, "SELECT id, bytes FROM revisions WHERE id = ?", "s", id);
  g_autofree char *absent = dup_no_such_revision (id);

  return find_row (row, absent, error) ? lv_library_read_row (self, row, error) : NULL;
}

LvRevision *
lv_library_dup_revision (LvLibrary *self, const char *id, const char *prefix, GError **error)
{
  g_autoptr (LvStatement) rows =
      lv_sql_query (self->sql,
                    "SELECT id FROM revisions WHERE item = ?1 AND substr (id, 1, length (?2)) = "
                    "lower (?2) AND ?2 <> ''",
                    "ss", id, prefix);
  g_auto (GStrv) ids = lv_library_collect (rows, error);
  g_autofree char *absent = dup_no_such_revision (prefix);

  if (ids == NULL)
    return NULL;
  if (g_strv_length (ids) == 1)
    return lv_library_load (self, ids[0], error);

  if (ids[0] == NULL)
    lv_fail (error, LV_ERROR_INVALID, 0, "%s", absent);
  else
    lv_fail (error, LV_ERROR_INVALID, 0,
             _ ("Several revisions begin with “%s”. Give more of the id."), prefix);
  return NULL;
}

LvItem *
lv_library_dup_item (LvLibrary *self, const char *id, GError **error)
{
  g_autoptr (LvStatement) row =
      lv_sql_query (self->sql,
                    "SELECT revisions.id, bytes, name, in_conflict, in_bin, shared"
                    " FROM items JOIN revisions ON revisions.id = revision WHERE items.id = ?",
                    "s", id);
  g_autofree char *shown = lv_text_clean_line (id);
  g_autofree char *absent =
      g_strdup_printf (_ ("The library has no list with the id “%s”."), shown != NULL ? shown : "");
  LvRevision *current =
      find_row (row, absent, error) ? lv_library_read_row (self, row, error) : NULL;
  LvItem *item;

  if (current == NULL)
    return NULL;

  item = g_new0 (LvItem, 1);
  item->id = g_strdup (id);
  item->current = current;
  item->name = g_strdup (lv_statement_get_text (row, 2));
  item->in_conflict = lv_statement_get_int (row, 3) != 0;
  item->in_bin = lv_statement_get_int (row, 4) != 0;
  item->shared = lv_statement_get_int (row, 5) != 0;
  return item;
}

gboolean
lv_library_is_unchanged (LvLibrary *self, const LvItem *item)
{
  g_autoptr (LvStatement) row = lv_sql_query (self->sql,
                                              "SELECT 1 FROM items WHERE id = ? AND revision = ? "
                                              "AND in_conflict = ? AND in_bin = ? AND shared = ?",
                                              "ssiii", item->id, item->current->id,
                                              item->in_conflict, item->in_bin, item->shared);

  return lv_statement_next (row);
}

void
lv_item_free (LvItem *self)
{
  g_free (self->id);
  g_free (self->name);
  lv_revision_unref (self->current);
  g_free (self);
}

LvReport *
lv_item_check (const LvItem *self, LvPackStore *packs, GError **error)
{
  const LvRoster *roster = self->current->roster;
  g_autoptr (LvPack) pack = NULL;
  g_autoptr (LvTerms) terms = NULL;

  g_return_val_if_fail (roster != NULL, NULL);

  pack = lv_pack_store_dup_for_roster (packs, roster, error);
  terms = lv_roster_dup_terms (roster, NULL);
  return pack != NULL && lv_check_is_possible (pack, terms, roster, error)
             ? lv_check (pack, terms, roster)
             : NULL;
}

GPtrArray *
lv_library_list_history (LvLibrary *self, const char *id, GError **error)
{
  g_autoptr (GPtrArray) history =
      g_ptr_array_new_with_free_func ((GDestroyNotify) lv_revision_unref);
  g_autoptr (LvStatement) rows = lv_sql_query (
      self->sql,
      "SELECT id, bytes FROM revisions WHERE item = ? ORDER BY depth DESC, time DESC, id", "s", id);

  while (lv_statement_next (rows))
    {
      LvRevision *revision = lv_library_read_row (self, rows, error);

      if (revision == NULL)
        return NULL;
      g_ptr_array_add (history, revision);
    }
  return lv_statement_finish (rows, error) ? g_steal_pointer (&history) : NULL;
}

gboolean
lv_library_mark_shared (LvLibrary *self, const char *id, gboolean shared, GError **error)
{
  return lv_sql_run (self->sql, error, "UPDATE items SET shared = ? WHERE id = ?", "is", shared,
                     id);
}

gboolean
lv_library_set_shared (LvLibrary *self, const char *id, gboolean shared, GError **error)
{
  g_autoptr (LvTransaction) transaction = lv_sql_begin (self->sql, error);

  return transaction != NULL && lv_library_mark_shared (self, id, shared, error)
         && lv_library_commit (self, transaction, error);
}

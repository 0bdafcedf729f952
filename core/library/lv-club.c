#include "core/library/lv-club.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/io/lv-file-names.h"
#include "core/io/lv-file.h"
#include "core/library/lv-club-events.h"
#include "core/library/lv-library-private.h"

#define MAX_DEPTH 3         /* of folders inside ours; also ends a loop of links */
#define QUIET_SECONDS 30    /* after which a draft counts as finished */
#define ITEMS_PER_COMMIT 50 /* so that a large arrival does not keep a save waiting */
#define STAMP_ATTRIBUTES                                                                           \
  G_FILE_ATTRIBUTE_STANDARD_SIZE                                                                   \
  "," G_FILE_ATTRIBUTE_TIME_MODIFIED "," G_FILE_ATTRIBUTE_TIME_MODIFIED_USEC                       \
  "," G_FILE_ATTRIBUTE_TIME_CHANGED "," G_FILE_ATTRIBUTE_TIME_CHANGED_USEC

struct LvClub
{
  char *folder;
  GHashTable *verified; /* a file's path to the stamp that it had when it matched its name */
  char *stamp;          /* of the folders, as the last exchange began */
  gboolean has_synced;
};

/* One exchange. */
typedef struct
{
  LvClub *club;
  LvLibrary *library;
  LvSyncReport *report;
  GHashTable *held;     /* the id of each revision in the library, to that of its item */
  GHashTable *present;  /* the paths of the files that are not ours to mend */
  GHashTable *arrivals; /* an item's id to an array of its new revisions */
  GHashTable *arrived;  /* their ids */
  GHashTable *torn;     /* the path of each file that does not match its name, to that name's id */
} Exchange;

static void
notice_free (LvClubNotice *self)
{
  g_free (self->message);
  g_free (self);
}

void
lv_sync_report_free (LvSyncReport *self)
{
  g_ptr_array_unref (self->notices);
  g_clear_error (&self->failure);
  g_free (self);
}

LvClub *
lv_club_new (const char *folder)
{
  LvClub *self = g_new0 (LvClub, 1);

  self->folder = g_canonicalize_filename (folder, NULL);
  self->verified = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return self;
}

void
lv_club_free (LvClub *self)
{
  g_free (self->folder);
  g_hash_table_unref (self->verified);
  g_free (self->stamp);
  g_free (self);
}

static char *
dup_stamp (GFileInfo *info)
{
  g_auto (GStrv) attributes = g_strsplit (STAMP_ATTRIBUTES, ",", -1);
  GString *stamp = g_string_new (NULL);

  for (guint i = 0; info != NULL && attributes[i] != NULL; i++)
    {
      g_autofree char *value = g_file_info_get_attribute_as_string (info, attributes[i]);

      g_string_append_printf (stamp, "%s ", value != NULL ? value : "");
    }
  return g_string_free (stamp, FALSE);
}

static char *
dup_folders_stamp (const LvClub *self)
{
  GString *stamps = g_string_new (g_file_test (self->folder, G_FILE_TEST_IS_DIR) ? "" : "missing");

  for (const char *digit = LV_HEX_DIGITS; *digit != '\0'; digit++)
    {
      g_autofree char *path =
          lv_club_folder_dup_hash_folder (self->folder, LV_SUBFOLDER_COMMON, *digit);
      g_autoptr (GFile) hash_folder = g_file_new_for_path (path);
      g_autoptr (GFileInfo) info =
          g_file_query_info (hash_folder, STAMP_ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, NULL);
      g_autofree char *stamp = dup_stamp (info);

      g_string_append_printf (stamps, "%s;", stamp);
    }
  return g_string_free (stamps, FALSE);
}

gboolean
lv_club_has_news (LvClub *self)
{
  g_autofree char *stamp = dup_folders_stamp (self);

  return g_strcmp0 (stamp, self->stamp) != 0;
}

/* Files are compared, not names, so @folder may be a link. */
static gboolean
is_inside (const char *path, const char *folder)
{
  g_autofree char *parent = g_path_get_dirname (path);

  return !g_str_equal (parent, path)
         && (lv_file_is_same (parent, folder) || is_inside (parent, folder));
}

/* As its path is written, or where the links in that lead. */
static gboolean
holds_library (const char *folder, LvLibrary *library)
{
  const char *real = lv_sql_get_real_path (lv_library_get_sql (library));

  return is_inside (lv_library_get_path (library), folder) || is_inside (real, folder);
}

gboolean
lv_club_check_folder (const char *folder, LvLibrary *library, GError **error)
{
  if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    return lv_fail (error, LV_ERROR_IO, 0,
                    _ ("The club folder is not there. If it is on a drive, connect that. Your "
                       "lists are safe, and will be shared when it is back."));
  if (holds_library (folder, library))
    return lv_fail (error, LV_ERROR_INVALID, 0,
                    _ ("Your library is inside that folder, where a sync tool would damage it. "
                       "Choose another folder for the club."));
  return TRUE;
}

/* Reading the folder */

/* Takes @message. */
static void
notice (Exchange *x, LvNoticeKind kind, char *message)
{
  LvClubNotice *added = g_new (LvClubNotice, 1);

  *added = (LvClubNotice){ kind, message };
  g_ptr_array_add (x->report->notices, added);
}

static void
notice_file (Exchange *x, LvNoticeKind kind, const char *path, const char *cause)
{
  g_autofree char *inside = g_filename_display_name (path + strlen (x->club->folder));
  g_autofree char *shown =
      lv_text_clean_line (g_path_skip_root (inside) != NULL ? g_path_skip_root (inside) : inside);

  notice (x, kind,
          g_strdup_printf (C_ ("file and cause", "%s: %s"), shown != NULL ? shown : ".", cause));
}

/* The id that a file's @name claims, or NULL. A sync tool's copies add to the end of the name. */
static char *
dup_claimed_id (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return strspn (lower, LV_HEX_DIGITS) == LV_REVISION_ID_LENGTH
             ? g_strndup (lower, LV_REVISION_ID_LENGTH)
             : NULL;
}

static void
add_arrival (Exchange *x, LvRevision *revision)
{
  GPtrArray *siblings = g_hash_table_lookup (x->arrivals, revision->item);

  if (siblings == NULL)
    {
      siblings = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_revision_unref);
      g_hash_table_insert (x->arrivals, g_strdup (revision->item), siblings);
    }
  g_ptr_array_add (siblings, revision);
  g_hash_table_add (x->arrived, g_strdup (revision->id));
}

static void
read_file (Exchange *x, const char *path, const char *id, GFileInfo *info)
{
  g_autofree char *stamp = dup_stamp (info);
  gboolean wanted = !g_hash_table_contains (x->held, id) && !g_hash_table_contains (x->arrived, id);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *actual = NULL;
  LvRevision *revision;

  if (wanted || g_strcmp0 (stamp, g_hash_table_lookup (x->club->verified, path)) != 0)
    {
      /* Twice the limit leaves room for line ends that git has doubled. */
      bytes = lv_file_read (path, 2 * LV_MAX_REVISION_BYTES, &error);
      if (bytes == NULL)
        {
          notice_file (x, LV_NOTICE_UNREADABLE, path, error->message);
          g_hash_table_add (x->present, g_strdup (path));
          return;
        }
      actual = lv_revision_compute_id (bytes);
      if (!g_str_equal (actual, id))
        {
          g_hash_table_insert (x->torn, g_strdup (path), g_strdup (id));
          return;
        }
      g_hash_table_insert (x->club->verified, g_strdup (path), g_steal_pointer (&stamp));
    }

  g_hash_table_add (x->present, g_strdup (path));
  if (!wanted)
    return;

  revision = lv_revision_read (bytes, &error);
  if (revision != NULL && revision->kind == LV_ITEM_COLLECTION)
    lv_revision_unref (revision);
  else if (revision != NULL)
    add_arrival (x, revision);
  else
    notice_file (x, LV_NOTICE_UNREADABLE, path, error->message);
}

/* A file that is on its way is waited for. If it is one of ours, we do not send it meanwhile. */
static void
wait_for_file (Exchange *x, const char *path, const char *name)
{
  g_autofree char *id = dup_claimed_id (name[0] == '.' ? name + 1 : name);
  g_autoptr (GError) cause = NULL;

  if (id != NULL && g_hash_table_contains (x->held, id))
    {
      if (lv_file_name_get_kind (name) == LV_NAME_PLACEHOLDER)
        g_hash_table_add (x->present,
                          lv_club_folder_dup_path (x->club->folder, LV_SUBFOLDER_COMMON, id));
    }
  else if (!lv_file_name_check_complete (name, &cause))
    notice_file (x, LV_NOTICE_INCOMPLETE, path, cause->message);
}

/* At @depth 0 it is the club's own folder, where only our subfolder and copies of it are entered.
 */
static gboolean
read_folder (Exchange *x, const char *path, guint depth, GError **error)
{
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autoptr (GFileEnumerator) entries = g_file_enumerate_children (
      folder,
      G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE "," STAMP_ATTRIBUTES,
      G_FILE_QUERY_INFO_NONE, NULL, error);
  GFileInfo *info;

  while (entries != NULL && g_file_enumerator_iterate (entries, &info, NULL, NULL, error))
    {
      const char *name = info != NULL ? g_file_info_get_name (info) : NULL;
      g_autoptr (GError) inner = NULL;
      g_autofree char *child = NULL;
      g_autofree char *id = NULL;

      if (name == NULL)
        return TRUE;
      if (lv_file_name_get_kind (name) == LV_NAME_LITTER
          || (depth == 0 && !g_str_has_prefix (name, LV_CLUB_SUBFOLDER)))
        continue;

      child = g_build_filename (path, name, NULL);
      id = dup_claimed_id (name);
      if (lv_file_name_get_kind (name) != LV_NAME_ORDINARY)
        wait_for_file (x, child, name);
      else if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY && depth < MAX_DEPTH)
        {
          if (!read_folder (x, child, depth + 1, &inner))
            notice_file (x, LV_NOTICE_UNREADABLE, child, inner->message);
        }
      else if (g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR && id != NULL)
        read_file (x, child, id, info);
      else
        notice_file (x, LV_NOTICE_STRAY, child,
                     _ ("This is not one of Livret’s revisions, so it was left alone."));
    }
  return FALSE;
}

/* Receiving */

static gboolean
load_held (Exchange *x, GError **error)
{
  g_autoptr (LvStatement) rows = lv_sql_query (
      lv_library_get_sql (x->library), "SELECT id, item FROM revisions WHERE id NOTNULL", "");

  while (lv_statement_next (rows))
    g_hash_table_insert (x->held, g_strdup (lv_statement_get_text (rows, 0)),
                         g_strdup (lv_statement_get_text (rows, 1)));
  return lv_statement_finish (rows, error);
}

static gboolean
parents_are_held (Exchange *x, const LvRevision *revision)
{
  for (guint i = 0; revision->parents[i] != NULL; i++)
    if (g_strcmp0 (g_hash_table_lookup (x->held, revision->parents[i]), revision->item) != 0)
      return FALSE;
  return TRUE;
}

static void
notice_waiting (Exchange *x, const GPtrArray *revisions)
{
  const LvRevision *first = revisions->pdata[0];
  g_autofree char *name = lv_revision_dup_name (first);

  notice (x, LV_NOTICE_WAITING,
          g_strdup_printf (
              LV_N ("“%s”: %u revision is waiting for an earlier one that has not arrived yet.",
                    "“%s”: %u revisions are waiting for an earlier one that has not arrived yet.",
                    revisions->len),
              name != NULL ? name : _ ("Untitled"), revisions->len));
}

/* Takes in those of one item's @revisions whose whole ancestry is there. The others stay in the
 * folder until it is, because without it they could not be told from rivals of their ancestors. */
static gboolean
receive_item (Exchange *x, const char *item, GPtrArray *revisions, GError **error)
{
  g_autoptr (LvItem) known = lv_library_dup_item (x->library, item, NULL);
  guint offered = revisions->len;

  for (guint before = 0; before != revisions->len;)
    {
      before = revisions->len;
      for (guint i = revisions->len; i-- > 0;)
        {
          const LvRevision *revision = revisions->pdata[i];

          if (!parents_are_held (x, revision))
            continue;
          if (!lv_library_insert (x->library, revision, LV_SEALING_SEALED, error))
            return FALSE;
          g_hash_table_insert (x->held, g_strdup (revision->id), g_strdup (item));
          g_ptr_array_remove_index_fast (revisions, i);
        }
    }

  if (revisions->len > 0)
    notice_waiting (x, revisions);
  if (revisions->len == offered)
    return TRUE;

  x->report->received += offered - revisions->len;
  return lv_library_update_item (x->library, item, NULL, error)
         && (known != NULL || lv_library_mark_shared (x->library, item, TRUE, error));
}

static gboolean
receive (Exchange *x, GError **error)
{
  guint n;
  g_autofree gpointer *items = g_hash_table_get_keys_as_array (x->arrivals, &n);

  for (guint start = 0; start < n; start += ITEMS_PER_COMMIT)
    {
      g_autoptr (LvTransaction) transaction = lv_sql_begin (lv_library_get_sql (x->library), error);
      guint committed = x->report->received;
      gboolean done = transaction != NULL;

      for (guint i = start; done && i < MIN (n, start + ITEMS_PER_COMMIT); i++)
        done = receive_item (x, items[i], g_hash_table_lookup (x->arrivals, items[i]), error);
      if (!done || !lv_library_commit (x->library, transaction, error))
        {
          x->report->received = committed;
          return FALSE;
        }
    }
  return TRUE;
}

/* Livret 0.1 may have recorded as conflicts what can be merged unit by unit. */
static gboolean
merge_old_conflicts (Exchange *x, GError **error)
{
  g_auto (GStrv) ids = x->club->has_synced ? NULL : lv_library_find_conflicts (x->library, NULL);
  g_autoptr (LvTransaction) transaction = NULL;

  x->club->has_synced = TRUE;
  if (ids == NULL || ids[0] == NULL)
    return TRUE;

  transaction = lv_sql_begin (lv_library_get_sql (x->library), error);
  for (guint i = 0; transaction != NULL && ids[i] != NULL; i++)
    if (!lv_library_update_item (x->library, ids[i], NULL, error))
      return FALSE;

  return transaction != NULL && lv_library_commit (x->library, transaction, error);
}

/* Sending */

static gboolean
is_present (Exchange *x, const char *id)
{
  g_autofree char *common = lv_club_folder_dup_path (x->club->folder, LV_SUBFOLDER_COMMON, id);
  g_autofree char *own = lv_club_folder_dup_path (x->club->folder, LV_SUBFOLDER_OWN, id);

  return g_hash_table_contains (x->present, common) || g_hash_table_contains (x->present, own);
}

/* @unsent has the items with a damaged revision. What follows that would wait for it for ever. */
static gboolean
send_revision (Exchange *x, const char *id, GHashTable *unsent, GError **error)
{
  char *item = g_hash_table_lookup (x->held, id);
  g_autoptr (LvRevision) revision = NULL;
  g_autoptr (GError) cause = NULL;

  if (is_present (x, id) || (item != NULL && g_hash_table_contains (unsent, item)))
    return TRUE;

  revision = lv_library_load (x->library, id, &cause);
  if (item != NULL && g_error_matches (cause, LV_ERROR, LV_ERROR_MALFORMED))
    {
      g_autofree char *shown = lv_text_clean_line (id);

      g_hash_table_add (unsent, item);
      notice (x, LV_NOTICE_UNSENT,
              g_strdup_printf (C_ ("file and cause", "%s: %s"), shown, cause->message));
      return TRUE;
    }
  if (revision == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }

  if (!lv_club_folder_write (x->club->folder, revision, &cause))
    return lv_fail (
        error, LV_ERROR_IO, 0,
        _ ("Your changes are safe here, but could not be written to the club folder. %s"),
        cause->message);

  x->report->sent++;
  return TRUE;
}

static gboolean
send_all (Exchange *x, LvSend send, GError **error)
{
  LvSql *sql = lv_library_get_sql (x->library);
  g_autoptr (GHashTable) unsent = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (LvStatement) drafts = NULL;
  g_autoptr (LvStatement) rows = NULL;
  g_auto (GStrv) ids = NULL;

  lv_club_folder_fix_permissions (x->club->folder);

  /* Sealing comes first: once a revision may have left, no quick edit may replace it. */
  if (!lv_sql_run (sql, error,
                   "UPDATE revisions SET drafted = NULL WHERE drafted IS NOT NULL AND abs (?1 - "
                   "drafted) >= ?2"
                   " AND (?3 OR (SELECT shared FROM items WHERE items.id = item))",
                   "xii", lv_library_get_time (x->library),
                   send == LV_SEND_QUIET ? QUIET_SECONDS : 0, send == LV_SEND_ALL))
    return FALSE;

  drafts = lv_sql_query (sql,
                         "SELECT 1 FROM revisions WHERE drafted IS NOT NULL"
                         " AND (SELECT shared FROM items WHERE items.id = item) LIMIT 1",
                         "");
  x->report->has_drafts = lv_statement_next (drafts);
  g_clear_pointer (&drafts, lv_statement_free);

  rows = lv_sql_query (sql,
                       "SELECT revisions.id FROM items JOIN revisions ON item = items.id"
                       " WHERE (? OR shared) AND kind != ? AND drafted IS NULL ORDER BY depth",
                       "ii", send == LV_SEND_ALL, LV_ITEM_COLLECTION);
  ids = lv_library_collect (rows, error);
  for (guint i = 0; ids != NULL && ids[i] != NULL; i++)
    if (!send_revision (x, ids[i], unsent, error))
      return FALSE;
  return ids != NULL;
}

/* A torn file matters only while we have no whole copy of its revision. */
static void
notice_torn (Exchange *x)
{
  GHashTableIter iter;
  gpointer path, id;

  g_hash_table_iter_init (&iter, x->torn);
  while (g_hash_table_iter_next (&iter, &path, &id))
    if (!g_hash_table_contains (x->held, id) && !g_hash_table_contains (x->arrived, id))
      notice_file (x, LV_NOTICE_INCOMPLETE, path,
                   _ ("It is half copied or damaged. It will be read once it is whole, and any "
                      "member who has it mends it by syncing."));
}

static int
compare_notices (gconstpointer a, gconstpointer b)
{
  const LvClubNotice *x = *(LvClubNotice *const *) a;
  const LvClubNotice *y = *(LvClubNotice *const *) b;

  return x->kind != y->kind ? (int) x->kind - (int) y->kind : strcmp (x->message, y->message);
}

LvSyncReport *
lv_club_sync (LvClub *self, LvLibrary *library, LvSend send)
{
  LvSyncReport *report = g_new0 (LvSyncReport, 1);
  g_autoptr (GHashTable) held = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) present = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) arrivals =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) arrived = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) torn = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  Exchange x = { self, library, report, held, present, arrivals, arrived, torn };
  GError **error = &report->failure;

  report->notices = g_ptr_array_new_with_free_func ((GDestroyNotify) notice_free);
  g_free (self->stamp);
  self->stamp = dup_folders_stamp (self);

  if (lv_club_check_folder (self->folder, library, error) && load_held (&x, error)
      && read_folder (&x, self->folder, lv_club_folder_is_subfolder (self->folder) ? 1 : 0, error)
      && receive (&x, error) && merge_old_conflicts (&x, error))
    {
      lv_club_events_follow (library);
      send_all (&x, send, error);
    }

  report->met_damage = lv_library_take_damage (library);
  notice_torn (&x);
  g_ptr_array_sort (report->notices, compare_notices);
  return report;
}

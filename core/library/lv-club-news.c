#include "core/library/lv-club-news.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/library/lv-library-private.h"

#define MAX_REVISIONS 60
#define READ_KEY "news-read" /* the id of the last revision that was there to be read */

typedef enum
{
  DEED_ADDED,
  DEED_CHANGED,
  DEED_BINNED,
  DEED_RESTORED,
  N_DEEDS,
} Deed;

static const char *const sentences[][N_DEEDS] = {
  /* Translators: in these sentences, a member's name and then that of a list, pack or event. */
  [LV_ITEM_LIST] = { N_ ("%s added “%s”"), N_ ("%s changed “%s”"), N_ ("%s moved “%s” to the bin"), N_ ("%s restored “%s”") },
  [LV_ITEM_PACK] = { N_ ("%s shared the rule pack “%s”"), N_ ("%s changed the rule pack “%s”"), N_ ("%s withdrew “%s”"), N_ ("%s restored “%s”") },
  [LV_ITEM_EVENT] = { N_ ("%s shared the event “%s”"), N_ ("%s amended the event “%s”"), N_ ("%s withdrew “%s”"), N_ ("%s restored “%s”") },
  [LV_ITEM_TEMPLATE] = { N_ ("%s shared the template “%s”"), N_ ("%s changed “%s”"), N_ ("%s withdrew “%s”"), N_ ("%s restored “%s”") },
};

static void
news_free (LvNews *self)
{
  lv_revision_unref (self->revision);
  g_free (self->text);
  g_free (self);
}

static Deed
find_deed (LvLibrary *library, const LvRevision *revision)
{
  if (revision->deleted)
    return DEED_BINNED;
  if (revision->parents[0] == NULL)
    return DEED_ADDED;

  g_autoptr (LvRevision) parent = lv_library_load (library, revision->parents[0], NULL);

  return parent != NULL && parent->deleted ? DEED_RESTORED : DEED_CHANGED;
}

static char *
describe (const LvRevision *revision, Deed deed)
{
  g_autofree char *name = lv_revision_dup_name (revision);
  g_autofree char *shown = lv_text_abridge (name != NULL ? name : _ ("Untitled"));
  g_autofree char *author = lv_text_abridge (revision->author);

  return g_strdup_printf (_ (sentences[lv_revision_get_listed_kind (revision)][deed]), author, shown);
}

/* The earlier entry that @revision belongs with, or NULL. */
static LvNews *
find_run (GHashTable *runs, const LvRevision *revision, Deed deed, gboolean unread)
{
  LvNews *news = g_hash_table_lookup (runs, revision->item);

  return news != NULL && deed <= DEED_CHANGED && news->unread == unread
                 && g_str_equal (news->revision->author, revision->author) ? news : NULL;
}

static GPtrArray *
list_news (LvLibrary *library, gboolean with_read)
{
  GPtrArray *all = g_ptr_array_new_with_free_func ((GDestroyNotify) news_free);
  g_autoptr (GHashTable) runs = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *member = lv_library_dup_setting (library, LV_SETTING_MEMBER);
  g_autofree char *account = lv_library_dup_account_name ();
  g_autofree char *last_read = lv_library_dup_note (library, READ_KEY, "");
  g_autoptr (LvStatement) rows = lv_sql_query (
      lv_library_get_sql (library),
      "SELECT revisions.id, bytes FROM revisions CROSS JOIN items ON items.id = item"
      " WHERE shared AND drafted IS NULL ORDER BY revisions.rowid DESC LIMIT ?", "i", MAX_REVISIONS);
  gboolean unread = TRUE;

  while (lv_statement_next (rows))
    {
      unread = unread && g_strcmp0 (lv_statement_get_text (rows, 0), last_read) != 0;
      if (!unread && !with_read)
        break;

      g_autoptr (LvRevision) revision = lv_library_read_row (library, rows, NULL);

      if (revision == NULL || lv_revision_is_merge (revision) || g_str_equal (revision->author, member)
          || g_str_equal (revision->author, account))
        continue;

      Deed deed = find_deed (library, revision);
      LvNews *news = find_run (runs, revision, deed, unread);

      if (news == NULL)
        {
          news = g_new (LvNews, 1);
          *news = (LvNews){ lv_revision_ref (revision), NULL, unread };
          g_ptr_array_add (all, news);
        }

      g_free (news->text);
      news->text = describe (news->revision, deed);
      if (deed == DEED_CHANGED)
        g_hash_table_replace (runs, (char *) news->revision->item, news);
      else
        g_hash_table_remove (runs, revision->item);
    }

  return all;
}

GPtrArray *
lv_club_list_news (LvLibrary *library)
{
  return list_news (library, TRUE);
}

guint
lv_club_count_unread_news (LvLibrary *library)
{
  g_autoptr (GPtrArray) news = list_news (library, FALSE);

  return news->len;
}

gboolean
lv_club_mark_news_read (LvLibrary *library, GError **error)
{
  LvSql *sql = lv_library_get_sql (library);
  g_autoptr (LvTransaction) transaction = lv_sql_begin (sql, error);

  return transaction != NULL
         && lv_sql_run (sql, error,
                        "REPLACE INTO settings SELECT ?, revisions.id FROM revisions CROSS JOIN items ON items.id = item"
                        " WHERE shared AND drafted IS NULL ORDER BY revisions.rowid DESC LIMIT 1", "s", READ_KEY)
         && lv_library_commit (library, transaction, error);
}

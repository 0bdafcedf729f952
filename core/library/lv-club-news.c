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
} Deed;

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

  LvItemKind kind = lv_revision_get_listed_kind (revision);
  gboolean is_new = deed == DEED_ADDED;

  if (deed == DEED_RESTORED)
    /* Translators: in these sentences, a member's name and then that of a list, pack or event. */
    return g_strdup_printf (_ ("%s restored “%s”"), author, shown);
  if (deed == DEED_BINNED)
    return g_strdup_printf (kind == LV_ITEM_LIST ? _ ("%s moved “%s” to the bin")
                                                 : _ ("%s withdrew “%s”"),
                            author, shown);
  if (kind == LV_ITEM_PACK)
    return g_strdup_printf (is_new ? _ ("%s shared the rule pack “%s”")
                                   : _ ("%s changed the rule pack “%s”"),
                            author, shown);
  if (kind == LV_ITEM_EVENT)
    return g_strdup_printf (
        is_new ? _ ("%s shared the event “%s”") : _ ("%s amended the event “%s”"), author, shown);
  if (kind == LV_ITEM_TEMPLATE)
    return g_strdup_printf (_ ("%s shared the template “%s”"), author, shown);
  return g_strdup_printf (is_new ? _ ("%s added “%s”") : _ ("%s changed “%s”"), author, shown);
}

/* The earlier entry that @revision belongs with, or NULL. */
static LvNews *
find_run (GHashTable *runs, const LvRevision *revision, Deed deed, gboolean unread)
{
  LvNews *news = g_hash_table_lookup (runs, revision->item);

  return news != NULL && deed <= DEED_CHANGED && news->unread == unread
                 && g_str_equal (news->revision->author, revision->author)
             ? news
             : NULL;
}

static GPtrArray *
list_news (LvLibrary *library, gboolean with_read)
{
  GPtrArray *all = g_ptr_array_new_with_free_func ((GDestroyNotify) news_free);
  g_autoptr (GHashTable) runs = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *member = lv_library_dup_setting (library, LV_SETTING_MEMBER);
  g_autofree char *account = lv_library_dup_account_name ();
  g_autofree char *last_read = lv_library_dup_note (library, READ_KEY, "");
  g_autoptr (LvStatement) rows =
      lv_sql_query (lv_library_get_sql (library),
                    "SELECT revisions.id, bytes FROM revisions CROSS JOIN items ON items.id = item"
                    " WHERE shared AND drafted IS NULL ORDER BY revisions.rowid DESC LIMIT ?",
                    "i", MAX_REVISIONS);
  gboolean unread = TRUE;

  while (lv_statement_next (rows))
    {
      unread = unread && g_strcmp0 (lv_statement_get_text (rows, 0), last_read) != 0;
      if (!unread && !with_read)
        break;

      g_autoptr (LvRevision) revision = lv_library_read_row (library, rows, NULL);

      if (revision == NULL || lv_revision_is_merge (revision)
          || g_str_equal (revision->author, member) || g_str_equal (revision->author, account))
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
                        "REPLACE INTO settings SELECT ?, revisions.id FROM revisions CROSS JOIN "
                        "items ON items.id = item"
                        " WHERE shared AND drafted IS NULL ORDER BY revisions.rowid DESC LIMIT 1",
                        "s", READ_KEY)
         && lv_library_commit (library, transaction, error);
}

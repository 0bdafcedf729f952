/* Finding items. Words are folded and split here, the same way for lists and for queries, so SQLite
 * sees only plain words and nothing that a user types can be taken for its query syntax. */

#include "core/library/lv-library-private.h"

#include "core/engine/base/lv-text.h"

/* Folding takes off accents, but leaves letters such as ł, ø and æ, which people type as l, o, ae.
 */
static char *
dup_plain (const char *text)
{
  g_autofree char *folded = lv_text_fold (text);
  GString *plain = g_string_new (NULL);

  for (const char *p = folded; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      g_autofree char *letter = c > 0x7f && g_unichar_get_script (c) == G_UNICODE_SCRIPT_LATIN
                                    ? g_utf8_substring (p, 0, 1)
                                    : NULL;
      g_autofree char *ascii = letter != NULL ? g_str_to_ascii (letter, "C") : NULL;

      if (ascii != NULL && g_ascii_isalpha (ascii[0]))
        g_string_append (plain, ascii);
      else
        g_string_append_unichar (plain, c);
    }
  return g_string_free (plain, FALSE);
}

/* Appends each word of @text, which may be NULL, between @before and @after. */
static void
append_words (GString *words, const char *text, const char *before, const char *after)
{
  g_autofree char *clean = text != NULL ? lv_text_clean_line (text) : NULL;
  g_autofree char *folded = clean != NULL ? dup_plain (clean) : NULL;
  const char *p = folded;

  while (p != NULL && *p != '\0')
    {
      const char *start = p;

      while (g_unichar_isalnum (g_utf8_get_char (p)) || g_unichar_ismark (g_utf8_get_char (p)))
        p = g_utf8_next_char (p);
      if (p > start)
        g_string_append_printf (words, "%s%.*s%s", before, (int) (p - start), start, after);
      else
        p = g_utf8_next_char (p);
    }
}

static void
index_text (GString *words, const char *text)
{
  append_words (words, text, "", " ");
}

static void
index_roster (GString *words, const LvRoster *roster)
{
  index_text (words, roster->name);
  index_text (words, roster->player);
  index_text (words, roster->commander);
  index_text (words, roster->army);

  for (guint d = 0; d < roster->n_divisions; d++)
    {
      const LvDivision *division = roster->divisions[d];

      index_text (words, division->name);
      index_text (words, division->general);
      for (guint u = 0; u < division->n_units; u++)
        {
          index_text (words, division->units[u]->name);
          index_text (words, division->units[u]->brigade);
          index_text (words, division->units[u]->note);
        }
    }
}

gboolean
lv_library_index (LvLibrary *self, gint64 row, const LvRevision *revision, GError **error)
{
  g_autoptr (GString) words = g_string_new (NULL);

  if (revision->roster != NULL)
    index_roster (words, revision->roster);
  index_text (words, revision->owner);
  for (guint i = 0; revision->tags[i] != NULL; i++)
    index_text (words, revision->tags[i]);

  return lv_sql_run (lv_library_get_sql (self), error,
                     "REPLACE INTO search (rowid, words) VALUES (?, ?)", "xs", row, words->str);
}

#define FIND                                                                                       \
  "SELECT id FROM items INDEXED BY items_in_order WHERE kind = ?1 AND in_bin = ?2 AND shared >= "  \
  "?4"
#define IN_ORDER " ORDER BY in_conflict DESC, sort_key, id LIMIT ?3"

/* The owner is in no column, so lists are read until there are enough. */
static GStrv
collect_mine (LvLibrary *self, LvStatement *rows, guint limit, GError **error)
{
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  for (guint n = 0; (limit == 0 || n < limit) && lv_statement_next (rows);)
    {
      g_autoptr (LvItem) item = lv_library_dup_item (self, lv_statement_get_text (rows, 0), error);

      if (item == NULL)
        return NULL;
      if (lv_library_is_mine (self, item))
        {
          g_strv_builder_add (ids, item->id);
          n++;
        }
    }

  return lv_statement_finish (rows, error) ? g_strv_builder_end (ids) : NULL;
}

GStrv
lv_library_find (LvLibrary *self, const LvQuery *query, GError **error)
{
  LvSql *sql = lv_library_get_sql (self);
  g_autoptr (GString) match = g_string_new (NULL);
  g_autoptr (LvStatement) rows = NULL;
  gint64 limit = query->limit > 0 && query->whose != LV_WHOSE_MINE ? (gint64) query->limit : -1;
  gboolean only_shared = query->whose == LV_WHOSE_CLUBS;

  append_words (match, query->words, "\"", "\"* ");
  if (match->len == 0)
    rows =
        lv_sql_query (sql, FIND IN_ORDER, "iixi", query->kind, query->in_bin, limit, only_shared);
  else
    rows = lv_sql_query (
        sql, FIND " AND +number IN (SELECT rowid FROM search WHERE search MATCH ?5)" IN_ORDER,
        "iixis", query->kind, query->in_bin, limit, only_shared, match->str);

  return query->whose == LV_WHOSE_MINE ? collect_mine (self, rows, query->limit, error)
                                       : lv_library_collect (rows, error);
}

GStrv
lv_library_find_conflicts (LvLibrary *self, GError **error)
{
  g_autoptr (LvStatement) rows =
      lv_sql_query (lv_library_get_sql (self),
                    "SELECT id FROM items WHERE in_conflict ORDER BY sort_key, id", "");

  return lv_library_collect (rows, error);
}

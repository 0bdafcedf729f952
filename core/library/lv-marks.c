/* A mark is a setting, such as "printed:ID". The library's format thus stays 1, and every version
 * of Livret carries marks through a backup. */

#include "core/library/lv-marks.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/library/lv-library-private.h"

#define NAME_KEY "name:"

static const char *const output_keys[] = {
  [LV_OUTPUT_EXPORTED] = "exported:",
  [LV_OUTPUT_PRINTED] = "printed:",
};

static char *
dup_mark (LvLibrary *self, const char *key, const char *id)
{
  g_autofree char *value = lv_library_dup_note (self, key, id);

  return value != NULL ? lv_text_clean_line (value) : NULL;
}

static gint64
get_time (LvLibrary *self, LvOutput output, const char *id)
{
  g_autofree char *text = dup_mark (self, output_keys[output], id);

  return text != NULL ? g_ascii_strtoll (text, NULL, 10) : 0;
}

LvMarks *
lv_library_dup_marks (LvLibrary *self, const LvRevision *revision)
{
  LvMarks *marks = g_new (LvMarks, 1);

  *marks = (LvMarks){ dup_mark (self, NAME_KEY, revision->id),
                      get_time (self, LV_OUTPUT_EXPORTED, revision->id),
                      get_time (self, LV_OUTPUT_PRINTED, revision->id) };
  return marks;
}

void
lv_marks_free (LvMarks *self)
{
  g_free (self->name);
  g_free (self);
}

char *
lv_marks_dup_text (const LvMarks *self)
{
  const char *words[4] = { NULL };
  guint n = 0;

  if (self->name != NULL)
    words[n++] = self->name;
  if (self->exported != 0)
    words[n++] = C_ ("revision", "Exported");
  if (self->printed != 0)
    words[n++] = C_ ("revision", "Printed");
  return n > 0 ? g_strjoinv (" · ", (GStrv) words) : NULL;
}

/* A NULL @value is stored too, so that restoring a backup does not bring the old one back. */
static gboolean
set_mark (LvLibrary *self, const char *key, const char *id, const char *value, GError **error)
{
  LvSql *sql = lv_library_get_sql (self);

  return lv_sql_run (sql, error, "UPDATE revisions SET drafted = NULL WHERE id = ?", "s", id)
         && lv_library_set_note (self, key, id, value, error);
}

gboolean
lv_library_name_revision (LvLibrary *self, const LvRevision *revision, const char *name,
                          GError **error)
{
  g_autofree char *clean = lv_text_clean_line (name);
  g_autoptr (LvTransaction) transaction = lv_sql_begin (lv_library_get_sql (self), error);

  if (clean != NULL && g_strstrip (clean)[0] == '\0')
    g_clear_pointer (&clean, g_free);
  return transaction != NULL && set_mark (self, NAME_KEY, revision->id, clean, error)
         && lv_library_commit (self, transaction, error);
}

gboolean
lv_library_mark_output (LvLibrary *self, const char *id, const LvRoster *roster, LvOutput output,
                        GError **error)
{
  g_autofree char *now = g_strdup_printf ("%" G_GINT64_FORMAT, lv_library_get_time (self));
  g_autoptr (LvTransaction) transaction = lv_sql_begin (lv_library_get_sql (self), error);
  g_autoptr (GPtrArray) history =
      transaction != NULL ? lv_library_list_history (self, id, error) : NULL;

  if (history == NULL)
    return FALSE;

  for (guint i = 0; i < history->len; i++)
    {
      const LvRevision *revision = history->pdata[i];

      if (lv_rosters_agree (revision->roster, roster))
        return set_mark (self, output_keys[output], revision->id, now, error)
               && lv_library_commit (self, transaction, error);
    }
  return lv_fail (error, LV_ERROR_INVALID, 0, _ ("That version of the list was not saved."));
}

gboolean
lv_library_move_marks (LvLibrary *self, const char *from, const char *to, GError **error)
{
  return g_str_equal (from, to)
         || lv_sql_run (lv_library_get_sql (self), error,
                        "UPDATE OR IGNORE settings SET key = replace (key, ?1, ?2)"
                        " WHERE key GLOB '*:' || ?1",
                        "ss", from, to);
}

#include "core/library/lv-templates.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/model/lv-edit.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/library/lv-library-private.h"

static void
template_free (LvTemplate *self)
{
  g_free (self->id);
  lv_roster_unref (self->roster);
  g_free (self);
}

/* A list of that Division alone. An allied Division becomes a template of its own army. */
static LvRoster *
wrap_division (const LvRoster *roster, const LvDivision *division, const char *name)
{
  g_autoptr (LvDivision) own = NULL;
  LvDivision draft = *division;

  draft.army = NULL;
  own = lv_division_new (&draft);
  return lv_roster_new (&(LvRoster){ .game = roster->game,
                                     .pack = roster->pack,
                                     .limit = roster->limit,
                                     .army = division->army != NULL ? division->army : roster->army,
                                     .name = name,
                                     .divisions = &own,
                                     .n_divisions = 1 });
}

gboolean
lv_library_keep_template (LvLibrary *self, const LvRoster *roster, guint index, const char *name,
                          GError **error)
{
  LvSql *sql = lv_library_get_sql (self);
  g_autoptr (LvRoster) alone = wrap_division (roster, roster->divisions[index], name);
  g_autoptr (GBytes) bytes = lv_roster_xml_write (alone);
  g_autofree char *id = lv_revision_compute_id (bytes);
  g_autoptr (LvTransaction) transaction = lv_sql_begin (sql, error);

  return transaction != NULL
         && lv_sql_run (sql, error, "REPLACE INTO templates VALUES (?, ?)", "sb", id, bytes)
         && lv_library_commit (self, transaction, error);
}

static int
compare_templates (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (lv_label_get_list_name ((*(LvTemplate *const *) a)->roster),
                         lv_label_get_list_name ((*(LvTemplate *const *) b)->roster));
}

GPtrArray *
lv_library_list_templates (LvLibrary *self, const LvRoster *roster, GError **error)
{
  g_autoptr (GPtrArray) templates = g_ptr_array_new_with_free_func ((GDestroyNotify) template_free);
  g_autoptr (LvStatement) rows =
      lv_sql_query (lv_library_get_sql (self), "SELECT id, roster FROM templates", "");

  while (lv_statement_next (rows))
    {
      g_autoptr (GBytes) bytes = lv_statement_dup_bytes (rows, 1);
      g_autoptr (LvRoster) alone = lv_roster_xml_read (bytes, NULL);
      LvTemplate *template;

      if (alone == NULL || alone->n_divisions != 1)
        {
          lv_library_fail_damaged (self, _ ("The library is damaged: a template cannot be read."),
                                   error);
          return NULL;
        }
      if (roster != NULL
          && !(g_str_equal (alone->game, roster->game) && g_str_equal (alone->army, roster->army)))
        continue;

      template = g_new (LvTemplate, 1);
      *template =
          (LvTemplate){ g_strdup (lv_statement_get_text (rows, 0)), g_steal_pointer (&alone) };
      g_ptr_array_add (templates, template);
    }

  g_ptr_array_sort (templates, compare_templates);
  return lv_statement_finish (rows, error) ? g_steal_pointer (&templates) : NULL;
}

gboolean
lv_library_remove_template (LvLibrary *self, const char *id, GError **error)
{
  LvSql *sql = lv_library_get_sql (self);
  g_autoptr (LvTransaction) transaction = lv_sql_begin (sql, error);

  return transaction != NULL
         && lv_sql_run (sql, error, "DELETE FROM templates WHERE id = ?", "s", id)
         && lv_library_commit (self, transaction, error);
}

LvRoster *
lv_template_insert (const LvTemplate *self, const LvRoster *roster)
{
  g_autoptr (LvDivision) division = lv_division_duplicate (self->roster->divisions[0]);

  return lv_roster_insert_division (roster, roster->n_divisions, division);
}

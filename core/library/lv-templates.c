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
  g_free (self->shared_by);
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
                                     .scenario = roster->scenario,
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

static void
add_if_wanted (GPtrArray *templates, const LvRoster *roster, const char *id, const LvRoster *alone,
               const char *shared_by)
{
  if (roster != NULL
      && !(g_str_equal (alone->game, roster->game) && g_str_equal (alone->army, roster->army)))
    return;

  LvTemplate *template = g_new (LvTemplate, 1);

  *template = (LvTemplate){ g_strdup (id), lv_roster_ref (alone), g_strdup (shared_by) };
  g_ptr_array_add (templates, template);
}

static gboolean
add_shared (LvLibrary *self, GPtrArray *templates, const LvRoster *roster, GError **error)
{
  g_auto (GStrv) ids = lv_library_find (self, &(LvQuery){ LV_ITEM_TEMPLATE }, error);

  for (guint i = 0; ids != NULL && ids[i] != NULL; i++)
    {
      g_autoptr (LvItem) item = lv_library_dup_item (self, ids[i], error);

      if (item == NULL)
        return FALSE;
      add_if_wanted (templates, roster, item->id, item->current->roster,
                     item->current->owner != NULL ? item->current->owner : _ ("A member"));
    }

  return ids != NULL;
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

      if (alone == NULL || alone->n_divisions != 1)
        {
          lv_library_fail_damaged (self, _ ("The library is damaged: a template cannot be read."),
                                   error);
          return NULL;
        }
      add_if_wanted (templates, roster, lv_statement_get_text (rows, 0), alone, NULL);
    }

  if (!add_shared (self, templates, roster, error))
    return NULL;

  g_ptr_array_sort (templates, compare_templates);
  return lv_statement_finish (rows, error) ? g_steal_pointer (&templates) : NULL;
}

gboolean
lv_library_remove_template (LvLibrary *self, const char *id, GError **error)
{
  if (g_str_has_prefix (id, LV_TEMPLATE_PREFIX))
    return lv_library_delete (self, id, error);

  LvSql *sql = lv_library_get_sql (self);
  g_autoptr (LvTransaction) transaction = lv_sql_begin (sql, error);

  return transaction != NULL
         && lv_sql_run (sql, error, "DELETE FROM templates WHERE id = ?", "s", id)
         && lv_library_commit (self, transaction, error);
}

gboolean
lv_library_share_template (LvLibrary *self, const LvTemplate *template, GError **error)
{
  g_autofree char *id = g_strconcat (LV_TEMPLATE_PREFIX, template->id, NULL);
  g_autofree char *member = lv_library_dup_setting (self, LV_SETTING_MEMBER);
  g_autoptr (LvTransaction) transaction = lv_sql_begin (lv_library_get_sql (self), error);

  g_return_val_if_fail (template->shared_by == NULL, FALSE);

  return transaction != NULL
         && lv_library_share_draft (
             self, (LvRevision){ .item = id, .owner = member, .roster = template->roster }, NULL,
             error)
         && lv_library_remove_template (self, template->id, error)
         && lv_library_commit (self, transaction, error);
}

LvRoster *
lv_template_insert (const LvTemplate *self, const LvRoster *roster)
{
  g_autoptr (LvDivision) division = lv_division_duplicate (self->roster->divisions[0]);

  return lv_roster_insert_division (roster, roster->n_divisions, division);
}

#include "core/library/lv-library-private.h"

/* Whose a list is. */

gboolean
lv_library_is_mine (LvLibrary *self, const LvItem *item)
{
  const char *owner = item->current->owner;

  if (!item->shared || owner == NULL)
    return TRUE;

  g_autofree char *member = lv_library_dup_setting (self, LV_SETTING_MEMBER);

  return g_str_equal (owner, member);
}

/* Two members may well have one login, so a list that the club has under it stays as it is. */
gboolean
lv_library_adopt_lists (LvLibrary *self, const char *old_name, GError **error)
{
  g_autofree char *member = lv_library_dup_setting (self, LV_SETTING_MEMBER);
  g_autofree char *account = lv_library_dup_account_name ();
  g_autofree char *folder = lv_library_dup_setting (self, LV_SETTING_CLUB_FOLDER);
  gboolean only_private = folder != NULL && g_str_equal (old_name, account);

  if (g_str_equal (old_name, member))
    return TRUE;

  g_autoptr (LvTransaction) transaction = lv_sql_begin (lv_library_get_sql (self), error);
  g_auto (GStrv) ids =
      transaction != NULL
          ? lv_library_find (self, &(LvQuery){ LV_ITEM_LIST, .words = old_name }, error)
          : NULL;

  for (guint i = 0; ids != NULL && ids[i] != NULL; i++)
    {
      g_autoptr (LvItem) item = lv_library_dup_item (self, ids[i], error);

      if (item == NULL)
        return FALSE;
      if (g_strcmp0 (item->current->owner, old_name) == 0 && !(only_private && item->shared)
          && !lv_library_label (self, item->id, member, item->current->tags, error))
        return FALSE;
    }

  return ids != NULL && lv_library_commit (self, transaction, error);
}

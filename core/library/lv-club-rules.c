#include "core/library/lv-club-rules.h"

#include "core/engine/rules/lv-check.h"
#include "core/library/lv-library-private.h"
#include "core/packs/lv-pack-diff.h"
#include "core/packs/lv-pack-stamp.h"

#define CHOSEN_TAG "club-rules"
#define SEEN_KEY "rules-seen:" /* a hash of the file that the member was last offered */

static void
rules_clear (gpointer data)
{
  LvClubRules *self = data;

  lv_revision_unref (self->revision);
  lv_pack_install_unref (self->install);
}

LvClubRules *
lv_club_rules_ref (LvClubRules *self)
{
  return g_rc_box_acquire (self);
}

void
lv_club_rules_unref (LvClubRules *self)
{
  g_rc_box_release_full (self, rules_clear);
}

/* NULL if the pack is withdrawn or cannot be used. */
static LvClubRules *
load (LvLibrary *library, LvPackStore *packs, const char *id)
{
  g_autoptr (LvItem) item = lv_library_dup_item (library, id, NULL);
  LvPackInstall *install = item != NULL && !item->in_bin
                               ? lv_pack_install_new (packs, item->current->content, NULL)
                               : NULL;

  if (install == NULL)
    return NULL;

  g_autofree char *member = lv_library_dup_setting (library, LV_SETTING_MEMBER);
  g_autofree char *seen = lv_library_dup_note (library, SEEN_KEY, id);
  g_autofree char *hash = lv_revision_compute_id (item->current->content);
  LvClubRules *self = g_rc_box_new (LvClubRules);

  *self = (LvClubRules){ lv_revision_ref (item->current), install };
  /* A member who goes on editing the pack that they shared is ahead of the club, not behind. */
  self->is_news =
      install->kind != LV_INSTALL_NOTHING && g_strcmp0 (seen, hash) != 0
      && !(install->installed != NULL && g_strcmp0 (item->current->author, member) == 0);
  return self;
}

/* The oldest first, by a date that all members see alike. */
static GPtrArray *
load_all (LvLibrary *library, LvPackStore *packs)
{
  GPtrArray *all = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_club_rules_unref);
  g_autoptr (LvStatement) rows = lv_sql_query (
      lv_library_get_sql (library),
      "SELECT id FROM items WHERE kind = ? AND in_bin = 0"
      " ORDER BY (SELECT min (time) FROM revisions WHERE item = items.id AND depth = 0), id",
      "i", LV_ITEM_PACK);
  g_auto (GStrv) ids = lv_library_collect (rows, NULL);

  for (guint i = 0; ids != NULL && ids[i] != NULL; i++)
    {
      LvClubRules *rules = load (library, packs, ids[i]);

      if (rules != NULL)
        g_ptr_array_add (all, rules);
    }

  return all;
}

static gboolean
is_chosen (const LvClubRules *self)
{
  return g_strv_contains (self->revision->tags, CHOSEN_TAG);
}

static gboolean
have_same_game (gconstpointer a, gconstpointer b)
{
  return g_str_equal (((const LvClubRules *) a)->install->pack->game,
                      ((const LvClubRules *) b)->install->pack->game);
}

GPtrArray *
lv_club_list_rules (LvLibrary *library, LvPackStore *packs)
{
  g_autoptr (GPtrArray) all = load_all (library, packs);
  GPtrArray *standing = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_club_rules_unref);

  for (int chosen = TRUE; chosen >= FALSE; chosen--)
    for (guint i = 0; i < all->len; i++)
      if (is_chosen (all->pdata[i]) == chosen
          && !g_ptr_array_find_with_equal_func (standing, all->pdata[i], have_same_game, NULL))
        g_ptr_array_add (standing, lv_club_rules_ref (all->pdata[i]));

  return standing;
}

char *
lv_club_dup_rules_stamp (LvLibrary *library)
{
  g_autoptr (LvStatement) row =
      lv_sql_query (lv_library_get_sql (library),
                    "SELECT group_concat (revision || coalesce (value, '')) FROM items LEFT JOIN "
                    "settings ON key = ? || id WHERE kind = ?",
                    "si", SEEN_KEY, LV_ITEM_PACK);

  return lv_statement_next (row) ? g_strdup (lv_statement_get_text (row, 0)) : NULL;
}

gboolean
lv_club_choose_rules (LvLibrary *library, LvPackStore *packs, const char *id, GError **error)
{
  g_autoptr (LvTransaction) transaction = lv_sql_begin (lv_library_get_sql (library), error);
  g_autoptr (GPtrArray) all = load_all (library, packs);
  g_autoptr (LvClubRules) chosen = load (library, packs, id);

  for (guint i = 0; transaction != NULL && chosen != NULL && i < all->len; i++)
    {
      const LvRevision *revision = ((const LvClubRules *) all->pdata[i])->revision;
      const char *tags[] = { g_str_equal (revision->item, id) ? CHOSEN_TAG : NULL, NULL };

      if (have_same_game (all->pdata[i], chosen)
          && !lv_library_label (library, revision->item, revision->owner, tags, error))
        return FALSE;
    }

  return transaction != NULL && lv_library_commit (library, transaction, error);
}

LvPackInstall *
lv_club_find_pack (LvLibrary *library, LvPackStore *packs, const char *pack_id)
{
  g_autoptr (GPtrArray) all = load_all (library, packs);

  for (guint i = 0; i < all->len; i++)
    if (g_strcmp0 (((LvClubRules *) all->pdata[i])->install->pack->id, pack_id) == 0)
      return lv_pack_install_ref (((LvClubRules *) all->pdata[i])->install);

  return NULL;
}

const LvPack *
lv_club_rules_get_former (const LvClubRules *self)
{
  return self->install->kind == LV_INSTALL_REPLACE
             ? self->install->installed
             : lv_pack_get_shipped (self->install->pack->game);
}

static void
effect_free (LvRulesEffect *self)
{
  lv_item_free (self->item);
  g_free (self->effect);
  g_free (self);
}

/* Takes @item. */
static LvRulesEffect *
effect_new (const LvClubRules *self, LvLibrary *library, LvItem *item)
{
  const LvPack *pack = self->install->pack;
  const LvRoster *roster = item->current->roster;
  LvRulesEffect *effect = g_new0 (LvRulesEffect, 1);

  effect->item = item;
  effect->to_move = lv_library_is_mine (library, item) && !item->in_conflict
                    && !g_str_equal (roster->pack != NULL ? roster->pack : roster->game, pack->id);
  if (!lv_check_is_possible (pack, NULL, roster, NULL))
    return effect;

  g_autoptr (LvReport) before = lv_item_check (item, self->install->store, NULL);
  g_autoptr (LvReport) after = lv_check (pack, NULL, roster);

  effect->breaks =
      after->verdict == LV_VERDICT_ILLEGAL && before != NULL && before->verdict == LV_VERDICT_LEGAL;
  effect->effect = before != NULL ? lv_pack_explain_effect (before, after, 2) : NULL;
  return effect;
}

GPtrArray *
lv_club_rules_list_effects (const LvClubRules *self, LvLibrary *library)
{
  GPtrArray *effects = g_ptr_array_new_with_free_func ((GDestroyNotify) effect_free);
  g_auto (GStrv) ids = lv_library_find (library, &(LvQuery){ LV_ITEM_LIST }, NULL);
  int n_broken = 0;

  for (guint i = 0; ids != NULL && ids[i] != NULL; i++)
    {
      g_autoptr (LvItem) item = lv_library_dup_item (library, ids[i], NULL);

      if (item == NULL || !g_str_equal (item->current->roster->game, self->install->pack->game))
        continue;

      LvRulesEffect *effect = effect_new (self, library, g_steal_pointer (&item));

      if (effect->to_move || effect->effect != NULL)
        g_ptr_array_insert (effects, effect->breaks ? n_broken++ : -1, effect);
      else
        effect_free (effect);
    }

  return effects;
}

static gboolean
move_lists (const LvClubRules *self, LvLibrary *library, GError **error)
{
  g_autoptr (GPtrArray) effects = lv_club_rules_list_effects (self, library);

  for (guint i = 0; i < effects->len; i++)
    {
      const LvRulesEffect *effect = effects->pdata[i];

      if (!effect->to_move)
        continue;

      g_autoptr (LvRoster) moved =
          lv_roster_stamp_pack (effect->item->current->roster, self->install->pack);
      g_autoptr (LvRevision) saved =
          lv_library_save (library, effect->item->current, moved, LV_SEALING_SEALED, error);

      if (saved == NULL)
        return FALSE;
    }

  return TRUE;
}

gboolean
lv_club_rules_take (const LvClubRules *self, LvLibrary *library, LvTaking taking, GError **error)
{
  if (taking != LV_TAKE_NOTHING && !lv_pack_install_apply (self->install, error))
    return FALSE;

  g_autofree char *hash = lv_revision_compute_id (self->revision->content);
  g_autoptr (LvTransaction) transaction = lv_sql_begin (lv_library_get_sql (library), error);

  return transaction != NULL
         && lv_library_set_note (library, SEEN_KEY, self->revision->item, hash, error)
         && (taking != LV_TAKE_PACK_AND_MOVE || move_lists (self, library, error))
         && lv_library_commit (library, transaction, error);
}

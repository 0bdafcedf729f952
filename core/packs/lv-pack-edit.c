#include "core/packs/lv-pack-edit.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/model/lv-roster.h"
#include "core/packs/lv-division-types.h"
#include "core/packs/lv-pack-meter.h"
#include "core/packs/lv-pack-validate.h"
#include "core/packs/lv-pack-vocabulary.h"

/* The standing that covers @field: the record's own, or else that of what holds it. */
static LvStanding *
find_standing (LvPack *pack, LvPackPath path, const char *field)
{
  const LvRecord *record = lv_pack_path_get_record (path);
  gpointer item = lv_pack_path_resolve (path, pack);
  const LvField *value = lv_record_find_field (record, field);
  const LvField *standing = lv_record_find_field (
      record, value != NULL && value->standing != NULL ? value->standing : "standing");

  if (standing != NULL)
    return &LV_FIELD (LvStanding, item, standing);
  return path.depth > 0 ? find_standing (pack, lv_pack_path_parent (path), "") : NULL;
}

static void
confirm_field (LvPack *pack, LvPackPath path, const char *field, gboolean changed)
{
  LvStanding *standing = find_standing (pack, path, field);

  if (standing != NULL)
    *standing = lv_standing_confirm (*standing, changed);
}

/* A record that has gained or lost a child is no longer the author's, but nor is the rest of it
 * confirmed. */
static void
mark_as_edited (LvPack *pack, LvPackPath path)
{
  LvStanding *standing = find_standing (pack, path, "");

  if (standing != NULL)
    *standing = MIN (*standing, LV_STANDING_USER);
}

gboolean
lv_pack_edit_set (LvPack *pack, LvPackPath path, const char *field_name, const char *text,
                  GError **error)
{
  const LvField *field = lv_pack_path_get_field (path, field_name);
  gpointer item = lv_pack_path_resolve (path, pack);

  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  g_return_val_if_fail (item != NULL, FALSE);

  before = lv_field_dup_text (field, item);
  if (!lv_field_set_text (field, item, text, error))
    return FALSE;
  after = lv_field_dup_text (field, item);

  if ((field->flags & LV_FIELD_DECISIVE) || field->kind == LV_FIELD_BODY)
    confirm_field (pack, path, field_name, g_strcmp0 (before, after) != 0);
  return TRUE;
}

/* @ids with or without @id; in the order of @entries, or last if that is NULL. NULL if empty. */
static GStrv
with_member (GStrv ids, const GPtrArray *entries, const char *id, gboolean member)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) members = NULL;

  for (guint i = 0; entries != NULL && i < entries->len; i++)
    {
      const char *each = ((const LvEntry *) entries->pdata[i])->id;

      if (g_str_equal (each, id) ? member : lv_strv_has (ids, each))
        g_strv_builder_add (builder, each);
    }
  if (entries == NULL)
    {
      for (GStrv each = ids; each != NULL && *each != NULL; each++)
        if (!g_str_equal (*each, id))
          g_strv_builder_add (builder, *each);
      if (member)
        g_strv_builder_add (builder, id);
    }
  members = g_strv_builder_end (builder);
  return members[0] != NULL ? g_steal_pointer (&members) : NULL;
}

static void
replace_ids (GStrv *ids, GStrv replacement)
{
  g_strfreev (*ids);
  *ids = replacement;
}

void
lv_pack_edit_set_member (LvPack *pack, LvPackPath path, const char *field_name, const char *id,
                         gboolean member)
{
  const LvField *field = lv_pack_path_get_field (path, field_name);
  GStrv *ids = &LV_FIELD (GStrv, lv_pack_path_resolve (path, pack), field);
  g_autoptr (GPtrArray) entries =
      field->flags & LV_FIELD_ORDERED ? NULL : lv_pack_list_entries (pack, field->refers);

  confirm_field (pack, path, field_name, lv_strv_has (*ids, id) != !!member);
  replace_ids (ids, with_member (*ids, entries, id, member));
}

char *
lv_pack_make_id (const char *name)
{
  g_autofree char *folded = lv_text_fold (name != NULL ? name : "");
  GString *id = g_string_new (NULL);
  gboolean gap = FALSE;

  for (const char *p = folded; p != NULL && *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      gboolean wanted = g_unichar_isalnum (c);

      if (wanted && gap && id->len > 0)
        g_string_append_c (id, '-');
      if (wanted)
        g_string_append_unichar (id, c);
      gap = !wanted;
    }
  return g_string_free (id, FALSE);
}

void
lv_pack_edit_add_trait (LvPack *pack, LvPackPath path, const char *name)
{
  g_autofree char *trait = lv_pack_make_id (name);

  if (*trait != '\0')
    lv_pack_edit_set_member (pack, path, "traits", trait, TRUE);
}

static LvStatValue *
find_stat_value (const LvEntry *entry, const char *stat, guint *index)
{
  for (*index = 0; entry != NULL && *index < entry->values->len; (*index)++)
    if (g_str_equal (((LvStatValue *) entry->values->pdata[*index])->stat, stat))
      return entry->values->pdata[*index];
  return NULL;
}

const char *
lv_pack_get_stat_value (const LvPack *pack, LvPackPath path, const char *stat)
{
  guint index;
  const LvStatValue *value = find_stat_value (lv_pack_path_resolve (path, pack), stat, &index);

  return value != NULL ? value->value : NULL;
}

void
lv_pack_edit_set_stat_value (LvPack *pack, LvPackPath path, const char *stat, const char *text)
{
  LvEntry *entry = lv_pack_path_resolve (path, pack);
  const LvStat *column = lv_entries_find (pack->stats, stat);
  g_autofree char *clean = lv_text_clean_line (text);
  guint index;
  LvStatValue *value = find_stat_value (entry, stat, &index);

  /* A roll is shown as "4+", so that is how people type it. */
  if (clean != NULL && column != NULL && column->kind == LV_STAT_TARGET
      && g_str_has_suffix (g_strstrip (clean), "+"))
    clean[strlen (clean) - 1] = '\0';
  if (clean != NULL && *g_strstrip (clean) == '\0')
    g_clear_pointer (&clean, g_free);
  confirm_field (pack, path, "value", g_strcmp0 (value != NULL ? value->value : NULL, clean) != 0);

  if (clean == NULL && value != NULL)
    lv_records_remove (&lv_stat_value_record, entry->values, index);
  if (clean == NULL)
    return;
  if (value == NULL)
    {
      value = lv_record_new (&lv_stat_value_record);
      value->stat = g_strdup (stat);
      g_ptr_array_add (entry->values, value);
    }
  g_free (value->value);
  value->value = g_steal_pointer (&clean);
}

static gboolean
is_id_free (const LvRecord *record, const GPtrArray *siblings, const char *id)
{
  /* A condition, two rows of the price table, and one of the engine's own tags. */
  static const char *const taken[] = { "yes", "no", "general", "commander", "too-many-divisions",
                                       NULL };

  return lv_entries_find (siblings, id) == NULL && !g_strv_contains (taken, id)
         && !((record->flags & LV_RECORD_ID_IS_JSON_KEY) && lv_pack_key_is_reserved (id));
}

static char *
dup_free_id (const LvRecord *record, const GPtrArray *siblings, const char *name)
{
  g_autofree char *slug = lv_pack_make_id (name);
  g_autofree char *stem = g_strconcat (record->id_prefix != NULL ? record->id_prefix : "",
                                       *slug != '\0' ? slug : record->name, NULL);
  char *id = g_strdup (stem);

  for (guint n = 2; !is_id_free (record, siblings, id); n++)
    {
      g_free (id);
      id = g_strdup_printf ("%s-%u", stem, n);
    }
  return id;
}

static void
name_entry (LvEntry *entry, const LvRecord *record, const GPtrArray *siblings, const char *name)
{
  g_autofree char *clean = lv_text_clean_line (name);

  g_free (entry->id);
  entry->id = dup_free_id (record, siblings, clean);
  g_free (entry->name);
  entry->name = g_strdup (clean != NULL ? clean : entry->id);
}

/* Rules and events pick out Divisions by id and by trait, whatever the army. */
static void
follow_namesake (LvDivisionType *type, const LvPack *pack, const GPtrArray *siblings)
{
  const LvArmy *army;
  const LvDivisionType *namesake = lv_pack_find_namesake (pack, type->entry.name, &army);

  if (namesake == NULL)
    return;

  type->entry.traits = g_strdupv (namesake->entry.traits);
  if (lv_entries_find (siblings, namesake->entry.id) == NULL)
    {
      g_free (type->entry.id);
      type->entry.id = g_strdup (namesake->entry.id);
    }
}

LvPackPath
lv_pack_edit_add (LvPack *pack, LvPackPath parent, const char *field, const char *name)
{
  GPtrArray *siblings = lv_pack_path_get_siblings (lv_pack_path_child (parent, field, 0), pack);
  LvPackPath path = lv_pack_path_child (parent, field, siblings->len);
  const LvRecord *record = lv_pack_path_get_record (path);
  gpointer item = lv_record_new (record);

  if (lv_record_is_entry (record))
    name_entry (item, record, siblings, name);
  if (record->prepare != NULL)
    record->prepare (pack, item, name);
  if (record == &lv_division_type_record)
    follow_namesake (item, pack, siblings);
  g_ptr_array_add (siblings, item);
  lv_pack_edit_confirm (pack, path, FALSE, TRUE);
  mark_as_edited (pack, parent);
  return path;
}

static void
make_provisional (LvPackPath path, gpointer item, gpointer data)
{
  for (const LvField *field = lv_pack_path_get_record (path)->fields; field->name; field++)
    if (field->kind == LV_FIELD_STANDING && LV_FIELD (LvStanding, item, field) > LV_STANDING_USER)
      LV_FIELD (LvStanding, item, field) = LV_STANDING_PROVISIONAL;
}

typedef struct
{
  const char *original;
  const char *copy;
} Armies;

/* Gives the copy of an army the original's own prices, upgrades and words. */
static void
extend_to_copy (LvPackPath path, gpointer item, gpointer data)
{
  const Armies *armies = data;

  for (const LvField *field = lv_pack_path_get_record (path)->fields; field->name; field++)
    if (field->kind == LV_FIELD_IDS && field->refers == &lv_army_record
        && lv_strv_has (LV_FIELD (GStrv, item, field), armies->original))
      replace_ids (&LV_FIELD (GStrv, item, field),
                   with_member (LV_FIELD (GStrv, item, field), NULL, armies->copy, TRUE));
    else if (field->record == &lv_price_record)
      {
        GPtrArray *prices = LV_FIELD (GPtrArray *, item, field);

        for (guint i = prices->len; i-- > 0;)
          if (g_strcmp0 (((LvPrice *) prices->pdata[i])->army, armies->original) == 0)
            {
              LvPrice *price = lv_record_copy (&lv_price_record, prices->pdata[i]);

              g_free (price->army);
              price->army = g_strdup (armies->copy);
              price->standing = LV_STANDING_PROVISIONAL;
              g_ptr_array_add (prices, price);
            }
      }
}

LvPackPath
lv_pack_edit_duplicate (LvPack *pack, LvPackPath path)
{
  const LvRecord *record = lv_pack_path_get_record (path);
  GPtrArray *siblings = lv_pack_path_get_siblings (path, pack);
  gpointer copy = lv_record_copy (record, lv_pack_path_resolve (path, pack));

  if (lv_record_is_entry (record))
    {
      /* Translators: the name of a duplicate, such as "Guard Division (copy)". */
      g_autofree char *name = g_strdup_printf (_ ("%s (copy)"), lv_pack_name (pack, copy));

      name_entry (copy, record, siblings, name);
    }
  for (const LvField *field = record->fields; field->name != NULL; field++)
    if (field->flags & LV_FIELD_NOT_COPIED)
      lv_field_set_text (field, copy, NULL, NULL);
  if (record == &lv_army_record)
    lv_pack_walk (
        pack, LV_PACK_ROOT, extend_to_copy,
        &(Armies){ ((LvEntry *) lv_pack_path_resolve (path, pack))->id, ((LvEntry *) copy)->id });

  g_ptr_array_insert (siblings, (int) ++path.steps[path.depth - 1].index, copy);
  /* The author wrote the original, and nobody has yet confirmed the copy. */
  lv_pack_walk (pack, path, make_provisional, NULL);
  mark_as_edited (pack, lv_pack_path_parent (path));
  return path;
}

typedef struct
{
  const LvRecord *record;
  const char *id;
} Removal;

/* Takes the removed id out of @item's fields. Returns FALSE if @item was for that id alone. */
static gboolean
forget_id (const Removal *removal, const LvRecord *record, gpointer item)
{
  for (const LvField *field = record->fields; field->name != NULL; field++)
    {
      if (field->refers != removal->record)
        continue;
      if (field->kind == LV_FIELD_IDS && lv_strv_has (LV_FIELD (GStrv, item, field), removal->id))
        {
          GStrv *ids = &LV_FIELD (GStrv, item, field);

          replace_ids (ids, with_member (*ids, NULL, removal->id, FALSE));
          if (*ids == NULL && (field->flags & LV_FIELD_ESSENTIAL))
            return FALSE;
        }
      else if (field->kind == LV_FIELD_ID
               && g_strcmp0 (LV_FIELD (char *, item, field), removal->id) == 0)
        {
          if (field->flags & LV_FIELD_ESSENTIAL)
            return FALSE;
          g_clear_pointer (&LV_FIELD (char *, item, field), g_free);
          if (field->cleared_with != NULL)
            lv_field_set_text (lv_record_find_field (record, field->cleared_with), item, NULL,
                               NULL);
        }
    }
  return TRUE;
}

static void
forget_in_children (LvPackPath path, gpointer item, gpointer data)
{
  for (const LvField *field = lv_pack_path_get_record (path)->fields; field->name; field++)
    if (field->kind == LV_FIELD_RECORD)
      forget_id (data, field->record, LV_FIELD (gpointer, item, field));
    else if (field->kind == LV_FIELD_RECORDS)
      {
        GPtrArray *children = LV_FIELD (GPtrArray *, item, field);

        for (guint i = children->len; i-- > 0;)
          if (!forget_id (data, field->record, children->pdata[i]))
            lv_records_remove (field->record, children, i);
      }
}

gboolean
lv_pack_can_remove (const LvPack *pack, LvPackPath path)
{
  gconstpointer item = lv_pack_path_resolve (path, pack);

  return item != NULL && lv_pack_path_get_siblings (path, pack) != NULL
         && item != lv_entries_find (pack->sizes, LV_DEFAULT_SIZE);
}

void
lv_pack_edit_remove (LvPack *pack, LvPackPath path)
{
  const LvRecord *record = lv_pack_path_get_record (path);
  GPtrArray *siblings = lv_pack_path_get_siblings (path, pack);
  g_autofree char *id = NULL;

  g_return_if_fail (lv_pack_can_remove (pack, path));

  if (lv_record_is_entry (record))
    id = g_strdup (((LvEntry *) lv_pack_path_resolve (path, pack))->id);
  lv_records_remove (record, siblings, lv_pack_path_get_index (path));
  mark_as_edited (pack, lv_pack_path_parent (path));
  if (id == NULL)
    return;
  lv_pack_prune_words (pack);
  /* The pack's own lists hold all that the rules refer to. Only words refer to a Division type,
   * whose id other armies may still have. */
  if (path.depth == 1)
    lv_pack_walk (pack, LV_PACK_ROOT, forget_in_children, &(Removal){ record, id });
}

void
lv_pack_edit_move (LvPack *pack, LvPackPath path, guint index)
{
  GPtrArray *siblings = lv_pack_path_get_siblings (path, pack);
  guint from = lv_pack_path_get_index (path);
  gpointer moved;

  g_return_if_fail (siblings != NULL && from < siblings->len && index < siblings->len);

  moved = siblings->pdata[from];
  siblings->pdata[from] = siblings->pdata[index];
  siblings->pdata[index] = moved;
  if (path.steps[path.depth - 1].field->flags & LV_FIELD_ORDERED)
    mark_as_edited (pack, lv_pack_path_parent (path));
}

static void
confirm_record (LvPackPath path, gpointer item, gpointer data)
{
  const LvRecord *record = lv_pack_path_get_record (path);
  gboolean confirmed = *(gboolean *) data;

  for (const LvField *field = record->fields; field->name != NULL; field++)
    if (field->kind == LV_FIELD_STANDING)
      {
        LvStanding *standing = &LV_FIELD (LvStanding, item, field);

        if (confirmed)
          *standing = lv_standing_confirm (*standing, FALSE);
        else if (*standing == LV_STANDING_USER || *standing == LV_STANDING_HOUSE)
          *standing = record->unconfirmed;
      }
}

void
lv_pack_edit_confirm (LvPack *pack, LvPackPath path, gboolean deep, gboolean confirmed)
{
  if (deep)
    lv_pack_walk (pack, path, confirm_record, &confirmed);
  else
    confirm_record (path, lv_pack_path_resolve (path, pack), &confirmed);
}

void
lv_pack_edit_confirm_all (LvPack *pack, const char *army)
{
  g_autoptr (GArray) values = lv_pack_list_provisional (pack, army, NULL);

  for (guint i = 0; i < values->len; i++)
    {
      const LvPackValue *value = &g_array_index (values, LvPackValue, i);

      LV_FIELD (LvStanding, lv_pack_path_resolve (value->path, pack), value->standing) =
          LV_STANDING_USER;
    }
}

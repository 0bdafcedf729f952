#include "core/engine/rules/lv-pack.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/model/lv-roster.h"
#include "core/engine/rules/lv-pack-fields.h"

LvPack *
lv_pack_new (const char *id, const char *game, const char *name)
{
  LvPack *self = g_atomic_rc_box_new0 (LvPack);
  LvSize *size = lv_record_new (&lv_size_record);

  lv_record_init (&lv_pack_record, self);
  self->id = g_strdup (id);
  self->game = g_strdup (game);
  self->name = g_strdup (name);
  self->version = g_strdup ("1");

  size->entry.id = g_strdup (LV_DEFAULT_SIZE);
  size->entry.name = g_strdup (C_ ("unit size", "Standard"));
  size->entry.standing = LV_STANDING_USER;
  size->price_standing = LV_STANDING_USER;
  size->amount = 100;
  g_ptr_array_add (self->sizes, size);
  return self;
}

LvPack *
lv_pack_copy (const LvPack *self)
{
  LvPack *copy = g_atomic_rc_box_new0 (LvPack);

  lv_record_init_copy (&lv_pack_record, copy, self);
  return copy;
}

static const LvTranslation *
find_translation (const LvPack *self)
{
  g_autofree const char **codes = g_new (const char *, self->translations->len);
  int chosen;

  for (guint i = 0; i < self->translations->len; i++)
    codes[i] = ((const LvTranslation *) self->translations->pdata[i])->language;
  chosen = lv_i18n_choose_language (codes, self->translations->len);
  return chosen >= 0 ? self->translations->pdata[chosen] : NULL;
}

void
lv_pack_seal (LvPack *self)
{
  const LvTranslation *translation = find_translation (self);

  g_free (self->fingerprint);
  self->fingerprint = lv_record_dup_fingerprint (&lv_pack_record, self);

  g_clear_pointer (&self->phrases, g_hash_table_unref);
  if (translation == NULL)
    return;

  self->phrases = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < translation->phrases->len; i++)
    {
      const LvPhrase *phrase = translation->phrases->pdata[i];

      g_hash_table_insert (self->phrases, phrase->source, phrase->text);
    }
}

static void
clear (gpointer data)
{
  LvPack *self = data;

  g_clear_pointer (&self->phrases, g_hash_table_unref);
  g_free (self->fingerprint);
  lv_record_clear (&lv_pack_record, self);
}

LvPack *
lv_pack_ref (const LvPack *self)
{
  return g_atomic_rc_box_acquire ((LvPack *) self);
}

void
lv_pack_unref (LvPack *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gpointer
lv_entries_find (const GPtrArray *entries, const char *id)
{
  for (guint i = 0; id != NULL && i < entries->len; i++)
    {
      LvEntry *entry = entries->pdata[i];

      if (entry->id != NULL && entry->id[0] == id[0] && g_str_equal (entry->id, id))
        return entry;
    }
  return NULL;
}

const char *
lv_pack_text (const LvPack *self, const char *text)
{
  const char *translated =
      text != NULL && self->phrases != NULL ? g_hash_table_lookup (self->phrases, text) : NULL;

  return translated != NULL ? translated : text;
}

const char *
lv_pack_name (const LvPack *self, gconstpointer entry)
{
  const LvEntry *head = entry;

  return head->name != NULL ? lv_pack_text (self, head->name) : head->id;
}

const char *
lv_pack_get_entry_name (const LvPack *self, const GPtrArray *entries, const char *id)
{
  const LvEntry *entry = lv_entries_find (entries, id);

  return entry != NULL ? lv_pack_name (self, entry) : id;
}

char *
lv_pack_dup_title (const LvPack *self)
{
  return g_strjoin (" ", lv_pack_text (self, self->name), self->edition, NULL);
}

char *
lv_pack_dup_standing_label (const LvPack *self, LvStanding standing)
{
  const char *edition = NULL;

  if (standing == LV_STANDING_PUBLISHED)
    edition = self->edition;
  else if (standing == LV_STANDING_EARLIER)
    edition = self->earlier_edition;

  /* Translators: the edition of the rules that a value comes from, such as 5.1 */
  return edition != NULL ? g_strdup_printf (_ ("rules %s"), edition)
                         : g_strdup (lv_standing_get_label (standing));
}

static const LvSetting *
find_setting (const LvPack *self, const char *condition)
{
  return condition != NULL ? lv_entries_find (self->settings, condition + (*condition == '!'))
                           : NULL;
}

gboolean
lv_pack_holds (const LvPack *self, const char *condition)
{
  const LvSetting *setting = find_setting (self, condition);

  if (setting == NULL)
    return g_strcmp0 (condition, "yes") == 0;
  return *condition == '!' ? !setting->on : setting->on;
}

LvStanding
lv_pack_get_condition_standing (const LvPack *self, const char *condition)
{
  const LvSetting *setting = find_setting (self, condition);

  return setting != NULL ? setting->entry.standing : LV_STANDING_PUBLISHED;
}

const LvArmySide *
lv_pack_find_side (const LvPack *self, const char *army)
{
  for (guint i = 0; i < self->sides->len; i++)
    if (lv_strv_has (((const LvArmySide *) self->sides->pdata[i])->armies, army))
      return self->sides->pdata[i];
  return NULL;
}

const LvSize *
lv_pack_get_default_size (const LvPack *self)
{
  return lv_entries_find (self->sizes, LV_DEFAULT_SIZE);
}

int
lv_share_of (LvShare share, int whole, LvRounding rounding)
{
  if (share.denominator == 0)
    return 0;

  gint64 product = (gint64) whole * share.numerator;
  gboolean next =
      rounding == LV_ROUND_OVER || (rounding == LV_ROUND_UP && product % share.denominator != 0);

  return (int) (product / share.denominator) + next;
}

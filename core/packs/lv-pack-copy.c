#include "core/packs/lv-pack-copy.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/xml/lv-pack-xml.h"
#include "core/packs/lv-pack-edit.h"
#include "core/packs/lv-pack-store.h"
#include "core/packs/lv-pack-vocabulary.h"

/* The fields that hold the rules as printed. */
static const char *const printed_fields[] = { "option", "side", "reminder", "track",
                                              "translation" };

/* dup_printed_checksum() of the packs that earlier releases shipped. Events and users' own packs
 * have copies of those reminders, and need the corrections too. */
static const char *const outdated[] = {
  "7cfded22206f55c1074118bf49ad7c8b295960e360a7722e8671e162b2e1b552", /* 321, 0.1.0 */
  "4623bedc2ac58330c60fb226708497cbbbb0a7af9f26ff606c2906308ac03eb9", /* faux-bar, 0.1.0 */
  NULL,
};

static void
replace_text (char **text, char *replacement)
{
  g_free (*text);
  *text = replacement;
}

LvPack *
lv_pack_new_game (const char *name)
{
  g_autofree char *clean = lv_text_clean_line (name);
  g_autofree char *slug = lv_pack_make_id (clean);
  g_autofree char *id = g_strdup_printf ("%s-%08x", *slug != '\0' ? slug : "game", g_random_int ());
  LvPack *pack = lv_pack_new (id, id, clean != NULL ? clean : id);

  pack->has_points = TRUE;
  pack->organisation->min_divisions = 1;
  pack->organisation->min_units = 1;
  g_clear_pointer (&pack->organisation->units, lv_selector_unref);
  pack->organisation->units = lv_selector_parse ("!" LV_TRAIT_GENERAL, NULL);
  lv_pack_edit_confirm_all (pack, NULL);
  lv_pack_seal (pack);
  return pack;
}

static LvPack *
copy_as (const LvPack *pack, const char *suffix, char *name)
{
  LvPack *copy = lv_pack_copy (pack);

  replace_text (&copy->id, g_strdup_printf ("%s-%.8s", pack->game, suffix));
  replace_text (&copy->name, name);
  replace_text (&copy->version, g_strdup ("1"));
  lv_pack_seal (copy);
  return copy;
}

LvPack *
lv_pack_fork (const LvPack *pack)
{
  g_autofree char *suffix = g_uuid_string_random ();

  /* Translators: the name of the user's own copy of a rule pack. */
  return copy_as (pack, suffix, g_strdup_printf (_ ("%s (my copy)"), pack->name));
}

static char *
dup_checksum (const LvPack *pack)
{
  g_autoptr (GBytes) bytes = lv_pack_xml_write (pack);

  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
}

static void
copy_printed_fields (LvPack *pack, const LvPack *source)
{
  for (guint f = 0; f < G_N_ELEMENTS (printed_fields); f++)
    {
      const LvField *field = lv_record_find_field (&lv_pack_record, printed_fields[f]);
      const GPtrArray *from = LV_FIELD (GPtrArray *, source, field);
      GPtrArray *to = LV_FIELD (GPtrArray *, pack, field);

      while (to->len > 0)
        lv_records_remove (field->record, to, to->len - 1);
      for (guint i = 0; i < from->len; i++)
        g_ptr_array_add (to, lv_record_copy (field->record, from->pdata[i]));
    }
}

static char *
dup_printed_checksum (const LvPack *pack)
{
  g_autoptr (LvPack) printed = lv_pack_new (pack->game, pack->game, pack->game);

  copy_printed_fields (printed, pack);
  return dup_checksum (printed);
}

LvPack *
lv_pack_with_corrections (const LvPack *pack)
{
  const LvPack *shipped = lv_pack_get_shipped (pack->game);
  g_autofree char *hash = shipped != NULL && shipped != pack ? dup_printed_checksum (pack) : NULL;
  LvPack *corrected;

  if (hash == NULL || !g_strv_contains (outdated, hash))
    return lv_pack_ref (pack);
  corrected = lv_pack_copy (pack);
  copy_printed_fields (corrected, shipped);
  lv_pack_seal (corrected);
  return corrected;
}

LvPack *
lv_pack_dup_current (const LvPack *pack)
{
  g_autoptr (LvPack) corrected = lv_pack_with_corrections (pack);

  return lv_pack_with_words (corrected);
}

LvPack *
lv_pack_with_own_id (const LvPack *pack)
{
  const LvPack *shipped = lv_pack_get_shipped (pack->id);
  g_autofree char *hash = NULL;

  if (shipped == NULL)
    return lv_pack_ref (pack);
  if (lv_pack_equal (shipped, pack))
    return lv_pack_ref (shipped);
  hash = dup_checksum (pack);
  if (!g_str_equal (pack->name, shipped->name))
    return copy_as (pack, hash, g_strdup (pack->name));
  /* Translators: the name of a rule pack that somebody has changed. */
  return copy_as (pack, hash, g_strdup_printf (_ ("%s (edited)"), pack->name));
}

LvPack *
lv_pack_next_version (const LvPack *pack)
{
  LvPack *copy = lv_pack_copy (pack);
  gsize stem = strlen (pack->version);
  int number;

  while (stem > 0 && g_ascii_isdigit (pack->version[stem - 1]))
    stem--;
  if (lv_text_to_int (pack->version + stem, 0, G_MAXINT - 1, &number))
    replace_text (&copy->version,
                  g_strdup_printf ("%.*s%d", (int) stem, pack->version, number + 1));
  else
    replace_text (&copy->version, g_strconcat (pack->version, ".1", NULL));
  lv_pack_seal (copy);
  return copy;
}

LvPack *
lv_pack_dup_successor (const LvPack *pack, const LvPack *changed)
{
  if (lv_pack_equal (pack, changed))
    return lv_pack_ref (pack);
  return lv_pack_get_shipped (pack->id) ? lv_pack_with_own_id (changed)
                                        : lv_pack_next_version (changed);
}

gboolean
lv_pack_equal (const LvPack *a, const LvPack *b)
{
  if (a == b || g_strcmp0 (a->fingerprint, b->fingerprint) != 0)
    return a == b;

  g_autoptr (LvPack) current_a = lv_pack_dup_current (a);
  g_autoptr (LvPack) current_b = lv_pack_dup_current (b);
  g_autoptr (GBytes) first = lv_pack_xml_write (current_a);
  g_autoptr (GBytes) second = lv_pack_xml_write (current_b);

  return g_bytes_equal (first, second);
}

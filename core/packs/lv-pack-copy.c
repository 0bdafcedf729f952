#include "core/packs/lv-pack-copy.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/xml/lv-pack-xml.h"
#include "core/packs/lv-pack-edit.h"
#include "core/packs/lv-pack-store.h"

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

LvPack *
lv_pack_with_own_id (const LvPack *pack)
{
  const LvPack *shipped = lv_pack_get_shipped (pack->id);
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *hash = NULL;

  if (shipped == NULL || lv_pack_equal (shipped, pack))
    return lv_pack_ref (pack);
  bytes = lv_pack_xml_write (pack);
  hash = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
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

gboolean
lv_pack_equal (const LvPack *a, const LvPack *b)
{
  g_autoptr (GBytes) first = NULL;
  g_autoptr (GBytes) second = NULL;

  if (a == b || g_strcmp0 (a->fingerprint, b->fingerprint) != 0)
    return a == b;
  first = lv_pack_xml_write (a);
  second = lv_pack_xml_write (b);
  return g_bytes_equal (first, second);
}

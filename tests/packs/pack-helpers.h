#pragma once

#include "core/engine/base/lv-error.h"
#include "core/engine/xml/lv-pack-xml.h"
#include "core/packs/lv-pack-edit.h"
#include "core/packs/lv-pack-validate.h"
#include "core/packs/lv-price-grid.h"
#include "tests/support/lv-test.h"

/* Short ways to name a place in a pack and to change it. */

static inline LvPackPath
entry_path (const LvPack *pack, const char *field, const char *id)
{
  LvPackPath path = lv_pack_path_find (LV_PACK_ROOT, pack, field, id);

  g_assert_nonnull (lv_pack_path_resolve (path, pack));
  return path;
}

static inline LvPackPath
slot_path (const LvPack *pack, const char *army, const char *division, guint index)
{
  return lv_pack_path_child (
      lv_pack_path_find (entry_path (pack, "army", army), pack, "division-type", division), "slot",
      index);
}

static inline void
set_field (LvPack *pack, LvPackPath path, const char *field, const char *text)
{
  g_autoptr (GError) error = NULL;

  lv_pack_edit_set (pack, path, field, text, &error);
  g_assert_no_error (error);
}

static inline void
set_price (LvPack *pack, const char *type, const char *grade, int points)
{
  g_assert_true (lv_price_cell_set (
      pack, &(LvPriceCell){ entry_path (pack, "unit-type", type), NULL, grade }, points, NULL));
}

/* The value is LV_NO_PRICE if there is none. */
static inline LvFigure
get_price (const LvPack *pack, const char *army, const char *type, const char *grade,
           const char *size)
{
  LvFigure price = { LV_NO_PRICE };
  LvCellState state = lv_price_cell_get (
      pack, &(LvPriceCell){ entry_path (pack, "unit-type", type), army, grade, size }, &price);

  return state == LV_CELL_OWN || state == LV_CELL_DERIVED ? price : (LvFigure){ LV_NO_PRICE };
}

static inline LvPack *
copy_321 (void)
{
  return lv_pack_copy (lv_pack_get_shipped ("321"));
}

static inline char *
write_pack (const char *folder, const char *name, const LvPack *pack)
{
  g_autoptr (GBytes) bytes = lv_pack_xml_write (pack);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  return lv_test_write (folder, name, text);
}

static inline int
validate_pack (const char *path)
{
  g_autofree char *schema = lv_test_source_path ("data/schemas/pack.xsd");
  g_autoptr (LvTestRun) run = lv_test_run ("xmllint", "--noout", "--schema", schema, path, NULL);

  g_test_message ("%s", run->err);
  return run->status;
}

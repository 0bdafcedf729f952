/* A draft that is dropped without being closed leaves what a crash would. */

#include "core/io/lv-file.h"
#include "core/packs/lv-pack-copy.h"
#include "core/packs/lv-pack-draft.h"
#include "tests/packs/pack-helpers.h"

static guint
count_copies (void)
{
  g_autofree char *folder = lv_file_build_data_path ("recovery");
  g_autoptr (GDir) names = g_dir_open (folder, 0, NULL);
  guint count = 0;

  for (const char *name; names != NULL && (name = g_dir_read_name (names)) != NULL;)
    count += g_str_has_suffix (name, LV_PACK_EXTENSION);
  return count;
}

static int
get_sappers_price (LvPackDraft *draft)
{
  return get_price (lv_pack_draft_get_pack (draft), NULL, "sappers", "regular", NULL).value;
}

static void
set_sappers_price (LvPackDraft *draft, int points)
{
  g_autoptr (LvPack) pack = lv_pack_draft_begin (draft);

  set_price (pack, "sappers", "regular", points);
  lv_pack_draft_commit (draft, pack);
}

/* Takes @draft. */
static void
crash (LvPackDraft *draft, LvPackStore *store)
{
  while (count_copies () == 0)
    g_main_context_iteration (NULL, TRUE);

  g_autoptr (GPtrArray) while_live = lv_pack_draft_recover_all (store);

  g_assert_cmpuint (while_live->len, ==, 0);
  g_assert_finalize_object (draft);
}

static LvPackDraft *
recover (LvPackStore *store)
{
  g_autoptr (GPtrArray) drafts = lv_pack_draft_recover_all (store);

  g_assert_cmpuint (drafts->len, ==, 1);
  g_assert_true (lv_pack_draft_is_modified (drafts->pdata[0]));
  return g_object_ref (drafts->pdata[0]);
}

static void
test_never_saved (void)
{
  g_autoptr (LvPackStore) store = lv_pack_store_new (NULL);
  LvPackDraft *draft = lv_pack_draft_new (store, lv_pack_get_shipped ("321"));

  set_sappers_price (draft, 77);
  crash (draft, store);
  crash (recover (store), store);

  g_autoptr (LvPackDraft) recovered = recover (store);

  g_assert_cmpint (get_sappers_price (recovered), ==, 77);
  g_assert_true (lv_pack_draft_save (recovered, FALSE, NULL));
  g_assert_cmpuint (count_copies (), ==, 0);
}

static void
test_saved_before (gconstpointer replace)
{
  g_autoptr (LvPackStore) store = lv_pack_store_new (NULL);
  LvPackDraft *draft = lv_pack_draft_new (store, lv_pack_get_shipped ("321"));
  g_autoptr (GError) error = NULL;

  for (int points = 31; points <= 32; points++)
    {
      set_sappers_price (draft, points);
      g_assert_true (lv_pack_draft_save (draft, FALSE, NULL));
    }

  g_autoptr (LvPack) newer = lv_pack_next_version (lv_pack_draft_get_saved (draft));

  set_sappers_price (draft, 33);
  crash (draft, store);
  if (replace != NULL)
    g_assert_true (lv_pack_store_install (store, newer, NULL));

  g_autoptr (LvPackDraft) recovered = recover (store);

  g_assert_cmpint (get_sappers_price (recovered), ==, 33);
  if (replace != NULL)
    {
      g_assert_false (lv_pack_draft_save (recovered, FALSE, &error));
      g_assert_error (error, LV_ERROR, LV_ERROR_CHANGED);
    }
  g_assert_true (lv_pack_draft_save (recovered, replace != NULL, NULL));
  g_assert_cmpstr (lv_pack_draft_get_saved (recovered)->version, ==, replace != NULL ? "4" : "3");
}

static void
test_half_made_game (void)
{
  g_autoptr (LvPackStore) store = lv_pack_store_new (NULL);
  LvPackDraft *draft = lv_pack_draft_new_game (store, "Northern Lights");
  g_autoptr (LvPack) pack = lv_pack_draft_begin (draft);

  lv_pack_edit_add (pack, LV_PACK_ROOT, "army", "Sweden");
  lv_pack_draft_commit (draft, pack);
  g_assert_false (lv_pack_validate (pack, NULL));
  crash (draft, store);

  g_autoptr (LvPackDraft) recovered = recover (store);

  g_assert_true (lv_pack_equal (lv_pack_draft_get_pack (recovered), pack));
  lv_pack_draft_close (recovered);
  g_assert_cmpuint (count_copies (), ==, 0);
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/packs/recovery/never-saved", test_never_saved);
  g_test_add_data_func ("/packs/recovery/saved-before", NULL, test_saved_before);
  g_test_add_data_func ("/packs/recovery/replaced-meanwhile", "", test_saved_before);
  g_test_add_func ("/packs/recovery/half-made-game", test_half_made_game);
  return g_test_run ();
}

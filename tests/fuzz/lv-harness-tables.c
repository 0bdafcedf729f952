/* The harnesses for what clubs and organisers copy in: entrants, collections and rulebook pages. */

#include "core/collection/lv-collection-table.h"
#include "core/event/tournament/lv-register.h"
#include "core/formats/lv-format.h"
#include "core/formats/rulebook/lv-rulebook.h"
#include "core/packs/lv-pack-store.h"
#include "tests/fuzz/lv-fuzz.h"

static void
add_text (GPtrArray *seeds, const char *text)
{
  g_ptr_array_add (seeds, g_bytes_new_static (text, strlen (text)));
}

static void
run_entrants (GBytes *input, guint lot)
{
  g_autoptr (LvTournament) tournament = lv_tournament_new ();
  g_autoptr (GError) error = NULL;
  g_auto (LvImportCount) first = { 0 };
  g_auto (LvImportCount) second = { 0 };

  if (!lv_fuzz_was_read (lv_register_import (tournament, input, &first, &error) ? tournament : NULL,
                         error))
    return;
  lv_fuzz_take_text (lv_import_count_dup_text (&first));
  lv_register_import (tournament, input, &second, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (second.n_added, ==, 0);
}

static void
seed_entrants (GPtrArray *seeds)
{
  add_text (seeds, "Spring Open\r\nName;Club;E-mail;Paid\r\nO’NEIL, Émile;Ulm;e@example.org;x\r\n"
                   "Ann Lee;;;\r\n");
  add_text (seeds, "First name,Surname,Army\nAnn,Lee,Russia\nJo,Smith,France\n");
}

static void
run_collection (GBytes *input, guint lot)
{
  const LvPack *pack = lv_pack_get_shipped ("321");
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) rows = lv_format_read_table (input, &error);
  char *remarks = NULL;
  g_autoptr (LvCollection) collection =
      rows != NULL ? lv_collection_read_table (rows, pack, &remarks, &error) : NULL;

  lv_fuzz_take_text (remarks);
  if (!lv_fuzz_was_read (collection, error))
    return;

  g_autoptr (GBytes) saved = lv_collection_write_table (collection);
  g_autoptr (GPtrArray) saved_rows = lv_format_read_table (saved, &error);

  g_assert_no_error (error);

  g_autoptr (LvCollection) reopened = lv_collection_read_table (saved_rows, NULL, NULL, &error);

  g_assert_no_error (error);

  g_autoptr (GBytes) saved_again = lv_collection_write_table (reopened);

  g_assert_true (g_bytes_equal (saved, saved_again));
}

static void
seed_collection (GPtrArray *seeds)
{
  add_text (seeds, "Type;Count;Name;Army;Bases;Painted\r\nLine Infantry;6;Pavlov;Russia;4;yes\r\n"
                   "Light Cavalry;2,0;;;;\r\n");
  add_text (seeds, "type,count\nline-infantry,3\n");
}

static void
run_rulebook (GBytes *input, guint lot)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = lv_rulebook_extract (input, NULL, &error);
  g_autoptr (LvRulebook) book =
      text != NULL ? lv_rulebook_read (text, lv_pack_get_shipped ("321"), NULL, NULL, &error)
                   : NULL;

  if (!lv_fuzz_was_read (book, error))
    return;
  lv_fuzz_take_text (lv_rulebook_dup_summary (book));
  for (guint i = 0; i < book->questions->len; i++)
    lv_fuzz_take_text (lv_question_dup_text (book->questions->pdata[i]));
  if (book->n_doubts == 0)
    lv_fuzz_use_pack (book->pack, NULL, lot);
}

static void
seed_rulebook (GPtrArray *seeds)
{
  add_text (seeds,
            "Bavaria\nLine Infantry Division (max 2)\n3-5 Line Infantry (Regular or Veteran)\n"
            "0-1 Light Cavalry\nRegular Line Infantry 32 points\n");
  lv_fuzz_add_file (seeds, "tests/packs/321-divisions.txt");
}

const LvHarness lv_entrants_harness = { "entrants", run_entrants, seed_entrants };
const LvHarness lv_collection_harness = { "collection", run_collection, seed_collection };
const LvHarness lv_rulebook_harness = { "rulebook", run_rulebook, seed_rulebook };

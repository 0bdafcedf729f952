/* The harnesses for a list, in each form that it can arrive in. */

#include "core/engine/xml/lv-roster-xml.h"
#include "core/formats/lv-export.h"
#include "core/formats/lv-import.h"
#include "core/formats/lv-writers.h"
#include "core/io/lv-zip.h"
#include "core/library/lv-library-labels.h"
#include "core/library/lv-merge.h"
#include "tests/fuzz/lv-forge.h"
#include "tests/fuzz/lv-fuzz.h"

#define PARENT "8122232ab3f607d611b5c10f7f170dc2"

static LvPackStore *
get_packs (void)
{
  static LvPackStore *packs;

  if (packs == NULL)
    packs = lv_pack_store_new (NULL);
  return packs;
}

static const LvReport *
get_example (guint index)
{
  const GPtrArray *examples = lv_fuzz_get_examples ();

  return examples->pdata[index % examples->len];
}

static void
add_exports (GPtrArray *seeds, LvExportFormat format)
{
  for (guint i = 0; i < lv_fuzz_get_examples ()->len; i++)
    {
      GBytes *bytes = lv_export (get_example (i), format, NULL, NULL);

      if (bytes != NULL)
        g_ptr_array_add (seeds, bytes);
    }
}

static void
add_text (GPtrArray *seeds, const char *text)
{
  g_ptr_array_add (seeds, g_bytes_new_static (text, strlen (text)));
}

/* Forms are told apart by content, so harnesses that share this differ in their seeds. */
static void
run_import (GBytes *input, guint lot)
{
  LvImportContext context = { get_packs () };
  g_autoptr (GError) error = NULL;
  g_autoptr (LvImport) import = lv_import_bytes (input, &context, &error);

  if (!lv_fuzz_was_read (import, error))
    return;
  for (guint i = 0; i < import->remarks->len; i++)
    lv_fuzz_take_text (lv_finding_dup_text (import->remarks->pdata[i]));
  lv_fuzz_use_roster (import->roster, lot);
}

static void
seed_roster (GPtrArray *seeds)
{
  for (guint i = 0; i < lv_fuzz_get_examples ()->len; i++)
    g_ptr_array_add (seeds, lv_roster_xml_write (get_example (i)->roster));
  lv_fuzz_add_file (seeds, "tests/cases/reserve-exact-thirds.livret");
  lv_fuzz_add_file (seeds, "tests/cases/guard-three-jagers.livret");
  add_text (
      seeds,
      "<roster xmlns:x='urn:x' format='1' rules='321' army='russia' limit='99' x:a='b'>"
      "<!-- c --><division id='d' type='line' army='france'><x:y x:z=''>t<x:w/></x:y>"
      "<unit type='skirmishers' grade='veteran' brigade='B'><upgrade type='rifles' x:a=''/></unit>"
      "</division><computed points='5'/><notes x:a=''>n</notes></roster>");
}

static void
seed_text (GPtrArray *seeds)
{
  add_exports (seeds, LV_EXPORT_TEXT);
  add_exports (seeds, LV_EXPORT_MARKDOWN);
  lv_fuzz_add_file (seeds, "tests/exchange/format-1.txt");
  add_text (seeds,
            "Hello,\r\n> Army: Russia\r\n> Limit: 500\r\n> Line Infantry Division\r\n"
            "> 2 x regular line infantry\r\n> veteran light infantry with rifles\r\n-- \r\nAnna");
}

static void
seed_csv (GPtrArray *seeds)
{
  add_exports (seeds, LV_EXPORT_CSV);
  g_ptr_array_add (seeds, lv_export_csv_template (lv_pack_get_shipped ("321")));
  lv_fuzz_add_file (seeds, "tests/exchange/format-1.csv");
  add_text (seeds, "Army;Russia\nLimit;500\nDivision;Count;Unit type;Grade\n"
                   "Line Infantry Division;2,0;Line Infantry;Regular\n;1;Light Infantry;Veteran\n");
}

static void
seed_battlescribe (GPtrArray *seeds)
{
  g_autoptr (GPtrArray) zips = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  add_exports (zips, LV_EXPORT_ROSZ);
  for (guint i = 0; i < zips->len; i++)
    {
      g_autoptr (GPtrArray) entries = lv_zip_read (zips->pdata[i], NULL, NULL, NULL);
      g_ptr_array_add (seeds, g_bytes_ref (((LvZipEntry *) entries->pdata[0])->contents));
    }
  lv_fuzz_add_file (seeds, "tests/exchange/format-1.ros");
}

static void
seed_zip (GPtrArray *seeds)
{
  g_autoptr (GBytes) list = lv_roster_xml_write (get_example (0)->roster);
  g_autoptr (GBytes) note = g_bytes_new_static ("Hello", 5);
  GBytes *zip = lv_forge_zip ("a.livret", list, 1);

  g_ptr_array_add (seeds, zip);
  g_ptr_array_add (seeds, lv_forge_zip ("inner.zip", zip, 2));
  g_ptr_array_add (seeds, lv_forge_zip ("__MACOSX/._a", note, 1));
  g_ptr_array_add (seeds, lv_forge_zip ("note.txt", note, 3));
  g_ptr_array_add (seeds, lv_zip_pack ("word/document.xml", note, NULL));
  g_ptr_array_add (seeds, lv_export (get_example (1), LV_EXPORT_ROSZ, NULL, NULL));
}

/* A changed byte in a real sheet only spoils a checksum, or tries poppler. So the input is three
 * texts between form feeds, from which a PDF is made: the list, the record of the pages and their
 * drawing commands. Input without a form feed is the PDF's keywords. */
static void
run_pdf (GBytes *input, guint lot)
{
  gsize size;
  const char *data = g_bytes_get_data (input, &size);
  g_autofree char *text = g_strndup (size > 0 ? data : "", size);
  g_auto (GStrv) pieces = g_strsplit (text, "\f", 3);
  guint n_pieces = g_strv_length (pieces);
  const char *drawing = n_pieces > 2 ? pieces[2] : "";
  g_autoptr (GBytes) commands = g_bytes_new_static (drawing, strlen (drawing));
  g_autoptr (GBytes) list =
      n_pieces > 1 ? g_bytes_new_static (pieces[0], strlen (pieces[0])) : NULL;
  g_autofree char *keywords = list != NULL ? lv_forge_keywords (list, pieces[1]) : g_strdup (text);
  g_autoptr (GBytes) pdf = lv_forge_pdf (keywords, commands, 2);

  run_import (pdf, lot);
}

static void
seed_pdf (GPtrArray *seeds)
{
#define LIST "<roster format='1' rules='321' army='russia' limit='500'/>"
#define PAGE "\npage\n100 880 900 1040 > Ladoga 40\n100 1880 900 2040 ? VII +1"
  g_autoptr (GBytes) list = lv_roster_xml_write (get_example (0)->roster);
  char *keywords = lv_forge_keywords (list, "\npage\npage");

  g_ptr_array_add (seeds, g_bytes_new_take (keywords, strlen (keywords)));
  add_text (seeds, LIST "\f\npage\npage\f");
  add_text (seeds,
            LIST "\f" PAGE PAGE "\fBT /F 12 Tf 10 700 Td (Ladoga 40) Tj 0 -100 Td (VII +1) Tj ET");
#undef PAGE
#undef LIST
}

static void
merge_with_example (const LvRevision *revision, guint lot)
{
  g_autoptr (LvRevision) other = lv_revision_new (
      &(LvRevision){ .item = revision->item, .author = "Ben", .roster = get_example (lot)->roster },
      NULL);
  g_autoptr (GPtrArray) changes = lv_changes_between_revisions (other, revision, get_packs ());
  g_autoptr (LvMergeState) ours = lv_merge_state_new (revision);
  g_autoptr (LvMergeState) theirs = lv_merge_state_new (other);
  g_autoptr (LvMergeState) taken = lv_merge_three_way (theirs, theirs, ours);
  g_autoptr (LvMergeState) none = lv_merge_state_new (NULL);
  g_autoptr (LvMergeState) mixed = lv_merge_three_way (none, ours, theirs);
  const char *const parents[] = { PARENT, revision->id, NULL };
  g_autoptr (LvRevision) followed = lv_merge_state_to_revision (taken, parents);
  g_autoptr (LvRevision) merged = lv_merge_state_to_revision (mixed, parents);

  for (guint i = 0; i < changes->len; i++)
    lv_fuzz_take_text (g_strdup (((LvChange *) changes->pdata[i])->text));

  /* Where only one side has changed, the merge is that side. */
  g_assert_false (lv_merge_state_has_conflict (taken));
  g_assert_nonnull (followed);
  g_assert_true (revision->deleted || lv_revisions_agree (followed, revision));
  if (merged != NULL)
    lv_fuzz_use_roster (merged->roster, 1);
}

static void
run_revision (GBytes *input, guint lot)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LvRevision) revision = lv_revision_read (input, &error);

  if (!lv_fuzz_was_read (revision, error))
    return;
  lv_fuzz_take_text (lv_revision_dup_name (revision));
  lv_fuzz_take_text (lv_revision_dup_byline (revision));

  g_autoptr (LvRevision) rewritten = lv_revision_new (revision, &error);

  g_assert_no_error (error);
  g_assert_true (lv_revisions_agree (revision, rewritten));
  g_assert_cmpstr (rewritten->author, ==, revision->author);
  g_assert_cmpstrv (rewritten->parents, revision->parents);
  if (revision->roster != NULL)
    merge_with_example (revision, lot);
}

static void
add_revision (GPtrArray *seeds, const LvRevision *draft)
{
  g_autoptr (LvRevision) revision = lv_revision_new (draft, NULL);

  g_ptr_array_add (seeds, g_bytes_ref (revision->bytes));
}

static void
seed_revision (GPtrArray *seeds)
{
  const char *const parents[] = { PARENT, "d00fbc9d504e42fe9ade0b27deb4f237", NULL };
  const char *const tags[] = { "1812", "a;b", NULL };
  g_autoptr (GBytes) pack = g_bytes_new_static ("<pack name='Club'/>", 19);

  for (guint i = 0; i < lv_fuzz_get_examples ()->len; i++)
    add_revision (seeds, &(LvRevision){ .item = "list1",
                                        .parents = parents,
                                        .author = i % 3 > 0 ? "Zoé" : NULL,
                                        .time = 1798179675,
                                        .deleted = i % 2,
                                        .owner = "Ann",
                                        .tags = tags,
                                        .roster = get_example (i)->roster });
  add_revision (
      seeds,
      &(LvRevision){ .kind = LV_ITEM_PACK, .item = "pack.1", .author = "Ann", .content = pack });
}

const LvHarness lv_roster_harness = { "roster", run_import, seed_roster };
const LvHarness lv_text_harness = { "text", run_import, seed_text };
const LvHarness lv_csv_harness = { "csv", run_import, seed_csv };
const LvHarness lv_battlescribe_harness = { "battlescribe", run_import, seed_battlescribe };
const LvHarness lv_zip_harness = { "zip", run_import, seed_zip };
const LvHarness lv_pdf_harness = { "pdf", run_pdf, seed_pdf };
const LvHarness lv_revision_harness = { "revision", run_revision, seed_revision };

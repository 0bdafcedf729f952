/* The harnesses for what lists are judged by: packs, price tables and events. */

#include "core/engine/rules/lv-pack-fields.h"
#include "core/engine/xml/lv-pack-xml.h"
#include "core/event/lv-event-labels.h"
#include "core/event/lv-event-xml.h"
#include "core/packs/lv-pack-store.h"
#include "core/packs/lv-price-table.h"
#include "tests/fuzz/lv-fuzz.h"
#include "tests/support/lv-test.h"

#define SMALL_PACK "tests/packs/format-1.livret-pack"

static void
run_pack (GBytes *input, guint lot)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LvPack) pack = lv_pack_xml_read (input, &error);

  if (lv_fuzz_was_read (pack, error))
    lv_fuzz_use_pack (pack, NULL, lot);
}

/* All of 321's kinds of rule, in a fraction of its size. */
static LvPack *
dup_one_army (void)
{
  LvPack *pack = lv_pack_copy (lv_pack_get_shipped ("321"));

  while (pack->armies->len > 1)
    lv_records_remove (&lv_army_record, pack->armies, 1);
  while (pack->reminders->len > 2)
    lv_records_remove (&lv_reminder_record, pack->reminders, 0);
  while (pack->translations->len > 0)
    lv_records_remove (lv_record_find_field (&lv_pack_record, "translation")->record,
                       pack->translations, 0);
  lv_pack_seal (pack);
  return pack;
}

static void
seed_pack (GPtrArray *seeds)
{
  g_autoptr (LvPack) pack = dup_one_army ();

  g_ptr_array_add (seeds, lv_pack_xml_write (pack));
  lv_fuzz_add_file (seeds, "data/packs/faux-bar.livret-pack");
  lv_fuzz_add_file (seeds, "tests/repair/awkward.livret-pack");
  lv_fuzz_add_file (seeds, SMALL_PACK);
}

static const LvPack *
get_small_pack (void)
{
  static LvPack *pack;

  if (pack == NULL)
    {
      g_autofree char *path = lv_test_source_path (SMALL_PACK);
      g_autofree char *xml = lv_test_read (path);

      pack = lv_test_pack (xml);
    }
  return pack;
}

static void
run_prices (GBytes *input, guint lot)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LvPack) pack = lv_test_apply_prices (get_small_pack (), input, &error);

  if (!lv_fuzz_was_read (pack, error))
    return;

  g_autoptr (LvPack) again = lv_test_apply_prices (pack, input, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (again->fingerprint, ==, pack->fingerprint);
  lv_fuzz_use_pack (pack, NULL, lot);
}

static void
seed_prices (GPtrArray *seeds)
{
  static const char typed[] = "Our prices\r\nType;Grade;Size;Points;Army;Confirmed\r\n"
                              "Pike;Raw;Big;12,0;King;x\r\nShot;Raw;;-;;\r\nColonel;;;6;;yes\r\n";

  g_ptr_array_add (seeds, lv_price_table_write (get_small_pack ()));
  g_ptr_array_add (seeds, g_bytes_new_static (typed, strlen (typed)));
}

static void
run_event (GBytes *input, guint lot)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LvEvent) event = lv_event_xml_read (input, &error);

  if (!lv_fuzz_was_read (event, error))
    return;

  g_autoptr (GBytes) saved = lv_event_xml_write (event);
  g_autoptr (LvEvent) reopened = lv_event_xml_read (saved, &error);

  g_assert_no_error (error);

  g_autoptr (GBytes) saved_again = lv_event_xml_write (reopened);

  g_assert_true (g_bytes_equal (saved, saved_again));
  g_assert_cmpint (reopened->due, ==, event->due);
  lv_fuzz_take_text (lv_event_label_dup_terms (event));
  lv_fuzz_use_pack (event->pack, event->terms, lot);
}

static void
seed_event (GPtrArray *seeds)
{
  const LvCap caps[] = { { LV_CAP_DIVISION, "tercio", "king", 1 },
                         { LV_CAP_UNIT_TYPE, "pike", NULL, 0 } };
  g_autoptr (LvTerms) terms = lv_terms_new (
      &(LvTerms){ .event_name = "Open", .limit = 50, .caps = caps, .n_caps = G_N_ELEMENTS (caps) });
  g_autoptr (LvEvent) event = lv_event_new (&(LvEvent){ .id = "open",
                                                        .deadline = "2027-03-06",
                                                        .pack = (LvPack *) get_small_pack (),
                                                        .terms = terms },
                                            NULL);

  g_ptr_array_add (seeds, lv_event_xml_write (event));
  lv_fuzz_add_file (seeds, "tests/event/format-1.livret-event");
}

const LvHarness lv_pack_harness = { "pack", run_pack, seed_pack };
const LvHarness lv_prices_harness = { "prices", run_prices, seed_prices };
const LvHarness lv_event_harness = { "event", run_event, seed_event };

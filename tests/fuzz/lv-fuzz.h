#pragma once

#include "core/engine/rules/lv-report.h"

G_BEGIN_DECLS

/* A harness gives bytes to one reader, uses whatever comes out, and aborts if a promise is broken.
 * fuzzer.c runs one under libFuzzer, and test-finds.c replays what that has found. The promises:
 *
 * - A list saves and reopens equal, reads back from each export, has reserves within their bounds,
 *   and is legal once it is fixed.
 * - A pack or an event saves and reopens equal, and lists under it pass as above.
 * - A pack's own price table, or any table for the second time, changes nothing.
 * - A table of entrants adds nobody the second time, and a collection saves and reopens equal.
 * - A revision is rewritten equal, and a merge in which it alone has changed gives it back.
 * - Every refusal has a message in valid UTF-8, with no control characters. */

/* Slow checks are made only where @lot is a multiple of their rarity. So zero makes them all. */
typedef void (*LvFuzzFunc) (GBytes *input, guint lot);

typedef struct
{
  const char *name;
  LvFuzzFunc run;
  void (*add_seeds) (GPtrArray *seeds); /* GBytes */
} LvHarness;

extern const LvHarness lv_roster_harness, lv_text_harness, lv_csv_harness, lv_battlescribe_harness,
    lv_pdf_harness, lv_zip_harness, lv_revision_harness, lv_pack_harness, lv_prices_harness,
    lv_event_harness, lv_docx_harness, lv_xlsx_harness, lv_odf_harness, lv_html_harness,
    lv_pdf_text_harness, lv_mail_harness, lv_entrants_harness, lv_collection_harness,
    lv_rulebook_harness;

/* Ends with NULL. */
extern const LvHarness *const lv_harnesses[];

GPtrArray *lv_harness_dup_seeds (const LvHarness *self);

/* Adds a file of the source tree. */
void lv_fuzz_add_file (GPtrArray *seeds, const char *relative);

/* The checked examples (LvReport), lent. */
const GPtrArray *lv_fuzz_get_examples (void);

/* Asserts that a reader gave either a @result or an @error fit to show, and returns which. */
gboolean lv_fuzz_was_read (gconstpointer result, const GError *error);

/* Asserts that @text, which it frees, is NULL or fit to show. */
void lv_fuzz_take_text (char *text);

/* Checks @roster by its game's pack and uses the report; or else only saves and reopens it. */
void lv_fuzz_use_roster (const LvRoster *roster, guint lot);

/* Words @report, plans and repairs by it, and reads its list back from each form. */
void lv_fuzz_use_report (const LvReport *report, guint lot);

/* Saves and reopens @pack. If it is valid, builds lists by it and uses their reports. */
void lv_fuzz_use_pack (const LvPack *pack, const LvTerms *terms, guint lot);

G_END_DECLS

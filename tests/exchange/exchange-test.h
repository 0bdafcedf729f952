#pragma once

#include "core/engine/base/lv-error.h"
#include "core/formats/lv-import.h"
#include "core/formats/lv-writers.h"
#include "tests/support/lv-test.h"

#include <string.h>

static inline LvImportContext
context_with (const LvPack *pack)
{
  static LvPackStore *packs;

  if (packs == NULL)
    packs = lv_pack_store_new (NULL);
  return (LvImportContext){ .packs = packs, .pack = pack };
}

static inline GBytes *
bytes_of (const char *text)
{
  return g_bytes_new (text, strlen (text));
}

static inline char *
text_of (GBytes *bytes)
{
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static inline char *
replace_all (const char *text, const char *from, const char *to)
{
  GString *changed = g_string_new (text);

  g_assert_cmpuint (g_string_replace (changed, from, to, 0), >, 0);
  return g_string_free (changed, FALSE);
}

static inline LvReport *
check_bytes (GBytes *bytes)
{
  LvImportContext context = context_with (NULL);
  g_autoptr (GError) error = NULL;
  LvReport *report = lv_import_check_bytes (bytes, &context, &error);

  g_assert_no_error (error);
  return report;
}

static inline LvReport *
check_text (const char *text)
{
  g_autoptr (GBytes) bytes = bytes_of (text);
  return check_bytes (bytes);
}

static inline void
assert_bytes_refused (GBytes *bytes, LvErrorCode code, guint line, const char *cause)
{
  LvImportContext context = context_with (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (LvReport) report = lv_import_check_bytes (bytes, &context, &error);

  lv_assert_contains (error ? error->message : NULL, cause);
  g_assert_null (report);
  g_assert_error (error, LV_ERROR, (int) code);
  g_assert_cmpuint (lv_error_get_line (error), ==, line);
}

static inline void
assert_refused (const char *text, LvErrorCode code, guint line, const char *cause)
{
  g_autoptr (GBytes) bytes = bytes_of (text);
  assert_bytes_refused (bytes, code, line, cause);
}

static inline void
assert_tags (const LvReport *report, LvSeverity severity, const char *expected)
{
  g_autofree char *tags = lv_test_tags (report, severity);
  g_assert_cmpstr (tags, ==, expected);
}

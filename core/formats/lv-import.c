#include "core/formats/lv-import.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-check.h"
#include "core/engine/xml/lv-terms-xml.h"
#include "core/formats/lv-container.h"
#include "core/formats/lv-format.h"
#include "core/formats/lv-sources.h"
#include "core/io/lv-file-names.h"

static gboolean read_any (GBytes *bytes, const LvImportContext *context, LvReading *reading,
                          GError **error);

LvFileKind
lv_import_sniff (GBytes *bytes)
{
  return lv_format_get_kind (bytes);
}

static gboolean
read_document (const LvFormat *format, GBytes *bytes, const LvImportContext *context,
               LvReading *reading, GError **error)
{
  g_autofree char *text = lv_format_extract (format, bytes, error);

  return text != NULL && lv_read_text (text, context, reading, error);
}

/* The one list among the files of a folder or a container. */
typedef struct
{
  LvReading *reading;
  guint n_lists; /* damaged ones included */
  guint n_files;
  GError *error; /* of the damaged list, or else of the first file */
} Search;

static gboolean
is_damaged_list (const GError *error)
{
  return !g_error_matches (error, LV_ERROR, LV_ERROR_WRONG_KIND)
         && !g_error_matches (error, LV_ERROR, LV_ERROR_EMPTY);
}

/* A file that is no list at all, such as a covering note or a photograph, does not count. */
static void
search_try (Search *search, const char *name, GBytes *bytes, const GError *cause,
            const LvImportContext *context)
{
  g_auto (LvReading) reading = { 0 };
  g_autoptr (GError) error = cause ? g_error_copy (cause) : NULL;
  gboolean is_list;

  search->n_files++;
  if (search->n_lists > 1)
    return;
  if (error == NULL && read_any (bytes, context, &reading, &error) && search->n_lists == 0)
    {
      *search->reading = reading;
      search->reading->native = FALSE;
      reading = (LvReading){ 0 };
    }
  is_list = error == NULL || is_damaged_list (error);
  search->n_lists += is_list;
  if (is_list || search->n_files == 1)
    {
      g_autofree char *shown = name != NULL ? lv_text_clean_line (name) : NULL;

      if (shown != NULL)
        g_prefix_error (&error, "%s: ", shown);
      g_clear_error (&search->error);
      search->error = g_steal_pointer (&error);
    }
}

static gboolean
search_finish (Search *search, GError **error)
{
  g_autoptr (GError) failure = g_steal_pointer (&search->error);

  if (search->n_lists > 1)
    return lv_fail (error, LV_ERROR_INVALID, 0,
                    _ ("There is more than one list in here, and only one is wanted. Choose one of "
                       "the files."));
  if (search->n_files == 0)
    return lv_fail (error, LV_ERROR_EMPTY, 0, _ ("There are no files in here."));
  if (search->n_lists == 0 && search->n_files > 1)
    return lv_fail (error, LV_ERROR_WRONG_KIND, 0,
                    _ ("None of the files in here is an army list."));
  if (failure == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

static gboolean
read_container (GBytes *bytes, const LvImportContext *context, LvReading *reading, GError **error)
{
  g_autoptr (GPtrArray) members = lv_container_unpack (bytes, error);
  Search search = { .reading = reading };

  if (members == NULL)
    return FALSE;
  for (guint i = 0; i < members->len; i++)
    {
      const LvMember *member = members->pdata[i];
      LvImportContext inner = lv_member_get_context (member, context);

      search_try (&search, member->name, member->contents, member->error, &inner);
    }
  return search_finish (&search, error);
}

static gboolean
read_folder (const char *path, const LvImportContext *context, LvReading *reading, GError **error)
{
  g_autoptr (GPtrArray) sources = lv_sources_expand (path);
  Search search = { .reading = reading };

  for (guint i = 0; i < sources->len && search.n_lists < 2; i++)
    {
      g_autoptr (GError) cause = NULL;
      g_autoptr (GBytes) bytes = lv_source_read (sources->pdata[i], &cause);
      g_autofree char *name = g_path_get_basename (lv_source_get_name (sources->pdata[i]));
      LvImportContext inner = lv_source_get_context (sources->pdata[i], context);

      search_try (&search, name, bytes, cause, &inner);
    }
  return search_finish (&search, error);
}

static gboolean
read_any (GBytes *bytes, const LvImportContext *context, LvReading *reading, GError **error)
{
  const LvFormat *format = lv_format_recognise (bytes);
  g_autoptr (GError) cause = NULL;

  if (format->read != NULL && format->read (bytes, reading, &cause))
    return TRUE;
  if (cause != NULL
      && (format->extract == NULL || !g_error_matches (cause, LV_ERROR, LV_ERROR_WRONG_KIND)))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }
  if (format->unpack != NULL)
    return read_container (bytes, context, reading, error);
  return read_document (format, bytes, context, reading, error);
}

static gboolean
read_path (const char *path, const LvImportContext *context, LvReading *reading, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GBytes) bytes = NULL;

  if (!lv_file_name_check_complete (name, error))
    return FALSE;
  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return read_folder (path, context, reading, error);
  bytes = lv_file_read (path, LV_MAX_IMPORT_BYTES, error);
  return bytes != NULL && read_any (bytes, context, reading, error);
}

static LvPack *
dup_pack (const LvImportContext *context, const LvRoster *roster, GError **error)
{
  return context->pack ? lv_pack_ref (context->pack)
                       : lv_pack_store_dup_for_roster (context->packs, roster, error);
}

/* Returns whether the file's total is wrong, which is then among the remarks. */
static gboolean
remark_on_total (LvReading *reading, const LvReport *report)
{
  LvFinding *remark;

  if (!reading->claims_total || !report->pack->has_points
      || reading->claimed_total == report->points.value)
    return FALSE;
  lv_reading_remark (
      reading, LV_TAG_TOTAL_DIFFERS, reading->claim_line,
      g_strdup_printf (LV_N ("The file gives a total of %d, but the list comes to %d point.",
                             "The file gives a total of %d, but the list comes to %d points.",
                             report->points.value),
                       reading->claimed_total, report->points.value));
  remark = reading->remarks->pdata[reading->remarks->len - 1];
  remark->standing = report->points.standing;
  return TRUE;
}

static LvImport *
finish_import (LvReading *reading, const LvImportContext *context, GError **error)
{
  if (!lv_reading_check_answered (reading, error))
    return NULL;

  LvImport *self = g_new (LvImport, 1);
  g_autoptr (LvPack) pack =
      reading->claims_total ? dup_pack (context, reading->roster, NULL) : NULL;

  if (pack != NULL)
    {
      g_autoptr (LvReport) report = lv_check (pack, context->terms, reading->roster);
      remark_on_total (reading, report);
    }
  self->roster = g_steal_pointer (&reading->roster);
  self->remarks = reading->remarks
                      ? g_steal_pointer (&reading->remarks)
                      : g_ptr_array_new_with_free_func ((GDestroyNotify) lv_finding_free);
  self->native = reading->native;
  return self;
}

static LvReport *
make_report (LvReading *reading, const LvImportContext *context, GError **error)
{
  g_autoptr (LvPack) pack = dup_pack (context, reading->roster, error);
  g_autoptr (LvTerms) terms = lv_roster_dup_terms (reading->roster, context->terms);
  g_autoptr (LvReport) report = NULL;

  /* One of the doubts may be the limit. */
  if (pack == NULL
      || (lv_reading_check_answered (reading, NULL)
          && !lv_check_is_possible (pack, terms, reading->roster, error)))
    return NULL;
  report = lv_check_with_remarks (pack, terms, reading->roster, reading->remarks);
  if (remark_on_total (reading, report))
    return lv_check_with_remarks (pack, terms, reading->roster, reading->remarks);
  return g_steal_pointer (&report);
}

static LvReport *
finish_check (LvReading *reading, const LvImportContext *context, GError **error)
{
  return lv_reading_check_answered (reading, error) ? make_report (reading, context, error) : NULL;
}

LvImport *
lv_import_bytes (GBytes *bytes, const LvImportContext *context, GError **error)
{
  g_auto (LvReading) reading = { 0 };
  return read_any (bytes, context, &reading, error) ? finish_import (&reading, context, error)
                                                    : NULL;
}

LvImport *
lv_import_file (const char *path, const LvImportContext *context, GError **error)
{
  g_auto (LvReading) reading = { 0 };
  return read_path (path, context, &reading, error) ? finish_import (&reading, context, error)
                                                    : NULL;
}

void
lv_import_free (LvImport *self)
{
  lv_roster_unref (self->roster);
  g_ptr_array_unref (self->remarks);
  g_free (self);
}

LvReport *
lv_import_check_bytes (GBytes *bytes, const LvImportContext *context, GError **error)
{
  g_auto (LvReading) reading = { 0 };
  return read_any (bytes, context, &reading, error) ? finish_check (&reading, context, error)
                                                    : NULL;
}

LvReport *
lv_import_check_file (const char *path, const LvImportContext *context, GError **error)
{
  g_auto (LvReading) reading = { 0 };
  return read_path (path, context, &reading, error) ? finish_check (&reading, context, error)
                                                    : NULL;
}

LvReview *
lv_import_review_bytes (GBytes *bytes, const LvImportContext *context, GError **error)
{
  g_auto (LvReading) reading = { 0 };
  LvReport *report =
      read_any (bytes, context, &reading, error) ? make_report (&reading, context, error) : NULL;
  LvReview *self;

  if (report == NULL)
    return NULL;
  self = g_new (LvReview, 1);
  self->report = report;
  self->claims_total = reading.claims_total;
  self->claimed_total = reading.claimed_total;
  self->prices = g_steal_pointer (&reading.prices);
  self->questions = reading.questions ? g_steal_pointer (&reading.questions) : g_ptr_array_new ();
  return self;
}

void
lv_review_free (LvReview *self)
{
  lv_report_unref (self->report);
  g_ptr_array_unref (self->questions);
  g_clear_pointer (&self->prices, g_array_unref);
  g_free (self);
}

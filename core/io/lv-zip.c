#include "core/io/lv-zip.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/io/lv-decode.h"
#include "core/io/lv-platform.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

#define CHUNK_BYTES 65536

typedef struct archive ArchiveReader;
typedef struct archive ArchiveWriter;
typedef struct archive_entry ArchiveEntry;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ArchiveReader, archive_read_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ArchiveWriter, archive_write_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ArchiveEntry, archive_entry_free)

static void
entry_free (gpointer data)
{
  LvZipEntry *entry = data;
  g_free (entry->name);
  g_clear_pointer (&entry->contents, g_bytes_unref);
  g_clear_error (&entry->error);
  g_free (entry);
}

gboolean
lv_zip_sniff (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  return size >= 4 && (memcmp (data, "PK\3\4", 4) == 0 || memcmp (data, "PK\5\6", 4) == 0);
}

static gboolean
fail_too_large (GError **error)
{
  return lv_fail (error, LV_ERROR_TOO_LARGE, 0,
                  _ ("The zip holds too much. The most is %u files and %u MiB once unpacked."),
                  LV_MAX_ZIP_ENTRIES, (guint) (LV_MAX_ZIP_UNPACKED_BYTES / LV_MIB));
}

static gboolean
fail_damaged (GError **error)
{
  return lv_fail (error, LV_ERROR_MALFORMED, 0, _ ("The zip is damaged or cut short."));
}

/* libarchive loads a zip's whole directory before it gives the first entry, so the records are
 * counted here first, by their signature. */
static guint
count_records (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  guint count = 0;

  for (gsize i = 0; i + 4 <= size; i++)
    count += data[i] == 'P' && memcmp (data + i, "PK\1\2", 4) == 0;
  return count;
}

static int
read_header (ArchiveReader *reader, ArchiveEntry **header, char **name)
{
  g_autofree char *raw = NULL;
  int status = lv_platform_read_zip_header (reader, header, &raw);

  if (status == ARCHIVE_OK || status == ARCHIVE_WARN)
    {
      /* Windows writes names in its old console code page. */
      *name = raw != NULL ? lv_decode (raw, strlen (raw), "CP850") : g_strdup ("?");
      g_strdelimit (*name, "\\", '/');
      status = ARCHIVE_OK;
    }
  return status;
}

/* Gives @entry its contents or its error. The size that a header claims is charged in advance, and
 * an entry that outgrows it is damaged. */
static gboolean
read_contents (ArchiveReader *reader, ArchiveEntry *header, LvZipEntry *entry, LvZipBudget *budget,
               GError **error)
{
  la_int64_t size = archive_entry_size (header);
  g_autofree char *data = NULL;
  la_ssize_t got;
  gsize filled = 0;

  if (size < 0 || (guint64) size > budget->bytes)
    return fail_too_large (error);
  budget->bytes -= size;
  if (archive_entry_is_encrypted (header))
    {
      lv_fail (&entry->error, LV_ERROR_WRONG_KIND, 0,
               _ ("The file is locked with a password. Unpack the zip first."));
      return TRUE;
    }
  /* Nothing that Livret reads is larger than a zip may be. */
  if ((guint64) size > LV_MAX_ZIP_BYTES)
    {
      lv_file_fail_too_large (LV_MAX_ZIP_BYTES, &entry->error);
      return TRUE;
    }

  data = g_malloc (size + 1);
  do
    {
      got = archive_read_data (reader, data + filled, MIN (size + 1 - filled, CHUNK_BYTES));
      filled += MAX (got, 0);
    }
  while (got > 0 && filled <= (gsize) size);

  if (filled > (gsize) size)
    return fail_damaged (error);
  if (got < 0 || filled < (gsize) size)
    fail_damaged (&entry->error);
  else
    entry->contents = g_bytes_new_take (g_steal_pointer (&data), size);
  return TRUE;
}

static GPtrArray *
read_entries (GBytes *bytes, LvZipFilter wanted, LvZipBudget *budget, GError **error)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (entry_free);
  g_autoptr (ArchiveReader) reader = archive_read_new ();
  int status;

  archive_read_support_format_zip_seekable (reader);
  archive_read_set_format_option (reader, "zip", "mac-ext", NULL);
  lv_platform_set_up_zip_reader (reader);
  status =
      archive_read_open_memory (reader, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  while (status == ARCHIVE_OK)
    {
      g_autofree char *name = NULL;
      ArchiveEntry *header;
      LvZipEntry *entry;

      if ((status = read_header (reader, &header, &name)) != ARCHIVE_OK)
        break;
      if (budget->entries == 0)
        {
          fail_too_large (error);
          return NULL;
        }
      budget->entries--;
      if (archive_entry_filetype (header) != AE_IFREG)
        continue;

      entry = g_new0 (LvZipEntry, 1);
      entry->name = g_steal_pointer (&name);
      g_ptr_array_add (entries, entry);
      if ((wanted == NULL || wanted (entry->name))
          && !read_contents (reader, header, entry, budget, error))
        return NULL;
    }
  if (status != ARCHIVE_EOF)
    {
      fail_damaged (error);
      return NULL;
    }
  return g_steal_pointer (&entries);
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(LvZipEntry *const *) a)->name, (*(LvZipEntry *const *) b)->name);
}

GPtrArray *
lv_zip_read (GBytes *bytes, LvZipFilter wanted, LvZipBudget *budget, GError **error)
{
  LvZipBudget whole = LV_ZIP_BUDGET_INIT;
  GPtrArray *entries = NULL;

  if (budget == NULL)
    budget = &whole;
  if (count_records (bytes) > budget->entries)
    fail_too_large (error);
  else if ((entries = read_entries (bytes, wanted, budget, error)) != NULL)
    g_ptr_array_sort (entries, compare_entries);
  return entries;
}

static la_ssize_t
append_block (ArchiveWriter *writer, void *data, const void *block, size_t size)
{
  g_byte_array_append (data, block, size);
  return size;
}

GBytes *
lv_zip_pack (const char *name, GBytes *contents, GError **error)
{
  g_autoptr (GByteArray) zip = g_byte_array_new ();
  g_autoptr (ArchiveWriter) writer = archive_write_new ();
  g_autoptr (ArchiveEntry) header = archive_entry_new ();
  gsize size;
  const void *data = g_bytes_get_data (contents, &size);

  archive_write_set_format_zip (writer);
  lv_platform_name_zip_entry (writer, header, name);
  archive_entry_set_mode (header, AE_IFREG | 0644);
  archive_entry_set_size (header, size);
  if (archive_write_set_bytes_in_last_block (writer, 1) != ARCHIVE_OK
      || archive_write_open (writer, zip, NULL, append_block, NULL) != ARCHIVE_OK
      || archive_write_header (writer, header) != ARCHIVE_OK
      || archive_write_data (writer, data, size) != (la_ssize_t) size
      || archive_write_close (writer) != ARCHIVE_OK)
    {
      lv_fail (error, LV_ERROR_IO, 0, _ ("The zip could not be made: %s"),
               archive_error_string (writer));
      return NULL;
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&zip));
}

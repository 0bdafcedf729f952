#include "core/context/lv-open.h"

#include "core/formats/lv-import.h"
#include "core/io/lv-file.h"

LvDocument *
lv_document_open (const char *path, LvPackStore *packs, GError **error)
{
  const LvImportContext context = { .packs = packs };
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (LvImport) import = NULL;
  LvDocument *document;

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    import = lv_import_file (path, &context, error);
  else if ((bytes = lv_file_read (path, LV_MAX_IMPORT_BYTES, error)) != NULL)
    import = lv_import_bytes (bytes, &context, error);
  if (import == NULL)
    return NULL;

  document = lv_document_new_with_remarks (import->roster, packs, import->remarks);
  if (import->native && bytes != NULL)
    lv_document_set_file (document, path, bytes);
  return document;
}

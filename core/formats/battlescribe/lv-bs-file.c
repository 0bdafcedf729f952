#include "core/formats/battlescribe/lv-bs-file.h"

#include "core/engine/xml/lv-xml.h"
#include "core/formats/lv-format.h"
#include "core/io/lv-zip.h"

#include <string.h>

#define HEAD_BYTES 4096

/* Whether the first bytes have @name as an attribute. A Livret roster has the same root element as
 * BattleScribe's, and may have these words in its notes. */
static gboolean
has_attribute (GBytes *bytes, const char *name)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *found = size > 0 ? g_strstr_len (data, (gssize) MIN (size, HEAD_BYTES), name) : NULL;
  g_autoptr (xmlDoc) doc = NULL;

  if (found == NULL)
    return FALSE;
  doc = size <= LV_MAX_ROSTER_BYTES ? lv_xml_parse (bytes, NULL) : NULL;
  return doc == NULL || lv_xml_get (xmlDocGetRootElement (doc), name) != NULL;
}

gboolean
lv_sample_is_battlescribe (const LvSample *sample, const char *root)
{
  if (root != NULL)
    return lv_sample_has_root (sample, root) && has_attribute (sample->bytes, "gameSystemId");
  return sample->root != NULL && !lv_sample_has_root (sample, "roster")
         && (has_attribute (sample->bytes, "battleScribeVersion")
             || has_attribute (sample->bytes, "gameSystemId"));
}

/* The one file in a zip, or NULL. */
static GBytes *
unzip (GBytes *bytes)
{
  LvZipBudget budget = { LV_MAX_ROSTER_BYTES, LV_MAX_ZIP_ENTRIES };
  g_autoptr (GPtrArray) entries = lv_zip_read (bytes, NULL, &budget, NULL);

  if (entries == NULL || entries->len != 1)
    return NULL;
  return g_steal_pointer (&((LvZipEntry *) entries->pdata[0])->contents);
}

gboolean
lv_sample_is_rosz (const LvSample *sample, const char *unused)
{
  g_autoptr (GBytes) contents =
      sample->files != NULL && sample->files->len == 1 ? unzip (sample->bytes) : NULL;
  g_autofree char *root = contents != NULL ? lv_xml_sniff_root (contents) : NULL;

  return lv_sample_is_battlescribe (&(LvSample){ contents, root }, "roster");
}

gboolean
lv_read_ros (GBytes *bytes, LvReading *reading, GError **error)
{
  g_autoptr (xmlDoc) doc = lv_format_check_size (bytes, error) ? lv_xml_parse (bytes, error) : NULL;

  return doc != NULL && lv_read_battlescribe (xmlDocGetRootElement (doc), reading, error);
}

gboolean
lv_read_rosz (GBytes *bytes, LvReading *reading, GError **error)
{
  g_autoptr (GBytes) contents = unzip (bytes);

  g_return_val_if_fail (contents != NULL, FALSE);

  return lv_read_ros (contents, reading, error);
}

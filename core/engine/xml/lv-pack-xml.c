#include "core/engine/xml/lv-pack-xml.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/model/lv-roster.h"
#include "core/engine/rules/lv-pack-fields.h"

/* For what format 1 did not have, and no verdict rests on. */
#define EXTENSION_NAMESPACE "urn:livret:pack-extension"
#define EXTENSION_PREFIX "x"

/* Room for the names of the record with the most fields. */
#define MAX_NAMES 32

/* Entries are looked up by walking their array; prices and phrases may be many more. */
#define MAX_ROWS 5000

static gboolean read_record (const LvRecord *record, gpointer data, const xmlNode *element,
                             const char *also, GError **error);

static gboolean
is_element (const LvField *field)
{
  return field->kind == LV_FIELD_NOTE || field->kind == LV_FIELD_RECORD
         || field->kind == LV_FIELD_RECORDS;
}

static gboolean
is_element_of (const LvField *field, const xmlNode *node)
{
  if (!(field->flags & LV_FIELD_EXTENSION))
    return lv_xml_is (node, field->name);
  return node->type == XML_ELEMENT_NODE && node->ns != NULL
         && g_strcmp0 ((const char *) node->ns->href, EXTENSION_NAMESPACE) == 0
         && g_str_equal (node->name, field->name);
}

static gboolean
check_names (const LvRecord *record, const xmlNode *element, const char *also, GError **error)
{
  const char *attributes[MAX_NAMES] = { also };
  const char *children[MAX_NAMES] = { NULL };
  guint n_attributes = attributes[0] != NULL;
  guint n_children = 0;

  for (const LvField *field = record->fields; field->name != NULL; field++)
    {
      if (field->flags & LV_FIELD_EXTENSION)
        continue;
      if (field->kind == LV_FIELD_BODY)
        children[n_children++] = LV_XML_TEXT;
      else if (is_element (field))
        children[n_children++] = field->name;
      else
        attributes[n_attributes++] = field->name;
    }
  return lv_xml_check_names (element, attributes, children, error);
}

/* Livret 0.1 knows no house standing, so one is written as standing="user" x:standing="house". */
static void
read_house_standing (const LvField *field, gpointer data, const xmlNode *element)
{
  xmlChar *value = xmlGetNsProp (element, BAD_CAST field->name, BAD_CAST EXTENSION_NAMESPACE);

  if (LV_FIELD (LvStanding, data, field) == LV_STANDING_USER
      && g_strcmp0 ((const char *) value, lv_standing_get_key (LV_STANDING_HOUSE)) == 0)
    LV_FIELD (LvStanding, data, field) = LV_STANDING_HOUSE;
  xmlFree (value);
}

static gboolean
read_value (const LvField *field, gpointer data, const xmlNode *element, GError **error)
{
  gboolean is_body = field->kind == LV_FIELD_BODY || field->kind == LV_FIELD_NOTE;
  g_autofree char *body = is_body ? lv_xml_dup_text (element) : NULL;
  g_autoptr (GError) cause = NULL;

  if (lv_field_set_text (field, data, is_body ? body : lv_xml_get (element, field->name), &cause))
    {
      if (field->kind == LV_FIELD_STANDING)
        read_house_standing (field, data, element);
      return TRUE;
    }
  /* Translators: an XML attribute, its element, and a sentence on what is wrong */
  return lv_fail (error, LV_ERROR_INVALID, lv_xml_get_line (element), _ ("“%s” of <%s>: %s"),
                  field->name, element->name, cause->message);
}

static gboolean
read_element (const LvField *field, gpointer data, const xmlNode *element, GError **error)
{
  if (field->kind == LV_FIELD_NOTE)
    return lv_xml_check_names (element, NULL, (const char *const[]){ LV_XML_TEXT, NULL }, error)
           && read_value (field, data, element, error);
  if (field->kind == LV_FIELD_RECORD)
    return read_record (field->record, LV_FIELD (gpointer, data, field), element, NULL, error);

  GPtrArray *records = LV_FIELD (GPtrArray *, data, field);
  guint most = field->record->flags & LV_RECORD_ENTRY ? LV_MAX_PACK_ENTRIES : MAX_ROWS;

  if (field->record->most_read != 0)
    most = field->record->most_read;
  if (records->len >= most)
    return lv_fail (error, LV_ERROR_TOO_LARGE, lv_xml_get_line (element),
                    _ ("There may be at most %u of <%s> here."), most, element->name);

  g_ptr_array_add (records, lv_record_new (field->record));
  return read_record (field->record, records->pdata[records->len - 1], element, NULL, error);
}

static gboolean
read_elements (const LvField *field, gpointer data, const xmlNode *parent, GError **error)
{
  const xmlNode *first = NULL;

  for (const xmlNode *child = parent->children; child != NULL; child = child->next)
    {
      if (!is_element_of (field, child))
        continue;
      if (first != NULL && field->kind != LV_FIELD_RECORDS)
        return lv_fail (error, LV_ERROR_INVALID, lv_xml_get_line (child),
                        _ ("This is a second <%s>: line %u has the first."), child->name,
                        lv_xml_get_line (first));
      if (!read_element (field, data, child, error))
        return FALSE;
      first = child;
    }
  return TRUE;
}

/* @also is an attribute that the element may have besides the record's fields, or NULL. */
static gboolean
read_record (const LvRecord *record, gpointer data, const xmlNode *element, const char *also,
             GError **error)
{
  if (!check_names (record, element, also, error))
    return FALSE;
  for (const LvField *field = record->fields; field->name != NULL; field++)
    if (!(is_element (field) ? read_elements : read_value) (field, data, element, error))
      return FALSE;
  return TRUE;
}

/* A price may spell out the default size, which is the same as leaving it out. */
static void
drop_default_size (LvPack *pack)
{
  for (guint i = 0; i < pack->types->len; i++)
    {
      const GPtrArray *prices = ((const LvUnitType *) pack->types->pdata[i])->prices;

      for (guint j = 0; j < prices->len; j++)
        {
          LvPrice *price = prices->pdata[j];

          if (g_strcmp0 (price->size, LV_DEFAULT_SIZE) == 0)
            g_clear_pointer (&price->size, g_free);
        }
    }
}

LvPack *
lv_pack_xml_read_element (const xmlNode *element, GError **error)
{
  g_autoptr (LvPack) pack = lv_pack_new (NULL, NULL, NULL);

  lv_records_remove (&lv_size_record, pack->sizes, 0);
  if (!lv_xml_check_root (element, "pack", LV_PACK_FORMAT, error)
      || !read_record (&lv_pack_record, pack, element, "format", error))
    return NULL;
  if (lv_pack_get_default_size (pack) == NULL)
    {
      lv_fail (error, LV_ERROR_INVALID, lv_xml_get_line (element),
               _ ("A rule pack needs a <size> with the id “%s”."), LV_DEFAULT_SIZE);
      return NULL;
    }
  drop_default_size (pack);
  lv_pack_seal (pack);
  return g_steal_pointer (&pack);
}

LvPack *
lv_pack_xml_read (GBytes *bytes, GError **error)
{
  if (g_bytes_get_size (bytes) > LV_MAX_PACK_BYTES)
    {
      lv_fail (error, LV_ERROR_TOO_LARGE, 0, _ ("A rule pack may be at most %u MiB."),
               (guint) (LV_MAX_PACK_BYTES >> 20));
      return NULL;
    }

  g_autoptr (xmlDoc) doc = lv_xml_parse (bytes, error);
  return doc != NULL ? lv_pack_xml_read_element (xmlDocGetRootElement (doc), error) : NULL;
}

static void write_record (const LvRecord *record, gconstpointer data, xmlNode *element);

/* It is declared on the <pack>, once something needs it. */
static xmlNs *
declare_extension (xmlNode *element)
{
  while (!lv_xml_is (element, "pack"))
    element = element->parent;

  xmlNs *ns = xmlSearchNsByHref (element->doc, element, BAD_CAST EXTENSION_NAMESPACE);

  return ns != NULL ? ns
                    : xmlNewNs (element, BAD_CAST EXTENSION_NAMESPACE, BAD_CAST EXTENSION_PREFIX);
}

static void
write_field (const LvField *field, gconstpointer data, xmlNode *element)
{
  if (field->kind == LV_FIELD_RECORD)
    {
      write_record (field->record, LV_FIELD (gpointer, data, field),
                    lv_xml_add (element, field->name, NULL));
      return;
    }
  if (field->kind == LV_FIELD_RECORDS)
    {
      const GPtrArray *records = LV_FIELD (GPtrArray *, data, field);
      xmlNs *ns = (field->flags & LV_FIELD_EXTENSION) && records->len > 0
                      ? declare_extension (element)
                      : NULL;

      for (guint i = 0; i < records->len; i++)
        write_record (field->record, records->pdata[i],
                      xmlNewChild (element, ns, BAD_CAST field->name, NULL));
      return;
    }

  g_autofree char *text = lv_field_dup_text (field, data);

  if (text == NULL)
    return;
  if (field->kind == LV_FIELD_NOTE)
    lv_xml_add (element, field->name, text);
  else if (field->kind == LV_FIELD_BODY)
    xmlNodeAddContent (element, BAD_CAST text);
  else if (field->kind == LV_FIELD_STANDING
           && LV_FIELD (LvStanding, data, field) == LV_STANDING_HOUSE)
    {
      lv_xml_set (element, field->name, lv_standing_get_key (LV_STANDING_USER));
      xmlNewNsProp (element, declare_extension (element), BAD_CAST field->name, BAD_CAST text);
    }
  else
    lv_xml_set (element, field->name, text);
}

static void
write_record (const LvRecord *record, gconstpointer data, xmlNode *element)
{
  for (const LvField *field = record->fields; field->name != NULL; field++)
    write_field (field, data, element);
}

void
lv_pack_xml_fill_element (const LvPack *pack, xmlNode *element)
{
  lv_xml_set_int (element, "format", LV_PACK_FORMAT);
  write_record (&lv_pack_record, pack, element);
}

GBytes *
lv_pack_xml_write (const LvPack *pack)
{
  g_autoptr (xmlDoc) doc = lv_xml_new ("pack");

  lv_pack_xml_fill_element (pack, xmlDocGetRootElement (doc));
  return lv_xml_write (doc);
}

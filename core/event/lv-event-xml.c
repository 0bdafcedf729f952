#include "core/event/lv-event-xml.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/xml/lv-pack-xml.h"
#include "core/io/lv-file.h"
#include "core/packs/lv-pack-validate.h"

#define NAMES(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* More than any event needs; it bounds the work of checking a list. */
#define MAX_ELEMENTS 10000

/* The strings are lent by the document. */
typedef struct
{
  LvPack *pack;
  GPtrArray *armies;
  GPtrArray *options;
  GPtrArray *entrants;
  GArray *caps;
  GArray *acceptances;
} Reader;

static void
reader_clear (Reader *self)
{
  g_clear_pointer (&self->pack, lv_pack_unref);
  g_ptr_array_unref (self->armies);
  g_ptr_array_unref (self->options);
  g_ptr_array_unref (self->entrants);
  g_array_unref (self->caps);
  g_array_unref (self->acceptances);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

/* Leaves @out alone if there is no such attribute. */
static gboolean
read_int (const xmlNode *element, const char *name, int min, int max, int *out, GError **error)
{
  const char *text = lv_xml_get (element, name);

  if (text == NULL || lv_text_to_int (text, min, max, out))
    return TRUE;
  return lv_fail (error, LV_ERROR_INVALID, lv_xml_get_line (element),
                  _ ("“%s” must be a whole number from %d to %d, not “%s”."), name, min, max, text);
}

/* Adds to @values the one attribute that @element has, and returns it. */
static const char *
read_only_attribute (const xmlNode *element, const char *name, GPtrArray *values, GError **error)
{
  const char *value;

  if (!lv_xml_check_names (element, NAMES (name), NULL, error))
    return NULL;
  value = lv_xml_require (element, name, error);
  if (value != NULL)
    g_ptr_array_add (values, (gpointer) value);
  return value;
}

static gboolean
read_cap (Reader *self, const xmlNode *element, GError **error)
{
  LvCap cap = { .army = lv_xml_get (element, "army") };
  guint line = lv_xml_get_line (element);
  guint n_named = 0;

  if (!lv_xml_check_names (element, NAMES ("division", "grade", "unit-type", "army", "max"), NULL,
                           error)
      || lv_xml_require (element, "max", error) == NULL
      || !read_int (element, "max", 0, LV_MAX_UNITS, &cap.max, error))
    return FALSE;

  for (LvCapKind kind = 0; kind < LV_N_CAP_KINDS; kind++)
    {
      const char *id = lv_xml_get (element, lv_cap_kind_get_key (kind));

      if (id != NULL)
        {
          cap.kind = kind;
          cap.id = id;
          n_named++;
        }
    }
  if (n_named != 1)
    return lv_fail (error, LV_ERROR_INVALID, line,
                    _ ("A cap needs exactly one of “division”, “grade” and “unit-type”."));
  g_array_append_val (self->caps, cap);
  return lv_event_check_cap (self->pack, &cap, line, error);
}

static gboolean
read_acceptance (Reader *self, const xmlNode *element, GError **error)
{
  LvAcceptance acceptance;

  if (!lv_xml_check_names (element, NAMES ("code", "finding", "reason"), NULL, error)
      || (acceptance.code = lv_xml_require (element, "code", error)) == NULL
      || (acceptance.finding = lv_xml_require (element, "finding", error)) == NULL
      || (acceptance.reason = lv_xml_require (element, "reason", error)) == NULL)
    return FALSE;
  g_array_append_val (self->acceptances, acceptance);
  return TRUE;
}

static gboolean
read_child (Reader *self, const xmlNode *node, GError **error)
{
  const char *id;

  if (lv_xml_is (node, "army"))
    return (id = read_only_attribute (node, "id", self->armies, error)) != NULL
           && lv_event_check_army (self->pack, id, lv_xml_get_line (node), error);
  if (lv_xml_is (node, "option"))
    return (id = read_only_attribute (node, "id", self->options, error)) != NULL
           && lv_event_check_option (self->pack, id, lv_xml_get_line (node), error);
  if (lv_xml_is (node, "entrant"))
    return read_only_attribute (node, "name", self->entrants, error) != NULL;
  if (lv_xml_is (node, "cap"))
    return read_cap (self, node, error);
  if (lv_xml_is (node, "accepted"))
    return read_acceptance (self, node, error);
  return TRUE;
}

/* The pack is read first, wherever it stands, because the terms refer to it. */
static gboolean
read_children (Reader *self, const xmlNode *root, GError **error)
{
  if (xmlChildElementCount ((xmlNode *) root) > MAX_ELEMENTS)
    return lv_fail (error, LV_ERROR_TOO_LARGE, 0,
                    _ ("An event may have at most %d entrants, caps and accepted findings in all."),
                    MAX_ELEMENTS);

  for (const xmlNode *node = root->children; node != NULL; node = node->next)
    {
      if (!lv_xml_is (node, "pack"))
        continue;
      if (self->pack != NULL)
        return lv_fail (error, LV_ERROR_INVALID, lv_xml_get_line (node),
                        _ ("An event has only one rule pack."));
      self->pack = lv_pack_xml_read_element (node, error);
      if (self->pack == NULL || !lv_pack_validate (self->pack, error))
        return FALSE;
    }
  if (self->pack == NULL)
    return lv_fail (error, LV_ERROR_INVALID, lv_xml_get_line (root),
                    _ ("The event has no rule pack inside it."));

  for (const xmlNode *node = root->children; node != NULL; node = node->next)
    if (!read_child (self, node, error))
      return FALSE;
  return TRUE;
}

static LvEvent *
read_event (const xmlNode *root, GError **error)
{
  g_auto (Reader) reader = {
    .armies = g_ptr_array_new_null_terminated (0, NULL, TRUE),
    .options = g_ptr_array_new_null_terminated (0, NULL, TRUE),
    .entrants = g_ptr_array_new_null_terminated (0, NULL, TRUE),
    .caps = g_array_new (FALSE, FALSE, sizeof (LvCap)),
    .acceptances = g_array_new (FALSE, FALSE, sizeof (LvAcceptance)),
  };
  LvTerms terms_draft = { .event_name = lv_xml_get (root, "name") };
  LvEvent draft = { .date = lv_xml_get (root, "date"), .deadline = lv_xml_get (root, "deadline") };
  g_autoptr (LvTerms) terms = NULL;
  g_autoptr (GError) cause = NULL;
  LvEvent *event;

  if (!lv_xml_check_root (root, "event", LV_EVENT_FORMAT, error)
      || !lv_xml_check_names (
          root, NAMES ("format", "id", "name", "date", "deadline", "limit", "lists-per-entrant"),
          NAMES ("army", "option", "cap", "entrant", "accepted", "pack"), error)
      || (draft.id = lv_xml_require (root, "id", error)) == NULL
      || !read_int (root, "limit", 1, LV_MAX_LIMIT, &terms_draft.limit, error)
      || !read_int (root, "lists-per-entrant", 1, LV_MAX_LISTS_PER_ENTRANT,
                    &draft.lists_per_entrant, error)
      || !read_children (&reader, root, error))
    return NULL;

  terms_draft.armies = (const char *const *) reader.armies->pdata;
  terms_draft.options = (const char *const *) reader.options->pdata;
  terms_draft.caps = (const LvCap *) reader.caps->data;
  terms_draft.n_caps = reader.caps->len;
  terms_draft.acceptances = (const LvAcceptance *) reader.acceptances->data;
  terms_draft.n_acceptances = reader.acceptances->len;
  draft.terms = terms = lv_terms_new (&terms_draft);
  draft.pack = reader.pack;
  draft.entrants = (const char *const *) reader.entrants->pdata;

  event = lv_event_new (&draft, &cause);
  if (event == NULL)
    lv_fail (error, cause->code, lv_xml_get_line (root), "%s", cause->message);
  return event;
}

LvEvent *
lv_event_xml_read (GBytes *bytes, GError **error)
{
  g_autoptr (xmlDoc) doc = NULL;

  if (g_bytes_get_size (bytes) > LV_MAX_EVENT_BYTES)
    {
      lv_fail (error, LV_ERROR_TOO_LARGE, 0, _ ("An event file may be at most %d MiB."),
               (int) (LV_MAX_EVENT_BYTES / LV_MIB));
      return NULL;
    }
  doc = lv_xml_parse (bytes, error);
  return doc != NULL ? read_event (xmlDocGetRootElement (doc), error) : NULL;
}

LvEvent *
lv_event_xml_read_file (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = lv_file_read (path, LV_MAX_EVENT_BYTES, error);

  return bytes != NULL ? lv_event_xml_read (bytes, error) : NULL;
}

gboolean
lv_event_xml_holds (GBytes *bytes, const LvEvent *event)
{
  g_autofree char *root = lv_xml_sniff_root (bytes);
  g_autoptr (xmlDoc) doc = g_strcmp0 (root, "event") == 0 ? lv_xml_parse (bytes, NULL) : NULL;

  return doc != NULL && g_strcmp0 (lv_xml_get (xmlDocGetRootElement (doc), "id"), event->id) == 0;
}

static void
write_each (xmlNode *root, const char *element, const char *attribute, const char *const *values)
{
  for (guint i = 0; values[i] != NULL; i++)
    lv_xml_set (lv_xml_add (root, element, NULL), attribute, values[i]);
}

GBytes *
lv_event_xml_write (const LvEvent *event)
{
  g_autoptr (xmlDoc) doc = lv_xml_new ("event");
  xmlNode *root = xmlDocGetRootElement (doc);
  const LvTerms *terms = event->terms;

  lv_xml_set_int (root, "format", LV_EVENT_FORMAT);
  lv_xml_set (root, "id", event->id);
  lv_xml_set (root, "name", terms->event_name);
  lv_xml_set (root, "date", event->date);
  lv_xml_set (root, "deadline", event->deadline);
  if (terms->limit != 0)
    lv_xml_set_int (root, "limit", terms->limit);
  lv_xml_set_int (root, "lists-per-entrant", event->lists_per_entrant);

  write_each (root, "army", "id", terms->armies);
  write_each (root, "option", "id", terms->options);
  for (guint i = 0; i < terms->n_caps; i++)
    {
      xmlNode *element = lv_xml_add (root, "cap", NULL);

      lv_xml_set (element, lv_cap_kind_get_key (terms->caps[i].kind), terms->caps[i].id);
      lv_xml_set (element, "army", terms->caps[i].army);
      lv_xml_set_int (element, "max", terms->caps[i].max);
    }
  write_each (root, "entrant", "name", event->entrants);
  for (guint i = 0; i < terms->n_acceptances; i++)
    {
      xmlNode *element = lv_xml_add (root, "accepted", NULL);

      lv_xml_set (element, "code", terms->acceptances[i].code);
      lv_xml_set (element, "finding", terms->acceptances[i].finding);
      lv_xml_set (element, "reason", terms->acceptances[i].reason);
    }
  lv_pack_xml_fill_element (event->pack, lv_xml_add (root, "pack", NULL));
  return lv_xml_write (doc);
}

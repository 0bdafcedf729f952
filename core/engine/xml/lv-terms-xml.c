#include "core/engine/xml/lv-terms-xml.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/xml/lv-xml-extensions.h"

#define NAMES(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define NAMESPACE "urn:livret:terms"

/* More than any event needs; it bounds the work of checking a list. */
#define MAX_ELEMENTS 10000

/* The strings are lent by the document. */
typedef struct
{
  const LvPack *pack;
  GPtrArray *armies;
  GPtrArray *options;
  GArray *caps;
  GArray *alliances;
  GArray *acceptances;
} Reader;

static void
reader_clear (Reader *self)
{
  g_ptr_array_unref (self->armies);
  g_ptr_array_unref (self->options);
  g_array_unref (self->caps);
  g_array_unref (self->alliances);
  g_array_unref (self->acceptances);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

static gboolean
read_id (const xmlNode *element, GPtrArray *ids, const GPtrArray *entries, GError **error)
{
  const char *id = lv_xml_check_names (element, NAMES ("id"), NULL, error)
                       ? lv_xml_require (element, "id", error)
                       : NULL;

  if (id != NULL)
    g_ptr_array_add (ids, (gpointer) id);
  return id != NULL
         && (entries == NULL || lv_entries_check (entries, id, lv_xml_get_line (element), error));
}

static gboolean
read_cap (Reader *self, const xmlNode *element, GError **error)
{
  const char *measure = lv_xml_get (element, "in");
  LvCap cap = { .army = lv_xml_get (element, "army"),
                .max = LV_UNLIMITED,
                .is_share = measure != NULL };
  int most = cap.is_share ? 100 : LV_MAX_UNITS;
  guint line = lv_xml_get_line (element);
  guint n_named = 0;

  if (!lv_xml_check_names (element,
                           NAMES ("division", "grade", "unit-type", "trait", "size", "upgrade",
                                  "army", "max", "min", "in"),
                           NULL, error)
      || !lv_xml_read_int (element, "max", 0, most, &cap.max, error)
      || !lv_xml_read_int (element, "min", 1, most, &cap.min, error))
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
                    _ ("A cap needs exactly one of “division”, “grade”, “unit-type”, “trait”, "
                       "“size” and “upgrade”."));
  if (lv_cap_is_minimum (&cap) != (cap.min > 0)
      || (measure != NULL && !g_str_equal (measure, "percent")))
    return lv_fail (error, LV_ERROR_INVALID, line,
                    _ ("A cap needs either “max” or “min”, and its “in” can only be “percent”."));
  g_array_append_val (self->caps, cap);
  return self->pack == NULL || lv_cap_check (&cap, self->pack, line, error);
}

static gboolean
read_alliance (Reader *self, const xmlNode *element, GError **error)
{
  LvAlliance alliance = { lv_xml_get (element, "army"), lv_xml_get (element, "from") };

  if (!lv_xml_check_names (element, NAMES ("army", "from", "max"), NULL, error)
      || lv_xml_require (element, "max", error) == NULL
      || !lv_xml_read_int (element, "max", 0, LV_MAX_DIVISIONS, &alliance.max, error))
    return FALSE;
  g_array_append_val (self->alliances, alliance);
  return self->pack == NULL
         || lv_alliance_check (&alliance, self->pack, lv_xml_get_line (element), error);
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
  if (lv_xml_is (node, "army"))
    return read_id (node, self->armies, self->pack != NULL ? self->pack->armies : NULL, error);
  if (lv_xml_is (node, "option"))
    return read_id (node, self->options, self->pack != NULL ? self->pack->options : NULL, error);
  if (lv_xml_is (node, "cap"))
    return read_cap (self, node, error);
  if (lv_xml_is (node, "allies"))
    return read_alliance (self, node, error);
  return !lv_xml_is (node, "accepted") || read_acceptance (self, node, error);
}

LvTerms *
lv_terms_xml_read (const xmlNode *element, const LvPack *pack, GError **error)
{
  g_auto (Reader) reader = {
    .pack = pack,
    .armies = g_ptr_array_new_null_terminated (0, NULL, TRUE),
    .options = g_ptr_array_new_null_terminated (0, NULL, TRUE),
    .caps = g_array_new (FALSE, FALSE, sizeof (LvCap)),
    .alliances = g_array_new (FALSE, FALSE, sizeof (LvAlliance)),
    .acceptances = g_array_new (FALSE, FALSE, sizeof (LvAcceptance)),
  };
  int limit = 0;

  if (xmlChildElementCount ((xmlNode *) element) > MAX_ELEMENTS)
    {
      lv_fail (error, LV_ERROR_TOO_LARGE, 0,
               _ ("An event may have at most %d entrants, caps and accepted findings in all."),
               MAX_ELEMENTS);
      return NULL;
    }
  if (!lv_xml_read_int (element, "limit", 1, LV_MAX_LIMIT, &limit, error))
    return NULL;
  for (const xmlNode *node = element->children; node != NULL; node = node->next)
    if (!read_child (&reader, node, error))
      return NULL;

  return lv_terms_new (&(LvTerms){
      .event_name = lv_xml_get (element, "name"),
      .limit = limit,
      .armies = (const char *const *) reader.armies->pdata,
      .options = (const char *const *) reader.options->pdata,
      .caps = (const LvCap *) reader.caps->data,
      .n_caps = reader.caps->len,
      .acceptances = (const LvAcceptance *) reader.acceptances->data,
      .n_acceptances = reader.acceptances->len,
      .alliances = (const LvAlliance *) reader.alliances->data,
      .n_alliances = reader.alliances->len,
  });
}

/* Writing */

static void
write_ids (xmlNode *parent, const char *element, const char *const *ids)
{
  for (guint i = 0; ids[i] != NULL; i++)
    lv_xml_set (lv_xml_add (parent, element, NULL), "id", ids[i]);
}

static void
write_cap (const LvCap *cap, xmlNode *element)
{
  lv_xml_set (element, lv_cap_kind_get_key (cap->kind), cap->id);
  lv_xml_set (element, "army", cap->army);
  if (lv_cap_is_minimum (cap))
    lv_xml_set_int (element, "min", cap->min);
  else
    lv_xml_set_int (element, "max", cap->max);
  lv_xml_set (element, "in", cap->is_share ? "percent" : NULL);
}

void
lv_terms_xml_fill (const LvTerms *terms, xmlNode *element)
{
  lv_xml_set (element, "name", terms->event_name);
  if (terms->limit != 0)
    lv_xml_set_int (element, "limit", terms->limit);
  write_ids (element, "army", terms->armies);
  write_ids (element, "option", terms->options);
  for (guint i = 0; i < terms->n_caps; i++)
    write_cap (&terms->caps[i], lv_xml_add (element, "cap", NULL));
  for (guint i = 0; i < terms->n_alliances; i++)
    {
      xmlNode *child = lv_xml_add (element, "allies", NULL);

      lv_xml_set (child, "army", terms->alliances[i].army);
      lv_xml_set (child, "from", terms->alliances[i].ally);
      lv_xml_set_int (child, "max", terms->alliances[i].max);
    }
  for (guint i = 0; i < terms->n_acceptances; i++)
    {
      xmlNode *child = lv_xml_add (element, "accepted", NULL);

      lv_xml_set (child, "code", terms->acceptances[i].code);
      lv_xml_set (child, "finding", terms->acceptances[i].finding);
      lv_xml_set (child, "reason", terms->acceptances[i].reason);
    }
}

gboolean
lv_terms_fit_format_1 (const LvTerms *terms)
{
  for (guint i = 0; i < terms->n_caps; i++)
    if (terms->caps[i].kind > LV_CAP_UNIT_TYPE || terms->caps[i].is_share
        || lv_cap_is_minimum (&terms->caps[i]))
      return FALSE;
  return terms->n_alliances == 0;
}

/* In a list */

/* A document whose root has @roster's extensions. */
static xmlDoc *
unpack_extensions (const LvRoster *roster)
{
  xmlDoc *doc = lv_xml_new ("roster");

  lv_xml_restore_extensions (xmlDocGetRootElement (doc), roster->extensions);
  return doc;
}

static xmlNode *
find_terms (xmlDoc *doc)
{
  for (xmlNode *node = xmlDocGetRootElement (doc)->children; node != NULL; node = node->next)
    if (node->type == XML_ELEMENT_NODE && node->ns != NULL
        && xmlStrEqual (node->ns->href, BAD_CAST NAMESPACE))
      return node;
  return NULL;
}

LvRoster *
lv_roster_with_terms (const LvRoster *roster, const LvTerms *terms)
{
  g_autoptr (xmlDoc) doc = unpack_extensions (roster);
  g_autofree char *extensions = NULL;
  LvRoster draft = *roster;

  for (xmlNode *old; (old = find_terms (doc)) != NULL; xmlFreeNode (old))
    xmlUnlinkNode (old);
  if (terms != NULL)
    {
      xmlNode *element = lv_xml_add (xmlDocGetRootElement (doc), "terms", NULL);
      LvTerms carried = *terms;

      carried.n_acceptances = 0;
      lv_terms_xml_fill (&carried, element);
      xmlSetNs (element, xmlNewNs (element, BAD_CAST NAMESPACE, BAD_CAST "event"));
    }
  draft.extensions = extensions =
      lv_xml_dup_extensions (xmlDocGetRootElement (doc), NAMES ("commander", "notes"));
  return lv_roster_new (&draft);
}

LvTerms *
lv_roster_dup_terms (const LvRoster *roster, const LvTerms *given)
{
  if (given != NULL)
    return lv_terms_ref (given);
  if (roster->extensions == NULL || strstr (roster->extensions, NAMESPACE) == NULL)
    return NULL;

  g_autoptr (xmlDoc) doc = unpack_extensions (roster);
  const xmlNode *element = find_terms (doc);
  g_autoptr (LvTerms) terms = element != NULL ? lv_terms_xml_read (element, NULL, NULL) : NULL;

  /* No list may excuse its own faults. */
  return terms != NULL && terms->event_name != NULL && terms->n_acceptances == 0
             ? g_steal_pointer (&terms)
             : NULL;
}

#include "core/event/lv-event-xml.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/xml/lv-pack-xml.h"
#include "core/engine/xml/lv-terms-xml.h"
#include "core/io/lv-file.h"
#include "core/packs/lv-pack-validate.h"

#define NAMES(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* The parts of an event that its file has besides the terms. */
typedef struct
{
  LvPack *pack;
  GPtrArray *entrants; /* lent by the document */
  char *details[LV_N_DETAILS];
  LvScoring scoring;
} Reader;

static void
reader_clear (Reader *self)
{
  g_clear_pointer (&self->pack, lv_pack_unref);
  g_ptr_array_unref (self->entrants);
  for (LvDetail detail = 0; detail < LV_N_DETAILS; detail++)
    g_free (self->details[detail]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

static gboolean
read_pack (Reader *self, const xmlNode *element, GError **error)
{
  if (self->pack != NULL)
    return lv_fail (error, LV_ERROR_INVALID, lv_xml_get_line (element),
                    _ ("An event has only one rule pack."));
  self->pack = lv_pack_xml_read_element (element, error);
  return self->pack != NULL && lv_pack_validate (self->pack, error);
}

static gboolean
read_entrant (Reader *self, const xmlNode *element, GError **error)
{
  const char *name = lv_xml_check_names (element, NAMES ("name"), NULL, error)
                         ? lv_xml_require (element, "name", error)
                         : NULL;

  if (name != NULL)
    g_ptr_array_add (self->entrants, (gpointer) name);
  return name != NULL;
}

static gboolean
read_scoring (Reader *self, const xmlNode *element, GError **error)
{
  const LvScoringTexts texts = {
    (char *) lv_xml_get (element, "system"),  (char *) lv_xml_get (element, "first"),
    (char *) lv_xml_get (element, "scoring"), (char *) lv_xml_get (element, "points"),
    (char *) lv_xml_get (element, "bye"),     (char *) lv_xml_get (element, "tie-breaks"),
  };
  g_autoptr (GError) cause = NULL;

  return lv_xml_check_names (element,
                             NAMES ("system", "first", "scoring", "points", "bye", "tie-breaks"),
                             NULL, error)
         && (lv_scoring_parse (&texts, &self->scoring, &cause)
             || lv_fail (error, LV_ERROR_INVALID, lv_xml_get_line (element), "%s", cause->message));
}

static gboolean
read_child (Reader *self, const xmlNode *node, GError **error)
{
  for (LvDetail detail = 0; detail < LV_N_DETAILS; detail++)
    if (lv_xml_is (node, lv_event_details[detail].key))
      {
        g_autofree char *before = self->details[detail];
        g_autofree char *text = lv_xml_dup_text (node);

        self->details[detail] = g_strjoin ("\n", before != NULL ? before : "", text, NULL);
        return lv_xml_check_names (node, NULL, NAMES (LV_XML_TEXT), error);
      }
  if (lv_xml_is (node, "pack"))
    return read_pack (self, node, error);
  if (lv_xml_is (node, "entrant"))
    return read_entrant (self, node, error);
  return !lv_xml_is (node, "rounds") || read_scoring (self, node, error);
}

static gboolean
read_children (Reader *self, const xmlNode *root, GError **error)
{
  for (const xmlNode *node = root->children; node != NULL; node = node->next)
    if (!read_child (self, node, error))
      return FALSE;
  return self->pack != NULL
         || lv_fail (error, LV_ERROR_INVALID, lv_xml_get_line (root),
                     _ ("The event has no rule pack inside it."));
}

static LvEvent *
read_event (const xmlNode *root, GError **error)
{
  g_auto (Reader) reader = { .entrants = g_ptr_array_new_null_terminated (0, NULL, TRUE),
                             .scoring = lv_scoring_get_usual (LV_SCHEME_WIN_DRAW_LOSS) };
  LvEvent draft = { .date = lv_xml_get (root, "date"), .deadline = lv_xml_get (root, "deadline") };
  g_autoptr (LvTerms) terms = NULL;
  g_autoptr (GError) cause = NULL;
  LvEvent *event;

  if (!lv_xml_check_root (root, "event", LV_EVENT_FORMAT, error)
      || !lv_xml_check_names (
          root, NAMES ("format", "id", "name", "date", "deadline", "limit", "lists-per-entrant"),
          NAMES (LV_TERMS_ELEMENTS, "entrant", "pack", "rounds", "venue", "timetable", "contact",
                 "notes"),
          error)
      || (draft.id = lv_xml_require (root, "id", error)) == NULL
      || !lv_xml_read_int (root, "lists-per-entrant", 1, LV_MAX_LISTS_PER_ENTRANT,
                           &draft.lists_per_entrant, error)
      || !read_children (&reader, root, error)
      || (terms = lv_terms_xml_read (root, reader.pack, error)) == NULL)
    return NULL;

  draft.terms = terms;
  draft.pack = reader.pack;
  draft.entrants = (const char *const *) reader.entrants->pdata;
  draft.scoring = &reader.scoring;
  for (LvDetail detail = 0; detail < LV_N_DETAILS; detail++)
    draft.details[detail] = reader.details[detail];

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
write_scoring (const LvScoring *scoring, xmlNode *element)
{
  g_auto (LvScoringTexts) texts = { 0 };

  lv_scoring_write (scoring, &texts);
  lv_xml_set (element, "system", texts.system);
  lv_xml_set (element, "first", texts.first);
  lv_xml_set (element, "scoring", texts.scheme);
  lv_xml_set (element, "points", scoring->scheme == LV_SCHEME_WIN_DRAW_LOSS ? texts.points : NULL);
  lv_xml_set (element, "bye", texts.bye);
  lv_xml_set (element, "tie-breaks", texts.tie_breaks);
}

static gboolean
fits_format_1 (const LvEvent *event)
{
  for (LvDetail detail = 0; detail < LV_N_DETAILS; detail++)
    if (event->details[detail] != NULL)
      return FALSE;
  return lv_terms_fit_format_1 (event->terms) && lv_scoring_is_default (event->scoring);
}

GBytes *
lv_event_xml_write (const LvEvent *event)
{
  g_autoptr (xmlDoc) doc = lv_xml_new ("event");
  xmlNode *root = xmlDocGetRootElement (doc);

  lv_xml_set_int (root, "format", fits_format_1 (event) ? 1 : 2);
  lv_xml_set (root, "id", event->id);
  lv_terms_xml_fill (event->terms, root);
  lv_xml_set (root, "date", event->date);
  lv_xml_set (root, "deadline", event->deadline);
  lv_xml_set_int (root, "lists-per-entrant", event->lists_per_entrant);

  for (guint i = 0; event->entrants != NULL && event->entrants[i] != NULL; i++)
    lv_xml_set (lv_xml_add (root, "entrant", NULL), "name", event->entrants[i]);
  for (LvDetail detail = 0; detail < LV_N_DETAILS; detail++)
    if (event->details[detail] != NULL)
      lv_xml_add (root, lv_event_details[detail].key, event->details[detail]);
  if (!lv_scoring_is_default (event->scoring))
    write_scoring (event->scoring, lv_xml_add (root, "rounds", NULL));
  lv_pack_xml_fill_element (event->pack, lv_xml_add (root, "pack", NULL));
  return lv_xml_write (doc);
}

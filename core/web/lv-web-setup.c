#include "core/web/lv-web-setup.h"

#include "core/engine/xml/lv-pack-xml.h"
#include "core/engine/xml/lv-terms-xml.h"
#include "core/packs/lv-pack-copy.h"
#include "core/packs/lv-pack-store.h"

static json_t *
write_event (const LvEvent *event)
{
  g_autoptr (xmlDoc) doc = lv_xml_new ("terms");
  g_autoptr (GBytes) xml = NULL;
  LvTerms terms = *event->terms;

  terms.n_acceptances = 0;
  lv_terms_xml_fill (&terms, xmlDocGetRootElement (doc));
  xml = lv_xml_write (doc);
  return json_pack ("{s:s%, s:s*, s:s*, s:i}", "terms", g_bytes_get_data (xml, NULL),
                    g_bytes_get_size (xml), "date", event->date, "deadline", event->deadline,
                    "lists", event->lists_per_entrant);
}

json_t *
lv_web_setup_write (const LvPack *pack, const LvEvent *event)
{
  g_autoptr (LvPack) current = lv_pack_dup_current (pack);
  g_autoptr (GBytes) xml = lv_pack_xml_write (current);
  const LvPack *shipped = lv_pack_get_shipped (pack->game);
  json_t *json = json_pack ("{s:s%, s:o*}", "pack", g_bytes_get_data (xml, NULL),
                            g_bytes_get_size (xml), "event", event ? write_event (event) : NULL);

  /* Enough for the page to tell whether its pack is a shipped one. */
  if (shipped != NULL)
    json_object_set_new (json, "shipped",
                         json_pack ("{s:s, s:s, s:s}", "id", shipped->id, "name", shipped->name,
                                    "fingerprint", shipped->fingerprint));
  return json;
}

static GBytes *
lend_bytes (const json_t *text)
{
  return g_bytes_new_static (json_string_value (text), json_string_length (text));
}

static LvEvent *
read_event (const json_t *json, LvPack *pack, GError **error)
{
  g_autoptr (GBytes) xml = lend_bytes (json_object_get (json, "terms"));
  g_autoptr (xmlDoc) doc = lv_xml_parse (xml, error);
  LvEvent event = { .date = lv_json_get_text (json, "date"),
                    .deadline = lv_json_get_text (json, "deadline"),
                    .lists_per_entrant = lv_json_get_int (json, "lists"),
                    .pack = pack,
                    .terms = doc != NULL
                                 ? lv_terms_xml_read (xmlDocGetRootElement (doc), pack, error)
                                 : NULL };

  return event.terms != NULL ? g_memdup2 (&event, sizeof event) : NULL;
}

gboolean
lv_web_setup_read (LvWebSetup *self, const json_t *json, GError **error)
{
  const json_t *event = json_object_get (json, "event");
  g_autoptr (GBytes) xml = lend_bytes (json_object_get (json, "pack"));

  self->pack = lv_pack_xml_read (xml, error);
  self->event = self->pack != NULL && event != NULL ? read_event (event, self->pack, error) : NULL;
  return self->pack != NULL && (event == NULL || self->event != NULL);
}

void
lv_web_setup_clear (LvWebSetup *self)
{
  if (self->event != NULL)
    lv_terms_unref (self->event->terms);
  g_clear_pointer (&self->event, g_free);
  g_clear_pointer (&self->pack, lv_pack_unref);
}

#include "core/web/lv-web-setup.h"

#include "core/engine/xml/lv-pack-xml.h"
#include "core/packs/lv-pack-copy.h"
#include "core/packs/lv-pack-store.h"

static json_t *
write_event (const LvEvent *event)
{
  const LvTerms *terms = event->terms;
  json_t *caps = json_array ();
  json_t *json = json_pack ("{s:s, s:s*, s:s*, s:i, s:i, s:o}", "name", terms->event_name, "date",
                            event->date, "deadline", event->deadline, "lists",
                            event->lists_per_entrant, "limit", terms->limit, "caps", caps);

  lv_json_set_texts (json, "armies", terms->armies);
  lv_json_set_texts (json, "options", terms->options);
  for (const LvCap *cap = terms->caps; cap != NULL && cap < terms->caps + terms->n_caps; cap++)
    json_array_append_new (caps, json_pack ("{s:i, s:s, s:s*, s:i}", "kind", (int) cap->kind, "id",
                                            cap->id, "army", cap->army, "max", cap->max));
  return json;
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

static const char **
list_texts (const json_t *array)
{
  const char **texts = g_new0 (const char *, json_array_size (array) + 1);

  for (gsize i = 0; i < json_array_size (array); i++)
    texts[i] = json_string_value (json_array_get (array, i));
  return texts;
}

static LvEvent *
read_event (const json_t *json, LvPack *pack)
{
  const json_t *listed = json_object_get (json, "caps");
  g_autofree LvCap *caps = g_new0 (LvCap, json_array_size (listed));
  g_autofree const char **armies = list_texts (json_object_get (json, "armies"));
  g_autofree const char **options = list_texts (json_object_get (json, "options"));
  LvEvent *event = g_new0 (LvEvent, 1);

  for (gsize i = 0; i < json_array_size (listed); i++)
    {
      const json_t *cap = json_array_get (listed, i);

      caps[i] = (LvCap){ lv_json_get_int (cap, "kind"), lv_json_get_text (cap, "id"),
                         lv_json_get_text (cap, "army"), lv_json_get_int (cap, "max") };
    }
  event->date = lv_json_get_text (json, "date");
  event->deadline = lv_json_get_text (json, "deadline");
  event->lists_per_entrant = lv_json_get_int (json, "lists");
  event->pack = pack;
  event->terms = lv_terms_new (&(LvTerms){ .event_name = lv_json_get_text (json, "name"),
                                           .limit = lv_json_get_int (json, "limit"),
                                           .armies = armies,
                                           .options = options,
                                           .caps = caps,
                                           .n_caps = json_array_size (listed) });
  return event;
}

gboolean
lv_web_setup_read (LvWebSetup *self, const json_t *json, GError **error)
{
  const json_t *pack = json_object_get (json, "pack");
  const json_t *event = json_object_get (json, "event");
  g_autoptr (GBytes) xml = g_bytes_new_static (json_string_value (pack), json_string_length (pack));

  self->pack = lv_pack_xml_read (xml, error);
  self->event = self->pack != NULL && event != NULL ? read_event (event, self->pack) : NULL;
  return self->pack != NULL;
}

void
lv_web_setup_clear (LvWebSetup *self)
{
  if (self->event != NULL)
    lv_terms_unref (self->event->terms);
  g_clear_pointer (&self->event, g_free);
  g_clear_pointer (&self->pack, lv_pack_unref);
}

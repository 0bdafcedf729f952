#include "ui/page/engine/lv-web-engine.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/battle/lv-game.h"
#include "core/engine/rules/lv-check.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/formats/lv-writers.h"
#include "core/packs/lv-pack-stamp.h"
#include "core/web/lv-web-reference.h"

json_t *
lv_web_take_text (char *text)
{
  json_t *string = lv_json_new_text (text);

  g_free (text);
  return string;
}

json_t *
lv_web_append (json_t *array)
{
  json_t *object = json_object ();

  json_array_append_new (array, object);
  return object;
}

json_t *
lv_web_add_array (json_t *object, const char *key)
{
  json_t *array = json_array ();

  json_object_set_new (object, key, array);
  return array;
}

gboolean
lv_web_read_place (const LvRoster *roster, const json_t *object, LvPlace *place)
{
  *place = (LvPlace){ lv_json_get_int (object, "division"), lv_json_get_int (object, "unit") };
  return place->division < roster->n_divisions
         && place->unit < roster->divisions[place->division]->n_units;
}

static json_t *
take_bytes (GBytes *bytes)
{
  json_t *string = json_stringn (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_bytes_unref (bytes);
  return string;
}

static const LvTerms *
get_terms (const LvWebSetup *setup)
{
  return setup->event != NULL ? setup->event->terms : NULL;
}

static json_t *
describe_page (const LvWebSetup *setup)
{
  const LvPack *pack = setup->pack;
  json_t *page = json_object ();
  json_t *armies = lv_web_add_array (page, "armies");

  lv_json_set_text (page, "title", lv_web_get_title (pack, setup->event));
  lv_json_set_text (page, "game", pack->game);
  lv_json_set_boolean (page, "forEvent", setup->event != NULL);
  lv_json_set_boolean (page, "asksLimit", pack->has_points && setup->event == NULL);
  lv_json_set_int (page, "maxLimit", LV_MAX_LIMIT);
  lv_json_set_int (page, "maxBytes", LV_MAX_ROSTER_BYTES);
  lv_json_set_boolean (page, "brigades", pack->organisation->brigades);
  lv_json_set_text (page, "commander",
                    pack->commander->name ? lv_pack_text (pack, pack->commander->name)
                                          : _ ("Commander"));
  lv_json_set_text (page, "general",
                    pack->general->name ? lv_pack_text (pack, pack->general->name) : _ ("General"));
  lv_web_set_taken (page, "reference", lv_web_dup_reference (pack, setup->event));
  for (guint i = 0; i < pack->armies->len; i++)
    {
      const LvArmy *army = pack->armies->pdata[i];

      if (lv_terms_allows_army (get_terms (setup), army->entry.id))
        json_array_append_new (armies, json_pack ("{s:s, s:s}", "id", army->entry.id, "name",
                                                  lv_pack_name (pack, army)));
    }
  return page;
}

/* The list is checked as it will be sent: with this page's pack and limit, whichever it was built
 * with. */
static LvReport *
check (const LvWebSetup *setup, const LvRoster *roster, GError **error)
{
  LvRoster draft = *roster;

  if (!g_str_equal (roster->game, setup->pack->game))
    {
      lv_fail (error, LV_ERROR_WRONG_KIND, 0,
               _ ("This list is for the game “%s”, but the page is for “%s”."), roster->game,
               setup->pack->game);
      return NULL;
    }
  if (setup->event != NULL)
    draft.limit = setup->event->terms->limit;

  g_autoptr (LvRoster) limited = lv_roster_new (&draft);
  g_autoptr (LvRoster) stamped = lv_roster_stamp_pack (limited, setup->pack);

  if (!lv_roster_check_size (stamped, error)
      || !lv_check_is_possible (setup->pack, get_terms (setup), stamped, error))
    return NULL;
  return lv_check (setup->pack, get_terms (setup), stamped);
}

static json_t *
write_list (const LvWebSetup *setup, const LvRoster *roster, GError **error)
{
  g_autoptr (LvRoster) minted = lv_roster_mint_ids (roster);
  g_autoptr (LvReport) report = check (setup, minted, error);
  g_autoptr (GBytes) xml = report != NULL ? lv_roster_xml_write (report->roster) : NULL;

  if (xml == NULL || !lv_roster_xml_check_size (xml, error))
    return NULL;
  return take_bytes (g_steal_pointer (&xml));
}

static json_t *
refuse (GError **error)
{
  lv_fail (error, LV_ERROR_INVALID, 0, _ ("That does not apply to this list."));
  return NULL;
}

static json_t *
create (const LvWebSetup *setup, const json_t *request, GError **error)
{
  const LvArmy *army = lv_entries_find (setup->pack->armies, lv_json_get_text (request, "army"));
  int limit = CLAMP (lv_json_get_int (request, "limit"), 0, LV_MAX_LIMIT);
  g_autoptr (LvRoster) roster = army ? lv_roster_new_for_army (setup->pack, army, limit) : NULL;

  return roster != NULL ? write_list (setup, roster, error) : refuse (error);
}

/* The file comes as Base64, since its encoding is for the XML parser to find. */
static json_t *
open_file (const LvWebSetup *setup, const json_t *request, GError **error)
{
  gsize size;
  guchar *data = g_base64_decode (lv_json_get_text (request, "bytes"), &size);
  g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);
  g_autoptr (GError) cause = NULL;
  g_autoptr (LvRoster) roster = lv_roster_xml_read (bytes, &cause);

  if (roster != NULL)
    return write_list (setup, roster, error);

  /* The reader of typed lists needs GRegex, which the page does not have. */
  if (g_error_matches (cause, LV_ERROR, LV_ERROR_WRONG_KIND))
    lv_fail (error, LV_ERROR_WRONG_KIND, 0,
             _ ("This page opens only files whose names end in .livret, as Save File makes them. "
                "A list in text or a PDF can be opened in Livret itself."));
  else
    g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

static json_t *
summarise (const LvReport *report)
{
  json_t *summary = json_object ();

  lv_web_set_taken (summary, "title", lv_label_dup_list (report->roster));
  lv_json_set_text (summary, "army", lv_label_get_army (report));
  lv_web_set_taken (summary, "points", lv_label_dup_points (report));
  lv_json_set_boolean (summary, "legal", report->verdict == LV_VERDICT_LEGAL);
  lv_json_set_text (summary, "verdict", lv_label_get_strict_verdict (report));
  return summary;
}

static json_t *
roll (const LvReport *report)
{
  int die = g_random_int_range (1, LV_DIE_FACES + 1);
  const LvBattleReport *battle = lv_game_find_battle (report, die);

  return json_pack ("{s:i, s:s?}", "die", die, "battle", battle ? battle->rule->entry.id : NULL);
}

static json_t *
answer_about_list (const LvWebSetup *setup, const LvReport *report, const char *ask,
                   const json_t *request, GError **error)
{
  const char *battle = lv_json_get_text (request, "battle");
  LvPlace place;
  gboolean is_unit = lv_web_read_place (report->roster, request, &place);

  if (g_str_equal (ask, "summary"))
    return summarise (report);
  if (g_str_equal (ask, "list"))
    {
      json_t *list = lv_web_describe_list (report);

      json_object_update_new (list, summarise (report));
      return list;
    }
  if (g_str_equal (ask, "choices") && is_unit)
    return lv_web_describe_choices (report, place);
  if (g_str_equal (ask, "offers") && place.division < report->roster->n_divisions)
    return lv_web_describe_offers (report, place.division, lv_json_get_int (request, "slot"));
  if (g_str_equal (ask, "additions"))
    return lv_web_describe_additions (report);
  if (g_str_equal (ask, "file"))
    return write_list (setup, report->roster, error);
  if (g_str_equal (ask, "text"))
    return take_bytes (lv_export_text (report));
  if (g_str_equal (ask, "sheet"))
    return lv_web_describe_sheet (report, battle, error);
  if (g_str_equal (ask, "briefing"))
    return lv_web_describe_briefing (report);
  if (g_str_equal (ask, "roll"))
    return roll (report);
  if (g_str_equal (ask, "game"))
    return lv_web_describe_game (report, battle, json_object_get (request, "moves"));

  g_autoptr (LvRoster) edited =
      g_str_equal (ask, "edit") ? lv_web_edit (report, json_object_get (request, "edit")) : NULL;
  return edited != NULL ? write_list (setup, edited, error) : refuse (error);
}

static json_t *
answer (const LvWebSetup *setup, const json_t *request, GError **error)
{
  const char *ask = lv_json_get_text (request, "ask");
  const json_t *xml = json_object_get (request, "xml");

  if (ask == NULL)
    return refuse (error);
  if (g_str_equal (ask, "page"))
    return describe_page (setup);
  if (g_str_equal (ask, "create"))
    return create (setup, request, error);
  if (g_str_equal (ask, "open"))
    return open_file (setup, request, error);

  g_autoptr (GBytes) bytes = g_bytes_new_static (json_string_value (xml), json_string_length (xml));
  g_autoptr (LvRoster) roster = lv_roster_xml_read (bytes, error);
  g_autoptr (LvReport) report = roster != NULL ? check (setup, roster, error) : NULL;

  return report != NULL ? answer_about_list (setup, report, ask, request, error) : NULL;
}

json_t *
lv_web_answer (const LvWebSetup *setup, const json_t *request)
{
  g_autoptr (GError) error = NULL;
  json_t *value = answer (setup, request, &error);

  if (value != NULL)
    return json_pack ("{s:o}", "value", value);
  return json_pack (
      "{s:o}", "error",
      lv_web_take_text (lv_error_describe (error, lv_json_get_text (request, "name"))));
}

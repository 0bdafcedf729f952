#include "core/web/lv-web-reference.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/rules/lv-prices.h"
#include "core/engine/rules/lv-slots.h"
#include "core/event/lv-event-labels.h"

typedef struct
{
  const LvPack *pack;
  GString *html;
  guint standings; /* a bit for each that has been marked */
} Writer;

/* Escapes the arguments, but not @format. */
static void G_GNUC_PRINTF (2, 3) put (Writer *self, const char *format, ...)
{
  va_list args;
  va_start (args, format);
  g_autofree char *html = g_markup_vprintf_escaped (format, args);
  va_end (args);

  g_string_append (self->html, html);
}

static const char *
mark (Writer *self, LvStanding standing)
{
  self->standings |= 1U << standing;
  if (standing == LV_STANDING_HOUSE)
    return "‡";
  return standing == LV_STANDING_PROVISIONAL ? "*" : standing == LV_STANDING_RULING ? "†" : "";
}

static void
put_terms (Writer *self, const LvEvent *event)
{
  g_autofree char *terms = lv_event_label_dup_terms (event);
  g_auto (GStrv) lines = g_strsplit (terms, "\n", -1);

  put (self, "<h2>%s</h2><ul class=\"card terms\">", _ ("Terms"));
  for (guint i = 0; lines[i] != NULL; i++)
    put (self, "<li>%s</li>", lines[i]);
  put (self, "</ul>\n");
}

static gboolean
slot_offers (const LvPack *pack, const LvArmy *army, const LvSlot *slot, const LvUnitType *type,
             const LvGrade *grade)
{
  return lv_slot_takes_type (slot, type) && lv_slot_takes_grade (slot, pack, grade)
         && lv_price_unit (pack, army->entry.id, type, grade, lv_pack_get_default_size (pack),
                           NULL);
}

static gboolean
army_offers (const LvPack *pack, const LvArmy *army, const LvUnitType *type, const LvGrade *grade)
{
  for (guint d = 0; d < army->divisions->len; d++)
    {
      const LvDivisionType *division = army->divisions->pdata[d];

      for (guint s = 0; s < division->slots->len; s++)
        if (slot_offers (pack, army, division->slots->pdata[s], type, grade))
          return TRUE;
    }
  return FALSE;
}

/* A slot's own name, such as "Artillery", would not say which types it takes. */
static char *
dup_slot_types (const LvPack *pack, const LvSlot *slot)
{
  LvSlot unnamed = *slot;

  unnamed.name = NULL;
  return lv_slot_dup_name (&unnamed, pack);
}

static void
put_slot (Writer *self, const LvArmy *army, const LvSlot *slot)
{
  const LvPack *pack = self->pack;
  g_autofree char *range = lv_slot_dup_range (slot, pack);
  g_autofree char *name = dup_slot_types (pack, slot);
  const char *separator = "";

  put (self, "<tr><td>%s%s</td><td>%s<br><small>", range, mark (self, slot->standing), name);
  for (guint g = 0; g < pack->grades->len; g++)
    for (guint t = 0; t < pack->types->len; t++)
      if (slot_offers (pack, army, slot, pack->types->pdata[t], pack->grades->pdata[g]))
        {
          put (self, "%s%s%s", separator, lv_pack_name (pack, pack->grades->pdata[g]),
               mark (self, lv_slot_get_grade_standing (slot, pack, pack->grades->pdata[g])));
          separator = ", ";
          break;
        }
  put (self, "</small></td></tr>");
}

static void
put_division (Writer *self, const LvArmy *army, const LvDivisionType *type)
{
  put (self, "<h3>%s", lv_pack_name (self->pack, type));
  if (type->max != LV_UNLIMITED)
    {
      /* Translators: follows the name of a type of Division. */
      g_autofree char *most = g_strdup_printf (_ ("at most %d in an army"), type->max);

      put (self, " <small>%s%s</small>", most, mark (self, type->entry.standing));
    }
  put (self, "</h3><table class=\"slots\">");
  for (guint s = 0; s < type->slots->len; s++)
    put_slot (self, army, type->slots->pdata[s]);
  put (self, "</table>\n");
}

static void
put_unit_prices (Writer *self, const LvArmy *army, const LvUnitType *type, const LvGrade *grade)
{
  const LvPack *pack = self->pack;

  put (self, "<tr><th scope=\"row\">%s <small>%s</small></th>", lv_pack_name (pack, type),
       lv_pack_name (pack, grade));
  for (guint s = 0; s < pack->sizes->len; s++)
    {
      const LvSize *size = pack->sizes->pdata[s];
      LvFigure price;

      if (lv_unit_type_read_size (type, pack, size) == size
          && lv_price_unit (pack, army->entry.id, type, grade, size, &price))
        put (self, "<td>%d%s</td>", price.value, mark (self, price.standing));
      else
        put (self, "<td>–</td>");
    }
  put (self, "</tr>");
}

static void
put_item_price (Writer *self, const LvArmy *army, const char *name, const GPtrArray *prices)
{
  LvFigure price = lv_price_item (self->pack, army->entry.id, prices);

  put (self, "<tr><th scope=\"row\">%s</th><td>%d%s</td></tr>", name, price.value,
       mark (self, price.standing));
}

static void
put_prices (Writer *self, const LvArmy *army)
{
  const LvPack *pack = self->pack;
  const char *commander = lv_pack_text (pack, pack->commander->name);
  const char *general = lv_pack_text (pack, pack->general->name);

  put (self, "<h3>%s</h3><table class=\"prices\"><tr><td></td>", _ ("Prices"));
  for (guint s = 0; s < pack->sizes->len; s++)
    put (self, "<th scope=\"col\">%s</th>", lv_pack_name (pack, pack->sizes->pdata[s]));
  put (self, "</tr>");
  for (guint t = 0; t < pack->types->len; t++)
    for (guint g = 0; g < pack->grades->len; g++)
      if (army_offers (pack, army, pack->types->pdata[t], pack->grades->pdata[g]))
        put_unit_prices (self, army, pack->types->pdata[t], pack->grades->pdata[g]);

  put (self, "</table><table class=\"prices\">");
  put_item_price (self, army, commander ? commander : _ ("Commander"), pack->commander->prices);
  put_item_price (self, army, general ? general : _ ("General"), pack->general->prices);
  for (guint u = 0; u < pack->upgrades->len; u++)
    {
      const LvUpgrade *upgrade = pack->upgrades->pdata[u];

      if (upgrade->armies == NULL
          || g_strv_contains ((const char **) upgrade->armies, army->entry.id))
        put_item_price (self, army, lv_pack_name (pack, upgrade), upgrade->prices);
    }
  put (self, "</table>\n");
}

static void
put_army (Writer *self, const LvArmy *army)
{
  put (self, "<details class=\"card\"><summary>%s</summary>", lv_pack_name (self->pack, army));
  for (guint d = 0; d < army->divisions->len; d++)
    put_division (self, army, army->divisions->pdata[d]);
  if (self->pack->has_points)
    put_prices (self, army);
  put (self, "</details>\n");
}

static gboolean
can_be_fielded (const LvPack *pack, const LvTerms *terms, const LvArmy *army)
{
  for (guint i = 0; i < pack->armies->len; i++)
    {
      const LvArmy *host = pack->armies->pdata[i];
      gboolean joins = host == army || lv_terms_get_ally_max (terms, pack, host, army, NULL) > 0;

      if (joins && lv_terms_allows_army (terms, host->entry.id))
        return TRUE;
    }
  return FALSE;
}

static void
put_small_print (Writer *self)
{
  const LvPack *pack = self->pack;
  g_autofree char *title = lv_pack_dup_title (pack);
  g_autofree char *credit =
      pack->author != NULL
          /* Translators: the rules' title and their author. */
          ? g_strdup_printf (_ ("%s, by %s. This page is unofficial."), title, pack->author)
          : g_strdup_printf (_ ("%s. This page is unofficial."), title);

  if (self->standings & (1U << LV_STANDING_PROVISIONAL))
    put (self, "<p class=\"note\">* %s</p>",
         _ ("Provisional: this value is ours, not the author’s."));
  if (self->standings & (1U << LV_STANDING_RULING))
    put (self, "<p class=\"note\">† %s</p>", _ ("Rests on our ruling where the rules are silent."));
  if (self->standings & (1U << LV_STANDING_HOUSE))
    put (self, "<p class=\"note\">‡ %s</p>", lv_standing_get_label (LV_STANDING_HOUSE));

  put (self, "<p class=\"note\">%s", credit);
  if (pack->url != NULL
      && (g_str_has_prefix (pack->url, "https://") || g_str_has_prefix (pack->url, "http://")))
    put (self, " <a href=\"%s\" rel=\"noreferrer\">%s</a>", pack->url, pack->url);
  put (self, "</p>\n");
}

char *
lv_web_dup_reference (const LvPack *pack, const LvEvent *event)
{
  Writer writer = { pack, g_string_new (NULL) };

  if (event != NULL)
    put_terms (&writer, event);
  put (&writer, "<h2>%s</h2>", pack->has_points ? _ ("Divisions and Prices") : _ ("Divisions"));
  for (guint i = 0; i < pack->armies->len; i++)
    if (can_be_fielded (pack, event != NULL ? event->terms : NULL, pack->armies->pdata[i]))
      put_army (&writer, pack->armies->pdata[i]);
  put_small_print (&writer);
  return g_string_free (writer.html, FALSE);
}

const char *
lv_web_get_title (const LvPack *pack, const LvEvent *event)
{
  return event != NULL ? event->terms->event_name : lv_pack_text (pack, pack->name);
}

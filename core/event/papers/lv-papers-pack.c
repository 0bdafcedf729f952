/* The players' pack: all that someone needs to write a list for an event, and to turn up. */

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/rules/lv-prices.h"
#include "core/engine/rules/lv-slots.h"
#include "core/event/lv-event-labels.h"
#include "core/event/papers/lv-papers.h"

static void
add_section (LvHandout *handout, const char *heading, const char *text)
{
  lv_handout_add (handout, LV_BLOCK_HEADING, text != NULL ? heading : NULL);
  lv_handout_add (handout, LV_BLOCK_TEXT, text);
}

static const char *
get_mark (LvStanding standing)
{
  return standing == LV_STANDING_PROVISIONAL ? "*" : "";
}

/* The price in each size: "24 / 40 / 56". */
static char *
dup_prices (const LvPack *pack, const char *army, const LvUnitType *type, const LvGrade *grade)
{
  GString *text = g_string_new (NULL);
  LvStanding standing = LV_STANDING_PUBLISHED;

  for (guint i = 0; i < pack->sizes->len; i++)
    {
      const LvSize *size = pack->sizes->pdata[i];
      LvFigure price;

      if (lv_unit_type_read_size (type, pack, size) != size
          || !lv_price_unit (pack, army, type, grade, size, &price))
        continue;
      g_string_append_printf (text, "%s%d", text->len > 0 ? " / " : "", price.value);
      standing = lv_standing_weakest (standing, price.standing);
    }
  return g_string_free (g_string_append (text, get_mark (standing)), FALSE);
}

static char *
join_names (const LvPack *pack, const GPtrArray *entries, GStrv ids)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (guint i = 0; i < entries->len; i++)
    if (ids == NULL || lv_strv_has (ids, ((const LvEntry *) entries->pdata[i])->id))
      g_ptr_array_add (names, (gpointer) lv_pack_name (pack, entries->pdata[i]));
  return names->len > 0 ? g_strjoinv (", ", (GStrv) names->pdata) : g_strdup ("");
}

static void
append_item (GString *text, const LvPack *pack, const char *army, const char *name,
             const GPtrArray *prices)
{
  LvFigure price = lv_price_item (pack, army, prices);

  g_string_append_printf (text, "%s%s %d%s", text->len > 0 ? " · " : "", lv_pack_text (pack, name),
                          price.value, get_mark (price.standing));
}

static void
add_prices (LvHandout *handout, const LvPack *pack, const char *army)
{
  g_autofree char *columns = g_strnfill (1 + pack->grades->len, 'r');
  g_autoptr (GString) items = g_string_new (NULL);

  columns[0] = 'l';
  lv_handout_add_table (handout, columns);
  lv_handout_take_cell (handout,
                        pack->sizes->len > 1 ? join_names (pack, pack->sizes, NULL) : NULL);
  for (guint g = 0; g < pack->grades->len; g++)
    lv_handout_add_cell (handout, lv_pack_name (pack, pack->grades->pdata[g]));
  for (guint t = 0; t < pack->types->len; t++)
    {
      lv_handout_add_cell (handout, lv_pack_name (pack, pack->types->pdata[t]));
      for (guint g = 0; g < pack->grades->len; g++)
        lv_handout_take_cell (
            handout, dup_prices (pack, army, pack->types->pdata[t], pack->grades->pdata[g]));
    }

  append_item (items, pack, army, pack->commander->name, pack->commander->prices);
  append_item (items, pack, army, pack->general->name, pack->general->prices);
  for (guint i = 0; i < pack->upgrades->len; i++)
    {
      const LvUpgrade *upgrade = pack->upgrades->pdata[i];
      g_autofree char *types = join_names (pack, pack->types, upgrade->types);

      append_item (items, pack, army, upgrade->entry.name, upgrade->prices);
      g_string_append_printf (items, " (%s)", types);
    }
  lv_handout_add (handout, LV_BLOCK_TEXT, items->str);
}

static gboolean
names_army (const GPtrArray *prices, const char *army)
{
  for (guint i = 0; i < prices->len; i++)
    if (g_strcmp0 (((const LvPrice *) prices->pdata[i])->army, army) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
has_own_prices (const LvPack *pack, const char *army)
{
  gboolean found =
      names_army (pack->commander->prices, army) || names_army (pack->general->prices, army);

  for (guint i = 0; i < pack->types->len; i++)
    found |= names_army (((const LvUnitType *) pack->types->pdata[i])->prices, army);
  for (guint i = 0; i < pack->upgrades->len; i++)
    found |= names_army (((const LvUpgrade *) pack->upgrades->pdata[i])->prices, army);
  return found;
}

static char *
dup_grades (const LvPack *pack, const LvSlot *slot)
{
  g_autofree char **ids = g_new0 (char *, pack->grades->len + 1);

  for (guint i = 0, n = 0; i < pack->grades->len; i++)
    if (lv_slot_takes_grade (slot, pack, pack->grades->pdata[i]))
      ids[n++] = ((const LvEntry *) pack->grades->pdata[i])->id;
  return join_names (pack, pack->grades, ids);
}

static void
add_division (LvHandout *handout, const LvPack *pack, const LvDivisionType *type)
{
  const char *name = lv_pack_name (pack, type);
  g_autofree char *title = type->max == LV_UNLIMITED
                               ? g_strdup (name)
                               : g_strdup_printf (_ ("%s (at most %d)"), name, type->max);

  for (guint i = 0; i < type->slots->len; i++)
    {
      const LvSlot *slot = type->slots->pdata[i];
      g_autofree char *range = lv_slot_dup_range (slot, pack);
      const char *mark = get_mark (lv_standing_weakest (slot->standing, slot->grades_standing));

      lv_handout_add_cell (handout, i == 0 ? title : NULL);
      lv_handout_take_cell (handout, g_strconcat (range, mark, NULL));
      lv_handout_take_cell (handout, lv_slot_dup_name (slot, pack));
      lv_handout_take_cell (handout, dup_grades (pack, slot));
    }
}

static gboolean
is_banned (const LvTerms *terms, const LvPack *pack, const LvArmy *army, const LvDivisionType *type)
{
  const LvDivisionReport division = { .is = { LV_SUBJECT_DIVISION, army, type } };

  for (guint i = 0; i < terms->n_caps; i++)
    if (terms->caps[i].max == 0 && lv_cap_measure (&terms->caps[i], pack, &division, NULL) > 0)
      return TRUE;
  return FALSE;
}

static void
add_army (LvHandout *handout, const LvEvent *event, const LvArmy *army)
{
  lv_handout_add (handout, LV_BLOCK_HEADING, lv_pack_name (event->pack, army));
  if (event->pack->has_points && has_own_prices (event->pack, army->entry.id))
    add_prices (handout, event->pack, army->entry.id);
  lv_handout_add_table (handout, "lrll");
  LV_HANDOUT_ADD_CELLS (handout, _ ("Division"), _ ("Units"), _ ("Type"), _ ("Grades"));
  for (guint i = 0; i < army->divisions->len; i++)
    if (!is_banned (event->terms, event->pack, army, army->divisions->pdata[i]))
      add_division (handout, event->pack, army->divisions->pdata[i]);
}

static void
add_allowances (LvHandout *handout, const LvPack *pack)
{
  for (guint i = 0; i < pack->allowances->len; i++)
    {
      const LvAllowance *rule = pack->allowances->pdata[i];
      const char *name = lv_pack_name (pack, rule);
      g_autofree char *text =
          g_strdup_printf (rule->of == LV_COUNT_POINTS  ? _ ("%s: one per %d points")
                           : rule->of == LV_COUNT_UNITS ? _ ("%s: one per %d units")
                                                        : _ ("%s: one per %d Divisions"),
                           name, rule->per);

      lv_handout_add (handout, LV_BLOCK_TEXT, text);
    }
}

LvHandout *
lv_papers_make_pack (const LvEvent *event)
{
  const LvPack *pack = event->pack;
  LvHandout *handout = lv_handout_new (event->terms->event_name, _ ("Players’ Pack"), 1);
  g_autofree char *terms = lv_event_label_dup_terms (event);
  g_autofree char *scoring = lv_scoring_dup_text (event->scoring);
  g_autofree char *provisional = lv_event_label_dup_provisional (pack);
  g_autofree char *key = provisional != NULL ? g_strconcat ("* ", provisional, NULL) : NULL;
  g_autofree char *title = lv_pack_dup_title (pack);
  g_autofree char *credit = g_strjoin (" · ", title, pack->author, pack->url, NULL);

  for (LvDetail detail = 0; detail < LV_N_DETAILS; detail++)
    add_section (handout, _ (lv_event_details[detail].label), event->details[detail]);
  add_section (handout, _ ("Terms"), terms);
  add_section (handout, _ ("Rounds and Scoring"), scoring);
  lv_handout_add (handout, LV_BLOCK_NOTE,
                  _ ("This scoring is the organiser’s choice, and no part of the game’s rules."));
  if (pack->has_points)
    {
      lv_handout_add (handout, LV_BLOCK_HEADING, _ ("Prices"));
      add_prices (handout, pack, NULL);
    }
  add_allowances (handout, pack);
  lv_handout_add (handout, LV_BLOCK_NOTE, key);
  for (guint i = 0; i < pack->armies->len; i++)
    if (lv_terms_allows_army (event->terms, ((const LvEntry *) pack->armies->pdata[i])->id))
      add_army (handout, event, pack->armies->pdata[i]);
  lv_handout_add (handout, LV_BLOCK_NOTE, credit);
  return handout;
}

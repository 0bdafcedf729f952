#include "core/engine/xml/lv-roster-xml.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/xml/lv-xml-extensions.h"

#define NAMES(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define MAX_PLANS 100

typedef struct
{
  GHashTable *ids; /* lent by the document, each to its element */
  GPtrArray *divisions;
  GPtrArray *plans;
  const xmlNode *commander;
  const xmlNode *notes;
} Reader;

static void
reader_clear (Reader *reader)
{
  g_hash_table_unref (reader->ids);
  g_ptr_array_unref (reader->divisions);
  g_ptr_array_unref (reader->plans);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

static gboolean
claim_id (Reader *reader, const xmlNode *element, GError **error)
{
  const char *id = lv_xml_get (element, "id");
  guint line = lv_xml_get_line (element);

  if (id == NULL || *id == '\0')
    return TRUE;

  gboolean plain = lv_text_is_plain_ascii (id);
  g_autofree char *clean = plain ? NULL : lv_text_clean_line (id);
  const xmlNode *first = g_hash_table_lookup (reader->ids, id);

  if ((!plain && g_strcmp0 (clean, id) != 0) || strchr (id, ' ') != NULL)
    return lv_fail (error, LV_ERROR_INVALID, line, _ ("The id “%s” is not one word."), id);
  if (first != NULL)
    return lv_fail (error, LV_ERROR_INVALID, line,
                    _ ("The id “%s” is repeated: line %u has it too."), id,
                    lv_xml_get_line (first));
  g_hash_table_insert (reader->ids, (gpointer) id, (gpointer) element);
  return TRUE;
}

static gboolean
read_flag (const xmlNode *element, const char *name, gboolean *flag, GError **error)
{
  const char *text = lv_xml_get (element, name);

  *flag = g_strcmp0 (text, "yes") == 0;
  return text == NULL || *flag || g_str_equal (text, "no")
         || lv_fail (error, LV_ERROR_INVALID, lv_xml_get_line (element),
                     _ ("“%s” must be “yes” or “no”, not “%s”."), name, text);
}

static gboolean
read_arrival (const xmlNode *element, int *turn, GError **error)
{
  const char *text = lv_xml_get (element, "arrival");

  return text == NULL || lv_text_to_int (text, 1, LV_MAX_TURN, turn)
         || lv_fail (error, LV_ERROR_INVALID, lv_xml_get_line (element),
                     _ ("The turn of arrival “%s” is not a whole number from 1 to %d."), text,
                     LV_MAX_TURN);
}

static LvUnit *
read_unit (Reader *reader, const xmlNode *element, GError **error)
{
  g_autoptr (GPtrArray) upgrades = NULL;
  gboolean locked = FALSE;

  if (!lv_xml_check_names (
          element,
          NAMES ("type", "grade", "id", "name", "size", "brigade", "army", "note", "locked"),
          NAMES ("upgrade"), error)
      || !lv_xml_require (element, "type", error) || !lv_xml_require (element, "grade", error)
      || !read_flag (element, "locked", &locked, error) || !claim_id (reader, element, error))
    return NULL;

  for (const xmlNode *child = element->children; child != NULL; child = child->next)
    {
      if (!lv_xml_is (child, "upgrade"))
        continue;
      if (!lv_xml_check_names (child, NAMES ("type"), NULL, error)
          || !lv_xml_require (child, "type", error))
        return NULL;
      if (upgrades == NULL)
        upgrades = g_ptr_array_new_null_terminated (1, NULL, TRUE);
      g_ptr_array_add (upgrades, (gpointer) lv_xml_get (child, "type"));
    }

  g_autofree char *extensions = lv_xml_dup_extensions (element, NAMES ("upgrade"));

  return lv_unit_new (&(LvUnit){
      .id = lv_xml_get (element, "id"),
      .type = lv_xml_get (element, "type"),
      .grade = lv_xml_get (element, "grade"),
      .size = lv_xml_get (element, "size"),
      .name = lv_xml_get (element, "name"),
      .brigade = lv_xml_get (element, "brigade"),
      .army = lv_xml_get (element, "army"),
      .note = lv_xml_get (element, "note"),
      .locked = locked,
      .upgrades = upgrades != NULL ? (const char *const *) upgrades->pdata : NULL,
      .extensions = extensions,
      .line = lv_xml_get_line (element),
  });
}

static gboolean
read_division (Reader *reader, const xmlNode *element, GError **error)
{
  g_autoptr (GPtrArray) units = g_ptr_array_new_full (8, (GDestroyNotify) lv_unit_unref);
  gboolean locked = FALSE;
  int arrival = 0;

  if (!lv_xml_check_names (element,
                           NAMES ("id", "type", "name", "general", "army", "arrival", "locked"),
                           NAMES ("unit"), error)
      || !lv_xml_require (element, "id", error) || !lv_xml_require (element, "type", error)
      || !read_arrival (element, &arrival, error) || !read_flag (element, "locked", &locked, error)
      || !claim_id (reader, element, error))
    return FALSE;

  /* One past a limit is enough for lv_roster_check_size() to refuse the list. */
  for (const xmlNode *child = element->children; child != NULL && units->len <= LV_MAX_UNITS;
       child = child->next)
    {
      if (!lv_xml_is (child, "unit"))
        continue;

      LvUnit *unit = read_unit (reader, child, error);
      if (unit == NULL)
        return FALSE;
      g_ptr_array_add (units, unit);
    }

  g_autofree char *extensions = lv_xml_dup_extensions (element, NULL);

  g_ptr_array_add (reader->divisions, lv_division_new (&(LvDivision){
                                          .id = lv_xml_get (element, "id"),
                                          .type = lv_xml_get (element, "type"),
                                          .army = lv_xml_get (element, "army"),
                                          .name = lv_xml_get (element, "name"),
                                          .general = lv_xml_get (element, "general"),
                                          .arrival = arrival,
                                          .locked = locked,
                                          .units = (LvUnit *const *) units->pdata,
                                          .n_units = units->len,
                                          .extensions = extensions,
                                          .line = lv_xml_get_line (element),
                                      }));
  return TRUE;
}

static gboolean
check_plan_ids (Reader *reader, GStrv ids, guint line, GError **error)
{
  for (guint i = 0; ids[i] != NULL; i++)
    {
      const xmlNode *named = g_hash_table_lookup (reader->ids, ids[i]);

      if (named == NULL || !lv_xml_is (named, "division"))
        return lv_fail (error, LV_ERROR_INVALID, line,
                        _ ("The reserve plan names the Division “%s”, which is not in the list."),
                        ids[i]);
      for (guint j = 0; j < i; j++)
        if (g_str_equal (ids[i], ids[j]))
          return lv_fail (error, LV_ERROR_INVALID, line,
                          _ ("The reserve plan names the Division “%s” twice."), ids[i]);
    }
  return TRUE;
}

static gboolean
read_plan (Reader *reader, const xmlNode *element, GError **error)
{
  guint line = lv_xml_get_line (element);
  g_auto (GStrv) held = lv_text_split_words (lv_xml_get (element, "divisions"));
  g_auto (GStrv) flank = lv_text_split_words (lv_xml_get (element, "flank"));

  if (!lv_xml_check_names (element, NAMES ("battle", "divisions", "flank"), NULL, error)
      || !lv_xml_require (element, "battle", error) || !check_plan_ids (reader, held, line, error)
      || !check_plan_ids (reader, flank, line, error))
    return FALSE;
  if (reader->plans->len >= MAX_PLANS)
    return lv_fail (error, LV_ERROR_TOO_LARGE, line,
                    _ ("A list may have at most %d reserve plans."), MAX_PLANS);

  for (guint i = 0; flank[i] != NULL; i++)
    if (!lv_strv_has (held, flank[i]))
      return lv_fail (error, LV_ERROR_INVALID, line,
                      _ ("The Division “%s” flank marches, but is not among the plan’s Divisions."),
                      flank[i]);

  g_autofree char *extensions = lv_xml_dup_extensions (element, NULL);
  g_autoptr (LvPlan) plan = lv_plan_new (&(LvPlan){
      .battle = lv_xml_get (element, "battle"),
      .divisions = (const char *const *) held,
      .flank = (const char *const *) flank,
      .extensions = extensions,
      .line = line,
  });

  for (guint i = 0; i < reader->plans->len; i++)
    {
      const LvPlan *other = reader->plans->pdata[i];

      if (g_str_equal (other->battle, plan->battle))
        return lv_fail (
            error, LV_ERROR_INVALID, line,
            _ ("This is a second reserve plan for the battle “%s”: line %u has the first."),
            plan->battle, other->line);
    }
  g_ptr_array_add (reader->plans, g_steal_pointer (&plan));
  return TRUE;
}

static gboolean
read_single (const xmlNode **seen, const xmlNode *element, const char *const *attributes,
             const char *const *children, GError **error)
{
  if (*seen != NULL)
    return lv_fail (error, LV_ERROR_INVALID, lv_xml_get_line (element),
                    _ ("This is a second <%s>: line %u has the first."), element->name,
                    lv_xml_get_line (*seen));
  *seen = element;
  return lv_xml_check_names (element, attributes, children, error);
}

static gboolean
read_children (Reader *reader, const xmlNode *root, GError **error)
{
  for (const xmlNode *child = root->children; child != NULL; child = child->next)
    if ((lv_xml_is (child, "division") && !read_division (reader, child, error))
        || (lv_xml_is (child, "commander")
            && !read_single (&reader->commander, child, NAMES ("name"), NULL, error))
        || (lv_xml_is (child, "notes")
            && !read_single (&reader->notes, child, NULL, NAMES (LV_XML_TEXT), error)))
      return FALSE;

  if (!lv_roster_check_size (
          &(LvRoster){ .divisions = (LvDivision *const *) reader->divisions->pdata,
                       .n_divisions = reader->divisions->len },
          error))
    return FALSE;

  /* Plans last, since one may stand before the Divisions that it names. */
  for (const xmlNode *child = root->children; child != NULL; child = child->next)
    if (lv_xml_is (child, "reserve") && !read_plan (reader, child, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_limit (const xmlNode *root, int *limit, GError **error)
{
  const char *text = lv_xml_get (root, "limit");

  return text == NULL || lv_text_to_int (text, 1, LV_MAX_LIMIT, limit)
         || lv_fail (error, LV_ERROR_INVALID, lv_xml_get_line (root),
                     _ ("The points limit “%s” is not a whole number from 1 to %d."), text,
                     LV_MAX_LIMIT);
}

LvRoster *
lv_roster_xml_read_element (const xmlNode *element, GError **error)
{
  g_auto (Reader) reader = {
    .ids = g_hash_table_new (g_str_hash, g_str_equal),
    .divisions = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_division_unref),
    .plans = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_plan_unref),
  };
  gboolean scenario = FALSE;
  int limit = 0;

  if (!lv_xml_check_root (element, "roster", LV_ROSTER_FORMAT, error)
      || !lv_xml_check_names (
          element,
          NAMES ("format", "rules", "army", "limit", "name", "player", "id", "pack", "pack-name",
                 "pack-version", "pack-fingerprint", "scenario"),
          NAMES ("division", "commander", "reserve", "notes", "computed"), error)
      || !lv_xml_require (element, "rules", error) || !lv_xml_require (element, "army", error)
      || !read_flag (element, "scenario", &scenario, error) || !read_limit (element, &limit, error)
      || !read_children (&reader, element, error))
    return NULL;

  g_autofree char *notes = reader.notes != NULL ? lv_xml_dup_text (reader.notes) : NULL;
  g_autofree char *extensions = lv_xml_dup_extensions (element, NAMES ("commander", "notes"));

  return lv_roster_new (&(LvRoster){
      .id = lv_xml_get (element, "id"),
      .game = lv_xml_get (element, "rules"),
      .army = lv_xml_get (element, "army"),
      .limit = limit,
      .scenario = scenario,
      .name = lv_xml_get (element, "name"),
      .player = lv_xml_get (element, "player"),
      .commander = reader.commander != NULL ? lv_xml_get (reader.commander, "name") : NULL,
      .notes = notes,
      .pack = lv_xml_get (element, "pack"),
      .pack_name = lv_xml_get (element, "pack-name"),
      .pack_version = lv_xml_get (element, "pack-version"),
      .pack_fingerprint = lv_xml_get (element, "pack-fingerprint"),
      .divisions = (LvDivision *const *) reader.divisions->pdata,
      .n_divisions = reader.divisions->len,
      .plans = (LvPlan *const *) reader.plans->pdata,
      .n_plans = reader.plans->len,
      .extensions = extensions,
      .line = lv_xml_get_line (element),
  });
}

gboolean
lv_roster_xml_check_size (GBytes *bytes, GError **error)
{
  return g_bytes_get_size (bytes) <= LV_MAX_ROSTER_BYTES
         || lv_fail (error, LV_ERROR_TOO_LARGE, 0, _ ("A roster file may be at most %u MiB."),
                     (guint) (LV_MAX_ROSTER_BYTES >> 20));
}

LvRoster *
lv_roster_xml_read_with_total (GBytes *bytes, LvStatedTotal *total, GError **error)
{
  g_autoptr (xmlDoc) doc =
      lv_roster_xml_check_size (bytes, error) ? lv_xml_parse (bytes, error) : NULL;

  if (doc == NULL)
    return NULL;
  for (const xmlNode *child = xmlDocGetRootElement (doc)->children; child != NULL;
       child = child->next)
    {
      const char *points = lv_xml_is (child, "computed") ? lv_xml_get (child, "points") : NULL;

      if (points != NULL && lv_text_to_int (points, 0, G_MAXINT, &total->points))
        total->line = lv_xml_get_line (child);
    }
  return lv_roster_xml_read_element (xmlDocGetRootElement (doc), error);
}

LvRoster *
lv_roster_xml_read (GBytes *bytes, GError **error)
{
  return lv_roster_xml_read_with_total (bytes, &(LvStatedTotal){ 0 }, error);
}

static void
write_unit (const LvUnit *unit, xmlNode *parent)
{
  xmlNode *element = lv_xml_add (parent, "unit", NULL);

  lv_xml_set (element, "id", unit->id);
  lv_xml_set (element, "type", unit->type);
  lv_xml_set (element, "grade", unit->grade);
  lv_xml_set (element, "size", g_str_equal (unit->size, LV_DEFAULT_SIZE) ? NULL : unit->size);
  lv_xml_set (element, "name", unit->name);
  lv_xml_set (element, "brigade", unit->brigade);
  lv_xml_set (element, "army", unit->army);
  lv_xml_set (element, "note", unit->note);
  lv_xml_set (element, "locked", unit->locked ? "yes" : NULL);
  for (guint i = 0; unit->upgrades[i] != NULL; i++)
    lv_xml_set (lv_xml_add (element, "upgrade", NULL), "type", unit->upgrades[i]);
  lv_xml_restore_extensions (element, unit->extensions);
}

static void
write_division (const LvDivision *division, xmlNode *parent)
{
  xmlNode *element = lv_xml_add (parent, "division", NULL);

  lv_xml_set (element, "id", division->id);
  lv_xml_set (element, "type", division->type);
  lv_xml_set (element, "army", division->army);
  lv_xml_set (element, "name", division->name);
  lv_xml_set (element, "general", division->general);
  if (division->arrival > 0)
    lv_xml_set_int (element, "arrival", division->arrival);
  lv_xml_set (element, "locked", division->locked ? "yes" : NULL);
  for (guint i = 0; i < division->n_units; i++)
    write_unit (division->units[i], element);
  lv_xml_restore_extensions (element, division->extensions);
}

static void
write_plan (const LvPlan *plan, xmlNode *parent)
{
  xmlNode *element = lv_xml_add (parent, "reserve", NULL);
  g_autofree char *held = g_strjoinv (" ", (GStrv) plan->divisions);
  g_autofree char *flank = g_strjoinv (" ", (GStrv) plan->flank);

  lv_xml_set (element, "battle", plan->battle);
  lv_xml_set (element, "divisions", held);
  lv_xml_set (element, "flank", *flank != '\0' ? flank : NULL);
  lv_xml_restore_extensions (element, plan->extensions);
}

static gboolean
needs_format_2 (const LvRoster *roster)
{
  for (guint i = 0; i < roster->n_divisions; i++)
    {
      const LvDivision *division = roster->divisions[i];

      if (division->locked || division->arrival > 0)
        return TRUE;
      for (guint j = 0; j < division->n_units; j++)
        {
          const LvUnit *unit = division->units[j];

          if (unit->locked || unit->army != NULL || unit->note != NULL)
            return TRUE;
        }
    }
  return roster->scenario;
}

void
lv_roster_xml_fill_element (const LvRoster *roster, xmlNode *element)
{
  lv_xml_set_int (element, "format", needs_format_2 (roster) ? 2 : 1);
  lv_xml_set (element, "rules", roster->game);
  lv_xml_set (element, "army", roster->army);
  if (roster->limit > 0)
    lv_xml_set_int (element, "limit", roster->limit);
  lv_xml_set (element, "scenario", roster->scenario ? "yes" : NULL);
  lv_xml_set (element, "name", roster->name);
  lv_xml_set (element, "player", roster->player);
  lv_xml_set (element, "id", roster->id);
  lv_xml_set (element, "pack", roster->pack);
  lv_xml_set (element, "pack-name", roster->pack_name);
  lv_xml_set (element, "pack-version", roster->pack_version);
  lv_xml_set (element, "pack-fingerprint", roster->pack_fingerprint);

  if (roster->commander != NULL)
    lv_xml_set (lv_xml_add (element, "commander", NULL), "name", roster->commander);
  for (guint i = 0; i < roster->n_divisions; i++)
    write_division (roster->divisions[i], element);
  for (guint i = 0; i < roster->n_plans; i++)
    write_plan (roster->plans[i], element);
  if (roster->notes != NULL)
    lv_xml_add (element, "notes", roster->notes);
  lv_xml_restore_extensions (element, roster->extensions);
}

GBytes *
lv_roster_xml_write (const LvRoster *roster)
{
  g_autoptr (xmlDoc) doc = lv_xml_new ("roster");

  lv_roster_xml_fill_element (roster, xmlDocGetRootElement (doc));
  return lv_xml_write (doc);
}

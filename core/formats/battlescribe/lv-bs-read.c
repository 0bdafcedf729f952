#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/battlescribe/lv-bs-ids.h"
#include "core/formats/lv-reading.h"
#include "core/formats/text/lv-keywords.h"
#include "core/formats/text/lv-quoting.h"
#include "core/io/lv-table.h"

#include <string.h>

/* Only entry ids say what a list holds: names, costs and categories are the other app's business.
 * Real rosters break the schema's order of elements, so none is assumed. */

typedef struct
{
  GPtrArray *divisions; /* LvDivision, each with its army whether allied or not */
  char *army;           /* of the Commander */
  const char *commander;
  const char *player;
  LvHeadcount tally;
} Reader;

static gboolean
is_element (const xmlNode *node, const char *name)
{
  return node->type == XML_ELEMENT_NODE && g_str_equal (node->name, name);
}

/* The elements called @name in all of @parent's lists called @list. */
static GPtrArray *
list_items (const xmlNode *parent, const char *list, const char *name)
{
  GPtrArray *items = g_ptr_array_new ();

  for (const xmlNode *group = parent->children; group != NULL; group = group->next)
    for (xmlNode *item = is_element (group, list) ? group->children : NULL; item != NULL;
         item = item->next)
      if (is_element (item, name) && g_strcmp0 (lv_xml_get (item, "number"), "0") != 0)
        g_ptr_array_add (items, item);
  return items;
}

static char *
dup_notes (const xmlNode *parent)
{
  for (const xmlNode *child = parent->children; child != NULL; child = child->next)
    if (is_element (child, "customNotes"))
      return lv_xml_dup_text (child);
  return g_strdup (lv_xml_get (parent, "customNotes"));
}

static char *
dup_brigade (const xmlNode *selection)
{
  g_autofree char *notes = dup_notes (selection);
  char *colon = notes ? strstr (notes, ": ") : NULL;

  if (colon == NULL)
    return NULL;
  *colon = '\0';
  return lv_keyword_from_text (notes) == LV_KEYWORD_BRIGADE ? g_strdup (colon + 2) : NULL;
}

static GStrv
parse_entry (const xmlNode *node, const char *kind, guint n_parts)
{
  return lv_bs_id_parse (lv_xml_get (node, "entryId"), kind, n_parts);
}

static char *
dup_shown (const xmlNode *node)
{
  const char *name = lv_xml_get (node, "name");
  return lv_excerpt_new (name ? name : lv_xml_get (node, "entryId"), LV_EXCERPT_LETTERS);
}

static gboolean
fail_unknown (const xmlNode *node, GError **error)
{
  g_autofree char *shown = dup_shown (node);
  return lv_fail (
      error, LV_ERROR_INVALID, lv_xml_get_line (node),
      _ ("“%s” is not an entry of Livret’s BattleScribe data, or cannot stand where it does."),
      shown);
}

static gboolean
read_number (const xmlNode *selection, int *number, GError **error)
{
  const char *text = lv_xml_get (selection, "number");
  g_autofree char *shown = NULL;

  if (text == NULL || (lv_table_parse_int (text, number) && *number >= 0))
    return TRUE;
  shown = lv_excerpt_new (text, LV_EXCERPT_LETTERS);
  return lv_fail (error, LV_ERROR_INVALID, lv_xml_get_line (selection),
                  _ ("“%s” is not the number of these units. Write one whole number."), shown);
}

/* Collects what was chosen for a unit, however deep another app has nested it. */
static gboolean
read_choices (const xmlNode *parent, GPtrArray *grades, GPtrArray *upgrades, GError **error)
{
  g_autoptr (GPtrArray) choices = list_items (parent, "selections", "selection");

  for (guint i = 0; i < choices->len; i++)
    {
      GStrv grade = parse_entry (choices->pdata[i], LV_BS_GRADE, LV_BS_PLACE_PARTS + 3);
      g_auto (GStrv) upgrade =
          parse_entry (choices->pdata[i], LV_BS_UPGRADE, LV_BS_PLACE_PARTS + 2);

      if (grade != NULL)
        g_ptr_array_add (grades, grade);
      else if (upgrade != NULL && upgrades->len < LV_MAX_UPGRADES)
        g_ptr_array_add (upgrades, g_strdup (upgrade[LV_BS_PLACE_PARTS + 1]));
      else
        return fail_unknown (choices->pdata[i], error);
      if (!read_choices (choices->pdata[i], grades, upgrades, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_unit (Reader *self, const xmlNode *selection, GPtrArray *units, GError **error)
{
  g_auto (GStrv) parts = parse_entry (selection, LV_BS_UNIT, LV_BS_PLACE_PARTS + 1);
  g_autoptr (GPtrArray) grades = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autoptr (GPtrArray) upgrades = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *brigade = dup_brigade (selection);
  LvUnit draft = { .name = lv_xml_get (selection, "customName"),
                   .brigade = brigade,
                   .line = lv_xml_get_line (selection) };
  int number = 1;

  if (parts == NULL)
    return fail_unknown (selection, error);
  if (!read_number (selection, &number, error)
      || !read_choices (selection, grades, upgrades, error))
    return FALSE;
  if (grades->len != 1)
    {
      g_autofree char *shown = dup_shown (selection);
      return lv_fail (
          error, LV_ERROR_INVALID, draft.line,
          _ ("“%s” must have exactly one grade. Choose it in the app that made the list."), shown);
    }

  draft.type = parts[LV_BS_PLACE_PARTS];
  draft.grade = ((GStrv) grades->pdata[0])[LV_BS_PLACE_PARTS + 1];
  draft.size = ((GStrv) grades->pdata[0])[LV_BS_PLACE_PARTS + 2];
  draft.upgrades = (const char *const *) upgrades->pdata;
  if (!lv_headcount_add_units (&self->tally, &draft, number, error))
    return FALSE;
  for (int i = 0; i < number; i++)
    g_ptr_array_add (units, lv_unit_new (&draft));
  return TRUE;
}

static gboolean
is_officer (const xmlNode *selection, const char *kind)
{
  g_auto (GStrv) parts = parse_entry (selection, kind, 1);
  g_autoptr (GPtrArray) inner = list_items (selection, "selections", "selection");

  return parts != NULL && inner->len == 0;
}

static gboolean
read_division (Reader *self, const xmlNode *force, GError **error)
{
  g_auto (GStrv) parts = parse_entry (force, LV_BS_DIVISION, 2);
  g_autoptr (GPtrArray) selections = list_items (force, "selections", "selection");
  g_autoptr (GPtrArray) units = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_unit_unref);
  g_autofree char *id = g_strdup_printf ("d%u", self->divisions->len + 1);
  LvDivision draft = { .id = id,
                       .name = lv_xml_get (force, "customName"),
                       .line = lv_xml_get_line (force) };

  if (parts == NULL)
    return fail_unknown (force, error);
  if (!lv_headcount_add_division (&self->tally, draft.line, error))
    return FALSE;
  for (guint i = 0; i < selections->len; i++)
    {
      if (is_officer (selections->pdata[i], LV_BS_GENERAL))
        draft.general = lv_xml_get (selections->pdata[i], "customName");
      else if (!read_unit (self, selections->pdata[i], units, error))
        return FALSE;
    }

  draft.army = parts[0];
  draft.type = parts[1];
  draft.units = (LvUnit *const *) units->pdata;
  draft.n_units = units->len;
  g_ptr_array_add (self->divisions, lv_division_new (&draft));
  return TRUE;
}

static gboolean
read_command (Reader *self, const xmlNode *force, GError **error)
{
  g_auto (GStrv) army = lv_bs_id_parse (lv_xml_get (force, "catalogueId"), LV_BS_ARMY, 1);
  g_autoptr (GPtrArray) selections = list_items (force, "selections", "selection");

  if (army == NULL || self->army != NULL)
    return fail_unknown (force, error);
  self->army = g_strdup (army[0]);
  self->player = lv_xml_get (force, "customName");
  for (guint i = 0; i < selections->len; i++)
    {
      if (!is_officer (selections->pdata[i], LV_BS_COMMANDER))
        return fail_unknown (selections->pdata[i], error);
      self->commander = lv_xml_get (selections->pdata[i], "customName");
    }
  return TRUE;
}

static gboolean
read_forces (Reader *self, const xmlNode *parent, GError **error)
{
  g_autoptr (GPtrArray) forces = list_items (parent, "forces", "force");

  for (guint i = 0; i < forces->len; i++)
    {
      const xmlNode *force = forces->pdata[i];
      g_auto (GStrv) command = parse_entry (force, LV_BS_COMMAND, 0);

      if (!(command ? read_command (self, force, error) : read_division (self, force, error))
          || !read_forces (self, force, error))
        return FALSE;
    }
  return TRUE;
}

/* The item of a list of costs that is in points, or NULL. */
static const xmlNode *
find_points (const xmlNode *root, const char *list, const char *name)
{
  g_autoptr (GPtrArray) costs = list_items (root, list, name);

  for (guint i = 0; i < costs->len; i++)
    if (g_strcmp0 (lv_xml_get (costs->pdata[i], "typeId"), LV_BS_POINTS) == 0
        && lv_xml_get (costs->pdata[i], "value") != NULL)
      return costs->pdata[i];
  return NULL;
}

/* The value is an xs:decimal, so "1500.000" is 1500. */
static gboolean
parse_cost (const xmlNode *cost, int *points)
{
  g_autofree char *text = g_strstrip (g_strdup (lv_xml_get (cost, "value")));
  char *point = strchr (text, '.');

  if (point != NULL && point[1 + strspn (point + 1, "0")] == '\0')
    *point = '\0';
  return lv_table_parse_int (text, points);
}

static gboolean
read_points (const xmlNode *root, LvReading *reading, int *limit, GError **error)
{
  const xmlNode *total = find_points (root, "costs", "cost");
  const xmlNode *bound = find_points (root, "costLimits", "costLimit");
  g_autofree char *shown = NULL;
  int value;

  if (total != NULL && parse_cost (total, &value))
    lv_reading_claim_total (reading, value, lv_xml_get_line (total));
  if (bound == NULL)
    return TRUE;

  /* Apps write -1 or 0 for no limit. */
  if (parse_cost (bound, &value) && value >= -1 && value <= LV_MAX_LIMIT)
    {
      *limit = MAX (value, 0);
      return TRUE;
    }
  shown = lv_excerpt_new (lv_xml_get (bound, "value"), LV_EXCERPT_LETTERS);
  return lv_fail (error, LV_ERROR_INVALID, lv_xml_get_line (bound),
                  _ ("“%s” is not a points limit. Write a whole number from 1 to %d."), shown,
                  LV_MAX_LIMIT);
}

/* The army is the Commander's, or failing him the first Division's. Only other armies are allies.
 */
static gboolean
resolve_army (Reader *self, GError **error)
{
  if (self->army == NULL && self->divisions->len == 0)
    return lv_fail (error, LV_ERROR_INVALID, 0,
                    _ ("This BattleScribe roster has no forces, so it names no army."));
  if (self->army == NULL)
    self->army = g_strdup (((const LvDivision *) self->divisions->pdata[0])->army);

  for (guint i = 0; i < self->divisions->len; i++)
    {
      g_autoptr (LvDivision) division = self->divisions->pdata[i];
      LvDivision draft = *division;

      if (g_str_equal (draft.army, self->army))
        draft.army = NULL;
      self->divisions->pdata[i] = lv_division_new (&draft);
    }
  return TRUE;
}

/* Some apps can name nothing but the roster, so its name may end with the player's:
 * "VII Corps, Player: Ann". Cuts that off @name, and returns it; NULL if there is none. */
static char *
take_player (char *name)
{
  char *colon = name != NULL ? strrchr (name, ':') : NULL;

  if (colon == NULL || lv_text_is_blank (colon + 1))
    return NULL;

  g_autofree char *head = g_strndup (name, colon - name);
  gsize start = strlen (g_strchomp (head));

  while (start > 0 && strchr (" ,;-([", head[start - 1]) == NULL)
    start--;
  if (lv_keyword_from_text (head + start) != LV_KEYWORD_PLAYER)
    return NULL;
  if (start > 0 && strchr ("([", head[start - 1]) != NULL)
    colon[strcspn (colon, ")]")] = '\0';

  char *player = lv_text_trim (colon + 1);

  while (start > 0 && strchr (" ,;-([", head[start - 1]) != NULL)
    start--;
  name[start] = '\0';
  return player;
}

static void
reader_clear (Reader *self)
{
  g_ptr_array_unref (self->divisions);
  g_free (self->army);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

gboolean
lv_read_battlescribe (const xmlNode *root, LvReading *reading, GError **error)
{
  g_auto (GStrv) game = lv_bs_id_parse (lv_xml_get (root, "gameSystemId"), LV_BS_GAME, 1);
  g_auto (Reader) reader = { .divisions = g_ptr_array_new_with_free_func (
                                 (GDestroyNotify) lv_division_unref) };
  g_autofree char *notes = dup_notes (root);
  g_autofree char *title = g_strdup (lv_xml_get (root, "name"));
  g_autofree char *player = NULL;
  LvRoster draft = { .name = title, .notes = notes, .line = lv_xml_get_line (root) };

  if (game == NULL)
    {
      const char *name = lv_xml_get (root, "gameSystemName");
      g_autofree char *shown =
          lv_excerpt_new (name ? name : lv_xml_get (root, "gameSystemId"), LV_EXCERPT_LETTERS);

      return lv_fail (error, LV_ERROR_PACK_MISSING, 0,
                      _ ("This BattleScribe roster is for “%s”. Livret reads only those that were "
                         "made with its own BattleScribe data."),
                      shown);
    }
  if (!read_forces (&reader, root, error) || !resolve_army (&reader, error)
      || !read_points (root, reading, &draft.limit, error))
    return FALSE;

  draft.game = game[0];
  draft.army = reader.army;
  if (reader.player == NULL)
    player = take_player (title);
  draft.player = player != NULL ? player : reader.player;
  draft.commander = reader.commander;
  draft.divisions = (LvDivision *const *) reader.divisions->pdata;
  draft.n_divisions = reader.divisions->len;
  reading->roster = lv_roster_new (&draft);
  return TRUE;
}

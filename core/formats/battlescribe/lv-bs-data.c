#include "core/formats/battlescribe/lv-bs-data.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/rules/lv-prices.h"
#include "core/engine/rules/lv-slots.h"
#include "core/formats/battlescribe/lv-bs-ids.h"
#include "core/formats/battlescribe/lv-bs-notes.h"
#include "core/formats/text/lv-keywords.h"
#include "core/io/lv-file.h"

/* A Division type is a force, and each of its slots a category with entries of its own, so that the
 * player's choice of entry decides which slot a unit fills. A unit's grade and size are one choice,
 * because its price depends on both. Elements are added in the order that the schema demands. */

#define PROFILE "profile"
#define BASES "bases"

typedef enum
{
  AT_LEAST,
  AT_MOST
} Bound;

static xmlNode *
add_named (xmlNode *parent, const char *list, const char *element, const char *id, const char *name)
{
  xmlNode *node = lv_bs_add (parent, list, element);

  lv_xml_set (node, "id", id);
  lv_xml_set (node, "name", name);
  return node;
}

/* An id for something that belongs to @owner. */
static char *
dup_part_id (const xmlNode *owner, const char *part)
{
  return g_strconcat (lv_xml_get (owner, "id"), "__", part, NULL);
}

static void
set_query (xmlNode *query, const char *field, const char *scope, int value, gboolean deep)
{
  lv_xml_set (query, "field", field);
  lv_xml_set (query, "scope", scope);
  lv_xml_set_int (query, "value", value);
  lv_xml_set (query, "percentValue", "false");
  lv_xml_set (query, "shared", "true");
  lv_xml_set (query, "includeChildSelections", deep ? "true" : "false");
  lv_xml_set (query, "includeChildForces", g_str_equal (scope, "roster") ? "true" : "false");
}

static void
add_constraint (xmlNode *owner, Bound bound, int value, const char *field, const char *scope,
                gboolean deep)
{
  const char *type = bound == AT_LEAST ? "min" : "max";
  g_autofree char *id = dup_part_id (owner, type);
  xmlNode *constraint;

  if (value == (bound == AT_LEAST ? 0 : LV_UNLIMITED))
    return;
  constraint = add_named (owner, "constraints", "constraint", id, NULL);
  lv_xml_set (constraint, "type", type);
  set_query (constraint, field, scope, value, deep);
}

static void
add_range (xmlNode *owner, int min, int max)
{
  add_constraint (owner, AT_LEAST, min, "selections", "parent", FALSE);
  add_constraint (owner, AT_MOST, max, "selections", "parent", FALSE);
}

static xmlNode *
add_link (xmlNode *owner, const char *category, const char *name, gboolean primary)
{
  g_autofree char *id = dup_part_id (owner, category);
  xmlNode *link = add_named (owner, "categoryLinks", "categoryLink", id, name);

  lv_xml_set (link, "targetId", category);
  lv_xml_set (link, "primary", primary ? "true" : "false");
  return link;
}

static xmlNode *
add_entry (xmlNode *parent, const char *id, const char *name, const char *type)
{
  xmlNode *entry = add_named (parent, "selectionEntries", "selectionEntry", id, name);

  lv_xml_set (entry, "type", type);
  lv_xml_set (entry, "import", "true");
  return entry;
}

static void
add_rule (xmlNode *owner, const char *name, const char *text)
{
  g_autofree char *id = dup_part_id (owner, "rule");

  if (text != NULL)
    lv_xml_add (add_named (owner, "rules", "rule", id, name), "description", text);
}

static void
link_counting_category (const char *id, const char *name, gpointer owner)
{
  add_link (owner, id, name, FALSE);
}

static void
link_allowances (xmlNode *force, const LvPack *pack)
{
  for (guint i = 0; i < pack->allowances->len; i++)
    {
      const LvAllowance *rule = pack->allowances->pdata[i];
      g_autofree char *id = lv_bs_id_new (LV_BS_ALLOWANCE, rule->entry.id, NULL);

      if (lv_bs_holds_allowance (pack, rule))
        add_link (force, id, lv_pack_name (pack, rule), FALSE);
    }
}

static void
add_characteristic (xmlNode *profile, const char *id, const char *name, const char *value)
{
  xmlNode *characteristic = lv_bs_add (profile, "characteristics", "characteristic");

  lv_xml_set (characteristic, "name", name);
  lv_xml_set (characteristic, "typeId", id);
  xmlNodeAddContent (characteristic, (const xmlChar *) (value ? value : "–"));
}

static void
add_profile (xmlNode *entry, const LvPack *pack, const LvSubject *unit)
{
  g_autofree char *id = dup_part_id (entry, PROFILE);
  g_autofree char *name =
      g_strdup_printf ("%s, %s", lv_pack_name (pack, unit->type), lv_xml_get (entry, "name"));
  int n_bases = unit->type->bases != 0 ? unit->type->bases : unit->size->bases;
  g_autofree char *bases = n_bases > 0 ? g_strdup_printf ("%d", n_bases) : NULL;
  xmlNode *profile = add_named (entry, "profiles", "profile", id, name);

  lv_xml_set (profile, "typeId", PROFILE);
  lv_xml_set (profile, "typeName", _ ("Unit"));
  for (guint i = 0; i < pack->stats->len; i++)
    {
      const LvStat *stat = pack->stats->pdata[i];
      g_autofree char *stat_id = lv_bs_id_new ("stat", stat->entry.id, NULL);
      g_autofree char *value = lv_label_dup_stat (pack, unit, stat);

      add_characteristic (profile, stat_id, lv_pack_name (pack, stat), value);
    }
  add_characteristic (profile, BASES, _ ("Bases"), bases);
}

/* A unit with no place may be anything, since it stands for whatever a list wrongly holds. */
static void
add_grade (xmlNode *group, const LvPack *pack, LvBsPlace place, const LvSubject *unit)
{
  LvFigure price = { 0 };
  gboolean priced =
      lv_price_unit (pack, place.army->entry.id, unit->type, unit->grade, unit->size, &price);
  g_autofree char *id = lv_bs_id_new_placed (LV_BS_GRADE, place, unit->type->entry.id,
                                             unit->grade->entry.id, unit->size->entry.id);
  g_autofree char *name = lv_bs_dup_grade_name (pack, unit->grade, unit->size);
  xmlNode *entry;

  if (lv_unit_type_read_size (unit->type, pack, unit->size) != unit->size)
    return;
  if (place.division != NULL
      && !(priced
           && lv_slot_takes_grade (place.division->slots->pdata[place.slot], pack, unit->grade)))
    return;

  /* As the report prices a size that the type does not come in. */
  if (!priced)
    lv_price_unit (pack, place.army->entry.id, unit->type, unit->grade,
                   lv_pack_get_default_size (pack), &price);

  entry = add_entry (group, id, name, "upgrade");
  add_range (entry, 0, 1);
  if (place.division != NULL)
    add_profile (entry, pack, unit);
  lv_bs_foreach_counting_category (pack, unit, link_counting_category, entry);
  lv_bs_add_cost (entry, pack, price.value);
  if (g_str_equal (unit->size->entry.id, LV_DEFAULT_SIZE)
      && (unit->grade->usual || lv_xml_get (group, "defaultSelectionEntryId") == NULL))
    xmlSetProp (group, (const xmlChar *) "defaultSelectionEntryId", (const xmlChar *) id);
}

static void
add_upgrades (xmlNode *entry, const LvPack *pack, LvBsPlace place, const LvUnitType *type)
{
  for (guint i = 0; i < pack->upgrades->len; i++)
    {
      const LvUpgrade *upgrade = pack->upgrades->pdata[i];
      g_autofree char *id =
          lv_bs_id_new_placed (LV_BS_UPGRADE, place, type->entry.id, upgrade->entry.id, NULL);
      xmlNode *option;

      if (place.division != NULL && !lv_upgrade_is_open (upgrade, place.army->entry.id, type))
        continue;
      option = add_entry (entry, id, lv_pack_name (pack, upgrade), "upgrade");
      add_range (option, 0, 1);
      add_rule (option, lv_pack_name (pack, upgrade), lv_pack_text (pack, upgrade->entry.note));
      lv_bs_add_cost (option, pack,
                      lv_price_item (pack, place.army->entry.id, upgrade->prices).value);
    }
}

static void
add_unit (xmlNode *root, const LvPack *pack, LvBsPlace place, const LvUnitType *type)
{
  g_autofree char *id = lv_bs_id_new_placed (LV_BS_UNIT, place, type->entry.id, NULL, NULL);
  g_autofree char *group_id = lv_bs_id_new_placed (LV_BS_GRADES, place, type->entry.id, NULL, NULL);
  g_autofree char *category = lv_bs_dup_category (place);
  g_autofree char *category_name = lv_bs_dup_category_name (pack, place);
  xmlNode *entry = add_entry (root, id, lv_pack_name (pack, type), "unit");
  xmlNode *group;

  if (place.division == NULL)
    {
      lv_xml_set (entry, "hidden", "true");
      add_range (entry, 0, 0);
    }
  add_link (entry, category, category_name, TRUE);
  add_upgrades (entry, pack, place, type);

  group = add_named (entry, "selectionEntryGroups", "selectionEntryGroup", group_id,
                     pack->sizes->len > 1 ? _ ("Grade and size") : _ ("Grade"));
  add_range (group, 1, 1);
  for (guint i = 0; i < pack->grades->len; i++)
    for (guint j = 0; j < pack->sizes->len; j++)
      add_grade (group, pack, place,
                 &(LvSubject){ .kind = LV_SUBJECT_UNIT,
                               .army = place.army,
                               .division = place.division,
                               .type = type,
                               .grade = pack->grades->pdata[i],
                               .size = pack->sizes->pdata[j] });
  lv_bs_add_cost (entry, pack, 0);
}

static void
add_officer (xmlNode *root, const LvPack *pack, const LvArmy *army, const LvOfficer *officer)
{
  gboolean is_commander = officer == pack->commander;
  g_autofree char *id =
      lv_bs_id_new (is_commander ? LV_BS_COMMANDER : LV_BS_GENERAL, army->entry.id, NULL);
  const char *name = lv_bs_get_officer_name (pack, officer);
  xmlNode *entry = add_entry (root, id, name, "model");

  add_link (entry, is_commander ? LV_BS_COMMANDERS : LV_BS_GENERALS, name, TRUE);
  if (!is_commander)
    lv_bs_foreach_counting_category (pack, &(LvSubject){ .kind = LV_SUBJECT_GENERAL, .army = army },
                                     link_counting_category, entry);
  lv_bs_add_cost (entry, pack, lv_price_item (pack, army->entry.id, officer->prices).value);
}

/* Whether a Division could fill its slots and still have too few units. */
static gboolean
needs_unit_count (const LvPack *pack, const LvArmy *army, const LvDivisionType *type)
{
  int certain = 0;

  for (guint i = 0; i < type->slots->len; i++)
    {
      const LvSlot *slot = type->slots->pdata[i];
      gboolean counts = TRUE;

      for (guint j = 0; j < pack->types->len; j++)
        counts &= !lv_slot_takes_type (slot, pack->types->pdata[j])
                  || lv_subject_matches (&(LvSubject){ .kind = LV_SUBJECT_UNIT,
                                                       .army = army,
                                                       .division = type,
                                                       .type = pack->types->pdata[j] },
                                         pack, pack->organisation->units);
      certain += counts ? lv_slot_get_min (slot, pack) : 0;
    }
  return certain < pack->organisation->min_units;
}

static void
add_division (xmlNode *root, const LvPack *pack, const LvArmy *army, const LvDivisionType *type)
{
  g_autofree char *id = lv_bs_id_new (LV_BS_DIVISION, army->entry.id, type->entry.id, NULL);
  g_autofree char *misplaced = lv_bs_dup_category_name (pack, (LvBsPlace){ army });
  xmlNode *force = add_named (root, "forceEntries", "forceEntry", id, lv_pack_name (pack, type));
  xmlNode *link;

  add_constraint (force, AT_MOST, type->max, "forces", "roster", FALSE);
  add_range (add_link (force, LV_BS_GENERALS, lv_bs_get_officer_name (pack, pack->general), FALSE),
             1, 1);
  for (guint i = 0; i < type->slots->len; i++)
    {
      const LvSlot *slot = type->slots->pdata[i];
      g_autofree char *category = lv_bs_dup_category ((LvBsPlace){ army, type, i });
      g_autofree char *name = lv_slot_dup_name (slot, pack);

      add_range (add_link (force, category, name, FALSE), lv_slot_get_min (slot, pack), slot->max);
    }
  if (needs_unit_count (pack, army, type))
    add_constraint (add_link (force, LV_BS_UNITS, _ ("Units"), FALSE), AT_LEAST,
                    pack->organisation->min_units, "selections", "parent", TRUE);
  link_allowances (force, pack);

  link = add_link (force, LV_BS_MISPLACED, misplaced, FALSE);
  lv_xml_set (link, "hidden", "true");
  add_range (link, 0, 0);
}

/* Every slot of @army, as LvBsPlace. */
static GArray *
list_places (const LvArmy *army)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (LvBsPlace));

  for (guint i = 0; i < army->divisions->len; i++)
    for (LvBsPlace place = { army, army->divisions->pdata[i], 0 };
         place.slot < place.division->slots->len; place.slot++)
      g_array_append_val (places, place);
  return places;
}

static xmlDoc *
new_document (const LvPack *pack, const char *root_name, const char *id, const char *name)
{
  xmlDoc *doc = lv_bs_document_new (root_name, id, name);
  xmlNode *root = xmlDocGetRootElement (doc);

  lv_xml_set_int (root, "revision", lv_bs_get_revision (pack));
  lv_xml_set (root, "authorName", "Livret");
  return doc;
}

static GBytes *
write_catalogue (const LvPack *pack, const LvArmy *army)
{
  g_autofree char *id = lv_bs_id_new (LV_BS_ARMY, army->entry.id, NULL);
  g_autofree char *game = lv_bs_id_new (LV_BS_GAME, pack->game, NULL);
  g_autoptr (xmlDoc) doc = new_document (pack, "catalogue", id, lv_pack_name (pack, army));
  g_autoptr (GArray) places = list_places (army);
  xmlNode *root = xmlDocGetRootElement (doc);

  lv_xml_set (root, "library", "false");
  lv_xml_set (root, "gameSystemId", game);
  lv_xml_set_int (root, "gameSystemRevision", lv_bs_get_revision (pack));

  for (guint i = 0; i < places->len; i++)
    {
      g_autofree char *category = lv_bs_dup_category (g_array_index (places, LvBsPlace, i));
      g_autofree char *name = lv_bs_dup_category_name (pack, g_array_index (places, LvBsPlace, i));

      add_named (root, "categoryEntries", "categoryEntry", category, name);
    }
  for (guint i = 0; i < army->divisions->len; i++)
    add_division (root, pack, army, army->divisions->pdata[i]);

  add_officer (root, pack, army, pack->commander);
  add_officer (root, pack, army, pack->general);
  for (guint i = 0; i < places->len; i++)
    for (guint j = 0; j < pack->types->len; j++)
      {
        LvBsPlace place = g_array_index (places, LvBsPlace, i);

        if (lv_slot_takes_type (place.division->slots->pdata[place.slot], pack->types->pdata[j]))
          add_unit (root, pack, place, pack->types->pdata[j]);
      }
  for (guint i = 0; i < pack->types->len; i++)
    add_unit (root, pack, (LvBsPlace){ army }, pack->types->pdata[i]);
  return lv_xml_write (doc);
}

static xmlNode *
add_max_modifier (xmlNode *category, const char *type, int value)
{
  g_autofree char *constraint = dup_part_id (category, "max");
  xmlNode *modifier = lv_bs_add (category, "modifiers", "modifier");

  lv_xml_set (modifier, "type", type);
  lv_xml_set (modifier, "field", constraint);
  lv_xml_set_int (modifier, "value", value);
  return modifier;
}

/* None is allowed, and then one more for every so many points. BlueScribe reads any limit as 0, so
 * an allowance by the limit starts as none at all (-1), and applies once there is a limit. */
static void
add_allowance (xmlNode *root, const LvPack *pack, const LvAllowance *rule)
{
  gboolean by_limit = !lv_pack_holds (pack, pack->organisation->spent_if);
  const char *points = by_limit ? "limit::" LV_BS_POINTS : LV_BS_POINTS;
  g_autofree char *id = lv_bs_id_new (LV_BS_ALLOWANCE, rule->entry.id, NULL);
  xmlNode *category =
      add_named (root, "categoryEntries", "categoryEntry", id, lv_pack_name (pack, rule));
  xmlNode *repeat;

  if (by_limit)
    {
      xmlNode *condition =
          lv_bs_add (add_max_modifier (category, "set", 0), "conditions", "condition");

      set_query (condition, points, "roster", 0, TRUE);
      lv_xml_set (condition, "childId", "any");
      lv_xml_set (condition, "type", "greaterThan");
    }

  repeat = lv_bs_add (add_max_modifier (category, "increment", 1), "repeats", "repeat");
  set_query (repeat, points, "roster", rule->per, TRUE);
  lv_xml_set (repeat, "childId", "any");
  lv_xml_set (repeat, "repeats", "1");
  lv_xml_set (repeat, "roundUp",
              lv_pack_holds (pack, pack->organisation->round_up_if) ? "true" : "false");
  add_constraint (category, AT_MOST, by_limit ? -1 : 0, "selections", "roster", TRUE);
}

static void
add_types (xmlNode *root, const LvPack *pack)
{
  xmlNode *profile;

  if (pack->has_points)
    lv_xml_set (add_named (root, "costTypes", "costType", LV_BS_POINTS, lv_bs_get_points_name ()),
                "defaultCostLimit", "-1");
  profile = add_named (root, "profileTypes", "profileType", PROFILE, _ ("Unit"));
  for (guint i = 0; i < pack->stats->len; i++)
    {
      const LvStat *stat = pack->stats->pdata[i];
      g_autofree char *id = lv_bs_id_new ("stat", stat->entry.id, NULL);

      add_named (profile, "characteristicTypes", "characteristicType", id,
                 lv_pack_name (pack, stat));
    }
  add_named (profile, "characteristicTypes", "characteristicType", BASES, _ ("Bases"));
}

static void
add_categories (xmlNode *root, const LvPack *pack)
{
  g_autofree char *misplaced = lv_bs_dup_category_name (pack, (LvBsPlace){ NULL });

  add_named (root, "categoryEntries", "categoryEntry", LV_BS_COMMANDERS,
             lv_bs_get_officer_name (pack, pack->commander));
  add_named (root, "categoryEntries", "categoryEntry", LV_BS_GENERALS,
             lv_bs_get_officer_name (pack, pack->general));
  add_named (root, "categoryEntries", "categoryEntry", LV_BS_MISPLACED, misplaced);
  add_named (root, "categoryEntries", "categoryEntry", LV_BS_UNITS, _ ("Units"));
  add_constraint (
      add_named (root, "categoryEntries", "categoryEntry", LV_BS_DIVISIONS, _ ("Divisions")),
      AT_LEAST, pack->organisation->min_divisions, "selections", "roster", TRUE);
  for (guint i = 0; i < pack->allowances->len; i++)
    if (lv_bs_holds_allowance (pack, pack->allowances->pdata[i]))
      add_allowance (root, pack, pack->allowances->pdata[i]);
}

/* Players see this on every list, and may never see the notes otherwise. */
static char *
dup_about (const LvPack *pack, const GPtrArray *notes)
{
  g_autofree char *title = lv_pack_dup_title (pack);
  GString *about = g_string_new (NULL);

  g_string_printf (about, _ ("Unofficial data, written by Livret from the rule pack “%s” (%s)."),
                   title, pack->fingerprint);
  if (pack->author != NULL)
    g_string_append_printf (g_string_append_c (about, ' '), _ ("The game is by %s."), pack->author);
  if (pack->url != NULL)
    g_string_append_printf (about, " %s", pack->url);
  g_string_append_printf (g_string_append_c (about, '\n'),
                          /* Translators: %s is the word "Player". */
                          _ ("End the roster’s name with “%s:” and your own name, so that an "
                             "organiser knows whose list it is."),
                          lv_keyword_get_label (LV_KEYWORD_PLAYER));
  for (guint i = 0; i < notes->len; i++)
    g_string_append_printf (about, "\n%s", (const char *) notes->pdata[i]);
  return g_string_free (about, FALSE);
}

static GBytes *
write_game_system (const LvPack *pack, const GPtrArray *notes)
{
  g_autofree char *id = lv_bs_id_new (LV_BS_GAME, pack->game, NULL);
  g_autofree char *about = dup_about (pack, notes);
  g_autoptr (xmlDoc) doc = new_document (pack, "gameSystem", id, lv_pack_text (pack, pack->name));
  xmlNode *root = xmlDocGetRootElement (doc);
  xmlNode *command;

  lv_xml_add (root, "readme", about);
  add_types (root, pack);
  add_categories (root, pack);

  command =
      add_named (root, "forceEntries", "forceEntry", LV_BS_COMMAND, lv_bs_get_command_name ());
  add_constraint (command, AT_LEAST, 1, "forces", "roster", FALSE);
  add_constraint (command, AT_MOST, 1, "forces", "roster", FALSE);
  add_rule (command, _ ("About this data"), about);
  add_range (
      add_link (command, LV_BS_COMMANDERS, lv_bs_get_officer_name (pack, pack->commander), FALSE),
      1, 1);
  add_link (command, LV_BS_DIVISIONS, _ ("Divisions"), FALSE);
  return lv_xml_write (doc);
}

static void
file_free (gpointer data)
{
  LvBsFile *file = data;

  g_free (file->name);
  g_bytes_unref (file->contents);
  g_free (file);
}

/* Named by id, so that an export in another language replaces the files. Takes @contents. */
static void
add_file (LvBsData *self, const char *game, const char *army, const char *extension,
          GBytes *contents)
{
  LvBsFile *file = g_new (LvBsFile, 1);
  g_autofree char *stem = lv_bs_id_new (LV_BS_GAME, game, army, NULL);

  file->name = g_strconcat (g_strdelimit (stem, "_", '-'), extension, NULL);
  file->contents = contents;
  g_ptr_array_add (self->files, file);
}

LvBsData *
lv_bs_data_new (const LvPack *pack)
{
  LvBsData *self = g_new (LvBsData, 1);

  self->files = g_ptr_array_new_with_free_func (file_free);
  self->notes = lv_bs_list_notes (pack);
  add_file (self, pack->game, NULL, ".gst", write_game_system (pack, self->notes));
  for (guint i = 0; i < pack->armies->len; i++)
    {
      const LvArmy *army = pack->armies->pdata[i];
      add_file (self, pack->game, army->entry.id, ".cat", write_catalogue (pack, army));
    }
  return self;
}

void
lv_bs_data_free (LvBsData *self)
{
  g_ptr_array_unref (self->files);
  g_ptr_array_unref (self->notes);
  g_free (self);
}

gboolean
lv_bs_data_save (const LvBsData *self, const char *folder, GError **error)
{
  if (!lv_file_make_folder (folder, error))
    return FALSE;
  for (guint i = 0; i < self->files->len; i++)
    {
      const LvBsFile *file = self->files->pdata[i];
      g_autofree char *path = g_build_filename (folder, file->name, NULL);

      if (!lv_file_write (path, file->contents, error))
        return FALSE;
    }
  return TRUE;
}

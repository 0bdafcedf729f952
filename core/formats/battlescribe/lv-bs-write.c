#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-prices.h"
#include "core/engine/rules/lv-slots.h"
#include "core/formats/battlescribe/lv-bs-ids.h"
#include "core/formats/lv-writers.h"
#include "core/formats/text/lv-keywords.h"
#include "core/io/lv-zip.h"

typedef struct
{
  const LvReport *report;
  const LvPack *pack;
  guint n_nodes;
} Writer;

static xmlNode *
add_node (Writer *self, xmlNode *parent, const char *list, const char *element, const char *entry,
          const char *name)
{
  xmlNode *node = lv_bs_add (parent, list, element);
  g_autofree char *id = g_strdup_printf ("n%u", ++self->n_nodes);

  lv_xml_set (node, "id", id);
  lv_xml_set (node, "name", name);
  lv_xml_set (node, "entryId", entry);
  return node;
}

static xmlNode *
add_selection (Writer *self, xmlNode *parent, const char *entry, const char *name, const char *type)
{
  xmlNode *selection = add_node (self, parent, "selections", "selection", entry, name);

  lv_xml_set (selection, "number", "1");
  lv_xml_set (selection, "type", type);
  return selection;
}

static void
add_category (Writer *self, xmlNode *parent, const char *entry, const char *name, gboolean primary)
{
  lv_xml_set (add_node (self, parent, "categories", "category", entry, name), "primary",
              primary ? "true" : "false");
}

typedef struct
{
  Writer *writer;
  xmlNode *selection;
} Counted;

static void
add_counting_category (const char *id, const char *name, gpointer data)
{
  const Counted *counted = data;

  add_category (counted->writer, counted->selection, id, name, FALSE);
}

/* BlueScribe counts by the categories that the roster gives, not by those in the data. */
static void
add_counting_categories (Writer *self, xmlNode *selection, const LvSubject *subject)
{
  lv_bs_foreach_counting_category (self->pack, subject, add_counting_category,
                                   &(Counted){ self, selection });
}

static xmlNode *
add_force (Writer *self, xmlNode *root, const LvArmy *army, const char *entry, const char *name,
           const char *own_name)
{
  xmlNode *force = add_node (self, root, "forces", "force", entry, name);
  g_autofree char *catalogue = lv_bs_id_new (LV_BS_ARMY, army->entry.id, NULL);

  lv_xml_set (force, "customName", own_name);
  lv_xml_set (force, "catalogueId", catalogue);
  lv_xml_set_int (force, "catalogueRevision", lv_bs_get_revision (self->pack));
  lv_xml_set (force, "catalogueName", lv_pack_name (self->pack, army));
  return force;
}

static void
add_officer (Writer *self, xmlNode *force, const LvArmy *army, const LvOfficer *officer,
             const char *own_name, int points)
{
  gboolean is_commander = officer == self->pack->commander;
  g_autofree char *entry =
      lv_bs_id_new (is_commander ? LV_BS_COMMANDER : LV_BS_GENERAL, army->entry.id, NULL);
  const char *name = lv_bs_get_officer_name (self->pack, officer);
  xmlNode *selection = add_selection (self, force, entry, name, "model");

  lv_xml_set (selection, "customName", own_name);
  lv_bs_add_cost (selection, self->pack, points);
  add_category (self, selection, is_commander ? LV_BS_COMMANDERS : LV_BS_GENERALS, name, TRUE);
  if (!is_commander)
    add_counting_categories (self, selection,
                             &(LvSubject){ .kind = LV_SUBJECT_GENERAL, .army = army });
}

/* A slot's entries offer only what is legal in it. Any other unit goes under an entry that is never
 * allowed, so that other apps find the list illegal too. */
static LvBsPlace
find_place (const Writer *self, const LvDivisionReport *division, const LvUnitReport *unit)
{
  const LvSlot *slot = unit->slot != LV_NOWHERE ? division->slots[unit->slot].slot : NULL;
  const char *army = division->is.army->entry.id;
  gboolean fits =
      slot != NULL && lv_slot_takes_grade (slot, self->pack, unit->is.grade)
      && lv_price_unit (self->pack, army, unit->is.type, unit->is.grade, unit->is.size, NULL);

  for (guint i = 0; fits && unit->unit->upgrades[i] != NULL; i++)
    fits = lv_upgrade_is_open (lv_entries_find (self->pack->upgrades, unit->unit->upgrades[i]),
                               army, unit->is.type);
  return (LvBsPlace){ division->is.army, fits ? division->is.division : NULL,
                      fits ? unit->slot : 0 };
}

static void
add_choices (Writer *self, xmlNode *selection, LvBsPlace place, const LvUnitReport *unit)
{
  const char *army = place.army->entry.id;
  const char *type = unit->is.type->entry.id;
  const LvSize *size = lv_unit_type_read_size (unit->is.type, self->pack, unit->is.size);
  g_autofree char *entry =
      lv_bs_id_new_placed (LV_BS_GRADE, place, type, unit->is.grade->entry.id, size->entry.id);
  g_autofree char *group = lv_bs_id_new_placed (LV_BS_GRADES, place, type, NULL, NULL);
  g_autofree char *name = lv_bs_dup_grade_name (self->pack, unit->is.grade, size);
  xmlNode *grade = add_selection (self, selection, entry, name, "upgrade");
  int points = unit->points.value;

  lv_xml_set (grade, "entryGroupId", group);
  for (guint i = 0; unit->unit->upgrades[i] != NULL; i++)
    {
      const LvUpgrade *upgrade = lv_entries_find (self->pack->upgrades, unit->unit->upgrades[i]);
      g_autofree char *id =
          lv_bs_id_new_placed (LV_BS_UPGRADE, place, type, upgrade->entry.id, NULL);
      int price = lv_price_item (self->pack, army, upgrade->prices).value;

      lv_bs_add_cost (
          add_selection (self, selection, id, lv_pack_name (self->pack, upgrade), "upgrade"),
          self->pack, price);
      points -= price;
    }
  lv_bs_add_cost (grade, self->pack, points);
  add_counting_categories (self, grade,
                           &(LvSubject){ .kind = LV_SUBJECT_UNIT,
                                         .army = place.army,
                                         .division = place.division,
                                         .type = unit->is.type,
                                         .grade = unit->is.grade,
                                         .size = size });
}

static void
add_unit (Writer *self, xmlNode *force, const LvDivisionReport *division, const LvUnitReport *unit)
{
  LvBsPlace place = find_place (self, division, unit);
  g_autofree char *entry =
      lv_bs_id_new_placed (LV_BS_UNIT, place, unit->is.type->entry.id, NULL, NULL);
  g_autofree char *category = lv_bs_dup_category (place);
  g_autofree char *category_name = lv_bs_dup_category_name (self->pack, place);
  xmlNode *selection =
      add_selection (self, force, entry, lv_pack_name (self->pack, unit->is.type), "unit");

  lv_xml_set (selection, "customName", unit->unit->name);
  if (unit->unit->brigade != NULL)
    {
      g_autofree char *note = g_strdup_printf ("%s: %s", lv_keyword_get_label (LV_KEYWORD_BRIGADE),
                                               unit->unit->brigade);
      lv_xml_add (selection, "customNotes", note);
    }
  add_choices (self, selection, place, unit);
  lv_bs_add_cost (selection, self->pack, 0);
  add_category (self, selection, category, category_name, TRUE);
}

static void
add_division (Writer *self, xmlNode *root, const LvDivisionReport *division)
{
  const LvArmy *army = division->is.army;
  const LvDivisionType *type = division->is.division;
  g_autofree char *entry = lv_bs_id_new (LV_BS_DIVISION, army->entry.id, type->entry.id, NULL);
  xmlNode *force = add_force (self, root, army, entry, lv_pack_name (self->pack, type),
                              division->division->name);

  add_officer (self, force, army, self->pack->general, division->division->general,
               division->general_points.value);
  for (guint i = 0; i < division->division->n_units; i++)
    add_unit (self, force, division, &division->units[i]);

  add_category (self, force, LV_BS_GENERALS,
                lv_bs_get_officer_name (self->pack, self->pack->general), FALSE);
  for (guint i = 0; i < type->slots->len; i++)
    {
      LvBsPlace place = { army, type, i };
      g_autofree char *category = lv_bs_dup_category (place);
      g_autofree char *name = lv_bs_dup_category_name (self->pack, place);

      add_category (self, force, category, name, FALSE);
    }
}

static void
add_command (Writer *self, xmlNode *root)
{
  const LvReport *report = self->report;
  xmlNode *force = add_force (self, root, report->army, LV_BS_COMMAND, lv_bs_get_command_name (),
                              report->roster->player);

  add_officer (self, force, report->army, self->pack->commander, report->roster->commander,
               report->commander_points.value);
  add_category (self, force, LV_BS_COMMANDERS,
                lv_bs_get_officer_name (self->pack, self->pack->commander), FALSE);
}

static gboolean
check_entries_are_known (const LvReport *report, GError **error)
{
  for (guint i = 0; i < report->findings->len; i++)
    {
      const LvFinding *finding = report->findings->pdata[i];

      if (finding->tag == LV_TAG_UNKNOWN_ENTRY || finding->tag == LV_TAG_WRONG_GAME)
        return lv_fail (error, LV_ERROR_INVALID, finding->line,
                        _ ("A BattleScribe roster can hold only what the rule pack knows. %s"),
                        finding->message);
    }
  return TRUE;
}

GBytes *
lv_export_rosz (const LvReport *report, GError **error)
{
  const LvRoster *roster = report->roster;
  const LvPack *pack = report->pack;
  Writer writer = { report, pack };
  g_autofree char *game = lv_bs_id_new (LV_BS_GAME, pack->game, NULL);
  g_autofree char *code = lv_report_dup_check_code (report);
  g_autoptr (xmlDoc) doc = lv_bs_document_new ("roster", code, roster->name ? roster->name : "");
  xmlNode *root = xmlDocGetRootElement (doc);
  g_autoptr (GBytes) xml = NULL;

  if (!check_entries_are_known (report, error))
    return NULL;
  lv_xml_set (root, "gameSystemId", game);
  lv_xml_set (root, "gameSystemName", lv_pack_text (pack, pack->name));
  lv_xml_set_int (root, "gameSystemRevision", lv_bs_get_revision (pack));
  lv_bs_add_cost (root, pack, report->points.value);
  if (report->limit > 0)
    {
      xmlNode *limit = lv_bs_add (root, "costLimits", "costLimit");

      lv_xml_set (limit, "name", lv_bs_get_points_name ());
      lv_xml_set (limit, "typeId", LV_BS_POINTS);
      lv_xml_set_int (limit, "value", report->limit);
    }

  add_command (&writer, root);
  for (guint i = 0; i < roster->n_divisions; i++)
    add_division (&writer, root, &report->divisions[i]);
  if (roster->notes != NULL)
    lv_xml_add (root, "customNotes", roster->notes);

  xml = lv_xml_write (doc);
  return lv_zip_pack ("roster.ros", xml, error);
}

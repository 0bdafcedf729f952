#include "ui/army/lv-division-menus.h"
#include "core/engine/rules/lv-terms.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-choices.h"
#include "core/engine/rules/lv-defaults.h"
#include "ui/army/lv-army-rows.h"
#include "ui/common/lv-widgets.h"

typedef char *(*LabelFunc) (const LvReport *report, const LvArmy *army, const LvDivisionType *type);

static char *
dup_name (const LvReport *report, const LvArmy *army, const LvDivisionType *type)
{
  return g_strdup (lv_pack_name (report->pack, type));
}

/* "Guard Division (1 of 1) — 200 points" */
static char *
dup_name_and_price (const LvReport *report, const LvArmy *army, const LvDivisionType *type)
{
  g_autoptr (LvDivision) division =
      lv_division_new_default (report->pack, report->roster, army, type);
  g_autoptr (GString) name = g_string_new (lv_pack_name (report->pack, type));
  int count = 0;

  for (guint i = 0; i < report->roster->n_divisions; i++)
    count += report->divisions[i].is.division == type;
  if (type->max != LV_UNLIMITED && !report->scenario)
    {
      g_autofree char *taken = g_strdup_printf (_ ("%d of %d"), count, type->max);

      g_string_append_printf (name, " (%s)", taken);
    }
  return lv_army_dup_priced_label (report->pack, name->str,
                                   lv_choices_price_division (report, division));
}

static void
offer_army (GMenu *menu, const LvReport *report, const LvArmy *army, LabelFunc dup_label,
            const char *action)
{
  g_autoptr (GMenu) section = g_menu_new ();
  g_autofree char *heading =
      army != report->army
          ? g_strdup_printf (_ ("Allies from %s"), lv_pack_name (report->pack, army))
          : NULL;

  for (guint i = 0; i < army->divisions->len; i++)
    {
      const LvDivisionType *type = army->divisions->pdata[i];
      g_autofree char *label = dup_label (report, army, type);

      lv_menu_append (section, label, action,
                      g_variant_new ("(ss)", army->entry.id, type->entry.id));
    }
  g_menu_append_section (menu, heading, G_MENU_MODEL (section));
}

static GMenu *
menu_new (const LvReport *report, LabelFunc dup_label, const char *action)
{
  g_autoptr (GPtrArray) allies = lv_report_list_allies (report);
  GMenu *menu = g_menu_new ();

  offer_army (menu, report, report->army, dup_label, action);
  for (guint i = 0; i < allies->len; i++)
    offer_army (menu, report, allies->pdata[i], dup_label, action);
  return menu;
}

GMenu *
lv_division_menu_new_add (const LvReport *report)
{
  return menu_new (report, dup_name_and_price, "row.add-division");
}

GMenu *
lv_division_menu_new_change (const LvReport *report)
{
  return menu_new (report, dup_name, "row.change-type");
}

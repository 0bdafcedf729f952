#pragma once

#include "core/model/lv-edit.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* A line of the army view. The view is one flat list, so that its rows are recycled; an item keeps
 * its identity from edit to edit, so that its row and the focus stay. */

typedef enum
{
  LV_ITEM_DETAILS,
  LV_ITEM_DIVISION,
  LV_ITEM_UNIT,
  LV_ITEM_SLOTS,
  LV_ITEM_END,
} LvItemKind;

#define LV_TYPE_ARMY_ITEM (lv_army_item_get_type ())
G_DECLARE_FINAL_TYPE (LvArmyItem, lv_army_item, LV, ARMY_ITEM, GObject)

struct _LvArmyItem
{
  GObject parent_instance;

  LvItemKind kind;
  char *id; /* of its unit or Division; "" for the first and last */
  LvPlace place;
  gboolean removed; /* GTK 4.22 leaves a row bound for a while if its own menu removed it */
};

/* Brings @items into step with @roster, replacing as few as it can. */
void lv_army_items_update (GListStore *items, const LvRoster *roster);

G_END_DECLS

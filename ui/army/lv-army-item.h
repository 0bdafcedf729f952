#pragma once

#include "core/engine/model/lv-edit.h"
#include "core/engine/rules/lv-report.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* A line of the army view. The view is one flat list, so that its rows are recycled; an item keeps
 * its identity from edit to edit, so that its row and the focus stay. */

typedef enum
{
  LV_ROW_DETAILS,
  LV_ROW_DIVISION,
  LV_ROW_UNIT,
  LV_ROW_SLOTS,
  LV_ROW_END,
} LvRowKind;

#define LV_TYPE_ARMY_ITEM (lv_army_item_get_type ())
G_DECLARE_FINAL_TYPE (LvArmyItem, lv_army_item, LV, ARMY_ITEM, GObject)

struct _LvArmyItem
{
  GObject parent_instance;

  LvRowKind kind;
  char *id; /* of its unit or Division; "" for the first and last */
  LvPlace place;
  gboolean removed; /* GTK 4.22 leaves a row bound for a while if its own menu removed it */
};

/* What is left out of the view. Both are sets of ids. */
typedef struct
{
  GHashTable *folded;    /* Divisions, of which only the head is shown */
  GHashTable *unmatched; /* units and Divisions; NULL unless there is a search, which opens folds */
} LvArmyFilter;

gboolean lv_army_filter_folds (const LvArmyFilter *self, const char *division);

/* Leaves out what lacks any word of @query, or nothing if that is blank. Returns how many match. */
guint lv_army_filter_search (LvArmyFilter *self, const LvReport *report, const char *query);

/* Brings @items into step with @roster, replacing as few as it can. */
void lv_army_items_update (GListStore *items, const LvRoster *roster, const LvArmyFilter *filter);

G_END_DECLS

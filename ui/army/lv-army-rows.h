#pragma once

#include "ui/army/lv-army-view.h"

G_BEGIN_DECLS

/* The rows of the army view: what they share, and one kind for each LvRowKind.
 *
 * Most of a layout's time goes on wrapping text. So a row is a GtkGrid, and its wrapped labels have
 * a width-chars: a horizontal GtkBox would wrap them a dozen times over, to find their width for a
 * height. */

#define LV_TYPE_ARMY_ROW (lv_army_row_get_type ())
G_DECLARE_DERIVABLE_TYPE (LvArmyRow, lv_army_row, LV, ARMY_ROW, GtkGrid)

struct _LvArmyRowClass
{
  GtkGridClass parent_class;

  /* Shows the row's part of @report. Edits that this sets off are ignored. */
  void (*show) (LvArmyRow *self, const LvReport *report, LvPlace place);

  /* The control that takes the focus when the row is revealed. */
  GtkWidget *(*get_main_control) (LvArmyRow *self);
};

/* Both are NULL while the row waits to be recycled. */
void lv_army_row_bind (LvArmyRow *self, LvArmyView *view, LvArmyItem *item);
void lv_army_row_refresh (LvArmyRow *self);
void lv_army_row_take_focus (LvArmyRow *self);
LvArmyItem *lv_army_row_get_item (LvArmyRow *self);

/* For Enter in a row's last name. */
void lv_army_row_go_to_next_name (LvArmyRow *self);

/* Whether a bound Division's row is all that is shown of it. */
gboolean lv_army_row_is_folded (LvArmyRow *self);

/* What an edit starts from. */
typedef struct
{
  LvArmyView *view;
  const LvReport *report;
  const LvRoster *roster;
  LvPlace place;
} LvRowState;

/* FALSE if @row is unbound or is being refreshed, when it must not edit. */
gboolean lv_army_row_get_state (gpointer row, LvRowState *state);

/* Whether the findings of the row's report mean anything. */
gboolean lv_army_row_is_checked (LvArmyRow *self);

LvArmyView *lv_army_row_get_view (gpointer row);

/* Each takes @roster, and ends the life of @state's report and roster. The second also reveals a
 * line. The third is for typing into @field. */
void lv_row_state_edit (const LvRowState *state, LvRoster *roster);
void lv_row_state_edit_and_reveal (const LvRowState *state, LvRoster *roster, LvRowKind kind,
                                   const char *id);
void lv_row_state_edit_text (const LvRowState *state, LvRoster *roster, gpointer field);

/* Lets the row be dragged by @handle. */
void lv_army_row_add_drag_handle (LvArmyRow *self, GtkWidget *handle);

/* Lets units and Divisions be dropped on the row. */
void lv_army_row_accept_drops (LvArmyRow *self);

/* Binds the keys that move, duplicate and delete, to the class's actions of those names. */
void lv_army_row_class_add_keys (GtkWidgetClass *widget_class);

/* "Regular — 40 points"; just @name in a game without points. */
char *lv_army_dup_priced_label (const LvPack *pack, const char *name, int points);

#define LV_TYPE_DETAILS_ROW (lv_details_row_get_type ())
G_DECLARE_FINAL_TYPE (LvDetailsRow, lv_details_row, LV, DETAILS_ROW, LvArmyRow)

#define LV_TYPE_DIVISION_ROW (lv_division_row_get_type ())
G_DECLARE_FINAL_TYPE (LvDivisionRow, lv_division_row, LV, DIVISION_ROW, LvArmyRow)

#define LV_TYPE_UNIT_ROW (lv_unit_row_get_type ())
G_DECLARE_FINAL_TYPE (LvUnitRow, lv_unit_row, LV, UNIT_ROW, LvArmyRow)

#define LV_TYPE_SLOTS_ROW (lv_slots_row_get_type ())
G_DECLARE_FINAL_TYPE (LvSlotsRow, lv_slots_row, LV, SLOTS_ROW, LvArmyRow)

#define LV_TYPE_END_ROW (lv_end_row_get_type ())
G_DECLARE_FINAL_TYPE (LvEndRow, lv_end_row, LV, END_ROW, LvArmyRow)

G_END_DECLS

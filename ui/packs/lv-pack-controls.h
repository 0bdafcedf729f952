#pragma once

#include "ui/packs/lv-pack-binding.h"

G_BEGIN_DECLS

/* The editor's controls, each bound to a record of a draft. */

/* Whatever suits the field: an entry, a switch, a drop-down, a list of ticks. */
GtkWidget *lv_pack_control_new (LvPackForm *form, LvPackPath path, const char *field);

/* The entry's value in the profile's column @stat. */
GtkWidget *lv_pack_stat_entry_new (LvPackForm *form, LvPackPath path, const char *stat);

/* "From my rulebook", for the record and, if @deep, all that it holds. */
GtkWidget *lv_pack_tick_new (LvPackForm *form, LvPackPath path, gboolean deep);

/* A row that opens to edit a selector, one condition a line. */
GtkWidget *lv_selector_row_new (LvPackForm *form, LvPackPath path, const LvField *field);

/* Details, Duplicate, Move Up, Move Down and Remove. */
GtkWidget *lv_record_menu_new (LvPackForm *form, LvPackPath path);

/* Adds a record to a field of @parent, having asked for its name or for what it refers to. */
GtkWidget *lv_record_add_button_new (LvPackForm *form, LvPackPath parent, const char *field_name);

/* Shows the labels of @choices (LvFieldChoice) in @drop_down, unless it has them already. */
void lv_drop_down_set_choices (GtkDropDown *drop_down, const GPtrArray *choices);

/* Selects the choice with @text. */
void lv_drop_down_select_choice (GtkDropDown *drop_down, const GPtrArray *choices,
                                 const char *text);

/* Lists the names of @entries, after @first unless that is NULL, and selects the one with @id. */
void lv_drop_down_show_entries (GtkDropDown *drop_down, const LvPack *pack,
                                const GPtrArray *entries, const char *first, const char *id);

/* A popover that scrolls once @content is tall. */
GtkWidget *lv_scrolling_popover_new (GtkWidget *content);

G_END_DECLS

#pragma once

#include "ui/packs/lv-pack-binding.h"

G_BEGIN_DECLS

/* The editor's pages. Each is built for the draft's present shape, and is replaced when that
 * changes. */

/* What the pack's own @fields (NULL-terminated) hold, as lists and forms. */
GtkWidget *lv_section_page_new (LvPackForm *form, const char *const *fields);

/* Every field of one record. */
GtkWidget *lv_record_page_new (LvPackForm *form, LvPackPath path);

/* An army's Division types, with their slots laid out as in a rulebook. */
GtkWidget *lv_army_rules_page_new (LvPackForm *form, LvPackPath path);

/* The grid, first showing @army's prices for @size; either may be NULL. */
GtkWidget *lv_price_page_new (LvPackForm *form, const char *army, const char *size);

/* The words for typed lists, with a search. @query keeps its text from one page to the next. */
GtkWidget *lv_words_page_new (LvPackForm *form, GtkEntryBuffer *query);

/* Pieces of those pages: a record's plain fields, and the records in one of its other fields. */
GtkWidget *lv_record_form_new (LvPackForm *form, LvPackPath path);
GtkWidget *lv_record_list_new (LvPackForm *form, LvPackPath parent, const char *field_name);

/* How much is still provisional, with a way to each such value. */
GtkWidget *lv_pack_meter_view_new (LvPackForm *form);

/* Take the editor that holds @widget to the page of the record at @path; or to wherever that record
 * is quickest to change, with the focus on it. */
void lv_pack_editor_open (gpointer widget, LvPackPath path);
void lv_pack_editor_reveal (gpointer widget, LvPackPath path);

G_END_DECLS

#pragma once

#include "core/engine/rules/lv-report.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* Small things that every view needs. */

/* Gives a control with no text of its own a tooltip and the same accessible name. */
void lv_widget_set_name_and_tip (GtkWidget *widget, const char *name);
void lv_widget_set_accessible_name (GtkWidget *widget, const char *name);

void lv_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean set);

/* Whether the window's focus is on @widget or inside it, even while the window is not active. */
gboolean lv_widget_holds_focus (GtkWidget *widget);

/* Call this before removing what is in @widget, since GTK 4.8 loses its way from a focus that is
 * gone. TRUE if @widget held the focus, which the caller should then put somewhere. */
gboolean lv_widget_release_focus (GtkWidget *widget);

/* Gives the focus to the first control in @widget, unless one there has it. FALSE if none can. */
gboolean lv_widget_focus_inside (GtkWidget *widget);

/* Empties a GtkBox, GtkListBox, GtkFlowBox or GtkGrid. */
void lv_widget_remove_children (GtkWidget *container);

/* A label that starts at the left and wraps. @css_class may be NULL. */
GtkWidget *lv_label_new (const char *text, const char *css_class);

/* A row whose title and subtitle (or NULL) are shown as they are, not as markup. */
AdwActionRow *lv_row_new (const char *title, const char *subtitle);

/* Shows the strings of @row whole. Its own labels would cut them short, before where they differ.
 */
void lv_combo_row_show_long_choices (AdwComboRow *row);

/* Sets the text, which may be NULL, unless it is there already: that would move the cursor. */
void lv_editable_show_text (GtkEditable *editable, const char *text);

/* The same for a label, which GTK 4.8 would measure again. */
void lv_label_show_text (GtkLabel *label, const char *text);

/* Sets the placeholder unless it is there already: GTK 4.8 would lay the window out again. */
void lv_entry_show_placeholder (GtkEntry *entry, const char *text);

/* An item that shows @text as it is, with no mnemonic. @target may be NULL. */
void lv_menu_append (GMenu *menu, const char *text, const char *action, GVariant *target);

const char *lv_severity_get_icon_name (LvSeverity severity);
const char *lv_severity_get_css_class (LvSeverity severity);
const char *lv_verdict_get_icon_name (LvVerdict verdict);
const char *lv_verdict_get_css_class (LvVerdict verdict);

/* Those of its verdict, or neutral ones for a list that is not begun. */
const char *lv_report_get_icon_name (const LvReport *report);
const char *lv_report_get_css_class (const LvReport *report);

/* Gives @button its menu when it is first pressed, since a popover is slow to make. */
void lv_menu_button_defer_menu (GtkMenuButton *button, GMenuModel *menu);

G_END_DECLS

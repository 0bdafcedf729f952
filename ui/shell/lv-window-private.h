#pragma once

#include "ui/common/lv-breakpoint-bin.h"
#include "ui/shell/lv-window.h"

G_BEGIN_DECLS

struct _LvWindow
{
  AdwApplicationWindow parent_instance;

  /* From the template. */
  LvBreakpointBin *breakpoint;
  AdwFlap *flap;
  AdwBin *sidebar;
  GtkWidget *switcher;
  GtkWidget *app_title;
  GtkWidget *list_buttons;
  GtkWidget *new_button;
  GtkWidget *redo_button;
  GtkWidget *print_button;
  GtkWidget *export_button;
  GtkWidget *save_button;
  GtkMenuButton *open_button;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  AdwFlap *editor;
  AdwBin *start;
  AdwBin *notice;
  AdwBin *library_notice;
  AdwViewStack *views;
  AdwBin *panel;
  AdwBin *bar; /* empty unless the window is narrow */

  LvSession *session;
  GSignalGroup *document_signals;
};

/* Shows the page @name if the list has it, and returns it. */
GtkWidget *lv_window_show_page (LvWindow *self, const char *name);

/* Puts the focus in the page that is shown. */
void lv_window_focus_page (LvWindow *self);

void lv_window_install_actions (LvWindow *self);

G_END_DECLS

#pragma once

#include "core/document/lv-recovery.h"
#include "ui/shell/lv-window.h"

G_BEGIN_DECLS

typedef enum
{
  LV_VIEW_ARMY,
  LV_VIEW_RESERVES,
  LV_VIEW_ACTIVATION,
  LV_VIEW_SHEET,
  LV_N_VIEWS,
} LvView;

struct _LvWindow
{
  AdwApplicationWindow parent_instance;

  /* From the template. */
  AdwFlap *flap;
  AdwBin *sidebar;
  GtkWidget *switcher;
  GtkWidget *app_title;
  GtkWidget *list_buttons;
  GtkWidget *save_button;
  GtkMenuButton *open_button;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  GtkWidget *editor;
  AdwBin *start;
  AdwBin *notice;
  AdwViewStack *views;
  AdwBin *panel;

  AdwViewStackPage *pages[LV_N_VIEWS]; /* lent by `views` */

  LvPackStore *packs;
  LvDocument *document;
  LvRecovery *recovery;
  GArray *needs; /* what each action needs to be enabled */
  gboolean offered_to_library;
};

/* lv-window.c */

/* Shows @document without asking. Takes @recovery, which may be NULL. */
void lv_window_set_document (LvWindow *self, LvDocument *document, LvRecovery *recovery);

/* Shows a view if the game has it, and returns it. */
GtkWidget *lv_window_show_view (LvWindow *self, LvView view);

void lv_window_flush (LvWindow *self);

/* lv-window-actions.c */

void lv_window_install_actions (LvWindow *self);
void lv_window_update_actions (LvWindow *self);

/* lv-window-files.c */

/* Closes the window, once any unsaved work is saved or given up. */
void lv_window_close_safely (LvWindow *self);
void lv_window_save (LvWindow *self);
void lv_window_save_as (LvWindow *self);

/* Puts the focus in the view that is on show. */
void lv_window_focus_view (LvWindow *self);

G_END_DECLS

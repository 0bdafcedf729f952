#pragma once

#include "core/event/desk/lv-desk-rounds.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* A page of the desk's window, which is redrawn from the desk only while it can be seen. */

#define LV_TYPE_DESK_PAGE (lv_desk_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (LvDeskPage, lv_desk_page, LV, DESK_PAGE, GtkBox)

struct _LvDeskPageClass
{
  GtkBoxClass parent_class;

  void (*show) (LvDeskPage *self, LvDesk *desk);
};

void lv_desk_page_set_desk (LvDeskPage *self, LvDesk *desk);

/* Each takes any kind of page. */
LvDesk *lv_desk_page_get_desk (gpointer self);
void lv_desk_page_refresh (gpointer self);

/* Leaves @n rows of @type in @list, keeping those that it has, so that focus and scrolling stay. */
void lv_list_box_set_row_count (GtkListBox *list, GType type, guint n);

G_END_DECLS

#pragma once

#include "core/context/lv-context.h"
#include "core/event/desk/lv-desk.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* The organiser's desk for one event. */

#define LV_TYPE_DESK_WINDOW (lv_desk_window_get_type ())
G_DECLARE_FINAL_TYPE (LvDeskWindow, lv_desk_window, LV, DESK_WINDOW, AdwApplicationWindow)

/* Shows the desk of the event at @path, raising its window if it has one. NULL if it cannot. */
LvDeskWindow *lv_desk_window_present (GtkApplication *application, LvContext *context,
                                      const char *path, GError **error);

/* The window that has @event's desk open, or NULL. */
LvDeskWindow *lv_desk_window_find (GtkApplication *application, const LvEvent *event);

LvDesk *lv_desk_window_get_desk (LvDeskWindow *self);
LvContext *lv_desk_window_get_context (LvDeskWindow *self);

G_END_DECLS

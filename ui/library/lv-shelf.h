#pragma once

#include "core/library/lv-club-watch.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* The user's library as all windows share it: open and watched, or refused for a reason.
 *
 * Signals: "changed", when the library is another or anything in it is; "synced", when there is
 * news of the club's folder. */

#define LV_TYPE_SHELF (lv_shelf_get_type ())
G_DECLARE_FINAL_TYPE (LvShelf, lv_shelf, LV, SHELF, GObject)

/* The one shelf, which lives while anyone holds it. */
LvShelf *lv_shelf_dup_default (void);

/* Both NULL if the library cannot be used, for the reason that lv_shelf_get_problem() gives. */
LvLibrary *lv_shelf_get_library (LvShelf *self);
LvClubWatch *lv_shelf_get_watch (LvShelf *self);
const GError *lv_shelf_get_problem (LvShelf *self);

/* Gives up a library that turned out to be damaged, so that nothing more is written to it. */
void lv_shelf_give_up (LvShelf *self, const GError *problem);

void lv_shelf_try_again (LvShelf *self);

/* As lv_library_start_afresh(), for a library that cannot be used. */
char *lv_shelf_start_afresh (LvShelf *self, const char *backup, GError **error);

/* How things stand with the club's folder. */
typedef struct
{
  const char *icon_name;
  const char *text;
} LvClubStatus;

LvClubStatus lv_shelf_get_club_status (LvShelf *self);

/* Tells the user of @error, if there is one, in @parent's window. Returns whether there was none.
 */
gboolean lv_shelf_went_well (GtkWidget *parent, const GError *error);

G_END_DECLS

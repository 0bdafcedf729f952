#pragma once

#include "core/print/lv-sheet.h"

G_BEGIN_DECLS

/* What the files that fill an LvSheet share. */

/* Each lends @memory back, for as long as the sheet lives. */
gpointer lv_sheet_take (LvSheet *self, gpointer memory);
const char *lv_sheet_printf (LvSheet *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* A name, cut short if it is absurdly long. @text may be NULL. */
const char *lv_sheet_abridge (LvSheet *self, const char *text);
const char *lv_sheet_isolate (LvSheet *self, const char *name); /* abridged too */

/* Both with @separator between them, or whichever is not NULL. */
const char *lv_sheet_join (LvSheet *self, const char *first, const char *separator,
                           const char *second);

/* Returns @text, or the figure's, and keeps the standing for the sheet's notice. */
const char *lv_sheet_use (LvSheet *self, const char *text, LvStanding standing);
const char *lv_sheet_use_figure (LvSheet *self, LvFigure figure);

/* For a share of the units, such as a break point, a box for each; otherwise none. */
LvBoxes lv_counter_get_losses (const LvCounter *counter);

void lv_sheet_fill_divisions (LvSheet *self);
void lv_sheet_add_setup (LvSheet *self, const LvBattleReport *battle, gboolean withheld);
void lv_sheet_fill_reminders (LvSheet *self);
void lv_sheet_fill_key (LvSheet *self);

/* Last, when every standing is known. */
void lv_sheet_fill_small_print (LvSheet *self);

G_END_DECLS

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

/* @text with the mark of @standing, which the small print will then explain. */
const char *lv_sheet_mark (LvSheet *self, const char *text, LvStanding standing);
const char *lv_sheet_mark_figure (LvSheet *self, LvFigure figure);

void lv_sheet_fill_divisions (LvSheet *self);
void lv_sheet_add_setup (LvSheet *self, const LvBattleReport *battle, gboolean withheld);
void lv_sheet_fill_reminders (LvSheet *self);
void lv_sheet_fill_key (LvSheet *self);

/* Last, when every mark has been made. */
void lv_sheet_fill_small_print (LvSheet *self);

G_END_DECLS

#pragma once

#include "core/print/lv-galley.h"
#include "core/print/lv-layout.h"

G_BEGIN_DECLS

/* The parts of a sheet that have a file of their own, and what those share. */

/* The table of a roster, and the diagram of a battle sheet. */
void lv_layout_add_table (LvGalley *galley, const LvSheet *sheet);
void lv_layout_add_diagram (LvGalley *galley, const LvSheet *sheet);

/* Starts a section, which a page break will leave whole if it can. */
void lv_layout_add_heading (LvGalley *galley, const char *heading);

/* "26th Division (continued)" */
char *lv_layout_dup_continued (const char *title);

/* @unit's symbol, with a sign beside it if an error names the unit. */
void lv_layout_put_unit_symbol (LvGalley *galley, const LvUnitReport *unit, LvBox box);

/* A box to tick for each of @unit's bases, in rows no wider than @width; those at which its grade
 * has fallen are shaded. Returns the y below them. */
double lv_layout_put_tick_boxes (LvGalley *galley, const LvUnitReport *unit, double x, double y,
                                 double width);

/* In one row. */
double lv_layout_measure_tick_boxes (const LvUnitReport *unit);

G_END_DECLS

#pragma once

#include "core/print/lv-galley.h"
#include "core/print/lv-layout.h"

G_BEGIN_DECLS

/* The parts of a sheet that have a file of their own, and what those share. */

#define LARGE_PRINT_SCALE 1.43

/* The table of a roster, and the diagram of a battle sheet. */
void lv_layout_add_table (LvGalley *galley, const LvSheet *sheet);
void lv_layout_add_diagram (LvGalley *galley, const LvSheet *sheet);

/* Starts a section, which a page break will leave whole if it can. */
void lv_layout_add_heading (LvGalley *galley, const char *heading);

/* "26th Division (continued)" */
char *lv_layout_dup_continued (const char *title);

/* @unit's symbol, with a sign beside it if an error names the unit. */
void lv_layout_put_unit_symbol (LvGalley *galley, const LvUnitReport *unit, LvBox box);

/* In rows no wider than @width. Returns the y below them. */
double lv_layout_put_boxes (LvGalley *galley, LvBoxes boxes, LvAlign align, double x, double y,
                            double width);

/* In one row. */
double lv_layout_measure_boxes (LvBoxes boxes);

/* Labels or cards. */
GPtrArray *lv_layout_cards (const LvSheet *sheet, LvTypesetter *typesetter);

GPtrArray *lv_layout_packing (const LvSheet *sheet, LvTypesetter *typesetter);

G_END_DECLS

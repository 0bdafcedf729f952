/* The packing list: a box to tick for each officer and unit, with the figures that stand for it. */

#include "core/collection/lv-packing.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/print/lv-layout-private.h"

#define TICK_BOX 9
#define INDENT 18
#define LINE_GAP 4

/* Across the page, as shares of its width. */
#define BASES_AT 0.52
#define FIGURES_AT 0.64

/* @bases and @figures may be NULL. */
static void
add_line (LvGalley *galley, const char *what, const char *bases, const char *figures, LvStyle style)
{
  double top = galley->y + LINE_GAP;
  double width = galley->width;
  double y = lv_galley_put_text (galley, LV_STYLE_BODY, LV_ALIGN_START, INDENT, top,
                                 width * BASES_AT - 2 * INDENT, what);

  lv_galley_put_frame (galley, (LvBox){ 0, top + 1, TICK_BOX, TICK_BOX }, LV_RULE);
  lv_galley_put_text (galley, LV_STYLE_BODY, LV_ALIGN_START, width * BASES_AT, top,
                      width * (FIGURES_AT - BASES_AT), bases);

  double end = lv_galley_put_text (galley, style, LV_ALIGN_START, width * FIGURES_AT, top,
                                   width * (1 - FIGURES_AT), figures);
  galley->y = MAX (y, end) + LINE_GAP;
  lv_galley_add_rule (galley, LV_HAIRLINE, LV_GREY_LINE);
  lv_galley_allow_break (galley, LV_BREAK_POOR, NULL);
}

static char *
dup_figures (const LvPackedUnit *packed)
{
  const LvHolding *holding = packed->holding;

  if (holding == NULL)
    return g_strdup (_ ("Not in your collection"));

  g_autofree char *name =
      holding->name != NULL && g_strcmp0 (holding->name, packed->unit->unit->name) != 0
          ? lv_text_abridge (holding->name)
          : NULL;
  if (holding->painted)
    return g_steal_pointer (&name);
  return name != NULL ? g_strconcat (name, LV_SEPARATOR, _ ("Unpainted"), NULL)
                      : g_strdup (_ ("Unpainted"));
}

/* @packed is NULL if there is no collection. */
static void
add_unit (LvGalley *galley, const LvReport *report, const LvUnitReport *unit,
          const LvPackedUnit *packed)
{
  g_autofree char *name = lv_label_dup_unit (report, unit);
  g_autofree char *what =
      g_strjoin (LV_SEPARATOR, name,
                 unit->unit->name != NULL ? lv_label_get_unit_type (report, unit) : NULL, NULL);
  g_autofree char *bases =
      unit->bases > 0 ? g_strdup_printf (LV_N ("%d base", "%d bases", unit->bases), unit->bases)
                      : NULL;
  g_autofree char *figures = packed != NULL ? dup_figures (packed) : NULL;

  add_line (galley, what, bases, figures,
            packed != NULL && packed->holding == NULL ? LV_STYLE_STRONG : LV_STYLE_BODY);
}

GPtrArray *
lv_layout_packing (const LvSheet *sheet, LvTypesetter *typesetter)
{
  const LvReport *report = sheet->report;
  const LvCollection *collection = sheet->options.collection;
  const char *general = lv_pack_text (report->pack, report->pack->general->name);
  g_autoptr (LvPacking) packing = collection != NULL ? lv_packing_new (collection, report) : NULL;
  g_autofree char *shortfall = packing != NULL ? lv_packing_dup_shortfall (packing) : NULL;
  g_autoptr (LvGalley) galley = lv_galley_new (typesetter, sheet->options.paper,
                                               sheet->options.large_print ? LARGE_PRINT_SCALE : 1);
  g_autofree char *byline = g_strconcat (sheet->title, LV_SEPARATOR, sheet->byline, NULL);
  guint n = 0;

  lv_galley_add_paragraph (galley, LV_STYLE_TITLE, lv_sheet_kind_get_label (LV_SHEET_PACKING));
  lv_galley_add_paragraph (galley, LV_STYLE_BYLINE, byline);
  if (shortfall != NULL)
    {
      galley->y += 2 * LINE_GAP;
      lv_galley_add_paragraph (galley, LV_STYLE_STRONG, shortfall);
    }
  galley->y += 2 * LINE_GAP;
  add_line (galley, sheet->commander, NULL, NULL, LV_STYLE_BODY);

  for (guint d = 0; d < sheet->n_divisions; d++)
    {
      const LvDivisionReport *division = &report->divisions[d];

      lv_layout_add_heading (galley, sheet->divisions[d].title);
      add_line (galley, general != NULL ? general : _ ("General"), NULL, NULL, LV_STYLE_BODY);
      for (guint u = 0; u < division->division->n_units; u++, n++)
        add_unit (galley, report, &division->units[u], packing != NULL ? &packing->units[n] : NULL);
    }
  return lv_galley_paginate (galley);
}

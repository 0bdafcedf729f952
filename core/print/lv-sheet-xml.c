#include "core/print/lv-sheet-xml.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/io/lv-file.h"
#include "core/print/lv-print-resources.h"
#include "core/print/lv-symbol.h"

#include <cairo-svg.h>

/* In <computed>, attributes are for programs and are never translated; text is for people. */

#define XHTML "http://www.w3.org/1999/xhtml"

static const char *const post_keys[] = {
  [LV_POST_TABLE] = "table", [LV_POST_RESERVE] = "reserve", [LV_POST_FLANK] = "flank"
};

static const char *const source_keys[] = { [LV_SETUP_SAVED] = "saved",
                                           [LV_SETUP_SUGGESTED] = "suggested",
                                           [LV_SETUP_NONE] = "none",
                                           [LV_SETUP_WITHHELD] = "withheld" };

static void
add_text (xmlNode *parent, const char *name, const char *text)
{
  if (text != NULL)
    lv_xml_add (parent, name, text);
}

static void
set_flag (xmlNode *element, const char *name, gboolean value)
{
  lv_xml_set (element, name, value ? "yes" : "no");
}

static void
set_points (xmlNode *element, LvFigure points)
{
  lv_xml_set_int (element, "points", points.value);
  lv_xml_set (element, "standing", lv_standing_get_key (points.standing));
}

static xmlNode *
add_figure (xmlNode *parent, const char *key, LvFigure figure)
{
  xmlNode *element = lv_xml_add (parent, "figure", NULL);

  lv_xml_set (element, "key", key);
  lv_xml_set_int (element, "value", figure.value);
  lv_xml_set (element, "standing", lv_standing_get_key (figure.standing));
  return element;
}

static xmlNode *
add_section (xmlNode *parent, const char *kind, const char *heading)
{
  xmlNode *section = lv_xml_add (parent, "section", NULL);

  lv_xml_set (section, "kind", kind);
  add_text (section, "heading", heading);
  return section;
}

static xmlNode *
add_item (xmlNode *parent, const char *label, const char *text)
{
  xmlNode *item = lv_xml_add (parent, "item", NULL);

  add_text (item, "label", label);
  add_text (item, "text", text);
  return item;
}

static void
add_notes (xmlNode *parent, const char *kind, const char *heading, const GArray *notes)
{
  xmlNode *section = notes->len > 0 ? add_section (parent, kind, heading) : NULL;

  for (guint i = 0; i < notes->len; i++)
    add_item (section, g_array_index (notes, LvSheetNote, i).title,
              g_array_index (notes, LvSheetNote, i).text);
}

/* @text, which may be NULL, after @boxes. */
static char *
dup_with_boxes (LvBoxes boxes, const char *text)
{
  GString *whole = g_string_new (NULL);

  for (int i = 0; i < boxes.count; i++)
    g_string_append (whole, "☐");
  if (text != NULL)
    g_string_append_printf (whole, "%s%s", boxes.count > 0 ? " " : "", text);
  return g_string_free (whole, whole->len == 0);
}

static void
add_head (xmlNode *computed, const LvSheet *sheet)
{
  g_autofree char *code = g_strdup_printf (_ ("Check code %s"), sheet->check_code);
  xmlNode *section = add_section (computed, "verdict", sheet->verdict);

  add_text (section, "text", sheet->points);
  add_text (section, "text", code);

  section = add_section (computed, "title", sheet->title);
  add_text (section, "text", sheet->byline);
  add_text (section, "text", sheet->rules);
  add_text (section, "text", sheet->event);

  section = add_section (computed, "figures", NULL);
  for (guint i = 0; i < sheet->figures->len; i++)
    {
      const LvSheetFigure *figure = &g_array_index (sheet->figures, LvSheetFigure, i);
      xmlNode *element = add_figure (section, figure->key, figure->figure);
      g_autofree char *boxes = dup_with_boxes (figure->losses, NULL);

      if (boxes != NULL)
        add_text (lv_xml_add (element, "item", NULL), "text", boxes);
      add_text (element, "label", figure->label);
      add_text (element, "text", figure->text);
    }

  if (sheet->notice != NULL)
    add_text (add_section (computed, "small-print", NULL), "text", sheet->notice);

  section = sheet->findings->len > 0 ? add_section (computed, "findings", NULL) : NULL;
  for (guint i = 0; i < sheet->findings->len; i++)
    {
      const LvFinding *finding = sheet->findings->pdata[i];
      g_autofree char *text = lv_finding_dup_text (finding);
      xmlNode *item = add_item (section, lv_sheet_get_finding_label (finding), text);

      lv_xml_set (item, "tag", lv_finding_get_tag_key (finding));
      lv_xml_set (item, "severity", lv_severity_get_key (finding->severity));
      lv_xml_set (item, "standing", lv_standing_get_key (finding->standing));
    }
}

static LvSymbol
get_symbol (const LvUnitReport *unit)
{
  return unit->is.type != NULL ? unit->is.type->symbol : LV_SYMBOL_OTHER;
}

static void
add_row (xmlNode *group, const LvSheet *sheet, guint division, guint index)
{
  const LvUnitReport *unit = &sheet->divisions[division].report->units[index];
  xmlNode *row = lv_xml_add (group, "row", NULL);

  lv_xml_set (row, "unit", unit->unit->id);
  lv_xml_set_int (row, "symbol", get_symbol (unit));
  if (sheet->points != NULL && unit->priced)
    set_points (row, unit->points);
  if (unit->bases > 0)
    lv_xml_set_int (row, "bases", unit->bases);
  if (unit->falls_at > 0)
    {
      lv_xml_set_int (row, "falls-at", unit->falls_at);
      lv_xml_set (row, "falls-to", unit->falls_to->entry.id);
    }

  for (guint c = 0; c < sheet->columns->len; c++)
    {
      const LvColumn *column = &g_array_index (sheet->columns, LvColumn, c);
      const char *text = lv_sheet_get_cell (sheet, division, index, c);
      g_autofree char *cell = dup_with_boxes (lv_sheet_get_boxes (sheet, unit, column), text);

      lv_xml_set (lv_xml_add (row, "cell", cell), "key", column->key);
    }
}

static void
add_group (xmlNode *section, const LvSheet *sheet, guint index)
{
  const LvSheetDivision *division = &sheet->divisions[index];
  const LvDivisionReport *report = division->report;
  g_autofree char *details = lv_sheet_dup_on_one_line (division->details);
  g_autofree char *figures = lv_sheet_dup_on_one_line (division->numbers);
  g_autofree char *numbers = dup_with_boxes (division->losses, figures);
  xmlNode *group = lv_xml_add (section, "group", NULL);
  xmlNode *band = lv_xml_add (group, "band", NULL);
  xmlNode *titles = lv_xml_add (group, "titles", NULL);

  lv_xml_set (group, "division", report->division->id);
  lv_xml_set_int (group, "units", report->unit_count);
  if (division->points != NULL)
    set_points (group, report->points);

  add_text (band, "heading", division->title);
  add_text (band, "text", details);
  add_text (band, "label", numbers);
  add_text (band, "label", division->points);
  for (guint i = 0; i < report->n_counters; i++)
    add_figure (band, report->counters[i].key, report->counters[i].figure);

  for (guint c = 0; c < sheet->columns->len; c++)
    {
      const LvColumn *column = &g_array_index (sheet->columns, LvColumn, c);

      lv_xml_set (lv_xml_add (titles, "cell", column->title), "key", column->key);
    }
  for (guint u = 0; u < report->division->n_units; u++)
    add_row (group, sheet, index, u);
}

static void
add_army (xmlNode *computed, const LvSheet *sheet)
{
  xmlNode *section = add_section (computed, "army", NULL);
  xmlNode *band = lv_xml_add (section, "band", NULL);

  add_text (band, "heading", sheet->commander);
  add_text (band, "label", sheet->commander_points);
  for (guint d = 0; d < sheet->n_divisions && sheet->battle == NULL; d++)
    add_group (section, sheet, d);

  for (LvPost post = LV_POST_TABLE; post <= LV_POST_FLANK && sheet->battle != NULL; post++)
    {
      section = NULL;
      for (guint d = 0; d < sheet->n_divisions; d++)
        {
          if (sheet->battle->posts[d] != post)
            continue;
          if (section == NULL)
            section = add_section (computed, post_keys[post],
                                   lv_sheet_setup_get_heading (sheet->battle, post));
          add_group (section, sheet, d);
        }
    }
}

/* Of the Divisions that start at @post or further off, as a plan in the roster lists them. */
static void
set_ids (xmlNode *element, const char *name, const LvSheet *sheet, const LvSheetSetup *setup,
         LvPost post)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint d = 0; d < sheet->n_divisions; d++)
    if (setup->posts[d] >= post && sheet->roster->divisions[d]->id != NULL)
      g_string_append_printf (ids, "%s%s", ids->len > 0 ? " " : "",
                              sheet->roster->divisions[d]->id);
  lv_xml_set (element, name, ids->str);
}

static void
add_setup (xmlNode *section, const LvSheet *sheet, const LvSheetSetup *setup)
{
  xmlNode *element = lv_xml_add (section, "set-up", NULL);

  lv_xml_set (element, "battle", setup->battle->rule->entry.id);
  lv_xml_set_int (element, "min-units", setup->battle->min_units);
  lv_xml_set_int (element, "max-units", setup->battle->max_units);
  lv_xml_set (element, "standing", lv_standing_get_key (setup->battle->standing));
  lv_xml_set (element, "source", source_keys[setup->source]);
  if (setup->source == LV_SETUP_SAVED || setup->source == LV_SETUP_SUGGESTED)
    {
      set_flag (element, "legal", setup->legal);
      lv_xml_set_int (element, "units", setup->units);
      set_ids (element, "divisions", sheet, setup, LV_POST_RESERVE);
      set_ids (element, "flank", sheet, setup, LV_POST_FLANK);
    }

  add_text (element, "heading", setup->title);
  add_text (element, "text", setup->bounds);
  add_text (element, "text", setup->summary);
  for (LvPost post = LV_POST_RESERVE; post <= LV_POST_FLANK && sheet->battle == NULL; post++)
    {
      g_autofree char *names = lv_sheet_dup_placed (sheet, setup, post);

      if (names != NULL)
        add_item (element, lv_sheet_setup_get_heading (setup, post), names);
    }
}

static void
add_setups (xmlNode *computed, const LvSheet *sheet)
{
  xmlNode *section = NULL;

  if (sheet->setups->len > 0)
    section = add_section (computed, "reserves", sheet->battle == NULL ? _ ("Reserves") : NULL);
  for (guint i = 0; i < sheet->setups->len; i++)
    add_setup (section, sheet, &g_array_index (sheet->setups, LvSheetSetup, i));
}

static void
add_turn_track (xmlNode *computed)
{
  xmlNode *section = add_section (computed, "turns", _ ("Turn"));

  for (int turn = 1; turn <= LV_TURN_TRACK_LENGTH; turn++)
    {
      g_autofree char *number = g_strdup_printf ("%d", turn);

      add_text (section, "text", number);
    }
}

static cairo_status_t
append (void *closure, const unsigned char *data, unsigned int length)
{
  g_string_append_len (closure, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

static void
append_symbol_rule (GString *css, LvSymbol symbol)
{
  g_autoptr (GString) svg = g_string_new (NULL);
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (append, svg, 24, 16);
  cairo_t *cr = cairo_create (surface);
  g_autofree char *encoded = NULL;

  lv_symbol_draw (cr, symbol, 24, 16);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  encoded = g_base64_encode ((const guchar *) svg->str, svg->len);
  g_string_append_printf (
      css, "[symbol=\"%d\"]::before { background-image: url(data:image/svg+xml;base64,%s); }\n",
      symbol, encoded);
}

static GBytes *
read_stylesheet (const char *name)
{
  g_autofree char *path = g_strconcat ("/org/livret/Livret/print/", name, NULL);

  return g_resource_lookup_data (lv_print_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE,
                                 NULL);
}

static void
add_css (xmlNode *computed, const LvSheet *sheet)
{
  g_autoptr (GBytes) shipped = read_stylesheet ("roster.css");
  g_autoptr (GString) css = g_string_new (g_bytes_get_data (shipped, NULL));
  guint done = 0;
  xmlNode *style;

  for (guint d = 0; d < sheet->n_divisions; d++)
    for (guint u = 0; u < sheet->roster->divisions[d]->n_units; u++)
      {
        LvSymbol symbol = get_symbol (&sheet->divisions[d].report->units[u]);

        if (!(done & (1U << symbol)))
          append_symbol_rule (css, symbol);
        done |= 1U << symbol;
      }

  style = lv_xml_add (computed, "style", css->str);
  xmlSetNs (style, xmlNewNs (style, BAD_CAST XHTML, NULL));
}

/* A browser with no XSLT styles the elements themselves, by the same CSS that the XSLT passes on.
 */
static void
add_stylesheets (xmlNode *computed, const LvSheet *sheet)
{
  g_autoptr (GBytes) bytes = read_stylesheet ("roster.xsl");
  g_autoptr (xmlDoc) xslt = lv_xml_parse (bytes, NULL);
  xmlDoc *doc = computed->doc;

  add_css (computed, sheet);
  xmlAddChild (computed, xmlDocCopyNode (xmlDocGetRootElement (xslt), doc, TRUE));
  xmlAddPrevSibling (xmlDocGetRootElement (doc),
                     xmlNewDocPI (doc, BAD_CAST "xml-stylesheet",
                                  BAD_CAST "type=\"text/xsl\" href=\"#livret.sheet\""));
}

static void
fill_computed (xmlNode *computed, const LvSheet *sheet)
{
  const LvReport *report = sheet->report;

  lv_xml_set (computed, "verdict", lv_verdict_get_key (report->verdict));
  set_flag (computed, "provisional", report->provisional);
  lv_xml_set (computed, "check-code", sheet->check_code);
  if (sheet->points != NULL)
    set_points (computed, report->points);
  if (report->limit > 0)
    lv_xml_set_int (computed, "limit", report->limit);
  lv_xml_set_int (computed, "units", report->unit_count);
  if (sheet->battle != NULL)
    lv_xml_set (computed, "battle", sheet->battle->battle->rule->entry.id);

  add_head (computed, sheet);
  if (sheet->battle != NULL)
    {
      add_setups (computed, sheet);
      add_army (computed, sheet);
      add_turn_track (computed);
    }
  else
    {
      add_army (computed, sheet);
      add_setups (computed, sheet);
    }
  add_notes (computed, "reminders", _ ("Reminders"), sheet->reminders);
  if (sheet->roster->notes != NULL)
    add_text (add_section (computed, "notes", _ ("Notes")), "text", sheet->roster->notes);
  add_notes (computed, "key", NULL, sheet->key);
  add_notes (computed, "small-print", NULL, sheet->small_print);
  add_stylesheets (computed, sheet);
}

GBytes *
lv_sheet_xml_write (const LvSheet *sheet, GError **error)
{
  g_autoptr (xmlDoc) doc = lv_xml_new ("roster");
  xmlNode *root = xmlDocGetRootElement (doc);
  g_autoptr (GBytes) bytes = NULL;

  lv_roster_xml_fill_element (sheet->roster, root);
  fill_computed (lv_xml_add (root, "computed", NULL), sheet);
  bytes = lv_xml_write (doc);

  if (g_bytes_get_size (bytes) <= LV_MAX_ROSTER_BYTES)
    return g_steal_pointer (&bytes);
  lv_fail (error, LV_ERROR_TOO_LARGE, 0,
           _ ("With its figures this list would be larger than the %d MiB that Livret can open. "
              "Shorten its notes or names."),
           (int) (LV_MAX_ROSTER_BYTES / LV_MIB));
  return NULL;
}

#include "core/print/lv-sheet.h"
#include "ui/page/engine/lv-web-engine.h"

/* What the printed sheet says. The browser lays it out. */

static void
add_note (json_t *notes, const char *title, const char *text)
{
  if (text != NULL)
    json_array_append_new (notes, json_pack ("{s:s?, s:s}", "title", title, "text", text));
}

static void
add_notes (json_t *json, const char *key, const GArray *notes)
{
  json_t *array = lv_web_add_array (json, key);

  for (guint i = 0; i < notes->len; i++)
    add_note (array, g_array_index (notes, LvSheetNote, i).title,
              g_array_index (notes, LvSheetNote, i).text);
}

static void
describe_division (json_t *json, const LvSheet *sheet, guint index)
{
  const LvSheetDivision *division = &sheet->divisions[index];
  json_t *rows = lv_web_add_array (json, "rows");
  g_auto (GStrv) titles = lv_web_dup_unit_titles (sheet->report, index);

  lv_json_set_text (json, "title", division->title);
  lv_web_set_taken (json, "details", lv_sheet_dup_on_one_line (division->details));
  lv_web_set_taken (json, "numbers", lv_sheet_dup_on_one_line (division->numbers));
  lv_json_set_text (json, "points", division->points);
  for (guint u = 0; u < division->report->division->n_units; u++)
    {
      json_t *row = json_array ();

      json_array_append_new (rows, row);
      for (guint c = 0; c < sheet->columns->len; c++)
        {
          const LvColumn *column = &g_array_index (sheet->columns, LvColumn, c);
          json_t *cell = lv_web_append (row);
          const char *text = lv_sheet_get_cell (sheet, index, u, c);

          lv_json_set_text (cell, "text",
                            text == NULL && column->kind == LV_COLUMN_NAME ? titles[u] : text);
          lv_json_set_int (cell, "boxes",
                           lv_sheet_get_boxes (sheet, &division->report->units[u], column).count);
        }
    }
}

static void
describe_setup (json_t *json, const LvSheet *sheet, const LvSheetSetup *setup)
{
  json_t *notes = lv_web_add_array (json, "notes");

  lv_json_set_text (json, "title", setup->title);
  add_note (notes, NULL, setup->bounds);
  add_note (notes, NULL, setup->summary);
  for (LvPost post = LV_POST_RESERVE; post <= LV_POST_FLANK; post++)
    {
      g_autofree char *placed = lv_sheet_dup_placed (sheet, setup, post);

      add_note (notes, lv_sheet_setup_get_heading (setup, post), placed);
    }
}

static void
describe_head (json_t *json, const LvSheet *sheet)
{
  json_t *figures = lv_web_add_array (json, "figures");
  json_t *findings = lv_web_add_array (json, "findings");

  lv_json_set_text (json, "title", sheet->title);
  lv_json_set_text (json, "byline", sheet->byline);
  lv_json_set_text (json, "rules", sheet->rules);
  lv_json_set_text (json, "event", sheet->event);
  lv_json_set_text (json, "verdict", sheet->verdict);
  lv_json_set_text (json, "points", sheet->points);
  lv_json_set_text (json, "checkCode", sheet->check_code);
  lv_json_set_text (json, "commander", sheet->commander);
  lv_json_set_text (json, "commanderPoints", sheet->commander_points);
  lv_json_set_text (json, "notice", sheet->notice);
  lv_json_set_text (json, "notes", sheet->roster->notes);
  for (guint i = 0; i < sheet->figures->len; i++)
    add_note (figures, g_array_index (sheet->figures, LvSheetFigure, i).label,
              g_array_index (sheet->figures, LvSheetFigure, i).text);
  for (guint i = 0; i < sheet->findings->len; i++)
    {
      g_autofree char *text = lv_finding_dup_text (sheet->findings->pdata[i]);

      add_note (findings, lv_sheet_get_finding_label (sheet->findings->pdata[i]), text);
    }
}

json_t *
lv_web_describe_sheet (const LvReport *report, const char *battle, GError **error)
{
  /* The page prints only one sheet, so it is of the kind that has the reminders. */
  LvSheetOptions options = { battle, LV_PAPER_A4, .kind = LV_SHEET_TOURNAMENT };
  g_autoptr (LvSheet) sheet = lv_sheet_new (report, &options, error);

  if (sheet == NULL)
    return NULL;

  json_t *json = json_object ();
  json_t *columns = lv_web_add_array (json, "columns");
  json_t *divisions = lv_web_add_array (json, "divisions");
  json_t *setups = lv_web_add_array (json, "setups");

  describe_head (json, sheet);
  for (guint c = 0; c < sheet->columns->len; c++)
    {
      const LvColumn *column = &g_array_index (sheet->columns, LvColumn, c);

      json_array_append_new (columns, json_pack ("{s:s, s:b}", "title", column->title, "points",
                                                 column->kind == LV_COLUMN_POINTS));
    }
  for (guint d = 0; d < sheet->n_divisions; d++)
    describe_division (lv_web_append (divisions), sheet, d);
  for (guint s = 0; s < sheet->setups->len; s++)
    describe_setup (lv_web_append (setups), sheet, &g_array_index (sheet->setups, LvSheetSetup, s));
  add_notes (json, "reminders", sheet->reminders);
  add_notes (json, "key", sheet->key);
  add_notes (json, "smallPrint", sheet->small_print);
  return json;
}

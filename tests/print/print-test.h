#pragma once

#include "core/engine/model/lv-edit.h"
#include "core/formats/lv-export.h"
#include "core/print/lv-layout.h"
#include "tests/support/lv-test.h"

/* What the programs in this folder share. */

#define HARD_NAME "1/95th: A&B <x> %s Légère Кутузов"
#define HARD_NAME_XML "1/95th: A&amp;B &lt;x&gt; %s Légère Кутузов"

static inline LvReport *
check_xml (const char *xml)
{
  g_autoptr (LvRoster) roster = lv_test_roster (xml);

  return lv_test_check (roster);
}

static inline LvReport *
check_example (const char *name)
{
  g_autoptr (LvRoster) roster = lv_test_example (name);

  return lv_test_check (roster);
}

/* Every unit has a name of its own: "Unit 3.7" is the seventh of "Division 3". */
static inline LvReport *
check_grid (guint n_divisions, guint n_units)
{
  g_autoptr (GString) xml =
      g_string_new ("<roster format='1' rules='321' army='france' limit='1000000'>");

  for (guint d = 1; d <= n_divisions; d++)
    {
      g_string_append_printf (xml, "<division id='d%u' type='line' name='Division %u'>", d, d);
      for (guint u = 1; u <= n_units; u++)
        g_string_append_printf (xml, "<unit type='%s' grade='regular' name='Unit %u.%u'/>",
                                u <= 6   ? "line-infantry"
                                : u <= 8 ? "light-infantry"
                                         : "skirmishers",
                                d, u);
      g_string_append (xml, "</division>");
    }
  g_string_append (xml, "</roster>");
  return check_xml (xml->str);
}

static inline GPtrArray *
lay_out (const LvReport *report, LvSheetOptions options)
{
  g_autoptr (LvSheet) sheet = lv_sheet_new (report, &options, NULL);
  g_autoptr (LvTypesetter) typesetter = lv_typesetter_new ();

  return lv_layout_sheet (sheet, typesetter);
}

static inline char *
read_pages (const LvReport *report, LvSheetOptions options)
{
  g_autoptr (GPtrArray) pages = lay_out (report, options);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < pages->len; i++)
    {
      g_autofree char *page = lv_page_dup_text (pages->pdata[i]);

      g_string_append_printf (text, "%s\f", page);
    }
  return g_string_free (text, FALSE);
}

static inline gboolean
overlap (LvBox a, LvBox b)
{
  return a.x + 0.1 < b.x + b.width && b.x + 0.1 < a.x + a.width && a.y + 0.1 < b.y + b.height
         && b.y + 0.1 < a.y + a.height;
}

/* No line of type is under 7 points, touches another, or comes nearer the edge than a printer can
 * reach. */
static inline void
assert_tidy (const GPtrArray *pages)
{
  for (guint p = 0; p < pages->len; p++)
    {
      const LvPage *page = pages->pdata[p];
      const LvMark *marks = (const LvMark *) page->marks->data;

      for (guint i = 0; i < page->marks->len; i++)
        {
          LvBox box = lv_page_locate (page, &marks[i]);

          if (marks[i].kind != LV_MARK_TEXT)
            continue;
          g_assert_cmpfloat (marks[i].line->size * page->scale, >, 6.999);
          g_assert_cmpfloat (MIN (box.x, box.y), >, 18);
          g_assert_cmpfloat (box.x + box.width, <, page->width - 18);
          g_assert_cmpfloat (box.y + box.height, <, page->height - 18);
          for (guint j = 0; j < i; j++)
            if (marks[j].kind == LV_MARK_TEXT && overlap (marks[i].box, marks[j].box))
              g_error ("“%s” overlaps “%s”", lv_line_dup_text (marks[i].line),
                       lv_line_dup_text (marks[j].line));
        }
    }
}

static inline GBytes *
export_bytes (const LvReport *report, LvExportFormat format, LvSheetOptions options)
{
  g_autoptr (GError) error = NULL;
  GBytes *bytes = lv_export (report, format, &options, &error);

  g_assert_no_error (error);
  return bytes;
}

/* The path of a new file that holds @bytes. */
static inline char *
store (GBytes *bytes, const char *name)
{
  g_autofree char *folder = lv_test_make_folder ();
  char *path = g_build_filename (folder, name, NULL);

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
  return path;
}

#define assert_lacks(text, part) g_assert_null (strstr ((text), (part)))

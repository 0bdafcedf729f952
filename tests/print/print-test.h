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

#include "core/print/lv-booklet.h"
#include "tests/print/print-test.h"

#include <poppler.h>
#include <time.h>

/* Processor time, so that a busy machine does not spoil the figures. */
static double
get_milliseconds (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

static int
count_pages (GBytes *pdf)
{
  PopplerDocument *document = poppler_document_new_from_bytes (pdf, NULL, NULL);
  int n = poppler_document_get_n_pages (document);

  g_object_unref (document);
  return n;
}

/* Every unit has a name that no other has, as the typesetter would otherwise shape it just once. */
static LvReport *
check_entry (guint number)
{
  g_autoptr (GString) xml = g_string_new (NULL);

  g_string_printf (xml,
                   "<roster format='1' rules='321' army='france' limit='1000' name='Corps %u' "
                   "player='Player %u'>",
                   number, number);
  for (guint i = 0; i < 20; i++)
    {
      if (i % 4 == 0)
        g_string_append_printf (xml, "<division id='d%u' type='line' name='Division %u.%u'>", i,
                                number, i);
      g_string_append_printf (
          xml, "<unit type='line-infantry' grade='regular' name='Regiment %u.%u'/>%s", number, i,
          i % 4 == 3 ? "</division>" : "");
    }
  g_string_append (xml, "</roster>");
  return check_xml (xml->str);
}

static void
bench_booklet (void)
{
  g_autoptr (GPtrArray) reports = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_report_unref);
  g_autoptr (GBytes) pdf = NULL;
  double start, taken;

  for (guint i = 0; i < 200; i++)
    g_ptr_array_add (reports, check_entry (i));

  start = get_milliseconds ();
  pdf = lv_booklet_write ("Benchmark", reports, NULL, NULL, NULL, NULL, NULL);
  taken = get_milliseconds () - start;
  g_print ("Booklet of 200 lists, %d pages: %.1f ms a page (target: under 10)\n", count_pages (pdf),
           taken / count_pages (pdf));
}

static void
bench_layout (void)
{
  g_autoptr (LvReport) report = check_example ("russia-1000");
  double start = get_milliseconds ();

  for (guint i = 0; i < 20; i++)
    g_ptr_array_unref (lay_out (report, (LvSheetOptions){ 0 }));
  g_print ("Laying out a 1000-point roster for the preview: %.1f ms (target: under 16)\n",
           (get_milliseconds () - start) / 20);
}

static double
time_pdf (guint n_divisions)
{
  g_autoptr (LvReport) report = check_grid (n_divisions, LV_MAX_UNITS / LV_MAX_DIVISIONS);
  double start = get_milliseconds ();

  g_bytes_unref (export_bytes (report, LV_EXPORT_PDF, (LvSheetOptions){ 0 }));
  return get_milliseconds () - start;
}

int
main (int argc, char **argv)
{
  double tenth, whole;

  lv_test_init (&argc, &argv);
  bench_booklet ();
  bench_layout ();
  tenth = time_pdf (LV_MAX_DIVISIONS / 10);
  whole = time_pdf (LV_MAX_DIVISIONS);
  g_print ("PDF of %d units: %.0f ms, %.1f times that of a tenth as many (target: at most 10)\n",
           LV_MAX_UNITS, whole, whole / tenth);
  return 0;
}

#include "core/print/lv-booklet.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/print/lv-galley.h"
#include "core/print/lv-layout.h"
#include "core/print/lv-pdf-write.h"

/* One list of the booklet. Page numbers must be known before the contents can be drawn, so every
 * list is laid out first, and all are drawn afterwards. */
typedef struct
{
  LvSheet *sheet;
  GPtrArray *pages;
} Entry;

typedef struct
{
  const char *title;
  LvPaper paper;
  LvTypesetter *typesetter;
  GArray *entries;
} Booklet;

typedef enum
{
  COLUMN_PLAYER,
  COLUMN_LIST,
  COLUMN_ARMY,
  COLUMN_POINTS,
  COLUMN_VERDICT,
  COLUMN_CODE,
  COLUMN_PAGE,
  N_COLUMNS,
} Column;

/* Shares of the page's width. */
static const struct
{
  double left;
  double width;
  LvAlign align;
} columns[N_COLUMNS] = {
  [COLUMN_PLAYER] = { 0, 0.21, LV_ALIGN_START },
  [COLUMN_LIST] = { 0.22, 0.26, LV_ALIGN_START },
  [COLUMN_ARMY] = { 0.49, 0.12, LV_ALIGN_START },
  [COLUMN_POINTS] = { 0.615, 0.07, LV_ALIGN_END },
  [COLUMN_VERDICT] = { 0.71, 0.11, LV_ALIGN_START },
  [COLUMN_CODE] = { 0.825, 0.12, LV_ALIGN_START },
  [COLUMN_PAGE] = { 0.945, 0.055, LV_ALIGN_END },
};

static void
entry_clear (gpointer data)
{
  Entry *entry = data;

  lv_sheet_free (entry->sheet);
  g_ptr_array_unref (entry->pages);
}

static void
add_row (LvGalley *galley, const char *const *cells, LvStyle first_style, LvStyle style)
{
  double top = galley->y + 2;

  for (Column c = 0; c < N_COLUMNS; c++)
    {
      double bottom = lv_galley_put_text (galley, c == 0 ? first_style : style, columns[c].align,
                                          columns[c].left * galley->width, top,
                                          columns[c].width * galley->width, cells[c]);

      galley->y = MAX (galley->y, bottom + 2);
    }
}

static void
add_column_titles (LvGalley *galley, gboolean has_points)
{
  const char *titles[N_COLUMNS] = { _ ("Player"),  _ ("List"),
                                    _ ("Army"),    has_points ? _ ("Points") : NULL,
                                    _ ("Verdict"), _ ("Check code"),
                                    _ ("Page") };

  add_row (galley, titles, LV_STYLE_LABEL, LV_STYLE_LABEL);
  lv_galley_add_rule (galley, LV_RULE, 0);
}

static void
add_entry (LvGalley *galley, const LvSheet *sheet, guint page)
{
  g_autofree char *points = g_strdup_printf ("%d", sheet->report->points.value);
  g_autofree char *number = g_strdup_printf ("%u", page);
  const char *cells[N_COLUMNS] = { sheet->roster->player,
                                   sheet->title,
                                   lv_label_get_army (sheet->report),
                                   sheet->points != NULL ? points : NULL,
                                   sheet->verdict,
                                   sheet->check_code,
                                   number };
  double top = galley->y;

  add_row (galley, cells, LV_STYLE_STRONG, LV_STYLE_BODY);
  lv_galley_put_link (galley, (LvBox){ 0, top, galley->width, galley->y - top }, page);
  lv_galley_add_rule (galley, LV_HAIRLINE, LV_GREY_LINE);
}

/* @first_page is the number of the first list's. */
static GPtrArray *
lay_out_contents (const Booklet *self, guint first_page)
{
  g_autoptr (LvGalley) galley = lv_galley_new (self->typesetter, self->paper, 1);
  LvGalley *titles = lv_galley_add_side (galley);
  guint n = self->entries->len;
  g_autofree char *count = g_strdup_printf (LV_N ("Contents: %u list", "Contents: %u lists", n), n);
  const char *notice = NULL;
  gboolean has_points = FALSE;

  for (guint i = 0; i < n; i++)
    {
      const LvReport *report = g_array_index (self->entries, Entry, i).sheet->report;

      has_points |= report->pack->has_points;
      if (notice == NULL)
        notice = lv_label_get_provisional_notice (report);
    }

  galley->y =
      lv_galley_put_text (galley, LV_STYLE_TITLE, LV_ALIGN_START, 0, 0, galley->width, self->title);
  galley->y = lv_galley_put_text (galley, LV_STYLE_BYLINE, LV_ALIGN_START, 0, galley->y + 1,
                                  galley->width, count)
              + 10;
  add_column_titles (galley, has_points);
  add_column_titles (titles, has_points);

  for (guint i = 0, page = first_page; i < n; i++)
    {
      const Entry *entry = &g_array_index (self->entries, Entry, i);

      lv_galley_allow_break (galley, LV_BREAK_POOR, titles);
      add_entry (galley, entry->sheet, page);
      page += entry->pages->len;
    }

  if (notice != NULL)
    galley->y = lv_galley_put_text (galley, LV_STYLE_FINE, LV_ALIGN_START, 0, galley->y + 6,
                                    galley->width, notice);
  return lv_galley_paginate (galley);
}

/* Gives @pages their numbers in the booklet and a @bookmark, and writes them. */
static void
write_pages (const Booklet *self, LvPdfWriter *writer, GPtrArray *pages, const char *bookmark,
             guint *n_written)
{
  for (guint i = 0; i < pages->len; i++)
    {
      LvPage *page = pages->pdata[i];
      g_autoptr (LvGalley) foot = lv_galley_new (self->typesetter, self->paper, page->scale);
      g_autofree char *number = g_strdup_printf ("%u", ++*n_written);

      lv_galley_put_text (foot, LV_STYLE_STRONG, LV_ALIGN_CENTRE, 0, -1, foot->width, number);
      lv_galley_print_foot (foot, page);
      if (i == 0)
        page->bookmark = g_strdup (bookmark);
      lv_pdf_writer_add_page (writer, page);
    }
}

static void
write_contents (const Booklet *self, LvPdfWriter *writer, guint *n_written)
{
  g_autoptr (GPtrArray) contents = lay_out_contents (self, 2);

  /* The numbers have a column to themselves, so they do not change how long the contents are. */
  if (contents->len > 1)
    {
      guint n_pages = contents->len;

      g_ptr_array_unref (contents);
      contents = lay_out_contents (self, n_pages + 1);
    }
  write_pages (self, writer, contents, _ ("Contents"), n_written);
}

GBytes *
lv_booklet_write (const char *title, const GPtrArray *reports, const LvSheetOptions *options,
                  LvBookletProgressFunc progress, gpointer data, GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (LvTypesetter) typesetter = lv_typesetter_new ();
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  Booklet self = { title, options != NULL ? options->paper : LV_PAPER_DEFAULT, typesetter,
                   entries };
  g_autoptr (LvPdfWriter) writer = NULL;
  guint n = reports->len;
  guint n_written = 0;

  g_array_set_clear_func (entries, entry_clear);
  for (guint i = 0; i < n; i++)
    {
      Entry entry;

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      entry.sheet = lv_sheet_new (reports->pdata[i], options, error);
      if (entry.sheet == NULL)
        return NULL;
      entry.pages = lv_layout_sheet (entry.sheet, typesetter);
      g_array_append_val (entries, entry);
      if (progress != NULL)
        progress ((i + 1) / 2, n, data);
    }

  writer = lv_pdf_writer_new (title, NULL, NULL);
  write_contents (&self, writer, &n_written);
  for (guint i = 0; i < n; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);
      g_autofree char *player = lv_text_isolate (entry->sheet->roster->player);
      g_autofree char *bookmark = player != NULL
                                      ? g_strconcat (player, " · ", entry->sheet->title, NULL)
                                      : g_strdup (entry->sheet->title);

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      write_pages (&self, writer, entry->pages, bookmark, &n_written);
      if (progress != NULL)
        progress ((n + i + 1) / 2, n, data);
    }
  return lv_pdf_writer_finish (writer, error);
}

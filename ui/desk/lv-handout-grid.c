#include "ui/desk/lv-handout-grid.h"

#include "ui/common/lv-widgets.h"

#define MAX_CELL_CHARS 40

static gboolean
is_used (const LvBlock *table, int column)
{
  for (guint r = 1; r < table->rows->len; r++)
    if (*((GStrv) table->rows->pdata[r])[column] != '\0')
      return TRUE;
  return FALSE;
}

GtkWidget *
lv_handout_grid_new (const LvBlock *table, guint first, guint n)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "valign", GTK_ALIGN_START, NULL);
  guint n_rows = 1 + MIN (n, table->rows->len - first);

  gtk_widget_add_css_class (grid, "desk-grid");
  for (int c = 0; table->text[c] != '\0'; c++)
    for (guint r = 0; r < n_rows && is_used (table, c); r++)
      {
        gboolean is_text = table->text[c] == 'l';
        GtkWidget *cell = g_object_new (
            GTK_TYPE_LABEL, "label", ((GStrv) table->rows->pdata[r > 0 ? first + r - 1 : 0])[c],
            "xalign", is_text ? 0.0 : 1.0, "hexpand", is_text, "max-width-chars", MAX_CELL_CHARS,
            "ellipsize", is_text ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);

        lv_widget_set_css_class (cell, "heading", r == 0);
        lv_widget_set_css_class (cell, "odd", r % 2 == 1);
        gtk_grid_attach (GTK_GRID (grid), cell, c, (int) r, 1, 1);
      }
  return grid;
}

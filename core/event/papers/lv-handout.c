#include "core/event/papers/lv-handout.h"

static void
block_clear (gpointer data)
{
  LvBlock *block = data;

  g_free (block->text);
  g_clear_pointer (&block->rows, g_ptr_array_unref);
}

LvHandout *
lv_handout_new (const char *title, const char *byline, double scale)
{
  LvHandout *self = g_new (LvHandout, 1);

  *self = (LvHandout){ g_strdup (title), g_strdup (byline), scale,
                       g_array_new (FALSE, FALSE, sizeof (LvBlock)) };
  g_array_set_clear_func (self->blocks, block_clear);
  return self;
}

void
lv_handout_free (LvHandout *self)
{
  g_free (self->title);
  g_free (self->byline);
  g_array_unref (self->blocks);
  g_free (self);
}

void
lv_handout_add (LvHandout *self, LvBlockKind kind, const char *text)
{
  if (text != NULL)
    g_array_append_vals (self->blocks, &(LvBlock){ kind, g_strdup (text) }, 1);
}

void
lv_handout_add_table (LvHandout *self, const char *columns)
{
  LvBlock block = { LV_BLOCK_TABLE, g_strdup (columns),
                    g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev) };

  g_array_append_val (self->blocks, block);
}

void
lv_handout_take_cell (LvHandout *self, char *text)
{
  LvBlock *table = &g_array_index (self->blocks, LvBlock, self->blocks->len - 1);
  gsize n_columns = strlen (table->text);
  GStrv row = table->rows->len > 0 ? table->rows->pdata[table->rows->len - 1] : NULL;

  if (row == NULL || g_strv_length (row) == n_columns)
    g_ptr_array_add (table->rows, row = g_new0 (char *, n_columns + 1));
  row[g_strv_length (row)] = text != NULL ? text : g_strdup ("");
}

void
lv_handout_add_cell (LvHandout *self, const char *text)
{
  lv_handout_take_cell (self, g_strdup (text));
}

void
lv_handout_add_cells (LvHandout *self, const char *const *texts, guint n)
{
  for (guint i = 0; i < n; i++)
    lv_handout_add_cell (self, texts[i]);
}

#include "core/formats/lv-plain-text.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/model/lv-roster.h"

#include <string.h>

#define STRIKE_MARK "~~"
#define MAX_ITEM_LEVEL 8
#define SOFT_HYPHEN 0xad
#define ZERO_WIDTH_SPACE 0x200b
#define ZERO_WIDTH_NO_BREAK_SPACE 0xfeff

struct LvPlainText
{
  GString *text;
  guint64 counted;
  guint quote_depth;
  gboolean in_row;

  /* What has been written of the current line. */
  gboolean line_begun;
  gboolean cell_begun;
  gboolean struck;
  guint column;

  /* What waits for the next visible character. */
  gboolean new_worksheet;
  guint64 n_line_ends;
  guint next_column;
  gboolean cell_break;
  guint item_depth; /* 0 unless an item begins */
  GString *space;
};

LvPlainText *
lv_plain_text_new (void)
{
  LvPlainText *self = g_new0 (LvPlainText, 1);

  self->text = g_string_new (NULL);
  self->space = g_string_new (NULL);
  return self;
}

void
lv_plain_text_free (LvPlainText *self)
{
  g_string_free (self->text, TRUE);
  g_string_free (self->space, TRUE);
  g_free (self);
}

gboolean
lv_plain_text_count (LvPlainText *self, gsize n_bytes)
{
  self->counted += n_bytes;
  return self->counted <= LV_MAX_ROSTER_BYTES;
}

gsize
lv_plain_text_get_length (const LvPlainText *self)
{
  return self->text->len;
}

static void
repeat (LvPlainText *self, const char *mark, guint64 times)
{
  for (guint64 i = 0; i < times && lv_plain_text_count (self, strlen (mark)); i++)
    g_string_append (self->text, mark);
}

static void
set_struck (LvPlainText *self, gboolean struck)
{
  repeat (self, STRIKE_MARK, self->struck != struck);
  self->struck = struck;
}

static void
end_run (LvPlainText *self)
{
  set_struck (self, FALSE);
  g_string_truncate (self->space, 0);
}

static void
end_lines (LvPlainText *self, guint n_lines)
{
  end_run (self);
  self->n_line_ends += n_lines;
  self->line_begun = self->cell_begun = self->cell_break = self->in_row = FALSE;
  self->column = self->next_column = 0;
}

static void
break_line (LvPlainText *self)
{
  if (self->in_row)
    {
      end_run (self);
      self->cell_break = self->cell_begun;
    }
  else
    end_lines (self, 1);
}

static void
write_waiting (LvPlainText *self)
{
  repeat (self, "\n\f\n", self->new_worksheet && self->text->len > 0);
  repeat (self, "\n", self->n_line_ends);
  repeat (self, "> ", self->line_begun ? 0 : self->quote_depth);
  repeat (self, "\t", self->next_column - self->column);
  repeat (self, LV_CELL_BREAK, self->cell_break);
  if (self->item_depth > 0)
    {
      repeat (self, "  ", self->item_depth - 1);
      repeat (self, "- ", 1);
    }
  else
    g_string_append (self->text, self->space->str);

  g_string_truncate (self->space, 0);
  self->new_worksheet = self->cell_break = FALSE;
  self->n_line_ends = self->item_depth = 0;
  self->column = self->next_column;
  self->line_begun = self->cell_begun = TRUE;
}

static gboolean
is_invisible (gunichar character)
{
  return g_unichar_iscntrl (character) || character == SOFT_HYPHEN || character == ZERO_WIDTH_SPACE
         || character == ZERO_WIDTH_NO_BREAK_SPACE;
}

static void
add_character (LvPlainText *self, gunichar character, gboolean struck)
{
  if (character == '\n' || g_unichar_type (character) == G_UNICODE_LINE_SEPARATOR)
    break_line (self);
  else if (g_unichar_isspace (character) && character != '\r')
    {
      if (!self->in_row || (self->cell_begun && !self->cell_break))
        g_string_append_c (self->space, character == '\t' && !self->in_row ? '\t' : ' ');
    }
  else if (!is_invisible (character))
    {
      set_struck (self, self->struck && struck);
      write_waiting (self);
      set_struck (self, struck);
      g_string_append_unichar (self->text, character);
    }
}

static void
add (LvPlainText *self, const char *text, gboolean struck, gboolean collapse)
{
  gsize length = strlen (text);
  g_autofree char *valid = NULL;

  if (!lv_plain_text_count (self, length))
    return;
  valid = g_utf8_make_valid (text, (gssize) length);
  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    if (!collapse || !g_ascii_isspace (*at))
      add_character (self, g_utf8_get_char (at), struck != FALSE);
    else if (self->cell_begun && self->space->len == 0)
      add_character (self, ' ', FALSE);
}

void
lv_plain_text_add (LvPlainText *self, const char *text, gboolean struck)
{
  add (self, text, struck, FALSE);
}

void
lv_plain_text_add_words (LvPlainText *self, const char *text, gboolean struck)
{
  add (self, text, struck, TRUE);
}

void
lv_plain_text_end_line (LvPlainText *self)
{
  if (self->line_begun || self->space->len > 0)
    break_line (self);
}

void
lv_plain_text_begin_item (LvPlainText *self, guint level)
{
  lv_plain_text_end_line (self);
  self->item_depth = MIN (level, MAX_ITEM_LEVEL) + 1;
}

void
lv_plain_text_end_item (LvPlainText *self)
{
  lv_plain_text_end_line (self);
  self->item_depth = 0;
}

void
lv_plain_text_begin_quote (LvPlainText *self)
{
  lv_plain_text_end_line (self);
  self->quote_depth++;
}

void
lv_plain_text_end_quote (LvPlainText *self)
{
  lv_plain_text_end_line (self);
  self->quote_depth--;
}

void
lv_plain_text_begin_cell (LvPlainText *self, guint column)
{
  if (!self->in_row)
    lv_plain_text_end_line (self);
  end_run (self);
  self->next_column = MAX (column, self->column + (self->line_begun ? 1 : 0));
  self->in_row = TRUE;
  self->cell_begun = self->cell_break = FALSE;
}

void
lv_plain_text_end_rows (LvPlainText *self, guint n_rows)
{
  end_lines (self, n_rows);
}

void
lv_plain_text_begin_worksheet (LvPlainText *self)
{
  end_lines (self, 0);
  self->new_worksheet = TRUE;
  self->n_line_ends = 0;
}

gboolean
lv_plain_text_fail_too_large (GError **error)
{
  return lv_fail (error, LV_ERROR_TOO_LARGE, 0,
                  _ ("This document is too long or too intricate to be read. Copy the list into a "
                     "document of its own."));
}

char *
lv_plain_text_finish (LvPlainText *self, GError **error)
{
  end_run (self);
  if (!lv_plain_text_count (self, 0))
    lv_plain_text_fail_too_large (error);
  else if (self->text->len == 0)
    lv_fail (error, LV_ERROR_EMPTY, 0,
             _ ("This document has no text. If the list in it is a picture, type it in."));
  else
    return g_strconcat (self->text->str, "\n", NULL);
  return NULL;
}

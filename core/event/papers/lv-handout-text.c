/* A handout as plain text, as a forum's post and as a web page. */

#include "core/event/papers/lv-handout.h"

typedef struct
{
  const char *bold[2];
  const char *table[2];
  const char *bracket; /* for a "[" in users' text */
} Markup;

static void
append_marked (GString *out, const Markup *markup, const char *const *tags, const char *text)
{
  g_autoptr (GString) safe = g_string_new (text);

  g_string_replace (safe, "[", markup->bracket, 0);
  g_string_append_printf (out, "%s%s%s\n", tags != NULL ? tags[0] : "", safe->str,
                          tags != NULL ? tags[1] : "");
}

static int
measure (const char *text)
{
  int width = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    width += g_unichar_iszerowidth (g_utf8_get_char (p))
                 ? 0
                 : 1 + g_unichar_iswide (g_utf8_get_char (p));
  return width;
}

static char *
dup_aligned (const LvBlock *table)
{
  g_autofree int *widths = g_new0 (int, strlen (table->text));
  GString *out = g_string_new (NULL);

  for (guint r = 0; r < table->rows->len; r++)
    for (guint c = 0; table->text[c] != '\0'; c++)
      widths[c] = MAX (widths[c], measure (((GStrv) table->rows->pdata[r])[c]));
  for (guint r = 0; r < table->rows->len; r++)
    {
      for (guint c = 0; table->text[c] != '\0'; c++)
        {
          const char *cell = ((GStrv) table->rows->pdata[r])[c];
          int gap = widths[c] - measure (cell);
          int before = table->text[c] == 'r' ? gap : 0;

          g_string_append_printf (out, "%*s%s%*s  ", before, "", cell, gap - before, "");
        }
      g_string_truncate (out, strlen (g_strchomp (out->str)));
      g_string_append_c (out, '\n');
    }
  return g_strchomp (g_string_free (out, FALSE));
}

static GBytes *
write_marked (const LvHandout *self, const Markup *markup)
{
  GString *out = g_string_new (NULL);

  append_marked (out, markup, markup->bold, self->title);
  if (self->byline != NULL)
    append_marked (out, markup, NULL, self->byline);
  for (guint i = 0; i < self->blocks->len; i++)
    {
      const LvBlock *block = &g_array_index (self->blocks, LvBlock, i);
      g_autofree char *table = block->kind == LV_BLOCK_TABLE ? dup_aligned (block) : NULL;

      if (i == 0 || block[-1].kind != LV_BLOCK_HEADING)
        g_string_append_c (out, '\n');
      if (table != NULL)
        append_marked (out, markup, markup->table, table);
      else
        append_marked (out, markup, block->kind == LV_BLOCK_HEADING ? markup->bold : NULL,
                       block->text);
    }
  return g_string_free_to_bytes (out);
}

GBytes *
lv_handout_write_text (const LvHandout *self)
{
  return write_marked (self, &(Markup){ { "", "" }, { "", "" }, "[" });
}

GBytes *
lv_handout_write_forum (const LvHandout *self)
{
  /* A zero-width space keeps a bracket from opening a tag. */
  return write_marked (self,
                       &(Markup){ { "[b]", "[/b]" }, { "[code]\n", "\n[/code]" }, "[\u200b" });
}

/* The web page */

#define STYLE                                                                                      \
  ":root{color-scheme:light dark}"                                                                 \
  "body{font:1rem/1.45 system-ui,sans-serif;max-width:52rem;margin:2rem auto;padding:0 1rem}"      \
  "h1,h2{font-family:Georgia,serif;margin:1.6em 0 .2em}p{white-space:pre-line;margin:.4em 0}"      \
  "div{overflow-x:auto}table{border-collapse:collapse;width:100%;margin:.6em 0}"                   \
  "th,td{text-align:start;padding:.3em .6em;border-bottom:1px solid #8886}"                        \
  "th{border-bottom:2px solid}.r{text-align:end}.note{font-size:.85em}"

static void
append_element (GString *out, const char *name, const char *css_class, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_append_printf (out, "<%s", name);
  if (css_class != NULL)
    g_string_append_printf (out, " class=\"%s\"", css_class);
  g_string_append_printf (out, ">%s</%s>", escaped, name);
}

static void
append_table (GString *out, const LvBlock *table)
{
  g_string_append (out, "<div><table>\n");
  for (guint r = 0; r < table->rows->len; r++)
    {
      g_string_append (out, "<tr>");
      for (guint c = 0; table->text[c] != '\0'; c++)
        append_element (out, r == 0 ? "th" : "td", table->text[c] == 'r' ? "r" : NULL,
                        ((GStrv) table->rows->pdata[r])[c]);
      g_string_append (out, "</tr>\n");
    }
  g_string_append (out, "</table></div>");
}

GBytes *
lv_handout_write_html (const LvHandout *self)
{
  GString *out = g_string_new ("<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\">\n"
                               "<meta name=\"viewport\" content=\"width=device-width\">\n");

  append_element (out, "title", NULL, self->title);
  g_string_append (out, "\n<style>" STYLE "</style></head>\n<body>");
  append_element (out, "h1", NULL, self->title);
  if (self->byline != NULL)
    append_element (out, "p", NULL, self->byline);
  for (guint i = 0; i < self->blocks->len; i++)
    {
      const LvBlock *block = &g_array_index (self->blocks, LvBlock, i);

      g_string_append_c (out, '\n');
      if (block->kind == LV_BLOCK_TABLE)
        append_table (out, block);
      else if (block->kind == LV_BLOCK_CUT)
        g_string_append (out, "<hr>");
      else
        append_element (out, block->kind == LV_BLOCK_HEADING ? "h2" : "p",
                        block->kind == LV_BLOCK_NOTE ? "note" : NULL, block->text);
    }
  return g_string_free_to_bytes (g_string_append (out, "\n</body></html>\n"));
}

#include "core/print/lv-typesetter.h"

#include <math.h>
#include <string.h>

#define SERIF "Noto Serif, Georgia, DejaVu Serif, Serif"
#define SANS "Noto Sans, Segoe UI, Helvetica Neue, DejaVu Sans, Sans"

/* Pango takes quadratic time over a paragraph, so a longer one is set in parts. */
#define MAX_PART_BYTES 3000

#define UNWRAPPED (-1)

/* Lines have our own height, not the font's, so that a sheet is as long whichever fonts it gets. */
static const struct
{
  const char *family;
  PangoWeight weight;
  double size;
  double height;
  double grey;
} styles[LV_N_STYLES] = {
  [LV_STYLE_TITLE] = { SERIF, PANGO_WEIGHT_BOLD, 21, 26, 0 },
  [LV_STYLE_LONG_TITLE] = { SERIF, PANGO_WEIGHT_BOLD, 15, 20, 0 },
  [LV_STYLE_HEADING] = { SERIF, PANGO_WEIGHT_BOLD, 11.5, 15, 0 },
  [LV_STYLE_SUBHEADING] = { SERIF, PANGO_WEIGHT_BOLD, 9.5, 12, 0 },
  [LV_STYLE_FIGURE] = { SERIF, PANGO_WEIGHT_BOLD, 13, 16, 0 },
  [LV_STYLE_BYLINE] = { SERIF, PANGO_WEIGHT_NORMAL, 10.5, 14, 0 },
  [LV_STYLE_BODY] = { SANS, PANGO_WEIGHT_NORMAL, 8.5, 11, 0 },
  [LV_STYLE_STRONG] = { SANS, PANGO_WEIGHT_BOLD, 8.5, 11, 0 },
  [LV_STYLE_SMALL] = { SANS, PANGO_WEIGHT_NORMAL, 7.5, 9.5, 0 },
  [LV_STYLE_LABEL] = { SANS, PANGO_WEIGHT_BOLD, 7, 9, 0.25 },
  [LV_STYLE_FINE] = { SANS, PANGO_WEIGHT_NORMAL, 7, 8.8, 0.2 },
};

typedef struct
{
  LvStyle style;
  const char *text;
  guint n_bold;
  int width; /* in Pango units, or UNWRAPPED */
} Request;

struct LvTypesetter
{
  double scale;      /* at most 1 */
  GPtrArray *scaled; /* LvTypesetter, for other scales */
  PangoContext *context;
  PangoFontDescription *fonts[LV_N_STYLES];
  GStringChunk *texts; /* of the requests */
  GHashTable *done;    /* Request to GArray of LvLine */
  GPtrArray *layouts;  /* which own the lines' glyphs */
};

static guint
request_hash (gconstpointer data)
{
  const Request *request = data;

  return g_str_hash (request->text) + 31 * request->style + (guint) request->width;
}

static gboolean
request_equal (gconstpointer first, gconstpointer second)
{
  const Request *a = first;
  const Request *b = second;

  return a->style == b->style && a->width == b->width && a->n_bold == b->n_bold
         && g_str_equal (a->text, b->text);
}

static double
get_size (const LvTypesetter *self, LvStyle style)
{
  return MAX (styles[style].size, LV_MIN_TYPE_SIZE / self->scale);
}

static LvTypesetter *
typesetter_new (PangoFontMap *fonts, double scale)
{
  LvTypesetter *self = g_rc_box_new0 (LvTypesetter);
  cairo_font_options_t *options = cairo_font_options_create ();

  self->scale = scale;
  self->scaled = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_typesetter_unref);

  /* Nothing is fitted to pixels, so that the screen, the PDF and the printer show the same page. */
  self->context = pango_font_map_create_context (fonts);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (self->context, options);
  cairo_font_options_destroy (options);
  pango_cairo_context_set_resolution (self->context, 72);
  pango_context_set_round_glyph_positions (self->context, FALSE);

  for (guint i = 0; i < LV_N_STYLES; i++)
    {
      self->fonts[i] = pango_font_description_new ();
      pango_font_description_set_family_static (self->fonts[i], styles[i].family);
      pango_font_description_set_weight (self->fonts[i], styles[i].weight);
      pango_font_description_set_size (self->fonts[i],
                                       (int) ceil (get_size (self, i) * PANGO_SCALE));
    }

  self->texts = g_string_chunk_new (4096);
  self->done =
      g_hash_table_new_full (request_hash, request_equal, g_free, (GDestroyNotify) g_array_unref);
  self->layouts = g_ptr_array_new_with_free_func (g_object_unref);
  return self;
}

LvTypesetter *
lv_typesetter_new (void)
{
  return typesetter_new (pango_cairo_font_map_get_default (), 1);
}

LvTypesetter *
lv_typesetter_new_movable (void)
{
  g_autoptr (PangoFontMap) fonts = pango_cairo_font_map_new ();

  return typesetter_new (fonts, 1);
}

LvTypesetter *
lv_typesetter_get_for_scale (LvTypesetter *self, double scale)
{
  if (MIN (scale, 1) == self->scale)
    return self;
  for (guint i = 0; i < self->scaled->len; i++)
    if (((LvTypesetter *) self->scaled->pdata[i])->scale == scale)
      return self->scaled->pdata[i];
  g_ptr_array_add (self->scaled,
                   typesetter_new (pango_context_get_font_map (self->context), scale));
  return self->scaled->pdata[self->scaled->len - 1];
}

LvTypesetter *
lv_typesetter_ref (LvTypesetter *self)
{
  return g_rc_box_acquire (self);
}

static void
typesetter_clear (gpointer data)
{
  LvTypesetter *self = data;

  g_ptr_array_unref (self->scaled);
  g_hash_table_unref (self->done);
  g_ptr_array_unref (self->layouts);
  g_string_chunk_free (self->texts);
  for (guint i = 0; i < LV_N_STYLES; i++)
    pango_font_description_free (self->fonts[i]);
  g_object_unref (self->context);
}

void
lv_typesetter_unref (LvTypesetter *self)
{
  g_rc_box_release_full (self, typesetter_clear);
}

/* Failing these, glyph 0: a font's own sign for a character that it lacks. */
static PangoGlyph
find_stand_in (const PangoAnalysis *analysis)
{
  static const char *const stand_ins[] = { "\uFFFD", "?" };
  PangoGlyphString *shaped = pango_glyph_string_new ();
  PangoGlyph glyph = 0;

  for (guint i = 0; i < G_N_ELEMENTS (stand_ins) && glyph == 0; i++)
    {
      pango_shape (stand_ins[i], -1, analysis, shaped);
      if (!(shaped->glyphs[0].glyph & PANGO_GLYPH_UNKNOWN_FLAG))
        glyph = shaped->glyphs[0].glyph;
    }
  pango_glyph_string_free (shaped);
  return glyph;
}

/* For a character that no font has, Pango draws its number in a box, and a PDF's text would then
 * have those digits. Under a stand-in glyph it keeps the character as it was typed. */
static void
replace_unknown_glyphs (PangoLayoutLine *line)
{
  for (GSList *link = line->runs; link != NULL; link = link->next)
    {
      PangoGlyphItem *run = link->data;

      for (int i = 0; i < run->glyphs->num_glyphs; i++)
        if (run->glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG)
          run->glyphs->glyphs[i].glyph = find_stand_in (&run->item->analysis);
    }
}

static double
measure_width (const PangoLayoutLine *line)
{
  double width = 0;

  for (GSList *link = line->runs; link != NULL; link = link->next)
    width += pango_units_to_double (
        pango_glyph_string_get_width (((PangoGlyphItem *) link->data)->glyphs));
  return width;
}

static void
set_part (LvTypesetter *self, const Request *request, gsize start, gsize length, GArray *lines)
{
  PangoLayout *layout = pango_layout_new (self->context);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  double size = get_size (self, request->style);
  double height = lv_typesetter_get_line_height (self, request->style);

  /* Ligatures and added hyphens would hide a name from a search of the PDF. */
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("liga 0"));
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  if (request->n_bold > start)
    {
      PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

      bold->end_index = request->n_bold - start;
      pango_attr_list_insert (attributes, bold);
    }

  pango_layout_set_font_description (layout, self->fonts[request->style]);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_width (layout, request->width);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_text (layout, request->text + start, (int) length);
  g_ptr_array_add (self->layouts, layout);

  for (GSList *link = pango_layout_get_lines (layout); link != NULL; link = link->next)
    {
      LvLine line = {
        .glyphs = link->data,
        .width = measure_width (link->data),
        .size = size,
        .height = height,
        .baseline = height / 2 + 0.35 * size,
        .grey = styles[request->style].grey,
      };

      replace_unknown_glyphs (line.glyphs);
      g_array_append_val (lines, line);
    }
}

/* How much of the @length bytes at @text to set in one go: up to a line break or a space if there
 * is one. */
static gsize
find_part (const char *text, gsize length)
{
  const char *end;

  if (length <= MAX_PART_BYTES)
    return length;

  end = g_strrstr_len (text, MAX_PART_BYTES, "\n");
  if (end == NULL)
    end = g_strrstr_len (text, MAX_PART_BYTES, " ");
  return (end != NULL ? end : g_utf8_find_prev_char (text, text + MAX_PART_BYTES)) - text;
}

static const GArray *
set_request (LvTypesetter *self, Request request)
{
  GArray *lines = g_hash_table_lookup (self->done, &request);
  gsize length;

  if (lines != NULL)
    return lines;

  lines = g_array_new (FALSE, FALSE, sizeof (LvLine));
  length = strlen (request.text);
  for (gsize start = 0; start < length;)
    {
      gsize part = find_part (request.text + start, length - start);

      set_part (self, &request, start, part, lines);
      start += part;
      if (request.text[start] == '\n' || request.text[start] == ' ')
        start++;
    }

  request.text = g_string_chunk_insert (self->texts, request.text);
  g_hash_table_insert (self->done, g_memdup2 (&request, sizeof request), lines);
  return lines;
}

static double
get_widest (const GArray *lines)
{
  double widest = 0;

  for (guint i = 0; i < lines->len; i++)
    widest = MAX (widest, g_array_index (lines, LvLine, i).width);
  return widest;
}

const GArray *
lv_typesetter_set (LvTypesetter *self, LvStyle style, const char *text, guint n_bold, double width)
{
  Request request = { style, text, n_bold, UNWRAPPED };

  /* What may fit is tried unwrapped first, since that serves a column of any width. */
  if ((double) strlen (text) * styles[style].size / 3 < width)
    {
      const GArray *lines = set_request (self, request);

      if (get_widest (lines) <= width)
        return lines;
    }

  request.width = pango_units_from_double (MAX (width, 1)) + 1;
  return set_request (self, request);
}

double
lv_typesetter_measure (LvTypesetter *self, LvStyle style, const char *text)
{
  if (text == NULL)
    return 0;
  return get_widest (set_request (self, (Request){ style, text, 0, UNWRAPPED }));
}

double
lv_typesetter_get_line_height (LvTypesetter *self, LvStyle style)
{
  return styles[style].height * get_size (self, style) / styles[style].size;
}

char *
lv_line_dup_text (const LvLine *line)
{
  const PangoLayoutLine *glyphs = line->glyphs;

  return g_strndup (pango_layout_get_text (glyphs->layout) + glyphs->start_index, glyphs->length);
}

gboolean
lv_line_is_left_to_right (const LvLine *line)
{
  for (GSList *link = line->glyphs->runs; link != NULL; link = link->next)
    if (((PangoGlyphItem *) link->data)->item->analysis.level != 0)
      return FALSE;
  return TRUE;
}

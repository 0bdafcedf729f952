#include "core/formats/pdf/lv-pdf-lines.h"

#include <math.h>
#include <string.h>

/* The page is drawn with its longer side this many pixels, to see the strokes on it. */
#define IMAGE_SIZE 1700
#define MIN_CONTRAST 64

/* In points. */
#define TOUCHING 0.75

/* As fractions of a word's height, from its top. */
#define STRIKE_FROM 0.40
#define STRIKE_TO 0.66

/* In a shorter word, the bar of a "4" or an "e" could pass for a stroke through it. */
#define MIN_STRUCK_LETTERS 3

typedef struct
{
  cairo_surface_t *surface;
  double scale;
} Image;

static void
word_clear (gpointer data)
{
  g_free (((LvPdfWord *) data)->text);
}

static GArray *
words_new (void)
{
  GArray *words = g_array_new (FALSE, FALSE, sizeof (LvPdfWord));

  g_array_set_clear_func (words, word_clear);
  return words;
}

static void
line_clear (gpointer data)
{
  g_array_unref (((LvPdfLine *) data)->words);
}

GArray *
lv_pdf_lines_new (void)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (LvPdfLine));

  g_array_set_clear_func (lines, line_clear);
  return lines;
}

/* Words */

static void
append_letter (GString *text, gunichar letter)
{
  gunichar letters[G_UNICHAR_MAX_DECOMPOSITION_LENGTH] = { letter };
  gboolean is_ligature = letter >= 0xfb00 && letter <= 0xfb06;
  gsize n =
      is_ligature ? g_unichar_fully_decompose (letter, TRUE, letters, G_N_ELEMENTS (letters)) : 1;

  for (gsize i = 0; i < n; i++)
    g_string_append_unichar (text, letters[i]);
}

/* Poppler puts no space between words that it found apart, such as a bullet and its text. */
static gboolean
touches (const LvPdfWord *word, const PopplerRectangle *place)
{
  return place->x1 < word->right + 2 * TOUCHING && place->x2 > word->left - 2 * TOUCHING
         && place->y1 < word->bottom + 2 * TOUCHING && place->y2 > word->top - 2 * TOUCHING;
}

/* A word on its side, as in a merged cell, belongs to the first line that it reaches. */
static void
end_word (GArray *words, LvPdfWord *word, GString *text)
{
  if (text->len > 0 && isfinite (word->right - word->left) && isfinite (word->bottom - word->top))
    {
      if (word->is_turned)
        word->bottom = word->top + (word->right - word->left);
      word->text = g_strdup (text->str);
      g_array_append_val (words, *word);
    }
  g_string_truncate (text, 0);
}

static GArray *
find_words (PopplerPage *page)
{
  g_autofree char *raw = poppler_page_get_text (page);
  g_autofree char *all = g_utf8_make_valid (raw != NULL ? raw : "", -1);
  g_autofree PopplerRectangle *places = NULL;
  g_autoptr (GString) text = g_string_new (NULL);
  GArray *words = words_new ();
  LvPdfWord word = { 0 };
  guint n_places = 0, i = 0;

  if (!poppler_page_get_text_layout (page, &places, &n_places))
    return words;
  for (const char *at = all; *at != '\0' && i < n_places; at = g_utf8_next_char (at))
    {
      gunichar letter = g_utf8_get_char (at);
      const PopplerRectangle *place = &places[i];

      /* Poppler wraps right-to-left words in these, and gives them no place. */
      if (letter >= 0x202a && letter <= 0x202c)
        continue;
      i++;
      if (g_unichar_isspace (letter) || !touches (&word, place))
        end_word (words, &word, text);
      if (g_unichar_isspace (letter))
        continue;
      if (text->len == 0)
        word = (LvPdfWord){ NULL, place->x1, place->x2, place->y1, place->y2 };
      word.left = MIN (word.left, place->x1);
      word.right = MAX (word.right, place->x2);
      word.is_turned |= place->y1 > word.bottom - TOUCHING || place->y2 < word.top + TOUCHING;
      word.top = MIN (word.top, place->y1);
      word.bottom = MAX (word.bottom, place->y2);
      append_letter (text, letter);
    }
  end_word (words, &word, text);
  return words;
}

/* Strokes */

static Image
draw_page (PopplerPage *page)
{
  double width, height;
  Image image;
  cairo_t *cr;

  poppler_page_get_size (page, &width, &height);
  image.scale = IMAGE_SIZE / fmax (fmax (width, height), 1);
  image.surface = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) fmin (fmax (width * image.scale, 1), IMAGE_SIZE),
      (int) fmin (fmax (height * image.scale, 1), IMAGE_SIZE));
  cr = cairo_create (image.surface);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, image.scale, image.scale);
  poppler_page_render (page, cr);
  cairo_destroy (cr);
  cairo_surface_flush (image.surface);
  return image;
}

static int
to_pixel (const Image *image, double points)
{
  return (int) fmin (fmax (points * image->scale, 0), IMAGE_SIZE);
}

/* From 0 for black to 255 for white, which is also what lies off the page. */
static int
get_shade (const Image *image, int x, int y)
{
  const guchar *data = cairo_image_surface_get_data (image->surface);
  guint32 pixel;

  if (x >= cairo_image_surface_get_width (image->surface)
      || y >= cairo_image_surface_get_height (image->surface))
    return 255;
  pixel = ((const guint32 *) (data + y * cairo_image_surface_get_stride (image->surface)))[x];
  return (int) ((pixel >> 16 & 0xff) + (pixel >> 8 & 0xff) + (pixel & 0xff)) / 3;
}

/* The commonest shade on a grid of places in the word. */
static int
get_background (const Image *image, const LvPdfWord *word)
{
  const int n = 12;
  guint counts[256] = { 0 };
  int commonest = 255;

  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      {
        int shade =
            get_shade (image, to_pixel (image, word->left + (word->right - word->left) * i / n),
                       to_pixel (image, word->top + (word->bottom - word->top) * j / n));

        if (++counts[shade] > counts[commonest])
          commonest = shade;
      }
  return commonest;
}

/* The lowest row of pixels from @top to @bottom that is inked for the whole width of @word, in
 * points; or 0. */
static double
find_stroke (const Image *image, const LvPdfWord *word, double top, double bottom)
{
  int background = get_background (image, word);
  int left = to_pixel (image, word->left) + 1, right = to_pixel (image, word->right) - 1;

  for (int y = to_pixel (image, bottom); y >= to_pixel (image, top) && left < right; y--)
    {
      int x = left;

      while (x < right && ABS (get_shade (image, x, y) - background) >= MIN_CONTRAST)
        x++;
      if (x == right)
        return y / image->scale;
    }
  return 0;
}

static gboolean
is_crossed (const Image *image, const LvPdfWord *word)
{
  double height = word->bottom - word->top;

  return !word->is_turned
         && find_stroke (image, word, word->top + STRIKE_FROM * height,
                         word->top + STRIKE_TO * height)
                > 0;
}

static gboolean
is_long (const LvPdfWord *word)
{
  guint n_letters = 0;

  for (const char *at = word->text; *at != '\0'; at = g_utf8_next_char (at))
    n_letters += g_unichar_isalpha (g_utf8_get_char (at));
  return n_letters >= MIN_STRUCK_LETTERS;
}

static void
find_struck_words (const Image *image, LvPdfLine *line)
{
  LvPdfWord *words = (LvPdfWord *) line->words->data;
  gboolean any = FALSE;

  for (guint i = 0; i < line->words->len && !any; i++)
    any = is_long (&words[i]) && is_crossed (image, &words[i]);
  for (guint i = 0; i < line->words->len && any; i++)
    words[i].struck = is_crossed (image, &words[i]);
}

/* It looks beyond the word, where an underline does not go. */
static double
find_rule (const Image *image, const LvPdfLine *line, guint index, double from, double to)
{
  LvPdfWord word = g_array_index (line->words, LvPdfWord, index);

  word.left -= line->height / 6;
  word.right += line->height / 6;
  return find_stroke (image, &word, from, to);
}

/* A row is told by its last cell, as the first is the likeliest to be merged with those below. */
static void
find_strokes (const Image *image, LvPdfLine *lines, guint n_lines)
{
  for (guint i = 0; i < n_lines; i++)
    {
      LvPdfLine *line = &lines[i];
      guint last = line->words->len - 1;
      double reach = 2 * line->height, margin = line->height / 3;
      double above = MAX (line->middle - reach, i > 0 ? lines[i - 1].middle + margin : 0);
      double below =
          MIN (line->middle + reach, i + 1 < n_lines ? lines[i + 1].middle - margin : G_MAXDOUBLE);

      find_struck_words (image, line);
      line->ruled_above = find_rule (image, line, last, above, line->middle - margin) > 0;
      line->ruled_below = find_rule (image, line, last, line->middle + margin, below) > 0;
      line->first_cell_top = find_rule (image, line, 0, 0, line->middle - margin);
    }
}

/* Lines */

static double
get_middle (const LvPdfWord *word)
{
  return (word->top + word->bottom) / 2;
}

static int
compare_down (gconstpointer a, gconstpointer b)
{
  return (get_middle (a) > get_middle (b)) - (get_middle (a) < get_middle (b));
}

static int
compare_across (gconstpointer a, gconstpointer b)
{
  const LvPdfWord *first = a, *second = b;

  return (first->left > second->left) - (first->left < second->left);
}

/* Takes the words' texts. */
static void
add_lines (GArray *lines, GArray *words)
{
  LvPdfLine *line = NULL;

  g_array_sort (words, compare_down);
  for (guint i = 0; i < words->len; i++)
    {
      LvPdfWord *word = &g_array_index (words, LvPdfWord, i);
      double height = MAX (word->bottom - word->top, 1);

      if (line == NULL || get_middle (word) - line->middle > 0.4 * MAX (height, line->height))
        {
          g_array_append_vals (lines, &(LvPdfLine){ words_new (), get_middle (word), height }, 1);
          line = &g_array_index (lines, LvPdfLine, lines->len - 1);
        }
      /* A raised "st" or "e" comes first, but is not the measure of its line. */
      if (height > 1.2 * line->height)
        *line = (LvPdfLine){ line->words, get_middle (word), height };
      g_array_append_val (line->words, *word);
      word->text = NULL;
    }
}

static gsize
measure_text (const GArray *words)
{
  gsize size = 0;

  for (guint i = 0; i < words->len; i++)
    size += strlen (g_array_index (words, LvPdfWord, i).text) + 1;
  return size;
}

gboolean
lv_pdf_lines_add_page (GArray *lines, PopplerPage *page)
{
  g_autoptr (GArray) words = find_words (page);
  guint first = lines->len;
  gsize size = measure_text (words);
  Image image;

  for (guint i = 0; i < lines->len; i++)
    size += measure_text (g_array_index (lines, LvPdfLine, i).words);
  if (words->len == 0 || size > LV_MAX_PDF_TEXT_BYTES)
    return words->len == 0;
  add_lines (lines, words);
  for (guint i = first; i < lines->len; i++)
    g_array_sort (g_array_index (lines, LvPdfLine, i).words, compare_across);

  image = draw_page (page);
  find_strokes (&image, &g_array_index (lines, LvPdfLine, first), lines->len - first);
  cairo_surface_destroy (image.surface);
  return TRUE;
}

#include "core/formats/pdf/lv-page-compare.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"

/* Far more than a sheet has; they bound the work that a forged record can ask for. */
#define MAX_PAGES 250
#define MAX_LINE_BYTES 10000
#define MAX_LINES_A_PAGE 4000
#define MAX_CHARACTERS_A_PAGE 100000
#define MAX_QUOTED_CHARACTERS 60
#define ALLOWANCE_A_PAGE (20 * G_TIME_SPAN_MILLISECOND)

/* A character that was found on the page, by its centre. */
typedef struct
{
  gunichar character;
  double x;
  double y;
} Found;

/* A line of type that should be there. */
typedef struct
{
  double edges[4]; /* left, top, right, bottom */
  gboolean in_order;
  char *text;
  GArray *found;
} Expected;

static void
expected_clear (gpointer data)
{
  Expected *expected = data;

  g_free (expected->text);
  g_array_unref (expected->found);
}

/* Only what comes back out of any PDF as it went in is compared: digits, signs, and the letters of
 * scripts that are neither joined nor reordered. Accents are not, as fonts may draw them apart. */
static gboolean
is_compared (gunichar character)
{
  GUnicodeScript script = g_unichar_get_script (character);

  if ((character >= '0' && character <= '9') || character == '+' || character == 0x2212)
    return TRUE;
  return (g_unichar_isupper (character) || g_unichar_islower (character))
         && (script == G_UNICODE_SCRIPT_LATIN || script == G_UNICODE_SCRIPT_CYRILLIC
             || script == G_UNICODE_SCRIPT_GREEK);
}

static int
compare_characters (gconstpointer a, gconstpointer b)
{
  return (int) *(const gunichar *) a - (int) *(const gunichar *) b;
}

static GArray *
make_key (const char *text, gboolean in_order)
{
  GArray *key = g_array_new (FALSE, FALSE, sizeof (gunichar));

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar letters[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
      gsize n =
          g_unichar_fully_decompose (g_utf8_get_char (at), TRUE, letters, G_N_ELEMENTS (letters));

      for (gsize i = 0; i < n; i++)
        if (is_compared (letters[i]))
          g_array_append_val (key, letters[i]);
    }
  if (!in_order)
    g_array_sort (key, compare_characters);
  return key;
}

static gboolean
say_the_same (const char *a, const char *b, gboolean in_order)
{
  g_autoptr (GArray) first = make_key (a, in_order);
  g_autoptr (GArray) second = make_key (b, in_order);

  return first->len == second->len
         && (first->len == 0
             || memcmp (first->data, second->data, first->len * sizeof (gunichar)) == 0);
}

static int
compare_found (gconstpointer a, gconstpointer b)
{
  double difference = ((const Found *) a)->x - ((const Found *) b)->x;

  return (difference > 0) - (difference < 0);
}

static char *
spell (const GArray *found)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < found->len; i++)
    g_string_append_unichar (text, g_array_index (found, Found, i).character);
  return g_string_free (text, FALSE);
}

static char *
quote (const char *text)
{
  g_autofree char *start =
      g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_QUOTED_CHARACTERS));
  char *clean = lv_text_clean_line (start);

  return clean != NULL ? g_strstrip (clean) : g_strdup ("");
}

/* Poppler wraps right-to-left words in these, and gives them no place. */
static gboolean
is_embedding (gunichar character)
{
  return character >= 0x202a && character <= 0x202c;
}

/* NULL if poppler's characters and places do not pair off. */
static GArray *
locate_characters (PopplerPage *page, const char *text)
{
  g_autofree PopplerRectangle *places = NULL;
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (Found));
  guint n_places = 0;
  gboolean embedded;

  if (!poppler_page_get_text_layout (page, &places, &n_places))
    n_places = 0;
  embedded = (gsize) g_utf8_strlen (text, -1) != n_places;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      Found found = { g_utf8_get_char (at) };

      if (embedded && is_embedding (found.character))
        continue;
      if (all->len == n_places)
        return NULL;
      found.x = (places[all->len].x1 + places[all->len].x2) / 2;
      found.y = (places[all->len].y1 + places[all->len].y2) / 2;
      g_array_append_val (all, found);
    }
  return all->len == n_places ? g_steal_pointer (&all) : NULL;
}

static gboolean
holds (const Expected *line, const Found *found)
{
  return found->x >= line->edges[0] - 1 && found->x <= line->edges[2] + 1
         && found->y >= line->edges[1] && found->y < line->edges[3];
}

/* Gives each character to the line that it stands in, and returns those that stand in none. */
static GArray *
deal (const GArray *characters, GArray *lines)
{
  GArray *strays = g_array_new (FALSE, FALSE, sizeof (Found));
  guint last = 0;

  for (guint i = 0; i < characters->len; i++)
    {
      const Found *found = &g_array_index (characters, Found, i);
      guint tried = 0;

      /* Neighbours in the text are mostly in one line, so the search starts where the last ended.
       */
      while (tried < lines->len && !holds (&g_array_index (lines, Expected, last), found))
        {
          last = (last + 1) % lines->len;
          tried++;
        }
      g_array_append_vals (
          tried < lines->len ? g_array_index (lines, Expected, last).found : strays, found, 1);
    }
  return strays;
}

static char *
compare_lines (const GArray *characters, GArray *lines, int number)
{
  g_autoptr (GArray) strays = deal (characters, lines);
  g_autofree char *added = spell (strays);
  g_autofree char *quoted = NULL;

  for (guint i = 0; i < lines->len; i++)
    {
      Expected *line = &g_array_index (lines, Expected, i);
      g_autofree char *seen = NULL;

      g_array_sort (line->found, compare_found);
      seen = spell (line->found);
      if (!say_the_same (seen, line->text, line->in_order))
        {
          quoted = quote (line->text);
          return g_strdup_printf (_ ("Page %d no longer says “%s” where Livret printed it."),
                                  number, quoted);
        }
    }

  if (say_the_same (added, "", TRUE))
    return NULL;
  quoted = quote (added);
  return g_strdup_printf (_ ("Page %d says “%s”, which Livret did not print."), number, quoted);
}

/* What a viewer's "add text" tool makes is no part of the page's text, but it prints. */
static gboolean
is_written_on (PopplerPage *page)
{
  GList *mappings = poppler_page_get_annot_mapping (page);
  gboolean written = FALSE;

  for (const GList *link = mappings; link != NULL; link = link->next)
    {
      PopplerAnnotType type =
          poppler_annot_get_annot_type (((PopplerAnnotMapping *) link->data)->annot);

      written |= type == POPPLER_ANNOT_FREE_TEXT || type == POPPLER_ANNOT_STAMP;
    }
  poppler_page_free_annot_mapping (mappings);
  return written;
}

static char *
compare_page (PopplerPage *page, int index, GArray *lines)
{
  g_autofree char *raw = poppler_page_get_text (page);
  g_autofree char *text = g_utf8_make_valid (raw != NULL ? raw : "", -1);
  g_autoptr (GArray) characters = NULL;
  g_autoptr (GString) whole = NULL;

  if (is_written_on (page))
    return g_strdup_printf (_ ("Text or a stamp has been laid over page %d."), index + 1);

  if (g_utf8_strlen (text, -1) <= MAX_CHARACTERS_A_PAGE)
    characters = locate_characters (page, text);
  if (characters != NULL)
    return compare_lines (characters, lines, index + 1);

  /* With no places to go by, the page must at least have the same letters and digits. */
  whole = g_string_new (NULL);
  for (guint i = 0; i < lines->len; i++)
    g_string_append (whole, g_array_index (lines, Expected, i).text);
  if (say_the_same (text, whole->str, FALSE))
    return NULL;
  return g_strdup_printf (_ ("Page %d no longer says what Livret printed."), index + 1);
}

static gboolean
parse_line (const char *start, const char *end, GArray *lines)
{
  g_autofree char *line = g_strndup (start, end - start);
  g_auto (GStrv) fields = g_strsplit (line, " ", 6);
  Expected expected;

  if (g_strv_length (fields) != 6 || lines->len == MAX_LINES_A_PAGE || end - start > MAX_LINE_BYTES)
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (expected.edges); i++)
    {
      int tenths;

      if (!lv_text_to_int (fields[i], -G_MAXINT, G_MAXINT, &tenths))
        return FALSE;
      expected.edges[i] = tenths / 10.0;
    }
  expected.in_order = fields[4][0] == '>';
  expected.text = g_steal_pointer (&fields[5]);
  expected.found = g_array_new (FALSE, FALSE, sizeof (Found));
  g_array_append_val (lines, expected);
  return TRUE;
}

/* Reads the page at *@at, and moves that on. NULL if it is damaged. */
static GArray *
parse_page (const char **at)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (Expected));

  g_array_set_clear_func (lines, expected_clear);
  if (strncmp (*at, "\npage", strlen ("\npage")) != 0)
    return NULL;

  for (*at += strlen ("\npage"); (*at)[0] == '\n' && (*at)[1] != 'p';)
    {
      const char *start = *at + 1;

      for (*at = start; **at != '\0' && **at != '\n';)
        (*at)++;
      if (!parse_line (start, *at, lines))
        return NULL;
    }
  return g_steal_pointer (&lines);
}

static char *
describe_damage (void)
{
  return g_strdup (_ ("The PDF’s record of its own pages is missing or damaged."));
}

static char *
describe_excess (void)
{
  return g_strdup (
      _ ("The PDF’s pages are too many or too intricate to be compared with its list."));
}

char *
lv_page_text_compare (GBytes *page_text, GBytes *list, PopplerDocument *document,
                      LvMeteredStream *stream)
{
  g_autofree char *digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, list);
  g_autofree char *text = NULL;
  int n_pages = poppler_document_get_n_pages (document);
  const char *at;
  int index;

  if (n_pages > MAX_PAGES)
    return describe_excess ();
  if (page_text == NULL || g_bytes_get_size (page_text) < strlen (digest))
    return describe_damage ();
  text =
      g_utf8_make_valid (g_bytes_get_data (page_text, NULL), (gssize) g_bytes_get_size (page_text));
  if (!g_str_has_prefix (text, digest))
    return g_strdup (_ ("The pages were printed from another list than the one inside."));

  for (at = text + strlen (digest), index = 0; *at != '\0' && index < n_pages; index++)
    {
      g_autoptr (GArray) lines = parse_page (&at);
      PopplerPage *page = poppler_document_get_page (document, index);
      g_autofree char *difference =
          lines != NULL && page != NULL ? compare_page (page, index, lines) : describe_damage ();

      g_clear_object (&page);
      if (lv_metered_stream_ran_out (stream))
        return describe_excess ();
      if (difference != NULL)
        return g_steal_pointer (&difference);
      lv_metered_stream_allow (stream, ALLOWANCE_A_PAGE);
    }

  if (*at != '\0' || index < n_pages)
    return g_strdup (_ ("Pages have been added to the PDF or taken out."));
  return NULL;
}

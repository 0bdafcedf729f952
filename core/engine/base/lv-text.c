#include "core/engine/base/lv-text.h"

#include "core/engine/base/lv-i18n.h"

#define MAX_NAME_CHARS 500

#define LEFT_TO_RIGHT_MARK "\xe2\x80\x8e"
#define FIRST_STRONG_ISOLATE "\xe2\x81\xa8"
#define POP_ISOLATE "\xe2\x81\xa9"

typedef enum
{
  ONE_LINE,
  PARAGRAPHS
} Shape;

gboolean
lv_text_is_plain_ascii (const char *text)
{
  for (; *text != '\0'; text++)
    if (*text < ' ' || *text > '~')
      return FALSE;
  return TRUE;
}

gboolean
lv_text_is_blank (const char *text)
{
  for (; text != NULL && *text != '\0'; text = g_utf8_next_char (text))
    if (g_ascii_isgraph (*text) || g_unichar_isgraph (g_utf8_get_char (text)))
      return FALSE;
  return TRUE;
}

static gboolean
is_unprintable (gunichar c)
{
  return c < ' ' || (c >= 0x7f && c <= 0x9f) || c == 0x2028 || c == 0x2029 || c == 0xfffe
         || c == 0xffff;
}

static gboolean
is_clean (const char *text)
{
  if (!g_utf8_validate (text, -1, NULL))
    return FALSE;
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if ((*p < ' ' || *p > '~') && is_unprintable (g_utf8_get_char (p)))
      return FALSE;
  return TRUE;
}

static char *
clean (const char *text, Shape shape)
{
  if (text == NULL || *text == '\0')
    return NULL;
  if (lv_text_is_plain_ascii (text) || is_clean (text))
    return g_strdup (text);

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *out = g_string_new (NULL);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (c == '\r' && p[1] == '\n')
        continue;
      if (c == '\r' || c == '\n' || c == 0x2028 || c == 0x2029)
        g_string_append_c (out, shape == PARAGRAPHS ? '\n' : ' ');
      else if (c == '\t')
        g_string_append_c (out, shape == PARAGRAPHS ? '\t' : ' ');
      else if (!is_unprintable (c))
        g_string_append_unichar (out, c);
    }
  return g_string_free (out, out->len == 0);
}

char *
lv_text_clean_line (const char *text)
{
  return clean (text, ONE_LINE);
}

char *
lv_text_clean_paragraphs (const char *text)
{
  return clean (text, PARAGRAPHS);
}

char *
lv_text_cut (const char *text, guint max_chars)
{
  const char *end = text;

  for (guint i = 0; i < max_chars && *end != '\0'; i++)
    end = g_utf8_next_char (end);
  return *end == '\0' ? g_strdup (text) : g_strdup_printf ("%.*s…", (int) (end - text), text);
}

char *
lv_text_abridge (const char *text)
{
  g_autofree char *cut = lv_text_cut (text, MAX_NAME_CHARS);
  g_autofree char *line = lv_text_clean_line (cut);

  return lv_text_isolate (line == NULL && cut != NULL ? "" : line);
}

/* The ranges that Unicode keeps for right-to-left scripts, and the controls that act like them. */
static gboolean
is_right_to_left (gunichar c)
{
  return (c >= 0x590 && c <= 0x8ff) || (c >= 0xfb1d && c <= 0xfdff) || (c >= 0xfe70 && c <= 0xfefc)
         || (c >= 0x10800 && c <= 0x10fff) || (c >= 0x1e800 && c <= 0x1efff) || c == 0x200f
         || c == 0x202b || c == 0x202e;
}

char *
lv_text_isolate (const char *name)
{
  /* Pango 1.50 takes a paragraph's direction from its first letter even inside an isolate, so the
   * mark gives that of all our languages. */
  for (const char *p = name; p != NULL && *p != '\0'; p = g_utf8_next_char (p))
    if (is_right_to_left (g_utf8_get_char (p)))
      return g_strconcat (LEFT_TO_RIGHT_MARK FIRST_STRONG_ISOLATE, name, POP_ISOLATE, NULL);
  return g_strdup (name);
}

char *
lv_text_fold (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  g_autofree char *folded = g_utf8_casefold (valid, -1);
  GString *key = g_string_new (NULL);
  gboolean gap = FALSE;

  /* Not g_utf8_normalize(), which takes time with the square of a run of accents. */
  for (const char *p = folded; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
      gsize n = g_unichar_fully_decompose (g_utf8_get_char (p), TRUE, parts, G_N_ELEMENTS (parts));

      for (gsize i = 0; i < n; i++)
        if (g_unichar_isspace (parts[i]))
          gap = key->len > 0;
        else if (!g_unichar_ismark (parts[i]))
          {
            if (gap)
              g_string_append_c (key, ' ');
            g_string_append_unichar (key, parts[i]);
            gap = FALSE;
          }
    }
  return g_string_free (key, FALSE);
}

gboolean
lv_text_to_int (const char *text, int min, int max, int *out)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text != NULL ? text : ""));
  gint64 value = 0;

  if (!g_ascii_string_to_signed (trimmed, 10, min, max, &value, NULL))
    return FALSE;
  *out = (int) value;
  return TRUE;
}

gboolean
lv_text_to_grouped_int (const char *text, int min, int max, int *out)
{
  g_autofree char *trimmed = lv_text_trim (text);
  g_autoptr (GString) digits = g_string_new (NULL);

  for (const char *at = trimmed; *at != '\0'; at = g_utf8_next_char (at))
    {
      const char *next = g_utf8_next_char (at);
      gunichar c = g_utf8_get_char (at);
      gboolean is_mark = g_unichar_isspace (c) || g_utf8_strchr (",.'’", -1, c) != NULL;

      if (!is_mark || at == trimmed || *trimmed == '0' || strspn (next, "0123456789") != 3)
        g_string_append_len (digits, at, next - at);
    }
  return lv_text_to_int (digits->str, min, max, out);
}

GStrv
lv_text_split_words (const char *text)
{
  GStrv words = g_strsplit_set (text != NULL ? text : "", " \t\r\n", -1);
  guint kept = 0;

  for (guint i = 0; words[i] != NULL; i++)
    {
      if (*words[i] != '\0')
        words[kept++] = words[i];
      else
        g_free (words[i]);
    }
  words[kept] = NULL;
  return words;
}

/* All but the last of @items, with commas. */
static char *
join_head (const char *const *items, guint n)
{
  GString *head = g_string_new (items[0]);

  for (guint i = 1; i + 1 < n; i++)
    g_string_append_printf (head, ", %s", items[i]);
  return g_string_free (head, FALSE);
}

char *
lv_text_join_or (const char *const *items)
{
  guint n = g_strv_length ((GStrv) items);
  g_autofree char *head = join_head (items, n);

  return n < 2 ? g_steal_pointer (&head) : g_strdup_printf (_ ("%s or %s"), head, items[n - 1]);
}

char *
lv_text_join_and (const char *const *items)
{
  guint n = g_strv_length ((GStrv) items);
  g_autofree char *head = join_head (items, n);

  return n < 2 ? g_steal_pointer (&head) : g_strdup_printf (_ ("%s and %s"), head, items[n - 1]);
}

gboolean
lv_strv_has (GStrv strv, const char *item)
{
  /* Most candidates differ in their first letter, which is cheaper to see than to call strcmp(). */
  for (; strv != NULL && item != NULL && *strv != NULL; strv++)
    if (**strv == *item && strcmp (*strv, item) == 0)
      return TRUE;
  return FALSE;
}

guint
lv_text_count_edits (const char *a, const char *b)
{
  guint m = strlen (a), n = strlen (b);
  g_autofree guint *rows = g_new (guint, 3 * (n + 1));

  for (guint i = 0; i <= m; i++)
    {
      guint *row = rows + i % 3 * (n + 1);
      const guint *above = rows + (i + 2) % 3 * (n + 1);
      const guint *two_above = rows + (i + 1) % 3 * (n + 1);

      for (guint j = 0; j <= n; j++)
        {
          if (i == 0 || j == 0)
            {
              row[j] = i + j;
              continue;
            }
          row[j] = MIN (MIN (above[j], row[j - 1]) + 1,
                        above[j - 1] + (g_ascii_tolower (a[i - 1]) != g_ascii_tolower (b[j - 1])));
          if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
            row[j] = MIN (row[j], two_above[j - 2] + 1);
        }
    }
  return rows[m % 3 * (n + 1) + n];
}

const char *
lv_text_find_nearest (const char *word, const char *const *candidates)
{
  gsize length = strlen (word);
  gsize fewest = MAX (length / 3, 2) + 1;
  const char *nearest = NULL;

  for (guint i = 0; candidates != NULL && candidates[i] != NULL; i++)
    {
      if (length >= strlen (candidates[i]) + fewest)
        continue;

      gsize edits = lv_text_count_edits (word, candidates[i]);
      if (edits < fewest)
        {
          fewest = edits;
          nearest = candidates[i];
        }
    }
  return nearest;
}

int
lv_compare_string_elements (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

void
lv_strv_sort (GStrv strv)
{
  qsort (strv, g_strv_length (strv), sizeof *strv, lv_compare_string_elements);
}

const char *
lv_text_skip_space (const char *text)
{
  while (g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return text;
}

char *
lv_text_trim (const char *text)
{
  const char *start = lv_text_skip_space (text);
  const char *end = start + strlen (start);

  while (end > start && g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  return g_strndup (start, end - start);
}

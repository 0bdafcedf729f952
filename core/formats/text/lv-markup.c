#include "core/formats/text/lv-markup.h"

#include "core/engine/base/lv-text.h"

#include <string.h>

#define MAX_STAMP_BYTES 200
#define MAX_QUOTING 9

#define DATE "\\d{1,4}[./-]\\d{1,2}(?:[./-]\\d{1,4})?"
#define TIME "\\d{1,2}:\\d{2}(?::\\d{2})?(?:\\s?[ap]\\.?m\\.?)?"

static const GRegex *
get_regex (GRegex **regex, const char *pattern)
{
  if (g_once_init_enter (regex))
    g_once_init_leave (regex, g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL));
  return *regex;
}

const char *
lv_markup_skip_quoting (const char *line, guint *depth)
{
  guint found = 0;

  for (const char *p = lv_text_skip_space (line); *p == '>' && found < *depth; found++)
    p = lv_text_skip_space (line = p + 1);
  *depth = found;
  return line;
}

/* "1.", "2)", "(3)", "A)" or "a.", before a space. */
static const char *
skip_numbering (const char *text)
{
  const char *start = text + (*text == '(');
  const char *end = start + strspn (start, "0123456789");

  if (end == start
      && ((g_ascii_isalpha (*end) && end[1] == ')') || (g_ascii_islower (*end) && end[1] == '.')))
    end++;
  if (end == start || (*end != '.' && *end != ')') || lv_text_skip_space (end + 1) == end + 1)
    return text;
  return end + 1;
}

const char *
lv_markup_skip_bullets (const char *text, LvLine *line)
{
  for (;;)
    {
      gunichar c = g_utf8_get_char (text);
      const char *end = skip_numbering (text);

      if (end > text)
        line->bullet = LV_BULLET_NUMBER;
      else if (c != 0 && strchr ("#=_*+", *text) != NULL && (text[1] == *text || c == '#'))
        {
          line->emphasised = TRUE;
          end += strspn (text, (char[]){ *text, '\0' });
        }
      else if ((c != 0 && g_utf8_strchr ("-+*•·◦▪–—→►▸‣", -1, c) != NULL)
               || g_unichar_type (c) == G_UNICODE_PRIVATE_USE)
        {
          /* "+ Artillery +" and "*Guard*" are titles. */
          if (strchr ("+*-", *text) != NULL && text[1] != '\0' && text[strlen (text) - 1] == *text)
            line->emphasised = TRUE;
          else
            line->bullet = LV_BULLET_SIGN;
          end = g_utf8_next_char (text);
        }
      else
        return text;
      text = lv_text_skip_space (end);
    }
}

const char *
lv_markup_skip_stamp (const char *line, char **speaker)
{
  static GRegex *regex;
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *name = NULL;
  int end;

  if (strchr (line, ':') == NULL)
    return line;

  g_autofree char *start = lv_text_cut (line, MAX_STAMP_BYTES);

  if (!g_regex_match (get_regex (&regex, "(?|^\\W{0,2}(?:" DATE ",?\\s)?" TIME "(?:,?\\s" DATE
                                         ")?\\]?\\s(?:-\\s)?<?([^:>\\d]{1,40})[:>]\\s*"
                                         "|^([^:\\d]{1,40}?)(?:\\s[—–-]|,)\\s\\[?(?:" DATE
                                         ",?|\\pL+\\s\\pL+)\\s" TIME "\\]?$)"),
                      start, 0, &match))
    return line;
  name = g_match_info_fetch (match, 1);
  g_free (*speaker);
  *speaker = lv_text_trim (name);
  g_match_info_fetch_pos (match, 0, NULL, &end);
  return strncmp (line, start, end) == 0 ? line + end : line;
}

gboolean
lv_markup_starts_old_mail (const char *line)
{
  static GRegex *regex;

  return strlen (line) < MAX_STAMP_BYTES
         && g_regex_match (
             get_regex (&regex, "(?:\\bwrote|a écrit|\\bschrieb\\b.*)\\s?:$|^-+\\s?(?:original "
                                "message|forwarded message|message d.origine|ursprüngliche "
                                "nachricht)|^(?:sent|envoyé|gesendet)\\s?:.*\\d{4}"),
             line, 0, NULL);
}

char *
lv_markup_dup_sender (const char *line)
{
  static GRegex *regex;
  g_autoptr (GMatchInfo) match = NULL;

  return strlen (line) < MAX_STAMP_BYTES
                 && g_regex_match (get_regex (&regex, "^(?:from|de|von)\\s?:\\s*\"?([^<\\[\"@]*[^<"
                                                      "\\[\"@\\s])\"?\\s*(?:[<\\[]|$)"),
                                   line, 0, &match)
             ? g_match_info_fetch (match, 1)
             : NULL;
}

void
lv_markup_strip_markdown (char *line)
{
  char *to = line;

  for (const char *from = line; *from != '\0'; from++)
    {
      if (from[0] == '*' && from[1] == '*')
        from++;
      else
        *to++ = from[0] == '\\' && g_ascii_ispunct (from[1]) ? *++from : *from;
    }
  *to = '\0';
}

static gboolean
convert_tag (const GMatchInfo *match, GString *out, gpointer data)
{
  static const char *const marks[][2] = {
    { "*", "- " },  { "li", "- " },     { "b", "**" },       { "/b", "**" },  { "s", "~~" },
    { "/s", "~~" }, { "strike", "~~" }, { "/strike", "~~" }, { "/td", "\t" }, { "/th", "\t" },
  };
  g_autofree char *tag = g_match_info_fetch (match, 1);
  guint *quoting = data;

  if (*tag == '\n')
    g_string_append_len (g_string_append_c (out, '\n'), ">>>>>>>>>", MIN (*quoting, MAX_QUOTING));
  else if (g_ascii_strcasecmp (tag, "quote") == 0)
    {
      ++*quoting;
      if (out->len == 0 || strchr ("\n>", out->str[out->len - 1]) != NULL)
        g_string_append_c (out, '>');
    }
  else if (g_ascii_strcasecmp (tag, "/quote") == 0 && *quoting > 0)
    --*quoting;
  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    if (g_ascii_strcasecmp (tag, marks[i][0]) == 0)
      g_string_append (out, marks[i][1]);
  return FALSE;
}

char *
lv_markup_convert_bbcode (const char *text)
{
  static GRegex *regex;
  g_autoptr (GString) out = NULL;
  guint quoting = 0;

  if (strstr (text, "[/") == NULL)
    return g_strdup (text);

  /* Line by line, since each match checks all the UTF-8 that is left. */
  g_auto (GStrv) lines = g_strsplit (text, "\n", LV_MAX_TEXT_LINES + 1);

  out = g_string_new (NULL);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *line = g_strconcat (i > 0 ? "\n" : "", lines[i], NULL);
      g_autofree char *converted =
          strlen (line) > LV_MAX_LINE_BYTES
              ? NULL
              : g_regex_replace_eval (
                  get_regex (&regex,
                             "(?|(\\n)|\\[(\\*|/?(?:[bius]|strike|size|colou?r|font|list|[uo]l|li|"
                             "center|code|table|t[rdh]|url|img|spoiler|quote|h[1-6r]))"
                             "(?:[= ][^]]{0,200})?\\])"),
                  line, -1, 0, 0, convert_tag, &quoting, NULL);

      g_string_append (out, converted ? converted : line);
    }
  return g_string_free (g_steal_pointer (&out), FALSE);
}

char *
lv_markup_dup_unstruck (const char *line, gboolean keep)
{
  const char *mark = strstr (line, "~~") != NULL ? "~~" : "~";
  g_auto (GStrv) parts = g_strsplit (line, mark, -1);
  GString *text = g_string_new (NULL);

  for (guint i = 0; parts[i] != NULL; i++)
    {
      /* "~500" is a rough figure. */
      gboolean struck =
          i % 2 == 1
          && (mark[1] != '\0' || (parts[i + 1] != NULL && !g_str_has_suffix (parts[i], " ")));

      if (keep || !struck)
        g_string_append (text, parts[i]);
    }
  return g_string_free (text, FALSE);
}

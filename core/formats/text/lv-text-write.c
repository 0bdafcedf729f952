#include "core/engine/base/lv-text.h"
#include "core/formats/lv-writers.h"
#include "core/formats/text/lv-quoting.h"
#include "core/formats/text/lv-wording.h"

#include <string.h>

/* Plain text and Markdown are the same lines, dressed differently. Nothing is set in columns, since
 * most mail is shown in a proportional font. */

/* Leaves room for a few levels of quoting before a mail program wraps at 72. */
#define WIDTH 64

/* A longer value goes in quotation marks, within which a line may be broken. */
#define MAX_BARE_LETTERS 36

typedef struct
{
  const LvReport *report;
  const LvLexicon *lexicon;
  gboolean markdown;
  GString *out;
} Writer;

static void
append_escaped (GString *out, const char *text)
{
  for (const char *p = text; *p != '\0'; p++)
    {
      if (strchr ("\\`*_<>&~|#$", *p) != NULL
          || (*p == ']' && p[1] != '\0' && strchr ("([:", p[1]) != NULL))
        g_string_append_c (out, '\\');
      g_string_append_c (out, *p);
    }
}

/* The next single space, which is all that a line break can stand for; or the end. */
static const char *
find_gap (const char *text)
{
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (*p == ' ' && p > text && p[1] != '\0' && lv_text_skip_space (g_utf8_prev_char (p)) < p
        && lv_text_skip_space (p + 1) == p + 1)
      return p;
  return text + strlen (text);
}

/* Breaks only within quotation marks or brackets, which tell the reader that the line goes on. */
static void
append_wrapped (GString *out, const char *text, guint column, guint indent)
{
  g_autoptr (GString) run = g_string_new (NULL);
  LvNesting nesting = { 0 };
  gboolean first = TRUE;

  for (const char *start = text; *start != '\0';)
    {
      const char *end = find_gap (start);
      g_autofree char *word = g_strndup (start, end - start);
      guint length;

      g_string_append (run->len > 0 ? g_string_append_c (run, ' ') : run, word);
      start = *end != '\0' ? end + 1 : end;
      if (!lv_nesting_feed (&nesting, word) && *start != '\0')
        continue;

      length = g_utf8_strlen (run->str, -1);
      if (!first && column + 1 + length > WIDTH)
        {
          g_string_append_printf (out, "\n%*s", (int) indent, "");
          column = indent;
        }
      else if (!first)
        {
          g_string_append_c (out, ' ');
          column++;
        }
      g_string_append (out, run->str);
      g_string_truncate (run, 0);
      column += length;
      first = FALSE;
    }
}

/* @lead is ours, and is not escaped. */
static void
put_line (Writer *self, const char *lead, const char *text)
{
  g_string_append (self->out, lead);
  if (self->markdown)
    append_escaped (self->out, text);
  else
    append_wrapped (self->out, text, g_utf8_strlen (lead, -1), strspn (lead, " -.0123456789") + 2);
  g_string_append_c (self->out, '\n');
}

/* A further line of the field above. */
static void
put_more (Writer *self, const char *text)
{
  if (self->markdown)
    g_string_insert (self->out, self->out->len - 1, "  ");
  put_line (self, "  ", text);
}

static void
put_field (Writer *self, const char *indent, LvKeyword field, const char *value)
{
  const char *label = lv_keyword_get_label (field);
  g_autofree char *lead = NULL;

  if (!self->markdown)
    lead = g_strdup_printf ("%s%s: ", indent, label);
  else if (field == LV_KEYWORD_LIST)
    lead = g_strdup_printf ("## %s: ", label);
  else
    lead = g_strdup_printf ("- **%s:** ", label);
  put_line (self, lead, value);
}

static void
put_gap (Writer *self)
{
  if (!g_str_has_suffix (self->out->str, "\n\n"))
    g_string_append_c (self->out, '\n');
}

static void
append_value (GString *line, const char *value, const char *awkward)
{
  g_autofree char *trimmed = lv_text_trim (value);

  if (g_str_equal (trimmed, value) && g_utf8_strlen (value, -1) <= MAX_BARE_LETTERS
      && !lv_text_starts_quoted (value) && strpbrk (value, awkward) == NULL)
    g_string_append (line, value);
  else
    lv_append_quoted (line, value);
}

static void
append_name (GString *line, const char *name)
{
  if (name != NULL)
    lv_append_quoted (g_string_append_c (line, ' '), name);
}

static void
append_price (const Writer *self, GString *line, int points)
{
  if (self->report->pack->has_points)
    g_string_append_printf (line, " [%d]", points);
}

static void
put_list_field (Writer *self, LvKeyword field)
{
  g_autofree char *value = lv_wording_dup_field (self->lexicon, self->report, field);
  g_autoptr (GString) line = g_string_new (NULL);

  if (value == NULL)
    return;
  if (field == LV_KEYWORD_LIST || field == LV_KEYWORD_PLAYER || field == LV_KEYWORD_GAME)
    append_value (line, value, "");
  else
    g_string_append (line, value);
  if (field == LV_KEYWORD_LIMIT || field == LV_KEYWORD_TOTAL)
    g_string_append_printf (line, " %s", lv_keyword_get_label (LV_KEYWORD_POINTS));
  if (field == LV_KEYWORD_TOTAL && lv_standing_needs_notice (self->report->points.standing))
    g_string_append_printf (line, " (%s)", lv_standing_get_label (self->report->points.standing));

  put_field (self, "", field, line->str);
  if (field == LV_KEYWORD_LIST && self->markdown)
    put_gap (self);
}

static void
put_officer (Writer *self, const char *indent, LvKeyword field, const char *name, int points)
{
  g_autoptr (GString) line = g_string_new (name ? NULL : lv_keyword_get_label (field));

  if (name != NULL)
    append_value (line, name, "0123456789");
  append_price (self, line, points);
  if (name != NULL)
    put_field (self, indent, field, line->str);
  else if (self->report->pack->has_points)
    put_line (self, self->markdown ? "- " : indent, line->str);
}

static GString *
word_unit (const Writer *self, const LvUnit *unit, guint count, LvSpelling spelling)
{
  g_autofree char *kind = lv_wording_dup_unit (self->report->pack, unit, spelling);
  GString *line = g_string_new (NULL);

  if (count > 1)
    g_string_append_printf (line, "%ux ", count);
  append_name (g_string_append (line, kind), unit->name);
  return line;
}

static void
put_unit (Writer *self, const LvUnitReport *unit, guint count)
{
  g_autoptr (GString) line = word_unit (self, unit->unit, count, LV_SPELL_NAMES);

  if (!lv_wording_reads_as_unit (self->lexicon, self->report, line->str, unit->unit, count))
    {
      g_string_free (line, TRUE);
      line = word_unit (self, unit->unit, count, LV_SPELL_IDS);
    }
  if (unit->priced)
    append_price (self, line, unit->points.value * (int) count);
  put_line (self, self->markdown ? "- " : "   - ", line->str);
}

static GString *
word_division (const Writer *self, const LvDivisionReport *division, LvSpelling spelling)
{
  const LvPack *pack = self->report->pack;
  g_autofree char *type = lv_wording_dup_division_type (self->report, division, spelling);
  GString *line = g_string_new (type);

  if (division->division->army != NULL)
    {
      g_autofree char *army = lv_wording_dup_entry (pack, LV_NAME_ARMY, pack->armies,
                                                    division->division->army, spelling);
      g_string_append_printf (line, " (%s: %s)", lv_keyword_get_label (LV_KEYWORD_ALLY), army);
    }
  append_name (line, division->division->name);
  return line;
}

static void
put_division (Writer *self, guint index)
{
  const LvDivisionReport *report = &self->report->divisions[index];
  const LvDivision *division = report->division;
  g_autoptr (GString) line = word_division (self, report, LV_SPELL_NAMES);
  g_autofree char *lead = g_strdup_printf ("%s%u. ", self->markdown ? "### " : "", index + 1);

  if (!lv_wording_reads_as_division (self->lexicon, self->report, line->str, division))
    {
      g_string_free (line, TRUE);
      line = word_division (self, report, LV_SPELL_IDS);
    }
  append_price (self, line, report->points.value);
  put_gap (self);
  put_line (self, lead, line->str);
  if (self->markdown)
    put_gap (self);

  put_officer (self, "   ", LV_KEYWORD_GENERAL, division->general, report->general_points.value);
  for (guint i = 0, count; i < division->n_units; i += count)
    {
      count = lv_wording_count_alike (division, i);
      put_unit (self, &report->units[i], count);
    }
}

static void
put_plans_and_notes (Writer *self)
{
  const LvRoster *roster = self->report->roster;
  g_auto (GStrv) paragraphs = g_strsplit_set (roster->notes ? roster->notes : "", "\n", -1);

  for (guint i = 0; i < roster->n_plans; i++)
    {
      g_autofree char *plan = lv_wording_dup_plan (self->lexicon, self->report, roster->plans[i]);
      put_field (self, "", LV_KEYWORD_RESERVE, plan);
    }
  for (guint i = 0; paragraphs[i] != NULL; i++)
    {
      g_autoptr (GString) line = g_string_new (NULL);

      lv_append_quoted (line, paragraphs[i]);
      if (i == 0)
        put_field (self, "", LV_KEYWORD_NOTES, line->str);
      else
        put_more (self, line->str);
    }
}

static void
put_verdict (Writer *self)
{
  g_autoptr (GPtrArray) comments = lv_wording_list_comments (self->report);

  put_list_field (self, LV_KEYWORD_VERDICT);
  for (guint i = 0; i < comments->len; i++)
    {
      g_autofree char *comment = lv_text_clean_line (comments->pdata[i]);
      g_autofree char *line =
          g_strdup_printf ("[%s]", g_strdelimit (g_strdelimit (comment, "[", '('), "]", ')'));

      put_more (self, line);
    }
  put_list_field (self, LV_KEYWORD_CHECK_CODE);
  put_list_field (self, LV_KEYWORD_PACK);
  put_list_field (self, LV_KEYWORD_FORMAT);
}

static GBytes *
write_list (const LvReport *report, gboolean markdown)
{
  /* The total comes first, so that a mail that was cut short disagrees with it. */
  static const LvKeyword head[] = { LV_KEYWORD_LIST, LV_KEYWORD_PLAYER, LV_KEYWORD_GAME,
                                    LV_KEYWORD_ARMY, LV_KEYWORD_LIMIT,  LV_KEYWORD_TOTAL };
  g_autoptr (LvLexicon) lexicon = lv_lexicon_new (report->pack);
  Writer writer = { report, lexicon, markdown, g_string_new (NULL) };

  for (guint i = 0; i < G_N_ELEMENTS (head); i++)
    put_list_field (&writer, head[i]);
  if (!markdown)
    put_gap (&writer);
  put_officer (&writer, "", LV_KEYWORD_COMMANDER, report->roster->commander,
               report->commander_points.value);
  for (guint i = 0; i < report->roster->n_divisions; i++)
    put_division (&writer, i);

  put_gap (&writer);
  if (markdown)
    g_string_append (writer.out, "---\n\n");
  put_plans_and_notes (&writer);
  if (!markdown)
    put_gap (&writer);
  put_verdict (&writer);
  return g_string_free_to_bytes (writer.out);
}

GBytes *
lv_export_text (const LvReport *report)
{
  return write_list (report, FALSE);
}

GBytes *
lv_export_markdown (const LvReport *report)
{
  return write_list (report, TRUE);
}

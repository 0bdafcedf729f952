#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/text/lv-assembly.h"
#include "core/formats/text/lv-phrase.h"
#include "core/formats/text/lv-pieces.h"
#include "core/formats/text/lv-text-lines.h"

#include <string.h>

/* Lines that are neither fields nor entries. A mail has fewer; a book is not searched. */
#define MAX_STRAY_LINES 2000

/* More words than these, and a stop after them, make a sentence. */
#define MAX_NAME_WORDS 3

/* What a line that is not a field turned out to be; both are NULL for a stray line. */
typedef struct
{
  LvUnit *unit;
  guint count;
  LvDivision *division;
} Entry;

/* The body of a list runs from its first Division or unit to its last. Nothing in the body is
 * passed over, and outside it nothing that looks like an entry. */
typedef struct
{
  GArray *lines;   /* LvTextLine */
  GArray *entries; /* Entry, one for each line */
  LvAssembly *assembly;
  const LvLexicon *lexicon;
  const LvArmy *army;
  guint body_start; /* indices into the lines; equal if there is no body */
  guint body_end;
} Reader;

static void
entry_clear (gpointer data)
{
  Entry *entry = data;
  g_clear_pointer (&entry->unit, lv_unit_unref);
  g_clear_pointer (&entry->division, lv_division_unref);
}

static LvTextLine *
get_line (const Reader *self, guint index)
{
  return &g_array_index (self->lines, LvTextLine, index);
}

/* The quotations that make up @value, a line each; NULL if it has anything else but a price. */
static char *
dup_quoted (const char *value)
{
  g_autoptr (LvPieces) pieces = lv_text_starts_quoted (value) ? lv_pieces_new (value) : NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  if (pieces == NULL || pieces->unclosed || pieces->too_long)
    return NULL;
  for (guint i = 0; i < pieces->pieces->len; i++)
    {
      const LvPiece *piece = lv_pieces_get (pieces, i);

      if (piece->kind == LV_PIECE_QUOTED)
        g_string_append (i > 0 ? g_string_append_c (text, '\n') : text, piece->text);
      else if (!piece->in_square)
        return NULL;
    }
  return g_string_free (g_steal_pointer (&text), FALSE);
}

static char *
dup_bare (const char *value)
{
  char *quoted = dup_quoted (value);
  return quoted ? quoted : g_strdup (value);
}

/* "Raevsky [30]", "Raevsky (30 pts)" or "Raevsky - 30", without the price. */
static char *
dup_officer (const char *value)
{
  g_autoptr (GRegex) price = g_regex_new (
      "(?:^|[-–—=(\\[])\\s{0,8}\\d{1,9}\\s{0,8}(?:(?:points?|pts?|punkte|pkt)\\.?)?[)\\]]?$",
      G_REGEX_CASELESS, 0, NULL);
  g_autofree char *rest = g_regex_replace_literal (price, value, -1, 0, "", 0, NULL);
  g_autofree char *name = lv_text_trim (rest ? rest : value);

  return dup_bare (name);
}

/* Recognises "Limit 1000", "Total 985 pts" and "General Paskevich", which lack their colon. */
static LvKeyword
find_bare_field (const char *text, const char **value)
{
  LvKeyword found = LV_KEYWORD_NONE;
  const char *end = text;

  for (guint n_words = 0; n_words < 3 && *end != '\0'; n_words++)
    {
      g_autofree char *start = NULL;
      LvKeyword keyword;

      end += strcspn (end, " \t=");
      start = g_strndup (text, end - text);
      end += strspn (end, " \t=-");
      keyword = strpbrk (start, "0123456789([\"") ? LV_KEYWORD_NONE : lv_keyword_from_text (start);
      if (lv_keyword_is_field (keyword))
        {
          found = keyword;
          *value = end;
        }
    }
  return found;
}

static gboolean
is_officer (LvKeyword field)
{
  return field == LV_KEYWORD_GENERAL || field == LV_KEYWORD_COMMANDER;
}

static void
set_fields (Reader *self)
{
  for (guint i = 0; i < self->lines->len; i++)
    {
      LvTextLine *line = get_line (self, i);
      const char *rest = NULL;
      LvKeyword bare =
          line->field == LV_KEYWORD_NONE ? find_bare_field (line->text, &rest) : LV_KEYWORD_NONE;
      g_autofree char *value = NULL;

      if (((bare == LV_KEYWORD_LIMIT || bare == LV_KEYWORD_TOTAL || bare == LV_KEYWORD_SUBTOTAL)
           && g_ascii_isdigit (*rest))
          || (is_officer (bare) && *rest == '['))
        {
          line->field = bare;
          line->value = rest;
        }
      switch (line->field)
        {
        case LV_KEYWORD_LIST:
        case LV_KEYWORD_PLAYER:
        case LV_KEYWORD_NAME:
        case LV_KEYWORD_GAME:
        case LV_KEYWORD_NOTES:
          value = dup_bare (line->value);
          break;
        case LV_KEYWORD_ARMY:
        case LV_KEYWORD_PACK:
        case LV_KEYWORD_LIMIT:
        case LV_KEYWORD_RESERVE:
        case LV_KEYWORD_FORMAT:
          value = g_strdup (line->value);
          break;
        default: /* its meaning depends on where it stands */
          continue;
        }
      lv_assembly_set_field (self->assembly, line->field, value, line->number);
    }
}

/* A heading such as "Russia, 1000 points" will do for the army. Its number could be the limit or
 * the total, so the line is still passed over. */
static void
find_army_in_heading (Reader *self)
{
  const LvTextLine *heading = NULL;
  const LvArmy *found = NULL;

  for (guint i = 0; i < MIN (self->lines->len, MAX_STRAY_LINES); i++)
    {
      const LvTextLine *line = get_line (self, i);
      g_autoptr (LvPieces) pieces = lv_pieces_new (line->text);

      if (lv_phrase_mentions_division (line->text))
        break;
      for (guint j = 0; j < pieces->pieces->len; j++)
        {
          const LvArmy *army =
              lv_lexicon_find_army (self->lexicon, lv_pieces_get (pieces, j)->text);

          if (army != NULL && found != NULL && army != found)
            return;
          if (army != NULL)
            {
              found = army;
              heading = line;
            }
        }
    }
  if (found != NULL)
    lv_assembly_set_field (self->assembly, LV_KEYWORD_ARMY, found->entry.name, heading->number);
}

/* "Light Cavalry" alone is a unit that lacks its grade, and must not become a Division. */
static gboolean
names_division (const Reader *self, const char *text, const LvDivision *division)
{
  const LvPack *pack = lv_lexicon_get_pack (self->lexicon);
  const LvArmy *army = division->army ? lv_entries_find (pack->armies, division->army) : self->army;
  const LvEntry *type = army ? lv_entries_find (army->divisions, division->type) : NULL;
  g_autoptr (GPtrArray) keys = type ? lv_pack_dup_keys (pack, type->id, type->name) : NULL;
  g_autofree char *key = lv_key_new (text);

  if (keys == NULL || strstr (key, "division") != NULL || lv_phrase_mentions_division (text))
    return TRUE;
  for (guint i = 1; i < keys->len; i++)
    if (strstr (key, keys->pdata[i]) != NULL)
      return TRUE;
  return FALSE;
}

static Entry
read_entry (const Reader *self, const LvTextLine *line)
{
  Entry entry = { 0 };

  entry.unit =
      lv_phrase_read_unit (self->lexicon, self->army, line->text, line->number, &entry.count);
  if (entry.unit == NULL)
    entry.division = lv_phrase_read_division (self->lexicon, self->army, line->text, line->number);
  if (entry.division != NULL && !names_division (self, line->text, entry.division))
    entry_clear (&entry);
  return entry;
}

static gboolean
fail_not_a_list (GError **error)
{
  return lv_fail (error, LV_ERROR_WRONG_KIND, 0,
                  _ ("This is not an army list: it names no army, Division or unit."));
}

/* Stops at the first entry past the limits, which the assembly then refuses. */
static gboolean
find_entries (Reader *self, GError **error)
{
  guint n_stray = 0, n_entries = 0;

  g_array_set_size (self->entries, self->lines->len);
  for (guint i = 0; i < self->lines->len && n_entries <= LV_MAX_UNITS + LV_MAX_DIVISIONS; i++)
    {
      const LvTextLine *line = get_line (self, i);
      Entry *entry = &g_array_index (self->entries, Entry, i);

      if (line->field == LV_KEYWORD_NONE)
        *entry = read_entry (self, line);
      if (entry->unit != NULL || entry->division != NULL)
        {
          self->body_start = n_entries++ == 0 ? i : self->body_start;
          self->body_end = i + 1;
        }
      else if (++n_stray > MAX_STRAY_LINES)
        return n_entries == 0
                   ? fail_not_a_list (error)
                   : lv_fail (error, LV_ERROR_TOO_LARGE, line->number,
                              _ ("There are more than %d lines of other text round the list."),
                              MAX_STRAY_LINES);
    }
  return TRUE;
}

static gboolean
is_in_body (const Reader *self, guint index)
{
  return index >= self->body_start && index < self->body_end;
}

static gboolean
is_players_name (const Reader *self, const char *word)
{
  for (guint i = 0; i < self->lines->len; i++)
    {
      const LvTextLine *line = get_line (self, i);
      g_auto (GStrv) names = line->field == LV_KEYWORD_PLAYER || line->field == LV_KEYWORD_NAME
                                 ? lv_key_split (line->value)
                                 : NULL;

      if (names != NULL)
        return g_strv_contains ((const char *const *) names, word);
    }
  return FALSE;
}

/* A sentence, a farewell or the player's name. "Hussars" is none of these. */
static gboolean
ends_letter (const Reader *self, const char *text)
{
  g_auto (GStrv) words = lv_key_split (text);

  if (words[0] == NULL || lv_keyword_from_key (words[0]) == LV_KEYWORD_FAREWELL
      || is_players_name (self, words[0]))
    return TRUE;
  return g_strv_length (words) > MAX_NAME_WORDS && strchr (".,!?", text[strlen (text) - 1]) != NULL;
}

/* Whether the first line after the last unit goes on with the list. */
static gboolean
carries_on_body (const Reader *self, const LvTextLine *before, const LvTextLine *line,
                 LvLikeness likeness)
{
  gsize n_digits = strspn (line->text, "0123456789");
  gboolean counts = n_digits > 0 && n_digits <= 2 && line->text[n_digits] == ' ';

  if (line->number == before->last + 1)
    return likeness == LV_LIKE_PARTLY || !ends_letter (self, line->text);
  return counts
         || (((line->bulleted && before->bulleted) || lv_phrase_mentions_division (line->text))
             && !ends_letter (self, line->text));
}

static gboolean
must_be_entry (const Reader *self, guint index)
{
  const LvTextLine *line = get_line (self, index);
  const LvTextLine *before = index > 0 ? get_line (self, index - 1) : NULL;
  LvLikeness likeness = lv_phrase_get_likeness (self->lexicon, line->text);

  if (is_in_body (self, index) || likeness == LV_LIKE_ENTRY)
    return TRUE;

  /* A bracket left open may have swallowed the units after it. */
  if (line->last > line->number && index >= self->body_end)
    return TRUE;
  return before != NULL && index >= self->body_end
         && (index == self->body_end || before->field == LV_KEYWORD_GENERAL)
         && carries_on_body (self, before, line, likeness);
}

static gboolean
read_stray (Reader *self, guint index, GError **error)
{
  const LvTextLine *line = get_line (self, index);

  if (!must_be_entry (self, index))
    {
      lv_assembly_pass_over (self->assembly, line->text, line->number, index);
      return TRUE;
    }
  if (lv_phrase_mentions_division (line->text))
    return lv_phrase_fail_division (self->lexicon, self->army, line->text, line->number, error);
  return lv_phrase_fail_unit (self->lexicon, self->army, line->text, line->number, error);
}

/* A total after each Division is not the army's. */
static gboolean
is_subtotal (const Reader *self, guint index)
{
  gboolean has_subtotals = FALSE;

  for (guint i = self->body_start; i < self->body_end && index == self->body_end; i++)
    has_subtotals |= get_line (self, i)->field == get_line (self, index)->field;
  return is_in_body (self, index) || has_subtotals;
}

static gboolean
read_officer (Reader *self, LvKeyword field, const char *value, guint line, GError **error)
{
  g_autofree char *name = dup_officer (value);
  guint n_divisions = lv_assembly_count_divisions (self->assembly);

  /* Above the Divisions any officer is the Commander, and within one he is its General. */
  if (n_divisions > 0
      && (field == LV_KEYWORD_GENERAL || line < get_line (self, self->body_end - 1)->number))
    return lv_assembly_set_general (self->assembly, n_divisions - 1, name, line, error);
  lv_assembly_set_field (self->assembly, LV_KEYWORD_COMMANDER, name, line);
  return TRUE;
}

/* "Cossacks" at the head of a paragraph, below other units, may well be meant for a Division. */
static gboolean
may_be_heading (const Reader *self, guint index)
{
  const LvTextLine *line = get_line (self, index);
  const Entry *entry = &g_array_index (self->entries, Entry, index);
  g_autoptr (LvDivision) division = NULL;

  if (entry->count > 0 || line->bulleted || index == 0 || index + 1 >= self->body_end
      || entry[-1].unit == NULL || line->number == line[-1].last + 1
      || line[1].number != line->last + 1)
    return FALSE;
  division = lv_phrase_read_division (self->lexicon, self->army, line->text, line->number);
  return division != NULL;
}

/* "Platov, 2 Cossacks" is no name for an officer. */
static gboolean
hides_units (const Reader *self, const char *value)
{
  g_autoptr (LvPieces) pieces = lv_pieces_new (value);

  for (guint i = 0; i < pieces->pieces->len; i++)
    {
      const LvPiece *piece = lv_pieces_get (pieces, i);
      guint count = 0;
      g_autoptr (LvUnit) unit =
          piece->kind == LV_PIECE_WORDS
              ? lv_phrase_read_unit (self->lexicon, self->army, piece->text, 0, &count)
              : NULL;

      if (unit != NULL && count > 0)
        return TRUE;
    }
  return FALSE;
}

static gboolean
read_line (Reader *self, guint index, GError **error)
{
  const LvTextLine *line = get_line (self, index);
  const Entry *entry = &g_array_index (self->entries, Entry, index);
  const char *value = line->value;
  LvKeyword field = line->field;

  if (entry->division != NULL)
    return lv_assembly_add_division (self->assembly, entry->division, error);
  if (entry->unit != NULL && may_be_heading (self, index))
    return lv_phrase_fail_division (self->lexicon, self->army, line->text, line->number, error);
  if (entry->unit != NULL)
    return lv_assembly_add_units (self->assembly, lv_assembly_count_divisions (self->assembly) - 1,
                                  entry->unit, MAX (entry->count, 1), error);

  if (field == LV_KEYWORD_NONE)
    {
      field = index < self->body_end
                      && lv_phrase_get_likeness (self->lexicon, line->text) != LV_LIKE_ENTRY
                  ? find_bare_field (line->text, &value)
                  : LV_KEYWORD_NONE;
      if (!is_officer (field))
        return read_stray (self, index, error);
    }
  if (is_officer (field) && hides_units (self, value))
    return lv_phrase_fail_unit (self->lexicon, self->army, line->text, line->number, error);
  if (is_officer (field))
    return read_officer (self, field, value, line->number, error);
  if ((field == LV_KEYWORD_TOTAL || field == LV_KEYWORD_POINTS) && !is_subtotal (self, index))
    lv_assembly_set_field (self->assembly, field, value, line->number);
  if (field == LV_KEYWORD_HELP)
    lv_assembly_pass_over (self->assembly, line->text, line->number, index);
  return TRUE;
}

static gboolean
has_sign_of_list (const Reader *self)
{
  for (guint i = 0; i < self->lines->len && self->body_end == 0; i++)
    {
      const LvTextLine *line = get_line (self, i);

      if (line->field == LV_KEYWORD_ARMY
          || (lv_phrase_mentions_division (line->text)
              && lv_phrase_get_likeness (self->lexicon, line->text) == LV_LIKE_ENTRY))
        return TRUE;
    }
  return self->body_end > 0;
}

gboolean
lv_read_text (const char *text, const LvImportContext *context, LvReading *reading, GError **error)
{
  g_autoptr (LvAssembly) assembly = lv_assembly_new (context, reading);
  g_autoptr (GArray) lines = lv_text_lines_split (text, error);
  g_autoptr (GArray) entries = g_array_new (FALSE, TRUE, sizeof (Entry));
  g_autoptr (GError) army_error = NULL;
  Reader reader = { .lines = lines, .entries = entries, .assembly = assembly };

  if (lines == NULL)
    return FALSE;
  g_array_set_clear_func (entries, entry_clear);
  set_fields (&reader);
  if ((reader.lexicon = lv_assembly_choose_pack (assembly, error)) == NULL)
    return FALSE;
  if (!lv_assembly_has_field (assembly, LV_KEYWORD_ARMY))
    find_army_in_heading (&reader);

  /* A letter with no list in it should not be told that it lacks an army. */
  lv_assembly_choose_army (assembly, &reader.army, &army_error);
  if (!find_entries (&reader, error))
    return FALSE;
  if (!has_sign_of_list (&reader))
    return fail_not_a_list (error);
  if (army_error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&army_error));
      return FALSE;
    }

  for (guint i = 0; i < lines->len; i++)
    if (!read_line (&reader, i, error))
      return FALSE;
  return lv_assembly_finish (assembly, error);
}

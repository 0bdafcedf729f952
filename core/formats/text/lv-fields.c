#include "core/formats/text/lv-fields.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/text/lv-clause.h"
#include "core/formats/text/lv-quoting.h"

#include <string.h>

#define MAX_TITLE_LINES 10

/* The lines (LvLine) that give @field a value. */
static GPtrArray *
list_lines (const LvLines *lines, LvKeyword field)
{
  GPtrArray *found = g_ptr_array_new ();
  guint least = G_MAXUINT;

  for (guint i = 0; i < lines->lines->len; i++)
    {
      LvLine *line = lines->lines->pdata[i];

      if (line->field != field || line->number == 0 || line->quoting > least
          || lv_text_is_blank (line->value))
        continue;
      if (line->quoting < least)
        g_ptr_array_set_size (found, 0);
      least = line->quoting;
      g_ptr_array_add (found, line);
    }
  return found;
}

static const LvLine *
find_line (const LvLines *lines, LvKeyword field)
{
  g_autoptr (GPtrArray) found = list_lines (lines, field);

  return found->len > 0 ? found->pdata[0] : NULL;
}

static char *
dup_text (const LvLine *line)
{
  if (line == NULL)
    return NULL;
  return line->name ? g_strdup (line->name) : lv_quotation_dup_bare (line->value);
}

static gboolean
check_format (const LvLines *lines, GError **error)
{
  g_autoptr (GPtrArray) found = list_lines (lines, LV_KEYWORD_FORMAT);

  for (guint i = 0; i < found->len; i++)
    {
      const LvLine *line = found->pdata[i];
      int version = lv_format_field_read (line->value);

      if (version > LV_LIST_TEXT_FORMAT)
        return lv_fail (
            error, LV_ERROR_NEWER_FORMAT, line->number,
            _ ("This list is in format %d, from a newer Livret. Update Livret to read it."),
            version);
    }
  return TRUE;
}

static gboolean
check_one_list (const LvLines *lines, GError **error)
{
  static const LvKeyword single[] = { LV_KEYWORD_PLAYER, LV_KEYWORD_PACK, LV_KEYWORD_LIMIT };

  for (guint i = 0; i < G_N_ELEMENTS (single); i++)
    {
      g_autoptr (GPtrArray) found = list_lines (lines, single[i]);
      const LvLine *first = found->len > 0 ? found->pdata[0] : NULL;
      g_autofree char *first_key = first ? lv_key_new (first->value) : NULL;

      for (guint j = 1; j < found->len; j++)
        {
          const LvLine *line = found->pdata[j];
          g_autofree char *key = lv_key_new (line->value);

          if (!g_str_has_prefix (key, first_key) && !g_str_has_prefix (first_key, key))
            return lv_fail (error, LV_ERROR_INVALID, line->number,
                            _ ("“%s” is given on line %u and again on line %u. If there are two "
                               "lists here, send each by itself."),
                            lv_keyword_get_label (single[i]), first->number, line->number);
        }
    }
  return TRUE;
}

/* By its id or its name, or by the start of that: "321 Fast Play". */
static gboolean
names_game (const char *text, const LvPack *pack)
{
  g_autoptr (GPtrArray) keys = lv_pack_dup_keys (pack, pack->game, pack->name);
  g_autofree char *key = lv_key_new (text);
  g_autofree char *given = g_strconcat (key, " ", NULL);

  for (guint i = 0; i < keys->len; i++)
    {
      g_autofree char *known = g_strconcat (keys->pdata[i], " ", NULL);
      if (g_str_has_prefix (known, given) || g_str_has_prefix (given, known))
        return TRUE;
    }
  return FALSE;
}

/* Whether a line, such as the title, has the game's name or id among its words. */
static gboolean
mentions_game (const LvLines *lines, const LvPack *pack)
{
  g_autofree char *key = lv_key_new (pack->game);
  g_autofree char *wanted = g_strconcat (" ", key, " ", NULL);

  for (guint i = 0; i < MIN (lines->lines->len, MAX_TITLE_LINES); i++)
    {
      g_autofree char *start =
          lv_text_cut (((const LvLine *) lines->lines->pdata[i])->text, LV_MAX_LINE_BYTES);
      g_autofree char *words = lv_key_new (start);
      g_autofree char *padded = g_strconcat (" ", words, " ", NULL);

      if (strstr (padded, wanted) != NULL)
        return TRUE;
    }
  return FALSE;
}

typedef struct
{
  char *id;
  char *fingerprint;
} PackField;

static void
pack_field_clear (PackField *self)
{
  g_free (self->id);
  g_free (self->fingerprint);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PackField, pack_field_clear)

/* "club-2027 [1f0c9e]" */
static PackField
read_pack_field (const LvLines *lines)
{
  const LvLine *line = find_line (lines, LV_KEYWORD_PACK);
  const char *rest = line ? line->value : "";
  PackField field = { lv_text_starts_quoted (rest) ? lv_quotation_read (rest, &rest) : NULL };
  const char *bracket = strchr (rest, '[');

  if (field.id == NULL && line != NULL && bracket != rest)
    field.id = g_strndup (rest, strcspn (rest, "[("));
  if (bracket != NULL)
    field.fingerprint = g_strndup (bracket + 1, strcspn (bracket + 1, "]"));
  if (field.id != NULL && rest == line->value)
    {
      g_autofree char *untrimmed = field.id;
      field.id = lv_text_trim (untrimmed);
    }
  return field;
}

/* That is the context's, unless the list says that it is for another game: it is then read in its
 * own terms, so that it can be judged to be the wrong game. */
LvPack *
lv_fields_dup_pack (const LvLines *lines, const LvImportContext *context, GError **error)
{
  const LvPack *given = context->pack;
  const LvLine *line = find_line (lines, LV_KEYWORD_GAME);
  g_auto (PackField) named = read_pack_field (lines);
  g_autofree char *game = dup_text (line);
  g_autoptr (GPtrArray) packs = NULL;
  g_autofree char *shown = NULL;

  if (!check_format (lines, error) || !check_one_list (lines, error))
    return NULL;

  /* "Game: 1000 points" gives its size. */
  if (game != NULL && !lines->exported
      && (strstr (game, "00") != NULL || strstr (game, "50") != NULL))
    g_clear_pointer (&game, g_free);
  if (given != NULL && (game == NULL || names_game (game, given)))
    return lv_pack_ref (given);
  if (named.id != NULL && given == NULL)
    {
      g_autofree char *lower = g_utf8_strdown (named.id, -1);
      LvPack *pack = lv_pack_store_dup (context->packs, named.id, NULL);

      return pack ? pack : lv_pack_store_dup (context->packs, lower, error);
    }

  packs = lv_pack_store_list (context->packs);
  for (guint i = 0; i < packs->len; i++)
    {
      const LvPack *pack = packs->pdata[i];

      if (game != NULL ? names_game (game, pack) : mentions_game (lines, pack))
        return lv_pack_ref (given != NULL && g_str_equal (given->game, pack->game) ? given : pack);
    }
  if (game == NULL && packs->len > 0)
    return lv_pack_ref (packs->pdata[0]);
  shown = lv_excerpt_new (game, LV_EXCERPT_LETTERS);
  lv_fail (error, LV_ERROR_PACK_MISSING, line ? line->number : 0,
           _ ("This list is for the game “%s”, whose rule pack is not installed."), shown);
  return NULL;
}

/* "Raevsky [30]", "Raevsky (30 pts)" or "Raevsky - 30", without the price. */
static char *
dup_officer (const char *value)
{
  g_autoptr (GRegex) price = g_regex_new (
      "(?:^|[-–—=(\\[,\\s])\\s{0,8}\\d{1,9}\\s{0,8}(?:(?:points?|pts?|punkte|pkt)\\.?)?[)\\]]?$",
      G_REGEX_CASELESS, 0, NULL);
  g_autofree char *rest = g_regex_replace_literal (price, value, -1, 0, "", 0, NULL);
  g_autofree char *name = lv_text_trim (rest ? rest : value);

  return lv_quotation_dup_bare (name);
}

typedef enum
{
  VALUE_TEXT,
  VALUE_UNITS,
  VALUE_PLAN,
} ValueKind;

static ValueKind
classify_value (const LvLine *line, const LvLexicon *lexicon)
{
  g_autoptr (GStringChunk) strings = g_string_chunk_new (256);
  g_autoptr (GArray) tokens = lv_tokens_split (line->value, lexicon, NULL, strings);
  g_autoptr (GPtrArray) sentences =
      g_ptr_array_new_with_free_func ((GDestroyNotify) lv_sentence_free);

  if (tokens->len > 0 && g_array_index (tokens, LvToken, 0).meaning.ids[LV_NAME_BATTLE] != NULL)
    return VALUE_PLAN;
  lv_sentences_cut (sentences, line, tokens);
  for (guint i = 0; i < sentences->len; i++)
    {
      const LvSentence *sentence = sentences->pdata[i];

      for (guint j = 0; j < sentence->n_clauses; j++)
        if (lv_clause_counts_units (&sentence->clauses[j])
            || (line->field != LV_KEYWORD_RESERVE
                && (sentence->clauses[j].formation != NULL
                    || (sentence->cues & LV_CUES (TOTAL)) != 0)))
          return VALUE_UNITS;
    }
  return VALUE_TEXT;
}

void
lv_fields_prepare (LvLines *lines, const LvLexicon *lexicon)
{
  for (guint i = 0; i < lines->lines->len; i++)
    {
      LvLine *line = lines->lines->pdata[i];

      if (line->field == LV_KEYWORD_RESERVE && !lines->exported
          && classify_value (line, lexicon) != VALUE_PLAN)
        line->field = *line->value == '\0' || classify_value (line, lexicon) == VALUE_UNITS
                          ? LV_KEYWORD_NONE
                          : LV_KEYWORD_SUBTOTAL;
      if ((line->field == LV_KEYWORD_GENERAL || line->field == LV_KEYWORD_COMMANDER)
          && line->general == NULL
          && (lines->exported || classify_value (line, lexicon) != VALUE_UNITS))
        line->general = line->name ? g_strdup (line->name) : dup_officer (line->value);
    }
}

gboolean
lv_fields_name_player (const LvLines *lines)
{
  return find_line (lines, LV_KEYWORD_PLAYER) != NULL || find_line (lines, LV_KEYWORD_NAME) != NULL;
}

static GPtrArray *
read_plans (const LvLines *lines, const LvLexicon *lexicon, const LvRoster *draft, GError **error)
{
  g_autoptr (GPtrArray) plans = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_plan_unref);
  g_autoptr (GHashTable) battles = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) found = list_lines (lines, LV_KEYWORD_RESERVE);

  for (guint i = 0; i < found->len; i++)
    {
      const LvLine *line = found->pdata[i];
      LvPlan *plan =
          lv_plan_read (lexicon, draft->divisions, draft->n_divisions, line->value, line->number);
      g_autofree char *shown = lv_excerpt_new (line->value, LV_EXCERPT_LETTERS);

      if (plan == NULL)
        {
          lv_fail (error, LV_ERROR_INVALID, line->number,
                   _ ("“%s” cannot be read as a reserve plan. Give the type of battle, and then "
                      "the number of each Division that is held back."),
                   shown);
          return NULL;
        }
      g_ptr_array_add (plans, plan);
      if (!g_hash_table_add (battles, (gpointer) plan->battle))
        {
          lv_fail (error, LV_ERROR_INVALID, line->number,
                   _ ("“%s” is a second plan for the same type of battle."), shown);
          return NULL;
        }
    }
  return g_steal_pointer (&plans);
}

static char *
dup_notes (const LvLines *lines)
{
  g_autoptr (GPtrArray) found = list_lines (lines, LV_KEYWORD_NOTES);
  GString *notes = g_string_new (NULL);

  for (guint i = 0; i < found->len; i++)
    {
      g_autofree char *text = dup_text (found->pdata[i]);
      g_string_append (i > 0 ? g_string_append_c (notes, '\n') : notes, text);
    }
  return g_string_free (notes, FALSE);
}

/* Records the pack that the list names, which need not be the one that it was read with. */
static void
name_pack (const PackField *named, const LvImportContext *context, const LvPack *pack,
           LvRoster *draft)
{
  const char *id =
      named->id == NULL || g_ascii_strcasecmp (named->id, pack->id) == 0 ? pack->id : named->id;
  gboolean is_same =
      named->fingerprint != NULL && g_ascii_strcasecmp (named->fingerprint, pack->fingerprint) == 0;

  draft->game = pack->game;
  draft->pack =
      named->id == NULL && (context->pack != NULL || g_str_equal (id, pack->game)) ? NULL : id;
  draft->pack_fingerprint = is_same ? pack->fingerprint : named->fingerprint;
  draft->pack_version = is_same ? pack->version : NULL;
}

LvRoster *
lv_fields_make_roster (const LvLines *lines, const LvImportContext *context,
                       const LvLexicon *lexicon, const LvRoster *draft, GError **error)
{
  g_autoptr (GPtrArray) plans = read_plans (lines, lexicon, draft, error);
  g_auto (PackField) named = read_pack_field (lines);
  g_autofree char *notes = dup_notes (lines);
  g_autofree char *title = dup_text (find_line (lines, LV_KEYWORD_LIST));
  g_autofree char *player = dup_text (find_line (lines, LV_KEYWORD_PLAYER));
  g_autofree char *name = dup_text (find_line (lines, LV_KEYWORD_NAME));
  LvRoster roster = *draft;

  if (plans == NULL)
    return NULL;
  roster.name = player != NULL && title == NULL ? name : title;
  roster.player = player ? player : name ? name : draft->player;
  roster.notes = notes;
  roster.plans = (LvPlan *const *) plans->pdata;
  roster.n_plans = plans->len;
  name_pack (&named, context, lv_lexicon_get_pack (lexicon), &roster);
  return lv_roster_new (&roster);
}

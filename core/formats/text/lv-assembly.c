#include "core/formats/text/lv-assembly.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/text/lv-phrase.h"
#include "core/formats/text/lv-pieces.h"

#include <string.h>

#define PASSAGE_LETTERS 500

typedef struct
{
  char *value;
  guint line;
} Field;

struct LvAssembly
{
  const LvImportContext *context;
  LvReading *reading;

  GArray *fields[LV_N_KEYWORDS]; /* Field: each value that was given */
  LvLexicon *lexicon;
  char *army;
  char *pack;
  char *fingerprint;

  GPtrArray *heads; /* LvDivision, without units */
  GPtrArray *units; /* for each head, a GPtrArray of LvUnit */
  LvHeadcount tally;

  GString *passage; /* what is being passed over */
  guint passage_first;
  guint passage_last;
  guint passage_next; /* the index of the line that would carry it on */
};

static void
field_clear (gpointer data)
{
  g_free (((Field *) data)->value);
}

LvAssembly *
lv_assembly_new (const LvImportContext *context, LvReading *reading)
{
  LvAssembly *self = g_new0 (LvAssembly, 1);

  self->context = context;
  self->reading = reading;
  for (LvKeyword field = 0; field < LV_N_KEYWORDS; field++)
    {
      self->fields[field] = g_array_new (FALSE, FALSE, sizeof (Field));
      g_array_set_clear_func (self->fields[field], field_clear);
    }
  self->heads = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_division_unref);
  self->units = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  self->passage = g_string_new (NULL);
  return self;
}

void
lv_assembly_free (LvAssembly *self)
{
  for (LvKeyword field = 0; field < LV_N_KEYWORDS; field++)
    g_array_unref (self->fields[field]);
  g_clear_pointer (&self->lexicon, lv_lexicon_free);
  g_free (self->army);
  g_free (self->pack);
  g_free (self->fingerprint);
  g_ptr_array_unref (self->heads);
  g_ptr_array_unref (self->units);
  g_string_free (self->passage, TRUE);
  g_free (self);
}

void
lv_assembly_set_field (LvAssembly *self, LvKeyword field, const char *value, guint line)
{
  g_autofree char *clean = lv_text_clean_line (value);
  Field given;

  if (clean == NULL)
    return;
  given = (Field){ g_strdup (value), line };
  g_array_append_val (self->fields[field], given);
}

static const Field *
get_field (const LvAssembly *self, LvKeyword field, guint index)
{
  return index < self->fields[field]->len ? &g_array_index (self->fields[field], Field, index)
                                          : NULL;
}

static const char *
get_value (const LvAssembly *self, LvKeyword field)
{
  return lv_assembly_has_field (self, field) ? get_field (self, field, 0)->value : NULL;
}

gboolean
lv_assembly_has_field (const LvAssembly *self, LvKeyword field)
{
  return self->fields[field]->len > 0;
}

static gboolean
check_format (const LvAssembly *self, GError **error)
{
  const Field *field;

  for (guint i = 0; (field = get_field (self, LV_KEYWORD_FORMAT, i)) != NULL; i++)
    {
      g_auto (GStrv) words = lv_key_split (field->value);
      int version;

      if (g_strv_length (words) >= 2 && g_str_equal (words[0], "livret")
          && lv_text_to_int (words[1], LV_LIST_TEXT_FORMAT + 1, G_MAXINT, &version))
        return lv_fail (
            error, LV_ERROR_NEWER_FORMAT, field->line,
            _ ("This list is in format %d, from a newer Livret. Update Livret to read it."),
            version);
    }
  return TRUE;
}

static gboolean
check_one_list (const LvAssembly *self, GError **error)
{
  static const LvKeyword single[] = { LV_KEYWORD_LIST, LV_KEYWORD_PLAYER, LV_KEYWORD_GAME,
                                      LV_KEYWORD_PACK, LV_KEYWORD_LIMIT,  LV_KEYWORD_COMMANDER };
  const Field *field = get_field (self, LV_KEYWORD_ARMY, 1);

  if (field != NULL)
    return lv_fail (error, LV_ERROR_INVALID, field->line,
                    _ ("There are two lists here: one army is given on line %u and another on line "
                       "%u. Send each list by itself."),
                    get_field (self, LV_KEYWORD_ARMY, 0)->line, field->line);

  for (guint i = 0; i < G_N_ELEMENTS (single); i++)
    {
      const Field *first = get_field (self, single[i], 0);
      g_autofree char *first_key = first ? lv_key_new (first->value) : NULL;

      for (guint j = 1; (field = get_field (self, single[i], j)) != NULL; j++)
        {
          g_autofree char *key = lv_key_new (field->value);

          if (!g_str_equal (key, first_key))
            return lv_fail (error, LV_ERROR_INVALID, field->line,
                            _ ("“%s” is given on line %u and again on line %u. If there are two "
                               "lists here, send each by itself."),
                            lv_keyword_get_label (single[i]), first->line, field->line);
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

/* "club-2027 [1f0c9e]" */
static void
read_pack_field (LvAssembly *self)
{
  const char *value = get_value (self, LV_KEYWORD_PACK);
  g_autoptr (LvPieces) pieces = lv_pieces_new (value ? value : "");

  for (guint i = 0; i < pieces->pieces->len; i++)
    {
      const LvPiece *piece = lv_pieces_get (pieces, i);

      if (piece->in_square && self->fingerprint == NULL)
        self->fingerprint = g_strdup (piece->text);
      else if (i == 0)
        self->pack = g_strdup (piece->text);
    }
}

static LvPack *
dup_named_pack (const LvAssembly *self, GError **error)
{
  g_autofree char *lower = g_utf8_strdown (self->pack, -1);
  LvPack *pack = lv_pack_store_dup (self->context->packs, self->pack, NULL);

  return pack ? pack : lv_pack_store_dup (self->context->packs, lower, error);
}

/* The pack whose names the list uses. That is the context's, unless the list says that it is for
 * another game: it is then read in its own terms, so that it can be judged to be the wrong game. */
static LvPack *
dup_pack (const LvAssembly *self, GError **error)
{
  const LvPack *given = self->context->pack;
  const Field *game = get_field (self, LV_KEYWORD_GAME, 0);
  g_autoptr (GPtrArray) packs = NULL;
  g_autofree char *shown = NULL;

  if (given != NULL && (game == NULL || names_game (game->value, given)))
    return lv_pack_ref (given);
  if (self->pack != NULL && given == NULL)
    return dup_named_pack (self, error);

  packs = lv_pack_store_list (self->context->packs);
  for (guint i = 0; i < packs->len; i++)
    {
      const LvPack *pack = packs->pdata[i];

      if (game == NULL || names_game (game->value, pack))
        return lv_pack_ref (given != NULL && g_str_equal (given->game, pack->game) ? given : pack);
    }
  shown = lv_excerpt_new (game ? game->value : NULL, LV_EXCERPT_LETTERS);
  lv_fail (error, LV_ERROR_PACK_MISSING, game ? game->line : 0,
           _ ("This list is for the game “%s”, whose rule pack is not installed."), shown);
  return NULL;
}

const LvLexicon *
lv_assembly_choose_pack (LvAssembly *self, GError **error)
{
  g_autoptr (LvPack) pack = NULL;

  if (!check_format (self, error) || !check_one_list (self, error))
    return NULL;
  read_pack_field (self);
  if ((pack = dup_pack (self, error)) != NULL)
    self->lexicon = lv_lexicon_new (pack);
  return self->lexicon;
}

gboolean
lv_assembly_choose_army (LvAssembly *self, const LvArmy **army, GError **error)
{
  const LvPack *pack = lv_lexicon_get_pack (self->lexicon);
  const Field *field = get_field (self, LV_KEYWORD_ARMY, 0);
  g_autoptr (LvPieces) pieces = lv_pieces_new (field ? field->value : "");
  const LvPiece *first = pieces->pieces->len > 0 ? lv_pieces_get (pieces, 0) : NULL;
  g_autofree char *choices = NULL;
  g_autofree char *shown = NULL;

  if (first != NULL && first->kind == LV_PIECE_ID && !lv_text_is_blank (first->text))
    {
      self->army = lv_text_clean_line (first->text);
      *army = lv_entries_find (pack->armies, self->army);
      return TRUE;
    }
  if (field != NULL)
    *army = lv_lexicon_find_army (self->lexicon, field->value);
  else
    *army = pack->armies->len == 1 ? pack->armies->pdata[0] : NULL;
  if (*army == NULL && first != NULL)
    *army = lv_lexicon_find_army (self->lexicon, first->text);
  if (*army != NULL)
    {
      self->army = g_strdup ((*army)->entry.id);
      return TRUE;
    }

  choices = lv_entries_dup_choices (pack, pack->armies);
  if (field == NULL)
    return lv_fail (error, LV_ERROR_INVALID, 0,
                    _ ("The list does not say which army it is. Add “%s:” and then %s."),
                    lv_keyword_get_label (LV_KEYWORD_ARMY), choices);
  shown = lv_excerpt_new (field->value, LV_EXCERPT_LETTERS);
  return lv_fail (error, LV_ERROR_INVALID, field->line,
                  _ ("“%s” is not an army of this game. Write %s."), shown, choices);
}

gboolean
lv_assembly_add_division (LvAssembly *self, const LvDivision *head, GError **error)
{
  g_autofree char *id = g_strdup_printf ("d%u", self->heads->len + 1);
  LvDivision draft = *head;

  if (!lv_headcount_add_division (&self->tally, head->line, error))
    return FALSE;
  draft.id = id;
  g_ptr_array_add (self->heads, lv_division_new (&draft));
  g_ptr_array_add (self->units, g_ptr_array_new_with_free_func ((GDestroyNotify) lv_unit_unref));
  return TRUE;
}

guint
lv_assembly_count_divisions (const LvAssembly *self)
{
  return self->heads->len;
}

static gboolean
fail_no_division (guint line, GError **error)
{
  return lv_fail (error, LV_ERROR_INVALID, line,
                  _ ("This belongs to no Division. Give the type of its Division above it."));
}

gboolean
lv_assembly_set_general (LvAssembly *self, guint division, const char *name, guint line,
                         GError **error)
{
  LvDivision *head;
  LvDivision draft;

  if (division >= self->heads->len)
    return fail_no_division (line, error);
  head = self->heads->pdata[division];
  if (name == NULL || *name == '\0' || g_strcmp0 (head->general, name) == 0)
    return TRUE;
  if (head->general != NULL)
    return lv_fail (error, LV_ERROR_INVALID, line,
                    _ ("The Division on line %u has a General already. If another Division begins "
                       "here, give its type first."),
                    head->line);

  draft = *head;
  draft.general = name;
  self->heads->pdata[division] = lv_division_new (&draft);
  lv_division_unref (head);
  return TRUE;
}

gboolean
lv_assembly_add_units (LvAssembly *self, guint division, const LvUnit *unit, guint count,
                       GError **error)
{
  if (division >= self->heads->len)
    return fail_no_division (unit->line, error);
  if (!lv_headcount_add_units (&self->tally, unit, count, error))
    return FALSE;
  for (guint i = 0; i < count; i++)
    g_ptr_array_add (self->units->pdata[division], lv_unit_new (unit));
  return TRUE;
}

static void
end_passage (LvAssembly *self)
{
  g_autofree char *shown = NULL;

  if (self->passage->len == 0)
    return;
  shown = lv_excerpt_new (self->passage->str, PASSAGE_LETTERS);
  lv_reading_remark (
      self->reading, LV_TAG_PASSED_OVER, self->passage_first,
      self->passage_first == self->passage_last
          ? g_strdup_printf (_ ("Line %u was passed over: “%s”"), self->passage_first, shown)
          : g_strdup_printf (_ ("Lines %u to %u were passed over: “%s”"), self->passage_first,
                             self->passage_last, shown));
  g_string_truncate (self->passage, 0);
}

void
lv_assembly_pass_over (LvAssembly *self, const char *text, guint line, guint index)
{
  if (index != self->passage_next || self->passage->len + strlen (text) > PASSAGE_LETTERS)
    end_passage (self);
  if (self->passage->len == 0)
    self->passage_first = line;
  else
    g_string_append (self->passage, " / ");
  g_string_append (self->passage, text);
  self->passage_last = line;
  self->passage_next = index + 1;
}

/* Reads "1000", "1,500 points" or "985 / 1000", and returns how many numbers there are; 0 if there
 * is anything else. */
static guint
read_figures (const char *text, int figures[2])
{
  g_autoptr (GRegex) regex =
      g_regex_new ("^[*_\\s]*(\\d{1,3}(?:[,.'’\\s]\\d{3})+|\\d+)(?:[.,]00?)?\\s*(?:\\pL+\\.?\\s*)?"
                   "(?:(?:/"
                   "|of|sur|von)\\s*(\\d{1,3}(?:[,.'’\\s]\\d{3})+|\\d+)\\s*(?:\\pL+\\.?)?)?[*_.\\s]"
                   "*(?:[(\\[]\\D*)?$",
                   G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  guint n = 0;

  if (strlen (text) > LV_EXCERPT_LETTERS || !g_regex_match (regex, text, 0, &match))
    return 0;
  for (; (int) n + 1 < g_match_info_get_match_count (match); n++)
    {
      g_autofree char *figure = g_match_info_fetch (match, n + 1);
      gint64 value = 0;

      for (const char *p = figure; *p != '\0' && value <= G_MAXINT; p++)
        value = g_ascii_isdigit (*p) ? value * 10 + g_ascii_digit_value (*p) : value;
      figures[n] = MIN (value, G_MAXINT);
    }
  return n;
}

/* "Points: 1000" is the size of the game unless a limit is given too; then it is the total. */
static gboolean
read_limit_and_total (LvAssembly *self, int *limit, GError **error)
{
  const Field *source = get_field (self, LV_KEYWORD_LIMIT, 0);
  const Field *points = get_field (self, LV_KEYWORD_POINTS, 0);
  const Field *total = get_field (self, LV_KEYWORD_TOTAL, self->fields[LV_KEYWORD_TOTAL]->len - 1);
  g_autofree char *shown = NULL;
  int figures[2];
  guint n;

  if (total == NULL && points != NULL
      && (source != NULL || read_figures (points->value, figures) == 2))
    total = points;
  if (total != NULL && (n = read_figures (total->value, figures)) > 0)
    {
      lv_reading_claim_total (self->reading, figures[0], total->line);
      if (source == NULL && n == 2)
        source = total;
    }
  else if (total != NULL)
    lv_assembly_pass_over (self, total->value, total->line, 0);

  if (source == NULL && (source = points) == NULL)
    return TRUE;
  n = read_figures (source->value, figures);
  *limit = n > 0 ? figures[n - 1] : 0;
  if (*limit >= 1 && *limit <= LV_MAX_LIMIT)
    return TRUE;
  shown = lv_excerpt_new (source->value, LV_EXCERPT_LETTERS);
  return lv_fail (error, LV_ERROR_INVALID, source->line,
                  _ ("“%s” is not a points limit. Write a whole number from 1 to %d."), shown,
                  LV_MAX_LIMIT);
}

static GPtrArray *
read_plans (const LvAssembly *self, GError **error)
{
  g_autoptr (GPtrArray) plans = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_plan_unref);
  g_autoptr (GHashTable) battles = g_hash_table_new (g_str_hash, g_str_equal);
  const Field *field;

  for (guint i = 0; (field = get_field (self, LV_KEYWORD_RESERVE, i)) != NULL; i++)
    {
      LvPlan *plan = lv_phrase_read_plan (self->lexicon, (LvDivision *const *) self->heads->pdata,
                                          self->heads->len, field->value, field->line);
      g_autofree char *shown = lv_excerpt_new (field->value, LV_EXCERPT_LETTERS);

      if (plan == NULL)
        {
          lv_fail (error, LV_ERROR_INVALID, field->line,
                   _ ("“%s” cannot be read as a reserve plan. Give the type of battle, and then "
                      "the number of each Division that is held back."),
                   shown);
          return NULL;
        }
      g_ptr_array_add (plans, plan);
      if (!g_hash_table_add (battles, (gpointer) plan->battle))
        {
          lv_fail (error, LV_ERROR_INVALID, field->line,
                   _ ("“%s” is a second plan for the same type of battle."), shown);
          return NULL;
        }
    }
  return g_steal_pointer (&plans);
}

static char *
dup_notes (const LvAssembly *self)
{
  GString *notes = g_string_new (NULL);
  const Field *field;

  for (guint i = 0; (field = get_field (self, LV_KEYWORD_NOTES, i)) != NULL; i++)
    g_string_append (i > 0 ? g_string_append_c (notes, '\n') : notes, field->value);
  return g_string_free (notes, FALSE);
}

static GPtrArray *
dup_divisions (const LvAssembly *self)
{
  GPtrArray *divisions = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_division_unref);

  for (guint i = 0; i < self->heads->len; i++)
    {
      const GPtrArray *units = self->units->pdata[i];
      LvDivision draft = *(LvDivision *) self->heads->pdata[i];

      draft.units = (LvUnit *const *) units->pdata;
      draft.n_units = units->len;
      g_ptr_array_add (divisions, lv_division_new (&draft));
    }
  return divisions;
}

/* Records the pack that the list names, which need not be the one that it was read with. */
static void
name_pack (const LvAssembly *self, LvRoster *draft)
{
  const LvPack *pack = lv_lexicon_get_pack (self->lexicon);
  const char *id =
      self->pack == NULL || g_ascii_strcasecmp (self->pack, pack->id) == 0 ? pack->id : self->pack;
  gboolean is_same =
      self->fingerprint != NULL && g_ascii_strcasecmp (self->fingerprint, pack->fingerprint) == 0;

  draft->game = pack->game;
  draft->pack = self->pack == NULL && (self->context->pack != NULL || g_str_equal (id, pack->game))
                    ? NULL
                    : id;
  draft->pack_fingerprint = is_same ? pack->fingerprint : self->fingerprint;
  draft->pack_version = is_same ? pack->version : NULL;
}

gboolean
lv_assembly_finish (LvAssembly *self, GError **error)
{
  g_autoptr (GPtrArray) divisions = dup_divisions (self);
  g_autoptr (GPtrArray) plans = read_plans (self, error);
  g_autofree char *notes = dup_notes (self);
  gboolean has_player = lv_assembly_has_field (self, LV_KEYWORD_PLAYER);
  gboolean has_title = lv_assembly_has_field (self, LV_KEYWORD_LIST);
  LvRoster draft = { .army = self->army,
                     .name = get_value (self, has_player && !has_title ? LV_KEYWORD_NAME
                                                                       : LV_KEYWORD_LIST),
                     .player = get_value (self, has_player ? LV_KEYWORD_PLAYER : LV_KEYWORD_NAME),
                     .commander = get_value (self, LV_KEYWORD_COMMANDER),
                     .notes = notes,
                     .divisions = (LvDivision *const *) divisions->pdata,
                     .n_divisions = divisions->len };

  if (plans == NULL || !read_limit_and_total (self, &draft.limit, error))
    return FALSE;
  end_passage (self);
  name_pack (self, &draft);
  draft.plans = (LvPlan *const *) plans->pdata;
  draft.n_plans = plans->len;
  self->reading->roster = lv_roster_new (&draft);
  return TRUE;
}

#include "core/formats/rulebook/lv-rulebook-private.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/text/lv-option.h"
#include "core/packs/lv-division-types.h"

/* The unit types and grades of one slot. */

#define MAX_ALTERNATIVES 8
#define KEY_ANY "*"

/* "Foot" in "Foot or Heavy Artillery". */
typedef struct
{
  LvTroops troops;
  const LvToken *first; /* of the words for its type */
  const LvToken *last;
  guint32 grades; /* that stand before those; a bit for each of the pack's */
} Alternative;

typedef struct
{
  LvRulebookReader *reader;
  const LvPack *pack;
  Alternative alternatives[MAX_ALTERNATIVES];
  guint n_alternatives;
  guint32 grades;
  gboolean any_grade;
  gboolean has_numbers; /* besides the prices of upgrades */
  gboolean has_extras;  /* sizes or upgrades */
  gboolean prices_upgrade;
  const LvToken *odd;
} Wording;

const char *
lv_token_get_stated_grade (const LvToken *token)
{
  const LvWord *word = token->meaning.word;

  if (token->meaning.ids[LV_NAME_GRADE] != NULL)
    return token->meaning.ids[LV_NAME_GRADE];
  return word != NULL && word->types == NULL && word->grades != NULL && word->grades[1] == NULL
             ? word->grades[0]
             : NULL;
}

static guint32
get_grade_bit (const LvPack *pack, const char *id)
{
  guint index;

  return id != NULL && g_ptr_array_find (pack->grades, lv_entries_find (pack->grades, id), &index)
                 && index < LV_MAX_PACK_GRADES
             ? 1U << index
             : 0;
}

/* The grades that token @index stands for, with what its neighbours add: "Raw to Veteran",
 * "Regular or better". Moves @index past those. */
static guint32
read_grades (const LvPack *pack, const GArray *tokens, guint *index)
{
  const LvToken *token = lv_tokens_at (tokens, *index);
  const LvToken *next = *index + 1 < tokens->len ? token + 1 : NULL;
  const LvToken *further = *index + 2 < tokens->len ? token + 2 : NULL;
  guint32 bit = get_grade_bit (pack, lv_token_get_stated_grade (token));
  guint32 last = further != NULL ? get_grade_bit (pack, lv_token_get_stated_grade (further)) : 0;

  if (bit == 0 || next == NULL)
    return bit;

  if (lv_token_is_mark (next, "+") && next->start == token->end)
    {
      *index += 1;
      return ~(bit - 1);
    }

  if (further != NULL && SAYS (further, "better", "above", "higher", "mieux", "besser"))
    last = 1U << LV_MAX_PACK_GRADES;
  else if (further != NULL && SAYS (further, "worse", "below", "lower", "moins", "schlechter"))
    last = 1;
  else if (last == 0 || !SAYS (next, "to", "a", "bis"))
    return bit;

  *index += 2;
  return (2 * MAX (bit, last) - 1) & ~(MIN (bit, last) - 1);
}

static gboolean
parts_alternatives (const LvToken *token)
{
  return lv_token_is_mark (token, ",/&") || lv_token_has_cue (token, LV_CUES (AND))
         || SAYS (token, "or", "ou", "oder");
}

static gboolean
is_harmless (const LvToken *token)
{
  return token->kind == LV_TOKEN_MARK || token->kind == LV_TOKEN_TIMES
         || token->kind == LV_TOKEN_QUOTATION || lv_token_get_army (token) != NULL
         || lv_token_has_cue (token, LV_CUES (FILLER) | LV_CUES (OF) | LV_CUES (OF_THE)
                                         | LV_CUES (ARTICLE) | LV_CUES (UNIT) | LV_CUES (POINTS)
                                         | LV_CUES (WITH) | LV_CUES (ALL) | LV_CUES (VERB))
         || SAYS (token, "each", "may", "can", "have", "take", "either", "optional");
}

static void
read_words (Wording *self, const GArray *tokens)
{
  Alternative *current = self->alternatives;
  const LvToken *upgrade_price = NULL;

  for (guint i = 0; i < tokens->len; i++)
    {
      const LvToken *token = lv_tokens_at (tokens, i);
      guint32 grades = read_grades (self->pack, tokens, &i);
      gboolean is_extra =
          token->meaning.ids[LV_NAME_SIZE] != NULL
          || (token->meaning.ids[LV_NAME_UPGRADE] != NULL && self->alternatives->first != NULL);

      self->grades |= grades;
      if (grades != 0)
        current->grades |= current->first == NULL ? grades : 0;
      else if (is_extra)
        {
          self->has_extras = TRUE;
          upgrade_price = self->pack->has_points ? lv_tokens_find_upgrade_price (tokens, i) : NULL;
          self->prices_upgrade |= upgrade_price != NULL;
        }
      else if (lv_token_describes_unit (token) && !lv_token_has_cue (token, LV_CUES (UNIT)))
        {
          lv_troops_add_word (&current->troops, token);
          current->first = current->first != NULL ? current->first : token;
          current->last = token;
        }
      else if (token->kind == LV_TOKEN_NUMBER)
        self->has_numbers |= token != upgrade_price;
      else if (SAYS (token, "any", "tout", "toute", "beliebig", "beliebige"))
        self->any_grade = TRUE;
      else if (!parts_alternatives (token) && !is_harmless (token))
        self->odd = self->odd != NULL ? self->odd : token;
      else if (parts_alternatives (token) && lv_troops_has_type (&current->troops)
               && current < self->alternatives + MAX_ALTERNATIVES - 1)
        current++;
    }

  self->n_alternatives = current - self->alternatives + lv_troops_has_type (&current->troops);
}

static gboolean
is_bare_qualifier (const Alternative *self)
{
  return self->first == self->last && !lv_troops_has_type_name (&self->troops)
         && lv_token_has_role (self->first, LV_WORD_QUALIFIER);
}

static const char *
find_in_arm (const LvPack *pack, GStrv types, const char *other)
{
  for (GStrv type = types; type != NULL && *type != NULL; type++)
    if (lv_types_share_arm (pack, *type, other))
      return g_str_equal (*type, other) ? NULL : *type;

  return NULL;
}

/* The type that "Light" has from the other words of "Light or Heavy Cavalry"; or NULL. */
static const char *
complete (const Wording *self, const Alternative *alternative)
{
  const char *found = NULL;

  for (guint i = 0; i < self->n_alternatives && found == NULL && is_bare_qualifier (alternative);
       i++)
    {
      g_autoptr (GPtrArray) others = lv_troops_list_types (&self->alternatives[i].troops);
      const LvWord *word = alternative->first->meaning.word;

      if (is_bare_qualifier (&self->alternatives[i]) || others->len != 1)
        continue;
      found = find_in_arm (self->pack, word->types, others->pdata[0]);
      if (found == NULL)
        found = find_in_arm (self->pack, word->also, others->pdata[0]);
    }

  return found;
}

/* The key is the ids with spaces between, as in a slot's file form. */
static void
offer_types (LvQuestion *question, const LvPack *pack, const char *const *ids, guint n)
{
  g_autofree const char **names = g_new0 (const char *, n + 1);
  GString *key = g_string_new (NULL);

  for (guint i = 0; i < n; i++)
    {
      names[i] = lv_pack_get_entry_name (pack, pack->types, ids[i]);
      g_string_append_printf (key, "%s%s", i > 0 ? " " : "", ids[i]);
    }

  lv_question_add_choice (question, g_string_free (key, FALSE), lv_text_join_or (names));
}

static void
offer_each_type (LvQuestion *question, const LvPack *pack)
{
  for (guint i = 0; i < pack->types->len; i++)
    offer_types (question, pack,
                 (const char *const *) &((const LvEntry *) pack->types->pdata[i])->id, 1);
  lv_question_add_choice (question, g_strdup (LV_KEY_LEAVE_OUT), g_strdup (_ ("Leave it out")));
}

static const char *
choose_types (const Wording *self, const Alternative *alternative)
{
  g_autoptr (GPtrArray) usual = lv_troops_list_types (&alternative->troops);
  g_autoptr (GPtrArray) permitted = g_ptr_array_new ();
  g_autofree char *words =
      g_strndup (alternative->first->start, alternative->last->end - alternative->first->start);
  const char *completed = complete (self, alternative);
  LvQuestion *question;

  if (completed != NULL || (usual->len == 1 && lv_troops_has_type_name (&alternative->troops)))
    return completed != NULL ? completed : usual->pdata[0];

  for (guint i = 0; usual->len > 0 && i < self->pack->types->len; i++)
    {
      char *id = ((const LvEntry *) self->pack->types->pdata[i])->id;

      if (lv_troops_permit (&alternative->troops, id)
          && (g_str_equal (id, usual->pdata[0])
              || lv_types_share_arm (self->pack, id, usual->pdata[0])))
        g_ptr_array_add (permitted, id);
    }

  if (usual->len == 1)
    question = lv_rulebook_question_new (
        self->reader, "type", words, _ ("“%s” is read as %s."), words,
        lv_pack_get_entry_name (self->pack, self->pack->types, usual->pdata[0]));
  else
    question = lv_rulebook_question_new (self->reader, "type", words,
                                         _ ("Which unit types does “%s” mean?"), words);

  if (usual->len > 0)
    offer_types (question, self->pack, (const char *const *) usual->pdata, usual->len);
  if (permitted->len > 0)
    offer_types (question, self->pack, (const char *const *) permitted->pdata, permitted->len);
  offer_each_type (question, self->pack);
  return (usual->len == 1 ? lv_rulebook_assume : lv_rulebook_ask) (self->reader, question);
}

/* The ids, with spaces between; NULL if the slot is left out. */
static char *
dup_types (const Wording *self)
{
  const char *rest = self->reader->passage->rest;
  g_autoptr (GString) types = g_string_new (NULL);

  for (guint i = 0; i < self->n_alternatives; i++)
    {
      const char *chosen = choose_types (self, &self->alternatives[i]);

      if (!g_str_equal (chosen, LV_KEY_LEAVE_OUT))
        g_string_append_printf (types, "%s ", chosen);
    }

  if (self->n_alternatives == 0)
    {
      LvQuestion *question = lv_rulebook_question_new (
          self->reader, "type", rest, _ ("Which unit types does “%s” mean?"), rest);

      lv_question_add_choice (question, g_strdup (LV_KEY_LEAVE_OUT), g_strdup (_ ("Leave it out")));
      offer_each_type (question, self->pack);
      g_string_assign (types, lv_rulebook_ask (self->reader, question));
    }

  return types->len > 0 && !g_str_equal (types->str, LV_KEY_LEAVE_OUT) ? g_strdup (types->str)
                                                                       : NULL;
}

/* Those of @entries whose ids are among the words of @ids, or whose bits are set; NULL for none. */
static GStrv
dup_ids (const GPtrArray *entries, const char *ids, guint32 bits)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) words = g_strsplit (ids, " ", -1);
  g_auto (GStrv) found = NULL;

  for (guint i = 0; i < entries->len; i++)
    if (lv_strv_has (words, ((const LvEntry *) entries->pdata[i])->id)
        || (i < LV_MAX_PACK_GRADES && (bits >> i & 1)))
      g_strv_builder_add (builder, ((const LvEntry *) entries->pdata[i])->id);

  found = g_strv_builder_end (builder);
  return found[0] != NULL ? g_steal_pointer (&found) : NULL;
}

static void
offer_grades (LvQuestion *question, const LvPack *pack, GStrv ids)
{
  g_autofree const char **names = g_new0 (const char *, g_strv_length (ids) + 1);

  for (guint i = 0; ids[i] != NULL; i++)
    names[i] = lv_pack_get_entry_name (pack, pack->grades, ids[i]);
  lv_question_add_choice (question, g_strjoinv (" ", ids), lv_text_join_or (names));
}

static GStrv
get_implied_grades (const Wording *self)
{
  return self->n_alternatives == 1 ? lv_troops_get_usual_grades (&self->alternatives->troops)
                                   : NULL;
}

static GStrv
dup_grades (const Wording *self)
{
  const char *rest = self->reader->passage->rest;
  GStrv implied = get_implied_grades (self);
  LvQuestion *question;

  if (self->grades != 0 || self->any_grade)
    return dup_ids (self->pack->grades, "", self->grades);

  if (implied != NULL)
    {
      question = lv_rulebook_question_new (
          self->reader, "grades", rest,
          _ ("“%s” is given the grades that such troops usually have."), rest);
      offer_grades (question, self->pack, implied);
    }
  else
    question = lv_rulebook_question_new (self->reader, "grades", "", "%s",
                                         _ ("A slot that names no grade is open to every grade."));

  lv_question_add_choice (question, g_strdup (KEY_ANY), g_strdup (_ ("Any grade")));
  for (guint i = 0; i < self->pack->grades->len; i++)
    offer_grades (question, self->pack,
                  (char *[]){ ((const LvEntry *) self->pack->grades->pdata[i])->id, NULL });
  return dup_ids (self->pack->grades, lv_rulebook_assume (self->reader, question), 0);
}

/* "Veteran Line or Regular Light Infantry" is more than one slot can say. */
static gboolean
has_grades_by_type (const Wording *self)
{
  for (guint i = 1; i < self->n_alternatives; i++)
    if (self->alternatives[i].grades != 0 && self->alternatives[i].grades != self->grades)
      return TRUE;

  return FALSE;
}

/* Whether to keep a slot that may not be all that its line says. */
static gboolean
confirm (const Wording *self, const char *sentence, gboolean in_doubt)
{
  LvRulebookReader *reader = self->reader;
  const char *text = lv_text_skip_space (reader->passage->text);
  LvQuestion *question;

  if (!in_doubt && !self->has_extras)
    return TRUE;

  question = lv_rulebook_question_new (
      reader, "slot", text,
      in_doubt ? _ ("Livret can check only a part of “%s”. Keep that part, marked as provisional?")
               : _ ("A slot does not limit sizes or upgrades, so those in “%s” are passed over."),
      text);
  lv_question_add_choice (question, g_strdup ("slot"), g_strdup (sentence));
  lv_question_add_choice (question, g_strdup (LV_KEY_LEAVE_OUT), g_strdup (_ ("Leave it out")));
  return !g_str_equal ((in_doubt ? lv_rulebook_ask : lv_rulebook_assume) (reader, question),
                       LV_KEY_LEAVE_OUT);
}

/* It may change the slot. In an army book it marks one of our guesses. */
static gboolean
has_footnote (const LvPassage *passage)
{
  return g_regex_match_simple ("[*†‡]$", passage->text, 0, 0);
}

static gboolean
has_price (const GArray *tokens)
{
  gboolean is_marked = FALSE, is_small = FALSE;

  for (guint i = 0; i < tokens->len; i++)
    {
      const LvToken *token = lv_tokens_at (tokens, i);

      is_marked |= lv_token_has_cue (token, LV_CUES (POINTS)) || lv_token_is_mark (token, "@");
      is_small |= token->kind == LV_TOKEN_NUMBER && token->value <= LV_MOST_LIKELY_COUNT;
    }

  return is_marked || !is_small;
}

void
lv_rulebook_read_slot (LvRulebookReader *reader, const GArray *tokens)
{
  const LvPassage *passage = reader->passage;
  Wording self = { reader, reader->pack };
  g_autofree char *types = NULL;

  if (passage->min > passage->max || passage->max == 0)
    {
      lv_rulebook_refuse (reader, _ ("Write the least and then the most, as in “2-4”."));
      return;
    }

  read_words (&self, tokens);
  if ((types = dup_types (&self)) == NULL)
    return;

  LvSlot *slot = lv_record_new (&lv_slot_record);

  slot->min = passage->min;
  slot->max = passage->max;
  slot->types = dup_ids (self.pack->types, types, 0);
  slot->grades = dup_grades (&self);

  g_autofree char *sentence = lv_slot_dup_sentence (slot, self.pack);
  guint place = reader->book->rows->len;
  gboolean in_doubt = (self.odd != NULL && self.n_alternatives > 0) || has_grades_by_type (&self)
                      || has_footnote (passage);

  if (self.has_numbers && !in_doubt)
    in_doubt = self.has_extras || slot->types == NULL || slot->types[1] != NULL
               || !has_price (tokens)
               || !lv_rulebook_price_type (reader, tokens, slot->types[0], NULL,
                                           get_implied_grades (&self));

  if (!confirm (&self, sentence, in_doubt))
    {
      lv_record_free (&lv_slot_record, slot);
      return;
    }

  slot->standing = slot->grades_standing = in_doubt ? LV_STANDING_PROVISIONAL : LV_STANDING_USER;
  if (self.prices_upgrade)
    lv_rulebook_price_upgrades (reader, tokens);

  /* Its row goes before those of its prices. */
  lv_rulebook_add_row (reader, LV_RULEBOOK_SLOT, g_steal_pointer (&sentence), NULL);
  g_ptr_array_insert (reader->book->rows, (int) place,
                      g_ptr_array_steal_index (reader->book->rows, reader->book->rows->len - 1));
  g_ptr_array_add (reader->slots, slot);
}

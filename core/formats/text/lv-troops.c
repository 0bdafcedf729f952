#include "core/formats/text/lv-troops.h"

#include "core/engine/base/lv-text.h"

static void
set_odd (LvTroops *self, const LvToken *token)
{
  if (self->odd == NULL)
    self->odd = token;
}

static void
state (LvTroops *self, const char **slot, const char *id, const LvToken *cause)
{
  if (id != NULL && *slot != NULL && !g_str_equal (id, *slot))
    set_odd (self, cause);
  else if (id != NULL)
    *slot = id;
}

void
lv_troops_add_upgrade (LvTroops *self, const char *upgrade)
{
  if (self->n_upgrades < LV_MAX_UPGRADES && !g_strv_contains (self->upgrades, upgrade))
    self->upgrades[self->n_upgrades++] = upgrade;
}

void
lv_troops_add_price (LvTroops *self, int price)
{
  if (self->n_prices < LV_MAX_TROOP_PRICES && price > 0)
    self->prices[self->n_prices++] = price;
}

static void
keep_word (LvTroops *self, const LvToken *word)
{
  if (self->n_words < LV_MAX_TROOP_WORDS)
    self->words[self->n_words++] = word;
  else
    set_odd (self, word);
}

/* A word for several grades is kept too, since the slot must choose among them. */
static gboolean
bears_on_type (const LvWord *word)
{
  return word->types != NULL || word->also != NULL || word->divisions != NULL
         || word->role == LV_WORD_UNIT || word->role == LV_WORD_PART
         || (word->grades != NULL && word->grades[1] != NULL);
}

void
lv_troops_add_word (LvTroops *self, const LvToken *token)
{
  const LvMeaning *meaning = &token->meaning;
  const LvWord *word = meaning->word;
  const char *upgrade = meaning->ids[LV_NAME_UPGRADE];
  gboolean is_name = upgrade != NULL || meaning->ids[LV_NAME_TYPE] != NULL
                     || meaning->ids[LV_NAME_GRADE] != NULL || meaning->ids[LV_NAME_SIZE] != NULL;

  state (self, &self->grade, meaning->ids[LV_NAME_GRADE], token);
  state (self, &self->size, meaning->ids[LV_NAME_SIZE], token);

  /* An id is as exact as a roster file, which may give an upgrade twice. */
  if (upgrade != NULL && *token->text == '\0' && self->n_upgrades < LV_MAX_UPGRADES)
    self->upgrades[self->n_upgrades++] = upgrade;
  else if (upgrade != NULL)
    lv_troops_add_upgrade (self, upgrade);

  if (word != NULL && !is_name)
    {
      if (word->types == NULL && word->grades != NULL && word->grades[1] == NULL)
        state (self, &self->grade, word->grades[0], token);
      state (self, &self->size, word->size, token);
      for (guint i = 0; word->upgrades != NULL && word->upgrades[i] != NULL; i++)
        lv_troops_add_upgrade (self, word->upgrades[i]);
    }
  self->loose |= token->mended || (!is_name && lv_token_describes_unit (token) && word != NULL);
  if (meaning->ids[LV_NAME_TYPE] != NULL || meaning->division != NULL
      || (word != NULL && bears_on_type (word)))
    keep_word (self, token);
}

void
lv_troops_merge (LvTroops *self, const LvTroops *other, const LvToken *cause)
{
  if (other->counting != LV_UNCOUNTED && self->counting != LV_UNCOUNTED
      && other->count != self->count)
    self->other_count = other->count;
  else if (other->counting > self->counting)
    {
      self->counting = other->counting;
      self->count = other->count;
    }
  if (other->other_count != 0)
    self->other_count = other->other_count;
  if (self->figure != NULL && other->figure != NULL && self->figure->value != other->figure->value)
    set_odd (self, other->figure);
  else if (other->figure != NULL)
    self->figure = other->figure;
  for (guint i = 0; i < other->n_prices; i++)
    lv_troops_add_price (self, other->prices[i]);
  for (guint i = 0; i < other->n_words; i++)
    keep_word (self, other->words[i]);

  state (self, &self->grade, other->grade, cause);
  state (self, &self->size, other->size, cause);
  state (self, &self->without, other->without, cause);
  if (self->bases != 0 && other->bases != 0 && self->bases != other->bases)
    set_odd (self, cause);
  self->bases = MAX (self->bases, other->bases);
  if (other->stat != NULL)
    {
      self->stat = other->stat;
      self->stat_value = other->stat_value;
    }
  for (guint i = 0; i < other->n_upgrades; i++)
    if (other->n_words == 0 && !other->loose && self->n_upgrades < LV_MAX_UPGRADES
        && *cause->text == '\0')
      self->upgrades[self->n_upgrades++] = other->upgrades[i];
    else
      lv_troops_add_upgrade (self, other->upgrades[i]);
  set_odd (self, other->odd);
  self->loose |= other->loose;
}

void
lv_troops_inherit (LvTroops *self, const LvTroops *whole)
{
  if (!lv_troops_has_type (self)
      || (lv_troops_has_only (self, LV_WORD_QUALIFIER, LV_WORD_UNIT)
          && lv_troops_agree (self, whole))
      || (lv_troops_has_only (whole, LV_WORD_QUALIFIER, LV_WORD_UNIT)
          && lv_troops_agree (self, whole))
      || (lv_troops_has_type_name (whole) && lv_troops_agree (self, whole)))
    for (guint i = 0; i < whole->n_words; i++)
      keep_word (self, whole->words[i]);
  if (self->grade == NULL && self->stat == NULL)
    self->grade = whole->grade;
  if (self->size == NULL && self->bases == 0)
    {
      self->size = whole->size;
      self->bases = whole->bases;
    }
  for (guint i = 0; i < whole->n_upgrades; i++)
    lv_troops_add_upgrade (self, whole->upgrades[i]);
  self->loose = TRUE;
}

static gboolean
is_upgrade (const LvToken *token)
{
  return token->meaning.ids[LV_NAME_UPGRADE] != NULL;
}

gboolean
lv_troops_has_type (const LvTroops *self)
{
  for (guint i = 0; i < self->n_words; i++)
    if (lv_token_names_type (self->words[i]) && !is_upgrade (self->words[i]))
      return TRUE;
  return FALSE;
}

gboolean
lv_troops_has_type_name (const LvTroops *self)
{
  for (guint i = 0; i < self->n_words; i++)
    if (self->words[i]->meaning.ids[LV_NAME_TYPE] != NULL)
      return TRUE;
  return FALSE;
}

gboolean
lv_troops_has_details (const LvTroops *self)
{
  return self->grade != NULL || self->size != NULL || self->bases != 0 || self->stat != NULL
         || self->n_upgrades > 0 || self->without != NULL;
}

gboolean
lv_troops_has_role (const LvTroops *self, LvWordRole role)
{
  for (guint i = 0; i < self->n_words; i++)
    if (lv_token_has_role (self->words[i], role))
      return TRUE;
  return FALSE;
}

gboolean
lv_troops_has_only (const LvTroops *self, LvWordRole role, LvWordRole other_role)
{
  for (guint i = 0; i < self->n_words; i++)
    {
      const LvToken *word = self->words[i];

      if (lv_token_names_type (word) && !is_upgrade (word)
          && (word->meaning.ids[LV_NAME_TYPE] != NULL
              || !(lv_token_has_role (word, role) || lv_token_has_role (word, other_role))))
        return FALSE;
    }
  return TRUE;
}

static gboolean
word_permits (const LvToken *token, const char *type)
{
  const char *own = token->meaning.ids[LV_NAME_TYPE];
  const LvWord *word = token->meaning.word;

  if (own != NULL)
    return g_str_equal (own, type) || (word != NULL && lv_strv_has (word->also, type));
  return word == NULL || (word->types == NULL && word->also == NULL)
         || lv_strv_has (word->types, type) || lv_strv_has (word->also, type);
}

/* A unit may be given an upgrade that it cannot have, so an upgrade rules out a type only where
 * nothing but a word such as "battalion" names one. */
gboolean
lv_troops_permit (const LvTroops *self, const char *type)
{
  gboolean by_upgrades = lv_troops_has_only (self, LV_WORD_UNIT, LV_WORD_PART);

  for (guint i = 0; i < self->n_words; i++)
    if ((by_upgrades || !is_upgrade (self->words[i])) && !word_permits (self->words[i], type))
      return FALSE;
  return TRUE;
}

/* Of words that agree, the more exact has the say. */
typedef enum
{
  SAY_NAME,
  SAY_WORD,
  SAY_UPGRADE,
  SAY_UNIT_WORD,
  N_SAYS,
} Say;

static Say
get_say (const LvToken *token)
{
  if (token->meaning.ids[LV_NAME_TYPE] != NULL)
    return SAY_NAME;
  if (is_upgrade (token))
    return SAY_UPGRADE;
  return lv_token_has_role (token, LV_WORD_UNIT) || lv_token_has_role (token, LV_WORD_PART)
             ? SAY_UNIT_WORD
             : SAY_WORD;
}

static void
add_if_permitted (const LvTroops *self, GPtrArray *types, const char *type)
{
  if (lv_troops_permit (self, type)
      && !g_ptr_array_find_with_equal_func (types, type, g_str_equal, NULL))
    g_ptr_array_add (types, (gpointer) type);
}

GPtrArray *
lv_troops_list_types (const LvTroops *self)
{
  GPtrArray *types = g_ptr_array_new ();

  for (Say say = 0; say < N_SAYS && types->len == 0; say++)
    for (guint i = 0; i < self->n_words; i++)
      {
        const LvMeaning *meaning = &self->words[i]->meaning;

        if (get_say (self->words[i]) != say || !lv_token_names_type (self->words[i]))
          continue;
        if (say == SAY_NAME)
          add_if_permitted (self, types, meaning->ids[LV_NAME_TYPE]);
        for (guint j = 0; say != SAY_NAME && meaning->word->types[j] != NULL; j++)
          add_if_permitted (self, types, meaning->word->types[j]);
      }
  return types;
}

gboolean
lv_troops_agree (const LvTroops *a, const LvTroops *b)
{
  LvTroops both = *a;
  g_autoptr (GPtrArray) types = NULL;

  for (guint i = 0; i < b->n_words; i++)
    keep_word (&both, b->words[i]);
  types = lv_troops_list_types (&both);
  return types->len > 0 || !lv_troops_has_type (&both);
}

GStrv
lv_troops_get_usual_grades (const LvTroops *self)
{
  GStrv fewest = NULL;

  for (guint i = 0; i < self->n_words; i++)
    {
      const LvWord *word = self->words[i]->meaning.word;

      if (word != NULL && word->grades != NULL
          && (fewest == NULL || g_strv_length (word->grades) < g_strv_length (fewest)))
        fewest = word->grades;
    }
  return fewest;
}

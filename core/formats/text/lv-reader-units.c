#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-pack-fields.h"
#include "core/engine/rules/lv-prices.h"
#include "core/formats/text/lv-keywords.h"
#include "core/formats/text/lv-reader.h"

/* The question that each mention raises, with its choices. */

#define MAX_CHOICES 40

/* Ways to resolve the doubts, of which just one may have the player's total. With more, one would
 * by chance. */
#define MAX_COMBINATIONS 64

static char *
dup_key (const LvOption *option)
{
  g_autofree char *count = g_strdup_printf ("%d", option->count);
  g_autofree char *upgrades =
      option->upgrades[0] ? g_strjoinv (" ", (GStrv) option->upgrades) : NULL;

  return g_strjoin (" ", count, option->type, option->grade, option->size, upgrades, NULL);
}

static char *
dup_id (const LvMention *mention)
{
  g_autofree char *topic = g_strdup_printf (mention->part > 0 ? "unit%u" : "unit", mention->part);

  return lv_reader_dup_id (topic, mention->item->sentence, mention->item->first->first);
}

static gboolean
read_key (const LvReader *self, const char *key, LvOption *option)
{
  g_auto (GStrv) words = g_strsplit (key ? key : "", " ", 4 + LV_MAX_UPGRADES);
  const GPtrArray *lists[] = { self->pack->types, self->pack->grades, self->pack->sizes,
                               self->pack->upgrades };
  const char *ids[3 + LV_MAX_UPGRADES + 1] = { NULL };
  LvOption read = { 0 };

  if (g_strv_length (words) < 4 || !lv_text_to_int (words[0], 1, LV_MAX_UNITS, &read.count))
    return FALSE;
  for (guint i = 0; words[i + 1] != NULL; i++)
    {
      const LvEntry *entry = lv_entries_find (lists[MIN (i, 3)], words[i + 1]);

      if (entry == NULL)
        return FALSE;
      ids[i] = entry->id;
    }
  read.type = ids[0];
  read.grade = ids[1];
  read.size = ids[2];
  memcpy (read.upgrades, ids + 3, sizeof read.upgrades);
  *option = read;
  return TRUE;
}

typedef struct
{
  LvMention *mention;
  const LvGroup *group;
} Open;

static int
get_change (const LvReader *self, const Open *open, guint option)
{
  const GArray *options = open->mention->options;

  return (lv_option_get_price (lv_options_at (options, option), self->pack, open->group->army)
          - lv_option_get_price (lv_options_at (options, 0), self->pack, open->group->army))
         * (int) (open->group->n_copies + 1);
}

void
lv_reader_match_total (LvReader *self, int points)
{
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (Open));
  guint n_ways = 1, n_found = 0, found = 0;

  for (guint i = 0; i < self->groups->len && n_ways <= MAX_COMBINATIONS; i++)
    for (guint j = 0;
         j < ((LvGroup *) self->groups->pdata[i])->mentions->len && n_ways <= MAX_COMBINATIONS; j++)
      {
        Open entry = { ((LvGroup *) self->groups->pdata[i])->mentions->pdata[j],
                       self->groups->pdata[i] };

        if (entry.mention->doubt == LV_DOUBT_NONE)
          continue;
        n_ways *= entry.mention->options->len;
        g_array_append_val (open, entry);
      }
  for (guint way = 0; n_ways <= MAX_COMBINATIONS && way < n_ways; way++)
    {
      gint64 change = 0;

      for (guint i = 0, rest = way; i < open->len;
           rest /= g_array_index (open, Open, i++).mention->options->len)
        change += get_change (self, &g_array_index (open, Open, i),
                              rest % g_array_index (open, Open, i).mention->options->len);
      n_found += change == points;
      found = change == points ? way : found;
    }
  for (guint i = 0; n_found == 1 && i < open->len; i++)
    {
      LvMention *mention = g_array_index (open, Open, i).mention;

      mention->chosen = *lv_options_at (mention->options, found % mention->options->len);
      mention->doubt = LV_DOUBT_NONE;
      mention->troops.loose = TRUE;
      found /= mention->options->len;
    }
}

typedef struct
{
  const LvReader *reader;
  const LvGroup *group;
  const LvMention *mention;
  LvQuestion *question;
} Asker;

static GStrv
strv_of (const char *id)
{
  return g_strdupv ((char *[]){ (char *) id, NULL });
}

/* What the unknown word must mean for the mention to be @option. */
static LvWord *
find_meaning (const Asker *self, const LvOption *option)
{
  const LvOption *guess = &self->mention->chosen;
  gboolean is_type = self->mention->doubt == LV_DOUBT_TYPE;
  LvWord word = { .text = self->question->word };
  LvWord *copy;

  if (word.text == NULL
      || (!is_type && (option->count != guess->count || !g_str_equal (option->type, guess->type))))
    return NULL;
  copy = lv_record_copy (&lv_word_record, &word);
  if (is_type)
    copy->types = strv_of (option->type);
  else if (!g_str_equal (option->grade, guess->grade))
    copy->grades = strv_of (option->grade);
  else if (!g_str_equal (option->size, guess->size))
    copy->size = g_strdup (option->size);
  else if (g_strv_length ((GStrv) option->upgrades) > g_strv_length ((GStrv) guess->upgrades))
    copy->upgrades = strv_of (option->upgrades[g_strv_length ((GStrv) guess->upgrades)]);
  return copy;
}

static void
offer (const Asker *self, const LvOption *option)
{
  guint n_before = self->question->choices->len;
  LvChoice *choice = lv_question_add_choice (self->question, dup_key (option),
                                             lv_option_dup_label (option, self->reader->pack));

  if (self->question->choices->len > n_before)
    choice->meaning = find_meaning (self, option);
}

static void
offer_if_possible (const Asker *self, const LvOption *option)
{
  if (self->question->choices->len < MAX_CHOICES
      && lv_option_get_price (option, self->reader->pack, self->group->army) >= 0)
    offer (self, option);
}

/* Each type that the words permit, in its likeliest grade; those that the Division takes first. */
static void
offer_types (const Asker *self)
{
  const LvPack *pack = self->reader->pack;
  const LvTroops *troops = &self->mention->troops;
  gboolean is_open = self->mention->doubt == LV_DOUBT_TYPE;

  for (gboolean others = FALSE; others <= TRUE; others++)
    for (guint i = 0; i < pack->types->len && self->question->choices->len < MAX_CHOICES; i++)
      {
        LvOption option = self->mention->chosen;
        const char *grade =
            is_open ? troops->grade ? troops->grade : self->mention->default_grade : option.grade;

        option.type = ((const LvEntry *) pack->types->pdata[i])->id;
        if (lv_division_type_takes (self->group->type, pack, option.type, NULL) == others
            || !(is_open || lv_troops_permit (troops, option.type)))
          continue;
        if (is_open)
          option = (LvOption){ MAX (troops->count, 1), option.type,
                               .size = troops->size ? troops->size : LV_DEFAULT_SIZE };
        if (is_open)
          memcpy (option.upgrades, troops->upgrades, sizeof option.upgrades);
        for (guint j = 0, best = 0; j < pack->grades->len; j++)
          {
            const LvGrade *entry = pack->grades->pdata[j];
            LvOption trial = { 1, option.type, entry->entry.id, LV_DEFAULT_SIZE };
            guint score = lv_option_get_price (&trial, pack, self->group->army) < 0
                              ? 0
                              : 1 + entry->usual
                                    + 2
                                          * lv_division_type_takes (self->group->type, pack,
                                                                    option.type, trial.grade)
                                    + 4 * (g_strcmp0 (grade, trial.grade) == 0);

            option.grade = score > best ? trial.grade : option.grade;
            best = MAX (best, score);
          }
        if (option.grade != NULL)
          offer_if_possible (self, &option);
      }
}

static void
offer_variants (const Asker *self, const LvOption *base)
{
  const LvPack *pack = self->reader->pack;
  const LvUnitType *type = lv_entries_find (pack->types, base->type);
  guint n_upgrades = g_strv_length ((GStrv) base->upgrades);
  LvOption option = *base;

  for (guint i = 0; i < pack->grades->len; i++)
    {
      option.grade = ((const LvEntry *) pack->grades->pdata[i])->id;
      offer_if_possible (self, &option);
    }
  option = *base;
  for (guint i = 0; type != NULL && type->bases == 0 && i < pack->sizes->len; i++)
    {
      option.size = ((const LvEntry *) pack->sizes->pdata[i])->id;
      offer_if_possible (self, &option);
    }
  option = *base;
  for (guint i = 0; type != NULL && n_upgrades < LV_MAX_UPGRADES && i < pack->upgrades->len; i++)
    {
      option.upgrades[n_upgrades] = ((const LvEntry *) pack->upgrades->pdata[i])->id;
      if (lv_strv_has (((const LvUpgrade *) pack->upgrades->pdata[i])->types, base->type)
          && !g_strv_contains (base->upgrades, option.upgrades[n_upgrades]))
        offer_if_possible (self, &option);
    }
  option.upgrades[0] = NULL;
  offer_if_possible (self, &option);
}

/* The word that a player could teach, or NULL. */
static char *
dup_unknown_word (const LvMention *mention)
{
  const LvToken *first = NULL, *end;

  if (mention->doubt < LV_DOUBT_WORD
      || (mention->doubt == LV_DOUBT_TYPE && lv_troops_has_type (&mention->troops)))
    return NULL;
  if (mention->doubt == LV_DOUBT_WORD)
    first = mention->troops.odd;
  for (const LvToken *token = mention->item->first->first;
       first == NULL && token < mention->item->last->end; token++)
    first = token->kind == LV_TOKEN_WORD && !token->known ? token : NULL;
  if (first == NULL || (first->known && first->end - first->start > 1)
      || first->kind != LV_TOKEN_WORD || *first->text == '\0')
    return NULL;
  for (end = first + 1; mention->doubt == LV_DOUBT_TYPE && end < mention->item->last->end
                        && end->kind == LV_TOKEN_WORD && !end->known;)
    end++;
  return lv_tokens_dup_text (first, end);
}

/* The pack's name for what @word may be a slip for, or NULL. */
static const char *
find_near (const LvReader *self, const char *word)
{
  const GPtrArray *lists[] = { self->pack->types, self->pack->grades, self->pack->sizes,
                               self->pack->upgrades };
  g_autofree char *folded = lv_text_fold (word);
  const char *key = lv_lexicon_mend (self->lexicon, folded, LV_SLIP_LIKELY);
  LvMeaning meaning;

  if (key == NULL || !lv_lexicon_look_up (self->lexicon, key, self->army, &meaning))
    return NULL;
  if (meaning.ids[LV_NAME_TYPE] == NULL && meaning.word != NULL && meaning.word->types != NULL
      && meaning.ids[LV_NAME_UPGRADE] == NULL)
    meaning.ids[LV_NAME_TYPE] = meaning.word->types[0];
  for (LvNameKind kind = LV_NAME_TYPE; kind <= LV_NAME_UPGRADE; kind++)
    if (meaning.ids[kind] != NULL && lv_entries_find (lists[kind], meaning.ids[kind]) != NULL)
      return lv_pack_name (self->pack, lv_entries_find (lists[kind], meaning.ids[kind]));
  return NULL;
}

static char *
dup_message (const LvReader *self, const LvMention *mention, const char *word)
{
  g_autofree char *shown = lv_item_dup_text (mention->item);
  g_autofree char *label =
      mention->doubt == LV_DOUBT_NONE ? lv_option_dup_label (&mention->chosen, self->pack) : NULL;
  const char *near = word ? find_near (self, word) : NULL;

  if (near != NULL)
    return g_strdup_printf (_ ("What is “%1$s” in “%2$s”? The nearest is %3$s."), word, shown,
                            near);
  switch (mention->doubt)
    {
    case LV_DOUBT_NONE:
      return g_strdup_printf (_ ("“%1$s” is read as %2$s."), shown, label);
    case LV_DOUBT_PRICE:
      return g_strdup_printf (
          _ ("The price in “%s” is that of other units than it names. Which are meant?"), shown);
    case LV_DOUBT_COUNT:
      return g_strdup_printf (_ ("How many units is “%s”?"), shown);
    case LV_DOUBT_TYPE:
      return g_strdup_printf (_ ("What type of unit is “%s”?"), shown);
    default:
      return word != NULL ? g_strdup_printf (_ ("What does “%1$s” mean in “%2$s”?"), word, shown)
                          : g_strdup_printf (
                              _ ("“%s” can be read in more than one way. Which is meant?"), shown);
    }
}

/* Whether the pack's own names say it all, so that nothing is assumed. */
static gboolean
is_plain (const LvReader *self, const LvGroup *group, const LvMention *mention)
{
  guint n_grades = 0;

  for (guint i = 0; mention->troops.grade == NULL && mention->doubt == LV_DOUBT_NONE
                    && i < self->pack->grades->len;
       i++)
    n_grades +=
        lv_option_get_price (&(LvOption){ 1, mention->chosen.type,
                                          ((const LvEntry *) self->pack->grades->pdata[i])->id,
                                          LV_DEFAULT_SIZE },
                             self->pack, group->army)
        >= 0;
  return mention->doubt == LV_DOUBT_NONE && !mention->troops.loose
         && lv_troops_has_type_name (&mention->troops) && n_grades <= 1;
}

static gboolean
is_routine (const LvMention *mention)
{
  const LvTroops *troops = &mention->troops;

  for (guint i = 0; i < troops->n_words; i++)
    if (troops->words[i]->mended)
      return FALSE;
  return mention->doubt == LV_DOUBT_NONE && mention->grade_is_open && mention->options->len == 1
         && troops->figure == NULL && lv_troops_has_type (troops)
         && (lv_troops_has_type_name (troops)
             || lv_troops_has_only (troops, LV_WORD_QUALIFIER, LV_WORD_UNIT));
}

static void
ask (LvReader *self, const LvGroup *group, LvMention *mention)
{
  LvQuestion *question =
      lv_question_new (dup_id (mention), mention->item->sentence->line->number, NULL);
  Asker asker = { self, group, mention, question };
  LvOption answer;
  gboolean is_answered = read_key (self, lv_reader_get_answer (self, question->id), &answer);

  question->routine = is_routine (mention) && !is_answered;
  question->word = dup_unknown_word (mention);
  question->message = dup_message (self, mention, question->word);
  if (mention->doubt != LV_DOUBT_TYPE)
    offer (&asker, &mention->chosen);
  for (guint i = 0; i < MIN (mention->options->len, MAX_CHOICES); i++)
    offer (&asker, lv_options_at (mention->options, i));
  if (mention->doubt != LV_DOUBT_TYPE)
    offer_variants (&asker, &mention->chosen);
  offer_types (&asker);

  /* Once the type is chosen, its grade and size can be. */
  if (is_answered)
    {
      offer (&asker, &answer);
      offer_variants (&asker, &answer);
    }
  lv_question_offer (question, "omit", _ ("Leave it out"));
  if (g_str_equal (lv_reader_decide (self, question, 0,
                                     mention->doubt == LV_DOUBT_NONE ? LV_ASSUME : LV_ASK),
                   "omit"))
    mention->chosen.count = 0;
  else if (is_answered)
    mention->chosen = answer;
}

void
lv_reader_ask_about_units (LvReader *self)
{
  for (guint i = 0; i < self->groups->len; i++)
    {
      const LvGroup *group = self->groups->pdata[i];

      for (guint j = 0; j < group->mentions->len; j++)
        {
          LvMention *mention = group->mentions->pdata[j];

          if ((mention->chosen.count > 0 || mention->doubt != LV_DOUBT_NONE)
              && !is_plain (self, group, mention))
            ask (self, group, mention);
        }
    }
}

#include "core/formats/text/lv-text-read.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/model/lv-edit.h"
#include "core/engine/rules/lv-check.h"
#include "core/formats/table/lv-table-lines.h"
#include "core/formats/text/lv-facts.h"
#include "core/formats/text/lv-fields.h"

/* A list that names no army is read as each, to offer the one that suits it. */
#define MAX_ARMIES_TRIED 8
#define MAX_SENTENCES_TRIED 200

#define MAX_NOTE_LINES 200
#define MAX_CHOICES_TOLD 3

static gboolean
add_units (GPtrArray *units, const LvMention *mention, LvHeadcount *headcount, GError **error)
{
  const LvOption *option = &mention->chosen;
  LvUnit draft = { .type = option->type,
                   .grade = option->grade,
                   .size = option->size,
                   .upgrades = option->upgrades,
                   .name = mention->name,
                   .brigade = mention->brigade,
                   .line = mention->item->sentence->line->number };

  if (!lv_headcount_add_units (headcount, &draft, option->count, error))
    return FALSE;
  for (int i = 0; i < option->count; i++)
    g_ptr_array_add (units, lv_unit_new (&draft));
  return TRUE;
}

static GPtrArray *
make_divisions (const LvReader *reader, GError **error)
{
  g_autoptr (GPtrArray) divisions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) lv_division_unref);
  LvHeadcount headcount = { 0 };

  for (guint i = 0; i < reader->groups->len; i++)
    {
      const LvGroup *group = reader->groups->pdata[i];
      const LvGroup *source = group->original ? group->original : group;
      const LvLine *line = group->first->sentence->line;
      g_autoptr (GPtrArray) units = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_unit_unref);
      g_autofree char *id = g_strdup_printf ("d%u", i + 1);
      LvDivision draft = { .id = id,
                           .type = source->type_id,
                           .army = source->army_id,
                           .general = group->general,
                           .line = line->number };

      for (guint j = 0; j < source->mentions->len; j++)
        if (!add_units (units, source->mentions->pdata[j], &headcount, error))
          return NULL;
      if (group->heading != NULL)
        draft.name =
            line->kind == LV_LINE_HEADING && line->name != NULL ? line->name : group->heading->name;
      if (draft.general == NULL && group->heading != NULL && group->heading->name_may_be_general
          && line->name == NULL)
        draft.general = g_steal_pointer (&draft.name);
      draft.units = (LvUnit *const *) units->pdata;
      draft.n_units = units->len;
      g_ptr_array_add (divisions, lv_division_new (&draft));
    }
  return g_steal_pointer (&divisions);
}

/* What the list comes to as it is read so far; -1 if it is too large. */
static int
add_up (const LvReader *reader, const char *army)
{
  g_autoptr (GPtrArray) divisions = make_divisions (reader, NULL);

  if (divisions == NULL)
    return -1;

  g_autoptr (LvRoster) roster =
      lv_roster_new (&(LvRoster){ .game = reader->pack->game,
                                  .army = army,
                                  .divisions = (LvDivision *const *) divisions->pdata,
                                  .n_divisions = divisions->len });
  g_autoptr (LvReport) report = lv_check (reader->pack, NULL, roster);

  return report->points.value;
}

/* The text decides each Division's type if @type is NULL. */
static gboolean
find_divisions_of_type (LvReader *reader, const LvDivisionType *type, GError **error)
{
  lv_reader_sift (reader);
  if (!lv_reader_group (reader, error))
    return FALSE;
  lv_reader_apply_rules (reader);
  lv_reader_list_options (reader);
  if (type == NULL)
    lv_reader_choose_division_types (reader);
  for (guint i = 0; type != NULL && i < reader->groups->len; i++)
    {
      LvGroup *group = reader->groups->pdata[i];

      group->type = type;
      group->type_id = type->entry.id;
    }
  lv_reader_narrow_options (reader);
  return TRUE;
}

static gboolean
find_divisions (LvReader *reader, GError **error)
{
  return find_divisions_of_type (reader, NULL, error);
}

static guint
count_open (const LvReader *reader)
{
  guint n = 0;

  for (guint i = 0; i < reader->questions->len; i++)
    n += ((const LvQuestion *) reader->questions->pdata[i])->state == LV_QUESTION_OPEN;
  return n;
}

static const LvArmy *
find_suitable_army (const LvReader *first)
{
  const GPtrArray *armies = first->pack->armies;
  const LvArmy *best = armies->pdata[0];
  guint fewest = G_MAXUINT;

  for (guint i = 0;
       i < MIN (armies->len, MAX_ARMIES_TRIED) && first->sentences->len <= MAX_SENTENCES_TRIED; i++)
    {
      g_autoptr (LvReader) reader =
          lv_reader_new (first->context, first->lines, first->lexicon, armies->pdata[i], NULL);

      if (reader == NULL || !find_divisions (reader, NULL))
        break;
      lv_reader_ask_about_units (reader);
      best = count_open (reader) < fewest ? reader->army : best;
      fewest = MIN (fewest, count_open (reader));
    }
  return best;
}

/* A reader for the list's army, whose id is put in @army_id. */
static LvReader *
open_reader (const LvImportContext *context, const LvLines *lines, const LvLexicon *lexicon,
             char **army_id, GError **error)
{
  g_autoptr (LvReader) first = lv_reader_new (context, lines, lexicon, NULL, error);
  const GPtrArray *armies = lv_lexicon_get_pack (lexicon)->armies;
  const LvArmy *answered = first ? lv_facts_get_answered_army (first) : NULL;
  gboolean is_clear = FALSE;
  const char *named = first ? lv_facts_find_army (first, &is_clear) : NULL;
  LvReader *reader;

  if (first == NULL)
    return NULL;
  if (answered != NULL && !is_clear)
    named = answered->entry.id;
  else if (named == NULL && armies->len > 0)
    named = (armies->len > 1 ? find_suitable_army (first) : (const LvArmy *) armies->pdata[0])
                ->entry.id;
  *army_id = g_strdup (named ? named : "?");
  reader = lv_reader_new (context, lines, lexicon, lv_entries_find (armies, *army_id), error);
  if (reader != NULL && !is_clear && armies->len > 1)
    lv_facts_ask_army (reader, reader->army);
  return reader;
}

/* A letter with no list in it should not be told that it lacks an army. */
static gboolean
check_is_list (const LvReader *reader, GError **error)
{
  for (guint i = 0; i < reader->lines->lines->len; i++)
    {
      const LvLine *line = reader->lines->lines->pdata[i];

      if (line->field == LV_KEYWORD_ARMY && line->number > 0)
        return TRUE;
    }
  for (guint i = 0; i < reader->groups->len; i++)
    {
      const LvGroup *group = reader->groups->pdata[i];

      if (group->heading != NULL
          && (group->heading->division != NULL
              || (group->heading->rank == LV_RANK_DIVISION && group->mentions->len > 0)))
        return TRUE;
      for (guint j = 0; j < group->mentions->len; j++)
        {
          const LvMention *mention = group->mentions->pdata[j];

          if (mention->options->len > 0
              && (mention->troops.odd == NULL
                  || (group->mentions->len > 1
                      && !lv_troops_has_only (&mention->troops, LV_WORD_QUALIFIER,
                                              LV_WORD_QUALIFIER)))
              && (group->mentions->len > 1 || mention->troops.counting > LV_COUNTED_BY_ARTICLE
                  || mention->troops.grade != NULL))
            return TRUE;
        }
    }
  return lv_fail (error, LV_ERROR_WRONG_KIND, 0,
                  _ ("This is not an army list: it has no Division and no units."));
}

static gboolean
check_one_army (const LvReader *reader, GError **error)
{
  const LvSentence *first = NULL;

  for (guint i = 0; i < reader->sentences->len; i++)
    {
      const LvSentence *sentence = reader->sentences->pdata[i];
      LvPosition position = lv_reader_get_position (reader, sentence);

      if (sentence->line->field != LV_KEYWORD_ARMY || !sentence->starts_line
          || position == LV_IN_OLD_MAIL || sentence->line->number == 0)
        continue;
      if (first != NULL && position == LV_IN_LIST)
        return lv_fail (
            error, LV_ERROR_INVALID, sentence->line->number,
            _ ("There are two lists here: one army is given on line %u and another on line "
               "%u. Send each list by itself."),
            first->line->number, sentence->line->number);
      first = first ? first : sentence;
    }
  return TRUE;
}

/* What came with the list is searched for its army and limit, and for second thoughts. */
static void
add_note (LvLines *lines, const char *note)
{
  g_autoptr (LvLines) own = note != NULL && !lines->exported ? lv_lines_split (note, NULL) : NULL;

  for (guint i = 0; own != NULL && i < MIN (own->lines->len, MAX_NOTE_LINES); i++)
    {
      const LvLine *source = own->lines->pdata[i];
      LvLine *line = source->quoting == 0 ? lv_lines_add (lines, 0, source->text) : NULL;

      if (line != NULL)
        line->after_gap = TRUE;
    }
}

static int
compare_questions (gconstpointer a, gconstpointer b)
{
  guint first = (*(LvQuestion *const *) a)->line, second = (*(LvQuestion *const *) b)->line;

  return (first > second) - (first < second);
}

static gboolean
finish (LvReader *reader, const char *army, LvReading *reading, GError **error)
{
  g_autoptr (GPtrArray) divisions = make_divisions (reader, error);
  g_autofree char *player =
      lv_fields_name_player (reader->lines) ? NULL : lv_facts_dup_player (reader);
  LvRoster draft = { .army = army, .player = player, .commander = reader->commander };

  if (divisions == NULL)
    return FALSE;
  draft.divisions = (LvDivision *const *) divisions->pdata;
  draft.n_divisions = divisions->len;
  if (!lv_facts_find_limit (reader, reader->lines->exported ? 0 : add_up (reader, army), reading,
                            &draft.limit, error))
    return FALSE;
  draft.scenario = draft.limit == 0 && reader->context->assume_limit && reader->pack->has_points;
  reading->roster =
      lv_fields_make_roster (reader->lines, reader->context, reader->lexicon, &draft, error);
  if (reading->roster == NULL)
    return FALSE;
  lv_reader_check_remarks (reader, reading);
  reading->prices = reader->lines->exported ? NULL : lv_reader_list_stated_prices (reader);
  g_ptr_array_sort (reader->questions, compare_questions);
  for (guint i = 0; i < reader->questions->len; i++)
    lv_reading_add_question (reading, reader->questions->pdata[i]);
  g_ptr_array_set_free_func (reader->questions, NULL);
  return TRUE;
}

static gboolean
read_lines (LvLines *lines, const LvImportContext *context, LvReading *reading, GError **error)
{
  g_autoptr (LvPack) pack = lv_fields_dup_pack (lines, context, error);
  g_autoptr (LvLexicon) lexicon = pack ? lv_lexicon_new (pack) : NULL;
  g_autoptr (LvReader) reader = NULL;
  g_autofree char *army = NULL;

  if (pack == NULL)
    return FALSE;
  add_note (lines, context->note);
  lv_fields_prepare (lines, lexicon);
  if ((reader = open_reader (context, lines, lexicon, &army, error)) == NULL
      || !find_divisions (reader, error) || !check_is_list (reader, error)
      || !check_one_army (reader, error))
    return FALSE;
  lv_facts_find_total (reader, reading);
  if (reading->claims_total && !lines->exported)
    lv_reader_match_total (reader, reading->claimed_total - add_up (reader, army));
  lv_reader_ask_about_units (reader);
  return finish (reader, army, reading, error);
}

gboolean
lv_read_text (const char *text, const LvImportContext *context, LvReading *reading, GError **error)
{
  g_autoptr (LvLines) lines =
      lv_text_is_table (text) ? lv_table_to_lines (text, error) : lv_lines_split (text, error);

  return lines != NULL && read_lines (lines, context, reading, error);
}

LvDivision *
lv_read_division (const LvLexicon *lexicon, const LvArmy *army, const char *text)
{
  g_autoptr (LvLines) lines = lv_lines_new ();
  g_auto (GStrv) texts = g_strsplit (text, "\n", -1);
  g_autoptr (LvReader) reader = NULL;
  g_autoptr (GPtrArray) divisions = NULL;
  g_auto (LvReading) reading = { 0 };
  LvImportContext context = { 0 };

  lines->exported = TRUE;
  for (guint i = 0; texts[i] != NULL; i++)
    {
      LvLine *line = lv_lines_add (lines, i + 1, texts[i]);

      if (line == NULL || line->field != LV_KEYWORD_NONE)
        return NULL;
      line->bullet = i == 0 ? LV_BULLET_NUMBER : LV_BULLET_SIGN;
    }
  if ((reader = lv_reader_new (&context, lines, lexicon, army, NULL)) == NULL
      || !find_divisions (reader, NULL))
    return NULL;
  lv_reader_ask_about_units (reader);
  lv_reader_check_remarks (reader, &reading);
  divisions =
      reader->questions->len == 0 && reading.remarks == NULL ? make_divisions (reader, NULL) : NULL;
  return divisions != NULL && divisions->len == 1 ? lv_division_ref (divisions->pdata[0]) : NULL;
}

static gboolean
fail_with_question (const LvQuestion *question, GError **error)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  gboolean offers_units =
      question->word == NULL && lv_question_find_choice (question, "ignore") < 0;

  for (guint i = 0; offers_units && i < question->choices->len; i++)
    g_ptr_array_add (labels, ((const LvChoice *) question->choices->pdata[i])->label);

  g_autofree char *choices = labels->len > 1 && labels->len <= MAX_CHOICES_TOLD
                                 ? lv_text_join_or ((const char *const *) labels->pdata)
                                 : NULL;

  return lv_fail (error, LV_ERROR_DOUBT, 0, choices != NULL ? "%s (%s)" : "%s", question->message,
                  choices);
}

/* The Divisions of @lines, each read as one like @like. */
static GPtrArray *
read_divisions_like (const LvLines *lines, const LvPack *pack, const LvSubject *like,
                     GError **error)
{
  g_autoptr (LvLexicon) lexicon = lv_lexicon_new (pack);
  g_auto (LvReading) reading = { 0 };
  LvImportContext context = { 0 };
  g_autoptr (LvReader) reader = lv_reader_new (&context, lines, lexicon, like->army, error);

  if (reader == NULL || !find_divisions_of_type (reader, like->division, error))
    return NULL;
  lv_reader_ask_about_units (reader);
  lv_reader_check_remarks (reader, &reading);
  for (guint i = 0; i < reader->questions->len; i++)
    if (((const LvQuestion *) reader->questions->pdata[i])->state == LV_QUESTION_OPEN
        && !fail_with_question (reader->questions->pdata[i], error))
      return NULL;
  return make_divisions (reader, error);
}

LvRoster *
lv_read_units_into (const LvReport *report, guint index, const char *text, GError **error)
{
  const LvSubject *is = &report->divisions[index].is;
  g_autoptr (LvLines) lines = lv_lines_new ();
  g_autoptr (GPtrArray) divisions = NULL;
  g_autofree char *clean = lv_text_clean_line (text);
  LvLine *heading = lv_lines_add (lines, 1, lv_pack_name (report->pack, is->division));
  LvLine *line = clean != NULL ? lv_lines_add (lines, 2, clean) : NULL;

  if (heading != NULL)
    heading->kind = LV_LINE_HEADING;
  if (line != NULL)
    line->bullet = LV_BULLET_SIGN;
  if ((divisions = read_divisions_like (lines, report->pack, is, error)) == NULL)
    return NULL;

  const LvDivision *read = divisions->len == 1 ? divisions->pdata[0] : NULL;

  if (read == NULL || read->n_units == 0)
    {
      lv_fail (
          error, LV_ERROR_INVALID, 0,
          _ ("No units were read. Give a number and a type of unit, with a grade if you like."));
      return NULL;
    }

  LvRoster *roster = lv_roster_ref (report->roster);

  for (guint i = 0; i < read->n_units; i++)
    {
      g_autoptr (LvRoster) before = roster;
      g_autoptr (LvUnit) unit = lv_unit_duplicate (read->units[i]);

      roster = lv_roster_insert_unit (before, (LvPlace){ index, before->divisions[index]->n_units },
                                      unit);
    }
  return roster;
}

#include "core/formats/text/lv-wording.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/formats/text/lv-fields.h"
#include "core/formats/text/lv-quoting.h"
#include "core/formats/text/lv-text-read.h"
#include "core/packs/lv-pack-store.h"

#include <string.h>

char *
lv_wording_dup_entry (const LvPack *pack, LvNameKind kind, const GPtrArray *entries, const char *id,
                      LvSpelling spelling)
{
  const LvEntry *entry =
      spelling == LV_SPELL_NAMES && entries != NULL ? lv_entries_find (entries, id) : NULL;
  const char *name = entry ? lv_pack_name (pack, entry) : NULL;
  LvNesting nesting = { 0 };
  GString *text;

  /* A colon could make the line a field, = could spell an id, and an open bracket would swallow the
   * next line. */
  if (name != NULL && strpbrk (name, ":=") == NULL && !lv_nesting_feed (&nesting, name))
    return g_strdup (name);
  text = g_string_new (lv_name_kind_get_attribute (kind));
  lv_append_quoted (g_string_append_c (text, '='), id);
  return g_string_free (text, FALSE);
}

LvUnitWords
lv_wording_spell_unit (const LvPack *pack, const LvUnit *unit, LvSpelling spelling)
{
  g_autoptr (GPtrArray) upgrades = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; unit->upgrades[i] != NULL; i++)
    g_ptr_array_add (upgrades, lv_wording_dup_entry (pack, LV_NAME_UPGRADE, pack->upgrades,
                                                     unit->upgrades[i], spelling));
  return (LvUnitWords){
    .type = lv_wording_dup_entry (pack, LV_NAME_TYPE, pack->types, unit->type, spelling),
    .grade = lv_wording_dup_entry (pack, LV_NAME_GRADE, pack->grades, unit->grade, spelling),
    .size = lv_wording_dup_entry (pack, LV_NAME_SIZE, pack->sizes, unit->size, spelling),
    .upgrades = upgrades->len > 0 ? g_strjoinv (", ", (GStrv) upgrades->pdata) : NULL,
  };
}

void
lv_unit_words_clear (LvUnitWords *self)
{
  g_clear_pointer (&self->type, g_free);
  g_clear_pointer (&self->grade, g_free);
  g_clear_pointer (&self->size, g_free);
  g_clear_pointer (&self->upgrades, g_free);
}

static void
append_detail (GString *details, const char *detail)
{
  if (detail != NULL)
    g_string_append (details->len > 0 ? g_string_append (details, ", ") : details, detail);
}

char *
lv_wording_dup_unit (const LvPack *pack, const LvUnit *unit, LvSpelling spelling)
{
  g_auto (LvUnitWords) words = lv_wording_spell_unit (pack, unit, spelling);
  g_autoptr (GString) details = g_string_new (NULL);
  GString *line = g_string_new (NULL);

  if (lv_keywords_put_grade_first ())
    g_string_append_printf (line, "%s ", words.grade);
  else
    append_detail (details, words.grade);
  g_string_append (line, words.type);

  append_detail (details, g_str_equal (unit->size, LV_DEFAULT_SIZE) ? NULL : words.size);
  append_detail (details, words.upgrades);
  if (unit->brigade != NULL)
    {
      append_detail (details, lv_keyword_get_label (LV_KEYWORD_BRIGADE));
      lv_append_quoted (g_string_append_c (details, ' '), unit->brigade);
    }
  if (details->len > 0)
    g_string_append_printf (line, " (%s)", details->str);
  return g_string_free (line, FALSE);
}

char *
lv_wording_dup_division_type (const LvReport *report, const LvDivisionReport *division,
                              LvSpelling spelling)
{
  const LvArmy *army = division->is.army;
  return lv_wording_dup_entry (report->pack, LV_NAME_DIVISION, army ? army->divisions : NULL,
                               division->division->type, spelling);
}

static gboolean
have_same_choices (const LvUnit *a, const LvUnit *b)
{
  return g_str_equal (a->type, b->type) && g_str_equal (a->grade, b->grade)
         && g_str_equal (a->size, b->size) && g_strv_equal (a->upgrades, b->upgrades);
}

gboolean
lv_wording_reads_as_unit (const LvLexicon *lexicon, const LvReport *report, const char *text,
                          const LvUnit *unit, guint count)
{
  g_autofree char *lines = g_strconcat ("division=\"any\"\n", text, NULL);
  g_autoptr (LvDivision) read = lv_read_division (lexicon, report->army, lines);

  return read != NULL && read->n_units == count && have_same_choices (read->units[0], unit)
         && have_same_choices (read->units[count - 1], unit);
}

gboolean
lv_wording_reads_as_division (const LvLexicon *lexicon, const LvReport *report, const char *text,
                              const LvDivision *division)
{
  g_autoptr (LvDivision) read = lv_read_division (lexicon, report->army, text);

  return read != NULL && read->n_units == 0 && g_str_equal (read->type, division->type)
         && g_str_equal (read->army ? read->army : report->roster->army,
                         division->army ? division->army : report->roster->army);
}

guint
lv_wording_count_alike (const LvDivision *division, guint first)
{
  const LvUnit *unit = division->units[first];
  guint end = first + 1;

  while (end < division->n_units && have_same_choices (unit, division->units[end])
         && g_strcmp0 (unit->name, division->units[end]->name) == 0
         && g_strcmp0 (unit->brigade, division->units[end]->brigade) == 0)
    end++;
  return end - first;
}

static char *
dup_army (const LvLexicon *lexicon, const LvReport *report)
{
  g_autofree char *key = lv_key_new (lv_label_get_army (report));
  LvMeaning meaning;
  gboolean is_clear = lv_lexicon_look_up (lexicon, key, NULL, &meaning)
                      && g_strcmp0 (meaning.ids[LV_NAME_ARMY], report->roster->army) == 0;

  return lv_wording_dup_entry (report->pack, LV_NAME_ARMY, report->pack->armies,
                               report->roster->army, is_clear ? LV_SPELL_NAMES : LV_SPELL_IDS);
}

static char *
dup_pack (const LvPack *pack)
{
  GString *text = g_string_new (NULL);

  if (strpbrk (pack->id, "[(\"") == NULL && !lv_text_starts_quoted (pack->id))
    g_string_append (text, pack->id);
  else
    lv_append_quoted (text, pack->id);
  g_string_append_printf (text, " [%s]", pack->fingerprint);
  return g_string_free (text, FALSE);
}

char *
lv_wording_dup_field (const LvLexicon *lexicon, const LvReport *report, LvKeyword field)
{
  const LvRoster *roster = report->roster;
  const LvPack *shipped = lv_pack_get_shipped (roster->game);
  int limit = report->limit > 0 || report->scenario ? report->limit : roster->limit;

  switch (field)
    {
    case LV_KEYWORD_LIST:
      return g_strdup (roster->name);
    case LV_KEYWORD_PLAYER:
      return g_strdup (roster->player);
    case LV_KEYWORD_GAME:
      return g_strdup (shipped ? lv_pack_text (shipped, shipped->name) : roster->game);
    case LV_KEYWORD_ARMY:
      return dup_army (lexicon, report);
    case LV_KEYWORD_LIMIT:
      return limit > 0 ? g_strdup_printf ("%d", limit) : NULL;
    case LV_KEYWORD_TOTAL:
      return report->pack->has_points ? g_strdup_printf ("%d", report->points.value) : NULL;
    case LV_KEYWORD_VERDICT:
      return g_strdup (lv_label_get_strict_verdict (report));
    case LV_KEYWORD_CHECK_CODE:
      return lv_report_dup_check_code (report);
    case LV_KEYWORD_PACK:
      return g_str_equal (roster->game, report->pack->game) ? dup_pack (report->pack) : NULL;
    case LV_KEYWORD_FORMAT:
      return g_strdup_printf ("Livret %d", LV_LIST_TEXT_FORMAT);
    default:
      g_return_val_if_reached (NULL);
    }
}

static char *
dup_plan (const LvReport *report, const LvPlan *plan, LvSpelling spelling)
{
  g_autofree char *battle = lv_wording_dup_entry (
      report->pack, LV_NAME_BATTLE, report->pack->reserves->battles, plan->battle, spelling);
  GString *text = g_string_append (g_string_new (battle), " (");

  for (guint i = 0; plan->divisions[i] != NULL; i++)
    {
      g_string_append_printf (text, "%s%d", i > 0 ? ", " : "",
                              lv_roster_find_division (report->roster, plan->divisions[i]) + 1);
      if (g_strv_contains (plan->flank, plan->divisions[i]))
        g_string_append_printf (text, " %s", lv_keyword_get_label (LV_KEYWORD_FLANK));
    }
  if (plan->divisions[0] == NULL)
    g_string_append (text, lv_keyword_get_label (LV_KEYWORD_NOTHING));
  return g_string_free (g_string_append_c (text, ')'), FALSE);
}

char *
lv_wording_dup_plan (const LvLexicon *lexicon, const LvReport *report, const LvPlan *plan)
{
  g_autofree char *text = dup_plan (report, plan, LV_SPELL_NAMES);
  g_autoptr (LvPlan) read =
      lv_plan_read (lexicon, report->roster->divisions, report->roster->n_divisions, text, 0);

  return read != NULL && g_str_equal (read->battle, plan->battle)
             ? g_steal_pointer (&text)
             : dup_plan (report, plan, LV_SPELL_IDS);
}

/* These are for people: the reader does not take them back. */
static void
add_scenario_details (GPtrArray *comments, const LvReport *report, guint index)
{
  const LvDivisionReport *division = &report->divisions[index];
  g_autofree char *title = lv_label_dup_division (report, index);
  g_autofree char *arrival = lv_label_dup_arrival (division->division);

  if (arrival != NULL)
    g_ptr_array_add (comments, g_strdup_printf (C_ ("place and fault", "%s: %s"), title, arrival));
  for (guint i = 0; i < division->division->n_units; i++)
    {
      const LvUnitReport *unit = &division->units[i];
      const char *details[] = { lv_label_get_unit_army (report, unit), unit->unit->note };

      for (guint j = 0; j < G_N_ELEMENTS (details); j++)
        if (details[j] != NULL)
          {
            g_autofree char *name = lv_label_dup_unit (report, unit);

            g_ptr_array_add (comments,
                             g_strdup_printf (C_ ("place and fault", "%s: %s"), name, details[j]));
          }
    }
}

GPtrArray *
lv_wording_list_comments (const LvReport *report)
{
  GPtrArray *comments = g_ptr_array_new_with_free_func (g_free);
  const char *notice = lv_label_get_provisional_notice (report);

  for (guint i = 0; i < report->findings->len; i++)
    {
      const LvFinding *finding = report->findings->pdata[i];

      /* What was noticed in the file that the list came from is no part of the list. */
      if (finding->tag != LV_TAG_PASSED_OVER && finding->tag != LV_TAG_ASSUMED
          && finding->tag != LV_TAG_DOUBT && finding->tag != LV_TAG_TOTAL_DIFFERS
          && finding->tag != LV_TAG_PAGE_DIFFERS && finding->tag != LV_TAG_PACK_DIFFERS)
        g_ptr_array_add (comments, lv_finding_dup_text (finding));
    }
  for (guint i = 0; i < report->roster->n_divisions; i++)
    add_scenario_details (comments, report, i);
  if (notice != NULL)
    g_ptr_array_add (comments, g_strdup (notice));
  if (!lv_pack_is_shipped (report->pack))
    {
      g_autofree char *title = lv_pack_dup_title (report->pack);
      g_ptr_array_add (
          comments,
          g_strdup_printf (
              _ ("Checked with “%s”, which is not a rule pack that comes with Livret."), title));
    }
  return comments;
}

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-check.h"
#include "core/formats/lv-writers.h"
#include "core/formats/text/lv-wording.h"
#include "core/io/lv-table.h"

/* Without it, Excel reads UTF-8 as Windows-1252. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

#define MAX_COLUMNS 16
#define TEMPLATE_ROWS 12

typedef struct
{
  const LvReport *report;
  const LvLexicon *lexicon;
  LvKeyword columns[MAX_COLUMNS];
  guint n_columns;
  GString *out;
} Writer;

/* Leaves out the columns that the game has no use for. */
static void
choose_columns (Writer *self, gboolean with_prices)
{
  static const LvKeyword all[] = {
    LV_KEYWORD_DIVISION, LV_KEYWORD_DIVISION_TYPE, LV_KEYWORD_DIVISION_NAME, LV_KEYWORD_ALLY,
    LV_KEYWORD_GENERAL,  LV_KEYWORD_COUNT,         LV_KEYWORD_UNIT_TYPE,     LV_KEYWORD_GRADE,
    LV_KEYWORD_SIZE,     LV_KEYWORD_UPGRADES,      LV_KEYWORD_UNIT_NAME,     LV_KEYWORD_BRIGADE,
    LV_KEYWORD_POINTS
  };
  const LvPack *pack = self->report->pack;
  const LvRoster *roster = self->report->roster;
  gboolean unused[LV_N_KEYWORDS] = { [LV_KEYWORD_ALLY] = TRUE,
                                     [LV_KEYWORD_BRIGADE] = !pack->organisation->brigades,
                                     [LV_KEYWORD_POINTS] = !with_prices };

  for (guint i = 0; i < pack->armies->len; i++)
    unused[LV_KEYWORD_ALLY] &= ((const LvArmy *) pack->armies->pdata[i])->allies->len == 0;
  for (guint i = 0; i < roster->n_divisions; i++)
    {
      unused[LV_KEYWORD_ALLY] &= roster->divisions[i]->army == NULL;
      for (guint j = 0; j < roster->divisions[i]->n_units; j++)
        unused[LV_KEYWORD_BRIGADE] &= roster->divisions[i]->units[j]->brigade == NULL;
    }
  for (guint i = 0; i < G_N_ELEMENTS (all); i++)
    if (!unused[all[i]])
      self->columns[self->n_columns++] = all[i];
}

/* @by_head has a cell, or NULL, for each keyword. */
static void
put_row (Writer *self, const char *const by_head[LV_N_KEYWORDS])
{
  const char *cells[MAX_COLUMNS];

  for (guint i = 0; i < self->n_columns; i++)
    cells[i] = by_head[self->columns[i]];
  lv_table_append_row (self->out, cells, self->n_columns);
}

/* As wide as the table, for readers that want every row alike. */
static void
put_field (Writer *self, LvKeyword field, const char *value)
{
  const char *cells[MAX_COLUMNS] = { lv_keyword_get_label (field), value };
  lv_table_append_row (self->out, cells, self->n_columns);
}

static void
put_list_field (Writer *self, LvKeyword field)
{
  g_autofree char *value = lv_wording_dup_field (self->lexicon, self->report, field);

  if (value != NULL || field == LV_KEYWORD_LIST || field == LV_KEYWORD_PLAYER)
    put_field (self, field, value);
}

static void
put_blank_row (Writer *self)
{
  put_row (self, (const char *[LV_N_KEYWORDS]){ NULL });
}

static void
put_heads (Writer *self)
{
  g_autofree char *points = g_strdup (lv_keyword_get_label (LV_KEYWORD_POINTS));
  const char *heads[LV_N_KEYWORDS] = { NULL };

  for (guint i = 0; i < self->n_columns; i++)
    heads[self->columns[i]] = lv_keyword_get_label (self->columns[i]);
  points[0] = g_ascii_toupper (points[0]);
  heads[LV_KEYWORD_POINTS] = points;
  put_blank_row (self);
  put_row (self, heads);
}

static void
put_unit (Writer *self, const char *division, const LvUnitReport *report, guint count)
{
  const LvUnit *unit = report->unit;
  g_auto (LvUnitWords) words = lv_wording_spell_unit (self->report->pack, unit, LV_SPELL_NAMES);
  g_autofree char *joined =
      g_strjoin ("\t", words.type, words.grade, words.size, words.upgrades, NULL);
  g_autofree char *number = g_strdup_printf ("%u", count);
  g_autofree char *points =
      report->priced ? g_strdup_printf ("%d", report->points.value * (int) count) : NULL;

  if (!lv_wording_reads_as_unit (self->lexicon, self->report, joined, unit, 1))
    {
      lv_unit_words_clear (&words);
      words = lv_wording_spell_unit (self->report->pack, unit, LV_SPELL_IDS);
    }
  put_row (self, (const char *[LV_N_KEYWORDS]){ [LV_KEYWORD_DIVISION] = division,
                                                [LV_KEYWORD_COUNT] = number,
                                                [LV_KEYWORD_UNIT_TYPE] = words.type,
                                                [LV_KEYWORD_GRADE] = words.grade,
                                                [LV_KEYWORD_SIZE] = words.size,
                                                [LV_KEYWORD_UPGRADES] = words.upgrades,
                                                [LV_KEYWORD_UNIT_NAME] = unit->name,
                                                [LV_KEYWORD_BRIGADE] = unit->brigade,
                                                [LV_KEYWORD_POINTS] = points });
}

/* The Division's own row has its General's price. Returns FALSE if it would not read back. */
static gboolean
put_division_row (Writer *self, const char *number, const LvDivisionReport *report,
                  LvSpelling spelling)
{
  const LvPack *pack = self->report->pack;
  const LvDivision *division = report->division;
  g_autofree char *type = lv_wording_dup_division_type (self->report, report, spelling);
  g_autofree char *ally = division->army ? lv_wording_dup_entry (pack, LV_NAME_ARMY, pack->armies,
                                                                 division->army, spelling)
                                         : NULL;
  g_autofree char *joined =
      ally ? g_strdup_printf ("%s (%s: %s)", type, lv_keyword_get_label (LV_KEYWORD_ALLY), ally)
           : g_strdup (type);
  g_autofree char *points = g_strdup_printf ("%d", report->general_points.value);

  if (spelling == LV_SPELL_NAMES
      && !lv_wording_reads_as_division (self->lexicon, self->report, joined, division))
    return FALSE;
  put_row (self, (const char *[LV_N_KEYWORDS]){ [LV_KEYWORD_DIVISION] = number,
                                                [LV_KEYWORD_DIVISION_TYPE] = type,
                                                [LV_KEYWORD_DIVISION_NAME] = division->name,
                                                [LV_KEYWORD_ALLY] = ally,
                                                [LV_KEYWORD_GENERAL] = division->general,
                                                [LV_KEYWORD_POINTS] = points });
  return TRUE;
}

static void
put_division (Writer *self, guint index)
{
  const LvDivisionReport *report = &self->report->divisions[index];
  g_autofree char *number = g_strdup_printf ("%u", index + 1);

  if (!put_division_row (self, number, report, LV_SPELL_NAMES))
    put_division_row (self, number, report, LV_SPELL_IDS);
  for (guint i = 0, count; i < report->division->n_units; i += count)
    {
      count = lv_wording_count_alike (report->division, i);
      put_unit (self, number, &report->units[i], count);
    }
}

/* The price stands in the column of points, which then adds up to the total. */
static void
put_commander (Writer *self)
{
  g_autofree char *points = g_strdup_printf ("%d", self->report->commander_points.value);
  const char *by_head[LV_N_KEYWORDS] = { [LV_KEYWORD_POINTS] = points };

  by_head[self->columns[0]] = lv_keyword_get_label (LV_KEYWORD_COMMANDER);
  by_head[self->columns[1]] = self->report->roster->commander;
  put_row (self, by_head);
}

GBytes *
lv_export_csv (const LvReport *report)
{
  static const LvKeyword head[] = { LV_KEYWORD_LIST,   LV_KEYWORD_PLAYER, LV_KEYWORD_GAME,
                                    LV_KEYWORD_ARMY,   LV_KEYWORD_LIMIT,  LV_KEYWORD_TOTAL,
                                    LV_KEYWORD_VERDICT };
  g_autoptr (LvLexicon) lexicon = lv_lexicon_new (report->pack);
  g_autoptr (GPtrArray) comments = lv_wording_list_comments (report);
  const LvRoster *roster = report->roster;
  Writer writer = { .report = report, .lexicon = lexicon, .out = g_string_new (BYTE_ORDER_MARK) };

  choose_columns (&writer, report->pack->has_points);
  for (guint i = 0; i < G_N_ELEMENTS (head); i++)
    put_list_field (&writer, head[i]);
  for (guint i = 0; i < comments->len; i++)
    put_field (&writer, LV_KEYWORD_VERDICT, comments->pdata[i]);
  put_list_field (&writer, LV_KEYWORD_CHECK_CODE);
  put_list_field (&writer, LV_KEYWORD_PACK);
  put_list_field (&writer, LV_KEYWORD_FORMAT);
  for (guint i = 0; i < roster->n_plans; i++)
    {
      g_autofree char *plan = lv_wording_dup_plan (lexicon, report, roster->plans[i]);
      put_field (&writer, LV_KEYWORD_RESERVE, plan);
    }
  if (roster->notes != NULL)
    put_field (&writer, LV_KEYWORD_NOTES, roster->notes);
  put_commander (&writer);

  put_heads (&writer);
  for (guint i = 0; i < roster->n_divisions; i++)
    put_division (&writer, i);
  return g_string_free_to_bytes (writer.out);
}

static void
put_choices (Writer *self, const char *subject, const GPtrArray *entries)
{
  g_autofree char *choices =
      entries->len > 0 ? lv_entries_dup_choices (self->report->pack, entries) : NULL;
  g_autofree char *help = choices ? g_strdup_printf ("%s: %s", subject, choices) : NULL;

  if (help != NULL)
    put_field (self, LV_KEYWORD_HELP, help);
}

static void
put_help (Writer *self)
{
  const LvPack *pack = self->report->pack;

  put_field (self, LV_KEYWORD_HELP,
             _ ("Fill in a row for each kind of unit. Number the Divisions, and give each one’s "
                "type on its first row. Add rows as you need them, and save as CSV."));
  put_choices (self, lv_keyword_get_label (LV_KEYWORD_ARMY), pack->armies);
  for (guint i = 0; i < pack->armies->len; i++)
    {
      const LvArmy *army = pack->armies->pdata[i];
      g_autofree char *subject = g_strdup_printf (
          "%s (%s)", lv_keyword_get_label (LV_KEYWORD_DIVISION_TYPE), lv_pack_name (pack, army));

      put_choices (self, subject, army->divisions);
    }
  put_choices (self, lv_keyword_get_label (LV_KEYWORD_UNIT_TYPE), pack->types);
  put_choices (self, lv_keyword_get_label (LV_KEYWORD_GRADE), pack->grades);
  put_choices (self, lv_keyword_get_label (LV_KEYWORD_SIZE), pack->sizes);
  put_choices (self, lv_keyword_get_label (LV_KEYWORD_UPGRADES), pack->upgrades);
}

GBytes *
lv_export_csv_template (const LvPack *pack)
{
  g_autoptr (LvLexicon) lexicon = lv_lexicon_new (pack);
  g_autoptr (LvRoster) blank =
      lv_roster_new (&(LvRoster){ .game = pack->game, .army = pack->game });
  g_autoptr (LvReport) report = lv_check (pack, NULL, blank);
  Writer writer = { .report = report, .lexicon = lexicon, .out = g_string_new (BYTE_ORDER_MARK) };

  choose_columns (&writer, FALSE);
  put_field (&writer, LV_KEYWORD_LIST, NULL);
  put_field (&writer, LV_KEYWORD_PLAYER, NULL);
  put_list_field (&writer, LV_KEYWORD_GAME);
  put_field (&writer, LV_KEYWORD_ARMY,
             pack->armies->len == 1 ? lv_pack_name (pack, pack->armies->pdata[0]) : NULL);
  if (pack->has_points)
    put_field (&writer, LV_KEYWORD_LIMIT, NULL);
  put_field (&writer, LV_KEYWORD_COMMANDER, NULL);
  put_field (&writer, LV_KEYWORD_NOTES, NULL);
  put_heads (&writer);
  for (guint i = 0; i < TEMPLATE_ROWS; i++)
    put_blank_row (&writer);
  put_help (&writer);
  if (!g_str_equal (pack->id, pack->game))
    put_list_field (&writer, LV_KEYWORD_PACK);
  put_list_field (&writer, LV_KEYWORD_FORMAT);
  return g_string_free_to_bytes (writer.out);
}

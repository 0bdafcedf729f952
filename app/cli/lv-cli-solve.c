/* The optimiser's commands: fix, fill and build. */

#include "app/cli/lv-cli-judge.h"
#include "core/collection/lv-collection-table.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-check.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/engine/xml/lv-terms-xml.h"
#include "core/formats/lv-format.h"
#include "core/io/lv-file.h"
#include "core/packs/lv-pack-stamp.h"
#include "core/solve/lv-spend.h"

/* What the three have in common. */
typedef struct
{
  LvJudgeOptions judge;
  char *output;
  char *collection_path;
  gboolean painted;
  LvCollection *collection;
} Call;

#define CALL_OPTION_ENTRIES(call)                                                                  \
  { "output",                                                                                      \
    'o',                                                                                           \
    0,                                                                                             \
    G_OPTION_ARG_FILENAME,                                                                         \
    &(call).output,                                                                                \
    N_ ("Write the legal list here (- for standard output)"),                                      \
    N_ ("FILE") },                                                                                 \
      { "collection",                                                                              \
        0,                                                                                         \
        0,                                                                                         \
        G_OPTION_ARG_FILENAME,                                                                     \
        &(call).collection_path,                                                                   \
        N_ ("Use only the figures in this table"),                                                 \
        N_ ("FILE") },                                                                             \
      { "painted",                                                                                 \
        0,                                                                                         \
        0,                                                                                         \
        G_OPTION_ARG_NONE,                                                                         \
        &(call).painted,                                                                           \
        N_ ("Use only the collection’s painted figures") },                                        \
      LV_JUDGE_OPTION_ENTRIES ((call).judge)

static void
call_clear (Call *self)
{
  lv_judge_options_clear (&self->judge);
  g_free (self->output);
  g_free (self->collection_path);
  g_clear_pointer (&self->collection, lv_collection_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Call, call_clear)

/* These three return FALSE or NULL, having said why, if they fail. */

static GStrv
parse (const Call *self, const LvUsage *usage, GStrv args)
{
  g_auto (GStrv) operands = lv_cli_parse (usage, args);

  if (operands == NULL)
    return NULL;
  if (self->output == NULL)
    lv_cli_fail (_ ("Say where to write the list, with -o FILE."));
  else if (self->painted && self->collection_path == NULL)
    lv_cli_fail (_ ("--painted needs a collection. Give one with --collection FILE."));
  else if (lv_cli_check_output (self->output, (const char *[]){ self->collection_path, NULL }))
    return g_steal_pointer (&operands);
  return NULL;
}

static gboolean
load_collection (Call *self, const LvPack *pack)
{
  if (self->collection_path == NULL)
    return TRUE;

  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = lv_file_read (self->collection_path, LV_MAX_IMPORT_BYTES, &error);
  g_autoptr (GPtrArray) rows = bytes != NULL ? lv_format_read_table (bytes, &error) : NULL;
  g_autofree char *remarks = NULL;
  g_autoptr (LvCollection) all =
      rows != NULL ? lv_collection_read_table (rows, pack, &remarks, &error) : NULL;

  if (remarks != NULL)
    lv_cli_warn ("%s", remarks);
  if (all == NULL)
    lv_cli_fail_error (self->collection_path, error);
  else
    self->collection = self->painted ? lv_collection_dup_painted (all) : lv_collection_ref (all);
  return all != NULL;
}

static LvReport *
load_list (Call *self, const char *path)
{
  g_autoptr (LvReport) report = lv_cli_load (path, &self->judge);

  return report != NULL && load_collection (self, report->pack) ? g_steal_pointer (&report) : NULL;
}

static LvExit
refuse (const char *path, const GError *error)
{
  lv_cli_fail_error (path, error);
  return LV_EXIT_ILLEGAL;
}

static char *
dup_summary (const LvRepair *repair, const LvReport *after, const char *outcome, const char *more)
{
  GString *summary = g_string_new (NULL);
  g_autofree char *points = lv_label_dup_points (after);
  const char *lines[] = { repair != NULL ? lv_repair_get_caveat (repair) : NULL, more,
                          lv_label_get_provisional_notice (after) };

  for (guint i = 0; repair != NULL && i < repair->steps->len; i++)
    {
      g_autofree char *text = lv_step_dup_text (g_ptr_array_index (repair->steps, i));

      g_string_append_printf (summary, "%s\n", text);
    }

  g_string_append (summary, outcome);
  if (points != NULL)
    g_string_append_printf (summary, " %s", points);
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    if (lines[i] != NULL)
      g_string_append_printf (summary, "\n%s", lines[i]);
  return g_string_free (summary, FALSE);
}

/* Writes the list after @repair, or as it is if that is NULL, and tells of it. @more may be NULL.
 */
static LvExit
finish (const Call *self, const LvReport *report, const LvRepair *repair, const char *outcome,
        const char *more)
{
  /* A list that names no pack is judged by its game's own, and need not be made to name that. */
  const char *named = report->roster->pack != NULL ? report->roster->pack : report->roster->game;
  gboolean restamp =
      repair != NULL
      && (report->roster->pack_fingerprint != NULL || !g_str_equal (named, report->pack->id));
  g_autoptr (LvRoster) roster =
      restamp ? lv_roster_stamp_pack (repair->roster, report->pack)
              : lv_roster_ref (repair != NULL ? repair->roster : report->roster);
  g_autoptr (GBytes) contents = lv_roster_xml_write (roster);
  LvExit status = lv_cli_write (self->output, contents);

  if (status != LV_EXIT_OK)
    return status;

  g_autoptr (LvReport) after = lv_check_again (report, roster);
  g_autofree char *summary = dup_summary (repair, after, outcome, more);
  if (g_str_equal (self->output, "-"))
    lv_cli_warn ("%s", summary);
  else
    lv_cli_print ("%s\n", summary);
  return LV_EXIT_OK;
}

LvExit
lv_cli_fix (GStrv args)
{
  g_auto (Call) call = { 0 };
  gboolean fewer_edits = FALSE;
  const GOptionEntry options[] = {
    CALL_OPTION_ENTRIES (call),
    { "fewer-edits", 0, 0, G_OPTION_ARG_NONE, &fewer_edits,
      N_ ("Remove one unit instead of downgrading several") },
    { NULL },
  };
  const LvUsage usage = { "fix",
                          _ ("LIST -o FILE"),
                          _ ("Make a list legal by the least harmful edits, and list them."),
                          options,
                          1,
                          1 };
  g_auto (GStrv) operands = parse (&call, &usage, args);
  g_autoptr (LvReport) report = operands != NULL ? load_list (&call, operands[0]) : NULL;

  if (report == NULL)
    return LV_EXIT_TROUBLE;

  g_autoptr (GError) error = NULL;
  g_autoptr (LvRepair) repair =
      lv_fix_within (report, fewer_edits ? LV_FIX_FEWER_EDITS : LV_FIX_KEEP_UNITS,
                     &(LvBounds){ call.collection }, NULL, &error);
  if (repair == NULL)
    return refuse (operands[0], error);
  if (repair->steps->len > 0)
    return finish (&call, report, repair, _ ("The list is now legal."), NULL);
  return finish (
      &call, report, NULL,
      report->scenario ? _ ("A scenario has no verdict.") : _ ("The list is legal already."), NULL);
}

static const char *
get_outcome (const LvReport *report, const LvRepair *repair)
{
  return report->points.value + repair->points.value == report->limit
             ? _ ("The list is legal, and on the limit.")
             : _ ("The list is legal, and as near the limit as it could be brought.");
}

static char *
dup_other_ways (const GPtrArray *offers, guint chosen)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < offers->len; i++)
    {
      g_autofree char *way = lv_repair_dup_text (((const LvOffer *) offers->pdata[i])->repair);

      if (i == chosen)
        continue;
      g_string_append (text, text->len > 0 ? "\n" : "");
      g_string_append_printf (text, _ ("Or, with --way %u: %s"), i + 1, way);
    }
  return g_string_free (text, text->len == 0);
}

LvExit
lv_cli_fill (GStrv args)
{
  g_auto (Call) call = { 0 };
  int way = 1;
  const GOptionEntry options[] = {
    CALL_OPTION_ENTRIES (call),
    { "way", 0, 0, G_OPTION_ARG_INT, &way, N_ ("Take this one of the ways, and not the first"),
      "N" },
    { NULL },
  };
  const LvUsage usage = {
    "fill",
    _ ("LIST -o FILE"),
    _ ("Spend what is left of a list’s points, exactly if possible, and keep every unit."),
    options,
    1,
    1
  };
  g_auto (GStrv) operands = parse (&call, &usage, args);
  g_autoptr (LvReport) report = operands != NULL ? load_list (&call, operands[0]) : NULL;

  if (report == NULL)
    return LV_EXIT_TROUBLE;
  if (report->limit == 0)
    return lv_cli_fail (_ ("The list has no points limit to spend up to."));

  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) offers = lv_fill (report, &(LvBounds){ call.collection }, NULL, &error);
  if (offers == NULL)
    return refuse (operands[0], error);
  if (way < 1 || way > (int) MAX (offers->len, 1))
    return lv_cli_fail (
        _ ("There is no way %d for this list. Run the command without --way to see the ways."),
        way);
  if (offers->len == 0)
    return finish (&call, report, NULL, _ ("Nothing more fits."), NULL);

  const LvRepair *repair = ((const LvOffer *) offers->pdata[way - 1])->repair;
  g_autofree char *others = dup_other_ways (offers, way - 1);
  return finish (&call, report, repair, get_outcome (report, repair), others);
}

/* The pack that was asked for, or else the first that has @army, or else the first. */
static LvPack *
dup_pack (const LvJudge *judge, const char *army)
{
  if (judge->context.pack != NULL)
    return lv_pack_ref (judge->context.pack);

  g_autoptr (GPtrArray) packs = lv_pack_store_list (judge->context.packs);
  for (guint i = 0; i < packs->len; i++)
    if (lv_entries_find (((const LvPack *) packs->pdata[i])->armies, army) != NULL)
      return lv_pack_ref (packs->pdata[i]);
  return lv_pack_ref (packs->pdata[0]);
}

/* An empty list with no id, so that the same call gives the same file. NULL, having said why, if
 * the call is wrong. */
static LvReport *
start_list (const LvJudge *judge, const char *army, const char *limit_text)
{
  const LvTerms *terms = judge->context.terms;
  g_autoptr (LvPack) pack = dup_pack (judge, army);
  g_autofree const char **armies = g_new0 (const char *, pack->armies->len + 1);
  int limit = 0;
  int index;

  for (guint i = 0; i < pack->armies->len; i++)
    armies[i] = ((const LvEntry *) pack->armies->pdata[i])->id;

  if (army == NULL || (limit_text == NULL && terms == NULL))
    lv_cli_fail (_ ("Say what to build, with --army ID and --limit N."));
  else if (!pack->has_points)
    lv_cli_fail (_ ("This game has no points, so there is no limit to build to."));
  else if (limit_text != NULL && !lv_text_to_int (limit_text, 1, LV_MAX_LIMIT, &limit))
    lv_cli_fail (_ ("“%s” must be a whole number from %d to %d, not “%s”."), "--limit", 1,
                 LV_MAX_LIMIT, limit_text);
  else if ((index = lv_cli_choose ("army", army, armies)) >= 0)
    {
      if (terms != NULL && limit != 0 && limit != terms->limit)
        lv_cli_warn (_ ("The event’s limit of %d is used, not %d."), terms->limit, limit);

      g_autoptr (LvRoster) bare =
          lv_roster_new (&(LvRoster){ .game = pack->game,
                                      .army = armies[index],
                                      .limit = terms != NULL ? terms->limit : limit });
      g_autoptr (LvRoster) stamped = lv_roster_stamp_pack (bare, pack);
      g_autoptr (LvRoster) roster = lv_roster_with_terms (stamped, terms);
      return lv_check (pack, terms, roster);
    }
  return NULL;
}

LvExit
lv_cli_build (GStrv args)
{
  g_auto (Call) call = { 0 };
  g_auto (LvJudge) judge = { 0 };
  g_autofree char *army = NULL;
  g_autofree char *limit = NULL;
  g_autofree char *wish_key = NULL;
  const GOptionEntry options[] = {
    { "army", 0, 0, G_OPTION_ARG_FILENAME, &army, N_ ("The army"), "ID" },
    { "limit", 0, 0, G_OPTION_ARG_FILENAME, &limit, N_ ("The points limit"), "N" },
    { "wish", 0, 0, G_OPTION_ARG_FILENAME, &wish_key, N_ ("What to favour"),
      "balanced|units|troops|bonus" },
    CALL_OPTION_ENTRIES (call),
    { NULL },
  };
  const LvUsage usage = { "build", _ ("--army ID --limit N -o FILE"),
                          _ ("Build a legal list, as near to the limit as can be."), options };
  g_auto (GStrv) operands = parse (&call, &usage, args);
  int wish = operands != NULL ? lv_cli_choose ("wish", wish_key, lv_wish_keys) : -1;
  g_autoptr (LvReport) report =
      wish >= 0 && lv_judge_init (&judge, &call.judge) ? start_list (&judge, army, limit) : NULL;

  if (report == NULL || !load_collection (&call, report->pack))
    return LV_EXIT_TROUBLE;

  g_autoptr (GError) error = NULL;
  g_autoptr (LvRepair) repair =
      lv_build (report, wish, &(LvBounds){ call.collection }, NULL, &error);
  if (repair == NULL)
    return refuse (NULL, error);
  return finish (&call, report, repair, get_outcome (report, repair), NULL);
}

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/battle/lv-activation.h"
#include "core/engine/model/lv-edit.h"
#include "core/engine/rules/lv-check.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/rules/lv-terms.h"
#include "core/packs/lv-pack-stamp.h"
#include "core/print/lv-sheet-private.h"

/* A list may hold a name of megabytes, which would take minutes to set. */
#define MAX_NAME_CHARS 5000

gpointer
lv_sheet_take (LvSheet *self, gpointer memory)
{
  if (memory != NULL)
    g_ptr_array_add (self->owned, memory);
  return memory;
}

const char *
lv_sheet_abridge (LvSheet *self, const char *text)
{
  return text != NULL ? lv_sheet_take (self, lv_text_cut (text, MAX_NAME_CHARS)) : NULL;
}

const char *
lv_sheet_isolate (LvSheet *self, const char *name)
{
  return lv_sheet_take (self, lv_text_isolate (lv_sheet_abridge (self, name)));
}

const char *
lv_sheet_printf (LvSheet *self, const char *format, ...)
{
  va_list args;
  char *text;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  return lv_sheet_take (self, text);
}

const char *
lv_sheet_join (LvSheet *self, const char *first, const char *separator, const char *second)
{
  if (first == NULL || second == NULL)
    return first != NULL ? first : second;
  return lv_sheet_take (self, g_strconcat (first, separator, second, NULL));
}

char *
lv_sheet_dup_on_one_line (const char *lines)
{
  GString *text = g_string_new (lines);

  g_string_replace (text, "\n", LV_SEPARATOR, 0);
  return g_string_free (text, lines == NULL);
}

const char *
lv_sheet_kind_get_label (LvSheetKind kind)
{
  const char *const labels[] = { C_ ("sheet", "Roster"), _ ("Tournament set"), _ ("Base labels"),
                                 _ ("Unit cards"), _ ("Packing list") };

  return labels[kind];
}

const LvCutSizes *
lv_sheet_kind_get_sizes (LvSheetKind kind)
{
  static const LvCutSizes labels = { { 20, 5 }, { 40, 10 }, { 180, 40 } };
  static const LvCutSizes cards = { { 50, 40 }, { 60, 44 }, { 180, 120 } };

  return kind == LV_SHEET_LABELS ? &labels : kind == LV_SHEET_CARDS ? &cards : NULL;
}

LvBoxes
lv_counter_get_losses (const LvCounter *counter)
{
  const LvNumber *number = counter->number;
  int count = counter->figure.value;

  if (number == NULL || number->kind != LV_NUMBER_SHARE || number->modifier
      || count > LV_MAX_TICK_BOXES)
    return (LvBoxes){ 0 };
  return (LvBoxes){ count, count };
}

const char *
lv_sheet_use (LvSheet *self, const char *text, LvStanding standing)
{
  self->standings |= 1U << standing;
  return text;
}

const char *
lv_sheet_use_figure (LvSheet *self, LvFigure figure)
{
  return lv_sheet_use (self, lv_sheet_printf (self, "%d", figure.value), figure.standing);
}

static void
fill_head (LvSheet *self)
{
  const LvReport *report = self->report;
  const LvRoster *roster = self->roster;
  const LvPack *pack = report->pack;

  self->title = lv_sheet_abridge (self, lv_label_get_list_name (roster));
  self->byline = lv_label_get_army (report);
  if (roster->player != NULL)
    self->byline = lv_sheet_join (
        self, self->byline, LV_SEPARATOR,
        lv_sheet_printf (self, _ ("Player: %s"), lv_sheet_isolate (self, roster->player)));
  self->rules = lv_sheet_take (self, lv_pack_dup_title (pack));
  if (self->options.for_opponent)
    self->byline = lv_sheet_join (self, self->byline, LV_SEPARATOR, _ ("Opponent’s copy"));
  if (report->terms != NULL)
    self->event = lv_sheet_printf (
        self, _ ("Event: %s"), lv_sheet_isolate (self, lv_terms_get_event_name (report->terms)));

  /* Paper may reach an umpire, so an error is called one even in an empty list. */
  self->verdict = report->verdict == LV_VERDICT_LEGAL ? lv_label_get_verdict (report)
                                                      : lv_verdict_get_label (report->verdict);
  self->check_code = lv_sheet_take (self, lv_report_dup_check_code (report));
  self->commander = lv_pack_text (pack, pack->commander->name);
  if (self->commander == NULL)
    self->commander = _ ("Commander");
  if (roster->commander != NULL)
    /* Translators: a post and its holder: "General: Raevsky". */
    self->commander = lv_sheet_printf (self, C_ ("officer", "%s: %s"), self->commander,
                                       lv_sheet_isolate (self, roster->commander));

  if (pack->has_points)
    {
      self->points = lv_sheet_use (self, lv_sheet_take (self, lv_label_dup_points (report)),
                                   report->points.standing);
      self->commander_points = lv_sheet_use_figure (self, report->commander_points);
    }
}

static void
add_figure (LvSheet *self, const char *key, const char *label, const char *text, LvFigure figure,
            LvBoxes losses)
{
  LvSheetFigure added = { key, label, lv_sheet_use (self, text, figure.standing), figure, losses };

  g_array_append_val (self->figures, added);
}

static void
add_activation (LvSheet *self)
{
  g_autoptr (LvActivation) activation = lv_activation_new (self->report);

  add_figure (self, "pool", _ ("Activation dice"), lv_sheet_printf (self, "%d", activation->pool),
              (LvFigure){ activation->pool, activation->standing }, (LvBoxes){ 0 });
}

static void
fill_figures (LvSheet *self)
{
  const LvReport *report = self->report;

  for (guint i = 0; i < report->n_counters; i++)
    {
      const LvCounter *counter = &report->counters[i];

      add_figure (self, counter->key != NULL ? counter->key : counter->id,
                  lv_label_get_counter_name (report, counter),
                  lv_sheet_take (self, lv_label_dup_counter_value (counter)), counter->figure,
                  lv_counter_get_losses (counter));
    }
  if (lv_pack_has_activation (report->pack))
    add_activation (self);
}

/* Remarks on the file that a list came in are not true of the sheet, which is a new file. */
static gboolean
belongs_on_sheet (const LvFinding *finding)
{
  return finding->severity != LV_SEVERITY_INFO && finding->tag != LV_TAG_PACK_DIFFERS
         && finding->tag != LV_TAG_TOTAL_DIFFERS && finding->tag != LV_TAG_PAGE_DIFFERS
         && finding->tag != LV_TAG_PASSED_OVER;
}

static gboolean
check_battle (const LvReport *report, const char *id, GError **error)
{
  g_autoptr (GStrvBuilder) builder = NULL;
  g_auto (GStrv) ids = NULL;
  g_autofree char *choices = NULL;

  if (id == NULL || lv_report_get_battle (report, id) != NULL)
    return TRUE;
  if (report->n_battles == 0)
    return lv_fail (error, LV_ERROR_INVALID, 0,
                    _ ("%s has no types of battle, so there is no battle sheet."),
                    lv_pack_text (report->pack, report->pack->name));

  builder = g_strv_builder_new ();
  for (guint i = 0; i < report->n_battles; i++)
    g_strv_builder_add (builder, report->battles[i].rule->entry.id);
  ids = g_strv_builder_end (builder);
  choices = lv_text_join_or ((const char *const *) ids);
  return lv_fail (error, LV_ERROR_INVALID, 0, _ ("There is no battle “%s”. Choose %s."), id,
                  choices);
}

static gboolean
check_size (const LvSheetOptions *options, GError **error)
{
  const LvCutSizes *sizes = lv_sheet_kind_get_sizes (options->kind);
  LvCutSize size = options->size;

  if (sizes == NULL || (size.width == 0 && size.height == 0)
      || (size.width >= sizes->least.width && size.width <= sizes->most.width
          && size.height >= sizes->least.height && size.height <= sizes->most.height))
    return TRUE;
  return lv_fail (error, LV_ERROR_INVALID, 0, _ ("The size must be from %d × %d mm to %d × %d mm."),
                  sizes->least.width, sizes->least.height, sizes->most.width, sizes->most.height);
}

static LvSheetOptions
resolve_options (LvSheetOptions options)
{
  const LvCutSizes *sizes = lv_sheet_kind_get_sizes (options.kind);

  options.battle = NULL;
  options.paper = lv_paper_resolve (options.paper);
  if (sizes != NULL && options.size.width == 0)
    options.size = sizes->usual;
  return options;
}

static void
fill_setups (LvSheet *self, const LvSheetOptions *options)
{
  const LvReport *report = self->report;

  if (options->battle != NULL)
    {
      lv_sheet_add_setup (self, lv_report_get_battle (report, options->battle),
                          options->for_opponent);
      self->battle = &g_array_index (self->setups, LvSheetSetup, 0);
      return;
    }

  /* A scenario says for itself who arrives when, so nothing is suggested for it. */
  for (guint i = 0; i < report->n_battles && self->n_divisions > 0; i++)
    if (!report->scenario || report->battles[i].plan != NULL)
      lv_sheet_add_setup (self, &report->battles[i], options->for_opponent);
}

LvSheet *
lv_sheet_new (const LvReport *report, const LvSheetOptions *options, GError **error)
{
  static const LvSheetOptions usual = { 0 };
  LvSheet *self;

  if (options == NULL)
    options = &usual;
  if (!check_battle (report, options->battle, error) || !check_size (options, error))
    return NULL;

  self = g_new0 (LvSheet, 1);
  self->report =
      options->for_opponent ? lv_report_dup_for_opponent (report) : lv_report_ref (report);
  self->roster = lv_roster_stamp_pack (self->report->roster, report->pack);
  self->options = resolve_options (*options);
  self->figures = g_array_new (FALSE, FALSE, sizeof (LvSheetFigure));
  self->findings = g_ptr_array_new ();
  self->columns = g_array_new (FALSE, FALSE, sizeof (LvColumn));
  self->setups = g_array_new (FALSE, FALSE, sizeof (LvSheetSetup));
  self->reminders = g_array_new (FALSE, FALSE, sizeof (LvSheetNote));
  self->key = g_array_new (FALSE, FALSE, sizeof (LvSheetNote));
  self->small_print = g_array_new (FALSE, FALSE, sizeof (LvSheetNote));
  self->owned = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < self->report->findings->len; i++)
    if (belongs_on_sheet (self->report->findings->pdata[i]))
      g_ptr_array_add (self->findings, self->report->findings->pdata[i]);

  fill_head (self);
  fill_figures (self);
  lv_sheet_fill_divisions (self);
  fill_setups (self, options);
  /* A game without battles has no battle sheet, so its roster is what goes to the table. */
  if (self->battle != NULL || report->n_battles == 0 || options->kind == LV_SHEET_TOURNAMENT)
    lv_sheet_fill_reminders (self);
  lv_sheet_fill_key (self);
  lv_sheet_fill_small_print (self);
  return self;
}

void
lv_sheet_free (LvSheet *self)
{
  g_array_unref (self->figures);
  g_ptr_array_unref (self->findings);
  g_array_unref (self->columns);
  g_array_unref (self->setups);
  g_array_unref (self->reminders);
  g_array_unref (self->key);
  g_array_unref (self->small_print);
  g_ptr_array_unref (self->owned);
  lv_roster_unref (self->roster);
  lv_report_unref (self->report);
  g_free (self);
}

const char *
lv_sheet_get_finding_label (const LvFinding *finding)
{
  if (finding->accepted != NULL)
    return C_ ("finding", "Accepted");
  return finding->severity == LV_SEVERITY_ERROR ? _ ("Error") : _ ("Warning");
}

LvReport *
lv_report_dup_for_opponent (const LvReport *report)
{
  g_autoptr (LvRoster) roster = lv_roster_for_opponent (report->roster);

  return lv_check_again (report, roster);
}

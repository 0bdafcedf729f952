#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/model/lv-edit.h"
#include "core/engine/rules/lv-labels.h"
#include "core/packs/lv-pack-copy.h"
#include "core/print/lv-sheet-private.h"

/* The table of Divisions and units. */

static const char *
describe_type (LvSheet *self, const LvUnitReport *unit)
{
  const LvReport *report = self->report;
  const char *type = lv_label_get_unit_type (report, unit);
  const char *size = unit->is.size != NULL ? unit->is.size->entry.id : unit->unit->size;
  const char *extras = lv_sheet_take (self, lv_label_dup_upgrades (report, unit));

  /* Where there are points, the price's standing speaks for the whole entry. */
  if (!report->pack->has_points && unit->is.type != NULL)
    type = lv_sheet_use (self, type, unit->is.type->entry.standing);

  if (!g_str_equal (size, LV_DEFAULT_SIZE))
    {
      size = lv_label_get_size (report, unit);
      extras = extras != NULL ? lv_sheet_printf (self, "%s, %s", size, extras) : size;
    }
  extras = lv_sheet_join (self, lv_label_get_unit_army (report, unit), ", ", extras);
  return extras != NULL ? lv_sheet_printf (self, "%s (%s)", type, extras) : type;
}

/* With the value that it falls to, if that is another: "3 → 2". */
static const char *
describe_stat (LvSheet *self, const LvUnitReport *unit, const LvStat *stat)
{
  const LvPack *pack = self->report->pack;
  const char *value = lv_sheet_take (self, lv_label_dup_stat (pack, &unit->is, stat));
  LvSubject fallen = unit->is;
  g_autofree char *fallen_value = NULL;

  if (value == NULL)
    return "–";

  if (unit->falls_at > 0)
    {
      fallen.grade = unit->falls_to;
      fallen_value = lv_label_dup_stat (pack, &fallen, stat);
      if (fallen_value != NULL && !g_str_equal (fallen_value, value))
        value = lv_sheet_printf (self, "%s → %s", value, fallen_value);
    }
  return lv_sheet_use (self, value,
                       lv_standing_weakest (stat->entry.standing,
                                            unit->is.grade != NULL ? unit->is.grade->entry.standing
                                                                   : LV_STANDING_PUBLISHED));
}

static const char *
describe_bases (LvSheet *self, const LvUnitReport *unit)
{
  LvFigure bases = { unit->bases, LV_STANDING_PUBLISHED };

  if (unit->bases == 0)
    return NULL;
  if (unit->is.type != NULL && unit->is.type->bases > 0)
    bases.standing = unit->is.type->entry.standing;
  else if (unit->is.size != NULL)
    bases.standing = unit->is.size->entry.standing;
  return lv_sheet_use_figure (self, bases);
}

static const char *
describe (LvSheet *self, const LvUnitReport *unit, const LvColumn *column)
{
  switch (column->kind)
    {
    case LV_COLUMN_NAME:
      return unit->unit->name;
    case LV_COLUMN_BRIGADE:
      return unit->unit->brigade;
    case LV_COLUMN_NOTE:
      return unit->unit->note;
    case LV_COLUMN_TYPE:
      return describe_type (self, unit);
    case LV_COLUMN_GRADE:
      return lv_label_get_grade (self->report, unit);
    case LV_COLUMN_STAT:
      return describe_stat (self, unit, column->stat);
    case LV_COLUMN_BASES:
      return describe_bases (self, unit);
    case LV_COLUMN_DISORDER:
      if (unit->falls_at == 0)
        return NULL;
      /* Translators: the grade that a unit falls to, and at how many disordered bases: "Raw from
       * 2". */
      return lv_sheet_printf (self, _ ("%s from %d"),
                              lv_pack_name (self->report->pack, unit->falls_to), unit->falls_at);
    case LV_COLUMN_TRACK:
      return NULL;
    case LV_COLUMN_POINTS:
      return unit->priced ? lv_sheet_use_figure (self, unit->points) : "?";
    }
  g_return_val_if_reached (NULL);
}

static void
add_column (LvSheet *self, LvColumnKind kind, const char *key, const char *title,
            const LvStat *stat)
{
  LvColumn column = { kind, key, title, stat };

  g_array_append_val (self->columns, column);
}

static void
add_tracks (LvSheet *self)
{
  g_autoptr (LvPack) current = lv_pack_with_corrections (self->report->pack);

  for (guint i = 0; i < current->tracks->len; i++)
    {
      const LvTrack *track = current->tracks->pdata[i];
      const LvStat *stat =
          track->stat != NULL ? lv_entries_find (self->report->pack->stats, track->stat) : NULL;

      if (stat != NULL)
        add_column (self, LV_COLUMN_TRACK, "track",
                    lv_sheet_take (self, g_strdup (lv_pack_text (current, track->title))), stat);
    }
}

static void
choose_columns (LvSheet *self)
{
  const LvReport *report = self->report;
  const LvPack *pack = report->pack;
  gboolean names = FALSE, brigades = FALSE, notes = FALSE, bases = FALSE;

  for (guint d = 0; d < report->roster->n_divisions; d++)
    for (guint u = 0; u < report->divisions[d].division->n_units; u++)
      {
        const LvUnitReport *unit = &report->divisions[d].units[u];

        names |= unit->unit->name != NULL;
        brigades |= unit->unit->brigade != NULL;
        notes |= unit->unit->note != NULL;
        bases |= unit->bases > 0;
      }

  if (names)
    add_column (self, LV_COLUMN_NAME, "name", _ ("Unit"), NULL);
  if (brigades)
    add_column (self, LV_COLUMN_BRIGADE, "brigade", _ ("Brigade"), NULL);
  add_column (self, LV_COLUMN_TYPE, "type", C_ ("unit", "Type"), NULL);
  add_column (self, LV_COLUMN_GRADE, "grade", _ ("Grade"), NULL);
  for (guint i = 0; i < pack->stats->len; i++)
    {
      const LvStat *stat = pack->stats->pdata[i];

      add_column (self, LV_COLUMN_STAT, stat->entry.id, lv_pack_name (pack, stat), stat);
    }
  if (bases)
    {
      add_column (self, LV_COLUMN_BASES, "bases", _ ("Bases"), NULL);
      add_column (self, LV_COLUMN_DISORDER, "disorder", _ ("Disorder"), NULL);
    }
  add_tracks (self);
  if (notes)
    add_column (self, LV_COLUMN_NOTE, "note", _ ("Notes"), NULL);
  if (pack->has_points)
    add_column (self, LV_COLUMN_POINTS, "points", _ ("Points"), NULL);
}

static const char *
describe_division (LvSheet *self, guint index)
{
  const LvPack *pack = self->report->pack;
  const LvDivisionReport *report = &self->report->divisions[index];
  const LvDivision *division = report->division;
  const char *post =
      pack->general->name != NULL ? lv_pack_text (pack, pack->general->name) : _ ("General");
  const char *general = NULL;
  gboolean only_type = report->is.division != NULL && report->is.army != NULL
                       && report->is.army->divisions->len == 1;
  const char *details = NULL;

  /* A Division with no name already goes by its type. */
  if (division->name != NULL && !only_type)
    details = lv_label_get_division_type (self->report, index);

  if (report->is.allied)
    details = lv_sheet_join (self, details, "\n",
                             lv_sheet_printf (self, _ ("Ally: %s"),
                                              report->is.army != NULL
                                                  ? lv_pack_name (pack, report->is.army)
                                                  : division->army));

  if (division->general != NULL)
    general = lv_sheet_printf (self, C_ ("officer", "%s: %s"), post,
                               lv_sheet_isolate (self, division->general));
  /* His price is shown even if he has no name, so that the Division's points can be added up. */
  if (pack->has_points)
    general = lv_sheet_printf (self, "%s (%s)", general != NULL ? general : post,
                               lv_sheet_use_figure (self, report->general_points));
  details = lv_sheet_join (self, details, "\n", general);
  return lv_sheet_join (self, details, "\n", lv_sheet_take (self, lv_label_dup_arrival (division)));
}

static const char *
describe_numbers (LvSheet *self, const LvDivisionReport *report)
{
  const char *numbers = NULL;

  for (guint i = 0; i < report->n_counters; i++)
    {
      const LvCounter *counter = &report->counters[i];
      g_autofree char *value = lv_label_dup_counter_value (counter);
      const char *text =
          lv_sheet_printf (self, "%s %s", lv_label_get_counter_name (self->report, counter), value);

      numbers =
          lv_sheet_join (self, numbers, "\n", lv_sheet_use (self, text, counter->figure.standing));
    }
  return numbers;
}

/* Numbers those of one name, so that they can be told apart at the table. */
static void
number_namesake (LvSheet *self, const char **text, const char *name, GHashTable *all,
                 GHashTable *so_far)
{
  if (lv_name_counts_get (all, name) > 1)
    *text = lv_sheet_printf (self, "%s (%u)", lv_sheet_isolate (self, name),
                             lv_name_counts_add (so_far, name));
}

static void
number_namesakes (LvSheet *self)
{
  g_autoptr (GHashTable) units = lv_roster_count_unit_names (self->roster);
  g_autoptr (GHashTable) divisions = lv_roster_count_division_names (self->roster);
  g_autoptr (GHashTable) units_so_far = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) divisions_so_far = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint d = 0; d < self->n_divisions; d++)
    {
      const LvDivision *division = self->roster->divisions[d];

      number_namesake (self, &self->divisions[d].title, division->name, divisions,
                       divisions_so_far);
      /* Names, if there are any, are the first column. */
      for (guint u = 0; u < division->n_units; u++)
        number_namesake (self, &self->divisions[d].cells[(gsize) u * self->columns->len],
                         division->units[u]->name, units, units_so_far);
    }
}

void
lv_sheet_fill_divisions (LvSheet *self)
{
  choose_columns (self);
  self->n_divisions = self->report->roster->n_divisions;
  self->divisions = lv_sheet_take (self, g_new0 (LvSheetDivision, self->n_divisions));

  for (guint d = 0; d < self->n_divisions; d++)
    {
      const LvDivisionReport *report = &self->report->divisions[d];
      LvSheetDivision *division = &self->divisions[d];
      guint n_columns = self->columns->len;

      division->report = report;
      division->title = lv_sheet_take (self, lv_label_dup_division (self->report, d));
      division->details = describe_division (self, d);
      division->numbers = describe_numbers (self, report);
      for (guint i = 0; i < report->n_counters && division->losses.count == 0; i++)
        division->losses = lv_counter_get_losses (&report->counters[i]);
      if (self->report->pack->has_points)
        division->points = lv_sheet_use_figure (self, report->points);

      division->cells =
          lv_sheet_take (self, g_new0 (const char *, report->division->n_units *n_columns));
      for (guint u = 0; u < report->division->n_units; u++)
        for (guint c = 0; c < n_columns; c++)
          division->cells[u * n_columns + c] =
              lv_sheet_abridge (self, describe (self, &report->units[u],
                                                &g_array_index (self->columns, LvColumn, c)));
    }
  number_namesakes (self);
}

const char *
lv_sheet_get_cell (const LvSheet *self, guint division, guint unit, guint column)
{
  return self->divisions[division].cells[unit * self->columns->len + column];
}

LvBoxes
lv_sheet_get_boxes (const LvSheet *self, const LvUnitReport *unit, const LvColumn *column)
{
  const char *value =
      column->kind == LV_COLUMN_TRACK
          ? lv_subject_get_stat (&unit->is, self->report->pack, column->stat->entry.id)
          : NULL;
  int count;

  if (column->kind == LV_COLUMN_DISORDER && unit->bases <= LV_MAX_TICK_BOXES)
    return (LvBoxes){ unit->bases, unit->falls_at };
  if (value != NULL && lv_text_to_int (value, 0, LV_MAX_TICK_BOXES - 1, &count))
    return (LvBoxes){ count + 1, count + 1 };
  return (LvBoxes){ 0 };
}

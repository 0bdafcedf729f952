#include "core/review/lv-list-rows.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"

static void
row_free (gpointer data)
{
  LvListRow *row = data;

  g_free (row->title);
  g_free (row->names);
  g_free (row->points);
  g_free (row);
}

/* Takes @title. */
static LvListRow *
add_row (GPtrArray *rows, LvListRowKind kind, char *title, guint line)
{
  LvListRow *row = g_new (LvListRow, 1);

  *row = (LvListRow){ .kind = kind, .title = title, .line = line };
  g_ptr_array_add (rows, row);
  return row;
}

static void
add_name (LvListRow *row, const char *name)
{
  g_autofree char *before = NULL;
  g_autofree char *shown = NULL;

  if (name == NULL)
    return;
  before = row->names;
  shown = lv_text_abridge (name);
  row->names = before != NULL ? g_strjoin (", ", before, shown, NULL) : g_steal_pointer (&shown);
}

static void
set_points (LvListRow *row, const LvReport *report, int points)
{
  row->points = report->pack->has_points ? g_strdup_printf ("%d", points) : NULL;
}

static gboolean
are_alike (const LvUnit *a, const LvUnit *b)
{
  LvUnit renamed = *b;

  renamed.id = a->id;
  renamed.name = a->name;
  return a->line == b->line && lv_unit_equal (a, &renamed);
}

static void
add_units (GPtrArray *rows, const LvReport *report, const LvUnitReport *units, guint count)
{
  g_autofree char *kind = lv_label_dup_unit_kind (report, units);
  LvListRow *row = add_row (rows, LV_LIST_ROW_UNITS, g_strdup_printf ("%u × %s", count, kind),
                            units->unit->line);

  if (units->priced)
    set_points (row, report, units->points.value * (int) count);
  for (guint i = 0; i < count; i++)
    {
      if (i == 0 || g_strcmp0 (units[i].unit->name, units[i - 1].unit->name) != 0)
        add_name (row, units[i].unit->name);
      row->faulty |= units[i].faulty;
    }
}

static void
add_division (GPtrArray *rows, const LvReport *report, guint index)
{
  const LvDivisionReport *checked = &report->divisions[index];
  const LvDivision *division = checked->division;
  LvListRow *row = add_row (rows, LV_LIST_ROW_HEADING,
                            g_strdup (lv_label_get_division_type (report, index)), division->line);

  add_name (row, division->name);
  add_name (row, division->general);
  set_points (row, report, checked->points.value);
  row->faulty = checked->faulty;

  for (guint start = 0, end = 1; start < division->n_units; start = end++)
    {
      while (end < division->n_units && are_alike (division->units[start], division->units[end]))
        end++;
      add_units (rows, report, &checked->units[start], end - start);
    }
}

GPtrArray *
lv_list_rows_new (const LvReport *report)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func (row_free);
  const char *post = lv_pack_text (report->pack, report->pack->commander->name);
  LvListRow *commander =
      add_row (rows, LV_LIST_ROW_HEADING, g_strdup (post != NULL ? post : _ ("Commander")), 0);

  add_name (commander, report->roster->commander);
  set_points (commander, report, report->commander_points.value);
  for (guint i = 0; i < report->roster->n_divisions; i++)
    add_division (rows, report, i);
  return rows;
}

#include "core/engine/battle/lv-game.h"

#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-check.h"
#include "core/engine/rules/lv-labels.h"

/* @roll is as a pack writes it: "3", "1–2" or "5+". */
static gboolean
roll_has (const char *roll, int die)
{
  int face = 0;
  gboolean open = FALSE;

  for (const char *p = roll; p != NULL && *p != '\0'; p = g_utf8_next_char (p))
    {
      if (!g_ascii_isdigit (*p))
        {
          open |=
              face > 0
              && (*p == '+' || g_unichar_type (g_utf8_get_char (p)) == G_UNICODE_DASH_PUNCTUATION);
          continue;
        }
      if (*p - '0' == die || (open && face < die && die < *p - '0'))
        return TRUE;
      face = *p - '0';
      open = FALSE;
    }
  return open && face < die;
}

const LvBattleReport *
lv_game_find_battle (const LvReport *report, int die)
{
  for (guint i = 0; i < report->n_battles; i++)
    if (roll_has (report->battles[i].rule->roll, die))
      return &report->battles[i];
  return NULL;
}

static LvGameUnit
start_unit (const LvPack *pack, const LvUnitReport *unit)
{
  const char *bears = lv_subject_get_stat (&unit->is, pack, LV_STAT_HITS);
  int hits;

  if (bears != NULL && lv_text_to_int (bears, 0, LV_MAX_PACK_NUMBER, &hits))
    return (LvGameUnit){ .kind = LV_MARKS_HITS, .max_marks = hits + 1, .is = unit->is };
  return (LvGameUnit){ .kind = unit->bases > 0 ? LV_MARKS_DISORDER : LV_MARKS_NONE,
                       .max_marks = unit->bases,
                       .is = unit->is };
}

static int
get_number (const LvCounter *counters, guint n_counters, const char *id, int fallback)
{
  const LvCounter *counter = lv_counters_find (counters, n_counters, id);

  return counter != NULL && counter->number != NULL ? counter->figure.value : fallback;
}

LvGame *
lv_game_new (const LvReport *report, const LvBattleReport *battle)
{
  LvGame *self = g_new0 (LvGame, 1);

  self->report = lv_report_ref (report);
  self->battle = battle;
  self->turn = 1;
  self->losses.limit = get_number (report->counters, report->n_counters, LV_NUMBER_LOSES, 0);
  self->divisions = g_new0 (LvGameDivision, report->roster->n_divisions);
  for (guint d = 0; d < report->roster->n_divisions; d++)
    {
      const LvDivisionReport *listed = &report->divisions[d];
      LvGameDivision *division = &self->divisions[d];

      division->post = lv_plan_get_post (battle != NULL ? battle->plan : NULL, listed->division);
      division->losses.limit =
          get_number (listed->counters, listed->n_counters, LV_NUMBER_BREAKS, 0);
      division->units = g_new (LvGameUnit, listed->division->n_units);
      for (guint u = 0; u < listed->division->n_units; u++)
        division->units[u] = start_unit (report->pack, &listed->units[u]);
    }
  return self;
}

void
lv_game_free (LvGame *self)
{
  for (guint d = 0; d < self->report->roster->n_divisions; d++)
    g_free (self->divisions[d].units);
  g_free (self->divisions);
  lv_report_unref (self->report);
  g_free (self);
}

static gboolean
set_lost (LvGame *self, LvPlace place, gboolean lost)
{
  const LvPack *pack = self->report->pack;
  const LvNumber *breaks = lv_entries_find (pack->numbers, LV_NUMBER_BREAKS);
  const LvUnitReport *listed = &self->report->divisions[place.division].units[place.unit];
  LvGameDivision *division = &self->divisions[place.division];

  if (division->units[place.unit].lost == lost)
    return FALSE;

  division->units[place.unit].lost = lost;
  if (listed->counts && (breaks == NULL || lv_subject_matches (&listed->is, pack, breaks->units)))
    {
      division->losses.lost += lost ? 1 : -1;
      self->losses.lost += lost ? 1 : -1;
    }
  return TRUE;
}

static gboolean
set_general_lost (const LvGame *self, LvGameDivision *division, gboolean lost)
{
  if ((division->general_lost_in > 0) == lost)
    return FALSE;
  division->general_lost_in = lost ? self->turn : 0;
  return TRUE;
}

static gboolean
add_marks (LvGame *self, LvPlace place, int added)
{
  const LvUnitReport *listed = &self->report->divisions[place.division].units[place.unit];
  LvGameUnit *unit = &self->divisions[place.division].units[place.unit];
  int marks = unit->marks + added;

  if (unit->shaken && added > 0)
    return set_lost (self, place, TRUE);
  if (unit->lost || marks < 0 || marks > unit->max_marks)
    return FALSE;

  unit->marks = marks;
  if (unit->kind == LV_MARKS_HITS)
    unit->shaken = marks == unit->max_marks;
  else if (listed->falls_to != NULL)
    unit->is.grade = marks >= listed->falls_at ? listed->falls_to : listed->is.grade;
  return TRUE;
}

gboolean
lv_game_play (LvGame *self, LvGameMove move, LvPlace place)
{
  const LvRoster *roster = self->report->roster;

  if (move == LV_MOVE_NEXT_TURN)
    {
      self->turn++;
      self->arrivals = 0;
      return TRUE;
    }
  if (place.division >= roster->n_divisions)
    return FALSE;
  if (move == LV_MOVE_ARRIVE)
    {
      if (self->divisions[place.division].post == LV_POST_TABLE)
        return FALSE;
      self->divisions[place.division].post = LV_POST_TABLE;
      self->arrivals++;
      return TRUE;
    }
  if (move == LV_MOVE_LOSE_GENERAL || move == LV_MOVE_RESTORE_GENERAL)
    return set_general_lost (self, &self->divisions[place.division], move == LV_MOVE_LOSE_GENERAL);

  if (place.unit >= roster->divisions[place.division]->n_units)
    return FALSE;
  if (move == LV_MOVE_MARK || move == LV_MOVE_UNMARK)
    return add_marks (self, place, move == LV_MOVE_MARK ? 1 : -1);
  return set_lost (self, place, move == LV_MOVE_LOSE);
}

int
lv_losses_count_left (LvLosses self)
{
  return self.limit > 0 ? MAX (self.limit - self.lost, 0) : LV_UNLIMITED;
}

int
lv_game_count_reserves (const LvGame *self)
{
  int count = 0;

  for (guint d = 0; d < self->report->roster->n_divisions; d++)
    count += self->divisions[d].post != LV_POST_TABLE;
  return count;
}

int
lv_game_count_tries (const LvGame *self)
{
  int tries = get_number (self->report->counters, self->report->n_counters, LV_NUMBER_TRIES, -1);
  int reserves = lv_game_count_reserves (self);

  return tries < 0 ? -1 : CLAMP (tries - self->arrivals, 0, reserves);
}

const char *
lv_game_get_reminder (const LvPack *pack, const char *title)
{
  for (guint i = 0; i < pack->reminders->len; i++)
    {
      const LvReminder *reminder = pack->reminders->pdata[i];

      if (g_strcmp0 (reminder->title, title) == 0)
        return lv_pack_text (pack, reminder->text);
    }
  return NULL;
}

LvActivation *
lv_game_dup_activation (const LvGame *self)
{
  if (!lv_pack_has_activation (self->report->pack))
    return NULL;

  g_autoptr (LvRoster) left = lv_roster_ref (self->report->roster);

  for (guint d = 0; d < left->n_divisions; d++)
    for (guint u = left->divisions[d]->n_units; u-- > 0;)
      if (self->divisions[d].units[u].lost)
        {
          g_autoptr (LvRoster) before = left;

          left = lv_roster_remove_unit (before, (LvPlace){ d, u });
        }

  g_autoptr (LvReport) report = lv_check_again (self->report, left);
  return lv_activation_new (report);
}

#include "core/engine/rules/lv-finding.h"

#include "core/engine/base/lv-i18n.h"

static const struct
{
  const char *key;
  LvSeverity severity;
  const char *explanation;
} tags[] = {
  [LV_TAG_OVER_LIMIT] = { "over-limit", LV_SEVERITY_ERROR,
                          N_ ("A list may not cost more than the agreed points limit. The "
                              "commander and the Generals count too.") },
  [LV_TAG_ALLOWANCE] = { NULL, LV_SEVERITY_ERROR,
                         N_ ("The rules allow only so many of these, depending on the size of the "
                             "game or on the rest of the army.") },
  [LV_TAG_NO_DIVISIONS] = { "no-divisions", LV_SEVERITY_ERROR,
                            N_ ("The rules set the least number of Divisions in an army.") },
  [LV_TAG_DIVISION_TOO_SMALL] = { "division-too-small", LV_SEVERITY_ERROR,
                                  N_ ("The rules set the least number of units in any Division.") },
  [LV_TAG_TOO_MANY_DIVISIONS] = { "too-many-divisions", LV_SEVERITY_ERROR,
                                  N_ ("An army may have only so many Divisions of some types, and "
                                      "only so many from an ally.") },
  [LV_TAG_SLOT_TOO_FEW] = { "slot-too-few", LV_SEVERITY_ERROR,
                            N_ ("Each type of Division has some troops that it must include.") },
  [LV_TAG_SLOT_TOO_MANY] = { "slot-too-many", LV_SEVERITY_ERROR,
                             N_ ("Each type of Division may include only so many of each kind of "
                                 "troops.") },
  [LV_TAG_UNIT_NOT_ALLOWED] = { "unit-not-allowed", LV_SEVERITY_ERROR,
                                N_ ("Each type of Division takes only certain unit types.") },
  [LV_TAG_GRADE_NOT_ALLOWED] = { "grade-not-allowed", LV_SEVERITY_ERROR,
                                 N_ ("The grades open to a unit depend on its type and on its "
                                     "Division.") },
  [LV_TAG_SIZE_NOT_ALLOWED] = { "size-not-allowed", LV_SEVERITY_ERROR,
                                N_ ("Some unit types do not come in every size.") },
  [LV_TAG_UPGRADE_NOT_ALLOWED] = { "upgrade-not-allowed", LV_SEVERITY_ERROR,
                                   N_ ("An upgrade is open only to certain unit types and armies, "
                                       "and a unit may take it once.") },
  [LV_TAG_UNKNOWN_ENTRY] = { "unknown-entry", LV_SEVERITY_ERROR,
                             N_ ("The list names something that this rule pack lacks. It may be "
                                 "misspelt, or come from another pack.") },
  [LV_TAG_WRONG_GAME] = { "wrong-game", LV_SEVERITY_ERROR,
                          N_ ("A list can be checked only with a rule pack for its own game.") },
  [LV_TAG_ARMY_NOT_ALLOWED] = { "army-not-allowed", LV_SEVERITY_ERROR,
                                N_ ("The organiser has opened this event to certain armies "
                                    "only.") },
  [LV_TAG_BANNED] = { "banned", LV_SEVERITY_ERROR,
                      N_ ("The organiser has banned this from the event, whatever the rules "
                          "allow.") },
  [LV_TAG_OVER_EVENT_CAP] = { "over-event-cap", LV_SEVERITY_ERROR,
                              N_ ("The organiser has limited how many of these a list may have at "
                                  "this event.") },
  [LV_TAG_UNDER_EVENT_MINIMUM] = { "under-event-minimum", LV_SEVERITY_ERROR,
                                   N_ ("The organiser asks every list for this much at this "
                                       "event.") },
  [LV_TAG_RESERVE_TOO_SMALL] = { "reserve-too-small", LV_SEVERITY_WARNING,
                                 N_ ("This type of battle needs a larger reserve. Reserves are "
                                     "chosen at the table, so the list is not illegal for this.") },
  [LV_TAG_RESERVE_TOO_LARGE] = { "reserve-too-large", LV_SEVERITY_WARNING,
                                 N_ ("This type of battle allows only a smaller reserve. Reserves "
                                     "are chosen at the table, so the list is not illegal for "
                                     "this.") },
  [LV_TAG_RESERVE_WHOLE_ARMY] = { "whole-army-in-reserve", LV_SEVERITY_WARNING,
                                  N_ ("The rules allow a plan that puts nothing on the table, but "
                                      "it is seldom meant.") },
  [LV_TAG_UNKNOWN_BATTLE] = { "unknown-battle", LV_SEVERITY_WARNING,
                              N_ ("The list has a reserve plan for a type of battle that this rule "
                                  "pack lacks.") },
  [LV_TAG_LIMIT_DIFFERS] = { "limit-differs", LV_SEVERITY_WARNING,
                             N_ ("At an event, the event’s points limit counts, whatever limit the "
                                 "list gives.") },
  [LV_TAG_PACK_DIFFERS] = { "pack-differs", LV_SEVERITY_WARNING,
                            N_ ("The list was last checked with other values, so its total and "
                                "verdict may have changed since.") },
  [LV_TAG_TOTAL_DIFFERS] = { "total-differs", LV_SEVERITY_WARNING,
                             N_ ("Livret adds up the points itself. A different total in the list "
                                 "may mean a slip, or other prices.") },
  [LV_TAG_PAGE_DIFFERS] = { "page-differs", LV_SEVERITY_WARNING,
                            N_ ("A PDF from Livret holds the list that is checked. Its printed "
                                "page says something else, so it may have been edited.") },
  [LV_TAG_PASSED_OVER] = { "passed-over", LV_SEVERITY_INFO,
                           N_ ("This text was not read as part of the list.") },
  [LV_TAG_DOUBT] = { "doubt", LV_SEVERITY_ERROR,
                     N_ ("Livret cannot tell what was meant here, and gives no verdict until "
                         "someone answers.") },
  [LV_TAG_ASSUMED] = { "assumed", LV_SEVERITY_INFO,
                       N_ ("The list did not spell this out, so Livret took the usual meaning.") },
  [LV_TAG_SCENARIO] = { "scenario", LV_SEVERITY_INFO,
                        N_ ("A scenario may have any troops in any Division. At an event it is "
                            "checked like any other list.") },
};

G_STATIC_ASSERT (G_N_ELEMENTS (tags) == LV_N_TAGS);

LvFinding *
lv_finding_new (LvTag tag, LvStanding standing, char *message)
{
  LvFinding *self = g_new (LvFinding, 1);

  *self = (LvFinding){
    .tag = tag,
    .severity = tags[tag].severity,
    .standing = standing,
    .division = LV_NOWHERE,
    .unit = LV_NOWHERE,
    .slot = LV_NOWHERE,
    .excess = 1,
    .message = message,
  };
  return self;
}

LvFinding *
lv_finding_copy (const LvFinding *self)
{
  LvFinding *copy = g_memdup2 (self, sizeof *self);

  copy->message = g_strdup (self->message);
  copy->accepted = g_strdup (self->accepted);
  return copy;
}

void
lv_finding_free (LvFinding *self)
{
  g_free (self->message);
  g_free (self->accepted);
  g_free (self);
}

const char *
lv_finding_get_tag_key (const LvFinding *self)
{
  return self->tag == LV_TAG_ALLOWANCE ? self->rule : tags[self->tag].key;
}

const char *
lv_tag_get_explanation (LvTag tag)
{
  return _ (tags[tag].explanation);
}

const char *
lv_severity_get_key (LvSeverity severity)
{
  static const char *const keys[] = {
    [LV_SEVERITY_ERROR] = "error", [LV_SEVERITY_WARNING] = "warning", [LV_SEVERITY_INFO] = "info"
  };

  return keys[severity];
}

const char *
lv_severity_get_label (LvSeverity severity)
{
  if (severity == LV_SEVERITY_ERROR)
    return C_ ("severity", "Error");
  return severity == LV_SEVERITY_WARNING ? C_ ("severity", "Warning") : C_ ("severity", "Note");
}

char *
lv_finding_dup_text (const LvFinding *self)
{
  GString *text = g_string_new (self->message);

  if (lv_standing_needs_notice (self->standing))
    g_string_append_printf (text, " (%s)", lv_standing_get_label (self->standing));
  if (self->accepted != NULL)
    {
      g_string_append_c (text, ' ');
      g_string_append_printf (text, _ ("Accepted by the organiser: %s"), self->accepted);
    }
  return g_string_free (text, FALSE);
}

#pragma once

#include "core/engine/rules/lv-standing.h"

G_BEGIN_DECLS

typedef enum
{
  LV_SEVERITY_ERROR, /* makes the list illegal */
  LV_SEVERITY_WARNING,
  LV_SEVERITY_INFO,
} LvSeverity;

typedef enum
{
  LV_TAG_OVER_LIMIT,
  LV_TAG_ALLOWANCE, /* the pack's rule names the tag */
  LV_TAG_NO_DIVISIONS,
  LV_TAG_DIVISION_TOO_SMALL,
  LV_TAG_TOO_MANY_DIVISIONS,
  LV_TAG_SLOT_TOO_FEW,
  LV_TAG_SLOT_TOO_MANY,
  LV_TAG_UNIT_NOT_ALLOWED,
  LV_TAG_GRADE_NOT_ALLOWED,
  LV_TAG_SIZE_NOT_ALLOWED,
  LV_TAG_UPGRADE_NOT_ALLOWED,
  LV_TAG_UNKNOWN_ENTRY,
  LV_TAG_WRONG_GAME,
  LV_TAG_ARMY_NOT_ALLOWED,
  LV_TAG_BANNED,
  LV_TAG_OVER_EVENT_CAP,
  LV_TAG_UNDER_EVENT_MINIMUM,
  LV_TAG_RESERVE_TOO_SMALL,
  LV_TAG_RESERVE_TOO_LARGE,
  LV_TAG_RESERVE_WHOLE_ARMY,
  LV_TAG_UNKNOWN_BATTLE,
  LV_TAG_LIMIT_DIFFERS,
  LV_TAG_PACK_DIFFERS,
  LV_TAG_TOTAL_DIFFERS,
  LV_TAG_PAGE_DIFFERS,
  LV_TAG_PASSED_OVER,
  LV_TAG_DOUBT, /* what the list reader must ask; the list then has no verdict */
  LV_TAG_ASSUMED,
  LV_TAG_SCENARIO,
  LV_N_TAGS,
} LvTag;

#define LV_NOWHERE (-1)

typedef struct
{
  LvTag tag;
  const char *rule; /* the id of the pack's allowance or battle, or the event's cap; lent by them */
  LvSeverity severity;
  LvStanding standing;
  int division; /* indices into the roster, or LV_NOWHERE */
  int unit;
  int slot;   /* index into the Division type's slots, or LV_NOWHERE */
  int excess; /* how far off it is, in points, units or Divisions; at least 1 */
  guint line;
  char *message;
  char *accepted; /* the organiser's reason; the severity is then a warning */
} LvFinding;

/* A finding about the whole list, with its tag's severity. Takes @message. */
LvFinding *lv_finding_new (LvTag tag, LvStanding standing, char *message);
LvFinding *lv_finding_copy (const LvFinding *self);
void lv_finding_free (LvFinding *self);

/* Untranslated: "slot-too-few", "error". */
const char *lv_finding_get_tag_key (const LvFinding *self);
const char *lv_severity_get_key (LvSeverity severity);

/* The rule behind every finding with @tag, in a sentence or two. */
const char *lv_tag_get_explanation (LvTag tag);

/* For people: "Error". */
const char *lv_severity_get_label (LvSeverity severity);

/* The message, then a notice of its standing if that needs one, then any acceptance. */
char *lv_finding_dup_text (const LvFinding *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvFinding, lv_finding_free)

G_END_DECLS

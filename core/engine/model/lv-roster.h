#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A list as the player chose it: ids of pack entries, never prices or totals.
 *
 * Units, Divisions, plans and rosters are immutable and reference-counted, so threads and undo
 * states share them freely. Each is made from a draft, a struct on the stack whose strings are
 * copied (and cleaned: see lv-text.h) and whose children are referenced:
 *
 *   LvUnit draft = *unit;
 *   draft.grade = grade->entry.id;
 *   g_autoptr (LvUnit) regraded = lv_unit_new (&draft);
 *
 * An absent or empty text is NULL. `line` is where the value stood in its file, or 0.
 * `extensions` is other programs' markup, which only the XML format looks into. */

#define LV_MAX_ROSTER_BYTES ((gsize) 4 * 1024 * 1024)
#define LV_MAX_DIVISIONS 200
#define LV_MAX_UNITS 2000
#define LV_MAX_UPGRADES 20
#define LV_MAX_LIMIT 1000000
#define LV_MAX_TURN 999

/* The size of a unit that names none. */
#define LV_DEFAULT_SIZE "standard"

typedef struct
{
  const char *id;
  const char *type;
  const char *grade;
  const char *size; /* NULL in a draft means LV_DEFAULT_SIZE */
  const char *name;
  const char *brigade;
  const char *const *upgrades; /* NULL-terminated; NULL in a draft means none */
  const char *extensions;
  guint line;
  const char *army; /* NULL for its Division's; only a scenario may have another */
  const char *note;
  gboolean locked; /* the optimiser leaves it as it is, and where it is */
} LvUnit;

typedef struct
{
  const char *id;
  const char *type;
  const char *army; /* NULL unless allied */
  const char *name;
  const char *general;
  LvUnit *const *units;
  guint n_units;
  const char *extensions;
  guint line;
  int arrival;     /* the turn on which it arrives; 0 if it starts on the table */
  gboolean locked; /* the optimiser changes nothing in it */
} LvDivision;

/* The Divisions that the player means to hold back in one type of battle. */
typedef struct
{
  const char *battle;
  const char *const *divisions; /* ids, NULL-terminated; NULL in a draft means none */
  const char *const *flank;     /* those of them that flank march */
  const char *extensions;
  guint line;
} LvPlan;

typedef struct
{
  const char *id;
  const char *game;
  const char *army;
  int limit; /* 0 for none */
  const char *name;
  const char *player;
  const char *commander;
  const char *notes;
  const char *pack;      /* NULL for the game's shipped pack */
  const char *pack_name; /* to ask for it by, where it is missing */
  const char *pack_version;
  const char *pack_fingerprint;
  LvDivision *const *divisions;
  guint n_divisions;
  LvPlan *const *plans;
  guint n_plans;
  const char *extensions;
  guint line;
  gboolean scenario; /* outside an event, it has no limit and may be organised in any way */
} LvRoster;

LvUnit *lv_unit_new (const LvUnit *draft);
LvUnit *lv_unit_ref (const LvUnit *self);
void lv_unit_unref (LvUnit *self);

LvDivision *lv_division_new (const LvDivision *draft);
LvDivision *lv_division_ref (const LvDivision *self);
void lv_division_unref (LvDivision *self);

LvPlan *lv_plan_new (const LvPlan *draft);

void lv_plan_unref (LvPlan *self);

LvRoster *lv_roster_new (const LvRoster *draft);
LvRoster *lv_roster_ref (const LvRoster *self);
void lv_roster_unref (LvRoster *self);

/* Equal in all but line numbers. */
gboolean lv_unit_equal (const LvUnit *a, const LvUnit *b);
gboolean lv_division_equal (const LvDivision *a, const LvDivision *b);
gboolean lv_plan_equal (const LvPlan *a, const LvPlan *b);
gboolean lv_roster_equal (const LvRoster *a, const LvRoster *b);

guint lv_roster_count_units (const LvRoster *self);

/* The index of the Division with @id, or -1. */
int lv_roster_find_division (const LvRoster *self, const char *id);

/* The saved plan for @battle, or NULL. */
const LvPlan *lv_roster_get_plan (const LvRoster *self, const char *battle);

/* Fails with LV_ERROR_TOO_LARGE if there are more Divisions or units than a file may hold. */
gboolean lv_roster_check_size (const LvRoster *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvUnit, lv_unit_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvDivision, lv_division_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvPlan, lv_plan_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvRoster, lv_roster_unref)

G_END_DECLS

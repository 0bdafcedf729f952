#pragma once

#include "core/engine/rules/lv-report.h"

G_BEGIN_DECLS

/* What changed between two packs, and what that does to a list. */

typedef enum
{
  LV_PACK_CHANGE_VALUE, /* it can alter a verdict or a number */
  LV_PACK_CHANGE_STANDING,
  LV_PACK_CHANGE_WORDING,
  LV_PACK_CHANGE_WORDS, /* for typed lists */
} LvPackChangeKind;

typedef struct
{
  LvPackChangeKind kind;
  char *text; /* "Light Infantry › Regular: 45 → 50" */
} LvPackChange;

/* Each LvPackChange, by kind and then in the pack's order. Id and version are no changes. */
GPtrArray *lv_pack_diff (const LvPack *before, const LvPack *after);

/* The same as lines for people: each changed value, at most @max_lines, and a count of the rest. */
char *lv_pack_diff_summarise (const LvPack *before, const LvPack *after, guint max_lines);

/* What it does to a list to be judged as in @after and no longer as in @before:
 * "Jägers 45 → 50; now 1010 of 1000; no longer legal". At most @max_named changed prices and
 * numbers are named. NULL if it does nothing. Both reports are of the same roster. */
char *lv_pack_explain_effect (const LvReport *before, const LvReport *after, guint max_named);

/* The texts of the errors that @after has and @before has not, a line each; or NULL. */
char *lv_pack_explain_new_errors (const LvReport *before, const LvReport *after);

G_END_DECLS

#pragma once

#include "core/engine/rules/lv-report.h"
#include "core/io/lv-json.h"

G_BEGIN_DECLS

/* The entries of `livret-cli library list` and `library history`. The library depends on this
 * folder, so its lists and revisions are given here as borrowed plain values. */

typedef struct
{
  const char *id;
  const char *name;
  const char *revision;
  const char *owner;
  const char *const *tags;
  gboolean in_conflict;
  const LvRoster *roster;
  const LvReport *report; /* NULL if the list cannot be checked */
} LvListSummary;

typedef struct
{
  const char *id;
  const char *const *parents;
  const char *author; /* NULL for an automatic revision */
  gint64 time;        /* in seconds since 1970; 0 if unknown */
  const char *name;
  gboolean deleted;
  gboolean current;
  const char *label; /* the name that this member gave the revision, or NULL */
  gint64 exported;   /* when it last was, or 0 */
  gint64 printed;
} LvRevisionSummary;

json_t *lv_list_summary_to_json (const LvListSummary *self);
json_t *lv_revision_summary_to_json (const LvRevisionSummary *self);

G_END_DECLS

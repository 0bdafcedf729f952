#pragma once

#include "core/engine/model/lv-roster.h"

G_BEGIN_DECLS

/* One state of a list, pack or event. It is immutable, named by its bytes, and names the revisions
 * that it follows. The library and a club's folder hold the same bytes: a header in key-file form,
 * a blank line, and the roster, pack or event file. */

#define LV_REVISION_FORMAT 1
#define LV_REVISION_ID_LENGTH 32
#define LV_MAX_REVISION_BYTES (LV_MAX_ROSTER_BYTES + (gsize) 64 * 1024)

/* Livret 0.1 merges only whole Divisions, and would find a conflict where we merge units. Such a
 * merge is therefore signed with this name and no time, so that 0.1 takes it as a member's answer.
 * Every member makes the same bytes. */
#define LV_MERGE_AUTHOR "Livret"

/* A shared template is a list of one Division whose id begins so, which 0.1 can read as a list. */
#define LV_TEMPLATE_PREFIX "template-"

/* The library stores these numbers. */
typedef enum
{
  LV_ITEM_LIST = 0,
  LV_ITEM_PACK = 1,
  LV_ITEM_EVENT = 2,
  LV_ITEM_TEMPLATE = 3,   /* only in a query: see lv_revision_get_listed_kind() */
  LV_ITEM_COLLECTION = 4, /* one for each game; never shared */
} LvItemKind;

/* What the name of such a file ends with: ".livret-pack". */
const char *lv_item_kind_get_extension (LvItemKind kind);

typedef struct
{
  const char *id; /* ignored in a draft */
  LvItemKind kind;
  const char *item;           /* the id of what it is a revision of */
  const char *const *parents; /* sorted; NULL in a draft means none */
  const char *author;         /* NULL for an automatic merge */
  gint64 time;                /* by the author's clock, so only ever shown; 0 for a merge */
  gboolean deleted;
  const char *owner;
  const char *const *tags; /* sorted; NULL in a draft means none */
  const LvRoster *roster;  /* NULL unless it is of a list */
  GBytes *content;         /* the roster, pack or event file; in a draft, `roster` comes first */
  GBytes *bytes;           /* ignored in a draft */
} LvRevision;

/* Writes @draft out and reads it back, so that nothing is stored that could not be read. */
LvRevision *lv_revision_new (const LvRevision *draft, GError **error);
LvRevision *lv_revision_read (GBytes *bytes, GError **error);

/* A stand-in that holds only @roster, which need not be sound. It can be merged, but not stored. */
LvRevision *lv_revision_new_bare (const char *item, const LvRoster *roster);

LvRevision *lv_revision_ref (const LvRevision *self);
void lv_revision_unref (LvRevision *self);

/* Whether a program made it, and no member. */
gboolean lv_revision_is_merge (const LvRevision *self);

/* Its kind, or LV_ITEM_TEMPLATE for a list that is one. */
LvItemKind lv_revision_get_listed_kind (const LvRevision *self);

/* Whether @text has the form of a revision's id. */
gboolean lv_revision_is_id (const char *text);

/* The id that a revision with these @bytes has. */
char *lv_revision_compute_id (GBytes *bytes);

/* The item id that all members give to the pack or event that is known as @key. */
char *lv_revision_compute_item (LvItemKind kind, const char *key);

/* The name of the list, pack or event; NULL if it has none. */
char *lv_revision_dup_name (const LvRevision *self);

/* When it was made, in local time and for people; NULL for an automatic merge. */
char *lv_revision_dup_date (const LvRevision *self);

/* "Ann, 3 May 2026, 19:04", or "Merged automatically". */
char *lv_revision_dup_byline (const LvRevision *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvRevision, lv_revision_unref)

G_END_DECLS

#pragma once

#include "core/library/lv-rescue.h"

G_BEGIN_DECLS

/* A whole revision. */
typedef struct
{
  LvRevision *revision;
  gint64 depth;       /* as it was stored: only a hint */
  gboolean has_child; /* among the whole revisions */
  char *stored_as;    /* its id in the new library, once it is there */
} LvFound;

/* What is known of a list, pack or event. */
typedef struct
{
  char *id;
  char *name;
  char *current; /* the id of its revision; NULL if its row is lost */
  gboolean shared;
  gboolean healed;
  GPtrArray *found;
  GHashTable *lost; /* the ids of its revisions that are nowhere */
} LvRescuedItem;

typedef struct
{
  LvLibrary *library;  /* the new one */
  GHashTable *items;   /* by id */
  GHashTable *found;   /* by id; they belong to their items */
  GHashTable *spares;  /* revisions that did not match their row's id, by their own */
  GHashTable *damaged; /* the id in each such row, to what else is known of it */
  GPtrArray *folders;  /* of clubs */
  GHashTable *lost_templates;
  LvRescueReport *report;
} LvRescue;

/* NULL unless one of the clubs' folders has it. */
LvRevision *lv_rescue_read_from_club (LvRescue *rescue, const char *id);

/* Puts what was found in the new library, and reports what was not. */
gboolean lv_rescue_store (LvRescue *rescue, GError **error);

G_END_DECLS

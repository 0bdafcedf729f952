#pragma once

#include "core/engine/rules/lv-report.h"
#include "core/library/lv-revision.h"
#include "core/packs/lv-pack-store.h"

G_BEGIN_DECLS

/* Every list and every revision of it, in one SQLite file that several programs may have open. A
 * call that succeeds has reached the disk, and one that fails has changed nothing. An object
 * belongs to one thread.
 *
 * Signal "changed": anything in it may be different. */

#define LV_TYPE_LIBRARY (lv_library_get_type ())
G_DECLARE_FINAL_TYPE (LvLibrary, lv_library, LV, LIBRARY, GObject)

/* The usual place, in the user's data folder. */
char *lv_library_dup_default_path (void);

/* Makes the library if there is none. A foreign or newer file is refused and left alone, and so is
 * one whose beginning is damaged: see lv-rescue.h. */
LvLibrary *lv_library_open (const char *path, GError **error);
const char *lv_library_get_path (LvLibrary *self);

/* Whether any call has met damage, since the library was opened or this was last asked. */
gboolean lv_library_take_damage (LvLibrary *self);

/* Whether a write would have to wait for another program just now. */
gboolean lv_library_is_locked (LvLibrary *self);

/* Emits "changed" if another program or thread has written since the last call. */
void lv_library_poll (LvLibrary *self);

typedef enum
{
  LV_SETTING_MEMBER,      /* the name on this member's revisions; by default the account's */
  LV_SETTING_CLUB_FOLDER, /* NULL if there is none */
} LvLibrarySetting;

char *lv_library_dup_setting (LvLibrary *self, LvLibrarySetting setting);
gboolean lv_library_set_setting (LvLibrary *self, LvLibrarySetting setting, const char *value,
                                 GError **error);

/* Dates revisions @time, in Unix seconds, instead of by the system's clock; 0 returns to that. */
void lv_library_set_clock (LvLibrary *self, gint64 time);

/* Items */

/* A list, pack or event as it now stands. */
typedef struct
{
  char *id;
  char *name;          /* NULL if it has none */
  LvRevision *current; /* during a conflict, this member's side */
  gboolean in_conflict;
  gboolean in_bin;
  gboolean shared;
} LvItem;

LvItem *lv_library_dup_item (LvLibrary *self, const char *id, GError **error);
void lv_item_free (LvItem *self);

/* Whether @item still stands as it did when it was read; far cheaper than reading it again. */
gboolean lv_library_is_unchanged (LvLibrary *self, const LvItem *item);

/* Checks a list by the pack as it now is; NULL if that is not installed, or it lacks a limit. */
LvReport *lv_item_check (const LvItem *self, LvPackStore *packs, GError **error);

typedef enum
{
  LV_WHOSE_ANY,
  LV_WHOSE_MINE,  /* see lv_library_is_mine() */
  LV_WHOSE_CLUBS, /* the shared ones */
} LvWhose;

typedef struct
{
  LvItemKind kind;
  gboolean in_bin;
  const char *words; /* each must begin a word of the list's names, owner or tags; NULL for all */
  guint limit;       /* 0 for none */
  LvWhose whose;
} LvQuery;

/* The ids of the items that match: those in conflict first, then by name. */
GStrv lv_library_find (LvLibrary *self, const LvQuery *query, GError **error);
GStrv lv_library_find_conflicts (LvLibrary *self, GError **error);

/* Whether @item is private, has no owner, or has this member as its owner. */
gboolean lv_library_is_mine (LvLibrary *self, const LvItem *item);

/* After the member's name has changed from @old_name: gives their lists the new one. */
gboolean lv_library_adopt_lists (LvLibrary *self, const char *old_name, GError **error);

/* Whether the item's revisions go to the club's folder. */
gboolean lv_library_set_shared (LvLibrary *self, const char *id, gboolean shared, GError **error);

/* Edits */

/* Stores @roster as a new list, under a new id, with this member as its owner. */
LvRevision *lv_library_add (LvLibrary *self, const LvRoster *roster, GError **error);

/* The same for a copy of @original, which keeps its tags and is named as a copy. */
LvRevision *lv_library_duplicate (LvLibrary *self, const LvRevision *original, GError **error);

/* A *draft* is a revision that the next quick edit may still replace. It stops being one when it is
 * sealed, as it is before it leaves the library and when anything follows it. */
typedef enum
{
  LV_SEALING_SEALED,
  LV_SEALING_DRAFT,
  LV_SEALING_REDRAFT, /* a draft that replaces its base, if that is still a draft */
} LvSealing;

/* Stores @roster as following on from @base, and returns the revision that holds it: @base itself
 * if that says the same. Whatever else has followed @base meanwhile is merged with it, or
 * conflicts, so the list's current revision may be another. */
LvRevision *lv_library_save (LvLibrary *self, const LvRevision *base, const LvRoster *roster,
                             LvSealing step, GError **error);

/* Whether @revision is the last that was made through this object. */
gboolean lv_library_is_own (LvLibrary *self, const LvRevision *revision);

/* Makes the list's drafts final; those of all lists if @id is NULL. */
gboolean lv_library_seal (LvLibrary *self, const char *id, GError **error);

gboolean lv_library_label (LvLibrary *self, const char *id, const char *owner,
                           const char *const *tags, GError **error);

/* A deletion is a revision, which any member can undo. */
gboolean lv_library_delete (LvLibrary *self, const char *id, GError **error);

/* Takes the item out of the bin, and makes it as it was in @revision unless that is NULL. */
gboolean lv_library_restore (LvLibrary *self, const char *id, const LvRevision *revision,
                             GError **error);

/* Erases the private lists that are in the bin, with their history. One that the club has only
 * leaves this member's bin, and comes back if somebody restores or edits it. */
gboolean lv_library_empty_bin (LvLibrary *self, GError **error);

/* Shares a pack or event file, as the next revision of any that has the same id. */
gboolean lv_library_share_file (LvLibrary *self, GBytes *file, GError **error);

/* History */

/* The revisions (LvRevision) of every branch, each before those that it follows. */
GPtrArray *lv_library_list_history (LvLibrary *self, const char *id, GError **error);

/* The item's revision whose id is, or alone begins with, @prefix. */
LvRevision *lv_library_dup_revision (LvLibrary *self, const char *id, const char *prefix,
                                     GError **error);

/* One side of a conflict. */
typedef struct
{
  LvRevision *tip;
  LvRevision *fork;    /* where it diverged from the others; NULL if they never met */
  LvRevision *outcome; /* of choosing it: the tip, with those of the others' edits that fit */
  gboolean own;
} LvConflictSide;

/* The sides (LvConflictSide), this member's first. Empty if there is no conflict. */
GPtrArray *lv_library_list_sides (LvLibrary *self, const char *id, GError **error);

typedef enum
{
  LV_OTHERS_TO_HISTORY,
  LV_OTHERS_TO_COPIES, /* each becomes a list of its own as well */
} LvOthers;

/* Resolves the conflict between @sides. An edit that arrived after they were listed is not
 * overruled. */
gboolean lv_library_resolve (LvLibrary *self, const GPtrArray *sides, guint chosen, LvOthers others,
                             GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvItem, lv_item_free)

G_END_DECLS

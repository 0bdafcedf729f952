#pragma once

#include "core/library/lv-club-folder.h"
#include "core/library/lv-library.h"

G_BEGIN_DECLS

/* Exchanges revisions between a library and a folder that something else carries to the club's
 * other members. Files are only ever added, so nothing that befalls the folder can harm a library,
 * and any member can fill it again. */

typedef enum
{
  LV_NOTICE_INCOMPLETE, /* half copied, damaged, or still in the cloud */
  LV_NOTICE_WAITING,    /* for a revision that it follows */
  LV_NOTICE_UNREADABLE, /* whole, but newer than this Livret, invalid or forbidden to us */
  LV_NOTICE_UNSENT,     /* damaged in the library */
  LV_NOTICE_STRAY,
} LvNoticeKind;

typedef struct
{
  LvNoticeKind kind;
  char *message;
} LvClubNotice;

typedef struct
{
  guint received;
  guint sent;
  gboolean has_drafts; /* of shared items, which are sent once they are no longer worked on */
  GPtrArray *notices;  /* LvClubNotice: the files that were passed over */
  gboolean met_damage; /* in the library */
  GError *failure;     /* what stopped it, or NULL; a read-only folder is still read first */
} LvSyncReport;

void lv_sync_report_free (LvSyncReport *self);

typedef enum
{
  LV_SEND_QUIET,  /* the shared items, less the drafts that are still being worked on */
  LV_SEND_SHARED, /* the shared items */
  LV_SEND_ALL,    /* but for collections, which never go out or come in */
} LvSend;

/* Remembers which files it has verified, so a second exchange reads only what is new. */
typedef struct LvClub LvClub;

LvClub *lv_club_new (const char *folder);
void lv_club_free (LvClub *self);

/* Takes in what is new in the folder, merges, and writes what the folder lacks. */
LvSyncReport *lv_club_sync (LvClub *self, LvLibrary *library, LvSend send);

/* Whether files seem to have come or gone since the last exchange began. Cheap, and not certain. */
gboolean lv_club_has_news (LvClub *self);

/* Fails if @folder is not there, or holds the library, which sync tools would damage. */
gboolean lv_club_check_folder (const char *folder, LvLibrary *library, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvClub, lv_club_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvSyncReport, lv_sync_report_free)

G_END_DECLS

#pragma once

#include "core/library/lv-revision.h"

G_BEGIN_DECLS

/* Where revisions are kept in a club's @folder, which is an absolute path. */

/* Inside the club's folder; all else there is the club's own business. */
#define LV_CLUB_SUBFOLDER "livret-club"
#define LV_REVISION_EXTENSION ".livret-revision"
#define LV_HEX_DIGITS "0123456789abcdef"

typedef enum
{
  LV_SUBFOLDER_COMMON,
  LV_SUBFOLDER_OWN, /* for an account that may not write to the common one; all members read it */
} LvSubfolder;

/* Whether a member has chosen our subfolder instead of the folder that holds it. */
gboolean lv_club_folder_is_subfolder (const char *folder);

/* The folder of the revisions whose ids begin with @digit. */
char *lv_club_folder_dup_hash_folder (const char *folder, LvSubfolder subfolder, char digit);

char *lv_club_folder_dup_path (const char *folder, LvSubfolder subfolder, const char *id);

/* NULL unless the revision is whole, in its usual place. */
LvRevision *lv_club_folder_read (const char *folder, const char *id);

/* What it makes is as open to other accounts as the club's folder is, whatever the umask. */
gboolean lv_club_folder_write (const char *folder, const LvRevision *revision, GError **error);

/* Opens the subfolders that this account has made before in the same way. */
void lv_club_folder_fix_permissions (const char *folder);

G_END_DECLS

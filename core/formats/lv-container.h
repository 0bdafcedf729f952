#pragma once

#include "core/formats/lv-import.h"
#include "core/io/lv-zip.h"

G_BEGIN_DECLS

/* Files that hold other files: zips, mails and mailboxes. One container and all those inside it
 * share the limits in lv-zip.h. */

#define LV_MAX_CONTAINER_DEPTH 5

typedef struct
{
  char *name; /* UTF-8, with "/" between folders; NULL for a mail's own text */
  GBytes *contents;
  GError *error; /* why there are no contents */

  /* Of the mail that it came in, if any. The texts are GRefString, and each may be NULL. */
  char *sender;
  char *address;
  char *note;
  gint64 time; /* or 0 */
} LvMember;

/* The files (LvMember) in a container and in those inside it, none of which is a container. */
GPtrArray *lv_container_unpack (GBytes *bytes, GError **error);

/* @context with the member's sender and note, which it borrows. */
LvImportContext lv_member_get_context (const LvMember *self, const LvImportContext *context);

/* For the formats that unpack. */

typedef struct
{
  GPtrArray *members; /* LvMember */
  LvZipBudget *budget;
  guint depth;
} LvUnpacking;

GPtrArray *lv_members_new (void);

/* Adds a copy of @member; or if that is a container, what it holds, with @member's sender, note
 * and time where they have none. A damaged container is one member, with an error. */
void lv_unpacking_add (LvUnpacking *self, const LvMember *member);

/* Adds a @member that has been unpacked from @outer already. */
void lv_unpacking_take (LvUnpacking *self, LvMember *member, const LvMember *outer);

gboolean lv_unpack_zip (GBytes *bytes, LvUnpacking *unpacking, GError **error);

G_END_DECLS

#pragma once

#include "core/formats/lv-checked-file.h"
#include "core/formats/lv-import.h"

G_BEGIN_DECLS

/* The files that a path stands for: itself, or what is in a folder or a container (a zip, a mail or
 * a mailbox). Sources are reference-counted, and safe to use from any thread. */

/* Folders inside the one that was given. lv-container.h has the limits for containers. */
#define LV_MAX_FOLDER_DEPTH 16

typedef struct LvSource LvSource;

/* The sources (LvSource) of @path, sorted by name within each folder and zip. Hidden files and the
 * litter of Windows and macOS are passed over, so an empty folder gives none. A .rosz or a Word
 * file is one source, though it is a zip.
 *
 * Never fails: whatever cannot be opened, is past a limit or has not finished downloading is one
 * source whose reading gives the cause. */
GPtrArray *lv_sources_expand (const char *path);

LvSource *lv_source_ref (const LvSource *self);
void lv_source_unref (LvSource *self);

/* For people, in UTF-8: "inbox/anna.pdf", or "inbox/club.zip/ben.txt". */
const char *lv_source_get_name (const LvSource *self);

/* The file on disk, which for a member of a container is the container. */
const char *lv_source_get_path (const LvSource *self);

/* When it arrived, in seconds since 1970: the date of its mail, or else when the file on disk was
 * last modified. 0 if that is not known. */
gint64 lv_source_query_time (const LvSource *self);

/* Of the mail that it came in: the sender's name and address, and the subject and text if it was
 * attached. Each may be NULL. */
const char *lv_source_get_sender (const LvSource *self);
const char *lv_source_get_address (const LvSource *self);
const char *lv_source_get_note (const LvSource *self);

/* @context with the source's sender and note, which it borrows. */
LvImportContext lv_source_get_context (const LvSource *self, const LvImportContext *context);

GBytes *lv_source_read (const LvSource *self, GError **error);

/* Reads the list and checks it. @contents is set to what lv_source_read() gave. */
LvCheckedFile *lv_source_check (const LvSource *self, const LvImportContext *context,
                                GBytes **contents);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvSource, lv_source_unref)

G_END_DECLS

#pragma once

#include <gio/gio.h>
#include <glib/gstdio.h>

G_BEGIN_DECLS

/* All that differs between systems: lv-platform-unix.c, or lv-platform-windows.c. */

struct archive;
struct archive_entry;

/* The first call of main(): sets up the language and the standard streams. Returns the arguments
 * as GLib's file functions take them. */
GStrv lv_platform_start (char **argv);

/* The running program's own file, with links followed, given its argv[0]; NULL if unknown. */
char *lv_platform_find_program (const char *name);

/* CSS that suits the windows to the system. */
extern const char lv_platform_style[];

/* Hands @uri to the user's program for it. */
gboolean lv_platform_open_uri (const char *uri, GAppLaunchContext *context, GError **error);

extern const gsize lv_platform_max_uri_length;

/* NULL with errno set, to EBUSY if another program keeps the file to itself. */
FILE *lv_platform_open_to_read (const char *path);

/* Puts a whole new file in the place of the one that @old describes, if any, or else changes
 * nothing. The error is G_IO_ERROR_BUSY, or its message ends with the system's words for the cause.
 */
gboolean lv_platform_replace (const char *path, const char *data, gsize size, const GStatBuf *old,
                              GError **error);

/* Makes @path and locks it. FALSE only if it is locked already; @descriptor is -1 if there can be
 * no such file. */
gboolean lv_platform_lock (const char *path, int *descriptor);

/* Removes the file too. */
void lv_platform_unlock (const char *path, int descriptor);

/* @reader has its format, and is not yet open. */
void lv_platform_set_up_zip_reader (struct archive *reader);

/* archive_read_next_header(), which also gives the entry's name, if it has one: in UTF-8, or as the
 * zip has it. */
int lv_platform_read_zip_header (struct archive *reader, struct archive_entry **header,
                                 char **name);

/* @writer has its format, and is not yet open. */
void lv_platform_name_zip_entry (struct archive *writer, struct archive_entry *header,
                                 const char *name);

G_END_DECLS

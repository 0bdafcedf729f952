#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define LV_MIB ((gsize) 1024 * 1024)

/* Reads at most @max_size bytes, and fails with LV_ERROR_TOO_LARGE if there are more. */
GBytes *lv_file_read (const char *path, gsize max_size, GError **error);

/* Sets that error, and returns FALSE. */
gboolean lv_file_fail_too_large (gsize max_size, GError **error);

/* Replaces @path in one durable step, so that a failure leaves the old file whole. Keeps its
 * permissions, and its owner and group as far as this account may set them. Writes through a
 * symbolic link, and refuses a file that is read-only for this account. */
gboolean lv_file_write (const char *path, GBytes *contents, GError **error);

/* As lv_file_write(), but fails with LV_ERROR_CHANGED if the file exists and no longer holds
 * @expected. Contents are compared because sync tools and coarse clocks make times unreliable. */
gboolean lv_file_write_if_unchanged (const char *path, GBytes *contents, GBytes *expected,
                                     GError **error);

/* What the symbolic link at @path leads to in the end; @path itself if it is no link. */
char *lv_file_follow_links (const char *path);

/* Whether two paths, by whatever links, lead to one file that exists. Either may be NULL. */
gboolean lv_file_is_same (const char *a, const char *b);

/* Makes @path and its parents. */
gboolean lv_file_make_folder (const char *path, GError **error);

/* @name inside Livret's part of the user's data folder. Nothing is created. */
char *lv_file_build_data_path (const char *name);

/* A file built into the program, by its path under data/, or NULL. */
GBytes *lv_file_read_shipped (const char *path);

/* The sorted names in a built-in folder, such as "examples". */
GStrv lv_file_list_shipped (const char *folder);

/* A file name for @name that is safe on every system, with @extension (".pdf") appended. */
char *lv_file_name_for (const char *name, const char *extension);

G_END_DECLS

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A file as it is looked at to tell its format. */
typedef struct
{
  GBytes *bytes;
  char *root;       /* the name of its XML root element, or NULL */
  GPtrArray *files; /* LvZipEntry, without contents but for "mimetype"; NULL unless it is a zip */
} LvSample;

/* Borrows @bytes. */
void lv_sample_init (LvSample *self, GBytes *bytes);
void lv_sample_clear (LvSample *self);

/* Tests for the table of formats. */

/* @signatures has "|" between alternatives, and "?" for any byte. */
gboolean lv_sample_begins_with (const LvSample *self, const char *signatures);

gboolean lv_sample_has_root (const LvSample *self, const char *name);

/* A zip with a file whose name begins with @prefix. */
gboolean lv_sample_has_file (const LvSample *self, const char *prefix);

/* An OpenDocument file, zipped or flat, whose media type goes on with @kind. */
gboolean lv_sample_is_opendocument (const LvSample *self, const char *kind);

/* A compound file, as older Microsoft programs save, with a stream whose name begins so. */
gboolean lv_sample_has_stream (const LvSample *self, const char *prefix);

/* A JSON object that has @key somewhere, or any if that is NULL. */
gboolean lv_sample_is_json (const LvSample *self, const char *key);

gboolean lv_sample_is_picture (const LvSample *self, const char *unused);

/* Whether it begins as XML does, even XML that is cut short; but not as a message that begins with
 * "<anna@example.org>". */
gboolean lv_sample_is_markup (const LvSample *self, const char *unused);

/* Whether @pattern, a regular expression blind to case, matches in the first few kilobytes. */
gboolean lv_sample_head_matches (const LvSample *self, const char *pattern);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LvSample, lv_sample_clear)

G_END_DECLS

#pragma once

#include "core/packs/lv-pack-path.h"

G_BEGIN_DECLS

/* A pack's values as text for people, in the editor's forms and in a list of changes. */

/* Whether @field has any effect on the record at @path, given its other fields. */
gboolean lv_field_applies (const LvPack *pack, LvPackPath path, const LvField *field);

/* The field's value in words: names for ids, "No limit" for an empty most. */
char *lv_field_describe (const LvPack *pack, LvPackPath path, const LvField *field);

/* The line under the record's name in a list, or NULL. */
char *lv_pack_path_dup_summary (LvPackPath path, const LvPack *pack);

/* One of the things that a field can be set to. */
typedef struct
{
  char *text; /* as lv_pack_edit_set() takes it; NULL for the default */
  char *label;
} LvFieldChoice;

/* The LvFieldChoice of each value of an enum, reference or condition; of each id that a list may
 * hold; or of each term, not negated, that a selector may have. */
GPtrArray *lv_field_list_choices (const LvPack *pack, LvPackPath path, const LvField *field);

/* A choice for each of @entries, after one for none of them, labelled @first, unless that is NULL.
 */
GPtrArray *lv_pack_list_entry_choices (const LvPack *pack, const GPtrArray *entries,
                                       const char *first);

/* "321 Fast Play Napoleonic Rules 5.1, version 2 (a1b2c3d4e5f6)" */
char *lv_pack_describe (const LvPack *pack);

G_END_DECLS

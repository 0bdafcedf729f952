#pragma once

#include "core/collection/lv-collection.h"

G_BEGIN_DECLS

/* A collection as a table: the columns "type" and "count", and optionally "name", "army", "bases"
 * and "painted". The library stores the same. */

/* Reads @rows (LvTableRow). Types and armies may be given by id or by any name that @pack has for
 * them; with no @pack they are taken for ids. An error tells of every faulty row, and has the
 * first as its line. @remarks, which may be NULL, gets what was passed over, or NULL. */
LvCollection *lv_collection_read_table (const GPtrArray *rows, const LvPack *pack, char **remarks,
                                        GError **error);

GBytes *lv_collection_write_table (const LvCollection *self);

G_END_DECLS

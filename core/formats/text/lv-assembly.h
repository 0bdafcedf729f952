#pragma once

#include "core/formats/lv-reading.h"
#include "core/formats/text/lv-keywords.h"
#include "core/formats/text/lv-lexicon.h"

G_BEGIN_DECLS

/* A list being put together from text or from a table. First set the fields, then choose the pack,
 * whose names are needed to read the rest; then add Divisions and units, and finish. */

typedef struct LvAssembly LvAssembly;

LvAssembly *lv_assembly_new (const LvImportContext *context, LvReading *reading);
void lv_assembly_free (LvAssembly *self);

/* Any field but the General. @value is bare for the names and the notes, which accumulate. A blank
 * value is ignored. */
void lv_assembly_set_field (LvAssembly *self, LvKeyword field, const char *value, guint line);
gboolean lv_assembly_has_field (const LvAssembly *self, LvKeyword field);

/* Fails if the fields are those of a newer format, of two lists, or of a game that is not here. */
const LvLexicon *lv_assembly_choose_pack (LvAssembly *self, GError **error);

/* Fails unless the army is given, or the game has only one. @army is set to NULL for one that is
 * spelt out as an id which the pack does not know. */
gboolean lv_assembly_choose_army (LvAssembly *self, const LvArmy **army, GError **error);

/* Divisions are numbered from 0, in the order in which they are added. */
gboolean lv_assembly_add_division (LvAssembly *self, const LvDivision *head, GError **error);
guint lv_assembly_count_divisions (const LvAssembly *self);
gboolean lv_assembly_set_general (LvAssembly *self, guint division, const char *name, guint line,
                                  GError **error);
gboolean lv_assembly_add_units (LvAssembly *self, guint division, const LvUnit *unit, guint count,
                                GError **error);

/* Notes text that is no part of the list. @index counts the lines that are not blank: those passed
 * over in a row make one remark. */
void lv_assembly_pass_over (LvAssembly *self, const char *text, guint line, guint index);

gboolean lv_assembly_finish (LvAssembly *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvAssembly, lv_assembly_free)

G_END_DECLS

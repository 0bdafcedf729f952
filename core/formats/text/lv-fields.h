#pragma once

#include "core/formats/lv-import.h"
#include "core/formats/text/lv-lexicon.h"
#include "core/formats/text/lv-lines.h"

G_BEGIN_DECLS

/* The fields of a list that are taken as they stand: its game, pack, names, notes and plans. Of
 * those that are given twice, the less quoted counts. */

/* The pack whose names the list uses. Fails if the fields are those of a newer format, of two
 * lists, or of a game that is not here. */
LvPack *lv_fields_dup_pack (const LvLines *lines, const LvImportContext *context, GError **error);

/* Finds the officers' names, and tells a Division called "Reserve" from a plan. */
void lv_fields_prepare (LvLines *lines, const LvLexicon *lexicon);

gboolean lv_fields_name_player (const LvLines *lines);

/* A roster with what @draft has, and what the fields add. */
LvRoster *lv_fields_make_roster (const LvLines *lines, const LvImportContext *context,
                                 const LvLexicon *lexicon, const LvRoster *draft, GError **error);

/* "Encounter battle (1, 3 flank march)", where a Division goes by its place in @divisions or by its
 * name. NULL if @text is no plan. */
LvPlan *lv_plan_read (const LvLexicon *lexicon, LvDivision *const *divisions, guint n_divisions,
                      const char *text, guint line);

G_END_DECLS

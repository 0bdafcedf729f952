#pragma once

#include "core/engine/rules/lv-report.h"
#include "core/formats/text/lv-keywords.h"
#include "core/formats/text/lv-lexicon.h"

G_BEGIN_DECLS

/* What the text, Markdown and CSV writers say, in a way that the list reader reads back.
 *
 * A writer tries the pack's names, reads what it wrote, and falls back on ids if that is not the
 * same: a user's pack may well have two entries of one name. An unknown entry always goes by its
 * id. */

typedef enum
{
  LV_SPELL_NAMES,
  LV_SPELL_IDS,
} LvSpelling;

/* @entries are the pack's entries of @kind, or NULL. */
char *lv_wording_dup_entry (const LvPack *pack, LvNameKind kind, const GPtrArray *entries,
                            const char *id, LvSpelling spelling);

typedef struct
{
  char *type;
  char *grade;
  char *size;
  char *upgrades; /* NULL for none */
} LvUnitWords;

LvUnitWords lv_wording_spell_unit (const LvPack *pack, const LvUnit *unit, LvSpelling spelling);
void lv_unit_words_clear (LvUnitWords *self);

/* "Veteran Light Infantry (Small, Rifles)" */
char *lv_wording_dup_unit (const LvPack *pack, const LvUnit *unit, LvSpelling spelling);

char *lv_wording_dup_division_type (const LvReport *report, const LvDivisionReport *division,
                                    LvSpelling spelling);

/* Whether @text reads as the same choices as @unit or @division. */
gboolean lv_wording_reads_as_unit (const LvLexicon *lexicon, const LvReport *report,
                                   const char *text, const LvUnit *unit, guint count);
gboolean lv_wording_reads_as_division (const LvLexicon *lexicon, const LvReport *report,
                                       const char *text, const LvDivision *division);

/* How many units from @first on are alike in all but id, and so can be written as one. */
guint lv_wording_count_alike (const LvDivision *division, guint first);

/* The value of a field about the whole list, or NULL if it has none. Not for the Commander, the
 * reserves and the notes, which each form lays out in its own way. */
char *lv_wording_dup_field (const LvLexicon *lexicon, const LvReport *report, LvKeyword field);

/* "Encounter battle (1, 3 flank march)" */
char *lv_wording_dup_plan (const LvLexicon *lexicon, const LvReport *report, const LvPlan *plan);

/* The sentences that go with the verdict: findings, and what it rests on. Readers ignore them. */
GPtrArray *lv_wording_list_comments (const LvReport *report);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LvUnitWords, lv_unit_words_clear)

G_END_DECLS

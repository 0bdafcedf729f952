#pragma once

#include "core/engine/rules/lv-pack.h"
#include "core/formats/text/lv-cues.h"

G_BEGIN_DECLS

/* Every word and phrase that the list reader knows: a pack's entries by id, name, alias or any
 * translation, its vocabulary, and the cues. Keys are those of lv_key_new(). Immutable. */

typedef enum
{
  LV_NAME_TYPE,
  LV_NAME_GRADE,
  LV_NAME_SIZE,
  LV_NAME_UPGRADE,
  LV_NAME_DIVISION,
  LV_NAME_ARMY,
  LV_NAME_BATTLE,
  LV_NAME_STAT,
  LV_N_NAME_KINDS,
} LvNameKind;

/* All that one key means in one army's list. */
typedef struct
{
  const char *ids[LV_N_NAME_KINDS]; /* the entries that it is the name of */
  const char *division;             /* the Division type that it is short for: "Guard" */
  const LvWord *word;
  LvCue cue;
  int value;           /* of a number or an ordinal in words */
  gboolean punctuated; /* a name with brackets or commas in it */
} LvMeaning;

typedef struct LvLexicon LvLexicon;

/* The last few are kept, so this is cheap. A pack with no vocabulary gets the shipped one. */
LvLexicon *lv_lexicon_new (const LvPack *pack);
void lv_lexicon_unref (LvLexicon *self);

const LvPack *lv_lexicon_get_pack (const LvLexicon *self);

/* With no @army, the Division types of every army are known. */
gboolean lv_lexicon_look_up (const LvLexicon *self, const char *key, const LvArmy *army,
                             LvMeaning *meaning);

/* Whether @key is a word of a known phrase, and whether it is the start of a longer one. */
gboolean lv_lexicon_has_word (const LvLexicon *self, const char *key);
gboolean lv_lexicon_has_longer (const LvLexicon *self, const char *key);

typedef enum
{
  LV_SLIP_CERTAIN, /* to be mended without asking */
  LV_SLIP_LIKELY,  /* to be offered */
} LvSlip;

/* The key of the pack's word that @folded, from lv_text_fold(), is a misspelling of; or NULL. */
const char *lv_lexicon_mend (const LvLexicon *self, const char *folded, LvSlip slip);

/* The keys of @id, of @name and of its translations in @pack. */
GPtrArray *lv_pack_dup_keys (const LvPack *pack, const char *id, const char *name);

/* The names of @entries, as "Raw, Regular or Veteran". */
char *lv_entries_dup_choices (const LvPack *pack, const GPtrArray *entries);

/* What stands before an id that is spelt out, as in type="grenadiers". */
const char *lv_name_kind_get_attribute (LvNameKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvLexicon, lv_lexicon_unref)

G_END_DECLS

#pragma once

#include "core/engine/rules/lv-pack.h"

G_BEGIN_DECLS

/* Every way to name a pack's entries: by id, name, alias, or any translation of the name. Keys are
 * those of lv_key_new(). */

typedef enum
{
  LV_NAME_TYPE,
  LV_NAME_GRADE,
  LV_NAME_SIZE,
  LV_NAME_UPGRADE,
  LV_NAME_DIVISION,
  LV_NAME_ARMY,
  LV_NAME_BATTLE,
  LV_N_NAME_KINDS,
} LvNameKind;

typedef guint LvNameKinds;
#define LV_NAMES(kind) (1u << (kind))
#define LV_NAMES_OF_UNITS                                                                          \
  (LV_NAMES (LV_NAME_TYPE) | LV_NAMES (LV_NAME_GRADE) | LV_NAMES (LV_NAME_SIZE)                    \
   | LV_NAMES (LV_NAME_UPGRADE))

typedef struct
{
  LvNameKind kind;
  const LvEntry *entry;
  const LvArmy *army; /* of a Division type */
  char *key;
  guint n_words;
  gboolean is_alias;
} LvName;

typedef struct LvLexicon LvLexicon;

LvLexicon *lv_lexicon_new (const LvPack *pack);
void lv_lexicon_free (LvLexicon *self);

const LvPack *lv_lexicon_get_pack (const LvLexicon *self);

/* The longest name of one of @kinds that @words begin with. NULL if there is none, or if two
 * entries go by it. Division types are looked for in @army alone. */
const LvName *lv_lexicon_match (const LvLexicon *self, LvNameKinds kinds, const LvArmy *army,
                                const char *const *words, guint n_words);

/* The name that is most like some run of @words, if its lv_key_difference() is at most @tolerance.
 */
const LvName *lv_lexicon_find_nearest (const LvLexicon *self, LvNameKinds kinds, const LvArmy *army,
                                       const char *const *words, guint n_words, guint tolerance);

/* Whether @word is, or may be a slip for, a word in a name of one of @kinds. */
gboolean lv_lexicon_is_near (const LvLexicon *self, LvNameKinds kinds, const char *word);

/* The army that @text names, as "Russia" or "Russian army" would; or NULL. */
const LvArmy *lv_lexicon_find_army (const LvLexicon *self, const char *text);

/* The keys of @id, of @name and of its translations in @pack. */
GPtrArray *lv_pack_dup_keys (const LvPack *pack, const char *id, const char *name);

/* The names of @entries, as "Raw, Regular or Veteran". */
char *lv_entries_dup_choices (const LvPack *pack, const GPtrArray *entries);

/* What stands before an id that is spelt out, as in type="grenadiers". */
const char *lv_name_kind_get_attribute (LvNameKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvLexicon, lv_lexicon_free)

G_END_DECLS

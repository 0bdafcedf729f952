#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Which units or Divisions a rule is about: "small !two-base", "cavalry|artillery".
 *
 * Every space-separated clause must hold, and a clause holds if one of its |-separated terms does.
 * A term, which "!" negates, is a trait; an entry ("type:id", "grade:id", "size:id", "upgrade:id",
 * "division:id", "army:id"); or one of the pack's settings ("@id"). The engine gives two traits
 * itself: "general" to a Division's General and "allied" to a Division from another army.
 *
 * A NULL selector matches everything. See lv-subject.h for matching. */

#define LV_TRAIT_GENERAL "general"
#define LV_TRAIT_ALLIED "allied"

typedef enum
{
  LV_TERM_TRAIT,
  LV_TERM_SETTING,
  LV_TERM_TYPE,
  LV_TERM_GRADE,
  LV_TERM_SIZE,
  LV_TERM_UPGRADE,
  LV_TERM_DIVISION,
  LV_TERM_ARMY,
} LvTermKind;

typedef struct
{
  LvTermKind kind;
  char *name;
  gboolean negated;
  gboolean ends_clause;
} LvTerm;

/* Immutable and reference-counted. */
typedef struct
{
  char *text; /* with its white space normalised */
  LvTerm *terms;
  guint n_terms;
} LvSelector;

/* Whether @text can be an id or a trait: one word, without the signs that selectors use. */
gboolean lv_is_pack_id (const char *text);

LvSelector *lv_selector_parse (const char *text, GError **error);
LvSelector *lv_selector_ref (const LvSelector *self);
void lv_selector_unref (LvSelector *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvSelector, lv_selector_unref)

G_END_DECLS

#pragma once

#include "core/engine/rules/lv-pack.h"

G_BEGIN_DECLS

/* A sentence for each clause: "Only Small. Not Sappers or Foot Artillery." A trait goes by the
 * things that have it. */
char *lv_selector_dup_sentences (const LvSelector *selector, const LvPack *pack);

/* "One unit is allowed per 500 points. It applies only to those that are Small." */
char *lv_allowance_dup_sentences (const LvAllowance *allowance, const LvPack *pack);

G_END_DECLS

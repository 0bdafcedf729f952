#pragma once

#include "core/solve/lv-model.h"

G_BEGIN_DECLS

/* What makes a list look like an army that a player would field. None of it is a rule: it only
 * chooses among legal lists. Each function also adds what it measures to the model's harm. */

/* Half the units are in the army's first type of Division, and a tenth are of each arm. Returns the
 * row that counts how many units the list is away from that. */
guint lv_shape_add_proportions (LvModel *model);

/* Slots are about half full, with the types that they name first, and Divisions are varied. */
void lv_shape_add_divisions (LvModel *model);

G_END_DECLS

#pragma once

#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* Warns that the open list has more units than the player owns, and is hidden otherwise. */

#define LV_TYPE_SHORTFALL_CARD (lv_shortfall_card_get_type ())
G_DECLARE_FINAL_TYPE (LvShortfallCard, lv_shortfall_card, LV, SHORTFALL_CARD, GtkButton)

GtkWidget *lv_shortfall_card_new (LvSession *session);

G_END_DECLS

#pragma once

#include "core/event/papers/lv-papers.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* The last draw or the standings, as large as the window allows, and kept up to date. F11 fills the
 * screen. */

#define LV_TYPE_PROJECTOR (lv_projector_get_type ())
G_DECLARE_FINAL_TYPE (LvProjector, lv_projector, LV, PROJECTOR, GtkWindow)

/* @kind is LV_PAPERS_DRAW or LV_PAPERS_STANDINGS. */
void lv_projector_present (GtkWidget *parent, LvDesk *desk, LvPapersKind kind);

G_END_DECLS

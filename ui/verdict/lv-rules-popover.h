#pragma once

#include "core/engine/rules/lv-report.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* The one place that says what in @report is provisional or our ruling, and offers other rules. */
GtkWidget *lv_rules_popover_new (const LvReport *report);

G_END_DECLS

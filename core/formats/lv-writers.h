#pragma once

#include "core/engine/rules/lv-report.h"

G_BEGIN_DECLS

/* A list in the forms that players send; docs/list-formats.md describes them. lv-import.h reads
 * each back. All but the last are UTF-8, with a NUL after their last byte. For an opponent's copy,
 * check lv_roster_for_opponent() and pass that report. */

GBytes *lv_export_text (const LvReport *report);
GBytes *lv_export_markdown (const LvReport *report);
GBytes *lv_export_csv (const LvReport *report);

/* A table to fill in, which lists the names that @pack knows. */
GBytes *lv_export_csv_template (const LvPack *pack);

/* A zipped BattleScribe roster, for the data that lv_bs_data_new() writes. Fails if the list has an
 * entry that the pack does not know, since the format could not name it. */
GBytes *lv_export_rosz (const LvReport *report, GError **error);

G_END_DECLS

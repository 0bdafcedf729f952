#pragma once

#include "core/event/desk/lv-desk.h"
#include "core/event/papers/lv-handout.h"
#include "core/io/lv-json.h"

G_BEGIN_DECLS

/* All that a desk prints and publishes about its entrants and rounds. */

typedef enum
{
  LV_PAPERS_PACK,
  LV_PAPERS_ENTRANTS,
  LV_PAPERS_DRAW,
  LV_PAPERS_SLIPS,
  LV_PAPERS_TABLES,
  LV_PAPERS_STANDINGS,
  LV_PAPERS_LISTS,
  LV_PAPERS_RESULTS, /* the standings, every round and the lists */
} LvPapersKind;

typedef enum
{
  LV_PAPERS_AS_TEXT,
  LV_PAPERS_AS_JSON,
  LV_PAPERS_AS_CSV,
  LV_PAPERS_AS_FORUM,
  LV_PAPERS_AS_HTML,
  LV_PAPERS_AS_PDF,
} LvPapersForm;

extern const LvSettingChoice lv_papers_kinds[];

/* The keys, and the files' extensions; NULL-terminated. */
extern const char *const lv_papers_forms[];
extern const char *const lv_papers_extensions[];

typedef struct
{
  LvPapersKind kind;
  LvPapersForm form;
  guint round; /* 0 for the last */
  LvPaper paper;
  gboolean marks_encoding; /* CSV gets a byte-order mark, without which Excel misreads UTF-8 */
} LvPapersOptions;

/* Fails if the round has not been drawn, or if JSON or CSV is asked of what is not one table. */
GBytes *lv_papers_write (LvDesk *desk, const LvPapersOptions *options, GError **error);

/* Its parts. */
LvHandout *lv_papers_make_pack (const LvEvent *event);
void lv_papers_add_entrants (LvHandout *handout, LvDesk *desk);
void lv_papers_add_standings (LvHandout *handout, LvDesk *desk);
void lv_papers_add_lists (LvHandout *handout, LvDesk *desk);
void lv_papers_add_draw (LvHandout *handout, LvDesk *desk, guint number);
void lv_papers_add_slips (LvHandout *handout, LvDesk *desk, guint number);
void lv_papers_add_table_sheets (LvHandout *handout, LvDesk *desk, guint number);

/* The same facts for programs, with keys that are not translated. NULL if that kind has none. */
GBytes *lv_papers_write_data (LvDesk *desk, const LvPapersOptions *options, guint number);

/* The armies of the lists that count: "France, Russia". NULL if there are none. */
char *lv_papers_dup_armies (LvDesk *desk, int id);

/* "After round 3", or "Round 3: 2 of 4 results". */
char *lv_papers_dup_progress (const LvTournament *tournament);

G_END_DECLS

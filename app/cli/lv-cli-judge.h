#pragma once

#include "app/cli/lv-cli.h"
#include "core/event/lv-event.h"

G_BEGIN_DECLS

/* What LvJudgeOptions name, loaded. */
typedef struct
{
  LvImportContext context;
  LvPack *pack;   /* of --pack, or NULL */
  LvEvent *event; /* of --event, or NULL */
} LvJudge;

/* Fills @self, which starts zeroed; FALSE, having said why, if it cannot. @options may be NULL. */
gboolean lv_judge_init (LvJudge *self, const LvJudgeOptions *options);
void lv_judge_clear (LvJudge *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LvJudge, lv_judge_clear)

G_END_DECLS

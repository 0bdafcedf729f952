#pragma once

#include "core/print/lv-sheet-options.h"
#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* What is chosen in the Sheet view, so that Print and Export give what the preview shows. The paper
 * and large print are settings. The other choices are states of the window's actions, and start
 * anew with each document, so that a list is never printed for an opponent by mistake. */

void lv_sheet_choices_install (LvSession *session);

/* The battle that the session shows comes before any choice. A battle that the list's pack does not
 * have, or no longer has, is left out. The battle's id is lent by the document's report. */
LvSheetOptions lv_sheet_choices_get (LvSession *session);

void lv_sheet_choices_set (LvSession *session, const LvSheetOptions *options);

G_END_DECLS

#pragma once

#include "core/exchange/lv-import.h"

G_BEGIN_DECLS

/* What the reader of each form hands to lv-import.c. */
typedef struct
{
  LvRoster *roster;
  GPtrArray *remarks; /* LvFinding, or NULL */
  gboolean native;
  gboolean claims_total;
  int claimed_total;
  guint claim_line;
} LvReading;

void lv_reading_clear (LvReading *self);

/* Takes @message. */
void lv_reading_remark (LvReading *self, LvTag tag, guint line, char *message);

void lv_reading_claim_total (LvReading *self, int total, guint line);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LvReading, lv_reading_clear)

G_END_DECLS

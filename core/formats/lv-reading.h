#pragma once

#include "core/engine/xml/lv-xml.h"
#include "core/formats/lv-import.h"

G_BEGIN_DECLS

/* What the reader of each form hands to lv-import.c. */
typedef struct
{
  LvRoster *roster;
  GPtrArray *remarks;   /* LvFinding, or NULL */
  GPtrArray *questions; /* LvQuestion, or NULL */
  gboolean native;
  gboolean claims_total;
  int claimed_total;
  guint claim_line;
  GArray *prices; /* LvStatedPrice, or NULL */
} LvReading;

void lv_reading_clear (LvReading *self);

/* Takes @message. */
void lv_reading_remark (LvReading *self, LvTag tag, guint line, char *message);

/* Takes @question, and remarks on it. */
void lv_reading_add_question (LvReading *self, LvQuestion *question);

/* Fails with LV_ERROR_DOUBT if a question is open. */
gboolean lv_reading_check_answered (const LvReading *self, GError **error);

void lv_reading_claim_total (LvReading *self, int total, guint line);

/* Each reads one form into @reading. A text may be a table. */
gboolean lv_read_text (const char *text, const LvImportContext *context, LvReading *reading,
                       GError **error);
gboolean lv_read_battlescribe (const xmlNode *root, LvReading *reading, GError **error);

/* Whether @text is a list, however faulty, and not just a letter. */
gboolean lv_text_holds_list (const char *text);

/* Holds a list to the stated limits while it is read, since a few bytes can ask for any number of
 * units. Starts zeroed. */
typedef struct
{
  guint divisions;
  guint units;
  guint64 bytes;
} LvHeadcount;

gboolean lv_headcount_add_division (LvHeadcount *self, guint line, GError **error);
gboolean lv_headcount_add_units (LvHeadcount *self, const LvUnit *unit, guint count,
                                 GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LvReading, lv_reading_clear)

G_END_DECLS

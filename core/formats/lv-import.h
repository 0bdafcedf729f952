#pragma once

#include "core/engine/rules/lv-report.h"
#include "core/formats/lv-question.h"
#include "core/packs/lv-pack-store.h"

G_BEGIN_DECLS

/* Reads a list in any form that Livret knows, which is told by content and never by extension.
 * Safe to call from several threads. */

typedef enum
{
  LV_FILE_OTHER, /* perhaps a list in another form */
  LV_FILE_ROSTER,
  LV_FILE_PACK,
  LV_FILE_EVENT,
} LvFileKind;

typedef struct
{
  LvPackStore *packs;
  const LvPack *pack;    /* overrides the pack that the list names, or NULL */
  const LvTerms *terms;  /* or NULL */
  const char *sender;    /* the name of whoever mailed the list, or NULL */
  const char *note;      /* the subject and text of the mail that it was attached to, or NULL */
  GHashTable *answers;   /* to the reader's questions (see lv_answers_new()), or NULL */
  gboolean assume_limit; /* for a list that gives none, and is to be opened and not judged */
} LvImportContext;

typedef struct
{
  LvRoster *roster;
  GPtrArray *remarks; /* LvFinding: what the reader noticed */
  gboolean native;    /* it was a roster file, which saving may overwrite */
} LvImport;

/* What a typed list says that one unit, with no upgrades, costs. The ids are interned. */
typedef struct
{
  const char *type;
  const char *grade;
  const char *size;
  int points;
} LvStatedPrice;

/* A list as far as it could be read, and what had to be assumed or asked on the way. */
typedef struct
{
  LvReport *report;     /* its verdict is LV_VERDICT_UNREADABLE while a question is open */
  GPtrArray *questions; /* LvQuestion, by line; each is among the report's findings too */
  gboolean claims_total;
  int claimed_total; /* the player's own */
  GArray *prices;    /* LvStatedPrice, or NULL */
} LvReview;

/* The most that is read of a file that may be a list in any form. */
#define LV_MAX_IMPORT_BYTES ((gsize) 32 * 1024 * 1024)

LvFileKind lv_import_sniff (GBytes *bytes);

/* A zip or a mail, or for a path a folder, is read if it holds exactly one list. A list with open
 * questions fails with LV_ERROR_DOUBT, which gives them all. */
LvImport *lv_import_bytes (GBytes *bytes, const LvImportContext *context, GError **error);
LvImport *lv_import_file (const char *path, const LvImportContext *context, GError **error);
void lv_import_free (LvImport *self);

/* Reads the list, finds its pack and checks it. */
LvReport *lv_import_check_bytes (GBytes *bytes, const LvImportContext *context, GError **error);
LvReport *lv_import_check_file (const char *path, const LvImportContext *context, GError **error);

/* The same, but open questions are no failure. */
LvReview *lv_import_review_bytes (GBytes *bytes, const LvImportContext *context, GError **error);
void lv_review_free (LvReview *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvImport, lv_import_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvReview, lv_review_free)

G_END_DECLS

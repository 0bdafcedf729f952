#pragma once

#include "core/review/lv-correction.h"

#include <glib-object.h>

G_BEGIN_DECLS

/* One file at the organiser's desk. Only core/event writes its fields; all others read them.
 *
 * Signal "changed": one of them may have another value. */

#define LV_TYPE_SUBMISSION (lv_submission_get_type ())
G_DECLARE_FINAL_TYPE (LvSubmission, lv_submission, LV, SUBMISSION, GObject)

typedef enum
{
  LV_STATUS_CURRENT,   /* its entrant's list, or one of them */
  LV_STATUS_NAMELESS,  /* the organiser must say whose it is... */
  LV_STATUS_NAMESAKES, /* ...or which of the entrants with that name sent it... */
  LV_STATUS_CONTESTED, /* ...or which of an entrant's lists to use */
  LV_STATUS_HELD,      /* ...or whether a late or illegal list replaces one that was neither */
  LV_STATUS_SUPERSEDED,
  LV_STATUS_SET_ASIDE,
  LV_STATUS_NO_LIST, /* unreadable, with doubts, or not yet checked */
} LvStatus;

struct _LvSubmission
{
  GObject parent_instance;

  /* What the desk stores. */
  gint64 id; /* grows in the order of adding */
  char *file;
  GBytes *bytes; /* NULL if the file could not be opened... */
  char *failure; /* ...for this reason */
  char *sender;  /* these three are of the mail that it came in, and each may be NULL */
  char *address;
  char *note;
  gint64 modified; /* the mail's or file's time in Unix seconds, or 0 if unknown */
  gint64 arrived;  /* the same, unless the organiser has corrected it */
  char *assigned;  /* whose the organiser says it is, or NULL */
  gboolean set_aside;
  gboolean replied;
  LvCorrection *correction; /* the organiser's; never NULL */
  LvVerdict verdict;
  LvVerdict former_verdict; /* before the last amendment */

  /* What checking gives. */
  LvCheckedFile *checked; /* NULL until it has been checked */
  char *code;             /* NULL unless it has a verdict */
  char *player;           /* whom the list names, even a typed one that cannot be read; or NULL */
  gboolean stale;         /* it waits to be checked */

  /* What lv_entrants_match() gives. */
  LvStatus status;
  char *entrant;       /* or NULL */
  gboolean unexpected; /* there is a register, and this is nobody in it */
  gboolean late;
  LvSubmission *previous; /* the latest that it supersedes, or NULL; lent by the desk */
};

LvSubmission *lv_submission_new (const char *file, GBytes *bytes, gint64 modified);
void lv_submission_set_checked (LvSubmission *self, const LvCheckedFile *checked);
void lv_submission_emit_changed (LvSubmission *self);

/* Checks it as if it had @correction. Safe on any thread, since it reads only what never changes.
 */
LvCheckedFile *lv_submission_check (LvSubmission *self, const LvCorrection *correction,
                                    const LvImportContext *context);

gboolean lv_submission_is_mail (LvSubmission *self);

/* NULL if it is unreadable, has doubts, or has not been checked. */
const LvReport *lv_submission_get_report (LvSubmission *self);

/* What the player typed, uncorrected; NULL if it is another kind of file. */
char *lv_submission_dup_text (LvSubmission *self);

/* Its entrant, or failing that the file's own name. */
char *lv_submission_dup_title (LvSubmission *self);

/* Whether it is neither superseded nor set aside. */
gboolean lv_submission_is_in_play (LvSubmission *self);

/* Whether it is in play, and has doubts. */
gboolean lv_submission_needs_look (LvSubmission *self);

/* Whether the organiser has something to decide. */
gboolean lv_submission_needs_choice (LvSubmission *self);

/* Whether its entrant, player, sender, list name, army, file name or check code has @text in it,
 * blind to case and accents. A check code may be typed with or without its hyphen. */
gboolean lv_submission_matches (LvSubmission *self, const char *text);

/* Untranslated ("superseded"), and for people ("Superseded"). */
const char *lv_status_get_key (LvStatus status);
const char *lv_status_get_label (LvStatus status);

G_END_DECLS

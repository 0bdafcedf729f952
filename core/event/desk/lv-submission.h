#pragma once

#include "core/formats/lv-checked-file.h"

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
  LV_STATUS_SUPERSEDED,
  LV_STATUS_SET_ASIDE,
  LV_STATUS_NO_LIST, /* unreadable, or not yet checked */
} LvStatus;

struct _LvSubmission
{
  GObject parent_instance;

  /* What the desk stores. */
  gint64 id; /* grows in the order of adding */
  char *file;
  GBytes *bytes;   /* NULL if the file could not be opened... */
  char *failure;   /* ...for this reason */
  gint64 modified; /* the file's time in Unix seconds, or 0 if unknown */
  gint64 arrived;  /* the same, unless the organiser has corrected it */
  char *assigned;  /* whose the organiser says it is, or NULL */
  gboolean set_aside;
  LvVerdict verdict;
  LvVerdict former_verdict; /* before the last amendment */

  /* What checking gives. */
  LvCheckedFile *result; /* NULL until it has been checked */
  char *code;            /* NULL unless there is a report */
  char *player;          /* whom the list names, even a typed one that cannot be read; or NULL */
  gboolean stale;        /* it waits to be checked */

  /* What lv_entrants_match() gives. */
  LvStatus status;
  char *entrant;       /* or NULL */
  gboolean unexpected; /* the event lists its entrants, and this is none of them */
  gboolean late;
  LvSubmission *previous; /* the latest that it supersedes, or NULL; lent by the desk */
};

LvSubmission *lv_submission_new (const char *file, GBytes *bytes, gint64 modified);
void lv_submission_set_checked (LvSubmission *self, const LvCheckedFile *result);
void lv_submission_emit_changed (LvSubmission *self);

/* NULL if it is unreadable, or has not been checked. */
const LvReport *lv_submission_get_report (LvSubmission *self);

/* What the player typed, or NULL if it is another kind of file. */
char *lv_submission_dup_text (LvSubmission *self);

/* Its entrant, or failing that the file's own name. */
char *lv_submission_dup_title (LvSubmission *self);

/* Whether it is neither superseded nor set aside. */
gboolean lv_submission_is_in_play (LvSubmission *self);

/* Whether the organiser has something to decide. */
gboolean lv_submission_needs_choice (LvSubmission *self);

/* Whether its entrant, player, list name, army, file name or check code has @text in it, blind to
 * case and accents. A check code may be typed with or without its hyphen. */
gboolean lv_submission_matches (LvSubmission *self, const char *text);

/* Untranslated ("superseded"), and for people ("Superseded"). */
const char *lv_status_get_key (LvStatus status);
const char *lv_status_get_label (LvStatus status);

G_END_DECLS

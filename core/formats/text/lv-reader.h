#pragma once

#include "core/formats/lv-reading.h"
#include "core/formats/text/lv-items.h"
#include "core/formats/text/lv-option.h"

G_BEGIN_DECLS

/* The state that the steps of the list reader share:
 *
 *   lines -> tokens -> clauses -> items -> groups of mentions -> a roster and its questions
 *
 * A clause that no item uses is a remark, and lv_reader_check_remarks() raises a doubt about each
 * that could change the list. So nothing is passed over unseen. */

/* Why a mention is in doubt, the weightiest last. */
typedef enum
{
  LV_DOUBT_NONE,
  LV_DOUBT_KIND,
  LV_DOUBT_PRICE,
  LV_DOUBT_COUNT,
  LV_DOUBT_WORD,
  LV_DOUBT_TYPE,
} LvDoubt;

/* Units of one kind, as the text gives them. */
typedef struct
{
  const LvItem *item;
  guint part; /* tells apart those that one item was split into */
  LvTroops troops;
  const char *default_grade;
  const char *name;
  const char *brigade;

  GArray *options; /* LvOption, the likeliest first */
  gboolean grade_is_open;
  LvDoubt doubt;
  LvOption chosen; /* a count of 0 leaves it out */
} LvMention;

typedef struct LvGroup LvGroup;

/* A Division, as the text gives it. */
struct LvGroup
{
  const LvItem *first; /* its heading, or else its first units */
  const LvItem *heading;
  const LvItem *subheading; /* one that comes straight after the heading */
  LvTroops words;           /* of both */
  const char *general;
  gboolean has_officer;
  GPtrArray *mentions;     /* LvMention */
  GPtrArray *rules;        /* LvItem */
  const LvGroup *original; /* that it is the same as, or NULL */
  guint n_copies;          /* groups that have this original */

  const char *army_id; /* NULL unless allied */
  const LvArmy *army;  /* NULL if the pack does not know it */
  const char *type_id;
  const LvDivisionType *type;
};

typedef struct
{
  const LvImportContext *context;
  const LvLines *lines;
  const LvLexicon *lexicon;
  const LvPack *pack;
  const LvArmy *army; /* NULL if the pack does not know it */

  GStringChunk *strings;
  GPtrArray *tokens;    /* a GArray for each line */
  GPtrArray *sentences; /* LvSentence */
  GPtrArray *items;     /* LvItem */
  GPtrArray *groups;    /* LvGroup */
  GPtrArray *rules;     /* LvItem: those for the whole army */
  GPtrArray *questions; /* LvQuestion */

  guint least_quoting; /* of the lines that hold the list */
  guint most_quoting;
  gboolean has_old_list; /* in the lines that are quoted deeper */
  guint body_start;      /* the sentences of its first and last heading or unit */
  guint body_end;
  const char *commander;
} LvReader;

/* Cuts the lines into sentences, as they read in @army's list. */
LvReader *lv_reader_new (const LvImportContext *context, const LvLines *lines,
                         const LvLexicon *lexicon, const LvArmy *army, GError **error);
void lv_reader_free (LvReader *self);

/* The id of the question on @topic at @token, which may be NULL for the whole sentence. */
char *lv_reader_dup_id (const char *topic, const LvSentence *sentence, const LvToken *token);

/* The user's answer to the question with @id, or NULL. */
const char *lv_reader_get_answer (const LvReader *self, const char *id);

typedef enum
{
  LV_ASSUME,
  LV_ASK,
} LvCertainty;

/* Takes @question, and returns the key of the user's answer or else of choice @guess. */
const char *lv_reader_decide (LvReader *self, LvQuestion *question, guint guess,
                              LvCertainty certainty);

void lv_question_offer (LvQuestion *question, const char *key, const char *label);

typedef enum
{
  LV_BEFORE_LIST,
  LV_IN_LIST,
  LV_AFTER_LIST,
  LV_IN_OLD_MAIL,
} LvPosition;

LvPosition lv_reader_get_position (const LvReader *self, const LvSentence *sentence);

/* The steps, in order. */

/* Keeps those of the items that are part of the list, and tells headings from units. */
void lv_reader_sift (LvReader *self);

/* Makes the groups. */
gboolean lv_reader_group (LvReader *reader, GError **error);

/* Gives the mentions what the rules say. */
void lv_reader_apply_rules (LvReader *self);

/* Lists each mention's options, as far as words and prices decide them. */
void lv_reader_list_options (LvReader *reader);

void lv_reader_choose_division_types (LvReader *self);

/* Narrows the options by the Division's slots, and takes the likeliest or the user's answer. */
void lv_reader_narrow_options (LvReader *reader);

/* Resolves doubts if just one choice of options changes the total by @points. */
void lv_reader_match_total (LvReader *self, int points);

void lv_reader_ask_about_units (LvReader *self);

/* Raises doubts, and notes in @reading what is passed over. */
void lv_reader_check_remarks (LvReader *self, LvReading *reading);

/* The LvStatedPrice of each mention that is in no doubt and has a price beside it. */
GArray *lv_reader_list_stated_prices (const LvReader *self);

/* Helpers for the steps. */

LvMention *lv_mention_new (const LvItem *item);
void lv_mention_free (LvMention *self);

/* The Division types (LvDivisionType) that @group's heading leaves open. */
GPtrArray *lv_group_list_types (const LvGroup *group);

/* The first of the Division types that the words of @troops stand for in @army, or NULL. */
const char *lv_troops_find_division (const LvTroops *troops, const LvArmy *army);

/* Whether a slot of @division takes @type in @grade, which may be NULL for any. */
gboolean lv_division_type_takes (const LvDivisionType *division, const LvPack *pack,
                                 const char *type, const char *grade);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvReader, lv_reader_free)

G_END_DECLS

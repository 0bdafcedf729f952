#pragma once

#include "core/formats/text/lv-lines.h"
#include "core/formats/text/lv-troops.h"

G_BEGIN_DECLS

/* A line as sentences, and a sentence as clauses. A clause is cut at punctuation, at joining words
 * and before each count, so it speaks of one thing at most. */

/* What joins a clause to the one before. */
typedef enum
{
  LV_LINK_NONE,
  LV_LINK_COMMA,
  LV_LINK_AND,
  LV_LINK_PLUS,
  LV_LINK_WITH,
  LV_LINK_INCLUDING,
  LV_LINK_EXCEPT,
  LV_LINK_COLON,
  LV_LINK_DASH,
  LV_LINK_BRACKET,
} LvLink;

typedef struct
{
  const LvToken *first;
  const LvToken *end;
  LvLink link;
  guint depth; /* of brackets */

  LvTroops troops;
  LvCues cues;
  const LvToken *formation; /* each the first such token, or NULL */
  const LvToken *officer;
  const LvToken *quotation;
  const LvToken *verb;
  const char *army;
  guint n_ordinals;
  guint n_names;      /* words that are not known, with a capital */
  guint n_unknown;    /* and without */
  guint n_epithets;   /* words that are known, and name no kind of unit: "Swiss" */
  gboolean partitive; /* "two of them" */

  gboolean used; /* it is part of the list, so that what is left can be told */
} LvClause;

typedef struct
{
  const LvLine *line;
  const char *id; /* the same whenever the text is read, and if other lines are changed */
  LvClause *clauses;
  guint n_clauses;
  guint n_counts; /* clauses that count units, outside brackets */
  LvCues cues;
  gboolean starts_line;
  gboolean ends_line;
  char last_mark; /* '?', ':' and so on, or 0 */
  guint paragraph;
  guint index;         /* among the text's sentences */
  gboolean listed;     /* it gives units that may or may not be meant for the list */
  gboolean gives_fact; /* the army, the limit, the total or the player */
} LvSentence;

/* Appends the sentences that @tokens make to @sentences. */
void lv_sentences_cut (GPtrArray *sentences, const LvLine *line, const GArray *tokens);
void lv_sentence_free (LvSentence *self);

gboolean lv_sentence_names_army (const LvSentence *self);

/* What follows its last token. */
const LvToken *lv_sentence_get_end (const LvSentence *self);

/* The token @step places from @token, or NULL outside the sentence. */
const LvToken *lv_sentence_peek (const LvSentence *self, const LvToken *token, int step);

/* The cues that make a clause a comment, and no part of a list. */
#define LV_CUES_OF_CHANGE (LV_CUES (CHANGE) | LV_CUES (MAYBE) | LV_CUES (NOT))
#define LV_CUES_OF_COMMENT                                                                         \
  (LV_CUES_OF_CHANGE | LV_CUES (CHAT) | LV_CUES (GREETING) | LV_CUES (FAREWELL) | LV_CUES (CLUB)   \
   | LV_CUES (POSTSCRIPT) | LV_CUES (REVISED) | LV_CUES (AGAINST))

gboolean lv_clause_is_comment (const LvClause *self);

/* Whether it has a count, and a word for what is counted. */
gboolean lv_clause_counts_units (const LvClause *self);

/* Whether it is just "Unit 3". */
gboolean lv_clause_numbers_unit (const LvClause *self);

/* The value of its last ordinal that follows a word such as "same"; or 0. */
int lv_clause_find_ordinal (const LvClause *self);

#define LV_SHOWN_LETTERS 160

/* The text from @first to before @end, cut short if it is long. */
char *lv_tokens_dup_text (const LvToken *first, const LvToken *end);
char *lv_sentence_dup_text (const LvSentence *self);

G_END_DECLS

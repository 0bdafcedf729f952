#pragma once

#include "core/formats/rulebook/lv-rulebook.h"
#include "core/formats/text/lv-troops.h"
#include "core/packs/lv-pack-path.h"

G_BEGIN_DECLS

/* What the steps of lv_rulebook_read() share. */

typedef enum
{
  LV_RANGE_NONE,
  LV_RANGE_EXACT, /* a bare number, which may be no count at all */
  LV_RANGE_STATED,
} LvRangeKind;

/* A line, or a part of one that says one thing. */
typedef struct
{
  guint line;
  gboolean after_gap;
  char *text;
  char *rest;      /* without its range, and without "counts as…" */
  char *counts_as; /* or NULL */
  LvRangeKind range;
  int min;
  int max; /* or LV_UNLIMITED */
} LvPassage;

/* The passages (LvPassage) that have a letter in them. */
GPtrArray *lv_passages_split (const char *text, const LvLexicon *lexicon, GError **error);

/* The columns of the table of prices that is being read. */
typedef struct
{
  const char *grade;
  guint cell; /* counted by tabs */
} LvGridColumn;

typedef struct
{
  LvRulebook *book;
  LvPack *pack; /* the book's, while it is unsealed */
  const LvLexicon *lexicon;
  GHashTable *answers;
  GHashTable *asked; /* the ids of the book's questions */
  GStringChunk *strings;

  const LvPassage *passage;
  const LvArmy *army; /* that the text is now about, or NULL */
  gboolean army_is_stated;

  GPtrArray *slots; /* LvSlot, of the Division that is being read; NULL outside one */

  GArray *grid;               /* LvGridColumn */
  GHashTable *priced;         /* a cell's description to the price that the text gave it */
  const LvArmy *first_priced; /* the first army to have prices under it */
} LvRulebookReader;

/* The tokens (LvToken) of @text, which must outlive them. */
GArray *lv_rulebook_tokenise (const LvRulebookReader *self, const char *text);

/* Takes @title and @details. */
LvRulebookRow *lv_rulebook_add_row (LvRulebookReader *self, LvRulebookRowKind kind, char *title,
                                    char *details);

/* A question at the present passage. Those with one @topic and @subject are asked once. */
LvQuestion *lv_rulebook_question_new (const LvRulebookReader *self, const char *topic,
                                      const char *subject, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Takes @question, and returns the key of the user's answer or else of its first choice. */
const char *lv_rulebook_assume (LvRulebookReader *self, LvQuestion *question);
const char *lv_rulebook_ask (LvRulebookReader *self, LvQuestion *question);

#define LV_KEY_LEAVE_OUT "!"

/* Raises a doubt that can be answered only by leaving the passage out, or correcting it. */
void lv_rulebook_refuse (LvRulebookReader *self, const char *cause);

/* Whether @token is one of @words, which are in lower case and have no accents. */
gboolean lv_token_says (const LvToken *token, const char *const *words);

#define SAYS(token, ...) lv_token_says (token, (const char *const[]){ __VA_ARGS__, NULL })

/* The grade that @token is, as against one that a word such as "Landwehr" implies; or NULL. */
const char *lv_token_get_stated_grade (const LvToken *token);

/* Each reads the present passage. */
void lv_rulebook_read_slot (LvRulebookReader *reader, const GArray *tokens);
void lv_rulebook_read_prices (LvRulebookReader *self, const char *text);

/* These return FALSE if it is no such line. */
gboolean lv_rulebook_read_grid_head (LvRulebookReader *self);
gboolean lv_rulebook_read_grid_row (LvRulebookReader *self);

/* Gives the prices among @tokens to the unit type @type. FALSE if they cannot be shared out. */
gboolean lv_rulebook_price_type (LvRulebookReader *self, const GArray *tokens, const char *type,
                                 const char *size, GStrv implied_grades);

/* The N of "lances +N pts" if that begins at token @index, or else NULL. */
const LvToken *lv_tokens_find_upgrade_price (const GArray *tokens, guint index);

/* Takes each such price among @tokens. */
void lv_rulebook_price_upgrades (LvRulebookReader *self, const GArray *tokens);

#define lv_tokens_at(tokens, index) (&g_array_index (tokens, LvToken, index))

G_END_DECLS

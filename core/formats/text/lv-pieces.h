#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The punctuation of a line of a list. A line is cut into pieces at commas, colons, dashes and
 * brackets, and what stands in quotation marks is one piece, whatever it holds. */

typedef enum
{
  LV_PIECE_WORDS,
  LV_PIECE_QUOTED, /* "Ladoga" */
  LV_PIECE_ID,     /* type="line-infantry" */
} LvPieceKind;

typedef struct
{
  LvPieceKind kind;
  char *text;
  char *attribute;    /* of an id, in lower case */
  gboolean in_square; /* within [ ], where computed figures stand */
  gboolean after_comma;
  gboolean after_at; /* "@ 40" */
  guint first_word;
  guint n_words;
} LvPiece;

typedef struct
{
  GArray *pieces;    /* LvPiece */
  GPtrArray *words;  /* of all the LV_PIECE_WORDS, as lv_key_split() gives them */
  gboolean too_long; /* it has more words than any entry, and they were not all kept */
  gboolean unclosed; /* a quotation mark was left open */
} LvPieces;

LvPieces *lv_pieces_new (const char *text);
void lv_pieces_free (LvPieces *self);

#define lv_pieces_get(self, index) (&g_array_index ((self)->pieces, LvPiece, index))

/* What is still open at the end of a line, which a mail program may have broken. Starts zeroed. */
typedef struct
{
  gunichar quote;
  guint round;
  gboolean square;
} LvNesting;

/* Reads on through @line, and returns whether anything is open. */
gboolean lv_nesting_feed (LvNesting *self, const char *line);

gboolean lv_text_starts_quoted (const char *text);

/* Appends @text in quotation marks, so that it reads back as one piece. */
void lv_append_quoted (GString *out, const char *text);

/* Enough of @text to know it by, safe to put in a message. */
#define LV_EXCERPT_LETTERS 80
char *lv_excerpt_new (const char *text, guint max_letters);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvPieces, lv_pieces_free)

G_END_DECLS

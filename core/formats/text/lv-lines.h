#pragma once

#include "core/formats/text/lv-keywords.h"

G_BEGIN_DECLS

/* The lines of a list, without what mail, chat and forums put round them. */

typedef enum
{
  LV_LINE_TYPED, /* what it is must be told from its words */
  LV_LINE_HEADING,
  LV_LINE_UNIT,
  LV_LINE_REMARK, /* "On Monday, Anna wrote:", or what others say in a chat */
} LvLineKind;

typedef enum
{
  LV_BULLET_NONE,
  LV_BULLET_SIGN,
  LV_BULLET_NUMBER,
} LvBullet;

typedef struct
{
  guint number; /* of its first line in the text */
  char *text;
  char *unstruck;    /* the text with what is struck out left in; NULL if nothing is */
  LvKeyword field;   /* what stands before its colon, if that is a field */
  const char *value; /* within `text`: what follows that colon */
  guint quoting;     /* how deep it is quoted */
  guint indent;
  LvBullet bullet;
  gboolean emphasised;
  gboolean after_gap;
  char *speaker; /* in a chat */

  /* What a table's columns tell. */
  LvLineKind kind;
  char *row; /* the cells of a unit, to quote in place of `text` */
  char *name;
  char *general;
  char *brigade;
} LvLine;

typedef struct
{
  GPtrArray *lines;  /* LvLine: those with a letter or a digit in them */
  gboolean exported; /* Livret wrote it, so a field holds its value and nothing else */
  char *speaker;     /* who says most in a chat, or NULL */
} LvLines;

#define LV_MAX_TEXT_LINES 100000
#define LV_MAX_LINE_BYTES 8192 /* in which markup is looked for */

LvLines *lv_lines_new (void);
LvLines *lv_lines_split (const char *text, GError **error);
void lv_lines_free (LvLines *self);

/* Adds @text, in which ~~ strikes out, and finds its field. NULL if it has no word. */
LvLine *lv_lines_add (LvLines *self, guint number, const char *text);

/* The field of "Player: Anna", and its value; or LV_KEYWORD_NONE. */
LvKeyword lv_line_find_field (const char *text, const char **value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvLines, lv_lines_free)

G_END_DECLS

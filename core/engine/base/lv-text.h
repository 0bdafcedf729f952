#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A copy that every format can hold and every terminal can show: valid UTF-8 with no control
 * characters. Line breaks and tabs become spaces. NULL if that leaves nothing. */
char *lv_text_clean_line (const char *text);

/* The same for notes, which keep their line breaks and tabs. */
char *lv_text_clean_paragraphs (const char *text);

/* A copy of at most @max_chars, and an ellipsis if there were more. */
char *lv_text_cut (const char *text, guint max_chars);

/* The same, at far more than any real name has, on one clean line and isolated as below. For
 * whatever repeats a name in a sentence, as findings do. */
char *lv_text_abridge (const char *text);

/* A copy of @name, which may be NULL, to show beside other text. One that has right-to-left letters
 * is wrapped in invisible marks, so that it cannot reorder that text. Never store the copy. */
char *lv_text_isolate (const char *name);

/* Whether @text is all printable ASCII, and so needs no cleaning. */
gboolean lv_text_is_plain_ascii (const char *text);

/* Whether UTF-8 @text, which may be NULL, has nothing to see. A roster file cannot hold a blank id,
 * so nothing that makes a list may accept one. */
gboolean lv_text_is_blank (const char *text);

/* A key for comparing names blind to case, accents and runs of white space. */
char *lv_text_fold (const char *text);

/* Reads a whole decimal number, with an optional sign and white space round it. */
gboolean lv_text_to_int (const char *text, int min, int max, int *out);

/* The same for a number that a person types, whose thousands may be set apart: "1,500", "1.500", "1
 * 500". */
gboolean lv_text_to_grouped_int (const char *text, int min, int max, int *out);

/* Splits at white space, leaving out empty words. */
GStrv lv_text_split_words (const char *text);

/* "a, b or c", and "a, b and c", in the user's language. */
char *lv_text_join_or (const char *const *items);
char *lv_text_join_and (const char *const *items);

/* As g_strv_contains(), but @strv and @item may be NULL. */
gboolean lv_strv_has (GStrv strv, const char *item);

/* How many bytes must be added, dropped, changed or swapped with a neighbour to turn @a into @b,
 * blind to ASCII case. */
guint lv_text_count_edits (const char *a, const char *b);

/* The candidate that @word is likely a misspelling of, or NULL. */
const char *lv_text_find_nearest (const char *word, const char *const *candidates);

/* Sorts by bytes, so the same in every locale. */
void lv_strv_sort (GStrv strv);

/* Compares two elements of an array of strings, by bytes. */
int lv_compare_string_elements (gconstpointer a, gconstpointer b);

/* A copy without the white space round @text, no-break spaces included. */
char *lv_text_trim (const char *text);

const char *lv_text_skip_space (const char *text);

G_END_DECLS

#pragma once

#include "core/event/tournament/lv-tournament.h"

G_BEGIN_DECLS

/* A tournament's entrants: finding, adding, changing and importing them. */

/* The same for "Émile O'Neil" and "O’NEIL, Emile". */
char *lv_name_dup_key (const char *name);
GStrv lv_name_dup_words (const char *text); /* of that key */

/* Whoever has @name, blind to case and accents; or else the only one whom it can mean. Fails,
 * suggesting the nearest, if there is none. */
LvPlayer *lv_register_find (const LvTournament *self, const char *name, GError **error);

/* Adds a copy of @draft if its id is 0, and otherwise replaces that entrant, whose old name joins
 * the other names. Fails if it has no name, or another entrant's. */
LvPlayer *lv_register_put (LvTournament *self, const LvPlayer *draft, GError **error);

/* Fails if the entrant has been drawn, and so can only be dropped. */
gboolean lv_register_remove (LvTournament *self, int id, GError **error);

/* Enters those of the @names in an event's file that it has not seen before. Namesakes are
 * numbered: "Jo Smith (2)". */
void lv_register_add_file_names (LvTournament *self, const char *const *names);

typedef struct
{
  guint n_added;
  guint n_known;
  guint n_updated;   /* those of the known of whom the table says something new */
  char *passed_over; /* the headings of the columns that were not read, or NULL */
} LvImportCount;

void lv_import_count_clear (LvImportCount *count);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LvImportCount, lv_import_count_clear)

/* Reads a table with a column of names, in any format that lv_format_read_table() does. */
gboolean lv_register_import (LvTournament *self, GBytes *bytes, LvImportCount *count,
                             GError **error);

/* The numbers, and a second line if columns were passed over. */
char *lv_import_count_dup_text (const LvImportCount *count);

G_END_DECLS

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Reads a day as people type it, in local time: "2027-03-06", "6.3.2027", "Sat 6th March 2027",
 * "6 mars 18h". A day alone gives its last second, and one with no year the next such day.
 * "06/03/2027" is read in the order of the user's locale, and refused where there is none.
 * @has_time may be NULL. */
GDateTime *lv_date_parse (const char *text, gboolean *has_time, GError **error);

/* The one way in which we write it: "2027-03-06", or "2027-03-06 18:00". */
char *lv_date_dup_text (GDateTime *time, gboolean with_time);

G_END_DECLS

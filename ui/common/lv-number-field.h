#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Makes @button take whole numbers as people type them, such as "1,500". Other text is marked as it
 * is typed; when it is entered, the last value returns and a message gives the range. */
void lv_number_field_set_up (GtkSpinButton *button);

/* Shows and takes @word, which is static, for 0. */
void lv_number_field_name_zero (GtkSpinButton *button, const char *word);

/* Whether the text, entered or not, is a number in range. If not, @value is the last that was
 * entered. */
gboolean lv_number_field_peek (GtkSpinButton *button, int *value);

G_END_DECLS

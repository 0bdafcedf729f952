#include "ui/common/lv-number-field.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-widgets.h"

#define ZERO_WORD "lv-zero-word"

gboolean
lv_number_field_peek (GtkSpinButton *button, int *value)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (button));
  const char *zero = g_object_get_data (G_OBJECT (button), ZERO_WORD);
  double min, max;

  if (zero != NULL && g_ascii_strcasecmp (text, zero) == 0)
    {
      *value = 0;
      return TRUE;
    }
  gtk_spin_button_get_range (button, &min, &max);
  *value = gtk_spin_button_get_value_as_int (button);
  return lv_text_to_grouped_int (text, (int) min, (int) max, value);
}

static int
on_input (GtkSpinButton *button, double *result)
{
  double min, max;
  int value;

  gtk_spin_button_get_range (button, &min, &max);
  if (!lv_number_field_peek (button, &value) && gtk_widget_get_mapped (GTK_WIDGET (button)))
    {
      g_autofree char *message =
          g_strdup_printf (_ ("Give a whole number from %d to %d."), (int) min, (int) max);

      lv_dialog_toast (GTK_WIDGET (button), message);
    }
  *result = value;
  return TRUE;
}

static void
on_changed (GtkSpinButton *button)
{
  int value;

  lv_widget_set_css_class (GTK_WIDGET (button), "error", !lv_number_field_peek (button, &value));
}

void
lv_number_field_set_up (GtkSpinButton *button)
{
  gtk_spin_button_set_numeric (button, FALSE);
  g_signal_connect (button, "input", G_CALLBACK (on_input), NULL);
  g_signal_connect (button, "changed", G_CALLBACK (on_changed), NULL);
}

static gboolean
on_output (GtkSpinButton *button, const char *zero)
{
  if (gtk_spin_button_get_value_as_int (button) != 0)
    return FALSE;
  lv_editable_show_text (GTK_EDITABLE (button), zero);
  return TRUE;
}

void
lv_number_field_name_zero (GtkSpinButton *button, const char *word)
{
  g_object_set_data (G_OBJECT (button), ZERO_WORD, (gpointer) word);
  g_signal_connect (button, "output", G_CALLBACK (on_output), (gpointer) word);
  on_output (button, word);
}

#include "ui/exchange/lv-notes-dialog.h"

#include "ui/common/lv-widgets.h"

AdwMessageDialog *
lv_notes_dialog_new (GtkWindow *parent, const char *heading, const char *body,
                     const GPtrArray *notes)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/livret/Livret/exchange/lv-notes-dialog.ui");
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (gtk_builder_get_object (builder, "dialog"));
  GtkListBox *list = GTK_LIST_BOX (gtk_builder_get_object (builder, "notes"));

  gtk_window_set_transient_for (GTK_WINDOW (dialog), parent);
  adw_message_dialog_set_heading (dialog, heading);
  adw_message_dialog_set_body (dialog, body);
  for (guint i = 0; i < notes->len; i++)
    {
      GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child",
                                     lv_label_new (notes->pdata[i], NULL), NULL);

      lv_widget_set_accessible_name (row, notes->pdata[i]);
      gtk_list_box_append (list, row);
    }
  return dialog;
}

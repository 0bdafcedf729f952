#include "ui/common/lv-web-export.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/io/lv-file.h"
#include "core/web/lv-web-page.h"
#include "core/web/lv-web-reference.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-widgets.h"

static void
save (GtkWidget *parent, const LvWebPage *page)
{
  gboolean named = page->roster != NULL && page->roster->name != NULL;
  g_autofree char *name =
      lv_file_name_for (named ? page->roster->name : lv_web_get_title (page->pack, page->event),
                        LV_WEB_PAGE_EXTENSION);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) html = lv_web_page_write (page, &error);

  if (html != NULL)
    lv_dialog_save_bytes (parent, _ ("Export as Web Page"), name, html);
  else
    lv_dialog_tell_error (parent, _ ("Could Not Export"), NULL, error);
}

void
lv_web_export_pack (GtkWidget *parent, const LvPack *pack, const LvRoster *roster)
{
  save (parent, &(LvWebPage){ .pack = pack, .roster = roster });
}

/* NULL if none is given. */
static char *
dup_address (AdwMessageDialog *dialog)
{
  g_autofree char *text = lv_text_trim (
      gtk_editable_get_text (GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog))));

  return *text != '\0' ? g_steal_pointer (&text) : NULL;
}

static void
on_address_changed (AdwMessageDialog *dialog)
{
  g_autofree char *mail = dup_address (dialog);

  adw_message_dialog_set_response_enabled (dialog, "export", lv_web_page_check_mail (mail, NULL));
}

static void
on_export (GtkWidget *window, const char *response, AdwMessageDialog *dialog)
{
  const LvEvent *event = g_object_get_data (G_OBJECT (dialog), "event");
  g_autofree char *mail = dup_address (dialog);

  save (window, &(LvWebPage){ .pack = event->pack, .event = event, .mail = mail });
}

void
lv_web_export_event (GtkWidget *parent, const LvEvent *event)
{
  g_autoptr (GError) error = NULL;

  if (!lv_web_page_is_available (&error))
    {
      lv_dialog_tell_error (parent, _ ("Could Not Export"), NULL, error);
      return;
    }

  AdwMessageDialog *dialog = lv_dialog_new_message (
      parent, _ ("Export as Web Page"),
      _ ("Players build their lists on this page, on any phone or computer. Mail them the file, "
         "or put it on a web site: iPhone users need a link."),
      _ ("_Cancel"));
  const char *label = _ ("Mail address for lists (optional)");
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", label, "input-purpose",
                                   GTK_INPUT_PURPOSE_EMAIL, "activates-default", TRUE, NULL);

  lv_widget_set_accessible_name (entry, label);
  adw_message_dialog_set_extra_child (dialog, entry);
  adw_message_dialog_add_response (dialog, "export", _ ("_Export"));
  adw_message_dialog_set_response_appearance (dialog, "export", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "export");
  g_object_set_data_full (G_OBJECT (dialog), "event", lv_event_ref (event),
                          (GDestroyNotify) lv_event_unref);
  g_signal_connect_object (entry, "changed", G_CALLBACK (on_address_changed), dialog,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "response::export", G_CALLBACK (on_export),
                           gtk_widget_get_root (parent), G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

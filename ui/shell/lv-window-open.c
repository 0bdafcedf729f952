#include "core/context/lv-open.h"
#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/event/desk/lv-desk-file.h"
#include "core/formats/lv-import.h"
#include "core/io/lv-file.h"
#include "ui/common/lv-dialogs.h"
#include "ui/desk/lv-desk-actions.h"
#include "ui/exchange/lv-paste-list.h"
#include "ui/library/lv-library-sidebar.h"
#include "ui/packs/lv-pack-actions.h"
#include "ui/session/lv-recent.h"
#include "ui/shell/lv-window-private.h"

static LvFileKind
sniff (const char *path)
{
  g_autoptr (GBytes) bytes = lv_file_read (path, LV_MAX_IMPORT_BYTES, NULL);

  return bytes != NULL ? lv_import_sniff (bytes) : LV_FILE_OTHER;
}

void
lv_window_open_path (LvWindow *self, const char *path)
{
  LvFileKind kind = sniff (path);

  if (lv_desk_file_sniff (path))
    {
      lv_desk_open_desk_file (self->session, path);
      return;
    }
  if (kind == LV_FILE_PACK)
    {
      lv_pack_open_path (self->session, path);
      return;
    }
  if (kind == LV_FILE_EVENT)
    {
      lv_recent_add (path);
      lv_desk_open_path (self->session, path);
      return;
    }

  g_autoptr (GError) error = NULL;
  g_autoptr (LvDocument) document =
      lv_document_open (path, lv_session_get_packs (self->session), &error);

  if (document == NULL)
    {
      if (!g_error_matches (error, LV_ERROR, LV_ERROR_DOUBT)
          || !lv_review_file (self->session, path))
        lv_dialog_tell_error (GTK_WIDGET (self), _ ("Could Not Open"), path, error);
      return;
    }
  lv_recent_add (path);
  lv_session_show_document (self->session, document);
}

void
lv_window_open_last_list (LvWindow *self)
{
  GSettings *settings = lv_context_get_settings (lv_session_get_context (self->session));
  g_autofree char *id = g_settings_get_string (settings, "last-library-list");
  g_autofree char *path = NULL;
  g_autoptr (LvDocument) document = NULL;

  g_settings_get (settings, "last-file", "^ay", &path);
  if (*id != '\0')
    lv_library_sidebar_reopen (adw_bin_get_child (self->sidebar), id);
  else if (*path != '\0'
           && (document = lv_document_open (path, lv_session_get_packs (self->session), NULL))
                  != NULL)
    lv_session_show_document (self->session, document);
}

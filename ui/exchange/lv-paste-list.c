#include "ui/exchange/lv-paste-list.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/lv-typed.h"
#include "core/io/lv-file.h"
#include "core/packs/lv-pack-meter.h"
#include "core/review/lv-paste.h"
#include "ui/common/lv-dialogs.h"
#include "ui/review/lv-review-window.h"

#include <string.h>

typedef struct
{
  LvSession *session;
  GBytes *contents;
  LvPack *usual_pack; /* or NULL */
} Typed;

static Typed *
typed_new (LvSession *session, GBytes *contents, const LvPack *usual_pack)
{
  Typed *self = g_new (Typed, 1);

  *self = (Typed){ g_object_ref (session), g_bytes_ref (contents),
                   usual_pack != NULL ? lv_pack_ref (usual_pack) : NULL };
  return self;
}

static void
typed_free (gpointer data)
{
  Typed *self = data;

  g_object_unref (self->session);
  g_bytes_unref (self->contents);
  g_clear_pointer (&self->usual_pack, lv_pack_unref);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Typed, typed_free)

static LvCheckedFile *
check (const LvCorrection *correction, gpointer data)
{
  const Typed *self = data;

  return lv_paste_check (self->contents, correction, lv_session_get_packs (self->session),
                         self->usual_pack);
}

static LvCheckedFile *
check_as_sent (Typed *self)
{
  g_autoptr (LvCorrection) none = lv_correction_new ();

  return check (none, self);
}

static void
open_roster (LvSession *session, const LvRoster *roster)
{
  g_autoptr (LvDocument) document = lv_document_new (roster, lv_session_get_packs (session));

  /* It is in no file as it stands. */
  lv_document_mark_modified (document);
  lv_session_show_document (session, document);
}

static void
on_done (LvReviewWindow *window, const Typed *self)
{
  g_autoptr (LvSession) session = g_object_ref (self->session);
  g_autoptr (LvRoster) roster = lv_paste_dup_roster (lv_review_window_flush (window));

  gtk_window_destroy (GTK_WINDOW (window));
  open_roster (session, roster);
}

/* Takes @self. */
static void
review (Typed *self, const char *title)
{
  g_autoptr (LvCorrection) none = lv_correction_new ();
  LvReviewWindow *window = lv_review_window_new (lv_session_get_window (self->session),
                                                 LV_REVIEW_TO_OPEN, check, self, typed_free);

  g_signal_connect (window, "done", G_CALLBACK (on_done), self);
  lv_review_window_show (window, &(LvReviewItem){ .title = title,
                                                  .verb = _ ("_Open List"),
                                                  .file = title,
                                                  .contents = self->contents,
                                                  .correction = none });
}

gboolean
lv_review_file (LvSession *session, const char *path)
{
  g_autoptr (GBytes) contents = lv_file_read (path, LV_MAX_IMPORT_BYTES, NULL);
  g_autoptr (Typed) self = contents != NULL ? typed_new (session, contents, NULL) : NULL;
  g_autoptr (LvCheckedFile) checked = self != NULL ? check_as_sent (self) : NULL;
  g_autofree char *name = g_filename_display_basename (path);

  if (checked == NULL || checked->n_doubts == 0)
    return FALSE;
  review (g_steal_pointer (&self), name);
  return TRUE;
}

static void
paste_typed (LvSession *session, GBytes *contents)
{
  g_autoptr (GPtrArray) packs = lv_pack_store_list (lv_session_get_packs (session));
  g_autoptr (Typed) self = typed_new (session, contents, packs->pdata[lv_packs_find_best (packs)]);
  g_autoptr (LvCheckedFile) checked = check_as_sent (self);
  g_autoptr (LvRoster) roster =
      lv_paste_needs_review (checked) ? NULL : lv_paste_dup_roster (checked);

  if (roster != NULL)
    open_roster (session, roster);
  else
    review (g_steal_pointer (&self), _ ("Pasted List"));
}

/* A roster file's XML, for one. */
static void
paste_data (LvSession *session, GBytes *contents)
{
  const LvImportContext context = { .packs = lv_session_get_packs (session) };
  g_autoptr (GError) error = NULL;
  g_autoptr (LvImport) import = lv_import_bytes (contents, &context, &error);

  if (import != NULL)
    open_roster (session, import->roster);
  else
    lv_dialog_tell_error (lv_session_get_window (session), _ ("Could Not Read the Pasted List"),
                          NULL, error);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (LvSession) session = data;
  GtkWidget *window = lv_session_get_window (session);
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GBytes) contents = lv_text_is_blank (text) ? NULL : g_bytes_new (text, strlen (text));
  g_autofree char *typed = contents != NULL ? lv_typed_dup_text (contents) : NULL;

  if (window == NULL || !gtk_widget_get_realized (window))
    return;
  if (contents == NULL)
    lv_dialog_tell (window, _ ("Nothing to Paste"),
                    _ ("Copy a list from a mail, a forum or a spreadsheet first."));
  else if (typed != NULL)
    paste_typed (session, contents);
  else
    paste_data (session, contents);
}

void
lv_paste_list (LvSession *session)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (lv_session_get_window (session)), NULL,
                                 on_clipboard_read, g_object_ref (session));
}

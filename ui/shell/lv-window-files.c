#include "core/context/lv-open.h"
#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/formats/lv-import.h"
#include "core/io/lv-file.h"
#include "ui/common/lv-dialogs.h"
#include "ui/shell/lv-features.h"
#include "ui/shell/lv-recent.h"
#include "ui/shell/lv-window-private.h"

/* Opening and saving, and the questions that guard unsaved work. */

typedef enum
{
  STAY,
  SHOW,
  CLOSE
} Then;

/* A save or a departure that may wait on the user. Reference-counted, as dialogs hand it on. */
typedef struct
{
  LvDocument *from; /* the document that it concerns */
  Then then;
  LvDocument *next; /* for SHOW; NULL is the first screen */
} Errand;

static Errand *
errand_new (LvWindow *self, Then then, LvDocument *next)
{
  Errand *errand = g_rc_box_new0 (Errand);

  g_set_object (&errand->from, self->document);
  errand->then = then;
  g_set_object (&errand->next, next);
  return errand;
}

static void
errand_clear (gpointer data)
{
  g_clear_object (&((Errand *) data)->from);
  g_clear_object (&((Errand *) data)->next);
}

static void
errand_unref (gpointer errand)
{
  g_rc_box_release_full (errand, errand_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Errand, errand_unref)

static void
finish (LvWindow *self, const Errand *errand)
{
  if (self->document != errand->from)
    return;
  if (errand->then == SHOW)
    lv_window_set_document (self, errand->next, NULL);
  else if (errand->then == CLOSE)
    gtk_window_destroy (GTK_WINDOW (self));
}

static void save_to (LvWindow *self, const char *path, LvSaveMode mode, Errand *errand);

static void
on_path_chosen (GtkWidget *window, const char *const *paths, gpointer errand)
{
  /* The chooser has asked about replacing a file that is there. */
  save_to (LV_WINDOW (window), paths[0], LV_SAVE_OVERWRITE, errand);
}

static void
choose_path (LvWindow *self, Errand *errand)
{
  g_autofree char *name = lv_file_name_for (
      lv_label_get_list_name (lv_document_get_roster (errand->from)), LV_ROSTER_EXTENSION);

  lv_dialog_choose (GTK_WIDGET (self), LV_CHOOSE_SAVE, _ ("Save List"), name, on_path_chosen,
                    g_rc_box_acquire (errand), errand_unref);
}

static void
save (LvWindow *self, Errand *errand)
{
  const char *path = lv_document_get_path (errand->from);

  if (path != NULL)
    save_to (self, path, LV_SAVE_CAREFULLY, errand);
  else
    choose_path (self, errand);
}

static void
on_answer (AdwMessageDialog *dialog, const char *response, LvWindow *self)
{
  Errand *errand = g_object_get_data (G_OBJECT (dialog), "errand");

  if (g_str_equal (response, "discard"))
    finish (self, errand);
  else if (g_str_equal (response, "save"))
    save (self, errand);
  else if (g_str_equal (response, "save-as"))
    choose_path (self, errand);
  else if (g_str_equal (response, "replace"))
    save_to (self, lv_document_get_path (errand->from), LV_SAVE_OVERWRITE, errand);
}

typedef struct
{
  const char *id;
  const char *label;
} Answer;

static void
ask (LvWindow *self, Errand *errand, const char *heading, const char *body, Answer risky,
     Answer safe)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (GTK_WINDOW (self), heading, body));

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), risky.id, risky.label, safe.id,
                                    safe.label, NULL);
  adw_message_dialog_set_response_appearance (dialog, risky.id, ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, safe.id, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, safe.id);
  g_object_set_data_full (G_OBJECT (dialog), "errand", g_rc_box_acquire (errand), errand_unref);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_answer), self, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
save_to (LvWindow *self, const char *path, LvSaveMode mode, Errand *errand)
{
  g_autofree char *target = g_strdup (path);
  g_autofree char *name = g_filename_display_basename (target);
  g_autoptr (GError) error = NULL;

  if (lv_document_save (errand->from, target, mode, &error))
    {
      g_autofree char *done = g_strdup_printf (_ ("Saved “%s”"), name);

      lv_recent_add (target);
      if (errand->then == STAY)
        lv_window_toast (self, done);
      finish (self, errand);
    }
  else if (g_error_matches (error, LV_ERROR, LV_ERROR_CHANGED))
    {
      g_autofree char *body = g_strdup_printf (_ ("Another program has changed “%s” since it was "
                                                  "opened. Replacing it loses those changes."),
                                               name);

      ask (self, errand, _ ("The File Has Changed"), body, (Answer){ "replace", _ ("_Replace") },
           (Answer){ "save-as", _ ("Save _As…") });
    }
  else
    lv_dialog_tell_error (GTK_WIDGET (self), _ ("Could Not Save"), target, error);
}

static void
leave (LvWindow *self, Then then, LvDocument *next)
{
  if (self->document != NULL)
    lv_window_flush (self);

  g_autoptr (Errand) errand = errand_new (self, then, next);

  if (self->document == NULL || !lv_document_is_modified (self->document))
    {
      finish (self, errand);
      return;
    }

  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has changes that are not saved."),
                       lv_label_get_list_name (lv_document_get_roster (self->document)));
  ask (self, errand, _ ("Save Changes?"), body, (Answer){ "discard", _ ("_Discard") },
       (Answer){ "save", _ ("_Save") });
}

void
lv_window_show_document (LvWindow *self, LvDocument *document)
{
  if (document != self->document)
    leave (self, SHOW, document);
}

void
lv_window_close_safely (LvWindow *self)
{
  leave (self, CLOSE, NULL);
}

void
lv_window_save (LvWindow *self)
{
  g_autoptr (Errand) errand = errand_new (self, STAY, NULL);

  lv_window_flush (self);
  if (lv_document_is_kept (self->document) && !lv_document_is_modified (self->document))
    lv_dialog_toast_with_action (GTK_WIDGET (self), _ ("Saved in the library"), _ ("Save a _Copy…"),
                                 "win.save-as");
  else
    save (self, errand);
}

void
lv_window_save_as (LvWindow *self)
{
  g_autoptr (Errand) errand = errand_new (self, STAY, NULL);

  lv_window_flush (self);
  choose_path (self, errand);
}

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

  if (kind == LV_FILE_PACK)
    {
      lv_pack_open_path (self, path);
      return;
    }
  if (kind == LV_FILE_EVENT)
    {
      lv_recent_add (path);
      lv_desk_open_path (self, path);
      return;
    }

  g_autoptr (GError) error = NULL;
  g_autoptr (LvDocument) document = lv_document_open (path, self->packs, &error);

  if (document == NULL)
    {
      lv_dialog_tell_error (GTK_WIDGET (self), _ ("Could Not Open"), path, error);
      return;
    }
  lv_recent_add (path);
  lv_window_show_document (self, document);
}

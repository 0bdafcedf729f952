#include "ui/common/lv-dialogs.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/io/lv-file-names.h"
#include "core/io/lv-file.h"
#include "core/io/lv-platform.h"
#include "ui/common/lv-toast-overlay.h"
#include "ui/common/lv-widgets.h"

/* A question that waits for its answer. */
typedef struct
{
  GWeakRef parent;
  GCallback callback;
  gpointer data;
  GDestroyNotify destroy;
  char *suggested_name; /* this and the next are for a file to save */
  char *path;
} Question;

static GtkFileChooserNative *open_chooser;
static Question *open_question;

static Question *
question_new (GtkWidget *parent, GCallback callback, gpointer data, GDestroyNotify destroy)
{
  Question *question = g_new0 (Question, 1);

  g_weak_ref_init (&question->parent, parent);
  question->callback = callback;
  question->data = data;
  question->destroy = destroy;
  return question;
}

static void
question_free (gpointer data)
{
  Question *question = data;

  if (question->destroy != NULL && question->data != NULL)
    question->destroy (question->data);
  g_weak_ref_clear (&question->parent);
  g_free (question->suggested_name);
  g_free (question->path);
  g_free (question);
}

static void
drop_question (gpointer data, GClosure *closure)
{
  question_free (data);
}

static GtkWindow *
get_window (GtkWidget *parent)
{
  return parent != NULL ? GTK_WINDOW (gtk_widget_get_root (parent)) : NULL;
}

static GStrv
dup_chosen_paths (GtkFileChooser *chooser)
{
  g_autoptr (GListModel) files = gtk_file_chooser_get_files (chooser);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      if (g_file_peek_path (file) != NULL)
        g_strv_builder_add (paths, g_file_peek_path (file));
    }
  return g_strv_builder_end (paths);
}

static void
answer_save (GtkWidget *parent, gpointer data)
{
  Question *question = data;

  ((LvPathsFunc) question->callback) (parent, (const char *[]){ question->path, NULL },
                                      question->data);
}

/* Takes @question. Without its extension, a file would not open at a double click. */
static void
save_with_extension (GtkWidget *parent, const char *typed, Question *question)
{
  question->path = g_file_test (typed, G_FILE_TEST_EXISTS)
                       ? g_strdup (typed)
                       : lv_file_name_add_extension (typed, question->suggested_name);

  /* The chooser has asked only about the name that was typed. */
  if (!g_str_equal (question->path, typed) && g_file_test (question->path, G_FILE_TEST_EXISTS))
    {
      g_autofree char *name = lv_dialog_dup_file_name (question->path);
      g_autofree char *body = g_strdup_printf (_ ("There is already a file named “%s”."), name);

      lv_dialog_confirm (parent, _ ("Replace the File?"), body, _ ("_Replace"),
                         ADW_RESPONSE_DESTRUCTIVE, answer_save, question, question_free);
      return;
    }
  answer_save (parent, question);
  question_free (question);
}

static void
on_chooser_response (GtkFileChooserNative *chooser, int response)
{
  g_auto (GStrv) paths =
      response == GTK_RESPONSE_ACCEPT ? dup_chosen_paths (GTK_FILE_CHOOSER (chooser)) : NULL;

  if (paths != NULL && paths[0] == NULL)
    lv_dialog_tell (GTK_WIDGET (gtk_native_dialog_get_transient_for (GTK_NATIVE_DIALOG (chooser))),
                    _ ("Cannot Use That Place"),
                    _ ("Choose a place on this computer, or on a drive that is connected to it."));
  lv_dialog_answer_chooser ((const char *const *) paths);
}

void
lv_dialog_answer_chooser (const char *const *paths)
{
  g_autoptr (GtkFileChooserNative) chooser = g_steal_pointer (&open_chooser);

  g_return_if_fail (chooser != NULL);

  Question *question = g_steal_pointer (&open_question);
  g_autoptr (GtkWidget) parent = g_weak_ref_get (&question->parent);

  gtk_native_dialog_hide (GTK_NATIVE_DIALOG (chooser));
  if (parent == NULL || paths == NULL || paths[0] == NULL)
    question_free (question);
  else if (question->suggested_name != NULL)
    save_with_extension (parent, paths[0], question);
  else
    {
      ((LvPathsFunc) question->callback) (parent, paths, question->data);
      question_free (question);
    }
}

void
lv_dialog_choose (GtkWidget *parent, LvChooseMode choice, const char *title,
                  const char *suggested_name, LvPathsFunc callback, gpointer data,
                  GDestroyNotify destroy)
{
  static const GtkFileChooserAction actions[] = {
    [LV_CHOOSE_FILE] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [LV_CHOOSE_FILES] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [LV_CHOOSE_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
    [LV_CHOOSE_SAVE] = GTK_FILE_CHOOSER_ACTION_SAVE,
  };
  Question *question = question_new (parent, G_CALLBACK (callback), data, destroy);

  if (open_chooser != NULL)
    lv_dialog_answer_chooser (NULL);

  open_chooser =
      gtk_file_chooser_native_new (title, get_window (parent), actions[choice], NULL, NULL);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (open_chooser), TRUE);
  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (open_chooser), choice == LV_CHOOSE_FILES);
  if (choice == LV_CHOOSE_SAVE && suggested_name != NULL)
    {
      gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (open_chooser), suggested_name);
      question->suggested_name = g_strdup (suggested_name);
    }

  open_question = question;
  g_signal_connect (open_chooser, "response", G_CALLBACK (on_chooser_response), NULL);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (open_chooser));
}

GtkFileChooserNative *
lv_dialog_get_open_chooser (void)
{
  return open_chooser;
}

gboolean
lv_dialog_open_uri (GtkWidget *parent, const char *uri, GError **error)
{
  g_autoptr (GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context (gtk_widget_get_display (parent));

  return lv_platform_open_uri (uri, G_APP_LAUNCH_CONTEXT (context), error);
}

char *
lv_dialog_dup_file_name (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  return lv_text_isolate (name);
}

static void
write_chosen (GtkWidget *parent, const char *const *paths, gpointer contents)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = lv_dialog_dup_file_name (paths[0]);
  g_autofree char *done = g_strdup_printf (_ ("Saved “%s”"), name);

  if (lv_file_write (paths[0], contents, &error))
    lv_dialog_toast_file (parent, done, paths[0]);
  else
    lv_dialog_tell_error (parent, _ ("Could Not Save"), paths[0], error);
}

void
lv_dialog_save_bytes (GtkWidget *parent, const char *title, const char *suggested_name,
                      GBytes *contents)
{
  lv_dialog_choose (parent, LV_CHOOSE_SAVE, title, suggested_name, write_chosen,
                    g_bytes_ref (contents), (GDestroyNotify) g_bytes_unref);
}

/* An answer may close the parent while the dialog is still held, and GTK 4.8 would then use the
 * parent after freeing it. */
static void
leave_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

AdwMessageDialog *
lv_dialog_new_message (GtkWidget *parent, const char *heading, const char *body,
                       const char *dismiss)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (get_window (parent), heading, body));

  adw_message_dialog_add_response (dialog, "close", dismiss);
  adw_message_dialog_set_default_response (dialog, "close");
  g_signal_connect (dialog, "response", G_CALLBACK (leave_parent), NULL);
  return dialog;
}

void
lv_dialog_tell (GtkWidget *parent, const char *heading, const char *body)
{
  gtk_window_present (GTK_WINDOW (lv_dialog_new_message (parent, heading, body, _ ("_Close"))));
}

void
lv_dialog_tell_error (GtkWidget *parent, const char *heading, const char *path, const GError *error)
{
  g_autofree char *name = path != NULL ? lv_dialog_dup_file_name (path) : NULL;
  g_autofree char *body = lv_error_describe (error, name);

  lv_dialog_tell (parent, heading, body);
}

static void
on_confirmed (AdwMessageDialog *dialog, const char *response, Question *question)
{
  g_autoptr (GtkWidget) parent = g_weak_ref_get (&question->parent);

  if (parent != NULL)
    ((LvConfirmFunc) question->callback) (parent, question->data);
}

void
lv_dialog_confirm (GtkWidget *parent, const char *heading, const char *body, const char *verb,
                   AdwResponseAppearance appearance, LvConfirmFunc callback, gpointer data,
                   GDestroyNotify destroy)
{
  AdwMessageDialog *dialog = lv_dialog_new_message (parent, heading, body, _ ("_Cancel"));

  adw_message_dialog_add_response (dialog, "go", verb);
  adw_message_dialog_set_response_appearance (dialog, "go", appearance);
  if (appearance != ADW_RESPONSE_DESTRUCTIVE)
    adw_message_dialog_set_default_response (dialog, "go");
  g_signal_connect_data (dialog, "response::go", G_CALLBACK (on_confirmed),
                         question_new (parent, G_CALLBACK (callback), data, destroy), drop_question,
                         0);
  gtk_window_present (GTK_WINDOW (dialog));
}

static char *
dup_typed (AdwMessageDialog *dialog)
{
  return g_strstrip (g_strdup (
      gtk_editable_get_text (GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog)))));
}

static void
on_typed (AdwMessageDialog *dialog)
{
  g_autofree char *text = dup_typed (dialog);

  adw_message_dialog_set_response_enabled (dialog, "go", *text != '\0');
}

static void
on_text_given (AdwMessageDialog *dialog, const char *response, Question *question)
{
  g_autoptr (GtkWidget) parent = g_weak_ref_get (&question->parent);
  g_autofree char *text = dup_typed (dialog);

  if (parent != NULL && *text != '\0')
    ((LvTextFunc) question->callback) (parent, text, question->data);
}

void
lv_dialog_ask_text (GtkWidget *parent, const char *heading, const char *body, const char *initial,
                    const char *verb, LvTextFunc callback, gpointer data, GDestroyNotify destroy)
{
  AdwMessageDialog *dialog = lv_dialog_new_message (parent, heading, body, _ ("_Cancel"));
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", initial != NULL ? initial : "",
                                   "activates-default", TRUE, NULL);

  lv_widget_set_accessible_name (entry, heading);
  adw_message_dialog_set_extra_child (dialog, entry);
  adw_message_dialog_add_response (dialog, "go", verb);
  adw_message_dialog_set_response_appearance (dialog, "go", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "go");
  on_typed (dialog);

  g_signal_connect_object (entry, "changed", G_CALLBACK (on_typed), dialog, G_CONNECT_SWAPPED);
  g_signal_connect_data (dialog, "response::go", G_CALLBACK (on_text_given),
                         question_new (parent, G_CALLBACK (callback), data, destroy), drop_question,
                         0);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (entry);
}

static LvToastOverlay *
find_overlay (GtkWidget *widget)
{
  LvToastOverlay *found = LV_IS_TOAST_OVERLAY (widget) ? LV_TOAST_OVERLAY (widget) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); found == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_overlay (child);
  return found;
}

void
lv_dialog_toast_with_action (GtkWidget *parent, const char *text, const char *verb,
                             const char *action)
{
  LvToastOverlay *overlay = NULL;

  /* A dialog without an overlay of its own uses that of the window behind it. */
  for (GtkWindow *window = get_window (parent); overlay == NULL && window != NULL;
       window = gtk_window_get_transient_for (window))
    overlay = find_overlay (GTK_WIDGET (window));
  if (overlay == NULL)
    return;

  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "title", markup, "button-label", verb, NULL);

  adw_toast_set_detailed_action_name (toast, action);
  lv_toast_overlay_show (overlay, toast);
}

void
lv_dialog_toast (GtkWidget *parent, const char *text)
{
  lv_dialog_toast_with_action (parent, text, NULL, NULL);
}

void
lv_dialog_toast_file (GtkWidget *parent, const char *text, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GVariant) uri = g_variant_ref_sink (g_variant_new_take_string (g_file_get_uri (file)));
  g_autofree char *action = g_action_print_detailed_name ("app.open-uri", uri);

  lv_dialog_toast_with_action (parent, text, _ ("_Open"), action);
}

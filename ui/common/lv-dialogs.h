#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The dialogs that libadwaita 1.2 and GTK 4.8 lack, each wrapped once. @parent is any widget in the
 * window that the dialog belongs to. A callback gets @parent, and is not called if the user cancels
 * or @parent has gone. @destroy, which may be NULL, frees @data either way. */

typedef void (*LvPathsFunc) (GtkWidget *parent, const char *const *paths, gpointer data);

typedef enum
{
  LV_CHOOSE_FILE,
  LV_CHOOSE_FILES,
  LV_CHOOSE_FOLDER,
  LV_CHOOSE_SAVE,
} LvChooseMode;

/* @suggested_name is for LV_CHOOSE_SAVE, and lends its extension to a name typed without one. */
void lv_dialog_choose (GtkWidget *parent, LvChooseMode choice, const char *title,
                       const char *suggested_name, LvPathsFunc callback, gpointer data,
                       GDestroyNotify destroy);

/* The chooser that is open, or NULL. There is one at a time. */
GtkFileChooserNative *lv_dialog_get_open_chooser (void);

/* Closes it with @paths as the choice; NULL cancels. */
void lv_dialog_answer_chooser (const char *const *paths);

/* Asks where to save @contents, writes it, and shows any failure. */
void lv_dialog_save_bytes (GtkWidget *parent, const char *title, const char *suggested_name,
                           GBytes *contents);

/* Opens @uri in the user's browser or mail program. */
gboolean lv_dialog_open_uri (GtkWidget *parent, const char *uri, GError **error);

/* The name of the file at @path, to show in a sentence. */
char *lv_dialog_dup_file_name (const char *path);

/* For a question that none of those below can ask: add its answers, and present it. @dismiss is the
 * label of the answer "close". */
AdwMessageDialog *lv_dialog_new_message (GtkWidget *parent, const char *heading, const char *body,
                                         const char *dismiss);

/* A message with a Close button. Neither text is markup. */
void lv_dialog_tell (GtkWidget *parent, const char *heading, const char *body);

/* The same for an error about the file at @path, which may be NULL. */
void lv_dialog_tell_error (GtkWidget *parent, const char *heading, const char *path,
                           const GError *error);

typedef void (*LvConfirmFunc) (GtkWidget *parent, gpointer data);

/* Cancel, or go ahead with the button @verb. */
void lv_dialog_confirm (GtkWidget *parent, const char *heading, const char *body, const char *verb,
                        AdwResponseAppearance appearance, LvConfirmFunc callback, gpointer data,
                        GDestroyNotify destroy);

typedef void (*LvTextFunc) (GtkWidget *parent, const char *text, gpointer data);

/* Asks for one line of text, which may not be blank. */
void lv_dialog_ask_text (GtkWidget *parent, const char *heading, const char *body,
                         const char *initial, const char *verb, LvTextFunc callback, gpointer data,
                         GDestroyNotify destroy);

/* Shows @text, not as markup, in the toast overlay of @parent's window. */
void lv_dialog_toast (GtkWidget *parent, const char *text);

/* The same, with a button @verb that activates @action. */
void lv_dialog_toast_with_action (GtkWidget *parent, const char *text, const char *verb,
                                  const char *action);

/* The same, with a button that opens the file at @path in the user's program for it. */
void lv_dialog_toast_file (GtkWidget *parent, const char *text, const char *path);

G_END_DECLS

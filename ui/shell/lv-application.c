#include "ui/shell/lv-application.h"

#include "core/context/lv-open.h"
#include "core/engine/base/lv-i18n.h"
#include "core/io/lv-platform.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-toast-overlay.h"
#include "ui/packs/lv-pack-editor.h"
#include "ui/session/lv-recent.h"
#include "ui/shell/lv-pages.h"
#include "ui/shell/lv-window.h"

struct _LvApplication
{
  AdwApplication parent_instance;

  char *program;
  LvContext *context;
};

G_DEFINE_FINAL_TYPE (LvApplication, lv_application, ADW_TYPE_APPLICATION)

static const struct
{
  const char *action;
  const char *keys[3];
} accelerators[] = {
  { "app.new-window", { "<Control><Shift>n" } },
  { "app.help", { "F1" } },
  { "app.quit", { "<Control>q" } },
  { "win.new", { "<Control>n" } },
  { "win.open", { "<Control>o" } },
  { "win.paste-list", { "<Control><Shift>v" } },
  { "win.save", { "<Control>s" } },
  { "win.save-as", { "<Control><Shift>s" } },
  { "win.export", { "<Control>e" } },
  { "win.copy-text", { "<Control><Shift>c" } },
  { "win.print", { "<Control>p" } },
  { "win.close", { "<Control>w" } },
  { "win.undo", { "<Control>z" } },
  { "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { "win.find", { "<Control>f" } },
  { "win.go-to-add-division", { "<Control>i" } },
  { "win.go-to-details", { "<Control>l" } },
  { "win.go-to-verdict", { "F6" } },
  { "win.make-legal", { "<Control>m" } },
  { "win.history", { "<Control>h" } },
  { "win.show-library", { "F9" } },
  { "win.shortcuts", { "<Control>question" } },
};

static LvWindow *
add_window (LvApplication *self)
{
  return lv_window_new (GTK_APPLICATION (self), self->context);
}

static void
show_in_new_window (LvApplication *self, LvDocument *document)
{
  LvWindow *window = add_window (self);

  lv_session_show_document (lv_window_get_session (window), document);
  gtk_window_present (GTK_WINDOW (window));
}

static void
new_window (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (GTK_WINDOW (add_window (self)));
}

/* Each window asks about its own unsaved work, and the program ends with the last. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autolist (GtkWindow) windows = g_list_copy_deep (gtk_application_get_windows (self),
                                                     (GCopyFunc) (GCallback) g_object_ref, NULL);

  for (GList *window = windows; window != NULL; window = window->next)
    gtk_window_close (window->data);
}

static void
help (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWidget *window = GTK_WIDGET (gtk_application_get_active_window (self));
  g_autofree char *path = lv_context_dup_manual_path (LV_APPLICATION (self)->context);
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autofree char *body = g_strdup_printf (_ ("Open this file in a web browser: %s"), path);

  if (!lv_dialog_open_uri (window, uri, NULL))
    lv_dialog_tell (window, _ ("Could Not Show the Manual"), body);
}

static void
open_uri (GSimpleAction *action, GVariant *uri, gpointer self)
{
  GtkWidget *window = GTK_WIDGET (gtk_application_get_active_window (self));
  g_autoptr (GError) error = NULL;

  if (!lv_dialog_open_uri (window, g_variant_get_string (uri, NULL), &error))
    lv_dialog_tell_error (window, _ ("Could Not Open the File"), NULL, error);
}

static void
about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/livret/Livret/shell/about.ui");
  AdwAboutWindow *window = ADW_ABOUT_WINDOW (gtk_builder_get_object (builder, "about"));
  g_autoptr (GPtrArray) packs =
      lv_pack_store_list (lv_context_get_packs (LV_APPLICATION (self)->context));

  for (guint i = 0; i < packs->len; i++)
    {
      const LvPack *pack = packs->pdata[i];
      g_autofree char *title = lv_pack_dup_title (pack);
      g_autofree char *credit = g_strjoin (" ", pack->author, pack->url, NULL);

      if (lv_pack_is_shipped (pack))
        adw_about_window_add_credit_section (window, title, (const char *[]){ credit, NULL });
    }
  adw_about_window_set_version (window, LV_VERSION);
  gtk_window_set_transient_for (GTK_WINDOW (window), gtk_application_get_active_window (self));
  gtk_window_present (GTK_WINDOW (window));
}

static void
recover (LvApplication *self)
{
  g_autoptr (GPtrArray) found = lv_recovery_find_all (lv_context_get_packs (self->context));

  for (guint i = 0; i < found->len; i++)
    {
      LvWindow *window = add_window (self);
      LvSession *session = lv_window_get_session (window);

      lv_session_set_document (session, lv_recovery_get_document (found->pdata[i]),
                               found->pdata[i]);
      gtk_window_present (GTK_WINDOW (window));
      lv_session_toast (session, _ ("Recovered work that was not saved"));
    }
}

static void
recover_packs (LvApplication *self)
{
  g_autoptr (GPtrArray) drafts = lv_pack_draft_recover_all (lv_context_get_packs (self->context));
  GtkWindow *parent = gtk_application_get_active_window (GTK_APPLICATION (self));

  /* Without a main window, closing the editor would end the program. */
  if (drafts->len > 0 && parent == NULL)
    {
      parent = GTK_WINDOW (add_window (self));
      gtk_window_present (parent);
    }
  for (guint i = 0; i < drafts->len; i++)
    lv_pack_editor_present_recovered (parent, drafts->pdata[i]);
}

/* The icon needs the SVG library, which the first frame should not wait for. */
static gboolean
set_icon (gpointer data)
{
  gtk_window_set_default_icon_name (LV_APP_ID);
  return G_SOURCE_REMOVE;
}

static GtkCssProvider *
add_style (GdkDisplay *display)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  return provider; /* the display keeps it */
}

static void
adapt_style (GdkDisplay *display)
{
  gtk_css_provider_load_from_data (add_style (display), lv_platform_style, -1);
  if (!gdk_display_is_composited (display))
    gtk_css_provider_load_from_resource (add_style (display),
                                         "/org/livret/Livret/shell/uncomposited.css");
}

static void
lv_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "new-window", new_window },  { "quit", quit }, { "help", help }, { "about", about },
    { "open-uri", open_uri, "s" },
  };
  LvApplication *self = LV_APPLICATION (application);

  G_APPLICATION_CLASS (lv_application_parent_class)->startup (application);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (guint i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), accelerators[i].action,
                                           accelerators[i].keys);
  for (guint i = 0; i < lv_window_n_pages; i++)
    {
      g_autofree char *action = g_strconcat ("win.show-view::", lv_window_pages[i].group, NULL);

      gtk_application_set_accels_for_action (GTK_APPLICATION (self), action,
                                             (const char *[]){ lv_window_pages[i].key, NULL });
    }
  g_idle_add_full (G_PRIORITY_LOW, set_icon, NULL, NULL);
  adapt_style (gdk_display_get_default ());
  g_type_ensure (LV_TYPE_TOAST_OVERLAY); /* for the templates of all the windows */

  self->context = lv_context_new (self->program);
  g_signal_connect_object (self->context, "new-window", G_CALLBACK (show_in_new_window), self,
                           G_CONNECT_SWAPPED);
  recover (self);
  recover_packs (self);
}

static void
lv_application_activate (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  if (window == NULL)
    {
      window = GTK_WINDOW (add_window (LV_APPLICATION (application)));
      lv_window_open_last_list (LV_WINDOW (window));
    }
  gtk_window_present (window);
}

/* The window that has @path open, or else one on its first screen. */
static LvWindow *
find_window (LvApplication *self, const char *path)
{
  LvWindow *empty = NULL;

  for (GList *window = gtk_application_get_windows (GTK_APPLICATION (self)); window != NULL;
       window = window->next)
    {
      if (!LV_IS_WINDOW (window->data))
        continue;

      LvDocument *document = lv_window_get_document (window->data);

      if (document == NULL)
        empty = window->data;
      else if (g_strcmp0 (lv_document_get_path (document), path) == 0)
        return window->data;
    }
  return empty != NULL ? empty : add_window (self);
}

static void
lv_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    {
      g_autofree char *path = g_file_get_parse_name (files[i]);
      const char *local = g_file_peek_path (files[i]) != NULL ? g_file_peek_path (files[i]) : path;
      LvWindow *window = find_window (LV_APPLICATION (application), local);
      g_autoptr (LvDocument) list = NULL;

      /* A list is put in before the window is shown, to spare making the first screen; anything
       * else may raise a dialog, which needs the window to be there. */
      if (lv_window_get_document (window) == NULL
          && (list = lv_document_open (local, lv_window_get_packs (window), NULL)) != NULL)
        {
          lv_recent_add (local);
          lv_session_show_document (lv_window_get_session (window), list);
        }
      gtk_window_present (GTK_WINDOW (window));
      if (lv_window_get_document (window) == NULL)
        lv_window_open_path (window, local);
    }
}

static int
lv_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("livret %s\n", LV_VERSION);
  return 0;
}

static void
lv_application_finalize (GObject *object)
{
  g_clear_object (&LV_APPLICATION (object)->context);
  g_free (LV_APPLICATION (object)->program);

  G_OBJECT_CLASS (lv_application_parent_class)->finalize (object);
}

static void
lv_application_class_init (LvApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_application_finalize;
  application_class->startup = lv_application_startup;
  application_class->activate = lv_application_activate;
  application_class->open = lv_application_open;
  application_class->handle_local_options = lv_application_handle_local_options;
}

static void
lv_application_init (LvApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
  g_application_set_option_context_summary (application,
                                            _ ("Build, check and print Napoleonic army lists."));
  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
}

LvApplication *
lv_application_new (const char *program)
{
  LvApplication *self;

  g_set_application_name ("Livret");
  self = g_object_new (LV_TYPE_APPLICATION, "application-id", LV_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
  self->program = g_strdup (program);
  return self;
}

LvContext *
lv_application_get_context (LvApplication *self)
{
  return self->context;
}

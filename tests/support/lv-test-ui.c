#include "tests/support/lv-test-ui.h"

#include "ui/common/lv-dialogs.h"
#include "ui/shell/lv-application.h"

static LvApplication *application;

void
lv_test_ui_init (int *argc, char ***argv)
{
  g_autoptr (GError) error = NULL;

  lv_test_init (argc, argv);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  application = lv_application_new ((*argv)[0]);
  g_application_set_flags (G_APPLICATION (application),
                           G_APPLICATION_NON_UNIQUE | G_APPLICATION_HANDLES_OPEN);
  g_application_register (G_APPLICATION (application), NULL, &error);
  g_assert_no_error (error);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, "gtk-font-name", "Cantarell 11", "gtk-print-backends", "file", NULL);
}

LvContext *
lv_test_get_context (void)
{
  return lv_application_get_context (application);
}

LvWindow *
lv_test_window_new (const LvRoster *roster)
{
  LvWindow *window = lv_window_new (GTK_APPLICATION (application), lv_test_get_context ());

  if (roster != NULL)
    {
      g_autoptr (LvDocument) document = lv_document_new (roster, lv_window_get_packs (window));
      lv_session_show_document (lv_window_get_session (window), document);
    }
  gtk_window_present (GTK_WINDOW (window));
  lv_test_wait_until (gtk_widget_get_width (GTK_WIDGET (window)) > 0);
  lv_test_wait_idle ();
  return window;
}

static void
reset_settings (void)
{
  GSettings *settings = lv_context_get_settings (lv_test_get_context ());
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);

  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);

  for (guint i = 0; keys[i] != NULL; i++)
    g_settings_reset (settings, keys[i]);
}

/* GTK 4.8 leaves a timeout running for a window that is destroyed as a popover closes. */
static void
close_popover (gpointer window)
{
  GtkPopover *popover = lv_test_find_nth (window, GTK_TYPE_POPOVER, NULL, 0);

  if (popover == NULL)
    return;
  gtk_popover_popdown (popover);
  lv_test_wait_idle ();
}

void
lv_test_window_close (gpointer window)
{
  close_popover (window);
  if (LV_IS_WINDOW (window))
    reset_settings ();
  g_object_add_weak_pointer (window, &window);
  gtk_window_destroy (window);
  lv_test_wait_until (window == NULL);
}

static void
on_painted (GdkFrameClock *clock, gboolean *painted)
{
  *painted = TRUE;
}

static gboolean
on_timeout (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_CONTINUE;
}

static void
drain (void)
{
  for (guint i = 0; i < 200 && g_main_context_iteration (NULL, FALSE); i++)
    continue;
}

/* Waits for the newest window's next frame; one that is closing may never draw it. */
static void
await_frame (void)
{
  GtkWidget *window = lv_test_get_toplevel (GTK_TYPE_WINDOW);
  g_autoptr (GdkFrameClock) clock = NULL;
  gboolean done = FALSE;

  if (window != NULL && gtk_widget_get_frame_clock (window) != NULL)
    {
      clock = g_object_ref (gtk_widget_get_frame_clock (window));
      g_signal_connect (clock, "after-paint", G_CALLBACK (on_painted), &done);
      gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    }

  guint timeout = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, clock != NULL ? 1000 : 5, on_timeout,
                                      &done, NULL);

  while (!done)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (timeout);
  if (clock != NULL)
    g_signal_handlers_disconnect_by_data (clock, &done);
}

void
lv_test_wait_idle (void)
{
  for (guint i = 0; i < 2; i++)
    {
      drain ();
      await_frame ();
    }
  drain ();
}

static gboolean
is_shown (GtkWidget *widget)
{
  return gtk_widget_get_visible (widget) && gtk_widget_get_child_visible (widget);
}

/* A list hides the rows that are out of sight, which a user would scroll to. */
static gboolean
is_reachable (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  return is_shown (widget) || (gtk_widget_get_visible (widget) && GTK_IS_LIST_VIEW (parent));
}

static gboolean
has_text (GtkWidget *widget, const char *text)
{
  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) == 0
      || (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text))
      || (GTK_IS_WINDOW (widget)
          && g_strcmp0 (gtk_window_get_title (GTK_WINDOW (widget)), text) == 0)
      || (GTK_IS_TEXT (widget)
          && (g_strcmp0 (gtk_text_get_placeholder_text (GTK_TEXT (widget)), text) == 0
              || g_str_equal (gtk_editable_get_text (GTK_EDITABLE (widget)), text))))
    return TRUE;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (is_reachable (child) && !GTK_IS_POPOVER (child) && has_text (child, text))
      return TRUE;
  return FALSE;
}

static void
collect (GtkWidget *widget, GType type, const char *text, GPtrArray *found)
{
  if (g_type_is_a (G_OBJECT_TYPE (widget), type) && (text == NULL || has_text (widget, text)))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (is_reachable (child))
      collect (child, type, text, found);
}

GPtrArray *
lv_test_find_all (gpointer root, GType type, const char *text)
{
  GPtrArray *found = g_ptr_array_new ();

  collect (root, type, text, found);
  return found;
}

gpointer
lv_test_find_nth (gpointer root, GType type, const char *text, guint nth)
{
  g_autoptr (GPtrArray) found = lv_test_find_all (root, type, text);

  return nth < found->len ? found->pdata[nth] : NULL;
}

gpointer
lv_test_find (gpointer root, GType type, const char *text)
{
  gpointer widget = lv_test_find_nth (root, type, text, 0);

  if (widget == NULL)
    g_error ("No %s with “%s” among:\n%s", g_type_name (type), text != NULL ? text : "",
             lv_test_dup_text (root));
  return widget;
}

void
lv_test_click (gpointer root, const char *text)
{
  /* The items of an open menu come first, as they lie on top. */
  GType item_type = g_type_from_name ("GtkModelButton");
  GtkWidget *target = item_type != 0 ? lv_test_find_nth (root, item_type, text, 0) : NULL;
  const GType types[] = { GTK_TYPE_MENU_BUTTON, GTK_TYPE_BUTTON, GTK_TYPE_CHECK_BUTTON };

  for (guint i = 0; target == NULL && i < G_N_ELEMENTS (types); i++)
    target = lv_test_find_nth (root, types[i], text, 0);
  if (target == NULL)
    target = lv_test_find (root, GTK_TYPE_LIST_BOX_ROW, text);
  if (!gtk_widget_is_sensitive (target))
    g_error ("“%s” is disabled", text);

  g_autoptr (GtkWidget) held = g_object_ref (target);

  if (GTK_IS_MENU_BUTTON (held))
    gtk_menu_button_popup (GTK_MENU_BUTTON (held));
  else if (GTK_IS_BUTTON (held))
    g_signal_emit_by_name (held, "clicked");
  else
    gtk_widget_activate (held);
  g_clear_object (&held);
  lv_test_wait_idle ();
}

char *
lv_test_dup_text (gpointer root)
{
  g_autoptr (GPtrArray) widgets = lv_test_find_all (root, GTK_TYPE_WIDGET, NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < widgets->len; i++)
    {
      g_autofree char *line = NULL;

      if (GTK_IS_LABEL (widgets->pdata[i]))
        line = g_strdup (gtk_label_get_text (widgets->pdata[i]));
      else if (GTK_IS_TEXT (widgets->pdata[i]) || GTK_IS_INSCRIPTION (widgets->pdata[i]))
        g_object_get (widgets->pdata[i], "text", &line, NULL);
      else if (GTK_IS_TEXT_VIEW (widgets->pdata[i]))
        g_object_get (gtk_text_view_get_buffer (widgets->pdata[i]), "text", &line, NULL);
      if (line != NULL && *line != '\0')
        g_string_append_printf (text, "%s\n", line);
    }
  return g_string_free (text, FALSE);
}

gboolean
lv_test_shows (gpointer root, const char *text)
{
  g_autofree char *shown = lv_test_dup_text (root);

  return strstr (shown, text) != NULL;
}

gpointer
lv_test_get_toplevel (GType type)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i > 0; i--)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i - 1);

      if (gtk_widget_get_visible (window) && g_type_is_a (G_OBJECT_TYPE (window), type))
        return window;
    }
  return NULL;
}

void
lv_test_choose (const char *path)
{
  lv_test_wait_until (lv_dialog_get_open_chooser () != NULL);
  lv_dialog_answer_chooser ((const char *const[]){ path, NULL });
  lv_test_wait_idle ();
}

void
lv_test_screenshot (gpointer window, const char *name)
{
  const char *folder = g_getenv ("LIVRET_SCREENSHOTS");

  if (folder == NULL)
    return;
  lv_test_wait_idle ();

  g_autofree char *path = g_strconcat (folder, G_DIR_SEPARATOR_S, name, ".png", NULL);
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (window);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gdk_paintable_snapshot (paintable, snapshot, gdk_paintable_get_intrinsic_width (paintable),
                          gdk_paintable_get_intrinsic_height (paintable));

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  g_assert_nonnull (node);

  g_autoptr (GdkTexture) picture =
      gsk_renderer_render_texture (gtk_native_get_renderer (window), node, NULL);
  g_assert_true (gdk_texture_save_to_png (picture, path));
}

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "ui/army/lv-army-view.h"
#include "ui/common/lv-widgets.h"
#include "ui/library/lv-library-sidebar.h"
#include "ui/packs/lv-pack-actions.h"
#include "ui/session/lv-recent.h"
#include "ui/shell/lv-pages.h"
#include "ui/shell/lv-start-page.h"
#include "ui/shell/lv-window-private.h"
#include "ui/verdict/lv-verdict-bar.h"
#include "ui/verdict/lv-verdict-panel.h"

G_DEFINE_FINAL_TYPE (LvWindow, lv_window, ADW_TYPE_APPLICATION_WINDOW)

static AdwBin *
get_bin (LvWindow *self, const char *name)
{
  return ADW_BIN (adw_view_stack_get_child_by_name (self->views, name));
}

static AdwViewStackPage *
get_stack_page (LvWindow *self, const char *name)
{
  return adw_view_stack_get_page (self->views, GTK_WIDGET (get_bin (self, name)));
}

/* A page is made when it is first looked at, which keeps the first frame early. */
static void
fill_visible_page (LvWindow *self)
{
  for (guint i = 0; lv_window_get_document (self) != NULL && i < lv_window_n_pages; i++)
    {
      AdwBin *bin = get_bin (self, lv_window_pages[i].name);

      if (adw_view_stack_get_visible_child (self->views) == GTK_WIDGET (bin)
          && adw_bin_get_child (bin) == NULL)
        adw_bin_set_child (bin, lv_window_pages[i].create (self->session));
    }
}

GtkWidget *
lv_window_show_page (LvWindow *self, const char *name)
{
  if (!adw_view_stack_page_get_visible (get_stack_page (self, name)))
    return NULL;
  adw_view_stack_set_visible_child_name (self->views, name);
  fill_visible_page (self);
  return adw_bin_get_child (get_bin (self, name));
}

static gboolean
focus_page (GtkWidget *stack, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *bin = adw_view_stack_get_visible_child (ADW_VIEW_STACK (stack));

  /* Which control is first depends on the layout, and a new page has none yet. */
  if (gtk_widget_get_width (bin) == 0)
    return G_SOURCE_CONTINUE;
  lv_widget_focus_inside (bin);
  return G_SOURCE_REMOVE;
}

void
lv_window_focus_page (LvWindow *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self->views), focus_page, NULL, NULL);
}

static void
refresh (LvWindow *self)
{
  LvDocument *document = lv_window_get_document (self);
  const LvReport *report = lv_session_get_report (self->session);
  gboolean unsaved = document != NULL && !lv_document_is_autosaved (document)
                     && lv_document_is_modified (document);
  g_autofree char *name =
      document != NULL ? lv_label_dup_list (lv_document_get_roster (document)) : NULL;
  g_autofree char *title =
      name != NULL ? g_strconcat (unsaved ? "• " : "", name, " — Livret", NULL) : NULL;

  if (g_strcmp0 (gtk_window_get_title (GTK_WINDOW (self)), title != NULL ? title : "Livret") != 0)
    gtk_window_set_title (GTK_WINDOW (self), title != NULL ? title : "Livret");

  lv_widget_set_css_class (self->save_button, "suggested-action", unsaved);
  for (guint i = 0; i < lv_window_n_pages; i++)
    {
      const LvWindowPage *page = &lv_window_pages[i];

      adw_view_stack_page_set_visible (get_stack_page (self, page->name),
                                       page->is_available == NULL || page->is_available (report));
    }
}

static void
show_bar (LvWindow *self)
{
  LvDocument *document = lv_window_get_document (self);

  lv_widget_release_focus (GTK_WIDGET (self->bar));
  adw_bin_set_child (self->bar, document != NULL && lv_breakpoint_bin_get_narrow (self->breakpoint)
                                    ? lv_verdict_bar_new (document)
                                    : NULL);
}

/* The buttons that a narrow window hides are in its menus too, but for Redo. */
static void
adapt_to_width (LvWindow *self)
{
  gboolean narrow = lv_breakpoint_bin_get_narrow (self->breakpoint);
  GtkWidget *spare[] = { self->new_button, self->redo_button, self->print_button,
                         self->export_button };

  for (guint i = 0; i < G_N_ELEMENTS (spare); i++)
    gtk_widget_set_visible (spare[i], !narrow);
  adw_view_switcher_set_policy (ADW_VIEW_SWITCHER (self->switcher),
                                narrow ? ADW_VIEW_SWITCHER_POLICY_NARROW
                                       : ADW_VIEW_SWITCHER_POLICY_WIDE);
  adw_flap_set_fold_policy (self->flap,
                            narrow ? ADW_FLAP_FOLD_POLICY_ALWAYS : ADW_FLAP_FOLD_POLICY_AUTO);
  adw_flap_set_fold_policy (self->editor,
                            narrow ? ADW_FLAP_FOLD_POLICY_ALWAYS : ADW_FLAP_FOLD_POLICY_NEVER);
  show_bar (self);
}

static void
on_finding_chosen (LvWindow *self, const LvFinding *finding)
{
  adw_flap_set_reveal_flap (self->editor, !adw_flap_get_folded (self->editor));
  if (finding->tag == LV_TAG_RESERVE_TOO_SMALL || finding->tag == LV_TAG_RESERVE_TOO_LARGE
      || finding->tag == LV_TAG_RESERVE_WHOLE_ARMY)
    {
      lv_window_show_page (self, "reserves");
      lv_window_focus_page (self);
    }
  else
    lv_army_view_reveal_finding (LV_ARMY_VIEW (lv_window_show_page (self, "army")), finding);
}

/* Takes the pages out by hand even as the window closes: GTK 4.8 can leak a stack's child that was
 * hidden while it had the focus, and that would keep its page and the document. */
static void
clear_editor (LvWindow *self)
{
  g_signal_group_set_target (self->document_signals, NULL);
  lv_widget_release_focus (GTK_WIDGET (self->editor));
  for (guint i = 0; i < lv_window_n_pages; i++)
    adw_bin_set_child (get_bin (self, lv_window_pages[i].name), NULL);
  adw_bin_set_child (self->panel, NULL);
  adw_bin_set_child (self->bar, NULL);
  adw_bin_set_child (self->notice, NULL);
}

static void
show_editor (LvWindow *self, LvDocument *document)
{
  GtkWidget *panel = lv_verdict_panel_new (self->session);

  g_signal_group_set_target (self->document_signals, document);
  g_signal_connect_swapped (panel, "finding-chosen", G_CALLBACK (on_finding_chosen), self);
  adw_bin_set_child (self->panel, panel);
  adw_bin_set_child (self->notice, lv_pack_notice_new (self->session));
  show_bar (self);

  LvArmyView *army = LV_ARMY_VIEW (lv_window_show_page (self, "army"));

  if (lv_document_get_roster (document)->n_divisions == 0)
    lv_army_view_reveal (army, LV_ROW_END, NULL);
}

static void
on_document_changed (LvWindow *self)
{
  LvDocument *document = lv_window_get_document (self);

  lv_widget_release_focus (GTK_WIDGET (self->start));
  clear_editor (self);
  adw_bin_set_child (self->start, document == NULL && gtk_widget_get_mapped (GTK_WIDGET (self))
                                      ? lv_start_page_new (self->session)
                                      : NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->start), document == NULL);
  gtk_widget_set_visible (self->app_title, document == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->editor), document != NULL);
  gtk_widget_set_visible (self->switcher, document != NULL);
  gtk_widget_set_visible (self->list_buttons, document != NULL);
  if (document != NULL)
    show_editor (self, document);
  refresh (self);
}

static void
restore_state (LvWindow *self, GSettings *settings)
{
  int width, height;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), MAX (width, 1), MAX (height, 1));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  adw_flap_set_reveal_flap (self->flap, g_settings_get_boolean (settings, "show-library"));
}

static void
save_state (LvWindow *self, GSettings *settings)
{
  LvDocument *document = lv_window_get_document (self);
  const char *path = document != NULL ? lv_document_get_path (document) : NULL;
  const char *id = lv_library_sidebar_get_open_id (adw_bin_get_child (self->sidebar));
  int width, height;

  g_settings_set (settings, "last-file", "^ay", path != NULL ? path : "");
  g_settings_set_string (settings, "last-library-list", id != NULL ? id : "");
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));

  /* A narrow window hides the sidebar by itself, which is not the user's choice. */
  if (!adw_flap_get_folded (self->flap))
    g_settings_set_boolean (settings, "show-library", adw_flap_get_reveal_flap (self->flap));
}

static gboolean
on_files_dropped (LvWindow *self, const GValue *value)
{
  const GSList *files = g_value_get_boxed (value);
  const char *path = files != NULL ? g_file_peek_path (files->data) : NULL;

  if (path != NULL)
    lv_window_open_path (self, path);
  return path != NULL;
}

static void
create_open_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) recent = g_menu_new ();
  g_auto (GStrv) paths = lv_recent_list ();

  g_menu_append (menu, _ ("_New List"), "win.new");
  g_menu_append (menu, _ ("_Open a File…"), "win.open");
  g_menu_append (menu, _ ("_Paste a List"), "win.paste-list");
  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *name = g_filename_display_basename (paths[i]);

      lv_menu_append (recent, name, "win.open-path", g_variant_new_bytestring (paths[i]));
    }
  g_menu_append_section (menu, _ ("Recent"), G_MENU_MODEL (recent));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

/* The first screen waits until now, since a window that opens a list never shows it. */
static void
lv_window_show (GtkWidget *widget)
{
  LvWindow *self = LV_WINDOW (widget);

  if (lv_window_get_document (self) == NULL && adw_bin_get_child (self->start) == NULL)
    adw_bin_set_child (self->start, lv_start_page_new (self->session));

  GTK_WIDGET_CLASS (lv_window_parent_class)->show (widget);
}

static gboolean
lv_window_close_request (GtkWindow *window)
{
  LvWindow *self = LV_WINDOW (window);

  save_state (self, lv_context_get_settings (lv_session_get_context (self->session)));
  lv_session_close (self->session);
  return GDK_EVENT_STOP;
}

static void
lv_window_dispose (GObject *object)
{
  LvWindow *self = LV_WINDOW (object);

  if (lv_window_get_document (self) != NULL)
    clear_editor (self);
  lv_session_end (self->session);

  G_OBJECT_CLASS (lv_window_parent_class)->dispose (object);
}

static void
lv_window_finalize (GObject *object)
{
  LvWindow *self = LV_WINDOW (object);

  g_object_unref (self->document_signals);
  g_object_unref (self->session);

  G_OBJECT_CLASS (lv_window_parent_class)->finalize (object);
}

static void
lv_window_class_init (LvWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lv_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = lv_window_finalize;
  widget_class->show = lv_window_show;
  GTK_WINDOW_CLASS (klass)->close_request = lv_window_close_request;

  g_type_ensure (LV_TYPE_BREAKPOINT_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/shell/lv-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LvWindow, flap);
  gtk_widget_class_bind_template_child (widget_class, LvWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, LvWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, LvWindow, app_title);
  gtk_widget_class_bind_template_child (widget_class, LvWindow, list_buttons);
  gtk_widget_class_bind_template_child (widget_class, LvWindow, save_button);
  gtk_widget_class_bind_template_child (widget_class, LvWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, LvWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, LvWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, LvWindow, editor);
  gtk_widget_class_bind_template_child (widget_class, LvWindow, start);
  gtk_widget_class_bind_template_child (widget_class, LvWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, LvWindow, library_notice);
  gtk_widget_class_bind_template_child (widget_class, LvWindow, views);
  gtk_widget_class_bind_template_child (widget_class, LvWindow, panel);
  gtk_widget_class_bind_template_child (widget_class, LvWindow, bar);
  gtk_widget_class_bind_template_child (widget_class, LvWindow, breakpoint);
  gtk_widget_class_bind_template_child (widget_class, LvWindow, new_button);
  gtk_widget_class_bind_template_child (widget_class, LvWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, LvWindow, print_button);
  gtk_widget_class_bind_template_child (widget_class, LvWindow, export_button);
  gtk_widget_class_bind_template_callback (widget_class, adapt_to_width);
}

static void
lv_window_init (LvWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < lv_window_n_pages; i++)
    adw_view_stack_add_titled_with_icon (self->views, adw_bin_new (), lv_window_pages[i].name,
                                         _ (lv_window_pages[i].title),
                                         lv_window_pages[i].icon_name);

  self->document_signals = g_signal_group_new (LV_TYPE_DOCUMENT);
  g_signal_group_connect_swapped (self->document_signals, "changed", G_CALLBACK (refresh), self);
  g_signal_group_connect_swapped (self->document_signals, "saved", G_CALLBACK (refresh), self);

  gtk_menu_button_set_create_popup_func (self->open_button, create_open_menu, NULL, NULL);
  lv_widget_set_accessible_name (GTK_WIDGET (self->open_button), _ ("Open a file"));
  lv_menu_button_defer_menu (self->menu_button, self->main_menu);
  lv_widget_set_name_and_tip (GTK_WIDGET (self->menu_button), _ ("Main Menu"));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_files_dropped), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

LvWindow *
lv_window_new (GtkApplication *application, LvContext *context)
{
  LvWindow *self = g_object_new (LV_TYPE_WINDOW, "application", application, NULL);

  self->session = lv_session_new (context, GTK_APPLICATION_WINDOW (self));
  g_signal_connect_object (self->session, "document-changed", G_CALLBACK (on_document_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->views, "notify::visible-child", G_CALLBACK (fill_visible_page),
                            self);
  lv_window_install_actions (self);
  adw_bin_set_child (self->sidebar, lv_library_sidebar_new (self->session));
  adw_bin_set_child (self->library_notice,
                     lv_library_sidebar_new_notice (adw_bin_get_child (self->sidebar)));
  restore_state (self, lv_context_get_settings (context));
  on_document_changed (self);
  return self;
}

LvSession *
lv_window_get_session (LvWindow *self)
{
  return self->session;
}

LvPackStore *
lv_window_get_packs (LvWindow *self)
{
  return lv_session_get_packs (self->session);
}

LvDocument *
lv_window_get_document (LvWindow *self)
{
  return lv_session_get_document (self->session);
}

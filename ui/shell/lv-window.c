#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "ui/army/lv-army-view.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-widgets.h"
#include "ui/shell/lv-features.h"
#include "ui/shell/lv-recent.h"
#include "ui/shell/lv-start-page.h"
#include "ui/shell/lv-window-private.h"
#include "ui/verdict/lv-verdict-panel.h"

G_DEFINE_FINAL_TYPE (LvWindow, lv_window, ADW_TYPE_APPLICATION_WINDOW)

enum
{
  DOCUMENT_CHANGED,
  FLUSH,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static const struct
{
  const char *name;
  const char *title;
  const char *icon_name;
  GtkWidget *(*create) (LvDocument *document);
} views[LV_N_VIEWS] = {
  [LV_VIEW_ARMY] = { "army", N_ ("Army"), "view-list-symbolic", lv_army_view_new },
  [LV_VIEW_RESERVES] = { "reserves", N_ ("Reserves"), "view-dual-symbolic", lv_reserves_view_new },
  [LV_VIEW_ACTIVATION] = { "activation", N_ ("Activation"), "view-grid-symbolic",
                           lv_activation_view_new },
  [LV_VIEW_SHEET] = { "sheet", N_ ("Sheet"), "x-office-document-symbolic", lv_sheet_view_new },
};

static AdwBin *
get_bin (LvWindow *self, LvView view)
{
  return ADW_BIN (adw_view_stack_page_get_child (self->pages[view]));
}

/* A view is made when it is first looked at, which keeps the first frame early. */
static void
fill_visible_view (LvWindow *self)
{
  for (LvView view = 0; self->document != NULL && view < LV_N_VIEWS; view++)
    {
      AdwBin *bin = get_bin (self, view);

      if (adw_view_stack_get_visible_child (self->views) == GTK_WIDGET (bin)
          && adw_bin_get_child (bin) == NULL)
        adw_bin_set_child (bin, views[view].create (self->document));
    }
}

GtkWidget *
lv_window_show_view (LvWindow *self, LvView view)
{
  if (!adw_view_stack_page_get_visible (self->pages[view]))
    return NULL;
  adw_view_stack_set_visible_child (self->views, GTK_WIDGET (get_bin (self, view)));
  fill_visible_view (self);
  return adw_bin_get_child (get_bin (self, view));
}

static gboolean
focus_view (GtkWidget *stack, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *bin = adw_view_stack_get_visible_child (ADW_VIEW_STACK (stack));

  /* Which control is first depends on the layout, and a new view has none yet. */
  if (gtk_widget_get_width (bin) == 0)
    return G_SOURCE_CONTINUE;
  lv_widget_focus_inside (bin);
  return G_SOURCE_REMOVE;
}

void
lv_window_focus_view (LvWindow *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self->views), focus_view, NULL, NULL);
}

static void
refresh (LvWindow *self)
{
  LvDocument *document = self->document;
  const LvReport *report = document != NULL ? lv_document_get_report (document) : NULL;
  gboolean loose = document != NULL && !lv_document_is_kept (document);
  g_autofree char *title = NULL;

  if (document != NULL)
    title =
        g_strconcat (loose && lv_document_is_modified (document) ? "• " : "",
                     lv_label_get_list_name (lv_document_get_roster (document)), " — Livret", NULL);
  if (g_strcmp0 (gtk_window_get_title (GTK_WINDOW (self)), title != NULL ? title : "Livret") != 0)
    gtk_window_set_title (GTK_WINDOW (self), title != NULL ? title : "Livret");

  lv_widget_set_css_class (self->save_button, "suggested-action",
                           loose && lv_document_is_modified (document));
  adw_view_stack_page_set_visible (self->pages[LV_VIEW_RESERVES],
                                   report != NULL && report->n_battles > 0);
  adw_view_stack_page_set_visible (self->pages[LV_VIEW_ACTIVATION],
                                   report != NULL && report->pack->activation->stat != NULL);
  adw_view_stack_page_set_visible (self->pages[LV_VIEW_SHEET], report != NULL);
  lv_window_update_actions (self);
}

/* A list with no file goes into the library at its first edit, so that it saves itself; one that is
 * only looked at, as an example may be, does not. */
static void
on_document_changed (LvWindow *self)
{
  LvDocument *document = self->document;

  refresh (self);
  if (self->offered_to_library || lv_document_get_path (document) != NULL
      || lv_document_is_kept (document) || !lv_document_can_undo (document))
    return;

  self->offered_to_library = TRUE;
  if (g_action_group_has_action (G_ACTION_GROUP (self), "add-to-library"))
    g_action_group_activate_action (G_ACTION_GROUP (self), "add-to-library", NULL);
}

static void
on_finding_chosen (LvWindow *self, const LvFinding *finding)
{
  if (finding->tag == LV_TAG_RESERVE_TOO_SMALL || finding->tag == LV_TAG_RESERVE_TOO_LARGE
      || finding->tag == LV_TAG_RESERVE_WHOLE_ARMY)
    {
      lv_window_show_view (self, LV_VIEW_RESERVES);
      lv_window_focus_view (self);
    }
  else
    lv_army_view_reveal_finding (LV_ARMY_VIEW (lv_window_show_view (self, LV_VIEW_ARMY)), finding);
}

/* Takes the views out by hand even as the window closes: GTK 4.8 can leak a page that was hidden
 * while it had the focus, and the page would keep its view and the document. */
static void
drop_document (LvWindow *self)
{
  g_clear_pointer (&self->recovery, lv_recovery_free);
  if (self->document == NULL)
    return;

  g_signal_handlers_disconnect_by_data (self->document, self);
  g_clear_object (&self->document);
  lv_widget_release_focus (self->editor);
  for (LvView view = 0; view < LV_N_VIEWS; view++)
    adw_bin_set_child (get_bin (self, view), NULL);
  adw_bin_set_child (self->panel, NULL);
  adw_bin_set_child (self->notice, NULL);
}

static void
show_editor (LvWindow *self)
{
  GtkWidget *panel = lv_verdict_panel_new (self->document);

  g_signal_connect_swapped (self->document, "changed", G_CALLBACK (on_document_changed), self);
  g_signal_connect_swapped (self->document, "saved", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (panel, "finding-chosen", G_CALLBACK (on_finding_chosen), self);
  adw_bin_set_child (self->panel, panel);
  adw_bin_set_child (self->notice, lv_pack_notice_new (self->document));

  LvArmyView *army = LV_ARMY_VIEW (lv_window_show_view (self, LV_VIEW_ARMY));

  if (lv_document_get_roster (self->document)->n_divisions == 0)
    lv_army_view_reveal (army, LV_ROW_END, NULL);
}

void
lv_window_set_document (LvWindow *self, LvDocument *document, LvRecovery *recovery)
{
  g_autoptr (LvDocument) next = document != NULL ? g_object_ref (document) : NULL;

  lv_widget_release_focus (GTK_WIDGET (self->start));
  drop_document (self);
  adw_bin_set_child (self->start, next == NULL && gtk_widget_get_mapped (GTK_WIDGET (self))
                                      ? lv_start_page_new (self)
                                      : NULL);

  self->document = g_steal_pointer (&next);
  self->recovery = recovery != NULL || document == NULL ? recovery : lv_recovery_new (document);
  self->offered_to_library = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self->start), document == NULL);
  gtk_widget_set_visible (self->app_title, document == NULL);
  gtk_widget_set_visible (self->editor, document != NULL);
  gtk_widget_set_visible (self->switcher, document != NULL);
  gtk_widget_set_visible (self->list_buttons, document != NULL);
  if (document != NULL)
    show_editor (self);
  refresh (self);
  g_signal_emit (self, signals[DOCUMENT_CHANGED], 0);
}

void
lv_window_flush (LvWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GtkWidget *spin = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  /* A number that is typed counts only once it is entered. */
  if (spin != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (spin));
  g_signal_emit (self, signals[FLUSH], 0);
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

  if (self->document == NULL && adw_bin_get_child (self->start) == NULL)
    adw_bin_set_child (self->start, lv_start_page_new (self));

  GTK_WIDGET_CLASS (lv_window_parent_class)->show (widget);
}

static gboolean
lv_window_close_request (GtkWindow *window)
{
  lv_window_close_safely (LV_WINDOW (window));
  return GDK_EVENT_STOP;
}

static void
lv_window_dispose (GObject *object)
{
  drop_document (LV_WINDOW (object));

  G_OBJECT_CLASS (lv_window_parent_class)->dispose (object);
}

static void
lv_window_finalize (GObject *object)
{
  LvWindow *self = LV_WINDOW (object);

  g_clear_object (&self->packs);
  g_clear_pointer (&self->needs, g_array_unref);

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

  signals[DOCUMENT_CHANGED] = g_signal_new ("document-changed", LV_TYPE_WINDOW, G_SIGNAL_RUN_LAST,
                                            0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[FLUSH] = g_signal_new ("flush", LV_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);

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
  gtk_widget_class_bind_template_child (widget_class, LvWindow, views);
  gtk_widget_class_bind_template_child (widget_class, LvWindow, panel);
}

static void
lv_window_init (LvWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  lv_style_load ("/org/livret/Livret/shell/shell.css");
  gtk_widget_init_template (GTK_WIDGET (self));
  for (LvView view = 0; view < LV_N_VIEWS; view++)
    self->pages[view] =
        adw_view_stack_add_titled_with_icon (self->views, adw_bin_new (), views[view].name,
                                             _ (views[view].title), views[view].icon_name);
  g_signal_connect_swapped (self->views, "notify::visible-child", G_CALLBACK (fill_visible_view),
                            self);

  gtk_menu_button_set_create_popup_func (self->open_button, create_open_menu, NULL, NULL);
  lv_widget_set_accessible_name (GTK_WIDGET (self->open_button), _ ("Open a file"));
  lv_menu_button_defer_menu (self->menu_button, self->main_menu);
  lv_widget_set_name_and_tip (GTK_WIDGET (self->menu_button), _ ("Main Menu"));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_files_dropped), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

LvWindow *
lv_window_new (GtkApplication *application, LvPackStore *packs)
{
  LvWindow *self = g_object_new (LV_TYPE_WINDOW, "application", application, NULL);

  self->packs = g_object_ref (packs);
  lv_window_install_actions (self);
  adw_bin_set_child (self->sidebar, lv_library_sidebar_new (self));
  lv_window_set_document (self, NULL, NULL);
  return self;
}

LvPackStore *
lv_window_get_packs (LvWindow *self)
{
  return self->packs;
}

LvDocument *
lv_window_get_document (LvWindow *self)
{
  return self->document;
}

void
lv_window_toast (LvWindow *self, const char *text)
{
  lv_dialog_toast (GTK_WIDGET (self), text);
}

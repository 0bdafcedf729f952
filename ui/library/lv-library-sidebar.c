#include "ui/library/lv-library-sidebar.h"

#include "core/engine/base/lv-i18n.h"
#include "core/library/lv-club-news.h"
#include "ui/common/lv-widgets.h"
#include "ui/library/lv-library-link.h"
#include "ui/library/lv-library-list.h"
#include "ui/library/lv-library-windows.h"

#define LV_TYPE_LIBRARY_SIDEBAR (lv_library_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (LvLibrarySidebar, lv_library_sidebar, LV, LIBRARY_SIDEBAR, AdwBin)

struct _LvLibrarySidebar
{
  AdwBin parent_instance;

  LvContext *context;
  LvLibraryLink *link;
  LvPackStore *packs;
  guint idle;

  /* Owned by the template. */
  GtkWidget *tools;
  GtkEditable *search;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  GtkToggleButton *bin;
  GtkWidget *bin_heading;
  LvLibraryList *list;
  GtkWidget *message;
  GtkLabel *message_title;
  GtkLabel *message_body;
  GtkWidget *remedies;
  GtkWidget *footer;
  GtkImage *club_icon;
  GtkLabel *club_label;
  GtkLabel *news;
  GtkWidget *filters;
  GtkToggleButton *mine;
  GtkToggleButton *clubs;
  GtkWidget *empty_bin;
  AdwBin *rules;
};

G_DEFINE_FINAL_TYPE (LvLibrarySidebar, lv_library_sidebar, ADW_TYPE_BIN)

static void
show_club_status (LvLibrarySidebar *self)
{
  LvClubStatus status = lv_club_status_get (self->context);

  gtk_image_set_from_icon_name (self->club_icon, status.icon_name);
  gtk_label_set_text (self->club_label, status.text);
}

/* The filters and the count of news are only for a member of a club. */
static void
show_club (LvLibrarySidebar *self, LvLibrary *library)
{
  g_autofree char *folder =
      library != NULL ? lv_library_dup_setting (library, LV_SETTING_CLUB_FOLDER) : NULL;
  guint n = folder != NULL ? lv_club_count_unread_news (library) : 0;
  g_autofree char *news = g_strdup_printf (LV_N ("%u new", "%u new", n), n);

  gtk_widget_set_visible (self->filters, folder != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->news), n > 0);
  gtk_label_set_text (self->news, news);
}

static LvWhose
get_filter (LvLibrarySidebar *self)
{
  if (!gtk_widget_get_visible (self->filters))
    return LV_WHOSE_ANY;
  if (gtk_toggle_button_get_active (self->mine))
    return LV_WHOSE_MINE;
  return gtk_toggle_button_get_active (self->clubs) ? LV_WHOSE_CLUBS : LV_WHOSE_ANY;
}

/* In place of the list; a NULL @title shows the list. */
static void
show_message (LvLibrarySidebar *self, const char *title, const char *body)
{
  gtk_widget_set_visible (GTK_WIDGET (self->list), title == NULL);
  gtk_widget_set_visible (self->message, title != NULL);
  gtk_label_set_text (self->message_title, title != NULL ? title : "");
  gtk_label_set_text (self->message_body, body != NULL ? body : "");
}

static void
show_problem (LvLibrarySidebar *self, const GError *problem)
{
  g_autofree char *body = g_strdup_printf (
      _ ("%s\n\nIts file is left as it is. You can still open and save lists as files."),
      problem->message);

  show_message (self, _ ("The Library Cannot Be Used"), body);
}

static void
show_lists (LvLibrarySidebar *self, LvLibrary *library)
{
  LvQuery query = { LV_ITEM_LIST, gtk_toggle_button_get_active (self->bin),
                    gtk_editable_get_text (self->search), .whose = get_filter (self) };
  g_autoptr (GError) error = NULL;

  if (!lv_library_list_show (self->list, library, self->packs, query, &error))
    lv_context_handle_library_error (self->context, error);
  else if (lv_library_list_get_first (self->list) != NULL)
    show_message (self, NULL, NULL);
  else if (query.words[0] != '\0')
    show_message (self, _ ("No Lists Found"),
                  _ ("Search for the name of a list, player, general or unit, or for a tag."));
  else if (query.whose != LV_WHOSE_ANY)
    show_message (self, _ ("No Lists Found"), _ ("Choose “All” to see the others."));
  else if (query.in_bin)
    show_message (self, _ ("The Bin Is Empty"), _ ("Deleted lists wait here until you empty it."));
  else
    show_message (self, _ ("No Lists Yet"),
                  _ ("New lists are kept here, with every version. They save themselves."));
}

static void
refresh (LvLibrarySidebar *self)
{
  const GError *problem;

  if (self->context == NULL)
    return;

  show_club (self, lv_context_get_library (self->context));
  if (lv_context_get_library (self->context) != NULL)
    show_lists (self, lv_context_get_library (self->context));

  problem = lv_context_get_library_error (self->context);
  if (problem != NULL)
    show_problem (self, problem);
  gtk_widget_set_visible (self->tools, problem == NULL);
  gtk_widget_set_visible (self->footer, problem == NULL);
  gtk_widget_set_visible (self->remedies, problem != NULL);
  gtk_widget_set_visible (self->empty_bin, lv_library_list_get_first (self->list) != NULL);
  gtk_widget_set_visible (self->bin_heading,
                          problem == NULL && gtk_toggle_button_get_active (self->bin));
  show_club_status (self);
}

static void
refresh_cb (gpointer data)
{
  LvLibrarySidebar *self = data;

  self->idle = 0;
  refresh (self);
  lv_library_tell_of_repair (GTK_WIDGET (self), self->context);
}

/* Not at once: changes come in bursts, and often from the menu of a row that will go. */
static void
queue_refresh (LvLibrarySidebar *self)
{
  if (self->idle == 0)
    self->idle = g_idle_add_once (refresh_cb, self);
}

static void
query_changed_cb (LvLibrarySidebar *self)
{
  lv_library_list_rewind (self->list);
  refresh (self);
}

static void
packs_changed_cb (LvLibrarySidebar *self)
{
  lv_library_list_forget_verdicts (self->list);
  queue_refresh (self);
}

static void
link_changed_cb (LvLibrarySidebar *self)
{
  lv_library_list_set_open (self->list, lv_library_link_get_open_id (self->link));
}

static void
list_activated_cb (LvLibrarySidebar *self, const char *id)
{
  if (lv_context_get_library (self->context) != NULL)
    lv_library_link_open (self->link, id);
}

static void
search_activated_cb (LvLibrarySidebar *self)
{
  GtkWidget *first = lv_library_list_get_first (self->list);

  if (first != NULL)
    gtk_widget_activate (first);
}

static void
search_stopped_cb (LvLibrarySidebar *self)
{
  gtk_editable_set_text (self->search, "");
}

static gboolean
lv_library_sidebar_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (LV_LIBRARY_SIDEBAR (widget)->search));
}

/* With its window, however long GTK holds on to the sidebar: the last edits must be saved and sent.
 */
static void
detach (LvLibrarySidebar *self)
{
  if (self->context != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->context, self);
      g_signal_handlers_disconnect_by_data (self->packs, self);
    }
  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_object (&self->link);
  if (self->context != NULL)
    lv_context_release_library (self->context);
  g_clear_object (&self->context);
  g_clear_object (&self->packs);
}

static void
lv_library_sidebar_dispose (GObject *object)
{
  detach (LV_LIBRARY_SIDEBAR (object));

  G_OBJECT_CLASS (lv_library_sidebar_parent_class)->dispose (object);
}

static void
lv_library_sidebar_class_init (LvLibrarySidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lv_library_sidebar_dispose;
  widget_class->grab_focus = lv_library_sidebar_grab_focus;

  g_type_ensure (LV_TYPE_LIBRARY_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/library/lv-library-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, LvLibrarySidebar, tools);
  gtk_widget_class_bind_template_child (widget_class, LvLibrarySidebar, search);
  gtk_widget_class_bind_template_child (widget_class, LvLibrarySidebar, menu_button);
  gtk_widget_class_bind_template_child (widget_class, LvLibrarySidebar, menu);
  gtk_widget_class_bind_template_child (widget_class, LvLibrarySidebar, bin);
  gtk_widget_class_bind_template_child (widget_class, LvLibrarySidebar, bin_heading);
  gtk_widget_class_bind_template_child (widget_class, LvLibrarySidebar, list);
  gtk_widget_class_bind_template_child (widget_class, LvLibrarySidebar, message);
  gtk_widget_class_bind_template_child (widget_class, LvLibrarySidebar, message_title);
  gtk_widget_class_bind_template_child (widget_class, LvLibrarySidebar, message_body);
  gtk_widget_class_bind_template_child (widget_class, LvLibrarySidebar, remedies);
  gtk_widget_class_bind_template_child (widget_class, LvLibrarySidebar, footer);
  gtk_widget_class_bind_template_child (widget_class, LvLibrarySidebar, club_icon);
  gtk_widget_class_bind_template_child (widget_class, LvLibrarySidebar, club_label);
  gtk_widget_class_bind_template_child (widget_class, LvLibrarySidebar, news);
  gtk_widget_class_bind_template_child (widget_class, LvLibrarySidebar, filters);
  gtk_widget_class_bind_template_child (widget_class, LvLibrarySidebar, mine);
  gtk_widget_class_bind_template_child (widget_class, LvLibrarySidebar, clubs);
  gtk_widget_class_bind_template_child (widget_class, LvLibrarySidebar, empty_bin);
  gtk_widget_class_bind_template_child (widget_class, LvLibrarySidebar, rules);
  gtk_widget_class_bind_template_callback (widget_class, query_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, list_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_stopped_cb);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
lv_library_sidebar_init (LvLibrarySidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lv_menu_button_defer_menu (self->menu_button, self->menu);
}

GtkWidget *
lv_library_sidebar_new (LvSession *session)
{
  LvLibrarySidebar *self = g_object_new (LV_TYPE_LIBRARY_SIDEBAR, NULL);

  self->context = g_object_ref (lv_session_get_context (session));
  lv_context_hold_library (self->context);
  self->packs = g_object_ref (lv_session_get_packs (session));
  self->link = lv_library_link_new (session);
  lv_library_actions_install (GTK_WIDGET (self), self->link);
  adw_bin_set_child (self->rules, lv_club_rules_banner_new (session));

  g_signal_connect_swapped (self->context, "library-changed", G_CALLBACK (queue_refresh), self);
  g_signal_connect_swapped (self->context, "synced", G_CALLBACK (show_club_status), self);
  g_signal_connect_swapped (self->packs, "changed", G_CALLBACK (packs_changed_cb), self);
  g_signal_connect_swapped (self->link, "changed", G_CALLBACK (link_changed_cb), self);
  g_signal_connect_object (lv_session_get_window (session), "destroy", G_CALLBACK (detach), self,
                           G_CONNECT_SWAPPED);
  refresh (self);

  /* A repair is told of once the window is there. */
  queue_refresh (self);
  return GTK_WIDGET (self);
}

const char *
lv_library_sidebar_get_open_id (GtkWidget *sidebar)
{
  return lv_library_link_get_open_id (LV_LIBRARY_SIDEBAR (sidebar)->link);
}

void
lv_library_sidebar_reopen (GtkWidget *sidebar, const char *id)
{
  LvLibrarySidebar *self = LV_LIBRARY_SIDEBAR (sidebar);
  LvLibrary *library = lv_context_get_library (self->context);
  g_autoptr (LvItem) item = library != NULL ? lv_library_dup_item (library, id, NULL) : NULL;

  if (item != NULL && !item->in_bin && !item->in_conflict)
    lv_library_link_open (self->link, id);
}

GtkWidget *
lv_library_sidebar_new_notice (GtkWidget *sidebar)
{
  return lv_library_notice_new (LV_LIBRARY_SIDEBAR (sidebar)->link);
}

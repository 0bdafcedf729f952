#include "ui/collection/lv-collection-window.h"

#include "core/collection/lv-collection-table.h"
#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/formats/lv-format.h"
#include "core/io/lv-file.h"
#include "core/packs/lv-pack-meter.h"
#include "ui/collection/lv-holding-row.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-toast-overlay.h"
#include "ui/common/lv-widgets.h"

#define TYPING_PAUSE_MILLISECONDS 1500
#define MAX_VERSIONS_OFFERED 25

struct _LvCollectionWindow
{
  AdwWindow parent_instance;

  /* The template's */
  AdwWindowTitle *heading;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  GMenu *versions;
  GtkStack *stack;
  GtkWidget *heads;
  GtkListView *list;

  /* Owned */
  LvContext *context;
  LvPack *pack;
  LvReport *report; /* of the open list, or NULL */
  LvCollection *collection;
  GtkStringList *lines; /* a blank for each holding */
  GtkSizeGroup *columns[LV_N_HOLDING_COLUMNS];

  gboolean unsaved;
  guint save_timeout;
};

G_DEFINE_FINAL_TYPE (LvCollectionWindow, lv_collection_window, ADW_TYPE_WINDOW)

/* Saving */

static gboolean
save (LvCollectionWindow *self, GError **error)
{
  LvLibrary *library = lv_context_get_library (self->context);

  g_clear_handle_id (&self->save_timeout, g_source_remove);
  if (self->unsaved && library == NULL)
    return lv_fail (error, LV_ERROR_IO, 0,
                    _ ("The collection is kept in the library, which cannot be used."));
  self->unsaved =
      self->unsaved
      && !lv_library_save_collection (library, self->pack->game, self->collection, error);
  return !self->unsaved;
}

static void
save_or_tell (LvCollectionWindow *self)
{
  g_autoptr (GError) error = NULL;

  if (!save (self, &error))
    lv_dialog_tell_error (GTK_WIDGET (self), _ ("Could Not Save the Collection"), NULL, error);
}

static void
on_pause (gpointer data)
{
  LV_COLLECTION_WINDOW (data)->save_timeout = 0;
  save_or_tell (data);
}

static void
discard (GtkWidget *window, gpointer data)
{
  LV_COLLECTION_WINDOW (window)->unsaved = FALSE;
  gtk_window_destroy (GTK_WINDOW (window));
}

static gboolean
lv_collection_window_close_request (GtkWindow *window)
{
  g_autoptr (GError) error = NULL;

  if (save (LV_COLLECTION_WINDOW (window), &error))
    return GTK_WINDOW_CLASS (lv_collection_window_parent_class)->close_request (window);
  lv_dialog_confirm (GTK_WIDGET (window), _ ("Could Not Save the Collection"), error->message,
                     _ ("_Discard Changes"), ADW_RESPONSE_DESTRUCTIVE, discard, NULL, NULL);
  return TRUE;
}

/* Editing */

/* Takes @collection, and leaves the rows alone. */
static void
set_collection (LvCollectionWindow *self, LvCollection *collection)
{
  lv_collection_unref (self->collection);
  self->collection = collection;
  self->unsaved = TRUE;
  g_clear_handle_id (&self->save_timeout, g_source_remove);
  self->save_timeout = g_timeout_add_once (TYPING_PAUSE_MILLISECONDS, on_pause, self);
}

/* Puts as many rows as the collection now needs in place of the @n from @position. */
static void
replace_rows (LvCollectionWindow *self, guint position, guint n)
{
  guint added =
      self->collection->n_holdings + n - g_list_model_get_n_items (G_LIST_MODEL (self->lines));
  g_autofree const char **blanks = g_new0 (const char *, added + 1);

  for (guint i = 0; i < added; i++)
    blanks[i] = "";
  lv_widget_release_focus (GTK_WIDGET (self->stack));
  gtk_string_list_splice (self->lines, position, n, blanks);
  gtk_stack_set_visible_child_name (self->stack,
                                    self->collection->n_holdings > 0 ? "table" : "empty");
}

/* Takes @collection. What it replaces is saved first, so that it can be gone back to. */
static void
replace_all (LvCollectionWindow *self, LvCollection *collection)
{
  guint n = self->collection->n_holdings;

  save (self, NULL);
  set_collection (self, collection);
  replace_rows (self, 0, n);
  save_or_tell (self);
}

static LvCollectionWindow *
get_window_of (GtkListItem *item)
{
  GtkRoot *root = gtk_widget_get_root (gtk_list_item_get_child (item));

  return gtk_list_item_get_item (item) != NULL ? LV_COLLECTION_WINDOW (root) : NULL;
}

static void
on_row_edited (LvHoldingRow *row, GtkListItem *item)
{
  LvCollectionWindow *self = get_window_of (item);
  LvHolding holding = { 0 };

  if (self == NULL || self->context == NULL)
    return;
  lv_holding_row_read (row, &holding);
  set_collection (self, lv_collection_splice (self->collection, gtk_list_item_get_position (item),
                                              1, &holding, 1));
}

static void
on_row_removed (LvHoldingRow *row, GtkListItem *item)
{
  LvCollectionWindow *self = get_window_of (item);
  guint position = gtk_list_item_get_position (item);

  if (self == NULL)
    return;
  lv_widget_release_focus (GTK_WIDGET (self->stack));
  save (self, NULL);
  set_collection (self, lv_collection_splice (self->collection, position, 1, NULL, 0));
  replace_rows (self, position, 1);
}

static void
on_setup (LvCollectionWindow *self, GtkListItem *item)
{
  GtkWidget *row = lv_holding_row_new (self->pack, self->columns);

  g_signal_connect_object (row, "edited", G_CALLBACK (on_row_edited), item, G_CONNECT_DEFAULT);
  g_signal_connect_object (row, "removed", G_CALLBACK (on_row_removed), item, G_CONNECT_DEFAULT);
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, row);
}

static void
on_bind (LvCollectionWindow *self, GtkListItem *item)
{
  lv_holding_row_show (LV_HOLDING_ROW (gtk_list_item_get_child (item)),
                       &self->collection->holdings[gtk_list_item_get_position (item)]);
}

/* Actions */

static gboolean
has_room (LvCollectionWindow *self, guint more)
{
  g_autofree char *message =
      g_strdup_printf (_ ("A collection can have at most %d rows."), LV_MAX_HOLDINGS);

  if (self->collection->n_holdings + more > LV_MAX_HOLDINGS)
    lv_dialog_toast (GTK_WIDGET (self), message);
  return self->collection->n_holdings + more <= LV_MAX_HOLDINGS;
}

/* A new row stands first, where it is seen, and is like the one that was added before it. */
static void
add (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LvCollectionWindow *self = LV_COLLECTION_WINDOW (widget);

  if (self->pack->types->len == 0 || !has_room (self, 1))
    return;

  LvHolding holding =
      self->collection->n_holdings > 0
          ? self->collection->holdings[0]
          : (LvHolding){ .type = ((const LvEntry *) self->pack->types->pdata[0])->id,
                         .army = self->report != NULL ? self->report->roster->army : NULL,
                         .painted = TRUE };
  holding.name = NULL;
  holding.count = 1;
  set_collection (self, lv_collection_splice (self->collection, 0, 0, &holding, 1));
  replace_rows (self, 0, 0);
  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", 0);
  lv_widget_focus_inside (
      gtk_widget_get_first_child (gtk_widget_get_first_child (GTK_WIDGET (self->list))));
}

static void
take_list (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LvCollectionWindow *self = LV_COLLECTION_WINDOW (widget);

  replace_all (self, lv_collection_add_list (self->collection, self->report));
  lv_dialog_toast (widget, _ ("The collection now has every unit of this list"));
}

static void
on_import_answered (AdwMessageDialog *dialog, const char *response, LvCollection *imported)
{
  LvCollectionWindow *self =
      LV_COLLECTION_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (dialog)));

  if (g_str_equal (response, "replace"))
    replace_all (self, lv_collection_ref (imported));
  else if (g_str_equal (response, "add") && has_room (self, imported->n_holdings))
    replace_all (self, lv_collection_splice (self->collection, self->collection->n_holdings, 0,
                                             imported->holdings, imported->n_holdings));
}

static void
drop_imported (gpointer collection, GClosure *closure)
{
  lv_collection_unref (collection);
}

static void
import_chosen (GtkWidget *widget, const char *const *paths, gpointer data)
{
  LvCollectionWindow *self = LV_COLLECTION_WINDOW (widget);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = lv_file_read (paths[0], LV_MAX_IMPORT_BYTES, &error);
  g_autoptr (GPtrArray) rows = bytes != NULL ? lv_format_read_table (bytes, &error) : NULL;
  g_autofree char *remarks = NULL;
  LvCollection *imported =
      rows != NULL ? lv_collection_read_table (rows, self->pack, &remarks, &error) : NULL;

  if (imported == NULL)
    lv_dialog_tell_error (widget, _ ("Could Not Import the Collection"), paths[0], error);
  else if (self->collection->n_holdings == 0)
    {
      replace_all (self, imported);
      if (remarks != NULL)
        lv_dialog_tell (widget, _ ("Collection Imported"), remarks);
    }
  else
    {
      g_autofree char *body = g_strjoin (
          "\n\n", _ ("The spreadsheet’s rows can join those that you have, or take their place."),
          remarks, NULL);
      AdwMessageDialog *dialog =
          lv_dialog_new_message (widget, _ ("Add to the Collection?"), body, _ ("_Cancel"));

      adw_message_dialog_add_responses (dialog, "replace", _ ("_Replace"), "add", _ ("_Add"), NULL);
      g_signal_connect_data (dialog, "response", G_CALLBACK (on_import_answered), imported,
                             drop_imported, 0);
      gtk_window_present (GTK_WINDOW (dialog));
    }
}

static void
import_table (GtkWidget *widget, const char *name, GVariant *parameter)
{
  lv_dialog_choose (widget, LV_CHOOSE_FILE, _ ("Import a Collection"), NULL, import_chosen, NULL,
                    NULL);
}

static void
export_table (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GBytes) table = lv_collection_write_table (LV_COLLECTION_WINDOW (widget)->collection);
  g_autofree char *file =
      lv_file_name_for (_ ("My Collection"), lv_item_kind_get_extension (LV_ITEM_COLLECTION));

  lv_dialog_save_bytes (widget, _ ("Export the Collection"), file, table);
}

static void
go_back (GtkWidget *widget, const char *name, GVariant *id)
{
  LvCollectionWindow *self = LV_COLLECTION_WINDOW (widget);
  LvLibrary *library = lv_context_get_library (self->context);
  g_autofree char *item = lv_revision_compute_item (LV_ITEM_COLLECTION, self->pack->game);
  g_autoptr (GError) error = NULL;
  g_autoptr (LvRevision) revision =
      library != NULL
          ? lv_library_dup_revision (library, item, g_variant_get_string (id, NULL), &error)
          : NULL;
  LvCollection *earlier = revision != NULL ? lv_revision_read_collection (revision, &error) : NULL;

  if (earlier != NULL)
    replace_all (self, earlier);
  else if (error != NULL)
    lv_dialog_tell_error (widget, _ ("Could Not Open the Collection"), NULL, error);
}

static char *
dup_version_label (const LvRevision *revision)
{
  g_autoptr (LvCollection) collection = lv_revision_read_collection (revision, NULL);
  g_autofree char *date = lv_revision_dup_date (revision);
  int units = 0;

  for (guint i = 0; collection != NULL && i < collection->n_holdings; i++)
    units += collection->holdings[i].count;

  g_autofree char *count = g_strdup_printf (LV_N ("%d unit", "%d units", units), units);
  return g_strjoin (" · ", count, date, NULL);
}

static void
create_menu (GtkMenuButton *button, gpointer data)
{
  LvCollectionWindow *self = data;
  LvLibrary *library = save (self, NULL) ? lv_context_get_library (self->context) : NULL;
  g_autofree char *item = lv_revision_compute_item (LV_ITEM_COLLECTION, self->pack->game);
  g_autoptr (GPtrArray) history =
      library != NULL ? lv_library_list_history (library, item, NULL) : NULL;

  g_menu_remove_all (self->versions);
  for (guint i = 1; history != NULL && i < history->len && i <= MAX_VERSIONS_OFFERED; i++)
    {
      const LvRevision *revision = history->pdata[i];
      g_autofree char *label = dup_version_label (revision);

      lv_menu_append (self->versions, label, "collection.go-back",
                      g_variant_new_string (revision->id));
    }
  gtk_menu_button_set_menu_model (button, self->menu);
}

/* The object */

static void
lv_collection_window_dispose (GObject *object)
{
  LvCollectionWindow *self = LV_COLLECTION_WINDOW (object);

  if (self->context != NULL)
    {
      save (self, NULL);
      lv_context_release_library (self->context);
    }
  g_clear_object (&self->context);
  G_OBJECT_CLASS (lv_collection_window_parent_class)->dispose (object);
}

static void
lv_collection_window_finalize (GObject *object)
{
  LvCollectionWindow *self = LV_COLLECTION_WINDOW (object);

  for (guint i = 0; i < LV_N_HOLDING_COLUMNS; i++)
    g_object_unref (self->columns[i]);
  g_object_unref (self->lines);
  lv_collection_unref (self->collection);
  g_clear_pointer (&self->report, lv_report_unref);
  lv_pack_unref (self->pack);
  G_OBJECT_CLASS (lv_collection_window_parent_class)->finalize (object);
}

static void
lv_collection_window_class_init (LvCollectionWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lv_collection_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = lv_collection_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = lv_collection_window_close_request;

  gtk_widget_class_install_action (widget_class, "collection.add", NULL, add);
  gtk_widget_class_install_action (widget_class, "collection.take-list", NULL, take_list);
  gtk_widget_class_install_action (widget_class, "collection.import", NULL, import_table);
  gtk_widget_class_install_action (widget_class, "collection.export", NULL, export_table);
  gtk_widget_class_install_action (widget_class, "collection.go-back", "s", go_back);

  g_type_ensure (LV_TYPE_TOAST_OVERLAY);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/livret/Livret/collection/lv-collection-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LvCollectionWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, LvCollectionWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, LvCollectionWindow, menu);
  gtk_widget_class_bind_template_child (widget_class, LvCollectionWindow, versions);
  gtk_widget_class_bind_template_child (widget_class, LvCollectionWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, LvCollectionWindow, heads);
  gtk_widget_class_bind_template_child (widget_class, LvCollectionWindow, list);
}

static void
lv_collection_window_init (LvCollectionWindow *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu, self, NULL);

  GtkWidget *head = gtk_widget_get_first_child (self->heads);
  for (guint i = 0; i < LV_N_HOLDING_COLUMNS; i++, head = gtk_widget_get_next_sibling (head))
    {
      self->columns[i] = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
      gtk_size_group_add_widget (self->columns[i], head);
    }

  self->lines = gtk_string_list_new (NULL);

  g_autoptr (GtkNoSelection) model =
      gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->lines)));
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_setup), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), self);
  gtk_list_view_set_factory (self->list, factory);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (model));
}

static void
open_collection (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  LvContext *context = lv_session_get_context (session);
  const LvReport *report = lv_session_get_report (session);
  g_autoptr (GPtrArray) packs = lv_pack_store_list (lv_session_get_packs (session));
  const LvPack *pack = report != NULL ? report->pack : packs->pdata[lv_packs_find_best (packs)];
  g_autofree char *game = lv_pack_dup_title (pack);
  g_autoptr (GError) error = NULL;

  lv_context_hold_library (context);

  const LvCollection *collection = lv_context_get_collection (context, pack->game, &error);
  if (collection == NULL)
    {
      lv_dialog_tell_error (lv_session_get_window (session), _ ("Could Not Open the Collection"),
                            NULL, error != NULL ? error : lv_context_get_library_error (context));
      lv_context_release_library (context);
      return;
    }

  LvCollectionWindow *self = g_object_new (LV_TYPE_COLLECTION_WINDOW, "transient-for",
                                           lv_session_get_window (session), NULL);
  self->context = g_object_ref (context);
  self->pack = lv_pack_ref (pack);
  self->report = report != NULL ? lv_report_ref (report) : NULL;
  self->collection = lv_collection_ref (collection);
  adw_window_title_set_subtitle (self->heading, game);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "collection.take-list",
                                 report != NULL && lv_roster_count_units (report->roster) > 0);
  replace_rows (self, 0, 0);
  gtk_window_present (GTK_WINDOW (self));
}

void
lv_collection_actions_install (LvSession *session)
{
  static const GActionEntry open = { "collection", open_collection };

  lv_session_add_actions (session, LV_NEEDS_NOTHING, &open, 1);
}

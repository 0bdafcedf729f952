#include "ui/shell/lv-start-page.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-check.h"
#include "core/engine/rules/lv-labels.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/event/desk/lv-desk-index.h"
#include "core/io/lv-file.h"
#include "core/packs/lv-pack-meter.h"
#include "core/packs/lv-pack-stamp.h"
#include "ui/common/lv-number-field.h"
#include "ui/common/lv-widgets.h"
#include "ui/session/lv-recent.h"

#define MOST_EVENTS 5

struct _LvStartPage
{
  AdwBin parent_instance;

  AdwComboRow *game;
  AdwComboRow *army;
  GtkWidget *limit_row;
  GtkSpinButton *limit;
  GtkWidget *create;
  GtkWidget *notice;
  GtkListBox *examples;
  GtkWidget *events_group;
  GtkListBox *events;
  GtkWidget *recent_group;
  GtkListBox *recent;

  LvSession *session; /* lent: its window holds this page */
  GPtrArray *reports; /* LvReport, as `examples` lists them */
  GPtrArray *packs;   /* LvPack, as `game` lists them */
};

G_DEFINE_FINAL_TYPE (LvStartPage, lv_start_page, ADW_TYPE_BIN)

static GSettings *
get_settings (LvStartPage *self)
{
  return lv_context_get_settings (lv_session_get_context (self->session));
}

static const LvPack *
get_chosen_pack (LvStartPage *self)
{
  guint index = adw_combo_row_get_selected (self->game);

  return index < self->packs->len ? self->packs->pdata[index] : NULL;
}

static void
on_game_chosen (LvStartPage *self)
{
  const LvPack *pack = get_chosen_pack (self);

  if (pack == NULL)
    return;

  g_autoptr (GtkStringList) armies = gtk_string_list_new (NULL);
  g_autofree char *last = g_settings_get_string (get_settings (self), "army");
  guint index = 0;

  for (guint i = 0; i < pack->armies->len; i++)
    gtk_string_list_append (armies, lv_pack_name (pack, pack->armies->pdata[i]));
  adw_combo_row_set_model (self->army, G_LIST_MODEL (armies));
  if (g_ptr_array_find (pack->armies, lv_entries_find (pack->armies, last), &index))
    adw_combo_row_set_selected (self->army, index);
  gtk_widget_set_visible (GTK_WIDGET (self->army), pack->armies->len > 1);
  gtk_widget_set_visible (self->limit_row, pack->has_points);
  gtk_widget_set_visible (self->notice, pack->has_points && lv_pack_is_shipped (pack));
  gtk_widget_set_sensitive (self->create, pack->armies->len > 0);
}

static void
list_packs (LvStartPage *self, LvPackStore *store)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  g_clear_pointer (&self->packs, g_ptr_array_unref);
  self->packs = lv_pack_store_list (store);
  for (guint i = 0; i < self->packs->len; i++)
    gtk_string_list_take (titles, lv_packs_dup_distinct_title (self->packs, i));
  adw_combo_row_set_model (self->game, G_LIST_MODEL (titles));
  adw_combo_row_set_selected (self->game, lv_packs_find_best (self->packs));
  on_game_chosen (self);
}

static void
start (LvStartPage *self, const LvRoster *roster)
{
  g_autoptr (LvDocument) document = lv_document_new (roster, lv_session_get_packs (self->session));

  lv_session_show_document (self->session, document);
}

static void
on_create (LvStartPage *self)
{
  const LvPack *pack = get_chosen_pack (self);
  guint index = adw_combo_row_get_selected (self->army);
  int limit;
  gboolean valid = lv_number_field_peek (self->limit, &limit);

  gtk_spin_button_update (self->limit);
  if (pack == NULL || index >= pack->armies->len || !valid)
    return;

  const LvArmy *army = pack->armies->pdata[index];
  g_autofree char *player = g_settings_get_string (get_settings (self), "player");
  g_autoptr (LvRoster) blank = lv_roster_new_for_army (pack, army, limit);
  LvRoster draft = *blank;

  draft.player = player;
  g_settings_set_int (get_settings (self), "points-limit", limit);
  g_settings_set_string (get_settings (self), "army", army->entry.id);

  g_autoptr (LvRoster) roster = lv_roster_new (&draft);
  start (self, roster);
}

static void
on_example_activated (LvStartPage *self, GtkListBoxRow *row)
{
  const LvReport *report = self->reports->pdata[gtk_list_box_row_get_index (row)];

  start (self, report->roster);
}

static AdwActionRow *
add_row (GtkListBox *list, const char *title, const char *subtitle)
{
  AdwActionRow *row = lv_row_new (title, subtitle);

  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  adw_action_row_set_title_lines (row, 1);
  adw_action_row_set_subtitle_lines (row, 1);
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                NULL));
  gtk_list_box_append (list, GTK_WIDGET (row));
  return row;
}

static LvReport *
check_example (const char *name)
{
  g_autofree char *path = g_strconcat ("examples/", name, NULL);
  g_autoptr (GBytes) bytes = lv_file_read_shipped (path);
  g_autoptr (LvRoster) roster = lv_roster_xml_read (bytes, NULL);

  return lv_check (lv_pack_get_shipped (roster->game), NULL, roster);
}

/* By game, and then as its pack orders the armies. */
static int
compare_examples (gconstpointer a, gconstpointer b)
{
  const LvReport *reports[] = { *(const LvReport *const *) a, *(const LvReport *const *) b };
  guint armies[] = { 0, 0 };

  if (reports[0]->pack != reports[1]->pack)
    return strcmp (reports[0]->pack->id, reports[1]->pack->id);
  for (guint i = 0; i < 2; i++)
    g_ptr_array_find (reports[i]->pack->armies, reports[i]->army, &armies[i]);
  return (int) armies[0] - (int) armies[1];
}

static void
list_examples (LvStartPage *self)
{
  g_auto (GStrv) names = lv_file_list_shipped ("examples");
  GPtrArray *reports = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_report_unref);

  self->reports = reports;
  for (guint i = 0; names[i] != NULL; i++)
    g_ptr_array_add (reports, check_example (names[i]));
  g_ptr_array_sort (reports, compare_examples);

  for (guint i = 0; i < reports->len; i++)
    {
      const LvReport *report = reports->pdata[i];
      g_autofree char *subtitle =
          report->pack->has_points
              ? g_strdup_printf (LV_N ("%s · %d point", "%s · %d points", report->limit),
                                 lv_label_get_army (report), report->limit)
              : lv_pack_dup_title (report->pack);

      add_row (self->examples, report->roster->name, subtitle);
    }
}

static void
list_events (LvStartPage *self)
{
  g_autoptr (GPtrArray) events = lv_desk_index_list ();

  lv_widget_remove_children (GTK_WIDGET (self->events));
  for (guint i = 0; i < MIN (events->len, MOST_EVENTS); i++)
    {
      const LvIndexedEvent *event = events->pdata[i];
      GtkActionable *row = GTK_ACTIONABLE (add_row (self->events, event->name, event->date));

      gtk_actionable_set_action_target_value (row, g_variant_new_bytestring (event->path));
      gtk_actionable_set_action_name (row, "win.open-desk");
    }
  gtk_widget_set_visible (self->events_group, events->len > 0);
}

static void
list_recent (LvStartPage *self)
{
  g_auto (GStrv) paths = lv_recent_list ();

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *name = g_filename_display_basename (paths[i]);
      g_autofree char *folder = g_path_get_dirname (paths[i]);
      g_autofree char *place = g_filename_display_name (folder);
      GtkActionable *row = GTK_ACTIONABLE (add_row (self->recent, name, place));

      gtk_actionable_set_action_target_value (row, g_variant_new_bytestring (paths[i]));
      gtk_actionable_set_action_name (row, "win.open-path");
    }
  gtk_widget_set_visible (self->recent_group, paths[0] != NULL);
}

static void
lv_start_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (lv_start_page_parent_class)->map (widget);

  gtk_widget_grab_focus (GTK_WIDGET (LV_START_PAGE (widget)->game));
}

static void
lv_start_page_finalize (GObject *object)
{
  g_clear_pointer (&LV_START_PAGE (object)->packs, g_ptr_array_unref);
  g_clear_pointer (&LV_START_PAGE (object)->reports, g_ptr_array_unref);

  G_OBJECT_CLASS (lv_start_page_parent_class)->finalize (object);
}

static void
lv_start_page_class_init (LvStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_start_page_finalize;
  widget_class->map = lv_start_page_map;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/shell/lv-start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LvStartPage, game);
  gtk_widget_class_bind_template_child (widget_class, LvStartPage, army);
  gtk_widget_class_bind_template_child (widget_class, LvStartPage, limit_row);
  gtk_widget_class_bind_template_child (widget_class, LvStartPage, limit);
  gtk_widget_class_bind_template_child (widget_class, LvStartPage, create);
  gtk_widget_class_bind_template_child (widget_class, LvStartPage, notice);
  gtk_widget_class_bind_template_child (widget_class, LvStartPage, examples);
  gtk_widget_class_bind_template_child (widget_class, LvStartPage, events_group);
  gtk_widget_class_bind_template_child (widget_class, LvStartPage, events);
  gtk_widget_class_bind_template_child (widget_class, LvStartPage, recent_group);
  gtk_widget_class_bind_template_child (widget_class, LvStartPage, recent);
  gtk_widget_class_bind_template_callback (widget_class, on_game_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_create);
  gtk_widget_class_bind_template_callback (widget_class, on_example_activated);
}

static void
lv_start_page_init (LvStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lv_combo_row_show_long_choices (self->game);
  gtk_spin_button_set_range (self->limit, 1, LV_MAX_LIMIT);
  lv_number_field_set_up (self->limit);
}

GtkWidget *
lv_start_page_new (LvSession *session)
{
  LvStartPage *self = g_object_new (LV_TYPE_START_PAGE, NULL);

  self->session = session;
  g_signal_connect_object (lv_session_get_packs (session), "changed", G_CALLBACK (list_packs), self,
                           G_CONNECT_SWAPPED);
  list_packs (self, lv_session_get_packs (session));
  gtk_spin_button_set_value (self->limit, g_settings_get_int (get_settings (self), "points-limit"));
  list_examples (self);
  list_events (self);
  g_signal_connect_object (g_application_get_default (), "window-removed", G_CALLBACK (list_events),
                           self, G_CONNECT_SWAPPED);
  list_recent (self);
  return GTK_WIDGET (self);
}

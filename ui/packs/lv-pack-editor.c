#include "core/engine/base/lv-i18n.h"
#include "core/packs/lv-pack-validate.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-widgets.h"
#include "ui/packs/lv-pack-editor-private.h"
#include "ui/packs/lv-pack-pages.h"

G_DEFINE_FINAL_TYPE (LvPackEditor, lv_pack_editor, ADW_TYPE_WINDOW)

#define SECTION_PRICES 0

/* Each shows some of the pack's own fields. */
static const struct
{
  const char *title;
  const char *fields[4];
} sections[] = {
  [SECTION_PRICES] = { N_ ("Prices") },
  { N_ ("Armies"), { "army" } },
  { N_ ("Unit Types"), { "unit-type" } },
  { N_ ("Grades and Sizes"), { "grade", "size", "stat" } },
  { N_ ("Upgrades"), { "upgrade" } },
  { N_ ("Limits"), { "allowance", "organisation" } },
  { N_ ("Rulings"), { "setting", "option" } },
  { N_ ("Numbers"), { "number" } },
  { N_ ("Battle"), { "reserves", "activation" } },
  { N_ ("Reminders"), { "reminder", "track" } },
  { N_ ("Words"), { "word" } },
  { N_ ("About"), { "name", "general", "commander" } },
};

static const LvPack *
get_pack (LvPackEditor *self)
{
  return lv_pack_draft_get_pack (self->draft);
}

static guint
find_section (LvPackPath path)
{
  for (guint i = 0; path.depth > 0 && i < G_N_ELEMENTS (sections); i++)
    if (g_strv_contains (sections[i].fields, path.steps[0].field->name))
      return i;
  return G_N_ELEMENTS (sections) - 1;
}

static void
show_trail (LvPackEditor *self)
{
  g_autofree char *place = lv_pack_path_describe (self->opened, get_pack (self));

  gtk_label_set_text (self->trail_label, place);
  gtk_widget_set_visible (self->trail, self->opened.depth > 0);
}

static GtkWidget *
create_page (LvPackEditor *self)
{
  const char *const *fields = sections[self->section].fields;

  if (self->opened.depth > 0)
    return lv_pack_path_get_record (self->opened)->flags & LV_RECORD_OVERVIEW
               ? lv_army_rules_page_new (self->form, self->opened)
               : lv_record_page_new (self->form, self->opened);
  if (self->section == SECTION_PRICES)
    return lv_price_page_new (self->form, NULL, NULL);
  if (g_strv_contains (fields, "word"))
    return lv_words_page_new (self->form, self->word_query);
  return lv_section_page_new (self->form, fields);
}

/* Shows @page, or if that is NULL a new one for where the user is. */
static void
show_page (LvPackEditor *self, GtkWidget *page)
{
  GtkWidget *old_page = adw_clamp_get_child (self->page);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (page == NULL)
    page = create_page (self);
  if (focus != NULL && old_page != NULL && gtk_widget_is_ancestor (focus, old_page))
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
  adw_clamp_set_child (self->page, page);
  gtk_list_box_select_row (self->sections,
                           gtk_list_box_get_row_at_index (self->sections, (int) self->section));
  show_trail (self);
}

static void
go_to (LvPackEditor *self, guint section, LvPackPath opened, GtkWidget *page)
{
  lv_pack_form_flush (self->form);
  self->section = section;
  self->opened = opened;
  show_page (self, page);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

/* Records that stand alone are shown on their section's page. */
static LvPackPath
get_page_path (LvPackPath path)
{
  return path.depth == 1 && path.steps[0].field->kind == LV_FIELD_RECORD ? LV_PACK_ROOT : path;
}

/* The page that lists the record at @path. */
static LvPackPath
get_listing_path (LvPackPath path)
{
  if (lv_pack_path_is_in_overview (path))
    return lv_pack_path_cut (path, 1);
  return get_page_path (lv_pack_path_parent (path));
}

/* GTK scrolls to the focus only if that has been laid out, so this waits for a frame. */
static gboolean
scroll_to_focus (GtkWidget *page, GdkFrameClock *clock, gpointer data)
{
  LvPackEditor *self = data;
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  graphene_rect_t bounds;

  if (gtk_widget_get_height (page) == 0)
    return G_SOURCE_CONTINUE;
  if (focus != NULL && gtk_widget_is_ancestor (focus, page)
      && gtk_widget_compute_bounds (focus, GTK_WIDGET (self->page), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               bounds.origin.y - 120, bounds.origin.y + 160);
  return G_SOURCE_REMOVE;
}

static void
focus_on (LvPackEditor *self, LvPackPath path, const char *key)
{
  GtkWidget *page = adw_clamp_get_child (self->page);

  if (!lv_pack_form_focus (self->form, page, path, key))
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
  gtk_widget_add_tick_callback (page, scroll_to_focus, self, NULL);
}

void
lv_pack_editor_open (gpointer widget, LvPackPath path)
{
  LvPackEditor *self = LV_PACK_EDITOR (gtk_widget_get_root (widget));

  go_to (self, find_section (path), get_page_path (path), NULL);
  focus_on (self, path, NULL);
}

void
lv_pack_editor_reveal (gpointer widget, LvPackPath path)
{
  LvPackEditor *self = LV_PACK_EDITOR (gtk_widget_get_root (widget));
  const LvRecord *record = lv_pack_path_get_record (path);
  g_autoptr (LvPack) pack = lv_pack_ref (get_pack (self));
  const LvPrice *price = lv_pack_path_get_price (path, pack);

  if (price != NULL)
    {
      go_to (self, SECTION_PRICES, LV_PACK_ROOT,
             lv_price_page_new (self->form, price->army, price->size));
      focus_on (self, lv_pack_path_parent (path), price->grade);
    }
  else if (lv_pack_path_is_in_overview (path) && !(record->flags & LV_RECORD_CELL))
    {
      if (!lv_pack_path_equal (self->opened, lv_pack_path_cut (path, 1)))
        go_to (self, find_section (path), lv_pack_path_cut (path, 1), NULL);
      focus_on (self, path, NULL);
    }
  else
    lv_pack_editor_open (self, record->flags & LV_RECORD_CELL ? lv_pack_path_parent (path) : path);
}

static void
activate_back (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LvPackEditor *self = LV_PACK_EDITOR (widget);
  LvPackPath from = self->opened;

  if (from.depth == 0)
    return;
  go_to (self, self->section, get_listing_path (from), NULL);
  focus_on (self, from, NULL);
}

/* The grid starts at its first price, and any other page at its first control. */
static void
focus_page (LvPackEditor *self)
{
  focus_on (self, lv_pack_path_child (LV_PACK_ROOT, "unit-type", 0), NULL);
}

static void
on_section_selected (LvPackEditor *self, GtkListBoxRow *row)
{
  if (row != NULL && self->draft != NULL
      && (guint) gtk_list_box_row_get_index (row) != self->section)
    go_to (self, (guint) gtk_list_box_row_get_index (row), LV_PACK_ROOT, NULL);
}

static void
on_section_activated (LvPackEditor *self, GtkListBoxRow *row)
{
  if (self->opened.depth > 0)
    go_to (self, self->section, LV_PACK_ROOT, NULL);
  focus_page (self);
}

static void
activate_turn (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LvPackEditor *self = LV_PACK_EDITOR (widget);
  guint n = G_N_ELEMENTS (sections);

  go_to (self, (self->section + (g_str_equal (name, "editor.next") ? 1 : n - 1)) % n, LV_PACK_ROOT,
         NULL);
  focus_page (self);
}

/* The click itself may have mended the fault, by applying what was being typed. */
static void
on_fault_activated (LvPackEditor *self, GtkListBoxRow *row)
{
  if (gtk_widget_get_visible (GTK_WIDGET (row)))
    {
      const LvPackFault *fault = self->shown_faults->pdata[gtk_list_box_row_get_index (row)];

      lv_pack_editor_reveal (self, fault->path);
    }
}

static GtkListBoxRow *
ensure_fault_row (LvPackEditor *self, int index)
{
  if (gtk_list_box_get_row_at_index (self->faults, index) == NULL)
    {
      AdwActionRow *row = lv_row_new ("", NULL);

      adw_action_row_add_prefix (
          row, gtk_image_new_from_icon_name (lv_severity_get_icon_name (LV_SEVERITY_ERROR)));
      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
      gtk_list_box_append (self->faults, GTK_WIDGET (row));
    }
  return gtk_list_box_get_row_at_index (self->faults, index);
}

/* Rows are reused, never removed: a click on one applies what was being typed, and so comes here
 * while GTK is still moving the focus to that row. */
static void
update_faults (LvPackEditor *self)
{
  g_autoptr (GPtrArray) faults = lv_pack_find_faults (get_pack (self));
  GtkListBoxRow *row;
  int n_errors = 0;

  for (guint i = 0; i < faults->len; i++)
    {
      const LvPackFault *fault = faults->pdata[i];

      if (fault->severity != LV_SEVERITY_ERROR)
        break;
      row = ensure_fault_row (self, n_errors++);
      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), fault->message);
    }
  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->faults, i)) != NULL; i++)
    gtk_widget_set_visible (GTK_WIDGET (row), i < n_errors);
  g_clear_pointer (&self->shown_faults, g_ptr_array_unref);
  self->shown_faults = g_steal_pointer (&faults);
  self->shows_faults = n_errors > 0;
  gtk_revealer_set_reveal_child (self->faults_revealer, self->shows_faults);
}

void
lv_pack_editor_show_faults (LvPackEditor *self)
{
  update_faults (self);
  gtk_widget_child_focus (GTK_WIDGET (self->faults), GTK_DIR_TAB_FORWARD);
}

static void
on_changed (LvPackEditor *self)
{
  const LvPack *pack = get_pack (self);
  const LvPack *saved = lv_pack_draft_get_saved (self->draft);
  gboolean modified = lv_pack_draft_is_modified (self->draft);
  g_autofree char *title =
      g_strconcat (modified ? "• " : "", lv_pack_text (pack, pack->name), NULL);
  g_autofree char *version =
      saved != NULL ? g_strdup_printf (
          modified ? _ ("Changed since version %s") : _ ("Saved as version %s"), saved->version)
                    : NULL;

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title,
                                 version != NULL ? version : _ ("Your own pack, not yet saved"));
  show_trail (self);
  lv_pack_editor_update_actions (self);
  if (self->shows_faults)
    update_faults (self);
}

static void
on_house_rules_toggled (LvPackEditor *self, GtkCheckButton *button)
{
  lv_pack_form_flush (self->form);
  lv_pack_draft_set_house_rules (self->draft, gtk_check_button_get_active (button));
}

static void
on_reshaped (LvPackEditor *self)
{
  while (lv_pack_path_resolve (self->opened, get_pack (self)) == NULL)
    self->opened = get_listing_path (self->opened);
  show_page (self, NULL);
}

/* Takes @draft. */
static LvPackEditor *
present_draft (GtkWindow *parent, LvPackDraft *draft, guint section)
{
  LvPackEditor *self =
      g_object_new (LV_TYPE_PACK_EDITOR, "application",
                    parent != NULL ? gtk_window_get_application (parent) : NULL, NULL);

  self->draft = draft;
  self->form = lv_pack_form_new (draft);
  g_signal_connect_object (draft, "reshaped", G_CALLBACK (on_reshaped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (draft, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  adw_bin_set_child (self->meter, lv_pack_meter_view_new (self->form));
  go_to (self, section, LV_PACK_ROOT, NULL);
  focus_page (self);
  on_changed (self);
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

static guint
find_section_with (const char *field)
{
  return find_section (lv_pack_path_child (LV_PACK_ROOT, field, 0));
}

static guint
find_first_section (const LvPack *pack)
{
  return pack->has_points ? SECTION_PRICES : find_section_with ("army");
}

static gboolean
is_editing (LvPackEditor *self, const LvPack *pack)
{
  if (lv_pack_draft_get_saved (self->draft) != NULL)
    return g_str_equal (get_pack (self)->id, pack->id);
  return self->origin == pack;
}

LvPackEditor *
lv_pack_editor_present (GtkWindow *parent, LvPackStore *packs, const LvPack *pack)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  LvPackEditor *self;

  for (GList *each = windows; each != NULL; each = each->next)
    if (LV_IS_PACK_EDITOR (each->data) && is_editing (each->data, pack))
      {
        gtk_window_present (each->data);
        return each->data;
      }

  self = present_draft (parent, lv_pack_draft_new (packs, pack), find_first_section (pack));
  self->origin = lv_pack_ref (pack);
  return self;
}

LvPackEditor *
lv_pack_editor_present_new_game (GtkWindow *parent, LvPackStore *packs, const char *name)
{
  return present_draft (parent, lv_pack_draft_new_game (packs, name), find_section_with ("grade"));
}

LvPackEditor *
lv_pack_editor_present_recovered (GtkWindow *parent, LvPackDraft *draft)
{
  LvPackEditor *self = present_draft (parent, g_object_ref (draft),
                                      find_first_section (lv_pack_draft_get_pack (draft)));

  lv_dialog_toast (GTK_WIDGET (self->page), _ ("Recovered work that was not saved"));
  return self;
}

static void
lv_pack_editor_dispose (GObject *object)
{
  LvPackEditor *self = LV_PACK_EDITOR (object);

  if (self->draft != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->draft, self);
      lv_pack_draft_close (self->draft);
    }
  g_clear_object (&self->draft);
  g_clear_object (&self->word_query);
  g_clear_pointer (&self->shown_faults, g_ptr_array_unref);
  g_clear_pointer (&self->origin, lv_pack_unref);

  G_OBJECT_CLASS (lv_pack_editor_parent_class)->dispose (object);
}

static void
lv_pack_editor_finalize (GObject *object)
{
  g_clear_pointer (&LV_PACK_EDITOR (object)->form, lv_pack_form_unref);

  G_OBJECT_CLASS (lv_pack_editor_parent_class)->finalize (object);
}

static void
lv_pack_editor_class_init (LvPackEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lv_pack_editor_dispose;
  G_OBJECT_CLASS (klass)->finalize = lv_pack_editor_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = lv_pack_editor_close_request;

  g_signal_new ("saved", LV_TYPE_PACK_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/packs/lv-pack-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, LvPackEditor, title);
  gtk_widget_class_bind_template_child (widget_class, LvPackEditor, sections);
  gtk_widget_class_bind_template_child (widget_class, LvPackEditor, meter);
  gtk_widget_class_bind_template_child (widget_class, LvPackEditor, trail);
  gtk_widget_class_bind_template_child (widget_class, LvPackEditor, trail_label);
  gtk_widget_class_bind_template_child (widget_class, LvPackEditor, scroller);
  gtk_widget_class_bind_template_child (widget_class, LvPackEditor, page);
  gtk_widget_class_bind_template_child (widget_class, LvPackEditor, faults_revealer);
  gtk_widget_class_bind_template_child (widget_class, LvPackEditor, faults);
  gtk_widget_class_bind_template_callback (widget_class, on_section_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_section_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_fault_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_house_rules_toggled);

  gtk_widget_class_install_action (widget_class, "editor.back", NULL, activate_back);
  gtk_widget_class_install_action (widget_class, "editor.next", NULL, activate_turn);
  gtk_widget_class_install_action (widget_class, "editor.previous", NULL, activate_turn);
  lv_pack_editor_class_install_actions (widget_class);
}

static void
lv_pack_editor_init (LvPackEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->word_query = gtk_entry_buffer_new (NULL, 0);
  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    {
      GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child",
                                     lv_label_new (_ (sections[i].title), NULL), NULL);

      lv_widget_set_accessible_name (row, _ (sections[i].title));
      gtk_list_box_append (self->sections, row);
    }
}

#include "ui/packs/lv-pack-controls.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/packs/lv-pack-describe.h"
#include "core/packs/lv-pack-edit.h"
#include "core/packs/lv-pack-meter.h"
#include "ui/common/lv-widgets.h"

GtkWidget *
lv_scrolling_popover_new (GtkWidget *content)
{
  return g_object_new (GTK_TYPE_POPOVER, "child",
                       g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", content,
                                     "hscrollbar-policy", GTK_POLICY_NEVER, "max-content-height",
                                     380, "propagate-natural-height", TRUE,
                                     "propagate-natural-width", TRUE, NULL),
                       NULL);
}

static gboolean
apply_text (const LvBinding *binding, LvPack *pack, const char *text, GError **error)
{
  return lv_pack_edit_set (pack, binding->path, binding->field->name, text, error);
}

/* For a value that the control itself offered, and so cannot be refused. */
static void
set_chosen (const LvBinding *binding, const char *text)
{
  g_autoptr (LvPack) pack = lv_binding_begin (binding);

  if (apply_text (binding, pack, text, NULL))
    lv_binding_commit (binding, pack);
}

static LvBinding *
bind_control (GtkWidget *control, LvBinding *binding, LvRefreshFunc refresh, LvApplyFunc apply)
{
  binding->refresh = refresh;
  binding->apply = apply;
  return lv_bind (control, binding);
}

static void
refresh_entry (const LvBinding *binding, const LvPack *pack)
{
  g_autofree char *text = lv_field_dup_text (binding->field, lv_binding_get_item (binding));

  if (text == NULL && binding->field->kind == LV_FIELD_INT && binding->field->blank == NULL)
    text = lv_field_describe (pack, binding->path, binding->field);
  lv_editable_show_text (binding->widget,
                         binding->field->kind == LV_FIELD_TEXT ? lv_pack_text (pack, text) : text);
}

static LvBinding *
entry_new (LvBinding *binding)
{
  const char *blank = binding->field->blank;
  gboolean is_text = binding->field->kind == LV_FIELD_TEXT;
  int width = is_text ? 44 : (int) MAX (4, blank != NULL ? g_utf8_strlen (_ (blank), -1) : 0);
  GtkWidget *entry = is_text ? gtk_entry_new () : lv_figure_entry_new (width, 0.5f);

  g_object_set (entry, "placeholder-text", blank != NULL ? _ (blank) : NULL, "width-chars",
                MIN (width, 16), "max-width-chars", width, NULL);
  return bind_control (entry, binding, refresh_entry, apply_text);
}

static void
refresh_prose (const LvBinding *binding, const LvPack *pack)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (binding->widget);
  const char *text =
      lv_pack_text (pack, LV_FIELD (char *, lv_binding_get_item (binding), binding->field));
  g_autofree char *shown = NULL;

  g_object_get (buffer, "text", &shown, NULL);
  if (!g_str_equal (shown, text != NULL ? text : ""))
    gtk_text_buffer_set_text (buffer, text != NULL ? text : "", -1);
}

static LvBinding *
prose_new (LvBinding *binding)
{
  GtkWidget *view = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                  "accepts-tab", FALSE, "width-request", 380, NULL);

  gtk_widget_add_css_class (view, "pack-prose");
  return bind_control (view, binding, refresh_prose, apply_text);
}

static void
refresh_switch (const LvBinding *binding, const LvPack *pack)
{
  gtk_switch_set_active (binding->widget,
                         LV_FIELD (gboolean, lv_binding_get_item (binding), binding->field));
}

static void
on_switched (GtkSwitch *control, GParamSpec *property, const LvBinding *binding)
{
  if (!binding->refreshing)
    set_chosen (binding, gtk_switch_get_active (control) ? "yes" : "no");
}

static LvBinding *
switch_new (LvBinding *binding)
{
  LvBinding *bound = bind_control (gtk_switch_new (), binding, refresh_switch, NULL);

  g_signal_connect (bound->widget, "notify::active", G_CALLBACK (on_switched), bound);
  return bound;
}

void
lv_drop_down_set_choices (GtkDropDown *drop_down, const GPtrArray *choices)
{
  GListModel *model = gtk_drop_down_get_model (drop_down);
  g_autofree const char **labels = g_new0 (const char *, choices->len + 1);
  g_autoptr (GtkStringList) list = NULL;
  gboolean same = model != NULL && g_list_model_get_n_items (model) == choices->len;

  for (guint i = 0; i < choices->len; i++)
    {
      labels[i] = ((LvFieldChoice *) choices->pdata[i])->label;
      same =
          same && g_str_equal (labels[i], gtk_string_list_get_string (GTK_STRING_LIST (model), i));
    }
  if (same)
    return;
  list = gtk_string_list_new (labels);
  gtk_drop_down_set_model (drop_down, G_LIST_MODEL (list));
}

void
lv_drop_down_select_choice (GtkDropDown *drop_down, const GPtrArray *choices, const char *text)
{
  for (guint i = 0; i < choices->len; i++)
    if (g_strcmp0 (((LvFieldChoice *) choices->pdata[i])->text, text) == 0)
      gtk_drop_down_set_selected (drop_down, i);
}

void
lv_drop_down_show_entries (GtkDropDown *drop_down, const LvPack *pack, const GPtrArray *entries,
                           const char *first, const char *id)
{
  g_autoptr (GPtrArray) choices = lv_pack_list_entry_choices (pack, entries, first);

  lv_drop_down_set_choices (drop_down, choices);
  lv_drop_down_select_choice (drop_down, choices, id);
}

static char *
dup_chosen (const LvBinding *binding)
{
  gconstpointer item = lv_binding_get_item (binding);

  if (binding->field->kind == LV_FIELD_ENUM)
    return g_strdup (binding->field->nicks[LV_FIELD (int, item, binding->field)]);
  return lv_field_dup_text (binding->field, item);
}

static void
refresh_drop_down (const LvBinding *binding, const LvPack *pack)
{
  g_autoptr (GPtrArray) choices = lv_field_list_choices (pack, binding->path, binding->field);
  g_autofree char *text = dup_chosen (binding);

  lv_drop_down_set_choices (binding->widget, choices);
  lv_drop_down_select_choice (binding->widget, choices, text);
}

static void
on_selected (GtkDropDown *control, GParamSpec *property, const LvBinding *binding)
{
  guint selected = gtk_drop_down_get_selected (control);
  g_autoptr (GPtrArray) choices = NULL;

  if (binding->refreshing)
    return;
  choices = lv_field_list_choices (lv_binding_get_pack (binding), binding->path, binding->field);
  if (selected < choices->len)
    set_chosen (binding, ((LvFieldChoice *) choices->pdata[selected])->text);
}

static LvBinding *
drop_down_new (LvBinding *binding)
{
  LvBinding *bound =
      bind_control (gtk_drop_down_new (NULL, NULL), binding, refresh_drop_down, NULL);

  g_signal_connect (bound->widget, "notify::selected", G_CALLBACK (on_selected), bound);
  return bound;
}

static void
refresh_member (const LvBinding *binding, const LvPack *pack)
{
  gtk_check_button_set_active (
      binding->widget,
      lv_strv_has (LV_FIELD (GStrv, lv_binding_get_item (binding), binding->field), binding->key));
}

static void
on_member_toggled (GtkCheckButton *check, const LvBinding *binding)
{
  gboolean member = gtk_check_button_get_active (check);
  g_autoptr (LvPack) pack = NULL;

  if (binding->refreshing)
    return;
  pack = lv_binding_begin (binding);
  lv_pack_edit_set_member (pack, binding->path, binding->field->name, binding->key, member);
  lv_binding_commit (binding, pack);
}

static void
on_trait_entered (GtkEntry *entry, const LvBinding *binding)
{
  g_autoptr (LvPack) pack = lv_binding_begin (binding);

  lv_pack_edit_add_trait (pack, binding->path, gtk_editable_get_text (GTK_EDITABLE (entry)));
  gtk_menu_button_popdown (binding->widget);
  lv_binding_commit (binding, pack);
}

static void
create_member_list (GtkMenuButton *button, gpointer data)
{
  const LvBinding *binding = data;
  g_autoptr (GPtrArray) choices =
      lv_field_list_choices (lv_binding_get_pack (binding), binding->path, binding->field);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));

  for (guint i = 0; i < choices->len; i++)
    {
      const LvFieldChoice *choice = choices->pdata[i];
      GtkWidget *check = gtk_check_button_new_with_label (choice->label);

      g_signal_connect (check, "toggled", G_CALLBACK (on_member_toggled),
                        lv_bind (check, &(LvBinding){ binding->form, binding->path, binding->field,
                                                      choice->text, .refresh = refresh_member }));
      gtk_box_append (box, check);
    }
  if (g_str_equal (binding->field->name, "traits"))
    {
      GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("New trait"), NULL);

      lv_widget_set_name_and_tip (entry, _ ("Type a new trait, and press Enter"));
      g_signal_connect (entry, "activate", G_CALLBACK (on_trait_entered), data);
      gtk_box_append (box, entry);
    }
  gtk_menu_button_set_popover (button, lv_scrolling_popover_new (GTK_WIDGET (box)));
}

static void
refresh_members (const LvBinding *binding, const LvPack *pack)
{
  g_autofree char *text = lv_field_describe (pack, binding->path, binding->field);

  gtk_label_set_text (GTK_LABEL (gtk_menu_button_get_child (binding->widget)), text);
}

static LvBinding *
members_new (LvBinding *binding)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 40, "xalign", 0.0, "hexpand", TRUE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", label, "always-show-arrow", TRUE,
                                    "hexpand", FALSE, NULL);
  LvBinding *bound = bind_control (button, binding, refresh_members, NULL);

  gtk_widget_add_css_class (button, "pack-members");
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), create_member_list, bound, NULL);
  return bound;
}

static LvBinding *
create_control (LvBinding *binding)
{
  switch (binding->field->kind)
    {
    case LV_FIELD_BODY:
    case LV_FIELD_NOTE:
      return prose_new (binding);
    case LV_FIELD_BOOLEAN:
      return switch_new (binding);
    case LV_FIELD_ID:
    case LV_FIELD_ENUM:
    case LV_FIELD_CONDITION:
      return drop_down_new (binding);
    case LV_FIELD_IDS:
      return members_new (binding);
    default:
      return entry_new (binding);
    }
}

/* Many controls on a page have one label, so each is named with its record too. */
static void
name_control (GtkWidget *control, const LvBinding *binding, const char *label)
{
  g_autofree char *record = lv_pack_path_dup_name (binding->path, lv_binding_get_pack (binding));
  g_autofree char *name = g_strconcat (record, " › ", label, NULL);

  lv_widget_set_name_and_tip (control, name);
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
}

GtkWidget *
lv_pack_control_new (LvPackForm *form, LvPackPath path, const char *field)
{
  LvBinding binding = { form, path, lv_pack_path_get_field (path, field) };
  const LvBinding *bound = create_control (&binding);

  name_control (bound->widget, bound, _ (binding.field->label));
  return bound->widget;
}

static void
refresh_stat (const LvBinding *binding, const LvPack *pack)
{
  lv_editable_show_text (binding->widget,
                         lv_pack_get_stat_value (pack, binding->path, binding->key));
}

static gboolean
apply_stat (const LvBinding *binding, LvPack *pack, const char *text, GError **error)
{
  lv_pack_edit_set_stat_value (pack, binding->path, binding->key, text);
  return TRUE;
}

GtkWidget *
lv_pack_stat_entry_new (LvPackForm *form, LvPackPath path, const char *stat)
{
  const LvPack *pack = lv_pack_form_get_pack (form);
  GtkWidget *entry = lv_figure_entry_new (8, 0.5f);
  const LvBinding binding = { form, path, .key = stat, .refresh = refresh_stat,
                              .apply = apply_stat };

  name_control (entry, lv_bind (entry, &binding), lv_pack_get_entry_name (pack, pack->stats, stat));
  return entry;
}

/* A tick's binding has an index of 1 if it is deep. */
static void
refresh_tick (const LvBinding *binding, const LvPack *pack)
{
  LvStandingRange range = lv_pack_get_standings (pack, binding->path, binding->index);
  g_autofree char *label = lv_pack_dup_standing_label (pack, range.weakest);
  gboolean confirmed = range.weakest >= LV_STANDING_HOUSE;

  /* Translators: beside an empty tick box: "Confirm (provisional)". */
  g_autofree char *offer = g_strdup_printf (_ ("Confirm (%s)"), label);

  gtk_check_button_set_label (binding->widget, confirmed ? label : offer);
  gtk_check_button_set_active (binding->widget, confirmed);
  gtk_check_button_set_inconsistent (binding->widget,
                                     !confirmed && range.strongest >= LV_STANDING_HOUSE);
  gtk_widget_set_sensitive (binding->widget, range.weakest <= LV_STANDING_USER);
}

static void
on_ticked (GtkCheckButton *tick, const LvBinding *binding)
{
  gboolean confirmed = gtk_check_button_get_active (tick);
  g_autoptr (LvPack) pack = NULL;

  if (binding->refreshing)
    return;
  pack = lv_binding_begin (binding);
  lv_pack_edit_confirm (pack, binding->path, binding->index, confirmed);
  lv_binding_commit (binding, pack);
}

GtkWidget *
lv_pack_tick_new (LvPackForm *form, LvPackPath path, gboolean deep)
{
  GtkWidget *tick = gtk_check_button_new ();
  LvBinding *binding =
      lv_bind (tick, &(LvBinding){ form, path, .index = !!deep, .refresh = refresh_tick });

  gtk_widget_add_css_class (tick, "pack-tick");
  name_control (tick, binding, _ ("Confirmed from my rulebook"));
  g_signal_connect (tick, "toggled", G_CALLBACK (on_ticked), binding);
  return tick;
}

#include "core/engine/base/lv-i18n.h"
#include "core/packs/lv-pack-describe.h"
#include "ui/common/lv-symbol-icon.h"
#include "ui/common/lv-widgets.h"
#include "ui/packs/lv-pack-controls.h"
#include "ui/packs/lv-pack-pages.h"

/* Forms and lists, laid out from the tables that describe a pack's records. */

static AdwPreferencesGroup *
group_new (const char *title, const char *description)
{
  g_autofree char *title_markup = g_markup_escape_text (title != NULL ? title : "", -1);
  g_autofree char *description_markup =
      g_markup_escape_text (description != NULL ? description : "", -1);

  return g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title_markup, "description",
                       description_markup, NULL);
}

static void
refresh_visibility (const LvBinding *binding, const LvPack *pack)
{
  gtk_widget_set_visible (binding->widget, lv_field_applies (pack, binding->path, binding->field));
}

static GtkWidget *
control_row_new (const char *title, const char *subtitle, GtkWidget *control)
{
  AdwActionRow *row = lv_row_new (title, subtitle);

  adw_action_row_add_suffix (row, control);
  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE); /* Tab goes straight to the control */
  return GTK_WIDGET (row);
}

static const char *
get_hint (const LvField *field)
{
  return field->hint != NULL ? _ (field->hint) : NULL;
}

static void
add_field_rows (AdwPreferencesGroup *group, LvPackForm *form, LvPackPath path, const LvField *field)
{
  const LvPack *pack = lv_pack_form_get_pack (form);

  if (field->label == NULL)
    return;
  if (field->kind == LV_FIELD_SELECTOR)
    adw_preferences_group_add (group, lv_selector_row_new (form, path, field));
  else if (field->record == NULL)
    {
      GtkWidget *row = control_row_new (_ (field->label), get_hint (field),
                                        lv_pack_control_new (form, path, field->name));

      lv_bind (row, &(LvBinding){ form, path, field, .refresh = refresh_visibility });
      adw_preferences_group_add (group, row);
    }
  else if ((field->record->flags & LV_RECORD_CELL) && lv_field_applies (pack, path, field))
    for (guint i = 0; i < pack->stats->len; i++)
      {
        const LvEntry *stat = pack->stats->pdata[i];

        adw_preferences_group_add (group,
                                   control_row_new (lv_pack_name (pack, stat), NULL,
                                                    lv_pack_stat_entry_new (form, path, stat->id)));
      }
}

GtkWidget *
lv_record_form_new (LvPackForm *form, LvPackPath path)
{
  const LvRecord *record = lv_pack_path_get_record (path);
  const LvField *note = lv_record_find_field (record, "note");
  gboolean is_fixture = path.depth > 0 && path.steps[path.depth - 1].field->kind == LV_FIELD_RECORD;
  g_autofree char *title =
      is_fixture ? lv_pack_path_dup_name (path, lv_pack_form_get_pack (form)) : NULL;
  AdwPreferencesGroup *group = group_new (title, NULL);

  for (const LvField *field = record->fields; field->name != NULL; field++)
    if (field != note)
      add_field_rows (group, form, path, field);
  if (note != NULL)
    add_field_rows (group, form, path, note);
  if (lv_record_find_field (record, "standing") != NULL)
    adw_preferences_group_add (
        group, control_row_new (_ ("Standing"),
                                _ ("Tick it if your rulebook agrees with all of the above"),
                                lv_pack_tick_new (form, path, FALSE)));
  return GTK_WIDGET (group);
}

static void
refresh_record_row (const LvBinding *binding, const LvPack *pack)
{
  g_autofree char *title = lv_pack_path_dup_name (binding->path, pack);
  g_autofree char *subtitle = lv_pack_path_dup_summary (binding->path, pack);

  adw_preferences_row_set_title (binding->widget, title);
  adw_action_row_set_subtitle (binding->widget, subtitle != NULL ? subtitle : "");
}

static void
on_record_activated (AdwActionRow *row, const LvBinding *binding)
{
  lv_pack_editor_open (row, binding->path);
}

static GtkWidget *
record_row_new (LvPackForm *form, LvPackPath path)
{
  const LvRecord *record = lv_pack_path_get_record (path);
  const LvField *symbol = lv_record_find_field (record, "symbol");
  const LvField *in_row = lv_record_find_flagged_field (record, LV_FIELD_IN_ROW);
  AdwActionRow *row = lv_row_new ("", NULL);
  LvBinding *binding = lv_bind (row, &(LvBinding){ form, path, .refresh = refresh_record_row });

  if (symbol != NULL)
    adw_action_row_add_prefix (
        row, lv_symbol_icon_new (LV_FIELD (LvSymbol, lv_binding_get_item (binding), symbol)));
  if (in_row != NULL)
    adw_action_row_add_suffix (row, lv_pack_control_new (form, path, in_row->name));
  if (lv_record_find_field (record, "standing") != NULL)
    adw_action_row_add_suffix (row,
                               lv_pack_tick_new (form, path, record->flags & LV_RECORD_OVERVIEW));
  adw_action_row_add_suffix (row, lv_record_menu_new (form, path));
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                NULL));

  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  g_signal_connect (row, "activated", G_CALLBACK (on_record_activated), binding);
  return GTK_WIDGET (row);
}

GtkWidget *
lv_record_list_new (LvPackForm *form, LvPackPath parent, const char *field_name)
{
  const LvField *field = lv_pack_path_get_field (parent, field_name);
  AdwPreferencesGroup *group = group_new (_ (field->label), get_hint (field));
  const LvBinding *binding =
      lv_bind (group, &(LvBinding){ form, parent, field, .refresh = refresh_visibility });
  const GPtrArray *records = LV_FIELD (GPtrArray *, lv_binding_get_item (binding), field);

  GtkWidget *add = lv_record_add_button_new (form, parent, field_name);

  gtk_widget_set_margin_bottom (add, 6);
  adw_preferences_group_set_header_suffix (group, add);
  for (guint i = 0; i < records->len; i++)
    adw_preferences_group_add (group,
                               record_row_new (form, lv_pack_path_child (parent, field_name, i)));
  if (records->len == 0)
    adw_preferences_group_add (group, g_object_new (ADW_TYPE_ACTION_ROW, "title", _ ("None yet"),
                                                    "sensitive", FALSE, NULL));
  return GTK_WIDGET (group);
}

static void
append_record (GtkWidget *page, LvPackForm *form, LvPackPath path)
{
  const LvRecord *record = lv_pack_path_get_record (path);

  gtk_box_append (GTK_BOX (page), lv_record_form_new (form, path));
  /* The pack's own lists have their sections. */
  for (const LvField *field = record->fields; path.depth > 0 && field->name != NULL; field++)
    if (field->kind == LV_FIELD_RECORDS && field->record->add_label != NULL)
      gtk_box_append (GTK_BOX (page), lv_record_list_new (form, path, field->name));
}

GtkWidget *
lv_record_page_new (LvPackForm *form, LvPackPath path)
{
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 24);

  append_record (page, form, path);
  return page;
}

GtkWidget *
lv_section_page_new (LvPackForm *form, const char *const *fields)
{
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 24);

  for (; *fields != NULL; fields++)
    if (lv_pack_path_get_field (LV_PACK_ROOT, *fields)->kind == LV_FIELD_RECORDS)
      gtk_box_append (GTK_BOX (page), lv_record_list_new (form, LV_PACK_ROOT, *fields));
    else if (lv_pack_path_get_field (LV_PACK_ROOT, *fields)->kind == LV_FIELD_RECORD)
      append_record (page, form, lv_pack_path_child (LV_PACK_ROOT, *fields, 0));
    else
      append_record (page, form, LV_PACK_ROOT);
  return page;
}

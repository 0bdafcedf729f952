#include "core/engine/base/lv-i18n.h"
#include "core/packs/lv-division-types.h"
#include "core/packs/lv-pack-edit.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-widgets.h"
#include "ui/packs/lv-pack-controls.h"
#include "ui/packs/lv-pack-pages.h"

/* The buttons that change a pack's shape. Each such change replaces the page that they are on. */

/* Commits @pack, and then puts the focus on the record at @path if the page shows it. */
static void
commit_and_focus (const LvBinding *binding, LvPack *pack, LvPackPath path)
{
  GtkWidget *editor = GTK_WIDGET (gtk_widget_get_root (binding->widget));
  LvPackForm *form = binding->form;

  lv_binding_commit (binding, pack);
  lv_pack_form_focus (form, editor, path, NULL);
}

static void
activate_details (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const LvBinding *binding = data;

  lv_pack_editor_open (binding->widget, binding->path);
}

static void
activate_duplicate (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const LvBinding *binding = data;
  g_autoptr (LvPack) pack = lv_binding_begin (binding);

  commit_and_focus (binding, pack, lv_pack_edit_duplicate (pack, binding->path));
}

static void
activate_move (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const LvBinding *binding = data;
  g_autoptr (LvPack) pack = lv_binding_begin (binding);
  LvPackPath to = binding->path;
  guint *index = &to.steps[to.depth - 1].index;

  *index = g_str_equal (g_action_get_name (G_ACTION (action)), "up") ? *index - 1 : *index + 1;
  lv_pack_edit_move (pack, binding->path, *index);
  commit_and_focus (binding, pack, to);
}

static void
activate_remove (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const LvBinding *binding = data;
  g_autoptr (LvPack) pack = lv_binding_begin (binding);
  g_autofree char *name = lv_pack_path_dup_name (binding->path, pack);
  g_autofree char *message = g_strdup_printf (_ ("Removed “%s”. Ctrl+Z brings it back."), name);

  lv_dialog_toast (binding->widget, message);

  lv_pack_edit_remove (pack, binding->path);
  commit_and_focus (binding, pack, lv_pack_path_parent (binding->path));
}

static void
activate_copy (GSimpleAction *action, GVariant *army, gpointer data)
{
  const LvBinding *binding = data;
  GtkRoot *editor = gtk_widget_get_root (binding->widget);
  g_autoptr (LvPack) pack = lv_binding_begin (binding);
  LvPackPath copy = lv_pack_edit_copy_division (
      pack, binding->path, lv_pack_path_child (LV_PACK_ROOT, "army", g_variant_get_uint32 (army)));

  lv_binding_commit (binding, pack);
  lv_pack_editor_reveal (editor, copy);
}

static void
add_copy_menu (GMenu *menu, GActionMap *actions, const LvBinding *binding)
{
  static const GActionEntry entry = { "copy", activate_copy, "u" };
  const LvPack *pack = lv_binding_get_pack (binding);
  g_autoptr (GMenu) armies = g_menu_new ();

  for (guint i = 0; i < pack->armies->len; i++)
    if (i != binding->path.steps[0].index)
      lv_menu_append (armies, lv_pack_name (pack, pack->armies->pdata[i]), "record.copy",
                      g_variant_new_uint32 (i));

  g_action_map_add_action_entries (actions, &entry, 1, (gpointer) binding);
  g_menu_append_section (menu, _ ("Copy To"), G_MENU_MODEL (armies));
}

static void
create_menu (GtkMenuButton *button, gpointer data)
{
  const LvBinding *binding = data;
  const LvPack *pack = lv_binding_get_pack (binding);
  guint index = lv_pack_path_get_index (binding->path);
  const struct
  {
    GActionEntry entry;
    const char *label;
    gboolean enabled;
  } items[] = {
    { { "details", activate_details }, _ ("_Details"), TRUE },
    { { "duplicate", activate_duplicate }, _ ("D_uplicate"), TRUE },
    { { "up", activate_move }, _ ("Move U_p"), index > 0 },
    { { "down", activate_move },
      _ ("Move Dow_n"),
      index + 1 < lv_pack_path_get_siblings (binding->path, pack)->len },
    { { "remove", activate_remove }, _ ("_Remove"), lv_pack_can_remove (pack, binding->path) },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < G_N_ELEMENTS (items); i++)
    {
      g_autofree char *action = g_strconcat ("record.", items[i].entry.name, NULL);

      /* An item without its action is shown as insensitive. */
      if (items[i].enabled)
        g_action_map_add_action_entries (G_ACTION_MAP (actions), &items[i].entry, 1, data);
      g_menu_append (menu, items[i].label, action);
    }
  if (lv_pack_path_get_record (binding->path) == &lv_division_type_record && pack->armies->len > 1)
    add_copy_menu (menu, G_ACTION_MAP (actions), binding);

  gtk_widget_insert_action_group (GTK_WIDGET (button), "record", G_ACTION_GROUP (actions));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
refresh_menu (const LvBinding *binding, const LvPack *pack)
{
  g_autofree char *record = lv_pack_path_dup_name (binding->path, pack);
  g_autofree char *name = g_strdup_printf (_ ("More for %s"), record);

  lv_widget_set_name_and_tip (binding->widget, name);
}

GtkWidget *
lv_record_menu_new (LvPackForm *form, LvPackPath path)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  LvBinding *binding = lv_bind (button, &(LvBinding){ form, path, .refresh = refresh_menu });

  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), create_menu, binding, NULL);
  return button;
}

static void
add_named (GtkWidget *button, const char *name, gpointer data)
{
  const LvBinding *binding = data;
  GtkRoot *editor = gtk_widget_get_root (button);
  g_autoptr (LvPack) pack = NULL;
  LvPackPath path;

  if (editor == NULL)
    return;
  pack = lv_binding_begin (binding);
  path = lv_pack_edit_add (pack, binding->path, binding->field->name, name);
  lv_binding_commit (binding, pack);
  lv_pack_editor_reveal (editor, path);
}

static const LvField *
get_key_field (const LvRecord *record)
{
  return lv_record_find_flagged_field (record, LV_FIELD_KEY);
}

static void
on_add_clicked (GtkWidget *button, LvBinding *binding)
{
  const LvRecord *record = binding->field->record;
  const LvField *key = get_key_field (record);

  if (key == NULL)
    add_named (button, NULL, binding);
  else
    lv_dialog_ask_text (button, _ (record->add_label),
                        key->hint != NULL ? _ (key->hint) : _ ("What does the rulebook call it?"),
                        "", _ ("_Add"), add_named, binding, NULL);
}

static void
on_entry_picked (GtkWidget *item, LvBinding *binding)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (item, GTK_TYPE_POPOVER)));
  add_named (item, binding->key, binding);
}

static gboolean
can_pick (const LvBinding *binding, const LvEntry *entry)
{
  const LvRecord *record = binding->field->record;
  gconstpointer parent = lv_binding_get_item (binding);
  const GPtrArray *siblings = LV_FIELD (GPtrArray *, parent, binding->field);

  for (guint i = 0; (record->flags & LV_RECORD_UNIQUE) && i < siblings->len; i++)
    if (g_str_equal (LV_FIELD (char *, siblings->pdata[i], get_key_field (record)), entry->id))
      return FALSE;
  return entry != parent;
}

/* A new slot starts from a unit type, and a new ally from an army. */
static void
create_picker (GtkMenuButton *button, gpointer data)
{
  const LvBinding *binding = data;
  const LvPack *pack = lv_binding_get_pack (binding);
  const LvRecord *record = binding->field->record;
  g_autoptr (GPtrArray) entries = lv_pack_list_entries (pack, get_key_field (record)->refers);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (guint i = 0; i < entries->len; i++)
    if (can_pick (binding, entries->pdata[i]))
      {
        const LvEntry *entry = entries->pdata[i];
        GtkWidget *item = g_object_new (
            GTK_TYPE_BUTTON, "has-frame", FALSE, "child",
            g_object_new (GTK_TYPE_LABEL, "label", lv_pack_name (pack, entry), "xalign", 0.0, NULL),
            NULL);

        lv_widget_set_accessible_name (item, lv_pack_name (pack, entry));
        g_signal_connect (item, "clicked", G_CALLBACK (on_entry_picked),
                          lv_bind (item, &(LvBinding){ binding->form, binding->path, binding->field,
                                                       entry->id }));
        gtk_box_append (GTK_BOX (box), item);
      }
  if (gtk_widget_get_first_child (box) == NULL)
    gtk_box_append (GTK_BOX (box), gtk_label_new (_ (record->none_to_add)));
  gtk_menu_button_set_popover (button, lv_scrolling_popover_new (box));
}

GtkWidget *
lv_record_add_button_new (LvPackForm *form, LvPackPath parent, const char *field_name)
{
  const LvField *field = lv_pack_path_get_field (parent, field_name);
  const LvField *key = get_key_field (field->record);
  gboolean picks = key != NULL && key->refers != NULL;
  GtkWidget *button = g_object_new (picks ? GTK_TYPE_MENU_BUTTON : GTK_TYPE_BUTTON, "label",
                                    _ (field->record->add_label), "halign", GTK_ALIGN_START,
                                    "valign", GTK_ALIGN_CENTER, NULL);
  LvBinding *binding = lv_bind (button, &(LvBinding){ form, parent, field });

  if (picks)
    gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), create_picker, binding, NULL);
  else
    g_signal_connect (button, "clicked", G_CALLBACK (on_add_clicked), binding);
  return button;
}

#include "core/engine/base/lv-i18n.h"
#include "core/packs/lv-pack-meter.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-widgets.h"
#include "ui/packs/lv-pack-actions.h"
#include "ui/packs/lv-pack-editor.h"

#define LV_TYPE_PACK_CHOOSER (lv_pack_chooser_get_type ())
G_DECLARE_FINAL_TYPE (LvPackChooser, lv_pack_chooser, LV, PACK_CHOOSER, AdwWindow)

struct _LvPackChooser
{
  AdwWindow parent_instance;

  LvSession *session;
  GPtrArray *packs; /* LvPack, as listed; an action's parameter is an index into it */

  /* Template */
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (LvPackChooser, lv_pack_chooser, ADW_TYPE_WINDOW)

static LvSession *
get_session (gpointer self)
{
  return LV_PACK_CHOOSER (self)->session;
}

static const LvPack *
get_pack (gpointer self, GVariant *index)
{
  return LV_PACK_CHOOSER (self)->packs->pdata[g_variant_get_uint32 (index)];
}

static void
activate_use (GtkWidget *self, const char *name, GVariant *index)
{
  lv_pack_switch_document (lv_session_get_document (get_session (self)), get_pack (self, index));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
activate_edit (GtkWidget *self, const char *name, GVariant *index)
{
  lv_pack_edit_for_session (get_session (self), get_pack (self, index));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
activate_share (GtkWidget *self, const char *name, GVariant *index)
{
  lv_pack_share (self, get_pack (self, index));
}

static void
remove_pack (GtkWidget *self, gpointer id)
{
  g_autoptr (GError) error = NULL;

  if (!lv_pack_store_remove (lv_session_get_packs (get_session (self)), id, &error))
    lv_dialog_tell_error (self, _ ("The Pack Was Not Removed"), NULL, error);
}

static void
activate_remove (GtkWidget *self, const char *name, GVariant *index)
{
  const LvPack *pack = get_pack (self, index);
  g_autofree char *body = g_strdup_printf (
      _ ("Lists that use “%s” are kept, but cannot be checked until you give them another pack. To "
         "be able to install it again, share it as a file first."),
      lv_pack_text (pack, pack->name));

  lv_dialog_confirm (self, _ ("Remove This Rule Pack?"), body, _ ("_Remove"),
                     ADW_RESPONSE_DESTRUCTIVE, remove_pack, g_strdup (pack->id), g_free);
}

static void
activate_open (GtkWidget *self, const char *name, GVariant *parameter)
{
  g_autoptr (LvSession) session = g_object_ref (get_session (self));

  gtk_window_destroy (GTK_WINDOW (self));
  lv_pack_choose_file (session);
}

static void
start_game (GtkWidget *window, const char *name, gpointer packs)
{
  lv_pack_editor_present_new_game (GTK_WINDOW (window), packs, name);
}

static void
activate_new_game (GtkWidget *self, const char *name, GVariant *parameter)
{
  g_autoptr (LvSession) session = g_object_ref (get_session (self));

  gtk_window_destroy (GTK_WINDOW (self));
  lv_dialog_ask_text (
      lv_session_get_window (session), _ ("New Game"),
      _ ("What are its rules called? You will then add its grades, unit types, prices and armies."),
      "", _ ("C_reate"), start_game, g_object_ref (lv_session_get_packs (session)), g_object_unref);
}

/* A button for @action on the row's pack; with an @icon, @label is only its name. */
static void
add_button (AdwActionRow *row, guint index, const char *action, const char *label, const char *icon)
{
  GtkWidget *button =
      icon != NULL ? gtk_button_new_from_icon_name (icon) : gtk_button_new_with_label (label);
  g_autofree char *name =
      g_strconcat (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)), " › ", label, NULL);

  gtk_button_set_has_frame (GTK_BUTTON (button), icon == NULL);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  lv_widget_set_name_and_tip (button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  adw_action_row_add_suffix (row, button);
}

static char *
dup_subtitle (const LvPack *pack)
{
  guint n = lv_pack_count_provisional (pack);
  g_autofree char *version = g_strdup_printf (_ ("Version %s"), pack->version);
  g_autofree char *provisional =
      g_strdup_printf (LV_N ("%u provisional value", "%u provisional values", n), n);

  return g_strdup_printf ("%s · %s\n%s",
                          lv_pack_is_shipped (pack) ? _ ("Comes with Livret") : version,
                          pack->fingerprint, n > 0 ? provisional : _ ("Nothing is provisional"));
}

static GtkWidget *
pack_row_new (const LvPack *pack, guint index, const LvRoster *roster)
{
  g_autofree char *title = lv_pack_dup_title (pack);
  g_autofree char *subtitle = dup_subtitle (pack);
  AdwActionRow *row = lv_row_new (title, subtitle);
  gboolean shipped = lv_pack_is_shipped (pack);

  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
  if (roster != NULL && g_str_equal (roster->pack != NULL ? roster->pack : roster->game, pack->id))
    adw_action_row_add_suffix (
        row, g_object_new (GTK_TYPE_LABEL, "label", _ ("Used by this list"), "css-classes",
                           (const char *[]){ "accent", "heading", NULL }, NULL));
  else if (roster != NULL && g_str_equal (roster->game, pack->game))
    add_button (row, index, "packs.use", _ ("Use for This List"), NULL);
  add_button (row, index, "packs.edit", shipped ? _ ("Edit a Copy") : _ ("Edit"), NULL);
  add_button (row, index, "packs.share", _ ("Share as a File"), "document-save-symbolic");
  if (!shipped)
    add_button (row, index, "packs.remove", _ ("Remove"), "user-trash-symbolic");
  return GTK_WIDGET (row);
}

static void
fill (LvPackChooser *self, LvPackStore *store)
{
  LvDocument *document = lv_session_get_document (get_session (self));
  g_auto (GStrv) problems = NULL;

  lv_widget_remove_children (GTK_WIDGET (self->list));
  g_clear_pointer (&self->packs, g_ptr_array_unref);
  self->packs = lv_pack_store_list_with_problems (store, &problems);
  for (guint i = 0; i < self->packs->len; i++)
    gtk_list_box_append (
        self->list, pack_row_new (self->packs->pdata[i], i,
                                  document != NULL ? lv_document_get_roster (document) : NULL));
  for (GStrv problem = problems; *problem != NULL; problem++)
    gtk_list_box_append (self->list,
                         GTK_WIDGET (lv_row_new (_ ("A pack that cannot be used"), *problem)));
}

void
lv_pack_chooser_present (LvSession *session)
{
  LvPackChooser *self =
      g_object_new (LV_TYPE_PACK_CHOOSER, "transient-for", lv_session_get_window (session), NULL);
  LvPackStore *store = lv_session_get_packs (session);

  self->session = g_object_ref (session);
  g_signal_connect_object (store, "changed", G_CALLBACK (fill), self, G_CONNECT_SWAPPED);
  fill (self, store);
  gtk_window_present (GTK_WINDOW (self));
}

static void
lv_pack_chooser_finalize (GObject *object)
{
  g_clear_pointer (&LV_PACK_CHOOSER (object)->packs, g_ptr_array_unref);
  g_object_unref (LV_PACK_CHOOSER (object)->session);

  G_OBJECT_CLASS (lv_pack_chooser_parent_class)->finalize (object);
}

static void
lv_pack_chooser_class_init (LvPackChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_pack_chooser_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/packs/lv-pack-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, LvPackChooser, list);

  gtk_widget_class_install_action (widget_class, "packs.use", "u", activate_use);
  gtk_widget_class_install_action (widget_class, "packs.edit", "u", activate_edit);
  gtk_widget_class_install_action (widget_class, "packs.share", "u", activate_share);
  gtk_widget_class_install_action (widget_class, "packs.remove", "u", activate_remove);
  gtk_widget_class_install_action (widget_class, "packs.open", NULL, activate_open);
  gtk_widget_class_install_action (widget_class, "packs.new-game", NULL, activate_new_game);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
lv_pack_chooser_init (LvPackChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

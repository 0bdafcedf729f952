#include "ui/desk/lv-entrant-editor.h"

#include "core/engine/base/lv-text.h"
#include "core/event/tournament/lv-register.h"
#include "ui/common/lv-number-field.h"
#include "ui/common/lv-widgets.h"
#include "ui/desk/lv-desk-dialogs.h"

struct _LvEntrantEditor
{
  AdwWindow parent_instance;

  LvDesk *desk;
  int id;

  /* Template children */
  GtkLabel *problem;
  GtkEditable *name;
  GtkEditable *other_names;
  GtkEditable *club;
  GtkEditable *side;
  GtkEditable *mail;
  GtkSwitch *dropped;
  GtkSwitch *spare;
  GtkSpinButton *table;
  GtkEditable *penalty;
  GtkEditable *round_penalty;
  GtkWidget *removal;
};

G_DEFINE_FINAL_TYPE (LvEntrantEditor, lv_entrant_editor, ADW_TYPE_WINDOW)

static gboolean
read_penalty (GtkEditable *entry, int *out, GError **error)
{
  const char *text = gtk_editable_get_text (entry);

  *out = 0;
  return lv_text_is_blank (text) || lv_score_parse (text, out, error);
}

static gboolean
store (LvEntrantEditor *self, GError **error)
{
  g_autoptr (LvDeskEdit) edit = lv_desk_begin (self->desk, error);
  const LvPlayer *old = edit != NULL ? lv_tournament_get_player (edit->tournament, self->id) : NULL;
  g_auto (GStrv) other_names = g_strsplit (gtk_editable_get_text (self->other_names), ";", -1);
  LvPlayer draft = old != NULL ? *old : (LvPlayer){ 0 };

  gtk_spin_button_update (self->table);
  draft.name = gtk_editable_get_text (self->name);
  draft.other_names = other_names;
  draft.club = gtk_editable_get_text (self->club);
  draft.side = gtk_editable_get_text (self->side);
  draft.mail = gtk_editable_get_text (self->mail);
  draft.dropped = gtk_switch_get_active (self->dropped);
  draft.spare = gtk_switch_get_active (self->spare);
  draft.table = gtk_spin_button_get_value_as_int (self->table);
  return edit != NULL && read_penalty (self->penalty, &draft.penalty, error)
         && read_penalty (self->round_penalty, &draft.round_penalty, error)
         && lv_register_put (edit->tournament, &draft, error) != NULL
         && lv_desk_commit (edit, error);
}

static void
save (LvEntrantEditor *self)
{
  g_autoptr (GError) error = NULL;

  store (self, &error);
  lv_desk_close_form (self->problem, error);
}

static void
remove_entrant (LvEntrantEditor *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LvDeskEdit) edit = lv_desk_begin (self->desk, &error);

  if (edit != NULL && lv_register_remove (edit->tournament, self->id, &error))
    lv_desk_commit (edit, &error);
  lv_desk_close_form (self->problem, error);
}

static void
fill (LvEntrantEditor *self, const LvPlayer *player)
{
  g_autofree char *other_names = g_strjoinv ("; ", player->other_names);
  g_autofree char *penalty = player->penalty != 0 ? lv_score_dup_text (player->penalty) : NULL;
  g_autofree char *round_penalty =
      player->round_penalty != 0 ? lv_score_dup_text (player->round_penalty) : NULL;

  lv_editable_show_text (self->name, player->name);
  lv_editable_show_text (self->other_names, other_names);
  lv_editable_show_text (self->club, player->club);
  lv_editable_show_text (self->side, player->side);
  lv_editable_show_text (self->mail, player->mail);
  gtk_switch_set_active (self->dropped, player->dropped);
  gtk_switch_set_active (self->spare, player->spare);
  gtk_spin_button_set_value (self->table, player->table);
  lv_editable_show_text (self->penalty, penalty);
  lv_editable_show_text (self->round_penalty, round_penalty);
}

void
lv_entrant_editor_present (GtkWidget *parent, LvDesk *desk, int id)
{
  LvEntrantEditor *self =
      g_object_new (LV_TYPE_ENTRANT_EDITOR, "transient-for", gtk_widget_get_root (parent), NULL);
  const LvPlayer *player = lv_tournament_get_player (lv_desk_get_tournament (desk), id);

  self->desk = g_object_ref (desk);
  self->id = id;
  if (player != NULL)
    fill (self, player);
  gtk_widget_set_visible (self->removal, player != NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  gtk_window_present (GTK_WINDOW (self));
}

static void
lv_entrant_editor_dispose (GObject *object)
{
  g_clear_object (&LV_ENTRANT_EDITOR (object)->desk);
  G_OBJECT_CLASS (lv_entrant_editor_parent_class)->dispose (object);
}

static void
lv_entrant_editor_class_init (LvEntrantEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lv_entrant_editor_dispose;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/desk/lv-entrant-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, LvEntrantEditor, problem);
  gtk_widget_class_bind_template_child (widget_class, LvEntrantEditor, name);
  gtk_widget_class_bind_template_child (widget_class, LvEntrantEditor, other_names);
  gtk_widget_class_bind_template_child (widget_class, LvEntrantEditor, club);
  gtk_widget_class_bind_template_child (widget_class, LvEntrantEditor, side);
  gtk_widget_class_bind_template_child (widget_class, LvEntrantEditor, mail);
  gtk_widget_class_bind_template_child (widget_class, LvEntrantEditor, dropped);
  gtk_widget_class_bind_template_child (widget_class, LvEntrantEditor, spare);
  gtk_widget_class_bind_template_child (widget_class, LvEntrantEditor, table);
  gtk_widget_class_bind_template_child (widget_class, LvEntrantEditor, penalty);
  gtk_widget_class_bind_template_child (widget_class, LvEntrantEditor, round_penalty);
  gtk_widget_class_bind_template_child (widget_class, LvEntrantEditor, removal);
  gtk_widget_class_bind_template_callback (widget_class, save);
  gtk_widget_class_bind_template_callback (widget_class, remove_entrant);
}

static void
lv_entrant_editor_init (LvEntrantEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lv_number_field_set_up (self->table);
  gtk_spin_button_set_adjustment (self->table, gtk_adjustment_new (0, 0, LV_MAX_TABLE, 1, 5, 0));
}

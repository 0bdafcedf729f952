#include "ui/packs/lv-pack-binding.h"

#include "core/engine/base/lv-i18n.h"
#include "ui/common/lv-dialogs.h"

struct LvPackForm
{
  LvPackDraft *draft;
  GHashTable *bindings; /* by widget; each removes itself */
};

LvPackForm *
lv_pack_form_new (LvPackDraft *draft)
{
  LvPackForm *self = g_rc_box_new (LvPackForm);

  *self = (LvPackForm){ g_object_ref (draft), g_hash_table_new (NULL, NULL) };
  return self;
}

LvPackForm *
lv_pack_form_ref (LvPackForm *self)
{
  return g_rc_box_acquire (self);
}

static void
form_clear (gpointer data)
{
  LvPackForm *self = data;

  g_object_unref (self->draft);
  g_hash_table_unref (self->bindings);
}

void
lv_pack_form_unref (LvPackForm *self)
{
  g_rc_box_release_full (self, form_clear);
}

LvPackDraft *
lv_pack_form_get_draft (LvPackForm *self)
{
  return self->draft;
}

const LvPack *
lv_pack_form_get_pack (LvPackForm *self)
{
  return lv_pack_draft_get_pack (self->draft);
}

static void
binding_free (gpointer data, GObject *widget)
{
  LvBinding *self = data;

  g_signal_handlers_disconnect_by_data (self->form->draft, self);
  g_hash_table_remove (self->form->bindings, widget);
  lv_pack_form_unref (self->form);
  g_free ((char *) self->key);
  g_free (self);
}

const LvPack *
lv_binding_get_pack (const LvBinding *self)
{
  return lv_pack_form_get_pack (self->form);
}

gpointer
lv_binding_get_item (const LvBinding *self)
{
  return lv_pack_path_resolve (self->path, lv_binding_get_pack (self));
}

static void
refresh (LvBinding *self)
{
  if (self->refresh == NULL || self->typed || lv_binding_get_item (self) == NULL)
    return;
  self->refreshing = TRUE;
  self->refresh (self, lv_binding_get_pack (self));
  self->refreshing = FALSE;
}

static void
note_typing (LvBinding *self)
{
  self->typed = !self->refreshing;
}

static void
on_entered (LvBinding *self)
{
  if (lv_binding_flush (self) && self->entered != NULL)
    self->entered (self);
}

static void
on_figure_pressed (GtkGesture *click, int n_presses)
{
  GtkWidget *text = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (click));

  if (n_presses == 1 && gtk_widget_grab_focus (text))
    {
      gtk_editable_select_region (GTK_EDITABLE (text), 0, -1);
      gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
    }
}

GtkWidget *
lv_figure_entry_new (int width, float xalign)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", width, "max-width-chars", width,
                                   "xalign", xalign, NULL);
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect (click, "pressed", G_CALLBACK (on_figure_pressed), NULL);
  gtk_widget_add_controller (GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (entry))), click);
  return entry;
}

static void
watch_typing (LvBinding *self)
{
  GtkWidget *widget = self->widget;
  GtkEventController *focus = gtk_event_controller_focus_new ();
  gpointer text = widget;

  /* The draft has the undo history; the control's own would take Ctrl+Z from it. */
  if (GTK_IS_TEXT_VIEW (widget))
    {
      text = gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget));
      gtk_text_buffer_set_enable_undo (text, FALSE);
    }
  else
    {
      gtk_editable_set_enable_undo (GTK_EDITABLE (widget), FALSE);
      g_signal_connect_swapped (widget, "activate", G_CALLBACK (on_entered), self);
    }
  g_signal_connect_swapped (text, "changed", G_CALLBACK (note_typing), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (lv_binding_flush), self);
  gtk_widget_add_controller (widget, focus);
}

LvBinding *
lv_bind (gpointer widget, const LvBinding *binding)
{
  LvBinding *self = g_memdup2 (binding, sizeof *binding);

  lv_pack_form_ref (self->form);
  self->key = g_strdup (binding->key);
  self->widget = widget;
  g_hash_table_insert (self->form->bindings, widget, self);
  g_object_weak_ref (widget, binding_free, self);

  if (self->apply != NULL)
    watch_typing (self);
  if (self->refresh != NULL)
    g_signal_connect_swapped (self->form->draft, "changed", G_CALLBACK (refresh), self);
  refresh (self);
  return self;
}

static char *
dup_typed (gpointer widget)
{
  char *text;

  if (GTK_IS_TEXT_VIEW (widget))
    widget = gtk_text_view_get_buffer (widget);
  g_object_get (widget, "text", &text, NULL);
  return text;
}

gboolean
lv_binding_flush (LvBinding *self)
{
  g_autoptr (GObject) widget = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (LvPack) pack = NULL;
  g_autofree char *text = NULL;
  gboolean applied;

  if (!self->typed || lv_binding_get_item (self) == NULL)
    return TRUE;
  self->typed = FALSE;
  widget = g_object_ref (self->widget);
  text = dup_typed (widget);
  pack = lv_pack_draft_begin (self->form->draft);

  if ((applied = self->apply (self, pack, text, &error)))
    lv_pack_draft_commit (self->form->draft, pack);
  else
    {
      g_autofree char *place = lv_pack_path_dup_name (self->path, lv_binding_get_pack (self));
      g_autofree char *message =
          g_strdup_printf (C_ ("place and fault", "%s: %s"), place, error->message);

      lv_dialog_toast (self->widget, message);
    }
  refresh (self);
  return applied;
}

static gboolean
is_typed (gpointer widget, gpointer binding, gpointer data)
{
  return ((const LvBinding *) binding)->typed && gtk_widget_get_root (widget) != NULL;
}

gboolean
lv_pack_form_flush (LvPackForm *self)
{
  LvBinding *typed = g_hash_table_find (self->bindings, is_typed, NULL);

  return typed == NULL || lv_binding_flush (typed);
}

LvPack *
lv_binding_begin (const LvBinding *self)
{
  lv_pack_form_flush (self->form);
  return lv_pack_draft_begin (self->form->draft);
}

void
lv_binding_commit (const LvBinding *self, LvPack *pack)
{
  g_autoptr (GObject) widget = g_object_ref (self->widget);

  lv_pack_draft_commit (self->form->draft, pack);
  /* An edit that changed nothing may still have moved the control. */
  refresh (g_hash_table_lookup (self->form->bindings, widget));
}

gboolean
lv_pack_form_focus (LvPackForm *self, GtkWidget *root, LvPackPath path, const char *key)
{
  const LvBinding *binding = g_hash_table_lookup (self->bindings, root);
  gboolean takes_focus = gtk_widget_get_focusable (root) || GTK_IS_ENTRY (root)
                         || GTK_IS_DROP_DOWN (root) || GTK_IS_MENU_BUTTON (root);

  if (!gtk_widget_get_visible (root))
    return FALSE;
  if (binding != NULL && takes_focus && lv_pack_path_equal (binding->path, path)
      && (key == NULL || g_strcmp0 (binding->key, key) == 0) && gtk_widget_grab_focus (root))
    return TRUE;
  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (lv_pack_form_focus (self, child, path, key))
      return TRUE;
  return FALSE;
}

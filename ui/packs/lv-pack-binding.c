#include "ui/packs/lv-pack-binding.h"

#include "core/engine/base/lv-i18n.h"
#include "ui/common/lv-dialogs.h"

#define BINDING_KEY "lv-pack-binding"

static void
binding_free (gpointer data)
{
  LvBinding *self = data;

  g_object_unref (self->draft);
  g_free ((char *) self->key);
  g_free (self);
}

LvBinding *
lv_binding_get (gpointer widget)
{
  return widget != NULL ? g_object_get_data (widget, BINDING_KEY) : NULL;
}

const LvPack *
lv_binding_get_pack (const LvBinding *self)
{
  return lv_pack_draft_get_pack (self->draft);
}

gpointer
lv_binding_get_item (const LvBinding *self)
{
  return lv_pack_path_resolve (self->path, lv_binding_get_pack (self));
}

static void
refresh (gpointer widget)
{
  LvBinding *self = lv_binding_get (widget);

  if (self->refresh == NULL || self->typed || lv_binding_get_item (self) == NULL)
    return;
  self->refreshing = TRUE;
  self->refresh (self, lv_binding_get_pack (self));
  self->refreshing = FALSE;
}

static void
note_typing (gpointer widget)
{
  LvBinding *self = lv_binding_get (widget);

  self->typed = !self->refreshing;
}

static void
flush_widget (gpointer widget)
{
  lv_binding_flush (lv_binding_get (widget));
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
watch_typing (GtkWidget *widget)
{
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
      g_signal_connect (widget, "activate", G_CALLBACK (flush_widget), NULL);
    }
  g_signal_connect_object (text, "changed", G_CALLBACK (note_typing), widget, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (flush_widget), widget);
  gtk_widget_add_controller (widget, focus);
}

LvBinding *
lv_bind (gpointer widget, const LvBinding *binding)
{
  LvBinding *self = g_memdup2 (binding, sizeof *binding);

  g_object_ref (self->draft);
  self->key = g_strdup (binding->key);
  self->widget = widget;
  g_object_set_data_full (widget, BINDING_KEY, self, binding_free);

  if (self->apply != NULL)
    watch_typing (widget);
  if (self->refresh != NULL)
    g_signal_connect_object (self->draft, "changed", G_CALLBACK (refresh), widget,
                             G_CONNECT_SWAPPED);
  refresh (widget);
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
  g_autoptr (GError) error = NULL;
  g_autoptr (LvPack) pack = NULL;
  g_autofree char *text = NULL;
  gboolean applied;

  if (self == NULL || !self->typed || lv_binding_get_item (self) == NULL)
    return TRUE;
  self->typed = FALSE;
  text = dup_typed (self->widget);
  pack = lv_pack_draft_begin (self->draft);

  if ((applied = self->apply (self, pack, text, &error)))
    lv_pack_draft_commit (self->draft, pack);
  else
    {
      g_autofree char *place = lv_pack_path_dup_name (self->path, lv_binding_get_pack (self));
      g_autofree char *message =
          g_strdup_printf (C_ ("place and fault", "%s: %s"), place, error->message);

      lv_dialog_toast (self->widget, message);
    }
  refresh (self->widget);
  return applied;
}

gboolean
lv_binding_flush_focus (gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  while (focus != NULL && lv_binding_get (focus) == NULL)
    focus = gtk_widget_get_parent (focus);
  return lv_binding_flush (lv_binding_get (focus));
}

LvPack *
lv_binding_begin (const LvBinding *self)
{
  lv_binding_flush_focus (self->widget);
  return lv_pack_draft_begin (self->draft);
}

void
lv_binding_commit (const LvBinding *self, LvPack *pack)
{
  g_autoptr (GObject) widget = g_object_ref (self->widget);

  lv_pack_draft_commit (self->draft, pack);
  refresh (widget); /* an edit that changed nothing may still have moved the control */
}

gboolean
lv_binding_focus (GtkWidget *root, LvPackPath path, const char *key)
{
  const LvBinding *binding = lv_binding_get (root);
  gboolean takes_focus = gtk_widget_get_focusable (root) || GTK_IS_ENTRY (root)
                         || GTK_IS_DROP_DOWN (root) || GTK_IS_MENU_BUTTON (root);

  if (!gtk_widget_get_visible (root))
    return FALSE;
  if (binding != NULL && takes_focus && lv_pack_path_equal (binding->path, path)
      && (key == NULL || g_strcmp0 (binding->key, key) == 0) && gtk_widget_grab_focus (root))
    return TRUE;
  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (lv_binding_focus (child, path, key))
      return TRUE;
  return FALSE;
}

#include "ui/session/lv-session-private.h"

#include "ui/common/lv-dialogs.h"

typedef struct
{
  GSimpleAction *action; /* lent by the window */
  LvNeeds needs;
} Need;

struct _LvSession
{
  GObject parent_instance;

  LvContext *context;
  GtkWidget *window; /* weak */
  LvDocument *document;
  LvRecovery *recovery;
  GArray *needs; /* Need */
  char *shown_battle;
};

G_DEFINE_FINAL_TYPE (LvSession, lv_session, G_TYPE_OBJECT)

enum
{
  DOCUMENT_CHANGED,
  FLUSH,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* Actions */

static gboolean
is_met (LvDocument *document, LvNeeds needs)
{
  const LvReport *report = document != NULL ? lv_document_get_report (document) : NULL;

  switch (needs)
    {
    case LV_NEEDS_NOTHING:
      return TRUE;
    case LV_NEEDS_DOCUMENT:
      return document != NULL;
    case LV_NEEDS_REPORT:
      return report != NULL;
    case LV_NEEDS_ERRORS:
      return report != NULL && report->verdict == LV_VERDICT_ILLEGAL;
    case LV_NEEDS_POINTS:
      return report != NULL && report->limit > 0;
    case LV_NEEDS_EVENT:
      return report != NULL && report->terms != NULL;
    case LV_NEEDS_UNDO:
      return document != NULL && lv_document_can_undo (document);
    case LV_NEEDS_REDO:
      return document != NULL && lv_document_can_redo (document);
    }
  g_return_val_if_reached (FALSE);
}

static void
update_actions (LvSession *self)
{
  for (guint i = 0; i < self->needs->len; i++)
    {
      const Need *need = &g_array_index (self->needs, Need, i);

      g_simple_action_set_enabled (need->action, is_met (self->document, need->needs));
    }
}

void
lv_session_add_actions (LvSession *self, LvNeeds needs, const GActionEntry *entries,
                        guint n_entries)
{
  GActionMap *actions = lv_session_get_actions (self);

  g_action_map_add_action_entries (actions, entries, (int) n_entries, self);
  for (guint i = 0; needs != LV_NEEDS_NOTHING && i < n_entries; i++)
    {
      Need need = { G_SIMPLE_ACTION (g_action_map_lookup_action (actions, entries[i].name)),
                    needs };

      g_array_append_val (self->needs, need);
      g_simple_action_set_enabled (need.action, is_met (self->document, needs));
    }
}

GActionMap *
lv_session_get_actions (LvSession *self)
{
  return G_ACTION_MAP (self->window);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lv_document_undo (lv_session_get_document (self));
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lv_document_redo (lv_session_get_document (self));
}

/* The document */

static void
drop_document (LvSession *self)
{
  g_clear_pointer (&self->recovery, lv_recovery_free);
  if (self->document != NULL)
    g_signal_handlers_disconnect_by_func (self->document, update_actions, self);
  g_clear_object (&self->document);
}

void
lv_session_set_document (LvSession *self, LvDocument *document, LvRecovery *recovery)
{
  LvDocument *next = document != NULL ? g_object_ref (document) : NULL;

  drop_document (self);
  self->document = next;
  self->recovery = recovery != NULL || next == NULL ? recovery : lv_recovery_new (next);
  if (next != NULL)
    g_signal_connect_swapped (next, "changed", G_CALLBACK (update_actions), self);
  update_actions (self);
  g_signal_emit (self, signals[DOCUMENT_CHANGED], 0);
}

void
lv_session_end (LvSession *self)
{
  drop_document (self);
  g_array_set_size (self->needs, 0);
}

void
lv_session_flush (LvSession *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self->window));
  GtkWidget *spin = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  /* A number that is typed counts only once it is entered. */
  if (spin != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (spin));
  g_signal_emit (self, signals[FLUSH], 0);
}

LvDocument *
lv_session_get_document (LvSession *self)
{
  return self->document;
}

const LvReport *
lv_session_get_report (LvSession *self)
{
  return self->document != NULL ? lv_document_get_report (self->document) : NULL;
}

void
lv_session_set_shown_battle (LvSession *self, const char *id)
{
  g_free (self->shown_battle);
  self->shown_battle = g_strdup (id);
}

const char *
lv_session_get_shown_battle (LvSession *self)
{
  return self->shown_battle;
}

/* The object */

LvSession *
lv_session_new (LvContext *context, GtkApplicationWindow *window)
{
  LvSession *self = g_object_new (LV_TYPE_SESSION, NULL);

  self->context = g_object_ref (context);
  g_set_weak_pointer (&self->window, GTK_WIDGET (window));
  lv_session_add_actions (self, LV_NEEDS_UNDO, &(GActionEntry){ "undo", undo }, 1);
  lv_session_add_actions (self, LV_NEEDS_REDO, &(GActionEntry){ "redo", redo }, 1);
  lv_session_add_save_actions (self);
  return self;
}

LvContext *
lv_session_get_context (LvSession *self)
{
  return self->context;
}

LvPackStore *
lv_session_get_packs (LvSession *self)
{
  return lv_context_get_packs (self->context);
}

GtkWidget *
lv_session_get_window (LvSession *self)
{
  return self->window;
}

void
lv_session_toast (LvSession *self, const char *text)
{
  lv_dialog_toast (self->window, text);
}

static void
lv_session_finalize (GObject *object)
{
  LvSession *self = LV_SESSION (object);

  drop_document (self);
  g_array_unref (self->needs);
  g_free (self->shown_battle);
  g_clear_weak_pointer (&self->window);
  g_object_unref (self->context);

  G_OBJECT_CLASS (lv_session_parent_class)->finalize (object);
}

static void
lv_session_class_init (LvSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lv_session_finalize;

  signals[DOCUMENT_CHANGED] = g_signal_new ("document-changed", LV_TYPE_SESSION, G_SIGNAL_RUN_LAST,
                                            0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[FLUSH] = g_signal_new ("flush", LV_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
lv_session_init (LvSession *self)
{
  self->needs = g_array_new (FALSE, FALSE, sizeof (Need));
}

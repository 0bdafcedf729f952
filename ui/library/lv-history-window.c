#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "core/library/lv-library-labels.h"
#include "core/library/lv-marks.h"
#include "ui/common/lv-dialogs.h"
#include "ui/library/lv-library-windows.h"

#define LV_TYPE_HISTORY_WINDOW (lv_history_window_get_type ())
G_DECLARE_FINAL_TYPE (LvHistoryWindow, lv_history_window, LV, HISTORY_WINDOW, AdwWindow)

struct _LvHistoryWindow
{
  AdwWindow parent_instance;

  LvLibrary *library;
  LvPackStore *packs;
  LvItem *item;
  GPtrArray *history;

  /* Owned by the template. */
  AdwWindowTitle *title;
  GtkStringList *names;
  GtkSingleSelection *selection;
  GtkStringList *baselines; /* "the revision before", and then the same as `names` */
  GtkDropDown *baseline;
  GtkLabel *heading;
  GtkLabel *marks;
  GtkLabel *summary;
  AdwBin *changes;
  GtkWidget *restore;
};

G_DEFINE_FINAL_TYPE (LvHistoryWindow, lv_history_window, ADW_TYPE_WINDOW)

static gboolean
is_current (LvHistoryWindow *self, const LvRevision *revision)
{
  return g_str_equal (revision->id, self->item->current->id) && !self->item->in_bin;
}

/* Hides @label if @revision has none. */
static void
show_marks (LvHistoryWindow *self, GtkLabel *label, const LvRevision *revision)
{
  g_autoptr (LvMarks) marks = lv_library_dup_marks (self->library, revision);
  g_autofree char *text = lv_marks_dup_text (marks);

  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static void
show_selection (LvHistoryWindow *self)
{
  guint index = gtk_single_selection_get_selected (self->selection);
  guint baseline = gtk_drop_down_get_selected (self->baseline);
  g_autoptr (GPtrArray) changes = NULL;
  g_autoptr (LvReport) report = NULL;
  g_autofree char *summary = NULL;
  LvItem then = { 0 };

  if (self->history == NULL || index >= self->history->len)
    return;

  then.current = self->history->pdata[index];
  report = lv_item_check (&then, self->packs, NULL);
  summary = lv_item_dup_summary (&then, report);
  if (baseline >= 1 && baseline <= self->history->len)
    changes = lv_changes_between_revisions (self->history->pdata[baseline - 1], then.current,
                                            self->packs);
  else
    changes = lv_changes_made_by (self->history, index, self->packs);

  gtk_label_set_text (self->heading, gtk_string_list_get_string (self->names, index));
  show_marks (self, self->marks, then.current);
  gtk_label_set_text (self->summary, summary);
  adw_bin_set_child (self->changes, lv_changes_view_new (changes, _ ("The two are the same")));
  gtk_widget_set_sensitive (self->restore, !is_current (self, then.current));
}

static void
set_up_row_cb (LvHistoryWindow *self, GtkListItem *row)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 2, "margin-top", 6, "margin-bottom", 6, NULL);

  for (guint i = 0; i < 3; i++)
    gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                                 PANGO_ELLIPSIZE_END, NULL));
  gtk_widget_set_css_classes (gtk_widget_get_prev_sibling (gtk_widget_get_last_child (box)),
                              (const char *[]){ "caption-heading", "accent", NULL });
  gtk_widget_set_css_classes (gtk_widget_get_last_child (box),
                              (const char *[]){ "caption", "dim-label", NULL });
  gtk_list_item_set_child (row, box);
}

static void
bind_row_cb (LvHistoryWindow *self, GtkListItem *row)
{
  guint index = gtk_list_item_get_position (row);
  GtkWidget *box = gtk_list_item_get_child (row);
  g_autoptr (GPtrArray) changes = lv_changes_made_by (self->history, index, self->packs);
  g_autofree char *count =
      g_strdup_printf (LV_N ("%u change", "%u changes", changes->len), changes->len);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (box)),
                      gtk_string_list_get_string (self->names, index));
  show_marks (self, GTK_LABEL (gtk_widget_get_prev_sibling (gtk_widget_get_last_child (box))),
              self->history->pdata[index]);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)),
                      changes->len == 1 ? ((LvChange *) changes->pdata[0])->text : count);
}

static void
name_given_cb (AdwMessageDialog *dialog, const char *response, LvHistoryWindow *self)
{
  guint index = gtk_single_selection_get_selected (self->selection);
  GtkEditable *entry = GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog));
  g_autofree char *row_name = g_strdup (gtk_string_list_get_string (self->names, index));
  g_autoptr (GError) error = NULL;

  lv_library_name_revision (self->library, self->history->pdata[index],
                            gtk_editable_get_text (entry), &error);
  if (!lv_library_check_error (GTK_WIDGET (self), error))
    return;

  /* Replacing the item is what redraws its row. */
  gtk_string_list_splice (self->names, index, 1, (const char *[]){ row_name, NULL });
  gtk_single_selection_set_selected (self->selection, index);
  show_selection (self);
}

static void
name_cb (LvHistoryWindow *self)
{
  g_autoptr (LvMarks) marks = lv_library_dup_marks (
      self->library, self->history->pdata[gtk_single_selection_get_selected (self->selection)]);
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/livret/Livret/library/lv-name-dialog.ui");
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));
  GtkWidget *entry = GTK_WIDGET (gtk_builder_get_object (builder, "name"));

  gtk_editable_set_text (GTK_EDITABLE (entry), marks->name != NULL ? marks->name : "");
  g_signal_connect_object (dialog, "response::save", G_CALLBACK (name_given_cb), self, 0);
  gtk_window_set_transient_for (dialog, GTK_WINDOW (self));
  gtk_window_present (dialog);
  gtk_widget_grab_focus (entry);
}

static void
restore_cb (LvHistoryWindow *self)
{
  const LvRevision *revision =
      self->history->pdata[gtk_single_selection_get_selected (self->selection)];
  g_autoptr (GError) error = NULL;

  lv_library_restore (self->library, self->item->id, revision, &error);
  if (!lv_library_check_error (GTK_WIDGET (self), error))
    return;
  lv_dialog_toast (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))),
                   _ ("The revision is restored. The later ones stay in the history."));
  gtk_window_close (GTK_WINDOW (self));
}

static void
lv_history_window_finalize (GObject *object)
{
  LvHistoryWindow *self = LV_HISTORY_WINDOW (object);

  g_object_unref (self->library);
  g_object_unref (self->packs);
  lv_item_free (self->item);
  g_ptr_array_unref (self->history);

  G_OBJECT_CLASS (lv_history_window_parent_class)->finalize (object);
}

static void
lv_history_window_class_init (LvHistoryWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_history_window_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/library/lv-history-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LvHistoryWindow, title);
  gtk_widget_class_bind_template_child (widget_class, LvHistoryWindow, names);
  gtk_widget_class_bind_template_child (widget_class, LvHistoryWindow, selection);
  gtk_widget_class_bind_template_child (widget_class, LvHistoryWindow, baselines);
  gtk_widget_class_bind_template_child (widget_class, LvHistoryWindow, baseline);
  gtk_widget_class_bind_template_child (widget_class, LvHistoryWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, LvHistoryWindow, summary);
  gtk_widget_class_bind_template_child (widget_class, LvHistoryWindow, marks);
  gtk_widget_class_bind_template_child (widget_class, LvHistoryWindow, changes);
  gtk_widget_class_bind_template_child (widget_class, LvHistoryWindow, restore);
  gtk_widget_class_bind_template_callback (widget_class, show_selection);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, restore_cb);
  gtk_widget_class_bind_template_callback (widget_class, name_cb);
}

static void
lv_history_window_init (LvHistoryWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Numbered, because several may have one author and one minute. */
static GStrv
dup_names (LvHistoryWindow *self)
{
  GStrv names = g_new0 (char *, self->history->len + 1);

  for (guint i = 0; i < self->history->len; i++)
    {
      g_autofree char *byline = lv_revision_dup_byline (self->history->pdata[i]);

      names[i] = g_strdup_printf (is_current (self, self->history->pdata[i])
                                      ? C_ ("revision", "%u. %s (current)")
                                      : C_ ("revision", "%u. %s"),
                                  self->history->len - i, byline);
    }
  return names;
}

void
lv_history_window_present (LvSession *session, LvLibrary *library, const char *id)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LvItem) item = lv_library_dup_item (library, id, &error);
  GPtrArray *history = item != NULL ? lv_library_list_history (library, id, &error) : NULL;
  g_auto (GStrv) names = NULL;
  LvHistoryWindow *self;

  if (history == NULL)
    {
      lv_dialog_tell_error (lv_session_get_window (session), _ ("The History Cannot Be Shown"),
                            NULL, error);
      return;
    }

  self = lv_library_window_new (LV_TYPE_HISTORY_WINDOW, session);
  self->library = g_object_ref (library);
  self->packs = g_object_ref (lv_session_get_packs (session));
  self->item = g_steal_pointer (&item);
  self->history = history;

  names = dup_names (self);
  adw_window_title_set_subtitle (self->title, lv_label_get_list_name (self->item->current->roster));
  gtk_string_list_splice (self->names, 0, 0, (const char *const *) names);
  gtk_string_list_splice (self->baselines, 1, 0, (const char *const *) names);
  show_selection (self);
  gtk_window_present (GTK_WINDOW (self));
}

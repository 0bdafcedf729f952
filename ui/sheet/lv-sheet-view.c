#include "ui/sheet/lv-sheet-view.h"

#include "core/engine/base/lv-i18n.h"
#include "core/formats/lv-export.h"
#include "core/io/lv-task.h"
#include "core/print/lv-layout.h"
#include "ui/common/lv-number-field.h"
#include "ui/common/lv-widgets.h"
#include "ui/sheet/lv-preview.h"
#include "ui/sheet/lv-sheet-choices.h"

#define LV_TYPE_SHEET_VIEW (lv_sheet_view_get_type ())
G_DECLARE_FINAL_TYPE (LvSheetView, lv_sheet_view, LV, SHEET_VIEW, AdwBin)

/* In the order of the paper drop-down. */
static const LvPaper papers[] = { LV_PAPER_A4, LV_PAPER_LETTER };

struct _LvSheetView
{
  AdwBin parent_instance;

  LvSession *session;
  LvDocument *document;
  LvPack *pack;           /* whose battles `kinds` lists, between the roster and the other kinds */
  gboolean stale;         /* the pages are laid out anew before they are next seen */
  gboolean filling;       /* the controls are being set, not chosen */
  LvSheetKind sized_kind; /* that the fields of the size were filled for */
  guint tick;
  LvTask *task; /* that is laying the pages out after an edit */

  /* Template children. */
  GtkStack *stack;
  GtkWidget *sheet_page;
  AdwStatusPage *unchecked_page;
  GtkDropDown *kind;
  GtkStringList *kinds;
  GtkDropDown *paper;
  GtkCheckButton *for_opponent;
  GtkCheckButton *large_print;
  GtkWidget *options;
  GtkWidget *size;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkLabel *length;
  GtkWidget *export_as;
  GMenu *formats;
  LvPreview *preview;
};

G_DEFINE_FINAL_TYPE (LvSheetView, lv_sheet_view, ADW_TYPE_BIN)

static void
list_kinds (LvSheetView *self, const LvPack *pack)
{
  const GPtrArray *battles = pack->reserves->battles;

  g_clear_pointer (&self->pack, lv_pack_unref);
  self->pack = lv_pack_ref (pack);
  gtk_string_list_splice (self->kinds, 0, g_list_model_get_n_items (G_LIST_MODEL (self->kinds)),
                          NULL);
  gtk_string_list_append (self->kinds, lv_sheet_kind_get_label (LV_SHEET_SINGLE));
  for (guint i = 0; i < battles->len; i++)
    gtk_string_list_append (self->kinds, lv_pack_name (pack, battles->pdata[i]));
  for (LvSheetKind kind = LV_SHEET_TOURNAMENT; kind <= LV_SHEET_PACKING; kind++)
    gtk_string_list_append (self->kinds, lv_sheet_kind_get_label (kind));
}

static void
fill_size (LvSheetView *self, const LvCutSizes *sizes, LvCutSize size)
{
  gtk_spin_button_set_range (self->width, sizes->least.width, sizes->most.width);
  gtk_spin_button_set_range (self->height, sizes->least.height, sizes->most.height);
  gtk_spin_button_set_value (self->width, size.width);
  gtk_spin_button_set_value (self->height, size.height);
}

static void
fill_controls (LvSheetView *self, const LvReport *report, const LvSheetOptions *options)
{
  const LvCutSizes *sizes = lv_sheet_kind_get_sizes (options->kind);
  guint kind = options->kind != LV_SHEET_SINGLE ? report->n_battles + options->kind : 0;

  if (options->battle != NULL)
    kind = 1 + (lv_report_get_battle (report, options->battle) - report->battles);

  self->filling = TRUE;
  if (self->pack != report->pack)
    list_kinds (self, report->pack);
  gtk_drop_down_set_selected (self->kind, kind);
  gtk_drop_down_set_selected (self->paper, options->paper == papers[0] ? 0 : 1);
  gtk_check_button_set_active (self->for_opponent, options->for_opponent);
  gtk_check_button_set_active (self->large_print, options->large_print);
  gtk_widget_set_sensitive (GTK_WIDGET (self->large_print), sizes == NULL);
  self->sized_kind = options->kind;
  gtk_widget_set_visible (self->size, sizes != NULL);
  if (sizes != NULL)
    fill_size (self, sizes, options->size.width > 0 ? options->size : sizes->usual);
  self->filling = FALSE;
}

static void
show_problem (LvSheetView *self)
{
  g_autofree char *markup =
      g_markup_escape_text (lv_document_get_problem (self->document)->message, -1);

  adw_status_page_set_description (self->unchecked_page, markup);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->unchecked_page));
  lv_preview_set_pages (self->preview, NULL);
}

typedef struct
{
  LvReport *report;
  LvSheetOptions options;
  GPtrArray *pages;
} Job;

static Job *
job_new (LvSheetView *self)
{
  Job *job = g_new (Job, 1);

  *job = (Job){ lv_report_ref (lv_document_get_report (self->document)),
                lv_sheet_choices_get (self->session) };
  return job;
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->pages, g_ptr_array_unref);
  lv_report_unref (job->report);
  g_free (job);
}

static void
lay_out (LvTask *task, gpointer data)
{
  Job *job = data;
  g_autoptr (LvSheet) sheet = lv_sheet_new (job->report, &job->options, NULL);
  g_autoptr (LvTypesetter) typesetter =
      task != NULL ? lv_typesetter_new_movable () : lv_typesetter_new ();

  job->pages = lv_layout_sheet (sheet, typesetter);
}

static void
show_pages (gpointer owner, gpointer data)
{
  LvSheetView *self = owner;
  const Job *job = data;
  g_autofree char *length =
      g_strdup_printf (LV_N ("%u page", "%u pages", job->pages->len), job->pages->len);

  fill_controls (self, job->report, &job->options);
  gtk_label_set_text (self->length, length);
  lv_preview_set_pages (self->preview, job->pages);
  gtk_stack_set_visible_child (self->stack, self->sheet_page);
}

static void
show_sheet (LvSheetView *self)
{
  Job *job = job_new (self);

  lay_out (NULL, job);
  show_pages (self, job);
  job_free (job);
}

static void
refresh (LvSheetView *self)
{
  const LvReport *report = lv_document_get_report (self->document);

  if (!self->stale)
    return;

  self->stale = FALSE;
  g_clear_pointer (&self->task, lv_task_free);
  if (report != NULL)
    show_sheet (self);
  else
    show_problem (self);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LvSheetView *self = LV_SHEET_VIEW (widget);

  self->tick = 0;
  refresh (self);
  return G_SOURCE_REMOVE;
}

/* Any number of changes cost one layout a frame, and none while the view is hidden. */
static void
invalidate (LvSheetView *self)
{
  self->stale = TRUE;
  if (self->tick == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

/* A long list's pages take several frames to lay out, which an edit should not wait for. */
static void
on_edited (LvSheetView *self)
{
  static const LvTaskInfo info = { lay_out, show_pages, job_free, .order = LV_TASK_QUEUED_FIRST };

  g_clear_pointer (&self->task, lv_task_free);
  if (!self->stale && gtk_widget_get_mapped (GTK_WIDGET (self))
      && lv_document_get_report (self->document) != NULL)
    self->task = lv_task_start (&info, job_new (self), self);
  else
    invalidate (self);
}

static void
on_choice_changed (LvSheetView *self)
{
  if (self->filling || self->pack == NULL)
    return;

  const GPtrArray *battles = self->pack->reserves->battles;
  guint kind = gtk_drop_down_get_selected (self->kind);
  LvSheetOptions options = {
    .paper = papers[gtk_drop_down_get_selected (self->paper) == 1],
    .for_opponent = gtk_check_button_get_active (self->for_opponent),
    .large_print = gtk_check_button_get_active (self->large_print),
  };

  if (kind > battles->len)
    options.kind = kind - battles->len;
  else if (kind > 0)
    options.battle = ((const LvBattle *) battles->pdata[kind - 1])->entry.id;

  /* Another kind starts at its usual size. */
  if (lv_sheet_kind_get_sizes (options.kind) != NULL && options.kind == self->sized_kind)
    options.size = (LvCutSize){ gtk_spin_button_get_value_as_int (self->width),
                                gtk_spin_button_get_value_as_int (self->height) };
  lv_sheet_choices_set (self->session, &options);
  g_clear_pointer (&self->task, lv_task_free);
  invalidate (self);
}

static void
on_enlarge_toggled (LvSheetView *self, GtkToggleButton *button)
{
  lv_preview_set_enlarged (self->preview, gtk_toggle_button_get_active (button));
}

static void
lv_sheet_view_map (GtkWidget *widget)
{
  refresh (LV_SHEET_VIEW (widget));
  GTK_WIDGET_CLASS (lv_sheet_view_parent_class)->map (widget);
}

static void
lv_sheet_view_dispose (GObject *object)
{
  LvSheetView *self = LV_SHEET_VIEW (object);

  g_clear_pointer (&self->task, lv_task_free);
  g_clear_pointer (&self->pack, lv_pack_unref);
  g_clear_object (&self->document);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (lv_sheet_view_parent_class)->dispose (object);
}

static void
lv_sheet_view_class_init (LvSheetViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lv_sheet_view_dispose;
  widget_class->map = lv_sheet_view_map;

  g_type_ensure (LV_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/sheet/lv-sheet-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LvSheetView, stack);
  gtk_widget_class_bind_template_child (widget_class, LvSheetView, sheet_page);
  gtk_widget_class_bind_template_child (widget_class, LvSheetView, unchecked_page);
  gtk_widget_class_bind_template_child (widget_class, LvSheetView, kind);
  gtk_widget_class_bind_template_child (widget_class, LvSheetView, kinds);
  gtk_widget_class_bind_template_child (widget_class, LvSheetView, paper);
  gtk_widget_class_bind_template_child (widget_class, LvSheetView, for_opponent);
  gtk_widget_class_bind_template_child (widget_class, LvSheetView, large_print);
  gtk_widget_class_bind_template_child (widget_class, LvSheetView, options);
  gtk_widget_class_bind_template_child (widget_class, LvSheetView, size);
  gtk_widget_class_bind_template_child (widget_class, LvSheetView, width);
  gtk_widget_class_bind_template_child (widget_class, LvSheetView, height);
  gtk_widget_class_bind_template_child (widget_class, LvSheetView, length);
  gtk_widget_class_bind_template_child (widget_class, LvSheetView, export_as);
  gtk_widget_class_bind_template_child (widget_class, LvSheetView, formats);
  gtk_widget_class_bind_template_child (widget_class, LvSheetView, preview);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_enlarge_toggled);
}

static void
lv_sheet_view_init (LvSheetView *self)
{
  self->stale = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  lv_widget_set_accessible_name (GTK_WIDGET (self->kind), _ ("Which sheet"));
  lv_widget_set_accessible_name (GTK_WIDGET (self->paper), _ ("Paper size"));
  lv_number_field_set_up (self->width);
  lv_number_field_set_up (self->height);
  lv_widget_set_accessible_name (self->options, _ ("Options"));
  lv_widget_set_accessible_name (self->export_as, _ ("Export"));

  for (LvExportFormat format = 0; format < LV_N_EXPORT_FORMATS; format++)
    {
      g_autofree char *label = g_strconcat (lv_export_format_get_label (format), "…", NULL);

      lv_menu_append (self->formats, label, "win.export-as",
                      g_variant_new_string (lv_export_format_get_key (format)));
    }
}

GtkWidget *
lv_sheet_view_new (LvSession *session)
{
  LvDocument *document = lv_session_get_document (session);
  LvSheetView *self = g_object_new (LV_TYPE_SHEET_VIEW, NULL);

  self->session = g_object_ref (session);
  self->document = g_object_ref (document);
  g_signal_connect_object (lv_context_get_settings (lv_session_get_context (session)),
                           "changed::paper", G_CALLBACK (invalidate), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lv_context_get_settings (lv_session_get_context (session)),
                           "changed::large-print", G_CALLBACK (invalidate), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

gboolean
lv_sheet_view_is_available (const LvReport *report)
{
  return report != NULL;
}

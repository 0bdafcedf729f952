#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "core/library/lv-changes.h"
#include "core/library/lv-templates.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-widgets.h"
#include "ui/library/lv-library-windows.h"

#define LV_TYPE_TEMPLATES_WINDOW (lv_templates_window_get_type ())
G_DECLARE_FINAL_TYPE (LvTemplatesWindow, lv_templates_window, LV, TEMPLATES_WINDOW, AdwWindow)

struct _LvTemplatesWindow
{
  AdwWindow parent_instance;

  LvLibrary *library;
  LvDocument *document;
  GPtrArray *templates; /* in the order of the rows */

  /* Owned by the template. */
  GtkStack *pages;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (LvTemplatesWindow, lv_templates_window, ADW_TYPE_WINDOW)

static char *
describe (LvTemplatesWindow *self, const LvTemplate *template)
{
  g_autoptr (LvReport) report =
      lv_check_somehow (template->roster, lv_document_get_packs (self->document));
  const LvDivisionReport *division = &report->divisions[0];
  guint n = division->division->n_units;
  GString *text = g_string_new (lv_label_get_division_type (report, 0));
  int points = division->points.value;

  g_string_append (text, " · ");
  g_string_append_printf (text, LV_N ("%u unit", "%u units", n), n);
  if (report->pack->has_points)
    {
      g_string_append (text, " · ");
      g_string_append_printf (
          text,
          division->points.standing == LV_STANDING_PROVISIONAL
              ? LV_N ("%d point (provisional)", "%d points (provisional)", points)
              : LV_N ("%d point", "%d points", points),
          points);
    }
  if (template->shared_by != NULL)
    g_string_append_printf (g_string_append (text, " · "), _ ("shared by %s"), template->shared_by);

  return g_string_free (text, FALSE);
}

static void
offer_to_share (LvTemplatesWindow *self, AdwActionRow *row, guint index)
{
  const LvTemplate *template = self->templates->pdata[index];
  g_autofree char *folder = lv_library_dup_setting (self->library, LV_SETTING_CLUB_FOLDER);

  if (folder == NULL || template->shared_by != NULL)
    return;

  GtkActionable *share = GTK_ACTIONABLE (
      lv_row_add_button (row, NULL, "system-users-symbolic", _ ("Share with the Club")));

  gtk_actionable_set_action_target (share, "u", index);
  gtk_actionable_set_action_name (share, "templates.share");
}

static void
fill (LvTemplatesWindow *self)
{
  g_autoptr (GError) error = NULL;

  lv_widget_remove_children (GTK_WIDGET (self->list));
  g_clear_pointer (&self->templates, g_ptr_array_unref);
  self->templates =
      lv_library_list_templates (self->library, lv_document_get_roster (self->document), &error);
  if (self->templates == NULL)
    {
      lv_dialog_tell_error (GTK_WIDGET (self), _ ("The Templates Cannot Be Read"), NULL, error);
      return;
    }

  for (guint i = 0; i < self->templates->len; i++)
    {
      const LvTemplate *template = self->templates->pdata[i];
      g_autofree char *description = describe (self, template);
      g_autofree char *remove_name =
          g_strdup_printf (_ ("Remove the template %s"), lv_label_get_list_name (template->roster));
      AdwActionRow *row = lv_row_new (lv_label_get_list_name (template->roster), description);

      offer_to_share (self, row, i);

      GtkActionable *remove =
          GTK_ACTIONABLE (lv_row_add_button (row, NULL, "user-trash-symbolic", remove_name));

      gtk_actionable_set_action_name (remove, "templates.remove");
      gtk_actionable_set_action_target (remove, "s", template->id);
      adw_action_row_add_prefix (row, gtk_image_new_from_icon_name ("list-add-symbolic"));
      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
      gtk_list_box_append (self->list, GTK_WIDGET (row));
    }
  gtk_stack_set_visible_child_name (self->pages, self->templates->len > 0 ? "list" : "empty");
}

static void
row_activated_cb (LvTemplatesWindow *self, GtkListBoxRow *row)
{
  const LvTemplate *template = self->templates->pdata[gtk_list_box_row_get_index (row)];

  if (lv_document_edit (self->document,
                        lv_template_insert (template, lv_document_get_roster (self->document))))
    gtk_window_close (GTK_WINDOW (self));
  else
    lv_dialog_tell (GTK_WIDGET (self), _ ("The List Is Full"),
                    _ ("It would have more Divisions or units than a list may hold."));
}

static void
share_template (GtkWidget *widget, const char *action, GVariant *index)
{
  LvTemplatesWindow *self = LV_TEMPLATES_WINDOW (widget);
  g_autoptr (GError) error = NULL;

  lv_library_share_template (self->library, self->templates->pdata[g_variant_get_uint32 (index)],
                             &error);
  lv_widget_release_focus (GTK_WIDGET (self->list));
  if (lv_library_check_error (widget, error))
    fill (self);
}

static void
removal_confirmed_cb (GtkWidget *widget, gpointer id)
{
  LvTemplatesWindow *self = LV_TEMPLATES_WINDOW (widget);
  g_autoptr (GError) error = NULL;

  lv_library_remove_template (self->library, id, &error);
  if (lv_library_check_error (widget, error))
    fill (self);
}

static void
remove_template (GtkWidget *widget, const char *action, GVariant *id)
{
  lv_dialog_confirm (widget, _ ("Remove the Template?"),
                     g_str_has_prefix (g_variant_get_string (id, NULL), LV_TEMPLATE_PREFIX)
                         ? _ ("It goes for the whole club. Lists that use the Division keep it.")
                         : _ ("Lists that use the Division keep it."),
                     _ ("_Remove"), ADW_RESPONSE_DESTRUCTIVE, removal_confirmed_cb,
                     g_variant_dup_string (id, NULL), g_free);
}

static void
lv_templates_window_finalize (GObject *object)
{
  LvTemplatesWindow *self = LV_TEMPLATES_WINDOW (object);

  g_object_unref (self->library);
  g_object_unref (self->document);
  g_clear_pointer (&self->templates, g_ptr_array_unref);

  G_OBJECT_CLASS (lv_templates_window_parent_class)->finalize (object);
}

static void
lv_templates_window_class_init (LvTemplatesWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_templates_window_finalize;

  gtk_widget_class_install_action (widget_class, "templates.share", "u", share_template);
  gtk_widget_class_install_action (widget_class, "templates.remove", "s", remove_template);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/library/lv-templates-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LvTemplatesWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, LvTemplatesWindow, list);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
lv_templates_window_init (LvTemplatesWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
lv_templates_window_present (LvSession *session, LvLibrary *library)
{
  LvTemplatesWindow *self = lv_library_window_new (LV_TYPE_TEMPLATES_WINDOW, session);

  self->library = g_object_ref (library);
  self->document = g_object_ref (lv_session_get_document (session));
  fill (self);
  gtk_window_present (GTK_WINDOW (self));
}

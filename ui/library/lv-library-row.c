#include "ui/library/lv-library-row.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "core/library/lv-library-labels.h"
#include "ui/common/lv-widgets.h"

struct _LvLibraryRow
{
  GtkListBoxRow parent_instance;

  LvItem *item;
  LvLibrary *library; /* weak */

  /* Owned by the template. */
  GtkLabel *name;
  GtkImage *icon;
  GtkLabel *verdict;
  GtkLabel *labels;
  GtkWidget *shared;
  GtkMenuButton *menu;
};

G_DEFINE_FINAL_TYPE (LvLibraryRow, lv_library_row, GTK_TYPE_LIST_BOX_ROW)

static void
append_item (GMenu *menu, const char *label, const char *action, const LvItem *item)
{
  g_autoptr (GMenuItem) entry = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (entry, action, "s", item->id);
  g_menu_append_item (menu, entry);
}

static void
append_events (GMenu *menu, LvLibrary *library, const LvItem *list)
{
  g_auto (GStrv) ids =
      library != NULL ? lv_library_find (library, &(LvQuery){ LV_ITEM_EVENT }, NULL) : NULL;
  g_autoptr (GMenu) events = g_menu_new ();

  for (guint i = 0; ids != NULL && ids[i] != NULL; i++)
    {
      g_autoptr (LvItem) event = lv_library_dup_item (library, ids[i], NULL);

      if (event != NULL && event->name != NULL)
        lv_menu_append (events, event->name, "library.put-on-desk",
                        g_variant_new_printf ("%s %s", event->id, list->id));
    }

  if (g_menu_model_get_n_items (G_MENU_MODEL (events)) > 0)
    g_menu_append_section (menu, _ ("Put on the Desk Of"), G_MENU_MODEL (events));
}

/* A menu is costly, so a row makes one only when it is asked for. */
static void
create_menu (GtkMenuButton *button, gpointer data)
{
  const LvItem *item = LV_LIBRARY_ROW (data)->item;
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) last = g_menu_new ();

  if (item->in_conflict)
    append_item (menu, _ ("Resolve the _Conflict…"), "library.resolve", item);
  append_item (menu, _ ("_History…"), "library.history", item);
  if (item->in_bin)
    append_item (last, _ ("_Restore"), "library.restore", item);
  else
    {
      append_item (menu, _ ("_Duplicate"), "library.duplicate", item);
      append_item (menu, _ ("Owner and _Tags…"), "library.label", item);
      append_item (menu, item->shared ? _ ("Stop _Sharing") : _ ("_Share with the Club"),
                   item->shared ? "library.unshare" : "library.share", item);
      append_events (menu, LV_LIBRARY_ROW (data)->library, item);
      append_item (last, _ ("Move to the _Bin"), "library.delete", item);
    }
  g_menu_append_section (menu, NULL, G_MENU_MODEL (last));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
show_verdict (LvLibraryRow *self, const LvReport *report)
{
  g_autofree char *points = report != NULL ? lv_label_dup_points (report) : NULL;
  g_autofree char *words = g_strjoin (" · ", lv_item_get_state (self->item, report), points, NULL);
  const char *icon_name = "dialog-question-symbolic";
  const char *css_class = "dim-label";

  if (self->item->in_conflict)
    {
      icon_name = "view-dual-symbolic";
      css_class = "warning";
    }
  else if (report != NULL)
    {
      icon_name = lv_report_get_icon_name (report);
      css_class = lv_report_get_css_class (report);
    }

  gtk_label_set_text (self->verdict, words);
  gtk_image_set_from_icon_name (self->icon, icon_name);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon), (const char *[]){ css_class, NULL });
}

void
lv_library_row_set_item (LvLibraryRow *self, LvItem *item, LvLibrary *library, LvPackStore *packs)
{
  const char *name = lv_label_get_list_name (item->current->roster);
  g_autoptr (LvReport) report = lv_item_check (item, packs, NULL);
  g_autofree char *summary = lv_item_dup_summary (item, report);
  g_autofree char *labels = lv_item_dup_labels (item);
  g_autofree char *details =
      g_strjoin (" · ", report != NULL ? lv_label_get_army (report) : item->current->roster->army,
                 labels, NULL);
  g_autofree char *tip = g_strjoin ("\n", name, summary, labels, NULL);
  g_autofree char *menu_name = g_strdup_printf (_ ("Actions for %s"), name);

  g_clear_pointer (&self->item, lv_item_free);
  self->item = item;
  g_set_weak_pointer (&self->library, library);

  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->labels, details);
  gtk_widget_set_visible (self->shared, item->shared);
  show_verdict (self, report);
  lv_widget_set_name_and_tip (GTK_WIDGET (self), tip);
  lv_widget_set_name_and_tip (GTK_WIDGET (self->menu), menu_name);
}

const LvItem *
lv_library_row_get_item (LvLibraryRow *self)
{
  return self->item;
}

static void
right_click_cb (LvLibraryRow *self)
{
  gtk_menu_button_popup (self->menu);
}

static void
lv_library_row_finalize (GObject *object)
{
  g_clear_pointer (&LV_LIBRARY_ROW (object)->item, lv_item_free);
  g_clear_weak_pointer (&LV_LIBRARY_ROW (object)->library);

  G_OBJECT_CLASS (lv_library_row_parent_class)->finalize (object);
}

static void
lv_library_row_class_init (LvLibraryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_library_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/library/lv-library-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LvLibraryRow, name);
  gtk_widget_class_bind_template_child (widget_class, LvLibraryRow, icon);
  gtk_widget_class_bind_template_child (widget_class, LvLibraryRow, verdict);
  gtk_widget_class_bind_template_child (widget_class, LvLibraryRow, labels);
  gtk_widget_class_bind_template_child (widget_class, LvLibraryRow, shared);
  gtk_widget_class_bind_template_child (widget_class, LvLibraryRow, menu);
  gtk_widget_class_bind_template_callback (widget_class, right_click_cb);
}

static void
lv_library_row_init (LvLibraryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu, create_menu, self, NULL);
}

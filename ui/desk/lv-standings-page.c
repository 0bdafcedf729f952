#include "ui/desk/lv-standings-page.h"

#include "ui/desk/lv-handout-grid.h"
#include "ui/desk/lv-projector.h"

struct _LvStandingsPage
{
  LvDeskPage parent_instance;

  /* Template children */
  GtkLabel *title;
  AdwBin *table;
  GtkLabel *scoring;
};

G_DEFINE_FINAL_TYPE (LvStandingsPage, lv_standings_page, LV_TYPE_DESK_PAGE)

static void
show (LvDeskPage *page, LvDesk *desk)
{
  LvStandingsPage *self = LV_STANDINGS_PAGE (page);
  g_autofree char *title = lv_papers_dup_progress (lv_desk_get_tournament (desk));
  g_autofree char *scoring = lv_scoring_dup_text (lv_desk_get_event (desk)->scoring);
  g_autoptr (LvHandout) handout = lv_handout_new (title, NULL, 1);

  lv_papers_add_standings (handout, desk);
  gtk_label_set_text (self->title, title);
  adw_bin_set_child (self->table, lv_handout_grid_new (&g_array_index (handout->blocks, LvBlock, 0),
                                                       1, G_MAXUINT));
  gtk_label_set_text (self->scoring, scoring);
}

static void
project (LvStandingsPage *self)
{
  lv_projector_present (GTK_WIDGET (self), lv_desk_page_get_desk (self), LV_PAPERS_STANDINGS);
}

static void
lv_standings_page_class_init (LvStandingsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LV_DESK_PAGE_CLASS (klass)->show = show;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/desk/lv-standings-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LvStandingsPage, title);
  gtk_widget_class_bind_template_child (widget_class, LvStandingsPage, table);
  gtk_widget_class_bind_template_child (widget_class, LvStandingsPage, scoring);
  gtk_widget_class_bind_template_callback (widget_class, project);
}

static void
lv_standings_page_init (LvStandingsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

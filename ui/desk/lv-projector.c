#include "ui/desk/lv-projector.h"

#include "core/engine/base/lv-i18n.h"
#include "core/event/desk/lv-desk-rounds.h"
#include "ui/common/lv-widgets.h"
#include "ui/desk/lv-handout-grid.h"

/* The most rows in a table that is not split; more columns hold more rows each. */
#define ROWS_IN_ONE_COLUMN 18

struct _LvProjector
{
  GtkWindow parent_instance;

  LvDesk *desk;
  LvPapersKind kind;
  GtkWidget *board;
};

G_DEFINE_FINAL_TYPE (LvProjector, lv_projector, GTK_TYPE_WINDOW)

/* A layout that asks for no room, and scales its one child to the room that there is. */

static void
measure_nothing (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 0;
}

static void
scale_to_fit (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);
  GtkRequisition size;
  float scale;

  gtk_widget_get_preferred_size (child, NULL, &size);
  scale = MIN ((float) width / (float) MAX (size.width, 1),
               (float) height / (float) MAX (size.height, 1));
  scale = MAX (scale, 0.01f);
  gtk_widget_allocate (child, MAX (size.width, (int) ((float) width / scale)), size.height, -1,
                       gsk_transform_scale (NULL, scale, scale));
}

static void
show (LvProjector *self)
{
  const LvTournament *tournament = lv_desk_get_tournament (self->desk);
  gboolean of_draw = self->kind == LV_PAPERS_DRAW && tournament->rounds->len > 0;
  g_autofree char *when = of_draw ? g_strdup_printf (_ ("Round %u"), tournament->rounds->len)
                                  : lv_papers_dup_progress (tournament);
  g_autofree char *title =
      g_strjoin (" · ", lv_desk_get_event (self->desk)->terms->event_name, when, NULL);
  g_autoptr (LvHandout) handout = lv_handout_new (title, NULL, 1);
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", title, "ellipsize",
                                     PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 50, NULL);
  GtkWidget *columns = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 24);
  const LvBlock *table;
  guint n_columns = 1, n_rows;

  if (of_draw)
    lv_papers_add_draw (handout, self->desk, tournament->rounds->len);
  else
    lv_papers_add_standings (handout, self->desk);
  table = &g_array_index (handout->blocks, LvBlock, 0);
  while (table->rows->len - 1 > n_columns * n_columns * ROWS_IN_ONE_COLUMN)
    n_columns++;
  n_rows = (table->rows->len - 2 + n_columns) / n_columns;
  for (guint first = 1; first < table->rows->len; first += n_rows)
    gtk_box_append (GTK_BOX (columns), lv_handout_grid_new (table, first, n_rows));

  gtk_widget_add_css_class (heading, "title-2");
  lv_widget_remove_children (self->board);
  gtk_box_append (GTK_BOX (self->board), heading);
  gtk_box_append (GTK_BOX (self->board), columns);
}

void
lv_projector_present (GtkWidget *parent, LvDesk *desk, LvPapersKind kind)
{
  LvProjector *self =
      g_object_new (LV_TYPE_PROJECTOR, "title", _ ("Projector (F11 for Full Screen)"),
                    "default-width", 1024, "default-height", 640, NULL);

  self->desk = g_object_ref (desk);
  self->kind = kind;

  /* It is not transient, since it belongs on another screen and must not cover the desk. */
  g_signal_connect_object (gtk_widget_get_root (parent), "unrealize",
                           G_CALLBACK (gtk_window_destroy), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (desk, "changed", G_CALLBACK (show), self, G_CONNECT_SWAPPED);
  show (self);
  gtk_window_present (GTK_WINDOW (self));
}

static gboolean
toggle_full_screen (GtkWidget *self, GVariant *arguments, gpointer data)
{
  g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (GTK_WINDOW (self)), NULL);
  return TRUE;
}

static void
lv_projector_dispose (GObject *object)
{
  g_clear_object (&LV_PROJECTOR (object)->desk);
  G_OBJECT_CLASS (lv_projector_parent_class)->dispose (object);
}

static void
lv_projector_class_init (LvProjectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lv_projector_dispose;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F11, 0, toggle_full_screen, NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
lv_projector_init (LvProjector *self)
{
  GtkWidget *frame = adw_bin_new ();

  self->board = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  gtk_widget_add_css_class (self->board, "desk-page");
  gtk_widget_set_layout_manager (frame,
                                 gtk_custom_layout_new (NULL, measure_nothing, scale_to_fit));
  adw_bin_set_child (ADW_BIN (frame), self->board);
  gtk_window_set_child (GTK_WINDOW (self), frame);
}

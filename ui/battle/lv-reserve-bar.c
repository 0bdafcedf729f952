#include "ui/battle/lv-reserve-bar.h"

#include "core/engine/base/lv-i18n.h"
#include "ui/common/lv-widgets.h"

struct _LvReserveBar
{
  GtkWidget parent_instance;

  GtkWidget *army;
  GtkWidget *held;
  GtkWidget *bounds;
  GtkWidget *caption;

  int total_units;
  int held_units;
  int min_units;
  int max_units;
};

G_DEFINE_FINAL_TYPE (LvReserveBar, lv_reserve_bar, GTK_TYPE_WIDGET)

static int
get_least_size (GtkWidget *widget, GtkOrientation orientation)
{
  int size;

  gtk_widget_measure (widget, orientation, -1, &size, NULL, NULL, NULL);
  return size;
}

static void
lv_reserve_bar_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  LvReserveBar *self = LV_RESERVE_BAR (widget);

  *minimum = get_least_size (self->caption, orientation);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum +=
        get_least_size (self->army, orientation) + get_least_size (self->bounds, orientation);
  *natural = *minimum;
}

/* Centres @child on the stretch from @from to @to units, but keeps it inside the bar. Returns the
 * height below it. */
static int
place (LvReserveBar *self, GtkWidget *child, int from, int to, int top, int height)
{
  int full_width = gtk_widget_get_width (GTK_WIDGET (self));
  int left = full_width * from / MAX (self->total_units, 1);
  int right = self->total_units > 0 || child != self->army
                  ? full_width * to / MAX (self->total_units, 1)
                  : full_width;
  int least_width = get_least_size (child, GTK_ORIENTATION_HORIZONTAL);
  int least_height = get_least_size (child, GTK_ORIENTATION_VERTICAL);
  GtkAllocation area = { 0, top, MAX (right - left, least_width), MAX (height, least_height) };

  area.x = CLAMP ((left + right - area.width) / 2, 0, MAX (full_width - area.width, 0));
  if (gtk_widget_get_direction (child) == GTK_TEXT_DIR_RTL)
    area.x = full_width - area.x - area.width;
  gtk_widget_size_allocate (child, &area, -1);
  return top + area.height;
}

static void
lv_reserve_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LvReserveBar *self = LV_RESERVE_BAR (widget);
  int top = place (self, self->army, 0, self->total_units, 0, 0);

  place (self, self->held, 0, self->held_units, 0, top);
  top = place (self, self->bounds, self->min_units, self->max_units, top, 0);
  place (self, self->caption, self->min_units, self->max_units, top, 0);
}

static void
lv_reserve_bar_dispose (GObject *object)
{
  LvReserveBar *self = LV_RESERVE_BAR (object);

  g_clear_pointer (&self->army, gtk_widget_unparent);
  g_clear_pointer (&self->held, gtk_widget_unparent);
  g_clear_pointer (&self->bounds, gtk_widget_unparent);
  g_clear_pointer (&self->caption, gtk_widget_unparent);
  G_OBJECT_CLASS (lv_reserve_bar_parent_class)->dispose (object);
}

static void
lv_reserve_bar_class_init (LvReserveBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lv_reserve_bar_dispose;
  widget_class->measure = lv_reserve_bar_measure;
  widget_class->size_allocate = lv_reserve_bar_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "reservebar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_METER);
}

static GtkWidget *
add_part (LvReserveBar *self, GtkWidget *part, const char *css_class)
{
  gtk_widget_add_css_class (part, css_class);
  gtk_widget_set_parent (part, GTK_WIDGET (self));
  return part;
}

static void
lv_reserve_bar_init (LvReserveBar *self)
{
  self->army = add_part (self, adw_bin_new (), "army");
  self->held = add_part (self, adw_bin_new (), "held");
  self->bounds = add_part (self, adw_bin_new (), "bounds");
  self->caption = add_part (self, gtk_label_new (NULL), "caption");
  lv_widget_set_accessible_name (GTK_WIDGET (self), _ ("Units in reserve"));
}

void
lv_reserve_bar_show (LvReserveBar *self, const LvReport *report, const LvBattleReport *battle)
{
  /* Translators: the least and most units that may be in reserve. */
  g_autofree char *caption =
      g_strdup_printf (_ ("Legal: %d to %d"), battle->min_units, battle->max_units);

  self->total_units = report->reserve_units;
  self->held_units = battle->plan != NULL ? battle->plan_units : 0;
  self->min_units = battle->min_units;
  self->max_units = battle->max_units;

  gtk_label_set_text (GTK_LABEL (self->caption), caption);
  lv_widget_set_css_class (GTK_WIDGET (self), "out-of-bounds", !battle->plan_is_legal);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) self->total_units,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double) self->held_units, -1);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

#include "ui/desk/lv-date-row.h"

struct _LvDateRow
{
  AdwEntryRow parent_instance;

  /* Template children */
  GtkMenuButton *button;
  GtkCalendar *calendar;
};

G_DEFINE_FINAL_TYPE (LvDateRow, lv_date_row, ADW_TYPE_ENTRY_ROW)

static void
show_day (LvDateRow *self)
{
  g_autoptr (GDateTime) typed =
      lv_date_parse (gtk_editable_get_text (GTK_EDITABLE (self)), NULL, NULL);

  if (typed != NULL)
    g_object_set (self->calendar, "day", 1, "year", g_date_time_get_year (typed), "month",
                  g_date_time_get_month (typed) - 1, "day", g_date_time_get_day_of_month (typed),
                  NULL);
}

/* A time that was typed stays. */
static void
use_day (LvDateRow *self)
{
  gboolean has_time = FALSE;
  g_autoptr (GDateTime) typed =
      lv_date_parse (gtk_editable_get_text (GTK_EDITABLE (self)), &has_time, NULL);
  g_autoptr (GDateTime) chosen = gtk_calendar_get_date (self->calendar);
  g_autofree char *day = lv_date_dup_text (chosen, FALSE);
  g_autofree char *time = typed != NULL && has_time ? g_date_time_format (typed, " %H:%M") : NULL;
  g_autofree char *text = g_strconcat (day, time, NULL);

  gtk_editable_set_text (GTK_EDITABLE (self), text);
  gtk_menu_button_popdown (self->button);
}

static void
lv_date_row_class_init (LvDateRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/desk/lv-date-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LvDateRow, button);
  gtk_widget_class_bind_template_child (widget_class, LvDateRow, calendar);
  gtk_widget_class_bind_template_callback (widget_class, show_day);
  gtk_widget_class_bind_template_callback (widget_class, use_day);
}

static void
lv_date_row_init (LvDateRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

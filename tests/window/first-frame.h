#pragma once

#include <adwaita.h>

static void
exit_now (void)
{
  _Exit (0);
}

static void
await_paint (GtkWidget *window)
{
  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", exit_now, NULL);
}

static void
watch_window (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect (window, "map", G_CALLBACK (await_paint), NULL);
}

/* Runs @application, and ends the process as soon as it has drawn a window. */
static int
run_to_first_frame (gpointer application, int argc, char **argv)
{
  g_signal_connect (application, "window-added", G_CALLBACK (watch_window), NULL);
  return g_application_run (application, argc, argv);
}

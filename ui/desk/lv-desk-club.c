#include "ui/desk/lv-desk-club.h"

#include "core/event/lv-event-xml.h"
#include "core/io/lv-file.h"

static gboolean
is_current (LvDesk *desk, GBytes *file)
{
  g_autoptr (LvEvent) event = lv_event_xml_read (file, NULL);
  g_autoptr (GBytes) theirs = event != NULL ? lv_event_xml_write (event) : NULL;
  g_autoptr (GBytes) ours = lv_event_xml_write (lv_desk_get_event (desk));

  return theirs == NULL || g_bytes_equal (ours, theirs);
}

/* If it fails, the next amendment at this desk says why. */
static void
on_synced (LvDesk *desk)
{
  g_autoptr (GBytes) file = lv_file_read (lv_desk_get_path (desk), LV_MAX_EVENT_BYTES, NULL);

  if (file != NULL && !is_current (desk, file))
    lv_desk_reload (desk, NULL);
}

void
lv_desk_follow_club (LvDesk *desk, LvContext *context)
{
  g_signal_connect_object (context, "synced", G_CALLBACK (on_synced), desk, G_CONNECT_SWAPPED);
}

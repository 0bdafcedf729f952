#include "core/event/desk/lv-drafts.h"

#include "core/engine/base/lv-i18n.h"

static void
append_escaped (GString *uri, const char *before, const char *text)
{
  g_string_append_uri_escaped (g_string_append (uri, before), text, "@", FALSE);
}

static char *
dup_uri (const GPtrArray *addresses, const char *subject, const char *text)
{
  GString *uri = g_string_new ("mailto:");
  g_autoptr (GString) body = g_string_new (text);

  /* RFC 6068 asks for these line ends. */
  g_string_replace (body, "\n", "\r\n", 0);
  if (addresses->len == 1)
    append_escaped (uri, "", addresses->pdata[0]);
  append_escaped (uri, "?subject=", subject);
  for (guint i = 0; addresses->len > 1 && i < addresses->len; i++)
    append_escaped (uri, i == 0 ? "&bcc=" : ",", addresses->pdata[i]);
  append_escaped (uri, "&body=", body->str);
  return g_string_free (uri, FALSE);
}

static char *
dup_subject (LvDesk *desk)
{
  return g_strdup_printf (_ ("Your list for %s"), lv_desk_get_event (desk)->terms->event_name);
}

char *
lv_draft_dup_reply (LvDesk *desk, LvSubmission *submission, const char *text, gsize max_length)
{
  const GPtrArray *entrants = lv_desk_get_entrants (desk);
  g_autoptr (GPtrArray) addresses = g_ptr_array_new ();
  g_autofree char *subject = dup_subject (desk);

  if (submission->address != NULL)
    g_ptr_array_add (addresses, submission->address);
  for (guint i = 0; addresses->len == 0 && i < entrants->len; i++)
    {
      const LvEntrant *entrant = entrants->pdata[i];

      if (entrant->player != NULL && entrant->player->mail != NULL
          && g_ptr_array_find (entrant->submissions, submission, NULL))
        g_ptr_array_add (addresses, (gpointer) entrant->player->mail);
    }

  g_autofree char *whole = dup_uri (addresses, subject, text);

  return strlen (whole) <= max_length
             ? g_steal_pointer (&whole)
             : dup_uri (addresses, subject,
                        _ ("(The reply has been copied. Paste it in place of this line.)"));
}

static GStrv
dup_batches (const GPtrArray *addresses, const char *subject, const char *text, gsize max_length)
{
  GPtrArray *uris = g_ptr_array_new ();
  g_autoptr (GPtrArray) batch = g_ptr_array_new ();

  for (guint i = 0; i < addresses->len; i++)
    {
      g_ptr_array_add (batch, addresses->pdata[i]);

      g_autofree char *longer = dup_uri (batch, subject, text);

      if (batch->len > 1 && strlen (longer) > max_length)
        g_ptr_array_remove_range (batch, 0, batch->len - 1);
      else if (batch->len > 1)
        g_free (g_ptr_array_steal_index (uris, uris->len - 1));
      g_ptr_array_add (uris, dup_uri (batch, subject, text));
    }
  g_ptr_array_add (uris, NULL);
  return (GStrv) g_ptr_array_free (uris, FALSE);
}

GStrv
lv_draft_dup_reminders (LvDesk *desk, gsize max_length)
{
  const GPtrArray *entrants = lv_desk_get_entrants (desk);
  const LvEvent *event = lv_desk_get_event (desk);
  g_autoptr (GPtrArray) addresses = g_ptr_array_new ();
  g_autofree char *subject = dup_subject (desk);
  g_autoptr (GString) text = g_string_new (_ ("Hello,"));

  for (guint i = 0; i < entrants->len; i++)
    {
      const LvEntrant *entrant = entrants->pdata[i];

      if (entrant->n_missing > 0 && entrant->player != NULL && entrant->player->mail != NULL)
        g_ptr_array_add (addresses, (gpointer) entrant->player->mail);
    }
  g_string_append_printf (
      g_string_append (text, "\n\n"),
      _ ("Your list for %s has not arrived yet. Please send it in reply to this mail."),
      event->terms->event_name);
  if (event->deadline != NULL)
    g_string_append_printf (g_string_append (text, "\n\n"), _ ("Deadline for lists: %s"),
                            event->deadline);
  return dup_batches (addresses, subject, text->str, max_length);
}

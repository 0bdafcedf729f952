#include "core/formats/mail/lv-mailbox.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"

#include <string.h>

#define SEPARATOR "From "
#define MAX_NAME_BYTES 76

/* What is left of a file. */
typedef struct
{
  const char *at;
  const char *end;
} Rest;

static Rest
get_all (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  data = size > 0 ? data : "";
  return (Rest){ data, data + size };
}

static gboolean
begins_with (Rest rest, const char *prefix)
{
  gsize length = strlen (prefix);

  return (gsize) (rest.end - rest.at) >= length && memcmp (rest.at, prefix, length) == 0;
}

static Rest
skip_line (Rest rest)
{
  const char *end = memchr (rest.at, '\n', rest.end - rest.at);

  return (Rest){ end != NULL ? end + 1 : rest.end, rest.end };
}

static gboolean
is_blank_line (Rest rest)
{
  return rest.at < rest.end && (*rest.at == '\n' || *rest.at == '\r');
}

/* The length of the name of the header that @rest begins with, or 0. */
static gsize
measure_name (Rest rest)
{
  for (gsize i = 0; rest.at + i < rest.end && i <= MAX_NAME_BYTES; i++)
    if (rest.at[i] == ':')
      return i;
    else if (!g_ascii_isgraph (rest.at[i]))
      break;
  return 0;
}

/* A header goes on in each line that is indented. */
static Rest
skip_header (Rest rest)
{
  do
    rest = skip_line (rest);
  while (begins_with (rest, " ") || begins_with (rest, "\t"));
  return rest;
}

static gboolean
is_named (Rest rest, gsize length, const char *const *names)
{
  for (; *names != NULL; names++)
    if (strlen (*names) == length && g_ascii_strncasecmp (rest.at, *names, length) == 0)
      return TRUE;
  return FALSE;
}

/* Either a header that only a program writes, or none but a letter's, with a sender's address. */
static gboolean
begins_with_headers (Rest rest)
{
  static const char *const technical[] = {
    "MIME-Version", "Message-ID",   "Content-Type",     "Content-Transfer-Encoding",
    "Received",     "Delivered-To", "X-Mozilla-Status", "Return-Path",
    NULL,
  };
  static const char *const usual[] = { "From", "To", "Cc", "Reply-To", "Date", "Subject", NULL };
  gboolean all_usual = TRUE, has_sender = FALSE;
  guint n_headers = 0;

  for (gsize length; (length = measure_name (rest)) > 0; n_headers++)
    {
      Rest next = skip_header (rest);

      if (is_named (rest, length, technical))
        return TRUE;
      all_usual &= is_named (rest, length, usual);
      has_sender |= begins_with (rest, "From:") && memchr (rest.at, '@', next.at - rest.at) != NULL;
      rest = next;
    }
  return all_usual && has_sender && n_headers > 1 && is_blank_line (rest);
}

/* A line of a mail's text may begin in the same way, but no headers follow it. */
static gboolean
is_separator (Rest rest)
{
  return begins_with (rest, SEPARATOR) && begins_with_headers (skip_line (rest));
}

/* Apple Mail puts the mail's length before it, and data of its own after it. */
static Rest
trim (Rest rest)
{
  gsize length = 0;

  if (begins_with (rest, "\xef\xbb\xbf"))
    rest.at += 3;
  while (is_blank_line (rest))
    rest.at++;
  if (rest.at == rest.end || !g_ascii_isdigit (*rest.at))
    return rest;
  for (const char *at = rest.at; at < rest.end && *at != '\n'; at++)
    if (g_ascii_isdigit (*at) && length < G_MAXINT / 10)
      length = length * 10 + g_ascii_digit_value (*at);
    else if (*at != ' ')
      return rest;
  rest = skip_line (rest);
  return (Rest){ rest.at, rest.at + MIN (length, (gsize) (rest.end - rest.at)) };
}

gboolean
lv_mailbox_sniff (GBytes *head)
{
  Rest rest = trim (get_all (head));

  return is_separator (rest) || begins_with_headers (rest);
}

/* In a mailbox, a line of text that begins like a separator has been given a ">". */
static GBytes *
take_mail (Rest *rest)
{
  GByteArray *mail = g_byte_array_new ();

  for (*rest = skip_line (*rest); rest->at < rest->end && !is_separator (*rest);)
    {
      const char *start = rest->at + begins_with (*rest, ">" SEPARATOR);

      *rest = skip_line (*rest);
      g_byte_array_append (mail, (const guint8 *) start, rest->at - start);
    }
  return g_byte_array_free_to_bytes (mail);
}

GPtrArray *
lv_mailbox_split (GBytes *bytes, guint most)
{
  GPtrArray *mails = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  Rest all = get_all (bytes);
  Rest rest = trim (all);

  if (!is_separator (rest))
    g_ptr_array_add (mails, g_bytes_new_from_bytes (bytes, rest.at - all.at, rest.end - rest.at));
  else
    while (rest.at < rest.end && mails->len <= most)
      g_ptr_array_add (mails, take_mail (&rest));
  return mails;
}

/* Whatever looks like a header or a boundary is counted as one, wherever it stands. */
gboolean
lv_mail_check_limits (GBytes *mail, GError **error)
{
  guint n_parts = 0, n_headers = 0;
  gsize longest = 0, total = 0;

  for (Rest rest = get_all (mail), next; rest.at < rest.end; rest = next)
    {
      gboolean is_header = measure_name (rest) > 0;

      next = is_header ? skip_header (rest) : skip_line (rest);
      n_parts += begins_with (rest, "--");
      if (is_header)
        {
          n_headers++;
          longest = MAX (longest, (gsize) (next.at - rest.at));
          total += next.at - rest.at;
        }
    }
  return (n_parts <= LV_MAX_MAIL_PARTS && n_headers <= LV_MAX_MAIL_HEADERS
          && longest <= LV_MAX_MAIL_HEADER_BYTES && total <= LV_MAX_MAIL_HEADERS_BYTES)
         || lv_fail (error, LV_ERROR_TOO_LARGE, 0,
                     _ ("This mail has too many attachments or headers. Save the list from it as a "
                        "file of its own."));
}

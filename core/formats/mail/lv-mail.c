#include "core/formats/mail/lv-mail.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/formats/lv-format.h"
#include "core/formats/mail/lv-mail-text.h"
#include "core/formats/mail/lv-mailbox.h"
#include "core/io/lv-decode.h"

#include <string.h>

/* An attached text that is no list joins the note, while that stays this short. */
#define MAX_NOTE_BYTES 65536

/* A picture in the text that is no larger, as encoded, is taken for part of a signature. */
#define MAX_LOGO_BYTES 12000

/* A mail taken apart. */
typedef struct
{
  LvUnpacking attachments;
  GString *text;
  GError *error;      /* why some of the text is missing */
  GMimePart *picture; /* the largest that is shown in the text */
} Mail;

typedef enum
{
  CONTENT_LIST,
  CONTENT_UNREADABLE,
  CONTENT_PICTURE,
  CONTENT_OTHER_TEXT,
  N_CONTENTS,
} Content;

static void
mail_clear (Mail *self)
{
  g_ptr_array_unref (self->attachments.members);
  g_string_free (self->text, TRUE);
  g_clear_error (&self->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Mail, mail_clear)

static gboolean
is_type (GMimeObject *piece, const char *type, const char *subtype)
{
  return g_mime_content_type_is_type (g_mime_object_get_content_type (piece), type, subtype);
}

static gboolean
is_text (GMimeObject *piece)
{
  return is_type (piece, "text", "plain") || is_type (piece, "text", "html");
}

/* Signatures, visiting cards, invitations and the Mac's attributes of a file. */
static gboolean
is_never_a_list (GMimeObject *piece)
{
  static const char *const subtypes[] = {
    "pgp-signature",     "pgp-keys", "pkcs7-signature",
    "x-pkcs7-signature", "vcard",    "x-vcard",
    "directory",         "calendar", "ics",
    "applefile",         "css",
  };

  for (guint i = 0; i < G_N_ELEMENTS (subtypes); i++)
    if (is_type (piece, "*", subtypes[i]))
      return TRUE;
  return FALSE;
}

/* Takes @stream, which is in memory. */
static GBytes *
stream_free_to_bytes (GMimeStream *stream)
{
  GByteArray *array = g_mime_stream_mem_get_byte_array (GMIME_STREAM_MEM (stream));

  g_mime_stream_mem_set_owner (GMIME_STREAM_MEM (stream), FALSE);
  g_object_unref (stream);
  return g_byte_array_free_to_bytes (array);
}

static GBytes *
dup_contents (GMimePart *part)
{
  GMimeDataWrapper *content = g_mime_part_get_content (part);
  GMimeStream *stream = g_mime_stream_mem_new ();

  if (content != NULL)
    g_mime_data_wrapper_write_to_stream (content, stream);
  return stream_free_to_bytes (stream);
}

static gint64
get_size (GMimePart *part)
{
  GMimeDataWrapper *content = part != NULL ? g_mime_part_get_content (part) : NULL;

  return content != NULL ? g_mime_stream_length (g_mime_data_wrapper_get_stream (content)) : 0;
}

/* GMime passes on what a header has, which need not be UTF-8. NULL for a blank. */
static char *
dup_clean (const char *header)
{
  char *clean = header != NULL ? lv_text_clean_line (header) : NULL;

  if (lv_text_is_blank (clean))
    g_clear_pointer (&clean, g_free);
  return clean != NULL ? g_strstrip (clean) : NULL;
}

static void
attach (Mail *self, const char *file_name, GBytes *contents, GError *error)
{
  g_autofree char *name = dup_clean (file_name);

  if (name == NULL)
    name = g_strdup_printf ("%u", self->attachments.members->len + 1);
  lv_unpacking_add (&self->attachments,
                    &(LvMember){ g_strdelimit (name, "/\\", '_'), contents, error });
}

/* Only the mail says which charset an attached text is in, so it is converted here. */
static void
attach_part (Mail *self, GMimePart *part)
{
  const char *charset = g_mime_object_get_content_type_parameter (GMIME_OBJECT (part), "charset");
  g_autoptr (GBytes) contents = dup_contents (part);
  char *text = NULL;

  if (charset != NULL && lv_format_is_plain_text (lv_format_recognise (contents))
      && lv_format_check_size (contents, NULL)
      && (text = lv_decode_text_from (contents, charset, NULL)) != NULL)
    {
      g_bytes_unref (contents);
      contents = g_bytes_new_take (text, strlen (text));
    }
  attach (self, g_mime_part_get_filename (part), contents, NULL);
}

static void
attach_mail (Mail *self, GMimeMessagePart *part)
{
  GMimeMessage *message = g_mime_message_part_get_message (part);
  GMimeStream *stream = g_mime_stream_mem_new ();
  g_autoptr (GBytes) contents = NULL;

  if (message != NULL)
    g_mime_object_write_to_stream (GMIME_OBJECT (message), NULL, stream);
  contents = stream_free_to_bytes (stream);
  attach (self, g_mime_object_get_content_disposition_parameter (GMIME_OBJECT (part), "filename"),
          contents, NULL);
}

static void
add_text (Mail *self, GMimePart *part)
{
  g_autoptr (GBytes) contents = dup_contents (part);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = lv_mail_text_extract (GMIME_OBJECT (part), contents, &error);

  if (self->text->len > 0 && self->text->str[self->text->len - 1] != '\n')
    g_string_append_c (self->text, '\n');
  if (text != NULL)
    g_string_append (self->text, text);
  else if (self->error == NULL && !g_error_matches (error, LV_ERROR, LV_ERROR_EMPTY))
    self->error = g_steal_pointer (&error);
}

static void read_piece (Mail *self, GMimeObject *piece);

/* The last is the richest: only HTML has tables, and shows what is struck out. */
static void
read_alternatives (Mail *self, GMimeMultipart *multipart)
{
  gsize length = self->text->len;

  for (int i = g_mime_multipart_get_count (multipart) - 1; i >= 0; i--)
    {
      GMimeObject *piece = g_mime_multipart_get_part (multipart, i);
      gboolean is_version = is_text (piece) || GMIME_IS_MULTIPART (piece);

      if (is_version ? self->text->len == length : !is_type (piece, "text", "*"))
        read_piece (self, piece);
    }
}

static void
read_part (Mail *self, GMimePart *part)
{
  GMimeObject *piece = GMIME_OBJECT (part);

  if (is_text (piece) && !g_mime_part_is_attachment (part) && !g_mime_part_get_filename (part))
    add_text (self, part);
  else if (is_type (piece, "image", "*") && g_mime_object_get_content_id (piece) != NULL
           && !g_mime_part_is_attachment (part))
    self->picture = get_size (part) > get_size (self->picture) ? part : self->picture;
  else if (!is_never_a_list (piece))
    attach_part (self, part);
}

static void
read_piece (Mail *self, GMimeObject *piece)
{
  if (self->error != NULL || piece == NULL)
    return;
  if (GMIME_IS_MULTIPART_ENCRYPTED (piece) || GMIME_IS_APPLICATION_PKCS7_MIME (piece))
    lv_fail (&self->error, LV_ERROR_WRONG_KIND, 0,
             _ ("This mail is encrypted. Open it in your mail program, and save or copy the list "
                "from there."));
  else if (GMIME_IS_MULTIPART (piece) && is_type (piece, "multipart", "alternative"))
    read_alternatives (self, GMIME_MULTIPART (piece));
  else if (GMIME_IS_MULTIPART (piece))
    for (int i = 0; i < g_mime_multipart_get_count (GMIME_MULTIPART (piece)); i++)
      read_piece (self, g_mime_multipart_get_part (GMIME_MULTIPART (piece), i));
  else if (GMIME_IS_MESSAGE_PART (piece))
    attach_mail (self, GMIME_MESSAGE_PART (piece));
  else if (GMIME_IS_PART (piece))
    read_part (self, GMIME_PART (piece));
}

/* Sets @text for CONTENT_OTHER_TEXT. */
static Content
classify (const LvMember *member, char **text)
{
  const LvFormat *format = member->contents ? lv_format_recognise (member->contents) : NULL;
  g_auto (LvReading) reading = { 0 };

  if (format == NULL)
    return CONTENT_UNREADABLE;
  if (format->recognise == lv_sample_is_picture)
    return CONTENT_PICTURE;
  if (format->read != NULL && format->read (member->contents, &reading, NULL))
    return CONTENT_LIST;
  if ((*text = lv_format_extract (format, member->contents, NULL)) == NULL)
    return CONTENT_UNREADABLE;
  return lv_text_holds_list (*text) ? CONTENT_LIST : CONTENT_OTHER_TEXT;
}

/* Beside an attached list, one that is only quoted is its forerunner. */
static gboolean
text_is_list (const Mail *self, gboolean list_is_attached)
{
  g_autofree char *own = list_is_attached ? lv_mail_text_dup_unquoted (self->text->str) : NULL;
  const char *text = own != NULL ? own : self->text->str;
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autofree char *unused = NULL;

  return !lv_text_is_blank (text)
         && classify (&(LvMember){ .contents = bytes }, &unused) == CONTENT_LIST;
}

static void
add_to_note (GString *note, const char *text)
{
  if (!lv_text_is_blank (text))
    g_string_append (g_string_append (note, note->len > 0 ? "\n" : ""), text);
}

static char *
new_ref_string (const char *text)
{
  return text != NULL && *text != '\0' ? g_ref_string_new (text) : NULL;
}

static void
add_own_text (const Mail *self, const LvMember *envelope, LvUnpacking *unpacking)
{
  g_autoptr (GBytes) text = g_bytes_new (self->text->str, self->text->len);
  g_autoptr (GError) empty = NULL;
  LvMember member = *envelope;

  if (self->error == NULL && self->text->len == 0)
    lv_fail (&empty, LV_ERROR_EMPTY, 0, _ ("This mail has no text and no attachment."));
  member.error = self->error != NULL ? self->error : empty;
  member.contents = member.error == NULL ? text : NULL;
  lv_unpacking_add (unpacking, &member);
}

/* Chooses what the mail gives. @envelope's note is the subject. */
static void
add_members (Mail *self, const LvMember *envelope, LvUnpacking *unpacking)
{
  GPtrArray *members = self->attachments.members;
  g_autofree Content *contents = g_new (Content, members->len + 1);
  g_autoptr (GString) other_text = g_string_new (NULL);
  g_autoptr (GString) note = g_string_new (envelope->note);
  g_autoptr (GRefString) shared_note = NULL;
  guint counts[N_CONTENTS] = { 0 };
  LvMember outer = *envelope;
  gboolean is_list, has_list;

  for (guint i = 0; i < members->len; i++)
    {
      const LvMember *member = members->pdata[i];
      g_autofree char *text = NULL;

      contents[i] = classify (member, &text);
      /* What a forwarded mail gave has been chosen already, and is another sender's. */
      if (contents[i] != CONTENT_LIST
          && (member->address != NULL
              || (text != NULL && other_text->len + strlen (text) > MAX_NOTE_BYTES)))
        contents[i] = CONTENT_UNREADABLE;
      if (contents[i] == CONTENT_OTHER_TEXT)
        add_to_note (other_text, text);
      counts[contents[i]]++;
    }

  is_list = text_is_list (self, counts[CONTENT_LIST] > 0);
  has_list = is_list || counts[CONTENT_LIST] > 0;
  if (!has_list && members->len == 0 && get_size (self->picture) > MAX_LOGO_BYTES)
    {
      attach_part (self, self->picture);
      self->picture = NULL;
      add_members (self, envelope, unpacking);
      return;
    }
  if (!is_list && members->len > 0)
    add_to_note (note, self->text->str);
  if (has_list)
    add_to_note (note, other_text->str);
  outer.note = shared_note = new_ref_string (note->str);

  if (is_list || members->len == 0 || self->error != NULL)
    add_own_text (self, &outer, unpacking);
  for (guint i = 0; i < members->len; i++)
    if (!has_list || contents[i] == CONTENT_LIST || contents[i] == CONTENT_UNREADABLE)
      lv_unpacking_take (unpacking, g_steal_pointer (&members->pdata[i]), &outer);
}

static InternetAddress *
get_sender (GMimeMessage *message)
{
  InternetAddressList *from = g_mime_message_get_from (message);

  return from != NULL && internet_address_list_length (from) > 0
             ? internet_address_list_get_address (from, 0)
             : NULL;
}

static char *
new_clean_ref_string (const char *header)
{
  g_autofree char *clean = dup_clean (header);

  return new_ref_string (clean);
}

static void
read_message (GMimeMessage *message, char *name, gboolean is_whole, LvUnpacking *unpacking)
{
  InternetAddress *from = get_sender (message);
  GDateTime *date = g_mime_message_get_date (message);
  g_autoptr (GRefString) sender =
      from != NULL ? new_clean_ref_string (internet_address_get_name (from)) : NULL;
  g_autoptr (GRefString) address =
      from != NULL && INTERNET_ADDRESS_IS_MAILBOX (from) ? new_clean_ref_string (
          internet_address_mailbox_get_addr (INTERNET_ADDRESS_MAILBOX (from)))
                                                         : NULL;
  g_autoptr (GRefString) subject = new_clean_ref_string (g_mime_message_get_subject (message));
  g_auto (Mail) mail = { { lv_members_new (), unpacking->budget, unpacking->depth },
                         g_string_new (NULL) };

  if (is_whole)
    read_piece (&mail, g_mime_message_get_mime_part (message));
  else
    lv_fail (&mail.error, LV_ERROR_MALFORMED, 0,
             _ ("This mail is damaged or cut short. Save it again."));
  add_members (&mail,
               &(LvMember){ .name = name,
                            .sender = sender,
                            .address = address,
                            .note = subject,
                            .time = date != NULL ? MAX (g_date_time_to_unix (date), 0) : 0 },
               unpacking);
}

static void
on_warning (gint64 offset, GMimeParserWarning warning, const char *item, gpointer is_whole)
{
  if (warning == GMIME_WARN_TRUNCATED_MESSAGE || warning == GMIME_WARN_MALFORMED_MULTIPART
      || warning == GMIME_CRIT_MULTIPART_WITHOUT_BOUNDARY || warning == GMIME_CRIT_NESTING_OVERFLOW)
    *(gboolean *) is_whole = FALSE;
}

static GMimeMessage *
parse (GBytes *bytes, gboolean *is_whole)
{
  static const char *charsets[] = { "utf-8", "windows-1252", NULL };
  GMimeStream *stream =
      g_mime_stream_mem_new_with_buffer (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  GMimeParser *parser = g_mime_parser_new_with_stream (stream);
  GMimeParserOptions *options = g_mime_parser_options_new ();
  GMimeMessage *message;

  g_mime_parser_options_set_fallback_charsets (options, charsets);
  g_mime_parser_options_set_warning_callback (options, on_warning, is_whole);
  message = g_mime_parser_construct_message (parser, options);
  g_mime_parser_options_free (options);
  g_object_unref (parser);
  g_object_unref (stream);
  return message;
}

static void
add_mail (GBytes *bytes, char *name, LvUnpacking *unpacking)
{
  g_autoptr (GError) error = NULL;
  gboolean is_whole = TRUE;
  GMimeMessage *message = lv_mail_check_limits (bytes, &error) ? parse (bytes, &is_whole) : NULL;

  if (message != NULL)
    {
      read_message (message, name, is_whole, unpacking);
      g_object_unref (message);
      return;
    }
  if (error == NULL)
    lv_fail (&error, LV_ERROR_MALFORMED, 0,
             _ ("This mail is damaged or cut short. Save it again."));
  lv_unpacking_add (unpacking, &(LvMember){ .name = name, .error = error });
}

gboolean
lv_unpack_mail (GBytes *bytes, LvUnpacking *unpacking, GError **error)
{
  g_autoptr (GPtrArray) mails = lv_mailbox_split (bytes, unpacking->budget->entries);

  if (mails->len > unpacking->budget->entries)
    return lv_fail (error, LV_ERROR_TOO_LARGE, 0,
                    _ ("There are too many mails in here. The most is %u."), LV_MAX_ZIP_ENTRIES);
  unpacking->budget->entries -= mails->len;

  lv_mime_init ();
  for (guint i = 0; i < mails->len; i++)
    {
      g_autofree char *name = mails->len > 1 ? g_strdup_printf ("%u", i + 1) : NULL;

      add_mail (mails->pdata[i], name, unpacking);
    }
  return TRUE;
}

gboolean
lv_sample_is_mail (const LvSample *sample, const char *unused)
{
  return lv_mailbox_sniff (sample->bytes);
}

#include "core/formats/lv-sniff.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"

#include <string.h>

#define HEAD_BYTES 1024
#define MAIL_HEAD_BYTES 65536

typedef enum
{
  PICTURE,
  DOCUMENT,
  SPREADSHEET,
  OFFICE,
  ARCHIVE,
  MAIL
} Foreign;

static gboolean
refuse (Foreign kind, GError **error)
{
  static const char *const causes[] = {
    [PICTURE] = N_ ("This is a picture, which cannot be checked. Ask the player for the Livret "
                    "file, or for the list as text."),
    [DOCUMENT] = N_ ("This is a Word file or another word processor’s. Copy the list from it and "
                     "paste it, or save it as plain text."),
    [SPREADSHEET] = N_ ("This is a spreadsheet in its program’s own format. Save it as CSV."),
    [OFFICE] =
        N_ ("This is a Word, Excel or Outlook file. Save the list from it as plain text or CSV."),
    [ARCHIVE] = N_ ("This is an archive, but not a zip. Unpack it first."),
    [MAIL] = N_ ("This is a saved mail, whose text is encoded. Save its attachment, or copy the "
                 "list from it and paste it."),
  };
  return lv_fail (error, LV_ERROR_WRONG_KIND, 0, "%s", _ (causes[kind]));
}

static gboolean
has_at (GBytes *bytes, gsize offset, const char *magic)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  return size >= offset + strlen (magic) && memcmp (data + offset, magic, strlen (magic)) == 0;
}

static gboolean
head_contains (GBytes *bytes, const char *text)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  return size > 0 && g_strstr_len (data, MIN (size, HEAD_BYTES), text) != NULL;
}

gboolean
lv_sniff_is_markup (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  gsize i = has_at (bytes, 0, "\xef\xbb\xbf") ? 3 : 0;

  while (i < size && g_ascii_isspace (data[i]))
    i++;
  if (i == size || data[i] != '<')
    return FALSE;
  while (i < size && data[i] != '>' && data[i] != '@' && !g_ascii_isspace (data[i]))
    i++;
  return i == size || data[i] != '@';
}

gboolean
lv_sniff_is_battlescribe (GBytes *bytes)
{
  return head_contains (bytes, " battleScribeVersion=\"")
         || head_contains (bytes, " gameSystemId=\"")
         || head_contains (bytes, "xmlns=\"http://www.battlescribe.net/");
}

/* Read as it stands, such a mail's text would have broken lines and garbled names. */
static gboolean
is_encoded_mail (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *head = size > 0 ? g_strndup (data, MIN (size, MAIL_HEAD_BYTES)) : NULL;

  return head != NULL
         && g_regex_match_simple (
             "^Content-(Type: *multipart/|Transfer-Encoding: *(base64|quoted-printable))", head,
             G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

gboolean
lv_sniff_check_file (GBytes *bytes, GError **error)
{
  static const struct
  {
    gsize offset;
    const char *magic;
    Foreign kind;
  } signatures[] = {
    { 0, "\x89PNG", PICTURE },         { 0, "\xff\xd8\xff", PICTURE }, { 0, "GIF87a", PICTURE },
    { 0, "GIF89a", PICTURE },          { 8, "WEBPVP8", PICTURE },      { 4, "ftyphei", PICTURE },
    { 4, "ftypavif", PICTURE },        { 4, "ftypmif1", PICTURE },     { 0, "{\\rtf", DOCUMENT },
    { 0, "\xd0\xcf\x11\xe0", OFFICE }, { 0, "Rar!\x1a", ARCHIVE },     { 0, "7z\xbc\xaf", ARCHIVE },
    { 0, "\x1f\x8b", ARCHIVE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (signatures); i++)
    if (has_at (bytes, signatures[i].offset, signatures[i].magic))
      return refuse (signatures[i].kind, error);
  return !is_encoded_mail (bytes) || refuse (MAIL, error);
}

gboolean
lv_sniff_check_zip_part (const char *name, GBytes *contents, GError **error)
{
  if (g_str_equal (name, "word/document.xml"))
    return refuse (DOCUMENT, error);
  if (g_str_equal (name, "xl/workbook.xml"))
    return refuse (SPREADSHEET, error);
  if (g_str_equal (name, "Index/Document.iwa") || g_str_equal (name, "ppt/presentation.xml"))
    return refuse (DOCUMENT, error);
  if (g_str_equal (name, "mimetype") && contents != NULL
      && head_contains (contents, "opendocument"))
    return refuse (head_contains (contents, "spreadsheet") ? SPREADSHEET : DOCUMENT, error);
  return TRUE;
}

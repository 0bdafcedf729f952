#include "core/formats/lv-format.h"
#include "core/formats/lv-sources.h"
#include "tests/exchange/exchange-test.h"
#include "tests/fuzz/lv-forge.h"

#define LIST "Army: Russia\nLimit: 500\nCossack Division\n2 Cossacks\n"
#define QUOTED_LIST "> Army: Russia\n> Limit: 500\n> Cossack Division\n> 3 Cossacks\n"
#define ANNA "From: Anna <anna@example.org>\nDate: Fri, 05 Mar 2027 10:00:00 +0100\n"
#define ANNA_TIME 1804237200
#define BEN "From: ben@example.org\nSubject: Mine\n"
#define HEAD ANNA "Subject: My list\nMIME-Version: 1.0\n"

#define MULTIPART(kind, pieces)                                                                    \
  "Content-Type: multipart/" kind "; boundary=" kind "\n\n" pieces "--" kind "--\n"
#define MIXED(pieces) HEAD MULTIPART ("mixed", pieces)
#define TEXT(text) "--mixed\n\n" text "\n"
#define ATTACHED(name, contents)                                                                   \
  "--mixed\nContent-Type: application/octet-stream\nContent-Disposition: attachment; "             \
  "filename=" name "\n\n" contents "\n"
#define SHOWN(name, contents)                                                                      \
  "--mixed\nContent-Type: image/gif; name=" name "\nContent-ID: <" name ">\n\nGIF89a" contents "\n"

static GPtrArray *
unpack (const char *mail)
{
  g_autoptr (GBytes) bytes = bytes_of (mail);
  g_autoptr (GError) error = NULL;
  GPtrArray *members = lv_container_unpack (bytes, &error);

  g_assert_no_error (error);
  return members;
}

/* The members' names, with "text" for a mail's own. */
static void
assert_gives (const char *mail, const char *expected)
{
  g_autoptr (GPtrArray) members = unpack (mail);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < members->len; i++)
    {
      const LvMember *member = members->pdata[i];

      g_string_append_printf (names, "%s%s", i > 0 ? " " : "",
                              member->name != NULL ? member->name : "text");
    }
  g_assert_cmpstr (names->str, ==, expected);
}

static void
assert_text (const char *mail, const char *expected)
{
  g_autoptr (GBytes) bytes = bytes_of (mail);
  g_autofree char *text = lv_format_dup_text (bytes, NULL);

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_note (const char *mail, const char *expected)
{
  g_autoptr (GPtrArray) members = unpack (mail);

  g_assert_cmpstr (((const LvMember *) members->pdata[0])->note, ==, expected);
}

static LvCheckedFile *
check_file (const char *relative)
{
  LvImportContext context = context_with (NULL);
  g_autofree char *path = lv_test_source_path (relative);
  g_autoptr (GPtrArray) sources = lv_sources_expand (path);
  g_autoptr (GBytes) contents = NULL;
  LvCheckedFile *checked;

  g_assert_cmpuint (sources->len, ==, 1);
  g_assert_cmpint (lv_source_query_time (sources->pdata[0]), ==, ANNA_TIME);
  checked = lv_source_check (sources->pdata[0], &context, &contents);
  g_assert_no_error (checked->error);
  g_assert_cmpstr (checked->file, ==, path);
  return checked;
}

static void
test_saved_files (void)
{
  g_autoptr (LvCheckedFile) flowed = check_file ("tests/exchange/documents/mail-flowed.eml");
  g_autoptr (LvCheckedFile) polish = check_file ("tests/exchange/documents/mail-iso-8859-2.eml");

  g_assert_cmpstr (flowed->sender, ==, "Anna");
  g_assert_cmpstr (flowed->address, ==, "anna@example.org");
  g_assert_cmpint (flowed->sent, ==, ANNA_TIME);
  g_assert_cmpstr (flowed->report->roster->divisions[0]->units[3]->size, ==, "small");
  g_assert_cmpstr (polish->report->roster->player, ==, "Łukasz Wróbel-Śliwa");
}

static void
test_recognition (void)
{
  static const char *const typed[] = {
    "From: Leeds\nDate: 5 March\n\n" LIST,
    "From: anna@example.org\nSubject: List\n" LIST,
    "From the Leeds club\n" LIST,
    "1812\n" LIST,
  };

  for (guint i = 0; i < G_N_ELEMENTS (typed); i++)
    assert_text (typed[i], typed[i]);
  assert_text (BEN "\n" LIST, LIST);
  assert_text ("\xef\xbb\xbf\n" HEAD "\n" LIST, LIST);
  assert_text ("43\n" BEN "\nHello\n\n<?xml version='1.0'?><plist/>", "Hello\n");
  assert_refused ("Original message\nContent-Transfer-Encoding: quoted-printable\n\n" LIST,
                  LV_ERROR_WRONG_KIND, 0, "Save it again");
}

static void
test_text (void)
{
  assert_text (HEAD "Content-Transfer-Encoding: quoted-printable\r\n\r\nL=E9g=E8re =\r\nx2\r\n",
               "Légère x2\n");
  assert_text (HEAD
               "Content-Type: text/plain; charset=koi8-r\nContent-Transfer-Encoding: base64\n\n"
               "69XU1drP1w==\n",
               "Кутузов");
  assert_text (HEAD "Content-Type: text/plain; format=Flowed\n\n"
                    "a \nb\n From c \n> d \n> e\n>> f\n-- \ng\n",
               "a b\nFrom c \n> d e\n> > f\n-- \ng\n");
  assert_text (HEAD "Content-Type: text/plain; format=flowed; delsp=yes\n\nCos \nsacks\n",
               "Cossacks\n");
  assert_text (HEAD MULTIPART ("alternative", "--alternative\n\n3 4 Line\n"
                                              "--alternative\nContent-Type: text/html\n\n"
                                              "<s>3</s> 4 Line\n"),
               "~~3~~ 4 Line\n");
  assert_text (HEAD MULTIPART ("alternative",
                               "--alternative\n\nplain\n"
                               "--alternative\nContent-Type: text/html\n\n<p></p>\n"),
               "plain");
  assert_text (MIXED (TEXT ("Attached.") "--mixed\nContent-Type: text/plain; charset=iso-8859-2; "
                                         "name=a.txt\n\nPlayer: \xa3ukasz\n" LIST "\n"),
               "Player: Łukasz\n" LIST);
}

static void
test_one_entry_for_each_list (void)
{
  g_autoptr (GBytes) screenshot =
      lv_forge_text (MIXED (TEXT ("Below.") SHOWN ("logo", "") SHOWN ("shot", "{20000:x}")));

  assert_gives (MIXED (TEXT ("Attached.") ATTACHED ("a", LIST) ATTACHED ("b", LIST)), "a b");
  assert_gives (MIXED (TEXT (LIST) ATTACHED ("a", LIST)), "text a");
  assert_gives (MIXED (TEXT ("Corrected.\n" QUOTED_LIST) ATTACHED ("a", LIST)), "a");
  assert_gives (MIXED (TEXT (LIST) ATTACHED ("photo", "GIF89a") SHOWN ("logo", "")), "text");
  assert_gives (MIXED (TEXT (LIST) "--mixed\nContent-Type: text/vcard; name=me\n\nx\n"), "text");
  assert_gives (MIXED (ATTACHED ("a", LIST) ATTACHED ("hello", "Hello.")), "a");

  /* What cannot be read may be a list. */
  assert_gives (MIXED (TEXT (LIST) ATTACHED ("old.doc", "\xd0\xcf\x11\xe0")), "text old.doc");
  assert_gives (MIXED (TEXT ("Attached.") ATTACHED ("photo", "GIF89a") SHOWN ("logo", "")),
                "photo");
  assert_gives (g_bytes_get_data (screenshot, NULL), "shot");
  assert_gives (MIXED (TEXT ("When do we start?") SHOWN ("logo", "")), "text");
  assert_gives (HEAD "\nWhen do we start?\n", "text");
}

static void
test_note (void)
{
  assert_note (HEAD "\n" LIST, "My list");
  assert_note (MIXED (TEXT ("Attached.") ATTACHED ("a", LIST) ATTACHED ("b", "Regards.")),
               "My list\nAttached.\nRegards.");
}

static void
test_senders (void)
{
  g_autoptr (GPtrArray) encoded =
      unpack ("From: =?iso-8859-1?q?Zo=EB?= <zoe@example.org>\nDate: never\n\n" LIST);
  g_autoptr (GPtrArray) forwarded =
      unpack (MIXED (TEXT (LIST) "--mixed\nContent-Type: message/rfc822\n\n" BEN "\n" LIST "\n"));
  const LvMember *zoe = encoded->pdata[0], *ben = forwarded->pdata[forwarded->len - 1];

  g_assert_cmpstr (zoe->sender, ==, "Zoë");
  g_assert_cmpint (zoe->time, ==, 0);
  g_assert_cmpuint (forwarded->len, ==, 2);
  g_assert_cmpstr (ben->sender, ==, NULL);
  g_assert_cmpstr (ben->address, ==, "ben@example.org");
  g_assert_cmpstr (ben->note, ==, "Mine");
  g_assert_cmpint (ben->time, ==, ANNA_TIME);
}

/* A zip's lists arrived with the mail, whenever they were written. */
static void
test_attached_zip (void)
{
  g_autoptr (GBytes) zip =
      lv_forge_zip_of ("a.txt", bytes_of (LIST), "b.txt", bytes_of (LIST), NULL);
  g_autofree char *encoded = g_base64_encode (g_bytes_get_data (zip, NULL), g_bytes_get_size (zip));
  g_autofree char *mail = g_strconcat (HEAD "Content-Type: application/zip; name=club.zip\n"
                                            "Content-Transfer-Encoding: base64\n\n",
                                       encoded, NULL);
  g_autoptr (GPtrArray) members = unpack (mail);

  assert_gives (mail, "club.zip/a.txt club.zip/b.txt");
  g_assert_cmpstr (((const LvMember *) members->pdata[1])->sender, ==, "Anna");
  g_assert_cmpint (((const LvMember *) members->pdata[1])->time, ==, ANNA_TIME);
}

static void
test_mailbox (void)
{
#define MAILBOX                                                                                    \
  "From - Fri Mar 5\n" MIXED (                                                                     \
      ATTACHED ("a", LIST)) "\nFrom - Fri Mar 5\n" HEAD                                            \
                            "Content-Type: multipart/mixed; boundary=cut\n\n--cut\n\n" LIST        \
                            "\nFrom - Sat Mar 6\n" BEN "\n>From me\nFrom us\n" LIST
  g_autoptr (GPtrArray) members = unpack (MAILBOX);
  g_autofree char *text = NULL;

  assert_gives (MAILBOX, "1/a 2 3");
  g_assert_error (((const LvMember *) members->pdata[1])->error, LV_ERROR, LV_ERROR_MALFORMED);
  g_assert_cmpstr (((const LvMember *) members->pdata[1])->sender, ==, "Anna");
  text = text_of (((const LvMember *) members->pdata[2])->contents);
  g_assert_cmpstr (text, ==, "From me\nFrom us\n" LIST);
#undef MAILBOX
}

static void
test_refusals (void)
{
  static const char *const too_large[][2] = {
    { HEAD "{10001:A: b\n}\n" LIST, "too many attachments or headers" },
    { HEAD "To: {20000:a:}\n\n" LIST, "too many attachments or headers" },
    { MIXED ("{1001:--mixed\n\nx\n}"), "too many attachments or headers" },
    { "{10001:From a\n" BEN "\nx\n}", "too many mails" },
    { "{6:" HEAD "Content-Type: message/rfc822\n\n}" BEN "\n" LIST, "5 deep" },
  };

  assert_refused (HEAD "\n", LV_ERROR_EMPTY, 0, "no text and no attachment");
  assert_refused (HEAD "Content-Type: multipart/mixed; boundary=mixed\n\n" TEXT (LIST),
                  LV_ERROR_MALFORMED, 0, "cut short");
  assert_refused (HEAD "Content-Type: application/pkcs7-mime\n\nx\n", LV_ERROR_WRONG_KIND, 0,
                  "encrypted");
  for (guint i = 0; i < G_N_ELEMENTS (too_large); i++)
    {
      g_autoptr (GBytes) mail = lv_forge_text (too_large[i][0]);

      assert_bytes_refused (mail, LV_ERROR_TOO_LARGE, 0, too_large[i][1]);
    }
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  g_test_add_func ("/mail/saved-files", test_saved_files);
  g_test_add_func ("/mail/recognition", test_recognition);
  g_test_add_func ("/mail/text", test_text);
  g_test_add_func ("/mail/one-entry-for-each-list", test_one_entry_for_each_list);
  g_test_add_func ("/mail/note", test_note);
  g_test_add_func ("/mail/senders", test_senders);
  g_test_add_func ("/mail/attached-zip", test_attached_zip);
  g_test_add_func ("/mail/mailbox", test_mailbox);
  g_test_add_func ("/mail/refusals", test_refusals);
  return g_test_run ();
}

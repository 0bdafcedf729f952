#include "tests/event/desk-test.h"

/* Mails and typed lists at the desk: whose they are, their doubts, and the replies to them. */

#define COSSACKS "Army: Russia\n\nCossack Division\n2 Cossacks\n"

/* The file's own time is after the deadline, and the mail's before it. */
static void
send_mail (Fixture *f, const char *file, const char *from, const char *rest)
{
  g_autofree char *mail = g_strdup_printf ("From: %s\nTo: organiser@example.org\n"
                                           "Date: Mon, 01 Mar 2027 12:00:00 +0000\n"
                                           "MIME-Version: 1.0\n%s",
                                           from, rest);

  send_text (f, file, mail, HOUR);
}

static void
send_in_body (Fixture *f, const char *file, const char *from, const char *list)
{
  g_autofree char *rest =
      g_strconcat ("Subject: My list\nContent-Type: text/plain; charset=utf-8\n\n", list, NULL);

  send_mail (f, file, from, rest);
}

static void
test_senders (Fixture *f, gconstpointer data)
{
  static const struct
  {
    const char *from;
    const char *player;
    const char *entrant;
  } mails[] = {
    { "\"Lee, Ann\" <a@example.org>", NULL, "Ann Lee" },
    { "\"Dr Ann Lee (work)\" <a@example.org>", NULL, "Ann Lee" },
    { "ann.lee@example.org", NULL, "Ann Lee" },
    { "Marshal Ney <ann.lee@example.org>", NULL, "Ann Lee" },
    { "Ann Lee <a@example.org>", "Annie", "Ann Lee" },
    { "Ann Lee <a@example.org>", "Col. A. Lee", "Ann Lee" },
    { "Ann Lee <a@example.org>", "Emile O'Neil", "Émile O'Neil" },
    { "Ann Lee <a@example.org>", "Ben Brandt", "Ben Brandt" },
    { "Bob Falk <b@example.org>", "Tom Falk", "Tom Falk" },
    { "Bob Falk <b@example.org>", "Bob", "Bob Falk" },
    { "b@example.org", NULL, NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (mails); i++)
    {
      g_autofree char *file = g_strdup_printf ("%02u.eml", i);
      g_autofree char *list = mails[i].player != NULL
                                  ? g_strdup_printf ("Player: %s\n" COSSACKS, mails[i].player)
                                  : g_strdup (COSSACKS);

      send_in_body (f, file, mails[i].from, list);
    }
  drop_inbox (f);
  reopen (f);
  for (guint i = 0; i < G_N_ELEMENTS (mails); i++)
    {
      g_assert_cmpstr (get (f, i)->entrant, ==, mails[i].entrant);
      g_assert_cmpint (get (f, i)->verdict, ==, LV_VERDICT_LEGAL);
      g_assert_cmpint (get (f, i)->arrived, ==, 1803902400);
    }

  g_assert_true (lv_desk_assign (f->desk, get (f, 0), "Jo Smith (1)", NULL));
  g_assert_true (lv_desk_set_arrival (f->desk, get (f, 0), f->due + 1, NULL));
  drop_inbox (f);
  g_assert_cmpuint (f->news.n_added, ==, 0);
  g_assert_cmpstr (get (f, 0)->entrant, ==, "Jo Smith (1)");
  g_assert_true (get (f, 0)->late);
}

static void
test_mailed_photograph (Fixture *f, gconstpointer data)
{
  send_mail (f, "a.eml", "Ann Lee <a@example.org>",
             "Subject: Spring Open\nContent-Type: multipart/mixed; boundary=b\n\n"
             "--b\nContent-Type: text/plain\n\nSorry about the handwriting.\n"
             "--b\nContent-Type: image/jpeg\nContent-Transfer-Encoding: base64\n"
             "Content-Disposition: attachment; filename=IMG_1.jpg\n\n/9j/4AAQSkZJRgA=\n--b--\n");
  drop_inbox (f);
  reopen (f);
  assert_statuses (f, "no-list");
  g_assert_cmpstr (get (f, 0)->entrant, ==, "Ann Lee");
  lv_assert_contains (get (f, 0)->note, "Sorry about the handwriting.");

  correct_text (f, 0, COSSACKS);
  reopen (f);
  assert_statuses (f, "current");
  g_assert_cmpstr (get (f, 0)->entrant, ==, "Ann Lee");
  g_assert_cmpstr (get (f, 0)->address, ==, "a@example.org");
}

static void
test_corrected_reply (Fixture *f, gconstpointer data)
{
  g_autofree char *reply = NULL;

  send_in_body (f, "a.eml", "Ann Lee <a@example.org>", COSSACKS "2 Cossacks\n");
  drop_inbox (f);

  g_autofree char *sent = lv_submission_dup_text (get (f, 0));
  g_autoptr (GString) text = g_string_new (sent);

  g_string_replace (text, "2 Cossacks", "1 Cossacks", 1);
  correct_text (f, 0, text->str);
  reply = write_reply (f, 0);
  lv_assert_contains (reply, "The organiser took out these lines:\n- 2 Cossacks\n\n"
                             "The organiser put in these lines:\n- 1 Cossacks\n\n");
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);
  add ("/inbox/senders", test_senders, 1);
  add ("/inbox/mailed-photograph", test_mailed_photograph, 1);
  add ("/inbox/corrected-reply", test_corrected_reply, 1);
  return g_test_run ();
}

#include "core/engine/base/lv-i18n.h"
#include "core/packs/lv-pack-store.h"
#include "ui/page/engine/lv-web-engine.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* The engine's entry point in a browser, and what it takes from files anywhere else: translations,
 * random numbers and the shipped packs. */

const char *lv_web_call (const char *text);

static json_t *start; /* the first request */
static LvWebSetup setup;
static LvPack *shipped;

/* ../script/engine-types.d.ts describes the catalogue. */
static const char *
translate (const char *key, gsize form, const char *fallback)
{
  const json_t *messages = json_object_get (json_object_get (start, "catalogue"), "messages");
  const char *text = json_string_value (json_array_get (json_object_get (messages, key), form));

  return text != NULL ? text : fallback;
}

const char *
g_dgettext (const char *domain, const char *msgid)
{
  return translate (msgid, 0, msgid);
}

const char *
g_dpgettext (const char *domain, const char *msgctxtid, gsize msgidoffset)
{
  return translate (msgctxtid, 0, msgctxtid + msgidoffset);
}

const char *
g_dpgettext2 (const char *domain, const char *context, const char *msgid)
{
  g_autofree char *key = g_strconcat (context, "\004", msgid, NULL);

  return translate (key, 0, msgid);
}

const char *
g_dngettext (const char *domain, const char *msgid, const char *msgid_plural, gulong n)
{
  const char *forms = lv_json_get_text (json_object_get (start, "catalogue"), "forms");

  return translate (msgid, forms != NULL ? forms[n < 100 ? n : 100 + n % 100] - '0' : 0,
                    n == 1 ? msgid : msgid_plural);
}

const char *glib_gettext (const char *text);

const char *
glib_gettext (const char *text)
{
  return text;
}

/* GLib looks for locale.alias, and without a file system Emscripten would claim to have opened it.
 */
FILE *
fopen (const char *filename, const char *modes)
{
  errno = ENOENT;
  return NULL;
}

/* For GLib's log. */
gint64
g_get_real_time (void)
{
  return (gint64) time (NULL) * G_USEC_PER_SEC;
}

gint32
g_random_int_range (gint32 begin, gint32 end)
{
  guint64 random;

  if (getentropy (&random, sizeof random) != 0)
    g_error ("The browser gives no random numbers");
  return begin + (gint32) (random % (guint64) (end - begin));
}

/* Of the game's shipped pack, the page knows only what identifies it. */
const LvPack *
lv_pack_get_shipped (const char *id)
{
  return shipped != NULL && g_strcmp0 (id, shipped->id) == 0 ? shipped : NULL;
}

gboolean
lv_pack_is_shipped (const LvPack *pack)
{
  return lv_pack_get_shipped (pack->id) && g_str_equal (shipped->fingerprint, pack->fingerprint);
}

static void
begin (json_t *request)
{
  const json_t *carried = json_object_get (request, "setup");
  const json_t *identity = json_object_get (carried, "shipped");
  const char *language = lv_json_get_text (request, "language");
  g_autoptr (GError) error = NULL;

  start = json_incref (request);
  g_setenv ("LANGUAGE", language, TRUE);
  setlocale (LC_MESSAGES, language);
  if (!lv_web_setup_read (&setup, carried, &error))
    g_error ("%s", error->message);

  if (identity == NULL)
    return;
  shipped = lv_pack_new (lv_json_get_text (identity, "id"), setup.pack->game,
                         lv_json_get_text (identity, "name"));
  shipped->fingerprint = g_strdup (lv_json_get_text (identity, "fingerprint"));
}

/* JSON in and out. The first request also has the setup and the language. The answer lasts until
 * the next call. */
const char *
lv_web_call (const char *text)
{
  static char *last;
  g_autoptr (json_t) request = json_loads (text, 0, NULL);
  g_autoptr (json_t) answer = NULL;

  if (start == NULL)
    begin (request);
  answer = lv_web_answer (&setup, request);
  free (last);
  last = json_dumps (answer, JSON_COMPACT);
  return last;
}

#include "core/web/lv-web-page.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/web/lv-web-reference.h"
#include "core/web/lv-web-setup.h"

#include <gio/gio.h>

#if LV_HAVE_WEB_PAGE
#include "core/web/lv-web-resources.h"
#endif

static GBytes *
dup_template (GError **error)
{
#if LV_HAVE_WEB_PAGE
  return g_resource_lookup_data (lv_web_get_resource (), "/org/livret/Livret/livret-page.html",
                                 G_RESOURCE_LOOKUP_FLAGS_NONE, error);
#else
  lv_fail (error, LV_ERROR_INVALID, 0,
           _ ("This copy of Livret cannot make web pages, because it was built without "
              "Emscripten, the compiler that they need. Livret’s Debian package has them."));
  return NULL;
#endif
}

gboolean
lv_web_page_is_available (GError **error)
{
  g_autoptr (GBytes) template = dup_template (error);

  return template != NULL;
}

static json_t *
write_list (const LvWebPage *self)
{
  LvRoster draft = *self->roster;

  /* Whoever opens the page gets a list of their own. */
  draft.id = draft.player = NULL;

  g_autoptr (LvRoster) roster = lv_roster_new (&draft);
  g_autoptr (GBytes) xml = lv_roster_xml_write (roster);
  g_autofree char *hash = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, xml);

  return json_pack ("{s:s#, s:s%}", "key", hash, 16, "xml", g_bytes_get_data (xml, NULL),
                    g_bytes_get_size (xml));
}

static char *
dup_data (const LvWebPage *self)
{
  g_autoptr (json_t) data =
      json_pack ("{s:o, s:s*, s:o*}", "setup", lv_web_setup_write (self->pack, self->event), "mail",
                 self->mail, "list", self->roster != NULL ? write_list (self) : NULL);
  GString *text = g_string_new (NULL);

  lv_json_append (data, LV_JSON_ONE_LINE, text);
  /* So that nobody's text can end the script element that this stands in. */
  g_string_replace (text, "<", "\\u003c", 0);
  return g_string_free (text, FALSE);
}

static char *
dup_body (const LvWebPage *self)
{
  g_autofree char *reference = lv_web_dup_reference (self->pack, self->event);
  g_autofree char *head = g_markup_printf_escaped (
      "<h1>%s</h1><p class=\"notice\" id=\"no-script\">%s</p>\n",
      lv_web_get_title (self->pack, self->event),
      _ ("To build a list, open this page in a current web browser with JavaScript switched on. "
         "An iPhone or iPad shows only this part of a saved file: ask for a link to the page."));

  return g_strconcat (head, reference, NULL);
}

gboolean
lv_web_page_check_mail (const char *mail, GError **error)
{
  if (mail == NULL
      || (g_utf8_validate (mail, -1, NULL)
          && g_regex_match_simple ("^[^\\s@<>,;]+@[^\\s@<>,;]+\\z", mail, 0, 0)))
    return TRUE;
  return lv_fail (error, LV_ERROR_INVALID, 0,
                  _ ("“%s” is not a mail address, such as anna@example.org."), mail);
}

GBytes *
lv_web_page_write (const LvWebPage *self, GError **error)
{
  g_autoptr (GBytes) template = dup_template (error);

  if (template == NULL || !lv_web_page_check_mail (self->mail, error))
    return NULL;

  g_autofree char *title = g_markup_escape_text (lv_web_get_title (self->pack, self->event), -1);
  g_autofree char *body = dup_body (self);
  g_autofree char *data = dup_data (self);
  /* In the template's order. What is put in is never searched, whatever it holds. */
  const char *const fields[][2] = {
    /* Translators: the code of your language, as the web page gives it to screen readers. */
    { "@LANGUAGE@", C_ ("language code", "en") },
    { "@TITLE@", title },
    { "@BODY@", body },
    { "@DATA@", data },
  };
  const char *rest = g_bytes_get_data (template, NULL);
  GString *html = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      const char *field = strstr (rest, fields[i][0]);

      g_assert (field != NULL);
      g_string_append (g_string_append_len (html, rest, field - rest), fields[i][1]);
      rest = field + strlen (fields[i][0]);
    }
  return g_string_free_to_bytes (g_string_append (html, rest));
}

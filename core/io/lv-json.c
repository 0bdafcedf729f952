#include "core/io/lv-json.h"

json_t *
lv_json_new_text (const char *text)
{
  json_t *string = text != NULL ? json_string (text) : json_null ();
  g_autofree char *valid = string == NULL ? g_utf8_make_valid (text, -1) : NULL;

  return string != NULL ? string : json_string (valid);
}

void
lv_json_set_text (json_t *object, const char *key, const char *text)
{
  json_object_set_new (object, key, lv_json_new_text (text));
}

void
lv_json_set_texts (json_t *object, const char *key, const char *const *texts)
{
  json_t *array = json_array ();

  for (guint i = 0; texts[i] != NULL; i++)
    json_array_append_new (array, lv_json_new_text (texts[i]));
  json_object_set_new (object, key, array);
}

void
lv_json_set_int (json_t *object, const char *key, gint64 value)
{
  json_object_set_new (object, key, json_integer (value));
}

void
lv_json_set_boolean (json_t *object, const char *key, gboolean value)
{
  json_object_set_new (object, key, json_boolean (value));
}

const char *
lv_json_get_text (const json_t *object, const char *key)
{
  return json_string_value (json_object_get (object, key));
}

int
lv_json_get_int (const json_t *object, const char *key)
{
  json_int_t value = json_integer_value (json_object_get (object, key));

  return (int) CLAMP (value, G_MININT, G_MAXINT);
}

/* JSON allows DEL and the C1 controls in a string, but terminals obey them. A file's name may hold
 * them, and scripts need that name exactly. */
static void
escape_controls (GString *text, gsize from)
{
  for (gsize i = from; i < text->len; i++)
    {
      guchar byte = text->str[i];
      char escape[sizeof "\\u0000"];

      if (byte != 0x7f && (byte != 0xc2 || (guchar) text->str[i + 1] >= 0xa0))
        continue;
      g_snprintf (escape, sizeof escape, "\\u%04x", g_utf8_get_char (text->str + i));
      g_string_insert (g_string_erase (text, i, byte == 0x7f ? 1 : 2), i, escape);
    }
}

static int
append_piece (const char *piece, size_t length, void *text)
{
  g_string_append_len (text, piece, length);
  return 0;
}

void
lv_json_append (const json_t *value, LvJsonLayout layout, GString *text)
{
  gsize start = text->len;

  json_dump_callback (value, append_piece, text,
                      layout == LV_JSON_INDENTED ? JSON_INDENT (2) : JSON_COMPACT);
  escape_controls (text, start);
}

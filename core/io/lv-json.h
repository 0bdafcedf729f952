#pragma once

#include <glib.h>
#include <jansson.h>

G_BEGIN_DECLS

/* A string, with any bytes that are not UTF-8 replaced; null if @text is NULL. */
json_t *lv_json_new_text (const char *text);

void lv_json_set_text (json_t *object, const char *key, const char *text);
void lv_json_set_texts (json_t *object, const char *key, const char *const *texts);
void lv_json_set_int (json_t *object, const char *key, gint64 value);
void lv_json_set_boolean (json_t *object, const char *key, gboolean value);

/* NULL and 0 if @object has no such value. */
const char *lv_json_get_text (const json_t *object, const char *key);
int lv_json_get_int (const json_t *object, const char *key);

typedef enum
{
  LV_JSON_ONE_LINE,
  LV_JSON_INDENTED,
} LvJsonLayout;

/* Appends @value as text that is safe to print on a terminal. */
void lv_json_append (const json_t *value, LvJsonLayout layout, GString *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_t, json_decref)

G_END_DECLS

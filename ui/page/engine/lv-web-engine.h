#pragma once

#include "core/engine/model/lv-edit.h"
#include "core/web/lv-web-setup.h"

G_BEGIN_DECLS

/* What the page's script asks of the engine. The script keeps each list as its file's text and
 * sends it with every request, so nothing here has state. ../script/engine-types.d.ts describes the
 * requests and their answers. */

/* A failure is answered with {"error": "…"}. */
json_t *lv_web_answer (const LvWebSetup *setup, const json_t *request);

/* The rest is shared by the files of this folder. */

json_t *lv_web_describe_list (const LvReport *report);
json_t *lv_web_describe_choices (const LvReport *report, LvPlace place);
json_t *lv_web_describe_offers (const LvReport *report, guint index, guint slot);
json_t *lv_web_describe_additions (const LvReport *report);
json_t *lv_web_describe_sheet (const LvReport *report, const char *battle, GError **error);
json_t *lv_web_describe_briefing (const LvReport *report);
json_t *lv_web_describe_game (const LvReport *report, const char *battle, const json_t *moves);
void lv_web_describe_counter (json_t *json, const LvReport *report, const LvCounter *counter);

/* What the units of Division @index go by at the table. Those that are alike are numbered. */
GStrv lv_web_dup_unit_titles (const LvReport *report, guint index);

/* NULL if the edit in @json is about something that the list does not have. */
LvRoster *lv_web_edit (const LvReport *report, const json_t *json);

/* The "division" and "unit" of @object; FALSE if the list has no such unit. */
gboolean lv_web_read_place (const LvRoster *roster, const json_t *object, LvPlace *place);

/* A string that takes @text; null for NULL. */
json_t *lv_web_take_text (char *text);

/* A new object at the end of @array, which owns it. */
json_t *lv_web_append (json_t *array);

/* A new array at @key of @object, which owns it. */
json_t *lv_web_add_array (json_t *object, const char *key);

#define lv_web_set_taken(object, key, text)                                                        \
  json_object_set_new (object, key, lv_web_take_text (text))

G_END_DECLS

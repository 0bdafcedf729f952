#include "core/formats/lv-typed.h"

#include "core/engine/base/lv-text.h"
#include "core/formats/lv-format.h"
#include "core/formats/text/lv-keywords.h"

#include <string.h>

#define MAX_TYPED_BYTES 65536

char *
lv_typed_dup_text (GBytes *bytes)
{
  g_autofree char *text = lv_format_dup_text (bytes, NULL);

  return text != NULL && strlen (text) <= MAX_TYPED_BYTES ? g_steal_pointer (&text) : NULL;
}

/* The value of "Player: Anna" or "Player,Anna", but not of a row of column heads. */
static char *
dup_field (const char *text, LvKeyword field)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      char *mark = strpbrk (lines[i], ":,;\t");
      char *value;

      if (mark == NULL)
        continue;
      value = mark + 1 + strspn (mark + 1, ",;\t *\"");
      value[strcspn (value, *mark == ':' ? ";\t\"" : ",;\t\"")] = '\0';
      *mark = '\0';
      if (lv_keyword_from_text (lines[i]) == field
          && lv_keyword_from_text (value) == LV_KEYWORD_NONE)
        return lv_text_clean_line (value);
    }
  return NULL;
}

char *
lv_typed_dup_player (const char *text)
{
  char *player = dup_field (text, LV_KEYWORD_PLAYER);
  return player ? player : dup_field (text, LV_KEYWORD_NAME);
}

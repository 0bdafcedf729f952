#include "core/formats/lv-typed.h"

#include "core/engine/base/lv-text.h"
#include "core/formats/lv-sniff.h"
#include "core/formats/lv-zip.h"
#include "core/formats/pdf/lv-pdf-read.h"
#include "core/formats/text/lv-keywords.h"
#include "core/io/lv-decode.h"

#include <string.h>

#define MAX_TYPED_BYTES 65536

char *
lv_typed_dup_text (GBytes *bytes)
{
  if (g_bytes_get_size (bytes) > MAX_TYPED_BYTES || lv_sniff_is_markup (bytes)
      || lv_zip_sniff (bytes) || lv_pdf_sniff (bytes) || !lv_sniff_check_file (bytes, NULL))
    return NULL;
  return lv_decode_text (bytes, NULL);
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

#include "core/formats/text/lv-fields.h"
#include "core/formats/text/lv-tokens.h"

static const LvDivision *
find_named_division (LvDivision *const *divisions, guint n_divisions, const char *name)
{
  g_autofree char *wanted = lv_key_new (name);
  const LvDivision *found = NULL;

  for (guint i = 0; i < n_divisions; i++)
    {
      const LvDivision *division = divisions[i];
      g_autofree char *key = division->name ? lv_key_new (division->name) : NULL;

      if (g_strcmp0 (key, wanted) != 0)
        continue;
      if (found != NULL)
        return NULL;
      found = division;
    }
  return found;
}

static gboolean
hold_back (GPtrArray *held, const LvDivision *division)
{
  if (division == NULL || g_ptr_array_find (held, division->id, NULL))
    return FALSE;
  g_ptr_array_add (held, (gpointer) division->id);
  return TRUE;
}

/* Whether the words from @token on begin with "flank march", and in @end the last of them. */
static gboolean
says_flank (const LvToken *token, const LvToken *line_end, const LvToken **end)
{
  for (*end = token; *end + 1 < line_end && (*end)[1].kind == LV_TOKEN_WORD;)
    ++*end;

  g_autofree char *words = g_strndup (token->start, (*end)->end - token->start);

  return lv_keyword_from_text (words) == LV_KEYWORD_FLANK;
}

LvPlan *
lv_plan_read (const LvLexicon *lexicon, LvDivision *const *divisions, guint n_divisions,
              const char *text, guint line)
{
  g_autoptr (GStringChunk) strings = g_string_chunk_new (256);
  g_autoptr (GArray) tokens = lv_tokens_split (text, lexicon, NULL, strings);
  g_autoptr (GPtrArray) held = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GPtrArray) flank = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  const LvToken *first = (const LvToken *) tokens->data, *last;

  if (tokens->len == 0 || first->meaning.ids[LV_NAME_BATTLE] == NULL)
    return NULL;
  for (const LvToken *token = first + 1; token < first + tokens->len; token++)
    {
      gboolean is_number = token->kind == LV_TOKEN_NUMBER || token->kind == LV_TOKEN_ORDINAL;

      if (is_number || token->kind == LV_TOKEN_QUOTATION)
        {
          if (!hold_back (held, !is_number
                                    ? find_named_division (divisions, n_divisions, token->text)
                                : token->value >= 1 && (guint) token->value <= n_divisions
                                    ? divisions[token->value - 1]
                                    : NULL))
            return NULL;
        }
      else if (token->kind == LV_TOKEN_WORD && held->len > 0
               && says_flank (token, first + tokens->len, &last)
               && !g_ptr_array_find (flank, held->pdata[held->len - 1], NULL))
        {
          g_ptr_array_add (flank, held->pdata[held->len - 1]);
          token = last;
        }
      else if (token->kind != LV_TOKEN_MARK
               && !lv_token_has_cue (token, LV_CUES (NOT) | LV_CUES (AND) | LV_CUES (WITH)
                                                | LV_CUES (FILLER) | LV_CUES (OF)
                                                | LV_CUES (DIVISION)))
        return NULL;
    }
  return lv_plan_new (&(LvPlan){ .battle = first->meaning.ids[LV_NAME_BATTLE],
                                 .divisions = (const char *const *) held->pdata,
                                 .flank = (const char *const *) flank->pdata,
                                 .line = line });
}

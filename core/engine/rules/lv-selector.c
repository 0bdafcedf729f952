#include "core/engine/rules/lv-selector.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"

static const char *const prefixes[] = {
  [LV_TERM_SETTING] = "@",  [LV_TERM_TYPE] = "type:",       [LV_TERM_GRADE] = "grade:",
  [LV_TERM_SIZE] = "size:", [LV_TERM_UPGRADE] = "upgrade:", [LV_TERM_DIVISION] = "division:",
  [LV_TERM_ARMY] = "army:",
};

static gboolean
parse_term (const char *text, LvTerm *term)
{
  term->negated = *text == '!';
  text += term->negated;

  for (LvTermKind kind = LV_TERM_SETTING; kind < G_N_ELEMENTS (prefixes); kind++)
    if (g_str_has_prefix (text, prefixes[kind]))
      {
        term->kind = kind;
        text += strlen (prefixes[kind]);
        break;
      }
  term->name = g_strdup (text);
  return lv_is_pack_id (text);
}

gboolean
lv_is_pack_id (const char *text)
{
  return !lv_text_is_blank (text) && strpbrk (text, " \t\r\n!|@:,") == NULL;
}

LvSelector *
lv_selector_parse (const char *text, GError **error)
{
  g_auto (GStrv) clauses = lv_text_split_words (text);
  g_autoptr (LvSelector) self = g_atomic_rc_box_new0 (LvSelector);
  gsize most = 1;

  self->text = g_strjoinv (" ", clauses);
  for (const char *p = self->text; *p != '\0'; p++)
    most += *p == ' ' || *p == '|';
  self->terms = g_new0 (LvTerm, most);

  for (guint i = 0; clauses[i] != NULL; i++)
    {
      g_auto (GStrv) terms = g_strsplit (clauses[i], "|", -1);

      for (guint j = 0; terms[j] != NULL; j++)
        {
          LvTerm *term = &self->terms[self->n_terms++];

          term->ends_clause = terms[j + 1] == NULL;
          if (!parse_term (terms[j], term))
            {
              lv_fail (error, LV_ERROR_INVALID, 0,
                       _ ("“%s” is not a choice of traits, such as “small”, “!raw” or "
                          "“cavalry|type:guns”."),
                       clauses[i]);
              return NULL;
            }
        }
    }
  return g_steal_pointer (&self);
}

static void
clear (gpointer data)
{
  LvSelector *self = data;

  for (guint i = 0; i < self->n_terms; i++)
    g_free (self->terms[i].name);
  g_free (self->terms);
  g_free (self->text);
}

LvSelector *
lv_selector_ref (const LvSelector *self)
{
  return g_atomic_rc_box_acquire ((LvSelector *) self);
}

void
lv_selector_unref (LvSelector *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

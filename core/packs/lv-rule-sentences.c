#include "core/packs/lv-rule-sentences.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/packs/lv-pack-path.h"

static GPtrArray *
names_new (void)
{
  return g_ptr_array_new_null_terminated (1, g_free, TRUE);
}

static void
add_name (GPtrArray *names, const char *name)
{
  if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
    g_ptr_array_add (names, g_strdup (name));
}

typedef struct
{
  const LvPack *pack;
  const char *trait;
  GPtrArray *names;
  gboolean found;
} Bearers;

static void
add_bearer (LvPackPath path, gpointer item, gpointer data)
{
  Bearers *bearers = data;

  if (lv_record_is_entry (lv_pack_path_get_record (path))
      && lv_strv_has (((const LvEntry *) item)->traits, bearers->trait))
    {
      add_name (bearers->names, lv_pack_name (bearers->pack, item));
      bearers->found = TRUE;
    }
}

static void
add_term (GPtrArray *names, const LvTerm *term, const LvPack *pack)
{
  g_autoptr (GPtrArray) divisions =
      term->kind == LV_TERM_DIVISION ? lv_pack_list_divisions (pack) : NULL;
  const GPtrArray *entries =
      divisions != NULL ? divisions : lv_pack_get_term_entries (pack, term->kind);
  Bearers bearers = { pack, term->name, names };

  if (entries != NULL && lv_entries_find (entries, term->name) != NULL)
    add_name (names, lv_pack_get_entry_name (pack, entries, term->name));
  else if (entries != NULL)
    g_ptr_array_add (names, g_strdup_printf (_ ("%s (missing)"), term->name));
  else if (g_str_equal (term->name, LV_TRAIT_GENERAL))
    add_name (names, _ ("Generals"));
  else if (g_str_equal (term->name, LV_TRAIT_ALLIED))
    add_name (names, _ ("Allies"));
  else
    {
      lv_pack_walk (pack, LV_PACK_ROOT, add_bearer, &bearers);
      if (!bearers.found)
        g_ptr_array_add (names, g_strdup_printf (_ ("%s (missing)"), term->name));
    }
}

static char *
join_or (const GPtrArray *names)
{
  return names->len > 0 ? lv_text_join_or ((const char *const *) names->pdata) : NULL;
}

static char *
join_and (const GPtrArray *names)
{
  return names->len > 0 ? lv_text_join_and ((const char *const *) names->pdata) : NULL;
}

static char *
dup_demand (const char *wanted, const char *unwanted)
{
  if (wanted != NULL && unwanted != NULL)
    /* Translators: which units a rule is about, as in "Not Raw, except Cossacks". */
    return g_strdup_printf (_ ("Not %s, except %s"), unwanted, wanted);
  if (unwanted != NULL)
    return g_strdup_printf (_ ("Not %s"), unwanted);
  return wanted != NULL ? g_strdup_printf (_ ("Only %s"), wanted) : g_strdup (_ ("Nothing"));
}

/* The same, to follow the sentence that states a limit. */
static char *
dup_scope (const char *wanted, const char *unwanted)
{
  if (wanted != NULL && unwanted != NULL)
    /* Translators: "it" is a limit, such as one unit per 500 points. */
    return g_strdup_printf (_ ("It does not apply to %s, except %s"), unwanted, wanted);
  if (unwanted != NULL)
    return g_strdup_printf (_ ("It does not apply to %s"), unwanted);
  return wanted != NULL ? g_strdup_printf (_ ("It applies only to those that are %s"), wanted)
                        : g_strdup (_ ("It does not apply"));
}

typedef char *(*Phrasing) (const char *wanted, const char *unwanted);

/* A clause holds if any of its terms does. So it bites only while its settings are all the other
 * way, and then refuses what has all its negated terms and none of the others. */
static void
append_clause (GString *text, const LvTerm *terms, guint n_terms, const LvPack *pack,
               Phrasing phrase)
{
  g_autoptr (GPtrArray) wanted = names_new ();
  g_autoptr (GPtrArray) unwanted = names_new ();
  g_autoptr (GPtrArray) conditions = names_new ();

  for (const LvTerm *term = terms; term < terms + n_terms; term++)
    {
      g_autoptr (GPtrArray) names = names_new ();

      add_term (term->negated || term->kind == LV_TERM_SETTING ? names : wanted, term, pack);
      if (term->kind == LV_TERM_SETTING)
        g_ptr_array_add (conditions,
                         g_strdup_printf (term->negated ? _ ("“%s” is on") : _ ("“%s” is off"),
                                          (char *) names->pdata[0]));
      else if (term->negated)
        g_ptr_array_add (unwanted, join_or (names));
    }

  g_autofree char *any = join_or (wanted);
  g_autofree char *all = join_and (unwanted);
  g_autofree char *together = unwanted->len > 1 ? g_strdup_printf (_ ("both %s"), all) : NULL;
  g_autofree char *demand = phrase (any, together != NULL ? together : all);
  g_autofree char *condition = join_and (conditions);

  g_string_append (text, text->len > 0 ? " " : "");
  if (condition != NULL)
    /* Translators: as in "Not Generals, while “Generals are not units” is on." */
    g_string_append_printf (text, _ ("%s, while %s."), demand, condition);
  else
    g_string_append_printf (text, "%s.", demand);
}

static void
append_selector (GString *text, const LvSelector *selector, const LvPack *pack, Phrasing phrase)
{
  for (guint first = 0, i = 0; selector != NULL && i < selector->n_terms; i++)
    if (selector->terms[i].ends_clause)
      {
        append_clause (text, selector->terms + first, i + 1 - first, pack, phrase);
        first = i + 1;
      }
}

char *
lv_selector_dup_sentences (const LvSelector *selector, const LvPack *pack)
{
  GString *text = g_string_new (NULL);

  append_selector (text, selector, pack, dup_demand);
  return g_string_free (text, FALSE);
}

static char *
dup_rate (const LvAllowance *allowance)
{
  int n = allowance->per;

  if (allowance->of == LV_COUNT_POINTS)
    return g_strdup_printf (LV_N ("%d point", "%d points", n), n);
  if (allowance->of == LV_COUNT_UNITS)
    return g_strdup_printf (LV_N ("%d other unit", "%d other units", n), n);
  return g_strdup_printf (LV_N ("%d other Division", "%d other Divisions", n), n);
}

char *
lv_allowance_dup_sentences (const LvAllowance *allowance, const LvPack *pack)
{
  g_autofree char *rate = dup_rate (allowance);
  GString *text = g_string_new (NULL);

  /* Translators: %s is "500 points" or "3 other units". */
  g_string_printf (text,
                   allowance->counts == LV_COUNT_UNITS ? _ ("One unit is allowed per %s.")
                                                       : _ ("One Division is allowed per %s."),
                   rate);
  append_selector (text, allowance->which, pack, dup_scope);
  if (allowance->others != NULL && allowance->of != LV_COUNT_POINTS)
    {
      g_string_append_printf (text, " %s", _ ("What earns it:"));
      append_selector (text, allowance->others, pack, dup_demand);
    }

  return g_string_free (text, FALSE);
}

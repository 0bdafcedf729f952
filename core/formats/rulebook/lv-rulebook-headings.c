#include "core/formats/rulebook/lv-rulebook-headings.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/packs/lv-division-types.h"
#include "core/packs/lv-pack-edit.h"
#include "core/packs/lv-pack-store.h"
#include "core/packs/lv-price-grid.h"

#define KEY_NONE "-"

void
lv_headings_init (LvHeadings *self, LvRulebookReader *reader)
{
  *self =
      (LvHeadings){ reader, g_hash_table_new (NULL, NULL), g_ptr_array_new (), g_ptr_array_new () };
}

void
lv_headings_clear (LvHeadings *self)
{
  g_clear_pointer (&self->given, g_hash_table_unref);
  g_clear_pointer (&self->armies, g_ptr_array_unref);
  g_clear_pointer (&self->army_headings, g_ptr_array_unref);
  g_clear_pointer (&self->name, g_free);
}

static void
offer (LvQuestion *question, const char *key, const char *label)
{
  lv_question_add_choice (question, g_strdup (key), g_strdup (label));
}

/* Without the marks round it, and not all in capitals. */
static char *
dup_name (const char *text)
{
  g_autoptr (GRegex) marks =
      g_regex_new ("^(?i:army|armée|armee|nation) ?:|^[\\s:,.–—-]+|[\\s:,.*†‡–—-]+$", 0, 0, NULL);
  g_autofree char *bare = g_strstrip (g_regex_replace_literal (marks, text, -1, 0, "", 0, NULL));
  g_autofree char *upper = g_utf8_strup (bare, -1);
  GString *name = g_string_new (NULL);
  gboolean in_capitals = g_str_equal (upper, bare), in_word = FALSE;

  for (const char *p = g_strdelimit (bare, "\t", ' '); *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (name, in_capitals && in_word ? g_unichar_tolower (c) : c);
      in_word = g_unichar_isalpha (c);
    }

  return g_string_free (name, FALSE);
}

static LvPackPath
get_army_path (const LvRulebookReader *reader)
{
  return lv_pack_path_find (LV_PACK_ROOT, reader->pack, "army", reader->army->entry.id);
}

static void
offer_armies (LvQuestion *question, const LvPack *pack)
{
  for (guint i = 0; i < pack->armies->len; i++)
    offer (question, ((const LvEntry *) pack->armies->pdata[i])->id,
           lv_pack_name (pack, pack->armies->pdata[i]));
}

/* NULL if the user says that it is no army. */
static const LvArmy *
add_army (LvRulebookReader *reader, const char *name)
{
  LvQuestion *question =
      lv_rulebook_question_new (reader, "army", name, _ ("“%s” is a new army."), name);
  const char *key;

  offer (question, "@new", _ ("A new army"));
  offer_armies (question, reader->pack);
  offer (question, LV_KEY_LEAVE_OUT, _ ("Leave it out"));
  key = lv_rulebook_assume (reader, question);

  if (!g_str_equal (key, "@new"))
    return lv_entries_find (reader->pack->armies, key);
  return lv_pack_path_resolve (lv_pack_edit_add (reader->pack, LV_PACK_ROOT, "army", name),
                               reader->pack);
}

static void
enter_army (LvHeadings *self, const LvArmy *army)
{
  LvRulebookReader *reader = self->reader;

  if (army != reader->army || !g_ptr_array_find (self->armies, army, NULL))
    lv_rulebook_add_row (reader, LV_RULEBOOK_ARMY, g_strdup (lv_pack_name (reader->pack, army)),
                         NULL);
  if (!g_ptr_array_find (self->armies, army, NULL))
    {
      g_ptr_array_add (self->armies, (gpointer) army);
      g_ptr_array_add (self->army_headings, (gpointer) reader->passage);
    }
  reader->army = army;
}

void
lv_headings_begin_army (LvHeadings *self, const char *id)
{
  LvRulebookReader *reader = self->reader;
  g_autofree char *name = dup_name (reader->passage->rest);
  const LvArmy *army = lv_entries_find (reader->pack->armies, id);

  lv_headings_end_division (self);
  if (army == NULL)
    army = lv_pack_find_named (reader->pack, reader->pack->armies, name);
  if (army == NULL && (army = add_army (reader, name)) == NULL)
    return;

  enter_army (self, army);
  reader->army_is_stated = TRUE;
}

/* FALSE if there is no army to give the Division to. */
static gboolean
find_army (LvHeadings *self)
{
  LvRulebookReader *reader = self->reader;
  const GPtrArray *armies = reader->pack->armies;
  const LvArmy *army = reader->army != NULL ? reader->army
                       : armies->len == 1   ? armies->pdata[0]
                                            : NULL;

  if (army == NULL)
    {
      LvQuestion *question = lv_rulebook_question_new (
          reader, "army", "", "%s",
          _ ("Whose Divisions are these? Write the army’s name above them."));

      offer (question, LV_KEY_LEAVE_OUT, _ ("Leave it out"));
      offer_armies (question, reader->pack);
      army = lv_entries_find (armies, lv_rulebook_ask (reader, question));
    }

  if (army != NULL)
    enter_army (self, army);
  return army != NULL;
}

static int
read_max (LvRulebookReader *reader)
{
  const LvPassage *passage = reader->passage;
  const char *text = lv_text_skip_space (passage->text);
  g_autofree char *most = g_strdup_printf (_ ("At most %d"), passage->max);
  LvQuestion *question;

  /* A year may be part of a name. */
  if (passage->range == LV_RANGE_NONE
      || (passage->min == 0
          && !g_regex_match_simple ("\\b(?!1[78]\\d\\d)\\d", passage->rest, 0, 0)))
    return passage->max;

  question = lv_rulebook_question_new (
      reader, "max", text,
      _ ("A Division type can have only a most for one army. What is it in “%s”?"), text);
  if (passage->max != LV_UNLIMITED)
    offer (question, "max", most);
  offer (question, KEY_NONE, _ ("No limit"));
  return g_str_equal (lv_rulebook_ask (reader, question), "max") ? passage->max : LV_UNLIMITED;
}

void
lv_headings_begin_division (LvHeadings *self, const GArray *tokens)
{
  LvRulebookReader *reader = self->reader;
  const LvToken *first = tokens->len > 1 ? lv_tokens_at (tokens, 0) : NULL;
  const LvArmy *named = lv_entries_find (reader->pack->armies, lv_token_get_army (first));
  /* "Russian Guard Division" */
  gboolean names_army = named != NULL && (named == reader->army || !reader->army_is_stated);

  lv_headings_end_division (self);
  if (names_army)
    enter_army (self, named);

  self->heading = reader->passage;
  self->name = dup_name (names_army ? first->end : reader->passage->rest);
  self->row = find_army (self)
                  ? lv_rulebook_add_row (reader, LV_RULEBOOK_DIVISION, g_strdup (self->name), NULL)
                  : NULL;
  self->max = read_max (reader);
  self->counts_as = reader->passage->counts_as;
  reader->slots = g_ptr_array_new ();
}

/* Whether each unit that @type must have is one that @kind must have too. */
static gboolean
is_like (const LvDivisionType *type, const LvDivisionType *kind)
{
  gboolean found = FALSE;

  for (guint i = 0; i < type->slots->len; i++)
    {
      const LvSlot *slot = type->slots->pdata[i];

      if (slot->min == 0 || slot->types == NULL)
        continue;

      found = FALSE;
      for (guint k = 0; k < kind->slots->len; k++)
        found |= ((const LvSlot *) kind->slots->pdata[k])->min > 0
                 && lv_strv_has (((const LvSlot *) kind->slots->pdata[k])->types, slot->types[0]);
      if (!found)
        return FALSE;
    }

  return found;
}

/* Takes @question, whose first choice is @guess, and gives the Division type its answer. */
static void
count_as (LvRulebookReader *reader, LvPackPath path, LvQuestion *question,
          const LvDivisionType *guess, const GPtrArray *kinds, gboolean in_doubt)
{
  for (guint i = 0; i < kinds->len; i++)
    if (guess != NULL && lv_division_type_counts_as (guess, kinds->pdata[i]))
      offer (question, ((const LvEntry *) kinds->pdata[i])->id,
             lv_pack_name (reader->pack, kinds->pdata[i]));
  offer (question, KEY_NONE, _ ("An ordinary Division"));
  for (guint i = 0; i < kinds->len; i++)
    offer (question, ((const LvEntry *) kinds->pdata[i])->id,
           lv_pack_name (reader->pack, kinds->pdata[i]));

  lv_pack_edit_count_as (reader->pack, path,
                         lv_entries_find (kinds, (in_doubt ? lv_rulebook_ask : lv_rulebook_assume) (
                                                     reader, question)));
}

static void
follow_statement (LvHeadings *self, LvPackPath path, const GPtrArray *kinds)
{
  LvRulebookReader *reader = self->reader;
  const LvArmy *army;
  const LvDivisionType *stated = lv_pack_find_namesake (reader->pack, self->counts_as, &army);

  if (stated != NULL)
    lv_pack_edit_count_as (reader->pack, path, stated);
  else
    count_as (reader, path,
              lv_rulebook_question_new (reader, "kind", self->counts_as,
                                        _ ("What does “%s” count as?"), self->name),
              NULL, kinds, TRUE);
}

/* Makes a Division type, and says what it counts as. */
static LvPackPath
add_division (LvHeadings *self, const GPtrArray *kinds)
{
  LvRulebookReader *reader = self->reader;
  const LvArmy *army;
  const LvDivisionType *namesake = lv_pack_find_namesake (reader->pack, self->name, &army);
  LvPackPath path =
      lv_pack_edit_add (reader->pack, get_army_path (reader), "division-type", self->name);
  LvDivisionType *type = lv_pack_path_resolve (path, reader->pack);
  const LvDivisionType *like = NULL;

  lv_pack_edit_set_slots (reader->pack, path, reader->slots);
  for (guint i = 0; like == NULL && i < kinds->len; i++)
    like = is_like (type, kinds->pdata[i]) ? kinds->pdata[i] : NULL;

  if (self->counts_as != NULL)
    return path;

  if (namesake != NULL)
    count_as (reader, path,
              lv_rulebook_question_new (
                  reader, "kind", self->name,
                  _ ("“%s” follows the same rules as the Division of that name in %s."), self->name,
                  lv_pack_name (reader->pack, army)),
              namesake, kinds, FALSE);
  else if (like != NULL)
    count_as (reader, path,
              lv_rulebook_question_new (reader, "kind", self->name,
                                        _ ("“%s” counts as “%s”, whose troops it has."), self->name,
                                        lv_pack_name (reader->pack, like)),
              like, kinds, FALSE);
  else if (kinds->len > 0)
    count_as (reader, path,
              lv_rulebook_question_new (reader, "kind", self->name,
                                        _ ("“%s” counts as an ordinary Division."), self->name),
              NULL, kinds, FALSE);

  return path;
}

static void
store_division (LvHeadings *self)
{
  LvRulebookReader *reader = self->reader;
  const GPtrArray *types = reader->army->divisions;
  g_autoptr (GPtrArray) kinds = lv_pack_list_division_kinds (reader->pack);
  g_autofree char *max = self->max != LV_UNLIMITED ? g_strdup_printf ("%d", self->max) : NULL;
  guint index = 0;
  LvPackPath path;

  while (index < types->len
         && !lv_division_type_is_named (types->pdata[index], reader->pack, self->name))
    index++;

  if (index < types->len && g_hash_table_contains (self->given, types->pdata[index]))
    {
      lv_rulebook_refuse (reader,
                          _ ("The text has given this army a Division of that name already."));
      return;
    }

  path = index < types->len ? lv_pack_path_child (get_army_path (reader), "division-type", index)
                            : add_division (self, kinds);
  lv_pack_edit_set_slots (reader->pack, path, reader->slots);
  lv_pack_edit_set (reader->pack, path, "max", max, NULL);
  if (self->counts_as != NULL)
    follow_statement (self, path, kinds);
  g_hash_table_add (self->given, lv_pack_path_resolve (path, reader->pack));
  reader->book->n_divisions++;

  g_autofree char *most =
      max != NULL ? g_strdup_printf (_ ("At most %d"), self->max) : g_strdup (_ ("No limit"));
  g_autofree char *effects = lv_division_type_dup_effects (reader->pack, path);

  self->row->details = g_strjoin (" · ", most, effects, NULL);
}

void
lv_headings_end_division (LvHeadings *self)
{
  LvRulebookReader *reader = self->reader;
  const LvPassage *present = reader->passage;

  if (reader->slots == NULL)
    return;

  reader->passage = self->heading;
  if (self->row != NULL && reader->slots->len > 0)
    store_division (self);
  else if (self->row != NULL)
    lv_rulebook_refuse (reader, _ ("No slot, such as “2-4” and a unit type, follows it."));
  if (self->row != NULL && self->row->details == NULL)
    g_ptr_array_remove (reader->book->rows, self->row);
  reader->passage = present;

  while (reader->slots->len > 0)
    lv_records_remove (&lv_slot_record, reader->slots, 0);
  g_clear_pointer (&reader->slots, g_ptr_array_unref);
  g_clear_pointer (&self->name, g_free);
}

static void
finish_army (LvHeadings *self)
{
  LvRulebookReader *reader = self->reader;
  const GPtrArray *types = reader->army->divisions;
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (guint i = 0; i < types->len; i++)
    if (!g_hash_table_contains (self->given, types->pdata[i]))
      g_ptr_array_add (names, (char *) lv_pack_name (reader->pack, types->pdata[i]));

  if (names->len == types->len)
    return;

  if (names->len > 0)
    {
      g_autofree char *others = lv_text_join_and ((const char *const *) names->pdata);
      LvQuestion *question = lv_rulebook_question_new (
          reader, "others", reader->army->entry.id, _ ("%s keeps what the text does not have: %s."),
          lv_pack_name (reader->pack, reader->army), others);

      offer (question, "keep", _ ("Keep them"));
      offer (question, "remove", _ ("Remove them"));
      if (g_str_equal (lv_rulebook_assume (reader, question), "keep"))
        return;
    }

  for (guint i = types->len; i-- > 0;)
    if (!g_hash_table_contains (self->given, types->pdata[i]))
      lv_pack_edit_remove (reader->pack,
                           lv_pack_path_child (get_army_path (reader), "division-type", i));
  lv_pack_edit_confirm (reader->pack, get_army_path (reader), FALSE, TRUE);
}

void
lv_headings_finish (LvHeadings *self)
{
  lv_headings_end_division (self);
  for (guint i = 0; i < self->armies->len; i++)
    {
      self->reader->army = self->armies->pdata[i];
      self->reader->passage = self->army_headings->pdata[i];
      finish_army (self);
    }
}

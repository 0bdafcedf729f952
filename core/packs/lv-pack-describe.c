#include "core/packs/lv-pack-describe.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/packs/lv-rule-sentences.h"

static void
choice_free (gpointer data)
{
  LvFieldChoice *choice = data;

  g_free (choice->text);
  g_free (choice->label);
  g_free (choice);
}

static const LvFieldChoice *
find_choice (const GPtrArray *choices, const char *text)
{
  for (guint i = 0; i < choices->len; i++)
    if (g_strcmp0 (((LvFieldChoice *) choices->pdata[i])->text, text) == 0)
      return choices->pdata[i];
  return NULL;
}

/* Takes @label. A choice that is there already is left as it is. */
static void
offer (GPtrArray *choices, const char *prefix, const char *id, char *label)
{
  LvFieldChoice *choice = g_new (LvFieldChoice, 1);

  *choice = (LvFieldChoice){ id != NULL ? g_strconcat (prefix, id, NULL) : NULL, label };
  if (find_choice (choices, choice->text) == NULL)
    g_ptr_array_add (choices, choice);
  else
    choice_free (choice);
}

static void
offer_entries (GPtrArray *choices, const LvPack *pack, const GPtrArray *entries, const char *prefix)
{
  for (guint i = 0; i < entries->len; i++)
    offer (choices, prefix, ((LvEntry *) entries->pdata[i])->id,
           g_strdup (lv_pack_name (pack, entries->pdata[i])));
}

gboolean
lv_field_applies (const LvPack *pack, LvPackPath path, const LvField *field)
{
  gconstpointer item = lv_pack_path_resolve (path, pack);

  return item != NULL && (field->applies == NULL || field->applies (pack, item));
}

GPtrArray *
lv_pack_list_entry_choices (const LvPack *pack, const GPtrArray *entries, const char *first)
{
  GPtrArray *choices = g_ptr_array_new_with_free_func (choice_free);

  if (first != NULL)
    offer (choices, "", NULL, g_strdup (first));
  offer_entries (choices, pack, entries, "");
  return choices;
}

static void
offer_conditions (GPtrArray *choices, const LvPack *pack, const GPtrArray *entries)
{
  if (entries == pack->settings)
    {
      offer (choices, "", NULL, g_strdup (_ ("Never")));
      offer (choices, "", "yes", g_strdup (_ ("Always")));
    }
  for (guint i = 0; i < entries->len; i++)
    {
      const LvEntry *entry = entries->pdata[i];

      offer (choices, "", entry->id,
             g_strdup_printf (_ ("While “%s” is on"), lv_pack_name (pack, entry)));
      offer (choices, "!", entry->id,
             g_strdup_printf (_ ("While “%s” is off"), lv_pack_name (pack, entry)));
    }
}

static void
offer_terms (GPtrArray *choices, const LvPack *pack)
{
  g_autoptr (GPtrArray) traits = lv_pack_list_traits (pack);

  offer_entries (choices, pack, pack->types, "type:");
  offer_entries (choices, pack, pack->grades, "grade:");
  offer_entries (choices, pack, pack->sizes, "size:");
  offer_entries (choices, pack, pack->upgrades, "upgrade:");
  for (guint i = 0; i < pack->armies->len; i++)
    offer_entries (choices, pack, ((LvArmy *) pack->armies->pdata[i])->divisions, "division:");
  offer_entries (choices, pack, pack->armies, "army:");
  offer (choices, "", LV_TRAIT_GENERAL, g_strdup (_ ("General")));
  offer (choices, "", LV_TRAIT_ALLIED, g_strdup (_ ("Allied")));
  for (guint i = 0; i < traits->len; i++)
    offer (choices, "", traits->pdata[i],
           g_strdup_printf (_ ("Trait “%s”"), (char *) traits->pdata[i]));
  for (guint i = 0; i < pack->settings->len; i++)
    {
      const LvEntry *setting = pack->settings->pdata[i];

      offer (choices, "@", setting->id,
             g_strdup_printf (_ ("Ruling “%s”"), lv_pack_name (pack, setting)));
    }
}

/* What the field refers to may have been removed. It is still offered, so that a control shows the
 * pack as it is. */
static void
offer_missing (GPtrArray *choices, const LvField *field, gconstpointer item)
{
  g_autofree char *text = lv_field_dup_text (field, item);
  g_auto (GStrv) ids = g_strsplit_set (text != NULL ? text : "", " |", -1);

  for (GStrv each = ids; *each != NULL; each++)
    {
      const char *id = *each + (field->kind == LV_FIELD_SELECTOR ? strspn (*each, "!") : 0);

      offer (choices, "", id, g_strdup_printf (_ ("%s (missing)"), id));
    }
}

GPtrArray *
lv_field_list_choices (const LvPack *pack, LvPackPath path, const LvField *field)
{
  g_autoptr (GPtrArray) entries = lv_pack_list_entries (pack, field->refers);
  GPtrArray *choices = g_ptr_array_new_with_free_func (choice_free);

  if (field->blank != NULL && (field->kind == LV_FIELD_ID || field->kind == LV_FIELD_CONDITION))
    offer (choices, "", NULL, g_strdup (_ (field->blank)));

  if (field->kind == LV_FIELD_ENUM)
    for (guint i = 0; field->nicks[i] != NULL; i++)
      offer (choices, "", field->nicks[i], g_strdup (_ (field->choices[i])));
  else if (field->kind == LV_FIELD_CONDITION)
    offer_conditions (choices, pack, entries);
  else if (field->kind == LV_FIELD_SELECTOR)
    offer_terms (choices, pack);
  else if (entries != NULL)
    offer_entries (choices, pack, entries, "");
  else if (field->kind == LV_FIELD_IDS)
    {
      g_autoptr (GPtrArray) traits = lv_pack_list_traits (pack);

      for (guint i = 0; i < traits->len; i++)
        offer (choices, "", traits->pdata[i], g_strdup (traits->pdata[i]));
    }
  if (entries != NULL || field->kind == LV_FIELD_SELECTOR)
    offer_missing (choices, field, lv_pack_path_resolve (path, pack));
  return choices;
}

static const char *
get_label (const GPtrArray *choices, const char *text)
{
  const LvFieldChoice *choice = find_choice (choices, text);

  return choice != NULL ? choice->label : text;
}

/* Replaces each of @ids with its label. */
static void
label_all (const GPtrArray *choices, GStrv ids)
{
  for (GStrv id = ids; *id != NULL; id++)
    {
      g_autofree char *text = *id;

      *id = g_strdup (get_label (choices, text));
    }
}

char *
lv_field_describe (const LvPack *pack, LvPackPath path, const LvField *field)
{
  gconstpointer item = lv_pack_path_resolve (path, pack);
  g_autoptr (GPtrArray) choices = lv_field_list_choices (pack, path, field);
  g_autofree char *text = lv_field_dup_text (field, item);
  g_auto (GStrv) ids = NULL;

  if (field->kind == LV_FIELD_BOOLEAN)
    return g_strdup (LV_FIELD (gboolean, item, field) ? _ ("Yes") : _ ("No"));
  if (field->kind == LV_FIELD_STANDING)
    return lv_pack_dup_standing_label (pack, LV_FIELD (LvStanding, item, field));
  if (field->kind == LV_FIELD_ENUM)
    return g_strdup (get_label (choices, field->nicks[LV_FIELD (int, item, field)]));
  if (text == NULL && field->blank != NULL)
    return g_strdup (_ (field->blank));
  if (field->kind == LV_FIELD_INT)
    return g_strdup_printf ("%d", LV_FIELD (int, item, field));
  if (text == NULL && field->kind != LV_FIELD_CONDITION)
    return g_strdup ("–");
  if (field->kind == LV_FIELD_SELECTOR)
    return lv_selector_dup_sentences (LV_FIELD (LvSelector *, item, field), pack);
  if (field->kind != LV_FIELD_IDS)
    return g_strdup (get_label (choices, text));

  ids = g_strdupv (LV_FIELD (GStrv, item, field));
  label_all (choices, ids);
  return g_strjoinv (", ", ids);
}

char *
lv_pack_path_dup_summary (LvPackPath path, const LvPack *pack)
{
  const LvRecord *record = lv_pack_path_get_record (path);
  const LvField *field = lv_record_find_flagged_field (record, LV_FIELD_SUMMARY);
  gconstpointer item = lv_pack_path_resolve (path, pack);

  if (record == &lv_allowance_record)
    return lv_allowance_dup_sentences (item, pack);
  if (record->dup_summary != NULL)
    return record->dup_summary (pack, item, lv_pack_path_get_index (path));
  if (field != NULL && field->kind == LV_FIELD_BODY)
    return g_strdup (lv_pack_text (pack, LV_FIELD (char *, item, field)));
  if (field != NULL)
    return lv_field_describe (pack, path, field);
  return lv_record_is_entry (record)
             ? g_strdup (lv_pack_text (pack, ((const LvEntry *) item)->note))
             : NULL;
}

char *
lv_pack_describe (const LvPack *pack)
{
  g_autofree char *title = lv_pack_dup_title (pack);

  /* Translators: a rule pack's title, the version of the pack, and its fingerprint. */
  return g_strdup_printf (_ ("%s, version %s (%s)"), title, pack->version, pack->fingerprint);
}

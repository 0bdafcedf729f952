#include "core/packs/lv-pack-diff.h"

#include "core/engine/base/lv-i18n.h"
#include "core/packs/lv-pack-copy.h"
#include "core/packs/lv-pack-describe.h"

typedef struct
{
  const LvPack *before;
  const LvPack *after;
  GPtrArray *changes;
} Diff;

static void
change_free (gpointer data)
{
  g_free (((LvPackChange *) data)->text);
  g_free (data);
}

/* Takes @text. */
static void
add_change (Diff *diff, LvPackChangeKind kind, char *text)
{
  g_ptr_array_add (diff->changes, g_memdup2 (&(LvPackChange){ kind, text }, sizeof (LvPackChange)));
}

/* The text of the fields with all of @flags. None of them holds records. */
static char *
dup_fields (const LvRecord *record, gconstpointer item, LvFieldFlags flags)
{
  GString *all = g_string_new (NULL);

  for (const LvField *field = record->fields; field->name != NULL; field++)
    if ((field->flags & flags) == flags)
      {
        g_autofree char *text = lv_field_dup_text (field, item);

        g_string_append_printf (all, "%s\n", text != NULL ? text : "");
      }
  return g_string_free (all, FALSE);
}

static gboolean
have_same_values (const LvRecord *record, gconstpointer a, gconstpointer b)
{
  g_autofree char *first = lv_record_dup_fingerprint (record, a);
  g_autofree char *second = lv_record_dup_fingerprint (record, b);

  return g_str_equal (first, second);
}

/* For each of @after, the index of its counterpart in @before, or -1. Sets @taken for those. */
static int *
match_records (const LvRecord *record, const GPtrArray *before, const GPtrArray *after,
               gboolean *taken)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);
  int *partners = g_new (int, after->len + 1);

  for (guint i = 0; i < before->len; i++)
    g_ptr_array_add (keys, dup_fields (record, before->pdata[i], LV_FIELD_KEY));
  for (guint j = 0; j < after->len; j++)
    partners[j] = -1;

  /* Where records share a key, those that have not changed are matched first. */
  for (int exact = (record->flags & LV_RECORD_SHARED_KEYS) != 0; exact >= 0; exact--)
    for (guint j = 0; j < after->len; j++)
      {
        g_autofree char *key = dup_fields (record, after->pdata[j], LV_FIELD_KEY);

        for (guint n = 0; n < before->len && partners[j] < 0; n++)
          {
            guint i = (j + n) % before->len;

            if (!taken[i] && g_str_equal (key, keys->pdata[i])
                && (!exact || have_same_values (record, before->pdata[i], after->pdata[j])))
              {
                partners[j] = (int) i;
                taken[i] = TRUE;
              }
          }
      }
  return partners;
}

static void
note_lone_record (Diff *diff, LvPackChangeKind kind, const LvPack *pack, LvPackPath path)
{
  const LvField *sole =
      lv_record_find_flagged_field (lv_pack_path_get_record (path), LV_FIELD_SOLE);
  g_autofree char *place = lv_pack_path_describe (path, pack);
  g_autofree char *value = sole != NULL ? lv_field_describe (pack, path, sole) : NULL;

  if (pack == diff->before)
    add_change (diff, kind, g_strdup_printf (_ ("%s: removed"), place));
  else if (value != NULL)
    add_change (diff, kind, g_strdup_printf (_ ("%s: added at %s"), place, value));
  else
    add_change (diff, kind, g_strdup_printf (_ ("%s: added"), place));
}

static void compare_record (Diff *diff, LvPackChangeKind within, LvPackPath from, LvPackPath to);

static void
compare_records (Diff *diff, LvPackChangeKind kind, LvPackPath from, LvPackPath to,
                 const LvField *field)
{
  const GPtrArray *before =
      LV_FIELD (GPtrArray *, lv_pack_path_resolve (from, diff->before), field);
  const GPtrArray *after = LV_FIELD (GPtrArray *, lv_pack_path_resolve (to, diff->after), field);
  g_autofree gboolean *taken = g_new0 (gboolean, before->len + 1);
  g_autofree int *partners = match_records (field->record, before, after, taken);

  for (guint j = 0; j < after->len; j++)
    if (partners[j] < 0)
      note_lone_record (diff, kind, diff->after, lv_pack_path_child (to, field->name, j));
    else
      compare_record (diff, kind, lv_pack_path_child (from, field->name, partners[j]),
                      lv_pack_path_child (to, field->name, j));
  for (guint i = 0; i < before->len; i++)
    if (!taken[i])
      note_lone_record (diff, kind, diff->before, lv_pack_path_child (from, field->name, i));
}

static void
compare_field (Diff *diff, LvPackChangeKind kind, LvPackPath from, LvPackPath to,
               const LvField *field)
{
  g_autofree char *old_text = lv_field_dup_text (field, lv_pack_path_resolve (from, diff->before));
  g_autofree char *new_text = lv_field_dup_text (field, lv_pack_path_resolve (to, diff->after));
  g_autofree char *place = NULL;
  g_autofree char *was = NULL;
  g_autofree char *is = NULL;

  if (g_strcmp0 (old_text, new_text) == 0)
    return;
  place = lv_pack_path_describe (to, diff->after);
  was = lv_field_describe (diff->before, from, field);
  is = lv_field_describe (diff->after, to, field);
  if (field->kind == LV_FIELD_STANDING)
    kind = LV_PACK_CHANGE_STANDING;

  if ((field->flags & LV_FIELD_SOLE) || g_str_equal (field->name, "standing"))
    add_change (diff, kind, g_strdup_printf ("%s: %s → %s", place, was, is));
  else
    add_change (diff, kind,
                g_strdup_printf ("%s › %s: %s → %s", place,
                                 field->label != NULL ? _ (field->label) : field->name, was, is));
}

static void
compare_record (Diff *diff, LvPackChangeKind within, LvPackPath from, LvPackPath to)
{
  for (const LvField *field = lv_pack_path_get_record (to)->fields; field->name != NULL; field++)
    {
      LvPackChangeKind kind = field->flags & LV_FIELD_DECISIVE ? within : LV_PACK_CHANGE_WORDING;

      if (to.depth == 0
          && (g_str_equal (field->name, "id") || g_str_equal (field->name, "version")))
        continue;
      if (within == LV_PACK_CHANGE_WORDS || (field->flags & LV_FIELD_COUNTED))
        kind = LV_PACK_CHANGE_WORDS;
      if (field->kind == LV_FIELD_RECORDS)
        compare_records (diff, kind, from, to, field);
      else if (field->kind == LV_FIELD_RECORD)
        compare_record (diff, kind, lv_pack_path_child (from, field->name, 0),
                        lv_pack_path_child (to, field->name, 0));
      else
        compare_field (diff, kind, from, to, field);
    }
}

static int
compare_kinds (gconstpointer a, gconstpointer b)
{
  return (int) (*(LvPackChange *const *) a)->kind - (int) (*(LvPackChange *const *) b)->kind;
}

GPtrArray *
lv_pack_diff (const LvPack *before, const LvPack *after)
{
  g_autoptr (LvPack) first = lv_pack_dup_current (before);
  g_autoptr (LvPack) second = lv_pack_dup_current (after);
  Diff diff = { first, second, g_ptr_array_new_with_free_func (change_free) };

  compare_record (&diff, LV_PACK_CHANGE_VALUE, LV_PACK_ROOT, LV_PACK_ROOT);
  g_ptr_array_sort (diff.changes, compare_kinds); /* which is stable */
  return diff.changes;
}

char *
lv_pack_diff_summarise (const LvPack *before, const LvPack *after, guint max_lines)
{
  g_autoptr (GPtrArray) changes = lv_pack_diff (before, after);
  GString *text = g_string_new (NULL);
  guint counts[LV_PACK_CHANGE_WORDS + 1] = { 0 };
  guint n;

  for (guint i = 0; i < changes->len; i++)
    {
      const LvPackChange *change = changes->pdata[i];

      if (counts[change->kind]++ < max_lines && change->kind == LV_PACK_CHANGE_VALUE)
        g_string_append_printf (text, "%s\n", change->text);
    }

  if ((n = counts[LV_PACK_CHANGE_VALUE]) == 0)
    g_string_append (text, _ ("No value differs."));
  else if (n > max_lines)
    g_string_append_printf (
        text, LV_N ("%u more value differs.", "%u more values differ.", n - max_lines),
        n - max_lines);
  if ((n = counts[LV_PACK_CHANGE_STANDING]) > 0)
    g_string_append_printf (g_string_append_c (text, ' '),
                            LV_N ("%u value names another source, such as the rulebook.",
                                  "%u values name another source, such as the rulebook.", n),
                            n);
  if ((n = counts[LV_PACK_CHANGE_WORDING]) > 0)
    g_string_append_printf (g_string_append_c (text, ' '),
                            LV_N ("%u name or text differs.", "%u names or texts differ.", n), n);
  if ((n = counts[LV_PACK_CHANGE_WORDS]) > 0)
    g_string_append_printf (g_string_append_c (text, ' '),
                            LV_N ("The words for typed lists have %u change.",
                                  "The words for typed lists have %u changes.", n),
                            n);
  g_string_replace (text, "\n ", "\n", 0);
  return g_strchomp (g_string_free (text, FALSE));
}

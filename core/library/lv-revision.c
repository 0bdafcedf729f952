#include "core/library/lv-revision.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/xml/lv-pack-xml.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/event/lv-event-xml.h"

#define GROUP "Livret revision"
#define MAX_ITEM_LENGTH 64

static const char *const kind_keys[] = {
  [LV_ITEM_LIST] = "list",
  [LV_ITEM_PACK] = "pack",
  [LV_ITEM_EVENT] = "event",
  [LV_ITEM_COLLECTION] = "collection",
};

const char *
lv_item_kind_get_extension (LvItemKind kind)
{
  static const char *const extensions[] = {
    [LV_ITEM_LIST] = LV_ROSTER_EXTENSION, [LV_ITEM_PACK] = LV_PACK_EXTENSION,
    [LV_ITEM_EVENT] = LV_EVENT_EXTENSION, [LV_ITEM_TEMPLATE] = LV_ROSTER_EXTENSION,
    [LV_ITEM_COLLECTION] = ".csv",
  };

  return extensions[kind];
}

static void
revision_clear (LvRevision *self)
{
  g_free ((char *) self->id);
  g_free ((char *) self->item);
  g_strfreev ((GStrv) self->parents);
  g_free ((char *) self->author);
  g_free ((char *) self->owner);
  g_strfreev ((GStrv) self->tags);
  if (self->roster != NULL)
    lv_roster_unref ((LvRoster *) self->roster);
  g_bytes_unref (self->content);
  g_bytes_unref (self->bytes);
}

LvRevision *
lv_revision_ref (const LvRevision *self)
{
  return g_atomic_rc_box_acquire ((LvRevision *) self);
}

void
lv_revision_unref (LvRevision *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) revision_clear);
}

/* git on Windows gives text files CR LF line ends. We never write one, so dropping them is safe. */
static GBytes *
with_plain_line_ends (GBytes *bytes)
{
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);
  GString *plain;

  if (size == 0 || memchr (text, '\r', size) == NULL)
    return g_bytes_ref (bytes);

  plain = g_string_sized_new (size);
  for (gsize i = 0; i < size; i++)
    {
      while (text[i] == '\n' && plain->len > 0 && plain->str[plain->len - 1] == '\r')
        g_string_truncate (plain, plain->len - 1);
      g_string_append_c (plain, text[i]);
    }
  return g_string_free_to_bytes (plain);
}

char *
lv_revision_compute_id (GBytes *bytes)
{
  g_autoptr (GBytes) plain = with_plain_line_ends (bytes);
  g_autofree char *hash = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, plain);

  return g_strndup (hash, LV_REVISION_ID_LENGTH);
}

char *
lv_revision_compute_item (LvItemKind kind, const char *key)
{
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, key, -1);

  return g_strdup_printf ("%s.%.16s", kind_keys[kind], hash);
}

/* Clean, sorted and without repeats. @words may be NULL. */
static GStrv
dup_set (const char *const *words)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  GStrv set;

  for (guint i = 0; words != NULL && words[i] != NULL; i++)
    {
      char *word = lv_text_clean_line (words[i]);

      if (word != NULL && g_hash_table_add (seen, word))
        g_strv_builder_add (builder, word);
    }
  set = g_strv_builder_end (builder);
  lv_strv_sort (set);
  return set;
}

/* Writing */

static void
put_text (GKeyFile *header, const char *key, const char *text)
{
  g_autofree char *clean = text != NULL ? lv_text_clean_line (text) : NULL;

  if (clean != NULL)
    g_key_file_set_string (header, GROUP, key, clean);
}

static void
put_set (GKeyFile *header, const char *key, const char *const *words)
{
  g_auto (GStrv) set = dup_set (words);

  if (set[0] != NULL)
    g_key_file_set_string_list (header, GROUP, key, (const char *const *) set, g_strv_length (set));
}

static GBytes *
write_content (const LvRevision *draft)
{
  g_autoptr (LvRoster) roster = NULL;
  LvRoster own;

  if (draft->roster == NULL)
    return g_bytes_ref (draft->content);

  own = *draft->roster;
  own.id = draft->item;
  roster = lv_roster_new (&own);
  return lv_roster_xml_write (roster);
}

LvRevision *
lv_revision_new (const LvRevision *draft, GError **error)
{
  g_autoptr (GKeyFile) header = g_key_file_new ();
  g_autoptr (GBytes) content = write_content (draft);
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *head = NULL;
  GString *text;

  g_key_file_set_integer (header, GROUP, "format", LV_REVISION_FORMAT);
  put_text (header, "kind", kind_keys[draft->kind]);
  put_text (header, "item", draft->item);
  put_set (header, "parents", draft->parents);
  put_text (header, "author", draft->author);
  if (draft->author != NULL)
    g_key_file_set_int64 (header, GROUP, "time", draft->time);
  if (draft->deleted)
    g_key_file_set_boolean (header, GROUP, "deleted", TRUE);
  put_text (header, "owner", draft->owner);
  put_set (header, "tags", draft->tags);

  head = g_key_file_to_data (header, NULL, NULL);
  text = g_string_append_c (g_string_new (head), '\n');
  g_string_append_len (text, g_bytes_get_data (content, NULL), g_bytes_get_size (content));
  bytes = g_string_free_to_bytes (text);
  return lv_revision_read (bytes, error);
}

LvRevision *
lv_revision_new_bare (const char *item, const LvRoster *roster)
{
  LvRevision *self = g_atomic_rc_box_new0 (LvRevision);

  self->item = g_strdup (item);
  self->tags = (const char *const *) dup_set (NULL);
  self->roster = lv_roster_ref (roster);
  return self;
}

/* Reading */

static char *
take_text (GKeyFile *header, const char *key)
{
  g_autofree char *text = g_key_file_get_string (header, GROUP, key, NULL);

  return text != NULL ? lv_text_clean_line (text) : NULL;
}

static const char *const *
take_set (GKeyFile *header, const char *key)
{
  g_auto (GStrv) words = g_key_file_get_string_list (header, GROUP, key, NULL, NULL);

  return (const char *const *) dup_set ((const char *const *) words);
}

gboolean
lv_revision_is_id (const char *text)
{
  return strlen (text) == LV_REVISION_ID_LENGTH
         && strspn (text, "0123456789abcdef") == LV_REVISION_ID_LENGTH;
}

/* All but lists have their kind in their id, so no two kinds can claim one item. */
static gboolean
item_suits_kind (const char *item, LvItemKind kind)
{
  g_autofree char *prefix =
      kind == LV_ITEM_LIST ? g_strdup ("") : g_strconcat (kind_keys[kind], ".", NULL);

  if (item == NULL || strlen (item) > MAX_ITEM_LENGTH || !g_str_has_prefix (item, prefix))
    return FALSE;
  item += strlen (prefix);
  return item[0] != '\0'
         && item[strspn (item, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_")] == '\0';
}

static gboolean
fail_on_key (const char *key, GError **error)
{
  return lv_fail (error, LV_ERROR_INVALID, 0, _ ("The revision’s “%s” is missing or wrong."), key);
}

static gboolean
read_header (LvRevision *self, GKeyFile *header, GError **error)
{
  int format = g_key_file_get_integer (header, GROUP, "format", NULL);
  g_autofree char *kind = take_text (header, "kind");
  guint n = 0;

  if (format > LV_REVISION_FORMAT)
    return lv_fail (error, LV_ERROR_NEWER_FORMAT, 0,
                    _ ("It was written by a newer version of Livret. Update Livret to read it."));
  if (format < 1)
    return fail_on_key ("format", error);

  while (n < G_N_ELEMENTS (kind_keys)
         && (kind_keys[n] == NULL || g_strcmp0 (kind, kind_keys[n]) != 0))
    n++;
  if (n == G_N_ELEMENTS (kind_keys))
    return fail_on_key ("kind", error);

  self->kind = n;
  self->item = take_text (header, "item");
  self->parents = take_set (header, "parents");
  self->author = take_text (header, "author");
  self->time = g_key_file_get_int64 (header, GROUP, "time", NULL);
  self->deleted = g_key_file_get_boolean (header, GROUP, "deleted", NULL);
  self->owner = take_text (header, "owner");
  self->tags = take_set (header, "tags");

  if (!item_suits_kind (self->item, self->kind))
    return fail_on_key ("item", error);
  for (n = 0; self->parents[n] != NULL; n++)
    if (!lv_revision_is_id (self->parents[n]))
      return fail_on_key ("parents", error);
  return self->author != NULL || n >= 2 || fail_on_key ("author", error);
}

LvRevision *
lv_revision_read (GBytes *bytes, GError **error)
{
  g_autoptr (LvRevision) self = g_atomic_rc_box_new0 (LvRevision);
  g_autoptr (GKeyFile) header = g_key_file_new ();
  const char *text, *gap;
  gsize size, start;

  self->bytes = with_plain_line_ends (bytes);
  text = g_bytes_get_data (self->bytes, &size);
  gap = size > 0
            ? g_strstr_len (text, MIN (size, LV_MAX_REVISION_BYTES - LV_MAX_ROSTER_BYTES), "\n\n")
            : NULL;
  if (gap == NULL || !g_key_file_load_from_data (header, text, gap - text, G_KEY_FILE_NONE, NULL)
      || !g_key_file_has_group (header, GROUP))
    {
      lv_fail (error, LV_ERROR_WRONG_KIND, 0,
               _ ("The revision’s header is missing, damaged or too long."));
      return NULL;
    }

  start = gap + 2 - text;
  if (size - start > LV_MAX_ROSTER_BYTES)
    {
      lv_fail (
          error, LV_ERROR_TOO_LARGE, 0,
          _ ("It is larger than the 4 MiB that the library can hold of one list, pack or event."));
      return NULL;
    }
  if (!read_header (self, header, error))
    return NULL;

  self->id = lv_revision_compute_id (self->bytes);
  self->content = g_bytes_new_from_bytes (self->bytes, start, size - start);
  if (self->kind == LV_ITEM_LIST
      && (self->roster = lv_roster_xml_read (self->content, error)) == NULL)
    return NULL;
  if (self->roster != NULL && g_strcmp0 (self->roster->id, self->item) != 0)
    {
      fail_on_key ("item", error);
      return NULL;
    }
  return g_steal_pointer (&self);
}

gboolean
lv_revision_is_merge (const LvRevision *self)
{
  return self->author == NULL || (self->time == 0 && g_str_equal (self->author, LV_MERGE_AUTHOR));
}

LvItemKind
lv_revision_get_listed_kind (const LvRevision *self)
{
  return self->roster != NULL && self->roster->n_divisions == 1
                 && g_str_has_prefix (self->item, LV_TEMPLATE_PREFIX)
             ? LV_ITEM_TEMPLATE
             : self->kind;
}

/* Words */

char *
lv_revision_dup_name (const LvRevision *self)
{
  g_autoptr (xmlDoc) doc = NULL;
  const char *name;

  if (self->roster != NULL)
    return g_strdup (self->roster->name);
  if (self->kind == LV_ITEM_COLLECTION)
    return g_strdup (_ ("My Collection"));

  doc = lv_xml_parse (self->content, NULL);
  name = doc != NULL ? lv_xml_get (xmlDocGetRootElement (doc), "name") : NULL;
  return name != NULL ? lv_text_clean_line (name) : NULL;
}

char *
lv_revision_dup_date (const LvRevision *self)
{
  g_autoptr (GDateTime) time = self->time > 0 ? g_date_time_new_from_unix_local (self->time) : NULL;

  /* Translators: a date and time, in the codes of g_date_time_format(): "3 May 2026, 19:04". */
  /* xgettext:no-c-format */
  return time != NULL ? g_date_time_format (time, _ ("%-d %b %Y, %H:%M")) : NULL;
}

char *
lv_revision_dup_byline (const LvRevision *self)
{
  g_autofree char *date = lv_revision_dup_date (self);
  g_autofree char *author = lv_text_isolate (self->author);

  if (lv_revision_is_merge (self))
    return g_strdup (_ ("Merged automatically"));
  return date != NULL ? g_strdup_printf (C_ ("author and date", "%s, %s"), author, date)
                      : g_steal_pointer (&author);
}

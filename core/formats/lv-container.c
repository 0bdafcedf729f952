#include "core/formats/lv-container.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/formats/lv-format.h"
#include "core/io/lv-file-names.h"

static void
member_free (gpointer data)
{
  LvMember *self = data;

  if (self == NULL)
    return;
  g_free (self->name);
  g_clear_pointer (&self->contents, g_bytes_unref);
  g_clear_error (&self->error);
  g_clear_pointer (&self->sender, g_ref_string_release);
  g_clear_pointer (&self->address, g_ref_string_release);
  g_clear_pointer (&self->note, g_ref_string_release);
  g_free (self);
}

GPtrArray *
lv_members_new (void)
{
  return g_ptr_array_new_with_free_func (member_free);
}

LvImportContext
lv_member_get_context (const LvMember *self, const LvImportContext *context)
{
  LvImportContext inner = *context;

  if (self->sender != NULL)
    inner.sender = self->sender;
  if (self->note != NULL)
    inner.note = self->note;
  return inner;
}

static char *
acquire (char *text)
{
  return text != NULL ? g_ref_string_acquire (text) : NULL;
}

static void
inherit (LvMember *self, const LvMember *outer)
{
  g_autofree char *name = self->name;

  self->name = outer->name != NULL ? g_strjoin ("/", outer->name, name, NULL) : g_strdup (name);
  if (self->sender == NULL && self->address == NULL)
    {
      self->sender = acquire (outer->sender);
      self->address = acquire (outer->address);
      if (self->note == NULL)
        self->note = acquire (outer->note);
    }
  if (self->time == 0)
    self->time = outer->time;
}

static GPtrArray *
unpack (const LvFormat *format, GBytes *bytes, LvZipBudget *budget, guint depth, GError **error)
{
  g_autoptr (GPtrArray) members = lv_members_new ();

  if (depth > LV_MAX_CONTAINER_DEPTH)
    lv_fail (error, LV_ERROR_TOO_LARGE, 0,
             _ ("Zips and mails may be at most %u deep, one inside another. Unpack it first."),
             LV_MAX_CONTAINER_DEPTH);
  else if (format->unpack (bytes, &(LvUnpacking){ members, budget, depth }, error))
    return g_steal_pointer (&members);
  return NULL;
}

void
lv_unpacking_take (LvUnpacking *self, LvMember *member, const LvMember *outer)
{
  inherit (member, outer);
  g_ptr_array_add (self->members, member);
}

void
lv_unpacking_add (LvUnpacking *self, const LvMember *member)
{
  const LvFormat *format = member->contents ? lv_format_recognise (member->contents) : NULL;
  GError *error = member->error != NULL ? g_error_copy (member->error) : NULL;
  GPtrArray *inner = NULL;

  if (format != NULL && format->unpack != NULL)
    inner = unpack (format, member->contents, self->budget, self->depth + 1, &error);
  if (inner == NULL)
    {
      LvMember *copy = g_new0 (LvMember, 1);

      copy->contents = error == NULL ? g_bytes_ref (member->contents) : NULL;
      copy->error = error;
      inner = lv_members_new ();
      g_ptr_array_add (inner, copy);
    }
  for (guint i = 0; i < inner->len; i++)
    inherit (inner->pdata[i], member);
  g_ptr_array_extend_and_steal (self->members, inner);
}

GPtrArray *
lv_container_unpack (GBytes *bytes, GError **error)
{
  const LvFormat *format = lv_format_recognise (bytes);
  LvZipBudget budget = LV_ZIP_BUDGET_INIT;

  if (format->unpack != NULL)
    return unpack (format, bytes, &budget, 1, error);
  lv_fail (error, LV_ERROR_WRONG_KIND, 0, _ ("This is not a zip or a mail."));
  return NULL;
}

/* The first name in @path that is not ordinary, or NULL. */
static char *
dup_unusual_name (const char *path)
{
  g_auto (GStrv) names = g_strsplit (path, "/", -1);

  for (guint i = 0; names[i] != NULL; i++)
    if (!g_str_equal (names[i], ".") && !g_str_equal (names[i], "..")
        && lv_file_name_get_kind (names[i]) != LV_NAME_ORDINARY)
      return g_strdup (names[i]);
  return NULL;
}

static gboolean
is_ordinary (const char *path)
{
  g_autofree char *name = dup_unusual_name (path);

  return name == NULL;
}

/* An entry's own time says when it was written, not when it was sent, and so is not used. */
gboolean
lv_unpack_zip (GBytes *bytes, LvUnpacking *unpacking, GError **error)
{
  g_autoptr (GPtrArray) entries = lv_zip_read (bytes, is_ordinary, unpacking->budget, error);

  for (guint i = 0; entries != NULL && i < entries->len; i++)
    {
      LvZipEntry *entry = entries->pdata[i];
      g_autofree char *unusual = dup_unusual_name (entry->name);

      if (unusual == NULL || !lv_file_name_check_complete (unusual, &entry->error))
        lv_unpacking_add (unpacking, &(LvMember){ entry->name, entry->contents, entry->error });
    }
  return entries != NULL;
}

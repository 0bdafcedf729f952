#include "core/document/lv-recovery.h"

#include "core/engine/model/lv-edit.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/io/lv-file.h"
#include "core/io/lv-recovery-file.h"

struct LvRecovery
{
  LvDocument *document;
  LvRecoveryFile *copy;
};

/* The hash of the list's own file, then its path. */
static char *
dup_origin (LvDocument *document)
{
  GBytes *on_disk = lv_document_get_file_contents (document);
  g_autofree char *hash =
      on_disk != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, on_disk) : NULL;

  return hash != NULL ? g_strconcat (hash, "\n", lv_document_get_path (document), NULL) : NULL;
}

static GBytes *
write_copy (gpointer document, char **origin)
{
  *origin = dup_origin (document);
  return lv_roster_xml_write (lv_document_get_roster (document));
}

static void
follow (LvRecovery *self)
{
  if (lv_document_is_modified (self->document))
    lv_recovery_file_schedule (self->copy, write_copy, self->document);
  else
    lv_recovery_file_discard (self->copy);
}

/* Takes @copy. */
static LvRecovery *
recovery_new (LvDocument *document, LvRecoveryFile *copy)
{
  LvRecovery *self = g_new0 (LvRecovery, 1);

  self->document = g_object_ref (document);
  self->copy = copy;
  g_signal_connect_swapped (document, "changed", G_CALLBACK (follow), self);
  g_signal_connect_swapped (document, "saved", G_CALLBACK (follow), self);
  return self;
}

LvRecovery *
lv_recovery_new (LvDocument *document)
{
  LvRecovery *self = recovery_new (document, lv_recovery_file_new (LV_ROSTER_EXTENSION));

  follow (self);
  return self;
}

void
lv_recovery_free (LvRecovery *self)
{
  lv_recovery_file_discard (self->copy);
  lv_recovery_file_free (self->copy);
  g_signal_handlers_disconnect_by_data (self->document, self);
  g_object_unref (self->document);
  g_free (self);
}

LvDocument *
lv_recovery_get_document (LvRecovery *self)
{
  return self->document;
}

/* The file that the copy came from, unless that has changed since. */
static LvDocument *
open_origin (LvRecoveryFile *copy, LvPackStore *packs)
{
  g_autofree char *origin = lv_recovery_file_dup_origin (copy);

  if (origin == NULL || strchr (origin, '\n') == NULL)
    return NULL;

  const char *file = strchr (origin, '\n') + 1;
  g_autoptr (GBytes) bytes = lv_file_read (file, LV_MAX_ROSTER_BYTES, NULL);
  g_autoptr (LvRoster) roster = bytes != NULL ? lv_roster_xml_read (bytes, NULL) : NULL;

  if (roster == NULL)
    return NULL;

  g_autoptr (LvDocument) document = lv_document_new (roster, packs);
  g_autofree char *found = NULL;

  lv_document_set_file (document, file, bytes);
  found = dup_origin (document);
  return g_strcmp0 (found, origin) == 0 ? g_steal_pointer (&document) : NULL;
}

static LvDocument *
recover (LvRecoveryFile *copy, LvPackStore *packs)
{
  g_autoptr (GBytes) bytes = lv_recovery_file_read (copy, LV_MAX_ROSTER_BYTES);
  g_autoptr (LvRoster) roster = bytes != NULL ? lv_roster_xml_read (bytes, NULL) : NULL;

  if (roster == NULL)
    return NULL;

  LvDocument *document = open_origin (copy, packs);

  if (document != NULL)
    lv_document_edit (document, lv_roster_mint_ids (roster));
  else
    document = lv_document_new (roster, packs);
  lv_document_mark_modified (document);
  return document;
}

GPtrArray *
lv_recovery_find_all (LvPackStore *packs)
{
  g_autoptr (GPtrArray) copies = lv_recovery_file_find_all (LV_ROSTER_EXTENSION);
  GPtrArray *found = g_ptr_array_new ();

  while (copies->len > 0)
    {
      g_autoptr (LvRecoveryFile) copy = g_ptr_array_steal_index (copies, 0);
      g_autoptr (LvDocument) document = recover (copy, packs);

      if (document != NULL)
        g_ptr_array_add (found, recovery_new (document, g_steal_pointer (&copy)));
    }
  return found;
}

#include "core/packs/lv-pack-draft.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/xml/lv-pack-xml.h"
#include "core/io/lv-recovery-file.h"
#include "core/packs/lv-pack-copy.h"
#include "core/packs/lv-pack-house.h"
#include "core/packs/lv-pack-path.h"

#define MAX_STEPS 500

struct _LvPackDraft
{
  GObject parent_instance;

  LvPackStore *packs;
  GPtrArray *states; /* LvPack, oldest first */
  guint position;
  gboolean house_rules;
  LvPack *clean;        /* the state that has nothing to save, or NULL */
  LvPack *saved;        /* that state as installed, with its version; or NULL */
  LvRecoveryFile *copy; /* NULL once the draft is closed */
};

static guint changed_signal;
static guint reshaped_signal;

G_DEFINE_FINAL_TYPE (LvPackDraft, lv_pack_draft, G_TYPE_OBJECT)

/* The origin is the installed version that the edits are based on. */
static GBytes *
write_copy (gpointer data, char **origin)
{
  LvPackDraft *self = data;

  if (self->saved != NULL)
    *origin = g_strdup (self->saved->version);
  return lv_pack_xml_write (lv_pack_draft_get_pack (self));
}

static void
notify_changed (LvPackDraft *self)
{
  if (self->copy != NULL && lv_pack_draft_is_modified (self))
    lv_recovery_file_schedule (self->copy, write_copy, self);
  else if (self->copy != NULL)
    lv_recovery_file_discard (self->copy);
  g_signal_emit (self, changed_signal, 0);
}

/* Takes @pack. */
static LvPackDraft *
draft_new (LvPackStore *packs, LvPack *pack)
{
  LvPackDraft *self = g_object_new (LV_TYPE_PACK_DRAFT, NULL);

  self->packs = g_object_ref (packs);
  self->clean = lv_pack_ref (pack);
  self->copy = lv_recovery_file_new (LV_PACK_EXTENSION);
  g_ptr_array_add (self->states, pack);
  return self;
}

LvPackDraft *
lv_pack_draft_new (LvPackStore *packs, const LvPack *pack)
{
  g_autoptr (LvPack) installed = lv_pack_store_dup (packs, pack->id, NULL);
  g_autoptr (LvPack) current = lv_pack_dup_current (pack);
  LvPackDraft *self;

  if (installed == NULL || lv_pack_get_shipped (pack->id) != NULL
      || !lv_pack_equal (installed, pack))
    return draft_new (packs, lv_pack_fork (current));
  self = draft_new (packs, g_steal_pointer (&current));
  self->saved = g_steal_pointer (&installed);
  return self;
}

LvPackDraft *
lv_pack_draft_new_game (LvPackStore *packs, const char *name)
{
  return draft_new (packs, lv_pack_new_game (name));
}

/* Takes @copy, which holds @pack. If another version has been installed since, the draft is
 * not based on that, and saving it asks first. */
static LvPackDraft *
recover (LvPackStore *packs, const LvPack *pack, LvRecoveryFile *copy)
{
  g_autoptr (LvPack) installed = lv_pack_store_dup (packs, pack->id, NULL);
  g_autofree char *base_version = lv_recovery_file_dup_origin (copy);
  LvPackDraft *self;

  if (installed != NULL && g_strcmp0 (installed->version, base_version) == 0)
    {
      self = lv_pack_draft_new (packs, installed);
      g_ptr_array_add (self->states, lv_pack_ref (pack));
      self->position++;
    }
  else
    {
      self = draft_new (packs, lv_pack_ref (pack));
      g_clear_pointer (&self->clean, lv_pack_unref);
    }
  lv_recovery_file_free (self->copy);
  self->copy = copy;
  return self;
}

GPtrArray *
lv_pack_draft_recover_all (LvPackStore *packs)
{
  g_autoptr (GPtrArray) copies = lv_recovery_file_find_all (LV_PACK_EXTENSION);
  GPtrArray *drafts = g_ptr_array_new_with_free_func (g_object_unref);

  while (copies->len > 0)
    {
      g_autoptr (LvRecoveryFile) copy = g_ptr_array_steal_index (copies, 0);
      g_autoptr (GBytes) bytes = lv_recovery_file_read (copy, LV_MAX_PACK_BYTES);
      g_autoptr (LvPack) pack = bytes != NULL ? lv_pack_xml_read (bytes, NULL) : NULL;

      if (pack != NULL)
        g_ptr_array_add (drafts, recover (packs, pack, g_steal_pointer (&copy)));
    }
  return drafts;
}

void
lv_pack_draft_close (LvPackDraft *self)
{
  if (self->copy != NULL)
    lv_recovery_file_discard (self->copy);
  g_clear_pointer (&self->copy, lv_recovery_file_free);
}

const LvPack *
lv_pack_draft_get_pack (LvPackDraft *self)
{
  return self->states->pdata[self->position];
}

const LvPack *
lv_pack_draft_get_saved (LvPackDraft *self)
{
  return self->saved;
}

LvPack *
lv_pack_draft_begin (LvPackDraft *self)
{
  return lv_pack_copy (lv_pack_draft_get_pack (self));
}

static void
append_shape (LvPackPath path, gpointer item, gpointer shape)
{
  const LvRecord *record = lv_pack_path_get_record (path);

  if (!(record->flags & LV_RECORD_CELL))
    g_string_append_printf (shape, "%s %s\n", record->name,
                            lv_record_is_entry (record) ? ((LvEntry *) item)->id : "");
}

static GString *
dup_shape (LvPackDraft *self)
{
  GString *shape = g_string_new (NULL);

  lv_pack_walk (lv_pack_draft_get_pack (self), LV_PACK_ROOT, append_shape, shape);
  return shape;
}

static void
go_to (LvPackDraft *self, guint position)
{
  g_autoptr (GString) before = dup_shape (self);
  g_autoptr (GString) after = NULL;

  self->position = position;
  after = dup_shape (self);
  if (!g_string_equal (before, after))
    g_signal_emit (self, reshaped_signal, 0);
  notify_changed (self);
}

void
lv_pack_draft_set_house_rules (LvPackDraft *self, gboolean house_rules)
{
  self->house_rules = house_rules;
}

void
lv_pack_draft_commit (LvPackDraft *self, LvPack *pack)
{
  if (self->house_rules)
    lv_pack_mark_house_rules (pack, lv_pack_draft_get_pack (self));
  lv_pack_seal (pack);
  if (lv_pack_equal (pack, lv_pack_draft_get_pack (self)))
    return;
  g_ptr_array_set_size (self->states, (int) self->position + 1);
  g_ptr_array_add (self->states, lv_pack_ref (pack));
  if (self->position == MAX_STEPS)
    {
      g_ptr_array_remove_index (self->states, 0);
      self->position--;
    }
  go_to (self, self->position + 1);
}

gboolean
lv_pack_draft_can_undo (LvPackDraft *self)
{
  return self->position > 0;
}

gboolean
lv_pack_draft_can_redo (LvPackDraft *self)
{
  return self->position + 1 < self->states->len;
}

void
lv_pack_draft_undo (LvPackDraft *self)
{
  if (lv_pack_draft_can_undo (self))
    go_to (self, self->position - 1);
}

void
lv_pack_draft_redo (LvPackDraft *self)
{
  if (lv_pack_draft_can_redo (self))
    go_to (self, self->position + 1);
}

gboolean
lv_pack_draft_is_modified (LvPackDraft *self)
{
  return lv_pack_draft_get_pack (self) != self->clean;
}

/* The current state, numbered after @previous. Undo thus never takes a version back. */
static LvPack *
dup_successor (LvPackDraft *self, const LvPack *previous)
{
  g_autoptr (LvPack) pack = lv_pack_draft_begin (self);

  g_free (pack->version);
  pack->version = g_strdup (previous->version);
  return lv_pack_next_version (pack);
}

gboolean
lv_pack_draft_save (LvPackDraft *self, gboolean overwrite, GError **error)
{
  const LvPack *current = lv_pack_draft_get_pack (self);
  g_autoptr (LvPack) installed = lv_pack_store_dup (self->packs, current->id, NULL);
  g_autoptr (LvPack) pack = NULL;
  const LvPack *previous = installed != NULL ? installed : self->saved;

  if (installed != NULL && installed == self->saved && !lv_pack_draft_is_modified (self))
    return TRUE;
  if (installed != NULL && installed != self->saved && !overwrite)
    return lv_fail (error, LV_ERROR_CHANGED, 0,
                    _ ("Version %s of this pack was installed while you were editing it."),
                    installed->version);

  pack = previous != NULL ? dup_successor (self, previous) : lv_pack_ref (current);
  if (!lv_pack_store_install (self->packs, pack, error))
    return FALSE;
  g_clear_pointer (&self->saved, lv_pack_unref);
  self->saved = g_steal_pointer (&pack);
  g_clear_pointer (&self->clean, lv_pack_unref);
  self->clean = lv_pack_ref (current);
  notify_changed (self);
  return TRUE;
}

static void
lv_pack_draft_finalize (GObject *object)
{
  LvPackDraft *self = LV_PACK_DRAFT (object);

  g_clear_pointer (&self->copy, lv_recovery_file_free);
  g_clear_object (&self->packs);
  g_clear_pointer (&self->states, g_ptr_array_unref);
  g_clear_pointer (&self->clean, lv_pack_unref);
  g_clear_pointer (&self->saved, lv_pack_unref);

  G_OBJECT_CLASS (lv_pack_draft_parent_class)->finalize (object);
}

static void
lv_pack_draft_class_init (LvPackDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lv_pack_draft_finalize;

  changed_signal = g_signal_new ("changed", LV_TYPE_PACK_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  reshaped_signal = g_signal_new ("reshaped", LV_TYPE_PACK_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
lv_pack_draft_init (LvPackDraft *self)
{
  self->states = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_pack_unref);
}

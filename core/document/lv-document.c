#include "core/document/lv-document.h"

#include "core/engine/model/lv-edit.h"
#include "core/engine/rules/lv-check.h"
#include "core/engine/rules/lv-terms.h"
#include "core/engine/xml/lv-roster-xml.h"
#include "core/engine/xml/lv-terms-xml.h"
#include "core/io/lv-file.h"
#include "core/packs/lv-pack-stamp.h"

struct _LvDocument
{
  GObject parent_instance;

  LvPackStore *packs;
  LvPack *event_pack;
  LvTerms *terms;

  GPtrArray *states; /* LvRoster, oldest first; those after `current` can be redone */
  guint current;
  char *typing; /* the field whose edits are still joining the current state */

  /* Of the current state; one of the two is NULL. */
  LvReport *report;
  GError *problem;

  GPtrArray *remarks; /* LvFinding from reading the file; they hold for the first state */

  char *path;
  GBytes *on_disk;
  LvRoster *saved; /* NULL if no state is safe */
  gboolean autosaved;
};

G_DEFINE_FINAL_TYPE (LvDocument, lv_document, G_TYPE_OBJECT)

enum
{
  CHANGED,
  SAVED,
  OUTPUT,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
check (LvDocument *self)
{
  const LvRoster *roster = lv_document_get_roster (self);

  /* Views point into the old report until they have heard of the new one. */
  LvReport *old = g_steal_pointer (&self->report);

  g_clear_error (&self->problem);

  g_autoptr (LvPack) pack =
      self->event_pack != NULL ? lv_pack_ref (self->event_pack)
                               : lv_pack_store_dup_for_roster (self->packs, roster, &self->problem);
  g_autoptr (LvTerms) terms = lv_roster_dup_terms (roster, self->terms);

  if (pack != NULL && lv_check_is_possible (pack, terms, roster, &self->problem))
    self->report =
        lv_check_with_remarks (pack, terms, roster, self->current == 0 ? self->remarks : NULL);
  g_signal_emit (self, signals[CHANGED], 0);
  g_clear_pointer (&old, lv_report_unref);
}

static void
lv_document_finalize (GObject *object)
{
  LvDocument *self = LV_DOCUMENT (object);

  g_clear_object (&self->packs);
  g_clear_pointer (&self->event_pack, lv_pack_unref);
  g_clear_pointer (&self->terms, lv_terms_unref);
  g_clear_pointer (&self->states, g_ptr_array_unref);
  g_clear_pointer (&self->report, lv_report_unref);
  g_clear_error (&self->problem);
  g_clear_pointer (&self->remarks, g_ptr_array_unref);
  g_clear_pointer (&self->on_disk, g_bytes_unref);
  g_clear_pointer (&self->saved, lv_roster_unref);
  g_free (self->typing);
  g_free (self->path);

  G_OBJECT_CLASS (lv_document_parent_class)->finalize (object);
}

static void
lv_document_class_init (LvDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lv_document_finalize;

  signals[CHANGED] = g_signal_new ("changed", LV_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[SAVED] = g_signal_new ("saved", LV_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  signals[OUTPUT] = g_signal_new ("output", LV_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_INT);
}

static void
lv_document_init (LvDocument *self)
{
  self->states = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_roster_unref);
}

LvDocument *
lv_document_new_with_remarks (const LvRoster *roster, LvPackStore *packs, GPtrArray *remarks)
{
  LvDocument *self = g_object_new (LV_TYPE_DOCUMENT, NULL);

  self->packs = g_object_ref (packs);
  self->remarks = remarks != NULL ? g_ptr_array_ref (remarks) : NULL;
  self->saved = lv_roster_mint_ids (roster);
  g_ptr_array_add (self->states, lv_roster_ref (self->saved));
  g_signal_connect_object (packs, "changed", G_CALLBACK (check), self, G_CONNECT_SWAPPED);
  check (self);
  return self;
}

LvDocument *
lv_document_new (const LvRoster *roster, LvPackStore *packs)
{
  return lv_document_new_with_remarks (roster, packs, NULL);
}

void
lv_document_set_file (LvDocument *self, const char *path, GBytes *contents)
{
  g_return_if_fail (self->path == NULL);

  self->path = g_canonicalize_filename (path, NULL);
  self->on_disk = g_bytes_ref (contents);
}

const LvRoster *
lv_document_get_roster (LvDocument *self)
{
  return self->states->pdata[self->current];
}

LvPackStore *
lv_document_get_packs (LvDocument *self)
{
  return self->packs;
}

const LvReport *
lv_document_get_report (LvDocument *self)
{
  return self->report;
}

const GError *
lv_document_get_problem (LvDocument *self)
{
  return self->problem;
}

void
lv_document_set_event (LvDocument *self, const LvPack *pack, const LvTerms *terms)
{
  LvPack *old_pack = self->event_pack;
  LvTerms *old_terms = self->terms;

  self->event_pack = pack != NULL ? lv_pack_ref (pack) : NULL;
  self->terms = terms != NULL ? lv_terms_ref (terms) : NULL;
  g_clear_pointer (&old_pack, lv_pack_unref);
  g_clear_pointer (&old_terms, lv_terms_unref);
  check (self);
}

gboolean
lv_document_edit_text (LvDocument *self, LvRoster *roster, const char *field)
{
  g_autoptr (LvRoster) edited = roster;

  g_return_val_if_fail (edited != NULL, FALSE);

  if (!lv_roster_check_size (edited, NULL))
    return FALSE;
  if (lv_roster_equal (edited, lv_document_get_roster (self)))
    return TRUE;

  if (field == NULL || g_strcmp0 (field, self->typing) != 0)
    {
      self->current++;
      g_free (self->typing);
      self->typing = g_strdup (field);
    }
  g_ptr_array_set_size (self->states, (int) self->current);
  g_ptr_array_add (self->states, g_steal_pointer (&edited));
  check (self);
  return TRUE;
}

gboolean
lv_document_edit (LvDocument *self, LvRoster *roster)
{
  return lv_document_edit_text (self, roster, NULL);
}

void
lv_document_rebase (LvDocument *self, LvRoster *roster, LvRebaseFunc rebase, gpointer data)
{
  g_autoptr (GPtrArray) old = g_steal_pointer (&self->states);
  guint current = self->current;

  self->states = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_roster_unref);
  for (guint i = 0; i < old->len; i++)
    {
      g_autoptr (LvRoster) state = i == current ? roster : rebase (old->pdata[i], data);
      guint n = self->states->len;

      /* A step that the other's edit has overwritten is no step any more. */
      if (state != NULL && (n == 0 || !lv_roster_equal (state, self->states->pdata[n - 1])))
        g_ptr_array_add (self->states, g_steal_pointer (&state));
      if (i == current)
        self->current = self->states->len - 1;
    }
  g_clear_pointer (&self->remarks, g_ptr_array_unref);
  g_clear_pointer (&self->typing, g_free);
  check (self);
}

gboolean
lv_document_can_undo (LvDocument *self)
{
  return self->current > 0;
}

gboolean
lv_document_can_redo (LvDocument *self)
{
  return self->current + 1 < self->states->len;
}

static void
go_to (LvDocument *self, guint state)
{
  self->current = state;
  g_clear_pointer (&self->typing, g_free);
  check (self);
}

void
lv_document_undo (LvDocument *self)
{
  if (lv_document_can_undo (self))
    go_to (self, self->current - 1);
}

void
lv_document_redo (LvDocument *self)
{
  if (lv_document_can_redo (self))
    go_to (self, self->current + 1);
}

LvRoster *
lv_document_dup_stamped (LvDocument *self)
{
  const LvRoster *roster = lv_document_get_roster (self);

  /* An event's pack may not be installed here, and the list must still open without the event. */
  if (self->report == NULL
      || (self->event_pack != NULL && g_strcmp0 (roster->pack, self->event_pack->id) != 0))
    return lv_roster_ref (roster);
  return lv_roster_stamp_pack (roster, self->report->pack);
}

const char *
lv_document_get_path (LvDocument *self)
{
  return self->path;
}

gboolean
lv_document_is_modified (LvDocument *self)
{
  return self->saved == NULL || !lv_roster_equal (self->saved, lv_document_get_roster (self));
}

gboolean
lv_document_save (LvDocument *self, const char *path, LvSaveMode mode, GError **error)
{
  g_autoptr (LvRoster) stamped = lv_document_dup_stamped (self);
  g_autoptr (GBytes) bytes = lv_roster_xml_write (stamped);
  g_autofree char *target = g_canonicalize_filename (path, NULL);
  gboolean careful = mode == LV_SAVE_CAREFULLY && g_strcmp0 (target, self->path) == 0;

  if (!lv_roster_xml_check_size (bytes, error)
      || !(careful ? lv_file_write_if_unchanged (target, bytes, self->on_disk, error)
                   : lv_file_write (target, bytes, error)))
    return FALSE;

  /* The kept pack only serves to explain a later change, so the save stands without it. */
  if (self->report != NULL)
    lv_pack_store_keep (self->packs, self->report->pack, NULL);
  if (self->autosaved)
    {
      lv_document_note_output (self, stamped, LV_OUTPUT_EXPORTED);
      return TRUE;
    }

  g_free (self->path);
  self->path = g_steal_pointer (&target);
  g_clear_pointer (&self->on_disk, g_bytes_unref);
  self->on_disk = g_steal_pointer (&bytes);
  g_clear_pointer (&self->typing, g_free);
  lv_document_mark_saved (self);
  return TRUE;
}

void
lv_document_mark_saved (LvDocument *self)
{
  g_clear_pointer (&self->saved, lv_roster_unref);
  self->saved = lv_roster_ref (lv_document_get_roster (self));
  g_signal_emit (self, signals[SAVED], 0);
}

void
lv_document_mark_modified (LvDocument *self)
{
  g_clear_pointer (&self->saved, lv_roster_unref);
  g_signal_emit (self, signals[SAVED], 0);
}

void
lv_document_note_output (LvDocument *self, const LvRoster *roster, LvOutput output)
{
  g_signal_emit (self, signals[OUTPUT], 0, roster, output);
}

void
lv_document_set_autosaved (LvDocument *self, gboolean autosaved)
{
  self->autosaved = autosaved;
  g_signal_emit (self, signals[SAVED], 0);
}

gboolean
lv_document_is_autosaved (LvDocument *self)
{
  return self->autosaved;
}

GBytes *
lv_document_get_file_contents (LvDocument *self)
{
  return self->on_disk;
}

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-check.h"
#include "core/library/lv-club-rules.h"
#include "core/packs/lv-pack-diff.h"
#include "core/packs/lv-pack-stamp.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-widgets.h"
#include "ui/packs/lv-pack-actions.h"

#define LV_TYPE_PACK_NOTICE (lv_pack_notice_get_type ())
G_DECLARE_FINAL_TYPE (LvPackNotice, lv_pack_notice, LV, PACK_NOTICE, AdwBin)

struct _LvPackNotice
{
  AdwBin parent_instance;

  /* Owned */
  LvSession *session;
  LvDocument *document;
  LvPack *first;     /* the pack that the list was first seen with, for one that names none */
  char *fingerprint; /* the list's, when `earlier` was looked up */
  LvPack *earlier;   /* the pack with that fingerprint, or NULL */

  /* Template; NULL until there is something to say, which there seldom is */
  GtkLabel *heading;
  GtkLabel *body;
  GtkWidget *missing_buttons;
  GtkWidget *changed_buttons;
  GtkWidget *details;
  GtkWidget *install;
};

G_DEFINE_FINAL_TYPE (LvPackNotice, lv_pack_notice, ADW_TYPE_BIN)

static void
show (LvPackNotice *self, gboolean missing, const char *heading, const char *body)
{
  if (self->heading == NULL)
    {
      gtk_widget_init_template (GTK_WIDGET (self));
    }
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->body, body);
  gtk_widget_set_visible (self->missing_buttons, missing);
  gtk_widget_set_visible (self->changed_buttons, !missing);
  gtk_widget_set_visible (self->install, FALSE);
  gtk_widget_set_visible (self->details, self->earlier != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

static void
find_earlier (LvPackNotice *self, const char *fingerprint)
{
  if (g_strcmp0 (self->fingerprint, fingerprint) == 0)
    return;
  g_free (self->fingerprint);
  self->fingerprint = g_strdup (fingerprint);
  g_clear_pointer (&self->earlier, lv_pack_unref);
  if (g_str_equal (self->first->fingerprint, fingerprint))
    self->earlier = lv_pack_ref (self->first);
  else
    self->earlier = lv_pack_store_dup_kept (lv_document_get_packs (self->document), fingerprint);
}

static void
show_change (LvPackNotice *self, const LvReport *report)
{
  g_autoptr (LvReport) before =
      self->earlier != NULL ? lv_check (self->earlier, NULL, report->roster) : NULL;
  g_autofree char *effect = before != NULL ? lv_pack_explain_effect (before, report, 4) : NULL;
  const char *body = effect;

  if (before == NULL)
    body = _ ("It was last checked with values that this computer does not have. All that you see "
              "follows the present pack.");
  else if (effect == NULL)
    body = _ ("Its points and its verdict stay as they were.");
  show (self, FALSE, _ ("This list’s rule pack has changed"), body);
}

/* NULL unless the club has the pack that the list names. */
static LvPackInstall *
find_in_club (LvPackNotice *self)
{
  LvLibrary *library = lv_context_get_library (lv_session_get_context (self->session));

  return library != NULL ? lv_club_find_pack (library, lv_session_get_packs (self->session),
                                              lv_document_get_roster (self->document)->pack)
                         : NULL;
}

static void
show_missing (LvPackNotice *self, const GError *problem)
{
  g_autoptr (LvPackInstall) install = find_in_club (self);
  g_autofree char *offer =
      install != NULL
          ? g_strdup_printf (_ ("The club has “%s” in its folder."), install->pack->name)
          : NULL;

  show (self, install == NULL, _ ("This list cannot be checked without its rule pack"),
        offer != NULL ? offer : problem->message);
  gtk_widget_set_visible (self->changed_buttons, FALSE);
  gtk_widget_set_visible (self->install, install != NULL);
}

static void
update (LvPackNotice *self)
{
  const LvReport *report = lv_document_get_report (self->document);
  const GError *problem = lv_document_get_problem (self->document);

  /* Under an event, a finding says that the pack differs. */
  if (report != NULL && report->terms == NULL)
    {
      const char *fingerprint = report->roster->pack_fingerprint;

      if (self->first == NULL)
        self->first = lv_pack_ref (report->pack);
      if (fingerprint == NULL)
        fingerprint = self->first->fingerprint;
      if (!g_str_equal (fingerprint, report->pack->fingerprint))
        {
          find_earlier (self, fingerprint);
          show_change (self, report);
          return;
        }
    }

  if (report == NULL && g_error_matches (problem, LV_ERROR, LV_ERROR_PACK_MISSING))
    show_missing (self, problem);
  else
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
on_accept (LvPackNotice *self)
{
  const LvReport *report = lv_document_get_report (self->document);

  lv_pack_store_keep (lv_document_get_packs (self->document), report->pack, NULL);
  lv_document_edit (self->document,
                    lv_roster_stamp_pack (lv_document_get_roster (self->document), report->pack));
}

static void
on_details (LvPackNotice *self)
{
  const LvReport *after = lv_document_get_report (self->document);
  g_autoptr (LvReport) before = lv_check (self->earlier, NULL, after->roster);
  g_autofree char *effect = lv_pack_explain_effect (before, after, 12);
  g_autofree char *changes = lv_pack_diff_summarise (self->earlier, after->pack, 10);
  g_autofree char *text = g_strdup_printf (
      _ ("In this list:\n%s\n\nIn the pack:\n%s"),
      effect != NULL ? effect : _ ("Its points and its verdict stay as they were."), changes);

  lv_dialog_tell (GTK_WIDGET (self), _ ("What Has Changed"), text);
}

static void
on_library_changed (LvPackNotice *self)
{
  if (lv_document_get_report (self->document) == NULL)
    update (self);
}

static void
on_install (LvPackNotice *self)
{
  g_autoptr (LvPackInstall) install = find_in_club (self);

  if (install != NULL)
    lv_pack_offer_install (self->session, lv_session_get_window (self->session), install);
}

static void
on_open_pack (LvPackNotice *self)
{
  lv_pack_choose_file (self->session);
}

GtkWidget *
lv_pack_notice_new (LvSession *session)
{
  LvDocument *document = lv_session_get_document (session);
  LvPackNotice *self = g_object_new (LV_TYPE_PACK_NOTICE, NULL);

  self->session = g_object_ref (session);
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lv_session_get_context (session), "library-changed",
                           G_CALLBACK (on_library_changed), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

static void
lv_pack_notice_finalize (GObject *object)
{
  LvPackNotice *self = LV_PACK_NOTICE (object);

  g_clear_object (&self->document);
  g_clear_object (&self->session);
  g_clear_pointer (&self->first, lv_pack_unref);
  g_clear_pointer (&self->earlier, lv_pack_unref);
  g_free (self->fingerprint);

  G_OBJECT_CLASS (lv_pack_notice_parent_class)->finalize (object);
}

static void
lv_pack_notice_class_init (LvPackNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_pack_notice_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/packs/lv-pack-notice.ui");
  gtk_widget_class_bind_template_child (widget_class, LvPackNotice, heading);
  gtk_widget_class_bind_template_child (widget_class, LvPackNotice, body);
  gtk_widget_class_bind_template_child (widget_class, LvPackNotice, missing_buttons);
  gtk_widget_class_bind_template_child (widget_class, LvPackNotice, changed_buttons);
  gtk_widget_class_bind_template_child (widget_class, LvPackNotice, details);
  gtk_widget_class_bind_template_child (widget_class, LvPackNotice, install);
  gtk_widget_class_bind_template_callback (widget_class, on_install);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
  gtk_widget_class_bind_template_callback (widget_class, on_details);
  gtk_widget_class_bind_template_callback (widget_class, on_open_pack);
}

static void
lv_pack_notice_init (LvPackNotice *self)
{
}

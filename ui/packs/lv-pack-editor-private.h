#pragma once

#include "ui/packs/lv-pack-binding.h"
#include "ui/packs/lv-pack-editor.h"

G_BEGIN_DECLS

struct _LvPackEditor
{
  AdwWindow parent_instance;

  /* Owned */
  LvPackDraft *draft;
  LvPackForm *form;
  GPtrArray *shown_faults; /* LvPackFault, as `faults` lists them */
  LvPack *origin;          /* what the draft was made from; NULL for a new game */

  /* Where the user is */
  guint section;
  LvPackPath opened; /* the record whose page is shown; the root for the section's own page */
  gboolean shows_faults;
  GtkEntryBuffer *word_query; /* owned */

  /* Template */
  AdwWindowTitle *title;
  GtkListBox *sections;
  AdwBin *meter;
  GtkWidget *trail;
  GtkLabel *trail_label;
  GtkScrolledWindow *scroller;
  AdwClamp *page;
  GtkRevealer *faults_revealer;
  GtkListBox *faults;
};

/* Lists what is wrong with the pack, until none of it is left. */
void lv_pack_editor_show_faults (LvPackEditor *self);

/* lv-pack-editor-actions.c */
void lv_pack_editor_class_install_actions (GtkWidgetClass *widget_class);
void lv_pack_editor_update_actions (LvPackEditor *self);
gboolean lv_pack_editor_close_request (GtkWindow *window);

G_END_DECLS

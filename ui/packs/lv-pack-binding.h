#pragma once

#include "core/packs/lv-pack-draft.h"
#include "core/packs/lv-pack-path.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* Ties a widget to a place in a draft, so that it shows what is there after every edit and undo. */

typedef struct LvBinding LvBinding;

/* A draft, and all the bindings to it. */
typedef struct LvPackForm LvPackForm;

LvPackForm *lv_pack_form_new (LvPackDraft *draft);
LvPackForm *lv_pack_form_ref (LvPackForm *self);
void lv_pack_form_unref (LvPackForm *self);

LvPackDraft *lv_pack_form_get_draft (LvPackForm *self);
const LvPack *lv_pack_form_get_pack (LvPackForm *self);

/* Applies whatever is still being typed, as lv_binding_flush() does. */
gboolean lv_pack_form_flush (LvPackForm *self);

/* Focuses the first control under @root that is bound to @path, and to @key unless that is NULL. */
gboolean lv_pack_form_focus (LvPackForm *self, GtkWidget *root, LvPackPath path, const char *key);

/* Not called while the binding's path leads nowhere. */
typedef void (*LvRefreshFunc) (const LvBinding *binding, const LvPack *pack);

/* Puts what the user typed into @pack, an unsealed copy. */
typedef gboolean (*LvApplyFunc) (const LvBinding *binding, LvPack *pack, const char *text,
                                 GError **error);

struct LvBinding
{
  LvPackForm *form;
  LvPackPath path;
  const LvField *field; /* or NULL */
  const char *key;      /* an id that the widget is about, or NULL */
  guint index;          /* or a position */
  LvRefreshFunc refresh;
  LvApplyFunc apply; /* for a GtkEntry or GtkTextView, on Enter and on losing the focus */
  void (*entered) (
      const LvBinding *binding); /* after Enter, unless the text was refused; or NULL */

  /* Set by lv_bind(). */
  gpointer widget;
  gboolean refreshing; /* the widget's signals are not the user's doing */
  gboolean typed;      /* it holds text that is not yet applied */
};

/* Copies @binding and refreshes. The copy lives as long as @widget, whose handlers take it as their
 * data. */
LvBinding *lv_bind (gpointer widget, const LvBinding *binding);

const LvPack *lv_binding_get_pack (const LvBinding *self);
gpointer lv_binding_get_item (const LvBinding *self);

/* Applies what was typed. If that is refused, says why, shows the old value and returns FALSE. */
gboolean lv_binding_flush (LvBinding *self);

/* A copy of the pack to change, with anything still being typed in it; and the step that it makes.
 * The commit may destroy the widget and its binding. */
LvPack *lv_binding_begin (const LvBinding *self);
void lv_binding_commit (const LvBinding *self, LvPack *pack);

/* An entry in which a single click selects it all, so that typing 20 over 25 does not make 2025. */
GtkWidget *lv_figure_entry_new (int width, float xalign);

G_END_DECLS

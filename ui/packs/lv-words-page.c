#include "core/engine/base/lv-i18n.h"
#include "core/packs/lv-pack-vocabulary.h"
#include "ui/common/lv-widgets.h"
#include "ui/packs/lv-pack-controls.h"
#include "ui/packs/lv-pack-pages.h"

/* A pack has hundreds of words, and rows are slow to make, so they come a few at a time. */
#define ROWS_AT_A_TIME 25

#define LV_TYPE_WORDS_PAGE (lv_words_page_get_type ())
G_DECLARE_FINAL_TYPE (LvWordsPage, lv_words_page, LV, WORDS_PAGE, GtkBox)

struct _LvWordsPage
{
  GtkBox parent_instance;

  /* Owned */
  LvPackForm *form;
  GArray *found; /* indices into the pack's words */
  guint n_shown;

  /* Template */
  AdwPreferencesGroup *heading;
  GtkEditable *search;
  GtkListBox *list;
  GtkWidget *none;
  GtkButton *more;
};

G_DEFINE_FINAL_TYPE (LvWordsPage, lv_words_page, GTK_TYPE_BOX)

static void
refresh_row (const LvBinding *binding, const LvPack *pack)
{
  const LvWord *word = lv_binding_get_item (binding);
  g_autofree char *meaning = lv_word_dup_meaning (word, pack);

  adw_preferences_row_set_title (binding->widget, word->text);
  adw_action_row_set_subtitle (binding->widget, meaning);
}

static GtkWidget *
row_new (LvPackForm *form, guint index)
{
  LvPackPath path = lv_pack_path_child (LV_PACK_ROOT, "word", index);
  AdwActionRow *row = lv_row_new ("", NULL);

  adw_action_row_set_title_lines (row, 2);
  lv_bind (row, &(LvBinding){ form, path, .refresh = refresh_row });
  adw_action_row_add_suffix (row, lv_record_menu_new (form, path));
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  return GTK_WIDGET (row);
}

static void
add_rows (LvWordsPage *self)
{
  guint end = MIN (self->n_shown + ROWS_AT_A_TIME, self->found->len);
  guint left = self->found->len - end;
  g_autofree char *label =
      g_strdup_printf (LV_N ("Show More (%u word left)", "Show More (%u words left)", left), left);

  for (; self->n_shown < end; self->n_shown++)
    gtk_list_box_append (self->list,
                         row_new (self->form, g_array_index (self->found, guint, self->n_shown)));
  gtk_widget_set_visible (GTK_WIDGET (self->list), end > 0);
  gtk_widget_set_visible (self->none, end == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->more), left > 0);
  gtk_button_set_label (self->more, label);
}

static void
on_search_changed (LvWordsPage *self)
{
  if (self->form == NULL)
    return;
  g_clear_pointer (&self->found, g_array_unref);
  self->found = lv_pack_search_words (lv_pack_form_get_pack (self->form),
                                      gtk_editable_get_text (self->search));
  self->n_shown = 0;
  lv_widget_release_focus (GTK_WIDGET (self->list));
  lv_widget_remove_children (GTK_WIDGET (self->list));
  add_rows (self);
}

static void
on_more_clicked (LvWordsPage *self)
{
  int first_new = (int) self->n_shown;

  if (self->n_shown == self->found->len)
    return;
  add_rows (self);
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, first_new)));
}

static void
on_row_activated (LvWordsPage *self, GtkListBoxRow *row)
{
  guint index = g_array_index (self->found, guint, gtk_list_box_row_get_index (row));

  lv_pack_editor_open (self, lv_pack_path_child (LV_PACK_ROOT, "word", index));
}

static void
lv_words_page_finalize (GObject *object)
{
  LvWordsPage *self = LV_WORDS_PAGE (object);

  g_clear_pointer (&self->form, lv_pack_form_unref);
  g_clear_pointer (&self->found, g_array_unref);

  G_OBJECT_CLASS (lv_words_page_parent_class)->finalize (object);
}

static void
lv_words_page_class_init (LvWordsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_words_page_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/packs/lv-words-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LvWordsPage, heading);
  gtk_widget_class_bind_template_child (widget_class, LvWordsPage, search);
  gtk_widget_class_bind_template_child (widget_class, LvWordsPage, list);
  gtk_widget_class_bind_template_child (widget_class, LvWordsPage, none);
  gtk_widget_class_bind_template_child (widget_class, LvWordsPage, more);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_more_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
lv_words_page_init (LvWordsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
lv_words_page_new (LvPackForm *form, GtkEntryBuffer *query)
{
  LvWordsPage *self = g_object_new (LV_TYPE_WORDS_PAGE, NULL);

  g_object_bind_property (query, "text", self->search, "text",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  self->form = lv_pack_form_ref (form);
  adw_preferences_group_set_header_suffix (self->heading,
                                           lv_record_add_button_new (form, LV_PACK_ROOT, "word"));
  on_search_changed (self);
  return GTK_WIDGET (self);
}

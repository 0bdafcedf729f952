#include "core/engine/base/lv-i18n.h"
#include "core/packs/lv-pack-describe.h"
#include "core/packs/lv-pack-edit.h"
#include "ui/packs/lv-pack-controls.h"

/* One line for each of the selector's terms. The lines hold the truth while the user changes them:
 * the selector is put together again from all of them. */

#define LV_TYPE_TERM_LINE (lv_term_line_get_type ())
G_DECLARE_FINAL_TYPE (LvTermLine, lv_term_line, LV, TERM_LINE, GtkBox)

struct _LvTermLine
{
  GtkBox parent_instance;

  GtkDropDown *joint;    /* and, or */
  GtkDropDown *negation; /* is, is not */
  GtkDropDown *term;

  const LvBinding *lines; /* lent by the box that it is in */
};

G_DEFINE_FINAL_TYPE (LvTermLine, lv_term_line, GTK_TYPE_BOX)

static GPtrArray *
list_terms (const LvBinding *binding)
{
  return lv_field_list_choices (lv_binding_get_pack (binding), binding->path, binding->field);
}

/* Stores the selector that the lines of @binding show, less @dropped and with a new term if @grow
 * is set. */
static void
store (const LvBinding *binding, const LvTermLine *dropped, gboolean grow)
{
  g_autoptr (GPtrArray) terms = list_terms (binding);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (LvPack) pack = NULL;
  gboolean new_clause = FALSE;

  for (GtkWidget *child = gtk_widget_get_first_child (binding->widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      LvTermLine *line = LV_TERM_LINE (child);
      const LvFieldChoice *term =
          terms->pdata[MIN (gtk_drop_down_get_selected (line->term), terms->len - 1)];

      new_clause |= gtk_drop_down_get_selected (line->joint) == 0;
      if (line == dropped)
        continue;
      if (text->len > 0)
        g_string_append_c (text, new_clause ? ' ' : '|');
      g_string_append_printf (
          text, "%s%s", gtk_drop_down_get_selected (line->negation) == 1 ? "!" : "", term->text);
      new_clause = FALSE;
    }
  if (grow)
    g_string_append_printf (text, " %s", ((LvFieldChoice *) terms->pdata[0])->text);

  pack = lv_binding_begin (binding);
  if (lv_pack_edit_set (pack, binding->path, binding->field->name, text->str, NULL))
    lv_binding_commit (binding, pack);
}

static void
on_line_changed (LvTermLine *self)
{
  if (gtk_widget_get_parent (GTK_WIDGET (self)) != NULL && !self->lines->refreshing)
    store (self->lines, NULL, FALSE);
}

static void
on_line_removed (LvTermLine *self)
{
  store (self->lines, self, FALSE);
}

static void
on_add (const LvBinding *lines)
{
  store (lines, NULL, TRUE);
}

static void
refresh_lines (const LvBinding *binding, const LvPack *pack)
{
  const LvSelector *selector =
      LV_FIELD (LvSelector *, lv_binding_get_item (binding), binding->field);
  g_auto (GStrv) texts = selector != NULL ? g_strsplit_set (selector->text, " |", -1) : NULL;
  g_autoptr (GPtrArray) terms = list_terms (binding);
  GtkWidget *child = gtk_widget_get_first_child (binding->widget);

  for (guint i = 0; selector != NULL && i < selector->n_terms; i++)
    {
      LvTermLine *line =
          child != NULL ? LV_TERM_LINE (child) : g_object_new (LV_TYPE_TERM_LINE, NULL);

      line->lines = binding;
      if (child == NULL)
        gtk_box_append (binding->widget, GTK_WIDGET (line));
      gtk_widget_set_child_visible (GTK_WIDGET (line->joint), i > 0);
      gtk_drop_down_set_selected (line->joint, i > 0 && !selector->terms[i - 1].ends_clause);
      gtk_drop_down_set_selected (line->negation, selector->terms[i].negated);
      lv_drop_down_set_choices (line->term, terms);
      lv_drop_down_select_choice (line->term, terms, texts[i] + strspn (texts[i], "!"));
      child = gtk_widget_get_next_sibling (GTK_WIDGET (line));
    }

  while (child != NULL)
    {
      GtkWidget *next = gtk_widget_get_next_sibling (child);

      gtk_box_remove (binding->widget, child);
      child = next;
    }
}

static void
refresh_row (const LvBinding *binding, const LvPack *pack)
{
  g_autofree char *text = lv_field_describe (pack, binding->path, binding->field);

  adw_expander_row_set_subtitle (binding->widget, text);
  gtk_widget_set_visible (binding->widget, lv_field_applies (pack, binding->path, binding->field));
}

GtkWidget *
lv_selector_row_new (LvPackForm *form, LvPackPath path, const LvField *field)
{
  GtkWidget *row = g_object_new (ADW_TYPE_EXPANDER_ROW, "use-markup", FALSE, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *add =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Add Condition"), "halign", GTK_ALIGN_START, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), _ (field->label));
  lv_bind (row, &(LvBinding){ form, path, field, .refresh = refresh_row });
  g_signal_connect_swapped (
      add, "clicked", G_CALLBACK (on_add),
      lv_bind (lines, &(LvBinding){ form, path, field, .refresh = refresh_lines }));

  gtk_widget_add_css_class (box, "pack-card");
  gtk_box_append (GTK_BOX (box), lines);
  gtk_box_append (GTK_BOX (box), add);
  adw_expander_row_add_row (ADW_EXPANDER_ROW (row),
                            g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE,
                                          "focusable", FALSE, NULL));
  return row;
}

static void
lv_term_line_class_init (LvTermLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/packs/lv-term-line.ui");
  gtk_widget_class_bind_template_child (widget_class, LvTermLine, joint);
  gtk_widget_class_bind_template_child (widget_class, LvTermLine, negation);
  gtk_widget_class_bind_template_child (widget_class, LvTermLine, term);
  gtk_widget_class_bind_template_callback (widget_class, on_line_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_line_removed);
}

static void
lv_term_line_init (LvTermLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

#include "ui/review/lv-question-row.h"

#include "core/engine/base/lv-i18n.h"
#include "ui/common/lv-widgets.h"

struct _LvQuestionRow
{
  GtkListBoxRow parent_instance;

  const LvQuestion *question;

  /* Template children */
  GtkWidget *icon;
  GtkLabel *quote;
  GtkLabel *message;
  GtkMenuButton *menu;
  GtkLabel *answer;
  GtkWidget *edit;
  GtkCheckButton *remember;
};

G_DEFINE_FINAL_TYPE (LvQuestionRow, lv_question_row, GTK_TYPE_LIST_BOX_ROW)

static const struct
{
  const char *icon_name;
  const char *css_class;
} looks[] = {
  [LV_QUESTION_OPEN] = { "dialog-question-symbolic", "warning" },
  [LV_QUESTION_ASSUMED] = { "dialog-information-symbolic", "dim-label" },
  [LV_QUESTION_ANSWERED] = { "object-select-symbolic", "success" },
};

static const LvChoice *
get_chosen (const LvQuestion *question)
{
  return question->chosen >= 0 ? question->choices->pdata[question->chosen] : NULL;
}

static void
on_chosen (LvQuestionRow *self, GVariant *key)
{
  gtk_menu_button_popdown (self->menu);
  gtk_widget_activate_action (GTK_WIDGET (self), "review.answer", "(ss)", self->question->id,
                              g_variant_get_string (key, NULL));
}

static void
on_remember_toggled (LvQuestionRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "review.remember", "(sb)", self->question->id,
                              gtk_check_button_get_active (self->remember));
}

static void
set_up_menu (LvQuestionRow *self)
{
  const LvQuestion *question = self->question;
  const LvChoice *chosen = get_chosen (question);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
      "choose", G_VARIANT_TYPE_STRING, g_variant_new_string (chosen != NULL ? chosen->key : ""));

  for (guint i = 0; i < question->choices->len; i++)
    {
      const LvChoice *choice = question->choices->pdata[i];

      lv_menu_append (menu, choice->label, "question.choose", g_variant_new_string (choice->key));
    }
  g_signal_connect_object (action, "activate", G_CALLBACK (on_chosen), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "question", G_ACTION_GROUP (group));
  lv_menu_button_defer_menu (self->menu, G_MENU_MODEL (menu));

  gtk_label_set_text (self->answer,
                      question->state == LV_QUESTION_OPEN ? _ ("Choose…") : _ ("Change"));
  gtk_menu_button_set_has_frame (self->menu, question->state != LV_QUESTION_ASSUMED);
  gtk_widget_set_visible (GTK_WIDGET (self->menu), question->choices->len > 0);
  lv_widget_set_accessible_name (GTK_WIDGET (self->menu), question->message);
}

LvQuestionRow *
lv_question_row_new (const LvQuestion *question, const char *quote)
{
  LvQuestionRow *self = g_object_new (LV_TYPE_QUESTION_ROW, NULL);
  g_autofree char *text = lv_question_dup_text (question);

  self->question = question;
  gtk_image_set_from_icon_name (GTK_IMAGE (self->icon), looks[question->state].icon_name);
  gtk_widget_add_css_class (self->icon, looks[question->state].css_class);
  gtk_label_set_text (self->quote, quote != NULL ? quote : "");
  gtk_widget_set_visible (GTK_WIDGET (self->quote), quote != NULL);
  gtk_label_set_text (self->message, text);
  set_up_menu (self);

  gtk_widget_set_visible (self->edit,
                          question->choices->len == 0 && question->state == LV_QUESTION_OPEN);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->edit), "u", question->line);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->edit), "review.edit-line");
  return self;
}

const LvQuestion *
lv_question_row_get_question (LvQuestionRow *self)
{
  return self->question;
}

void
lv_question_row_offer_memory (LvQuestionRow *self, gboolean ticked)
{
  if (self->question->state != LV_QUESTION_ANSWERED || get_chosen (self->question)->meaning == NULL)
    return;
  gtk_check_button_set_active (self->remember, ticked);
  gtk_widget_set_visible (GTK_WIDGET (self->remember), TRUE);
  g_signal_connect_swapped (self->remember, "toggled", G_CALLBACK (on_remember_toggled), self);
}

void
lv_question_row_focus (LvQuestionRow *self)
{
  gtk_widget_grab_focus (gtk_widget_get_visible (self->edit) ? self->edit
                                                             : GTK_WIDGET (self->menu));
}

static void
lv_question_row_class_init (LvQuestionRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/review/lv-question-row.ui");
  gtk_widget_class_bind_template_child (widget_class, LvQuestionRow, icon);
  gtk_widget_class_bind_template_child (widget_class, LvQuestionRow, quote);
  gtk_widget_class_bind_template_child (widget_class, LvQuestionRow, message);
  gtk_widget_class_bind_template_child (widget_class, LvQuestionRow, menu);
  gtk_widget_class_bind_template_child (widget_class, LvQuestionRow, answer);
  gtk_widget_class_bind_template_child (widget_class, LvQuestionRow, edit);
  gtk_widget_class_bind_template_child (widget_class, LvQuestionRow, remember);
}

static void
lv_question_row_init (LvQuestionRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

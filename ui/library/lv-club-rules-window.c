#include "ui/library/lv-library-windows.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/library/lv-library-labels.h"
#include "core/packs/lv-pack-describe.h"
#include "core/packs/lv-pack-diff.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-widgets.h"

#define MOST_DIFFERENCES 12
#define MOST_LISTS 50

#define LV_TYPE_CLUB_RULES_WINDOW (lv_club_rules_window_get_type ())
G_DECLARE_FINAL_TYPE (LvClubRulesWindow, lv_club_rules_window, LV, CLUB_RULES_WINDOW, AdwWindow)

struct _LvClubRulesWindow
{
  AdwWindow parent_instance;

  LvLibrary *library;
  LvClubRules *rules;

  /* Owned by the template. */
  GtkLabel *name;
  GtkLabel *byline;
  AdwPreferencesGroup *differences;
  AdwPreferencesGroup *lists;
  GtkWidget *later;
  GtkWidget *install;
  GtkButton *move;
};

G_DEFINE_FINAL_TYPE (LvClubRulesWindow, lv_club_rules_window, ADW_TYPE_WINDOW)

static void
take (LvClubRulesWindow *self, LvTaking taking)
{
  g_autoptr (GError) error = NULL;

  lv_club_rules_take (self->rules, self->library, taking, &error);
  if (lv_library_check_error (GTK_WIDGET (self), error))
    gtk_window_close (GTK_WINDOW (self));
}

static void
later_cb (LvClubRulesWindow *self)
{
  take (self, LV_TAKE_NOTHING);
}

static void
install_cb (LvClubRulesWindow *self)
{
  take (self, LV_TAKE_PACK);
}

static void
move_cb (LvClubRulesWindow *self)
{
  take (self, LV_TAKE_PACK_AND_MOVE);
}

static void
show_differences (LvClubRulesWindow *self)
{
  const LvPack *former = lv_club_rules_get_former (self->rules);

  gtk_widget_set_visible (GTK_WIDGET (self->differences), former != NULL);
  if (former == NULL)
    return;

  g_autofree char *summary =
      lv_pack_diff_summarise (former, self->rules->install->pack, MOST_DIFFERENCES);
  g_autofree char *description = lv_pack_dup_title (former);
  g_autofree char *from = g_markup_printf_escaped (_ ("From %s"), description);

  adw_preferences_group_set_description (self->differences, from);
  adw_preferences_group_add (self->differences, lv_label_new (summary, NULL));
}

static GtkWidget *
effect_row_new (const LvRulesEffect *effect)
{
  g_autofree char *name = lv_label_dup_list (effect->item->current->roster);
  g_autofree char *whose = lv_item_dup_labels (effect->item);
  g_autofree char *title = g_strjoin (" · ", name, whose, NULL);
  AdwActionRow *row = lv_row_new (title, effect->effect != NULL
                                             ? effect->effect
                                             : _ ("Its points and its verdict stay as they were."));
  GtkWidget *icon =
      gtk_image_new_from_icon_name (effect->breaks ? lv_severity_get_icon_name (LV_SEVERITY_ERROR)
                                                   : lv_severity_get_icon_name (LV_SEVERITY_INFO));

  gtk_widget_add_css_class (icon, effect->breaks ? "error" : "dim-label");
  adw_action_row_add_prefix (row, icon);
  return GTK_WIDGET (row);
}

static void
show_lists (LvClubRulesWindow *self)
{
  g_autoptr (GPtrArray) effects = lv_club_rules_list_effects (self->rules, self->library);
  gboolean is_installed = self->rules->install->kind == LV_INSTALL_NOTHING;
  guint n_broken = 0, n = 0;

  for (guint i = 0; i < effects->len; i++)
    {
      const LvRulesEffect *effect = effects->pdata[i];

      n_broken += effect->breaks;
      n += effect->to_move;
      if (i < MOST_LISTS)
        adw_preferences_group_add (self->lists, effect_row_new (effect));
    }

  g_autofree char *broken = g_strdup_printf (
      LV_N ("%u legal list is illegal by them.", "%u legal lists are illegal by them.", n_broken),
      n_broken);
  g_autofree char *verb = g_strdup_printf (
      is_installed
          ? LV_N ("Move %u List of Mine to Them", "Move %u Lists of Mine to Them", n)
          : LV_N ("Install and Move %u List of Mine", "Install and Move %u Lists of Mine", n),
      n);

  adw_preferences_group_set_description (
      self->lists, n_broken > 0 ? broken : _ ("They make no legal list illegal."));
  gtk_button_set_label (self->move, verb);
  gtk_widget_set_visible (GTK_WIDGET (self->move), n > 0);
  gtk_widget_set_visible (self->install, !is_installed);
  lv_widget_set_css_class (self->install, "suggested-action", n == 0);
  gtk_widget_set_visible (gtk_widget_get_ancestor (self->later, GTK_TYPE_ACTION_BAR),
                          n > 0 || !is_installed);
}

static void
lv_club_rules_window_finalize (GObject *object)
{
  LvClubRulesWindow *self = LV_CLUB_RULES_WINDOW (object);

  g_object_unref (self->library);
  lv_club_rules_unref (self->rules);
  G_OBJECT_CLASS (lv_club_rules_window_parent_class)->finalize (object);
}

static void
lv_club_rules_window_class_init (LvClubRulesWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_club_rules_window_finalize;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/livret/Livret/library/lv-club-rules-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LvClubRulesWindow, name);
  gtk_widget_class_bind_template_child (widget_class, LvClubRulesWindow, byline);
  gtk_widget_class_bind_template_child (widget_class, LvClubRulesWindow, differences);
  gtk_widget_class_bind_template_child (widget_class, LvClubRulesWindow, lists);
  gtk_widget_class_bind_template_child (widget_class, LvClubRulesWindow, later);
  gtk_widget_class_bind_template_child (widget_class, LvClubRulesWindow, install);
  gtk_widget_class_bind_template_child (widget_class, LvClubRulesWindow, move);
  gtk_widget_class_bind_template_callback (widget_class, later_cb);
  gtk_widget_class_bind_template_callback (widget_class, install_cb);
  gtk_widget_class_bind_template_callback (widget_class, move_cb);
}

static void
lv_club_rules_window_init (LvClubRulesWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
lv_club_rules_window_present (LvSession *session, GtkWidget *parent, LvClubRules *rules)
{
  LvClubRulesWindow *self = lv_library_window_new (LV_TYPE_CLUB_RULES_WINDOW, session);
  g_autofree char *name = lv_pack_dup_title (rules->install->pack);
  g_autofree char *byline = lv_revision_dup_byline (rules->revision);

  self->library = g_object_ref (lv_context_get_library (lv_session_get_context (session)));
  self->rules = lv_club_rules_ref (rules);
  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->byline, byline);
  show_differences (self);
  show_lists (self);
  gtk_window_set_transient_for (GTK_WINDOW (self), GTK_WINDOW (gtk_widget_get_root (parent)));
  gtk_window_present (GTK_WINDOW (self));
}

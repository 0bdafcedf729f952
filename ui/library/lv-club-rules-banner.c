#include "ui/library/lv-library-windows.h"

#include "core/engine/base/lv-i18n.h"

#define LV_TYPE_CLUB_RULES_BANNER (lv_club_rules_banner_get_type ())
G_DECLARE_FINAL_TYPE (LvClubRulesBanner, lv_club_rules_banner, LV, CLUB_RULES_BANNER, GtkButton)

struct _LvClubRulesBanner
{
  GtkButton parent_instance;

  LvSession *session; /* weak, since GTK may keep the banner after its window */
  char *stamp;

  GtkLabel *label; /* owned by the template */
};

G_DEFINE_FINAL_TYPE (LvClubRulesBanner, lv_club_rules_banner, GTK_TYPE_BUTTON)

static LvLibrary *
get_library (LvSession *session)
{
  return session != NULL ? lv_context_get_library (lv_session_get_context (session)) : NULL;
}

static LvClubRules *
dup_news (LvSession *session)
{
  g_autoptr (GPtrArray) all =
      get_library (session) != NULL
          ? lv_club_list_rules (get_library (session), lv_session_get_packs (session))
          : NULL;

  for (guint i = 0; all != NULL && i < all->len; i++)
    if (((LvClubRules *) all->pdata[i])->is_news)
      return lv_club_rules_ref (all->pdata[i]);

  return NULL;
}

void
lv_club_rules_offer (LvSession *session, GtkWidget *parent)
{
  g_autoptr (LvClubRules) rules = dup_news (session);

  if (rules != NULL)
    lv_club_rules_window_present (session, parent, rules);
}

static void
refresh (LvClubRulesBanner *self)
{
  g_autoptr (LvClubRules) rules = dup_news (self->session);

  gtk_widget_set_visible (GTK_WIDGET (self), rules != NULL);
  if (rules != NULL)
    gtk_label_set_text (self->label, rules->install->kind == LV_INSTALL_REPLACE
                                         ? _ ("The Club’s Rules Have Changed…")
                                         : _ ("Take the Club’s Rules…"));
}

static void
library_changed_cb (LvClubRulesBanner *self)
{
  g_autofree char *stamp = get_library (self->session) != NULL
                               ? lv_club_dup_rules_stamp (get_library (self->session))
                               : NULL;

  if (g_strcmp0 (stamp, self->stamp) == 0)
    return;

  g_free (self->stamp);
  self->stamp = g_steal_pointer (&stamp);
  refresh (self);
}

static void
clicked_cb (LvClubRulesBanner *self)
{
  lv_club_rules_offer (self->session, GTK_WIDGET (self));
}

static void
lv_club_rules_banner_finalize (GObject *object)
{
  LvClubRulesBanner *self = LV_CLUB_RULES_BANNER (object);

  g_clear_weak_pointer (&self->session);
  g_free (self->stamp);
  G_OBJECT_CLASS (lv_club_rules_banner_parent_class)->finalize (object);
}

static void
lv_club_rules_banner_class_init (LvClubRulesBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_club_rules_banner_finalize;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/livret/Livret/library/lv-club-rules-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, LvClubRulesBanner, label);
  gtk_widget_class_bind_template_callback (widget_class, clicked_cb);
}

static void
lv_club_rules_banner_init (LvClubRulesBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
lv_club_rules_banner_new (LvSession *session)
{
  LvClubRulesBanner *self = g_object_new (LV_TYPE_CLUB_RULES_BANNER, NULL);

  g_set_weak_pointer (&self->session, session);
  g_signal_connect_object (lv_session_get_context (session), "library-changed",
                           G_CALLBACK (library_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lv_session_get_packs (session), "changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  library_changed_cb (self);
  return GTK_WIDGET (self);
}

#include "ui/desk/lv-desk-prices.h"

#include "core/engine/base/lv-i18n.h"
#include "core/packs/lv-pack-copy.h"
#include "core/review/lv-price-votes.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-widgets.h"
#include "ui/desk/lv-desk-dialogs.h"

#define LV_TYPE_DESK_PRICES (lv_desk_prices_get_type ())
G_DECLARE_FINAL_TYPE (LvDeskPrices, lv_desk_prices, LV, DESK_PRICES, AdwBin)

struct _LvDeskPrices
{
  AdwBin parent_instance;

  LvDesk *desk;    /* weak, since the desk must close with its window */
  GArray *offered; /* LvAgreedPrice, as the last question listed them */

  GtkLabel *label; /* owned by the template */
};

G_DEFINE_FINAL_TYPE (LvDeskPrices, lv_desk_prices, ADW_TYPE_BIN)

/* A list that has been replaced or set aside has no vote. */
static GArray *
find_agreed (LvDesk *desk)
{
  const GPtrArray *submissions = lv_desk_get_submissions (desk);
  g_autoptr (GPtrArray) lists = g_ptr_array_new ();

  for (guint i = 0; i < submissions->len; i++)
    {
      LvSubmission *submission = submissions->pdata[i];

      if (submission->checked != NULL && lv_submission_is_in_play (submission))
        g_ptr_array_add (lists, submission->checked);
    }

  return lv_prices_find_agreed (lv_desk_get_event (desk)->pack, lists);
}

static void
refresh (LvDeskPrices *self)
{
  if (lv_desk_get_progress (self->desk) != NULL)
    return;

  g_autoptr (GArray) agreed = find_agreed (self->desk);

  gtk_widget_set_visible (GTK_WIDGET (self), agreed->len > 0);
  if (agreed->len == 0)
    return;

  guint n = agreed->len - 1;
  g_autofree char *first = lv_agreed_price_describe (&g_array_index (agreed, LvAgreedPrice, 0),
                                                     lv_desk_get_event (self->desk)->pack);
  g_autofree char *more =
      n > 0 ? g_strdup_printf (
          LV_N ("They agree on %u more price.", "They agree on %u more prices.", n), n)
            : NULL;
  g_autofree char *text = g_strjoin (" ", first, more, NULL);

  gtk_label_set_text (self->label, text);
}

static void
take_ticked (LvDeskPrices *self, const char *response, AdwMessageDialog *dialog)
{
  if (self->desk == NULL)
    return;

  LvEvent draft = *lv_desk_get_event (self->desk);
  GtkWidget *viewport = gtk_scrolled_window_get_child (
      GTK_SCROLLED_WINDOW (adw_message_dialog_get_extra_child (dialog)));
  GtkWidget *tick = gtk_widget_get_first_child (gtk_viewport_get_child (GTK_VIEWPORT (viewport)));
  g_autoptr (LvPack) priced = lv_pack_copy (draft.pack);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < self->offered->len; i++, tick = gtk_widget_get_next_sibling (tick))
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (tick)))
      lv_agreed_price_apply (&g_array_index (self->offered, LvAgreedPrice, i), priced);
  lv_pack_seal (priced);

  g_autoptr (LvPack) successor = lv_pack_dup_successor (draft.pack, priced);

  draft.pack = successor;
  lv_desk_amend (self->desk, &draft, &error);
  lv_desk_tell_failure (GTK_WIDGET (self), self->desk, error);
}

static void
on_clicked (LvDeskPrices *self)
{
  AdwMessageDialog *dialog = lv_dialog_new_message (
      GTK_WIDGET (self), _ ("Use the Lists’ Prices?"),
      _ ("The players may have these from the rulebook. Those that you tick go into the event’s "
         "rule pack as the rulebook’s, and every list is checked again."),
      _ ("_Cancel"));
  GtkWidget *ticks = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  g_clear_pointer (&self->offered, g_array_unref);
  self->offered = find_agreed (self->desk);
  for (guint i = 0; i < self->offered->len; i++)
    {
      g_autofree char *text = lv_agreed_price_describe (
          &g_array_index (self->offered, LvAgreedPrice, i), lv_desk_get_event (self->desk)->pack);
      GtkWidget *tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", TRUE, "child",
                                      lv_label_new (text, NULL), NULL);

      lv_widget_set_accessible_name (tick, text);
      gtk_box_append (GTK_BOX (ticks), tick);
    }

  adw_message_dialog_set_extra_child (
      dialog, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", ticks, "hscrollbar-policy",
                            GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                            "max-content-height", 260, "width-request", 480, NULL));
  adw_message_dialog_add_response (dialog, "take", _ ("_Amend the Event"));
  adw_message_dialog_set_response_appearance (dialog, "take", ADW_RESPONSE_SUGGESTED);
  g_signal_connect_object (dialog, "response::take", G_CALLBACK (take_ticked), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
lv_desk_prices_finalize (GObject *object)
{
  LvDeskPrices *self = LV_DESK_PRICES (object);

  g_clear_weak_pointer (&self->desk);
  g_clear_pointer (&self->offered, g_array_unref);
  G_OBJECT_CLASS (lv_desk_prices_parent_class)->finalize (object);
}

static void
lv_desk_prices_class_init (LvDeskPricesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_desk_prices_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/desk/lv-desk-prices.ui");
  gtk_widget_class_bind_template_child (widget_class, LvDeskPrices, label);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
lv_desk_prices_init (LvDeskPrices *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
lv_desk_prices_new (LvDesk *desk)
{
  LvDeskPrices *self = g_object_new (LV_TYPE_DESK_PRICES, NULL);

  g_set_weak_pointer (&self->desk, desk);
  g_signal_connect_object (desk, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}

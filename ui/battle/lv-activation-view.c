#include "ui/battle/lv-battle-views.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/battle/lv-activation.h"
#include "ui/common/lv-widgets.h"

#define CHART_ROWS 30

#define LV_TYPE_ACTIVATION_VIEW (lv_activation_view_get_type ())
G_DECLARE_FINAL_TYPE (LvActivationView, lv_activation_view, LV, ACTIVATION_VIEW, AdwBin)

struct _LvActivationView
{
  AdwBin parent_instance;

  /* The template's */
  GtkStack *stack;
  GtkLabel *mean;
  GtkLabel *pool;
  GtkEditable *dice;
  GtkLabel *outcome;
  GtkGrid *orders;
  GtkGrid *chart;

  /* Owned */
  LvDocument *document;
  LvActivation *activation; /* NULL while there is nothing to show */
  GArray *deal;             /* who gets each die; see lv_activation_deal() */
};

G_DEFINE_FINAL_TYPE (LvActivationView, lv_activation_view, ADW_TYPE_BIN)

static GtkWidget *
number_label_new (int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  return gtk_label_new (text);
}

static GtkWidget *
get_taker_button (LvActivationView *self, guint die)
{
  return gtk_grid_get_child_at (self->orders, 1, (int) die);
}

static void
show_deal (LvActivationView *self)
{
  for (guint i = 0; i < self->deal->len; i++)
    {
      const LvOrder *order = &g_array_index (self->deal, LvOrder, i);
      g_autofree char *text =
          order->needs > 0 ? lv_order_dup_text (order, lv_document_get_report (self->document))
                           : g_strdup (_ ("No unit"));
      GtkWidget *label = gtk_menu_button_get_child (GTK_MENU_BUTTON (get_taker_button (self, i)));

      gtk_label_set_text (GTK_LABEL (label), text);
      lv_widget_set_css_class (label, "dim-label", order->needs == 0);
      lv_widget_set_accessible_name (get_taker_button (self, i), text);
    }
}

static GArray *
list_takers (LvActivationView *self, guint die)
{
  return lv_activation_list_takers (lv_document_get_report (self->document),
                                    g_array_index (self->deal, LvOrder, die).die);
}

/* The parameter is a die, and one of its takers or any number past them. */
static void
give_die (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LvActivationView *self = LV_ACTIVATION_VIEW (widget);
  guint die, taker;

  g_variant_get (parameter, "(uu)", &die, &taker);

  g_autoptr (GArray) takers = list_takers (self, die);

  lv_deal_give (self->deal, die,
                taker < takers->len ? &g_array_index (takers, LvOrder, taker) : NULL);
  show_deal (self);
}

static void
create_taker_menu (GtkMenuButton *button, gpointer data)
{
  LvActivationView *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();
  int die;

  gtk_grid_query_child (self->orders, GTK_WIDGET (button), NULL, &die, NULL, NULL);

  g_autoptr (GArray) takers = list_takers (self, die);

  for (guint i = 0; i <= takers->len; i++)
    {
      g_autofree char *text = i < takers->len
                                  ? lv_order_dup_text (&g_array_index (takers, LvOrder, i),
                                                       lv_document_get_report (self->document))
                                  : g_strdup (_ ("No unit"));

      lv_menu_append (menu, text, "activation.give", g_variant_new ("(uu)", die, i));
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
list_orders (LvActivationView *self, const GArray *dice)
{
  const LvReport *report = lv_document_get_report (self->document);
  g_autoptr (GArray) orders = lv_activation_assign (report, dice);
  g_autofree char *summary = lv_orders_dup_summary (orders);

  gtk_label_set_text (self->outcome, summary);
  g_clear_pointer (&self->deal, g_array_unref);
  self->deal = lv_activation_deal (report, dice);
  for (guint i = 0; i < dice->len; i++)
    {
      int face = g_array_index (dice, int, i);
      GtkWidget *die = number_label_new (face);
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                       PANGO_ELLIPSIZE_END, NULL);
      GtkMenuButton *button =
          g_object_new (GTK_TYPE_MENU_BUTTON, "child", label, "always-show-arrow", TRUE,
                        "sensitive", self->activation->able[face] > 0, NULL);

      gtk_widget_set_halign (gtk_widget_get_parent (label), GTK_ALIGN_FILL);
      gtk_menu_button_set_create_popup_func (button, create_taker_menu, self, NULL);
      gtk_widget_add_css_class (die, "die-face");
      gtk_widget_set_valign (die, GTK_ALIGN_CENTER);
      gtk_grid_attach (self->orders, die, 0, (int) i, 1, 1);
      gtk_grid_attach (self->orders, GTK_WIDGET (button), 1, (int) i, 1, 1);
    }
  show_deal (self);
}

static void
show_orders (LvActivationView *self)
{
  if (self->activation == NULL)
    return;

  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) dice =
      lv_activation_read_dice (self->activation, gtk_editable_get_text (self->dice), &error);

  lv_widget_release_focus (GTK_WIDGET (self->orders));
  lv_widget_remove_children (GTK_WIDGET (self->orders));
  lv_widget_set_css_class (GTK_WIDGET (self->dice), "error", dice == NULL);
  lv_widget_set_css_class (GTK_WIDGET (self->outcome), "error", dice == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->outcome), dice == NULL || dice->len > 0);
  if (dice == NULL)
    gtk_label_set_text (self->outcome, error->message);
  else
    list_orders (self, dice);
}

static void
on_roll_clicked (LvActivationView *self)
{
  g_autoptr (GString) rolls = g_string_new (NULL);

  for (int i = 0; i < self->activation->pool; i++)
    g_string_append_printf (rolls, "%s%d", i > 0 ? " " : "",
                            g_random_int_range (1, LV_DIE_FACES + 1));
  gtk_editable_set_text (self->dice, rolls->str);
}

static void
show_chart (LvActivationView *self)
{
  int first;
  int last;

  lv_widget_remove_children (GTK_WIDGET (self->chart));
  lv_activation_get_range (self->activation, CHART_ROWS, &first, &last);
  for (int k = first; k <= last; k++)
    {
      g_autofree char *percent = lv_activation_dup_chance (self->activation, k);
      g_autofree char *name =
          g_strdup_printf (LV_N ("At least %d unit", "At least %d units", k), k);
      GtkWidget *cells[] = { number_label_new (k), gtk_progress_bar_new (),
                             gtk_label_new (percent) };

      gtk_label_set_xalign (GTK_LABEL (cells[0]), 1);
      gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (cells[1]), self->activation->at_least[k]);
      gtk_widget_set_hexpand (cells[1], TRUE);
      gtk_widget_set_valign (cells[1], GTK_ALIGN_CENTER);
      lv_widget_set_accessible_name (cells[1], name);
      gtk_label_set_xalign (GTK_LABEL (cells[2]), 1);
      for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
        gtk_grid_attach (self->chart, cells[i], (int) i, k - first, 1, 1);
    }
}

/* Out of sight the view does nothing, and so costs an edit nothing. */
static void
refresh (LvActivationView *self)
{
  g_clear_pointer (&self->activation, lv_activation_free);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  const LvReport *report = lv_document_get_report (self->document);
  gboolean possible =
      report != NULL && lv_pack_has_activation (report->pack) && report->unit_count > 0;

  gtk_stack_set_visible_child_name (self->stack, possible ? "odds" : "empty");
  if (!possible)
    return;

  self->activation = lv_activation_new (report);

  g_autofree char *mean = lv_activation_dup_mean (self->activation);
  g_autofree char *pool = lv_activation_dup_pool (self->activation);
  gtk_label_set_text (self->mean, mean);
  gtk_label_set_text (self->pool, pool);
  show_chart (self);
  show_orders (self);
}

static void
lv_activation_view_dispose (GObject *object)
{
  LvActivationView *self = LV_ACTIVATION_VIEW (object);

  g_clear_pointer (&self->activation, lv_activation_free);
  g_clear_pointer (&self->deal, g_array_unref);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (lv_activation_view_parent_class)->dispose (object);
}

static void
lv_activation_view_class_init (LvActivationViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lv_activation_view_dispose;
  gtk_widget_class_install_action (widget_class, "activation.give", "(uu)", give_die);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/battle/lv-activation-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LvActivationView, stack);
  gtk_widget_class_bind_template_child (widget_class, LvActivationView, mean);
  gtk_widget_class_bind_template_child (widget_class, LvActivationView, pool);
  gtk_widget_class_bind_template_child (widget_class, LvActivationView, dice);
  gtk_widget_class_bind_template_child (widget_class, LvActivationView, outcome);
  gtk_widget_class_bind_template_child (widget_class, LvActivationView, orders);
  gtk_widget_class_bind_template_child (widget_class, LvActivationView, chart);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, show_orders);
  gtk_widget_class_bind_template_callback (widget_class, on_roll_clicked);
}

static void
lv_activation_view_init (LvActivationView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
lv_activation_view_new (LvSession *session)
{
  LvDocument *document = lv_session_get_document (session);
  LvActivationView *self = g_object_new (LV_TYPE_ACTIVATION_VIEW, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

gboolean
lv_activation_view_is_available (const LvReport *report)
{
  return report != NULL && report->pack->activation->stat != NULL;
}

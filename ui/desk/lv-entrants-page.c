#include "ui/desk/lv-entrants-page.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/event/desk/lv-drafts.h"
#include "core/event/tournament/lv-register.h"
#include "core/formats/lv-import.h"
#include "core/io/lv-file.h"
#include "core/io/lv-platform.h"
#include "ui/common/lv-dialogs.h"
#include "ui/desk/lv-desk-dialogs.h"
#include "ui/desk/lv-entrant-editor.h"
#include "ui/desk/lv-entrant-row.h"

struct _LvEntrantsPage
{
  LvDeskPage parent_instance;

  /* Template children */
  GtkWidget *notice;
  GtkLabel *notice_label;
  GtkWidget *bar;
  GtkEditable *search;
  GtkLabel *summary;
  GtkWidget *scroller;
  GtkListBox *rows;
  GtkWidget *empty;
};

G_DEFINE_FINAL_TYPE (LvEntrantsPage, lv_entrants_page, LV_TYPE_DESK_PAGE)

static void
show_strangers (LvEntrantsPage *self, LvDesk *desk)
{
  g_autoptr (GPtrArray) strangers = lv_desk_list_strangers (desk);
  g_autofree char *text = g_strdup_printf (
      LV_N ("%u player has sent a list but is not in the register, and so is not drawn.",
            "%u players have sent lists but are not in the register, and so are not drawn.",
            strangers->len),
      strangers->len);

  gtk_label_set_text (self->notice_label, text);
  gtk_widget_set_visible (self->notice, strangers->len > 0);
}

static void
show_summary (LvEntrantsPage *self, const GPtrArray *players)
{
  guint n_playing = 0, n_paid = 0, n_here = 0;
  g_autofree char *text = NULL;

  for (guint i = 0; i < players->len; i++)
    {
      const LvPlayer *player = players->pdata[i];

      n_playing += !player->dropped;
      n_paid += !player->dropped && player->paid;
      n_here += !player->dropped && player->checked_in;
    }
  text =
      g_strdup_printf (_ ("Entrants: %u · Paid: %u · Checked in: %u"), n_playing, n_paid, n_here);
  gtk_label_set_text (self->summary, text);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate ((*(LvEntrant *const *) a)->name, (*(LvEntrant *const *) b)->name);
}

static GPtrArray *
list_matching (const GPtrArray *entrants, const char *text)
{
  g_autofree char *wanted = lv_text_fold (text);
  GPtrArray *matching = g_ptr_array_new ();

  for (guint i = 0; i < entrants->len; i++)
    {
      const LvPlayer *player = ((const LvEntrant *) entrants->pdata[i])->player;
      g_autofree char *words =
          player != NULL ? g_strjoin (" ", player->name, player->club, NULL) : NULL;
      g_autofree char *folded = words != NULL ? lv_text_fold (words) : NULL;

      if (folded != NULL && strstr (folded, wanted) != NULL)
        g_ptr_array_add (matching, entrants->pdata[i]);
    }
  g_ptr_array_sort (matching, compare_names);
  return matching;
}

static void
show (LvDeskPage *page, LvDesk *desk)
{
  LvEntrantsPage *self = LV_ENTRANTS_PAGE (page);
  const GPtrArray *players = lv_desk_get_tournament (desk)->players;
  g_autoptr (GPtrArray) shown =
      list_matching (lv_desk_get_entrants (desk), gtk_editable_get_text (self->search));

  show_strangers (self, desk);
  show_summary (self, players);
  gtk_widget_set_visible (self->empty, players->len == 0);
  gtk_widget_set_visible (self->bar, players->len > 0);
  gtk_widget_set_visible (self->scroller, shown->len > 0);
  lv_list_box_set_row_count (self->rows, LV_TYPE_ENTRANT_ROW, shown->len);
  for (guint i = 0; i < shown->len; i++)
    lv_entrant_row_show (LV_ENTRANT_ROW (gtk_list_box_get_row_at_index (self->rows, (int) i)), desk,
                         shown->pdata[i]);
}

static void
add (LvEntrantsPage *self)
{
  lv_entrant_editor_present (GTK_WIDGET (self), lv_desk_page_get_desk (self), 0);
}

static void
import_chosen (GtkWidget *self, const char *const *paths, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) table = lv_file_read (paths[0], LV_MAX_IMPORT_BYTES, &error);
  g_autoptr (LvDeskEdit) edit =
      table != NULL ? lv_desk_begin (lv_desk_page_get_desk (self), &error) : NULL;
  g_autofree char *text = NULL;
  g_auto (LvImportCount) count = { 0 };

  if (edit == NULL || !lv_register_import (edit->tournament, table, &count, &error)
      || !lv_desk_commit (edit, &error))
    {
      lv_dialog_tell_error (self, _ ("Could Not Import the Entrants"), paths[0], error);
      return;
    }
  text = lv_import_count_dup_text (&count);
  if (count.passed_over != NULL)
    lv_dialog_tell (self, _ ("Entrants Imported"), text);
  else
    lv_dialog_toast (self, text);
}

static void
import (LvEntrantsPage *self)
{
  lv_dialog_choose (GTK_WIDGET (self), LV_CHOOSE_FILE, _ ("Import Entrants"), NULL, import_chosen,
                    NULL, NULL);
}

static void
enter_strangers (LvEntrantsPage *self)
{
  g_autoptr (GError) error = NULL;

  lv_desk_enter_strangers (lv_desk_page_get_desk (self), &error);
  lv_desk_tell_failure (GTK_WIDGET (self), lv_desk_page_get_desk (self), error);
}

static void
remind (LvEntrantsPage *self)
{
  g_auto (GStrv) uris =
      lv_draft_dup_reminders (lv_desk_page_get_desk (self), lv_platform_max_uri_length);

  if (uris[0] == NULL)
    lv_dialog_toast (GTK_WIDGET (self), _ ("Nobody with a mail address has a list missing"));
  else if (uris[1] != NULL)
    lv_dialog_toast (GTK_WIDGET (self), _ ("The addresses fill several mails. Send each of them."));
  for (guint i = 0; uris[i] != NULL; i++)
    if (!lv_desk_open_draft (GTK_WIDGET (self), uris[i]))
      break;
}

static const struct
{
  const char *name;
  void (*run) (LvEntrantsPage *self);
} actions[] = {
  { "entrants.add", add },
  { "entrants.import", import },
  { "entrants.enter-strangers", enter_strangers },
  { "entrants.remind", remind },
};

static void
on_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, name))
      actions[i].run (LV_ENTRANTS_PAGE (widget));
}

static void
lv_entrants_page_class_init (LvEntrantsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LV_DESK_PAGE_CLASS (klass)->show = show;
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, on_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/desk/lv-entrants-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LvEntrantsPage, notice);
  gtk_widget_class_bind_template_child (widget_class, LvEntrantsPage, notice_label);
  gtk_widget_class_bind_template_child (widget_class, LvEntrantsPage, bar);
  gtk_widget_class_bind_template_child (widget_class, LvEntrantsPage, search);
  gtk_widget_class_bind_template_child (widget_class, LvEntrantsPage, summary);
  gtk_widget_class_bind_template_child (widget_class, LvEntrantsPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, LvEntrantsPage, rows);
  gtk_widget_class_bind_template_child (widget_class, LvEntrantsPage, empty);
  gtk_widget_class_bind_template_callback (widget_class, lv_desk_page_refresh);
}

static void
lv_entrants_page_init (LvEntrantsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

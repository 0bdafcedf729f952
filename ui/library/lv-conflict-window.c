#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"
#include "core/library/lv-library-labels.h"
#include "core/library/lv-merge.h"
#include "ui/common/lv-dialogs.h"
#include "ui/common/lv-widgets.h"
#include "ui/library/lv-library-windows.h"

#define LV_TYPE_CONFLICT_WINDOW (lv_conflict_window_get_type ())
G_DECLARE_FINAL_TYPE (LvConflictWindow, lv_conflict_window, LV, CONFLICT_WINDOW, AdwWindow)

struct _LvConflictWindow
{
  AdwWindow parent_instance;

  LvLibrary *library;
  LvPackStore *packs;
  GPtrArray *sides;

  /* Owned by the template. */
  AdwWindowTitle *title;
  GtkGrid *columns;
  GtkCheckButton *keep_all;
};

G_DEFINE_FINAL_TYPE (LvConflictWindow, lv_conflict_window, ADW_TYPE_WINDOW)

/* The rows of the grid, in which each side has a column, so that like stands beside like. */
enum
{
  ROW_HEADING,
  ROW_EDITS,
  ROW_DISPUTED,
};

static const LvConflictSide *
get_side (LvConflictWindow *self, guint index)
{
  return self->sides->pdata[index];
}

static GtkWidget *
section_new (const char *heading, const char *css_class)
{
  GtkWidget *section = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_box_append (GTK_BOX (section), lv_label_new (heading, css_class));
  return section;
}

static GtkWidget *
heading_new (LvConflictWindow *self, guint index)
{
  const LvConflictSide *side = get_side (self, index);
  LvItem outcome = { .current = side->outcome };
  g_autoptr (LvReport) report = lv_item_check (&outcome, self->packs, NULL);
  g_autofree char *theirs = lv_revision_is_merge (side->tip)
                                ? g_strdup (_ ("Merged automatically"))
                                : g_strdup_printf (_ ("Version by %s"), side->tip->author);
  g_autofree char *member = lv_library_dup_setting (self->library, LV_SETTING_MEMBER);
  const char *title =
      side->own && g_str_equal (member, side->tip->author) ? _ ("Your Version") : theirs;
  g_autofree char *byline = lv_revision_dup_byline (side->tip);
  g_autofree char *summary = lv_item_dup_summary (&outcome, report);
  GtkWidget *section = section_new (title, "title-3");
  GtkWidget *choose = gtk_button_new_with_label (_ ("Keep This Version"));

  gtk_box_append (GTK_BOX (section), lv_label_new (byline, "dim-label"));
  gtk_box_append (GTK_BOX (section), lv_label_new (summary, NULL));

  g_object_set (choose, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_END, "margin-top", 6, NULL);
  gtk_widget_add_css_class (choose, "suggested-action");
  gtk_accessible_update_property (GTK_ACCESSIBLE (choose), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  title, -1);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (choose), "conflict.choose");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (choose), "u", index);
  gtk_box_append (GTK_BOX (section), choose);
  return section;
}

static GtkWidget *
edits_new (LvConflictWindow *self, guint index)
{
  const LvConflictSide *side = get_side (self, index);
  const LvRevision *start =
      side->fork != NULL ? side->fork : get_side (self, index == 0 ? 1 : 0)->tip;
  g_autoptr (GPtrArray) changes = lv_changes_between_revisions (start, side->tip, self->packs);
  GtkWidget *section = section_new (_ ("What was changed"), "heading");

  gtk_box_append (GTK_BOX (section), lv_changes_view_new (changes, _ ("Nothing")));
  return section;
}

/* Whether the choice of side decides how @division stands. */
static gboolean
is_disputed (LvConflictWindow *self, const LvDivision *division)
{
  for (guint i = 0; i < self->sides->len; i++)
    {
      const LvRoster *roster = get_side (self, i)->outcome->roster;
      int index = lv_roster_find_division (roster, division->id);

      if (index < 0 || !lv_divisions_agree (division, roster->divisions[index]))
        return TRUE;
    }
  return FALSE;
}

static void
append_division (GtkBox *box, const LvReport *report, guint index)
{
  const LvDivisionReport *division = &report->divisions[index];
  g_autofree char *name = lv_label_dup_division (report, index);
  GtkWidget *heading = lv_label_new (name, "heading");

  gtk_widget_set_margin_top (heading, 6);
  gtk_box_append (box, heading);
  for (guint u = 0; u < division->division->n_units; u++)
    {
      const LvUnitReport *unit = &division->units[u];
      g_autofree char *kind = lv_label_dup_unit_kind (report, unit);
      g_autofree char *own = lv_text_isolate (unit->unit->name);
      g_autofree char *line = own != NULL
                                  ? g_strdup_printf (C_ ("unit and its kind", "%s: %s"), own, kind)
                                  : g_strdup (kind);

      gtk_box_append (box, lv_label_new (line, NULL));
    }
}

static GtkWidget *
disputed_new (LvConflictWindow *self, guint index)
{
  const LvRoster *roster = get_side (self, index)->outcome->roster;
  g_autoptr (LvReport) report = lv_check_somehow (roster, self->packs);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);

  for (guint d = 0; d < roster->n_divisions; d++)
    if (is_disputed (self, roster->divisions[d]))
      append_division (GTK_BOX (box), report, d);

  for (guint i = 0; i < self->sides->len; i++)
    if (g_strcmp0 (roster->notes, get_side (self, i)->outcome->roster->notes) != 0)
      {
        gtk_box_append (GTK_BOX (box), lv_label_new (_ ("Notes"), "heading"));
        gtk_box_append (
            GTK_BOX (box),
            lv_label_new (roster->notes != NULL ? roster->notes : _ ("There are no notes."), NULL));
        break;
      }
  return box;
}

static void
choose (GtkWidget *widget, const char *action, GVariant *index)
{
  LvConflictWindow *self = LV_CONFLICT_WINDOW (widget);
  LvOthers others =
      gtk_check_button_get_active (self->keep_all) ? LV_OTHERS_TO_COPIES : LV_OTHERS_TO_HISTORY;
  g_autoptr (GError) error = NULL;

  lv_library_resolve (self->library, self->sides, g_variant_get_uint32 (index), others, &error);
  if (lv_library_check_error (widget, error))
    gtk_window_close (GTK_WINDOW (self));
}

static void
lv_conflict_window_finalize (GObject *object)
{
  LvConflictWindow *self = LV_CONFLICT_WINDOW (object);

  g_object_unref (self->library);
  g_object_unref (self->packs);
  g_ptr_array_unref (self->sides);

  G_OBJECT_CLASS (lv_conflict_window_parent_class)->finalize (object);
}

static void
lv_conflict_window_class_init (LvConflictWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lv_conflict_window_finalize;

  gtk_widget_class_install_action (widget_class, "conflict.choose", "u", choose);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/library/lv-conflict-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LvConflictWindow, title);
  gtk_widget_class_bind_template_child (widget_class, LvConflictWindow, columns);
  gtk_widget_class_bind_template_child (widget_class, LvConflictWindow, keep_all);
}

static void
lv_conflict_window_init (LvConflictWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
lv_conflict_window_present (LvSession *session, LvLibrary *library, const char *id)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) sides = lv_library_list_sides (library, id, &error);
  LvConflictWindow *self;

  if (!lv_library_check_error (lv_session_get_window (session), error))
    return;
  if (sides->len == 0)
    {
      lv_dialog_toast (lv_session_get_window (session),
                       _ ("The conflict has already been resolved"));
      return;
    }

  self = lv_library_window_new (LV_TYPE_CONFLICT_WINDOW, session);
  self->library = g_object_ref (library);
  self->packs = g_object_ref (lv_session_get_packs (session));
  self->sides = g_steal_pointer (&sides);

  adw_window_title_set_subtitle (self->title,
                                 lv_label_get_list_name (get_side (self, 0)->tip->roster));
  for (guint i = 0; i < self->sides->len; i++)
    {
      GtkWidget *heading = heading_new (self, i);

      gtk_widget_set_size_request (heading, 260, -1);
      gtk_grid_attach (self->columns, heading, i, ROW_HEADING, 1, 1);
      gtk_grid_attach (self->columns, edits_new (self, i), i, ROW_EDITS, 1, 1);
      gtk_grid_attach (self->columns, disputed_new (self, i), i, ROW_DISPUTED, 1, 1);
    }

  /* Not on a button, where a second press of the key that opened the window would choose. */
  gtk_widget_grab_focus (GTK_WIDGET (self->keep_all));
  gtk_window_present (GTK_WINDOW (self));
}

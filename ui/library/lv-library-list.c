#include "ui/library/lv-library-list.h"

#define SCREENFUL 12

struct _LvLibraryList
{
  AdwBin parent_instance;

  GHashTable *rows;   /* a list's id to its row */
  GHashTable *places; /* a row to its position */
  char *open_id;
  guint wanted; /* how many rows */
  guint idle;
  gboolean verdicts_are_stale;

  /* Owned by the template. */
  GtkListBox *box;
  GtkAdjustment *scroll;
};

G_DEFINE_FINAL_TYPE (LvLibraryList, lv_library_list, ADW_TYPE_BIN)

static guint activated_signal;
static guint more_signal;

static int
compare_rows (GtkListBoxRow *a, GtkListBoxRow *b, gpointer places)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (places, a))
         - GPOINTER_TO_INT (g_hash_table_lookup (places, b));
}

static void
select_open_row (LvLibraryList *self)
{
  GtkListBoxRow *row =
      self->open_id != NULL ? g_hash_table_lookup (self->rows, self->open_id) : NULL;
  GHashTableIter iter;
  gpointer other;

  /* Not the list box's own selection, which would follow the arrow keys. */
  g_hash_table_iter_init (&iter, self->rows);
  while (g_hash_table_iter_next (&iter, NULL, &other))
    if (other == row)
      gtk_widget_set_state_flags (other, GTK_STATE_FLAG_SELECTED, FALSE);
    else
      gtk_widget_unset_state_flags (other, GTK_STATE_FLAG_SELECTED);
}

/* Takes out of `rows` those that @ids does not name, to be used again. */
static GPtrArray *
take_spare_rows (LvLibraryList *self, GStrv ids)
{
  g_autoptr (GHashTable) wanted = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *spare = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer id, row;

  for (guint i = 0; ids[i] != NULL; i++)
    g_hash_table_add (wanted, ids[i]);

  g_hash_table_iter_init (&iter, self->rows);
  while (g_hash_table_iter_next (&iter, &id, &row))
    if (!g_hash_table_contains (wanted, id))
      {
        g_ptr_array_add (spare, row);
        g_hash_table_iter_remove (&iter);
      }
  return spare;
}

static LvLibraryRow *
provide_row (LvLibraryList *self, GPtrArray *spare, const char *id)
{
  GtkWidget *row = spare->len > 0 ? g_ptr_array_steal_index_fast (spare, 0) : NULL;

  if (row == NULL)
    {
      row = g_object_new (LV_TYPE_LIBRARY_ROW, NULL);
      gtk_list_box_append (self->box, row);
    }
  g_hash_table_insert (self->rows, g_strdup (id), row);
  return LV_LIBRARY_ROW (row);
}

gboolean
lv_library_list_show (LvLibraryList *self, LvLibrary *library, LvPackStore *packs, LvQuery query,
                      GError **error)
{
  g_autoptr (GPtrArray) spare = NULL;
  g_auto (GStrv) ids = NULL;
  guint n = 0;

  query.limit = self->wanted;
  ids = lv_library_find (library, &query, error);
  if (ids == NULL)
    return FALSE;

  spare = take_spare_rows (self, ids);
  g_hash_table_remove_all (self->places);
  for (; ids[n] != NULL; n++)
    {
      LvLibraryRow *row = g_hash_table_lookup (self->rows, ids[n]);

      if (row == NULL || self->verdicts_are_stale
          || !lv_library_is_unchanged (library, lv_library_row_get_item (row)))
        {
          LvItem *item = lv_library_dup_item (library, ids[n], error);

          if (item == NULL)
            break;
          if (row == NULL)
            row = provide_row (self, spare, ids[n]);
          lv_library_row_set_item (row, item, library, packs);
        }
      g_hash_table_insert (self->places, row, GUINT_TO_POINTER (n));
    }

  for (guint i = 0; i < spare->len; i++)
    gtk_list_box_remove (self->box, spare->pdata[i]);
  gtk_list_box_invalidate_sort (self->box);
  select_open_row (self);
  self->verdicts_are_stale = FALSE;
  return ids[n] == NULL;
}

void
lv_library_list_rewind (LvLibraryList *self)
{
  self->wanted = SCREENFUL;
  gtk_adjustment_set_value (self->scroll, 0);
}

void
lv_library_list_forget_verdicts (LvLibraryList *self)
{
  self->verdicts_are_stale = TRUE;
}

void
lv_library_list_set_open (LvLibraryList *self, const char *id)
{
  g_free (self->open_id);
  self->open_id = g_strdup (id);
  select_open_row (self);
}

GtkWidget *
lv_library_list_get_first (LvLibraryList *self)
{
  return GTK_WIDGET (gtk_list_box_get_row_at_index (self->box, 0));
}

static gboolean
is_near_the_end (LvLibraryList *self)
{
  double page = gtk_adjustment_get_page_size (self->scroll);
  double below =
      gtk_adjustment_get_upper (self->scroll) - gtk_adjustment_get_value (self->scroll) - page;

  return page > 0 && below < page / 4 && g_hash_table_size (self->rows) == self->wanted;
}

static void
grow_cb (gpointer data)
{
  LvLibraryList *self = data;

  self->idle = 0;
  if (!is_near_the_end (self))
    return;
  self->wanted += MAX (SCREENFUL, self->wanted / 4);
  g_signal_emit (self, more_signal, 0);
}

/* The adjustment changes during layout, when no rows may be added. */
static void
scrolled_cb (LvLibraryList *self)
{
  if (self->idle == 0 && self->rows != NULL && is_near_the_end (self))
    self->idle = g_idle_add_once (grow_cb, self);
}

static void
row_activated_cb (LvLibraryList *self, LvLibraryRow *row)
{
  g_signal_emit (self, activated_signal, 0, lv_library_row_get_item (row)->id);
}

static void
lv_library_list_dispose (GObject *object)
{
  LvLibraryList *self = LV_LIBRARY_LIST (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_pointer (&self->rows, g_hash_table_unref);
  g_clear_pointer (&self->open_id, g_free);

  G_OBJECT_CLASS (lv_library_list_parent_class)->dispose (object);
}

static void
lv_library_list_class_init (LvLibraryListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lv_library_list_dispose;

  activated_signal = g_signal_new ("activated", LV_TYPE_LIBRARY_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  more_signal = g_signal_new ("more", LV_TYPE_LIBRARY_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/livret/Livret/library/lv-library-list.ui");
  gtk_widget_class_bind_template_child (widget_class, LvLibraryList, box);
  gtk_widget_class_bind_template_child (widget_class, LvLibraryList, scroll);
  gtk_widget_class_bind_template_callback (widget_class, scrolled_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
lv_library_list_init (LvLibraryList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->wanted = SCREENFUL;
  self->rows = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->places = g_hash_table_new (NULL, NULL);
  gtk_list_box_set_sort_func (self->box, compare_rows, self->places,
                              (GDestroyNotify) g_hash_table_unref);
}

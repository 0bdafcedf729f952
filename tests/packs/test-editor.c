#include "core/io/lv-file.h"
#include "core/packs/lv-pack-copy.h"
#include "tests/packs/pack-helpers.h"
#include "tests/support/lv-test-ui.h"
#include "ui/packs/lv-pack-editor.h"

static const LvReport *
get_report (LvWindow *window)
{
  return lv_document_get_report (lv_window_get_document (window));
}

static LvWindow *
open_example (void)
{
  g_autoptr (LvRoster) roster = lv_test_corps ();

  return lv_test_window_new (roster);
}

/* Leaves the store as the next test expects it. */
static void
close_window (LvWindow *window)
{
  LvPackStore *store = lv_window_get_packs (window);
  g_autoptr (GPtrArray) packs = lv_pack_store_list (store);

  for (guint i = 0; i < packs->len; i++)
    if (!lv_pack_is_shipped (packs->pdata[i]))
      g_assert_true (lv_pack_store_remove (store, ((LvPack *) packs->pdata[i])->id, NULL));
  lv_test_window_close (window);
}

static void
act (gpointer widget, const char *action)
{
  g_assert_true (gtk_widget_activate_action (widget, action, NULL));
  lv_test_wait_idle ();
}

static gpointer
open_editor (LvWindow *window)
{
  act (window, "win.edit-rules");
  g_assert_nonnull (lv_test_get_toplevel (LV_TYPE_PACK_EDITOR));
  return lv_test_get_toplevel (LV_TYPE_PACK_EDITOR);
}

static gpointer
get_dialog (void)
{
  lv_test_wait_until (lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG) != NULL);
  return lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG);
}

static GtkEditable *
find_entry (gpointer root, const char *name)
{
  return lv_test_find (root, GTK_TYPE_ENTRY, name);
}

/* Types @text over what the entry has, and presses Enter. */
static void
type_into (gpointer root, const char *name, const char *text)
{
  GtkEditable *entry = find_entry (root, name);

  gtk_widget_grab_focus (GTK_WIDGET (entry));
  gtk_editable_set_text (entry, text);
  g_signal_emit_by_name (entry, "activate");
}

static void
go_to_section (gpointer editor, const char *title)
{
  gtk_widget_activate (lv_test_find (editor, GTK_TYPE_LIST_BOX_ROW, title));
  lv_test_wait_idle ();
}

static void
test_list_follows (void)
{
  LvWindow *window = open_example ();
  gpointer editor = open_editor (window);

  lv_assert_shows (window, "903 / 1000");
  lv_assert_shows (window, "provisional");
  type_into (editor, "Light Infantry, Regular", "50");
  g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (editor),
                                         GTK_WIDGET (find_entry (editor, "Skirmishers, Regular"))));
  lv_test_screenshot (editor, "pack-prices");
  g_assert_cmpint (get_report (window)->points.value, ==, 903);
  act (editor, "editor.save");
  lv_assert_shows (window, "913 / 1000");
  lv_assert_shows (window, "5th Jägers 45 → 50; 6th Jägers 45 → 50; now 913 of 1000");
  g_assert_cmpint (get_report (window)->verdict, ==, LV_VERDICT_LEGAL);
  g_assert_cmpint (
      get_price (lv_pack_get_shipped ("321"), NULL, "light-infantry", "regular", NULL).value, ==,
      45);

  go_to_section (editor, "Armies");
  lv_test_click (editor, "Russia");
  lv_test_screenshot (editor, "pack-army");
  type_into (editor, "Slot 1 (Line Infantry) › Most", "1");
  act (editor, "editor.save");
  lv_assert_shows (editor, "Russia › Line Infantry Division › Slot 1 (Line Infantry): The least, "
                           "2, is above the most, 1.");
  lv_test_screenshot (editor, "pack-faults");
  g_assert_cmpstr (get_report (window)->pack->version, ==, "1");
  type_into (editor, "Slot 1 (Line Infantry) › Most", "3");
  act (editor, "editor.save");
  g_assert_cmpstr (get_report (window)->pack->version, ==, "2");
  g_assert_cmpint (get_report (window)->verdict, ==, LV_VERDICT_ILLEGAL);
  lv_assert_shows (window, "Illegal");
  lv_assert_shows (window, "the list is no longer legal");
  lv_test_screenshot (window, "pack-notice");

  act (editor, "editor.undo");
  act (editor, "editor.undo");
  g_assert_cmpstr (gtk_editable_get_text (find_entry (editor, "Slot 1 (Line Infantry) › Most")), ==,
                   "4");
  gtk_menu_button_popup (lv_test_find (editor, GTK_TYPE_MENU_BUTTON, "What Is Left"));
  lv_test_click (editor, "Confirm All of These…");
  lv_test_click (get_dialog (), "Confirm All");
  lv_assert_shows (editor, "Nothing is provisional");
  gtk_window_close (editor);
  g_object_add_weak_pointer (editor, &editor);
  lv_test_click (get_dialog (), "Save");
  lv_test_wait_until (editor == NULL);
  g_assert_cmpint (get_report (window)->verdict, ==, LV_VERDICT_LEGAL);
  g_assert_false (get_report (window)->provisional);

  lv_test_click (window, "Accept");
  g_assert_false (lv_test_shows (window, "rule pack has changed"));
  g_assert_false (lv_test_shows (window, "provisional"));
  close_window (window);
}

static void
press (GtkEditable *entry)
{
  g_autoptr (GListModel) controllers =
      gtk_widget_observe_controllers (GTK_WIDGET (gtk_editable_get_delegate (entry)));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE_CLICK (controller)
          && gtk_event_controller_get_propagation_phase (controller) == GTK_PHASE_CAPTURE)
        g_signal_emit_by_name (controller, "pressed", 1, 0.0, 0.0);
    }
}

static void
test_grid (void)
{
  g_autoptr (LvPackStore) store = lv_pack_store_new (NULL);
  gpointer editor = lv_pack_editor_present (NULL, store, lv_pack_get_shipped ("321"));
  GtkEditable *corner;

  lv_test_wait_idle ();
  corner = find_entry (editor, "Line Infantry, Veteran");
  gtk_widget_grab_focus (GTK_WIDGET (corner));
  gtk_editable_set_position (corner, 0);
  press (corner);
  g_assert_true (gtk_editable_get_selection_bounds (corner, NULL, NULL));
  gdk_clipboard_set_text (gtk_widget_get_clipboard (editor), "51\t61\n56\t66\n");
  g_signal_emit_by_name (gtk_editable_get_delegate (corner), "paste-clipboard");
  lv_test_wait_until (g_str_equal (gtk_editable_get_text (corner), "51"));
  g_assert_cmpstr (gtk_editable_get_text (find_entry (editor, "Light Infantry, Elite")), ==, "66");
  type_into (editor, "Line Infantry, Veteran", "-5");
  g_assert_cmpstr (gtk_editable_get_text (corner), ==, "51");

  gtk_drop_down_set_selected (lv_test_find (editor, GTK_TYPE_DROP_DOWN, "Size that the grid shows"),
                              0);
  lv_test_wait_idle ();
  type_into (editor, "Small › Amount", "50");
  g_assert_cmpstr (gtk_entry_get_placeholder_text (
                       GTK_ENTRY (find_entry (editor, "Light Infantry, Elite, Small"))),
                   ==, "= 33");
  lv_test_screenshot (editor, "pack-small");
  lv_test_window_close (editor);
}

static void
add_named (gpointer editor, const char *button, const char *name)
{
  gpointer dialog;

  lv_test_click (editor, button);
  dialog = get_dialog ();
  gtk_editable_set_text (lv_test_find (dialog, GTK_TYPE_ENTRY, NULL), name);
  lv_test_click (dialog, "Add");
}

static void
keep_saved (LvPack **saved, const LvPack *pack)
{
  g_clear_pointer (saved, lv_pack_unref);
  *saved = lv_pack_ref (pack);
}

static void
test_new_game (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autoptr (LvPackStore) store = lv_pack_store_new (folder);
  gpointer editor = lv_pack_editor_present_new_game (NULL, store, "A&B <x> %s");
  g_autoptr (LvPack) saved = NULL;
  gpointer row;

  g_signal_connect_swapped (editor, "saved", G_CALLBACK (keep_saved), &saved);
  lv_test_wait_idle ();
  add_named (editor, "Add Grade", "Green");
  act (editor, "editor.previous");
  add_named (editor, "Add Unit Type", "Horse & <Foot>");
  lv_test_screenshot (editor, "pack-unit-type");
  go_to_section (editor, "Prices");
  type_into (editor, "Horse & <Foot>, Green", "12");
  go_to_section (editor, "Armies");
  add_named (editor, "Add Army", "Sweden");
  add_named (editor, "Add Division Type", "Brigade");
  gtk_menu_button_popup (lv_test_find (editor, GTK_TYPE_MENU_BUTTON, "Add Slot"));
  lv_test_click (editor, "Horse & <Foot>");

  go_to_section (editor, "Limits");
  add_named (editor, "Add Limit", "Horse");
  row = lv_test_find (editor, ADW_TYPE_EXPANDER_ROW, "Which are limited");
  adw_expander_row_set_expanded (row, TRUE);
  lv_test_wait_idle ();
  lv_test_click (row, "Add Condition");
  lv_test_click (row, "Add Condition");
  gtk_drop_down_set_selected (lv_test_find_nth (row, GTK_TYPE_DROP_DOWN, "Condition", 1), 1);
  gtk_drop_down_set_selected (lv_test_find_nth (row, GTK_TYPE_DROP_DOWN, "Whether it must hold", 1),
                              1);
  lv_assert_shows (row, "Only Horse & <Foot>. Not Green.");
  lv_test_screenshot (editor, "pack-limit");
  act (editor, "editor.save");

  g_assert_cmpstr (saved->name, ==, "A&B <x> %s");
  g_assert_cmpint (get_price (saved, NULL, "horse-foot", "green", NULL).value, ==, 12);
  g_assert_nonnull (lv_pack_path_resolve (slot_path (saved, "sweden", "brigade", 0), saved));
  g_assert_cmpstr (((LvAllowance *) saved->allowances->pdata[0])->which->text, ==,
                   "type:horse-foot !grade:green");
  lv_test_window_close (editor);
}

static void
test_every_section (void)
{
  static const char *const sections[][2] = {
    { "Rulings", "counts the agreed points limit" },
    { "Numbers", "Battle bonus" },
    { "Battle", "Encounter battle" },
    { "Upgrades", "Lances" },
    { "Reminders", "Squares" },
    { "About", "Mark Ottley" },
  };
  g_autoptr (LvPackStore) store = lv_pack_store_new (NULL);
  gpointer editor = lv_pack_editor_present (NULL, store, lv_pack_get_shipped ("321"));

  lv_test_wait_idle ();
  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    {
      g_autofree char *picture = g_strconcat ("pack-", sections[i][0], NULL);

      go_to_section (editor, sections[i][0]);
      lv_assert_shows (editor, sections[i][1]);
      lv_test_screenshot (editor, picture);
    }
  g_assert_false (lv_test_shows (editor, "•"));
  lv_test_window_close (editor);
}

static void
test_missing_pack (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autoptr (LvPack) pack = lv_pack_fork (lv_pack_get_shipped ("321"));
  g_autofree char *path = write_pack (folder, "from-a-friend", pack);
  g_autoptr (LvRoster) example = lv_test_corps ();
  g_autoptr (LvRoster) roster = NULL;
  LvRoster draft = *example;
  LvWindow *window;
  gpointer chooser;

  draft.pack = pack->id;
  roster = lv_roster_new (&draft);
  window = lv_test_window_new (roster);
  g_assert_null (get_report (window));
  lv_assert_shows (window, pack->id);
  lv_test_screenshot (window, "pack-missing");

  lv_window_open_path (window, path);
  lv_assert_shows (get_dialog (), "will be added beside the shipped pack");
  lv_test_click (get_dialog (), "Install");
  g_assert_cmpstr (get_report (window)->pack->id, ==, pack->id);

  act (window, "win.choose-pack");
  chooser = lv_test_get_toplevel (g_type_from_name ("LvPackChooser"));
  lv_test_screenshot (chooser, "pack-chooser");
  lv_test_click (chooser, "Use for This List");
  g_assert_true (lv_pack_is_shipped (get_report (window)->pack));
  g_assert_cmpuint (lv_roster_count_units (get_report (window)->roster), ==,
                    lv_roster_count_units (example));
  close_window (window);
}

static void
test_share_and_remove (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autofree char *path = g_build_filename (folder, "club.livret-pack", NULL);
  g_autofree char *table =
      lv_test_write (folder, "prices.csv", "Type;Grade;Size;Points\nCossacks;Raw;;30\n");
  LvWindow *window = open_example ();
  gpointer editor = open_editor (window);
  gpointer chooser;

  act (editor, "editor.import-prices");
  lv_test_choose (table);
  lv_assert_shows (get_dialog (), "Cossacks › Raw: 25 → 30");
  lv_test_click (get_dialog (), "Close");
  act (editor, "editor.share");
  lv_test_choose (path);
  type_into (editor, "Cossacks, Raw", "35");
  act (editor, "editor.save");
  lv_test_window_close (editor);
  g_assert_cmpint (get_report (window)->points.value, ==, 933);

  lv_window_open_path (window, path);
  lv_assert_shows (get_dialog (), "Cossacks › Raw: 35 → 30");
  lv_test_screenshot (get_dialog (), "pack-replace");
  lv_test_click (get_dialog (), "Replace");
  g_assert_cmpint (get_report (window)->points.value, ==, 918);

  act (window, "win.choose-pack");
  chooser = lv_test_get_toplevel (g_type_from_name ("LvPackChooser"));
  lv_test_click (chooser, "321 Fast Play Napoleonic Rules (my copy) 5.1 › Remove");
  lv_test_click (get_dialog (), "Remove");
  lv_test_window_close (chooser);
  lv_assert_shows (window, "cannot be checked without its rule pack");
  close_window (window);
}

static void
use_control (GRand *rand, gpointer control)
{
  static const char *const texts[] = { "", "0", "3", "-2", "1/2", "A&B <x> %s", "99999" };

  if (GTK_IS_ENTRY (control))
    {
      gtk_widget_grab_focus (control);
      gtk_editable_set_text (control, texts[g_rand_int_range (rand, 0, G_N_ELEMENTS (texts))]);
    }
  else if (GTK_IS_DROP_DOWN (control))
    gtk_drop_down_set_selected (
        control, g_rand_int (rand) % g_list_model_get_n_items (gtk_drop_down_get_model (control)));
  else if (GTK_IS_MENU_BUTTON (control))
    gtk_menu_button_popup (control);
  else if (GTK_IS_BUTTON (control))
    g_signal_emit_by_name (control, "clicked");
  else if (GTK_IS_SWITCH (control))
    gtk_switch_set_active (control, !gtk_switch_get_active (control));
  else
    gtk_widget_activate (control);
}

/* GTK cannot place a menu for a button that is scrolled off the screen. */
static gboolean
is_within_reach (GtkWidget *control)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (control));
  graphene_rect_t bounds;

  if (!gtk_widget_is_sensitive (control) || GTK_IS_TOGGLE_BUTTON (control))
    return FALSE;
  return !GTK_IS_MENU_BUTTON (control)
         || (gtk_widget_compute_bounds (control, window, &bounds)
             && gtk_widget_contains (window, bounds.origin.x, bounds.origin.y));
}

/* The part of @editor that takes the next click. */
static gpointer
get_front (gpointer editor)
{
  gpointer front = lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG);

  if (front == NULL)
    front = lv_test_find_nth (editor, GTK_TYPE_POPOVER, NULL, 0);
  return front != NULL ? front : lv_test_find (editor, ADW_TYPE_TOAST_OVERLAY, NULL);
}

static void
take_random_step (GRand *rand, gpointer editor)
{
  static const char *const actions[] = { "editor.undo", "editor.redo", "editor.back",
                                         "editor.save" };
  const GType types[] = { GTK_TYPE_ENTRY,        GTK_TYPE_DROP_DOWN,    GTK_TYPE_MENU_BUTTON,
                          GTK_TYPE_BUTTON,       GTK_TYPE_CHECK_BUTTON, GTK_TYPE_SWITCH,
                          GTK_TYPE_LIST_BOX_ROW, ADW_TYPE_ACTION_ROW };
  gpointer front = get_front (editor);
  GType type = GTK_IS_POPOVER_MENU (front)
                   ? g_type_from_name ("GtkModelButton")
                   : types[g_rand_int_range (rand, 0, G_N_ELEMENTS (types))];
  g_autoptr (GPtrArray) controls = lv_test_find_all (front, type, NULL);
  g_autoptr (GtkWidget) control =
      controls->len > 0 ? g_object_ref (controls->pdata[g_rand_int (rand) % controls->len]) : NULL;

  if (g_rand_int_range (rand, 0, 8) == 0 && GTK_IS_POPOVER (front))
    gtk_popover_popdown (front);
  else if (g_rand_int_range (rand, 0, 8) == 0 && ADW_IS_TOAST_OVERLAY (front))
    gtk_widget_activate_action (editor, actions[g_rand_int_range (rand, 0, G_N_ELEMENTS (actions))],
                                NULL);
  else if (control != NULL && is_within_reach (control))
    use_control (rand, control);
  else
    return;
  g_clear_object (&control);
  lv_test_wait_idle ();
}

static void
test_switch_and_drop_down (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autoptr (LvPackStore) store = lv_pack_store_new (folder);
  gpointer editor = lv_pack_editor_present (NULL, store, lv_pack_get_shipped ("321"));

  lv_test_wait_idle ();
  lv_test_click (editor, "Rulings");
  gtk_switch_set_active (lv_test_find (editor, GTK_TYPE_SWITCH, NULL), FALSE);
  lv_test_click (editor, "Limits");
  gtk_drop_down_set_selected (
      lv_test_find (editor, GTK_TYPE_DROP_DOWN, "While “Round down” is off"), 1);
  act (editor, "editor.save");

  g_autoptr (GPtrArray) packs = lv_pack_store_list (store);
  const LvPack *saved = packs->pdata[packs->len - 1];

  g_assert_false (((const LvSetting *) saved->settings->pdata[0])->on);
  g_assert_cmpstr (saved->organisation->round_up_if, ==, "yes");
  lv_test_window_close (editor);
}

/* Whatever the user does raises no warning, and whatever gets saved can be read again. */
static void
test_random_walk (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autoptr (LvPackStore) store = lv_pack_store_new (folder);
  g_autoptr (GRand) rand =
      g_rand_new_with_seed (g_test_thorough () ? (guint32) g_test_rand_int () : 1812);
  gpointer editor = lv_pack_editor_present (NULL, store, lv_pack_get_shipped ("321"));
  g_autoptr (GPtrArray) packs = NULL;
  g_auto (GStrv) problems = NULL;

  lv_test_wait_idle ();
  act (editor, "editor.save");
  for (guint i = 0; i < (g_test_thorough () ? 500 : 15); i++)
    take_random_step (rand, editor);
  packs = lv_pack_store_list_with_problems (store, &problems);
  g_assert_false (lv_pack_is_shipped (packs->pdata[packs->len - 1]));
  g_assert_cmpstr (problems[0], ==, NULL);
  if (lv_test_get_toplevel (ADW_TYPE_MESSAGE_DIALOG) != NULL)
    gtk_window_close (get_dialog ());
  lv_test_wait_idle ();
  lv_test_window_close (editor);
}

static void
test_words (void)
{
  g_autofree char *folder = lv_test_make_folder ();
  g_autoptr (LvPackStore) store = lv_pack_store_new (folder);
  g_autoptr (LvPack) pack = copy_321 ();
  g_autoptr (GPtrArray) rows = NULL;
  g_autoptr (GPtrArray) packs = NULL;
  gpointer editor;

  for (guint i = 0; i < 400; i++)
    {
      g_autofree char *text = g_strdup_printf ("Légion %u & Co", i);

      set_field (pack, lv_pack_edit_add (pack, LV_PACK_ROOT, "word", text), "types", "sappers");
    }
  lv_pack_seal (pack);
  editor = lv_pack_editor_present (NULL, store, pack);
  lv_test_wait_idle ();
  go_to_section (editor, "Words");
  lv_test_screenshot (editor, "pack-words");
  rows = lv_test_find_all (editor, ADW_TYPE_ACTION_ROW, NULL);
  g_assert_cmpuint (rows->len, ==, 25);
  lv_assert_shows (editor, "Show More");

  gtk_editable_set_text (lv_test_find (editor, GTK_TYPE_SEARCH_ENTRY, NULL), "legion 123");
  lv_test_click (editor, "Légion 123 & Co");
  type_into (editor, "Word “Légion 123 & Co” › Players type", "Légion 123, Lg 123");
  lv_test_screenshot (editor, "pack-word");
  act (editor, "editor.back");
  lv_assert_shows (editor, "Légion 123, Lg 123");
  g_assert_false (lv_test_shows (editor, "Légion 399"));

  gtk_editable_set_text (lv_test_find (editor, GTK_TYPE_SEARCH_ENTRY, NULL), "Zouaves");
  lv_assert_shows (editor, "No words found");
  lv_test_click (editor, "Add Word");
  gtk_editable_set_text (lv_test_find (get_dialog (), GTK_TYPE_ENTRY, NULL), "Zouaves");
  lv_test_click (get_dialog (), "Add");
  gtk_menu_button_popup (
      lv_test_find (editor, GTK_TYPE_MENU_BUTTON, "Word “Zouaves” › Means the unit type"));
  gtk_check_button_set_active (lv_test_find (editor, GTK_TYPE_CHECK_BUTTON, "Light Infantry"),
                               TRUE);
  gtk_menu_button_popdown (
      lv_test_find (editor, GTK_TYPE_MENU_BUTTON, "Word “Zouaves” › Means the unit type"));
  act (editor, "editor.save");

  packs = lv_pack_store_list (store);

  const GPtrArray *words = ((LvPack *) packs->pdata[packs->len - 1])->words;
  const LvWord *added = words->pdata[words->len - 1];

  g_assert_cmpstr (added->text, ==, "Zouaves");
  g_assert_cmpstr (added->types[0], ==, "light-infantry");
  lv_test_window_close (editor);
}

static void
test_recovered (void)
{
  g_autoptr (LvPackStore) store = lv_pack_store_new (NULL);
  g_autofree char *folder = lv_file_build_data_path ("recovery");
  g_autoptr (LvPack) pack = lv_pack_fork (lv_pack_get_shipped ("321"));

  set_price (pack, "sappers", "regular", 77);
  g_assert_true (lv_file_make_folder (folder, NULL));

  g_autofree char *path = write_pack (folder, "crashed" LV_PACK_EXTENSION, pack);
  g_autoptr (GPtrArray) drafts = lv_pack_draft_recover_all (store);

  g_assert_cmpuint (drafts->len, ==, 1);

  gpointer editor = lv_pack_editor_present_recovered (NULL, drafts->pdata[0]);

  lv_test_wait_idle ();
  lv_assert_shows (editor, "Recovered work that was not saved");
  g_assert_cmpstr (gtk_editable_get_text (find_entry (editor, "Sappers, Regular")), ==, "77");
  gtk_window_close (editor);
  g_object_add_weak_pointer (editor, &editor);
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
  lv_test_click (get_dialog (), "Discard");
  lv_test_wait_until (editor == NULL);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

/* Leaving the entry changes the list of faults while one of them is being clicked. */
static void
test_click_fault_while_typing (void)
{
  static const char *const values[] = { "0", "4" };
  g_autofree char *folder = lv_test_make_folder ();
  g_autoptr (LvPackStore) store = lv_pack_store_new (folder);
  gpointer editor = lv_pack_editor_present (NULL, store, lv_pack_get_shipped ("321"));

  lv_test_wait_idle ();
  go_to_section (editor, "Armies");
  lv_test_click (editor, "Russia");
  type_into (editor, "Slot 1 (Line Infantry) › Most", "1");
  act (editor, "editor.save");
  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    {
      GtkEditable *entry = find_entry (editor, "Slot 1 (Line Infantry) › Most");

      lv_assert_shows (editor, "is above the most");
      gtk_widget_grab_focus (GTK_WIDGET (entry));
      gtk_editable_set_text (entry, values[i]);
      gtk_widget_activate (lv_test_find (editor, ADW_TYPE_ACTION_ROW, NULL));
      lv_test_wait_idle ();
    }
  g_assert_false (lv_test_shows (editor, "is above the most"));
  lv_test_window_close (editor);
}

int
main (int argc, char **argv)
{
  lv_test_ui_init (&argc, &argv);
  g_test_add_func ("/packs/editor/grid", test_grid);
  g_test_add_func ("/packs/editor/every-section", test_every_section);
  g_test_add_func ("/packs/editor/new-game", test_new_game);
  g_test_add_func ("/packs/editor/list-follows", test_list_follows);
  g_test_add_func ("/packs/editor/missing-pack", test_missing_pack);
  g_test_add_func ("/packs/editor/share-and-remove", test_share_and_remove);
  g_test_add_func ("/packs/editor/switch-and-drop-down", test_switch_and_drop_down);
  g_test_add_func ("/packs/editor/random-walk", test_random_walk);
  g_test_add_func ("/packs/editor/words", test_words);
  g_test_add_func ("/packs/editor/recovered", test_recovered);
  g_test_add_func ("/packs/editor/click-fault-while-typing", test_click_fault_while_typing);
  return g_test_run ();
}

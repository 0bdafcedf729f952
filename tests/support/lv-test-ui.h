#pragma once

#include "tests/support/lv-test.h"
#include "ui/shell/lv-window.h"

G_BEGIN_DECLS

/* Drives real windows as a user would: by what they show. */

/* lv_test_init(), and a running LvApplication. */
void lv_test_ui_init (int *argc, char ***argv);

LvContext *lv_test_get_context (void);

/* A main window on the screen, showing @roster, or the first screen if that is NULL. */
LvWindow *lv_test_window_new (const LvRoster *roster);

/* Destroys @window, and asserts that it was finalised. With a main window, the settings go too. */
void lv_test_window_close (gpointer window);

/* Runs the main loop until the windows are laid out and drawn. */
void lv_test_wait_idle (void);

/* Runs the main loop until @condition holds; fails after a minute. */
#define lv_test_wait_until(condition)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    gint64 lv_deadline_ = g_get_monotonic_time () + (gint64) 60 * G_USEC_PER_SEC;                  \
    while (!(condition))                                                                           \
      {                                                                                            \
        if (g_get_monotonic_time () > lv_deadline_)                                                \
          g_error ("%s: never came true: %s", G_STRLOC, #condition);                               \
        lv_test_wait_idle ();                                                                      \
      }                                                                                            \
  }                                                                                                \
  G_STMT_END

/* The @nth (from 0) visible widget of @type under @root that has @text as its label, title,
 * placeholder or tooltip, or as that of a label inside it. NULL @text matches any. NULL if none. */
gpointer lv_test_find_nth (gpointer root, GType type, const char *text, guint nth);

/* All such widgets, lent. */
GPtrArray *lv_test_find_all (gpointer root, GType type, const char *text);

/* The first such widget; fails the test if there is none. */
gpointer lv_test_find (gpointer root, GType type, const char *text);

/* Presses the button, or activates the row, with @text. */
void lv_test_click (gpointer root, const char *text);

/* All the text that is visible under @root, a line for each label or entry. */
char *lv_test_dup_text (gpointer root);
gboolean lv_test_shows (gpointer root, const char *text);

#define lv_assert_shows(root, text)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *lv_shown_ = lv_test_dup_text (root);                                          \
    lv_assert_contains (lv_shown_, text);                                                          \
  }                                                                                                \
  G_STMT_END

/* The newest visible window of @type, such as ADW_TYPE_MESSAGE_DIALOG, or NULL. */
gpointer lv_test_get_toplevel (GType type);

/* Answers the open file chooser with @path. */
void lv_test_choose (const char *path);

/* Saves a picture of @window as NAME.png, if LIVRET_SCREENSHOTS names a folder. */
void lv_test_screenshot (gpointer window, const char *name);

G_END_DECLS

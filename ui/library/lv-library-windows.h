#pragma once

#include "core/library/lv-club-rules.h"
#include "ui/session/lv-session.h"

G_BEGIN_DECLS

/* The library's own windows, each modal over the main one. @id is a list's. */

void lv_history_window_present (LvSession *session, LvLibrary *library, const char *id);
void lv_conflict_window_present (LvSession *session, LvLibrary *library, const char *id);
void lv_templates_window_present (LvSession *session, LvLibrary *library);
void lv_club_window_present (LvSession *session);

/* The club's @rules: how they differ, what they do to the lists, and a way to take them. It stands
 * over @parent's window. */
void lv_club_rules_window_present (LvSession *session, GtkWidget *parent, LvClubRules *rules);

/* The same for the first of the club's rules that are news, if any are. */
void lv_club_rules_offer (LvSession *session, GtkWidget *parent);

/* A button for that, which hides itself while there are none. */
GtkWidget *lv_club_rules_banner_new (LvSession *session);

/* What the other members have done, as an AdwPreferencesGroup. */
GtkWidget *lv_club_news_view_new (LvLibrary *library);

/* What they share. */

/* A window of @type over @session's, which Escape closes. */
gpointer lv_library_window_new (GType type, LvSession *session);

/* A boxed list of @changes (LvChange) with their notice, or @nothing if there are none. */
GtkWidget *lv_changes_view_new (const GPtrArray *changes, const char *nothing);

/* Adds to @row a button with @label, or failing that @icon_name, whose accessible name is @name. */
GtkWidget *lv_row_add_button (AdwActionRow *row, const char *label, const char *icon_name,
                              const char *name);

/* How things stand with the club's folder. */
typedef struct
{
  const char *icon_name;
  const char *text;
} LvClubStatus;

LvClubStatus lv_club_status_get (LvContext *context);

/* Tells the user of the repair that @context has made, if there is one that nobody has told of. */
void lv_library_tell_of_repair (GtkWidget *parent, LvContext *context);

/* Names what was lost, in a message under @heading that ends with @last, which may be NULL. */
void lv_library_tell_of_damage (GtkWidget *parent, const char *heading,
                                const LvRescueReport *report, const char *last);

/* Returns TRUE if @error is NULL. Otherwise it tells the user that the library was not changed. */
gboolean lv_library_check_error (GtkWidget *parent, const GError *error);

G_END_DECLS

#pragma once

#include "core/event/desk/lv-desk.h"

G_BEGIN_DECLS

/* A desk's register and rounds, and what its lists have to say about them. */

/* Lent until the next "changed". */
const LvTournament *lv_desk_get_tournament (LvDesk *self);

/* Reads it again if another program has written the desk. */
void lv_desk_notice_changes (LvDesk *self);

/* A change to it, which is on disk once it is committed and otherwise is not made. It starts from
 * what is stored and locks the desk, so it undoes no other program's work.
 *
 *   g_autoptr (LvDeskEdit) edit = lv_desk_begin (desk, error);
 *   return edit != NULL && lv_register_put (edit->tournament, ...) && lv_desk_commit (edit, error);
 */
typedef struct
{
  LvTournament *tournament; /* NULL once it is committed */
  const LvScoring *scoring;

  /* Private. */
  LvDesk *desk;
  struct LvTransaction *transaction;
} LvDeskEdit;

LvDeskEdit *lv_desk_begin (LvDesk *self, GError **error);
gboolean lv_desk_commit (LvDeskEdit *edit, GError **error);
void lv_desk_edit_free (LvDeskEdit *edit);

/* The lists of the player with @id; NULL if there is no such player. */
const LvEntrant *lv_desk_get_entrant (LvDesk *self, int id);

/* Those (LvEntrant, lent) who have a list that counts, but are not in the register. */
GPtrArray *lv_desk_list_strangers (LvDesk *self);
gboolean lv_desk_enter_strangers (LvDesk *self, GError **error);

/* The seed of a draw unless the organiser gives one: the same for every copy of the event. */
guint32 lv_desk_get_seed (LvDesk *self);

/* Where the game has no rule for it, an army loses when it has no units left. */
LvStrength lv_report_get_strength (const LvReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvDeskEdit, lv_desk_edit_free)

G_END_DECLS

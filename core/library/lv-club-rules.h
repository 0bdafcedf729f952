#pragma once

#include "core/library/lv-library.h"
#include "core/packs/lv-pack-install.h"

G_BEGIN_DECLS

/* The rule pack that a club plays a game by: of its shared packs for that game, the one that a
 * member has chosen, or else the first that was shared. */

typedef struct
{
  LvRevision *revision;
  LvPackInstall *install;
  gboolean is_news; /* this member has neither installed nor put off this version */
} LvClubRules;

/* An LvClubRules for each game that the club has a pack for. */
GPtrArray *lv_club_list_rules (LvLibrary *library, LvPackStore *packs);
LvClubRules *lv_club_rules_ref (LvClubRules *self);
void lv_club_rules_unref (LvClubRules *self);

/* A text that changes whenever the library's part in lv_club_list_rules() may; far cheaper. */
char *lv_club_dup_rules_stamp (LvLibrary *library);

/* Makes the shared pack @id the club's rules for its game. */
gboolean lv_club_choose_rules (LvLibrary *library, LvPackStore *packs, const char *id,
                               GError **error);

/* What installing the club's pack with @pack_id would do; NULL if it has none that can be used. */
LvPackInstall *lv_club_find_pack (LvLibrary *library, LvPackStore *packs, const char *pack_id);

/* What the rules replace: the version that is installed, or else the shipped pack. May be NULL. */
const LvPack *lv_club_rules_get_former (const LvClubRules *self);

/* What the rules do to one list of their game. */
typedef struct
{
  LvItem *item;
  gboolean to_move; /* it is this member's, and names another pack */
  gboolean breaks;  /* it is illegal by them, and was not by its own pack */
  char *effect;     /* see lv_pack_explain_effect(); or NULL */
} LvRulesEffect;

/* An LvRulesEffect for each list that is to move or is affected, those that break first. */
GPtrArray *lv_club_rules_list_effects (const LvClubRules *self, LvLibrary *library);

typedef enum
{
  LV_TAKE_NOTHING, /* only stops this version being news */
  LV_TAKE_PACK,
  LV_TAKE_PACK_AND_MOVE, /* the member's own lists too */
} LvTaking;

gboolean lv_club_rules_take (const LvClubRules *self, LvLibrary *library, LvTaking taking,
                             GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvClubRules, lv_club_rules_unref)

G_END_DECLS

#pragma once

#include "core/library/lv-library.h"

G_BEGIN_DECLS

/* Divisions that a member keeps, to drop into any list of their army. */

typedef struct
{
  char *id;
  LvRoster *roster; /* the template's name, game and army, and its one Division */
  char *shared_by;  /* NULL unless it is the club's */
} LvTemplate;

/* Keeps @roster's Division at @index under @name. */
gboolean lv_library_keep_template (LvLibrary *self, const LvRoster *roster, guint index,
                                   const char *name, GError **error);

/* The templates (LvTemplate) for @roster's game and army, or all if it is NULL, by name. */
GPtrArray *lv_library_list_templates (LvLibrary *self, const LvRoster *roster, GError **error);

/* One of the club's is withdrawn for all members. */
gboolean lv_library_remove_template (LvLibrary *self, const char *id, GError **error);

/* Makes one of this member's templates the club's. */
gboolean lv_library_share_template (LvLibrary *self, const LvTemplate *template, GError **error);

/* @roster with the template's Division at its end, under new ids. */
LvRoster *lv_template_insert (const LvTemplate *self, const LvRoster *roster);

G_END_DECLS

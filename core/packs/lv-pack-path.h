#pragma once

#include "core/engine/rules/lv-pack-fields.h"

G_BEGIN_DECLS

/* Where a record stands in a pack: the third slot of an army's first Division type, say. Unlike a
 * pointer, a path still holds in a copy of the pack. It is a small value, passed as such. */

typedef struct
{
  const LvField *field;
  guint index;
} LvPackStep;

typedef struct
{
  guint depth;
  LvPackStep steps[3];
} LvPackPath;

#define LV_PACK_ROOT ((LvPackPath){ 0 })

/* @field is the name of one of @self's fields that holds records. */
LvPackPath lv_pack_path_child (LvPackPath self, const char *field, guint index);
LvPackPath lv_pack_path_parent (LvPackPath self);

/* The path's first @depth steps. */
LvPackPath lv_pack_path_cut (LvPackPath self, guint depth);

/* The position of the record among its siblings. */
guint lv_pack_path_get_index (LvPackPath self);

gboolean lv_pack_path_equal (LvPackPath a, LvPackPath b);
const LvRecord *lv_pack_path_get_record (LvPackPath self);
const LvField *lv_pack_path_get_field (LvPackPath self, const char *name);

/* The record's struct, or NULL if @pack has none there. */
gpointer lv_pack_path_resolve (LvPackPath self, const LvPack *pack);

/* The array that holds the record; NULL for one that stands alone. */
GPtrArray *lv_pack_path_get_siblings (LvPackPath self, const LvPack *pack);

/* The child with @id in @parent's @field. If there is none, the path resolves to NULL. */
LvPackPath lv_pack_path_find (LvPackPath parent, const LvPack *pack, const char *field,
                              const char *id);

/* For people: the record's own name, and the whole way to it ("Russia › Guard Division"). */
char *lv_pack_path_dup_name (LvPackPath self, const LvPack *pack);
char *lv_pack_path_describe (LvPackPath self, const LvPack *pack);

/* The record at the path if it is a price; otherwise NULL. */
const LvPrice *lv_pack_path_get_price (LvPackPath self, const LvPack *pack);

/* Whether the record is held by an LV_RECORD_OVERVIEW, as a slot is by its army. */
gboolean lv_pack_path_is_in_overview (LvPackPath self);

/* Whether the record's struct begins with an LvEntry. */
gboolean lv_record_is_entry (const LvRecord *record);

typedef void (*LvPackVisitFunc) (LvPackPath path, gpointer item, gpointer data);

/* Visits the record at @from and then all that it holds. @visit may change a record's children. */
void lv_pack_walk (const LvPack *pack, LvPackPath from, LvPackVisitFunc visit, gpointer data);

/* The Division types of all armies; of those with the same id, the first. The entries are lent. */
GPtrArray *lv_pack_list_divisions (const LvPack *pack);

/* The entries that a field refers to, where @record is its `refers`. NULL gives NULL. */
GPtrArray *lv_pack_list_entries (const LvPack *pack, const LvRecord *record);

/* The same, lent, for a selector's term. A Division type is referred to in every army at once, so
 * has no one array; nor has a trait. */
GPtrArray *lv_pack_get_term_entries (const LvPack *pack, LvTermKind kind);

/* Every trait that the pack gives to something, sorted; the strings are lent. */
GPtrArray *lv_pack_list_traits (const LvPack *pack);

G_END_DECLS

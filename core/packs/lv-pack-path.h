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

/* The name of the entry with @id, or @id itself if there is none. */
const char *lv_pack_get_entry_name (const LvPack *pack, const GPtrArray *entries, const char *id);

/* Whether the record's struct begins with an LvEntry. */
gboolean lv_record_is_entry (const LvRecord *record);

typedef void (*LvPackVisitFunc) (LvPackPath path, gpointer item, gpointer data);

/* Visits the record at @from and then all that it holds. @visit may change a record's children. */
void lv_pack_walk (const LvPack *pack, LvPackPath from, LvPackVisitFunc visit, gpointer data);

/* The entries of @pack whose ids @field holds; NULL if it refers to none. */
GPtrArray *lv_pack_get_referred (const LvPack *pack, const LvRecord *record, const LvField *field);

/* The same for a selector's term. A Division type is referred to in every army at once, so has no
 * one array; nor has a trait. */
GPtrArray *lv_pack_get_term_entries (const LvPack *pack, LvTermKind kind);

/* Every trait that the pack gives to something, sorted; the strings are lent. */
GPtrArray *lv_pack_list_traits (const LvPack *pack);

G_END_DECLS

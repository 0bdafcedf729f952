#include "core/formats/battlescribe/lv-bs-ids.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/model/lv-roster.h"
#include "core/engine/rules/lv-slots.h"
#include "core/formats/battlescribe/lv-bs-notes.h"

#include <string.h>

/* Comes before the two hexadecimal digits of a byte that an id may not hold. */
#define ESCAPE 'X'

char *
lv_bs_id_new (const char *kind, ...)
{
  GString *id = g_string_new (kind);
  const char *part;
  va_list parts;

  va_start (parts, kind);
  while ((part = va_arg (parts, const char *)) != NULL)
    for (g_string_append_c (id, '_'); *part != '\0'; part++)
      {
        if (g_ascii_islower (*part) || g_ascii_isdigit (*part) || *part == '-')
          g_string_append_c (id, *part);
        else
          g_string_append_printf (id, "%c%02x", ESCAPE, (guchar) *part);
      }
  va_end (parts);
  return g_string_free (id, FALSE);
}

char *
lv_bs_id_new_placed (const char *kind, LvBsPlace place, const char *type, const char *first,
                     const char *second)
{
  g_autofree char *slot = g_strdup_printf ("%u", place.division ? place.slot + 1 : 0);
  return lv_bs_id_new (kind, place.army->entry.id,
                       place.division ? place.division->entry.id : "none", slot, type, first,
                       second, NULL);
}

/* Returns whether what is left can be one of a pack's ids. */
static gboolean
unescape (char *part)
{
  g_autofree char *clean = NULL;
  char *to = part;

  for (const char *from = part; *from != '\0'; from++)
    {
      if (*from != ESCAPE)
        {
          *to++ = *from;
          continue;
        }
      if (!g_ascii_isxdigit (from[1]) || !g_ascii_isxdigit (from[2]))
        return FALSE;
      *to++ = (char) (g_ascii_xdigit_value (from[1]) * 16 + g_ascii_xdigit_value (from[2]));
      from += 2;
    }
  *to = '\0';
  clean = lv_text_clean_line (part);
  return g_strcmp0 (clean, part) == 0 && !lv_text_is_blank (part);
}

GStrv
lv_bs_id_parse (const char *id, const char *kind, guint n_parts)
{
  const char *link = id ? g_strrstr (id, "::") : NULL;
  const char *own = link ? link + 2 : id;
  g_auto (GStrv) parts = NULL;

  if (own == NULL || !g_str_has_prefix (own, kind)
      || own[strlen (kind)] != (n_parts > 0 ? '_' : '\0'))
    return NULL;
  parts = g_strsplit (own + strlen (kind) + (n_parts > 0), "_", (int) n_parts + 1);
  if (g_strv_length (parts) != n_parts)
    return NULL;
  for (guint i = 0; i < n_parts; i++)
    if (!unescape (parts[i]))
      return NULL;
  return g_steal_pointer (&parts);
}

char *
lv_bs_dup_category (LvBsPlace place)
{
  return place.division ? lv_bs_id_new_placed (LV_BS_SLOT, place, NULL, NULL, NULL)
                        : g_strdup (LV_BS_MISPLACED);
}

char *
lv_bs_dup_category_name (const LvPack *pack, LvBsPlace place)
{
  return place.division ? lv_slot_dup_name (place.division->slots->pdata[place.slot], pack)
                        : g_strdup (_ ("Not allowed in this Division"));
}

void
lv_bs_foreach_counting_category (const LvPack *pack, const LvSubject *subject,
                                 LvBsCategoryFunc *func, gpointer data)
{
  if (subject->kind == LV_SUBJECT_GENERAL)
    func (LV_BS_DIVISIONS, _ ("Divisions"), data);
  if (!lv_subject_matches (subject, pack, pack->organisation->units))
    return;

  func (LV_BS_UNITS, _ ("Units"), data);
  for (guint i = 0; i < pack->allowances->len; i++)
    {
      const LvAllowance *rule = pack->allowances->pdata[i];
      g_autofree char *id = lv_bs_id_new (LV_BS_ALLOWANCE, rule->entry.id, NULL);

      if (lv_bs_holds_allowance (pack, rule) && lv_subject_matches (subject, pack, rule->which))
        func (id, lv_pack_name (pack, rule), data);
    }
}

char *
lv_bs_dup_grade_name (const LvPack *pack, const LvGrade *grade, const LvSize *size)
{
  if (g_str_equal (size->entry.id, LV_DEFAULT_SIZE))
    return g_strdup (lv_pack_name (pack, grade));
  return g_strdup_printf ("%s (%s)", lv_pack_name (pack, grade), lv_pack_name (pack, size));
}

const char *
lv_bs_get_officer_name (const LvPack *pack, const LvOfficer *officer)
{
  if (officer->name != NULL)
    return lv_pack_text (pack, officer->name);
  return officer == pack->commander ? _ ("Army Commander") : _ ("General");
}

const char *
lv_bs_get_command_name (void)
{
  return _ ("Army Command");
}

const char *
lv_bs_get_points_name (void)
{
  /* Translators: short for "points" */
  return _ ("pts");
}

/* Apps take up new data when this grows. */
int
lv_bs_get_revision (const LvPack *pack)
{
  return (int) CLAMP (g_ascii_strtoll (pack->version ? pack->version : "", NULL, 10), 1, G_MAXINT);
}

xmlDoc *
lv_bs_document_new (const char *name, const char *id, const char *title)
{
  xmlDoc *doc = lv_xml_new (name);
  xmlNode *root = xmlDocGetRootElement (doc);
  g_autofree char *space = g_strdup_printf ("http://www.battlescribe.net/schema/%sSchema", name);

  xmlNewNs (root, (const xmlChar *) space, NULL);
  lv_xml_set (root, "id", id);
  lv_xml_set (root, "name", title);
  lv_xml_set (root, "battleScribeVersion", LV_BS_VERSION);
  return doc;
}

xmlNode *
lv_bs_add (xmlNode *parent, const char *list, const char *name)
{
  xmlNode *last = parent->last;
  return lv_xml_add (
      last != NULL && lv_xml_is (last, list) ? last : lv_xml_add (parent, list, NULL), name, NULL);
}

void
lv_bs_add_cost (xmlNode *parent, const LvPack *pack, int points)
{
  xmlNode *cost;

  if (!pack->has_points)
    return;
  cost = lv_bs_add (parent, "costs", "cost");
  lv_xml_set (cost, "name", lv_bs_get_points_name ());
  lv_xml_set (cost, "typeId", LV_BS_POINTS);
  lv_xml_set_int (cost, "value", points);
}

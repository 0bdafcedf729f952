#include "core/engine/rules/lv-terms.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-labels.h"

typedef struct
{
  LvTerms terms;
  GPtrArray *owned; /* every string and array that `terms` points to */
} Terms;

static gpointer
own (Terms *self, gpointer memory)
{
  g_ptr_array_add (self->owned, memory);
  return memory;
}

static const char *
own_text (Terms *self, const char *text)
{
  return text != NULL ? own (self, lv_text_clean_line (text)) : NULL;
}

static const char *const *
own_ids (Terms *self, const char *const *ids)
{
  guint n = ids != NULL ? g_strv_length ((GStrv) ids) : 0;
  const char **copy = own (self, g_new0 (const char *, n + 1));

  for (guint i = 0; i < n; i++)
    copy[i] = own (self, g_strdup (ids[i]));
  return copy;
}

LvTerms *
lv_terms_new (const LvTerms *draft)
{
  Terms *self = g_atomic_rc_box_new0 (Terms);
  LvCap *caps;
  LvAcceptance *acceptances;

  self->owned = g_ptr_array_new_with_free_func (g_free);
  caps = own (self, g_new (LvCap, draft->n_caps));
  for (guint i = 0; i < draft->n_caps; i++)
    {
      caps[i] = draft->caps[i];
      caps[i].id = own (self, g_strdup (caps[i].id));
      caps[i].army = own_text (self, caps[i].army);
    }
  acceptances = own (self, g_new (LvAcceptance, draft->n_acceptances));
  for (guint i = 0; i < draft->n_acceptances; i++)
    {
      acceptances[i].code = own_text (self, draft->acceptances[i].code);
      acceptances[i].finding = own_text (self, draft->acceptances[i].finding);
      acceptances[i].reason = own_text (self, draft->acceptances[i].reason);
    }

  self->terms = *draft;
  self->terms.event_name = own_text (self, draft->event_name);
  self->terms.armies = own_ids (self, draft->armies);
  self->terms.options = own_ids (self, draft->options);
  self->terms.caps = caps;
  self->terms.acceptances = acceptances;
  return &self->terms;
}

LvTerms *
lv_terms_ref (const LvTerms *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
terms_clear (gpointer data)
{
  g_ptr_array_unref (((Terms *) data)->owned);
}

void
lv_terms_unref (LvTerms *self)
{
  g_atomic_rc_box_release_full (self, terms_clear);
}

const char *
lv_terms_get_event_name (const LvTerms *self)
{
  return self->event_name;
}

int
lv_terms_get_limit (const LvTerms *self)
{
  return self->limit;
}

gboolean
lv_terms_has_option (const LvTerms *self, const char *id)
{
  return self != NULL && lv_strv_has ((GStrv) self->options, id);
}

gboolean
lv_terms_allows_army (const LvTerms *self, const char *id)
{
  return self == NULL || self->armies[0] == NULL || lv_strv_has ((GStrv) self->armies, id);
}

/* Caps */

const char *
lv_cap_kind_get_key (LvCapKind kind)
{
  static const char *const keys[LV_N_CAP_KINDS] = { "division", "grade", "unit-type" };

  return keys[kind];
}

gboolean
lv_terms_bans (const LvTerms *self, LvCapKind kind, const LvArmy *army, const char *id)
{
  for (guint i = 0; self != NULL && i < self->n_caps; i++)
    {
      const LvCap *cap = &self->caps[i];

      if (cap->max == 0 && cap->kind == kind && g_str_equal (cap->id, id)
          && (cap->army == NULL || (army != NULL && g_str_equal (cap->army, army->entry.id))))
        return TRUE;
    }
  return FALSE;
}

const LvEntry *
lv_cap_find_entry (const LvCap *self, const LvPack *pack)
{
  if (self->army != NULL && lv_entries_find (pack->armies, self->army) == NULL)
    return NULL;
  if (self->kind != LV_CAP_DIVISION)
    return lv_entries_find (self->kind == LV_CAP_GRADE ? pack->grades : pack->types, self->id);

  for (guint i = 0; i < pack->armies->len; i++)
    {
      const LvArmy *army = pack->armies->pdata[i];
      const LvEntry *entry = lv_entries_find (army->divisions, self->id);

      if (entry != NULL && (self->army == NULL || g_str_equal (self->army, army->entry.id)))
        return entry;
    }
  return NULL;
}

static const char *
get_army_name (const LvPack *pack, const char *id)
{
  const LvArmy *army = lv_entries_find (pack->armies, id);

  return army != NULL ? lv_pack_name (pack, army) : id;
}

char *
lv_cap_dup_name (const LvCap *self, const LvPack *pack)
{
  const LvEntry *entry = lv_cap_find_entry (self, pack);
  const char *name = entry != NULL ? lv_pack_name (pack, entry) : self->id;

  if (self->army == NULL)
    return g_strdup (name);
  /* Translators: something that an event caps, and the army whose it is. */
  return g_strdup_printf (C_ ("cap", "%s (%s)"), name, get_army_name (pack, self->army));
}

static const char *
get_division_army (const LvReport *report, guint division)
{
  const char *ally = report->roster->divisions[division]->army;

  return ally != NULL ? ally : report->roster->army;
}

/* An event's finding is the organiser's own word, and so needs no notice of its standing. */
static LvFinding *
add_finding (LvReport *report, LvTag tag, int division, int unit, char *message)
{
  LvFinding *finding = lv_finding_new (tag, LV_STANDING_USER, message);

  finding->division = division;
  finding->unit = unit;
  if (division == LV_NOWHERE)
    finding->line = report->roster->line;
  else if (unit == LV_NOWHERE)
    finding->line = report->roster->divisions[division]->line;
  else
    finding->line = report->roster->divisions[division]->units[unit]->line;
  g_ptr_array_add (report->findings, finding);
  return finding;
}

typedef struct
{
  int division;
  int unit;
} Place;

gboolean
lv_cap_counts (const LvCap *self, const char *army, const LvDivision *division, const LvUnit *unit)
{
  if (self->army != NULL && g_strcmp0 (self->army, army) != 0)
    return FALSE;
  if (self->kind == LV_CAP_DIVISION)
    return unit == NULL && g_strcmp0 (division->type, self->id) == 0;
  return unit != NULL
         && g_strcmp0 (self->kind == LV_CAP_GRADE ? unit->grade : unit->type, self->id) == 0;
}

static GArray *
find_capped (const LvCap *cap, const LvReport *report)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (Place));

  for (guint d = 0; d < report->roster->n_divisions; d++)
    {
      const LvDivision *division = report->roster->divisions[d];
      const char *army = get_division_army (report, d);

      if (lv_cap_counts (cap, army, division, NULL))
        g_array_append_vals (places, &(Place){ d, LV_NOWHERE }, 1);
      for (guint u = 0; u < division->n_units; u++)
        if (lv_cap_counts (cap, army, division, division->units[u]))
          g_array_append_vals (places, &(Place){ d, u }, 1);
    }
  return places;
}

static char *
describe_ban (const LvCap *cap, const LvReport *report, Place place)
{
  g_autofree char *division = lv_label_dup_division (report, place.division);
  g_autofree char *unit = NULL;
  const LvUnitReport *about;

  if (cap->kind == LV_CAP_DIVISION)
    /* Translators: a Division's name, then its type. */
    return g_strdup_printf (_ ("%s: this event bans the %s. Remove it or choose another type."),
                            division, lv_label_get_division_type (report, place.division));

  about = &report->divisions[place.division].units[place.unit];
  unit = lv_label_dup_unit (report, about);
  if (cap->kind == LV_CAP_GRADE)
    /* Translators: a unit, its Division, and a grade. */
    return g_strdup_printf (
        _ ("%s in %s: this event bans the grade %s. Change its grade or remove it."), unit,
        division, lv_label_get_grade (report, about));
  /* Translators: a unit, its Division, and a type of unit. */
  return g_strdup_printf (_ ("%s in %s: this event bans %s. Remove it."), unit, division,
                          lv_label_get_unit_type (report, about));
}

static char *
describe_excess (const LvCap *cap, const LvReport *report, Place place, int count)
{
  const LvUnitReport *about;

  if (cap->kind == LV_CAP_DIVISION)
    return g_strdup_printf (
        LV_N ("%d Division of the type %s, but this event allows %d. Remove %d.",
              "%d Divisions of the type %s, but this event allows %d. Remove %d.", count),
        count, lv_label_get_division_type (report, place.division), cap->max, count - cap->max);

  about = &report->divisions[place.division].units[place.unit];
  if (cap->kind == LV_CAP_GRADE)
    return g_strdup_printf (
        LV_N ("%d unit of the grade %s, but this event allows %d. Regrade or remove %d.",
              "%d units of the grade %s, but this event allows %d. Regrade or remove %d.", count),
        count, lv_label_get_grade (report, about), cap->max, count - cap->max);
  return g_strdup_printf (LV_N ("%d unit of %s, but this event allows %d. Remove %d.",
                                "%d units of %s, but this event allows %d. Remove %d.", count),
                          count, lv_label_get_unit_type (report, about), cap->max,
                          count - cap->max);
}

/* A cap's findings carry its id as their rule: see find_cap(). */
static void
apply_cap (const LvCap *cap, LvReport *report)
{
  g_autoptr (GArray) places = find_capped (cap, report);
  int count = (int) places->len;

  if (cap->max == 0)
    {
      for (int i = 0; i < count; i++)
        {
          Place place = g_array_index (places, Place, i);

          add_finding (report, LV_TAG_BANNED, place.division, place.unit,
                       describe_ban (cap, report, place))
              ->rule = cap->id;
        }
    }
  else if (count > cap->max)
    {
      Place place = g_array_index (places, Place, cap->max);
      LvFinding *finding = add_finding (report, LV_TAG_OVER_EVENT_CAP, place.division, place.unit,
                                        describe_excess (cap, report, place, count));

      finding->rule = cap->id;
      finding->excess = count - cap->max;
    }
}

/* Armies and claims */

static void
apply_army (const LvTerms *self, LvReport *report, int division, const char *army)
{
  g_autoptr (GPtrArray) names = NULL;
  g_autofree char *allowed = NULL;

  if (army == NULL || lv_terms_allows_army (self, army))
    return;

  names = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  for (guint i = 0; self->armies[i] != NULL; i++)
    g_ptr_array_add (names, (gpointer) get_army_name (report->pack, self->armies[i]));
  allowed = lv_text_join_or ((const char *const *) names->pdata);
  add_finding (report, LV_TAG_ARMY_NOT_ALLOWED, division, LV_NOWHERE,
               /* Translators: an army, then the armies allowed. */
               g_strdup_printf (_ ("%s may not take part in this event. Choose %s."),
                                get_army_name (report->pack, army), allowed));
}

static void
apply_claims (const LvTerms *self, LvReport *report)
{
  const LvRoster *roster = report->roster;
  const LvPack *pack = report->pack;
  const char *claimed = roster->pack_fingerprint != NULL ? roster->pack_fingerprint : roster->pack;
  const char *actual = roster->pack_fingerprint != NULL ? pack->fingerprint : pack->id;

  if (self->limit != 0 && roster->limit != 0 && roster->limit != self->limit)
    add_finding (report, LV_TAG_LIMIT_DIFFERS, LV_NOWHERE, LV_NOWHERE,
                 g_strdup_printf (_ ("The list gives its points limit as %d, but it is judged by "
                                     "the event’s, which is %d."),
                                  roster->limit, self->limit));
  if (claimed != NULL && !g_str_equal (claimed, actual))
    add_finding (report, LV_TAG_PACK_DIFFERS, LV_NOWHERE, LV_NOWHERE,
                 g_strdup_printf (_ ("The list was made with another rule pack (%s), but it is "
                                     "judged by the event’s (%s)."),
                                  claimed, actual));
}

/* Acceptances */

static int
compare_texts (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* "head(a b c)", with @parts sorted. */
static char *
join_unordered (const char *head, GPtrArray *parts)
{
  GString *text = g_string_new (head);

  g_ptr_array_sort (parts, compare_texts);
  g_string_append_c (text, '(');
  for (guint i = 0; i < parts->len; i++)
    g_string_append_printf (text, "%s ", (const char *) parts->pdata[i]);
  g_string_append_c (text, ')');
  return g_string_free (text, FALSE);
}

static char *
dup_unit_content (const LvUnitReport *about)
{
  const LvUnit *unit = about->unit;
  g_autoptr (GPtrArray) upgrades = g_ptr_array_new ();
  g_autofree char *head =
      g_strjoin (" ", about->is.size != NULL ? about->is.size->entry.id : unit->size, unit->type,
                 unit->grade, NULL);

  for (guint i = 0; unit->upgrades[i] != NULL; i++)
    g_ptr_array_add (upgrades, (gpointer) unit->upgrades[i]);
  return join_unordered (head, upgrades);
}

/* A short hash of a Division's units, and of which of them @unit is like. */
static char *
dup_place_hash (const LvDivisionReport *division, int unit)
{
  g_autoptr (GPtrArray) units = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *head = unit != LV_NOWHERE ? dup_unit_content (&division->units[unit]) : NULL;
  g_autofree char *content = NULL;
  g_autofree char *hash = NULL;

  for (guint i = 0; i < division->division->n_units; i++)
    g_ptr_array_add (units, dup_unit_content (&division->units[i]));
  content = join_unordered (head, units);
  hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, content, -1);
  return g_strndup (hash, 12);
}

/* Each cap owns its id, so the address tells apart caps that share one. */
static const LvCap *
find_cap (const LvTerms *terms, const LvFinding *finding)
{
  for (guint i = 0; terms != NULL && i < terms->n_caps; i++)
    if (terms->caps[i].id == finding->rule)
      return &terms->caps[i];
  return NULL;
}

char *
lv_finding_dup_identity (const LvFinding *finding, const LvReport *report)
{
  GString *identity = g_string_new (lv_finding_get_tag_key (finding));
  const LvCap *cap = find_cap (report->terms, finding);
  LvTag tag = finding->tag;

  /* The cap's figure is part of it: to tighten a cap is to ask the question afresh. */
  if (cap != NULL)
    g_string_append_printf (identity, "/%s/%s/%s/%d", lv_cap_kind_get_key (cap->kind),
                            cap->army != NULL ? cap->army : "*", cap->id, cap->max);

  /* Where there are too many of something, which of them a finding points at depends on order. */
  if (finding->division != LV_NOWHERE && tag != LV_TAG_ALLOWANCE && tag != LV_TAG_OVER_EVENT_CAP)
    {
      const LvDivisionReport *division = &report->divisions[finding->division];

      g_string_append_printf (identity, "/%s/%s", get_division_army (report, finding->division),
                              division->division->type);
      if (tag != LV_TAG_TOO_MANY_DIVISIONS)
        {
          gboolean of_slot = tag == LV_TAG_SLOT_TOO_FEW || tag == LV_TAG_SLOT_TOO_MANY;
          g_autofree char *hash = dup_place_hash (division, of_slot ? LV_NOWHERE : finding->unit);

          g_string_append_printf (identity, "/%s", hash);
          if (of_slot)
            g_string_append_printf (identity, "/%d", finding->slot);
        }
    }
  return g_string_free (identity, FALSE);
}

static gboolean
accepts (const LvAcceptance *acceptance, const char *code, const char *identity)
{
  return g_strcmp0 (acceptance->code, code) == 0 && g_strcmp0 (acceptance->finding, identity) == 0;
}

static void
apply_acceptances (const LvTerms *self, LvReport *report)
{
  g_autofree char *code = NULL;

  for (guint i = 0; self->n_acceptances > 0 && i < report->findings->len; i++)
    {
      LvFinding *finding = report->findings->pdata[i];
      g_autofree char *identity = NULL;

      if (finding->severity != LV_SEVERITY_ERROR)
        continue;
      if (code == NULL)
        code = lv_report_dup_check_code (report);
      identity = lv_finding_dup_identity (finding, report);
      for (guint a = 0; a < self->n_acceptances && finding->accepted == NULL; a++)
        if (accepts (&self->acceptances[a], code, identity))
          {
            finding->accepted = g_strdup (self->acceptances[a].reason);
            finding->severity = LV_SEVERITY_WARNING;
          }
    }
}

LvTerms *
lv_terms_accept (const LvTerms *self, const LvReport *report, const LvFinding *finding,
                 const char *reason)
{
  g_autofree char *code = lv_report_dup_check_code (report);
  g_autofree char *identity = lv_finding_dup_identity (finding, report);
  g_autofree LvAcceptance *kept = g_new (LvAcceptance, self->n_acceptances + 1);
  LvTerms draft = *self;

  draft.acceptances = kept;
  draft.n_acceptances = 0;
  for (guint i = 0; i < self->n_acceptances; i++)
    if (!accepts (&self->acceptances[i], code, identity))
      kept[draft.n_acceptances++] = self->acceptances[i];
  if (reason != NULL)
    kept[draft.n_acceptances++] = (LvAcceptance){ code, identity, reason };
  return lv_terms_new (&draft);
}

void
lv_terms_apply (const LvTerms *self, LvReport *report)
{
  const LvRoster *roster = report->roster;

  /* Nothing more is worth saying of a list for another game. */
  if (g_strcmp0 (roster->game, report->pack->game) != 0)
    return;

  apply_army (self, report, LV_NOWHERE, roster->army);
  for (guint d = 0; d < roster->n_divisions; d++)
    if (g_strcmp0 (roster->divisions[d]->army, roster->army) != 0)
      apply_army (self, report, (int) d, roster->divisions[d]->army);
  for (guint i = 0; i < self->n_caps; i++)
    apply_cap (&self->caps[i], report);
  apply_claims (self, report);
  apply_acceptances (self, report);
}

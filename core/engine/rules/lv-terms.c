#include "core/engine/rules/lv-terms.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-check-private.h"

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
  LvAlliance *alliances;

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
  alliances = own (self, g_new (LvAlliance, draft->n_alliances));
  for (guint i = 0; i < draft->n_alliances; i++)
    alliances[i] =
        (LvAlliance){ own_text (self, draft->alliances[i].army),
                      own_text (self, draft->alliances[i].ally), draft->alliances[i].max };

  self->terms = *draft;
  self->terms.alliances = alliances;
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

/* Allies */

static gboolean
joins (const LvAlliance *self, const LvPack *pack, const char *army, const char *other)
{
  const LvArmySide *side = lv_pack_find_side (pack, army);

  if (self->army != NULL && !g_str_equal (self->army, army))
    return FALSE;
  return self->ally != NULL ? g_str_equal (self->ally, other)
                            : side == lv_pack_find_side (pack, other);
}

int
lv_terms_get_ally_max (const LvTerms *self, const LvPack *pack, const LvArmy *army,
                       const LvArmy *other, LvStanding *standing)
{
  LvAlly found = { .standing = army->entry.standing };

  for (guint i = 0; i < army->allies->len; i++)
    if (g_strcmp0 (((const LvAlly *) army->allies->pdata[i])->army, other->entry.id) == 0)
      found = *(const LvAlly *) army->allies->pdata[i];
  for (guint i = 0; self != NULL && i < self->n_alliances; i++)
    if (joins (&self->alliances[i], pack, army->entry.id, other->entry.id))
      found = (LvAlly){ .max = self->alliances[i].max, .standing = LV_STANDING_USER };
  if (standing != NULL)
    *standing = found.standing;
  return found.max;
}

GPtrArray *
lv_report_list_allies (const LvReport *report)
{
  GPtrArray *allies = g_ptr_array_new ();

  for (guint i = 0; report->army != NULL && i < report->pack->armies->len; i++)
    {
      LvArmy *other = report->pack->armies->pdata[i];

      if (other != report->army && lv_terms_allows_army (report->terms, other->entry.id)
          && (report->scenario
              || lv_terms_get_ally_max (report->terms, report->pack, report->army, other, NULL)
                     > 0))
        g_ptr_array_add (allies, other);
    }
  return allies;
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
    g_ptr_array_add (names, (gpointer) lv_pack_get_entry_name (report->pack, report->pack->armies,
                                                               self->armies[i]));
  allowed = lv_text_join_or ((const char *const *) names->pdata);
  lv_check_add (report, LV_TAG_ARMY_NOT_ALLOWED, LV_STANDING_USER, division, LV_NOWHERE,
                /* Translators: an army, then the armies allowed. */
                _ ("%s may not take part in this event. Choose %s."),
                lv_pack_get_entry_name (report->pack, report->pack->armies, army), allowed);
}

static void
apply_claims (const LvTerms *self, LvReport *report)
{
  const LvRoster *roster = report->roster;
  const LvPack *pack = report->pack;
  const char *claimed = roster->pack_fingerprint != NULL ? roster->pack_fingerprint : roster->pack;
  const char *actual = roster->pack_fingerprint != NULL ? pack->fingerprint : pack->id;

  if (self->limit != 0 && roster->limit != 0 && roster->limit != self->limit)
    lv_check_add (report, LV_TAG_LIMIT_DIFFERS, LV_STANDING_USER, LV_NOWHERE, LV_NOWHERE,
                  _ ("The list gives its points limit as %d, but it is judged by "
                     "the event’s, which is %d."),
                  roster->limit, self->limit);
  if (claimed != NULL && !g_str_equal (claimed, actual))
    lv_check_add (report, LV_TAG_PACK_DIFFERS, LV_STANDING_USER, LV_NOWHERE, LV_NOWHERE,
                  _ ("The list was made with another rule pack (%s), but it is "
                     "judged by the event’s (%s)."),
                  claimed, actual);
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
                            cap->army != NULL ? cap->army : "*", cap->id,
                            lv_cap_is_minimum (cap) ? cap->min : cap->max);
  if (cap != NULL && cap->is_share)
    g_string_append_c (identity, '%');

  /* Where there are too many of something, which of them a finding points at depends on order. */
  if (finding->division != LV_NOWHERE && tag != LV_TAG_ALLOWANCE && tag != LV_TAG_OVER_EVENT_CAP)
    {
      const LvDivisionReport *division = &report->divisions[finding->division];
      const char *ally = division->division->army;

      g_string_append_printf (identity, "/%s/%s", ally != NULL ? ally : report->roster->army,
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
    lv_cap_apply (&self->caps[i], report);
  apply_claims (self, report);
  apply_acceptances (self, report);
}

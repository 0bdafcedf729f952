#include "app/cli/lv-cli-event.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/event/desk/lv-desk-store.h"
#include "core/event/lv-event-labels.h"
#include "core/event/lv-event-xml.h"

/* Scripts rely on this default. */
#define DEFAULT_PACK "321"

typedef struct
{
  char *name;
  char *limit;
  char *pack;
  char *armies;
  char *date;
  char *deadline;
  char *lists;
  char *output;
  GStrv bans;
  GStrv caps;
  GStrv options;
  GStrv entrants;
  GStrv minimums;
  GStrv allies;
  char *details[LV_N_DETAILS];
  LvScoringTexts scoring;
} Options;

static void
options_clear (Options *self)
{
  char *texts[] = { self->name, self->limit,    self->pack,  self->armies,
                    self->date, self->deadline, self->lists, self->output };
  GStrv lists[] = { self->bans,     self->caps,     self->options,
                    self->entrants, self->minimums, self->allies };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    g_strfreev (lists[i]);
  for (LvDetail detail = 0; detail < LV_N_DETAILS; detail++)
    g_free (self->details[detail]);
  lv_scoring_texts_clear (&self->scoring);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

gboolean
lv_cli_parse_number (const char *option, const char *text, int min, int max, int *out,
                     GError **error)
{
  if (text == NULL || lv_text_to_int (text, min, max, out))
    return TRUE;
  return lv_fail (error, LV_ERROR_INVALID, 0,
                  _ ("%s needs a whole number from %d to %d, not “%s”."), option, min, max, text);
}

/* Ends @text at the first @separator, and returns what followed; NULL if there is none. */
static char *
split_off (char *text, char separator)
{
  char *rest = strchr (text, separator);

  if (rest != NULL)
    *rest++ = '\0';
  return rest;
}

typedef enum
{
  BOUND_BAN,
  BOUND_CAP,
  BOUND_MINIMUM,
} Bound;

/* Reads "KIND:[ARMY/]ID", and "=N" or "=N%" after it unless it is a ban. @cap points into @text. */
static gboolean
parse_cap (char *text, Bound bound, LvCap *cap, GError **error)
{
  g_autofree char *whole = g_strdup (text);
  char *figure = split_off (text, '=');
  char *first = split_off (text, ':');
  char *second = first != NULL ? split_off (first, '/') : NULL;

  while (cap->kind < LV_N_CAP_KINDS && !g_str_equal (text, lv_cap_kind_get_key (cap->kind)))
    cap->kind++;
  if (cap->kind == LV_N_CAP_KINDS || first == NULL || (bound == BOUND_BAN) != (figure == NULL))
    return lv_fail (
        error, LV_ERROR_INVALID, 0,
        _ ("Cannot read “%s”. Write --ban KIND:ID, --cap KIND:ID=N or --min KIND:ID=N, where "
           "KIND is division, grade, unit-type, trait, size or upgrade."),
        whole);

  cap->army = second != NULL ? first : NULL;
  cap->id = second != NULL ? second : first;
  if (bound == BOUND_BAN)
    return TRUE;
  cap->is_share = g_str_has_suffix (figure, "%");
  figure[strlen (figure) - cap->is_share] = '\0';
  if (bound == BOUND_CAP)
    return lv_cli_parse_number ("--cap", figure, 0, cap->is_share ? 100 : LV_MAX_UNITS, &cap->max,
                                error);
  cap->max = LV_UNLIMITED;
  return lv_cli_parse_number ("--min", figure, 1, cap->is_share ? 100 : LV_MAX_UNITS, &cap->min,
                              error);
}

/* Each is "N", "ALLY=N" or "ARMY/ALLY=N". */
static gboolean
parse_alliances (GStrv texts, GArray *alliances, GError **error)
{
  for (guint i = 0; texts != NULL && texts[i] != NULL; i++)
    {
      char *figure = split_off (texts[i], '=');
      char *ally = split_off (texts[i], '/');
      LvAlliance alliance = { ally != NULL ? texts[i] : NULL,
                              ally == NULL && figure != NULL ? texts[i] : ally };

      if (!lv_cli_parse_number ("--allies", figure != NULL ? figure : texts[i], 0, LV_MAX_DIVISIONS,
                                &alliance.max, error))
        return FALSE;
      g_array_append_val (alliances, alliance);
    }
  return TRUE;
}

static gboolean
parse_caps (GStrv texts, Bound bound, GArray *caps, GError **error)
{
  for (guint i = 0; texts != NULL && texts[i] != NULL; i++)
    {
      LvCap cap = { 0 };

      if (!parse_cap (texts[i], bound, &cap, error))
        return FALSE;
      g_array_append_val (caps, cap);
    }
  return TRUE;
}

static gboolean
has_desk (const LvEvent *event)
{
  g_autofree char *path = lv_desk_store_dup_path (event);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

/* The event in the output file, if the new one must keep its id: a desk is found by that. An event
 * with the same name may have its desk on another computer. */
static LvEvent *
dup_replaced_event (const Options *options)
{
  gboolean exists =
      !g_str_equal (options->output, "-") && g_file_test (options->output, G_FILE_TEST_IS_REGULAR);
  g_autoptr (LvEvent) old = exists ? lv_event_xml_read_file (options->output, NULL) : NULL;

  if (old != NULL && (has_desk (old) || g_strcmp0 (old->terms->event_name, options->name) == 0))
    return g_steal_pointer (&old);
  return NULL;
}

/* @replaced may be NULL. */
static LvEvent *
make_event (Options *options, LvPack *pack, const LvEvent *replaced, GError **error)
{
  g_autoptr (GArray) caps = g_array_new (FALSE, FALSE, sizeof (LvCap));
  g_autoptr (GArray) alliances = g_array_new (FALSE, FALSE, sizeof (LvAlliance));
  g_auto (GStrv) armies = options->armies != NULL
                              ? lv_text_split_words (g_strdelimit (options->armies, ",", ' '))
                              : NULL;
  g_autoptr (LvTerms) terms = NULL;
  LvTerms terms_draft = {
    .event_name = options->name,
    .armies = (const char *const *) armies,
    .options = (const char *const *) options->options,
  };
  LvScoring scoring;
  LvEvent draft = {
    .date = options->date,
    .deadline = options->deadline,
    .entrants = (const char *const *) options->entrants,
    .pack = pack,
    .scoring = &scoring,
  };

  if (!lv_cli_parse_number ("--limit", options->limit, 1, LV_MAX_LIMIT, &terms_draft.limit, error)
      || !lv_cli_parse_number ("--lists", options->lists, 1, LV_MAX_LISTS_PER_ENTRANT,
                               &draft.lists_per_entrant, error)
      || !parse_caps (options->bans, BOUND_BAN, caps, error)
      || !parse_caps (options->caps, BOUND_CAP, caps, error)
      || !parse_caps (options->minimums, BOUND_MINIMUM, caps, error)
      || !parse_alliances (options->allies, alliances, error)
      || !lv_scoring_parse (&options->scoring, &scoring, error))
    return NULL;

  if (!pack->has_points && terms_draft.limit != 0)
    {
      lv_cli_warn (_ ("This game has no points, so the event has no limit."));
      terms_draft.limit = 0;
    }
  if (replaced != NULL)
    {
      draft.id = replaced->id;
      terms_draft.acceptances = replaced->terms->acceptances;
      terms_draft.n_acceptances = replaced->terms->n_acceptances;
    }
  terms_draft.caps = (const LvCap *) caps->data;
  terms_draft.n_caps = caps->len;
  terms_draft.alliances = (const LvAlliance *) alliances->data;
  terms_draft.n_alliances = alliances->len;
  for (LvDetail detail = 0; detail < LV_N_DETAILS; detail++)
    draft.details[detail] = options->details[detail];
  draft.terms = terms = lv_terms_new (&terms_draft);
  return lv_event_new (&draft, error);
}

static LvExit
write_new_event (Options *options)
{
  g_autoptr (LvPackStore) packs = lv_pack_store_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (LvPack) pack =
      lv_pack_store_resolve (packs, options->pack != NULL ? options->pack : DEFAULT_PACK, &error);
  g_autoptr (LvEvent) replaced = dup_replaced_event (options);
  g_autoptr (LvEvent) event = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *warning = NULL;

  if (pack == NULL)
    return lv_cli_fail_error (options->pack, error);
  event = make_event (options, pack, replaced, &error);
  if (event == NULL)
    return lv_cli_fail_error (NULL, error);
  bytes = lv_event_xml_write (event);
  if (lv_cli_write (options->output, bytes) != LV_EXIT_OK)
    return LV_EXIT_TROUBLE;

  if (replaced != NULL && has_desk (replaced))
    lv_cli_warn (_ ("This replaces the event “%s”, and keeps its desk with the lists sent in. For "
                    "an empty desk, write to a new file."),
                 replaced->terms->event_name);
  warning = lv_event_label_dup_provisional (pack);
  if (warning != NULL)
    lv_cli_warn ("%s %s", warning,
                 _ ("Enter your rulebook’s values in Livret’s rules editor, or with “livret-cli "
                    "pack import-prices”, and give that pack with --pack."));
  return LV_EXIT_OK;
}

static LvExit
run_new (GStrv args)
{
  g_auto (Options) options = { 0 };
  const GOptionArg one = G_OPTION_ARG_FILENAME;
  const GOptionArg many = G_OPTION_ARG_FILENAME_ARRAY;
  const GOptionEntry entries[] = {
    { "name", 0, 0, one, &options.name, N_ ("The event’s name"), N_ ("NAME") },
    { "limit", 0, 0, one, &options.limit, N_ ("The points limit"), "N" },
    { "pack", 0, 0, one, &options.pack, N_ ("The rule pack (an id or a file)"), N_ ("PACK") },
    { "armies", 0, 0, one, &options.armies, N_ ("Allow only these armies"), "a,b" },
    { "date", 0, 0, one, &options.date, N_ ("The day of the event: 2027-03-13"), N_ ("DATE") },
    { "deadline", 0, 0, one, &options.deadline,
      N_ ("When lists are due: 2027-03-06, or “2027-03-06 18:00”"), N_ ("DATE") },
    { "lists", 0, 0, one, &options.lists, N_ ("How many lists each entrant sends"), "N" },
    { "ban", 0, 0, many, &options.bans,
      N_ ("Ban a division, grade, unit-type, trait, size or upgrade: division:guard"),
      N_ ("KIND:ID") },
    { "cap", 0, 0, many, &options.caps,
      N_ ("Allow a list only so many: grade:elite=2, or trait:artillery=25%"), N_ ("KIND:ID=N") },
    { "min", 0, 0, many, &options.minimums,
      N_ ("Ask a list for at least so many: trait:infantry=40%"), N_ ("KIND:ID=N") },
    { "allies", 0, 0, many, &options.allies,
      N_ ("Allow allied Divisions: russia/prussia=1, or just 1 within each side"),
      N_ ("ARMY/ALLY=N") },
    { "option", 0, 0, many, &options.options, N_ ("Play one of the pack’s optional rules"),
      N_ ("ID") },
    { "entrant", 0, 0, many, &options.entrants, N_ ("Expect a list from this player"),
      N_ ("NAME") },
    { "venue", 0, 0, one, &options.details[LV_DETAIL_VENUE], N_ ("Where it is"), N_ ("TEXT") },
    { "timetable", 0, 0, one, &options.details[LV_DETAIL_TIMETABLE], N_ ("What happens when"),
      N_ ("TEXT") },
    { "contact", 0, 0, one, &options.details[LV_DETAIL_CONTACT],
      N_ ("Whom to ask, and where to send lists"), N_ ("TEXT") },
    { "notes", 0, 0, one, &options.details[LV_DETAIL_NOTES],
      N_ ("Anything else for the players’ pack"), N_ ("TEXT") },
    { "system", 0, 0, one, &options.scoring.system, N_ ("How rounds are drawn"),
      "swiss|all-play-all|by-hand" },
    { "first", 0, 0, one, &options.scoring.first, N_ ("What matters more in a Swiss draw"),
      "scores|sides" },
    { "scoring", 0, 0, one, &options.scoring.scheme, N_ ("How games are scored"),
      "win-draw-loss|25-0|130" },
    { "points", 0, 0, one, &options.scoring.points, N_ ("For a win, a draw and a loss"), "3/1/0" },
    { "bye", 0, 0, one, &options.scoring.bye, N_ ("What a bye scores"), "N" },
    { "tie-breaks", 0, 0, one, &options.scoring.tie_breaks,
      N_ ("In order, from opponents, margin, destroyed and wins"), "a,b" },
    { "output", 'o', 0, one, &options.output, N_ ("Where to write the event; - is standard output"),
      N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  const LvUsage usage = {
    "event new", "", _ ("Makes an event file, with the whole rule pack inside it."), entries, 0, 0
  };
  g_auto (GStrv) operands = lv_cli_parse (&usage, args);

  if (operands == NULL)
    return LV_EXIT_TROUBLE;
  if (options.output == NULL)
    return lv_cli_fail (_ ("Say where to write the event, with -o FILE."));
  return write_new_event (&options);
}

static LvExit
run_show (GStrv args)
{
  const LvUsage usage = {
    "event show", _ ("FILE"), _ ("Prints an event’s terms, to post with the invitation."),
    NULL,         1,          1
  };
  g_auto (GStrv) operands = lv_cli_parse (&usage, args);
  g_autoptr (GError) error = NULL;
  g_autoptr (LvEvent) event = NULL;
  g_autofree char *terms = NULL;
  g_autofree char *warning = NULL;

  if (operands == NULL)
    return LV_EXIT_TROUBLE;
  event = lv_event_xml_read_file (operands[0], &error);
  if (event == NULL)
    return lv_cli_fail_error (operands[0], error);

  terms = lv_event_label_dup_terms (event);
  lv_cli_print ("%s\n%s\n", event->terms->event_name, terms);
  for (LvDetail detail = 0; detail < LV_N_DETAILS; detail++)
    if (event->details[detail] != NULL)
      /* Translators: a heading such as “Venue”, and its text. */
      lv_cli_print (C_ ("detail", "%s: %s\n"), _ (lv_event_details[detail].label),
                    event->details[detail]);
  warning = lv_event_label_dup_provisional (event->pack);
  if (warning != NULL)
    lv_cli_print ("%s\n", warning);
  return LV_EXIT_OK;
}

LvExit
lv_cli_event (GStrv args)
{
  static const LvCommand commands[] = {
    { "new", N_ ("Make an event file"), run_new },
    { "show", N_ ("Print an event’s terms"), run_show },
    { "entrants", N_ ("List, import or drop entrants"), lv_cli_event_entrants },
    { "entrant", N_ ("Change one entrant"), lv_cli_event_entrant },
    { "add", N_ ("Add lists to the desk"), lv_cli_event_add },
    { "draw", N_ ("Draw the next round"), lv_cli_event_draw },
    { "swap", N_ ("Swap two players in the draw"), lv_cli_event_swap },
    { "result", N_ ("Enter or correct a result"), lv_cli_event_result },
    { "standings", N_ ("Print the standings"), lv_cli_event_standings },
    { "export", N_ ("Write the event’s papers, or the whole desk"), lv_cli_event_export },
    { "import", N_ ("Take over a desk from another computer"), lv_cli_event_import },
    { NULL },
  };

  return lv_cli_dispatch ("livret-cli event", commands, args);
}

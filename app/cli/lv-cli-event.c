#include "app/cli/lv-cli.h"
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
} Options;

static void
options_clear (Options *self)
{
  char *texts[] = { self->name, self->limit,    self->pack,  self->armies,
                    self->date, self->deadline, self->lists, self->output };
  GStrv lists[] = { self->bans, self->caps, self->options, self->entrants };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    g_strfreev (lists[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
parse_number (const char *option, const char *text, int min, int max, int *out, GError **error)
{
  if (text == NULL || lv_text_to_int (text, min, max, out))
    return TRUE;
  return lv_fail (error, LV_ERROR_INVALID, 0,
                  _ ("%s needs a whole number from %d to %d, not “%s”."), option, min, max, text);
}

/* Reads "KIND:[ARMY/]ID", and "=N" after it unless it is a ban. @cap points into @text. */
static gboolean
parse_cap (char *text, gboolean is_ban, LvCap *cap, GError **error)
{
  char *colon = strchr (text, ':');
  char *equals = strchr (text, '=');
  char *slash;

  for (cap->kind = 0; cap->kind < LV_N_CAP_KINDS; cap->kind++)
    {
      const char *key = lv_cap_kind_get_key (cap->kind);

      if (g_str_has_prefix (text, key) && text + strlen (key) == colon)
        break;
    }
  if (cap->kind == LV_N_CAP_KINDS || is_ban != (equals == NULL))
    return lv_fail (error, LV_ERROR_INVALID, 0,
                    _ ("Cannot read “%s”. Write --ban KIND:ID or --cap KIND:ID=N, where KIND is "
                       "division, grade or unit-type."),
                    text);

  if (equals != NULL)
    *equals = '\0';
  cap->id = colon + 1;
  if ((slash = strchr (colon, '/')) != NULL)
    {
      *slash = '\0';
      cap->army = colon + 1;
      cap->id = slash + 1;
    }
  return is_ban || parse_number ("--cap", equals + 1, 0, LV_MAX_UNITS, &cap->max, error);
}

static gboolean
parse_caps (GStrv texts, gboolean are_bans, GArray *caps, GError **error)
{
  for (guint i = 0; texts != NULL && texts[i] != NULL; i++)
    {
      LvCap cap = { 0 };

      if (!parse_cap (texts[i], are_bans, &cap, error))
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
  g_auto (GStrv) armies = options->armies != NULL
                              ? lv_text_split_words (g_strdelimit (options->armies, ",", ' '))
                              : NULL;
  g_autoptr (LvTerms) terms = NULL;
  LvTerms terms_draft = {
    .event_name = options->name,
    .armies = (const char *const *) armies,
    .options = (const char *const *) options->options,
  };
  LvEvent draft = {
    .date = options->date,
    .deadline = options->deadline,
    .entrants = (const char *const *) options->entrants,
    .pack = pack,
  };

  if (!parse_number ("--limit", options->limit, 1, LV_MAX_LIMIT, &terms_draft.limit, error)
      || !parse_number ("--lists", options->lists, 1, LV_MAX_LISTS_PER_ENTRANT,
                        &draft.lists_per_entrant, error)
      || !parse_caps (options->bans, TRUE, caps, error)
      || !parse_caps (options->caps, FALSE, caps, error))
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
      N_ ("Ban a division, grade or unit-type: division:russia/guard"), N_ ("KIND:ID") },
    { "cap", 0, 0, many, &options.caps, N_ ("Allow a list only so many: grade:elite=2"),
      N_ ("KIND:ID=N") },
    { "option", 0, 0, many, &options.options, N_ ("Play one of the pack’s optional rules"),
      N_ ("ID") },
    { "entrant", 0, 0, many, &options.entrants, N_ ("Expect a list from this player"),
      N_ ("NAME") },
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
    { NULL },
  };

  return lv_cli_dispatch ("livret-cli event", commands, args);
}

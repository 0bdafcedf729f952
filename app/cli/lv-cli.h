#pragma once

#include "core/formats/lv-import.h"
#include "core/io/lv-json.h"

#include <stdio.h>

G_BEGIN_DECLS

/* What the commands of livret-cli share. */

typedef enum
{
  LV_EXIT_OK = 0,
  LV_EXIT_ILLEGAL = 1,
  LV_EXIT_TROUBLE = 2, /* could not read or write, or a wrong call; wins over LV_EXIT_ILLEGAL */
} LvExit;

/* Each command gets the arguments from its own name on. */
LvExit lv_cli_activate (GStrv args);
LvExit lv_cli_build (GStrv args);
LvExit lv_cli_check (GStrv args);
LvExit lv_cli_event (GStrv args);
LvExit lv_cli_export (GStrv args);
LvExit lv_cli_fill (GStrv args);
LvExit lv_cli_fix (GStrv args);
LvExit lv_cli_library (GStrv args);
LvExit lv_cli_pack (GStrv args);
LvExit lv_cli_page (GStrv args);
LvExit lv_cli_reserves (GStrv args);

typedef struct
{
  const char *name;    /* NULL ends a table */
  const char *summary; /* marked with N_() */
  LvExit (*run) (GStrv args);
} LvCommand;

/* Runs the one of @commands that args[1] names, or prints their help. @parent is what was typed
 * before it: "livret-cli pack". */
LvExit lv_cli_dispatch (const char *parent, const LvCommand *commands, GStrv args);

typedef struct
{
  const char *command;  /* "pack diff" */
  const char *operands; /* "OLD NEW [LIST…]"; this and the summary are translated already */
  const char *summary;
  const GOptionEntry *options; /* or NULL */
  guint min_operands;
  guint max_operands;
} LvUsage;

/* Takes the options out of @args and returns the operands; NULL, having said why, on a wrong call.
 * --help prints and exits. Use G_OPTION_ARG_FILENAME for text too: it arrives as UTF-8 whatever the
 * locale, which G_OPTION_ARG_STRING does not. */
GStrv lv_cli_parse (const LvUsage *usage, GStrv args);

/* The index of @value in @choices (0 if it is NULL); -1, having said why, if it is not there. */
int lv_cli_choose (const char *option, const char *value, const char *const *choices);

/* Print to standard error and return LV_EXIT_TROUBLE. @path may be NULL. */
LvExit lv_cli_fail (const char *format, ...) G_GNUC_PRINTF (1, 2);
LvExit lv_cli_fail_error (const char *path, const GError *error);

/* Print UTF-8 as it is, whatever the locale: to standard output, and a line to standard error. */
void lv_cli_print (const char *format, ...) G_GNUC_PRINTF (1, 2);
void lv_cli_warn (const char *format, ...) G_GNUC_PRINTF (1, 2);
void lv_cli_print_json (const json_t *value);

/* Writes @contents to @path, or to standard output if that is "-". Says why if it cannot. A list,
 * an event, a pack or a database is replaced only by another of its kind. */
LvExit lv_cli_write (const char *path, GBytes *contents);

/* Whether a command that reads @inputs may write to @path; lv_cli_parse() asks this of --output.
 * It says why not. */
gboolean lv_cli_check_output (const char *path, const char *const *inputs);

/* The options by which a command that reads a list is told what to judge it by. */
typedef struct
{
  char *pack;
  char *event;
} LvJudgeOptions;

#define LV_JUDGE_OPTION_ENTRIES(options)                                                           \
  { "pack",                                                                                        \
    0,                                                                                             \
    0,                                                                                             \
    G_OPTION_ARG_FILENAME,                                                                         \
    &(options).pack,                                                                               \
    N_ ("Judge by this rule pack (an id or a file)"),                                              \
    N_ ("PACK") },                                                                                 \
  {                                                                                                \
    "event", 0, 0, G_OPTION_ARG_FILENAME, &(options).event,                                        \
        N_ ("Judge by this event’s pack and terms"), N_ ("FILE")                                   \
  }

void lv_judge_options_clear (LvJudgeOptions *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LvJudgeOptions, lv_judge_options_clear)

/* Reads and checks the list at @path; NULL, having said why, if it cannot. */
LvReport *lv_cli_load (const char *path, const LvJudgeOptions *options);

G_END_DECLS

#pragma once

#include "app/cli/lv-cli.h"
#include "core/event/desk/lv-desk-rounds.h"
#include "core/event/papers/lv-papers.h"

G_BEGIN_DECLS

/* The "event" commands that work at a desk. */

LvExit lv_cli_event_add (GStrv args);
LvExit lv_cli_event_draw (GStrv args);
LvExit lv_cli_event_entrant (GStrv args);
LvExit lv_cli_event_entrants (GStrv args);
LvExit lv_cli_event_export (GStrv args);
LvExit lv_cli_event_import (GStrv args);
LvExit lv_cli_event_result (GStrv args);
LvExit lv_cli_event_standings (GStrv args);
LvExit lv_cli_event_swap (GStrv args);

/* One call of such a command. */
typedef struct
{
  char *format; /* these two are options */
  char *round;
  GStrv operands; /* the event's file first */
  LvDesk *desk;
  LvPapersOptions papers;
  GError *error;
} LvDeskCall;

#define LV_DESK_FORMAT_ENTRY(call)                                                                 \
  {                                                                                                \
    "format", 0, 0, G_OPTION_ARG_FILENAME, &(call).format, N_ ("How to print it"), "text|json|csv" \
  }

/* Parses @args, opens the desk and checks its lists. FALSE, having said why, if it cannot. */
gboolean lv_desk_call_begin (LvDeskCall *self, const LvUsage *usage, GStrv args);

/* Prints @kind, unless there has been an error; then says what that was. */
LvExit lv_desk_call_end (LvDeskCall *self, LvPapersKind kind);

void lv_desk_call_clear (LvDeskCall *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LvDeskCall, lv_desk_call_clear)

/* Leaves @out alone if @text is NULL. */
gboolean lv_cli_parse_number (const char *option, const char *text, int min, int max, int *out,
                              GError **error);

G_END_DECLS

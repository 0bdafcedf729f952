#include "app/cli/lv-cli.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"

/* main() reports a failure of standard output, once, at the end. */

void
lv_cli_print (const char *format, ...)
{
  va_list args;
  va_start (args, format);
  g_autofree char *text = g_strdup_vprintf (format, args);
  va_end (args);

  fputs (text, stdout);
}

/* Messages quote arguments and file names, which may hold a terminal's escapes. */
static void G_GNUC_PRINTF (1, 0) complain (const char *format, va_list args)
{
  g_autofree char *text = g_strdup_vprintf (format, args);
  g_autofree char *clean = lv_text_clean_paragraphs (text);

  fprintf (stderr, "livret-cli: %s\n", clean != NULL ? clean : "");
}

void
lv_cli_warn (const char *format, ...)
{
  va_list args;
  va_start (args, format);
  complain (format, args);
  va_end (args);
}

LvExit
lv_cli_fail (const char *format, ...)
{
  va_list args;
  va_start (args, format);
  complain (format, args);
  va_end (args);
  return LV_EXIT_TROUBLE;
}

LvExit
lv_cli_fail_error (const char *path, const GError *error)
{
  g_autofree char *message = lv_error_describe (error, path);

  return lv_cli_fail ("%s", message);
}

void
lv_cli_print_json (const json_t *value)
{
  g_autoptr (GString) text = g_string_new (NULL);

  lv_json_append (value, LV_JSON_INDENTED, text);
  lv_cli_print ("%s\n", text->str);
}

static void
print_commands (FILE *stream, const char *parent, const LvCommand *commands)
{
  fprintf (stream, _ ("Usage: %s COMMAND [OPTION…]\n\nCommands:\n"), parent);
  for (; commands->name != NULL; commands++)
    fprintf (stream, "  %-14s %s\n", commands->name, _ (commands->summary));
  fprintf (
      stream,
      _ ("\n“%s COMMAND --help” explains a command; “livret-cli --version” gives the version.\n"
         "Exit status: 0 done; 1 a list is illegal; 2 a file could not be read or written, or a "
         "wrong call.\n"),
      parent);
}

LvExit
lv_cli_dispatch (const char *parent, const LvCommand *commands, GStrv args)
{
  const char *name = args[1];

  if (name == NULL)
    {
      print_commands (stderr, parent, commands);
      return LV_EXIT_TROUBLE;
    }
  if (g_strv_contains ((const char *[]){ "--help", "-h", "help", "/?", NULL }, name))
    {
      print_commands (stdout, parent, commands);
      return LV_EXIT_OK;
    }
  for (; commands->name != NULL; commands++)
    if (g_str_equal (commands->name, name))
      return commands->run (args + 1);
  return lv_cli_fail (_ ("There is no command “%s”. See “%s --help”."), name, parent);
}

/* The value of the command's --output, or NULL. */
static const char *
get_output (const LvUsage *usage)
{
  for (const GOptionEntry *option = usage->options; option != NULL && option->long_name != NULL;
       option++)
    if (g_str_equal (option->long_name, "output"))
      return *(char **) option->arg_data;
  return NULL;
}

GStrv
lv_cli_parse (const LvUsage *usage, GStrv args)
{
  g_autoptr (GOptionContext) context = g_option_context_new (usage->operands);
  g_autofree char *program = g_strconcat ("livret-cli ", usage->command, NULL);
  g_auto (GStrv) rest = g_strdupv (args);
  g_autoptr (GError) error = NULL;

  g_set_prgname (program);
  g_option_context_set_summary (context, usage->summary);
  if (usage->options != NULL)
    g_option_context_add_main_entries (context, usage->options, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &rest, &error))
    {
      lv_cli_fail (_ ("%s. See “%s --help”."), error->message, program);
      return NULL;
    }

  /* GLib leaves the separator in place when an operand after it begins with a dash. */
  g_autoptr (GStrvBuilder) operands = g_strv_builder_new ();
  gboolean separated = FALSE;
  guint count = 0;

  for (guint i = 1; rest[i] != NULL; i++)
    {
      if (!separated && g_str_equal (rest[i], "--"))
        separated = TRUE;
      else
        {
          g_strv_builder_add (operands, rest[i]);
          count++;
        }
    }
  if (count < usage->min_operands || count > usage->max_operands)
    {
      lv_cli_fail (_ ("Usage: %s [OPTION…] %s"), program,
                   usage->operands != NULL ? usage->operands : "");
      return NULL;
    }

  g_auto (GStrv) inputs = g_strv_builder_end (operands);
  const char *output = get_output (usage);

  if (output != NULL && !lv_cli_check_output (output, (const char *const *) inputs))
    return NULL;
  return g_steal_pointer (&inputs);
}

int
lv_cli_choose (const char *option, const char *value, const char *const *choices)
{
  if (value == NULL)
    return 0;
  for (int i = 0; choices[i] != NULL; i++)
    if (g_ascii_strcasecmp (choices[i], value) == 0)
      return i;

  g_autofree char *list = lv_text_join_or (choices);

  lv_cli_fail (_ ("%s%s takes %s, not “%s”."), *option == '-' ? "" : "--", option, list, value);
  return -1;
}

#include "core/event/lv-dates.h"

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"

#include <locale.h>

/* GLib's own g_date_set_parse() knows one language, and guesses where it should refuse. These
 * patterns are for folded text, in English, French and German. */

#define WEEKDAY                                                                                    \
  "(?:(?:mon|tue|wed|thu|fri|sat|sun|lun|mardi|mer|jeu|ven|sam|dim|die|mit|don|fre|son)[a-z]*|mo|" \
  "di|mi|do|fr|sa|so)\\b"
#define BEFORE "^(?:le )?(?:" WEEKDAY "[.,]* )?(?:the |den )?"
#define DAY "(?<day>\\d\\d?)(?:st|nd|rd|th|er|\\.)?"
#define MONTH "(?<name>[a-z]{3,})\\.?"
#define YEAR "(?:(?:,? (?=\\d{4})|,? ?['‘’](?=\\d\\d\\b))(?<year>\\d{4}|\\d\\d))?"
#define TIME                                                                                       \
  "(?:(?:t|,? (?:at |a |um )?)(?:(?<noon>noon|midi)|midnight|minuit|(?<hour>\\d\\d?)(?=[:.h]| "    \
  "?[aphu])"                                                                                       \
  "(?:(?:[:.]| ?h ?)(?<minute>\\d\\d))? ?(?:(?<half>[ap])\\.?m\\.?|h|uhr)?))?$"

static const char *const forms[] = {
  BEFORE "(?<year>\\d{4})[-/.](?<month>\\d\\d?)[-/.](?<day>\\d\\d?)" TIME,
  BEFORE "(?<day>\\d\\d?)\\. ?(?<month>\\d\\d?)\\. ?(?<year>\\d{4}|\\d\\d)" TIME,
  BEFORE "(?<day>\\d\\d?)(?<either>[-/])(?<month>\\d\\d?)[-/](?<year>\\d{4}|\\d\\d)" TIME,
  BEFORE DAY " ?(?:of )?" MONTH YEAR TIME,
  BEFORE DAY "[- ]" MONTH "[- ](?<year>\\d{4}|\\d\\d)" TIME,
  BEFORE MONTH " " DAY YEAR TIME,
};

static const char *const months[] = {
  "january janvier januar janner",
  "february fevrier februar",
  "march mars marz maerz",
  "april avril",
  "may mai",
  "june juin juni",
  "july juillet juli",
  "august aout",
  "september septembre",
  "october octobre oktober",
  "november novembre",
  "december decembre dezember",
};

/* NULL if the group took no part in the match. */
static char *
fetch (const GMatchInfo *match, const char *group)
{
  g_autofree char *text = g_match_info_fetch_named (match, group);

  return text != NULL && *text != '\0' ? g_steal_pointer (&text) : NULL;
}

static int
fetch_number (const GMatchInfo *match, const char *group, int fallback)
{
  g_autofree char *digits = fetch (match, group);
  int number;

  return digits != NULL && lv_text_to_int (digits, 0, 9999, &number) ? number : fallback;
}

/* 0 unless just one month begins with @name. */
static int
find_month (const char *name)
{
  g_autofree char *start = g_strconcat ("\\b", name, NULL);
  int found = 0;

  for (guint i = 0; i < G_N_ELEMENTS (months); i++)
    if (g_regex_match_simple (start, months[i], 0, 0))
      found = found == 0 ? (int) i + 1 : -1;
  return MAX (found, 0);
}

/* Puts the two numbers of "06/03" in order. FALSE if nothing tells which is the day. */
static gboolean
order_numbers (int *day, int *month)
{
  const char *locale = setlocale (LC_TIME, NULL);
  g_autoptr (GDateTime) sample = g_date_time_new_utc (2033, 11, 22, 0, 0, 0);
  g_autofree char *written = g_date_time_format (sample, "%x");
  int first = *day;

  if (*day > 12 || *day == *month)
    return TRUE;
  if (*month <= 12 && (g_str_equal (locale, "C") || g_str_has_prefix (locale, "C.")))
    return FALSE;
  if (*month > 12 || g_str_has_prefix (written, "11"))
    {
      *day = *month;
      *month = first;
    }
  return TRUE;
}

static GDateTime *
read_match (const GMatchInfo *match, gboolean *has_time)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = fetch (match, "name");
  g_autofree char *either = fetch (match, "either");
  g_autofree char *half = fetch (match, "half");
  g_autofree char *noon = fetch (match, "noon");
  int day = fetch_number (match, "day", 0);
  int month = name != NULL ? find_month (name) : fetch_number (match, "month", 0);
  int year = fetch_number (match, "year", -1);
  int hour = fetch_number (match, "hour", noon != NULL ? 12 : -1);

  if (either != NULL && !order_numbers (&day, &month))
    return NULL;
  if (year < 0)
    year = g_date_time_get_year (now)
           + (month * 100 + day
              < g_date_time_get_month (now) * 100 + g_date_time_get_day_of_month (now));
  else if (year < 100)
    year += 2000;
  if (half != NULL && hour <= 12)
    hour = hour % 12 + (*half == 'p' ? 12 : 0);

  if (has_time != NULL)
    *has_time = hour >= 0;
  return g_date_time_new_local (year, month, day, hour >= 0 ? hour : 23,
                                fetch_number (match, "minute", hour >= 0 ? 0 : 59), 59);
}

GDateTime *
lv_date_parse (const char *text, gboolean *has_time, GError **error)
{
  g_autofree char *folded = g_strstrip (lv_text_fold (text));
  GDateTime *time = NULL;

  for (guint i = 0; time == NULL && i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (GRegex) form = g_regex_new (forms[i], 0, 0, NULL);
      g_autoptr (GMatchInfo) match = NULL;

      if (g_regex_match (form, folded, 0, &match))
        time = read_match (match, has_time);
    }
  if (time == NULL)
    lv_fail (error, LV_ERROR_INVALID, 0,
             _ ("“%s” is not a date, or could be two. Name the month, or write the year first: "
                "6 March 2027, or 2027-03-06 18:00."),
             text);
  return time;
}

char *
lv_date_dup_text (GDateTime *time, gboolean with_time)
{
  return g_date_time_format (time, with_time ? "%0Y-%m-%d %H:%M" : "%0Y-%m-%d");
}

#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/event/tournament/lv-register.h"
#include "core/formats/lv-format.h"

/* A name that differs by no more than this, with the same address, is a corrected spelling. */
#define MAX_CORRECTED_LETTERS 2
#define MAX_TITLE_ROWS 10

#define YES "yes|y|x|true|oui|vrai|ja|wahr|✓|✔"
#define NO "no|n|false|non|faux|nein|falsch"
#define SUM                                                                                        \
  "^(\\p{Sc}|gbp|eur|usd|chf)?\\s*[0.,]*[1-9][\\d.,]*\\s*(\\p{Sc}|gbp|euros?|eur|usd|chf)?$"

typedef enum
{
  COLUMN_NAME,
  COLUMN_FIRST_NAME,
  COLUMN_LAST_NAME,
  COLUMN_OTHER_NAMES,
  COLUMN_CLUB,
  COLUMN_SIDE,
  COLUMN_MAIL,
  COLUMN_PAID,
  N_COLUMNS,
} Column;

/* As lv_name_dup_key() leaves them, with their words sorted. */
static const char *const headings[N_COLUMNS] = {
  ("name|names|player|players|entrant|entrants|name player|full name|name your|"
   "nom|joueur|participant|spieler|teilnehmer"),
  "first name|forename|given name|prenom|vorname",
  "last name|surname|family name|de famille nom|nachname",
  "names other|alias|nickname|surnom|pseudo|spitzname",
  "club|team|verein|klub",
  "side|as playing|camp|seite",
  "mail|email|e mail|address email|address e mail|adresse e mail|courriel",
  "paid|paye|bezahlt",
};

static gboolean
is_among (const char *text, const char *choices)
{
  g_auto (GStrv) all = g_strsplit (choices, "|", -1);
  g_autofree char *key = lv_name_dup_key (text);

  return lv_strv_has (all, key);
}

/* Whether @text has every word of one of the @choices. */
static gboolean
holds_one_of (const char *text, const char *choices)
{
  g_auto (GStrv) all = g_strsplit (choices, "|", -1);
  g_auto (GStrv) words = lv_name_dup_words (text);

  for (GStrv choice = all; *choice != NULL; choice++)
    {
      g_auto (GStrv) needed = g_strsplit (*choice, " ", -1);
      GStrv word = needed;

      while (*word != NULL && lv_strv_has (words, *word))
        word++;
      if (*word == NULL)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_taken (const int *columns, int index)
{
  for (Column column = 0; column < N_COLUMNS; column++)
    if (columns[column] == index)
      return TRUE;
  return FALSE;
}

/* Whether a longer heading means @column: "Home club" does, but not "Club member?" over a yes. */
static gboolean
can_mean (const GPtrArray *table, guint header, int index, Column column)
{
  const char *heading = lv_table_row_get (table->pdata[header], index);
  const char *value = "";

  if (!holds_one_of (heading, headings[column]))
    return FALSE;
  if (column == COLUMN_PAID)
    return !holds_one_of (heading, "not|be|non|nicht");
  for (guint i = header + 1; *value == '\0' && i < table->len; i++)
    value = lv_table_row_get (table->pdata[i], index);
  return !is_among (value, YES "|" NO)
         && !holds_one_of (heading, "army|list|armee|liste|number|no|id");
}

/* With @any_name, the names too may have a longer heading, unless it stands alone as a title does.
 */
static gboolean
read_header (const GPtrArray *table, guint header, gboolean any_name, int *columns)
{
  /* "Club name" is a club, and "Player's mail" an address. */
  static const Column order[] = { COLUMN_MAIL,       COLUMN_PAID,        COLUMN_CLUB,
                                  COLUMN_SIDE,       COLUMN_OTHER_NAMES, COLUMN_LAST_NAME,
                                  COLUMN_FIRST_NAME, COLUMN_NAME };
  const LvTableRow *row = table->pdata[header];
  guint n_found = 0;

  for (Column column = 0; column < N_COLUMNS; column++)
    {
      columns[column] = -1;
      for (int i = 0; columns[column] < 0 && row->cells[i] != NULL; i++)
        if (is_among (row->cells[i], headings[column]))
          columns[column] = i;
    }
  if (!any_name && columns[COLUMN_NAME] < 0 && columns[COLUMN_LAST_NAME] < 0)
    return FALSE;

  for (guint n = 0; n < G_N_ELEMENTS (order); n++)
    {
      Column column = order[n];

      if (column == COLUMN_NAME && columns[column] < 0)
        columns[column] = columns[COLUMN_LAST_NAME];
      for (int i = 0; columns[column] < 0 && row->cells[i] != NULL; i++)
        if (!is_taken (columns, i) && can_mean (table, header, i, column))
          columns[column] = i;
      n_found += column != COLUMN_LAST_NAME && columns[column] >= 0;
    }
  columns[COLUMN_LAST_NAME] = -1;
  return columns[COLUMN_NAME] >= 0 && (!any_name || n_found > 1);
}

/* The index of the row of headings, or the table's length. */
static guint
find_header (const GPtrArray *table, int *columns)
{
  for (guint i = 0; i < table->len; i++)
    if (read_header (table, i, FALSE, columns))
      return i;
  for (guint i = 0; i < MIN (table->len, MAX_TITLE_ROWS); i++)
    if (read_header (table, i, TRUE, columns))
      return i;
  return table->len;
}

static char *
dup_passed_over (const LvTableRow *header, const int *columns)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (int i = 0; header->cells[i] != NULL; i++)
    if (!is_taken (columns, i) && !lv_text_is_blank (header->cells[i]))
      {
        g_autofree char *name = lv_text_abridge (header->cells[i]);

        g_ptr_array_add (names, g_strdup_printf (_ ("“%s”"), name));
      }
  return names->len > 0 ? lv_text_join_and ((const char *const *) names->pdata) : NULL;
}

/* Whether both are given, and differ. */
static gboolean
conflict (const char *a, const char *b)
{
  g_autofree char *first = a != NULL ? lv_text_fold (a) : NULL;
  g_autofree char *second = b != NULL ? lv_text_fold (b) : NULL;

  return first != NULL && second != NULL && !g_str_equal (first, second);
}

static LvPlayer *
read_row (const LvTableRow *row, const int *columns)
{
  const char *first = lv_table_row_get (row, columns[COLUMN_FIRST_NAME]);
  const char *last = lv_table_row_get (row, columns[COLUMN_NAME]);
  g_autofree char *start = g_strconcat (first, " ", NULL);
  g_autofree char *name = g_strconcat (g_str_has_prefix (last, start) ? "" : start, last, NULL);
  g_auto (GStrv) others = g_strsplit (lv_table_row_get (row, columns[COLUMN_OTHER_NAMES]), ";", -1);
  const char *paid = lv_table_row_get (row, columns[COLUMN_PAID]);

  return lv_player_copy (&(LvPlayer){
      .name = name,
      .other_names = others,
      .club = lv_table_row_get (row, columns[COLUMN_CLUB]),
      .side = lv_table_row_get (row, columns[COLUMN_SIDE]),
      .mail = lv_table_row_get (row, columns[COLUMN_MAIL]),
      .paid = is_among (paid, YES "|paid|paye|bezahlt")
              || g_regex_match_simple (SUM, paid, G_REGEX_CASELESS, 0),
  });
}

/* Two rows with one name are one person, unless their addresses or clubs differ. */
static void
number_namesake (LvPlayer *row, GHashTable *by_name)
{
  g_autofree char *name = g_strdup (row->name);

  for (guint number = 2;; number++)
    {
      g_autofree char *folded = lv_text_fold (row->name);
      const LvPlayer *other = g_hash_table_lookup (by_name, folded);

      if (other == NULL)
        g_hash_table_insert (by_name, g_steal_pointer (&folded), row);
      if (other == NULL
          || (!conflict (other->mail, row->mail) && !conflict (other->club, row->club)))
        return;
      g_free ((char *) row->name);
      g_strfreev (row->other_names);
      row->name = g_strdup_printf ("%s (%u)", name, number);
      row->other_names = g_strdupv ((char *[]){ name, NULL });
    }
}

static gboolean
is_in_table (const LvPlayer *player, GHashTable *by_name)
{
  g_autofree char *folded = lv_text_fold (player->name);

  return g_hash_table_contains (by_name, folded);
}

static gboolean
have_same_details (const LvPlayer *a, const LvPlayer *b)
{
  for (guint i = 0; b->other_names[i] != NULL; i++)
    if (!lv_strv_has (a->other_names, b->other_names[i]))
      return FALSE;
  return g_str_equal (a->name, b->name) && g_strcmp0 (a->club, b->club) == 0
         && g_strcmp0 (a->side, b->side) == 0 && g_strcmp0 (a->mail, b->mail) == 0
         && a->paid == b->paid;
}

static gboolean
put_row (LvTournament *self, const LvPlayer *row, GHashTable *by_name, LvImportCount *count,
         GError **error)
{
  const LvPlayer *known = lv_register_find (self, row->name, NULL);
  LvPlayer draft = *row;

  /* "Scott James" is not "James Scott" if the table has both. */
  if (known != NULL && conflict (known->name, row->name) && is_in_table (known, by_name))
    known = NULL;
  if (known != NULL)
    draft = *known;
  for (guint i = 0; known == NULL && row->mail != NULL && i < self->players->len; i++)
    {
      const LvPlayer *player = self->players->pdata[i];

      if (g_strcmp0 (player->mail, row->mail) == 0 && !is_in_table (player, by_name)
          && lv_text_count_edits (player->name, row->name) <= MAX_CORRECTED_LETTERS)
        {
          draft = *(known = player);
          draft.name = row->name;
        }
    }

  draft.other_names = row->other_names[0] != NULL ? row->other_names : draft.other_names;
  draft.club = row->club != NULL ? row->club : draft.club;
  draft.side = row->side != NULL ? row->side : draft.side;
  draft.mail = row->mail != NULL ? row->mail : draft.mail;
  draft.paid |= row->paid;
  count->n_known += known != NULL;
  count->n_updated += known != NULL && !have_same_details (known, &draft);
  count->n_added += known == NULL;
  return lv_register_put (self, &draft, error) != NULL;
}

gboolean
lv_register_import (LvTournament *self, GBytes *bytes, LvImportCount *count, GError **error)
{
  g_autoptr (GPtrArray) table = lv_format_read_table (bytes, error);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_player_free);
  g_autoptr (GHashTable) by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  int columns[N_COLUMNS];
  guint header;

  if (table == NULL)
    return FALSE;
  header = find_header (table, columns);
  if (header == table->len)
    return lv_fail (error, LV_ERROR_INVALID, 0,
                    _ ("The table has no column headed “name”. It may also have “club”, “side”, "
                       "“mail” and “paid”."));

  for (guint i = header + 1; i < table->len; i++)
    {
      const LvTableRow *row = table->pdata[i];
      LvPlayer *player;

      if (row->worksheet != ((const LvTableRow *) table->pdata[header])->worksheet)
        break;
      g_ptr_array_add (rows, player = read_row (row, columns));

      /* A rule of dashes is nobody. */
      if (player->name != NULL && !g_regex_match_simple ("[\\pL\\pN]", player->name, 0, 0))
        g_free ((char *) g_steal_pointer (&player->name));
      if (player->name != NULL)
        number_namesake (player, by_name);
      else if (player->club != NULL || player->mail != NULL)
        return lv_fail (error, LV_ERROR_INVALID, row->number, _ ("An entrant needs a name."));
    }

  *count = (LvImportCount){ 0 };
  for (guint i = 0; i < rows->len; i++)
    if (((const LvPlayer *) rows->pdata[i])->name != NULL
        && !put_row (self, rows->pdata[i], by_name, count, error))
      return FALSE;
  count->passed_over = dup_passed_over (table->pdata[header], columns);
  return TRUE;
}

void
lv_import_count_clear (LvImportCount *count)
{
  g_clear_pointer (&count->passed_over, g_free);
}

char *
lv_import_count_dup_text (const LvImportCount *count)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Entrants added: %u. Already entered: %u."), count->n_added,
                   count->n_known);
  if (count->n_updated > 0)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("With new details: %u."),
                            count->n_updated);
  if (count->passed_over != NULL)
    g_string_append_printf (
        g_string_append_c (text, '\n'),
        _ ("Columns passed over: %s. Livret reads “name”, “club”, “side”, “mail” and “paid”."),
        count->passed_over);
  return g_string_free (text, FALSE);
}

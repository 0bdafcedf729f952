#include "core/formats/rulebook/lv-rulebook-private.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"
#include "core/engine/rules/lv-prices.h"
#include "core/packs/lv-pack-edit.h"
#include "core/packs/lv-price-grid.h"

/* Prices: in a line, or in a table with a column for each grade. */

#define KEY_ALL "*"

/* The id of the army whose own the prices here are, or NULL. */
static const char *
choose_army (LvRulebookReader *self, const LvPriceCell *cell, int points)
{
  if (!self->army_is_stated || self->pack->armies->len < 2)
    return NULL;
  if (self->first_priced == NULL)
    self->first_priced = self->army;

  const char *id = self->army->entry.id;
  const char *name = lv_pack_name (self->pack, self->army);
  gboolean is_first = self->first_priced == self->army;
  LvQuestion *question = lv_rulebook_question_new (
      self, "prices", id,
      is_first ? _ ("The prices under “%s” are taken for every army.")
               : _ ("The prices under “%s” are its own where they differ."),
      name);
  LvFigure shown;

  if (is_first)
    lv_question_add_choice (question, g_strdup (KEY_ALL), g_strdup (_ ("All armies")));
  lv_question_add_choice (question, g_strdup (id), g_strdup (name));
  lv_question_add_choice (question, g_strdup (KEY_ALL), g_strdup (_ ("All armies")));
  if (g_str_equal (lv_rulebook_assume (self, question), KEY_ALL))
    return NULL;

  LvCellState state = lv_price_cell_get (self->pack, cell, &shown);

  return state == LV_CELL_EMPTY || (state != LV_CELL_CLOSED && shown.value != points) ? id : NULL;
}

/* Where the text gives one thing two prices. */
static int
choose_price (LvRulebookReader *self, const char *name, int earlier, int later)
{
  g_autofree char *subject = g_strdup_printf ("%s %d", name, later);
  LvQuestion *question = lv_rulebook_question_new (
      self, "price", subject, _ ("The text has two prices for %s. Which is right?"), name);

  lv_question_add_choice (question, g_strdup ("earlier"),
                          earlier == LV_NO_PRICE ? g_strdup ("–")
                                                 : g_strdup_printf ("%d", earlier));
  lv_question_add_choice (question, g_strdup ("later"),
                          later == LV_NO_PRICE ? g_strdup ("–") : g_strdup_printf ("%d", later));
  return g_str_equal (lv_rulebook_ask (self, question), "later") ? later : earlier;
}

static char *
dup_change (LvCellState state, LvFigure old, int points)
{
  if (points == LV_NO_PRICE)
    return g_strdup_printf (_ ("None (was %d)"), old.value);
  if (state == LV_CELL_EMPTY || old.value == points)
    return g_strdup_printf ("%d", points);
  return g_strdup_printf (_ ("%d (was %d)"), points, old.value);
}

static void
set_price (LvRulebookReader *self, LvPriceCell cell, int points)
{
  g_autoptr (GError) error = NULL;
  LvFigure old = { 0 };
  gpointer earlier;

  if (cell.army == NULL)
    cell.army = choose_army (self, &cell, points);

  g_autofree char *thing = lv_price_cell_describe (self->pack, &cell);
  g_autofree char *name = g_strjoin (
      ", ", thing, lv_pack_get_entry_name (self->pack, self->pack->armies, cell.army), NULL);
  LvCellState state = lv_price_cell_get (self->pack, &cell, &old);

  if (g_hash_table_lookup_extended (self->priced, name, NULL, &earlier)
      && (GPOINTER_TO_INT (earlier) == points
          || choose_price (self, name, GPOINTER_TO_INT (earlier), points) != points))
    return;
  if (points == LV_NO_PRICE && state != LV_CELL_OWN)
    return;

  if (state == LV_CELL_DERIVED && old.value == points)
    lv_price_cell_confirm (self->pack, &cell);
  else if (!lv_price_cell_set (self->pack, &cell, points, &error))
    {
      lv_rulebook_refuse (self, error->message);
      return;
    }

  /* The rulebook has the thing, since it has its price. */
  lv_pack_edit_confirm (self->pack, cell.owner, FALSE, TRUE);
  lv_rulebook_add_row (self, LV_RULEBOOK_PRICE, g_strdup (name), dup_change (state, old, points));
  self->book->n_prices +=
      g_hash_table_insert (self->priced, g_steal_pointer (&name), GINT_TO_POINTER (points));
}

static LvPriceCell
make_cell (const LvRulebookReader *self, const GArray *tokens, const char *field, const char *id)
{
  LvPriceCell cell = { id != NULL ? lv_pack_path_find (LV_PACK_ROOT, self->pack, field, id)
                                  : lv_pack_path_child (LV_PACK_ROOT, field, 0) };

  for (guint i = 0; i < tokens->len; i++)
    if (lv_entries_find (self->pack->armies, lv_token_get_army (lv_tokens_at (tokens, i))) != NULL)
      cell.army = lv_token_get_army (lv_tokens_at (tokens, i));

  return cell;
}

/* The one grade that the type has, or else the usual one; or NULL. */
static const char *
assume_grade (LvRulebookReader *self, const LvUnitType *type)
{
  const LvGrade *grade = NULL;

  if (type->prices->len == 1)
    return g_string_chunk_insert_const (self->strings,
                                        ((const LvPrice *) type->prices->pdata[0])->grade);

  for (guint i = 0; i < self->pack->grades->len; i++)
    if (((const LvGrade *) self->pack->grades->pdata[i])->usual)
      grade = self->pack->grades->pdata[i];
  if (grade == NULL)
    return NULL;

  LvQuestion *question = lv_rulebook_question_new (
      self, "priced-grade", "", _ ("A price that names no grade is taken for %s."),
      lv_pack_name (self->pack, grade));

  lv_question_add_choice (question, g_strdup (grade->entry.id),
                          g_strdup (lv_pack_name (self->pack, grade)));
  for (guint i = 0; i < self->pack->grades->len; i++)
    lv_question_add_choice (question,
                            g_strdup (((const LvEntry *) self->pack->grades->pdata[i])->id),
                            g_strdup (lv_pack_name (self->pack, self->pack->grades->pdata[i])));
  return lv_rulebook_assume (self, question);
}

static gboolean
is_price (const LvToken *token)
{
  return token->kind == LV_TOKEN_NUMBER && token->value >= 0 && token->value <= LV_MAX_PACK_NUMBER;
}

gboolean
lv_rulebook_price_type (LvRulebookReader *self, const GArray *tokens, const char *type,
                        const char *size, GStrv implied_grades)
{
  g_autoptr (GPtrArray) grades = g_ptr_array_new ();
  g_autoptr (GArray) prices = g_array_new (FALSE, FALSE, sizeof (int));
  LvPriceCell cell = make_cell (self, tokens, "unit-type", type);
  const LvUnitType *entry = lv_pack_path_resolve (cell.owner, self->pack);
  gboolean grades_lag = TRUE; /* by one price, as in "Skirmishers 12 / Veteran 18" */

  for (guint i = 0; i < tokens->len; i++)
    {
      const LvToken *token = lv_tokens_at (tokens, i);

      /* "Veteran +10" is a difference. */
      if (lv_token_is_mark (token, "+")
          || (token->kind == LV_TOKEN_NUMBER && (!is_price (token) || *token->end == '%')))
        return FALSE;
      if (is_price (token))
        g_array_append_val (prices, token->value);
      else if (lv_token_get_stated_grade (token) != NULL)
        {
          g_ptr_array_add (grades, (char *) lv_token_get_stated_grade (token));
          grades_lag &= grades->len == prices->len;
        }
    }

  if (entry == NULL || !self->pack->has_points)
    return FALSE;
  if (grades_lag && prices->len == grades->len + 1)
    g_ptr_array_insert (grades, 0,
                        implied_grades == NULL      ? (char *) assume_grade (self, entry)
                        : implied_grades[1] == NULL ? implied_grades[0]
                                                    : NULL);
  if (grades->len != prices->len || prices->len == 0 || grades->pdata[0] == NULL)
    return FALSE;

  cell.size = g_strcmp0 (size, LV_DEFAULT_SIZE) != 0 ? size : NULL;
  for (guint i = 0; i < prices->len; i++)
    {
      cell.grade = grades->pdata[i];
      set_price (self, cell, g_array_index (prices, int, i));
    }

  return TRUE;
}

const LvToken *
lv_tokens_find_upgrade_price (const GArray *tokens, guint index)
{
  const LvToken *token = lv_tokens_at (tokens, index);
  guint sign = index + 1;

  if (sign < tokens->len && (lv_token_is_mark (token + 1, "(:@") || SAYS (token + 1, "at", "for")))
    sign++;
  if (token->meaning.ids[LV_NAME_UPGRADE] == NULL || sign + 1 >= tokens->len
      || !lv_token_is_mark (lv_tokens_at (tokens, sign), "+"))
    return NULL;

  const LvToken *number = lv_tokens_at (tokens, sign + 1);

  /* A bare "+1" may be a bonus. */
  return is_price (number) && sign + 2 < tokens->len
                 && lv_token_has_cue (number + 1, LV_CUES (POINTS))
             ? number
             : NULL;
}

void
lv_rulebook_price_upgrades (LvRulebookReader *self, const GArray *tokens)
{
  for (guint i = 0; i < tokens->len; i++)
    {
      const LvToken *number = lv_tokens_find_upgrade_price (tokens, i);
      const char *upgrade = lv_tokens_at (tokens, i)->meaning.ids[LV_NAME_UPGRADE];

      if (number != NULL)
        set_price (self, make_cell (self, tokens, "upgrade", upgrade), number->value);
    }
}

/* What a line says besides its grades and numbers. */
typedef struct
{
  LvTroops troops;
  const char *officer; /* the pack's field */
  const char *upgrade;
  const char *size;
  gboolean names_type;
  gboolean names_grade;
  gboolean is_odd;
  const LvToken *number; /* the last */
  guint n_numbers;
} Subject;

static Subject
find_subject (const GArray *tokens)
{
  Subject subject = { 0 };

  for (guint i = 0; i < tokens->len; i++)
    {
      const LvToken *token = lv_tokens_at (tokens, i);

      if (token->kind == LV_TOKEN_NUMBER)
        {
          subject.number = token;
          subject.n_numbers++;
        }
      else if (lv_token_has_cue (token, LV_CUES (COMMANDER))
               || lv_token_has_role (token, LV_WORD_COMMANDER))
        subject.officer = "commander";
      else if (lv_token_has_cue (token, LV_CUES (GENERAL)))
        subject.officer = subject.officer != NULL ? subject.officer : "general";
      else if (token->meaning.ids[LV_NAME_UPGRADE] != NULL)
        subject.upgrade = token->meaning.ids[LV_NAME_UPGRADE];
      else if (token->meaning.ids[LV_NAME_SIZE] != NULL)
        subject.size = token->meaning.ids[LV_NAME_SIZE];
      else if (lv_token_get_stated_grade (token) != NULL)
        subject.names_grade = TRUE;
      else if (lv_token_describes_unit (token))
        lv_troops_add_word (&subject.troops, token);
      else
        subject.is_odd |= token->kind == LV_TOKEN_WORD
                          && (!token->known
                              || lv_token_has_cue (token, LV_CUES (NOT) | LV_CUES (EXCEPT)
                                                              | LV_CUES (ADD) | LV_CUES (LIMIT))
                              || lv_token_has_role (token, LV_WORD_BASES)
                              || token->meaning.ids[LV_NAME_STAT] != NULL);
    }

  subject.names_type = lv_troops_has_type (&subject.troops);
  return subject;
}

/* NULL unless the words mean one type, with nothing added. */
static const char *
get_type (const Subject *subject)
{
  g_autoptr (GPtrArray) types = lv_troops_list_types (&subject->troops);

  return types->len == 1 && subject->upgrade == NULL && subject->troops.n_upgrades == 0
                 && !subject->is_odd
             ? types->pdata[0]
             : NULL;
}

/* "Small units cost 60%", "Large +10". */
static gboolean
price_size (LvRulebookReader *self, const Subject *subject, const char *line)
{
  LvPackPath path = lv_pack_path_find (LV_PACK_ROOT, self->pack, "size", subject->size);
  const LvToken *number = subject->number;
  const char *before = g_utf8_find_prev_char (line, number->start);
  gunichar sign = before != NULL ? g_utf8_get_char (before) : ' ';
  int direction = sign == '+' ? 1 : g_utf8_strchr ("-−–", -1, sign) != NULL ? -1 : 0;
  gboolean is_share = *lv_text_skip_space (number->end) == '%';
  int amount = direction == 0 ? number->value : direction * number->value + (is_share ? 100 : 0);
  g_autofree char *text = g_strdup_printf ("%d", amount);

  if ((!is_share && direction == 0) || g_str_equal (subject->size, LV_DEFAULT_SIZE)
      || !lv_pack_edit_set (self->pack, path, "amount", text, NULL)
      || !lv_pack_edit_set (self->pack, path, "pricing", is_share ? "percent" : "flat", NULL))
    return FALSE;

  lv_rulebook_add_row (self, LV_RULEBOOK_PRICE, lv_pack_path_dup_name (path, self->pack),
                       g_strdup_printf (is_share ? "%d%%" : "%+d", amount));
  self->book->n_prices++;
  return TRUE;
}

static gboolean
read_price (LvRulebookReader *self, const char *text)
{
  g_autoptr (GArray) tokens = lv_rulebook_tokenise (self, text);
  Subject subject = find_subject (tokens);

  if (subject.names_type)
    return get_type (&subject) != NULL
           && lv_rulebook_price_type (self, tokens, get_type (&subject), subject.size,
                                      lv_troops_get_usual_grades (&subject.troops));

  if (subject.n_numbers != 1 || !is_price (subject.number) || subject.names_grade || subject.is_odd
      || !self->pack->has_points)
    return FALSE;
  if (subject.officer == NULL && subject.upgrade == NULL)
    return subject.size != NULL && price_size (self, &subject, text);

  set_price (self,
             make_cell (self, tokens, subject.officer != NULL ? subject.officer : "upgrade",
                        subject.officer != NULL ? NULL : subject.upgrade),
             subject.number->value);
  return TRUE;
}

/* "Line Infantry 32, Veteran 40, General 20" is about two things. */
void
lv_rulebook_read_prices (LvRulebookReader *self, const char *text)
{
  g_auto (GStrv) parts = g_regex_split_simple ("(?:;|,(?!\\d))", text, 0, 0);
  g_autoptr (GString) run = g_string_new (NULL);
  gboolean has_number = FALSE, was_read = TRUE;

  for (GStrv part = parts; *part != NULL; part++)
    {
      g_autoptr (GArray) tokens = lv_rulebook_tokenise (self, *part);
      Subject subject = find_subject (tokens);

      if (has_number && subject.n_numbers > 0
          && (subject.names_type || subject.officer != NULL || subject.upgrade != NULL
              || (subject.size != NULL && !subject.names_grade)))
        {
          was_read &= read_price (self, run->str);
          g_string_truncate (run, 0);
        }
      has_number |= subject.n_numbers > 0;
      g_string_append_printf (run, "%s, ", *part);
    }

  if (!read_price (self, run->str) || !was_read)
    lv_rulebook_refuse (self, _ ("Write a price as a grade, a unit type and its points."));
}

static guint
count_tabs (const char *text, const char *end)
{
  guint n = 0;

  for (; text < end; text++)
    n += *text == '\t';
  return n;
}

gboolean
lv_rulebook_read_grid_head (LvRulebookReader *self)
{
  const char *text = self->passage->text;
  g_autoptr (GArray) tokens = lv_rulebook_tokenise (self, text);
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (LvGridColumn));

  for (guint i = 0; i < tokens->len; i++)
    {
      const LvToken *token = lv_tokens_at (tokens, i);
      LvGridColumn column = { lv_token_get_stated_grade (token), count_tabs (text, token->start) };

      if (token->kind == LV_TOKEN_NUMBER
          || lv_token_has_cue (token, LV_CUES (MAYBE) | LV_CUES (VERB) | LV_CUES (AND))
          || (columns->len > 0 && lv_token_names_type (token)))
        return FALSE;
      if (column.grade != NULL)
        g_array_append_val (columns, column);
    }

  if (columns->len < 2 || tokens->len > 2 * columns->len + 4)
    return FALSE;

  g_array_append_vals (g_array_set_size (self->grid, 0), columns->data, columns->len);
  return TRUE;
}

#define COLUMN(self, index) (&g_array_index ((self)->grid, LvGridColumn, index))

/* A cell for each of the grid's columns; NULL if the row has another number of them. */
static GStrv
dup_cells (const LvRulebookReader *self, const char *row, const char *after_name)
{
  g_auto (GStrv) words =
      *after_name == ',' ? g_strsplit (after_name + 1, ",", -1) : lv_text_split_words (after_name);
  g_auto (GStrv) tabbed = g_strsplit (row, "\t", -1);
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();

  if (g_strv_length (words) == self->grid->len)
    return g_steal_pointer (&words);
  if (tabbed[1] == NULL || COLUMN (self, 0)->cell == 0)
    return NULL;

  for (guint i = 0; i < self->grid->len; i++)
    g_strv_builder_add (cells, COLUMN (self, i)->cell < g_strv_length (tabbed)
                                   ? tabbed[COLUMN (self, i)->cell]
                                   : "");
  return g_strv_builder_end (cells);
}

gboolean
lv_rulebook_read_grid_row (LvRulebookReader *self)
{
  const char *text = self->passage->text;
  g_autoptr (GRegex) first_cell =
      self->grid->len > 0
          ? g_regex_new ("^\\s*\\pL.*?(?=\\t|[ :,]+(?:\\d+|[-–—−])(?:\\s|,|$))", 0, 0, NULL)
          : NULL;
  g_autoptr (GMatchInfo) match = NULL;

  if (first_cell == NULL || !g_regex_match (first_cell, text, 0, &match))
    return FALSE;

  g_autofree char *name = g_match_info_fetch (match, 0);
  g_autofree char *numbers = g_strdelimit (g_strdup (text + strlen (name)), ":", ' ');
  g_autoptr (GArray) tokens = lv_rulebook_tokenise (self, name);
  Subject subject = find_subject (tokens);

  if (!subject.names_type || subject.names_grade)
    return FALSE;

  g_auto (GStrv) cells = dup_cells (self, text, numbers);
  g_autofree int *prices = g_new (int, self->grid->len);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; cells != NULL && error == NULL && i < self->grid->len; i++)
    lv_price_parse (cells[i], &prices[i], &error);

  /* "Cossacks 25" under the table is no row of it. */
  if (cells == NULL && g_regex_match_simple ("^[^\\d\\t–—-]*\\d+[^\\d\\t–—-]*$", numbers, 0, 0))
    return FALSE;

  if (get_type (&subject) == NULL || cells == NULL || error != NULL)
    {
      lv_rulebook_refuse (
          self, error != NULL
                    ? error->message
                    : _ ("Give one unit type, and then a price or a dash for each grade."));
      return TRUE;
    }

  LvPriceCell cell = make_cell (self, tokens, "unit-type", get_type (&subject));

  cell.size = g_strcmp0 (subject.size, LV_DEFAULT_SIZE) != 0 ? subject.size : NULL;
  for (guint i = 0; i < self->grid->len; i++)
    if ((cell.grade = COLUMN (self, i)->grade) != NULL && !lv_text_is_blank (cells[i]))
      set_price (self, cell, prices[i]);
  return TRUE;
}

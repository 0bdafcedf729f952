#include "core/formats/text/lv-keywords.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/base/lv-text.h"

#include <string.h>

typedef enum
{
  ENGLISH,
  FRENCH,
  GERMAN,
  N_LANGUAGES
} Language;

#define MAX_SPELLINGS 16
#define MAX_KEYWORD_BYTES 64

/* The first spelling is the one that is written. None may ever be taken away, since old lists use
 * it. The French and German are model-translated. */
static const char *const spellings[LV_N_KEYWORDS][N_LANGUAGES][MAX_SPELLINGS] = {
  [LV_KEYWORD_LIST] = { { "List", "List name", "Army name", "Army list", "Title" },
                        { "Liste", "Nom de la liste", "Titre" },
                        { "Liste", "Listenname", "Armeeliste", "Titel" } },
  [LV_KEYWORD_PLAYER] = { { "Player", "Player name", "Entrant", "Your name" },
                          { "Joueur", "Joueuse" },
                          { "Spieler", "Spielerin" } },
  [LV_KEYWORD_NAME] = { { "Name" }, { "Nom" }, { "Name" } },
  [LV_KEYWORD_GAME] = { { "Game", "Rules" }, { "Jeu", "Règles" }, { "Spiel", "Regeln" } },
  [LV_KEYWORD_PACK] = { { "Rule pack", "Pack" }, { "Pack de règles" }, { "Regelpaket" } },
  [LV_KEYWORD_ARMY] = { { "Army", "Nation", "Nationality", "Faction" },
                        { "Armée" },
                        { "Armee", "Heer" } },
  [LV_KEYWORD_LIMIT] = { { "Limit", "Points limit", "Game size" },
                         { "Limite", "Limite de points", "Budget" },
                         { "Limit", "Punktelimit", "Punktlimit" } },
  [LV_KEYWORD_TOTAL] = { { "Total", "Total points", "Points total", "Army total", "Grand total" },
                         { "Total", "Total des points" },
                         { "Summe", "Gesamt", "Gesamtpunkte" } },
  [LV_KEYWORD_SUBTOTAL] = { { "Subtotal", "Sub-total", "Division total", "Div total" },
                            { "Sous-total" },
                            { "Zwischensumme" } },
  [LV_KEYWORD_POINTS] = { { "points", "pts", "pt", "Cost", "Price" },
                          { "points", "Coût", "Prix" },
                          { "Punkte", "Pkt", "Kosten" } },
  [LV_KEYWORD_COMMANDER] = { { "Commander", "Army Commander", "Corps commander", "C-in-C", "CinC" },
                             { "Commandant", "Général en chef", "Commandant en chef" },
                             { "Befehlshaber", "Oberbefehlshaber", "Kommandeur" } },
  [LV_KEYWORD_GENERAL] = { { "General", "Gen", "Division commander", "Division general" },
                           { "Général" },
                           { "General", "Divisionskommandeur" } },
  [LV_KEYWORD_RESERVE] = { { "Reserve" }, { "Réserve" }, { "Reserve" } },
  [LV_KEYWORD_NOTES] = { { "Notes", "Comments" },
                         { "Notes", "Remarques" },
                         { "Notizen", "Anmerkungen" } },
  [LV_KEYWORD_VERDICT] = { { "Verdict" }, { "Verdict" }, { "Ergebnis" } },
  [LV_KEYWORD_CHECK_CODE] = { { "Check code" }, { "Code de contrôle" }, { "Prüfcode" } },
  [LV_KEYWORD_HELP] = { { "Help" }, { "Aide" }, { "Hilfe" } },
  [LV_KEYWORD_FORMAT] = { { "Format" }, { "Format" }, { "Format" } },
  [LV_KEYWORD_DIVISION] = { { "Division", "Div", "Division no.", "Division number", "Formation",
                              "Command" },
                            { "Division" },
                            { "Division" } },
  [LV_KEYWORD_DIVISION_TYPE] = { { "Division type" }, { "Type de division" }, { "Divisionstyp" } },
  [LV_KEYWORD_DIVISION_NAME] = { { "Division name" },
                                 { "Nom de la division" },
                                 { "Divisionsname" } },
  [LV_KEYWORD_ALLY] = { { "Ally", "Allied", "Allied army" },
                        { "Allié", "Alliée" },
                        { "Verbündete", "Verbündet" } },
  [LV_KEYWORD_COUNT] = { { "Count", "Quantity", "Qty", "Number of units", "No. of units",
                           "How many", "Qnty", "Quant" },
                         { "Nombre", "Quantité", "Qté", "Nbre" },
                         { "Anzahl", "Anz", "Menge", "Stück" } },
  [LV_KEYWORD_UNIT] = { { "Unit", "Regiment", "Battalion", "Battery", "Batteries", "Troops", "Item",
                          "Description", "What", "Entry", "Element" },
                        { "Unité", "Bataillon" },
                        { "Einheit", "Truppe" } },
  [LV_KEYWORD_UNIT_TYPE] = { { "Unit type", "Type", "Troop type", "Counts as", "Kind" },
                             { "Type d’unité" },
                             { "Einheitentyp", "Typ", "Truppengattung", "Gattung", "Truppentyp" } },
  [LV_KEYWORD_GRADE] = { { "Grade", "Quality", "Class", "Rating", "Experience", "Morale",
                           "Morale grade" },
                         { "Qualité", "Moral", "Niveau" },
                         { "Qualität", "Stufe", "Klasse" } },
  [LV_KEYWORD_SIZE] = { { "Size", "Unit size" }, { "Taille" }, { "Größe" } },
  [LV_KEYWORD_UPGRADES] = { { "Upgrades", "Options", "Extras", "Equipment" },
                            { "Options", "Améliorations" },
                            { "Optionen", "Aufwertungen" } },
  [LV_KEYWORD_UNIT_NAME] = { { "Unit name" }, { "Nom de l’unité" }, { "Einheitenname" } },
  [LV_KEYWORD_BRIGADE] = { { "Brigade", "Bde" }, { "Brigade" }, { "Brigade" } },
  [LV_KEYWORD_FLANK] = { { "flank march", "flank" }, { "marche de flanc" }, { "Flankenmarsch" } },
  [LV_KEYWORD_NOTHING] = { { "none" }, { "aucune" }, { "keine" } },
};

static Language
get_language (void)
{
  static const char *const codes[N_LANGUAGES] = { "en", "fr", "de" };
  int chosen = lv_i18n_choose_language (codes, N_LANGUAGES);

  return chosen >= 0 ? (Language) chosen : ENGLISH;
}

/* Crude, but it is done to both sides of every comparison. */
static char *
dup_stem (const char *word, gsize length)
{
  if (length > 3 && word[length - 1] == 's')
    length--;
  if (length > 5 && word[length - 2] == 'e' && word[length - 1] == 'n')
    length -= 2;
  while (length > 4 && word[length - 1] == 'e')
    length--;
  return g_strndup (word, length);
}

static const char *
skip_word (const char *start)
{
  const char *end = start;

  for (; *end != '\0'; end = g_utf8_next_char (end))
    {
      gunichar c = g_utf8_get_char (end);
      if (!(g_unichar_isalnum (c) || g_unichar_ismark (c))
          || g_ascii_isdigit (*end) != g_ascii_isdigit (*start))
        break;
    }
  return end;
}

GStrv
lv_key_split (const char *text)
{
  g_autofree char *folded = lv_text_fold (text);
  GPtrArray *words = g_ptr_array_new ();

  for (const char *p = folded; p != NULL && *p != '\0';)
    {
      const char *end = skip_word (p);

      if (end > p)
        g_ptr_array_add (words, dup_stem (p, end - p));
      else if (g_str_has_prefix (p, "×"))
        g_ptr_array_add (words, g_strdup ("x"));
      p = end > p ? end : g_utf8_next_char (p);
    }
  g_ptr_array_add (words, NULL);
  return (GStrv) g_ptr_array_free (words, FALSE);
}

char *
lv_key_new (const char *text)
{
  g_auto (GStrv) words = lv_key_split (text);
  return g_strjoinv (" ", words);
}

static GHashTable *
get_index (void)
{
  static GHashTable *index;

  if (g_once_init_enter (&index))
    {
      GHashTable *table = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      for (LvKeyword keyword = 0; keyword < LV_N_KEYWORDS; keyword++)
        for (Language language = 0; language < N_LANGUAGES; language++)
          for (const char *const *spelling = spellings[keyword][language]; *spelling != NULL;
               spelling++)
            g_hash_table_insert (table, lv_key_new (*spelling), GUINT_TO_POINTER (keyword));
      g_once_init_leave (&index, table);
    }
  return index;
}

LvKeyword
lv_keyword_from_key (const char *key)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (get_index (), key));
}

LvKeyword
lv_keyword_from_text (const char *text)
{
  g_autofree char *key =
      strlen (text) > 1 && strlen (text) <= MAX_KEYWORD_BYTES ? lv_key_new (text) : NULL;
  return key ? lv_keyword_from_key (key) : LV_KEYWORD_NONE;
}

LvKeyword
lv_keyword_find_near_column (const char *text)
{
  g_autofree char *key = lv_key_new (text);

  for (LvKeyword keyword = LV_KEYWORD_DIVISION; keyword <= LV_KEYWORD_BRIGADE; keyword++)
    for (Language language = 0; language < N_LANGUAGES; language++)
      {
        g_autofree char *head = lv_key_new (spellings[keyword][language][0]);
        if (strlen (key) <= MAX_KEYWORD_BYTES
            && 4 * lv_text_count_edits (key, head) <= strlen (head))
          return keyword;
      }
  return LV_KEYWORD_NONE;
}

gboolean
lv_keyword_is_field (LvKeyword keyword)
{
  return keyword >= LV_KEYWORD_LIST && keyword <= LV_KEYWORD_FORMAT;
}

const char *
lv_keyword_get_label (LvKeyword keyword)
{
  return spellings[keyword][get_language ()][0];
}

gboolean
lv_keywords_put_grade_first (void)
{
  return get_language () == ENGLISH;
}

int
lv_format_field_read (const char *value)
{
  g_autofree char *start = lv_text_cut (value, MAX_KEYWORD_BYTES);
  g_auto (GStrv) words = lv_key_split (start);
  int version = 0;

  if (g_strv_length (words) >= 2 && g_str_equal (words[0], "livret"))
    lv_text_to_int (words[1], 1, G_MAXINT, &version);
  return version;
}

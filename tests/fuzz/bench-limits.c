/* What the real command spends on input past each stated limit, and on the worst that is inside
 * them. An argument chooses the cases whose names hold it. */

#include "core/io/lv-file.h"
#include "tests/fuzz/lv-forge.h"
#include "tests/support/lv-test.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define TARGET_SECONDS 1.0
#define TARGET_MEGABYTES 256.0
#define GIVE_UP_SECONDS 30

typedef struct
{
  const char *name;
  const char *pattern;        /* for lv_forge_text() */
  const char *command;        /* the input is $1; NULL for `check` */
  GBytes *(*wrap) (GBytes *); /* or NULL */
} Case;

#define ROSTER "<roster format='1' rules='321' army='russia' limit='1000'"
#define LIST(inside) ROSTER ">" inside "</roster>"
#define DIVISION(inside) "<division id='d#' type='line'>" inside "</division>"
#define UNIT "<unit type='line-infantry' grade='regular'"
#define TEXT "Army: Russia\nLimit: 1000\nLine Infantry Division\n"
#define TABLE "Army,Russia\nLimit,1000\nDivision,Unit type,Grade\n"
#define BS_ROSTER(inside) "<roster gameSystemId='livret_321'><forces>" inside "</forces></roster>"
#define PACK(inside)                                                                               \
  "<pack format='1' id='p' game='321' version='1' name='P' points='yes'><size id='standard' "      \
  "name='S'/>"                                                                                     \
  "<grade id='regular' name='R'/><unit-type id='line-infantry' name='L'><price grade='regular' "   \
  "points='1'/></unit-type>" inside "</pack>"
#define ARMY(inside)                                                                               \
  "<army id='russia' name='R'><division-type id='line' name='D'>" inside "</division-type></army>"
#define SLOT "<slot types='line-infantry'/>"
#define EVENT(inside)                                                                              \
  "<event format='1' id='e' name='E' limit='1000'>" inside PACK (ARMY (SLOT)) "</event>"
#define MAIL "From: a@example.org\nMIME-Version: 1.0\n"
#define MIXED "Content-Type: multipart/mixed; boundary=b#\n\n--b#\n"
#define CHECK_PACK "pack check \"$1\""
#define CHECK_EVENT "check --event \"$1\" \"$2\""

static GBytes *
zip_one (GBytes *contents)
{
  return lv_forge_zip ("a", contents, 1);
}

static GBytes *
zip_many (GBytes *contents)
{
  return lv_forge_zip ("a", contents, 10001);
}

/* @depth zips deep, with @width copies in each. */
static GBytes *
nest (GBytes *contents, guint depth, guint width)
{
  g_autoptr (GBytes) inner = depth > 1 ? nest (contents, depth - 1, width) : g_bytes_ref (contents);

  return lv_forge_zip ("a", inner, width);
}

static GBytes *
zip_deep (GBytes *contents)
{
  return nest (contents, 4, 1);
}

static GBytes *
zip_bomb (GBytes *contents)
{
  return nest (contents, 3, 20);
}

static GBytes *
forge_sheet (GBytes *list, const char *pages, GBytes *commands, guint n_pages)
{
  g_autoptr (GBytes) usual_list = lv_forge_text (LIST (""));
  g_autoptr (GBytes) blank = lv_forge_text (" ");
  g_autoptr (GBytes) record = lv_forge_text (pages);
  g_autofree char *keywords =
      lv_forge_keywords (list != NULL ? list : usual_list, g_bytes_get_data (record, NULL));

  return lv_forge_pdf (keywords, commands != NULL ? commands : blank, n_pages);
}

static GBytes *
pdf_list (GBytes *list)
{
  return forge_sheet (list, "\npage", NULL, 1);
}

static GBytes *
pdf_record (GBytes *pages)
{
  return forge_sheet (NULL, g_bytes_get_data (pages, NULL), NULL, 1);
}

static GBytes *
pdf_page (GBytes *commands)
{
  return forge_sheet (NULL, "\npage", commands, 1);
}

static GBytes *
pdf_pages (GBytes *commands)
{
  return forge_sheet (NULL, "{50000:\npage}", commands, 50000);
}

static GBytes *
pdf_keywords (GBytes *keywords)
{
  g_autoptr (GBytes) blank = lv_forge_text (" ");

  return lv_forge_pdf (g_bytes_get_data (keywords, NULL), blank, 1);
}

static GBytes *
pdf_text (GBytes *commands)
{
  return lv_forge_pdf ("", commands, 20);
}

static GBytes *
pdf_book (GBytes *commands)
{
  return lv_forge_pdf ("", commands, 5000);
}

static GBytes *
docx (GBytes *body)
{
  return lv_forge_docx (g_bytes_get_data (body, NULL), NULL);
}

static GBytes *
xlsx (GBytes *rows)
{
  g_autoptr (GBytes) strings = lv_forge_text ("<si>{50000:<r><t>word</t></r>}</si>");

  return lv_forge_xlsx (g_bytes_get_data (rows, NULL), g_bytes_get_data (strings, NULL), NULL);
}

static GBytes *
ods (GBytes *body)
{
  return lv_forge_odf ("spreadsheet", g_bytes_get_data (body, NULL), NULL);
}

static const Case past[] = {
  { "a file of 65 MiB", "{68200000:x}" },
  { "a roster of 5 MB", LIST ("<notes>{5000000:x}</notes>") },
  { "201 Divisions", LIST ("{201:" DIVISION ("") "}") },
  { "80,000 Divisions", LIST ("{80000:" DIVISION ("") "}") },
  { "90,000 units", LIST (DIVISION ("{90000:" UNIT "/>}")) },
  { "190,000 upgrades", LIST (DIVISION (UNIT ">{190000:<upgrade type='a'/>}</unit>")) },
  { "100,000 plans", LIST ("{100000:<reserve battle='b#'/>}") },
  { "a plan of 2,000,000 Divisions",
    LIST (DIVISION ("") "<reserve battle='set' divisions='{2000000:d }'/>") },
  { "1,000,000 elements", LIST ("{1000000:<a/>}") },
  { "500,000 elements deep", LIST ("{500000:<a>}{500000:</a>}") },
  { "300,000 attributes", ROSTER "{300000: a#=''}/>" },
  { "200,000 attributes in UTF-7",
    "<?xml version='1.0' encoding='UTF-7'?>" ROSTER "{200000: a#=+ACIAIg-}/>" },
  { "100,000 namespaces",
    ROSTER " xmlns:x='u'>{200:<x:a{490: xmlns:n#='u'}>}{100000:<x:b/>}{200:</x:a>}<a/></roster>" },
  { "a namespace of 100 kB", ROSTER " xmlns:x='{100000:u}'>{190000:<x:a/>}</roster>" },
  { "entities",
    "<!DOCTYPE roster [<!ENTITY a '{100000:x}'>]>" LIST ("<notes>{100000:&a;}</notes>") },
  { "2,000,000 lines of text", TEXT "{2000000:x\n}" },
  { "90,000 lines of other text", "{90000:Dear organiser, here at last is my list #\n}" TEXT },
  { "50,000 units with no count", TEXT "{25:{1900:line, }\n}" },
  { "100,000 units as text", TEXT "{50:2000x Regular Line Infantry\n}" },
  { "2,000 units with long names", TEXT "2000x Regular Line Infantry \"{4000000:x}\"" },
  { "600,000 rows", TABLE "{600000:a,b,c\n}" },
  { "2,000,000 columns", TABLE "{2000000:a,}" },
  { "60,000 BattleScribe forces",
    BS_ROSTER ("{60000:<force entryId='division_russia_line' catalogueId='army_russia'/>}") },
  { "a zip of 200 MB", "{200000000:x}", NULL, zip_one },
  { "a zip with a list of 63 MiB", "{67000000:x}", NULL, zip_one },
  { "a zip with a list of 127 MiB", "{133000000:x}", NULL, zip_one },
  { "a zip of 10,001 files", "x", NULL, zip_many },
  { "zips 4 deep", "x", NULL, zip_deep },
  { "a zip bomb of 32 GB", "{4000000:x}", NULL, zip_bomb },
  { "a PDF with a list of 200 MB", "{200000000:x}", NULL, pdf_list },
  { "a PDF with 30 MB of keywords", "livret-list-1:{30000000:A}", NULL, pdf_keywords },
  { "a PDF of 30 MB with no index", "%PDF-1.4\n{2000000:# 0 obj\n}" },
  { "a PDF text of 5,000 pages", "BT /F 9 Tf 9 9 Td (x) Tj ET", NULL, pdf_book },
  { "a PDF text of 40,000 words a page",
    "BT /F 3 Tf {200:1 0 0 1 9 9 Tm {200:0 3.9 Td (x) Tj }1 0 0 1 2.9 0 cm }ET", NULL, pdf_text },
  { "a PDF text under 1,000,000 shapes",
    "BT /F 9 Tf 9 9 Td (x) Tj ET {1000000:0 0 m 600 # l 9 800 l f }", NULL, pdf_text },
  { "a Word file of 100 MB", "<p><r><t>{100000000:x}</t></r></p>", NULL, docx },
  { "a Word file of 900,000 paragraphs", "{900000:<p/>}", NULL, docx },
  { "a workbook of one long string, often", "{50000:<row><c t='s'><v>0</v></c></row>}", NULL,
    xlsx },
  { "a workbook of far corners", "{9000:<row r='#000'><c r='ZZZ1'><v>1</v></c></row>}", NULL,
    xlsx },
  { "a spreadsheet of 10^14 repeats",
    "<table><table-row number-rows-repeated='9999999'><table-cell "
    "number-columns-repeated='9999999'>"
    "<p>x{1000:<span/>}</p></table-cell></table-row></table>",
    NULL, ods },
  { "a web page of 5 MB", "<html>{5000000:x}" },
  { "a web page 500,000 deep", "<html>{500000:<div>}x" },
  { "a web page of 300,000 attributes", "<html><p{300000: a#}>x" },
  { "a web page of 1,000,000 breaks", "<html>{1000000:<br>}x" },
  { "a mail of 1,000,000 headers", MAIL "{1000000:A#: b\n}\nx" },
  { "a mail of 9,000 To headers", MAIL "{9000:To: a#@b, c#@d, e#@f, g#@h\n}\nx" },
  { "a mail of 15,000 nested groups", MAIL "To: {15000:a:}\n\nx" },
  { "a mail 100,000 deep", MAIL "{100000:" MIXED "}\nx" },
  { "a mail forwarded 4,000 times",
    "{4000:" MAIL "Content-Type: message/rfc822\n\n}" MAIL "\n{100000:xxxxxxxx\n}" },
  { "a mail of 60 MB of text", MAIL "\n{6000000:xxxxxxxxx\n}" },
  { "a mailbox of 100,000 mails", "{100000:From a\n" MAIL "\nx\n}" },
  { "a pack of 5 MB", PACK ("<!--{5000000:x}-->"), CHECK_PACK },
  { "a pack with 100,000 armies", PACK ("{100000:<army id='a#' name='A'/>}"), CHECK_PACK },
  { "a pack with 100,000 slots", PACK (ARMY ("{100000:" SLOT "}")), CHECK_PACK },
  { "a pack with 500 grades",
    PACK ("{499:<grade id='g#' name='G#'/><size id='s#' name='S#'/>}" ARMY (SLOT)), CHECK_PACK },
  { "a pack with 5,000 prices of a type",
    PACK ("<unit-type id='t' name='T'>{5000:<price grade='regular' points='1'/>}</unit-type>"),
    CHECK_PACK },
  { "a pack with 100,000 phrases",
    PACK ("<translation language='fr'>{100000:<phrase for='a#'>b</phrase>}</translation>"),
    CHECK_PACK },
  { "a pack with a slot of 500,000 types", PACK (ARMY ("<slot types='{500000:t# }'/>")),
    CHECK_PACK },
  { "a pack with 500,000 traits",
    PACK ("<grade id='g' name='G' traits='{250000:t# }'/><organisation units='{250000:u#|}a'/>"),
    CHECK_PACK },
  { "a price table of 500,000 rows", "type,grade,size,points\n{500000:a,b,,1\n}",
    "pack import-prices 321 \"$1\" -o -" },
  { "an event of 9 MB", EVENT ("<!--{9000000:x}-->"), CHECK_EVENT },
  { "an event with 9,000 entrants", EVENT ("{9000:<entrant name='E #'/>}"), CHECK_EVENT },
  { "an event with 150,000 caps", EVENT ("{150000:<cap grade='regular' max='#'/>}"), CHECK_EVENT },
};

/* The list inside is sound, so these end with a verdict and a warning about the pages. */
static const Case forged[] = {
  { "a PDF with a record of 200 MB", "\npage\n0 0 0 0 ? {200000000:x}", NULL, pdf_record },
  { "a PDF with a line of 30 MB", "\npage\n0 0 0 0 ? {3000000:abcdefghij}", NULL, pdf_record },
  { "a PDF of 50,000 pages", " ", NULL, pdf_pages },
  { "a PDF page of 40,000 words",
    "BT /F 3 Tf {200:1 0 0 1 9 9 Tm {200:0 3.9 Td (x) Tj }1 0 0 1 2.9 0 cm }ET", NULL, pdf_page },
  { "a PDF page of 200 MB", "{50000000:q Q }", NULL, pdf_page },
  { "a PDF page of 5,000,000 letters", "BT /F 1 Tf {50000:1 0 0 1 9 9 Tm ({100:x}) Tj }ET", NULL,
    pdf_page },
};

static const Case lists_inside[] = {
  { "200 Divisions of 10 units", LIST ("{200:" DIVISION ("{10:" UNIT "/>}") "}") },
  { "one Division of 2,000 units", LIST (DIVISION ("{2000:" UNIT " size='small'/>}")) },
  { "2,000 units of 20 unknown upgrades",
    LIST (DIVISION ("{2000:" UNIT ">{20:<upgrade type='u#'/>}</unit>}")) },
  { "a name of 3 MB", ROSTER " name='{3000000:x}'>" DIVISION (UNIT "/>") "</roster>" },
  { "a unit name of 3 MB", LIST (DIVISION (UNIT " name='{600000:word }'/>")) },
  { "a Division name of 3 MB, 2,000 faults",
    LIST ("<division id='d' type='line' name='{600000:word }'>{2000:<unit type='cossacks' "
          "grade='raw'/>}</division>") },
  { "a name of 1,000,000 accents", ROSTER " name='a{500000:\u0301\u0323}'/>" },
  { "an unknown type of 3 MB", LIST (DIVISION ("<unit type='{3000000:x}' grade='raw'/>")) },
  { "a note of 3 MB", LIST ("<notes>{600000:word }</notes>") },
  { "a note of 1,500,000 lines", LIST ("<notes>{1500000:x\n}</notes>") },
  { "500,000 comments", LIST ("{500000:<!---->}") },
  { "190,000 foreign elements", ROSTER " xmlns:x='{250:u}'>{190000:<x:a/>}</roster>" },
  { "4 MiB of text lines", TEXT "{1990:Regular Line Infantry \"{2000:x}\"\n}" },
  { "4 MiB of text round a list", "{1990:{200:Greetings }\n}" TEXT "Regular Line Infantry\n" },
  { "99,000 lines of notes as text",
    TEXT "Regular Line Infantry\nNotes: \"a\"\n{99000:\"thirty letters of a note, #\"\n}" },
};

static const char *const list_commands[] = {
  "check \"$1\"",
  "reserves \"$1\"",
  "fix \"$1\" -o -",
  "export \"$1\" --to text -o -",
  "export \"$1\" --to xml -o -",
  "export \"$1\" --to pdf -o -",
};

static const Case packs_inside[] = {
  { "500 of each entry",
    PACK ("{29:<grade id='g#' name='G#'/><size id='s#' name='S#'/>}"
          "{499:<unit-type id='t#' name='T#'>{29:<price grade='g#' points='1'/>}</unit-type>"
          "<upgrade id='u#' name='U#' types='t#'><price points='1'/></upgrade>"
          "<army id='a#' name='A#'>{20:<division-type id='d#' name='D#'>" SLOT
          "</division-type>}</army>}" ARMY ("{64:" SLOT "}")) },
};

static const char *const pack_commands[] = {
  CHECK_PACK,
  "check --pack \"$1\" \"$2\"",
  "pack diff \"$1\" \"$1\"",
  "pack export \"$1\" --to prices -o -",
};

static char *input_path;
static char *example_path;
static const char *filter = "";

/* In a child, because a program's peak of memory begins at that of the one that started it. */
static void
write_input (const Case *self)
{
  pid_t child = fork ();
  int status;

  if (child == 0)
    {
      GBytes *text = lv_forge_text (self->pattern);

      _exit (!lv_file_write (input_path, self->wrap != NULL ? self->wrap (text) : text, NULL));
    }
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_cmpint (status, ==, 0);
}

typedef struct
{
  double seconds;
  double cpu_seconds;
  double megabytes;
  int status; /* -1 if it was stopped */
} Cost;

static Cost
measure (const char *command)
{
  g_autofree char *script =
      g_strdup_printf ("ulimit -t %d; ulimit -v 4000000; exec \"$LIVRET_CLI\" %s >/dev/null 2>&1",
                       GIVE_UP_SECONDS, command);
  const char *argv[] = { "/bin/sh", "-c", script, "sh", input_path, example_path, NULL };
  gint64 start = g_get_monotonic_time ();
  struct rusage usage;
  GPid child;
  int status;

  g_assert_true (g_spawn_async (NULL, (GStrv) argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                                &child, NULL));
  g_assert_cmpint (wait4 (child, &status, 0, &usage), ==, child);
  return (Cost){
    (g_get_monotonic_time () - start) / 1e6,
    usage.ru_utime.tv_sec + usage.ru_stime.tv_sec
        + (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6,
    usage.ru_maxrss * 1024 / 1e6,
    WIFEXITED (status) ? WEXITSTATUS (status) : -1,
  };
}

static void
print_cost (const char *name, Cost cost, gboolean missed)
{
  printf ("  %-40s %6.2f s  (%5.2f s of CPU) %5.0f MB  exit %2d%s\n", name, cost.seconds,
          cost.cpu_seconds, cost.megabytes, cost.status, missed ? "  MISSED" : "");
  fflush (stdout);
}

static void
run_hostile (const Case *cases, guint n_cases, int expected_status)
{
  for (const Case *self = cases; self < cases + n_cases; self++)
    if (strstr (self->name, filter) != NULL)
      {
        write_input (self);

        Cost cost = measure (self->command != NULL ? self->command : "check \"$1\"");

        print_cost (self->name, cost,
                    cost.status != expected_status || cost.seconds > TARGET_SECONDS
                        || cost.megabytes > TARGET_MEGABYTES);
      }
}

static void
run_inside (const Case *cases, guint n_cases, const char *const *commands, guint n_commands)
{
  for (const Case *self = cases; self < cases + n_cases; self++)
    if (strstr (self->name, filter) != NULL)
      {
        write_input (self);
        printf ("%s\n", self->name);
        for (guint i = 0; i < n_commands; i++)
          {
            Cost cost = measure (commands[i]);

            print_cost (commands[i], cost, cost.status < 0);
          }
      }
}

int
main (int argc, char **argv)
{
  lv_test_init (&argc, &argv);

  g_autofree char *folder = lv_test_make_folder ();

  input_path = g_build_filename (folder, "input", NULL);
  example_path = lv_test_source_path ("data/examples/russia-1000.livret");
  if (argc > 1)
    filter = argv[1];

  printf ("Past the limits. Target: refused (exit 2) within %.0f s and %.0f MB\n", TARGET_SECONDS,
          TARGET_MEGABYTES);
  run_hostile (past, G_N_ELEMENTS (past), 2);
  printf ("\nForged pages round an illegal list. Target: its verdict (exit 1) within the same\n");
  run_hostile (forged, G_N_ELEMENTS (forged), 1);
  printf ("\nInside the limits. A command is stopped after %d s of CPU\n", GIVE_UP_SECONDS);
  run_inside (lists_inside, G_N_ELEMENTS (lists_inside), list_commands,
              G_N_ELEMENTS (list_commands));
  run_inside (packs_inside, G_N_ELEMENTS (packs_inside), pack_commands,
              G_N_ELEMENTS (pack_commands));
  return 0;
}

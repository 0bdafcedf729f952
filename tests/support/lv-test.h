#pragma once

#include "core/engine/rules/lv-check.h"
#include "core/io/lv-json.h"
#include "core/packs/lv-pack-store.h"

G_BEGIN_DECLS

/* g_test_init(), in English, with a fresh home and data folder that go when the program ends. */
void lv_test_init (int *argc, char ***argv);

/* A new empty folder, which goes when the program ends. */
char *lv_test_make_folder (void);
void lv_test_remove_tree (const char *path);

/* Writes @text to @name inside @folder, and returns the path. */
char *lv_test_write (const char *folder, const char *name, const char *text);

/* A path inside the source tree, such as "tests/cases/line-recruits.livret". */
char *lv_test_source_path (const char *relative);

/* Each of these fails the test if it cannot give its result. */
char *lv_test_read (const char *path);
LvRoster *lv_test_roster (const char *xml);
LvRoster *lv_test_example (const char *name); /* "russia-1000" */
LvRoster *
lv_test_corps (void); /* corps.livret: 20 units and 903 points, whatever the examples become */
LvPack *lv_test_pack (const char *xml);
json_t *lv_test_json (const char *text);
const char *lv_test_json_text (const json_t *object, const char *key);
gint64 lv_test_json_int (const json_t *object, const char *key);
char *lv_test_pdf_text (const char *path); /* by pdftotext -layout */

/* Checks @roster by its game's shipped pack. */
LvReport *lv_test_check (const LvRoster *roster);

/* The tags of the findings of one severity, in order and joined by spaces. */
char *lv_test_tags (const LvReport *report, LvSeverity severity);

/* A list of up to @max_divisions Divisions for any of @pack's armies; often illegal. */
LvRoster *lv_test_random_roster (GRand *rand, const LvPack *pack, guint max_divisions);

typedef struct
{
  int status;
  char *out;
  char *err;
} LvTestRun;

/* Runs a program from the PATH, or livret-cli, with the arguments up to NULL. */
LvTestRun *lv_test_run (const char *program, ...) G_GNUC_NULL_TERMINATED;
#define lv_test_cli(...) lv_test_run (g_getenv ("LIVRET_CLI"), __VA_ARGS__, NULL)
void lv_test_run_free (LvTestRun *self);

/* @pack with the prices in a table's file. */
LvPack *lv_test_apply_prices (const LvPack *pack, GBytes *table, GError **error);

#define lv_assert_contains(text, part)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const char *lv_text_ = (text);                                                                 \
    const char *lv_part_ = (part);                                                                 \
    if (lv_text_ == NULL || strstr (lv_text_, lv_part_) == NULL)                                   \
      g_error ("%s: “%s” is not in “%s”", G_STRLOC, lv_part_, lv_text_ ? lv_text_ : "(null)");     \
  }                                                                                                \
  G_STMT_END

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LvTestRun, lv_test_run_free)

/* The names that tests/event/test-desk-window.c still uses. */
typedef json_t JsonNode, JsonObject, JsonArray;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (JsonNode, json_decref)
#define json_node_get_object(node) (node)
#define json_object_get_member json_object_get
#define json_object_get_array_member json_object_get
#define json_object_get_string_member lv_test_json_text
#define json_array_get_length json_array_size
#define json_array_get_object_element json_array_get
#define json_to_string(value, pretty) json_dumps (value, 0)

G_END_DECLS

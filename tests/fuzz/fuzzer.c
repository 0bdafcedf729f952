/* libFuzzer's way into the harnesses. LIVRET_FUZZ names one, whose seeds are written to the folder
 * LIVRET_FUZZ_SEEDS. Without LIVRET_FUZZ, it prints their names. */

#include "core/engine/base/lv-text.h"
#include "core/engine/xml/lv-xml.h"
#include "core/io/lv-file.h"
#include "tests/fuzz/lv-fuzz.h"
#include "tests/support/lv-test.h"

#include <signal.h>

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);
size_t LLVMFuzzerCustomMutator (guint8 *data, size_t size, size_t max_size, unsigned int seed);
size_t LLVMFuzzerMutate (guint8 *data, size_t size, size_t max_size);

#define MAX_VALUE_GROWTH 32

static const LvHarness *harness;
static GPtrArray *donors; /* every element of the seeds that are XML */

static const char *const awkward_values[] = {
  "",         " ",          "0",   "1",    "2",   "-1",  "64", "2000",     "10000",
  "1000000",  "2147483647", "0/1", "1/0",  "3/2", "yes", "no", "standard", "general",
  "!general", "a b",        "a_b", "%s%n", "\"",  "=1",  "\n", "\xc2\x85", "\xc2\xa0",
};

static void
collect_elements (xmlNode *node, GPtrArray *elements)
{
  g_ptr_array_add (elements, node);
  for (xmlNode *child = xmlFirstElementChild (node); child != NULL;
       child = xmlNextElementSibling (child))
    collect_elements (child, elements);
}

static gpointer
pick (GRand *rand, const GPtrArray *array)
{
  return array->pdata[g_rand_int_range (rand, 0, (int) array->len)];
}

static xmlAttr *
pick_attribute (GRand *rand, const xmlNode *element)
{
  xmlAttr *chosen = NULL;
  int n = 0;

  for (xmlAttr *attribute = element->properties; attribute != NULL; attribute = attribute->next)
    if (g_rand_int_range (rand, 0, ++n) == 0)
      chosen = attribute;
  return chosen;
}

/* One of the seeds' elements, by preference with the name of @like. */
static xmlNode *
pick_donor (GRand *rand, const xmlNode *like)
{
  xmlNode *donor = pick (rand, donors);

  for (guint i = 0; i < donors->len && !xmlStrEqual (donor->name, like->name); i++)
    donor = pick (rand, donors);
  return donor;
}

static const char *
get_value (const xmlAttr *attribute)
{
  return attribute != NULL && attribute->children != NULL
             ? (const char *) attribute->children->content
             : "";
}

static char *
dup_mutated (const char *value)
{
  gsize size = strlen (value);
  g_autofree char *text = g_strndup (value, size + MAX_VALUE_GROWTH);

  size = LLVMFuzzerMutate ((guint8 *) text, size, size + MAX_VALUE_GROWTH);
  text[size] = '\0';
  return lv_text_clean_paragraphs (text);
}

static char *
choose_value (GRand *rand, const xmlAttr *attribute, const GPtrArray *elements)
{
  switch (g_rand_int_range (rand, 0, 3))
    {
    case 0:
      return g_strdup (awkward_values[g_rand_int_range (rand, 0, G_N_ELEMENTS (awkward_values))]);
    case 1:
      return g_strdup (get_value (pick_attribute (rand, pick (rand, elements))));
    default:
      return dup_mutated (get_value (attribute));
    }
}

typedef enum
{
  EDIT_REMOVE,
  EDIT_REPEAT,
  EDIT_GRAFT,
  EDIT_DROP_ATTRIBUTE,
  EDIT_BORROW_ATTRIBUTE,
  EDIT_VALUE,
  N_EDITS = EDIT_VALUE + 3, /* most of the readers' logic is in values */
} Edit;

static void
edit_tree (GRand *rand, xmlDoc *doc)
{
  g_autoptr (GPtrArray) elements = g_ptr_array_new ();

  collect_elements (xmlDocGetRootElement (doc), elements);

  xmlNode *element = pick (rand, elements);
  xmlNode *donor = pick_donor (rand, element);
  Edit edit =
      g_rand_int_range (rand, element == elements->pdata[0] ? EDIT_DROP_ATTRIBUTE : 0, N_EDITS);
  xmlAttr *attribute = pick_attribute (rand, edit == EDIT_BORROW_ATTRIBUTE ? donor : element);

  if (edit == EDIT_REMOVE)
    {
      xmlUnlinkNode (element);
      xmlFreeNode (element);
    }
  else if (edit == EDIT_REPEAT || edit == EDIT_GRAFT)
    xmlAddNextSibling (element, xmlDocCopyNode (edit == EDIT_GRAFT ? donor : element, doc, 1));
  else if (attribute != NULL && edit == EDIT_DROP_ATTRIBUTE)
    xmlRemoveProp (attribute);
  else if (attribute != NULL)
    {
      g_autofree char *value = edit == EDIT_BORROW_ATTRIBUTE
                                   ? g_strdup (get_value (attribute))
                                   : choose_value (rand, attribute, elements);

      lv_xml_set (element, (const char *) attribute->name, value);
    }
}

/* Nearly every change of bytes spoils XML, which tries libxml2 and not our readers. So XML is
 * mostly changed as a tree. */
size_t
LLVMFuzzerCustomMutator (guint8 *data, size_t size, size_t max_size, unsigned int seed)
{
  g_autoptr (GBytes) input = g_bytes_new_static (data, size);
  g_autoptr (xmlDoc) doc = donors->len > 0 && seed % 4 != 0 ? lv_xml_parse (input, NULL) : NULL;

  if (doc == NULL)
    return LLVMFuzzerMutate (data, size, max_size);

  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  edit_tree (rand, doc);

  g_autoptr (GBytes) output = lv_xml_write (doc);

  size = MIN (g_bytes_get_size (output), max_size);
  memcpy (data, g_bytes_get_data (output, NULL), size);
  return size;
}

static void
plant_seeds (const char *folder)
{
  g_autoptr (GPtrArray) seeds = lv_harness_dup_seeds (harness);

  donors = g_ptr_array_new ();
  for (guint i = 0; i < seeds->len; i++)
    {
      g_autofree char *path = folder != NULL ? g_strdup_printf ("%s/seed-%u", folder, i) : NULL;
      xmlDoc *doc = lv_xml_parse (seeds->pdata[i], NULL);

      if (path != NULL)
        g_assert_true (lv_file_write (path, seeds->pdata[i], NULL));
      if (doc != NULL)
        collect_elements (xmlDocGetRootElement (doc), donors);
    }
}

/* GLib ends with a trap, after which libFuzzer would not save the input. */
static void
on_trap (int number)
{
  abort ();
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  static char *own_arguments[2];
  const char *name = g_getenv ("LIVRET_FUZZ");

  for (guint i = 0; lv_harnesses[i] != NULL; i++)
    if (name == NULL)
      g_print ("%s\n", lv_harnesses[i]->name);
    else if (g_str_equal (name, lv_harnesses[i]->name))
      harness = lv_harnesses[i];
  if (name == NULL)
    exit (EXIT_SUCCESS);
  if (harness == NULL)
    {
      g_printerr ("There is no harness named %s.\n", name);
      exit (EXIT_FAILURE);
    }

  /* The arguments are libFuzzer's. */
  own_arguments[0] = **argv;
  lv_test_init (&(int){ 1 }, &(char **){ own_arguments });
  signal (SIGTRAP, on_trap);
  plant_seeds (g_getenv ("LIVRET_FUZZ_SEEDS"));
  return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new_static (data, size);

  harness->run (input, g_bytes_hash (input));
  return 0;
}

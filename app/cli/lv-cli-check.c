#include "app/cli/lv-cli-judge.h"
#include "core/engine/base/lv-error.h"
#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-labels.h"
#include "core/event/lv-event-labels.h"
#include "core/event/lv-event-xml.h"
#include "core/formats/lv-checked-file.h"
#include "core/formats/lv-sources.h"
#include "core/io/lv-parallel.h"

typedef enum
{
  FORMAT_TEXT,
  FORMAT_JSON,
  FORMAT_CSV,
} Format;

typedef struct
{
  LvSource *source; /* NULL stands for all that an empty folder holds */
  const char *operand;
  gboolean ends_operand;
} Item;

/* A file as it will be printed. Workers put it into words, so that printing in turn is quick. */
typedef struct
{
  const Item *item;
  GString *text; /* NULL for a file that is passed over */
  LvVerdict verdict;
  const char *notice;
  LvPack *pack;
} Entry;

typedef struct
{
  Format format;
  LvJudge judge;
  GArray *items;

  LvTally tally;
  gboolean operand_has_entry;
  const char *notice;
  GPtrArray *packs; /* LvPack: those that judged a list */
} Check;

static void
item_clear (gpointer data)
{
  g_clear_pointer (&((Item *) data)->source, lv_source_unref);
}

static GArray *
list_items (GStrv operands)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (Item));

  g_array_set_clear_func (items, item_clear);
  for (guint i = 0; operands[i] != NULL; i++)
    {
      g_autoptr (GPtrArray) sources = lv_sources_expand (operands[i]);

      for (guint s = 0; s < MAX (sources->len, 1); s++)
        {
          Item item = { s < sources->len ? lv_source_ref (sources->pdata[s]) : NULL, operands[i],
                        s + 1 >= sources->len };

          g_array_append_val (items, item);
        }
    }
  return items;
}

/* Organisers keep an event's file, and clubs their pack, in the folder with the lists. */
static gboolean
is_passed_over (const Check *self, const Item *item, GBytes *bytes)
{
  LvFileKind kind = lv_import_sniff (bytes);

  if (self->judge.event != NULL)
    return lv_event_xml_holds (bytes, self->judge.event);
  return (kind == LV_FILE_EVENT || kind == LV_FILE_PACK)
         && !g_str_equal (lv_source_get_name (item->source), item->operand);
}

static void
fill_entry (const Check *self, Entry *entry, const LvCheckedFile *checked)
{
  entry->text = g_string_sized_new (256);
  entry->verdict = lv_checked_file_get_verdict (checked);
  if (self->format == FORMAT_JSON)
    lv_checked_file_append_json (checked, entry->text);
  else if (self->format == FORMAT_CSV)
    lv_checked_file_append_csv (checked, NULL, entry->text);
  else
    lv_checked_file_append_text (checked, entry->text);

  if (checked->report != NULL)
    {
      entry->notice = lv_label_get_provisional_notice (checked->report);
      entry->pack = lv_pack_ref (checked->report->pack);
    }
}

static gpointer
check_item (guint index, gpointer data)
{
  const Check *self = data;
  const Item *item = &g_array_index (self->items, Item, index);
  Entry *entry = g_new0 (Entry, 1);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (LvCheckedFile) checked = NULL;

  entry->item = item;
  if (item->source == NULL)
    return entry;

  checked = lv_source_check (item->source, &self->judge.context, &bytes);
  if (checked->error == NULL || bytes == NULL || !is_passed_over (self, item, bytes))
    fill_entry (self, entry, checked);
  return entry;
}

static void
print_entry (gpointer product, gpointer data)
{
  Check *self = data;
  g_autofree Entry *entry = product;

  /* To find nothing to check must not look like finding every list legal. */
  if (entry->text == NULL && entry->item->ends_operand && !self->operand_has_entry
      && (entry->item->source == NULL || self->items->len == 1
          || !g_str_equal (lv_source_get_name (entry->item->source), entry->item->operand)))
    {
      g_autoptr (LvCheckedFile) checked = lv_checked_file_new (
          entry->item->operand, NULL,
          g_error_new_literal (LV_ERROR, LV_ERROR_EMPTY, _ ("There are no lists here.")));

      fill_entry (self, entry, checked);
    }
  self->operand_has_entry =
      !entry->item->ends_operand && (self->operand_has_entry || entry->text != NULL);
  if (entry->text == NULL)
    return;

  if (self->format == FORMAT_JSON)
    lv_cli_print ("%s\n", lv_tally_get_total (&self->tally) > 0 ? "," : "");
  lv_cli_print ("%s", entry->text->str);
  g_string_free (entry->text, TRUE);

  self->tally.of[entry->verdict]++;
  if (entry->notice != NULL)
    self->notice = entry->notice;
  if (entry->pack != NULL && !g_ptr_array_find (self->packs, entry->pack, NULL))
    g_ptr_array_add (self->packs, g_steal_pointer (&entry->pack));
  g_clear_pointer (&entry->pack, lv_pack_unref);
}

static void
print_head (const Check *self)
{
  if (self->format == FORMAT_JSON)
    {
      lv_cli_print ("{\"lists\":[");
    }
  else if (self->format == FORMAT_CSV)
    {
      g_autoptr (GString) header = g_string_new (NULL);

      lv_checked_file_append_csv_header (NULL, header);
      lv_cli_print ("%s", header->str);
    }
  else if (self->judge.event != NULL)
    {
      lv_cli_print ("%s\n\n", self->judge.event->terms->event_name);
    }
}

static void
print_text_foot (const Check *self)
{
  g_autofree char *warning =
      self->judge.event != NULL ? lv_event_label_dup_provisional (self->judge.event->pack) : NULL;

  if (self->packs->len > 0 || lv_tally_get_total (&self->tally) > 1)
    lv_cli_print ("\n");
  for (guint i = 0; i < self->packs->len; i++)
    {
      g_autofree char *rules = lv_event_label_dup_pack (self->packs->pdata[i]);

      lv_cli_print ("%s\n", rules);
    }
  if (warning != NULL || self->notice != NULL)
    lv_cli_print ("%s\n", warning != NULL ? warning : self->notice);
  if (lv_tally_get_total (&self->tally) > 1)
    {
      g_autofree char *summary = lv_tally_dup_text (&self->tally);

      lv_cli_print ("%s\n", summary);
    }
}

LvExit
lv_cli_check (GStrv args)
{
  static const char *const formats[] = { "text", "json", "csv", NULL };
  g_auto (LvJudgeOptions) options = { 0 };
  g_autofree char *format = NULL;
  const GOptionEntry entries[] = {
    LV_JUDGE_OPTION_ENTRIES (options),
    { "format", 0, 0, G_OPTION_ARG_FILENAME, &format,
      N_ ("Print the verdicts as text, JSON or CSV"), "text|json|csv" },
    G_OPTION_ENTRY_NULL,
  };
  const LvUsage usage = {
    "check",
    _ ("PATH…"),
    _ ("Checks lists. A PATH is a list in any form, or a folder or zip of them."),
    entries,
    1,
    G_MAXUINT,
  };
  g_auto (GStrv) operands = lv_cli_parse (&usage, args);
  int choice = operands != NULL ? lv_cli_choose ("--format", format, formats) : -1;
  g_auto (LvJudge) judge = { 0 };
  g_autoptr (GArray) items = NULL;
  g_autoptr (GPtrArray) packs = NULL;
  Check self;

  if (choice < 0 || !lv_judge_init (&judge, &options))
    return LV_EXIT_TROUBLE;

  items = list_items (operands);
  packs = g_ptr_array_new_with_free_func ((GDestroyNotify) lv_pack_unref);
  self = (Check){ .format = choice, .judge = judge, .items = items, .packs = packs };

  print_head (&self);
  lv_parallel_run (items->len, check_item, print_entry, &self, NULL);
  if (self.format == FORMAT_JSON)
    lv_cli_print ("\n]}\n");
  else if (self.format == FORMAT_TEXT)
    print_text_foot (&self);

  if (self.tally.of[LV_VERDICT_UNREADABLE] > 0 || lv_tally_get_total (&self.tally) == 0)
    return LV_EXIT_TROUBLE;
  return self.tally.of[LV_VERDICT_ILLEGAL] > 0 ? LV_EXIT_ILLEGAL : LV_EXIT_OK;
}

#include "ui/sheet/lv-sheet-choices.h"

#define KEY "lv-sheet-choices"

typedef struct
{
  char *battle;
  LvPaper paper;
  gboolean for_opponent;
} Choices;

static void
choices_free (gpointer data)
{
  Choices *choices = data;

  g_free (choices->battle);
  g_free (choices);
}

LvSheetOptions
lv_sheet_choices_get (LvDocument *document)
{
  const Choices *choices = g_object_get_data (G_OBJECT (document), KEY);
  const LvReport *report = lv_document_get_report (document);
  const LvBattleReport *battle = NULL;

  if (choices == NULL)
    return (LvSheetOptions){ .paper = lv_paper_resolve (LV_PAPER_DEFAULT) };

  if (report != NULL && choices->battle != NULL)
    battle = lv_report_get_battle (report, choices->battle);
  return (LvSheetOptions){ battle != NULL ? battle->rule->entry.id : NULL, choices->paper,
                           choices->for_opponent };
}

void
lv_sheet_choices_set (LvDocument *document, const LvSheetOptions *options)
{
  Choices *choices = g_new (Choices, 1);

  *choices = (Choices){ g_strdup (options->battle), lv_paper_resolve (options->paper),
                        options->for_opponent };
  g_object_set_data_full (G_OBJECT (document), KEY, choices, choices_free);
}

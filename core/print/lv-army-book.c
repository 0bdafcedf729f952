#include "core/print/lv-army-book.h"

#include "core/engine/base/lv-i18n.h"
#include "core/engine/rules/lv-prices.h"
#include "core/engine/rules/lv-slots.h"
#include "core/packs/lv-division-types.h"
#include "core/packs/lv-pack-describe.h"
#include "core/packs/lv-price-grid.h"
#include "core/packs/lv-rule-sentences.h"
#include "core/print/lv-galley.h"
#include "core/print/lv-pdf-write.h"

#define INDENT 12.0
#define NAME_SHARE 0.3 /* of the width of the table of prices */

typedef struct
{
  const LvPack *pack;
  LvGalley *galley;
  guint marked; /* a bit for each standing that has been */
} Book;

static const char *const marks[LV_STANDING_PUBLISHED + 1] = {
  [LV_STANDING_PROVISIONAL] = "*",
  [LV_STANDING_RULING] = "†",
  [LV_STANDING_HOUSE] = "‡",
};

/* Takes @text. */
static char *
mark (Book *self, char *text, LvStanding standing)
{
  g_autofree char *bare = text;

  self->marked |= 1U << standing;
  return g_strconcat (bare, marks[standing], NULL);
}

static void
add_text (Book *self, LvStyle style, double x, double space_above, const char *text)
{
  LvGalley *galley = self->galley;

  galley->y = lv_galley_put_text (galley, style, LV_ALIGN_START, x, galley->y + space_above,
                                  galley->width - x, text);
}

/* Takes @text. */
static void
add_line (Book *self, double x, char *text, LvStanding standing)
{
  g_autofree char *marked = mark (self, text, standing);

  lv_galley_allow_break (self->galley, LV_BREAK_POOR, NULL);
  add_text (self, LV_STYLE_BODY, x, 1.5, marked);
}

static void
add_heading (Book *self, const char *text)
{
  self->galley->y += 14;
  lv_galley_allow_break (self->galley, LV_BREAK_GOOD, NULL);
  add_text (self, LV_STYLE_HEADING, 0, 0, text);
  self->galley->y += 2;
  lv_galley_add_rule (self->galley, LV_RULE, 0);
}

/* A row of the table of prices; with no @type, its headings. */
static void
add_price_row (Book *self, const LvUnitType *type)
{
  const GPtrArray *grades = self->pack->grades;
  LvGalley *galley = self->galley;
  double left = NAME_SHARE * galley->width, width = (galley->width - left) / grades->len;
  double top = galley->y + 2;

  galley->y = lv_galley_put_text (galley, LV_STYLE_STRONG, LV_ALIGN_START, 0, top, left,
                                  type != NULL ? lv_pack_name (self->pack, type) : NULL);
  for (guint i = 0; i < grades->len; i++)
    {
      g_autofree char *text = NULL;
      LvFigure price;

      if (type == NULL)
        text = g_strdup (lv_pack_name (self->pack, grades->pdata[i]));
      else if (lv_price_unit (self->pack, NULL, type, grades->pdata[i],
                              lv_pack_get_default_size (self->pack), &price))
        text = mark (self, g_strdup_printf ("%d", price.value), price.standing);

      double bottom = lv_galley_put_text (galley, type != NULL ? LV_STYLE_BODY : LV_STYLE_STRONG,
                                          LV_ALIGN_CENTRE, left + i * width, top, width,
                                          text != NULL ? text : "–");

      galley->y = MAX (galley->y, bottom);
    }

  galley->y += 2;
  lv_galley_add_rule (galley, LV_HAIRLINE, LV_GREY_LINE);
  lv_galley_allow_break (galley, LV_BREAK_POOR, NULL);
}

typedef struct
{
  Book *book;
  const char *army;
} PriceWalk;

/* The prices of one army, or of none, that the table has no place for. */
static void
add_other_price (LvPackPath path, gpointer item, gpointer data)
{
  const PriceWalk *walk = data;
  const LvPack *pack = walk->book->pack;
  const LvPrice *price = lv_pack_path_get_price (path, pack);

  if (price == NULL || g_strcmp0 (price->army, walk->army) != 0
      || (price->army == NULL && price->grade != NULL && price->size == NULL))
    return;

  g_autofree char *name = lv_price_cell_describe (
      pack, &(LvPriceCell){ lv_pack_path_parent (path), NULL, price->grade, price->size });
  g_autofree char *points =
      g_strdup_printf (LV_N ("%d point", "%d points", price->points), price->points);

  add_line (walk->book, 0, g_strdup_printf (C_ ("rule and value", "%s: %s"), name, points),
            price->standing);
}

static void
add_prices (Book *self)
{
  const LvPack *pack = self->pack;

  add_heading (self, _ ("Prices"));
  add_price_row (self, NULL);
  for (guint i = 0; i < pack->types->len; i++)
    add_price_row (self, pack->types->pdata[i]);

  self->galley->y += 4;
  for (guint i = 0; i < pack->sizes->len; i++)
    {
      const LvSize *size = pack->sizes->pdata[i];
      g_autofree char *amount =
          g_strdup_printf (size->pricing == LV_PRICING_PERCENT ? "%d%%" : "%+d", size->amount);

      if (size != lv_pack_get_default_size (pack) && size->pricing != LV_PRICING_CELLS)
        add_line (
            self, 0,
            g_strdup_printf (C_ ("rule and value", "%s: %s"), lv_pack_name (pack, size), amount),
            size->price_standing);
    }
  lv_pack_walk (pack, LV_PACK_ROOT, add_other_price, &(PriceWalk){ self });
}

static void
add_limits (Book *self)
{
  for (guint i = 0; i < self->pack->allowances->len; i++)
    {
      const LvAllowance *allowance = self->pack->allowances->pdata[i];
      g_autofree char *sentences = lv_allowance_dup_sentences (allowance, self->pack);

      if (i == 0)
        add_heading (self, _ ("Limits"));
      add_line (self, 0,
                g_strdup_printf (C_ ("rule and value", "%s: %s"),
                                 lv_pack_name (self->pack, allowance), sentences),
                allowance->entry.standing);
    }
}

static LvStanding
get_slot_standing (const LvSlot *slot, const LvPack *pack)
{
  LvStanding rulings =
      lv_standing_weakest (lv_pack_get_condition_standing (pack, slot->optional_if),
                           lv_pack_get_condition_standing (pack, slot->extra_if));

  return lv_standing_weakest (lv_standing_weakest (slot->standing, slot->grades_standing), rulings);
}

static void
add_division (Book *self, const LvDivisionType *type, const GPtrArray *kinds)
{
  const char *name = lv_pack_name (self->pack, type);
  /* Translators: a Division type, and the most of it that one army may have. */
  g_autofree char *title =
      mark (self,
            type->max != LV_UNLIMITED ? g_strdup_printf (_ ("%s (max %d)"), name, type->max)
                                      : g_strdup (name),
            type->entry.standing);

  add_text (self, LV_STYLE_STRONG, 0, 6, title);
  for (guint i = 0; i < kinds->len; i++)
    if (lv_division_type_counts_as (type, kinds->pdata[i])
        && !g_str_equal (type->entry.id, ((const LvEntry *) kinds->pdata[i])->id))
      add_line (self, INDENT,
                g_strdup_printf (_ ("Counts as %s"), lv_pack_name (self->pack, kinds->pdata[i])),
                type->entry.standing);
  for (guint i = 0; i < type->slots->len; i++)
    add_line (self, INDENT, lv_slot_dup_sentence (type->slots->pdata[i], self->pack),
              get_slot_standing (type->slots->pdata[i], self->pack));
}

static void
add_army (Book *self, const LvArmy *army)
{
  g_autoptr (GPtrArray) kinds = lv_pack_list_division_kinds (self->pack);

  add_heading (self, lv_pack_name (self->pack, army));
  if (self->pack->has_points)
    lv_pack_walk (self->pack, LV_PACK_ROOT, add_other_price, &(PriceWalk){ self, army->entry.id });

  for (guint i = 0; i < army->allies->len; i++)
    {
      const LvAlly *ally = army->allies->pdata[i];
      g_autofree char *name = lv_ally_record.dup_name (self->pack, ally, i);

      add_line (self, 0,
                ally->max != LV_UNLIMITED ? g_strdup_printf (_ ("%s (max %d)"), name, ally->max)
                                          : g_strdup (name),
                ally->standing);
    }

  for (guint i = 0; i < army->divisions->len; i++)
    {
      if (i > 0)
        lv_galley_allow_break (self->galley, LV_BREAK_GOOD, NULL);
      add_division (self, army->divisions->pdata[i], kinds);
    }
}

static char *
dup_foot (const Book *self, guint page, guint n_pages)
{
  GString *text = g_string_new (NULL);

  for (LvStanding standing = 0; standing <= LV_STANDING_HOUSE; standing++)
    if (self->marked & 1U << standing)
      g_string_append_printf (text, "%s %s · ", marks[standing], lv_standing_get_label (standing));
  g_string_append_printf (text, "%s · %u/%u", self->pack->fingerprint, page, n_pages);
  return g_string_free (text, FALSE);
}

static void
add_title (Book *self, const char *title)
{
  g_autofree char *description = lv_pack_describe (self->pack);
  g_autofree char *credit =
      self->pack->author != NULL
          ? g_strdup_printf (_ ("Unofficial. The rules are by %s."), self->pack->author)
          : NULL;

  add_text (self, LV_STYLE_TITLE, 0, 0, title);
  add_text (self, LV_STYLE_BYLINE, 0, 2, description);
  add_text (self, LV_STYLE_SMALL, 0, 2, credit);
  add_text (self, LV_STYLE_SMALL, 0, 0, self->pack->url);
}

GBytes *
lv_army_book_write (const LvPack *pack, LvPaper paper, GError **error)
{
  g_autoptr (LvTypesetter) typesetter = lv_typesetter_new ();
  g_autoptr (LvGalley) galley = lv_galley_new (typesetter, paper, 1);
  g_autoptr (LvPdfWriter) writer = lv_pdf_writer_new (_ ("Army Book"), NULL, NULL);
  g_autoptr (GPtrArray) pages = NULL;
  Book self = { pack, galley };

  add_title (&self, _ ("Army Book"));
  if (pack->has_points && pack->grades->len > 0)
    add_prices (&self);
  add_limits (&self);
  for (guint i = 0; i < pack->armies->len; i++)
    add_army (&self, pack->armies->pdata[i]);

  pages = lv_galley_paginate (galley);
  for (guint i = 0; i < pages->len; i++)
    {
      g_autoptr (LvGalley) foot = lv_galley_new (typesetter, paper, 1);
      g_autofree char *text = dup_foot (&self, i + 1, pages->len);

      lv_galley_put_text (foot, LV_STYLE_FINE, LV_ALIGN_CENTRE, 0, 0, foot->width, text);
      lv_galley_print_foot (foot, pages->pdata[i]);
      lv_pdf_writer_add_page (writer, pages->pdata[i]);
    }

  return lv_pdf_writer_finish (writer, error);
}

// The printed sheet. It says what Livret's own sheet says, and the browser lays it out.

/** @import { Note, Sheet, SheetDivision } from "./engine-types.js" */

import { h } from "./dom.js";
import { _ } from "./i18n.js";
import { join } from "./widgets.js";

/** @param {Note[]} all */
export const notes = (all) =>
  all.map(({ title, text }) => h("p", {}, title && h("strong", {}, `${title} `), text));

/**
 * @param {Sheet["columns"]} columns
 * @param {SheetDivision} division
 */
function divisionRows(columns, { title, details, numbers, points, rows }) {
  const head = [h("span.points", {}, points), title, " ", h("small", {}, join(details, numbers))];
  const cells = (/** @type {SheetDivision["rows"][0]} */ row) =>
    row.map(({ text, boxes }, c) =>
      h(
        "td",
        { class: columns[c].points && "figure" },
        Array.from({ length: boxes }, () => h("i.box")),
        boxes > 0 ? text && h("span.outcome", {}, text) : text,
      ),
    );

  return h(
    "tbody",
    {},
    h("tr", {}, h("th", { colspan: columns.length, scope: "rowgroup" }, head)),
    rows.map((row) => h("tr", {}, cells(row))),
  );
}

/** @param {Sheet} sheet */
export function printedSheet(sheet) {
  const titles = sheet.columns.map(({ title, points }) =>
    h("th", { class: points && "figure" }, title),
  );

  return [
    h(
      "header",
      {},
      h(
        "div",
        {},
        h("h1", {}, sheet.title),
        h("p", {}, join(sheet.byline, sheet.event)),
        h("p", {}, sheet.rules),
      ),
      h(
        "div.figure",
        {},
        h("h2", {}, join(sheet.verdict, sheet.points)),
        h("p", {}, _("Check code %s", sheet.checkCode)),
      ),
    ),
    h(
      "div.figures",
      {},
      sheet.figures.map(({ title, text }) => h("p", {}, h("strong", {}, text), title)),
    ),
    h("div", {}, notes(sheet.findings)),
    h("p", {}, h("span.points", {}, sheet.commanderPoints), sheet.commander),
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, titles)),
      sheet.divisions.map((division) => divisionRows(sheet.columns, division)),
    ),
    h(
      "div.setups",
      {},
      sheet.setups.map((setup) => h("div", {}, h("h2", {}, setup.title), notes(setup.notes))),
    ),
    sheet.notes && h("div", {}, h("h2", {}, _("Notes")), h("p.notes", {}, sheet.notes)),
    h("div.reminders", {}, notes(sheet.key)),
    h("footer", {}, h("p", {}, sheet.notice), notes(sheet.smallPrint)),
    sheet.reminders.length > 0 &&
      h("section", {}, h("h2", {}, _("Reminders")), h("div.reminders", {}, notes(sheet.reminders))),
  ];
}

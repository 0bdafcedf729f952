// The verdict, the findings and the army's numbers.

/** @import { Counter, Finding, List, Summary } from "./engine-types.js" */
/** @import { OpenList } from "./lists.js" */

import { h } from "./dom.js";
import { _ } from "./i18n.js";
import { icon } from "./icons.js";
import { openDialog } from "./screen.js";
import { button, rulingNote } from "./widgets.js";

/** @param {Summary} list */
export const verdict = (list) =>
  h(
    "strong.verdict",
    { class: list.legal ? "good" : "bad" },
    icon(list.legal ? "legal" : "error"),
    list.verdict,
  );

/** @param {Finding[]} found */
export const findings = (found) =>
  found.length > 0 &&
  h(
    "ul.findings",
    {},
    found.map(({ severity, label, text }) =>
      h(
        "li",
        { class: severity },
        icon(severity),
        h("span", {}, h("span.spoken", {}, `${label} `), text),
      ),
    ),
  );

/** @param {Counter} counter */
export const counterRow = ({ name, standing, value, note }) =>
  h(
    "li.row",
    {},
    h(
      "span.lines",
      {},
      h("span", {}, name, " ", standing && h("small", {}, `(${standing})`)),
      " ",
      h("small", {}, note),
    ),
    h("strong.points", {}, value),
  );

/** @param {List} list */
export const report = (list) => [
  list.findings.length > 0 && h("div.card", {}, findings(list.findings)),
  h("ul.card.rows", {}, list.counters.map(counterRow)),
  rulingNote(list.counters.some(({ ruled }) => ruled)),
  list.notice && h("p.notice", {}, list.notice),
  h("p.note", {}, _("Check code %s", list.checkCode)),
];

/** Always in sight, and read out when it changes. @param {OpenList} open */
export function statusBar(open) {
  const { list } = open;
  const show = () => openDialog(() => ({ title: open.list.verdict, content: report(open.list) }));

  return h(
    "div",
    { role: "status" },
    button(
      [
        verdict(list),
        " ",
        h("span.balance", {}, h("span", {}, list.points), " ", h("small", {}, list.balance)),
        icon("info"),
      ],
      show,
      { class: "status", "aria-haspopup": "dialog" },
    ),
    list.limit > 0 &&
      h("progress", {
        class: list.spent > list.limit && "bad",
        max: list.limit,
        value: list.spent,
        "aria-hidden": "true",
      }),
  );
}

// The Reserves tab: a plan for each type of battle.

/** @import { Battle, Edit, List } from "./engine-types.js" */
/** @import { OpenList } from "./lists.js" */

import { h } from "./dom.js";
import { _ } from "./i18n.js";
import { button, toggle, twoLines } from "./widgets.js";

/**
 * @param {List} list
 * @param {Battle} battle
 * @param {(edit: Edit) => void} edit
 */
export function planCard(list, { id: battle, title, bounds, state, legal, posts }, edit) {
  const rows = list.divisions.map(({ title, strength, flank }, division) => {
    // In the order of LvPost.
    const names = [_("On Table"), _("In Reserve"), ...(flank ? [`${_("Flank")} ${flank}`] : [])];
    const toggles = names.map((name, post) =>
      toggle(name, posts[division] === post, () => edit({ do: "post", battle, division, post })),
    );
    return h(
      "li.row.post",
      {},
      twoLines(title, strength),
      h("div.choices", { role: "group", "aria-label": title }, toggles),
    );
  });

  return h(
    "section.card",
    {},
    h(
      "div.head",
      {},
      h(
        "div.lines",
        {},
        h("h2", {}, title),
        h("small", {}, bounds),
        h(
          "strong",
          { role: "status", class: state && (legal ? "good" : "bad") },
          state ?? _("No plan for this battle yet"),
        ),
      ),
    ),
    h("ul.rows", {}, rows),
    h(
      "div.buttons.padded",
      {},
      button(_("Suggest a Plan"), () => edit({ do: "suggest-plan", battle })),
      button(_("Clear Plan"), state !== null && (() => edit({ do: "clear-plan", battle }))),
    ),
  );
}

export const needsDivision = () => [h("p.empty", {}, _("Add a Division to the army first."))];

/** @param {OpenList} open */
export function reservesTab(open) {
  const { list } = open;
  if (list.divisions.length === 0) return needsDivision();
  return list.battles.map((battle) => planCard(list, battle, (edit) => open.edit(edit)));
}

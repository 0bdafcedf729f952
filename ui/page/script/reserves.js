// The Reserves tab: a plan for each type of battle.

/** @import { Child } from "./dom.js" */
/** @import { Battle, Edit, List } from "./engine-types.js" */
/** @import { OpenList } from "./lists.js" */

import { h } from "./dom.js";
import { _ } from "./i18n.js";
import { button, rulingNote, toggle, twoLines } from "./widgets.js";

/**
 * @param {List} list
 * @param {Battle} battle
 * @param {(edit: Edit) => void} edit
 */
function planRows(list, { id: battle, planned, posts }, edit) {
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

  return [
    h("ul.rows", {}, rows),
    h(
      "div.buttons.padded",
      {},
      button(_("Suggest a Plan"), () => edit({ do: "suggest-plan", battle })),
      button(_("Clear Plan"), planned && (() => edit({ do: "clear-plan", battle }))),
    ),
  ];
}

/** @param {Battle} battle */
export const planState = ({ state, warns }) =>
  h("strong", { role: "status", class: warns ? "bad" : "good" }, state);

/**
 * @param {List} list
 * @param {Battle} battle
 * @param {(edit: Edit) => void} edit
 * @param {Child} state
 */
export const planCard = (list, battle, edit, state) =>
  h(
    "section.card",
    { class: Boolean(state) && "pinned" },
    h("div.head", {}, h("div.lines", {}, h("h2", {}, battle.title), state)),
    h("p.note.bounds", {}, battle.bounds),
    planRows(list, battle, edit),
  );

export const needsDivision = () => [h("p.empty", {}, _("Add a Division to the army first."))];

/** @param {OpenList} open */
export function reservesTab(open) {
  const { list } = open;
  if (list.divisions.length === 0) return needsDivision();

  const unplanned = h("strong", { role: "status" }, _("No plan for this battle yet"));
  return [
    ...list.battles.map((battle) =>
      planCard(
        list,
        battle,
        (edit) => open.edit(edit),
        battle.planned ? planState(battle) : unplanned,
      ),
    ),
    rulingNote(list.battles.some(({ ruled }) => ruled)),
  ];
}

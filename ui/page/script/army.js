// The Army tab: the list's details, its Divisions and their units.

/** @import { Division, Slot, Unit } from "./engine-types.js" */
/** @import { OpenList } from "./lists.js" */

import { chooseDivision, chooseUnit, editDivision, editUnit } from "./army-dialogs.js";
import { getField, h } from "./dom.js";
import { ask, page } from "./engine.js";
import { _ } from "./i18n.js";
import { icon, symbol } from "./icons.js";
import { act } from "./screen.js";
import { findings } from "./verdict.js";
import { button, iconButton, join, limitField, points, textField, twoLines } from "./widgets.js";

/** @param {OpenList} open */
function details(open) {
  const { list } = open;
  const setLimit = act((event) => {
    const field = getField(event);
    if (field.reportValidity()) open.edit({ do: "set-list", limit: field.valueAsNumber });
  });

  return h(
    "div.fields",
    {},
    textField(_("List name"), list.name, (name) => open.edit({ do: "set-list", name })),
    textField(_("Player"), list.player, (player) => open.edit({ do: "set-list", player })),
    textField(page.commander, list.commander, (commander) =>
      open.edit({ do: "set-list", commander }),
    ),
    list.limit > 0 && limitField({ value: list.limit, onchange: setLimit }),
  );
}

/**
 * @param {OpenList} open
 * @param {Unit} unit
 */
const unitRow = (open, unit) =>
  h(
    "li",
    {},
    button(
      [
        symbol(unit.symbol),
        twoLines(unit.name ?? unit.kind, join(unit.name !== null && unit.kind, unit.brigade)),
        unit.faulty &&
          h("span.bad", {}, icon("error"), h("span.spoken", {}, _("This unit breaks a rule"))),
        points(unit.points),
      ],
      () => editUnit(open, unit.id),
      { class: "row unit", "aria-haspopup": "dialog" },
    ),
  );

/**
 * @param {OpenList} open
 * @param {{ division: number, slot: number }} place
 * @param {Slot} slot
 */
function slotButton(open, place, { name, count, state }) {
  const add = (/** @type {Event} */ event) => {
    const offers = ask("offers", { xml: open.xml, ...place });
    if (offers.length !== 1) return chooseUnit(open, place, name, offers);

    // After the redraw, the button is put back under the thumb, for the next tap.
    const pressed = getField(event);
    const top = pressed.getBoundingClientRect().top;
    open.edit({ do: "add-unit", ...place, type: offers[0].type });
    queueMicrotask(() => scrollBy(0, pressed.getBoundingClientRect().top - top));
  };
  const verb = h("span.spoken", {}, `${_("Add")} `);
  return button([icon(state === "faulty" ? "error" : "add"), verb, twoLines(name, count)], add, {
    class: state,
  });
}

/**
 * @param {OpenList} open
 * @param {Division} division
 * @param {number} index
 */
function divisionCard(open, division, index) {
  const numbers = division.counters.map(({ name, value }) =>
    `${name} ${value}`.replaceAll(" ", "\u00a0"),
  );

  return h(
    "section.card.division",
    {},
    h(
      "div.head",
      {},
      h(
        "div.lines",
        {},
        h("h2", {}, division.title),
        h("small", {}, join(division.name !== null && division.type, division.general, ...numbers)),
      ),
      points(division.points),
      iconButton("more", _("Actions for %s", division.title), () =>
        editDivision(open, division.id),
      ),
    ),
    h(
      "ul.rows",
      {},
      division.units.map((unit) => unitRow(open, unit)),
    ),
    h(
      "div.slots",
      {},
      division.slots.map((slot, s) => slotButton(open, { division: index, slot: s }, slot)),
    ),
    findings(open.list.findings.filter((finding) => finding.division === index)),
  );
}

/** @param {OpenList} open */
export function armyTab(open) {
  const { list } = open;
  const general = list.findings.filter((finding) => finding.division < 0);

  return [
    details(open),
    h(
      "div.stack",
      {},
      list.divisions.map((division, index) => divisionCard(open, division, index)),
    ),
    button([icon("add"), _("Add Division")], () => chooseDivision(open), {
      class: list.divisions.length === 0 && "main",
    }),
    general.length > 0 && h("div.card.narrow", {}, findings(general)),
    textField(_("Notes"), list.notes, (notes) => open.edit({ do: "set-list", notes }), { rows: 3 }),
    list.notice && h("p.notice.narrow", {}, list.notice),
  ];
}

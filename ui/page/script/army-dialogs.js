// The Army tab's dialogs. They find their unit or Division by its id at every redraw, since another
// tab may have moved it.

/** @import { Choices, Edit, Offer, Place } from "./engine-types.js" */
/** @import { OpenList } from "./lists.js" */

import { getField, h } from "./dom.js";
import { ask, page } from "./engine.js";
import { _ } from "./i18n.js";
import { act, closeDialog, openDialog } from "./screen.js";
import { button, closing, join, labelled, points, textField, toggle, twoLines } from "./widgets.js";

/**
 * What an event bans is still offered, since its organiser may make an exception.
 * @param {string | null} details
 * @param {boolean} [banned]
 */
const withBan = (details, banned = false) => join(details, banned && _("Banned"));

/**
 * @param {OpenList} open
 * @param {{ name: string, details: string | null, points: number | null, edit: Edit }[]} options
 */
const menu = (open, options) =>
  h(
    "ul.card.rows",
    {},
    options.map((option) => {
      const label = [twoLines(option.name, option.details), points(option.points)];
      return h(
        "li",
        {},
        button(
          label,
          closing(() => open.edit(option.edit)),
          { class: "row" },
        ),
      );
    }),
  );

/** @param {OpenList} open */
export function chooseDivision(open) {
  const additions = ask("additions", { xml: open.xml });
  const options = additions.map(({ army, type, name, ally, banned, points }) => ({
    name,
    details: withBan(ally, banned),
    points,
    edit: /** @type {Edit} */ ({ do: "add-division", army, type }),
  }));
  if (additions.length === 1 && !additions[0].banned) open.edit(options[0].edit);
  else openDialog(() => ({ title: _("Add Division"), content: [menu(open, options)] }));
}

/**
 * @param {OpenList} open
 * @param {{ division: number, slot: number }} place
 * @param {string} slotName
 * @param {Offer[]} offers
 */
export function chooseUnit(open, place, slotName, offers) {
  const { xml } = open;
  const options = offers.map(({ type, name, grade, banned, points }) => ({
    name,
    details: withBan(grade, banned),
    points,
    edit: /** @type {Edit} */ ({ do: "add-unit", ...place, type }),
  }));
  openDialog(() =>
    open.xml === xml ? { title: _("Add %s", slotName), content: [menu(open, options)] } : null,
  );
}

/**
 * The buttons at the foot of a unit's or Division's dialog.
 * @param {OpenList} open
 * @param {Edit} duplicate
 * @param {Edit} remove
 */
const actions = (open, duplicate, remove) => [
  button(
    _("Delete"),
    closing(() => open.edit(remove)),
    { class: "danger" },
  ),
  button(
    _("Duplicate"),
    closing(() => open.edit(duplicate)),
  ),
  button(_("Done"), closeDialog, { class: "main" }),
];

/**
 * @param {OpenList} open
 * @param {string} id
 */
export function editDivision(open, id) {
  openDialog(() => {
    const { divisions } = open.list;
    const division = divisions.findIndex((other) => other.id === id);
    if (division < 0) return null;

    const { title, name, general } = divisions[division];
    const moveTo = (/** @type {number} */ to) =>
      to in divisions && (() => open.edit({ do: "move-division", division, to }));
    return {
      title,
      content: [
        textField(_("Division name"), name, (name) =>
          open.edit({ do: "set-division", division, name }),
        ),
        textField(page.general, general, (general) =>
          open.edit({ do: "set-division", division, general }),
        ),
        divisions.length > 1 &&
          h(
            "div.buttons",
            {},
            button(_("Move Up"), moveTo(division - 1)),
            button(_("Move Down"), moveTo(division + 1)),
          ),
      ],
      actions: actions(
        open,
        { do: "copy-division", division },
        { do: "remove-division", division },
      ),
    };
  });
}

/**
 * @param {OpenList} open
 * @param {Place} place
 * @param {Choices} group
 */
const choiceGroup = (open, place, { aspect, title, choices }) =>
  h(
    "fieldset",
    {},
    h("legend", {}, title),
    h(
      "div.choices",
      {},
      choices.map(({ id, name, taken, banned, price }) =>
        toggle(twoLines(name, withBan(price, banned)), taken, () =>
          open.edit({ do: "choose", ...place, aspect, id }),
        ),
      ),
    ),
  );

/**
 * @param {OpenList} open
 * @param {Place} place
 */
function divisionChooser(open, place) {
  const onchange = act((event) =>
    open.edit({ do: "move-unit", ...place, to: Number(getField(event).value) }),
  );
  const options = open.list.divisions.map(({ title }, value) => h("option", { value }, title));
  return labelled(_("Division"), h("select", { value: place.division, onchange }, options));
}

/**
 * @param {OpenList} open
 * @param {string} id
 */
export function editUnit(open, id) {
  openDialog(() => {
    const { divisions } = open.list;
    const division = divisions.findIndex(({ units }) => units.some((unit) => unit.id === id));
    if (division < 0) return null;

    const place = { division, unit: divisions[division].units.findIndex((unit) => unit.id === id) };
    const unit = divisions[division].units[place.unit];
    const groups = ask("choices", { xml: open.xml, ...place });
    return {
      title: unit.name ?? unit.kind,
      content: [
        h(
          "div.stack",
          {},
          groups.map((group) => choiceGroup(open, place, group)),
        ),
        textField(_("Unit name"), unit.name, (name) =>
          open.edit({ do: "set-unit", ...place, name }),
        ),
        page.brigades &&
          textField(_("Brigade"), unit.brigade, (brigade) =>
            open.edit({ do: "set-unit", ...place, brigade }),
          ),
        divisions.length > 1 && divisionChooser(open, place),
      ],
      actions: actions(open, { do: "copy-unit", ...place }, { do: "remove-unit", ...place }),
    };
  });
}

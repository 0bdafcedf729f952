// The controls that several screens use.

/** @import { Child, Properties } from "./dom.js" */
/** @import { Icon } from "./icons.js" */

import { getField, h } from "./dom.js";
import { page } from "./engine.js";
import { _ } from "./i18n.js";
import { icon } from "./icons.js";
import { act, closeDialog, openDialog } from "./screen.js";

/** @typedef {(event: Event) => unknown} Action */

/**
 * Without an action it is dimmed, but keeps the focus as a disabled button would not.
 * @param {Child | Child[]} label
 * @param {Action | false} action
 * @param {Properties} properties
 */
export function button(label, action, properties = {}) {
  const state = action ? { onclick: act(action) } : { "aria-disabled": "true" };
  return h("button", { type: "button", ...state, ...properties }, label);
}

/**
 * @param {Icon} name
 * @param {string} label
 * @param {Action | false} action
 */
export const iconButton = (name, label, action, style = "flat") =>
  button(icon(name), action, { class: `square ${style}`, "aria-label": label, title: label });

/**
 * One of several buttons that show what is chosen.
 * @param {Child | Child[]} label
 * @param {boolean} chosen
 * @param {Action} action
 */
export const toggle = (label, chosen, action) =>
  button(label, action, { "aria-pressed": String(chosen) });

/**
 * @param {string} label
 * @param {Child} control
 */
export const labelled = (label, control) => h("label.field", {}, h("span", {}, label), control);

/**
 * @param {string} label
 * @param {string | null} value
 * @param {(text: string) => void} change called for every letter
 * @param {Properties} properties with `rows`, it takes several lines
 */
export function textField(label, value, change, properties = {}) {
  const oninput = act((event) => change(getField(event).value));
  const all = { value: value ?? "", dir: "auto", autocomplete: "off", oninput, ...properties };
  return labelled(label, h(properties.rows ? "textarea" : "input", all));
}

/** Nothing, under an event or in a game without points. @param {Properties} properties */
export function limitField(properties) {
  const range = {
    type: "number",
    inputmode: "numeric",
    min: 1,
    max: page.maxLimit,
    required: true,
  };
  return (
    page.asksLimit &&
    h(
      "label.field.limit",
      {},
      h("span", {}, _("Points limit")),
      h("input", { ...range, ...properties }),
    )
  );
}

/** Parts of a line, leaving out those that are missing. @param {(string | false | null)[]} parts */
export const join = (...parts) => parts.filter(Boolean).join(" · ");

/**
 * A title over its details.
 * @param {string} title
 * @param {Child} details
 */
export const twoLines = (title, details) =>
  h("span.lines", {}, h("span", {}, title), " ", details && h("small", {}, details));

/** @param {number | null} value */
export const points = (value) =>
  value !== null && h("span.points", {}, value, h("span.spoken", {}, ` ${_("Points")}`));

/** Says what “our ruling” means, where it is `shown`. @param {boolean} shown */
export const rulingNote = (shown) =>
  shown && h("p.note", {}, _("“Our ruling” is Livret’s own reading, where the rules are silent."));

/** An action that first closes its dialog. @param {() => void} action */
export const closing = (action) => () => {
  closeDialog();
  action();
};

/**
 * Asks before something that cannot be undone.
 * @param {string} title
 * @param {string} text
 * @param {string} verb
 * @param {() => void} action
 */
export function confirm(title, text, verb, action) {
  openDialog(() => ({
    title,
    content: [h("p", {}, text)],
    actions: [button(_("Cancel"), closeDialog), button(verb, closing(action), { class: "danger" })],
  }));
}

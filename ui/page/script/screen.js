// What is on the screen apart from stored things: the address, a dialog and a passing message.

/** @import { Child } from "./dom.js" */

import { Refusal } from "./engine.js";

/** @typedef {"army" | "reserves" | "send" | "play"} Tab */

/** @typedef {{ title: string, content: Child[], actions?: Child[] }} Dialog */

const MESSAGE_MILLISECONDS = 4000;

export const screen = {
  /** Called for every redraw; null closes the dialog. @type {(() => Dialog | null) | null} */
  dialog: null,
  /** @type {string | null} */
  refusal: null,
  message: "",
  redraw() {},
};

/**
 * A handler that does `action`, and then shows the result or the engine's refusal.
 * @param {(event: Event) => unknown} action
 */
export function act(action) {
  return (/** @type {Event} */ event) => {
    const fail = (/** @type {unknown} */ error) => {
      if (!(error instanceof Refusal)) throw error;
      screen.refusal = error.message;
    };
    try {
      const result = action(event);
      if (result instanceof Promise) void result.catch(fail).finally(screen.redraw);
    } catch (error) {
      fail(error);
    }
    screen.redraw();
  };
}

/** @param {() => Dialog | null} dialog */
export function openDialog(dialog) {
  screen.dialog = dialog;
}

export function closeDialog() {
  screen.dialog = screen.refusal = null;
}

let timer = 0;

/** @param {string} message */
export function tell(message) {
  screen.message = message;
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    screen.message = "";
    screen.redraw();
  }, MESSAGE_MILLISECONDS);
}

/**
 * The list and tab are in the address, so that Back and Reload work.
 * @param {string} key
 * @param {Tab} tab
 */
export const getAddress = (key, tab) => `#/${key}/${tab}`;

export function readAddress() {
  const [, key = "", tab = ""] = location.hash.split("/");
  return { key, tab };
}

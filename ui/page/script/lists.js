// The player's lists: adding one, and editing it with undo.

/** @import { Edit, List } from "./engine-types.js" */

import { ask, page } from "./engine.js";
import { closeDialog, getAddress } from "./screen.js";
import { findLists, readList, writeList } from "./store.js";

const MAX_UNDO = 200;

/** Stores a list, unless the same one is there, and returns its key. @param {string} xml */
export function storeList(xml) {
  const known = findLists(page.game).find((list) => list.xml === xml);
  const key = known?.key ?? [...crypto.getRandomValues(new Uint32Array(2))].join("-");

  writeList(key, page.game, xml);
  return key;
}

/** Stores a list and goes to it. @param {string} xml */
export function addList(xml) {
  closeDialog();
  location.hash = getAddress(storeList(xml), "army");
}

/** A stored list that this tab has opened. */
export class OpenList {
  /** @type {string[]} */
  past = [];
  /** @type {string[]} */
  future = [];
  /** The field that the last step typed in. */
  typedIn = "";
  /** @type {{ xml: string, page: object, list: List } | undefined} */
  checked;

  /**
   * @param {string} key
   * @param {string} xml
   */
  constructor(key, xml) {
    this.key = key;
    this.xml = xml;
  }

  /** As the engine describes it. */
  get list() {
    if (this.checked?.xml !== this.xml || this.checked.page !== page)
      this.checked = { xml: this.xml, page, list: ask("list", { xml: this.xml }) };
    return this.checked.list;
  }

  /**
   * Makes `xml` the next step, or part of the last one if that typed in the same `field`.
   * @param {string} xml
   */
  step(xml, field = "") {
    if (xml === this.xml) return;
    if (!field || field !== this.typedIn) this.past = [...this.past, this.xml].slice(-MAX_UNDO);
    this.future = [];
    this.typedIn = field;
    this.xml = xml;
  }

  /** Takes what another tab has stored, as a step that can be undone. */
  catchUp() {
    this.step(readList(this.key)?.xml ?? this.xml);
  }

  /** @param {Edit} edit */
  edit(edit) {
    const blank = (/** @type {string} */ _name, /** @type {unknown} */ value) =>
      typeof value === "string" ? "" : value;

    this.catchUp();
    this.step(
      ask("edit", { xml: this.xml, edit }),
      edit.do.startsWith("set-") ? JSON.stringify(edit, blank) : "",
    );
    writeList(this.key, page.game, this.xml);
  }

  /** @param {"undo" | "redo"} direction */
  travel(direction) {
    this.catchUp();
    const [from, to] = direction === "undo" ? [this.past, this.future] : [this.future, this.past];
    const xml = from.pop();

    if (xml === undefined) return;
    to.push(this.xml);
    this.typedIn = "";
    this.xml = xml;
    writeList(this.key, page.game, xml);
  }
}

/** @type {Map<string, OpenList>} */
const opened = new Map();

/** Null if this game has no such list. @param {string} key */
export function openList(key) {
  const stored = readList(key);
  if (stored?.game !== page.game) return null;

  const open = opened.get(key) ?? new OpenList(key, stored.xml);
  opened.set(key, open);
  open.catchUp();
  return open;
}

// What the browser keeps. Each list and each game has a key of its own, and is read afresh whenever
// it is used, so that tabs and other events' pages can share the storage. Pages of later releases
// will read these records: add to them, but change nothing.

/** @import { Move } from "./engine-types.js" */

/**
 * @typedef {object} StoredList
 * @property {string} game
 * @property {string} xml the text of its file
 * @property {number} changed in milliseconds since 1970
 *
 * @typedef {object} StoredGame
 * @property {string} xml the list as it took the table, with this game's reserves as its plan
 * @property {string} [source] the stored list that it was made from
 * @property {string | null} battle
 * @property {number | null} die null if the battle was chosen
 * @property {Move[] | null} moves null until the game starts
 */

const PREFIX = "livret/";

/**
 * What the browser refused, which lasts as long as the tab.
 * @type {Map<string, string | null>}
 */
const unsaved = new Map();

let blocked = false;

/** Whether something is, or would be, lost on closing the tab. */
export const isRefused = () => blocked || hasUnsaved();

export const hasUnsaved = () => [...unsaved.keys()].some((key) => /^(list|game)\//.test(key));

/** @param {string} key */
export function read(key) {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(PREFIX + key);
  } catch {
    blocked = true;
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} value
 */
export function write(key, value) {
  unsaved.set(key, value);
  // Room may have been made for what was refused before.
  for (const [name, text] of [...unsaved].reverse()) {
    try {
      if (text === null) localStorage.removeItem(PREFIX + name);
      else localStorage.setItem(PREFIX + name, text);
      unsaved.delete(name);
    } catch {
      // It stays in `unsaved`, and the page says so.
    }
  }
}

/** A record that holds a list; null if there is none, or it is damaged. @param {string} key */
function readRecord(key) {
  try {
    const record = JSON.parse(read(key) ?? "null");
    return typeof record?.xml === "string" ? record : null;
  } catch {
    return null;
  }
}

/** @type {(key: string) => StoredList | null} */
export const readList = (key) => readRecord(`list/${key}`);

/** @type {(key: string) => StoredGame | null} */
export const readGame = (key) => readRecord(`game/${key}`);

/** @type {(key: string, game: string, xml: string) => void} */
export const writeList = (key, game, xml) =>
  write(`list/${key}`, JSON.stringify({ game, xml, changed: Date.now() }));

/** @type {(key: string, game: StoredGame | null) => void} */
export const writeGame = (key, game) => write(`game/${key}`, game && JSON.stringify(game));

/** @param {string} key */
export function removeList(key) {
  writeGame(key, null);
  write(`list/${key}`, null);
}

/** The lists of one game, the latest first. @param {string} game */
export function findLists(game) {
  const stored = blocked ? [] : Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);

  return [...keys]
    .filter((key) => key.startsWith("list/"))
    .flatMap((name) => {
      const key = name.slice("list/".length);
      const list = readList(key);
      return list?.game === game ? [{ key, ...list }] : [];
    })
    .sort((a, b) => b.changed - a.changed);
}

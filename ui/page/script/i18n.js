// The script's words come from the same catalogues as the engine's.

/** @import { Catalogue } from "./engine-types.js" */

import { getEmbedded } from "./dom.js";
import { startEngine } from "./engine.js";

/** @type {Record<string, Catalogue | undefined>} */
const catalogues = JSON.parse(getEmbedded("catalogues"));

export const languages = ["en", ...Object.keys(catalogues)];

export let language = "en";

/**
 * Translates, and puts `values` in place of each %s.
 * @param {string} msgid
 * @param {(string | number)[]} values
 */
export function _(msgid, ...values) {
  const text = catalogues[language]?.messages[msgid]?.[0] ?? msgid;
  let next = 0;
  return text.replace(/%(?:(\d)\$)?s/g, (_all, place) =>
    String(values[place ? place - 1 : next++]),
  );
}

/**
 * Speaks `wanted` if it can, and otherwise the browser's language.
 * @param {string | null} wanted
 */
export async function useLanguage(wanted) {
  const codes = [wanted ?? "", ...navigator.languages.map((code) => code.split("-")[0])];
  const chosen = codes.find((code) => languages.includes(code)) ?? "en";

  await startEngine(chosen, catalogues[chosen]);
  document.documentElement.lang = language = chosen;
}

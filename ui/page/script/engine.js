// The way to the C engine, from which every rule, number and finding comes.

/** @import { Catalogue, Module, Page, PageData, Questions } from "./engine-types.js" */

import { getEmbedded } from "./dom.js";

/** The engine's answer to what it cannot do. The message is for the user. */
export class Refusal extends Error {}

/** @type {PageData} */
export const data = JSON.parse(getEmbedded("data"));

/** @type {Page} */
export let page;

/** @type {Module} */
let module;

/** Replaces half a surrogate pair, and NUL, which the engine's JSON reader refuses. */
const clean = (/** @type {string} */ _key, /** @type {unknown} */ value) =>
  typeof value === "string" ? value.replace(/[\p{Surrogate}\0]/gu, "\ufffd") : value;

/** @param {object} request */
function call(request) {
  const address = module.allocateUTF8(JSON.stringify(request, clean));
  const answer = JSON.parse(module.UTF8ToString(module._lv_web_call(address)));
  module._free(address);
  if ("error" in answer) throw new Refusal(answer.error);
  return answer.value;
}

/**
 * @template {keyof Questions} Q
 * @param {Q} question
 * @param {Questions[Q][0]} details
 * @returns {Questions[Q][1]}
 */
export function ask(question, details) {
  return call({ ask: question, ...details });
}

/**
 * Starts the engine, or starts it again in another language.
 * @param {string} language
 * @param {Catalogue | undefined} catalogue
 */
export async function startEngine(language, catalogue) {
  const text = atob(getEmbedded("engine"));
  const wasmBinary = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) wasmBinary[i] = text.charCodeAt(i);

  module = await createEngine({ wasmBinary });
  page = call({ ask: "page", setup: data.setup, language, catalogue });
}

// The first screen: the player's lists, a new one, and the terms and prices.

import { getField, h } from "./dom.js";
import { Refusal, ask, page } from "./engine.js";
import { _, language, languages, useLanguage } from "./i18n.js";
import { addList } from "./lists.js";
import { act, getAddress, openDialog } from "./screen.js";
import { saveFile } from "./send.js";
import { findLists, readGame, removeList, write } from "./store.js";
import { verdict } from "./verdict.js";
import {
  button,
  closing,
  confirm,
  iconButton,
  join,
  labelled,
  limitField,
  twoLines,
} from "./widgets.js";

const USUAL_LIMIT = 1000;

/**
 * @param {string} key
 * @param {string} title
 */
function deleteButton(key, title) {
  const text = _("“%s” will be removed from this browser for good.", title);
  return button(
    _("Delete"),
    () => confirm(_("Delete This List?"), text, _("Delete"), () => removeList(key)),
    { class: "danger" },
  );
}

/** @param {{ key: string, xml: string }} stored */
function listRow({ key, xml }) {
  const list = ask("summary", { xml });
  const playing = readGame(key) !== null;
  const duplicate = () =>
    addList(ask("edit", { xml, edit: { do: "copy-list", name: _("%s (copy)", list.title) } }));

  return h(
    "li.split",
    {},
    h(
      "a.row",
      { href: getAddress(key, playing ? "play" : "army") },
      twoLines(list.title, join(list.army, list.points, playing && _("Game in progress"))),
      verdict(list),
    ),
    iconButton("more", _("Actions for %s", list.title), () =>
      openDialog(() => ({
        title: list.title,
        content: [],
        actions: [deleteButton(key, list.title), button(_("Duplicate"), duplicate)],
      })),
    ),
  );
}

/**
 * A list that this page cannot read, as one from a later release may be, can still be saved.
 * @param {{ key: string, xml: string }} stored
 */
function storedRow(stored) {
  try {
    return listRow(stored);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const title = _("Unreadable");
    const save = closing(() => saveFile(stored.xml, title));
    const show = () =>
      openDialog(() => ({
        title,
        content: [h("p", {}, error.message)],
        actions: [deleteButton(stored.key, title), button(_("Save File"), save)],
      }));
    return h("li", {}, button(twoLines(title, error.message), show, { class: "row" }));
  }
}

/** @param {Event} event */
function create(event) {
  event.preventDefault();
  const form = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget));
  const army = String(form.get("army") ?? page.armies[0]?.id);
  addList(ask("create", { army, limit: Number(form.get("limit")) }));
}

/** @param {Event} event */
async function openFile(event) {
  const chooser = getField(event);
  const file = chooser.files?.[0];
  if (!file) return;

  // One byte too many is enough for the engine to refuse it.
  const contents = await file
    .slice(0, page.maxBytes + 1)
    .arrayBuffer()
    .catch((/** @type {Error} */ error) => {
      throw new Refusal(_("The file cannot be read: %s.", error.message));
    });
  const text = Array.from(new Uint8Array(contents), (byte) => String.fromCharCode(byte)).join("");
  chooser.value = "";
  addList(ask("open", { bytes: btoa(text), name: file.name }));
}

function newListForm() {
  const armies = page.armies.map(({ id, name }) => h("option", { value: id }, name));
  return h(
    "form.card.padded",
    { onsubmit: act(create) },
    h(
      "div.fields",
      {},
      armies.length !== 1 && labelled(_("Army"), h("select", { name: "army" }, armies)),
      limitField({ name: "limit", value: USUAL_LIMIT }),
    ),
    h(
      "div.buttons",
      {},
      h("button.main", {}, _("Create List")),
      // No `accept`: iOS greys out every file whose extension it does not know.
      h(
        "label.button",
        {},
        _("Open a File…"),
        h("input.spoken", { type: "file", onchange: act(openFile) }),
      ),
    ),
  );
}

function languageChooser() {
  const choose = act((event) => {
    write("language", getField(event).value);
    return useLanguage(getField(event).value);
  });
  const options = languages.map((code) => {
    const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
    return h("option", { value: code, lang: code }, name[0].toUpperCase() + name.slice(1));
  });
  return h("select", { "aria-label": _("Language"), value: language, onchange: choose }, options);
}

export function home() {
  const lists = findLists(page.game);
  return [
    h("div.masthead", {}, h("h1", { tabindex: -1 }, page.title), languageChooser()),
    lists.length > 0 && h("h2", {}, _("Your Lists")),
    lists.length > 0 && h("ul.card.rows", {}, lists.map(storedRow)),
    lists.length > 0 &&
      h(
        "p.note",
        {},
        _("Lists are kept only in this browser. Save a file of any that you want to keep."),
      ),
    h("h2", {}, _("New List")),
    newListForm(),
    h("div.stack", { html: page.reference }),
  ];
}

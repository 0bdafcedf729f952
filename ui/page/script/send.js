// The Send tab: the list as a file, as text, in a mail and on paper.

/** @import { OpenList } from "./lists.js" */

import { getElement, h } from "./dom.js";
import { ask, data, page } from "./engine.js";
import { _ } from "./i18n.js";
import { act, openDialog, tell } from "./screen.js";
import { findings } from "./verdict.js";
import { button, textField, twoLines } from "./widgets.js";

const MAX_NAME_LETTERS = 60;

/**
 * @param {string} xml
 * @param {string} title
 */
function makeFile(xml, title) {
  const letters = [...title.replace(/[\p{C}/\\:*?\x22<>|]/gu, "").replace(/^[. ]+/, "")];
  const stem = letters.slice(0, MAX_NAME_LETTERS).join("").trim() || "livret";
  // Browsers add an extension of their own to a type that they know.
  return new File([xml], `${stem}.livret`, { type: "application/octet-stream" });
}

/**
 * @param {string} xml
 * @param {string} title
 */
export function saveFile(xml, title) {
  const file = makeFile(xml, title);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
}

/** @param {OpenList} open */
const getTitle = ({ list }) => [list.player, list.name ?? list.army].filter(Boolean).join(" - ");

/** @param {OpenList} open */
const save = (open) => saveFile(ask("file", { xml: open.xml }), getTitle(open));

/** @param {OpenList} open */
async function share(open) {
  try {
    await navigator.share({ files: [makeFile(ask("file", { xml: open.xml }), getTitle(open))] });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    // Chrome shares only the kinds of file that it knows.
    save(open);
    tell(_("This browser cannot share the file, so it was saved instead."));
  }
}

/** @param {OpenList} open */
async function copy(open) {
  const text = ask("text", { xml: open.xml });
  try {
    await navigator.clipboard.writeText(text);
    tell(_("Copied the list as plain text"));
  } catch {
    // A page from an http: address has no clipboard.
    const title = _("Select this text and copy it");
    openDialog(() => ({
      title,
      content: [h("textarea", { readonly: true, rows: 14, value: text, "aria-label": title })],
    }));
  }
}

/** @param {OpenList} open */
function getMailAddress(open) {
  const to = encodeURIComponent(data.mail ?? "").replace("%40", "@");
  const subject = encodeURIComponent(`${page.title}: ${getTitle(open)}`);
  const body = encodeURIComponent(ask("text", { xml: open.xml }).replaceAll("\n", "\r\n"));
  return `mailto:${to}?subject=${subject}&body=${body}`;
}

/** @param {OpenList} open */
export function sendTab(open) {
  const { list } = open;
  const errors = list.findings.filter(({ severity }) => severity === "error");
  // An event's desk needs to know whose list it is.
  const nameless = page.forEvent && list.player === null;
  const hasPlayer = () => {
    if (nameless) {
      getElement("player").focus();
      tell(_("Enter your name first."));
    }
    return !nameless;
  };
  const row = (
    /** @type {string} */ title,
    /** @type {string} */ details,
    /** @type {() => unknown} */ action,
  ) => h("li", {}, button(twoLines(title, details), action, { class: "row" }));
  const mail = act((event) => {
    if (hasPlayer())
      /** @type {HTMLAnchorElement} */ (event.currentTarget).href = getMailAddress(open);
    else event.preventDefault();
  });

  return [
    errors.length > 0 && h("div.card.narrow", {}, findings(errors)),
    textField(_("Your name"), list.player, (player) => open.edit({ do: "set-list", player }), {
      id: "player",
      autocomplete: "name",
      required: page.forEvent,
    }),
    nameless &&
      h(
        "p.notice",
        {},
        _("The organiser needs your name on the list. Enter it before you send or save."),
      ),
    h(
      "p.note",
      {},
      page.forEvent
        ? _("The organiser gets the whole list, with any notes and reserve plans.")
        : _("The whole list is sent, with any notes and reserve plans."),
    ),
    h(
      "ul.card.rows.ways",
      {},
      h(
        "li",
        {},
        h(
          "a.row",
          { href: "mailto:", onclick: mail },
          twoLines(
            page.forEvent ? _("Mail to the Organiser") : _("Send by Mail"),
            data.mail ?? _("Starts a mail with the list in it"),
          ),
        ),
      ),
      "share" in navigator &&
        row(_("Share File"), _("Hands the file to another app"), () => hasPlayer() && share(open)),
      row(
        _("Save File"),
        _("To attach to a mail, or to open again here or in Livret"),
        () => hasPlayer() && save(open),
      ),
      row(_("Copy as Text"), _("To paste into a mail or a chat"), () => hasPlayer() && copy(open)),
      row(_("Print"), _("A sheet for the table, on paper or as a PDF"), () => print()),
    ),
    h(
      "p.note",
      {},
      _(
        "The check code is %s. The organiser sees the same code if the list arrives whole.",
        list.checkCode,
      ),
    ),
  ];
}

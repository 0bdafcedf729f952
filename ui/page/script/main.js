// Starts the page, and draws it again after every change.

/** @import { Dialog } from "./screen.js" */

import { draw, getElement, h } from "./dom.js";
import { Refusal, ask, data, page } from "./engine.js";
import { getHistory, listScreen } from "./frame.js";
import { home } from "./home.js";
import { _, useLanguage } from "./i18n.js";
import { openList, storeList } from "./lists.js";
import { act, closeDialog, getAddress, readAddress, screen } from "./screen.js";
import { printedSheet } from "./sheet.js";
import { hasUnsaved, isRefused, read, write } from "./store.js";
import { iconButton } from "./widgets.js";

const root = getElement("page");
const getOpenList = () => openList(readAddress().key);

function describeScreen() {
  const open = getOpenList();
  const warning =
    isRefused() &&
    h(
      "p.notice",
      { role: "alert" },
      _(
        "This browser refuses to store your work, so it will be lost when you close the page. Save the file under Send.",
      ),
    );

  try {
    if (open) return listScreen(open, warning);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    screen.refusal = error.message;
  }
  // The list cannot be read, or another tab has deleted it.
  if (readAddress().key) {
    screen.dialog = null;
    history.replaceState(null, "", "#/");
  }
  return [h("main.column", {}, warning, home())];
}

/** @param {Dialog | null | undefined} dialog */
function describeDialog(dialog) {
  // A tap on the backdrop comes to the dialog itself. Not "click", which ends a drag from inside.
  const onmousedown = (/** @type {Event} */ event) => {
    if (event.target === event.currentTarget) act(closeDialog)(event);
  };
  const onclose = (/** @type {Event} */ event) => {
    if (!root.querySelector("dialog[open]")) act(closeDialog)(event);
  };

  return h(
    "dialog",
    { "aria-labelledby": "dialog-title", onmousedown, onclose },
    dialog &&
      h(
        "div.stack",
        {},
        h(
          "div.head",
          {},
          h("h2.grow", { id: "dialog-title" }, dialog.title),
          iconButton("close", _("Close"), closeDialog),
        ),
        h("div.stack.content", { tabindex: 0 }, dialog.content),
        dialog.actions && h("div.buttons", {}, dialog.actions),
      ),
  );
}

/** Headings are pinned below the top bar, which grows when its text wraps. */
const topBar = new ResizeObserver(([{ borderBoxSize }]) =>
  root.style.setProperty("--top", `${borderBoxSize[0].blockSize}px`),
);

function redraw() {
  const hadFocus = document.activeElement !== document.body;
  const content = describeScreen();
  const dialog = screen.refusal
    ? { title: _("That Did Not Work"), content: [h("p", {}, screen.refusal)] }
    : screen.dialog?.();

  // Closed first, so that the focus goes back to its opener while that is still there.
  if (!dialog) root.querySelector("dialog")?.close();
  draw(root, [
    h("div", {}, content),
    describeDialog(dialog),
    h("p.message", { role: "status" }, screen.message || null),
  ]);
  if (dialog) root.querySelector(/** @type {"dialog"} */ ("dialog:not([open])"))?.showModal();
  topBar.disconnect();
  for (const bar of root.querySelectorAll(".top")) topBar.observe(bar);
  if (hadFocus && document.activeElement === document.body) focusTitle();
  document.title = [getOpenList()?.checked?.list.title, page.title].filter(Boolean).join(" – ");
}

function focusTitle() {
  root.querySelector("h1")?.focus({ preventScroll: true });
}

/** Text fields keep their own undo. @param {KeyboardEvent} event */
function onKey(event) {
  const open = getOpenList();
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
  if (!open || !["z", "y"].includes(key) || document.activeElement?.matches("input, textarea"))
    return;

  const action = getHistory(open)[key === "y" || event.shiftKey ? "redo" : "undo"];
  event.preventDefault();
  if (action) act(action)(event);
}

/** The page's own list is added once, so that it can be changed or deleted. */
function adoptList() {
  if (!data.list || read(`adopted/${data.list.key}`)) return;

  const key = storeList(ask("file", { xml: data.list.xml }));
  write(`adopted/${data.list.key}`, key);
  // Under an event it is only an example, and the terms come first.
  if (!page.forEvent) history.replaceState(null, "", getAddress(key, "army"));
}

async function start() {
  await useLanguage(read("language"));
  globalThis.livret = { ask };
  screen.redraw = redraw;
  act(adoptList)(new Event("load"));

  addEventListener("hashchange", () => {
    closeDialog();
    redraw();
    scrollTo(0, 0);
    focusTitle();
  });
  addEventListener("storage", redraw);
  addEventListener("pageshow", redraw);
  addEventListener("keydown", onKey);
  addEventListener("beforeunload", (event) => {
    if (hasUnsaved()) event.preventDefault();
  });
  addEventListener("beforeprint", () => {
    const open = getOpenList();
    draw(getElement("sheet"), open ? printedSheet(ask("sheet", { xml: open.xml })) : []);
  });
}

// If the engine cannot start, the terms and prices stay, with the advice to try another browser.
getElement("no-script").hidden = true;
start().catch((/** @type {unknown} */ error) => {
  document.getElementById("no-script")?.removeAttribute("hidden");
  throw error;
});

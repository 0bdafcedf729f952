// What stands round an open list: its title, undo, the verdict and the tabs.

/** @import { Child } from "./dom.js" */
/** @import { OpenList } from "./lists.js" */
/** @import { Tab } from "./screen.js" */

import { armyTab } from "./army.js";
import { h } from "./dom.js";
import { _ } from "./i18n.js";
import { icon } from "./icons.js";
import { playTab, undoMove } from "./play.js";
import { reservesTab } from "./reserves.js";
import { getAddress, readAddress } from "./screen.js";
import { sendTab } from "./send.js";
import { readGame } from "./store.js";
import { report, statusBar } from "./verdict.js";
import { iconButton } from "./widgets.js";

/** @typedef {{ id: Tab, label: string, show: () => { bar?: Child, content: Child[] } }} TabEntry */

/**
 * @param {OpenList} open
 * @returns {TabEntry[]}
 */
function listTabs(open) {
  /** @type {TabEntry[]} */
  const tabs = [
    { id: "army", label: _("Army"), show: () => ({ content: armyTab(open) }) },
    { id: "reserves", label: _("Reserves"), show: () => ({ content: reservesTab(open) }) },
    { id: "send", label: _("Send"), show: () => ({ content: sendTab(open) }) },
    { id: "play", label: _("Play"), show: () => playTab(open) },
  ];
  return tabs.filter(({ id }) => id !== "reserves" || open.list.battles.length > 0);
}

/** What Undo and Redo do in the present tab. @param {OpenList} open */
export function getHistory(open) {
  if (readAddress().tab === "play")
    return {
      undo: readGame(open.key) !== null && (() => undoMove(open.key)),
      redo: /** @type {const} */ (false),
    };
  return {
    undo: open.past.length > 0 && (() => open.travel("undo")),
    redo: open.future.length > 0 && (() => open.travel("redo")),
  };
}

/**
 * @param {OpenList} open
 * @param {Child} warning
 */
export function listScreen(open, warning) {
  const tabs = listTabs(open);
  const tab = tabs.find(({ id }) => id === readAddress().tab) ?? tabs[0];
  const { bar, content } = tab.show();
  const { undo, redo } = getHistory(open);
  const started = tab.id === "play" && Boolean(readGame(open.key)?.moves);
  const links = tabs.map(({ id, label }) =>
    h(
      "a",
      { href: getAddress(open.key, id), "aria-current": id === tab.id && "page" },
      icon(id),
      label,
    ),
  );

  return [
    h(
      "header.top",
      {},
      h(
        "div.toolbar",
        {},
        h(
          "a.button.square.flat",
          { href: "#/", "aria-label": _("Your Lists"), title: _("Your Lists") },
          icon("back"),
        ),
        h(
          "div.lines",
          {},
          h("h1", { tabindex: -1 }, open.list.title),
          h("small", {}, open.list.army),
        ),
        h("nav", {}, links),
        iconButton("undo", _("Undo"), undo),
        iconButton("redo", _("Redo"), redo),
      ),
      bar ?? statusBar(open),
      ["army", "reserves"].includes(tab.id) &&
        readGame(open.key) !== null &&
        h("p.notice", {}, _("Changes here do not affect the game in progress.")),
    ),
    h(
      "div.columns",
      {},
      h("main.column", { key: `${open.key}/${tab.id}/${started}` }, warning, content),
      tab.id !== "play" &&
        h("aside.column", { "aria-label": _("Verdict"), tabindex: 0 }, report(open.list)),
    ),
  ];
}

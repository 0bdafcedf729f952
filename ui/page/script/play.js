// The Play tab. A game is stored as its moves, which the engine plays again for every redraw.

/** @import { Counter, Edit, Game, GameDivision, GameUnit, Losses, Move, Place } from "./engine-types.js" */
/** @import { OpenList } from "./lists.js" */
/** @import { StoredGame } from "./store.js" */

import { h } from "./dom.js";
import { ask, page } from "./engine.js";
import { _ } from "./i18n.js";
import { symbol } from "./icons.js";
import { needsDivision, planCard, planState } from "./reserves.js";
import { openDialog } from "./screen.js";
import { notes } from "./sheet.js";
import { readGame, writeGame } from "./store.js";
import { counterRow } from "./verdict.js";
import { button, confirm, iconButton, join, rulingNote, twoLines } from "./widgets.js";

/** @typedef {(move: Move) => () => void} Play makes the action for a move */

/**
 * Changes the game as it is stored now, which may be newer than what this tab has drawn.
 * @param {string} key
 * @param {(game: StoredGame) => StoredGame | null} change
 */
function update(key, change) {
  const game = readGame(key);
  if (game) writeGame(key, change(game));
}

/** Takes back the last move; before any, the start; before that, the battle. @param {string} key */
export function undoMove(key) {
  update(key, (game) => {
    if (game.moves?.length) return { ...game, moves: game.moves.slice(0, -1) };
    return game.moves && game.battle ? { ...game, moves: null } : null;
  });
}

/**
 * @param {OpenList} open
 * @param {string | null} battle
 * @param {number | null} die
 */
function setUp({ key, xml, list }, battle, die) {
  const source = xml;
  if (battle && !list.battles.find(({ id }) => id === battle)?.planned)
    xml = ask("edit", { xml, edit: { do: "suggest-plan", battle } });
  writeGame(key, { xml, source, battle, die, moves: battle ? null : [] });
}

/**
 * The numbers that are needed before the first turn.
 * @param {string} xml
 * @param {boolean} ruled whether something above them rests on a ruling
 */
function briefing(xml, ruled) {
  const counters = ask("briefing", { xml }).filter((counter) => counter !== null);
  return [
    counters.length > 0 && h("ul.card.rows", {}, counters.map(counterRow)),
    rulingNote(ruled || counters.some((counter) => counter.ruled)),
  ];
}

/** @param {OpenList} open */
function chooseBattle(open) {
  const { battles } = open.list;
  const roll = () => {
    const { battle, die } = ask("roll", { xml: open.xml });
    setUp(open, battle, die);
  };
  const rows = battles.map(({ id, title, planned, state, bounds }) =>
    h(
      "li",
      {},
      button(twoLines(title, planned ? state : bounds), () => setUp(open, id, null), {
        class: "row",
      }),
    ),
  );

  return [
    h("p", {}, _("Keep count of your army during a game. The list itself is not changed.")),
    battles.length > 0
      ? button(_("Roll for the Battle"), roll, { class: "main" })
      : button(_("Start the Game"), () => setUp(open, null, null), { class: "main" }),
    battles.length > 0 && h("h2", {}, _("Or Choose It")),
    battles.length > 0 && h("ul.card.rows", {}, rows),
    ...briefing(
      open.xml,
      battles.some(({ planned, ruled }) => ruled && !planned),
    ),
  ];
}

/**
 * @param {string} key
 * @param {StoredGame} stored
 */
function takeReserves(key, { xml, battle, die }) {
  const list = ask("list", { xml });
  const chosen = list.battles.find(({ id }) => id === battle);
  const start = () => {
    update(key, (game) => ({ ...game, moves: game.moves ?? [] }));
    scrollTo(0, 0);
  };
  const checkAndStart = () =>
    chosen?.warns
      ? confirm(
          _("Start With These Reserves?"),
          `${chosen.state}. ${chosen.bounds}`,
          _("Start Anyway"),
          start,
        )
      : start();
  const edit = (/** @type {Edit} */ edit) =>
    update(key, (game) => ({ ...game, xml: ask("edit", { xml: game.xml, edit }) }));

  return {
    bar: h(
      "div.status",
      {},
      h("div.lines.losses", {}, chosen && planState(chosen)),
      button(_("Start the Game"), checkAndStart, { class: "main" }),
    ),
    content: [
      h(
        "div.head",
        {},
        h("p.rolled.grow", {}, die !== null && _("You rolled a %s.", die)),
        button(_("Change Battle"), () => writeGame(key, null)),
      ),
      chosen && planCard(list, chosen, edit, null),
      ...briefing(xml, Boolean(chosen?.ruled)),
    ],
  };
}

/** @param {Losses} losses */
const lossCount = ({ count, limit, warning, reached }) => [
  h("span", {}, join(count, limit)),
  " ",
  warning && h("strong.tag", { class: reached ? "reached" : "close" }, warning),
];

/**
 * @param {GameUnit} unit
 * @param {Place} place
 * @param {Play} play
 */
function marks(unit, place, play) {
  const [label, more, less] =
    unit.markKind === "hits"
      ? [_("Hits"), _("Add a hit"), _("Remove a hit")]
      : [_("Disorder"), _("Add disorder"), _("Remove disorder")];
  const pips = Array.from({ length: unit.maxMarks }, (_none, i) =>
    h("i.pip", { class: i < unit.marks && "on" }),
  );

  return h(
    "div.marks",
    {},
    iconButton(
      "subtract",
      less,
      !unit.lost && unit.marks > 0 && play({ do: "unmark", ...place }),
      "",
    ),
    h(
      "span.lines",
      { "aria-live": "polite" },
      h("span.pips", {}, pips),
      h("small", {}, label, h("span.spoken", {}, ` ${unit.marks}/${unit.maxMarks}`)),
    ),
    iconButton("add", more, unit.canMark && play({ do: "mark", ...place }), ""),
  );
}

/**
 * @param {GameUnit} unit
 * @param {Place} place
 * @param {Play} play
 * @param {boolean} broken whether its Division is
 */
const unitRow = (unit, place, play, broken) =>
  h(
    "li",
    {},
    h(
      "div.row.fighting",
      { class: unit.lost ? "lost" : broken && "broken", role: "group", "aria-label": unit.title },
      h(
        "div.who",
        { "aria-live": "polite" },
        symbol(unit.symbol),
        twoLines(unit.title, join(unit.kind, unit.profile)),
        h("strong.state", {}, broken && !unit.lost ? _("Division broken") : unit.state),
      ),
      h(
        "div.counts",
        {},
        unit.markKind && marks(unit, place, play),
        button(
          unit.lost ? _("Bring Back") : _("Lose"),
          play({ do: unit.lost ? "restore" : "lose", ...place }),
        ),
      ),
    ),
  );

/**
 * @param {NonNullable<GameDivision["general"]>} general
 * @param {number} division
 * @param {Play} play
 */
const generalRow = ({ name, rule, lost }, division, play) =>
  h(
    "li",
    {},
    h(
      "div.row",
      { class: lost && "lost", role: "group", "aria-label": name ?? page.general },
      h(
        "div.who.grow",
        { "aria-live": "polite" },
        twoLines(name ?? page.general, join(name && page.general, lost)),
      ),
      rule &&
        h(
          "div.counts",
          {},
          button(
            lost ? _("Bring Back") : _("Lose"),
            play({ do: lost ? "restore-general" : "lose-general", division }),
          ),
        ),
    ),
    lost && h("p.note.rule", {}, rule),
  );

/**
 * @param {GameDivision} shown
 * @param {number} division
 * @param {Play} play
 */
const divisionCard = ({ title, held, general, losses, units }, division, play) =>
  h(
    "section.card.division.pinned",
    {},
    h(
      "div.head",
      {},
      h(
        "div.lines",
        {},
        h("h2", {}, title),
        h("div.losses", { role: "status" }, held ?? lossCount(losses)),
      ),
      held && button(_("Bring On"), play({ do: "arrive", division })),
    ),
    held
      ? h("p.note.padded", {}, units.map((unit) => unit.title).join(", "))
      : h(
          "ul.rows",
          {},
          units.map((unit, index) =>
            unitRow(unit, { division, unit: index }, play, losses.reached),
          ),
          general && generalRow(general, division, play),
        ),
  );

/**
 * @param {Game} game
 * @param {Play} play
 */
const turnBar = (game, play) =>
  h(
    "div.status",
    {},
    h(
      "div.lines",
      { role: "status" },
      h("strong", {}, join(game.turn, game.pool)),
      h("div.losses", {}, lossCount(game.losses)),
    ),
    button(_("Next Turn"), play({ do: "next-turn" }), { class: "main" }),
  );

/** @param {Counter} counter */
const foldedRule = ({ name, value, note }) =>
  h("details.card", {}, h("summary", {}, `${name} · ${value}`), h("p.rule", {}, note));

/**
 * @param {string} key
 * @param {StoredGame} stored
 * @param {Move[]} moves
 */
function playGame(key, stored, moves) {
  const game = ask("game", { xml: stored.xml, battle: stored.battle, moves });
  /** @type {Play} */
  const play = (move) => () =>
    update(key, (now) => ({ ...now, moves: [...(now.moves ?? []), move] }));
  const remind = () => {
    const { reminders } = ask("sheet", { xml: stored.xml, battle: stored.battle });
    openDialog(() => ({ title: _("Reminders"), content: notes(reminders) }));
  };
  const end = () =>
    confirm(
      _("End the Game?"),
      _("Its losses and turn will be forgotten. The list stays."),
      _("End Game"),
      () => writeGame(key, null),
    );

  return {
    bar: turnBar(game, play),
    content: [
      h(
        "div",
        {},
        game.battle && h("h2", {}, game.battle),
        h("p", {}, game.dice),
        rulingNote(game.ruled),
        h("p", { role: "status" }, game.tries),
      ),
      game.objectives && foldedRule(game.objectives),
      h(
        "div.stack",
        {},
        game.divisions.map((division, index) => divisionCard(division, index, play)),
      ),
      h(
        "div.buttons",
        {},
        button(_("Reminders"), remind),
        button(_("End Game"), end, { class: "danger" }),
      ),
    ],
  };
}

/**
 * The bar to show in place of the verdict, if any, and the tab's content.
 * @param {OpenList} open
 */
export function playTab(open) {
  const { key } = open;
  const stored = readGame(key);

  if (!stored)
    return { content: open.list.divisions.length > 0 ? chooseBattle(open) : needsDivision() };

  const { bar, content } = stored.moves
    ? playGame(key, stored, stored.moves)
    : takeReserves(key, stored);
  const outdated =
    (stored.source ?? open.xml) !== open.xml &&
    h("p.notice", {}, _("The list has been changed. This game goes on with the list as it was."));
  return { bar, content: [outdated, ...content] };
}

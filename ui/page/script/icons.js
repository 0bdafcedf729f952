import { h } from "./dom.js";

const ICONS = {
  back: "M15 5l-7 7 7 7",
  undo: "M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3",
  add: "M12 5v14M5 12h14",
  subtract: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  more: "M12 4.5v1M12 11.5v1M12 18.5v1",
  legal: "M4 13l5 5L20 7",
  error: "M12 3a9 9 0 100 18 9 9 0 000-18M8 12h8",
  warning: "M12 3L2 21h20zM12 10v4M12 17.5v.2",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18M12 11v5M12 7.5v.2",
  army: "M4 6h16M4 12h16M4 18h10",
  reserves: "M5 21V4h14l-3 4.5 3 4.5H5",
  send: "M21 3L3 10l7 4 4 7zM10 14L21 3",
  play: "M4 4h16v16H4zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: ICONS[name] }));

const FRAME = "M0 0h30v20H0z";
const LOOSE = "M0 6V0h6M12 0h6M24 0h6v6M30 14v6h-6M18 20h-6M6 20H0v-6";
const SLASH = "M0 20L30 0";
const CROSS = `${SLASH}M0 0l30 20`;
const WEDGE = "M0 20l15-10 15 10z";
const shot = (/** @type {number} */ x) => `M${x} 6a4 4 0 100 8 4 4 0 000-8`;

/** What is stroked and what is filled, in the order of LvSymbol. */
const SYMBOLS = [
  [FRAME],
  [FRAME + CROSS],
  [FRAME + CROSS, WEDGE],
  [LOOSE + CROSS],
  [`${FRAME}M8 13V7h14v6M15 7v6`],
  [FRAME + SLASH],
  [FRAME + SLASH, WEDGE],
  [FRAME, "M0 20L30 0v20z"],
  [LOOSE + SLASH],
  [FRAME, shot(15)],
  [FRAME, shot(9) + shot(21)],
  [FRAME + SLASH, shot(15)],
];

/** A unit's map symbol. @param {number} index */
export function symbol(index) {
  const [stroked, filled] = SYMBOLS[index] ?? SYMBOLS[0];
  return h(
    "svg.symbol",
    { viewBox: "-1 -1 32 22", "aria-hidden": "true" },
    h("path", { d: stroked }),
    h("path.filled", { d: filled }),
  );
}

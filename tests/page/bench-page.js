// How soon the page is ready, and what a tap costs, with a list of 22 units. A tap is the main
// thread's processor time until the next frame has been handed on for display.

import { browser, example, makePage, visit, withTab } from "./browser.js";

const LOADS = 5;
const TAPS = 40;
const address = makePage("russia", example("russia-1000"));

/**
 * @param {string} name
 * @param {number[]} times
 * @param {number} target
 */
function report(name, times, target) {
  times.sort((a, b) => a - b);
  const [median, worst] = [times[times.length >> 1], times[times.length - 1]];
  const met = median <= target ? "met" : "MISSED";
  console.log(
    `${name}: median ${median.toFixed(1)} ms, worst ${worst.toFixed(1)} ms; target ${target} ms ${met}`,
  );
}

/**
 * Taps the controls in turn.
 * @param {import("playwright-core").Page} page
 * @param {string[]} selectors
 */
async function timeTaps(page, ...selectors) {
  const session = await page.context().newCDPSession(page);
  const readClock = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * Number(metrics.find(({ name }) => name === "TaskDuration")?.value);
  };
  const times = [];

  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  for (let i = 0; i < TAPS; i++) {
    const start = await readClock();
    await page.evaluate(
      (selector) => {
        /** @type {HTMLElement} */ (document.querySelector(selector)).click();
        return new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      },
      selectors[i % selectors.length],
    );
    times.push((await readClock()) - start);
  }
  return times;
}

/** @type {number[]} */
const loads = [];
for (let i = 0; i < LOADS; i++) {
  await withTab({}, async (page) => {
    await page.goto(address, { waitUntil: "commit" });
    const drawn = await page.waitForFunction(
      () => document.querySelector(".unit") && performance.now(),
    );
    loads.push(Number(await drawn.jsonValue()));
  });
}
report("Ready, in a new profile", loads, 1000);

await withTab({}, async (page) => {
  await visit(page, address);
  report(
    "Adding a unit, and undoing it",
    await timeTaps(page, ".slots button", "[aria-label=Undo]"),
    16,
  );
  await page.locator(".unit").first().click();
  report("Changing a grade", await timeTaps(page, ".choices [aria-pressed=false]"), 16);
  await page.keyboard.press("Escape");
  for (const step of ["nav a[href$=play]", "main .row", ".status > .main"])
    await page.locator(step).first().click();
  report("Losing and restoring a unit", await timeTaps(page, ".counts > button"), 16);
});
await browser.close();

// Every screen fits, and can be used by keyboard, screen reader and without scripts.

/** @import { Page } from "playwright-core" */

import axe from "axe-core";
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  DESKTOP,
  browser,
  example,
  makeEventPage,
  makePage,
  see,
  visit,
  withTab,
} from "./browser.js";

after(() => browser.close());

const open = makeEventPage("Open", "--limit=500");
const russia = makePage("russia", example("russia-1000"));

/** Each screen, by what is pressed to get there from the one before. */
const TOUR = {
  army: [".slots .full"],
  unit: [".unit"],
  division: ["dialog .head button", ".division .head button"],
  verdict: ["dialog .head button", "button.status"],
  reserves: ["dialog .head button", "nav a[href$=reserves]", ".post button:last-child"],
  send: ["nav a[href$=send]"],
  battles: ["nav a[href$=play]", "main li:nth-child(2) .row"],
  game: [".status > .main", ".counts > button", ".pinned li:nth-child(4) .marks > :last-child"],
  home: [".toolbar > a", "summary"],
};

/**
 * @param {Page} page
 * @param {string} name
 * @param {axe.RunOptions} checks
 */
async function inspect(page, name, checks) {
  const faults = await page.evaluate(async (checks) => {
    const checker = /** @type {typeof axe} */ (Reflect.get(window, "axe"));
    const { violations } = await checker.run({ ...checks, resultTypes: ["violations"] });
    const small = [...document.querySelectorAll("button, nav a, a.row, select, summary")].filter(
      (control) => {
        const { width, height } = control.getBoundingClientRect();
        return width > 0 && Math.min(width, height) < 42;
      },
    );
    const wide = [...document.querySelectorAll("html, .card, dialog .content")].filter(
      (box) => box.scrollWidth > box.clientWidth,
    );
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    const bar = document.querySelector(".top")?.getBoundingClientRect().height ?? 0;
    const clipped = [...document.querySelectorAll(".pinned > .head")].filter(
      (head) => Math.abs(parseFloat(getComputedStyle(head).top) - bar) > 1,
    );
    return [
      ...clipped.map((head) => `not pinned just below the bar: ${head.textContent}`),
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      ...small.map((control) => `too small for a thumb: ${control.outerHTML}`),
      ...wide.map((box) => `too wide: ${box.textContent.slice(0, 80)}`),
    ];
  }, checks);
  assert.deepEqual(faults, [], `${name}: ${faults.join("\n")}`);
}

/**
 * The markup is the same in each look, so only one has all of axe's checks.
 * @type {[string, import("playwright-core").BrowserContextOptions, axe.RunOptions][]}
 */
const LOOKS = [
  ["a phone, in German and dark", { locale: "de", colorScheme: "dark" }, {}],
  [
    "a desktop, in French and light",
    { ...DESKTOP, locale: "fr" },
    { runOnly: ["color-contrast", "scrollable-region-focusable"] },
  ],
];

for (const [look, options, checks] of LOOKS) {
  test(`every screen on ${look}`, () =>
    withTab(options, async (page) => {
      await visit(page, russia);
      await page.evaluate(axe.source);
      for (const [name, steps] of Object.entries(TOUR)) {
        for (const step of steps) await page.locator(step).first().click();
        await inspect(page, name, checks);
      }
    }));
}

test("a list is built by keyboard alone", () =>
  withTab(DESKTOP, async (page) => {
    const focused = () => page.evaluate(() => document.activeElement?.textContent ?? "");
    const enter = async (/** @type {string} */ start) => {
      for (let tabs = 0; !(await focused()).startsWith(start); tabs++) {
        assert.ok(tabs < 30, `Tab never reaches ${start}`);
        await page.keyboard.press("Tab");
      }
      await page.keyboard.press("Enter");
    };

    await visit(page, open);
    await enter("Create List");
    await page.locator("h1:focus").waitFor();
    for (const label of [
      "Add Division",
      "Cossack Division",
      "Add Horse Artillery",
      "Raw Cossacks",
      "Large",
    ])
      await enter(label);
    await see(page, "170 / 500");
    await page.keyboard.press("Escape");
    await page.locator(".unit:focus", { hasText: "(Large)" }).waitFor();
    await page.keyboard.press("Control+z");
    await see(page, "160 / 500");
    await page.keyboard.press("Control+Shift+z");
    await see(page, "170 / 500");
  }));

test("with scripts off it shows the terms, slots and prices, and how to get the rest", () =>
  withTab({ javaScriptEnabled: false }, async (page) => {
    await page.goto(open);
    await see(page, "ask for a link to the page");
    await see(page, "Points limit: 500");
    await page.getByText("Russia", { exact: true }).click();
    await see(page, "Recruit†");
    await see(page.getByRole("row", { name: "Line Infantry Veteran" }), "50*");
  }));

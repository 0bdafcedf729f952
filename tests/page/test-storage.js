// Lists in the browser's storage.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  browser,
  example,
  makeEventPage,
  makePage,
  press,
  see,
  startList,
  visit,
  withTab,
} from "./browser.js";

after(() => browser.close());

const spring = makeEventPage("Spring", "--limit=500");
const REFUSED = "This browser refuses to store your work";

test("two tabs edit one list, and neither loses the other's change", () =>
  withTab({}, async (one) => {
    await visit(one, spring);
    await startList(one);
    const two = await one.context().newPage();
    await visit(two, one.url());

    await press(two, /^Add Sappers/);
    await see(one, "200 / 500");
    await press(one, /^Add Skirmishers/);
    await see(two, "215 / 500");

    await press(two, /^Regular Sappers/);
    await press(one, "Your Lists");
    await press(one, /^Actions for/);
    await press(one, "Delete");
    await see(one, "Delete This List?");
    await press(one, "Delete");
    await see(two, "New List");
    assert.equal(await two.getByRole("dialog").count(), 0);
  }));

test("a list survives other events' pages, and is judged by each", () =>
  withTab({}, async (page) => {
    await visit(page, spring);
    await startList(page);

    await visit(page, makeEventPage("Autumn", "--limit=150"));
    await see(page.getByRole("link", { name: "175 / 150 points" }), "Illegal");
    await visit(page, makePage("faux-bar", "--pack=faux-bar"));
    assert.equal(await page.getByText("Your Lists").count(), 0);
    assert.equal(await page.locator("form select").count(), 0);
    await press(page, "Create List");
    await press(page, "Add Division");
    await see(page, "Any number");

    await visit(page, spring);
    await see(page.getByRole("link", { name: "175 / 500 points" }), /^Legal/);
  }));

test("what the first page stored still opens, beside damaged records", () =>
  withTab({}, async (page) => {
    const xml = readFileSync(example("russia-1000"), "utf8");
    const moves = [{ do: "next-turn" }, { do: "lose", division: 0, unit: 1 }];
    await page.addInitScript((records) => Object.assign(localStorage, records), {
      "livret/list/1-1": JSON.stringify({ game: "321", xml, changed: 1 }),
      "livret/game/1-1": JSON.stringify({ xml, battle: "set", die: 2, moves }),
      "livret/list/2-2": JSON.stringify({
        game: "321",
        xml: xml.replace('format="1"', 'format="99"'),
        changed: 2,
      }),
      "livret/list/3-3": "{",
    });
    await visit(page, spring);
    await press(page, /^Unreadable/);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save File")]);
    assert.match(readFileSync(await download.path(), "utf8"), /format="99"/);

    await press(page, /^VII Corps/);
    await see(page, "Turn 2");
    await see(page.getByRole("group", { name: "Poltava" }), "Lost");
  }));

test("where storage is blocked it says so, and still works", () =>
  withTab({}, async (page) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("", "SecurityError");
        },
      }),
    );
    await visit(page, spring);
    await see(page, REFUSED);
    await startList(page);
    await see(page, REFUSED);
  }));

test("where storage is full it says so, until there is room", () =>
  withTab({}, async (page) => {
    await visit(page, spring);
    await startList(page);
    await page.evaluate(() => {
      for (let size = 1 << 22; size >= 1; size /= 2) {
        try {
          localStorage.setItem(String(size), "x".repeat(size));
        } catch {
          // Half as much may fit.
        }
      }
    });
    await press(page, /^Add Sappers/);
    await see(page, REFUSED);

    await page.evaluate(() => localStorage.removeItem(String(1 << 22)));
    await press(page, /^Add Skirmishers/);
    assert.equal(await page.getByText(REFUSED).count(), 0);
    await page.reload();
    await see(page, "215 / 500");
  }));

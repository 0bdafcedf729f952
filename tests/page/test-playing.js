// A game at the table.

/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { browser, example, makePage, press, see, visit, withTab } from "./browser.js";

after(() => browser.close());

const russia = makePage("russia", example("russia-1000"));

/** @type {(page: Page, name: string) => import("playwright-core").Locator} */
const group = (page, name) => page.getByRole("group", { name, exact: true });

test("a game is played to a broken Division, and resumed after closing", () =>
  withTab({}, async (first) => {
    await visit(first, russia);
    await press(first, "Play");
    await press(first, /^Encounter battle/);
    await press(group(first, "Don Cossacks"), "Flank −1");
    await see(first, "11 units in reserve: legal");
    await press(first, "Start the Game");
    await see(first, "you may still try to bring on 1 Division");
    await see(first, "Flank march −1");

    const recruits = group(first, "Nizhny Novgorod");
    await press(recruits, "Add disorder");
    await see(recruits, "Morale 3");
    await press(recruits, "Add disorder");
    await see(recruits, "Counts as Raw");
    await see(recruits, "Morale 2");

    await press(first, "Next Turn");
    await press(first, "Bring On");
    await see(first, "No more Divisions may be tried this turn.");
    for (const name of ["Jäger skirmishers", "Ladoga", "Poltava", "Orel"])
      await press(group(first, name), "Lose");
    await see(first, "One loss from breaking");
    await see(first.getByRole("banner"), "Losses: 3 · Army loses at 8");

    const page = await first.context().newPage();
    await first.close();
    await visit(page, russia);
    await press(page, /Game in progress/);
    await see(page, "Turn 2");
    await press(group(page, "5th Jägers"), "Lose");
    await see(page.locator("section", { hasText: "26th Division" }), /^Broken$/);
    await see(group(page, "Nizhny Novgorod"), "Division broken");
    await press(page, "Undo");
    await see(page, "One loss from breaking");

    await press(group(page, "Paskevich"), "Lose");
    await see(page.locator("main"), "hesitant");

    await press(page, "Army");
    await see(page, "Changes here do not affect the game in progress.");
    await page.getByLabel("List name").fill("Other");
    await press(page, "Play");
    await see(page, "This game goes on with the list as it was.");

    await press(page, "Reminders");
    await see(page.getByRole("dialog"), "hesitant");
    await press(page, "Close");
    await press(page, "End Game");
    await press(page.getByRole("dialog"), "End Game");
    await press(page, "Reserves");
    await see(page.locator("section", { hasText: "Encounter" }), "No plan for this battle yet");
  }));

test("the die picks the battle, which can be changed, and started knowingly with no reserve", () =>
  withTab({}, async (page) => {
    await visit(page, russia);
    await press(page, "Play");
    await press(page, "Roll for the Battle");
    const die = Number(/\d/.exec(await page.locator(".rolled").innerText()));
    await see(
      page,
      ["Set battle", "Encounter battle", "Escalating battle"][Math.floor((die - 1) / 2)],
    );

    const faces = await page.evaluate(() => {
      const xml = livret.ask("create", { army: "russia", limit: 500 });
      return Array.from({ length: 200 }, () => livret.ask("roll", { xml }).die);
    });
    assert.deepEqual(new Set(faces), new Set([1, 2, 3, 4, 5, 6]));

    await press(page, "Change Battle");
    await press(page, /^Encounter battle/);
    await see(page, "roll for the advantage");
    await press(page, "Clear Plan");
    await press(page.getByRole("banner"), "Start the Game");
    await see(page.getByRole("dialog"), "0 units in reserve: 8 too few");
    await press(page, "Start Anyway");
    await see(page, "Turn 1");
  }));

test("Faux-Bar counts hits, shakes a unit, and shrinks the pool", () =>
  withTab({}, async (page) => {
    await visit(page, makePage("faux-bar", example("faux-bar")));
    await press(page, "Play");
    await press(page, "Start the Game");

    const secondRate = group(page, "108e de Ligne");
    for (let hit = 1; hit <= 3; hit++) await press(secondRate, "Add a hit");
    await see(secondRate, "Shaken at 3 hits");
    await see(secondRate, /^Shaken$/);
    await see(page, "Turn 1 · 16 dice");
    await press(secondRate, "Add a hit");
    await see(secondRate, "Lost");
    await see(page, "Turn 1 · 15 dice");
  }));

// Building a list on a phone, and getting it to the desk.

/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  browser,
  example,
  folder,
  makeEventPage,
  makePage,
  press,
  run,
  see,
  startList,
  visit,
  withTab,
} from "./browser.js";

after(() => browser.close());

const open = makeEventPage("Open", "--limit=500", "--ban=division:russia/guard");
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/**
 * Sends the open list in each of the three ways, as three players, and checks what the desk says.
 * @param {Page} page
 * @param {string} inbox
 */
async function sendToDesk(page, inbox) {
  const way = (/** @type {number} */ index) => page.locator(".ways .row").nth(index);
  const sign = (/** @type {string} */ name) => page.locator("#player").fill(name);
  const path = (/** @type {string} */ name) => join(folder, inbox, name);
  mkdirSync(path(""));
  await page.locator("nav a[href$=send]").click();
  const code = /\w{4}-\w{4}/.exec(await page.locator(".ways + .note").innerText())?.[0];

  await sign("Anna");
  // The link is followed no further, since that would start a mail program.
  await page.evaluate(() =>
    addEventListener("click", (event) => event.preventDefault(), { once: true }),
  );
  await way(0).click();
  const mail = new URL((await way(0).getAttribute("href")) ?? "");
  assert.equal(mail.pathname, "lists@example.org");
  writeFileSync(
    path("a.eml"),
    `From: a@example.org\r\nSubject: List\r\nContent-Type: text/plain; charset=utf-8\r\n\r\n${mail.searchParams.get("body")}`,
  );

  await sign("Bob");
  const [download] = await Promise.all([page.waitForEvent("download"), way(-3).click()]);
  assert.match(download.suggestedFilename(), /^Bob - .*\.livret$/);
  await download.saveAs(path("b.livret"));

  await sign("Chloé");
  await way(-2).click();
  await page.locator(".message:not(:empty)").waitFor();
  writeFileSync(path("c.txt"), await page.evaluate(() => navigator.clipboard.readText()));

  assert.deepEqual(
    run("LIVRET_PAGE_HELPER", "desk", "Open.livret-event", inbox).match(/^.*\|.*$/gm),
    ["Anna", "Bob", "Chloé"].map((name) => `${name}|current|legal|${code}`),
  );
}

test("a list is built from nothing, reloaded, sent, and accepted by the desk", () =>
  withTab(CLIPBOARD, async (page) => {
    await visit(page, open);
    await startList(page);
    await page.getByLabel("List name").pressSequentially("A & <b>B</b>");
    await press(page, "Add Division");
    await see(page.getByRole("button", { name: "Guard Division" }), "Banned");
    await press(page, /^Light Cavalry Division/);

    await press(page, "Add Artillery 0 of 0–2");
    await press(page, /^Heavy Artillery/);
    await press(page, /^Regular Light Cavalry/);
    for (const choice of [/^Veteran/, /^Small/, /^Lances/])
      await press(page.getByRole("dialog"), choice);
    await page.getByLabel("Unit name").fill("Tatar Uhlans");
    await see(page.locator("#dialog-title"), "Tatar Uhlans");
    await press(page, "Done");
    await see(page, "343 / 500 points");

    // The button stays under the thumb.
    const slot = page.getByRole("button", { name: "Add Line Infantry 2 of 2–4" });
    await slot.scrollIntoViewIfNeeded();
    const { x = 0, y = 0 } = (await slot.boundingBox()) ?? {};
    for (let tap = 0; tap < 3; tap++) await page.touchscreen.tap(x + 20, y + 20);
    await see(page, "Illegal");
    await see(page, "has 5 Line Infantry, but may have at most 4");
    await press(page, "Undo");
    await press(page, "Reserves");
    await press(page.locator("section", { hasText: "Encounter" }), "Suggest a Plan");
    await see(page, "6 units in reserve: legal");

    await page.reload();
    await see(page, "423 / 500 points");
    await see(page, "6 units in reserve: legal");
    assert.equal(await page.locator("h1").innerText(), "A & <b>B</b>");
    await sendToDesk(page, "inbox");
  }));

for (const [locale, legal] of [
  ["fr-CA", "Conforme"],
  ["de-AT", "Zulässig"],
]) {
  test(`a page in ${locale} sends what an English desk reads`, () =>
    withTab({ ...CLIPBOARD, locale }, async (page) => {
      await visit(page, open);
      await page.locator("form .main").click();
      await page.locator("main > .main").click();
      await page.locator("dialog .row").first().click();
      await see(page, legal);
      await sendToDesk(page, locale);

      await page.locator(".toolbar > a").click();
      await page.locator(".masthead select").selectOption("en");
      await see(page, "Russia · 175 / 500 points");
    }));
}

test("an event's list is not sent without a name, and is shared as a file", () =>
  withTab({}, async (page) => {
    await page.addInitScript(() => {
      navigator.share = async (shared) =>
        void sessionStorage.setItem("shared", (await shared?.files?.[0].text()) ?? "");
    });
    await visit(page, open);
    await startList(page);
    await press(page, "Send");
    await press(page, /^Share File/);
    await page.locator("#player:focus:invalid").waitFor();
    await see(page, "Enter your name first.");
    await see(page, "The organiser gets the whole list, with any notes and reserve plans.");
    assert.equal(await page.evaluate(() => sessionStorage.length), 0);

    await page.keyboard.type("Dara");
    await press(page, /^Share File/);
    await page.waitForFunction(() => sessionStorage.getItem("shared")?.includes('player="Dara"'));
  }));

test("files are opened, or refused with the reason", () =>
  withTab({}, async (page) => {
    const xml = readFileSync(example("russia-1000"), "utf8");
    const choose = (/** @type {Buffer} */ buffer) =>
      page.getByLabel("Open a File").setInputFiles({ name: "x.livret", mimeType: "", buffer });
    /** @type {[Buffer, RegExp][]} */
    const refused = [
      [readFileSync(example("faux-bar")), /“faux-bar”, but the page is for “321”/],
      [Buffer.from(xml.slice(0, 400)), /x.livret.*7.*The file is cut short/],
      [Buffer.alloc(0), /empty/],
    ];

    await visit(page, open);
    for (const [buffer, reason] of refused) {
      await choose(buffer);
      await see(page.getByRole("dialog"), reason);
      await press(page, "Close");
    }
    for (const buffer of [
      Buffer.from(`\ufeff${xml.replaceAll("\n", "\r\n")}`),
      Buffer.from(`\ufeff${xml.replace("UTF-8", "UTF-16")}`, "utf16le"),
      Buffer.from(xml.replace("UTF-8", "windows-1252").replaceAll("’", "\x92"), "latin1"),
    ]) {
      await choose(buffer);
      await see(page, "993 / 500 points");
      await see(page, "5th Jägers");
      await see(page, "Karpov’s Regiment");
      await press(page, "Your Lists");
    }
  }));

test("from a web site it works alike, and prints the sheet with its reminders overleaf", async () => {
  const html = readFileSync(new URL(makePage("corps", example("russia-1000"))));
  const server = createServer((_request, response) =>
    response.setHeader("Content-Type", "text/html").end(html),
  );
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  server.unref();

  await withTab({}, async (page) => {
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    await visit(page, `http://127.0.0.1:${port}/`);
    await see(page, "993 / 1000 points");

    const input = await page.pdf({ format: "A4" });
    const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" });
    assert.match(text, /Ladoga +Line Infantry +Regular +3 +4 +40/);
    assert.match(text, /Check code JV8Y-G5RK/);
    assert.doesNotMatch(text, /Add Division/);
    assert.match(text, /^[^\f]*unofficial[^\f]*\f\s*Reminders[^\f]*hesitant[^\f]*\f$/);
  });
});

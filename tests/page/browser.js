// What the page's tests and benchmark share: Chromium, the command line, and a scratch folder.

/** @import { BrowserContextOptions, Locator, Page } from "playwright-core" */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false };

export const folder = mkdtempSync(join(tmpdir(), "livret-page-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** @param {string} path inside the source tree */
export const source = (path) => join(process.env.G_TEST_SRCDIR ?? "", path);

/** @param {string} name "russia-1000" */
export const example = (name) => source(`data/examples/${name}.livret`);

/**
 * Runs the program that an environment variable names, in English. Returns its output.
 * @param {"LIVRET_CLI" | "LIVRET_PAGE_HELPER"} program
 * @param {string[]} args
 */
export function run(program, ...args) {
  const { status, stdout, stderr } = spawnSync(process.env[program] ?? program, args, {
    cwd: folder,
    env: { ...process.env, LC_ALL: "C.UTF-8", LANGUAGE: "en", HOME: folder, XDG_DATA_HOME: folder },
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  // 1 is also the status for an illegal list.
  assert.ok(status === 0 || (status === 1 && stderr === ""), `${args.join(" ")}: ${stderr}`);
  return stdout;
}

/**
 * Writes a page with `livret-cli page`, and returns its address.
 * @param {string} name
 * @param {string[]} args
 */
export function makePage(name, ...args) {
  run("LIVRET_CLI", "page", ...args, "-o", `${name}.html`);
  return pathToFileURL(join(folder, `${name}.html`)).href;
}

const executablePath = ["chromium-headless-shell", "chromium"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((place) => join(place, name)))
  .find(existsSync);

export const browser = await chromium.launch({ executablePath });

/**
 * Runs `use` in a tab of a new phone. Fails if any of its tabs logs an error or asks for a file
 * other than a page.
 * @param {BrowserContextOptions} options
 * @param {(page: Page) => Promise<unknown>} use
 */
export async function withTab(options, use) {
  const context = await browser.newContext({ ...PHONE, locale: "en-GB", ...options });
  /** @type {string[]} */
  const faults = [];

  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  try {
    await use(await context.newPage());
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

/**
 * @param {Page} page
 * @param {string} address
 */
export async function visit(page, address) {
  await page.goto(address);
  await page.waitForFunction(() => "livret" in globalThis);
}

/**
 * Presses the first button or link of that name.
 * @param {Page | Locator} within
 * @param {string | RegExp} name
 */
export function press(within, name) {
  const options = { name, exact: true };
  return within.getByRole("button", options).or(within.getByRole("link", options)).first().click();
}

/**
 * Waits until `text` can be seen.
 * @param {Page | Locator} within
 * @param {string | RegExp} text
 */
export const see = (within, text) =>
  within.getByText(text).filter({ visible: true }).first().waitFor();

/**
 * Writes an event file and its page, and returns the page's address.
 * @param {string} name of the event, and of both files
 * @param {string[]} terms options of `livret-cli event new`
 */
export function makeEventPage(name, ...terms) {
  run("LIVRET_CLI", "event", "new", "--name", name, ...terms, "-o", `${name}.livret-event`);
  return makePage(name, "--event", `${name}.livret-event`, "--mail", "lists@example.org");
}

/**
 * Starts a list for the first army, with one Division of its first type: 175 points, and legal.
 * @param {Page} page
 */
export async function startList(page) {
  await press(page, "Create List");
  await press(page, "Add Division");
  await press(page, /^Line Infantry Division/);
  await see(page, "175 / ");
}

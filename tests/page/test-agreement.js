// The page and the native program give the same result for 1,000 random lists.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  browser,
  folder,
  makeEventPage,
  makePage,
  run,
  source,
  visit,
  withTab,
} from "./browser.js";

after(() => browser.close());

/** How many of each test's lists also go back as text. */
const TEXTS = 10;
const PACK_321 = "data/packs/321.livret-pack";

/**
 * What is used of `livret-cli check --format json`.
 * @typedef {object} Checked
 * @property {string} verdict
 * @property {number} points
 * @property {string} check_code
 * @property {{ points: number, breaks_at?: number }[]} divisions
 * @property {{ tag: string, severity: string, message: string }[]} findings
 */

/** @type {(...args: string[]) => Checked[]} */
const check = (...args) => JSON.parse(run("LIVRET_CLI", "check", "--format=json", ...args)).lists;

/**
 * @param {string} name
 * @param {string} address
 * @param {{ pack: string, count: number, limit?: number, judge: string[] }} lists
 * @returns the tags that were found
 */
async function compare(name, address, { pack, count, limit = 0, judge }) {
  run("LIVRET_PAGE_HELPER", "lists", source(pack), String(count), String(limit), name);
  const names = readdirSync(join(folder, name)).sort();
  const files = names.map((file) => readFileSync(join(folder, name, file), "base64"));
  const native = check(...judge, name);

  assert.equal(native.length, count);
  await withTab({}, async (page) => {
    await visit(page, address);
    const json = await page.evaluate(
      (all) =>
        JSON.stringify(
          all.map((bytes) => livret.ask("list", { xml: livret.ask("open", { bytes, name: "" }) })),
        ),
      files,
    );
    /** @type {import("../../ui/page/script/engine-types.js").List[]} */
    const lists = JSON.parse(json);

    native.forEach((expected, i) => {
      const list = lists[i];
      const breaksAt = (/** @type {typeof list.counters} */ counters) =>
        counters.find(({ id }) => id === "breaks_at")?.value;
      const { findings } = expected;

      assert.deepEqual(
        [names[i], list.legal, list.spent, list.checkCode],
        [names[i], expected.verdict === "legal", expected.points ?? 0, expected.check_code],
      );
      assert.deepEqual(
        list.divisions.map(({ points, counters }) => [points ?? 0, breaksAt(counters)]),
        expected.divisions.map(({ points, breaks_at }) => [points ?? 0, breaks_at?.toString()]),
      );
      assert.deepEqual(
        list.findings.map(({ tag, severity, text }, f) => [
          tag,
          severity,
          text.slice(0, findings[f]?.message.length),
        ]),
        findings.map(({ tag, severity, message }) => [tag, severity, message]),
      );
    });

    const texts = await page.evaluate(
      (all) =>
        all.map((bytes) => livret.ask("text", { xml: livret.ask("open", { bytes, name: "" }) })),
      files.slice(0, TEXTS),
    );
    texts.forEach((text, i) => writeFileSync(join(folder, `${i}.txt`), text));
    const typed = check(...judge, ...texts.map((_text, i) => `${i}.txt`));
    assert.deepEqual(
      typed.map(({ check_code }) => check_code),
      native.slice(0, TEXTS).map(({ check_code }) => check_code),
    );
  });
  assert.ok(native.some(({ verdict }) => verdict === "legal"));
  return new Set(native.flatMap(({ findings }) => findings.map(({ tag }) => tag)));
}

test("400 lists for 321", async () => {
  const lists = { pack: PACK_321, count: 400, judge: [] };
  const tags = await compare("plain", makePage("321", "--pack=321"), lists);
  assert.ok(tags.has("over-limit") && tags.has("slot-too-many"));
});

test("400 lists under an event with bans and caps", async () => {
  const terms = [
    "--armies=russia,france,prussia",
    "--ban=division:russia/guard",
    "--cap=grade:veteran=2",
    "--cap=trait:artillery=20%",
    "--min=trait:cavalry=1",
    "--allies=1",
  ];
  const address = makeEventPage("Open", "--limit=750", ...terms);
  const lists = { pack: PACK_321, count: 400, limit: 750, judge: ["--event=Open.livret-event"] };
  const tags = await compare("event", address, lists);
  assert.ok(tags.has("over-event-cap") && tags.has("army-not-allowed"));
  assert.ok(tags.has("under-event-minimum"));
});

test("100 lists for a game that is not a shipped one", async () => {
  const pack = "tests/packs/format-1.livret-pack";
  const judge = [`--pack=${source(pack)}`];
  await compare("own", makePage("own", ...judge), { pack, count: 100, judge });
});

test("100 lists under a Faux-Bar event", async () => {
  const address = makeEventPage("Club", "--pack=faux-bar", "--ban=grade:elite");
  await compare("club", address, {
    pack: "data/packs/faux-bar.livret-pack",
    count: 100,
    judge: ["--event=Club.livret-event"],
  });
});

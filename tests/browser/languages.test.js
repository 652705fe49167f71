// Languages are downloaded only when they are wanted.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { press } from "../support/account.js";
import { launchChromium, openGame } from "../support/browser.js";
import { startServer } from "../support/server.js";

const [server, browser] = await Promise.all([startServer(), launchChromium()]);
after(() => Promise.all([server.stop(), browser.close()]));

/** It has `fetched`, the texts and fonts of languages that it has asked for. */
async function open(t, options) {
  const fetched = [];
  const note = (request) => fetched.push(.../\/(\w\w(?:-\w+)?)\.\w{12}\.(bin|woff2)$/.exec(request.url())?.slice(1) ?? []);
  const prepare = (page) => page.on("request", note);
  const game = await openGame(browser, server.url, { prepare, ...options });
  t.after(() => game.close());
  return Object.assign(game, { fetched });
}

test("the first frame is in the browser's language, and no other is fetched", async (t) => {
  const game = await open(t, { locale: "ru-RU" });
  assert.equal((await game.inspect()).language, "ru");
  assert.equal(await game.page.title(), "Ярмарка");
  assert.deepEqual([game.fetched, game.errors], [["ru", "bin"], []]);
});

test("a language is fetched once it is chosen, and one that fails to come changes nothing", async (t) => {
  const game = await open(t);
  const { page } = game;
  await press(game, "hub", "settings");
  await game.until(({ screen }) => screen === "settings");
  assert.deepEqual(game.fetched, []);

  await page.route("**/ja.*.woff2", (route) => route.abort(), { times: 1 });
  await press(game, "settings", "language.ja");
  const { language, settings } = await game.until(({ toast }) => toast.startsWith("日本語 could not be downloaded"));
  assert.deepEqual([language, settings.language], ["en", "en"]);

  await press(game, "settings", "language.ja");
  await game.until((state) => state.language === "ja");
  assert.equal(await page.title(), "ケルメッセ");
  assert.ok(await page.evaluate(() => [...document.fonts].some(({ family }) => family.includes("Quermesse ja"))));
  assert.deepEqual(new Set(game.fetched), new Set(["ja", "bin", "woff2"]));
  assert.equal((await game.reload()).language, "ja");
});

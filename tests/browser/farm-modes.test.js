// Arcade and the daily challenge, played in Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { succeeds } from "../lab/lab.js";
import { launchChromium, openGame, phone } from "../support/browser.js";
import { findControl, weed } from "../support/player.js";
import { startServer } from "../support/server.js";

const [server, browser] = await Promise.all([startServer(), launchChromium()]);
after(() => Promise.all([server.stop(), browser.close()]));

async function open(t, mode, options) {
  const game = await openGame(browser, `${server.url}/?game=farm&mode=${mode}`, options);
  t.after(async () => {
    await game.close();
    assert.deepEqual(game.errors, []);
  });
  return game;
}

const click = async (game, screen, id) => game.page.mouse.click(...(await findControl(game, screen, id)));
const tap = async (game, screen, id) => game.page.touchscreen.tap(...(await findControl(game, screen, id)));

async function download(game, id) {
  const arriving = game.page.waitForEvent("download");
  await click(game, "farm.share", id);
  return arriving;
}

// Sets the page's date without touching its frame clock.
const at = (time) => (page) =>
  page.addInitScript((offset) => {
    const { now } = Date;
    Date.now = () => now() + offset;
  }, Date.parse(time) - Date.now());

test("a stage by touch earns stars, which are there after a reload", async (t) => {
  const game = await open(t, "arcade", { ...phone, locale: "pt-BR" });
  await tap(game, "farm.path", "play");
  await game.until((state) => state.screen === "farm.stage" && state.lull);
  const thumb = [195, 700];
  await game.touch(...thumb);
  await game.touch(20, 820, 1);
  await weed(game, (plant, circle) => {
    for (const axis of [0, 1]) thumb[axis] += (plant[axis] - circle[axis]) * 0.7;
    return game.touch(...thumb);
  });
  await game.lift(1);
  await game.lift();
  await tap(game, "farm.stage.result", "next");
  const { farm } = await game.until((state) => state.farm.stage === 2 && state.farm.day);
  assert.ok(farm.arcade.cleared === 1 && farm.arcade.stars >= 1);
  assert.deepEqual((await game.reload()).farm.arcade, farm.arcade);
});

test("a daily attempt is shared, verifies natively, and runs as a ghost beside the next", async (t) => {
  // Already Thursday on this island, and still Wednesday in Brasília.
  const game = await open(t, "daily", {
    timezoneId: "Pacific/Kiritimati",
    permissions: ["clipboard-read", "clipboard-write"],
    prepare: at("2026-06-25T01:00:00Z"),
  });
  await click(game, "farm.daily", "play");
  await game.until((state) => state.screen === "farm.attempt" && state.lull);
  await game.page.keyboard.down("x");
  await weed(game, (plant) => game.page.mouse.move(...plant));
  await game.page.keyboard.up("x");
  await click(game, "farm.attempt.result", "share");
  const { daily } = (await game.inspect()).farm;
  assert.deepEqual([daily.date, daily.attempts, daily.streak], ["2026-06-24", 1, 1]);
  assert.ok(daily.best > 100);

  const replay = await download(game, "replay");
  assert.equal(succeeds("replay", "verify", await replay.path()).score, daily.best);
  const picture = await download(game, "picture");
  const png = readFileSync(await picture.path());
  assert.equal(picture.suggestedFilename(), "farm-daily-2026-06-24.png");
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)], ["PNG", 1080, 1350]);
  await click(game, "farm.share", "copy");
  await game.until((state) => state.toast === "Text copied");
  const text = await game.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(text.includes(daily.best.toLocaleString("en")) && text.endsWith(`${server.url}/?game=farm&mode=daily`), text);

  assert.deepEqual((await game.reload()).farm.daily, daily);
  await click(game, "farm.daily", "play");
  await game.until((state) => state.screen === "farm.attempt" && state.lull);
  await game.page.keyboard.press("x");
  await game.until((state) => state.farm.ghost.score > 0);
});

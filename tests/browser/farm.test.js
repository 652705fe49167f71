// The real site, from the real server, played in Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { launchChromium, openGame, phone } from "../support/browser.js";
import { findControl, weed } from "../support/player.js";
import { startServer } from "../support/server.js";

const SAVE = "quermesse/farm.json";
const fixture = JSON.parse(readFileSync("tests/fair/fixtures/export-v1.json", "utf8"));
const thrivingFarm = JSON.stringify(fixture.saves.find((save) => save.format === "quermesse.farm"));

const [server, browser] = await Promise.all([startServer(), launchChromium()]);
after(() => Promise.all([server.stop(), browser.close()]));

async function open(t, { query = "", ...options } = {}) {
  const game = await openGame(browser, `${server.url}/${query}`, options);
  t.after(async () => {
    await game.close();
    assert.deepEqual(game.errors, []);
  });
  return game;
}

function openShed(t, options) {
  const store = ([key, save]) => localStorage.getItem(key) ?? localStorage.setItem(key, save);
  return open(t, { query: "?game=farm&mode=story", prepare: (page) => page.addInitScript(store, [SAVE, thrivingFarm]), ...options });
}

const click = async (game, screen, id) => game.page.mouse.click(...(await findControl(game, screen, id)));
const tap = async (game, screen, id) => game.page.touchscreen.tap(...(await findControl(game, screen, id)));
const sharpness = (state) => state.farm.levels.sharp_hoe ?? 0;

async function assertSurvivesReload(game) {
  const before = await game.until((state) => sharpness(state) === 1);
  const reloaded = await game.reload();
  assert.deepEqual(reloaded.farm, before.farm);
  assert.equal(reloaded.farm.days, 1);
}

test("a day with the mouse pays for an upgrade, which is there after a reload", async (t) => {
  const game = await open(t);
  await click(game, "hub", "play.farm");
  await click(game, "farm.letter.welcome", "read");
  await game.until((state) => state.screen === "farm.day");
  await game.page.mouse.down();
  const day = await weed(game, (plant) => game.page.mouse.move(...plant));
  await game.page.mouse.up();
  assert.ok(day.pulled > 3 && day.stomps > 10);
  await click(game, "farm.summary", "shed");
  await click(game, "farm.shed", "upgrade.sharp_hoe");
  await assertSurvivesReload(game);
});

test("so does a day by touch, on a phone in Portuguese", async (t) => {
  const game = await open(t, { ...phone, locale: "pt-BR" });
  assert.equal((await game.inspect()).language, "pt-BR");
  await tap(game, "hub", "play.farm");
  await tap(game, "farm.letter.welcome", "read");
  await game.until((state) => state.screen === "farm.day");
  const thumb = [195, 660];
  await game.touch(...thumb);
  await game.touch(20, 820, 1);
  const day = await weed(game, (plant, circle) => {
    for (const axis of [0, 1]) thumb[axis] += (plant[axis] - circle[axis]) * 0.7;
    return game.touch(...thumb);
  });
  await game.lift(1);
  await game.lift();
  assert.ok(day.pulled > 3 && day.stomps > 10);
  await tap(game, "farm.summary", "shed");
  await tap(game, "farm.shed", "upgrade.sharp_hoe");
  await tap(game, "farm.shed", "upgrade.sharp_hoe");
  await assertSurvivesReload(game);
});

test("a gamepad starts a day and steers, and a hidden tab pauses it", async (t) => {
  const game = await openShed(t);
  await game.setGamepad({ held: [3] });
  await game.until((state) => state.screen === "farm.day");
  await game.setGamepad({ axes: [-1, 0, 0, 0] });
  await game.until((state) => state.farm.day.cursor.x === 0);
  await game.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const paused = await game.until((state) => state.screen === "farm.pause");
  assert.equal((await game.reload()).farm.hash, paused.farm.hash);
});

test("the picture returns after the context is lost, and the game is unchanged", async (t) => {
  const game = await openShed(t, { reducedMotion: "reduce" });
  const { farm } = await game.until((state) => state.frames > 30);
  const before = await game.page.screenshot();
  await game.page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const next = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
    loser.loseContext();
    await next("webglcontextlost");
    loser.restoreContext();
    await next("webglcontextrestored");
  });
  const { frames } = await game.inspect();
  assert.deepEqual((await game.until((state) => state.frames > frames + 3)).farm, farm);
  assert.ok(Math.abs((await game.page.screenshot()).length / before.length - 1) < 0.02);
});

test("a stale tab takes up the newer progress and never overwrites it", async (t) => {
  const stale = await openShed(t);
  const newer = await openShed(t, { context: stale.page.context() });
  const before = await newer.inspect();
  await click(newer, "farm.shed", "upgrade.sharp_hoe");
  await newer.until((state) => sharpness(state) > sharpness(before));
  const { farm } = await newer.reload();
  await click(stale, "farm.shed", "upgrade.basket");
  assert.equal((await stale.until((state) => state.toast.includes("another window"))).farm.hash, farm.hash);
  assert.equal((await newer.reload()).farm.hash, farm.hash);
});

test("refused storage brings a warning and an export that holds the progress", async (t) => {
  const game = await openShed(t);
  await game.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await click(game, "farm.shed", "upgrade.sharp_hoe");
  const download = game.page.waitForEvent("download");
  await click(game, "save.unwritable", "yes");
  const { saves } = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  assert.equal(saves.at(-1).data.story.upgrades.sharp_hoe, JSON.parse(thrivingFarm).data.story.upgrades.sharp_hoe + 1);
});

test("a name is typed with accents and an input method", async (t) => {
  const game = await open(t);
  await click(game, "hub", "settings");
  await click(game, "settings", "player_name");
  await game.until((state) => state.typing);
  await game.page.keyboard.type("João Ç Vovô");
  await game.devTools.send("Input.imeSetComposition", { text: "にほん", selectionStart: 3, selectionEnd: 3 });
  await game.devTools.send("Input.insertText", { text: "日本" });
  await game.page.keyboard.press("Enter");
  await game.until((state) => !state.typing);
  assert.equal((await game.reload()).settings.player_name, "João Ç Vovô日本");
});

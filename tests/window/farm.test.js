// The desktop game in a real window, under Xvfb.
import assert from "node:assert/strict";
import { readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { openWindow, startDisplay } from "../support/desktop.js";
import { findControl, weed } from "../support/player.js";
import { temporaryFolder } from "../support/process.js";

const display = await startDisplay();
after(() => display.stop());

async function open(t, options) {
  const game = await openWindow(display, options);
  t.after(() => game.stop());
  return game;
}

const click = async (game, screen, id) => game.click(...(await findControl(game, screen, id)));

// Gives a data folder in which the game itself has saved a purchase, and that farm.
async function playedFolder(t, env) {
  const data = temporaryFolder();
  const { saves } = JSON.parse(readFileSync("tests/fair/fixtures/export-v1.json", "utf8"));
  writeFileSync(join(data, "farm.json"), JSON.stringify(saves.at(-1)));
  const game = await open(t, { data, args: ["farm", "--mode", "story"], env });
  const { coins } = game.inspect().farm;
  await click(game, "farm.shed", "upgrade.sharp_hoe");
  const { farm } = await game.until((state) => state.farm.coins < coins);
  assert.equal(await game.stop(), 0);
  return { data, farm, save: join(data, "farm.json") };
}

test("a day with the mouse pays for an upgrade, which is there after a restart", async (t) => {
  const game = await open(t);
  await click(game, "hub", "play.farm");
  await click(game, "farm.letter.welcome", "read");
  await game.until((state) => state.screen === "farm.day");
  await game.xdotool("keydown", "x");
  const day = await weed(game, (plant) => game.move(...plant));
  await game.xdotool("keyup", "x");
  assert.ok(day.pulled > 3 && day.stomps > 10);
  await click(game, "farm.summary", "shed");
  await click(game, "farm.shed", "upgrade.sharp_hoe");
  const { farm } = await game.until((state) => state.farm.levels.sharp_hoe === 1);
  assert.equal(await game.stop(), 0);
  assert.deepEqual((await open(t, { data: game.data })).inspect().farm, farm);
});

test("a stage by mouse earns stars, which are there after a restart", async (t) => {
  const game = await open(t, { args: ["farm", "--mode", "arcade"] });
  await click(game, "farm.path", "play");
  await game.until((state) => state.screen === "farm.stage" && state.lull);
  await game.xdotool("keydown", "x");
  await weed(game, (plant) => game.move(...plant));
  await game.xdotool("keyup", "x");
  await click(game, "farm.stage.result", "path");
  const { farm } = await game.until((state) => state.screen === "farm.path");
  assert.deepEqual([farm.arcade.cleared, farm.stage], [1, 2]);
  assert.equal(await game.stop(), 0);
  assert.deepEqual((await open(t, { data: game.data })).inspect().farm.arcade, farm.arcade);
});

test("a truncated, empty, foreign or 100 MB save is explained and costs no progress", async (t) => {
  const { data, farm, save } = await playedFolder(t);
  const accidents = [
    [() => truncateSync(save, 200), /cut short/],
    [() => truncateSync(save, 0), /is empty/],
    [() => writeFileSync(save, '{"level":3}'), /not a Quermesse save/],
    [() => truncateSync(save, 100e6), /over 1 MB/],
  ];
  for (const [index, [spoil, cause]] of accidents.entries()) {
    spoil();
    const { size } = statSync(save);
    const game = await open(t, { data });
    const state = await game.until(({ screen }) => screen === "save.restored");
    assert.match(state.message, cause);
    assert.deepEqual(state.farm, farm);
    assert.equal(statSync(join(data, `farm.damaged${index + 1}.json`)).size, size);
    await game.stop();
  }
});

test("a Turkish, decimal-comma system writes the same bytes", async (t) => {
  const turkish = await playedFolder(t, { LANG: "tr_TR.UTF-8", LC_ALL: "tr_TR.UTF-8" });
  const english = await playedFolder(t);
  assert.equal(readFileSync(turkish.save, "utf8"), readFileSync(english.save, "utf8"));
});

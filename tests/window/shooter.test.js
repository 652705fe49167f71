// The shooter in a real window, under Xvfb.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { openWindow, startDisplay } from "../support/desktop.js";
import { earnAndUseStreaks, easySave, Gunner } from "../support/gunner.js";
import { handsOnWindow } from "../support/hands.js";
import { findControl } from "../support/player.js";
import { temporaryFolder } from "../support/process.js";

const display = await startDisplay();
after(() => display.stop());

test("the mouse is captured, aims and kills a bot, and Esc gives it back", async (t) => {
  const data = temporaryFolder();
  writeFileSync(join(data, "shooter.json"), easySave({ difficulty: "piglet", minutes: 20 }));
  const game = await openWindow(display, { data, args: ["shooter"], size: "640x360" });
  t.after(() => game.stop());
  const gunner = new Gunner(game, handsOnWindow(game));
  await game.click(...(await findControl(game, "shooter.menu", "play")));
  await game.until((state) => state.shooter.match?.locked);
  await gunner.playUntil((match) => match.kills > 0 && match.health > 0);

  await game.press("Escape");
  const paused = await game.until((state) => state.screen === "shooter.pause" && !state.shooter.match.locked);
  await game.click(...(await findControl(game, "shooter.pause", "resume")));
  const resumed = await game.until((state) => state.shooter.match.tick > paused.shooter.match.tick);
  assert.equal(resumed.shooter.match.kills >= 1, true);
});

test("killstreaks are earned on the range, and F calls the minimap and then a missile to steer", async (t) => {
  const data = temporaryFolder();
  writeFileSync(join(data, "shooter.json"), easySave({ mode: "training" }));
  const game = await openWindow(display, { data, args: ["shooter"], size: "640x360" });
  t.after(() => game.stop());
  await game.click(...(await findControl(game, "shooter.menu", "play")));
  await game.until((state) => state.shooter.match?.locked);
  await earnAndUseStreaks(game, handsOnWindow(game));
  assert.ok(!(await game.inspect()).shooter.match.streak.held.includes("missile"));
});

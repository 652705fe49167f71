// ÓRBITA in a real window, under Xvfb.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { playStop, startSeed } from "../support/bingo.js";
import { openWindow, startDisplay } from "../support/desktop.js";
import { findControl } from "../support/player.js";

const display = await startDisplay();
after(() => display.stop());

test("a stop by mouse and keys scores what it foresaw, and a killed game has lost none of it", async (t) => {
  const game = await openWindow(display, { args: ["orbita"] });
  t.after(() => game.stop());
  const click = async (screen, id) => game.click(...(await findControl(game, screen, id)));
  const type = async (text) => {
    await game.xdotool("type", text);
    await game.press("Return");
  };
  await startSeed(game, click, type, "lua cheia");

  const keys = { play: "f", swap: "s" };
  const hands = await playStop(game, (_, id) => game.press(keys[id] ?? Number(id.split(".")[1]) + 1));
  assert.ok(hands.length > 0);
  for (const { foreseen, scored } of hands) assert.equal(foreseen, scored);
  const { run } = game.inspect().orbita;
  game.process.kill("SIGKILL");

  const again = await openWindow(display, { data: game.data, args: ["orbita"] });
  t.after(() => again.stop());
  assert.deepEqual((await again.until((state) => state.screen === "orbita.payout")).orbita.run, run);
});

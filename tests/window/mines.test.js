// Docão Minado in a real window, under Xvfb.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { openWindow, startDisplay } from "../support/desktop.js";
import { sweep } from "../support/sweeper.js";

const display = await startDisplay();
after(() => display.stop());

test("a game is won with both mouse buttons, and a killed game remembers it", async (t) => {
  const game = await openWindow(display, { args: ["mines"] });
  t.after(() => game.stop());
  const won = await sweep(game, { dig: (at) => game.click(...at), flag: (at) => game.click(...at, 3) });
  assert.equal(won.phase, "won");
  game.process.kill("SIGKILL");

  const again = await openWindow(display, { data: game.data, args: ["mines"] });
  t.after(() => again.stop());
  const { mines } = await again.until((state) => state.mines.rows);
  assert.deepEqual([mines.rows, mines.best_times], [won.rows, 1]);
});

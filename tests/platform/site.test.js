import assert from "node:assert/strict";
import { test } from "node:test";

import { launchChromium, openGame } from "../support/browser.js";
import { startServer } from "../support/server.js";

// The budget for the whole fair, in three languages.
const FIRST_LOAD_BYTES = 1_500_000;

test("the first load fits its budget, and the second comes from the cache", async (t) => {
  const [server, browser] = await Promise.all([startServer(), launchChromium()]);
  t.after(() => Promise.all([browser.close(), server.stop()]));
  const game = await openGame(browser, server.url);
  const transferred = () =>
    game.page.evaluate(() =>
      performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0),
    );

  await game.page.keyboard.press("KeyX");
  await game.until(({ audio }) => audio.peak > 0.05);
  const first = await transferred();
  t.diagnostic(`first load: ${first} bytes`);
  assert.ok(first > 100_000 && first <= FIRST_LOAD_BYTES, `${first} bytes`);

  await game.reload();
  assert.ok((await transferred()) < 1000);
  assert.deepEqual(game.errors, []);
});

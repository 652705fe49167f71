// ÓRBITA on the real site, played in Chromium.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { playStop, startSeed } from "../support/bingo.js";
import { launchChromium, openGame, phone } from "../support/browser.js";
import { findControl } from "../support/player.js";
import { startServer } from "../support/server.js";

const [server, browser] = await Promise.all([startServer(), launchChromium()]);
after(() => Promise.all([server.stop(), browser.close()]));

const devices = [
  { name: "the mouse", options: {}, point: (page, at) => page.mouse.click(...at) },
  { name: "touch, on a phone in Portuguese", options: { ...phone, locale: "pt-BR" }, point: (page, at) => page.touchscreen.tap(...at) },
];

for (const { name, options, point } of devices) {
  test(`a stop and a shop by ${name}, resumed exactly after a reload`, async (t) => {
    const game = await openGame(browser, server.url, options);
    t.after(() => game.close());
    const press = async (screen, id) => point(game.page, await findControl(game, screen, id));
    const type = async (text) => {
      await game.page.keyboard.type(text);
      await game.page.keyboard.press("Enter");
    };
    await press("hub", "play.orbita");
    await startSeed(game, press, type, "lua cheia");

    const hands = await playStop(game, press);
    assert.ok(hands.length > 0);
    for (const { foreseen, scored } of hands) assert.equal(foreseen, scored);
    await press("orbita.payout", "collect");
    await press("orbita.shop", "offer.0");
    const bought = (await game.until((state) => state.orbita.run.amulets.length === 1)).orbita.run;
    await game.until(({ audio }) => audio.peak > 0.02);

    await game.reload();
    await press("hub", "play.orbita");
    assert.deepEqual((await game.until((state) => state.screen === "orbita.shop")).orbita.run, bought);
    await press("orbita.shop", "leave");
    const { run } = (await game.until((state) => state.screen === "orbita.stop")).orbita;
    assert.deepEqual([run.stop, run.now.tray.length > 0], [2, true]);
    assert.deepEqual(game.errors, []);
  });
}

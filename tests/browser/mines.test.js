// Docão Minado on the real site, played in Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { launchChromium, openGame, phone } from "../support/browser.js";
import { findControl } from "../support/player.js";
import { startServer } from "../support/server.js";
import { sweep } from "../support/sweeper.js";

const [server, browser] = await Promise.all([startServer(), launchChromium()]);
after(() => Promise.all([server.stop(), browser.close()]));

const mouse = ({ page }) => ({
  dig: (at) => page.mouse.click(...at),
  flag: (at) => page.mouse.click(...at, { button: "right" }),
});
const finger = (game) => ({
  dig: (at) => game.page.touchscreen.tap(...at),
  async flag(at, done) {
    await game.touch(...at);
    await done();
    await game.lift();
  },
});

async function enter(t, options, handsOf) {
  const game = await openGame(browser, server.url, options);
  t.after(() => game.close());
  const hands = handsOf(game);
  const press = async (screen, id) => hands.dig(await findControl(game, screen, id));
  await press("hub", "play.mines");
  return { game, hands, press };
}

for (const [name, options, handsOf] of [
  ["the mouse", {}, mouse],
  ["touch, on a phone in Portuguese", { ...phone, locale: "pt-BR" }, finger],
]) {
  test(`a game is won by ${name}, and its time outlives a reload`, async (t) => {
    const { game, hands, press } = await enter(t, options, handsOf);
    const won = await sweep(game, hands);
    assert.deepEqual([won.phase, won.hints, won.best_times], ["won", 0, 1]);
    await game.until(({ audio }) => audio.peak > 0.02);

    await game.reload();
    await press("hub", "play.mines");
    await press("mines.board", "watch");
    const { mines } = await game.until((state) => state.mines.replay?.moves > 0);
    assert.deepEqual([mines.replay.of, mines.best_times], [won.moves, 1]);
    assert.deepEqual(game.errors, []);
  });
}

test("turning the phone turns a wide board, and its cells stay wide enough for a finger", async (t) => {
  const { game, hands, press } = await enter(t, phone, finger);
  await press("mines.board", "boards");
  for (const id of ["tab.ranch", "start"]) await press("mines.boards", id);
  const { mines } = await game.until((state) => state.mines.turned && state.mines.settled);
  await hands.dig([mines.cursor.x, mines.cursor.y]);
  await game.until((state) => state.mines.settled && state.mines.cell_size > 43.9);

  await game.page.setViewportSize({ width: 844, height: 390 });
  const turned = await game.until((state) => !state.mines.turned && state.mines.settled);
  assert.ok(turned.mines.cell_size > 43.9, `${turned.mines.cell_size} px`);
  assert.deepEqual(game.errors, []);
});

test("a board is picked, exported as MBF and dropped in again", async (t) => {
  const { game, press } = await enter(t, { viewport: { width: 900, height: 600 } }, mouse);
  const { page } = game;
  await press("mines.board", "menu");
  await press("mines.menu", "files");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("mines.files", "import")]);
  const buffer = Buffer.from("\ufeffMy board\r\n00*\r\n000\r\n", "utf16le");
  await chooser.setFiles({ name: "board.txt", mimeType: "text/plain", buffer });
  await game.until((state) => state.mines.setup.width === 3);

  await press("mines.board", "menu");
  await press("mines.menu", "files");
  const [download] = await Promise.all([page.waitForEvent("download"), press("mines.files", "mbf")]);
  assert.deepEqual([...readFileSync(await download.path())], [3, 2, 0, 1, 2, 0]);

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array([7, 4, 0, 2, 0, 0, 6, 3])], "other.mbf"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  const { mines } = await game.until((state) => state.mines.setup.width === 7);
  assert.equal(mines.setup.mines, 2);
  assert.deepEqual(game.errors, []);
});

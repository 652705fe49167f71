// One account from its making to another device: it earns, buys, wears, and is found again whole.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { ownErrors, press, register, signIn } from "../support/account.js";
import { launchChromium, openGame } from "../support/browser.js";
import { Gunner } from "../support/gunner.js";
import { handsOnPage } from "../support/hands.js";
import { startServer } from "../support/server.js";

const [server, browser] = await Promise.all([startServer("--threads", "1"), launchChromium()]);
after(() => Promise.all([server.stop(), browser.close()]));

const NICK = "Dona Benta";
const HAT_PRICE = 40;
// Zombies come to the player, so they give the quickest kill.
const SAVE = {
  format: "quermesse.shooter",
  version: 2,
  data: {
    preferences: { looks: "low", render_scale: 0.5, mode: "invasion" },
    network: { room: { map: "yard", mode: "invasion", bots: false } },
  },
};

/** Opens the hub on a device of its own. */
async function openDevice(t) {
  const prepare = (page) =>
    page.addInitScript((save) => {
      localStorage["quermesse/shooter.json"] ??= JSON.stringify(save);
    }, SAVE);
  const game = await openGame(browser, server.url, { viewport: { width: 640, height: 360 }, prepare });
  t.after(() => game.close());
  return game;
}

async function openShooter(game) {
  await game.page.goto(`${server.url}/?game=shooter`);
  await game.until((state) => state.screen === "shooter.menu");
}

const shooterWhere = async (game, accept) => (await game.until(({ shooter }) => shooter.patron && accept(shooter))).shooter;

async function fellAZombieAndLeave(game) {
  const hands = handsOnPage(game);
  await hands.click("shooter.menu", "online");
  await hands.click("shooter.online", "create");
  const { online } = await shooterWhere(game, (shooter) => shooter.online?.members?.length === 1);
  assert.deepEqual([online.members[0].name, online.members[0].signed_in], [NICK, true]);
  await hands.click("shooter.lobby", "start");
  for (let state; !(state = await game.until((seen) => seen.shooter.match?.countdown === 0)).shooter.match.locked; ) {
    if (state.screen === "shooter.pause") await hands.click("shooter.pause", "resume");
    else if (state.screen === "shooter.match") for (const down of [true, false]) await hands.button(down);
    await game.until((seen) => seen.frames > state.frames + 4);
  }
  await new Gunner(game, hands).playUntil((match) => match.kills > 0);
  await game.page.evaluate("document.exitPointerLock()");
  await game.until((state) => state.screen === "shooter.pause" || state.screen === "shooter.dead");
  if ((await game.inspect()).screen === "shooter.dead") await hands.click("shooter.dead", "pause");
  await hands.click("shooter.pause", "leave");
  await hands.click("shooter.leave", "yes");
  await hands.click("shooter.online", "back");
}

test("a player registers, earns, buys, wears, and finds it all on another device", async (t) => {
  const home = await openDevice(t);
  assert.equal((await register(home, NICK)).me.coins, 500);
  await openShooter(home);
  await fellAZombieAndLeave(home);
  const { patron: paid } = await shooterWhere(home, ({ patron }) => patron.coins > 500);

  await press(home, "shooter.menu", "wardrobe");
  await press(home, "shooter.wardrobe", "tab.pieces");
  await press(home, "shooter.wardrobe", "piece.party_hat");
  const trying = await shooterWhere(home, ({ wardrobe }) => wardrobe.trying === "party_hat");
  assert.deepEqual([trying.wardrobe.shown.pieces.head, trying.patron.look.pieces.head], ["party_hat", null]);
  await press(home, "shooter.wardrobe", "buy");
  await press(home, "shooter.till", "yes");
  const { patron: dressed } = await shooterWhere(home, ({ patron }) => patron.look.pieces.head === "party_hat" && patron.look_saved);
  assert.deepEqual([dressed.coins, dressed.items], [paid.coins - HAT_PRICE, ["party_hat"]]);
  assert.deepEqual(ownErrors(home), []);

  const away = await openDevice(t);
  await signIn(away, NICK);
  await openShooter(away);
  const { patron: found } = await shooterWhere(away, ({ patron }) => patron.signed_in && patron.items);
  assert.deepEqual([found.name, found.coins, found.items, found.look], [NICK, dressed.coins, dressed.items, dressed.look]);
  await press(away, "shooter.menu", "ranking");
  const { ranking } = await shooterWhere(away, (shooter) => shooter.ranking?.loading === false);
  assert.deepEqual([ranking.mode, ranking.rows.map(({ rank, nick }) => [rank, nick])], ["invasion", [[1, NICK]]]);
  assert.ok(ranking.rows[0].kills > 0);
  await away.page.keyboard.press("Escape");
  await press(away, "shooter.menu", "wardrobe");
  await press(away, "shooter.wardrobe", "tab.backpack");
  await away.until((state) => state.controls["piece.party_hat"]);
  assert.deepEqual(ownErrors(away), []);
});

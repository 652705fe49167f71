// The shooter in the real site, played in Chromium.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launchChromium, openGame } from "../support/browser.js";
import { earnAndUseStreaks, easySave, Gunner } from "../support/gunner.js";
import { handsOnPage } from "../support/hands.js";
import { findControl } from "../support/player.js";
import { startServer } from "../support/server.js";

const [server, browser] = await Promise.all([startServer(), launchChromium()]);
after(() => Promise.all([server.stop(), browser.close()]));

async function open(t, preferences, { query = "?game=shooter", script, ...options } = {}) {
  const prepare = async (page) => {
    await page.addInitScript((save) => localStorage.setItem("quermesse/shooter.json", save), easySave(preferences));
    if (script) await page.addInitScript(script);
  };
  const game = await openGame(browser, `${server.url}/${query}`, { viewport: { width: 640, height: 360 }, prepare, ...options });
  t.after(async () => {
    await game.close();
    assert.deepEqual(game.errors, []);
  });
  return game;
}

const matchWhere = async (game, accept) =>
  (await game.until(({ shooter }) => shooter.match && accept(shooter.match))).shooter.match;
const isLocked = (game) => game.page.evaluate(() => document.pointerLockElement?.id === "game");

test("from the hub: lock the pointer, walk, aim, kill a bot, die and be born again", async (t) => {
  const game = await open(t, { difficulty: "piglet", minutes: 20 }, { query: "" });
  const hands = handsOnPage(game);
  const gunner = new Gunner(game, hands);
  await hands.click("hub", "play.shooter");
  await hands.click("shooter.menu", "play");
  const start = await matchWhere(game, (match) => match.locked);
  assert.ok(await isLocked(game));

  await gunner.walk(true);
  await matchWhere(game, ({ position: { x, z } }) => Math.hypot(x - start.position.x, z - start.position.z) > 1);
  await gunner.turn(0, 0.22);
  await matchWhere(game, (match) => Math.abs(match.pitch - 0.22) < 0.005);

  await gunner.playUntil((match) => match.kills > 0);
  await gunner.playUntil((match) => match.health === 0, { shoots: false });
  await game.until((state) => state.screen === "shooter.dead" && !state.shooter.match.locked);
  await hands.click("shooter.dead", "weapon.p90");
  assert.ok(!(await isLocked(game)));
  await hands.click("shooter.dead", "respawn");
  const reborn = await matchWhere(game, (match) => match.health > 0 && match.locked);
  assert.equal(reborn.weapon, "p90");
});

async function playMode(t, preferences) {
  const game = await open(t, preferences);
  const hands = handsOnPage(game);
  await hands.click("shooter.menu", "play");
  await matchWhere(game, (match) => match.locked);
  const tap = async (key) => {
    for (const down of [true, false]) await hands.key(key, down);
  };
  await tap("w");
  return { game, tap, gunner: new Gunner(game, hands) };
}

test("Domination: a team is joined, and the bots go for the zone", async (t) => {
  const { game, gunner } = await playMode(t, { mode: "domination" });
  await gunner.walk(true);
  const { team } = await matchWhere(game, ({ objective }) => objective.progress > 0);
  assert.ok(["red", "blue"].includes(team));
});

test("Bomb: weapons change in the preparation, and then the round goes live", async (t) => {
  const { game, tap, gunner } = await playMode(t, { mode: "bomb", map: "bar" });
  await gunner.walk(true);
  await matchWhere(game, (match) => match.panel);
  await tap("4");
  await matchWhere(game, (match) => match.weapon === "p90" && match.objective.phase === "preparing");
  await matchWhere(game, (match) => match.objective.phase === "live" && !match.panel);
});

test("Invasion: the first wave comes, and a zombie falls", async (t) => {
  const { gunner } = await playMode(t, { mode: "invasion", map: "yard" });
  await gunner.playUntil((match) => match.kills > 0);
});

test("Training: B changes the weapon at once, and a hit shows its damage", async (t) => {
  const { game, tap, gunner } = await playMode(t, { mode: "training" });
  await tap("b");
  assert.equal((await matchWhere(game, (match) => match.weapon === "commando")).map, "range");
  await gunner.playUntil((match) => match.objective.numbers.length > 0);
});

test("killstreaks are earned on the range, and F calls the minimap and then a missile to steer", async (t) => {
  const { game } = await playMode(t, { mode: "training" });
  await earnAndUseStreaks(game, handsOnPage(game));
  assert.ok(!(await game.inspect()).shooter.match.streak.held.includes("missile"));
});

// As a browser does: it has no unadjusted movement, and refuses the lock for a while after Esc.
function fussyLock() {
  const request = Element.prototype.requestPointerLock;
  window.asked = [];
  Element.prototype.requestPointerLock = function (options) {
    window.asked.push(Boolean(options?.unadjustedMovement));
    const refusal = options?.unadjustedMovement ? "NotSupportedError" : window.cooling && "SecurityError";
    return refusal ? Promise.reject(new DOMException("No.", refusal)) : request.call(this);
  };
}

test("Esc pauses, a refused lock throws nothing, and a later click resumes", async (t) => {
  const game = await open(t, { mode: "explore" }, { script: fussyLock });
  const hands = handsOnPage(game);
  await hands.click("shooter.menu", "play");
  await matchWhere(game, (match) => match.locked);
  assert.deepEqual(await game.page.evaluate(() => window.asked), [true, false]);
  // Only in a frame does the game learn that this browser grants the lock.
  const held = await game.inspect();
  await game.until((state) => state.frames > held.frames);

  await game.page.evaluate(() => {
    window.cooling = true;
    document.exitPointerLock();
  });
  await game.until((state) => state.screen === "shooter.pause");
  await game.page.keyboard.press("Enter");
  await game.page.waitForFunction(() => window.asked.length === 4);
  await game.page.evaluate(() => (window.cooling = false));
  const { frames } = await game.inspect();
  const { screen } = await game.until((state) => state.frames > frames + 2);
  assert.equal(screen, "shooter.pause");
  await hands.click("shooter.pause", "resume");
  await game.until((state) => state.screen === "shooter.match" && state.shooter.match.locked);
});

test("closing the tab asks first in a match, and not in the menu", async (t) => {
  const game = await open(t, {});
  const objects = () => game.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  assert.equal(await objects(), false);
  await handsOnPage(game).click("shooter.menu", "play");
  await matchWhere(game, (match) => match.locked);
  assert.equal(await objects(), true);
});

function loseAndRestoreContext() {
  const canvas = document.querySelector("#game");
  const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
  canvas.addEventListener("webglcontextlost", () => setTimeout(() => extension.restoreContext()), { once: true });
  extension.loseContext();
  return new Promise((resolve) => canvas.addEventListener("webglcontextrestored", () => setTimeout(resolve)));
}

test("a lost context brings back the same picture, and leaves a match unchanged", async (t) => {
  // With reduced motion the menu's pig, map and weapons stand still.
  const game = await open(t, { looks: "high", render_scale: 1 }, { reducedMotion: "reduce" });
  const picture = async () => {
    const { frames } = await game.inspect();
    await game.until((state) => state.frames > frames + 8);
    return game.page.screenshot();
  };
  await findControl(game, "shooter.menu", "play");
  const before = await picture();
  await game.page.evaluate(loseAndRestoreContext);
  assert.ok((await picture()).equals(before));

  await handsOnPage(game).click("shooter.menu", "play");
  await matchWhere(game, (match) => match.locked);
  await game.page.keyboard.press("p");
  const { shooter } = await game.until((state) => state.screen === "shooter.pause");
  await game.page.evaluate(loseAndRestoreContext);
  await picture();
  assert.equal((await game.inspect()).shooter.match.hash, shooter.match.hash);
});

test("two thumbs play on a phone", async (t) => {
  const game = await open(t, { mode: "explore" }, { hasTouch: true, isMobile: true });
  await game.page.touchscreen.tap(...(await findControl(game, "shooter.menu", "play")));
  const trigger = await findControl(game, "shooter.match", "fire");
  const start = await matchWhere(game, (match) => match.tick > 60);
  await game.touch(100, 280, 0);
  await game.touch(100, 220, 0);
  await game.touch(...trigger, 1);
  await game.touch(trigger[0] - 50, trigger[1], 1);
  const moved = ({ x, z }) => Math.hypot(x - start.position.x, z - start.position.z) > 1;
  const played = await matchWhere(game, (match) => moved(match.position) && match.loaded < 30 && match.yaw !== start.yaw);
  assert.equal(played.locked, false);
});

// Two Chromium pages and the desktop game, in one room of a real server.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { launchChromium, openGame } from "../support/browser.js";
import { openWindow, startDisplay } from "../support/desktop.js";
import { Gunner } from "../support/gunner.js";
import { handsOnPage, handsOnWindow } from "../support/hands.js";
import { temporaryFolder } from "../support/process.js";
import { Relay } from "../support/relay.js";
import { startServer } from "../support/server.js";

const relay = await Relay.start();
const [server, browser, display] = await Promise.all([
  startServer("--public-url", relay.url, "--threads", "1"),
  launchChromium(),
  startDisplay(),
]);
relay.target = server.port;
after(() => Promise.all([relay.stop(), server.stop(), browser.close(), display.stop()]));

const MATCH_SECONDS = 120;

const savesOf = (name, room = {}) => ({
  "settings.json": { format: "quermesse.settings", version: 1, data: { player_name: name } },
  "shooter.json": {
    format: "quermesse.shooter",
    version: 2,
    data: {
      preferences: { looks: "low", render_scale: 0.5 },
      network: { room: { map: "yard", bots: false, minutes: MATCH_SECONDS / 60, ...room } },
    },
  },
});

class Player {
  constructor(game, hands) {
    Object.assign(this, { game, hands, gunner: new Gunner(game, hands) });
  }

  /** Waits until `accept` likes the room and the match, and gives them both. */
  async sees(accept, options) {
    const state = await this.game.until(({ shooter }) => shooter.online && accept(shooter.online, shooter.match), options);
    return state.shooter;
  }

  /** Clicks for the pointer, as someone does who has come by a link. The dead are first born again. */
  async takeControls() {
    for (let state; !(state = await this.game.until((seen) => seen.shooter.match?.countdown === 0)).shooter.match.locked; ) {
      if (state.screen === "shooter.pause") await this.hands.click("shooter.pause", "resume");
      else if (state.controls.respawn) await this.hands.respawn();
      else if (state.screen === "shooter.match") for (const down of [true, false]) await this.hands.button(down);
      await this.game.until((seen) => seen.frames > state.frames + 4);
    }
  }

  async say(text) {
    for (const down of [true, false]) await this.hands.key("t", down);
    await this.game.until((state) => state.screen === "shooter.chat" && state.typing);
    await this.hands.type(text);
    await this.hands.enter();
    // Between matches it stays open, until Enter finds it empty.
    if (!(await this.sees(({ chat }) => chat.some((line) => line.text.includes(text)))).online.playing) await this.hands.enter();
    await this.game.until((state) => state.screen !== "shooter.chat");
  }
}

async function openPage(t, name, url, room) {
  const prepare = (page) =>
    page.addInitScript((saves) => {
      for (const [file, save] of Object.entries(saves)) localStorage[`quermesse/${file}`] ??= JSON.stringify(save);
    }, savesOf(name, room));
  const game = await openGame(browser, url, { viewport: { width: 640, height: 360 }, prepare });
  // Reloading in mid-match asks first.
  game.page.on("dialog", (dialog) => dialog.accept());
  t.after(() => game.close());
  return new Player(game, handsOnPage(game));
}

async function openDesktop(t, name, link) {
  const data = temporaryFolder();
  for (const [file, save] of Object.entries(savesOf(name))) writeFileSync(join(data, file), JSON.stringify(save));
  const game = await openWindow(display, { data, args: [link], size: "640x360" });
  t.after(() => game.stop());
  return new Player(game, handsOnWindow(game));
}

test("two pages stand together against the horde", async (t) => {
  const ana = await openPage(t, "Ana", `${relay.url}/?game=shooter`, { mode: "invasion" });
  await ana.hands.click("shooter.menu", "online");
  await ana.hands.click("shooter.online", "create");
  const { online } = await ana.sees((room) => room.state === "connected");
  const both = [ana, await openPage(t, "Bia", `${relay.url}/?sala=${online.code}`)];
  await ana.sees(({ members }) => members.length === 2);
  await ana.hands.click("shooter.lobby", "start");
  for (const each of both) await each.takeControls();
  let felled = false;
  await Promise.all(both.map((each) => each.gunner.playUntil((match) => (felled ||= match.kills > 0))));
  for (const each of both) await each.sees((room, match) => match.objective.wave === 1 && match.objective.remaining < 29);
});

test("friends meet by a link, fight, chat, lose the line, finish, and play on another map", async (t) => {
  const ana = await openPage(t, "Ana", `${relay.url}/?game=shooter`);
  await ana.game.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await ana.hands.click("shooter.menu", "online");
  await ana.hands.click("shooter.online", "create");
  await ana.hands.click("shooter.lobby", "copy_link");
  await ana.game.until((state) => state.toast);
  const link = await ana.game.page.evaluate(() => navigator.clipboard.readText());
  assert.match(link, new RegExp(`^${relay.url}/\\?sala=[A-Z]{4}$`));

  const twin = await openPage(t, "Ana", link);
  await twin.sees((room) => room.state === "connected");
  const caio = await openDesktop(t, "Caio", link);
  const all = [ana, twin, caio];
  const everyone = (act) => Promise.all(all.map(act));
  const hear = (name, text) =>
    everyone((each) => each.sees(({ chat }) => chat.some((line) => line.name === name && line.text.includes(text))));
  await everyone((each) => each.sees(({ members }) => members?.map(({ name }) => name).join() === "Ana,Ana (2),Caio"));
  await twin.say("<b>Olá</b> {name} 日本語");
  await hear("Ana (2)", "<b>Olá</b> {name} 日本語");

  await ana.hands.click("shooter.lobby", "start");
  await everyone((each) => each.takeControls());
  let fallen = false;
  await everyone((each) => each.gunner.playUntil((match) => (fallen ||= match.deaths > 0)));
  await caio.say("good shot");
  await hear("Caio", "good shot");

  const standings = async () =>
    (await everyone((each) => each.sees((room, match) => room.state === "connected" && match))).map(
      ({ online, match }) => [online.seat, online.host, match.kills, match.deaths],
    );
  const before = await standings();
  assert.ok(before.some(([, , kills]) => kills > 0));
  relay.cut();
  await everyone((each) => each.sees((room) => room.state === "reconnecting" && room.warning));
  relay.mend();
  assert.deepEqual(await standings(), before);
  await twin.game.reload();
  assert.deepEqual(await standings(), before);
  await ana.sees(({ members }) => members.length === 3 && members.every(({ away, ping }) => !away && ping > 0));

  await everyone((each) => each.game.until((state) => state.screen === "shooter.results", { seconds: 2 * MATCH_SECONDS }));
  await ana.hands.click("shooter.results", "next_map");
  await everyone(async (each) => {
    const { match: fresh } = await each.sees((room, match) => room.match === 2 && match?.ended === false);
    assert.deepEqual([fresh.map, fresh.kills, fresh.deaths], ["arena", 0, 0]);
    await each.takeControls();
    const { x, z } = fresh.position;
    await each.gunner.playUntil(({ position }) => Math.hypot(position.x - x, position.z - z) > 3, { shoots: false });
  });

  await caio.game.stop();
  await ana.sees(({ members }) => members.length === 2);
  await server.stop();
  await Promise.all([ana, twin].map((each) => each.sees(({ problem }) => problem === "closing")));
  // The browser itself reports each dial that the cut line refused.
  const errors = [ana, twin].flatMap(({ game }) => game.errors).filter((error) => !/^WebSocket connection|net::ERR_/.test(error));
  assert.deepEqual(errors, []);
});

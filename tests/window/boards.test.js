// The daily boards in a real window, against a real server.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { playStop } from "../support/bingo.js";
import { openWindow, startDisplay } from "../support/desktop.js";
import { findControl } from "../support/player.js";
import { fullSweep, temporaryFolder, until } from "../support/process.js";
import { startServer } from "../support/server.js";
import { sweep } from "../support/sweeper.js";

const [display, server] = await Promise.all([startDisplay(), startServer("--site", "tests/server/site")]);
after(() => Promise.all([display.stop(), server.stop()]));

const slow = { skip: !fullSweep };
const account = JSON.stringify({ nick: "Dona Benta", password: "pão de queijo" });
const { token, nick } = await (await fetch(`${server.url}/api/auth/register`, { method: "POST", body: account })).json();

async function openSignedIn(t, ...args) {
  const data = temporaryFolder();
  writeFileSync(join(data, "sign-ins.json"), JSON.stringify({ servers: [{ server: server.url, token, me: { nick } }] }));
  const game = await openWindow(display, { data, args: [...args, "--server", server.url] });
  t.after(() => game.stop());
  return [game, async (screen, id) => game.click(...(await findControl(game, screen, id)))];
}

async function firstPlace(game) {
  const board = async () => (await fetch(`${server.url}/api/daily/${game}`)).json();
  return (await until(board, ({ total }) => total > 0)).entries[0];
}

test("a farm attempt reaches the server's board with the score on the screen", async (t) => {
  const [game, click] = await openSignedIn(t, "farm", "--mode", "daily");
  await click("farm.daily", "play");
  await game.until((state) => state.screen === "farm.attempt" && state.lull);
  await game.xdotool("keydown", "x");
  await game.until((state) => state.farm.score > 0);
  await game.xdotool("keyup", "x");
  await click("farm.attempt", "pause");
  await click("farm.pause", "leave");
  await click("farm.attempt.result", "board");
  const { farm } = await game.until((state) => state.screen === "daily.board");
  const first = await firstPlace("farm");
  assert.deepEqual([first.nick, first.score], [nick, farm.score]);
});

test("an ÓRBITA run reaches it with its total", slow, async (t) => {
  const [game, click] = await openSignedIn(t, "orbita");
  await click("orbita.story", "next");
  await click("orbita.stop", "menu");
  await click("orbita.menu", "title");
  await click("orbita.title", "daily");
  await click("orbita.daily", "start");
  await game.until((state) => state.orbita.code.startsWith("DAILY"));
  const keys = { play: "f", swap: "s" };
  const hands = await playStop(game, (_, id) => game.press(keys[id] ?? Number(id.split(".")[1]) + 1));
  const total = hands.reduce((sum, { scored }) => sum + scored, 0);
  assert.equal((await firstPlace("orbita")).score, total);
});

test("Minado's ranked board is dealt and timed by the server", slow, async (t) => {
  const [game, click] = await openSignedIn(t, "mines");
  await click("mines.board", "menu");
  await click("mines.menu", "daily");
  await click("mines.daily", "ranked");
  await click("mines.ranked", "begin");
  const won = await sweep(game, { dig: (at) => game.click(...at), flag: (at) => game.click(...at, 3) });
  assert.equal(won.phase, "won");
  const { score, tier } = await firstPlace("mines");
  t.diagnostic(`${score} ms by the server, ${won.clock_ms} ms on the screen`);
  assert.ok(tier === 1 && score >= won.clock_ms);
});

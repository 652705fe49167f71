// The real site in Firefox, in a window under Xvfb, played with real input.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import { playStop } from "../support/bingo.js";
import { startDisplay } from "../support/desktop.js";
import { openFirefox } from "../support/firefox.js";
import { easySave, Gunner } from "../support/gunner.js";
import { handsOnWindow } from "../support/hands.js";
import { weed } from "../support/player.js";
import { startServer } from "../support/server.js";
import { sweep } from "../support/sweeper.js";

const [server, display] = await Promise.all([startServer(), startDisplay()]);
const game = await openFirefox(display);
const hands = handsOnWindow(game);
afterEach(() => assert.deepEqual(game.errors.splice(0), []));
after(() => game.stop().then(() => Promise.all([server.stop(), display.stop()])));

test("from the hub, a day on the farm is played and is there after a reload", async () => {
  await game.visit(server.url);
  await hands.click("hub", "play.farm");
  await hands.click("farm.letter.welcome", "read");
  await game.until((state) => state.screen === "farm.day");
  await hands.button(true);
  const day = await weed(game, (plant) => game.move(...plant));
  await hands.button(false);
  assert.ok(day.pulled > 3);
  await game.visit(`${server.url}/?game=farm`);
  assert.equal((await game.inspect()).farm.days, 1);
});

test("a stop of ÓRBITA scores what it foresaw, in Japanese", async () => {
  await game.visit(`${server.url}/?game=orbita&lang=ja`);
  await hands.click("orbita.story", "next");
  const played = await playStop(game, hands.click);
  assert.ok(played.length > 0);
  for (const { foreseen, scored } of played) assert.equal(foreseen, scored);
  assert.equal((await game.inspect()).language, "ja");
});

test("a board of Minado is cleared with both buttons", async () => {
  await game.visit(`${server.url}/?game=mines`);
  const won = await sweep(game, { dig: (at) => game.click(...at), flag: (at) => game.click(...at, 3) });
  assert.equal(won.phase, "won");
});

test("the shooter locks the pointer, and a bot is killed", async () => {
  await game.visit(server.url);
  const save = easySave({ difficulty: "piglet", minutes: 20 });
  await game.evaluate(`localStorage.setItem("quermesse/shooter.json", ${JSON.stringify(save)})`);
  await game.visit(`${server.url}/?game=shooter`);
  await hands.click("shooter.menu", "play");
  await game.until((state) => state.shooter.match?.locked);
  const { shooter } = await new Gunner(game, hands).playUntil((match) => match.kills > 0);
  assert.ok(shooter.match.kills > 0);
});

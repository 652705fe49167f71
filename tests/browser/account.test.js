// Accounts and their saves on the real site, with a real server.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { fill, ownErrors, PASSWORD, press, register, signIn, untilSave } from "../support/account.js";
import { launchChromium, openGame, phone } from "../support/browser.js";
import { startServer } from "../support/server.js";

const [server, browser] = await Promise.all([startServer(), launchChromium()]);
after(() => Promise.all([server.stop(), browser.close()]));

const smallPhone = { ...phone, viewport: { width: 360, height: 640 }, locale: "pt-BR" };

async function open(t, options, query = "") {
  const game = await openGame(browser, server.url + query, options);
  t.after(() => game.close());
  return game;
}

/** Makes a move in Minado, and comes back to the hub. The first digs; later ones ask for a hint. */
async function playMines(game) {
  await press(game, "hub", "play.mines");
  const { screen, mines } = await game.until((state) => state.screen.startsWith("mines."));
  if (screen === "mines.menu") await press(game, screen, "resume");
  if (mines.moves > 0) {
    await press(game, "mines.board", "hint");
  } else {
    const { cursor } = (await game.until((state) => state.mines.settled && state.lull)).mines;
    await game.page.mouse.click(cursor.x, cursor.y);
  }
  await game.until((state) => state.mines.moves > mines.moves);
  await press(game, "mines.board", "menu");
  await press(game, "mines.menu", "leave");
  return (await game.until((state) => state.screen === "hub")).mines;
}

test("a game begun on a phone goes on elsewhere, and a conflict is the player's to settle", async (t) => {
  const first = await open(t, smallPhone);
  const { me } = await register(first, "Zé da Roça", { paste: true });
  assert.deepEqual([me.nick, me.coins], ["Zé da Roça", 500]);
  const begun = await playMines(first);
  await untilSave(first, "mines");
  await first.page.context().setOffline(true);
  await playMines(first);
  await untilSave(first, "mines", "offline");

  const second = await open(t);
  await signIn(second, "ze da roca");
  assert.deepEqual((await untilSave(second, "mines")).mines.setup, begun.setup);
  await playMines(second);
  await untilSave(second, "mines");
  await second.page.goto("about:blank");

  await first.page.context().setOffline(false);
  await first.reload();
  await press(first, "account.choice", "there");
  await untilSave(first, "mines");
  await press(first, "hub", "account");
  await press(first, "account.page", "save.mines");
  await first.until(({ account }) => account.choice?.game === "mines");
  assert.deepEqual([...ownErrors(first), ...ownErrors(second)], []);
});

test("a password manager fills the form, the password is changed, and the account is deleted", async (t) => {
  const game = await open(t);
  const { page } = game;
  const body = JSON.stringify({ nick: "Bia", password: PASSWORD });
  await fetch(`${server.url}/api/auth/register`, { method: "POST", body });
  await press(game, "hub", "account");
  await game.until((state) => state.typing);
  for (const [kind, value] of Object.entries({ username: "Bia", "current-password": PASSWORD })) {
    await page.locator(`form input[autocomplete=${kind}]`).evaluate((input, text) => {
      input.value = text;
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }, value);
  }
  await press(game, "account.sign_in", "submit");
  await game.until(({ account }) => account.me?.nick === "Bia");
  assert.equal(await page.locator("input[type=password]").count(), 0);

  // At full speed: no key may be lost, or land in the wrong field.
  await press(game, "hub", "account");
  await press(game, "account.page", "password");
  await game.until((state) => state.typing);
  await page.keyboard.type(PASSWORD);
  await page.keyboard.press("Tab");
  await page.keyboard.type("broa de milhoooo");
  for (const key of ["Backspace", "Control+Backspace", "Alt+Backspace", "Enter"]) await page.keyboard.press(key);
  await game.until((state) => state.screen === "account.page");

  await press(game, "account.page", "erase");
  await fill(game, "account.erase", "password", PASSWORD);
  await page.keyboard.press("Enter");
  await game.until(({ account }) => account.problem === "That is not your password.");
  await fill(game, "account.erase", "password", "broa de milho");
  await page.keyboard.press("Enter");
  await game.until((state) => state.screen === "hub" && !state.account.me);
  const { problem } = await signIn(game, "Bia", { password: "broa de milho" });
  assert.equal(problem, "The nickname or the password is wrong.");
  assert.ok(!JSON.stringify(await game.inspect()).includes("milho"));
  assert.deepEqual(ownErrors(game), []);
});

test("a server that a link chose is asked about first, and a phone's keyboard may compose", async (t) => {
  const other = await startServer("--allow-origin", server.url);
  t.after(() => other.stop());
  const asked = [];
  const prepare = (page) => page.on("request", (request) => request.url().includes("/api/") && asked.push(request.url()));
  const game = await open(t, { ...smallPhone, prepare }, `/?server=${other.url}`);
  await press(game, "hub", "account");
  await press(game, "account.server", "yes");
  assert.deepEqual(asked, []);

  await press(game, "account.sign_in", "tab.sign_up");
  await press(game, "account.sign_in", "nick");
  await game.until((state) => state.typing);
  // As Android's keyboards do, it corrects a word and never commits it.
  for (const text of ["Ca", "Cax", "Caio"]) {
    await game.devTools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await fill(game, "account.sign_in", "password", PASSWORD);
  await game.page.keyboard.press("Enter");
  await game.until(({ account }) => account.me?.nick === "Caio");
  assert.deepEqual(asked.filter((url) => !url.startsWith(other.url)), []);

  await game.page.goto(server.url);
  assert.equal((await game.until()).account.me, null);
  assert.deepEqual(ownErrors(game), []);
});

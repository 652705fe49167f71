// Works the account's screens in a page. Registering, signing in and signing out start from the hub.
import { findControl } from "./player.js";

export const PASSWORD = "pão de queijo";

/** Clicks or taps a control, whichever the page is for, having scrolled it into view. */
export async function press(game, screen, id) {
  const { page } = game;
  const { controls } = await game.until((state) => state.screen === screen && state.controls[id]);
  if (!controls[id].visible) {
    const { width, height } = page.viewportSize();
    await page.mouse.move(width / 2, height / 2);
    await page.mouse.wheel(0, controls[id].y - height / 2);
  }
  const at = await findControl(game, screen, id);
  const touch = await page.evaluate("navigator.maxTouchPoints > 0");
  await (touch ? page.touchscreen.tap(...at) : page.mouse.click(...at));
}

/** Replaces what a field holds, key by key or by pasting. */
export async function fill(game, screen, id, text, { paste = false } = {}) {
  const { page } = game;
  const editing = (state) => state.typing && state.focus === id;
  if (!editing(await game.until((state) => state.screen === screen))) await press(game, screen, id);
  await game.until(editing);
  await page.keyboard.press("Control+a");
  if (paste) {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate(`navigator.clipboard.writeText(${JSON.stringify(text)})`);
    await page.keyboard.press("Control+v");
  } else {
    await page.keyboard.type(text);
  }
  await page.waitForFunction(`document.activeElement.value === ${JSON.stringify(text)}`);
}

async function enter(game, tab, nick, { password = PASSWORD, paste = false } = {}) {
  await press(game, "hub", "account");
  await press(game, "account.sign_in", tab);
  await fill(game, "account.sign_in", "nick", nick);
  await fill(game, "account.sign_in", "password", password, { paste });
  await press(game, "account.sign_in", "submit");
  const { account } = await game.until((state) => state.account.problem || state.account.me?.created);
  return account;
}

/** These two give `account` as the page inspects it: with `me`, or with a `problem` and the form still open. */
export const register = (game, nick, options) => enter(game, "tab.sign_up", nick, options);
export const signIn = (game, nick, options) => enter(game, "tab.sign_in", nick, options);

export async function signOut(game) {
  await press(game, "hub", "account");
  await press(game, "account.page", "sign_out");
  await game.until((state) => state.screen === "hub" && !state.account.me);
}

/** Waits until a game's save stands so with the account: "saved", "conflict" and so on. */
export const untilSave = (game, id, wanted = "saved") => game.until(({ account }) => account.saves[id] === wanted);

/** The page's errors, but for the lines that Chromium itself logs about a refused or failed request. */
export const ownErrors = (game) => game.errors.filter((error) => !error.startsWith("Failed to load resource"));

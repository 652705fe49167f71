import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

import { until } from "./process.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
// Mesa's software renderer is about twice as fast as Chromium's own.
const FLAGS = [
  "--use-gl=angle",
  "--use-angle=gl-egl",
  "--ignore-gpu-blocklist",
  "--enable-gpu",
  "--disable-quic",
];

/** Options for openGame that make the page a phone's. */
export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Launches the browser named by CHROMIUM, or the first Chromium on PATH. */
export function launchChromium(...flags) {
  const candidates = NAMES.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!executablePath) throw new Error("Browser tests need Chromium: install it, or name it in CHROMIUM.");
  return chromium.launch({ executablePath, args: [...FLAGS, ...flags] });
}

/** The web app in a Playwright `page`. */
export class GamePage {
  /** Uncaught exceptions and console errors. */
  errors = [];
  #fingers = new Map();

  constructor(page, devTools) {
    Object.assign(this, { page, devTools });
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  /** App::inspect with `audio` added; undefined until the first frame. It does not count as a gesture. */
  async inspect() {
    const expression = "window.quermesse?.inspect()";
    const { result } = await this.devTools.send("Runtime.evaluate", { expression, returnByValue: true });
    return result.value;
  }

  until(accept, options) {
    return until(() => this.inspect(), accept, options);
  }

  async reload() {
    await this.page.reload();
    return this.until();
  }

  /** Puts a finger down, or moves one that is down. */
  touch(x, y, id = 0) {
    const type = this.#fingers.has(id) ? "touchMove" : "touchStart";
    this.#fingers.set(id, { x, y, id });
    return this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints: [...this.#fingers.values()] });
  }

  lift(id = 0) {
    const touchPoints = [this.#fingers.get(id)];
    this.#fingers.delete(id);
    return this.devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
  }

  /** Plugs in a pretend gamepad, with the numbers of its held buttons; null unplugs it. */
  setGamepad(state) {
    return this.page.evaluate((pad) => {
      const button = (_, index) => ({ value: pad.held?.includes(index) ? 1 : 0 });
      navigator.getGamepads = () => [
        pad && {
          mapping: "standard",
          axes: pad.axes ?? [0, 0, 0, 0],
          buttons: Array.from({ length: 17 }, button),
        },
      ];
    }, state);
  }

  close() {
    return this.page.context().close();
  }
}

/**
 * Opens the app and waits for its first frame, unless `wait` is false. `prepare(page)` runs before it
 * loads. Pass another page's `context` for a second tab; other options go to Playwright's newContext.
 */
export async function openGame(browser, url, { prepare, context, wait = true, ...options } = {}) {
  context ??= await browser.newContext({
    viewport: { width: 800, height: 450 },
    locale: "en-GB",
    // A worker would answer before the routes that tests set up.
    serviceWorkers: "block",
    ...options,
  });
  const page = await context.newPage();
  const game = new GamePage(page, await context.newCDPSession(page));
  await prepare?.(page);
  await page.goto(url);
  if (wait) await game.until();
  return game;
}

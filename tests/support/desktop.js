import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { Child, program, runToEnd, temporaryFolder, until } from "./process.js";

/** Starts an X server of our own. It has `name`, for DISPLAY, and `stop()`. */
export async function startDisplay({ width = 1280, height = 720 } = {}) {
  const flags = ["-displayfd", "1", "-screen", "0", `${width}x${height}x24`, "-nolisten", "tcp", "-noreset"];
  const xvfb = new Child("Xvfb", flags);
  const [, number] = await xvfb.printed(/^(\d+)\n/);
  return Object.assign(xvfb, { name: `:${number}` });
}

/** A program's window, worked by real input. Positions are its pixels. A subclass gives `inspect()`. */
export class XWindow extends Child {
  constructor(display, command, args, env) {
    super(command, args, { DISPLAY: display.name, ...env });
    this.display = display;
  }

  until(accept, options) {
    return until(() => this.inspect(), accept, options);
  }

  async xdotool(...args) {
    const env = { DISPLAY: this.display.name, LC_ALL: "C.UTF-8" };
    const { status, stdout, stderr } = await runToEnd("xdotool", args.map(String), env);
    if (status !== 0) throw new Error(`xdotool ${args.join(" ")} ended with ${status}: ${stderr}`);
    return stdout.trim();
  }

  move(x, y) {
    return this.xdotool("mousemove", "--window", this.id, Math.round(x), Math.round(y));
  }

  async click(x, y, button = 1) {
    await this.move(x, y);
    await this.xdotool("click", button);
  }

  /** Presses and releases keys, by their X names: "space", "Escape", "ctrl+v". */
  press(...keys) {
    return this.xdotool("key", ...keys);
  }
}

/** The desktop game in a real window. */
export class GameWindow extends XWindow {
  #inspection;

  constructor(display, { name = "quermesse", args = [], size = "800x450", data = temporaryFolder(), env }) {
    const inspection = join(temporaryFolder(), "inspection.json");
    super(display, program(name), [...args, "--size", size, "--data", data, "--inspect", inspection], {
      SDL_VIDEO_DRIVER: "x11",
      SDL_AUDIO_DRIVER: "dummy",
      // No dialog may open on the desktop of whoever runs the tests.
      SDL_FILE_DIALOG_DRIVER: "none",
      LANGUAGE: "",
      LANG: "en_GB.UTF-8",
      ...env,
    });
    this.data = data;
    this.#inspection = inspection;
  }

  /** App::inspect as of a recent frame; undefined until the first. */
  inspect() {
    this.assertRunning();
    return existsSync(this.#inspection) ? JSON.parse(readFileSync(this.#inspection, "utf8")) : undefined;
  }
}

/** Opens the game, waits for its first frame and gives it the keyboard. `stop()` closes it as a player would. */
export async function openWindow(display, options = {}) {
  const game = new GameWindow(display, options);
  await game.until();
  game.id = await game.xdotool("search", "--sync", "--onlyvisible", "--pid", game.process.pid);
  await game.xdotool("windowfocus", "--sync", game.id);
  return game;
}

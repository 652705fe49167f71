// Playwright needs a Firefox of its own making, so the system's is read through WebDriver BiDi.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { XWindow } from "./desktop.js";
import { temporaryFolder, until } from "./process.js";

const PREFERENCES = {
  "webgl.force-enabled": true,
  "intl.accept_languages": "en-GB",
  // Whatever it would fetch for itself finds no address.
  "network.dns.disabled": true,
};

class Firefox extends XWindow {
  #socket;
  #context;
  #waiting = new Map();
  #sent = 0;
  #origin = [0, 0];
  /** Uncaught exceptions and console errors. */
  errors = [];

  async connect() {
    const [address] = await until(() => /ws:\/\/127\.0\.0\.1:\d+/.exec(this.stderr) ?? this.assertRunning());
    this.#socket = new WebSocket(`${address}/session`);
    this.#socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.params?.level === "error") this.errors.push(message.params.text);
      this.#waiting.get(message.id)?.(message);
      this.#waiting.delete(message.id);
    };
    await once(this.#socket, "open");
    await this.send("session.new", { capabilities: {} });
    await this.send("session.subscribe", { events: ["log.entryAdded"] });
    this.#context = (await this.send("browsingContext.getTree", {})).contexts[0].context;
  }

  async send(method, params) {
    const id = ++this.#sent;
    this.#socket.send(JSON.stringify({ id, method, params }));
    const reply = await Promise.race([new Promise((resolve) => this.#waiting.set(id, resolve)), this.ended]);
    if (reply.type !== "success") throw new Error(`${method}: ${reply.message ?? `Firefox ended with ${reply}`}`);
    return reply.result;
  }

  async evaluate(code) {
    const target = { context: this.#context };
    const { result } = await this.send("script.evaluate", { expression: `JSON.stringify(${code})`, target, awaitPromise: false });
    return result.value && JSON.parse(result.value);
  }

  inspect() {
    return this.evaluate("window.quermesse?.inspect()");
  }

  /** Waits for the app's first frame. */
  async visit(url) {
    await this.send("browsingContext.navigate", { context: this.#context, url, wait: "complete" });
    await this.until();
    this.#origin = await this.evaluate("[mozInnerScreenX, mozInnerScreenY]");
    this.id = (await this.xdotool("search", "--sync", "--onlyvisible", "--pid", this.process.pid)).split("\n")[0];
    await this.xdotool("windowfocus", "--sync", this.id);
  }

  move(x, y) {
    return this.xdotool("mousemove", Math.round(this.#origin[0] + x), Math.round(this.#origin[1] + y));
  }
}

/** Starts the browser named by FIREFOX, or Debian's, with a new profile. */
export async function openFirefox(display) {
  const profile = temporaryFolder();
  const lines = Object.entries(PREFERENCES).map((each) => `user_pref(${each.map((part) => JSON.stringify(part))});\n`);
  writeFileSync(join(profile, "user.js"), lines.join(""));
  const flags = ["--profile", profile, "--no-remote", "--remote-debugging-port", "0", "--width", "800", "--height", "540"];
  const firefox = new Firefox(display, process.env.FIREFOX ?? "firefox-esr", flags, { HOME: profile });
  await firefox.connect();
  return firefox;
}

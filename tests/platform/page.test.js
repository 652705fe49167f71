// The page around the game: loading, failures, and hosts other than our own.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";

import { launchChromium, openGame } from "../support/browser.js";
import { root, until } from "../support/process.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript" };
const FOLDER = "/some/where/";

const browser = await launchChromium();
after(() => browser.close());

/** Opens the probe on a careless static host, which serves a sub-path and knows no WebAssembly. */
async function open(t, { sendWasm = (response, bytes) => response.end(bytes), query = "", ...options } = {}) {
  const host = createServer(({ url }, response) => {
    const name = url.split("?")[0].replace(FOLDER, "") || "index.html";
    const path = join(root, "build/web/probe-site", name);
    if (!url.startsWith(FOLDER) || !existsSync(path)) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "text/plain");
    return name.endsWith(".wasm") ? sendWasm(response, readFileSync(path)) : response.end(readFileSync(path));
  }).listen(0, "127.0.0.1");
  await once(host, "listening");
  t.after(() => host.close().closeAllConnections());
  const game = await openGame(browser, `http://127.0.0.1:${host.address().port}${FOLDER}${query}`, options);
  t.after(() => game.close());
  return game;
}

const shows = ({ page }, text) => page.getByText(text).waitFor();

test("runs from a sub-path of any static host, sound included", async (t) => {
  const game = await open(t);
  await game.page.mouse.click(9, 9);
  await game.until(({ audio }) => audio.output === "worklet" && audio.frames > 0);
  await game.page.locator("#curtain").waitFor({ state: "hidden" });
  assert.deepEqual(game.errors, []);
});

test("shows true progress, in the browser's language", async (t) => {
  let finish;
  const game = await open(t, {
    wait: false,
    locale: "pt-PT",
    sendWasm(response, bytes) {
      response.write(bytes.subarray(0, bytes.length >> 1));
      finish = () => response.end(bytes.subarray(bytes.length >> 1));
    },
  });
  await shows(game, "Acendendo a fogueira");
  const percent = () => game.page.getByRole("progressbar").getAttribute("aria-valuenow");
  assert.ok(Number(await until(percent, (value) => value >= 50)) < 75);
  finish();
  await game.until();
});

for (const [fault, fail] of [
  ["a missing file", (response) => response.writeHead(404).end()],
  ["a download cut short", (response, bytes) => response.end(bytes.subarray(0, 999))],
]) {
  test(`${fault} is explained, and trying again works`, async (t) => {
    let attempts = 0;
    const sendWasm = (response, bytes) => (attempts++ ? response.end(bytes) : fail(response, bytes));
    const game = await open(t, { wait: false, query: "?lang=es", sendWasm });
    await shows(game, "No se pudo descargar");
    await Promise.all([
      game.page.waitForEvent("load"),
      game.page.getByRole("button", { name: "Reintentar" }).click(),
    ]);
    await game.until();
  });
}

test("without WebGL2 there is a plain message", async (t) => {
  const refuseWebGl = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "webgl2" ? null : getContext.call(this, kind, options);
    };
  };
  const game = await open(t, { wait: false, prepare: (page) => page.addInitScript(refuseWebGl) });
  await shows(game, "needs WebGL 2");
  assert.deepEqual(game.errors, []);
});

test("a crash is explained in the game's language, and nothing is saved after it", async (t) => {
  const game = await open(t);
  await game.page.keyboard.press("Digit0");
  await game.page.keyboard.press("End");
  await shows(game, "Algo salió mal");
  await game.reload();
  assert.equal(await game.page.evaluate(() => localStorage.getItem("quermesse/farewell")), null);
  assert.equal(await game.page.locator("html").getAttribute("lang"), "es");
});

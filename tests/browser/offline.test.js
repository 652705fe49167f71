// Installing the web app, playing it with no network, and updating it.
import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { press } from "../support/account.js";
import { launchChromium, openGame } from "../support/browser.js";
import { root, temporaryFolder, until } from "../support/process.js";
import { startServer } from "../support/server.js";

const browser = await launchChromium();
after(() => browser.close());

/** The names of the files in each cache that is complete. */
const kept = ({ page }) =>
  page.evaluate(async () => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.map((list) => list.map(({ url }) => url.split("/").pop())).filter((names) => names.includes(""));
  });

/** Visits a copy of the site in Japanese, and waits until it is kept. Cutting the network stops its server. */
async function visit(t) {
  const site = temporaryFolder();
  cpSync(join(root, "build/web/site"), site, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  const server = await startServer("--site", site);
  const game = await openGame(browser, server.url, { serviceWorkers: "allow", locale: "ja" });
  t.after(() => Promise.all([game.close(), server.stop()]));
  await until(() => kept(game), ([names]) => names?.filter((name) => name.startsWith("ja.")).length === 3);
  await game.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  async function cutNetwork() {
    await server.stop();
    await game.devTools.send("Network.clearBrowserCache");
  }
  return Object.assign(game, { site, url: server.url, cutNetwork });
}

/** Makes the copy a later version, whose program has another name, and gives that name. */
function release(site) {
  const program = readdirSync(join(site, "assets")).find((name) => name.endsWith(".wasm"));
  const renamed = "quermesse.0123456789ab.wasm";
  const [, version] = /<!--(\w+)-->$/.exec(readFileSync(join(site, "index.html"), "utf8"));
  renameSync(join(site, "assets", program), join(site, "assets", renamed));
  for (const path of [join(site, "index.html"), join(site, "offline.js")]) {
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(program, renamed).replaceAll(version, "ba9876543210"));
  }
  return renamed;
}

/** Has the browser look for an update, and gives the state in which the new worker ends. */
const update = ({ page }) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => registration.addEventListener("updatefound", () => resolve(registration.installing)));
    registration.update();
    const worker = await found;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    return worker.state;
  });

const programOf = async ({ page }) => /quermesse\.\w+\.wasm/.exec(await page.content())[0];

async function dig(game) {
  const { cursor } = (await game.until((state) => state.mines.settled && state.lull)).mines;
  await game.page.mouse.click(cursor.x, cursor.y);
  await game.until(({ mines }) => mines.moves > 0);
}

test("it can be installed, and after one visit it plays with no network", async (t) => {
  const game = await visit(t);
  const { url, errors, data } = await game.devTools.send("Page.getAppManifest");
  const manifest = JSON.parse(data);
  assert.deepEqual([errors, manifest.name, new URL(manifest.start_url, url).href], [[], "ケルメッセ", `${game.url}/`]);
  for (const { src, sizes } of manifest.icons) {
    const png = Buffer.from(await (await fetch(new URL(src, url))).arrayBuffer());
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
  const { installabilityErrors } = await game.devTools.send("Page.getInstallabilityErrors");
  // A test's window is a private one.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  await game.cutNetwork();
  assert.equal((await game.reload()).language, "ja");
  await press(game, "hub", "play.mines");
  await dig(game);
  await game.until(({ audio }) => audio.output === "worklet" && audio.frames > 0);
  await game.page.goto(`${game.url}/?game=orbita`);
  await game.until(({ screen }) => screen.startsWith("orbita"));
});

test("an update leaves the game in hand alone, and is there whole at the next visit", async (t) => {
  const game = await visit(t);
  await game.reload();
  const old = await programOf(game);
  await press(game, "hub", "play.mines");
  const renamed = release(game.site);
  assert.equal(await update(game), "activated");
  await dig(game);
  assert.equal(await programOf(game), old);

  assert.equal((await kept(game))[1].filter((name) => name.startsWith("ja.")).length, 3);
  await game.cutNetwork();
  assert.equal((await game.reload()).language, "ja");
  assert.equal(await programOf(game), renamed);
});

test("an update that does not arrive whole leaves the old version in place", async (t) => {
  const game = await visit(t);
  const old = await programOf(game);
  rmSync(join(game.site, "assets", release(game.site)));
  assert.equal(await update(game), "redundant");
  await game.cutNetwork();
  await game.reload();
  assert.equal(await programOf(game), old);
});

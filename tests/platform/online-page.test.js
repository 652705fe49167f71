// The page's network, address and ways of sharing, through tests/platform/probe.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launchChromium, openGame, phone } from "../support/browser.js";
import { until } from "../support/process.js";
import { awaitEvents, eventsOf } from "./card.js";
import { connect, ECHOES, failed, Fault, online, request, testNetwork } from "./network-contract.js";
import { makeAuthority, startPeer } from "./peer.js";

// To the browser, fair.test is another machine.
const browser = await launchChromium("--host-resolver-rules=MAP fair.test 127.0.0.1", "--no-proxy-server");
after(() => browser.close());
const tls = makeAuthority("trusted").issue();

async function visit(t, url, { script, ...options } = {}) {
  const game = await openGame(browser, url, {
    viewport: { width: 200, height: 120 },
    ignoreHTTPSErrors: true,
    prepare: script && ((page) => page.addInitScript(script)),
    ...options,
  });
  t.after(async () => {
    await game.close();
    // The browser logs each request that fails.
    const logged = /^(Failed to load resource|WebSocket connection to|Mixed Content)/;
    assert.deepEqual(
      game.errors.filter((error) => !logged.test(error)),
      [],
    );
  });
  return Object.assign(game, { press: (key) => game.page.keyboard.press(key) });
}

const open = async (t, server) => visit(t, `${(await startPeer(t)).url}/?server=${encodeURIComponent(server)}`);

/** Presses a key, and gives the query once the probe has acted. */
async function queryAfter(game, key) {
  await game.press(key);
  const { frames } = await game.inspect();
  await game.until((state) => state.frames > frames + 1);
  return decodeURIComponent(await game.page.evaluate(() => location.search + location.hash));
}

testNetwork(open, tls);

test("a page that came by HTTPS is told that it may not use plain HTTP", async (t) => {
  const [home, plain] = [await startPeer(t, { tls }), await startPeer(t)];
  const game = await visit(t, `${home.url}/?server=${plain.at("fair.test")}`);
  assert.deepEqual(await request(game), failed(Fault.insecure));
  await connect(game, ({ closed }) => closed);
  assert.deepEqual(plain.requests, []);
});

test("a request gives up when its time is out", async (t) => {
  const peer = await startPeer(t);
  const game = await visit(t, `${peer.url}/mute/`, {
    script: () => {
      const wait = window.setTimeout;
      window.setTimeout = (act, ms) => (ms === 10_000 ? void (window.timeOut = act) : wait(act, ms));
    },
  });
  await game.press("g");
  await until(() => peer.requests.length);
  await game.page.evaluate(() => window.timeOut());
  assert.deepEqual((await online(game, ({ replies }) => replies.length)).replies, [failed(Fault.unreachable)]);
});

test("the address names the room and the rate, and the page's folder is its server", async (t) => {
  const peer = await startPeer(t);
  for (const [rest, room, hz] of [
    ["/?sala=bcDf&hz=4", "BCDF", 4],
    ["/index.html?room=GHJK&hz=60#top", "GHJK", 60],
    ["/?sala=BCDFG&hz=61", "", 30],
    ["/?sala=B%00DF&hz=10x", "", 30],
  ]) {
    const game = await visit(t, `${peer.url}/pigs${rest}`);
    assert.deepEqual((await game.inspect()).room, [room, "", hz, `${peer.url}/pigs`], rest);
  }
});

test("a reload gets the room and its token back, and no other room or server does", async (t) => {
  const peer = await startPeer(t);
  const game = await visit(t, `${peer.url}/?lang=es&room=zzzz#top`);
  const steps = await game.page.evaluate(() => history.length);
  assert.equal(await queryAfter(game, "m"), "?lang=es&sala=BCDF#top");
  assert.equal(await game.page.evaluate(() => history.length), steps);
  assert.deepEqual((await game.reload()).room.slice(0, 2), ["BCDF", "secret"]);

  for (const [query, token] of [
    ["?sala=GHJK", ""],
    ["?sala=BCDF&server=https://other.test", ""],
    [`?sala=bcdf&server=ws://127.0.0.1:${peer.port}/`, "secret"],
    ["?lang=es", ""],
  ]) {
    await game.page.goto(`${peer.url}/${query}`);
    assert.equal((await game.until()).room[1], token, query);
  }
  assert.equal(await queryAfter(game, "e"), "?lang=es&sala=GHJK&server=https://other.test");
  assert.equal(await queryAfter(game, "q"), "?lang=es");
  assert.equal(await game.page.evaluate(() => sessionStorage.length), 0);
  await queryAfter(game, "e");
  assert.deepEqual((await game.reload()).room.slice(0, 2), ["GHJK", "other"]);
});

test("a closed tab leaves its seat to the next, and an open one keeps it", async (t) => {
  const peer = await startPeer(t);
  const first = await visit(t, `${peer.url}/`);
  await queryAfter(first, "m");
  await first.reload();
  const tokenInNewTab = async () => {
    const tab = await openGame(browser, `${peer.url}/?sala=BCDF`, { context: first.page.context() });
    return (await tab.until()).room[1];
  };
  assert.equal(await tokenInNewTab(), "");
  await first.page.goto("about:blank");
  assert.equal(await tokenInNewTab(), "secret");
  assert.equal(await tokenInNewTab(), "");
});

test("refused or spoilt storage costs only the token", async (t) => {
  const peer = await startPeer(t);
  for (const script of [
    () => sessionStorage.setItem("quermesse/seat", "{"),
    () =>
      Object.defineProperty(window, "sessionStorage", {
        get() {
          throw new DOMException("", "SecurityError");
        },
      }),
  ]) {
    const game = await visit(t, peer.url, { script });
    assert.equal(await queryAfter(game, "m"), "?sala=BCDF");
    assert.deepEqual((await game.reload()).room.slice(0, 2), ["BCDF", ""]);
  }
});

/** Headless Chromium hides no page, so this does what hiding does. */
const hide = ({ page }) =>
  page.evaluate(async () => {
    Object.defineProperty(document, "hidden", { value: true });
    const next = window.requestAnimationFrame;
    window.requestAnimationFrame = () => 0;
    await new Promise(next);
  });

test("a hidden page is tended by a timer", async (t) => {
  const game = await visit(t, (await startPeer(t)).url);
  assert.equal((await game.inspect()).tendings, 0);
  await hide(game);
  await game.until(({ tendings }) => tendings >= 2);
});

test("a hidden page is tended when its socket has news, though no timer rings", async (t) => {
  const peer = await startPeer(t);
  const game = await visit(t, peer.url, { script: () => (window.setTimeout = () => 0) });
  await connect(game);
  await hide(game);
  peer.say("news");
  assert.deepEqual((await online(game, ({ messages }) => messages.length > 3)).messages, [...ECHOES, "news"]);
  peer.cut();
  await online(game, ({ closed }) => closed);
  assert.equal((await game.inspect()).tendings, 2);
});

function recordSharing() {
  const record = (...values) => console.info(JSON.stringify([navigator.userActivation.isActive, ...values]));
  window.open = record;
  navigator.share = async (data) => {
    record(data);
    throw new DOMException("", "AbortError");
  };
}

async function pasted(game) {
  await game.press("1");
  await game.press("Control+KeyV");
  return (await awaitEvents(game, 1, "text"))[0][1];
}

// Playwright's evaluate counts as a gesture, so the calls are read from the console.
for (const [gesture, make, options] of [
  ["click", ({ page }) => page.mouse.click(9, 9)],
  ["tap", ({ page }) => page.touchscreen.tap(9, 9), phone],
]) {
  test(`a ${gesture} still allows copying, sharing and opening a link in the frame after it`, async (t) => {
    const peer = await startPeer(t, { tls });
    const game = await visit(t, `${peer.url}/?sala=LIFT`, { script: recordSharing, ...options });
    const { can_share, insecure } = (await game.inspect()).online;
    assert.deepEqual([can_share, insecure], [true, false]);
    const calls = [];
    game.page.on("console", (line) => line.type() === "info" && calls.push(JSON.parse(line.text())));
    await make(game);
    await until(() => calls.length >= 2);
    assert.equal(await pasted(game), `João Ç ${peer.url}`);
    assert.deepEqual(calls, [
      [true, { text: "Vem, João!", url: "https://fair.test/?sala=BCDF" }],
      [true, `${peer.url}/?text=a%20b`, "_blank", "noopener,noreferrer"],
    ]);
  });
}

test("plain HTTP from another machine has no share sheet, and still copies", async (t) => {
  const server = (await startPeer(t)).at("fair.test");
  const game = await visit(t, server, phone);
  const { can_share, insecure } = (await game.inspect()).online;
  assert.deepEqual([can_share, insecure], [false, true]);
  await game.press("h");
  await game.press("c");
  const { frames } = await game.inspect();
  assert.deepEqual(eventsOf(await game.until((state) => state.frames > frames + 1), "blur"), []);
  assert.equal(await pasted(game), `João Ç ${server}`);
});

// What platform::Network must do on both back ends.
import assert from "node:assert/strict";
import { networkInterfaces } from "node:os";
import { test } from "node:test";

import { until } from "../support/process.js";
import { MEGABYTE, startPeer } from "./peer.js";

export const Fault = { none: 0, unreachable: 1, certificate: 2, insecure: 3 };
export const failed = (fault) => ({ fault, status: 0, body: "" });
/** What the probe sends as it connects, and how it reports their echoes. */
export const GREETING = ["hello", "\0\xFF", ""];
export const ECHOES = ["hello", "%00%FF", ""];

const hasIpv6 = Object.values(networkInterfaces()).some((each) => each.some(({ address }) => address === "::1"));

export const online = async (game, accept) => (await game.until((state) => accept(state.online))).online;

export async function request(game, key = "g") {
  const earlier = (await game.inspect()).online.replies.length;
  await game.press(key);
  return (await online(game, ({ replies }) => replies.length > earlier)).replies.at(-1);
}

export async function connect(game, accept = ({ messages }) => messages.length === ECHOES.length) {
  await game.press("s");
  return online(game, accept);
}

function testDelivery(meet, tls) {
  for (const [name, options] of Object.entries({
    "plain HTTP": {},
    TLS: { tls },
    IPv6: { host: "::1" },
    "TLS on IPv6": { tls, host: "::1" },
  })) {
    test(`requests and messages go and come by ${name}`, { skip: options.host && !hasIpv6 }, async (t) => {
      const [game, peer] = await meet(t, "echo", options);
      assert.deepEqual(await request(game), { fault: Fault.none, status: 200, body: "GET" });
      assert.deepEqual(await request(game, "p"), { fault: Fault.none, status: 200, body: "POST" });
      const { messages, open: stillOpen } = await connect(game);
      assert.deepEqual([messages, stillOpen], [ECHOES, true]);
      assert.deepEqual(
        peer.requests.map(({ url, type, body }) => [url, type, body]),
        [
          ["/echo/api?a=1", undefined, ""],
          ["/echo/api", "application/json", '{"name":"Vovô"}'],
          ["/echo/ws", undefined, undefined],
        ],
      );
      for (const { host, name: sent } of peer.requests) assert.ok(host === new URL(peer.url).host && !sent);
      await game.press("b");
      await until(() => peer.heard.includes("closed"));
      assert.deepEqual(peer.heard, [...GREETING, "bye", "closed"]);
    });
  }

  test("a token goes with its request, and follows no redirect", async (t) => {
    const [game, peer] = await meet(t, "moved");
    assert.notEqual((await request(game, "u")).status, 200);
    assert.deepEqual(
      peer.requests.map(({ method, url, bearer }) => [method, url, bearer]),
      [["PUT", "/moved/api", "Bearer t0ken"]],
    );
  });

  test("a socket destroyed before it has opened says nothing", async (t) => {
    const [game, peer] = await meet(t, "late");
    await game.press("s");
    await until(() => peer.answer);
    await game.press("b");
    await request(game);
    peer.answer();
    await until(() => peer.gone || peer.heard.length > 0);
    assert.deepEqual(peer.heard, []);
  });

  test("a refusal is a reply to a request, and closes a socket", async (t) => {
    const [game] = await meet(t, "missing");
    assert.deepEqual(await request(game), { fault: Fault.none, status: 404, body: "GET" });
    assert.deepEqual((await connect(game, ({ closed }) => closed)).messages, []);
  });

  test("a server's last words outlast its socket, and a cut line closes it", async (t) => {
    const [curt] = await meet(t, "curt");
    assert.deepEqual((await connect(curt, ({ closed }) => closed)).messages, ["go away"]);
    const [game, peer] = await meet(t, "echo");
    await connect(game);
    peer.cut();
    await online(game, ({ closed }) => closed);
  });
}

function testLimits(meet) {
  test("a megabyte arrives, and a byte more does not", async (t) => {
    const [largest] = await meet(t, "largest");
    assert.equal((await request(largest)).body, MEGABYTE);
    assert.deepEqual((await connect(largest, ({ messages }) => messages.length > 0)).messages, [MEGABYTE]);
    const [oversized] = await meet(t, "oversized");
    assert.deepEqual(await request(oversized), failed(Fault.unreachable));
    assert.deepEqual((await connect(oversized, ({ closed }) => closed)).messages, ["first"]);
  });

  test("a socket closes rather than hoard what the game or the server does not read", async (t) => {
    const [flooded] = await meet(t, "flood");
    await flooded.press("d");
    await connect(flooded, ({ closed }) => closed);
    await flooded.press("d");
    assert.deepEqual((await online(flooded, ({ deaf }) => !deaf)).messages, Array(3).fill(MEGABYTE));

    const [unheard, peer] = await meet(t, "deaf");
    await connect(unheard, (state) => state.open);
    await until(() => peer.say);
    peer.say("ready");
    await online(unheard, ({ messages }) => messages.length > 0);
    await unheard.press("f");
    await online(unheard, ({ closed }) => closed);
  });

  test("frames go on while a request waits, and destroying it hangs up", async (t) => {
    const [game, peer] = await meet(t, "mute");
    await game.press("g");
    await until(() => peer.requests.length);
    const { frames } = await game.inspect();
    assert.deepEqual((await game.until((state) => state.frames > frames + 2)).online.replies, []);
    await game.press("a");
    await until(() => peer.heard.includes("abandoned"));
  });
}

/** `open(t, server)` gives the probe, with `press(key)`, which trusts the certificate in `tls`. */
export function testNetwork(open, tls) {
  async function meet(t, manner, options) {
    const peer = await startPeer(t, options);
    return [await open(t, `${peer.url}/${manner}/`), peer];
  }
  testDelivery(meet, tls);
  testLimits(meet);
}

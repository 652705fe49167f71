// The desktop's network, links and flags for online play, through tests/platform/probe.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";

import { openWindow, startDisplay } from "../support/desktop.js";
import { temporaryFolder, until } from "../support/process.js";
import { connect, ECHOES, failed, Fault, GREETING, request, testNetwork } from "./network-contract.js";
import { makeAuthority, startPeer } from "./peer.js";

const display = await startDisplay();
after(() => display.stop());
const authority = makeAuthority("trusted");

async function start(t, args, env) {
  const game = await openWindow(display, { name: "platform-probe", size: "320x320", args, env });
  t.after(() => game.stop());
  return game;
}

const open = (t, server, env = { SSL_CERT_FILE: authority.file }) => start(t, ["--server", server], env);

testNetwork(open, authority.issue());

for (const [variable, value] of Object.entries({
  SSL_CERT_FILE: authority.file,
  SSL_CERT_DIR: `${temporaryFolder()}:${authority.folder}`,
})) {
  test(`names the host to the server, and trusts ${variable}`, async (t) => {
    const peer = await startPeer(t, { tls: authority.issue("DNS:localhost") });
    const game = await open(t, peer.at("localhost"), { [variable]: value });
    assert.equal((await request(game)).status, 200);
    assert.deepEqual((await connect(game)).messages, ECHOES);
    assert.deepEqual(
      peer.requests.map(({ name }) => name),
      ["localhost", "localhost"],
    );
  });
}

const LONG_AGO = "-not_before 20200101000000Z -not_after 20200102000000Z";
for (const [kind, tls, host = "localhost"] of [
  ["from an unknown authority", makeAuthority("stranger").issue()],
  ["for another name", authority.issue("DNS:other.test,IP:127.0.0.1")],
  ["for another number", authority.issue("DNS:localhost,IP:127.0.0.2"), "127.0.0.1"],
  ["that has expired", authority.issue(undefined, LONG_AGO)],
]) {
  test(`tells nothing to a server with a certificate ${kind}`, async (t) => {
    const peer = await startPeer(t, { tls });
    const game = await open(t, peer.at(host));
    assert.deepEqual(await request(game), failed(Fault.certificate));
    await connect(game, ({ closed }) => closed);
    assert.deepEqual(peer.requests, []);
  });
}

test("a server that speaks no TLS is unreachable, and no fault of a certificate", async (t) => {
  const peer = await startPeer(t);
  assert.deepEqual(await request(await open(t, peer.url.replace("http", "https"))), failed(Fault.unreachable));
});

test("a goodbye said on the way out arrives", async (t) => {
  const peer = await startPeer(t, { tls: authority.issue() });
  const game = await open(t, peer.url);
  await connect(game);
  assert.equal(await game.stop(), 0);
  await until(() => peer.heard.includes("closed"));
  assert.deepEqual(peer.heard, [...GREETING, "bye", "closed"]);
});

test("hands only https links to the system's browser", async (t) => {
  const folder = temporaryFolder();
  const log = join(folder, "opened");
  writeFileSync(join(folder, "xdg-open"), `#!/bin/sh\necho "$@" >>"${log}"\n`, { mode: 0o755 });
  const game = await open(t, "https://fair.test", {
    PATH: folder + delimiter + process.env.PATH,
    // With no bus there is no portal to a real browser.
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(folder, "no-bus")}`,
  });
  await game.press("l");
  const opened = await until(
    () => (existsSync(log) ? readFileSync(log, "utf8") : ""),
    (lines) => lines.includes("text"),
  );
  assert.equal(opened, "https://fair.test/?text=a%20b\n");
});

test("a room comes as a code or a link, whose server gives way to --server", async (t) => {
  const link = "https://fair.test/pigs/?sala=bcdf";
  for (const [args, server, hz = 30] of [
    [["--room", "bcdf", "--hz", "4"], "", 4],
    [["--room", link], "https://fair.test/pigs"],
    [[link], "https://fair.test/pigs"],
    [[link, "--server", "ws://mine.test"], "ws://mine.test"],
    [["--server", "ws://mine.test", "--room", link], "ws://mine.test"],
  ]) {
    const { launch, room } = (await start(t, args)).inspect();
    assert.deepEqual([launch[2], room], [server, ["BCDF", "", hz, "http://127.0.0.1:8124"]], args.join(" "));
  }
});

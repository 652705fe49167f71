import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { after, test } from "node:test";

import { program, runToEnd, temporaryFolder } from "../support/process.js";
import { startServer } from "../support/server.js";

const WASM = "/assets/game.0123456789ab.wasm";
const LARGE_BYTES = 24 << 20;
const site = join(temporaryFolder(), "site");
mkdirSync(join(site, "assets"), { recursive: true });
for (const [name, contents] of Object.entries({
  "index.html": "page",
  [WASM]: "plain",
  [`${WASM}.br`]: "brotli",
  [`${WASM}.gz`]: "gzip",
  "main.js": "",
  "body.woff2": "",
  "large.bin": Buffer.alloc(LARGE_BYTES),
  ".hidden": "private",
  "../site-private": "private",
})) {
  writeFileSync(join(site, name), contents);
}
symlinkSync("../site-private", join(site, "link"));

const server = await startServer("--site", site);
after(() => server.stop());

async function startAnother(t, ...flags) {
  const another = await startServer("--site", site, ...flags);
  t.after(() => another.stop());
  return another;
}

/** The path goes out exactly as given, and the reply's body is left unread. */
async function send(path, { to = server, body, ...options } = {}) {
  const [response] = await once(
    request({ host: "127.0.0.1", port: to.port, path, agent: false, ...options }).end(body),
    "response",
  );
  return response;
}

async function ask(path, options) {
  const response = await send(path, options);
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

async function openSocket(to = server) {
  const socket = connect(to.port, "127.0.0.1");
  await once(socket, "connect");
  return socket;
}

function assertError({ status, headers, body }, wantedStatus, code) {
  assert.deepEqual(
    [status, headers["content-type"], JSON.parse(body).error],
    [wantedStatus, "application/json", code],
  );
  assert.match(JSON.parse(body).message, /\w+\.$/);
}

test("/health answers", async () => {
  const { status, headers, body } = await ask("/health");
  assert.deepEqual([status, headers["cache-control"], JSON.parse(body)], [200, "no-store", { status: "ok" }]);
});

test("files have their types; the page is revalidated and hashed names are kept for ever", async () => {
  for (const [path, type, caching] of [
    ["/?game=farm", "text/html; charset=utf-8", "no-cache"],
    ["/main.js", "text/javascript; charset=utf-8", "no-cache"],
    ["/body.woff2", "font/woff2", "no-cache"],
    [WASM, "application/wasm", "public, max-age=31536000, immutable"],
  ]) {
    const { status, headers } = await ask(path);
    assert.deepEqual([status, headers["content-type"], headers["cache-control"]], [200, type, caching]);
  }
});

test("sends the best encoding that the client accepts", async () => {
  for (const [accepted, encoding, wanted] of [
    ["gzip, deflate, br", "br", "brotli"],
    ["GZIP", "gzip", "gzip"],
    ["br;q=0, gzip", "gzip", "gzip"],
    ["br; q=0.2, gzip;q=0.8", "gzip", "gzip"],
    ["*", "br", "brotli"],
    ["zebra,, ;", undefined, "plain"],
    ["", undefined, "plain"],
  ]) {
    const { headers, body } = await ask(WASM, { headers: { "Accept-Encoding": accepted } });
    assert.deepEqual(
      [headers["content-encoding"], body, headers.vary],
      [encoding, wanted, "Accept-Encoding"],
      accepted,
    );
  }
  assert.equal((await ask("/", { headers: { "Accept-Encoding": "br" } })).body, "page");
});

test("a tag earns a 304 only for the same bytes", async () => {
  writeFileSync(join(site, "news.txt"), "old");
  const { etag } = (await ask("/news.txt")).headers;
  const again = (held) => ask("/news.txt", { headers: { "If-None-Match": held } });
  for (const held of [etag, `"other", W/${etag}`]) {
    const { status, body, headers } = await again(held);
    assert.deepEqual([status, body, headers.etag], [304, "", etag]);
  }
  writeFileSync(join(site, "news.txt"), "newer");
  assert.equal((await again(etag)).body, "newer");
  assert.notEqual(
    (await ask(WASM)).headers.etag,
    (await ask(WASM, { headers: { "Accept-Encoding": "br" } })).headers.etag,
  );
});

test("HEAD has the length and no body, and the connection goes on", async () => {
  const socket = await openSocket();
  socket.write("HEAD / HTTP/1.1\r\nHost: x\r\n\r\nGET / HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n");
  const [head, get, body] = (await text(socket)).split("\r\n\r\n");
  for (const reply of [head, get]) assert.match(reply, /^HTTP\/1.1 200[^]*Content-Length: 4/);
  assert.equal(body, "page");
});

test("nothing hidden or outside the site is served", async () => {
  const outside = [
    "/../site-private",
    "/%2e%2e/site-private",
    "/assets/..%2f..%2fsite-private",
    `/${site}-private`,
    "/link",
  ];
  for (const path of [...outside, "/.hidden", "/assets", "/assets/", "/api/none", `/${"a".repeat(5000)}`]) {
    assertError(await ask(path), 404, "not_found");
  }
});

test("bad requests get JSON errors", async () => {
  assertError(await ask("/%zz"), 400, "bad_request");
  assertError(await ask("/index.html%00.png"), 400, "bad_request");
  assertError(await ask("/health", { method: "POST", body: "{}" }), 405, "method_not_allowed");
  assertError(await ask("/", { headers: { Cookie: "x".repeat(20_000) } }), 431, "headers_too_large");
  const body = Buffer.alloc((1 << 20) + 1);
  assertError(await ask("/", { method: "POST", body }), 413, "body_too_large");
  assertError(
    await ask("/", { method: "POST", body, headers: { "Transfer-Encoding": "chunked" } }),
    413,
    "body_too_large",
  );
  assert.match(
    await text((await openSocket()).end("hello there\r\n\r\n")),
    /^HTTP\/1.1 400[^]*"bad_request"/,
  );
  assert.equal((await ask("/health")).status, 200);
});

test("a client that never finishes its request is dropped", async (t) => {
  const socket = await openSocket(await startAnother(t, "--timeout", "1"));
  socket.write("GET / HTTP/1.1\r\n");
  assert.equal(await text(socket), "");
});

test("clients beyond the limit are told so", async (t) => {
  const to = await startAnother(t, "--max-connections", "1");
  const first = await openSocket(to);
  assertError(await ask("/health", { to }), 503, "busy");
  first.destroy();
});

test("SIGTERM hangs up on idle clients, finishes a download and exits 0", async (t) => {
  const to = await startAnother(t);
  const idle = await openSocket(to);
  const download = await send("/large.bin", { to });
  const ended = to.stop();
  assert.equal(await text(idle), "");
  assert.equal((await buffer(download)).length, LARGE_BYTES);
  assert.equal(await ended, 0);
});

test("prints the public address first", async (t) => {
  const { stdout } = await startAnother(
    t,
    "--public-url",
    "https://fair.example",
    "--data",
    temporaryFolder(),
  );
  assert.match(stdout, /^Quermesse is open at https:\/\/fair\.example\n/);
});

test("a bad flag, a missing site or a busy port exits 2 with one line", async () => {
  for (const flags of [
    ["--port", "70000"],
    ["--port", "many"],
    ["--public-url", "fair.example"],
    ["--lan", "--host", "127.0.0.1"],
    ["--data", join(site, "index.html")],
    ["--site", join(site, "assets")],
    ["--site", site, "--port", String(server.port)],
  ]) {
    const { status, stdout, stderr } = await runToEnd(program("quermesse-server"), flags, {
      QUERMESSE_DATA: temporaryFolder(),
    });
    assert.deepEqual([status, stdout], [2, ""], flags.join(" "));
    assert.match(stderr, /^quermesse-server: .+\n$/);
  }
  assert.match((await runToEnd(program("quermesse-server"), ["--help"])).stdout, /--lan/);
});
